// The list of mods: which are on, in what order, and where they clash. Leaving with Apply keeps the choice.
#include "gfx/ui/keeping.h"
#include "gfx/ui/menus/dialogs.h"
#include "gfx/ui/menus/scroll.h"

#include <string.h>

enum {
    WIDTH = 1080,
    HEIGHT = 480,
    LIST_WIDTH = 520,
    GUTTER_WIDTH = 24,
    BUTTON_WIDTH = 72
};

static void try_mods(Game *game)
{
    ModChoice *choice = &game->menu.mods;
    const char *names[MAX_MODS];
    for (uint32_t i = 0; i < choice->enabled; i++) {
        names[i] = choice->list.items[i].name;
    }
    choice->clashes.count = 0;
    if (mods_try(names, choice->enabled, &choice->clashes, &choice->fault)) {
        choice->fault = (Error){""};
    }
    notices_log(&game->notices, "mods: %u on, %u warnings%s%s", choice->enabled, choice->clashes.count,
                choice->fault.message[0] != '\0' ? "; " : "", choice->fault.message);
}

static void move_mod(ModChoice *choice, uint32_t from, uint32_t to)
{
    const ModEntry moved = choice->list.items[from];
    for (; from != to; from += from < to ? 1 : UINT32_MAX) {
        choice->list.items[from] = choice->list.items[from < to ? from + 1 : from - 1];
    }
    choice->list.items[to] = moved;
    choice->described = to;
}

// One that is missing, or cannot describe itself, is listed by its name: trying it tells why.
static void list_mod(ModChoice *choice, const char *name)
{
    ModEntry entry = {0};
    Error unheeded;
    char *folder = mod_find(name, &unheeded);
    (void)word_copy(word_from(name), entry.name, sizeof entry.name);
    if (folder != NULL) {
        (void)mod_read_about(&entry.about, folder, NULL, &unheeded);
    }
    memory_free(folder);
    LIST_PUSH(&choice->list, entry);
}

void mods_dialog_prepare(Game *game)
{
    ModChoice *choice = &game->menu.mods;
    const Settings *settings = &game->shell->settings;
    ModList available = mods_available();
    for (uint32_t i = 0; i < available.count; i++) {
        ModEntry entry = {.about = available.items[i]};
        (void)word_copy(word_from(entry.about.tag.name), entry.name, sizeof entry.name);
        LIST_PUSH(&choice->list, entry);
    }
    LIST_FREE(&available);
    for (; choice->enabled < settings->mod_count; choice->enabled++) {
        const char *name = settings->mods[choice->enabled];
        uint32_t place = choice->enabled;
        while (place < choice->list.count && !word_is(word_from(name), choice->list.items[place].name)) {
            place++;
        }
        if (place == choice->list.count) {
            list_mod(choice, name);
        }
        move_mod(choice, place, choice->enabled);
    }
    choice->described = 0;
    try_mods(game);
}

static Phrase title_of(const ModEntry *mod)
{
    Phrase title = phrase_format("%s", mod->about.title[0] != '\0' ? mod->about.title : mod->name);
    text_make_printable(title.chars);
    return title;
}

static void flip(Game *game, uint32_t place)
{
    ModChoice *choice = &game->menu.mods;
    if (place < choice->enabled) {
        move_mod(choice, place, --choice->enabled);
    } else if (choice->enabled < MAX_MODS) {
        move_mod(choice, place, choice->enabled++);
    } else {
        notices_say(&game->notices, ALARM, GAME_TEXT(game, "mods.too-many", NUMBER(MAX_MODS)));
    }
    try_mods(game);
}

static bool run_arrow(Game *game, Box box, const char *key, const ModEntry *mod)
{
    bool focused = false;
    const bool pressed = form_pressed(game, box, phrase_format("%s-%s", key, mod->name).chars, &focused);
    widget_button_face(game, box, game_text(game, key), focused);
    return pressed;
}

static void run_row(Game *game, Box row, uint32_t place)
{
    const Layout *layout = &game->layout;
    ModChoice *choice = &game->menu.mods;
    const ModEntry *mod = &choice->list.items[place];
    const bool on = place < choice->enabled;
    const Box entry = box_cut_left(&row, row.width - scaled(layout, 2 * BUTTON_WIDTH + FORM_GAP));
    box_cut_left(&row, scaled(layout, 4));
    choice->described = game->menu.focus == game->hotspots.count ? place : choice->described;
    const bool flipped = form_entry(game, entry, phrase_format("mod-%s", mod->name).chars, on);
    Box rest = entry;
    form_draw_mark(game, box_cut_left(&rest, rest.height), on, false);
    paint_text(game->studio, lettering_ink(game, 20), box_inset(rest, scaled(layout, 6)),
               on ? GAME_TEXT(game, "browser.chapter", NUMBER(place + 1), title_of(mod).chars) : title_of(mod).chars);
    const bool earlier = on && place > 0 && run_arrow(game, box_column(row, 0, 2, scaled(layout, 4)), "mods.up", mod);
    const bool later =
        place + 1 < choice->enabled && run_arrow(game, box_column(row, 1, 2, scaled(layout, 4)), "mods.down", mod);
    if (flipped) {
        flip(game, place);
    } else if (earlier || later) {
        move_mod(choice, place, earlier ? place - 1 : place + 1);
        try_mods(game);
    }
}

static void write_notes(Prose *prose)
{
    Game *game = prose->game;
    const ModChoice *choice = &game->menu.mods;
    prose_add(prose, FADED_INK, BULLET_NONE, game_text(game, "mods.note"));
    if (choice->described < choice->list.count) {
        const ModEntry *mod = &choice->list.items[choice->described];
        prose_add_heading(prose, INK, phrase_format("%s %s", title_of(mod).chars, mod->about.tag.version).chars);
        prose_add(prose, FADED_INK, BULLET_NONE,
                  mod->about.author[0] != '\0' ? GAME_TEXT(game, "mods.author", mod->about.author) : "");
        prose_add(prose, INK, BULLET_NONE, mod->about.description);
    }
    if (choice->fault.message[0] != '\0') {
        prose_add_heading(prose, BAD, game_text(game, "mods.faulty"));
        prose_add(prose, BAD, BULLET_NONE, choice->fault.message);
    }
    if (choice->clashes.count > 0) {
        prose_add_heading(prose, BAD, game_text(game, "mods.clashes"));
    }
    for (uint32_t i = 0; i < choice->clashes.count; i++) {
        prose_add(prose, INK, BULLET_OPEN, choice->clashes.items[i].message);
    }
}

static void apply(Game *game)
{
    const ModChoice *choice = &game->menu.mods;
    Settings chosen = game->shell->settings;
    Error error = choice->fault;
    bool sound = error.message[0] == '\0';
    chosen.mod_count = 0;
    for (uint32_t i = 0; sound && i < choice->enabled; i++) {
        sound = settings_add_mod(&chosen, choice->list.items[i].name, &error);
    }
    if (sound) {
        game->shell->settings = chosen;
        keeping_change_sources(game, EXIT_TO_MODS);
    } else {
        notices_say(&game->notices, ALARM, error.message);
    }
}

void mods_dialog(Game *game)
{
    const ModChoice *choice = &game->menu.mods;
    Box room = form_sheet(game, game_text(game, "title.mods"), INK, WIDTH, HEIGHT);
    const Box foot = form_foot(game, &room);
    if (form_button(game, form_foot_button(game, foot, 0, 2), "apply")) {
        apply(game);
    }
    const bool leaves = form_button(game, form_foot_button(game, foot, 1, 2), "back");
    const Box list = box_cut_left(&room, scaled(&game->layout, LIST_WIDTH));
    box_cut_left(&room, scaled(&game->layout, GUTTER_WIDTH));
    Rows rows = scroll_list(game, list, choice->list.count);
    for (uint32_t place = rows.first; place < rows.end; place++) {
        run_row(game, scroll_row(game, &rows), place);
    }
    if (choice->list.count == 0) {
        paint_text(game->studio, aligned(lettering_ink(game, 22), ALIGN_CENTRE), list, game_text(game, "mods.none"));
    }
    scroll_text(game, room, 20, write_notes);
    if (leaves) {
        menu_back(game);
    }
}

// Choosing a chapter of a campaign, or a scenario: the browser, and its parts, which the set-up screen has too.
#include "gfx/ui/menus/dialogs.h"
#include "gfx/ui/menus/scroll.h"

#include <string.h>

enum {
    HEIGHT = 540,
    LIST_WIDTH = 370,
    MAP_WIDTH = 360,
    LABEL_WIDTH = 120,
    INDENT = 18,
    MARK_WIDTH = 76,
    GUTTER_WIDTH = 24
};

static const Listing *chosen_listing(const Game *game)
{
    return repertoire_find(&game->menu.repertoire, game->shell->form.scene);
}

static void choose(Game *game, const Listing *listing)
{
    MatchForm *form = &game->shell->form;
    (void)word_copy(word_from(listing->name), form->scene, sizeof form->scene);
    game->menu.first_line = 0;
}

// A host may choose any chapter, as its guests may have got further.
static bool is_locked(const Game *game, const Listing *listing)
{
    return listing->locked && !dialog_hosts(game);
}

static Phrase title_of(const Listing *listing)
{
    return listing->kind == LISTING_SCENARIO ? title_from_file_name(listing->title)
                                             : phrase_format("%s", listing->title);
}

// The rows are the listings, less the chapters of all campaigns but the chosen one.
static bool has_row(const Listing *listing, const Listing *chosen)
{
    return listing->kind != LISTING_CHAPTER || (chosen != NULL && listing->campaign == chosen->campaign);
}

static Phrase mark_of(const Game *game, const Listing *listing)
{
    if (listing->kind == LISTING_CAMPAIGN) {
        return phrase_format("%s", listing->number > 0 ? GAME_TEXT(game, "browser.progress", NUMBER(listing->wins),
                                                                   NUMBER(listing->number))
                                                       : game_text(game, "browser.faulty"));
    }
    return phrase_format("%s", is_locked(game, listing) ? game_text(game, "browser.locked")
                               : listing->wins > 0      ? game_text(game, "browser.won")
                                                        : "");
}

static void run_row(Game *game, Box row, const Listing *listing, bool chosen)
{
    const Layout *layout = &game->layout;
    const bool chapter = listing->kind == LISTING_CHAPTER;
    const bool locked = is_locked(game, listing);
    const Phrase title = title_of(listing);
    const Phrase mark = mark_of(game, listing);
    box_cut_left(&row, chapter ? scaled(layout, INDENT) : 0);
    const Phrase name = chapter ? phrase_format("%s-%u", locked ? "locked" : "chapter", listing->number) : title;
    const bool pressed = form_entry(game, row, name.chars, chosen);
    Lettering lettering = coloured(lettering_ink(game, 20), locked ? colour_faded(FADED_INK, 0.7F) : INK);
    lettering.small_caps = listing->kind == LISTING_CAMPAIGN;
    Box rest = box_inset(row, scaled(layout, 6));
    paint_text(game->studio, lettering,
               box_cut_left(&rest, rest.width - (mark.chars[0] != '\0' ? scaled(layout, MARK_WIDTH) : 0)),
               chapter ? GAME_TEXT(game, "browser.chapter", NUMBER(listing->number), title.chars) : title.chars);
    paint_text(game->studio,
               aligned(coloured(lettering_ink(game, 17), listing->wins > 0 ? LEAF : FADED_INK), ALIGN_RIGHT), rest,
               mark.chars);
    if (pressed && locked) {
        notices_say(&game->notices, CREAM, GAME_TEXT(game, "browser.win-first", NUMBER(listing->number - 1)));
    } else if (pressed) {
        choose(game, listing);
    }
}

void scenarios_run_list(Game *game, Box box)
{
    const Repertoire *repertoire = &game->menu.repertoire;
    const Listing *chosen = chosen_listing(game);
    if (repertoire->count > 0 && (chosen == NULL || is_locked(game, chosen))) {
        choose(game, &repertoire->items[chosen != NULL ? chosen->campaign : 0]);
        chosen = chosen_listing(game);
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < repertoire->count; i++) {
        if (&repertoire->items[i] == chosen && chosen != game->menu.listing_shown) {
            scroll_to_row(game, box, count);
        }
        count += has_row(&repertoire->items[i], chosen);
    }
    // Rows come and go with the choice, and the focus must stay on it.
    const bool changed = game->menu.listing_shown != NULL && game->menu.listing_shown != chosen;
    game->menu.listing_shown = chosen;
    Rows rows = scroll_list(game, box, count);
    for (uint32_t i = 0, row = 0; row < rows.end; i++) {
        const Listing *listing = &repertoire->items[i];
        if (has_row(listing, chosen) && row++ >= rows.first) {
            game->menu.focus = changed && listing == chosen ? game->hotspots.count : game->menu.focus;
            run_row(game, scroll_row(game, &rows), listing, listing == chosen);
        }
    }
}

// They all begin with the scenario's path, which is no news here.
static const char *warning_without_folder(const Error *warning)
{
    const char *start = warning->message;
    const char *end = strstr(start, ": ");
    for (const char *letter = start; end != NULL && letter < end; letter++) {
        start = *letter == '/' ? letter + 1 : start;
    }
    return start;
}

static void write_notes(Prose *prose)
{
    Game *game = prose->game;
    const MapPreview *preview = &game->menu.preview;
    const Outlook *outlook = &preview->outlook;
    if (preview->making != NULL) {
        return;
    }
    const char *own = text_pool_get(&outlook->story.texts, outlook->story.briefing.messages[MESSAGE_INSTRUCTIONS]);
    const char *about =
        strings_find(&game->shell->strings, phrase_format("scene.%.200s", game->shell->form.scene).chars);
    if (preview->shown) {
        prose_add(prose, INK, BULLET_NONE,
                  own[0] != '\0'  ? narrator_word(game, own).text
                  : about != NULL ? about
                                  : game_text(game, "lobby.any-scene"));
    }
    if (outlook->warnings.count > 0) {
        prose_add_heading(prose, BAD, game_text(game, "browser.warnings"));
    }
    for (uint32_t i = 0; i < outlook->warnings.count; i++) {
        prose_add(prose, FADED_INK, BULLET_OPEN, warning_without_folder(&outlook->warnings.items[i]));
    }
}

void scenarios_run_notes(Game *game, Box box)
{
    scroll_text(game, box, 21, write_notes);
}

static Phrase difficulty_label(const Strings *strings, const void *context, uint32_t index)
{
    (void)context;
    return index == 0 ? phrase_format("%s", strings_get(strings, "browser.as-written"))
                      : strings_item(strings, "lobby.difficulties", index - 1);
}

void scenarios_run_difficulty(Game *game, Box box)
{
    form_choice(game, box, "browser.difficulty", (Choices){DIFFICULTY_EASIEST + 2, difficulty_label, NULL},
                &game->shell->form.scene_difficulty);
}

static void run_facts(Game *game, Box room, const Listing *listing)
{
    const MapPreview *preview = &game->menu.preview;
    const Outlook *outlook = &preview->outlook;
    const Lettering faded = coloured(lettering_ink(game, 20), FADED_INK);
    const bool known = preview->shown && preview->making == NULL;
    const char *title = known ? text_pool_get(&outlook->story.texts, outlook->story.briefing.title) : "";
    const bool named = listing->kind == LISTING_SCENARIO && title[0] != '\0' && strcmp(title, listing->title) != 0;
    paint_text(game->studio, titled(lettering_ink(game, 30)), form_row(game, &room, FORM_ROW_HEIGHT),
               named ? title : title_of(listing).chars);
    scenarios_run_difficulty(
        game, form_label(game, form_row(game, &room, FORM_ROW_HEIGHT), "browser.difficulty", LABEL_WIDTH));
    if (known) {
        paint_text(game->studio, faded, form_row(game, &room, FORM_ROW_HEIGHT - FORM_GAP),
                   GAME_TEXT(game, "browser.facts", NUMBER(outlook->side), NUMBER(outlook->setup.seat_count)));
    }
    if (known && outlook->warnings.count > 0) {
        paint_text(game->studio, coloured(faded, BAD), form_row(game, &room, FORM_ROW_HEIGHT - FORM_GAP),
                   GAME_TEXT(game, "browser.warning-count", NUMBER(outlook->warnings.count)));
    }
    if (listing->kind == LISTING_CHAPTER && listing->wins > 0) {
        paint_text(game->studio, coloured(faded, LEAF), form_row(game, &room, FORM_ROW_HEIGHT - FORM_GAP),
                   GAME_TEXT(game, "browser.best", game_item(game, "lobby.difficulties", listing->best).chars));
    }
}

void scenarios_dialog_prepare(Game *game)
{
    Warnings warnings = {0};
    game->menu.repertoire = repertoire_read(&game->options.launch->library, &warnings);
    if (warnings.count > 0) {
        notices_say(&game->notices, ALARM, warnings.items[0].message)->left = COMPLAINT_SECONDS;
    }
    LIST_FREE(&warnings);
}

void scenarios_dialog(Game *game)
{
    const Layout *layout = &game->layout;
    Box room = form_sheet(game, game_text(game, "browser.heading"), INK, LARGEST_SHEET_WIDTH, HEIGHT);
    const Box foot = form_foot(game, &room);
    const bool starts = form_button(game, form_foot_button(game, foot, 0, 2), "lobby.start");
    const bool leaves = form_button(game, form_foot_button(game, foot, 1, 2), "back");
    const Box list = box_cut_left(&room, scaled(layout, LIST_WIDTH));
    box_cut_left(&room, scaled(layout, GUTTER_WIDTH));
    scenarios_run_list(game, list);
    const Listing *chosen = chosen_listing(game);
    if (chosen != NULL) {
        const MatchForm form = match_form_of_scene(&game->shell->form);
        const float half = floorf(scaled(layout, MAP_WIDTH) / 2);
        Box top = form_row(game, &room, MAP_WIDTH / 2.0F + FORM_GAP);
        run_facts(game, box_cut_left(&top, top.width - 2 * half - scaled(layout, GUTTER_WIDTH)), chosen);
        map_preview_draw(game, (Box){box_right(top) - 2 * half, top.y, 2 * half, half}, &form);
        scenarios_run_notes(game, room);
    }
    if (starts && chosen != NULL) {
        game->exit = EXIT_TO_SCENARIO;
    } else if (leaves) {
        menu_back(game);
    }
}

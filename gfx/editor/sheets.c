// The sheets about files: a new scene, opening, saving, and the two questions that keep work from being lost.
#include "gfx/editor/controls.h"
#include "io/path_name.h"

#include <stdlib.h>
#include <string.h>

enum {
    NARROW = 640,
    WIDE = 960,
    OPEN_HEIGHT = 520,
    ENTRY_HEIGHT = 33,
    QUESTION_HEIGHT = 150,
    MAX_PATH_BYTES = 1024
};

static const Steps SEATS = {"number", 1, (const int32_t[]){1, 2, 3, 4, 5, 6, 7, 8, -1}};
static const Steps SIDES = {
    "lobby.tiles", 1,
    (const int32_t[]){32, 48, BLANK_SIDE, 72, 96, 120, 144, 168, 200, 220, 240, 320, 480, MAX_MAP_SIDE, -1}};

static void set_text(char **text, const char *to)
{
    char *copy = path_copy(word_from(to));
    memory_free(*text);
    *text = copy;
}

static void run_cancel(Editor *editor, Box box)
{
    if (form_button(&editor->game, box, "editor.cancel")) {
        editor->sheet = SHEET_NONE;
        editor->files.pending = REQUEST_NONE;
    }
}

static Phrase map_label(const Strings *strings, const void *maps, uint32_t index)
{
    return index == 0 ? phrase_format("%s", strings_get(strings, "editor.blank"))
                      : choices_named(maps).label(strings, maps, index - 1);
}

void new_sheet(Editor *editor)
{
    Game *game = &editor->game;
    Files *files = &editor->files;
    Box room = form_sheet(game, game_text(game, "editor.new.heading"), INK, 480,
                          4 * CONTROL_PITCH + 2 * FORM_GAP + FORM_BUTTON_HEIGHT);
    const Box foot = form_foot(game, &room);
    form_choice(game, control_labelled(editor, &room, "lobby.map"), "lobby.map",
                (Choices){files->maps.count + 1, map_label, &files->maps}, &files->map);
    form_steps(game, control_labelled(editor, &room, "lobby.size"), "lobby.size", &SIDES, &files->side);
    form_steps(game, control_labelled(editor, &room, "editor.players"), "editor.players", &SEATS, &files->seats);
    control_number(editor, control_labelled(editor, &room, "editor.map-seed"), "editor.map-seed",
                   (Range){0, INT32_MAX, NOT_GIVEN}, &files->seed);
    if (form_button(game, form_foot_button(game, foot, 0, 2), "editor.create") || editor->entered) {
        files->setup = editor->flags;
        files->setup.map = files->map > 0 ? files->maps.items[files->map - 1] : NULL;
        files->setup.side = files->side;
        files->setup.seat_count = files->seats;
        files->setup.seed = files->seed;
        editor->request = REQUEST_LOAD;
    }
    run_cancel(editor, form_foot_button(game, foot, 1, 2));
}

void open_sheet_go_to(Editor *editor, const char *place)
{
    Files *files = &editor->files;
    Openables listing;
    Error error;
    if (editor_report(editor, openables_read(&listing, &editor->flags, place, &error), &error)) {
        set_text(&files->place, place);
        openables_free(&files->listing);
        files->listing = listing;
        files->scroll.first = 0;
    }
}

static void open_named(Editor *editor, const char *name, bool is_place)
{
    Files *files = &editor->files;
    if (is_place) {
        open_sheet_go_to(editor, name);
        return;
    }
    set_text(&files->name, name);
    files->setup = editor->flags;
    files->setup.scenario = files->name;
    editor->request = REQUEST_LOAD;
}

static void run_places(Editor *editor, Box row)
{
    const char *home = getenv("HOME");
    const char *const places[] = {"", ".", home};
    for (uint32_t i = 0; i < COUNT_OF(places); i++) {
        if (places[i] != NULL && control_tab(editor, control_column(editor, row, i, COUNT_OF(places)),
                                             phrase_format("editor.places-%u", i + 1).chars,
                                             game_item(&editor->game, "editor.places", i).chars,
                                             strcmp(editor->files.place, places[i]) == 0)) {
            open_sheet_go_to(editor, places[i]);
        }
    }
}

static bool run_listed_file(Editor *editor, Box cell, const Openable *entry)
{
    Game *game = &editor->game;
    const bool pressed = form_entry(game, cell, entry->title, false);
    widget_named_icon(game, entry->is_place ? "next-page" : "scroll", box_inset(box_cut_left(&cell, cell.height), 2),
                      WHITE);
    control_text(editor, lettering_ink(game, 21), box_inset(cell, editor_scaled(editor, CONTROL_GAP)), entry->title);
    return pressed;
}

void open_sheet(Editor *editor)
{
    Game *game = &editor->game;
    Files *files = &editor->files;
    Box room = form_sheet(game, game_text(game, "editor.open.heading"), INK, WIDE, OPEN_HEIGHT);
    run_cancel(editor, form_foot_button(game, form_foot(game, &room), 0, 1));
    run_places(editor, control_row(editor, &room));
    const TextField path = {
        .name = "editor.path", .text = files->place, .blank = "editor.path.blank", .limit = MAX_PATH_BYTES};
    const char *typed = control_field(editor, form_row(game, &room, FORM_ROW_HEIGHT), path);
    if (typed != NULL && editor->entered) {
        open_named(editor, typed, typed[0] == '\0' || openable_is_place(typed));
    }
    const Grid grid = control_grid(editor, room, "files", &files->scroll, files->listing.count, 2, ENTRY_HEIGHT);
    const Openable *chosen = NULL;
    for (uint32_t i = grid.first; i < grid.end; i++) {
        chosen =
            run_listed_file(editor, grid_cell(&grid, i), &files->listing.items[i]) ? &files->listing.items[i] : chosen;
    }
    if (chosen != NULL) {
        open_named(editor, chosen->name, chosen->is_place);
    }
}

void save_sheet(Editor *editor)
{
    Game *game = &editor->game;
    Files *files = &editor->files;
    Box room = form_sheet(game, game_text(game, "editor.save.heading"), INK, NARROW, QUESTION_HEIGHT);
    const Box foot = form_foot(game, &room);
    const TextField name = {
        .name = "editor.file-name", .text = files->name, .blank = "editor.file-name.blank", .limit = MAX_PATH_BYTES};
    const char *typed = control_field(editor, form_row(game, &room, FORM_ROW_HEIGHT), name);
    if (typed != NULL) {
        set_text(&files->name, typed);
    }
    control_note(editor, &room, game_text(game, "editor.save.note"));
    if (form_button(game, form_foot_button(game, foot, 0, 2), "editor.save") || editor->entered) {
        editor_save_as(editor, files->name);
    }
    run_cancel(editor, form_foot_button(game, foot, 1, 2));
}

// Gives the foot.
static Box ask(Editor *editor, const char *heading, const char *question)
{
    Game *game = &editor->game;
    const Lettering lettering = aligned(lettering_ink(game, 21), ALIGN_CENTRE);
    const float height =
        paragraph_height(game, lettering, editor_scaled(editor, NARROW), question) / game->layout.scale;
    Box room = form_sheet(game, game_text(game, heading), INK, NARROW, height + 3 * FORM_GAP + FORM_BUTTON_HEIGHT);
    const Box foot = form_foot(game, &room);
    widget_paragraph(game, lettering, room, question);
    return foot;
}

void replace_sheet(Editor *editor)
{
    Game *game = &editor->game;
    Error question;
    error_format(&question, NULL, 0, "%s", GAME_TEXT(game, "editor.replace.question", editor->files.target));
    const Box foot = ask(editor, "editor.replace.heading", question.message);
    if (form_button(game, form_foot_button(game, foot, 0, 3), "editor.replace")) {
        editor_save_to_target(editor);
    }
    if (form_button(game, form_foot_button(game, foot, 1, 3), "editor.save-as")) {
        editor->request = REQUEST_SAVE_AS;
    }
    run_cancel(editor, form_foot_button(game, foot, 2, 3));
}

void discard_sheet(Editor *editor)
{
    Game *game = &editor->game;
    const Box foot = ask(editor, "editor.discard.heading", game_text(game, "editor.discard.question"));
    if (form_button(game, form_foot_button(game, foot, 0, 3), "editor.save") || editor->entered) {
        editor->request = REQUEST_SAVE;
    }
    if (form_button(game, form_foot_button(game, foot, 1, 3), "editor.discard")) {
        editor_go_on(editor);
    }
    run_cancel(editor, form_foot_button(game, foot, 2, 3));
}

// The panel of the seats: who they are, whom they fight, and what they may not have.
#include "gfx/editor/controls.h"
#include "io/path_name.h"
#include "sim/setup_names.h"

#include <string.h>

enum {
    BAN_HEIGHT = 36
};

static const Steps SEATS = {"number", 1, (const int32_t[]){1, 2, 3, 4, 5, 6, 7, 8, -1}};
static const Steps TEAMS = {"lobby.team", 1, (const int32_t[]){0, 1, 2, 3, 4, -1}};

// The library's scripts, and those that travel with the scene.
static void open_scripts(Editor *editor)
{
    const Scene *scene = editor_scene(editor);
    NameList *names = &editor->files.scripts;
    Entries *entries = chooser_open(editor, "editor.computer", "editor.computer", ICONS_NONE);
    name_list_free(names);
    *names = library_list(&editor->document.launch.library, "ai", ".per");
    for (uint32_t i = 0; i < scene->files.count; i++) {
        LIST_PUSH(names, path_copy(word_from(scene->files.items[i].name)));
    }
    entries_add(entries, NONE_CHOSEN, game_text(&editor->game, "editor.computer.none"));
    for (uint32_t i = 0; i < names->count; i++) {
        entries_add(entries, (int32_t)i, choices_named(names).label(NULL, names, i).chars);
    }
}

static void run_computer(Editor *editor, Box *room)
{
    SceneSeat *seat = &editor_scene(editor)->seats[editor->seat];
    const bool idle = seat->ai[0] == '\0' || word_is(word_from(seat->ai), "none");
    int32_t script = 0;
    if (control_opener(editor, control_labelled(editor, room, "editor.computer"), "editor.computer",
                       idle ? game_text(&editor->game, "editor.computer.none") : seat->ai)) {
        open_scripts(editor);
    }
    if (chooser_answers(editor, "editor.computer", &script)) {
        memset(seat->ai, 0, sizeof seat->ai);
        (void)word_copy(word_from(script >= 0 ? editor->files.scripts.items[script] : "none"), seat->ai,
                        sizeof seat->ai);
    }
    control_listed(editor, control_labelled(editor, room, "editor.difficulty"), "lobby.difficulties",
                   DIFFICULTY_EASIEST + 1, &editor_scene(editor)->setup.difficulty[editor->seat]);
}

static void run_stocks(Editor *editor, Box *room)
{
    Box row = {0};
    for (uint32_t i = 0; i < STOCK_COUNT; i++) {
        const Resource stock = SHOWN_STOCKS[i];
        row = i % 2 == 0 ? control_row(editor, room) : row;
        Box cell = control_column(editor, row, i % 2, 2);
        widget_named_icon(&editor->game, STOCK_NAMES[stock],
                          box_cut_left(&cell, cell.height + editor_scaled(editor, CONTROL_GAP)), WHITE);
        control_number(editor, cell, phrase_format("editor.%s", STOCK_NAMES[stock]).chars,
                       (Range){0, MAX_SCENE_STOCK, SCENE_STANDARD_STOCK},
                       &editor_scene(editor)->seats[editor->seat].stock[stock]);
    }
}

static void run_view(Editor *editor, Box *room)
{
    Scene *scene = editor_scene(editor);
    SceneSeat *seat = &scene->seats[editor->seat];
    const Tile view = scene->layout.starts[editor->seat];
    Box row = control_labelled(editor, room, "editor.view");
    if (control_button(editor, control_cut_right(editor, &row, CONTROL_HEIGHT), "editor.clear", seat->has_view)) {
        seat->has_view = false;
    }
    if (control_picker(editor, &row, "editor.pick-view", editor->aim == AIM_VIEW)) {
        editor->aim = editor->aim == AIM_VIEW ? AIM_NONE : AIM_VIEW;
    }
    control_text(editor, lettering_ink(&editor->game, 20), row,
                 seat->has_view ? phrase_format("%d, %d", view.x, view.y).chars
                                : game_text(&editor->game, "editor.view.none"));
}

static void run_seat(Editor *editor, Box room)
{
    Game *game = &editor->game;
    Scene *scene = editor_scene(editor);
    const PlayerId seat = editor->seat;
    int32_t civ = scene->setup.civ[seat] - 1;
    control_story_text(editor, control_labelled(editor, &room, "editor.seat-name"), "editor.seat-name",
                       &scene->story.briefing.seat_names[seat], false);
    if (form_choice(game, control_labelled(editor, &room, "editor.civ"), "editor.civ", choices_of_civs(game, false),
                    &civ)) {
        scene->setup.civ[seat] = (uint8_t)(civ + 1);
    }
    control_listed(editor, control_labelled(editor, &room, "editor.age"), "ages", AGE_COUNT, &scene->setup.age[seat]);
    run_computer(editor, &room);
    run_view(editor, &room);
    control_check(editor, control_row(editor, &room), "editor.knows-all", &scene->seats[seat].knows_all);
    control_heading(editor, &room, "editor.stock");
    run_stocks(editor, &room);
}

static void run_stances(Editor *editor, Box room)
{
    Game *game = &editor->game;
    Scene *scene = editor_scene(editor);
    SceneSeat *seat = &scene->seats[editor->seat];
    int32_t team = scene->setup.team[editor->seat];
    if (form_steps(game, control_labelled(editor, &room, "editor.team"), "editor.team", &TEAMS, &team)) {
        scene->setup.team[editor->seat] = (uint8_t)team;
    }
    control_check(editor, control_row(editor, &room), "editor.wins-alone", &seat->wins_alone);
    bool gains = (scene->strays_join & player_bit(editor->seat)) != 0;
    if (control_check(editor, control_row(editor, &room), "editor.strays-join", &gains)) {
        scene->strays_join ^= player_bit(editor->seat);
    }
    control_heading(editor, &room, "editor.towards");
    for (PlayerId other = 1; other <= scene->setup.seat_count; other++) {
        if (other == editor->seat) {
            continue;
        }
        Box row = control_row(editor, &room);
        Choices regards = choices_listed(game, "editor.regards");
        int32_t regard = (int32_t)author_regard(seat, other);
        regards.count = REGARD_COUNT + 1;
        if (form_choice(game, control_cut_right(editor, &row, 150), phrase_format("editor.regard-%u", other).chars,
                        regards, &regard)) {
            author_set_regard(seat, other, (Regard)regard);
        }
        control_text(editor, coloured(lettering_ink(game, 21), player_ink(game, other)), row,
                     control_seat_name(editor, other).chars);
    }
}

static void run_ban_button(Editor *editor, Box box, const char *key, bool is_tech)
{
    int32_t id = 0;
    if (control_button(editor, box, key, true)) {
        Entries *entries = chooser_open(editor, key, key, is_tech ? ICONS_OF_TECHS : ICONS_OF_UNITS);
        for (uint32_t i = 0; i < entries->all.count; i++) {
            entries->all.items[i].obscure |= entries->all.items[i].group >= SHELF_NATURE;
        }
    }
    if (chooser_answers(editor, key, &id)) {
        author_set_ban(editor_scene(editor), (Ban){editor->seat, is_tech, (int16_t)id}, true);
    }
}

static void run_bans(Editor *editor, Box room)
{
    Scene *scene = editor_scene(editor);
    const Box row = control_row(editor, &room);
    LIST(Ban) own = {0};
    run_ban_button(editor, control_column(editor, row, 0, 2), "editor.ban-unit", false);
    run_ban_button(editor, control_column(editor, row, 1, 2), "editor.ban-tech", true);
    for (uint32_t i = 0; i < scene->bans.count; i++) {
        if (scene->bans.items[i].seat == editor->seat) {
            LIST_PUSH(&own, scene->bans.items[i]);
        }
    }
    const Grid grid = control_grid(editor, room, "bans", &editor->bans, own.count, 1, BAN_HEIGHT);
    for (uint32_t i = grid.first; i < min_u32(grid.end, own.count); i++) {
        const Ban ban = own.items[i];
        Box cell = grid_cell(&grid, i);
        if (control_button(editor, control_cut_right(editor, &cell, BAN_HEIGHT), "editor.clear", true)) {
            author_set_ban(scene, ban, false);
        }
        editor_draw_icon(editor, ban.is_tech ? ICONS_OF_TECHS : ICONS_OF_UNITS, ban.subject, ban.seat,
                         widget_well(&editor->game, box_cut_left(&cell, cell.height)));
        control_text(editor, lettering_ink(&editor->game, 20), box_inset(cell, editor_scaled(editor, 6)),
                     (ban.is_tech ? editor_tech_name : editor_unit_name)(editor, ban.subject).chars);
    }
    if (own.count == 0) {
        room.width = grid.room.width;
        control_note(editor, &room, game_text(&editor->game, "editor.bans.note"));
    }
    LIST_FREE(&own);
}

void players_panel(Editor *editor, Box room)
{
    static void (*const PAGES[])(Editor *, Box) = {run_seat, run_stances, run_bans};
    Scene *scene = editor_scene(editor);
    int32_t count = scene->setup.seat_count;
    Error error;
    if (form_steps(&editor->game, control_labelled(editor, &room, "editor.players"), "editor.players", &SEATS,
                   &count) &&
        editor_report(editor, author_set_seat_count(scene, (uint8_t)count, &error), &error)) {
        editor->chosen.count = 0;
    }
    box_cut_top(&room, editor_scaled(editor, CONTROL_GAP));
    control_seats(editor, control_row(editor, &room), 1, &editor->seat);
    box_cut_top(&room, editor_scaled(editor, CONTROL_GAP));
    control_tabs(editor, control_row(editor, &room), "editor.seat-tabs", &editor->seat_tab);
    box_cut_top(&room, editor_scaled(editor, FORM_GAP));
    PAGES[min_u32((uint32_t)editor->seat_tab, COUNT_OF(PAGES) - 1)](editor, room);
}

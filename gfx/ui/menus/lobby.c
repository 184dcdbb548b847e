// The set-up of a match: the seats, the lobby's settings and the map.
#include "gfx/ui/menus/dialogs.h"
#include "io/path_name.h"

enum {
    MAP_WIDTH = 400,
    SCENE_LIST_WIDTH = 350,
    LABEL_WIDTH = 112,
    ROW_HEIGHT = 28,
    ROW_PITCH = 32,
    SETTING_ROWS = 5
};

const Steps SEAT_STEPS = {"number", 1, (const int32_t[]){1, 2, 3, 4, 5, 6, 7, 8, -1}};
const Steps TEAM_STEPS = {"lobby.team", 1, (const int32_t[]){0, 1, 2, 3, 4, -1}};

static const Steps SIDES = {"lobby.tiles", 1,
                            (const int32_t[]){0, 72, 120, 144, 168, 200, 220, 240, 320, 480, 720, MAX_MAP_SIDE, -1}};
static const Steps POPULATIONS = {
    "number", 1, (const int32_t[]){25, 50, 75, 100, 150, 200, 300, 500, 1000, 2500, 5000, MAX_POPULATION, -1}};
static const Steps SCORES = {"number", 1, (const int32_t[]){2000, 4000, 6000, 9000, 12000, 14000, 20000, -1}};
static const Steps TIMES = {"lobby.minutes", 60,
                            (const int32_t[]){60, 300, 600, 900, 1800, 2700, 3600, 5400, 7200, -1}};
static const Steps RELICS = {"number", 1, (const int32_t[]){1, 2, 3, 4, 5, -1}};
static const Steps SHARES = {"percent", 1, (const int32_t[]){25, 50, 75, 90, -1}};

static Box take_row(const Game *game, Box *room)
{
    Box row = box_cut_top(room, scaled(&game->layout, ROW_PITCH));
    row.height = scaled(&game->layout, ROW_HEIGHT);
    return row;
}

static Box take_labelled(Game *game, Box *room, const char *key)
{
    return form_label(game, take_row(game, room), key, LABEL_WIDTH);
}

// `count` is the rules', whatever a translation lists.
static void run_listed(Game *game, Box box, const char *key, uint32_t count, int32_t *value)
{
    Choices choices = choices_listed(game, key);
    choices.count = count;
    form_choice(game, box, key, choices, value);
}

static void run_name(Game *game, Box box, const char *widget, const NameList *names, char *name)
{
    const int32_t found = word_find(word_from(name), (const char *const *)names->items, names->count);
    int32_t chosen = found;
    if (form_choice(game, box, widget, choices_named(names), &chosen) || found < 0) {
        (void)word_copy(word_from(names->items[chosen]), name, FORM_NAME_BYTES);
    }
}

static Box seat_cell(const Game *game, Box row, uint32_t column)
{
    static const float EDGES[] = {0, 40, 250, 450, 630, 754};
    Box cell = layout_within(&game->layout, row, EDGES[column], 0, EDGES[column + 1] - EDGES[column] - 4, 0);
    cell.height = row.height;
    return cell;
}

static void run_seat(Game *game, Box row, PlayerId seat)
{
    MatchForm *form = &game->shell->form;
    FormSeat *chosen = &form->seats[seat];
    const Box badge = seat_cell(game, row, 0);
    paint_fill(game->studio, badge, game->studio->colours[seat]);
    paint_outline(game->studio, badge, game->layout.scale, INK);
    paint_text(game->studio, lettering_light(game, 21, ALIGN_CENTRE), badge, NUMBER(seat));
    if (dialog_hosts(game) ? seat <= game->shell->network.people : seat == 1 && form->watches == 0) {
        paint_text(game->studio, lettering_ink(game, 21), box_inset(seat_cell(game, row, 1), scaled(&game->layout, 7)),
                   game_text(game, seat == 1 ? "lobby.you" : "lobby.person"));
    } else {
        Choices levels = choices_listed(game, "lobby.difficulties");
        levels.count = DIFFICULTY_EASIEST + 1;
        run_name(game, seat_cell(game, row, 1), phrase_format("ai-%u", seat).chars, &game->menu.scripts, chosen->ai);
        form_choice(game, seat_cell(game, row, 3), phrase_format("difficulty-%u", seat).chars, levels,
                    &chosen->difficulty);
    }
    form_choice(game, seat_cell(game, row, 2), phrase_format("civ-%u", seat).chars, choices_of_civs(game, true),
                &chosen->civ);
    form_steps(game, seat_cell(game, row, 4), phrase_format("team-%u", seat).chars, &TEAM_STEPS, &chosen->team);
}

static void run_seats(Game *game, Box room)
{
    const Box head = take_row(game, &room);
    for (uint32_t column = 1; column <= 4; column++) {
        form_heading(game, seat_cell(game, head, column), game_item(game, "lobby.columns", column - 1).chars,
                     ALIGN_LEFT);
    }
    for (PlayerId seat = 1; seat <= MAX_SEATS; seat++) {
        const Box row = take_row(game, &room);
        if (seat <= game->shell->form.seat_count) {
            run_seat(game, row, seat);
        } else {
            paint_fill(game->studio, row, colour_faded(FADED_INK, 0.08F));
        }
    }
}

static void run_goal(Game *game, Box *column)
{
    MatchForm *form = &game->shell->form;
    const struct {
        const Steps *steps;
        int32_t *value;
    } goals[FORM_VICTORY_COUNT] = {[FORM_RELICS] = {&RELICS, &form->relics},
                                   [FORM_SCORE] = {&SCORES, &form->score},
                                   [FORM_TIME] = {&TIMES, &form->seconds},
                                   [FORM_EXPLORING] = {&SHARES, &form->percent_explored}};
    if (goals[form->victory].steps != NULL) {
        form_steps(game, take_labelled(game, column, "lobby.goal"), "lobby.goal", goals[form->victory].steps,
                   goals[form->victory].value);
    }
}

static void run_settings(Game *game, Box room)
{
    MatchForm *form = &game->shell->form;
    Box left = box_column(room, 0, 2, scaled(&game->layout, 30));
    Box right = box_column(room, 1, 2, scaled(&game->layout, 30));
    form_steps(game, take_labelled(game, &left, "lobby.players"), "lobby.players", &SEAT_STEPS, &form->seat_count);
    form_steps(game, take_labelled(game, &left, "population"), "population", &POPULATIONS, &form->population_limit);
    run_listed(game, take_labelled(game, &left, "lobby.age"), "ages", AGE_COUNT, &form->age);
    run_listed(game, take_labelled(game, &left, "lobby.reveal"), "lobby.reveals", REVEAL_ALL + 1, &form->reveal);
    run_listed(game, take_labelled(game, &left, "lobby.teams"), "lobby.locks", 2, &form->free_diplomacy);
    run_listed(game, take_labelled(game, &right, "lobby.mode"), "lobby.modes", MODE_REGICIDE + 1, &form->mode);
    if (form->mode != MODE_DEATH_MATCH) {
        run_listed(game, take_labelled(game, &right, "lobby.stock"), "lobby.stocks", STOCK_HIGH + 1, &form->stock);
    }
    run_listed(game, take_labelled(game, &right, "lobby.victory"), "lobby.victories", FORM_VICTORY_COUNT,
               &form->victory);
    run_goal(game, &right);
}

static void run_map(Game *game, Box room)
{
    const Layout *layout = &game->layout;
    MatchForm *form = &game->shell->form;
    const Box picture = box_cut_top(&room, whole(room.width / 2) + scaled(layout, 2 * FORM_GAP));
    map_preview_draw(
        game, (Box){picture.x, picture.y + scaled(layout, 4), 2 * floorf(picture.width / 2), floorf(picture.width / 2)},
        form);
    if (form->is_scene != 0) {
        scenarios_run_difficulty(game, take_labelled(game, &room, "browser.difficulty"));
    } else {
        run_name(game, take_labelled(game, &room, "lobby.map"), "lobby.map", &game->menu.maps, form->map);
        form_steps(game, take_labelled(game, &room, "lobby.size"), "lobby.size", &SIDES, &form->side);
        const Box row = take_labelled(game, &room, "lobby.seed");
        form_field(game, box_column(row, 0, 2, scaled(layout, 4)), "lobby.seed", form->seed, sizeof form->seed, true);
        if (form_button(game, box_column(row, 1, 2, scaled(layout, 4)), "lobby.another")) {
            match_form_draw_seed(form);
        }
    }
    if (!dialog_hosts(game)) {
        run_listed(game, take_labelled(game, &room, "lobby.part"), "lobby.parts", 2, &form->watches);
    }
    form_switch(game, take_labelled(game, &room, "lobby.sandbox"), "lobby.sandbox", &form->sandbox);
}

static void run_scenes(Game *game, Box room)
{
    scenarios_run_list(game, box_cut_left(&room, scaled(&game->layout, SCENE_LIST_WIDTH)));
    box_cut_left(&room, scaled(&game->layout, 2 * FORM_GAP));
    scenarios_run_notes(game, room);
}

// The third tab is the second with the giant battle chosen.
static void run_tabs(Game *game, Box row)
{
    MatchForm *form = &game->shell->form;
    const int32_t before = form->is_scene == 0 ? 0 : word_is(word_from(form->scene), GIANT_BATTLE_SCENE) ? 2 : 1;
    game->menu.tab = before;
    form_tabs(game, row, "lobby.tabs");
    if (game->menu.tab != before) {
        form->is_scene = game->menu.tab > 0;
        (void)word_copy(word_from(game->menu.tab == 2 ? GIANT_BATTLE_SCENE : ""), form->scene, sizeof form->scene);
    }
}

void lobby_dialog_prepare(Game *game)
{
    Menu *menu = &game->menu;
    const Library *library = &game->options.launch->library;
    menu->maps = library_list(library, "maps", ".rms");
    menu->scripts = library_list(library, "ai", ".per");
    LIST_PUSH(&menu->scripts, path_copy(word_from("none")));
    scenarios_dialog_prepare(game);
}

void lobby_dialog(Game *game)
{
    const Layout *layout = &game->layout;
    const float height =
        FORM_ROW_HEIGHT + (MAX_SEATS + 1 + SETTING_ROWS) * ROW_PITCH + 4 * FORM_GAP + FORM_BUTTON_HEIGHT;
    Box room = form_sheet(game, game_text(game, "lobby.heading"), INK, LARGEST_SHEET_WIDTH, height);
    const Box foot = form_foot(game, &room);
    if (form_button(game, form_foot_button(game, foot, 0, 2), "lobby.start")) {
        game->exit = dialog_hosts(game) ? EXIT_TO_HOST : EXIT_TO_PLAY;
    }
    run_tabs(game, form_row(game, &room, FORM_ROW_HEIGHT));
    Box left = box_cut_left(&room, room.width - scaled(layout, MAP_WIDTH));
    left.width -= scaled(layout, 30);
    if (game->shell->form.is_scene != 0) {
        run_scenes(game, left);
    } else {
        run_seats(game, form_row(game, &left, (MAX_SEATS + 1) * ROW_PITCH));
        run_settings(game, left);
    }
    run_map(game, room);
    if (form_button(game, form_foot_button(game, foot, 1, 2), "back")) {
        menu_back(game);
    }
}

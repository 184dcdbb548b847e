// The panels of the scene's settings, and of its messages.
#include "gfx/editor/controls.h"

enum {
    MESSAGE_COLUMNS = 3,
    LONGEST_SECONDS = 1000000,
    HIGHEST_SCORE = 1000000000,
    MOST_RELICS = 1000
};

static void run_way(Editor *editor, Box box, const char *key, Victory way)
{
    MatchSetup *setup = &editor_scene(editor)->setup;
    bool counts = (setup->victory & way) != 0;
    if (control_check(editor, box, key, &counts)) {
        setup->victory ^= (uint8_t)way;
    }
}

static void run_goal(Editor *editor, Box *room, const char *key, Victory way, int32_t highest, uint32_t *goal)
{
    MatchSetup *setup = &editor_scene(editor)->setup;
    int32_t figure = (setup->victory & way) != 0 ? (int32_t)*goal : 0;
    if (control_number(editor, control_labelled(editor, room, key), key, (Range){1, highest, 0}, &figure)) {
        *goal = (uint32_t)figure;
        setup->victory = (uint8_t)(figure > 0 ? setup->victory | way : setup->victory & ~(uint32_t)way);
    }
}

static void run_victory(Editor *editor, Box room)
{
    Goals *goals = &editor_scene(editor)->setup.goals;
    control_heading(editor, &room, "editor.victory");
    Box row = control_row(editor, &room);
    run_way(editor, control_column(editor, row, 0, 2), "editor.conquest", VICTORY_CONQUEST);
    run_way(editor, control_column(editor, row, 1, 2), "editor.wonder", VICTORY_WONDER);
    row = control_row(editor, &room);
    run_way(editor, control_column(editor, row, 0, 2), "editor.all-relics", VICTORY_ALL_RELICS);
    control_check(editor, control_column(editor, row, 1, 2), "editor.all-needed", &goals->all_needed);
    run_goal(editor, &room, "editor.score", VICTORY_SCORE, HIGHEST_SCORE, &goals->score);
    run_goal(editor, &room, "editor.time", VICTORY_TIME, LONGEST_SECONDS, &goals->seconds);
    run_goal(editor, &room, "editor.relics", VICTORY_SOME_RELICS, MOST_RELICS, &goals->relics);
    run_goal(editor, &room, "editor.exploring", VICTORY_EXPLORING, 100, &goals->percent_explored);
}

void scene_panel(Editor *editor, Box room)
{
    Scene *scene = editor_scene(editor);
    MatchSetup *setup = &scene->setup;
    int32_t side = scene->layout.side;
    int32_t population = (int32_t)setup->population_limit;
    int32_t seed = (int32_t)(setup->seed & INT32_MAX);
    control_story_text(editor, control_labelled(editor, &room, "editor.title"), "editor.title",
                       &scene->story.briefing.title, false);
    if (control_number(editor, control_labelled(editor, &room, "editor.size"), "editor.size",
                       (Range){MIN_MAP_SIDE, MAX_MAP_SIDE, NO_BLANK}, &side)) {
        ground_resize(scene, side);
        editor->chosen.count = 0;
    }
    if (control_number(editor, control_labelled(editor, &room, "editor.population"), "editor.population",
                       (Range){1, MAX_POPULATION, NO_BLANK}, &population)) {
        setup->population_limit = (uint32_t)population;
    }
    if (control_number(editor, control_labelled(editor, &room, "editor.seed"), "editor.seed",
                       (Range){0, INT32_MAX, NO_BLANK}, &seed)) {
        setup->seed = (uint64_t)seed;
    }
    control_listed(editor, control_labelled(editor, &room, "lobby.mode"), "lobby.modes", MODE_REGICIDE + 1,
                   &setup->mode);
    control_listed(editor, control_labelled(editor, &room, "lobby.stock"), "lobby.stocks", STOCK_HIGH + 1,
                   &setup->stock);
    control_listed(editor, control_labelled(editor, &room, "lobby.reveal"), "lobby.reveals", REVEAL_ALL + 1,
                   &setup->reveal);
    control_check(editor, control_row(editor, &room), "editor.free-diplomacy", &setup->free_diplomacy);
    run_victory(editor, room);
}

void messages_panel(Editor *editor, Box room)
{
    Game *game = &editor->game;
    Box row = {0};
    const int32_t shown = editor->message;
    for (uint32_t i = 0; i < MESSAGE_COUNT; i++) {
        row = i % MESSAGE_COLUMNS == 0 ? control_row(editor, &room) : row;
        if (control_tab(editor, control_column(editor, row, i % MESSAGE_COLUMNS, MESSAGE_COLUMNS),
                        phrase_format("editor.messages-%u", i + 1).chars, game_item(game, "editor.messages", i).chars,
                        shown == (int32_t)i)) {
            editor->message = (int32_t)i;
        }
    }
    control_note(editor, &room, game_item(game, "editor.messages.notes", (uint32_t)shown).chars);
    control_story_text(editor, room, "editor.message", &editor_scene(editor)->story.briefing.messages[shown], true);
}

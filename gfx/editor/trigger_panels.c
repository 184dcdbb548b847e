// The list of triggers with the settings of the chosen one, and beside it that one's conditions and effects.
#include "gfx/editor/controls.h"

#define CONDITION_INK ((Rgba){28, 62, 110, 255})

enum {
    ENTRY_HEIGHT = 27,
    CLAUSE_HEIGHT = 46,
    NUMBER_WIDTH = 44,
    OBJECTIVE_HEIGHT = 56,
    SETTINGS_HEIGHT = 4 * CONTROL_PITCH + OBJECTIVE_HEIGHT + CONTROL_GAP,
    MAX_TRIGGER_NAME_BYTES = 80,
    ARROW_WIDTH = 40
};

Trigger *editor_trigger(Editor *editor)
{
    Story *story = &editor_scene(editor)->story;
    return (uint32_t)editor->trigger < story->triggers.count ? &story->triggers.items[editor->trigger] : NULL;
}

Clause *editor_clause(Editor *editor)
{
    const Trigger *trigger = editor_trigger(editor);
    return trigger != NULL && (uint32_t)editor->clause < trigger->clause_count
               ? &editor_scene(editor)->story.clauses.items[trigger->first_clause + (uint32_t)editor->clause]
               : NULL;
}

// Only if it is out of view, so that going through a list does not shake the map.
static void look_at_clause(Editor *editor)
{
    const Scene *scene = editor_scene(editor);
    const Clause *clause = editor_clause(editor);
    const Stage *stage = &editor->game.stage;
    if (clause == NULL) {
        return;
    }
    const TileRect area = clause->area;
    bool found = clause_has(clause, PART_AREA) || clause_has(clause, PART_AT);
    Point at = clause_has(clause, PART_AT) ? clause->at
                                           : tile_centre(tile_make((area.x0 + area.x1) / 2, (area.y0 + area.y1) / 2));
    for (uint32_t i = 0; !found && i < scene->layout.placements.count; i++) {
        const Placement *placement = &scene->layout.placements.items[i];
        found = placement->label != 0 && author_names_label(&scene->story, clause, placement->label);
        at = placement->at;
    }
    if (found && !box_contains(box_inset(stage->view, TILE_PIXELS_WIDE), stage_project(stage, at))) {
        game_look_at(&editor->game, at);
    }
}

static void choose(Editor *editor, int32_t trigger, int32_t place)
{
    editor->trigger = trigger;
    editor->clause = place;
    editor->clauses.wants = (uint32_t)max_i32(place, 0) + 1;
    editor->aim = AIM_NONE;
    look_at_clause(editor);
}

void editor_show_clause(Editor *editor, uint32_t trigger, uint32_t place)
{
    editor_use_tool(editor, TOOL_TRIGGERS);
    editor->triggers.search[0] = '\0';
    editor->triggers.scroll.wants = trigger + 1;
    choose(editor, (int32_t)trigger, (int32_t)place);
}

void entries_add_triggers(Entries *entries, const Story *story)
{
    for (uint32_t i = 0; i < story->triggers.count; i++) {
        entries_add(entries, (int32_t)i + 1, text_pool_get(&story->texts, story->triggers.items[i].name));
    }
}

static bool is_unfinished(const Story *story, const Trigger *trigger)
{
    for (uint32_t i = 0; i < trigger->clause_count; i++) {
        if (author_missing_part(&story->clauses.items[trigger->first_clause + i]) != PART_COUNT) {
            return true;
        }
    }
    return false;
}

static void run_trigger_entry(Editor *editor, Box cell, const Entry *entry)
{
    Game *game = &editor->game;
    const Story *story = &editor_scene(editor)->story;
    const Trigger *trigger = &story->triggers.items[entry->id - 1];
    const Lettering faded = coloured(lettering_ink(game, 17), FADED_INK);
    if (form_entry(game, cell, phrase_format("editor.trigger-%d", entry->id).chars, editor->trigger == entry->id - 1)) {
        choose(editor, entry->id - 1, 0);
    }
    paint_text(game->studio, aligned(faded, ALIGN_CENTRE), box_cut_left(&cell, editor_scaled(editor, NUMBER_WIDTH)),
               NUMBER(entry->id));
    if (trigger->objective != 0) {
        paint_shape(game->studio, SHAPE_DIAMOND,
                    box_inset(control_cut_right(editor, &cell, ENTRY_HEIGHT), editor_scaled(editor, 7)), LEAF);
    }
    const Rgba ink = is_unfinished(story, trigger) ? BAD : trigger->starts_off ? FADED_INK : INK;
    control_text(editor, coloured(lettering_ink(game, 20), ink), cell, entry->name);
}

static void run_trigger_buttons(Editor *editor, Box row)
{
    Story *story = &editor_scene(editor)->story;
    const int32_t chosen = editor->trigger;
    const int32_t count = (int32_t)story->triggers.count;
    const bool later = control_button(editor, control_cut_right(editor, &row, ARROW_WIDTH), "editor.trigger-down",
                                      chosen >= 0 && chosen + 1 < count);
    const bool earlier =
        control_button(editor, control_cut_right(editor, &row, ARROW_WIDTH), "editor.trigger-up", chosen > 0);
    const bool adds = control_button(editor, control_column(editor, row, 0, 3), "editor.add-trigger", true);
    const bool copies = control_button(editor, control_column(editor, row, 1, 3), "editor.copy-trigger", chosen >= 0);
    Error error;
    if (control_button(editor, control_column(editor, row, 2, 3), "editor.remove-trigger", chosen >= 0)) {
        story_remove_trigger(story, (uint32_t)chosen);
        choose(editor, min_i32(chosen, count - 2), 0);
    } else if (later || earlier) {
        story_swap_with_next(story, (uint32_t)(chosen - earlier));
        editor_show_clause(editor, (uint32_t)(chosen + later - earlier), (uint32_t)max_i32(editor->clause, 0));
    } else if ((adds || copies) &&
               editor_report(editor, author_add_trigger(editor_scene(editor), copies ? chosen : -1, &error), &error)) {
        editor_show_clause(editor, (uint32_t)count, 0);
    }
}

static void run_settings(Editor *editor, Box room, Trigger *trigger)
{
    Scene *scene = editor_scene(editor);
    const TextField name = {.name = "editor.trigger-name",
                            .text = text_pool_get(&scene->story.texts, trigger->name),
                            .limit = MAX_TRIGGER_NAME_BYTES};
    const char *typed = control_field(editor, control_labelled(editor, &room, "editor.trigger-name"), name);
    Error error;
    if (typed != NULL) {
        (void)editor_report(editor, author_rename_trigger(scene, (uint32_t)editor->trigger, typed, &error), &error);
    }
    Box row = control_row(editor, &room);
    control_check(editor, control_column(editor, row, 0, 2), "editor.starts-off", &trigger->starts_off);
    control_check(editor, control_column(editor, row, 1, 2), "editor.loops", &trigger->loops);
    control_heading(editor, &room, "editor.objective");
    row = box_cut_top(&room, editor_scaled(editor, OBJECTIVE_HEIGHT));
    control_story_text(editor, row, "editor.objective", &trigger->objective, true);
    box_cut_top(&room, editor_scaled(editor, CONTROL_GAP));
    control_number(editor, control_labelled(editor, &room, "editor.order"), "editor.order",
                   (Range){0, INT32_MAX, NO_BLANK}, &trigger->objective_order);
}

void triggers_panel(Editor *editor, Box room)
{
    Entries *entries = &editor->triggers;
    const Story *story = &editor_scene(editor)->story;
    run_trigger_buttons(editor, control_row(editor, &room));
    if (entries->all.count != story->triggers.count) {
        entries->all.count = 0;
        entries_add_triggers(entries, story);
    }
    if (story->triggers.count == 0) {
        control_note(editor, &room, game_text(&editor->game, "editor.triggers.note"));
        return;
    }
    if (entries_search(editor, control_row(editor, &room), "editor.search", entries)) {
        choose(editor, entries->all.items[entries->found.items[0]].id - 1, 0);
    }
    const Box list = box_cut_top(&room, room.height - editor_scaled(editor, SETTINGS_HEIGHT));
    const Grid grid =
        control_grid(editor, (Box){list.x, list.y, list.width, list.height - editor_scaled(editor, FORM_GAP)},
                     "triggers", &entries->scroll, entries->found.count, 1, ENTRY_HEIGHT);
    for (uint32_t i = grid.first; i < grid.end; i++) {
        run_trigger_entry(editor, grid_cell(&grid, i), &entries->all.items[entries->found.items[i]]);
    }
    if (editor_trigger(editor) != NULL) {
        run_settings(editor, room, editor_trigger(editor));
    }
}

static Phrase clause_title(const Editor *editor, int32_t kind)
{
    return phrase_format("%s", game_text(&editor->game, phrase_format("editor.clause.%d", kind).chars));
}

static void run_clause_entry(Editor *editor, Box cell, const Clause *clause, int32_t place)
{
    Game *game = &editor->game;
    const bool effect = clause_is_effect(clause);
    const Part missing = author_missing_part(clause);
    if (form_entry(game, cell, phrase_format("editor.clause-%d", place + 1).chars, editor->clause == place)) {
        choose(editor, editor->trigger, place);
    }
    paint_text(game->studio,
               aligned(coloured(titled(lettering_ink(game, 18)), effect ? LEAF : CONDITION_INK), ALIGN_CENTRE),
               box_cut_left(&cell, editor_scaled(editor, 58)), game_item(game, "editor.if-then", effect).chars);
    cell = box_inset(cell, editor_scaled(editor, 3));
    control_text(editor, lettering_ink(game, 20), box_cut_top(&cell, whole(cell.height * 0.54F)),
                 clause_title(editor, clause->kind).chars);
    control_text(editor, coloured(lettering_ink(game, 17), missing != PART_COUNT ? BAD : FADED_INK), cell,
                 missing != PART_COUNT ? GAME_TEXT(game, "editor.needs", game_item(game, "editor.parts", missing).chars)
                                       : clause_summary(editor, clause).chars);
}

static void run_adder(Editor *editor, Box box, const char *key, int32_t first, int32_t end)
{
    int32_t kind = 0;
    uint32_t place = 0;
    Error error;
    if (control_button(editor, box, key, true)) {
        Entries *entries = chooser_open(editor, key, key, ICONS_NONE);
        editor->chooser.hints = "editor.clause";
        for (kind = first; kind < end; kind++) {
            entries_add(entries, kind, clause_title(editor, kind).chars);
        }
    }
    if (chooser_answers(editor, key, &kind) &&
        editor_report(
            editor,
            author_add_clause(editor_scene(editor), (uint32_t)editor->trigger, (ClauseKind)kind, &place, &error),
            &error)) {
        choose(editor, editor->trigger, (int32_t)place);
    }
}

static void run_clause_buttons(Editor *editor, Box row)
{
    Story *story = &editor_scene(editor)->story;
    const uint32_t trigger = (uint32_t)editor->trigger;
    const int32_t place = editor->clause;
    const int32_t count = (int32_t)editor_trigger(editor)->clause_count;
    const bool chosen = editor_clause(editor) != NULL;
    const bool later = control_button(editor, control_cut_right(editor, &row, ARROW_WIDTH), "editor.clause-down",
                                      chosen && place + 1 < count);
    const bool earlier =
        control_button(editor, control_cut_right(editor, &row, ARROW_WIDTH), "editor.clause-up", chosen && place > 0);
    const bool copies = control_button(editor, control_column(editor, row, 0, 2), "editor.copy-clause",
                                       chosen && story->clauses.count < MAX_CLAUSES);
    const bool removes = control_button(editor, control_column(editor, row, 1, 2), "editor.remove-clause", chosen);
    if (!later && !earlier && !copies && !removes) {
        return;
    }
    const Clause clause = *editor_clause(editor);
    const int32_t next = removes ? min_i32(place, count - 2) : earlier ? place - 1 : place + 1;
    if (!copies) {
        story_remove_clause(story, trigger, (uint32_t)place);
    }
    if (!removes) {
        story_insert_clause(story, trigger, (uint32_t)next, clause);
    }
    choose(editor, editor->trigger, next);
}

void clauses_panel(Editor *editor, Box room)
{
    const Box row = control_row(editor, &room);
    run_adder(editor, control_column(editor, row, 0, 2), "editor.add-condition", IF_IN_AREA, CONDITION_END);
    run_adder(editor, control_column(editor, row, 1, 2), "editor.add-effect", EFFECT_BASE + 1, EFFECT_END);
    run_clause_buttons(editor, control_row(editor, &room));
    const Trigger *trigger = editor_trigger(editor);
    Clause *clause = editor_clause(editor);
    if (trigger->clause_count == 0) {
        control_note(editor, &room, game_text(&editor->game, "editor.clauses.note"));
        return;
    }
    // The form keeps its place from one clause to the next, unless it needs more room.
    const float form_height =
        fmaxf(whole(room.height / 2), clause != NULL ? editor_scaled(editor, clause_form_height(clause)) : 0);
    const Grid grid = control_grid(editor, box_cut_top(&room, room.height - form_height), "clauses", &editor->clauses,
                                   trigger->clause_count, 1, CLAUSE_HEIGHT);
    for (uint32_t i = grid.first; i < grid.end; i++) {
        run_clause_entry(editor, grid_cell(&grid, i),
                         &editor_scene(editor)->story.clauses.items[trigger->first_clause + i], (int32_t)i);
    }
    if (clause != NULL) {
        clause_form_run(editor, room, clause);
    }
}

// The panels that place objects, and that change those that are selected.
#include "gfx/editor/controls.h"
#include "gfx/ui/tooltip.h"

enum {
    COLUMNS = 5,
    CELL_HEIGHT = 68,
    PORTRAIT_SIDE = 84
};

static PlayerId shown_owner(const Editor *editor, UnitTypeId type)
{
    const Toolbox *toolbox = &editor->toolbox;
    const PlayerId seat = toolbox->last_seat != GAIA ? toolbox->last_seat : toolbox->placing.owner;
    return figure_has(kit_figure(editor_kit(editor), GAIA, type), TRAIT_THING) ? GAIA : seat;
}

static void choose_type(Editor *editor, const Entry *entry)
{
    editor->toolbox.placing.type = (UnitTypeId)entry->id;
    // Animals and scenery start as Gaia's, and what comes after them is the last seat's again.
    Toolbox *toolbox = &editor->toolbox;
    const bool natural = kit_shelf(editor_kit(editor), toolbox->placing.type) >= SHELF_NATURE;
    if (natural && toolbox->placing.owner != GAIA) {
        toolbox->last_seat = toolbox->placing.owner;
        toolbox->placing.owner = GAIA;
    } else if (!natural && toolbox->last_seat != GAIA) {
        toolbox->placing.owner = (PlayerId)min_i32(toolbox->last_seat, editor_scene(editor)->setup.seat_count);
        toolbox->last_seat = GAIA;
    }
    notices_log(&editor->game.notices, "placing: %s", entry->name);
}

static void run_cell(Editor *editor, Box cell, const Entry *entry)
{
    Game *game = &editor->game;
    bool focused = false;
    if (form_spot(game, cell, entry->name, &focused) == GESTURE_PRESS) {
        choose_type(editor, entry);
    }
    const Box inside = widget_lit_well(game, cell, focused, editor->toolbox.placing.type == entry->id);
    editor_draw_icon(editor, ICONS_OF_UNITS, entry->id, shown_owner(editor, (UnitTypeId)entry->id),
                     box_around(box_centre(inside), inside.height, inside.height));
    if (focused) {
        tooltip_show(game, cell, entry->name, GAME_TEXT(game, "editor.id", NUMBER(entry->id)));
    }
}

void objects_panel(Editor *editor, Box room)
{
    Game *game = &editor->game;
    Toolbox *toolbox = &editor->toolbox;
    Entries *entries = &toolbox->objects;
    int32_t shelf = entries->search[0] != '\0' ? NONE_CHOSEN : (int32_t)toolbox->shelf;
    if (control_seats(editor, control_row(editor, &room), GAIA, &toolbox->placing.owner)) {
        toolbox->last_seat = GAIA;
    }
    box_cut_top(&room, editor_scaled(editor, CONTROL_GAP));
    if (control_tabs(editor, control_row(editor, &room), "editor.shelves", &shelf)) {
        toolbox->shelf = (Shelf)min_i32(shelf, SHELF_SCENERY);
        entries->search[0] = '\0';
        entries->scroll.first = 0;
    }
    if (entries->all.count == 0) {
        entries_add_units(entries, editor);
    }
    entries->group = (int32_t)toolbox->shelf;
    if (entries_search(editor, control_row(editor, &room), "editor.search", entries)) {
        choose_type(editor, &entries->all.items[entries->found.items[0]]);
    }
    paint_text(game->studio, aligned(titled(lettering_ink(game, 22)), ALIGN_CENTRE), control_last_row(editor, &room),
               toolbox->placing.type != NO_ID ? editor_unit_name(editor, toolbox->placing.type).chars : "");
    const Grid grid =
        control_grid(editor, room, "objects", &entries->scroll, entries->found.count, COLUMNS, CELL_HEIGHT);
    for (uint32_t i = grid.first; i < grid.end; i++) {
        run_cell(editor, grid_cell(&grid, i), &entries->all.items[entries->found.items[i]]);
    }
    if (entries->found.count == 0) {
        control_note(editor, &room, game_text(game, "editor.none-found"));
    }
}

static void draw_portrait(Editor *editor, Box *room)
{
    Game *game = &editor->game;
    const Placement *first = &editor_scene(editor)->layout.placements.items[editor->chosen.items[0]];
    const Phrase name = editor_unit_name(editor, first->type);
    Box rest = form_row(game, room, PORTRAIT_SIDE);
    editor_draw_icon(editor, ICONS_OF_UNITS, first->type, first->owner,
                     widget_well(game, box_cut_left(&rest, rest.height)));
    box_cut_left(&rest, editor_scaled(editor, 2 * FORM_GAP));
    paint_text(game->studio, titled(lettering_ink(game, 26)), control_row(editor, &rest),
               editor->chosen.count == 1
                   ? name.chars
                   : GAME_TEXT(game, "editor.and-more", name.chars, NUMBER(editor->chosen.count - 1)));
    control_text(editor, coloured(lettering_ink(game, 20), player_ink(game, first->owner)),
                 box_cut_top(&rest, rest.height / 2), control_seat_name(editor, first->owner).chars);
    paint_format(game->studio, coloured(lettering_ink(game, 20), FADED_INK), rest, "%.2f, %.2f",
                 (double)map_point(first->at).x, (double)map_point(first->at).y);
}

static void run_label(Editor *editor, Box *room)
{
    Scene *scene = editor_scene(editor);
    const uint16_t label = objects_shared_label(scene, &editor->chosen);
    const TextField field = {.name = "editor.label",
                             .text = label != 0 ? scene->labels.items[label - 1].name : "",
                             .blank = "editor.label.blank",
                             .limit = NAME_BYTES - 1};
    const char *typed = control_field(editor, control_labelled(editor, room, "editor.label"), field);
    Error error;
    if (typed != NULL) {
        (void)editor_report(editor, objects_label(scene, &editor->chosen, word_trim(word_from(typed)), &error), &error);
    }
}

static void run_owner(Editor *editor, Box *room)
{
    const Placement *placements = editor_scene(editor)->layout.placements.items;
    PlayerId owner = placements[editor->chosen.items[0]].owner;
    for (uint32_t i = 1; i < editor->chosen.count; i++) {
        owner = placements[editor->chosen.items[i]].owner == owner ? owner : MAX_PLAYERS;
    }
    control_heading(editor, room, "editor.owner");
    if (control_seats(editor, control_row(editor, room), GAIA, &owner)) {
        objects_give(editor_scene(editor), editor_kit(editor), &editor->chosen, owner);
    }
    box_cut_top(room, editor_scaled(editor, FORM_GAP));
}

static void run_garrison(Editor *editor, Box *room)
{
    Scene *scene = editor_scene(editor);
    const uint32_t inside = objects_count_inside(scene, &editor->chosen);
    const Box row = control_row(editor, room);
    bool walks = false;
    for (uint32_t i = 0; i < editor->chosen.count && !walks; i++) {
        const Placement *placement = &scene->layout.placements.items[editor->chosen.items[i]];
        walks =
            figure_has(kit_figure(editor_kit(editor), placement->owner, placement->type), TRAIT_MOBILE | TRAIT_RELIC);
    }
    if (control_button(editor, control_column(editor, row, 0, 2), "editor.garrison", walks)) {
        editor->aim = AIM_HOST;
    }
    if (control_button(editor, control_column(editor, row, 1, 2), "editor.let-out", inside > 0)) {
        objects_let_out(scene, &editor->chosen);
    }
    if (inside > 0) {
        control_note(editor, room, GAME_TEXT(&editor->game, "editor.inside", NUMBER(inside)));
    }
}

// Each leads to its trigger.
static void run_mentions(Editor *editor, Box room)
{
    const Story *story = &editor_scene(editor)->story;
    const uint16_t label = objects_shared_label(editor_scene(editor), &editor->chosen);
    bool headed = false;
    for (uint32_t i = 0;
         label != 0 && i < story->triggers.count && room.height >= editor_scaled(editor, 2 * CONTROL_PITCH); i++) {
        const Trigger *trigger = &story->triggers.items[i];
        uint32_t place = 0;
        while (place < trigger->clause_count &&
               !author_names_label(story, &story->clauses.items[trigger->first_clause + place], label)) {
            place++;
        }
        if (place == trigger->clause_count) {
            continue;
        }
        if (!headed) {
            control_heading(editor, &room, "editor.mentions");
            headed = true;
        }
        const Box row = control_row(editor, &room);
        if (form_entry(&editor->game, row, phrase_format("editor.mention-%u", i + 1).chars, false)) {
            editor_show_clause(editor, i, place);
        }
        control_text(editor, lettering_ink(&editor->game, 20), box_inset(row, editor_scaled(editor, 6)),
                     phrase_format("%u  %s", i + 1, text_pool_get(&story->texts, trigger->name)).chars);
    }
}

void selection_panel(Editor *editor, Box room)
{
    Scene *scene = editor_scene(editor);
    if (editor->chosen.count == 0) {
        control_heading(editor, &room, "editor.nothing-selected");
        control_note(editor, &room, game_text(&editor->game, "editor.select.note"));
        control_note(editor, &room,
                     GAME_TEXT(&editor->game, "editor.census", NUMBER(scene->layout.side),
                               NUMBER(scene->layout.placements.count), NUMBER(scene->story.triggers.count)));
        return;
    }
    draw_portrait(editor, &room);
    run_label(editor, &room);
    run_owner(editor, &room);
    const Box row = control_row(editor, &room);
    run_garrison(editor, &room);
    run_mentions(editor, room);
    if (control_button(editor, control_column(editor, row, 0, 3), "editor.turn", true)) {
        objects_turn(scene, editor_kit(editor), &editor->chosen);
    }
    if (control_button(editor, control_column(editor, row, 1, 3), "editor.copy", true)) {
        objects_copy(scene, &editor->chosen, &editor->clipboard);
        notices_say(&editor->game.notices, CREAM, game_text(&editor->game, "editor.copied"));
    }
    if (control_button(editor, control_column(editor, row, 2, 3), "editor.remove", true)) {
        objects_remove(scene, &editor->chosen);
    }
}

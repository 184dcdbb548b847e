// What the editor draws on the map: the brush, what is about to be placed, the selection, and what triggers mean.
#include "gfx/editor/state.h"

#define CONDITION_COLOUR ((Rgba){130, 200, 255, 255})

enum {
    MARK_REACH = 200, // how far outside the view a mark's middle may be, in pixels of the picture
    MOST_CAPTIONS = 60,
    UNIT_RING_WIDTH = 46
};

static PixelPoint on_screen(const Editor *editor, Point at)
{
    return camera_to_screen(&editor->game.stage.camera, stage_project(&editor->game.stage, at));
}

static bool in_view(const Editor *editor, Point at)
{
    return box_contains(box_inset(editor->game.stage.view, -MARK_REACH), stage_project(&editor->game.stage, at));
}

// Not over what has just been placed, where it could only be red.
static bool shows_preview(const Editor *editor)
{
    return editor->tool == TOOL_OBJECTS && editor->toolbox.placing.type != NO_ID && editor->sweep == SWEEP_NONE &&
           canvas_has_pointer(editor) && point_distance(canvas_pointed(editor), editor->swept) >= COORD_HALF;
}

static Objection site_preview(const Editor *editor, Placement *placement)
{
    *placement = editor->toolbox.placing;
    placement->at = canvas_pointed(editor);
    return objects_site(&editor->document.scene, editor_kit(editor), placement);
}

// A unit is shown as one of the snapshot's, as only so can it face its way.
void canvas_cast(Editor *editor)
{
    Stage *stage = &editor->game.stage;
    Snapshot *snapshot = &editor->mirror.snapshot;
    Placement placement;
    if (!shows_preview(editor)) {
        stage_cast(stage);
        return;
    }
    const Objection objection = site_preview(editor, &placement);
    UnitView view = mirror_view(editor_kit(editor), &placement);
    if (figure_has(view.figure, TRAIT_MOBILE)) {
        view.id = snapshot->rows.count << GENERATION_BITS;
        LIST_PUSH(&snapshot->units, view);
        stage_cast(stage);
        snapshot->units.count--;
        return;
    }
    const Rgba tint = objection == OBJECTION_NONE ? colour_faded(WHITE, 0.8F) : colour_faded(ALARM, 0.8F);
    stage_cast(stage);
    if (objection != OBJECTION_EDGE && view.figure.footprint[0] != 0) {
        stage_add_previews(stage, view.figure, &view.at, &tint, 1);
    }
}

// The side of a tile, from a corner along x or along y.
static void draw_edge(const Editor *editor, int32_t x, int32_t y, bool along_x, float width, Rgba colour)
{
    const Point from = {x * COORD_ONE, y * COORD_ONE};
    const Point to = {from.x + (along_x ? COORD_ONE : 0), from.y + (along_x ? 0 : COORD_ONE)};
    if (in_view(editor, from)) {
        batch_add_line(&editor->game.studio->batch, on_screen(editor, from), on_screen(editor, to), width, colour);
    }
}

static void draw_area(const Editor *editor, TileRect area, bool hatched, Rgba colour)
{
    const float width = fmaxf(2.5F * editor->game.stage.camera.zoom, 1.5F);
    for (int32_t x = area.x0; x <= area.x1; x++) {
        draw_edge(editor, x, area.y0, true, width, colour);
        draw_edge(editor, x, area.y1 + 1, true, width, colour);
    }
    for (int32_t y = area.y0; y <= area.y1; y++) {
        draw_edge(editor, area.x0, y, false, width, colour);
        draw_edge(editor, area.x1 + 1, y, false, width, colour);
        for (int32_t x = area.x0; hatched && editor->game.stage.camera.zoom >= 0.5F && x <= area.x1; x++) {
            draw_edge(editor, x, y, true, 1, colour_faded(colour, 0.4F));
            draw_edge(editor, x, y, false, 1, colour_faded(colour, 0.4F));
        }
    }
}

static void draw_brush(const Editor *editor, GroundBrush brush)
{
    const Tile centre = point_tile(canvas_pointed(editor));
    const int32_t reach = brush.width / 2 + 1;
    const int32_t side = editor->document.scene.layout.side;
    for (int32_t y = max_i32(centre.y - reach, 0); y <= min_i32(centre.y + reach, side); y++) {
        for (int32_t x = max_i32(centre.x - reach, 0); x <= min_i32(centre.x + reach, side); x++) {
            const bool covered = max_i32(x, y) < side && ground_brush_covers(brush, centre, tile_make(x, y));
            const bool above = y > 0 && x < side && ground_brush_covers(brush, centre, tile_make(x, y - 1));
            const bool left = x > 0 && y < side && ground_brush_covers(brush, centre, tile_make(x - 1, y));
            draw_edge(editor, x, y, true, covered != above ? 2.5F : 1,
                      colour_faded(GOLD, covered != above ? 1
                                         : covered        ? 0.3F
                                                          : 0));
            draw_edge(editor, x, y, false, covered != left ? 2.5F : 1,
                      colour_faded(GOLD, covered != left ? 1
                                         : covered       ? 0.3F
                                                         : 0));
        }
    }
}

static void draw_footing(const Editor *editor, const Placement *placement, Rgba colour)
{
    if (placement->inside != 0 || !in_view(editor, placement->at)) {
        return;
    }
    if (figure_takes_ground(kit_figure(editor_kit(editor), placement->owner, placement->type))) {
        draw_area(editor, kit_tiles(editor_kit(editor), placement), false, colour);
        return;
    }
    const float width = UNIT_RING_WIDTH * editor->game.stage.camera.zoom;
    for (int32_t inset = 0; inset < 2; inset++) {
        paint_shape(editor->game.studio, SHAPE_RING,
                    box_inset(box_around(on_screen(editor, placement->at), width, width / 2), (float)inset), colour);
    }
}

static void draw_clause(const Editor *editor, const Clause *clause, bool chosen)
{
    const Scene *scene = &editor->document.scene;
    const Rgba colour = colour_faded(clause_is_effect(clause) ? GOLD : CONDITION_COLOUR, chosen ? 1 : 0.5F);
    const Tile tile = point_tile(clause->at);
    if (clause_has(clause, PART_AREA)) {
        draw_area(editor, clause->area, chosen, colour);
    }
    if (clause_has(clause, PART_AT)) {
        draw_area(editor, (TileRect){tile.x, tile.y, tile.x, tile.y}, false, colour);
    }
    for (uint32_t i = 0; chosen && i < scene->layout.placements.count; i++) {
        const Placement *placement = &scene->layout.placements.items[i];
        if (placement->label != 0 && author_names_label(&scene->story, clause, placement->label)) {
            draw_footing(editor, placement, colour);
        }
    }
}

static bool picks_objects(const Editor *editor)
{
    return editor->aim == AIM_PART ? editor->aimed_part > PART_AREA : editor->tool == TOOL_SELECT;
}

void canvas_draw_under(Editor *editor)
{
    const Placement *placements = editor_scene(editor)->layout.placements.items;
    Placement preview;
    if (shows_preview(editor)) {
        const Objection objection = site_preview(editor, &preview);
        draw_footing(editor, &preview, objection == OBJECTION_NONE ? WHITE : ALARM);
    }
    if (!picks_objects(editor)) {
        return;
    }
    const uint32_t hovered =
        canvas_has_pointer(editor) && editor->sweep == SWEEP_NONE ? canvas_pointed_object(editor) : NO_PLACEMENT;
    if (hovered != NO_PLACEMENT) {
        draw_footing(editor, &placements[hovered], colour_faded(GOLD, 0.8F));
    }
    for (uint32_t i = 0; i < editor->chosen.count; i++) {
        draw_footing(editor, &placements[editor->chosen.items[i]], WHITE);
    }
}

static void draw_caption(Editor *editor, Point at, const char *text, Rgba colour)
{
    Game *game = &editor->game;
    const Lettering lettering = coloured(lettering_light(game, 17, ALIGN_CENTRE), colour);
    const PixelPoint foot = on_screen(editor, at);
    const Box box =
        box_around((PixelPoint){foot.x, foot.y + editor_scaled(editor, 22)},
                   text_width(game->studio, lettering, text) + editor_scaled(editor, 10), editor_scaled(editor, 20));
    paint_fill(game->studio, box, colour_faded(SMOKE, 0.75F));
    paint_text(game->studio, lettering, box, text);
}

// A group has its label once, under the first of it that is in view.
static void draw_labels(Editor *editor)
{
    const Scene *scene = editor_scene(editor);
    uint16_t shown[MOST_CAPTIONS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->layout.placements.count && count < MOST_CAPTIONS; i++) {
        const Placement *placement = &scene->layout.placements.items[i];
        if (placement->label == 0 || placement->inside != 0 ||
            !box_contains(editor->game.stage.view, stage_project(&editor->game.stage, placement->at))) {
            continue;
        }
        uint32_t same = 0;
        while (same < count && shown[same] != placement->label) {
            same++;
        }
        if (same == count) {
            shown[count++] = placement->label;
            draw_caption(editor, placement->at, scene->labels.items[placement->label - 1].name, CREAM);
        }
    }
}

static void draw_views(Editor *editor)
{
    const Scene *scene = editor_scene(editor);
    for (PlayerId seat = 1; seat <= scene->setup.seat_count; seat++) {
        const Tile tile = scene->layout.starts[seat];
        if (scene->seats[seat].has_view) {
            draw_area(editor, (TileRect){tile.x, tile.y, tile.x, tile.y}, false, player_light(&editor->game, seat));
            draw_caption(editor, tile_centre(tile), GAME_TEXT(&editor->game, "editor.view-of", NUMBER(seat)),
                         player_light(&editor->game, seat));
        }
    }
}

// Over the trees, which would hide most of it.
void canvas_draw_over(Editor *editor)
{
    Game *game = &editor->game;
    const Trigger *trigger = editor->tool == TOOL_TRIGGERS ? editor_trigger(editor) : NULL;
    const bool paints = editor->tool == TOOL_HILLS || (editor->tool == TOOL_TERRAIN && !editor->toolbox.floods);
    const bool aims_at_ground = editor->aim != AIM_NONE && !picks_objects(editor);
    for (uint32_t i = 0; trigger != NULL && i < trigger->clause_count; i++) {
        draw_clause(editor, &editor_scene(editor)->story.clauses.items[trigger->first_clause + i],
                    (int32_t)i == editor->clause);
    }
    if (editor->sweep == SWEEP_AREA) {
        draw_area(editor, canvas_swept_area(editor), true, WHITE);
    } else if (editor->sweep == SWEEP_BOX) {
        const Box box = box_between(camera_to_screen(&game->stage.camera, game->pointer.anchor), game->pointer.at);
        paint_fill(game->studio, box, colour_faded(WHITE, 0.1F));
        paint_outline(game->studio, box, 1, WHITE);
    } else if (canvas_has_pointer(editor) && (editor->tool <= TOOL_HILLS || aims_at_ground)) {
        draw_brush(editor, paints ? editor->toolbox.brush : (GroundBrush){.width = 1});
    }
    if (editor->tool == TOOL_PLAYERS) {
        draw_views(editor);
    } else if ((editor->tool == TOOL_SELECT || editor->tool == TOOL_TRIGGERS) && game->stage.camera.zoom >= 0.5F) {
        draw_labels(editor);
    }
}

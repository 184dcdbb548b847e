// What the mouse does on the map.
#include "gfx/editor/state.h"
#include "gfx/ui/mouse.h"

enum {
    LEAST_DRAG = 6,                   // pixels
    PLACING_STEP = COORD_RATIO(1, 4), // along a drag, between two tries
    UNIT_SPACING = COORD_RATIO(7, 10)
};

bool canvas_has_pointer(const Editor *editor)
{
    const Game *game = &editor->game;
    return editor->sheet == SHEET_NONE && !game->menu.list.open && game->pointer.inside &&
           box_contains(game->layout.field, game->pointer.at) &&
           !box_contains(game->layout.minimap_frame, game->pointer.at);
}

Point canvas_pointed(const Editor *editor)
{
    // In twentieths of a tile, which a scene spells with two decimals.
    const Point at = stage_ground_at(&editor->game.stage, editor->game.pointer.at);
    return (Point){COORD_RATIO((int64_t)at.x * 20 / COORD_ONE, 20), COORD_RATIO((int64_t)at.y * 20 / COORD_ONE, 20)};
}

// Scenery and cliffs cannot be clicked in a match, so those go by the ground under them.
uint32_t canvas_pointed_object(const Editor *editor)
{
    const Mirror *mirror = &editor->mirror;
    const uint32_t drawn = mirror_placement(mirror, stage_entity_at(&editor->game.stage, editor->game.pointer.at));
    const Point at = canvas_pointed(editor);
    uint32_t found = drawn;
    int64_t nearest = INT64_MAX;
    for (uint32_t i = 0; drawn == NO_PLACEMENT && i < mirror->slots.count; i++) {
        const ThingSlot *slot = &mirror->slots.items[i];
        const int64_t distance = point_distance_squared(slot->view.at, at);
        if (slot->placement != NO_PLACEMENT && distance < nearest &&
            distance <= square(slot->view.figure.footprint[0] * COORD_HALF)) {
            nearest = distance;
            found = slot->placement;
        }
    }
    return found < editor->document.scene.layout.placements.count ? found : NO_PLACEMENT;
}

static void stroke(Editor *editor, Tile from, Tile to)
{
    const Toolbox *toolbox = &editor->toolbox;
    if (editor->tool == TOOL_HILLS) {
        ground_shape(editor_scene(editor), toolbox->brush, from, to, (uint8_t)toolbox->height);
    } else {
        ground_paint(editor_scene(editor), editor_kit(editor), toolbox->brush, from, to, toolbox->coat);
    }
    editor->chosen.count = 0;
    editor->altered = true;
}

static Objection place(Editor *editor, Point at, bool insists)
{
    Placement placement = editor->toolbox.placing;
    placement.at = at;
    const Objection objection = objects_site(editor_scene(editor), editor_kit(editor), &placement);
    if (objection != OBJECTION_NONE && !(insists && objection < OBJECTION_EDGE)) {
        return objection;
    }
    objects_add(editor_scene(editor), editor_kit(editor), placement);
    editor->chosen.count = 0;
    editor->altered = true;
    return OBJECTION_NONE;
}

static void place_along(Editor *editor, Point to)
{
    const Placement *placing = &editor->toolbox.placing;
    const Coord step = figure_takes_ground(kit_figure(editor_kit(editor), placing->owner, placing->type))
                           ? PLACING_STEP
                           : UNIT_SPACING;
    while (point_distance(editor->swept, to) >= step) {
        editor->swept = point_add(editor->swept, point_with_length(point_subtract(to, editor->swept), step));
        (void)place(editor, editor->swept, false);
    }
}

// Every one like it that is in view.
static void choose_alike(Editor *editor, const Placement *model)
{
    const MapLayout *layout = &editor_scene(editor)->layout;
    const Stage *stage = &editor->game.stage;
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        const Placement *other = &layout->placements.items[i];
        if (other->type == model->type && other->owner == model->owner && other->inside == 0 &&
            box_contains(camera_view(&stage->camera), stage_project(stage, other->at)) &&
            !object_set_has(&editor->chosen, i)) {
            object_set_toggle(&editor->chosen, i);
        }
    }
}

static void press_to_select(Editor *editor, uint8_t clicks)
{
    const uint32_t object = canvas_pointed_object(editor);
    const bool adds = game_shift(&editor->game);
    editor->sweep = SWEEP_BOX;
    if (object == NO_PLACEMENT) {
        return;
    }
    if (clicks >= 2) {
        choose_alike(editor, &editor_scene(editor)->layout.placements.items[object]);
        editor->sweep = SWEEP_NONE;
    } else if (!adds && object_set_has(&editor->chosen, object)) {
        editor->sweep = SWEEP_MOVE;
    } else if (!adds && editor_scene(editor)->layout.placements.items[object].owner != GAIA) {
        // Nature has to be selected before it can be dragged, or no box could be drawn in a wood.
        editor->chosen.count = 0;
        object_set_toggle(&editor->chosen, object);
        editor->sweep = SWEEP_MOVE;
    }
}

static void press_to_aim(Editor *editor)
{
    Scene *scene = editor_scene(editor);
    const uint32_t object = canvas_pointed_object(editor);
    Error error;
    if (editor->aim == AIM_VIEW) {
        scene->layout.starts[editor->seat] = point_tile(editor->swept);
        scene->seats[editor->seat].has_view = true;
    } else if (editor->aim == AIM_HOST) {
        if (object == NO_PLACEMENT || kit_capacity(editor_kit(editor), &scene->layout.placements.items[object]) == 0) {
            notices_say(&editor->game.notices, ALARM, game_text(&editor->game, "editor.no-host"));
            return;
        }
        (void)editor_report(editor, objects_garrison(scene, editor_kit(editor), &editor->chosen, object, &error),
                            &error);
        editor->chosen.count = 0;
        object_set_toggle(&editor->chosen, object);
    } else if (editor->aimed_part == PART_AT) {
        editor_clause(editor)->at = tile_centre(point_tile(editor->swept));
        editor_clause(editor)->given |= PART_BIT(AT);
    } else {
        editor->sweep = editor->aimed_part == PART_AREA ? SWEEP_AREA : SWEEP_BOX;
        return;
    }
    editor->aim = AIM_NONE;
}

static void press_left(Editor *editor, uint8_t clicks)
{
    Game *game = &editor->game;
    const Toolbox *toolbox = &editor->toolbox;
    const Tile tile = point_tile(editor->swept);
    if (editor->aim != AIM_NONE) {
        press_to_aim(editor);
    } else if (editor->tool == TOOL_TERRAIN && toolbox->floods) {
        ground_flood(editor_scene(editor), editor_kit(editor), tile, toolbox->coat);
        editor->chosen.count = 0;
    } else if (editor->tool == TOOL_TERRAIN || editor->tool == TOOL_HILLS) {
        editor->sweep = SWEEP_GROUND;
        stroke(editor, tile, tile);
    } else if (editor->tool == TOOL_OBJECTS && toolbox->placing.type != NO_ID) {
        const Objection objection = place(editor, editor->swept, game_control(game));
        editor->sweep = SWEEP_PLACE;
        if (objection != OBJECTION_NONE) {
            notices_say(&game->notices, ALARM, game_item(game, "editor.objections", objection - 1).chars);
        }
    } else if (editor->tool == TOOL_SELECT) {
        press_to_select(editor, clicks);
    }
}

static void press_right(Editor *editor)
{
    Scene *scene = editor_scene(editor);
    const int32_t tile = coord_tile(editor->swept.y) * scene->layout.side + coord_tile(editor->swept.x);
    const uint32_t object = canvas_pointed_object(editor);
    if (editor->aim != AIM_NONE) {
        editor->aim = AIM_NONE;
    } else if (editor->tool == TOOL_TERRAIN) {
        editor->toolbox.coat.terrain = scene->layout.terrain[tile];
    } else if (editor->tool == TOOL_HILLS) {
        editor->toolbox.height = scene->layout.elevation[tile];
    } else if (editor->tool == TOOL_OBJECTS && object != NO_PLACEMENT) {
        editor->chosen.count = 0;
        object_set_toggle(&editor->chosen, object);
        objects_remove(scene, &editor->chosen);
    } else if (editor->tool == TOOL_SELECT) {
        editor->chosen.count = 0;
    }
}

void canvas_press(Editor *editor, const SDL_MouseButtonEvent *event)
{
    Game *game = &editor->game;
    Pointer *pointer = &game->pointer;
    if (box_contains(game->layout.minimap_frame, pointer->at)) {
        pointer->drag = DRAG_MINIMAP;
        mouse_move(game, event->x, event->y);
    }
    if (!canvas_has_pointer(editor)) {
        return;
    }
    pointer->anchor = camera_to_picture(&game->stage.camera, pointer->at);
    editor->swept = canvas_pointed(editor);
    if (event->button == SDL_BUTTON_MIDDLE) {
        pointer->drag = DRAG_VIEW;
    } else if (event->button == SDL_BUTTON_RIGHT) {
        press_right(editor);
    } else if (event->button == SDL_BUTTON_LEFT) {
        press_left(editor, event->clicks);
    }
    editor_commit(editor);
}

static Box dragged_box(const Game *game)
{
    return box_between(game->pointer.anchor, camera_to_picture(&game->stage.camera, game->pointer.at));
}

static bool has_dragged(const Game *game)
{
    const Box box = dragged_box(game);
    return fmaxf(box.width, box.height) * game->stage.camera.zoom >= scaled(&game->layout, LEAST_DRAG);
}

void canvas_drag(Editor *editor)
{
    // A hill rises under a pointer that is still, which must not count as a drag.
    Game *game = &editor->game;
    if (editor->sweep == SWEEP_NONE || editor->sweep >= SWEEP_BOX || !has_dragged(game)) {
        return;
    }
    const Point at = canvas_pointed(editor);
    game->pointer.anchor = camera_to_picture(&game->stage.camera, game->pointer.at);
    if (editor->sweep == SWEEP_GROUND && !tile_equal(point_tile(at), point_tile(editor->swept))) {
        stroke(editor, point_tile(editor->swept), point_tile(at));
        editor->swept = at;
    } else if (editor->sweep == SWEEP_PLACE) {
        place_along(editor, at);
    } else if (editor->sweep == SWEEP_MOVE) {
        const Point by = point_subtract(at, editor->swept);
        editor->swept =
            point_add(editor->swept, objects_move(editor_scene(editor), editor_kit(editor), &editor->chosen, by));
        editor->altered = true;
    }
}

// Nature counts only where there is nothing else, or with Ctrl.
static void choose_within(Editor *editor, Box box)
{
    const MapLayout *layout = &editor_scene(editor)->layout;
    uint32_t found = 0;
    for (uint32_t pass = 0; pass < 2 && (found == 0 || game_control(&editor->game)); pass++) {
        for (uint32_t i = 0; i < layout->placements.count; i++) {
            const Placement *placement = &layout->placements.items[i];
            if (placement->inside != 0 || !box_contains(box, stage_project(&editor->game.stage, placement->at)) ||
                figure_has(kit_figure(editor_kit(editor), placement->owner, placement->type), TRAIT_THING) !=
                    (pass == 1)) {
                continue;
            }
            found++;
            if (!object_set_has(&editor->chosen, i)) {
                object_set_toggle(&editor->chosen, i);
            }
        }
    }
}

static void finish_box(Editor *editor)
{
    Game *game = &editor->game;
    const uint32_t object = canvas_pointed_object(editor);
    const bool single = editor->aim == AIM_PART && editor->aimed_part == PART_TARGET;
    const bool adds = game_shift(game) && !single;
    Error error;
    editor->chosen.count = adds ? editor->chosen.count : 0;
    if (has_dragged(game) && !single) {
        choose_within(editor, dragged_box(game));
    } else if (object != NO_PLACEMENT) {
        object_set_toggle(&editor->chosen, object);
    }
    notices_log(&game->notices, "selected: %u", editor->chosen.count);
    if (editor->aim == AIM_PART &&
        editor_report(editor,
                      author_name_objects(editor_scene(editor), editor_kit(editor), editor_clause(editor),
                                          editor->aimed_part, &editor->chosen, &error),
                      &error) &&
        !adds) {
        editor->aim = AIM_NONE;
    }
}

void canvas_release(Editor *editor)
{
    if (editor->sweep == SWEEP_NONE) {
        return;
    }
    if (editor->sweep == SWEEP_BOX) {
        finish_box(editor);
    } else if (editor->sweep == SWEEP_AREA) {
        editor_clause(editor)->area = canvas_swept_area(editor);
        editor_clause(editor)->given |= PART_BIT(AREA);
        editor->aim = AIM_NONE;
    }
    editor->sweep = SWEEP_NONE;
    editor->stale = editor->altered = true;
    editor_commit(editor);
}

TileRect canvas_swept_area(const Editor *editor)
{
    const Tile from = point_tile(editor->swept);
    const Tile to = point_tile(canvas_pointed(editor));
    return (TileRect){(int16_t)min_i32(from.x, to.x), (int16_t)min_i32(from.y, to.y), (int16_t)max_i32(from.x, to.x),
                      (int16_t)max_i32(from.y, to.y)};
}

void canvas_paste(Editor *editor)
{
    Game *game = &editor->game;
    const Point at = canvas_has_pointer(editor) ? canvas_pointed(editor)
                                                : stage_ground_at(&game->stage, box_centre(game->layout.field));
    if (objects_paste(editor_scene(editor), editor_kit(editor), &editor->clipboard, at, &editor->chosen)) {
        editor_use_tool(editor, TOOL_SELECT);
    } else {
        notices_say(&game->notices, ALARM, game_text(game, "editor.not-pasted"));
    }
}

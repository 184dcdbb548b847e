#include "gfx/ui/mouse.h"

#include "gfx/ui/controls.h"
#include "gfx/ui/picking.h"
#include "gfx/ui/placing.h"

enum {
    LEAST_DRAG = 6
};

int32_t mouse_hotspot(const Game *game)
{
    int32_t found = (int32_t)game->hotspots.count - 1;
    while (found >= 0 && !box_contains(game->hotspots.items[found].box, game->pointer.at)) {
        found--;
    }
    return found;
}

static Point minimap_place(const Game *game)
{
    const int32_t side = game->stage.scenery.ground.side;
    const MapPoint at = minimap_to_map(game->layout.minimap, side, game->pointer.at);
    const float last = (float)side - 0.5F;
    return world_point((MapPoint){clamp_float(at.x, 0, last), clamp_float(at.y, 0, last)});
}

static void press_on_minimap(Game *game, uint8_t button)
{
    if (button == SDL_BUTTON_RIGHT) {
        controls_interact(game, minimap_place(game), NO_ENTITY);
    } else if (game->aim.kind == CONTROL_AIM) {
        controls_aim(game, minimap_place(game), NO_ENTITY);
    } else {
        game->pointer.drag = DRAG_MINIMAP;
        game_look_at(game, minimap_place(game));
    }
}

static void press_on_field(Game *game, const SDL_MouseButtonEvent *event)
{
    Pointer *pointer = &game->pointer;
    const Point at = stage_ground_at(&game->stage, pointer->at);
    const Entity target = stage_entity_at(&game->stage, pointer->at);
    pointer->anchor = camera_to_picture(&game->stage.camera, pointer->at);
    if (event->button == SDL_BUTTON_MIDDLE) {
        pointer->drag = DRAG_VIEW;
    } else if (event->button == SDL_BUTTON_RIGHT) {
        controls_interact(game, at, target);
    } else if (game_is_placing(game)) {
        placing_press(game);
    } else if (game->aim.kind == CONTROL_AIM) {
        controls_aim(game, at, target);
    } else {
        pointer->drag = DRAG_BOX;
        pointer->double_click = event->clicks >= 2;
    }
}

void mouse_press(Game *game, const SDL_MouseButtonEvent *event)
{
    const int32_t hotspot = mouse_hotspot(game);
    if (event->button == SDL_BUTTON_LEFT && hotspot >= 0) {
        audio_cue(game->shell->audio, AUDIO_CLICK);
        controls_perform(game, game->hotspots.items[hotspot].control);
    } else if (event->button > SDL_BUTTON_RIGHT) {
        return;
    } else if (event->button == SDL_BUTTON_RIGHT && game->aim.kind != CONTROL_NONE) {
        controls_cancel(game);
    } else if (game->pointer.drag == DRAG_NONE && box_contains(game->layout.minimap_frame, game->pointer.at)) {
        press_on_minimap(game, event->button);
    } else if (game->pointer.drag == DRAG_NONE && box_contains(game->layout.field, game->pointer.at)) {
        press_on_field(game, event);
    }
}

void mouse_release(Game *game, const SDL_MouseButtonEvent *event)
{
    Pointer *pointer = &game->pointer;
    if (event->button == SDL_BUTTON_RIGHT) {
        return;
    }
    const Box box = box_between(pointer->anchor, camera_to_picture(&game->stage.camera, pointer->at));
    const bool dragged = fmaxf(box.width, box.height) * game->stage.camera.zoom >= scaled(&game->layout, LEAST_DRAG);
    if (pointer->drag == DRAG_WALL) {
        placing_release(game);
    } else if (pointer->drag == DRAG_BOX && dragged) {
        pick_within(game, box);
    } else if (pointer->drag == DRAG_BOX) {
        pick_clicked(game, stage_entity_at(&game->stage, pointer->at), pointer->double_click);
    }
    pointer->drag = DRAG_NONE;
}

void mouse_move(Game *game, int32_t x, int32_t y)
{
    Pointer *pointer = &game->pointer;
    Camera *camera = &game->stage.camera;
    const float density = game->studio->display.density;
    pointer->at = (PixelPoint){(float)x * density, (float)y * density};
    pointer->inside = box_contains(game->layout.window, pointer->at);
    if (pointer->drag == DRAG_MINIMAP) {
        game_look_at(game, minimap_place(game));
    } else if (pointer->drag == DRAG_VIEW) {
        const PixelPoint under = camera_to_picture(camera, pointer->at);
        camera->centre.x += pointer->anchor.x - under.x;
        camera->centre.y += pointer->anchor.y - under.y;
    }
}

// Walks the units whose centres are on some tiles, as the survey has them filed.
#pragma once

#include "sim/state/world.h"

typedef struct BodyWalk {
    const World *world;
    TileRect rect;
    int32_t x, y;
    Link next;
} BodyWalk;

// The rectangle may reach beyond the map.
static inline BodyWalk bodies_on(const World *world, TileRect rect)
{
    int16_t last = (int16_t)(world->side - 1);
    rect = (TileRect){(int16_t)max_i32(rect.x0, 0), (int16_t)max_i32(rect.y0, 0), (int16_t)min_i32(rect.x1, last),
                      (int16_t)min_i32(rect.y1, last)};
    return (BodyWalk){world, rect, rect.x0 - 1, rect.x0 <= rect.x1 && rect.y0 <= rect.y1 ? rect.y0 : INT16_MAX, 0};
}

static inline BodyWalk bodies_around(const World *world, Tile tile, int32_t tiles)
{
    return bodies_on(world, rect_grown(rect_of_tile(tile), tiles));
}

static inline bool bodies_next(BodyWalk *walk, Row *row)
{
    while (walk->next == 0) {
        if (++walk->x > walk->rect.x1) {
            walk->x = walk->rect.x0;
            walk->y++;
        }
        if (walk->y > walk->rect.y1) {
            return false;
        }
        walk->next = survey_heads(&walk->world->caches.survey, walk->y)[walk->x];
    }
    *row = walk->next - 1;
    walk->next = walk->world->units.next_body[*row];
    return true;
}

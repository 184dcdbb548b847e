#include "sim/systems/places.h"

#include "sim/map/bodies.h"

enum {
    MAX_PLACES_A_SIDE = 16
};

static bool is_taken(const Actor *actor, Point place)
{
    const Units *units = actor->units;
    Coord own = units->radius[actor->row] << BODY_RADIUS_SHIFT;
    Tile low = point_tile(point_subtract(place, (Point){COORD_HALF, COORD_HALF}));
    BodyWalk walk = bodies_on(actor->world, (TileRect){low.x, low.y, (int16_t)(low.x + 1), (int16_t)(low.y + 1)});
    for (Row row; bodies_next(&walk, &row);) {
        Coord contact = own + (units->radius[row] << BODY_RADIUS_SHIFT);
        if (units->radius[row] != 0 && units->posture[row] == POSTURE_BUSY && row != actor->row &&
            point_distance_squared(units->at[row], place) < square(contact * 3 / 4)) {
            return true;
        }
    }
    return false;
}

bool places_find(const Actor *actor, const Goal *goal, Point *place)
{
    const World *world = actor->world;
    Walker walker = unit_walker(world, actor->row);
    Point at = actor_at(actor);
    Region region = path_map_region(world->caches.paths, walker, point_tile(at));
    Point half = point_add(goal->half, (Point){goal->reach / 4, goal->reach / 4});
    int32_t count = clamp_i32(max_i32(half.x, half.y) / max_i32(actor->stats->half.x, 1), 2, MAX_PLACES_A_SIDE);
    int64_t best = INT64_MAX;
    for (int32_t i = 0; i < 4 * count; i++) {
        // Round the box: each side runs from one corner to just short of the next.
        int32_t along = 2 * (i % count) - count;
        Point offset =
            i / count % 2 == 0 ? (Point){half.x * along / count, -half.y} : (Point){half.x, half.y * along / count};
        Point spot = i / count < 2 ? point_add(goal->centre, offset) : point_subtract(goal->centre, offset);
        int64_t distance = point_distance_squared(spot, at);
        if (distance < best && path_map_region(world->caches.paths, walker, point_tile(spot)) == region &&
            !is_taken(actor, spot)) {
            best = distance;
            *place = spot;
        }
    }
    return best != INT64_MAX;
}

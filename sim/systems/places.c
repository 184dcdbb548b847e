#include "sim/systems/places.h"

#include "sim/map/bodies.h"
#include "sim/systems/travel.h"

enum {
    MAX_PLACES_A_SIDE = 16,
    TOUCHING_REACH = COORD_ONE,
    RING_SPACING = COORD_HALF,
    RINGS = 8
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

// The closest free spot of those that it has been offered.
typedef struct Choice {
    const Actor *actor;
    Walker walker;
    Region region;
    int64_t distance_squared;
    Point place;
} Choice;

static void offer(Choice *choice, Point spot)
{
    int64_t distance = point_distance_squared(spot, actor_at(choice->actor));
    if (distance < choice->distance_squared &&
        path_map_region(choice->actor->world->caches.paths, choice->walker, point_tile(spot)) == choice->region &&
        !is_taken(choice->actor, spot)) {
        choice->distance_squared = distance;
        choice->place = spot;
    }
}

// The spots lie round a box: each side runs from one corner to just short of the next.
static Point spot_round(Point centre, Point half, int32_t per_side, int32_t index)
{
    int32_t along = 2 * (index % per_side) - per_side;
    Point offset = index / per_side % 2 == 0 ? (Point){half.x * along / per_side, -half.y}
                                             : (Point){half.x, half.y * along / per_side};
    return index / per_side < 2 ? point_add(centre, offset) : point_subtract(centre, offset);
}

static void offer_touching(Choice *choice, const Goal *goal)
{
    Point half = point_add(goal->half, (Point){goal->reach / 4, goal->reach / 4});
    int32_t per_side =
        clamp_i32(max_i32(half.x, half.y) / max_i32(choice->actor->stats->half.x, 1), 2, MAX_PLACES_A_SIDE);
    for (int32_t i = 0; i < 4 * per_side; i++) {
        offer(choice, spot_round(goal->centre, half, per_side, i));
    }
}

// In rings outwards from the actor, as far as the first that has a spot.
static void offer_in_range(Choice *choice, const Goal *goal)
{
    for (int32_t ring = 1; ring <= RINGS && choice->distance_squared == INT64_MAX; ring++) {
        Point half = {ring * RING_SPACING, ring * RING_SPACING};
        for (int32_t i = 0; i < 8 * ring; i++) {
            Point spot = spot_round(actor_at(choice->actor), half, 2 * ring, i);
            int64_t gap = goal_gap_squared(goal, spot);
            if (gap <= square(goal->reach) && gap > square(choice->actor->stats->min_reach)) {
                offer(choice, spot);
            }
        }
    }
}

bool places_find(const Actor *actor, const Goal *goal, Point *place)
{
    Choice choice = {.actor = actor, .walker = unit_walker(actor->world, actor->row), .distance_squared = INT64_MAX};
    choice.region = path_map_region(actor->world->caches.paths, choice.walker, point_tile(actor_at(actor)));
    if (goal->reach <= TOUCHING_REACH) {
        offer_touching(&choice, goal);
    } else {
        offer_in_range(&choice, goal);
    }
    *place = choice.place;
    return choice.distance_squared != INT64_MAX;
}

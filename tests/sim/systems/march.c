#include "tests/sim/systems/march.h"

#include "core/random.h"

#include "sim/map/bodies.h"
#include <criterion/criterion.h>
#include <stdarg.h>
#include <stdio.h>

// By the unit's id.
typedef struct Track {
    Point at;
    Point sent_to;
    bool under_way;
    double miss;
    double walked;
} Track;

static bool is_buried(const World *world, Row row)
{
    const Units *units = &world->units;
    BodyWalk walk = bodies_around(world, point_tile(units->at[row]), 1);
    for (Row other; bodies_next(&walk, &other);) {
        const Coord contact = (units->radius[row] + units->radius[other]) << BODY_RADIUS_SHIFT;
        if (other != row && units->radius[other] != 0 &&
            point_distance_squared(units->at[row], units->at[other]) < square(contact / 2)) {
            return true;
        }
    }
    return false;
}

// Gives true while any unit has an order.
static bool note_tick(const World *world, Track *tracks, March *march)
{
    const Units *units = &world->units;
    bool busy = false;
    for (Row row = 0; row < units->table.count; row++) {
        Track *track = &tracks[entity_id(units->id[row])];
        track->walked += tiles_between(track->at, units->at[row]);
        track->at = units->at[row];
        march->furthest = track->walked > march->furthest ? track->walked : march->furthest;
        if (units->order[row] != ORDER_NONE) {
            track->sent_to = units->order_at[row];
            track->under_way = busy = true;
        } else if (track->under_way) {
            track->under_way = false;
            track->miss = tiles_between(track->at, track->sent_to);
        }
        if (units->travel[row] == TRAVEL_WALKING) {
            march->walking_ticks++;
            march->buried_ticks += is_buried(world, row);
        }
    }
    march->expansions += world->cost.path_expansions;
    march->worst_tick_expansions = max_u32(march->worst_tick_expansions, world->cost.path_expansions);
    march->searches += world->cost.searches;
    return busy;
}

March march_watch(TestMatch *match, double patience)
{
    const World *world = match->world;
    const uint32_t ids = world->handles.table.count;
    Track *tracks = memory_alloc(ids, sizeof *tracks);
    for (Row row = 0; row < world->units.table.count; row++) {
        tracks[entity_id(world->units.id[row])].at = world->units.at[row];
    }
    March march = {0};
    const double start = scene_seconds(match);
    bool busy = true;
    while (busy && march.seconds < patience) {
        scene_run_ticks(match, 1);
        CHECK(world->handles.table.count == ids);
        busy = note_tick(world, tracks, &march);
        march.seconds = scene_seconds(match) - start;
    }
    for (uint32_t id = 0; id < ids; id++) {
        const double miss = tracks[id].under_way ? tiles_between(tracks[id].at, tracks[id].sent_to) : tracks[id].miss;
        march.miss = miss > march.miss ? miss : march.miss;
    }
    memory_free(tracks);
    return march;
}

March march_scene(const char *text, double patience)
{
    TestMatch *match = scene_start(text);
    const March march = march_watch(match, patience);
    scene_end(match);
    return march;
}

void scene_text_add(SceneText *text, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const int written = vsnprintf(text->chars + text->length, sizeof text->chars - text->length, format, values);
    va_end(values);
    CHECK(written >= 0 && text->length + (size_t)written < sizeof text->chars);
    text->length += (size_t)written;
}

void scene_text_scatter_trees(SceneText *text, TileRect rect, uint32_t percent, uint64_t seed)
{
    Random random = random_stream(seed, 0, 0, 0);
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            if (random_below(&random, 100) < percent) {
                scene_text_add(text, "put 0 tree %d.5 %d.5\n", x, y);
            }
        }
    }
}

#include "sim/systems/move.h"

#include "core/prefetch.h"
#include "sim/state/row_list.h"
#include "sim/systems/missiles.h"
#include "sim/systems/steering.h"
#include "sim/systems/travel.h"
#include "sim/systems/vision.h"
#include "sim/workspace.h"

// Steering is most of the cost of a tick, and a body moves only a sixtieth of a tile in one. So a unit keeps its step
// for STEERING_TICKS, and one that stands still looks round more rarely yet. Its band of the map picks the tick, so
// that neighbours steer together, while they are in the cache, and each sees the others as they see it.
enum {
    STANDING_PERIOD = 4 * STEERING_TICKS,
    ROWS_PER_STEERING_BLOCK = 128
};

static inline Tick turn_at(Tick tick, Point at)
{
    return tick + (Tick)(at.y >> (COORD_SHIFT + SQUARE_SHIFT));
}

static uint32_t list_due_rows(const World *world, Tick tick, Row begin, Row end, Row *due)
{
    const Point *positions = &world->units.at[begin];
    uint8_t flags[ROWS_PER_BLOCK] = {0};
    for (size_t i = 0; i < end - begin; i++) {
        flags[i] = turn_at(tick, positions[i]) % STEERING_TICKS == 0;
    }
    return rows_flagged(flags, end - begin, begin, due);
}

static void steer_rows(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    const World *world = context;
    const Units *units = &world->units;
    Row due[ROWS_PER_STEERING_BLOCK + 1] = {0};
    uint32_t due_count = list_due_rows(world, world->tick, begin, end, due);
    uint32_t count = 0;
    for (uint32_t i = 0; i < due_count; i++) {
        Row row = due[i];
        Posture posture = unit_posture(units, row);
        bool moving = (posture == POSTURE_WALKING) | (units->step[row].x != 0) | (units->step[row].y != 0);
        bool looks = turn_at(world->tick, units->at[row]) % STANDING_PERIOD == 0;
        units->posture[row] = (uint8_t)posture;
        due[count] = row;
        count += (moving | looks) & (units->status[row] == STATUS_ACTIVE);
    }
    for (uint32_t i = 0; i < count; i++) {
        steering_prefetch(world, due[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        units->step[due[i]] = steering_step(world, due[i]);
    }
}

// Takes the step along x and then along y, dropping either if it would enter a blocked tile. Testing only where it
// ends would let units slip between the corners of a diagonal wall.
static void cross_tiles(const World *world, Row row, Lane *lane)
{
    const Units *units = &world->units;
    const PathMap *paths = world->caches.paths;
    Walker walker = unit_walker(world, row);
    Point at = units->at[row];
    Step *step = &units->step[row];
    if (!path_map_passable(paths, walker, point_tile((Point){at.x + step->x, at.y}))) {
        step->x = 0;
    }
    if (!path_map_passable(paths, walker, point_tile((Point){at.x + step->x, at.y + step->y}))) {
        step->y = 0;
    }
    units->at[row] = (Point){at.x + step->x, at.y + step->y};
    survey_note_step(world, row, lane);
    vision_note(world, row, lane);
}

static void move_rows(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    const World *world = context;
    const Units *units = &world->units;
    Lane *lane = world_lane(world, worker);
    Point *positions = units->at;
    const Step *steps = units->step;
    for (Row row = begin; row < end; row++) {
        Point at = positions[row];
        Point next = {at.x + steps[row].x, at.y + steps[row].y};
        if ((uint32_t)((at.x ^ next.x) | (at.y ^ next.y)) < COORD_ONE) {
            positions[row] = next;
        } else {
            cross_tiles(world, row, lane);
        }
    }
    // Those who steer in the next tick set their headings now, as their neighbours will be reading them then.
    Row due[ROWS_PER_BLOCK + 1] = {0};
    const uint32_t due_count = list_due_rows(world, world->tick + 1, begin, end, due);
    uint32_t count = 0;
    for (uint32_t i = 0; i < due_count; i++) {
        due[count] = due[i];
        count += units->travel[due[i]] == TRAVEL_WALKING;
    }
    for (uint32_t i = 0; i < count; i++) {
        prefetch(&units->goal[due[i]]);
        prefetch(&units->aim[due[i]]);
    }
    for (uint32_t i = 0; i < count; i++) {
        travel_advance(world, due[i], turn_at(world->tick + 1, positions[due[i]]) % STANDING_PERIOD == 0);
    }
}

void move_all(World *world, Worker *worker)
{
    jobs_for(worker, "steer", world->units.table.count, ROWS_PER_STEERING_BLOCK, steer_rows, world);
    jobs_for(worker, "move", world->units.table.count, ROWS_PER_BLOCK, move_rows, world);
    missiles_fly(world, worker);
}

#include "sim/systems/move.h"

#include "sim/systems/missiles.h"
#include "sim/systems/steering.h"
#include "sim/systems/travel.h"
#include "sim/systems/vision.h"
#include "sim/workspace.h"

// Steering is most of the cost of a tick, and a body moves only a sixtieth of a tile in one. So a unit keeps its step
// for a few ticks, and one that stands still looks round more rarely yet. Its id picks the tick.
enum {
    MOVING_PERIOD = 2,
    STANDING_PERIOD = 8
};

static uint32_t list_due_rows(const World *world, Row begin, Row end, Row *due)
{
    const Units *units = &world->units;
    uint32_t count = 0;
    for (Row row = begin; row < end; row++) {
        bool moving = (units->travel[row] == TRAVEL_WALKING) | (units->step[row].x != 0) | (units->step[row].y != 0);
        uint32_t mask = moving ? MOVING_PERIOD - 1 : STANDING_PERIOD - 1;
        due[count] = row;
        count += (((world->tick + entity_id(units->id[row])) & mask) == 0) & (units->status[row] == STATUS_ACTIVE);
    }
    return count;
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
    survey_note(world, row, lane);
    vision_note(world, row, lane);
}

static void move_rows(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    const World *world = context;
    const Units *units = &world->units;
    Row due[ROWS_PER_BLOCK + 1] = {0};
    uint32_t due_count = list_due_rows(world, begin, end, due);
    for (uint32_t i = 0; i < due_count; i++) {
        if (units->travel[due[i]] == TRAVEL_WALKING) {
            travel_advance(world, due[i], MOVING_PERIOD);
        }
        units->step[due[i]] = steering_step(world, due[i]);
    }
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
}

void move_all(World *world, Worker *worker)
{
    jobs_for(worker, "move", world->units.table.count, ROWS_PER_BLOCK, move_rows, world);
    missiles_fly(world, worker);
}

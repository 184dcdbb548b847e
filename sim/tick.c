#include "sim/tick.h"

#include "sim/state/row_order.h"
#include "sim/state/schema.h"
#include "sim/systems/commands.h"
#include "sim/systems/decide.h"
#include "sim/systems/judge.h"
#include "sim/systems/move.h"
#include "sim/systems/paths.h"
#include "sim/systems/resolve.h"
#include "sim/systems/vision.h"
#include "sim/workspace.h"

enum {
    SPARE_ROWS = 256
};

const char *phase_name(Phase phase)
{
    static const char *const NAMES[PHASE_COUNT] = {"survey",  "commands", "decide", "paths",  "move",
                                                   "resolve", "vision",   "judge",  "publish"};
    return NAMES[phase];
}

// So that a tick seldom has to grow a table. When one does, the result is the same.
static void keep_spare_rows(World *world)
{
    Table *tables[] = {&world->units.table, &world->handles.table, &world->missiles.table};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        table_reserve(tables[i], tables[i]->count + tables[i]->count / 16 + SPARE_ROWS);
    }
}

static void publish(World *world, const Publisher *publisher, Worker *worker)
{
    world->tick++;
    if (world->tick % TICKS_PER_TURN == 0) {
        world->turn_hash = world_hash(world, worker);
    }
    if (publisher != NULL) {
        publisher->publish(publisher->context, world, worker);
    }
}

static void run_phase(World *world, Phase phase, const CommandList *commands, const Publisher *publisher,
                      Worker *worker)
{
    switch (phase) {
    case PHASE_SURVEY:
        survey_update(world, worker);
        if (world->tick % ROW_SORT_TICKS == 0) {
            rows_sort_by_place(world, worker);
        }
        break;
    case PHASE_COMMANDS:
        commands_run(world, commands, worker);
        break;
    case PHASE_DECIDE:
        decide_all(world, worker);
        break;
    case PHASE_PATHS:
        paths_serve(world, worker);
        break;
    case PHASE_MOVE:
        move_all(world, worker);
        break;
    case PHASE_RESOLVE:
        resolve_all(world);
        break;
    case PHASE_VISION:
        vision_update(world, worker);
        break;
    case PHASE_JUDGE:
        judge_match(world, worker);
        vision_restamp(world, worker); // a king's death takes its people with it
        break;
    default:
        publish(world, publisher, worker);
    }
}

static void report_counters(World *world, Worker *driver)
{
    Workspace *workspace = world->workspace;
    for (uint32_t i = 0; i < workspace->lane_count; i++) {
        world->cost.scans += workspace->lanes[i].scans;
        workspace->lanes[i].scans = 0;
    }
    if (world->tick % TICKS_PER_TURN == 0) {
        worker_counter(driver, "units", world->units.table.count);
        worker_counter(driver, "missiles", world->missiles.table.count);
    }
    worker_span_note(driver, "path_expansions", world->cost.path_expansions);
}

void world_tick(World *world, const CommandList *commands, const Publisher *publisher, Worker *driver)
{
    // A phase's span has a name of its own, as the parallel loop inside it takes the plain one.
    static const char *const SPANS[PHASE_COUNT] = {"1 survey",  "2 commands", "3 decide", "4 paths",  "5 move",
                                                   "6 resolve", "7 vision",   "8 judge",  "9 publish"};
    uint64_t started = jobs_now_ns();
    world->cost = (TickCost){0};
    world->events.count = 0;
    keep_spare_rows(world);
    workspace_admit(world->workspace, driver);
    jobs_begin_burst(driver);
    worker_span_begin(driver, "tick");
    worker_span_note(driver, "tick", world->tick);
    uint64_t phase_started = jobs_now_ns();
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        worker_span_begin(driver, SPANS[phase]);
        run_phase(world, phase, commands, publisher, driver);
        worker_span_end(driver);
        uint64_t now = jobs_now_ns();
        world->cost.phase_ns[phase] = now - phase_started;
        phase_started = now;
    }
    report_counters(world, driver);
    worker_span_end(driver);
    jobs_end_burst(driver);
    world->cost.total_ns = jobs_now_ns() - started;
}

#include "sim/snapshot/observer.h"

#include "sim/snapshot/inspection.h"
#include "sim/snapshot/standings.h"
#include "sim/systems/economy.h"
#include "sim/systems/gates.h"

#include "sim/snapshot/story_view.h"
#include <string.h>

enum {
    UNITS_PER_JOB = 1024,
    TILE_ROWS_PER_JOB = 32,
    TILE_REFRESH_TICKS = 4,
    THINGS_PER_SWEEP = 512, // checked in each snapshot, for changes that had no event or happened under the fog
    SPENT_STEP = 16         // a thing is reported again when this much more of it is used up
};

struct Observer {
    PlayerId seat;
    bool sees_all;
    bool filled_before;
    Tick tiles_tick;
    TileLayer terrain, elevation, sight;
    ChangeLog things, events;
    uint64_t things_sent, events_sent; // the logs' ends in the last snapshot
    LIST(ThingView) told;              // each thing as last reported
    uint32_t next_swept;
    Standings standings;
};

typedef struct Filling {
    Observer *observer;
    Viewpoint view;
    Snapshot *snapshot;
} Filling;

Observer *observer_create(const World *world, PlayerId seat, bool reveal)
{
    Observer *observer = memory_alloc(1, sizeof *observer);
    observer->seat = seat;
    observer->sees_all = reveal || seat == GAIA;
    observer->things.entry_size = sizeof(ThingView);
    observer->events.entry_size = sizeof(EventView);
    tile_layer_init(&observer->terrain, world->side);
    tile_layer_init(&observer->elevation, world->side);
    tile_layer_init(&observer->sight, world->side);
    return observer;
}

void observer_destroy(Observer *observer)
{
    tile_layer_free(&observer->terrain);
    tile_layer_free(&observer->elevation);
    tile_layer_free(&observer->sight);
    change_log_free(&observer->things);
    change_log_free(&observer->events);
    LIST_FREE(&observer->told);
    memory_free(observer);
}

static uint8_t spent_share(const World *world, PlayerId maker, UnitTypeId type, Milli left)
{
    const Storage *held = type_held_storage(player_type(world, maker, type));
    return held != NULL ? (uint8_t)(SHARE_FULL - share_of(left, held->amount)) : 0;
}

static ThingView view_thing(const World *world, uint32_t index)
{
    const Things *things = &world->things;
    const uint8_t spent = spent_share(world, GAIA, things->type[index], things->amount[index]);
    return (ThingView){.index = index,
                       .at = things->at[index],
                       .figure = figure_of(world, GAIA, things->type[index]),
                       .variant = things->variant[index],
                       .spent = (uint8_t)(spent - spent % SPENT_STEP),
                       .felled = things->status[index] == THING_FELLED,
                       .exhausted = things->status[index] == THING_EXHAUSTED};
}

static void report_if_changed(Observer *observer, const Viewpoint *view, uint32_t index)
{
    ThingView *told = &observer->told.items[index];
    const ThingView now = view_thing(view->world, index);
    const bool changed = now.spent != told->spent || now.felled != told->felled || now.exhausted != told->exhausted ||
                         now.figure.shown_as != told->figure.shown_as;
    if (changed && viewpoint_sees(view, now.at)) {
        *told = now;
        change_log_append(&observer->things, told);
    }
}

static void report_things(Observer *observer, const Viewpoint *view)
{
    const uint32_t count = view->world->things.table.count;
    for (uint32_t index = observer->told.count; index < count; index++) {
        const ThingView thing = view_thing(view->world, index);
        LIST_PUSH(&observer->told, thing);
        change_log_append(&observer->things, &thing);
    }
    for (uint32_t i = 0; i < min_u32(count, THINGS_PER_SWEEP); i++) {
        observer->next_swept = (observer->next_swept + 1) % count;
        report_if_changed(observer, view, observer->next_swept);
    }
}

static bool concerns_viewer(const Viewpoint *view, const Event *event)
{
    switch (event->kind) {
    case EVENT_DIED:
    case EVENT_IMPACT:
        return event->player == view->seat || viewpoint_sees(view, event->at);
    case EVENT_CONVERTED:
        return event->player == view->seat || event->detail == view->seat;
    case EVENT_FLARE:
        return players_allied(view->world, event->player, view->seat);
    case EVENT_TRIBUTE:
        return event->player == view->seat || event->entity == view->seat;
    case EVENT_DIPLOMACY:
        return event->player == view->seat || event->subject == view->seat;
    case EVENT_SAID:
    case EVENT_SOUNDED:
        return event->player == view->seat || event->player == GAIA;
    case EVENT_OBJECTIVE:
    case EVENT_DEFEATED:
    case EVENT_WONDER_BEGUN:
    case EVENT_COUNTDOWN:
        return true;
    default:
        return event->player == view->seat && view->seat != GAIA;
    }
}

void observer_note_tick(Observer *observer, const World *world)
{
    const Viewpoint view = {world, observer->seat, observer->sees_all};
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->kind == EVENT_THING_CHANGED) {
            if (thing_index(event->entity) < observer->told.count) {
                report_if_changed(observer, &view, thing_index(event->entity));
            }
        } else if (concerns_viewer(&view, event)) {
            EventView entry = {.event = *event, .tick = world->tick};
            if (event->kind == EVENT_DIED || event->kind == EVENT_TRAINED || event->kind == EVENT_BUILT ||
                event->kind == EVENT_FARM_SPENT || event->kind == EVENT_CONVERTED) {
                entry.figure = figure_of(world, event->player, (UnitTypeId)event->subject);
            }
            change_log_append(&observer->events, &entry);
        }
    }
    if (observer->events.end - observer->events.first > MAX_UNREAD_EVENTS) {
        change_log_trim(&observer->events, observer->events.end - MAX_UNREAD_EVENTS / 2);
    }
}

static void read_sight_row(const Viewpoint *view, int32_t y, uint8_t *row)
{
    const World *world = view->world;
    const uint8_t reveal = view->sees_all ? REVEAL_ALL : world->setup.reveal;
    const Sight least = reveal == REVEAL_ALL        ? SIGHT_VISIBLE
                        : reveal == REVEAL_EXPLORED ? SIGHT_EXPLORED
                                                    : SIGHT_UNEXPLORED;
    memset(row, (int)least, (size_t)world->side);
    const PlayerMask eyes = least == SIGHT_VISIBLE ? 0 : vision_eyes(world, view->seat);
    const PlayerMask spied = least == SIGHT_VISIBLE ? 0 : world->caches.players[view->seat].spied;
    for (PlayerId player = 0; player < MAX_PLAYERS; player++) {
        const uint64_t shares_map = (eyes & player_bit(player)) != 0;
        if (((eyes | spied) & player_bit(player)) == 0) {
            continue;
        }
        const Explored *explored = vision_explored_row(world, player, y);
        const uint16_t *seers = &world->caches.players[player].sight[world_tile_index(world, tile_make(0, y))];
        for (int32_t x = 0; x < world->side; x++) {
            const int32_t sight =
                seers[x] != 0 ? SIGHT_VISIBLE : (int32_t)(explored[x / 64].bits >> (uint32_t)(x % 64) & shares_map);
            row[x] = (uint8_t)max_i32(row[x], sight);
        }
    }
}

// Parallel: writes its own rows of the observer's layers.
static void refresh_tile_rows(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    const Filling *filling = context;
    const World *world = filling->view.world;
    uint8_t sight[MAX_MAP_SIDE];
    for (int32_t y = (int32_t)begin; y < (int32_t)end; y++) {
        const uint32_t first = world_tile_index(world, tile_make(0, y));
        read_sight_row(&filling->view, y, sight);
        tile_layer_write_row(&filling->observer->sight, y, sight);
        tile_layer_write_row(&filling->observer->terrain, y, &world->ground.terrain[first]);
        tile_layer_write_row(&filling->observer->elevation, y, &world->ground.elevation[first]);
    }
}

static void fill_tiles(Filling *filling, Worker *worker)
{
    Observer *observer = filling->observer;
    const World *world = filling->view.world;
    if (!observer->filled_before || world->tick - observer->tiles_tick >= TILE_REFRESH_TICKS) {
        observer->tiles_tick = world->tick;
        jobs_for(worker, "snapshot-tiles", (uint32_t)world->side, TILE_ROWS_PER_JOB, refresh_tile_rows, filling);
        tile_layer_commit(&observer->terrain);
        tile_layer_commit(&observer->elevation);
        tile_layer_commit(&observer->sight);
    }
    tile_layer_catch_up(&filling->snapshot->terrain, &observer->terrain);
    tile_layer_catch_up(&filling->snapshot->elevation, &observer->elevation);
    tile_layer_catch_up(&filling->snapshot->sight, &observer->sight);
}

static void view_standing(const Viewpoint *view, Row row, UnitView *unit)
{
    const World *world = view->world;
    const Units *units = &world->units;
    if (unit->status == STATUS_PLANNED || unit->status == STATUS_RISING) {
        unit->built = share_of(units->progress[row], PROGRESS_DONE);
    } else if (figure_has(unit->figure, TRAIT_FARM)) {
        const int64_t full = economy_farm_food(world, unit->owner, units->type[row]);
        unit->spent = (uint8_t)(SHARE_FULL - share_of(units->load[row], full));
    } else if (unit->status == STATUS_CARCASS) {
        unit->spent = spent_share(world, units->maker[row], units->type[row], units->load[row]);
    }
    if (unit->owner != view->seat && !viewpoint_sees(view, unit->at)) {
        unit->fogged = true;
        unit->health = SHARE_FULL;
    } else if (figure_has(unit->figure, TRAIT_GATE) && unit_type(world, row)->transform_unit != NO_ID &&
               gates_look_open(world, row)) {
        unit->figure.shown_as = player_type(world, units->maker[row], unit_type(world, row)->transform_unit)->shown_as;
    }
}

static uint8_t reach_in_quarters(const UnitStats *stats)
{
    const Coord reach = (stats->traits & TRAIT_SHOOTS) != 0 ? stats->reach + stats->half.x : 0;
    return (uint8_t)min_i32(reach / (COORD_ONE / 4), UINT8_MAX);
}

// A worker's type follows its job.
static uint8_t stock_gathered(const World *world, Row row)
{
    if (world->units.order[row] != ORDER_GATHER && world->units.order[row] != ORDER_DELIVER) {
        return 0;
    }
    const Task *task = type_find_task(world->rules, unit_type(world, row), TASK_GATHER);
    task = task != NULL ? task
                        : type_find_task(world->rules, unit_type(world, row), TASK_HUNT); // trees are felled like prey
    return (uint8_t)(1 + (task != NULL ? stock_of(task->resource_in) : RESOURCE_FOOD));
}

// Parallel: writes its own units of the snapshot.
static void fill_unit_rows(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    const Filling *filling = context;
    const World *world = filling->view.world;
    const Units *units = &world->units;
    for (Row row = begin; row < end; row++) {
        UnitView *unit = &filling->snapshot->units.items[row];
        if (!viewpoint_knows(&filling->view, row)) {
            unit->id = NO_ENTITY;
            continue;
        }
        *unit = (UnitView){.id = units->id[row],
                           .at = units->at[row],
                           .step = units->step[row],
                           .figure = figure_of(world, units->maker[row], units->type[row]),
                           .action_ticks = (uint16_t)min_u32(world->tick - units->action_tick[row], UINT16_MAX),
                           .attack_delay = (uint8_t)min_u32(unit_stats(world, row)->attack_delay, UINT8_MAX),
                           .owner = units->owner[row],
                           .status = units->status[row],
                           .action = units->action[row],
                           .facing = units->facing[row],
                           .health = share_of(units->hp[row], unit_full_hp(world, row)),
                           .built = SHARE_FULL,
                           .reach = reach_in_quarters(unit_stats(world, row)),
                           .gathers = stock_gathered(world, row),
                           .laden = units->load[row] > 0,
                           .idle = units->order[row] == ORDER_NONE && units->action[row] == ACTION_IDLE};
        if (unit->status == STATUS_CARCASS || figure_has(unit->figure, TRAIT_BUILDING)) {
            view_standing(&filling->view, row, unit);
        }
    }
}

static void fill_units(Filling *filling, Worker *worker)
{
    const World *world = filling->view.world;
    Snapshot *snapshot = filling->snapshot;
    LIST_RESERVE(&snapshot->units, world->units.table.count);
    snapshot->units.count = world->units.table.count;
    jobs_for(worker, "snapshot-units", snapshot->units.count, UNITS_PER_JOB, fill_unit_rows, filling);

    LIST_RESERVE(&snapshot->rows, world->handles.table.count);
    snapshot->rows.count = world->handles.table.count;
    if (snapshot->rows.count > 0) {
        memcpy(snapshot->rows.items, world->handles.row, snapshot->rows.count * sizeof(Row));
    }
}

static void fill_missiles(const Viewpoint *view, Snapshot *snapshot)
{
    const World *world = view->world;
    const Missiles *missiles = &world->missiles;
    snapshot->missiles.count = 0;
    for (uint32_t i = 0; i < missiles->table.count; i++) {
        if (viewpoint_sees(view, missiles->to[i]) || viewpoint_sees(view, missiles->from[i])) {
            const PlayerId maker = missiles->maker[i];
            const uint32_t shooter = player_stats(world, maker, missiles->attack_type[i])->traits;
            LIST_PUSH(&snapshot->missiles, (MissileView){.from = missiles->from[i],
                                                         .to = missiles->to[i],
                                                         .launch_tick = missiles->launch_tick[i],
                                                         .land_tick = missiles->land_tick[i],
                                                         .figure = figure_of(world, maker, missiles->type[i]),
                                                         .arc = player_type(world, maker, missiles->type[i])->arc,
                                                         .owner = missiles->owner[i],
                                                         .from_building = (shooter & TRAIT_BUILDING) != 0});
        }
    }
}

static void fill_ghosts(const Viewpoint *view, Snapshot *snapshot)
{
    snapshot->ghosts.count = 0;
    for (uint32_t i = 0; !view->sees_all && i < view->world->ghosts.table.count; i++) {
        const Ghost *ghost = &view->world->ghosts.rows[i];
        if ((ghost->haunts & player_bit(view->seat)) != 0) {
            LIST_PUSH(&snapshot->ghosts, (GhostView){.at = ghost->at,
                                                     .figure = figure_of(view->world, ghost->owner, ghost->type),
                                                     .owner = ghost->owner,
                                                     .built = share_of(ghost->progress, PROGRESS_DONE)});
        }
    }
}

void observer_fill(Observer *observer, const World *world, const Focus *focus, Snapshot *snapshot, Worker *worker)
{
    Filling filling = {observer, {world, observer->seat, observer->sees_all}, snapshot};
    snapshot->tick = world->tick;
    snapshot->over = world->over;
    snapshot->ending = world->ending;
    snapshot->setup = world->setup;
    snapshot->relics_tick = world->relics_tick;
    snapshot->relics_side = world->relics_side;
    snapshot->viewer = observer->seat;
    snapshot->seat_count = world->setup.seat_count;
    fill_units(&filling, worker);
    fill_tiles(&filling, worker);
    fill_missiles(&filling.view, snapshot);
    fill_ghosts(&filling.view, snapshot);
    standings_fill(&observer->standings, &filling.view, snapshot);
    story_view_fill(&snapshot->story, world, observer->seat);
    inspection_answer(&filling.view, focus, snapshot);

    report_things(observer, &filling.view);
    change_log_copy(&snapshot->things, &observer->things);
    change_log_copy(&snapshot->events, &observer->events);
    observer->things_sent = observer->things.end;
    observer->events_sent = observer->events.end;
    observer->filled_before = true;
}

void observer_acknowledge(Observer *observer)
{
    change_log_trim(&observer->things, observer->things_sent);
    change_log_trim(&observer->events, observer->events_sent);
}

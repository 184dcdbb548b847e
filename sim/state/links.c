#include "sim/state/links.h"

// Every id is either one row's, or in the queue of free ones.
static bool handles_hold(const World *world)
{
    const Handles *handles = &world->handles;
    for (Row row = 0; row < world->units.table.count; row++) {
        const Entity entity = world->units.id[row];
        if (world_row(world, entity) != row || handles->entity[entity_id(entity)] != entity) {
            return false;
        }
    }
    uint32_t accounted = world->units.table.count + 1;
    uint32_t last = world->last_free_id;
    for (uint32_t id = world->free_id; id != 0; id = handles->row[id]) {
        if (id >= handles->table.count || entity_id(handles->entity[id]) != 0 || ++accounted > handles->table.count) {
            return false;
        }
        last = id;
    }
    return accounted == handles->table.count && last == world->last_free_id;
}

// Every link is in exactly one list: a unit's, or that of the free ones.
static bool order_lists_hold(const World *world)
{
    bool *listed = memory_alloc(world->orders.table.count, sizeof *listed);
    uint32_t accounted = 1;
    uint32_t link = 0;
    for (Row row = 0; link == 0 && row <= world->units.table.count; row++) {
        link = row < world->units.table.count ? world->units.next_order[row] : world->free_order;
        for (; link != 0 && !listed[link]; link = world->orders.rows[link].next) {
            listed[link] = true;
            accounted++;
        }
    }
    memory_free(listed);
    return link == 0 && accounted == world->orders.table.count;
}

static bool workshops_hold(const World *world)
{
    for (Row row = 0; row < world->units.table.count; row++) {
        uint32_t own = world->units.workshop[row];
        if (own != 0 && world->workshops.rows[own].building != world->units.id[row]) {
            return false;
        }
    }
    for (uint32_t i = 0; i < world->workshops.table.count; i++) {
        const Workshop *workshop = &world->workshops.rows[i];
        Row row = world_row(world, workshop->building);
        if (row == NO_ROW || i == 0 ? workshop->length > 0 || workshop->started : world->units.workshop[row] != i) {
            return false;
        }
        for (uint32_t k = 0; k < workshop->length; k++) {
            uint32_t limit = workshop->is_tech[k] ? world->rules->tech_count : world->rules->unit_count;
            if (workshop->subject[k] < 0 || (uint32_t)workshop->subject[k] >= limit) {
                return false;
            }
        }
    }
    return true;
}

// A missile that lands takes its damage off what is on its way to the target.
static bool promises_hold(const World *world)
{
    Milli *left = memory_duplicate(world->units.incoming, world->units.table.count, sizeof *left);
    bool hold = true;
    for (uint32_t i = 0; hold && i < world->missiles.table.count; i++) {
        Row target = world_row(world, world->missiles.target[i]);
        hold = target == NO_ROW || (left[target] -= world->missiles.promised[i]) >= 0;
    }
    memory_free(left);
    return hold;
}

bool links_check_tables(const World *world, const char *file, Error *error)
{
    if (!handles_hold(world)) {
        return error_at(error, file, 0, "its handles do not match its units");
    }
    if (!order_lists_hold(world)) {
        return error_at(error, file, 0, "its lists of queued orders are tangled");
    }
    if (!workshops_hold(world)) {
        return error_at(error, file, 0, "its production queues do not match its buildings");
    }
    return promises_hold(world) || error_at(error, file, 0, "its missiles do not match their targets");
}

static bool is_work(OrderKind order)
{
    return order == ORDER_GATHER || order == ORDER_DELIVER || order == ORDER_BUILD || order == ORDER_REPAIR;
}

// Its tiles are blocked where it stands, and the path map has no layer for it.
static bool building_stays_put(const World *world, Row row)
{
    const Units *units = &world->units;
    bool works = is_work(units->order[row]);
    for (uint32_t link = units->next_order[row]; link != 0; link = world->orders.rows[link].next) {
        works |= is_work(world->orders.rows[link].order.kind);
    }
    bool moves = (units->step[row].x | units->step[row].y | units->heading[row].x | units->heading[row].y) != 0;
    return !moves && units->travel[row] < TRAVEL_WAITING && (!works || stats_seek_paths(unit_stats(world, row)));
}

static const char *unit_fault(const World *world, Row row)
{
    const Units *units = &world->units;
    Row host = world_row(world, units->host[row]);
    if (units->status[row] == STATUS_INSIDE && (host == NO_ROW || host == row)) {
        return "is inside nothing";
    }
    if (unit_has(world, row, TRAIT_BUILDING) && !building_stays_put(world, row)) {
        return "is a building on the move";
    }
    return NULL;
}

bool links_check_types(const World *world, const char *file, Error *error)
{
    for (uint32_t i = 0; i < world->things.table.count; i++) {
        if ((player_stats(world, GAIA, world->things.type[i])->traits & TRAIT_THING) == 0) {
            return error_at(error, file, 0, "the thing in row %u is of a type that acts", i);
        }
    }
    for (Row row = 0; row < world->units.table.count; row++) {
        const char *fault = unit_fault(world, row);
        if (fault != NULL) {
            return error_at(error, file, 0, "the unit in row %u %s", row, fault);
        }
    }
    return true;
}

// What must hold between any two ticks, checked the slow way.
#include "sim/map/bodies.h"
#include "sim/report.h"

typedef struct Recount {
    int32_t population, housing, stakes;
    uint32_t buildings;
} Recount;

// A unit that has just crossed an edge is still filed on the other side.
static bool is_filed_nearby(const World *world, Row row)
{
    BodyWalk walk = bodies_around(world, point_tile(world->units.at[row]), 1);
    for (Row other; bodies_next(&walk, &other);) {
        if (other == row) {
            return true;
        }
    }
    return false;
}

static const char *unit_fault(const World *world, Row row)
{
    const Units *units = &world->units;
    Status status = units->status[row];
    if (world_row(world, units->id[row]) != row) {
        return "is not where its handle says";
    }
    if ((units->hp[row] == 0) != (status == STATUS_CARCASS) || units->hp[row] > unit_full_hp(world, row)) {
        return "has impossible hit points";
    }
    if (units->load[row] < 0 || units->incoming[row] < 0) {
        return "has a negative load or negative damage on its way";
    }
    if (status == STATUS_INSIDE) {
        return world_row(world, units->host[row]) == NO_ROW ? "is inside nothing" : NULL;
    }
    if (status != STATUS_PLANNED && !is_filed_nearby(world, row)) {
        return "is not where the survey has it";
    }
    bool walks = status == STATUS_ACTIVE && unit_has(world, row, TRAIT_MOBILE);
    if (walks && !path_map_passable(world->caches.paths, unit_walker(world, row), point_tile(units->at[row]))) {
        return "stands on a blocked tile";
    }
    return NULL;
}

static void recount_unit(const World *world, Row row, Recount *recount)
{
    const UnitStats *stats = unit_stats(world, row);
    Status status = world->units.status[row];
    bool counts = status != STATUS_PLANNED && status != STATUS_CARCASS;
    recount->population += counts ? stats->population : 0;
    recount->housing += status == STATUS_ACTIVE ? stats->housing : 0;
    recount->stakes += counts && (stats->traits & TRAIT_KEEPS_IN_GAME) != 0;
    recount->buildings += (stats->traits & TRAIT_BUILDING) != 0;
}

static const char *player_fault(const World *world, PlayerId player, const Recount *recount)
{
    const PlayerCache *cache = &world->caches.players[player];
    for (uint32_t i = 0; i < STOCK_COUNT; i++) {
        if (world->players[player].resources[i] < 0) {
            return "has a negative stock";
        }
    }
    if (cache->population != recount->population || cache->housing != recount->housing || cache->reserved < 0) {
        return "has another population or housing than a recount gives";
    }
    if (cache->stakes != recount->stakes || cache->buildings.count != recount->buildings) {
        return "has other buildings or stakes than a recount gives";
    }
    return NULL;
}

bool world_check_invariants(const World *world, Error *error)
{
    Recount recounts[MAX_PLAYERS] = {{0}};
    for (Row row = 0; row < world->units.table.count; row++) {
        const char *fault = unit_fault(world, row);
        if (fault != NULL) {
            return error_at(error, NULL, 0, "tick %u: unit %u (type %d) %s", world->tick,
                            entity_id(world->units.id[row]), world->units.type[row], fault);
        }
        recount_unit(world, row, &recounts[world->units.owner[row]]);
    }
    for (PlayerId player = 0; player <= world->setup.seat_count; player++) {
        const char *fault = player_fault(world, player, &recounts[player]);
        if (fault != NULL) {
            return error_at(error, NULL, 0, "tick %u: player %d %s", world->tick, player, fault);
        }
    }
    return true;
}

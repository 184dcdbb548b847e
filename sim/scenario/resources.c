#include "sim/scenario/resources.h"

#include "sim/report.h"
#include "sim/scenario/pass.h"
#include "sim/setup_names.h"
#include "sim/systems/economy.h"
#include "sim/systems/vision.h"

#define MOST_HELD INT64_C(2000000000)

const char *resource_name(int32_t resource)
{
    static const char *const NAMES[] = {
        [TALLY_ROOM] = "room",
        [TALLY_AGE] = "age",
        [TALLY_RELICS] = "relics",
        [TALLY_POPULATION] = "population",
        [TALLY_KILLS] = "kills",
        [TALLY_TECHS] = "techs",
        [TALLY_EXPLORED] = "explored",
        [TALLY_CIVILIANS] = "civilians",
        [TALLY_SOLDIERS] = "soldiers",
        [TALLY_CONVERSIONS] = "conversions",
        [TALLY_WONDERS] = "wonders",
        [TALLY_RAZINGS] = "razings",
        [TALLY_KILL_LEAD] = "kill-lead",
        [TALLY_LOSSES] = "losses",
        [TALLY_GATHERED + RESOURCE_FOOD] = "gathered-food",
        [TALLY_GATHERED + RESOURCE_WOOD] = "gathered-wood",
        [TALLY_GATHERED + RESOURCE_STONE] = "gathered-stone",
        [TALLY_GATHERED + RESOURCE_GOLD] = "gathered-gold",
    };
    if (resource < 0 || resource >= (int32_t)COUNT_OF(NAMES)) {
        return NULL;
    }
    return resource < STOCK_COUNT ? STOCK_NAMES[resource] : NAMES[resource];
}

static int64_t techs_done(const World *world, PlayerId player)
{
    int64_t done = 0;
    for (uint32_t tech = 0; tech < world->rules->tech_count; tech++) {
        done += world->research.rows[tech].status[player] == TECH_DONE && world->rules->techs[tech].location != NO_ID;
    }
    return done;
}

int64_t resource_read(const World *world, PlayerId player, int32_t resource)
{
    const Player *state = &world->players[player];
    const PlayerCache *cache = &world->caches.players[player];
    switch (resource) {
    case TALLY_ROOM:
        return (int64_t)economy_population_cap(world, player) - cache->population;
    case TALLY_RELICS:
        return cache->relics;
    case TALLY_POPULATION:
        return cache->population;
    case TALLY_KILLS:
        return state->kills;
    case TALLY_TECHS:
        return techs_done(world, player);
    case TALLY_EXPLORED:
        return player_explored_share(world, player) / 10;
    case TALLY_CIVILIANS:
        return (int64_t)cache->unit_count - world_report(world).players[player].soldiers;
    case TALLY_SOLDIERS:
        return world_report(world).players[player].soldiers;
    case TALLY_CONVERSIONS:
        return state->conversions;
    case TALLY_WONDERS:
        return cache->wonders;
    case TALLY_RAZINGS:
        return state->razings;
    case TALLY_KILL_LEAD:
        return (int64_t)state->kills - state->losses;
    case TALLY_LOSSES:
        return state->losses;
    default:
        return resource >= TALLY_GATHERED && resource < TALLY_GATHERED + STOCK_COUNT
                   ? state->gathered[resource - TALLY_GATHERED] / MILLI_ONE
                   : economy_stock(world, player, (Resource)resource);
    }
}

static int64_t held(int64_t amount, int64_t scale)
{
    return min_i64(max_i64(amount, 0), MOST_HELD * scale);
}

// Scenarios pay for kills by taking them away again. What is counted afresh each time cannot be changed.
void resource_add(World *world, PlayerId player, int32_t resource, int64_t amount)
{
    Player *state = &world->players[player];
    uint32_t *count = resource == TALLY_KILLS         ? &state->kills
                      : resource == TALLY_RAZINGS     ? &state->razings
                      : resource == TALLY_CONVERSIONS ? &state->conversions
                      : resource == TALLY_LOSSES      ? &state->losses
                                                      : NULL;
    if (count != NULL) {
        *count = (uint32_t)held(*count + amount, 1);
    } else if (resource < STOCK_COUNT) {
        state->resources[resource] = held(state->resources[resource] + amount * MILLI_ONE, MILLI_ONE);
    } else if (resource == TALLY_ROOM || resource_name(resource) == NULL) {
        state->resources[resource] = min_i64(held(state->resources[resource] + amount * MILLI_ONE, 1), INT32_MAX);
        vision_share(world); // it may have been the one for shared sight, or for spies
    }
}

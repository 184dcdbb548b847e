#include "ai/executor/trading.h"

#include "ai/executor/turf.h"
#include "sim/map/placement.h"
#include "sim/systems/tasks.h"
#include "sim/systems/vision.h"

enum {
    MOST_SENT = 2, // in one thought
    REST_TICKS = SECONDS(15),
    FRIEND_BONUS = TILES(2 * MAX_MAP_SIDE)
};

static Row best_partner(const Thought *thought, const Member *trader)
{
    const World *world = thought->world;
    Turf turf = turf_of(thought, trader);
    Row best = NO_ROW;
    Coord most = 0;
    for (PlayerId player = 1; player <= world->setup.seat_count; player++) {
        const EntityList *buildings = &world->caches.players[player].buildings;
        for (uint32_t i = 0; player != thought->seat && i < buildings->count; i++) {
            Subject partner = subject_find(world, buildings->items[i]);
            Coord worth =
                span(partner.at, thought->mind->home) + (thought_is_enemy(thought, player) ? 0 : FRIEND_BONUS);
            if (worth > most && tasks_allow(world, trader->row, ORDER_TRADE, &partner) &&
                vision_knows(world, thought->seat, partner.row) &&
                turf_nears(thought, turf, placement_tiles(partner.stats, partner.at), 1)) {
                most = worth;
                best = partner.row;
            }
        }
    }
    return best;
}

void trading_direct(Thought *thought)
{
    const World *world = thought->world;
    for (uint32_t i = 0, sent = 0; i < thought->census.traders.count && sent < MOST_SENT; i++) {
        Member *trader = &thought->census.traders.items[i];
        if (trader->order != ORDER_NONE ||
            (trader->duty.role != ROLE_NONE && world->tick - trader->duty.since < REST_TICKS)) {
            continue;
        }
        sent++;
        thought_assign(thought, trader, ROLE_GATHER, NO_ENTITY, trader->at);
        Row partner = best_partner(thought, trader);
        if (partner != NO_ROW) {
            thought_enlist(thought, trader, ORDER_TRADE);
            thought_command(
                thought,
                (Command){.kind = COMMAND_TRADE, .target = world->units.id[partner], .at = world->units.at[partner]});
        }
    }
}

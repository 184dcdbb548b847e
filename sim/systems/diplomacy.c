#include "sim/systems/diplomacy.h"

#include "sim/systems/gates.h"
#include "sim/systems/vision.h"
#include "sim/workspace.h"

void diplomacy_set(World *world, PlayerId player, PlayerId other, Regard regard)
{
    if (player == GAIA || other == GAIA || player == other || player_regard(world, player, other) == regard) {
        return;
    }
    Player *state = &world->players[player];
    const PlayerMask bit = player_bit(other);
    state->allies = (PlayerMask)((state->allies & ~bit) | (regard == REGARD_ALLY ? bit : 0));
    state->enemies = (PlayerMask)((state->enemies & ~bit) | (regard == REGARD_ENEMY ? bit : 0));
    gates_follow_diplomacy(world, player);
    vision_share(world);
    world_emit(world, (Event){.kind = EVENT_DIPLOMACY, .player = player, .subject = other, .detail = (int32_t)regard});
}

void diplomacy_note_tribute(World *world, PlayerId from, PlayerId to, Resource stock, int64_t amount)
{
    world->players[from].tribute_sent += amount * MILLI_ONE;
    world->players[to].tribute_received += amount * MILLI_ONE;
    world->players[to].tribute_from[from][stock] += amount;
    world_emit(world, (Event){EVENT_TRIBUTE, to, from, (int32_t)stock, (int32_t)amount, {0, 0}});
}

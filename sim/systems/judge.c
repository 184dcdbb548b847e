#include "sim/systems/judge.h"

#include "sim/systems/death.h"
#include "sim/workspace.h"

static void defeat(World *world, PlayerId seat)
{
    world->players[seat].defeated = true;
    world_emit(world, (Event){.kind = EVENT_DEFEATED, .player = seat});
}

void judge_resign(World *world, PlayerId seat)
{
    defeat(world, seat);
    for (uint32_t id = 1; id < world->handles.table.count; id++) {
        Row row = world_row(world, world->handles.entity[id]);
        if (row != NO_ROW && world->units.owner[row] == seat) {
            death_mark(world, row);
        }
    }
}

void judge_match(World *world)
{
    if (world->over) {
        return;
    }
    PlayerMask standing = 0;
    bool anyone_out = false;
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        const Player *player = &world->players[seat];
        if (!player->defeated && world->setup.victory == VICTORY_CONQUEST && world->caches.players[seat].stakes == 0) {
            defeat(world, seat);
        }
        standing |= player->defeated ? 0 : player_bit(seat);
        anyone_out = anyone_out || player->defeated;
    }
    // The last side wins with all of its members, fallen or not.
    PlayerMask side = standing != 0 ? world->players[__builtin_ctz(standing)].allies : 0;
    if (!anyone_out || (standing & ~side) != 0) {
        return;
    }
    world->over = true;
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        world->players[seat].winner = (side & player_bit(seat)) != 0;
    }
}

#include "sim/systems/command_handlers.h"
#include "sim/systems/diplomacy.h"
#include "sim/systems/economy.h"
#include "sim/systems/judge.h"
#include "sim/workspace.h"

static bool names_a_rival(const World *world, const Command *command)
{
    return command->other != GAIA && command->other <= world->setup.seat_count && command->other != command->player &&
           !world->players[command->other].defeated;
}

// A sender who cannot pay for all of it sends what it can.
Refusal command_tribute(World *world, const Command *command)
{
    if (command->subject < 0 || command->subject >= STOCK_COUNT || command->amount <= 0) {
        return REFUSED_MALFORMED;
    }
    if (!names_a_rival(world, command)) {
        return REFUSED_NO_SUCH_PLAYER;
    }
    if (!world->setup.free_diplomacy && !players_allied(world, command->player, command->other)) {
        return REFUSED_TEAMS_LOCKED;
    }
    if (!economy_has_market(world, command->player)) {
        return REFUSED_NO_MARKET;
    }
    Player *sender = &world->players[command->player];
    int64_t unit_cost = MILLI_ONE + min_i64(max_i64(sender->resources[RESOURCE_TRIBUTE_FEE], 0), INT16_MAX);
    int64_t amount = min_i64(command->amount, sender->resources[command->subject] / unit_cost);
    if (amount <= 0) {
        return (Refusal)(REFUSED_FOOD + command->subject);
    }
    sender->resources[command->subject] -= amount * unit_cost;
    world->players[command->other].resources[command->subject] += amount * MILLI_ONE;
    diplomacy_note_tribute(world, command->player, command->other, (Resource)command->subject, amount);
    return ACCEPTED;
}

Refusal command_diplomacy(World *world, const Command *command)
{
    if (command->subject < 0 || command->subject >= REGARD_COUNT) {
        return REFUSED_MALFORMED;
    }
    if (!names_a_rival(world, command)) {
        return REFUSED_NO_SUCH_PLAYER;
    }
    if (!world->setup.free_diplomacy) {
        return REFUSED_TEAMS_LOCKED;
    }
    diplomacy_set(world, command->player, command->other, (Regard)command->subject);
    return ACCEPTED;
}

Refusal command_allied_victory(World *world, const Command *command)
{
    if (!world->setup.free_diplomacy) {
        return REFUSED_TEAMS_LOCKED;
    }
    world->players[command->player].wins_alone = command->subject == 0;
    return ACCEPTED;
}

Refusal command_flare(World *world, const Command *command)
{
    world_emit(world, (Event){.kind = EVENT_FLARE, .player = command->player, .at = command->at});
    return ACCEPTED;
}

Refusal command_resign(World *world, const Command *command)
{
    world->players[command->player].resigned = true;
    judge_resign(world, command->player);
    return ACCEPTED;
}

#include "io/match/turns.h"

#include "core/check.h"

void turns_init(Turns *turns, uint32_t peer_count, Tick tick)
{
    CHECK(peer_count >= 1 && peer_count <= MAX_PEERS);
    *turns = (Turns){.peer_count = peer_count, .next = (tick + TICKS_PER_TURN - 1) / TICKS_PER_TURN};
}

void turns_free(Turns *turns)
{
    for (uint32_t turn = 0; turn < MAX_TURNS_AHEAD; turn++) {
        for (uint32_t peer = 0; peer < MAX_PEERS; peer++) {
            command_list_free(&turns->ahead[turn].orders[peer]);
        }
    }
    command_list_free(&turns->merged);
}

static void append_commands(CommandList *to, const CommandList *from)
{
    for (uint32_t i = 0; i < from->commands.count; i++) {
        const Command *command = &from->commands.items[i];
        const Entity *units = command->unit_count > 0 ? &from->units.items[command->first_unit] : NULL;
        command_list_add(to, *command, units, command->unit_count);
    }
}

bool turns_give(Turns *turns, uint32_t turn, uint32_t peer, const CommandList *commands)
{
    Turn *slot = &turns->ahead[turn % MAX_TURNS_AHEAD];
    if (turn < turns->next || turn - turns->next >= MAX_TURNS_AHEAD || peer >= turns->peer_count ||
        (slot->heard >> peer & 1U) != 0) {
        return false;
    }
    slot->heard |= 1U << peer;
    append_commands(&slot->orders[peer], commands);
    return true;
}

bool turns_await(const Turns *turns, Tick tick, uint32_t peer)
{
    return tick == turns->next * TICKS_PER_TURN &&
           (turns->ahead[turns->next % MAX_TURNS_AHEAD].heard >> peer & 1U) == 0;
}

const CommandList *turns_take(Turns *turns, Tick tick)
{
    command_list_clear(&turns->merged);
    if (tick != turns->next * TICKS_PER_TURN) {
        return &turns->merged;
    }
    Turn *turn = &turns->ahead[turns->next % MAX_TURNS_AHEAD];
    if (turn->heard != (1U << turns->peer_count) - 1) {
        return NULL;
    }
    for (uint32_t peer = 0; peer < turns->peer_count; peer++) {
        append_commands(&turns->merged, &turn->orders[peer]);
        command_list_clear(&turn->orders[peer]);
    }
    turn->heard = 0;
    turns->next++;
    return &turns->merged;
}

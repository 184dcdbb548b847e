// Lockstep. Time is cut into turns of TICKS_PER_TURN ticks; a turn begins only when every peer has said what it
// orders in it, and its commands all go to its first tick, in the order of the peers. A solo match has one peer, who
// always answers at once. The simulation thread calls it.
#pragma once

#include "core/measures.h"
#include "sim/command.h"

enum {
    MAX_PEERS = MAX_SEATS,
    MAX_TURNS_AHEAD = 16
};

typedef struct Turn {
    uint32_t heard; // a bit for each peer
    CommandList orders[MAX_PEERS];
} Turn;

typedef struct Turns {
    uint32_t peer_count;
    uint32_t next; // the first turn that has not begun
    Turn ahead[MAX_TURNS_AHEAD];
    CommandList merged;
} Turns;

// A match that is taken up in the middle of a turn has no commands until the next.
void turns_init(Turns *turns, uint32_t peer_count, Tick tick);
void turns_free(Turns *turns);

// Takes all of a peer's commands for a turn. False when that turn is past, too far ahead, or was given before.
bool turns_give(Turns *turns, uint32_t turn, uint32_t peer, const CommandList *commands);

// Whether that tick must wait to hear from the peer.
bool turns_await(const Turns *turns, Tick tick, uint32_t peer);

// The commands to run that tick with, valid until the next call; NULL while a peer is awaited.
const CommandList *turns_take(Turns *turns, Tick tick);

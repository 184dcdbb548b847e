// A turn: all that a match needs from outside for a few ticks. Replays store them and hosts send them, in one
// encoding (docs/formats.md). Any thread.
#pragma once

#include "core/bytes.h"
#include "sim/tick.h"

enum {
    MAX_TURN_COMMANDS = 4096,
    MAX_TURN_UNITS = 1 << 21
};

typedef struct TurnRecord {
    Tick tick;            // its first, to which the commands go
    uint32_t ticks;       // it never runs past a multiple of TICKS_PER_TURN
    uint64_t hash;        // the world's `turn_hash` as it begins
    PlayerMask computers; // the seats that the computer plays in it
    CommandList commands;
} TurnRecord;

void commands_write(ByteWriter *out, const CommandList *commands);

// Appends to the list. Fails the reader if that would grow beyond the limits of a turn.
void commands_read(ByteReader *in, CommandList *commands);

void turn_write(ByteWriter *out, const TurnRecord *turn);

// Reuses the turn's list. False, with the reader failed, if the bytes make no sense.
bool turn_read(ByteReader *in, TurnRecord *turn);

PlayerMask world_computers(const World *world);

// Runs the world's next tick, which must be one of the turn's.
void turn_run_tick(const TurnRecord *turn, World *world, const Publisher *publisher, Worker *worker);

static inline bool turn_holds(const TurnRecord *turn, Tick tick)
{
    return tick - turn->tick < turn->ticks;
}

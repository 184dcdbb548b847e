// Game time and the lengths that rules state. Durations and distances are structs, so that neither can be mixed up
// with a tick number or a world coordinate without going through a conversion here.
#pragma once

#include "core/fixed.h"

// Ticks since the match began, or a number of them.
typedef uint32_t Tick;

enum {
    TICK_MS = 16,
    TICKS_PER_TURN = 8
};

#define TICK_NEVER UINT32_MAX

typedef struct Duration {
    int32_t ms;
} Duration;

typedef struct Distance {
    Milli tiles;
} Distance;

// A constant number of ticks, rounded up.
#define TICKS_FROM_MS(ms) ((Tick)(((int64_t)(ms) + TICK_MS - 1) / TICK_MS))

// Rounds up, so that nothing ends before its time.
static inline Tick duration_ticks(Duration duration)
{
    return TICKS_FROM_MS(max_i32(duration.ms, 0));
}

static inline int64_t tick_ms(Tick tick)
{
    return (int64_t)tick * TICK_MS;
}

// True on the first tick at or after `offset_ms` into each game second.
static inline bool tick_starts_second(Tick tick, int32_t offset_ms)
{
    return (tick_ms(tick) + 1000 - offset_ms) % 1000 < TICK_MS;
}

// The first tick that is `ms` after `start`. A start that was itself rounded up from a whole second counts from that
// second, so that 31 seconds, a save and 29 more end on the same tick as 60.
static inline Tick tick_after(Tick start, Milli ms)
{
    int64_t start_ms = tick_ms(start) - (tick_starts_second(start, 0) ? tick_ms(start) % MILLI_ONE : 0);
    return (Tick)min_i64(max_i64((start_ms + ms + TICK_MS - 1) / TICK_MS, start), TICK_NEVER);
}

static inline Coord distance_coord(Distance distance)
{
    return saturate_i32((int64_t)distance.tiles * COORD_ONE / MILLI_ONE);
}

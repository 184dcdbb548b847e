// When a peer should run each turn: as long after the host sealed it as the worst recent turn took to arrive, and a
// turn's length more. So the delay rises at once with the link's, and falls again within seconds. The two clocks need
// not agree, as only differences count.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Zeroed, it is ready.
typedef struct Playout {
    bool started;
    int64_t lag_ms;      // from sealing to running, with the difference between the clocks in it
    int64_t worst_ms[2]; // from sealing to arrival, in this spell and the last
    int64_t spell_began_ms;
    uint32_t turns, stalls; // how many came, and how many of those after they were due
} Playout;

// `turn_ms` is a turn's length in real time.
void playout_note_arrival(Playout *playout, int64_t sealed_ms, int64_t now_ms, int64_t turn_ms);

static inline int64_t playout_due_ms(const Playout *playout, int64_t sealed_ms)
{
    return sealed_ms + playout->lag_ms;
}

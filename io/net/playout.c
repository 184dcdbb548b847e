#include "io/net/playout.h"

#include "core/fixed.h"

enum {
    SPELL_MS = 3000,
    LEAST_MARGIN_MS = 20,
    EASING = 8 // the match runs an eighth faster while the lag comes down
};

void playout_note_arrival(Playout *playout, int64_t sealed_ms, int64_t now_ms, int64_t turn_ms)
{
    const int64_t took_ms = now_ms - sealed_ms;
    if (!playout->started) {
        *playout = (Playout){true, took_ms, {took_ms, took_ms}, now_ms, playout->turns, playout->stalls};
    }
    if (now_ms - playout->spell_began_ms >= SPELL_MS) {
        playout->worst_ms[1] = playout->worst_ms[0];
        playout->worst_ms[0] = took_ms;
        playout->spell_began_ms = now_ms;
    }
    playout->worst_ms[0] = max_i64(playout->worst_ms[0], took_ms);
    playout->turns++;
    playout->stalls += took_ms > playout->lag_ms;
    const int64_t wanted_ms = max_i64(playout->worst_ms[0], playout->worst_ms[1]) + max_i64(turn_ms, LEAST_MARGIN_MS);
    playout->lag_ms = max_i64(wanted_ms, playout->lag_ms - max_i64(turn_ms / EASING, 1));
}

#include "io/net/playout.h"

#include <criterion/criterion.h>

enum {
    TURN_MS = 85
};

static void run_link(Playout *playout, int64_t *sealed_ms, int64_t one_way_ms, int32_t turns)
{
    for (int32_t i = 0; i < turns; i++, *sealed_ms += TURN_MS) {
        playout_note_arrival(playout, *sealed_ms, *sealed_ms + 777777 + one_way_ms + i % 7, TURN_MS);
    }
}

Test(playout, the_lag_rises_at_once_and_recovers_with_one_stall)
{
    Playout playout = {0};
    int64_t sealed_ms = 0;
    const int64_t legs[] = {10, 150, 10};
    for (int32_t i = 0; i < 3; i++) {
        run_link(&playout, &sealed_ms, legs[i], 120);
        cr_expect_eq(playout_due_ms(&playout, 0), 777777 + legs[i] + 6 + TURN_MS);
    }
    cr_expect_eq(playout.stalls, 1);
}

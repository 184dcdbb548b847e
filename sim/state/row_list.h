// Picking out the rows of a block that have something to do. Any thread.
#pragma once

#include "sim/state/entity.h"

#include <string.h>

enum {
    FLAGS_AT_ONCE = 8
};

// Lists `first + i` for each flag i that is 1, and gives their number. The flags are 0 up to a multiple of
// FLAGS_AT_ONCE, and `rows` has room for one more than that.
//
// A loop that only sets flags is vectorised, and since rows are sorted by place, and the place picks the tick, most
// runs of flags are all 0.
static inline uint32_t rows_flagged(const uint8_t *flags, uint32_t flag_count, Row first, Row *rows)
{
    uint32_t count = 0;
    for (uint32_t run = 0; run < flag_count; run += FLAGS_AT_ONCE) {
        uint64_t any = 0;
        memcpy(&any, &flags[run], sizeof any);
        for (uint32_t i = 0; any != 0 && i < FLAGS_AT_ONCE; i++) {
            rows[count] = first + run + i;
            count += flags[run + i];
        }
    }
    return count;
}

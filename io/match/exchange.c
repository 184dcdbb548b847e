#include "io/match/exchange.h"

#include <stdatomic.h>

enum {
    FRONT = 1U, // the index of the reader's buffer
    READY = 2U  // the other is finished, and newer
};

bool exchange_is_unread(const Exchange *exchange)
{
    return (atomic_load_explicit(&exchange->state, memory_order_relaxed) & READY) != 0;
}

uint32_t exchange_claim(Exchange *exchange, bool *was_read)
{
    const uint32_t state = atomic_fetch_and_explicit(&exchange->state, FRONT, memory_order_acq_rel);
    *was_read = (state & READY) == 0;
    return (state & FRONT) ^ FRONT;
}

void exchange_publish(Exchange *exchange)
{
    atomic_fetch_or_explicit(&exchange->state, READY, memory_order_acq_rel);
}

uint32_t exchange_take(Exchange *exchange)
{
    uint32_t state = atomic_load_explicit(&exchange->state, memory_order_relaxed);
    const uint32_t swapped = (state & FRONT) ^ FRONT;
    if ((state & READY) != 0 && atomic_compare_exchange_strong_explicit(&exchange->state, &state, swapped,
                                                                        memory_order_acq_rel, memory_order_relaxed)) {
        return swapped;
    }
    return state & FRONT;
}

// A Chase-Lev deque of fixed size: its owner pushes and pops at the bottom, and thieves take from the top. Private to
// jobs/. The orders are on the operations themselves, as ThreadSanitizer does not see fences. tests/jobs/model/
// checks the algorithm.
#pragma once

#include "core/memory.h"
#include "jobs/jobs.h"

#include <stdatomic.h>

enum {
    DEQUE_CAPACITY = 256
};

// The depth is kept beside the pointer because a thief may not touch a fork until it has won it.
typedef struct DequeSlot {
    _Atomic(Fork *) fork;
    _Atomic uint32_t depth;
} DequeSlot;

// The ends only count up, and may wrap: compare them by their difference.
typedef struct Deque {
    _Alignas(CACHE_LINE_BYTES) _Atomic size_t top;
    _Alignas(CACHE_LINE_BYTES) _Atomic size_t bottom;
    DequeSlot slots[DEQUE_CAPACITY];
} Deque;

// The owner. False when full.
static inline bool deque_push(Deque *deque, Fork *fork)
{
    const size_t bottom = atomic_load_explicit(&deque->bottom, memory_order_relaxed);
    if (bottom - atomic_load_explicit(&deque->top, memory_order_acquire) >= DEQUE_CAPACITY) {
        return false;
    }
    DequeSlot *slot = &deque->slots[bottom % DEQUE_CAPACITY];
    atomic_store_explicit(&slot->fork, fork, memory_order_relaxed);
    atomic_store_explicit(&slot->depth, fork->depth, memory_order_relaxed);
    atomic_store(&deque->bottom, bottom + 1);
    return true;
}

// The owner. The newest fork, or NULL.
static inline Fork *deque_pop(Deque *deque)
{
    const size_t last = atomic_load_explicit(&deque->bottom, memory_order_relaxed) - 1;
    atomic_store(&deque->bottom, last);
    size_t top = atomic_load(&deque->top);
    const ptrdiff_t others = (ptrdiff_t)(last - top);
    Fork *fork = atomic_load_explicit(&deque->slots[last % DEQUE_CAPACITY].fork, memory_order_relaxed);
    if (others > 0) {
        return fork;
    }
    // The only fork goes to whoever moves the top.
    const bool won = others == 0 && atomic_compare_exchange_strong(&deque->top, &top, top + 1);
    atomic_store_explicit(&deque->bottom, last + 1, memory_order_release);
    return won ? fork : NULL;
}

// Any thread. The oldest fork, if it is deeper than `depth` and no other thread takes it first; or NULL.
static inline Fork *deque_steal(Deque *deque, uint32_t depth)
{
    size_t top = atomic_load(&deque->top);
    if ((ptrdiff_t)(atomic_load(&deque->bottom) - top) <= 0) {
        return NULL;
    }
    const DequeSlot *slot = &deque->slots[top % DEQUE_CAPACITY];
    Fork *fork = atomic_load_explicit(&slot->fork, memory_order_relaxed);
    if (atomic_load_explicit(&slot->depth, memory_order_relaxed) <= depth) {
        return NULL;
    }
    return atomic_compare_exchange_strong(&deque->top, &top, top + 1) ? fork : NULL;
}

// Any thread.
static inline bool deque_is_empty(const Deque *deque)
{
    const size_t top = atomic_load(&deque->top);
    return (ptrdiff_t)(atomic_load(&deque->bottom) - top) <= 0;
}

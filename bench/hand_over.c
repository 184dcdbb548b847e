#include "bench/hand_over.h"

#include "jobs/jobs.h"

#include <pthread.h>
#include <stdatomic.h>

enum {
    RALLY_NS = 100000000,
    STROKES_PER_LOOK = 64 // at the clock
};

typedef enum Turn {
    TURN_CALLER,
    TURN_PARTNER,
    TURN_OVER
} Turn;

static void *return_strokes(void *argument)
{
    _Atomic Turn *turn = argument;
    for (Turn seen = TURN_CALLER; seen != TURN_OVER; seen = atomic_load(turn)) {
        if (seen == TURN_PARTNER) {
            atomic_store(turn, TURN_CALLER);
        }
    }
    return NULL;
}

static void strike(_Atomic Turn *turn)
{
    atomic_store(turn, TURN_PARTNER);
    while (atomic_load(turn) != TURN_CALLER) {
    }
}

double hand_over_ns(void)
{
    _Atomic Turn turn = TURN_CALLER;
    pthread_t partner;
    if (pthread_create(&partner, NULL, return_strokes, (void *)&turn) != 0) {
        return 0;
    }
    strike(&turn); // waits for the partner to start
    const uint64_t begin_ns = jobs_now_ns();
    uint64_t strokes = 0;
    while (strokes % STROKES_PER_LOOK != 0 || jobs_now_ns() - begin_ns < RALLY_NS) {
        strike(&turn);
        strokes++;
    }
    const uint64_t took_ns = jobs_now_ns() - begin_ns;
    atomic_store(&turn, TURN_OVER);
    pthread_join(partner, NULL);
    return (double)took_ns / (2 * (double)strokes);
}

// Where threads with nothing to do sleep. Private to jobs/. tests/jobs/model/ checks that no wake-up is lost.
//
// A sleeper announces itself, looks once more for a reason to stay up, and only then sleeps. A waker makes its reason
// visible and only then looks for sleepers. With every step sequentially consistent, one of them sees the other.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Parking {
    _Atomic bool occupied; // cleared by the waker, so that a sleeper who is slow to get a core costs one call only
    _Atomic uint32_t wakings;
    pthread_mutex_t mutex;
    pthread_cond_t woken;
} Parking;

void parking_init(Parking *parking);
void parking_free(Parking *parking);

// Gives the ticket for parking_sleep. A thread that then finds a reason to stay up just drops it.
uint32_t parking_announce(Parking *parking);

// Returns at `until_ns`, or once there has been a waking since the ticket was given.
void parking_sleep(Parking *parking, uint32_t ticket, uint64_t until_ns);

void parking_wake_occupants(Parking *parking);

// One load when nobody sleeps.
static inline void parking_wake(Parking *parking)
{
    if (atomic_load(&parking->occupied)) {
        parking_wake_occupants(parking);
    }
}

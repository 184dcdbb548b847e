#include "jobs/parking.h"

#include "jobs/jobs.h"
#include "jobs/platform.h"

void parking_init(Parking *parking)
{
    pthread_mutex_init(&parking->mutex, NULL);
    platform_condition_init(&parking->woken);
}

void parking_free(Parking *parking)
{
    pthread_cond_destroy(&parking->woken);
    pthread_mutex_destroy(&parking->mutex);
}

uint32_t parking_announce(Parking *parking)
{
    // The ticket comes first: whoever clears this announcement then counts a waking that the ticket does not include.
    const uint32_t ticket = atomic_load(&parking->wakings);
    atomic_store(&parking->occupied, true);
    return ticket;
}

void parking_sleep(Parking *parking, uint32_t ticket, uint64_t until_ns)
{
    pthread_mutex_lock(&parking->mutex);
    while (atomic_load(&parking->wakings) == ticket && jobs_now_ns() < until_ns) {
        platform_condition_wait(&parking->woken, &parking->mutex, until_ns);
    }
    pthread_mutex_unlock(&parking->mutex);
}

void parking_wake_occupants(Parking *parking)
{
    atomic_store(&parking->occupied, false);
    pthread_mutex_lock(&parking->mutex);
    atomic_fetch_add(&parking->wakings, 1);
    pthread_mutex_unlock(&parking->mutex);
    pthread_cond_broadcast(&parking->woken);
}

// The queue of background jobs. A slice takes half a millisecond, so one lock and one list are fast enough.
#include "jobs/platform.h"
#include "jobs/worker.h"

#include <string.h>

void background_init(Background *background)
{
    pthread_mutex_init(&background->mutex, NULL);
    platform_condition_init(&background->slice_ended);
}

void background_free(Background *background)
{
    LIST_FREE(&background->entries);
    pthread_cond_destroy(&background->slice_ended);
    pthread_mutex_destroy(&background->mutex);
}

static void wake_everyone(Jobs *jobs)
{
    parking_wake(&jobs->helpers_parking);
    parking_wake(&jobs->driver_parking);
}

static void submit(Jobs *jobs, BackgroundEntry entry)
{
    Background *background = &jobs->background;
    pthread_mutex_lock(&background->mutex);
    entry.serial = background->submitted++;
    LIST_PUSH(&background->entries, entry);
    atomic_fetch_add(&background->unfinished, 1);
    atomic_fetch_add(&background->ready, 1);
    pthread_mutex_unlock(&background->mutex);
    wake_everyone(jobs);
}

void jobs_submit_background(Jobs *jobs, const char *name, BackgroundJob job, void *context)
{
    submit(jobs, (BackgroundEntry){.name = name, .job = job, .context = context});
}

void jobs_submit_urgent(Jobs *jobs, const char *name, BackgroundJob job, void *context)
{
    submit(jobs, (BackgroundEntry){.name = name, .job = job, .context = context, .urgent = true});
}

static bool entry_matches(const BackgroundEntry *entry, BackgroundJob job, const void *context)
{
    return entry->job == job && (context == NULL || entry->context == context);
}

// Drops the matching entries that wait, marks those that run, and says whether any runs.
static bool cancel_matching(Background *background, BackgroundJob job, const void *context)
{
    bool any_running = false;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < background->entries.count; i++) {
        BackgroundEntry entry = background->entries.items[i];
        if (entry_matches(&entry, job, context)) {
            if (!entry.running) {
                continue;
            }
            entry.cancelled = any_running = true;
        }
        background->entries.items[kept++] = entry;
    }
    atomic_fetch_sub(&background->ready, background->entries.count - kept);
    atomic_store(&background->unfinished, kept);
    background->entries.count = kept;
    return any_running;
}

void jobs_cancel_background(Jobs *jobs, BackgroundJob job, const void *context)
{
    Background *background = &jobs->background;
    pthread_mutex_lock(&background->mutex);
    while (cancel_matching(background, job, context)) {
        platform_condition_wait(&background->slice_ended, &background->mutex, TIME_NEVER);
    }
    pthread_mutex_unlock(&background->mutex);
}

uint32_t jobs_background_count(const Jobs *jobs)
{
    return atomic_load(&jobs->background.unfinished);
}

static bool take_next(Background *background, BackgroundEntry *taken)
{
    pthread_mutex_lock(&background->mutex);
    BackgroundEntry *best = NULL;
    for (uint32_t i = 0; i < background->entries.count && (best == NULL || !best->urgent); i++) {
        BackgroundEntry *entry = &background->entries.items[i];
        if (!entry->running && (best == NULL || entry->urgent)) {
            best = entry;
        }
    }
    if (best != NULL) {
        best->running = true;
        *taken = *best;
        atomic_fetch_sub(&background->ready, 1);
    }
    pthread_mutex_unlock(&background->mutex);
    return best != NULL;
}

// True if the job has more to do.
static bool put_back(Background *background, uint64_t serial, bool finished)
{
    pthread_mutex_lock(&background->mutex);
    uint32_t index = 0;
    while (background->entries.items[index].serial != serial) {
        index++;
    }
    BackgroundEntry *entry = &background->entries.items[index];
    const bool goes_on = !finished && !entry->cancelled;
    if (goes_on) {
        entry->running = false;
        atomic_fetch_add(&background->ready, 1);
    } else {
        memmove(entry, entry + 1, (--background->entries.count - index) * sizeof *entry);
        atomic_fetch_sub(&background->unfinished, 1);
    }
    pthread_cond_broadcast(&background->slice_ended);
    pthread_mutex_unlock(&background->mutex);
    return goes_on;
}

bool background_run_slice(Worker *worker)
{
    Background *background = &worker->jobs->background;
    BackgroundEntry entry;
    if (atomic_load(&background->ready) == 0 || !take_next(background, &entry)) {
        return false;
    }
    worker_end_rest(worker);
    worker->in_slice = true;
    lane_open(worker->lane, TRACE_BACKGROUND, entry.name);
    const bool finished = entry.job(entry.context, worker);
    lane_span_end(worker->lane);
    worker->in_slice = false;
    // A helper comes back for the next slice by itself; worker 0 may not.
    if (put_back(background, entry.serial, finished) && worker->index == 0) {
        parking_wake(&worker->jobs->helpers_parking);
    }
    return true;
}

void jobs_finish_background(Worker *driver)
{
    Background *background = &driver->jobs->background;
    while (atomic_load(&background->unfinished) > 0) {
        if (!background_run_slice(driver)) {
            pthread_mutex_lock(&background->mutex);
            if (atomic_load(&background->ready) == 0 && atomic_load(&background->unfinished) > 0) {
                platform_condition_wait(&background->slice_ended, &background->mutex, TIME_NEVER);
            }
            pthread_mutex_unlock(&background->mutex);
        }
    }
}

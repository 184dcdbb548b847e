// Starting and stopping the workers, and what each offers to the jobs that it runs.
#include "jobs/worker.h"

#include "core/check.h"
#include "core/fixed.h"
#include "jobs/platform.h"

#include <stdio.h>

enum {
    WORKER_STACK_BYTES = 8 << 20 // what a main thread usually has, as any job may land on any worker
};

static void *thread_main(void *argument)
{
    Worker *worker = argument;
    pthread_mutex_lock(&worker->jobs->starting);
    pthread_mutex_unlock(&worker->jobs->starting);
    platform_name_thread(worker->lane->name);
    worker_serve(worker);
    return NULL;
}

// Gives the number of workers that have a thread, worker 0 included.
static uint32_t start_threads(Jobs *jobs, uint32_t wanted)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, WORKER_STACK_BYTES);
    uint32_t count = 1;
    for (; count < wanted; count++) {
        Worker *worker = &jobs->workers[count];
        worker->jobs = jobs;
        if (pthread_create(&worker->thread, &attributes, thread_main, worker) != 0) {
            break;
        }
    }
    pthread_attr_destroy(&attributes);
    return count;
}

static void equip_worker(Jobs *jobs, uint32_t index, uint64_t chaos_seed)
{
    Worker *worker = &jobs->workers[index];
    char name[sizeof "worker 4294967295"];
    (void)snprintf(name, sizeof name, "worker %u", index);
    worker->lane = trace_lane(jobs->trace, name);
    worker->index = index;
    worker->chaos = random_stream(chaos_seed, 0, index, 0);
    for (uint32_t depth = 0; depth < MAX_LOOP_DEPTH; depth++) {
        worker->loops[depth] = loop_create(jobs->count);
    }
}

uint32_t jobs_default_thread_count(void)
{
    return min_u32(platform_usable_cores(), MAX_WORKERS);
}

Jobs *jobs_create(JobsOptions options)
{
    CHECK(options.threads <= MAX_WORKERS);
    const uint32_t cores = jobs_default_thread_count();
    const uint32_t wanted = options.threads > 0 ? options.threads : cores;
    Jobs *jobs = platform_alloc_lines(1, sizeof *jobs);
    jobs->workers = platform_alloc_lines(wanted, sizeof *jobs->workers);
    jobs->workers[0].jobs = jobs;
    jobs->chaotic = options.chaos_seed != 0;
    jobs->trace = trace_create();
    parking_init(&jobs->helpers_parking);
    parking_init(&jobs->driver_parking);
    background_init(&jobs->background);

    // The threads wait at this lock until it is known how many they are.
    pthread_mutex_init(&jobs->starting, NULL);
    pthread_mutex_lock(&jobs->starting);
    jobs->count = start_threads(jobs, wanted);
    jobs->crowded = jobs->count > cores;
    for (uint32_t index = 0; index < jobs->count; index++) {
        equip_worker(jobs, index, options.chaos_seed);
    }
    pthread_mutex_unlock(&jobs->starting);
    return jobs;
}

void jobs_destroy(Jobs *jobs)
{
    if (jobs == NULL) {
        return;
    }
    atomic_store(&jobs->stopping, true);
    parking_wake(&jobs->helpers_parking);
    for (uint32_t index = 1; index < jobs->count; index++) {
        pthread_join(jobs->workers[index].thread, NULL);
    }
    for (uint32_t index = 0; index < jobs->count; index++) {
        Worker *worker = &jobs->workers[index];
        for (uint32_t depth = 0; depth < MAX_LOOP_DEPTH; depth++) {
            platform_free_lines(worker->loops[depth]);
        }
    }
    pthread_mutex_destroy(&jobs->starting);
    background_free(&jobs->background);
    parking_free(&jobs->driver_parking);
    parking_free(&jobs->helpers_parking);
    trace_destroy(jobs->trace);
    platform_free_lines(jobs->workers);
    platform_free_lines(jobs);
}

uint32_t jobs_thread_count(const Jobs *jobs)
{
    return jobs->count;
}

Worker *jobs_driver(Jobs *jobs)
{
    return &jobs->workers[0];
}

Trace *jobs_trace(Jobs *jobs)
{
    return jobs->trace;
}

uint32_t worker_index(const Worker *worker)
{
    return worker->index;
}

uint32_t worker_count(const Worker *worker)
{
    return worker->jobs->count;
}

void worker_span_begin(Worker *worker, const char *name)
{
    lane_span_begin(worker->lane, name);
}

void worker_span_end(Worker *worker)
{
    lane_span_end(worker->lane);
}

void worker_span_end_if_slow(Worker *worker, uint64_t at_least_ns)
{
    lane_span_end_if_slow(worker->lane, at_least_ns);
}

void worker_span_note(Worker *worker, const char *key, int64_t value)
{
    lane_span_note(worker->lane, key, value);
}

void worker_counter(Worker *worker, const char *name, int64_t value)
{
    lane_counter(worker->lane, name, value);
}

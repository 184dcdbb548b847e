#include "core/check.h"
#include "jobs/jobs.h"
#include "jobs/platform.h"

#include <criterion/criterion.h>
#include <stdatomic.h>
#include <string.h>

TestSuite(background, .timeout = 60);

enum {
    A_WHILE_NS = 5000000
};

typedef struct Letter {
    char letter;
    uint32_t slices;
    char *log;
} Letter;

static bool log_slice(void *context, Worker *worker)
{
    (void)worker;
    Letter *job = context;
    job->log[strlen(job->log)] = job->letter;
    return --job->slices == 0;
}

Test(background, urgent_jobs_go_first_and_then_the_oldest)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = 1});
    char log[16] = "";
    Letter letters[] = {{'a', 2, log}, {'b', 2, log}, {'c', 1, log}, {'d', 2, log}, {'e', 1, log}};
    for (size_t i = 0; i < COUNT_OF(letters); i++) {
        (i == 3 ? jobs_submit_urgent : jobs_submit_background)(jobs, "letter", log_slice, &letters[i]);
    }
    jobs_idle_until(jobs_driver(jobs), 0);
    cr_assert_str_eq(log, "d", "a late call still runs one slice");
    jobs_cancel_background(jobs, log_slice, &letters[4]);
    cr_assert_eq(jobs_background_count(jobs), 4);
    jobs_finish_background(jobs_driver(jobs));
    cr_assert_str_eq(log, "ddaabbc");
    cr_assert_eq(jobs_background_count(jobs), 0);
    jobs_destroy(jobs);
}

static void add_items(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    *(uint32_t *)context += end - begin;
}

// Plain memory: ThreadSanitizer checks that slices, and the blocks of their loops, never overlap.
static bool count_to_a_thousand(void *context, Worker *worker)
{
    jobs_for(worker, "add", 100, 10, add_items, context);
    return *(uint32_t *)context >= 1000;
}

Test(background, jobs_finish_amid_bursts_on_any_number_of_threads)
{
    for (uint32_t threads = 1; threads <= 4; threads++) {
        Jobs *jobs = jobs_create((JobsOptions){.threads = threads});
        uint32_t totals[20] = {0};
        for (size_t i = 0; i < COUNT_OF(totals); i++) {
            jobs_submit_background(jobs, "count", count_to_a_thousand, &totals[i]);
            jobs_begin_burst(jobs_driver(jobs));
            jobs_end_burst(jobs_driver(jobs));
            jobs_idle_until(jobs_driver(jobs), 0);
        }
        jobs_finish_background(jobs_driver(jobs));
        for (size_t i = 0; i < COUNT_OF(totals); i++) {
            cr_assert_eq(totals[i], 1000);
        }
        jobs_destroy(jobs);
    }
}

static bool count_slice(void *context, Worker *worker)
{
    (void)worker;
    atomic_fetch_add((_Atomic uint32_t *)context, 1);
    return true;
}

static void wait_for_count(const _Atomic uint32_t *count, uint32_t wanted)
{
    while (atomic_load(count) < wanted) {
        platform_sleep_ns(1);
    }
}

Test(background, a_slice_waits_for_the_burst_to_end_and_then_wakes_a_parked_helper)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = 2});
    _Atomic uint32_t slices = 0;
    jobs_begin_burst(jobs_driver(jobs));
    jobs_submit_background(jobs, "count", count_slice, (void *)&slices);
    platform_sleep_ns(A_WHILE_NS);
    cr_assert_eq(atomic_load(&slices), 0);
    jobs_end_burst(jobs_driver(jobs));
    wait_for_count(&slices, 1);
    jobs_destroy(jobs);
}

// The pauses sweep across the moment at which the helpers park.
Test(background, no_wake_up_is_lost)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = 3});
    _Atomic uint32_t slices = 0;
    for (uint32_t round = 1; round <= 200; round++) {
        platform_sleep_ns(round * 500);
        jobs_submit_background(jobs, "count", count_slice, (void *)&slices);
        wait_for_count(&slices, round);
    }
    cr_assert_eq(atomic_load(&slices), 200);
    jobs_destroy(jobs);
}

static bool never_finish(void *context, Worker *worker)
{
    count_slice(context, worker);
    platform_sleep_ns(A_WHILE_NS / 10);
    count_slice(context, worker);
    return false;
}

Test(background, cancelling_waits_for_the_running_slice_and_allows_no_other)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = 3});
    _Atomic uint32_t edges[2] = {0};
    jobs_submit_background(jobs, "endless", never_finish, (void *)&edges[0]);
    jobs_submit_background(jobs, "endless", never_finish, (void *)&edges[1]);
    wait_for_count(&edges[0], 1);
    jobs_cancel_background(jobs, never_finish, NULL);
    const uint32_t seen[2] = {atomic_load(&edges[0]), atomic_load(&edges[1])};
    cr_assert(seen[0] % 2 == 0 && seen[1] % 2 == 0);
    cr_assert_eq(jobs_background_count(jobs), 0);
    jobs_destroy(jobs);
    cr_assert(atomic_load(&edges[0]) == seen[0] && atomic_load(&edges[1]) == seen[1]);
}

Test(background, destroying_drops_unfinished_jobs_between_slices)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = 2});
    _Atomic uint32_t edges = 0;
    jobs_submit_background(jobs, "endless", never_finish, (void *)&edges);
    wait_for_count(&edges, 1);
    jobs_destroy(jobs);
    cr_assert_eq(atomic_load(&edges) % 2, 0);
}

static bool interrupt(void *jobs, Worker *worker)
{
    (void)worker;
    jobs_interrupt_idle(jobs);
    return true;
}

static void *submit_later(void *jobs)
{
    platform_sleep_ns(A_WHILE_NS);
    jobs_submit_background(jobs, "interrupt", interrupt, jobs);
    return NULL;
}

Test(background, another_thread_wakes_a_lone_sleeping_driver)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = 1});
    pthread_t thread;
    cr_assert_eq(pthread_create(&thread, NULL, submit_later, jobs), 0);
    jobs_idle_until(jobs_driver(jobs), TIME_NEVER);
    cr_assert_eq(jobs_background_count(jobs), 0);
    pthread_join(thread, NULL);
    const uint64_t until_ns = jobs_now_ns() + A_WHILE_NS;
    jobs_idle_until(jobs_driver(jobs), until_ns);
    cr_assert_geq(jobs_now_ns(), until_ns, "an interruption counts once");
    jobs_destroy(jobs);
}

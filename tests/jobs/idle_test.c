#include "jobs/platform.h"
#include "jobs/worker.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(idle, .timeout = 60);

enum {
    LOOK_NS = 200000,
    SOON_NS = 50000000
};

static void wait_until_a_helper_parks(Jobs *jobs)
{
    while (!atomic_load(&jobs->helpers_parking.occupied)) {
        platform_sleep_ns(LOOK_NS);
    }
}

static void do_nothing(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)context, (void)begin, (void)end, (void)worker;
}

Test(idle, bursts_with_nothing_to_share_never_wake_a_helper)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = 2});
    Worker *driver = jobs_driver(jobs);
    wait_until_a_helper_parks(jobs);
    for (uint32_t tick = 0; tick < 1000; tick++) {
        jobs_begin_burst(driver);
        jobs_for(driver, "small", 10, 64, do_nothing, NULL);
        jobs_end_burst(driver);
    }
    cr_assert_eq(atomic_load(&jobs->helpers_parking.wakings), 0);
    jobs_for(driver, "large", 100, 64, do_nothing, NULL);
    cr_assert_eq(atomic_load(&jobs->helpers_parking.wakings), 1);
    jobs_destroy(jobs);
}

Test(idle, a_helper_wakes_by_itself_for_an_expected_burst)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = 2});
    trace_start(jobs_trace(jobs));
    TraceEvent event = {.name = ""};
    uint64_t at_ns = 0;
    // A helper that gets no core until the time has passed sets no alarm; then there is another try.
    while (strcmp(event.name, "parked") != 0 || event.end_ns < at_ns - SOON_NS / 10) {
        at_ns = jobs_now_ns() + SOON_NS;
        jobs_expect_burst(jobs_driver(jobs), at_ns);
        platform_sleep_ns(SOON_NS + SOON_NS);
        TraceEvent recent[8];
        const uint32_t count = trace_recent(jobs_trace(jobs), 1, at_ns - SOON_NS / 10, recent, 8);
        event = count > 0 ? recent[0] : event;
    }
    cr_assert_eq(event.kind, TRACE_IDLE);
    jobs_destroy(jobs);
}

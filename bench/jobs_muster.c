// The plain serial code and Muster's scheduler, as contenders.
#include "bench/jobs_load.h"
#include "jobs/jobs.h"

static void *serial_open(uint32_t threads)
{
    (void)threads;
    return NULL;
}

static void serial_close(void *state)
{
    (void)state;
}

static void serial_tick(void *state, const Load *load)
{
    (void)state;
    for (uint32_t phase = 0; phase < load->phases; phase++) {
        load_run(load, phase, 0, load->items);
    }
}

static uint64_t serial_fibonacci(void *state, uint32_t n)
{
    return n < 2 ? n : serial_fibonacci(state, n - 1) + serial_fibonacci(state, n - 2);
}

const Contender SERIAL_CONTENDER = {SCHEDULER_SERIAL, serial_open, serial_close, serial_tick, serial_fibonacci, NULL};

static void *muster_open(uint32_t threads)
{
    return jobs_create((JobsOptions){.threads = threads});
}

static void muster_close(void *state)
{
    jobs_destroy(state);
}

typedef struct PhaseJob {
    const Load *load;
    uint32_t phase;
} PhaseJob;

static void run_block(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    const PhaseJob *job = context;
    load_run(job->load, job->phase, begin, end);
}

static void muster_tick(void *state, const Load *load)
{
    Worker *driver = jobs_driver(state);
    jobs_begin_burst(driver);
    for (uint32_t phase = 0; phase < load->phases; phase++) {
        jobs_for(driver, "phase", load->items, load->grain, run_block, &(PhaseJob){load, phase});
    }
    jobs_end_burst(driver);
}

// The argument goes in and the result comes out through `context`.
static void fibonacci_job(void *context, Worker *worker)
{
    uint64_t *value = context;
    if (*value < 2) {
        return;
    }
    uint64_t forked = *value - 1;
    uint64_t kept = *value - 2;
    Fork fork = {.name = "fibonacci", .run = fibonacci_job, .context = &forked};
    jobs_fork(worker, &fork);
    fibonacci_job(&kept, worker);
    jobs_join(worker, &fork);
    *value = forked + kept;
}

static uint64_t muster_fibonacci(void *state, uint32_t n)
{
    Worker *driver = jobs_driver(state);
    uint64_t value = n;
    jobs_begin_burst(driver);
    fibonacci_job(&value, driver);
    jobs_end_burst(driver);
    return value;
}

// As the game does between ticks.
static void muster_rest(void *state, uint64_t until_ns)
{
    jobs_expect_burst(jobs_driver(state), until_ns);
    jobs_idle_until(jobs_driver(state), until_ns);
}

const Contender MUSTER_CONTENDER = {SCHEDULER_MUSTER, muster_open,      muster_close,
                                    muster_tick,      muster_fibonacci, muster_rest};

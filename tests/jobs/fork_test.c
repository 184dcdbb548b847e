#include "core/check.h"
#include "jobs/deque.h"

#include <criterion/criterion.h>
#include <sched.h>

static const JobsOptions SETUPS[] = {{1, 0}, {2, 0}, {8, 0}, {1, 5}, {3, 6}};

// Takes n, and leaves the nth Fibonacci number.
static void fibonacci(void *context, Worker *worker)
{
    uint32_t *value = context;
    if (*value < 2) {
        return;
    }
    uint32_t parts[2] = {*value - 1, *value - 2};
    Fork fork = {.name = "fibonacci", .run = fibonacci, .context = &parts[0]};
    jobs_fork(worker, &fork);
    fibonacci(&parts[1], worker);
    jobs_join(worker, &fork);
    *value = parts[0] + parts[1];
}

static void fibonacci_block(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    for (uint32_t i = begin; i < end; i++) {
        fibonacci((uint32_t *)context + i, worker);
    }
}

Test(fork, forks_nest_in_forks_and_in_loops_and_run_beside_them)
{
    for (size_t setup = 0; setup < COUNT_OF(SETUPS); setup++) {
        Jobs *jobs = jobs_create(SETUPS[setup]);
        Worker *driver = jobs_driver(jobs);
        uint32_t beside = 14;
        uint32_t values[] = {0, 1, 2, 5, 10, 12};
        Fork fork = {.name = "beside", .run = fibonacci, .context = &beside};
        jobs_fork(driver, &fork);
        jobs_for(driver, "fibonacci", COUNT_OF(values), 1, fibonacci_block, values);
        jobs_join(driver, &fork);
        const uint32_t expected[] = {0, 1, 1, 5, 55, 144};
        cr_assert_arr_eq(values, expected, sizeof expected);
        cr_assert_eq(beside, 377);
        jobs_destroy(jobs);
    }
}

static void count_run(void *context, Worker *worker)
{
    (void)worker;
    ++*(uint32_t *)context;
}

Test(fork, more_forks_than_a_deque_holds_each_run_once)
{
    enum {
        FORKS = 3 * DEQUE_CAPACITY
    };
    for (size_t setup = 0; setup < COUNT_OF(SETUPS); setup++) {
        Jobs *jobs = jobs_create(SETUPS[setup]);
        Fork forks[FORKS];
        uint32_t runs[FORKS] = {0};
        for (uint32_t i = 0; i < FORKS; i++) {
            forks[i] = (Fork){.name = "count", .run = count_run, .context = &runs[i]};
            jobs_fork(jobs_driver(jobs), &forks[i]);
        }
        for (uint32_t i = FORKS; i-- > 0;) {
            jobs_join(jobs_driver(jobs), &forks[i]);
            cr_assert_eq(runs[i], 1);
        }
        jobs_destroy(jobs);
    }
}

static void note_worker(void *context, Worker *worker)
{
    atomic_store((_Atomic uint32_t *)context, worker_index(worker));
}

Test(fork, an_idle_worker_steals_a_fork_that_waits, .timeout = 60)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = 2});
    _Atomic uint32_t ran_on = MAX_WORKERS;
    Fork fork = {.name = "stolen", .run = note_worker, .context = (void *)&ran_on};
    jobs_fork(jobs_driver(jobs), &fork);
    while (atomic_load(&ran_on) == MAX_WORKERS) {
        sched_yield();
    }
    jobs_join(jobs_driver(jobs), &fork);
    cr_assert_eq(atomic_load(&ran_on), 1);
    jobs_destroy(jobs);
}

Test(deque, the_owner_takes_the_newest_and_thieves_the_oldest_even_as_the_ends_wrap)
{
    Deque deque = {.top = SIZE_MAX - 1, .bottom = SIZE_MAX - 1};
    Fork forks[3] = {{.depth = 2}, {.depth = 2}, {.depth = 2}};
    for (size_t i = 0; i < COUNT_OF(forks); i++) {
        cr_assert(deque_push(&deque, &forks[i]));
    }
    cr_assert_null(deque_steal(&deque, 2), "a thief takes only what is deeper than itself");
    cr_assert_eq(deque_steal(&deque, 1), &forks[0]);
    cr_assert_eq(deque_pop(&deque), &forks[2]);
    cr_assert_eq(deque_pop(&deque), &forks[1]);
    cr_assert_null(deque_pop(&deque));
    cr_assert_null(deque_steal(&deque, 0));
    cr_assert(deque_is_empty(&deque));
}

#include "core/check.h"
#include "jobs/jobs.h"

#include <criterion/criterion.h>
#include <sched.h>
#include <stdatomic.h>

enum {
    ITEMS = 1000
};

static const JobsOptions SETUPS[] = {{1, 0}, {2, 0}, {3, 0}, {8, 0}, {1, 5}, {2, 6}, {5, 7}};

// Plain memory, so that ThreadSanitizer checks the ordering that forks and joins promise.
typedef struct Tally {
    uint32_t count;
    uint32_t grain;
    uint32_t visits[ITEMS];
} Tally;

static void tally_block(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    Tally *tally = context;
    CHECK(begin % tally->grain == 0 && (end - begin == tally->grain || end == tally->count));
    CHECK(begin < end && end <= tally->count && worker_index(worker) < worker_count(worker));
    for (uint32_t item = begin; item < end; item++) {
        tally->visits[item]++;
    }
}

static bool visits_each_once(Worker *worker, uint32_t count, uint32_t grain)
{
    Tally tally = {.count = count, .grain = grain};
    jobs_for(worker, "tally", count, grain, tally_block, &tally);
    bool right = true;
    for (uint32_t item = 0; item < ITEMS; item++) {
        right = right && tally.visits[item] == (item < count);
    }
    return right;
}

Test(loop, every_block_runs_once_in_and_out_of_bursts)
{
    static const uint32_t counts[] = {0, 1, 2, 63, 64, 65, ITEMS};
    static const uint32_t grains[] = {7, 64, ITEMS, UINT32_MAX};
    for (size_t setup = 0; setup < COUNT_OF(SETUPS); setup++) {
        Jobs *jobs = jobs_create(SETUPS[setup]);
        Worker *driver = jobs_driver(jobs);
        for (size_t i = 0; i < COUNT_OF(counts) * COUNT_OF(grains); i++) {
            const uint32_t count = counts[i % COUNT_OF(counts)];
            const uint32_t grain = grains[i / COUNT_OF(counts)];
            cr_assert(visits_each_once(driver, count, grain));
            jobs_begin_burst(driver);
            cr_assert(visits_each_once(driver, count, grain));
            jobs_end_burst(driver);
        }
        jobs_destroy(jobs);
    }
}

static void add_length(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    atomic_fetch_add((_Atomic uint64_t *)context, end - begin);
}

Test(loop, the_largest_count_does_not_overflow)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = MAX_WORKERS});
    _Atomic uint64_t total = 0;
    jobs_for(jobs_driver(jobs), "large", UINT32_MAX, 1U << 24U, add_length, (void *)&total);
    cr_assert_eq(atomic_load(&total), UINT32_MAX);
    jobs_destroy(jobs);
}

typedef struct Nest {
    bool inside[MAX_WORKERS];
    bool right[32];
} Nest;

static void outer_block(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)end;
    Nest *nest = context;
    bool *inside = &nest->inside[worker_index(worker)];
    const bool interleaved = *inside;
    *inside = true;
    nest->right[begin] = visits_each_once(worker, ITEMS, 100) && !interleaved;
    *inside = false;
}

Test(loop, loops_nest_and_a_waiting_block_never_takes_up_its_sibling)
{
    for (size_t setup = 0; setup < COUNT_OF(SETUPS); setup++) {
        Jobs *jobs = jobs_create(SETUPS[setup]);
        Nest nest = {0};
        jobs_for(jobs_driver(jobs), "outer", COUNT_OF(nest.right), 1, outer_block, &nest);
        for (size_t block = 0; block < COUNT_OF(nest.right); block++) {
            cr_assert(nest.right[block]);
        }
        jobs_destroy(jobs);
    }
}

typedef struct Level {
    uint32_t below;
    _Atomic uint32_t *leaves;
} Level;

static void descend(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    const Level *level = context;
    if (level->below == 0 || begin > 0) {
        atomic_fetch_add(level->leaves, end - begin);
        return;
    }
    Level next = {level->below - 1, level->leaves};
    jobs_for(worker, "descend", 2, 1, descend, &next);
}

Test(loop, loops_nest_to_any_depth)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = 3, .chaos_seed = 1});
    _Atomic uint32_t leaves = 0;
    descend(&(Level){50, &leaves}, 0, 1, jobs_driver(jobs));
    cr_assert_eq(atomic_load(&leaves), 51);
    jobs_destroy(jobs);
}

typedef struct Order {
    _Atomic uint32_t started;
    _Atomic uint32_t finished;
    uint32_t blocks[2][8];
    uint32_t counts[2];
} Order;

// Both workers start; then worker 1 stalls in its first block until worker 0 has done all the others.
static void stall_worker_one(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)end;
    Order *order = context;
    const uint32_t index = worker_index(worker);
    order->blocks[index][order->counts[index]++] = begin;
    atomic_fetch_or(&order->started, 1U << index);
    while (atomic_load(&order->started) != 3 || (index == 1 && atomic_load(&order->finished) < 7)) {
        sched_yield();
    }
    atomic_fetch_add(&order->finished, 1);
}

Test(loop, workers_start_on_their_own_share_and_steal_from_the_far_end, .timeout = 60)
{
    Jobs *jobs = jobs_create((JobsOptions){.threads = 2});
    Order order = {0};
    jobs_for(jobs_driver(jobs), "order", 8, 1, stall_worker_one, &order);
    const uint32_t expected[2][8] = {{0, 1, 2, 3, 7, 6, 5}, {4}};
    cr_assert_arr_eq(order.blocks, expected, sizeof expected);
    jobs_destroy(jobs);
}

static void note_disorder(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    uint32_t *last_end_and_jumps = context;
    last_end_and_jumps[1] += begin != last_end_and_jumps[0];
    last_end_and_jumps[0] = end;
}

Test(loop, one_thread_goes_in_order_unless_in_chaos)
{
    for (uint64_t seed = 0; seed < 2; seed++) {
        Jobs *jobs = jobs_create((JobsOptions){.threads = 1, .chaos_seed = seed});
        uint32_t last_end_and_jumps[2] = {0};
        jobs_for(jobs_driver(jobs), "order", 100, 1, note_disorder, last_end_and_jumps);
        cr_assert_eq(last_end_and_jumps[1] > 0, seed != 0);
        jobs_destroy(jobs);
    }
}

// Parallel loops. The blocks are dealt into one share per worker, and a block is claimed by compare-and-swap on its
// share: from the front by the share's own worker, from the back by any other.
//
// A claim needs no guard against a share that has been refilled since it was read. Whatever loop the block belongs to
// is still running, because the block is not done, and the claimant reads the task only afterwards.
#include "core/check.h"
#include "core/fixed.h"
#include "jobs/platform.h"
#include "jobs/worker.h"

#define ONE_AT_THE_END (UINT64_C(1) << 32U)

// One worker's part in one loop.
typedef struct Stint {
    Worker *worker;
    Loop *loop;
    uint32_t share;       // the one being emptied
    uint32_t shares_left; // counting that one
    uint32_t blocks;      // run so far
    uint32_t stolen;      // claimed from the others' shares
    uint64_t begin_ns;    // this and those below are kept only for a trace
    uint64_t begin_cycles;
    uint64_t last_cycles;
    uint64_t longest_cycles;
} Stint;

Loop *loop_create(uint32_t workers)
{
    return platform_alloc_lines(1, sizeof(Loop) + workers * sizeof(Share));
}

static bool claim_from(Share *share, bool from_front, uint32_t *block)
{
    uint64_t blocks = atomic_load_explicit(&share->blocks, memory_order_relaxed);
    for (;;) {
        const uint32_t first = (uint32_t)blocks;
        const uint32_t end = (uint32_t)(blocks >> 32U);
        if (first == end) {
            return false;
        }
        const uint64_t rest = from_front ? blocks + 1 : blocks - ONE_AT_THE_END;
        if (atomic_compare_exchange_weak_explicit(&share->blocks, &blocks, rest, memory_order_acquire,
                                                  memory_order_relaxed)) {
            *block = from_front ? first : end - 1;
            return true;
        }
    }
}

static Stint stint_make(Worker *worker, Loop *loop)
{
    const Jobs *jobs = worker->jobs;
    const uint32_t share = jobs->chaotic ? random_below(&worker->chaos, jobs->count) : worker->index;
    return (Stint){.worker = worker, .loop = loop, .share = share, .shares_left = jobs->count};
}

static bool stint_claim(Stint *stint, uint32_t *block)
{
    Worker *worker = stint->worker;
    for (; stint->shares_left > 0; stint->shares_left--) {
        const bool own = stint->share == worker->index;
        const bool from_front = worker->jobs->chaotic ? random_below(&worker->chaos, 2) == 0 : own;
        if (claim_from(&stint->loop->shares[stint->share], from_front, block)) {
            stint->stolen += !own;
            return true;
        }
        stint->share = next_worker(worker->jobs, stint->share);
    }
    return false;
}

static void stint_open_span(Stint *stint, const LoopTask *task, TraceKind kind)
{
    if (task->trace_id != 0) {
        lane_open(stint->worker->lane, kind, task->name);
        lane_span_note(stint->worker->lane, "id", task->trace_id);
        if (kind == TRACE_LOOP) {
            lane_span_note(stint->worker->lane, "all_blocks", (task->count - 1) / task->grain + 1);
        }
        stint->begin_ns = stint->worker->lane->last_ns;
        stint->begin_cycles = stint->last_cycles = platform_cycles();
    }
}

// The longest block is a loop's critical path. Blocks are timed in cycles, and the stint as a whole gives the rate.
static void stint_note_blocks(const Stint *stint, const LoopTask *task)
{
    if (task->trace_id == 0) {
        return;
    }
    TraceLane *lane = stint->worker->lane;
    const uint64_t cycles = stint->last_cycles - stint->begin_cycles;
    const double longest_part = stint->longest_cycles < cycles ? (double)stint->longest_cycles / (double)cycles : 1;
    const double took_ns = stint->blocks > 0 ? (double)(int64_t)(jobs_now_ns() - stint->begin_ns) : 0;
    lane_span_note(lane, "blocks", stint->blocks);
    lane_span_note(lane, "longest_ns", max_i64((int64_t)(longest_part * took_ns), 0));
    if (stint->stolen > 0) {
        lane_span_note(lane, "stolen", stint->stolen);
    }
}

static void stint_close_span(const Stint *stint, const LoopTask *task)
{
    if (task->trace_id != 0) {
        lane_span_end(stint->worker->lane);
    }
}

static void stint_run(Stint *stint, const LoopTask *task, uint32_t block)
{
    if (stint->worker->jobs->chaotic) {
        worker_dawdle(stint->worker);
    }
    const uint32_t begin = block * task->grain;
    task->job(task->context, begin, begin + min_u32(task->grain, task->count - begin), stint->worker);
    stint->blocks++;
    if (task->trace_id != 0) {
        const uint64_t now = platform_cycles();
        if (now - stint->last_cycles > stint->longest_cycles) {
            stint->longest_cycles = now - stint->last_cycles;
        }
        stint->last_cycles = now;
    }
}

static bool help_with(Worker *worker, Loop *loop, uint32_t depth)
{
    Stint stint = stint_make(worker, loop);
    uint32_t block = 0;
    if (!stint_claim(&stint, &block)) {
        return false;
    }
    const LoopTask task = loop->shares[stint.share].task;
    const uint32_t outer_depth = worker->depth;
    worker->depth = depth;
    worker_end_rest(worker);
    stint_open_span(&stint, &task, TRACE_SHARE);
    do {
        stint_run(&stint, &task, block);
    } while (stint_claim(&stint, &block));
    stint_note_blocks(&stint, &task);
    stint_close_span(&stint, &task);
    worker->depth = outer_depth;
    atomic_fetch_add_explicit(&loop->helped, stint.blocks, memory_order_release);
    return true;
}

bool loop_help(Worker *worker, Worker *owner)
{
    const uint32_t open = atomic_load_explicit(&owner->open_loops, memory_order_acquire);
    for (uint32_t slot = worker->depth; slot < MAX_LOOP_DEPTH && open >> slot != 0; slot++) {
        if ((open >> slot & 1U) != 0 && help_with(worker, owner->loops[slot], slot + 1)) {
            return true;
        }
    }
    return false;
}

static void deal(Loop *loop, const LoopTask *task, uint32_t blocks, uint32_t workers)
{
    const uint32_t each = blocks / workers;
    const uint32_t with_extra = blocks % workers;
    uint32_t first = 0;
    for (uint32_t index = 0; first < blocks; index++) {
        const uint32_t end = first + each + (index < with_extra);
        loop->shares[index].task = *task;
        atomic_store_explicit(&loop->shares[index].blocks, end * ONE_AT_THE_END + first, memory_order_release);
        first = end;
    }
}

static void run_shared(Worker *worker, const LoopTask *task, uint32_t blocks)
{
    const uint32_t slot = worker->depth - 1;
    const uint32_t open_before = atomic_load_explicit(&worker->open_loops, memory_order_relaxed);
    Loop *loop = worker->loops[slot];
    const uint32_t helped_before = atomic_load_explicit(&loop->helped, memory_order_relaxed);
    Stint stint = stint_make(worker, loop);
    stint_open_span(&stint, task, TRACE_LOOP);
    deal(loop, task, blocks, worker->jobs->count);
    atomic_store(&worker->open_loops, open_before | 1U << slot);
    worker_offer(worker);
    for (uint32_t block = 0; stint_claim(&stint, &block);) {
        stint_run(&stint, task, block);
    }
    atomic_store_explicit(&worker->open_loops, open_before, memory_order_relaxed);
    stint_note_blocks(&stint, task);
    worker_wait_for(worker, &loop->helped, helped_before + blocks - stint.blocks);
    stint_close_span(&stint, task);
}

static void run_alone(Worker *worker, const LoopTask *task, uint32_t blocks)
{
    Stint stint = {.worker = worker};
    stint_open_span(&stint, task, TRACE_LOOP);
    for (uint32_t block = 0; block < blocks; block++) {
        stint_run(&stint, task, block);
    }
    stint_note_blocks(&stint, task);
    stint_close_span(&stint, task);
}

void jobs_for(Worker *worker, const char *name, uint32_t count, uint32_t grain, RangeJob job, void *context)
{
    CHECK(grain > 0);
    if (count == 0) {
        return;
    }
    const Jobs *jobs = worker->jobs;
    const bool traced = trace_is_on(jobs->trace);
    worker->depth++;
    if (count <= grain && !traced) {
        job(context, 0, count, worker);
    } else {
        const LoopTask task = {name, job, context, count, grain, traced ? lane_new_id(worker->lane) : 0};
        const uint32_t blocks = (count - 1) / grain + 1;
        const bool has_company = (jobs->count > 1 || jobs->chaotic) && !worker->in_slice;
        if (blocks > 1 && has_company && worker->depth <= MAX_LOOP_DEPTH) {
            run_shared(worker, &task, blocks);
        } else {
            run_alone(worker, &task, blocks);
        }
    }
    worker->depth--;
}

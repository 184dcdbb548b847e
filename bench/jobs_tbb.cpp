// oneTBB as a peer, with each of its three partitioners that suit such loops.
extern "C" {
#include "bench/jobs_load.h"
}

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>
#include <tbb/task_arena.h>

namespace
{

struct State {
    explicit State(uint32_t threads)
        : limit(tbb::global_control::max_allowed_parallelism, threads), arena(static_cast<int>(threads))
    {
    }

    tbb::global_control limit;
    tbb::task_arena arena;
    tbb::auto_partitioner automatic;
    tbb::affinity_partitioner affinity;
    tbb::static_partitioner fixed;
};

void *open_state(uint32_t threads)
{
    return new State(threads);
}

void close_state(void *state)
{
    delete static_cast<State *>(state);
}

template <auto partitioner> void tick(void *opaque, const Load *load)
{
    using Range = tbb::blocked_range<uint32_t>;
    State &state = *static_cast<State *>(opaque);
    state.arena.execute([&] {
        for (uint32_t phase = 0; phase < load->phases; phase++) {
            const auto run = [=](const Range &range) { load_run(load, phase, range.begin(), range.end()); };
            tbb::parallel_for(Range(0, load->items, load->grain), run, state.*partitioner);
        }
    });
}

uint64_t fibonacci(uint32_t n)
{
    if (n < 2) {
        return n;
    }
    uint64_t forked = 0;
    uint64_t kept = 0;
    tbb::parallel_invoke([&] { forked = fibonacci(n - 1); }, [&] { kept = fibonacci(n - 2); });
    return forked + kept;
}

uint64_t arena_fibonacci(void *state, uint32_t n)
{
    return static_cast<State *>(state)->arena.execute([=] { return fibonacci(n); });
}

} // namespace

const Contender TBB_AUTO_CONTENDER = {SCHEDULER_TBB,           open_state,      close_state,
                                      tick<&State::automatic>, arena_fibonacci, nullptr};
const Contender TBB_AFFINITY_CONTENDER = {SCHEDULER_TBB,          open_state, close_state,
                                          tick<&State::affinity>, nullptr,    nullptr};
const Contender TBB_STATIC_CONTENDER = {SCHEDULER_TBB, open_state, close_state, tick<&State::fixed>, nullptr, nullptr};

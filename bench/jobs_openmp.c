// OpenMP as a peer, with its default wait policy and one parallel region for a whole tick.
#include "bench/jobs_load.h"
#include "core/fixed.h"
#include "core/memory.h"

static void *openmp_open(uint32_t threads)
{
    return memory_duplicate(&threads, 1, sizeof threads);
}

static int thread_count(const void *state)
{
    return (int)*(const uint32_t *)state;
}

static void static_tick(void *state, const Load *load)
{
    const uint32_t parts = (uint32_t)thread_count(state);
#pragma omp parallel num_threads(thread_count(state))
    for (uint32_t phase = 0; phase < load->phases; phase++) {
#pragma omp for schedule(static)
        for (uint32_t part = 0; part < parts; part++) {
            load_run(load, phase, load->items * part / parts, load->items * (part + 1) / parts);
        }
    }
}

static void dynamic_tick(void *state, const Load *load)
{
#pragma omp parallel num_threads(thread_count(state))
    for (uint32_t phase = 0; phase < load->phases; phase++) {
#pragma omp for schedule(dynamic)
        for (uint32_t begin = 0; begin < load->items; begin += load->grain) {
            load_run(load, phase, begin, min_u32(begin + load->grain, load->items));
        }
    }
}

static uint64_t fibonacci(uint32_t n)
{
    if (n < 2) {
        return n;
    }
    uint64_t forked = 0;
#pragma omp task shared(forked)
    forked = fibonacci(n - 1);
    const uint64_t kept = fibonacci(n - 2);
#pragma omp taskwait
    return forked + kept;
}

static uint64_t openmp_fibonacci(void *state, uint32_t n)
{
    uint64_t result = 0;
#pragma omp parallel num_threads(thread_count(state))
#pragma omp single
    result = fibonacci(n);
    return result;
}

const Contender OPENMP_STATIC_CONTENDER = {SCHEDULER_OPENMP, openmp_open,      memory_free,
                                           static_tick,      openmp_fibonacci, NULL};
const Contender OPENMP_DYNAMIC_CONTENDER = {SCHEDULER_OPENMP, openmp_open, memory_free, dynamic_tick, NULL, NULL};

#include "bench/samples.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

double samples_mean(const Samples *samples)
{
    double sum = 0;
    for (uint32_t i = 0; i < samples->count; i++) {
        sum += samples->items[i];
    }
    return samples->count > 0 ? sum / samples->count : 0;
}

static int compare_samples(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

double samples_quantile(Samples *samples, double rank)
{
    if (samples->count == 0) {
        return 0;
    }
    qsort(samples->items, samples->count, sizeof *samples->items, compare_samples);
    return samples->items[(uint32_t)fmax(ceil(rank * samples->count) - 1, 0)];
}

double samples_median(Samples *samples)
{
    return samples_quantile(samples, 0.5);
}

uint64_t process_cpu_ns(void)
{
    struct timespec used;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return (uint64_t)used.tv_sec * 1000000000U + (uint64_t)used.tv_nsec;
}

#include "bench/samples.h"

#include <stdlib.h>

static int compare_samples(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

double samples_median(Samples *samples)
{
    if (samples->count == 0) {
        return 0;
    }
    qsort(samples->items, samples->count, sizeof *samples->items, compare_samples);
    return (samples->items[(samples->count - 1) / 2] + samples->items[samples->count / 2]) / 2;
}

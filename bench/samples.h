// Measurements, and the figures drawn from them.
#pragma once

#include "core/list.h"

typedef LIST(double) Samples;

// Each gives 0 when there are no samples. The quantile is by nearest rank, from 0 to 1, and sorts the list.
double samples_mean(const Samples *samples);
double samples_quantile(Samples *samples, double rank);
double samples_median(Samples *samples);

// The CPU time of every thread of the process so far.
uint64_t process_cpu_ns(void);

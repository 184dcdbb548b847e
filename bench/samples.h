// Measurements, and the figures drawn from them.
#pragma once

#include "core/list.h"

typedef LIST(double) Samples;

// Sorts the list. Gives 0 when it is empty.
double samples_median(Samples *samples);

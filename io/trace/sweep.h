// One pass over all the lanes of a trace in the order of time. Private to io/trace/.
#pragma once

#include "io/trace/profile.h"

// Fills the totals, the costs, the work and the critical path, all of which must be allocated and zero.
void sweep_trace(Profile *profile);

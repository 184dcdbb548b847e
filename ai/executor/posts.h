// Where soldiers wait while nothing threatens: in defence groups at the sites that the script cares most about, all
// together at a muster point, or spread round the town as sentries.
#pragma once

#include "ai/thought.h"

void posts_direct(Thought *thought);

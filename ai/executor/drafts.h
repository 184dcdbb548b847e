// Forms free soldiers and warships into groups: for attack-now, for the strategic numbers that ask for groups, because
// enemy buildings stand in the town, because they have landed abroad, or to help an ally.
#pragma once

#include "ai/thought.h"

// `calm` is whether the town needs no defending.
void drafts_form_groups(Thought *thought, bool calm);

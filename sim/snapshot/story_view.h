// A scenario's words, as the snapshot carries them. Simulation thread only.
#pragma once

#include "sim/snapshot/snapshot.h"
#include "sim/state/world.h"

void story_view_fill(StoryView *view, const World *world, PlayerId viewer);

// The paths phase: finds routes for the units that wait for one, oldest request first, within a budget of work.
#pragma once

#include "sim/workspace.h"

// Parallel: notes which of these rows are waiting.
void paths_note_requests(const World *world, Row begin, Row end, Lane *lane);

void paths_serve(World *world, Worker *worker);

// Answers the viewer's focus: the details of one entity, and where a building may go. For sim/snapshot/ only.
#pragma once

#include "sim/snapshot/viewpoint.h"

void inspection_answer(const Viewpoint *view, const Focus *focus, Snapshot *snapshot);

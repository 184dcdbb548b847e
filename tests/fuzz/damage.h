// Damage to stored columns (core/archive.h). A save is too large to be an input, and random changes would mostly break
// the names of its columns. So an input is a list of edits, which are made to a save of the target's own.
#pragma once

#include "tests/fuzz/fuzz.h"

// Gives the columns with the edits made. Any bytes are a list of edits. The caller frees the result.
ByteWriter damage_apply(const ByteWriter *columns, Input edits);

// Seeds with every column filled, in turn, with each extreme of its type.
void damage_sow(const ByteWriter *columns);

// Adds, changes or drops an edit.
bool damage_mutate(ByteWriter *edits, Random *random);

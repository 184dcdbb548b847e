// Lays walls and gates on a perimeter, a stretch at a time. For the facts and actions.
#pragma once

#include "ai/executor/ledger.h"

enum {
    NO_PLACE = -1
};

// Whether `wall`, which may be NO_ID, is a wall that the seat may build, and can pay for so many pieces of.
bool walls_affordable(const Thought *thought, UnitTypeId wall, int32_t pieces, Funds funds);

// NO_ID while the seat may build none.
UnitTypeId walls_gate_type(const Thought *thought);

// The first of the four pieces that the next gate would replace, or NO_PLACE.
int32_t walls_gate_place(const Thought *thought, const Perimeter *ring);

// These do nothing when they cannot be carried out.
void walls_build(Thought *thought, int32_t perimeter, UnitTypeId wall);
void walls_build_gate(Thought *thought, int32_t perimeter);

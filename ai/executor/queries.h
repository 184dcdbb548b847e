// What the executor knows that the facts of a script ask about. Nothing here changes the state.
#pragma once

#include "ai/executor/ledger.h"

// The actions that go with these (enable-wall-placement, build-wall, build-gate and spy) are of TOPIC_FIGHT, like
// set-stance and tribute-to-player.
//
// `perimeter` and `wall` are as the script gave them: 1 or 2, and a type or a line. For any other value, and for a
// perimeter that enable-wall-placement has not planned, these give 0 or false.
int32_t query_wall_completed_percent(Thought *thought, int32_t perimeter);
int32_t query_wall_invisible_percent(Thought *thought, int32_t perimeter);
int32_t query_gate_count(Thought *thought, int32_t perimeter);
bool query_can_build_wall(Thought *thought, int32_t perimeter, int32_t wall, Funds funds);
bool query_can_afford_complete_wall(Thought *thought, int32_t perimeter, int32_t wall);
bool query_can_build_gate(Thought *thought, int32_t perimeter, Funds funds);

// The ships that can attack, and those of them that are in attack groups.
uint32_t query_warboat_count(const Thought *thought);
uint32_t query_attack_warboat_count(const Thought *thought);

// Whether Treason can be paid for.
bool query_can_spy(Thought *thought, Funds funds);

// What workers keep away from for a while: targets that they could not get to, and places where they were attacked.
// For the executor.
#pragma once

#include "ai/thought.h"

void caution_shun(Thought *thought, Entity target);
bool caution_shuns(const Thought *thought, Entity target);

void caution_note_danger(Thought *thought, Point at);
bool caution_fears(const Thought *thought, Point at);

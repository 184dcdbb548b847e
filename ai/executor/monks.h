// Monks fetch the relics that the seat knows of, and convert the enemies that come near them. They heal by themselves.
#pragma once

#include "ai/thought.h"

void monks_direct(Thought *thought);

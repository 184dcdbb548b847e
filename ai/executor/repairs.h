// Mends the buildings that shoot, and a Wonder, once the fighting has left them.
#pragma once

#include "ai/thought.h"

void repairs_direct(Thought *thought);

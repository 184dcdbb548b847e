// Brings food to the Town Center on its own legs: sheep are walked there, and boar are lured there and killed.
#pragma once

#include "ai/thought.h"

void hunting_direct(Thought *thought);

// Sends idle trade carts and cogs to the farthest Market or Dock that the seat knows and they can reach: a friend's if
// there is one.
#pragma once

#include "ai/thought.h"

void trading_direct(Thought *thought);

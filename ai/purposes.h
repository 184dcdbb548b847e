// Why a computer player draws a random number. Part of every hash, so new purposes go at the end.
#pragma once

#include "sim/state/world.h"

typedef enum AiPurpose {
    AI_PURPOSE_LOAD = PURPOSE_CONTROLLER,
    AI_PURPOSE_THOUGHT,
    AI_PURPOSE_RANDOM_PLAYER
} AiPurpose;

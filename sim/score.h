// A player's score, by the pages of the end screen.
#pragma once

#include <stdint.h>

typedef struct Score {
    int64_t military, economy, technology, society;
    int64_t total;
} Score;

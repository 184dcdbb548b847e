// One match, timed under several conditions at once: they take turns at its ticks, so each meets the same battle and
// the same moods of the machine. That is sound because a match does not depend on who runs it.
#pragma once

#include "tools/cli.h"

enum {
    MAX_CONDITIONS = 16
};

typedef enum Hindrance {
    HINDRANCE_NONE,
    HINDRANCE_CORE_TAKEN, // by another process
    HINDRANCE_TRACED      // to a file
} Hindrance;

typedef struct Condition {
    uint32_t threads;
    Hindrance hindrance;
} Condition;

typedef struct TrialPlan {
    Condition conditions[MAX_CONDITIONS]; // the first is what the others' speed is measured against
    uint32_t condition_count;
    Tick warmup_ticks;
    Tick timed_ticks;
} TrialPlan;

// The figures as one of the "loads" of `muster-bench scale --json`; or NULL, with cli->error and cli->status set.
json_t *trial_run(Cli *cli, const LaunchOptions *setup, const TrialPlan *plan);

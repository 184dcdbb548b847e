// What the executor's tests share.
#pragma once

#include "tests/ai/script/per_trial.h"
#include "tests/support/near.h"

// A rule that fires once, at the start; nobody explores or stands sentry unless `actions` say so.
#define SETTING(actions)                                                        \
    "(defrule (true) => (set-strategic-number sn-percent-civilian-explorers 0)" \
    " (set-strategic-number sn-task-ungrouped-soldiers 0)"                      \
    " (set-strategic-number sn-initial-exploration-required 0) " actions " (disable-self))\n"

#define NUMBER(name, value) "(set-strategic-number sn-" name " " #value ") "

// Seat 1's census of the world as it is now. The orders that it is then made to give go into the next tick.
Thought *trial_think(TestMatch *match);

// The counted work of all thoughts so far.
Work trial_work(const TestMatch *match);

// Runs until no unit with the label is left, and gives the seconds that it took.
double trial_run_until_gone(TestMatch *match, const char *label);

// In tiles, from the first unit with the label.
double trial_distance(const TestMatch *match, const char *label, double x, double y);

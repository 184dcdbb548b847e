// What a peer tells a host about its own machine.
#pragma once

#include "jobs/jobs.h"
#include "sim/rules/rules.h"

// For telling one set of rules from another.
uint64_t rules_fingerprint(const Rules *rules);

// About how many fighting units it can run in real time, going by a short skirmish. 0 if the rules allow none.
uint32_t machine_rating(const Rules *rules, Worker *worker);

// The standard load for benchmarks: a real match in which armies of a constant size fight for ever.
#pragma once

#include "core/error.h"
#include "jobs/jobs.h"
#include "sim/rules/rules.h"
#include "sim/setup.h"

typedef struct World World;

enum {
    MIN_STRESS_UNITS = 100,
    MAX_STRESS_UNITS = 200000
};

// A match of `unit_count` units. It takes the seed, the seats (two or more), their civilisations and the reveal from
// the setup, and settles the rest itself. Give every seat the pack's `stress` script afterwards.
// NULL if the rules lack a unit that it needs.
World *stress_create(const Rules *rules, const MatchSetup *setup, uint32_t unit_count, Worker *worker, Error *error);

// Row n - 1 replaces each fallen unit that has label n.
typedef struct Reinforcement {
    PlayerId owner;
    UnitTypeId type;
    Point from; // it appears anywhere between these two
    Point to;
    Point march; // how far from there it is sent on patrol; zero for a worker
} Reinforcement;

// Serial: brings in one unit with that label, if the label has a reinforcement.
void stress_reinforce(World *world, uint16_t label);

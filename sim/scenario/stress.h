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

// A place where a seat's fallen are replaced, and what they are sent at.
typedef struct Reinforcement {
    uint16_t label; // of those whom it replaces
    PlayerId owner;
    UnitTypeId type;
    uint32_t missing;
    Point from; // they appear anywhere between these two
    Point to;
    Point march; // how far they are sent from there; zero for workers
} Reinforcement;

// Serial: notes a death, and brings in replacements.
void stress_note_death(World *world, uint16_t label);
void stress_reinforce(World *world);

// The figures that triggers can test as if they were resources, by the original's numbers.
#pragma once

#include "sim/rules/ids.h"

typedef enum TriggerTally {
    TALLY_ROOM = RESOURCE_POPULATION_ROOM,
    TALLY_AGE = RESOURCE_AGE,
    TALLY_RELICS = 7,
    TALLY_POPULATION = RESOURCE_POPULATION,
    TALLY_KILLS = 20,
    TALLY_TECHS = 21,
    TALLY_EXPLORED = 22,
    TALLY_CIVILIANS = 37,
    TALLY_SOLDIERS = 40,
    TALLY_CONVERSIONS = 41,
    TALLY_WONDERS = 42,
    TALLY_RAZINGS = 43,
    TALLY_KILL_LEAD = 44,
    TALLY_LOSSES = 154,
    TALLY_GATHERED = 166 // and the next three, in the order of the stocks
} TriggerTally;

// As scenes spell it: "food", "kills". NULL for one that goes by its number.
const char *resource_name(int32_t resource);

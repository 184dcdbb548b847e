// Compiles a script with no match, once for each setting that it can load differently by.
#include "ai/ai.h"
#include "ai/script/names.h"
#include "ai/script/program.h"
#include "sim/mapgen/mapgen.h"
#include "sim/setup_names.h"

#include <stdio.h>
#include <string.h>

enum {
    CLASSIC_CIVS = 13,
    FIRST_MAP_TYPE = 9,
    LAST_MAP_TYPE = 23,
    POPULATION_STEP = 25,
    USUAL_POPULATION = 200
};

typedef struct Trial {
    MatchSetup setup;
    int32_t side, map_type;
} Trial;

typedef struct Checker {
    const Text *script;
    FileSource loads;
    Warnings *warnings;
    uint64_t trials;
    Warnings faults; // that have been reported, as other settings may lead to them again
} Checker;

static Trial usual_trial(void)
{
    return (Trial){.setup = {.population_limit = USUAL_POPULATION,
                             .seat_count = 2,
                             .victory = VICTORY_CONQUEST,
                             .civ = {0, 1, 1},
                             .difficulty = {0, DIFFICULTY_HARD, DIFFICULTY_HARD}},
                   .side = MAP_SIZES[0].side,
                   .map_type = FIRST_MAP_TYPE};
}

// Each trial has a seed of its own, and so its own draws for load-random.
static bool compile(Checker *checker, Trial trial, Warnings *warnings, uint32_t *rule_count, Error *error)
{
    trial.setup.seed = checker->trials++;
    MatchTerms terms = {&trial.setup, 1, trial.side, trial.map_type};
    Program program;
    bool compiled = program_compile(&program, checker->script, checker->loads, &terms, warnings, error);
    *rule_count = program.rules.count;
    program_free(&program);
    return compiled;
}

static void try_setting(Checker *checker, Trial trial, const char *flag, const char *value)
{
    Error error;
    uint32_t rule_count = 0;
    uint32_t known = checker->faults.count;
    if (!compile(checker, trial, NULL, &rule_count, &error)) {
        warn_at(&checker->faults, NULL, 0, "%s", error.message);
    }
    if (checker->faults.count > known) {
        warn_at(checker->warnings, NULL, 0, "%s (it is refused with %s %s)", error.message, flag, value);
    }
}

static void try_choices(Checker *checker, Setting setting, const char *flag, uint8_t count, size_t offset)
{
    for (uint8_t choice = 0; choice < count; choice++) {
        Trial trial = usual_trial();
        memcpy((uint8_t *)&trial.setup + offset, &choice, sizeof choice);
        try_setting(checker, trial, flag, setting_name(setting, choice));
    }
}

static void try_other_settings(Checker *checker)
{
    try_choices(checker, SETTING_DIFFICULTY, "--difficulty", DIFFICULTY_EASIEST + 1,
                offsetof(MatchSetup, difficulty[1]));
    try_choices(checker, SETTING_AGE, "--age", AGE_COUNT, offsetof(MatchSetup, age[1]));
    try_choices(checker, SETTING_STOCK, "--resources", STOCK_HIGH + 1, offsetof(MatchSetup, stock));
    try_choices(checker, SETTING_MODE, "--mode", MODE_REGICIDE + 1, offsetof(MatchSetup, mode));
    for (Trial trial = usual_trial(); ++trial.setup.civ[1] <= CLASSIC_CIVS;) {
        try_setting(checker, trial, "--civ", civ_script_name(trial.setup.civ[1]));
    }
    for (Trial trial = usual_trial(); ++trial.map_type <= LAST_MAP_TYPE;) {
        try_setting(checker, trial, "a map of the type", map_type_name(trial.map_type));
    }
    for (uint32_t size = 1; size < MAP_SIZE_COUNT; size++) {
        Trial trial = usual_trial();
        trial.side = MAP_SIZES[size].side;
        try_setting(checker, trial, "--size", MAP_SIZES[size].name);
    }
    for (Trial trial = usual_trial(); (trial.setup.population_limit -= POPULATION_STEP) > 0;) {
        char limit[16];
        (void)snprintf(limit, sizeof limit, "%u", trial.setup.population_limit);
        try_setting(checker, trial, "--pop", limit);
    }
}

bool ai_check_script(const Text *script, FileSource loads, uint32_t *rule_count, Warnings *warnings, Error *error)
{
    Checker checker = {.script = script, .loads = loads, .warnings = warnings};
    bool compiled = compile(&checker, usual_trial(), warnings, rule_count, error);
    if (compiled && warnings != NULL) {
        try_other_settings(&checker);
    }
    LIST_FREE(&checker.faults);
    return compiled;
}

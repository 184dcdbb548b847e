// From one of the original's scenarios to a scene, under whichever rules are in use. Any thread.
#pragma once

#include "core/source.h"
#include "io/genie/language.h"
#include "io/genie/scenario.h"
#include "sim/scenario/scene.h"

typedef struct ScenarioSetting {
    const char *name; // for messages
    const Rules *rules;
    FileSource pack;          // for the list of stand-ins
    const Language *language; // may be empty
} ScenarioSetting;

// The map is turned a quarter, so that it looks as it does in the original. Whatever the rules lack is replaced or
// left out, with a warning. On failure there is nothing to free.
bool scenario_to_scene(Scene *scene, const Scenario *scenario, const ScenarioSetting *setting, Warnings *warnings,
                       Error *error);

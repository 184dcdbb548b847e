// Where a match's scene comes from: scene text, one of the original's scenarios, or a chapter of a campaign.
#pragma once

#include "io/launch.h"
#include "sim/scenario/scene.h"

// Reads `name` as --scenario takes it. `folder`, unless NULL, gets the folder that it lies in, or NULL for one of the
// library's; the caller frees that. On failure there is nothing to free. Any thread.
bool scene_open(Scene *scene, char **folder, const Library *library, const Rules *rules, const char *name,
                Warnings *warnings, Error *error);

// Gives the library, the rules and the scene that the options describe: a scenario, or else a random map.
// On failure there is nothing to free or close.
bool launch_scene(Launch *launch, const LaunchOptions *options, Scene *scene, Warnings *warnings, Error *error);

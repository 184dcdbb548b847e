// The steps that launch_map and launch_match share. For io/launch/, and the editor's blank scenes.
#pragma once

#include "io/launch.h"
#include "sim/scenario/scene.h"

// Refuses options that contradict one another, or that the chosen kind of match has no use for.
bool lobby_check(const LaunchOptions *options, Error *error);

// Fills `launch->setup` for a match that brings no settings of its own. A seed of NOT_GIVEN is drawn.
bool lobby_settle(Launch *launch, const LaunchOptions *options, int32_t default_seats, int64_t default_seed,
                  Error *error);

// Lays the options that were given over a setup.
bool lobby_apply(MatchSetup *setup, const LaunchOptions *options, const Rules *rules, Error *error);

void lobby_set_title(Launch *launch, Word title);

// These fill the launch's setup and title. The first also fills its layout; the second is like scene_open, but the
// caller frees `folder` even on failure.
bool lobby_make_map(Launch *launch, const LaunchOptions *options, Warnings *warnings, Error *error);
bool lobby_read_scene(Launch *launch, const LaunchOptions *options, Scene *scene, char **folder, Warnings *warnings,
                      Error *error);

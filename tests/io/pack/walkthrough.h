// Plays a scenario from its first seat as a person would: by commands alone, each paid for and checked. Whatever cannot
// be done in good time fails the running test.
//
// `who` is a label, the name of a type, "army" for every soldier but those labelled "wren", or "idle" for villagers
// with nothing to do. Only the seat's own count. Places are in tiles.
#pragma once

#include "io/launch.h"
#include "tests/support/scene.h"

typedef struct Walk {
    Launch launch;
    TestMatch match;
} Walk;

// `name` is as --scenario takes it, and `dat`, which may be NULL, as --dat does.
void walk_begin(Walk *walk, const char *name, const char *dat, Difficulty difficulty);
void walk_end(Walk *walk);

// Stops early if the match ends.
void walk_wait(Walk *walk, int32_t seconds);
void walk_await(Walk *walk, const char *trigger);

void walk_give(Walk *walk, const char *who, Command command);
void walk_go(Walk *walk, const char *who, int32_t x, int32_t y);

// A right click on the label, or else on whatever of that type is nearest to them.
void walk_click(Walk *walk, const char *who, const char *target);

// Each waits until it can be paid for. Building takes the nearest free place, and waits until it stands.
void walk_build(Walk *walk, const char *who, const char *type, int32_t x, int32_t y);
void walk_train(Walk *walk, const char *building, const char *type, int32_t count);
void walk_research(Walk *walk, const char *building, const char *tech);

// Until the seat has so many.
void walk_await_count(Walk *walk, const char *who, uint32_t count);

// Attack-moves there, again and again, until the trigger has fired.
void walk_fight(Walk *walk, const char *who, int32_t x, int32_t y, const char *trigger);

// Attacks until nothing of the label is left.
void walk_destroy(Walk *walk, const char *who, const char *label);

// For the targets whose input becomes a match: what a reader accepts must also be safe to play.
#pragma once

#include "sim/scenario/scene.h"
#include "sim/state/world.h"
#include "tests/fuzz/fuzz.h"

// These are made once, and last as long as the program.
Worker *play_worker(void);
const Rules *play_rules(void);

// Ticks the world while a player and a spectator watch, and then reports on it. A large world gets fewer ticks.
void play_ticks(World *world, uint32_t ticks);

// A sound match must give a save that loads, to the same state: the checks of loading may not be too strict.
void play_check_save(const World *world);

// Checks that the scene survives being written as text. Then starts it with the `random` player in each seat that asks
// for a computer, and plays it, unless it is huge.
void play_scene(const Scene *scene, const Rules *rules, uint32_t ticks);

// Checks that the rules survive a save, and plays a short match with up to a few dozen of their units.
void play_every_unit(const Rules *rules);

// Of the match of busy.scene.
typedef enum Moment {
    MOMENT_EARLY, // the first shots are in the air
    MOMENT_LATE,
    MOMENT_COUNT
} Moment;

// Its state as world_store gives it. It is made once.
const ByteWriter *play_busy_state(Moment moment);

// Appends, as commands_write does, some orders of every kind that suit the early moment. `draw` chooses among them.
void play_write_orders(ByteWriter *out, uint32_t draw);

// NULL if the state is refused.
World *play_restore(const Rules *rules, const ByteWriter *state);

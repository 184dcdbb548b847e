// Computer players: scripts in the classic .per language (docs/ai-scripts.md), and the `random` player. This is the
// only header of ai/ that other folders include. Call it between ticks, from the thread that owns the world.
#pragma once

#include "ai/log.h"
#include "core/source.h"
#include "sim/state/world.h"

typedef struct Ai Ai;
typedef struct AiScript AiScript;

// Becomes the world's controller and registers its tables; world_destroy frees it. Call it once, before the first
// tick. `map_name` is what scripts take for the map's type, such as "arabia" or "BLACK_FOREST": a name that the
// language lacks means a custom map, and NULL a scenario.
Ai *ai_attach(World *world, const char *map_name);

// Hands a seat to a script. `loads` reads the script's folder, and is not used once this returns: every text that
// was read is copied into the state. On failure the seat is left as it was. `warnings` may be NULL.
bool ai_seat_script(Ai *ai, PlayerId seat, const Text *script, FileSource loads, Warnings *warnings, Error *error);

// Reloading, in two steps so that a faulty script changes nothing. Any one thread may call these while the match runs;
// the window does so through launch_reload_scripts (io/launch.h). The first compiles a script for a seat, or gives
// NULL. The second takes it over, and a seat that plays by a script changes to it at its next thought, with fresh
// goals, numbers, timers and escrow. Which thought that is depends on the clock, so this is for one machine's matches
// only.
AiScript *ai_prepare_script(const Ai *ai, PlayerId seat, const Text *script, FileSource loads, Warnings *warnings,
                            Error *error);
void ai_swap_script(Ai *ai, AiScript *script);
void ai_script_free(AiScript *script); // one that was not swapped in, or NULL

// A zeroed log turns it off.
void ai_set_log(Ai *ai, AiLog log);

// Of a world that has been attached or restored.
Ai *ai_of(const World *world);

// Hands a seat to the player that gives seeded orders of every kind, legal or not, and never resigns.
void ai_seat_random(Ai *ai, PlayerId seat);

// In place of ai_attach, for a world that world_restore made from the same archive. NULL on failure, after which
// the world may only be destroyed.
Ai *ai_restore(World *world, const Archive *archive, Error *error);

// Compiles a script with no match, as for seat 1 of two Britons on a tiny Arabia at hard with a population of 200.
// Then it changes one setting at a time, and warns of each fault that lies in a branch which the first did not load.
bool ai_check_script(const Text *script, FileSource loads, uint32_t *rule_count, Warnings *warnings, Error *error);

// Appends one second's orders of the `random` player. It keeps no memory, so it also serves a seat that is not a
// computer's.
void ai_random_orders(const World *world, PlayerId seat, CommandList *commands);

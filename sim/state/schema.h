// What is derived from the schema: the state's hash and its stored form. Between ticks only.
#pragma once

#include "sim/state/world.h"

// Registers the simulation's own tables with a zeroed world.
void schema_register_all(World *world);

// Of the whole state; the same at any thread count.
uint64_t world_hash(const World *world, Worker *worker);

// Appends every registered table as named columns (core/archive.h).
void world_store(const World *world, ByteWriter *out);

// Restores the simulation's own tables, checks that they can be run safely, and rebuilds the caches. Whoever had
// registered other tables registers them again and calls table_restore. NULL on failure.
World *world_restore(const Rules *rules, const Archive *archive, Worker *worker, Error *error);

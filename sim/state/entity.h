// Handles to what is in the world. A handle outlives its entity safely: looking it up then finds nothing.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// From the top: one bit for a standing thing, 20 for the id, 11 for the generation. So comparing two handles
// compares their ids, which is how every tie is broken.
typedef uint32_t Entity;

// A place in the table of units. Rows move, so one is never kept from one tick to the next.
typedef uint32_t Row;

#define NO_ENTITY ((Entity)0)
#define NO_ROW UINT32_MAX

enum {
    GENERATION_BITS = 11,
    ID_BITS = 20,
    ID_LIMIT = 1 << ID_BITS
};

// Counts from 1; those of things lie above ID_LIMIT.
static inline uint32_t entity_id(Entity entity)
{
    return entity >> GENERATION_BITS;
}

static inline bool entity_is_thing(Entity entity)
{
    return entity_id(entity) >= ID_LIMIT;
}

// Things never move in their table, and their ids are never used again.
static inline Entity thing_entity(uint32_t index)
{
    return (ID_LIMIT + index) << GENERATION_BITS;
}

static inline uint32_t thing_index(Entity entity)
{
    return entity_id(entity) - ID_LIMIT;
}

// A selection divided into parts that take orders one after another. Any thread, on its own objects.
#pragma once

#include "core/list.h"
#include "gfx/render/box.h"
#include "sim/state/entity.h"

// The first four cut it in halves.
typedef enum Split {
    SPLIT_ALONG,  // the line from its middle to the pointer: the left wing, then the right
    SPLIT_ACROSS, // that line: the front, then the rear
    SPLIT_LONG,   // along its own long axis
    SPLIT_SHORT,  // along its short axis
    SPLIT_KIND,
    SPLIT_ELEMENT, // land, then sea
    SPLIT_LEVEL,   // the most upgraded first
    SPLIT_WORKERS, // then all the others
    SPLIT_INTO_1,  // neighbours, so many to a part; the last may have fewer
    SPLIT_INTO_2,
    SPLIT_INTO_4,
    SPLIT_INTO_8,
    SPLIT_INTO_16,
    SPLIT_COUNT
} Split;

// What splitting goes by.
typedef struct Recruit {
    Entity id;
    MapPoint at;
    int32_t kind, level;
    bool ship, worker;
    float rank; // scratch
} Recruit;

// Zeroed, nothing is split.
typedef struct Subgroups {
    LIST(Entity) members; // part by part
    LIST(uint32_t) ends;  // of each part, none of which is empty
    uint32_t current;
} Subgroups;

// Reorders the recruits. The result does not depend on the order that they came in.
void subgroups_split(Subgroups *subgroups, Recruit *recruits, uint32_t count, Split split, MapPoint pointer);

// Goes round, forwards for a positive direction.
void subgroups_step(Subgroups *subgroups, int32_t direction);

const Entity *subgroups_current(const Subgroups *subgroups, uint32_t *count);

void subgroups_clear(Subgroups *subgroups);
void subgroups_free(Subgroups *subgroups);

// The name of its hotkey.
const char *split_name(Split split);

static inline bool subgroups_active(const Subgroups *subgroups)
{
    return subgroups->ends.count > 0;
}

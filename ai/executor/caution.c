#include "ai/executor/caution.h"

enum {
    SHUN_TICKS = SECONDS(120),
    DANGER_TICKS = SECONDS(30),
    DANGER_RADIUS = TILES(9)
};

static uint32_t first_to_end(const Tick *until, uint32_t count)
{
    uint32_t first = 0;
    for (uint32_t i = 1; i < count; i++) {
        first = until[i] < until[first] ? i : first;
    }
    return first;
}

void caution_shun(Thought *thought, Entity target)
{
    Mind *mind = thought->mind;
    if (!caution_shuns(thought, target)) {
        uint32_t slot = first_to_end(mind->shunned_until, MAX_SHUNNED);
        mind->shunned[slot] = target;
        mind->shunned_until[slot] = thought->world->tick + SHUN_TICKS;
    }
}

bool caution_shuns(const Thought *thought, Entity target)
{
    for (uint32_t i = 0; i < MAX_SHUNNED; i++) {
        if (thought->mind->shunned[i] == target && thought->world->tick < thought->mind->shunned_until[i]) {
            return true;
        }
    }
    return false;
}

// The danger within `radius` of the point, or MAX_DANGERS.
static uint32_t danger_near(const Thought *thought, Point at, Coord radius)
{
    const Mind *mind = thought->mind;
    uint32_t slot = 0;
    while (slot < MAX_DANGERS &&
           (thought->world->tick >= mind->danger_until[slot] || span(tile_centre(mind->dangers[slot]), at) > radius)) {
        slot++;
    }
    return slot;
}

void caution_note_danger(Thought *thought, Point at)
{
    uint32_t slot = danger_near(thought, at, DANGER_RADIUS / 2);
    slot = slot < MAX_DANGERS ? slot : first_to_end(thought->mind->danger_until, MAX_DANGERS);
    thought->mind->dangers[slot] = point_tile(at);
    thought->mind->danger_until[slot] = thought->world->tick + DANGER_TICKS;
}

bool caution_fears(const Thought *thought, Point at)
{
    return danger_near(thought, at, DANGER_RADIUS) < MAX_DANGERS;
}

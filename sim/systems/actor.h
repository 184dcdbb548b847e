// One unit during the decide phase. Its code reads the shared columns of anyone, writes its own private columns, and
// asks for everything else with intents.
#pragma once

#include "sim/systems/tasks.h"
#include "sim/workspace.h"

typedef struct Actor {
    const World *world;
    const Units *units;
    Lane *lane;
    Row row;
    Entity id;
    const UnitStats *stats;
} Actor;

static inline bool actor_has(const Actor *actor, uint32_t traits)
{
    return (actor->stats->traits & traits) != 0;
}

static inline void actor_intend(const Actor *actor, IntentKind kind, Entity target, int32_t amount)
{
    LIST_PUSH(&actor->lane->intents, (Intent){actor->id, target, amount, kind});
}

// It decides again in the next tick unless it says otherwise; arriving and being hit wake it early.
static inline void actor_sleep(const Actor *actor, Tick ticks)
{
    actor->units->wake_tick[actor->row] = actor->world->tick + ticks;
}

// Until its next turn of a period, which is a power of two. Its square of the map picks the turn, which spreads the
// work over the ticks and yet lets neighbours share what they pull into the cache. Buildings go by id instead, so that
// each tower can allow for the arrows of the one before.
static inline void actor_sleep_to_turn(const Actor *actor, Tick period)
{
    Point at = actor->units->at[actor->row];
    Coord square = (at.x >> (COORD_SHIFT + SQUARE_SHIFT)) + 7 * (at.y >> (COORD_SHIFT + SQUARE_SHIFT));
    Tick turn = actor_has(actor, TRAIT_MOBILE) ? (Tick)square : entity_id(actor->id);
    actor_sleep(actor, period - ((actor->world->tick + turn) & (period - 1)));
}

static inline void actor_sleep_for_good(const Actor *actor)
{
    actor->units->wake_tick[actor->row] = TICK_NEVER;
}

static inline void actor_show(const Actor *actor, Action action)
{
    if (actor->units->action[actor->row] != action) {
        actor->units->action[actor->row] = (uint8_t)action;
        actor->units->action_tick[actor->row] = actor->world->tick;
    }
}

static inline Point actor_at(const Actor *actor)
{
    return actor->units->at[actor->row];
}

// Stops, turns to `towards`, and shows the action.
void actor_stand(const Actor *actor, Action action, Point towards);

// Stops and shows nothing.
void actor_rest(const Actor *actor);

// The box of the subject, grown by the actor's own, so that `reach` counts from edge to edge.
static inline Goal actor_goal(const Actor *actor, const Subject *subject, Coord reach)
{
    return (Goal){subject->at, point_add(subject->stats->half, actor->stats->half), reach};
}

typedef enum Approach {
    APPROACH_THERE,
    APPROACH_UNDER_WAY, // and the actor has been put to sleep
    APPROACH_CROWDED,   // others have been in the way for a long time
    APPROACH_FAILED
} Approach;

// Walks to the goal, showing `action`. Called each time that the actor decides, with the goal as it is now.
Approach actor_approach(const Actor *actor, Goal goal, Action action);

// Packs or unpacks a siege engine: call it each time until the type has changed.
void actor_transform(const Actor *actor);

// What happened in a tick, for whoever shows it. Events are not state: no rule reads them.
#pragma once

#include "core/fixed.h"
#include "core/list.h"
#include "sim/rules/ids.h"
#include "sim/setup.h"
#include "sim/state/entity.h"

typedef enum EventKind {
    EVENT_DIED,          // subject: its type; detail: its facing. An animal that leaves a carcass stays in the table
    EVENT_ATTACKED,      // the player's entity was hit by another player; at most one a tick for each player
    EVENT_IMPACT,        // a blast; subject: the missile's type
    EVENT_TRAINED,       // subject: its type
    EVENT_BUILT,         // subject: its type
    EVENT_RESEARCHED,    // subject: the technology
    EVENT_CONVERTED,     // player: the new owner; detail: the old one
    EVENT_HOUSED,        // a building waits for population room
    EVENT_REFUSED,       // subject: the CommandKind; detail: the Refusal
    EVENT_UNREACHABLE,   // the unit gave its order up
    EVENT_THING_CHANGED, // felled or exhausted
    EVENT_DEFEATED,
    EVENT_FARM_SPENT,   // subject: its type; detail: 1 if it has been laid again
    EVENT_RELIC_HOUSED, //
    EVENT_TRIBUTE,      // player: who gets it; entity: the sender's seat; subject: the resource; detail: the amount
    EVENT_DIPLOMACY,    // player: whose stance it is; subject: towards whom; detail: the Regard
    EVENT_FLARE,        // for the player's friends
    EVENT_BELL,         // detail: 1 when it is rung, 0 for the all-clear
    EVENT_WONDER_BEGUN, //
    EVENT_COUNTDOWN,    // subject: the Victory bit; detail: the seconds to go, or 0 when it has been stopped
    EVENT_SAID,         // by a trigger, to the player; subject: a TextId
    EVENT_SOUNDED,      // likewise, or to all when the player is GAIA; subject: the TextId of the sound's name
    EVENT_LOOK,         // a trigger moves the player's view to `at`
    EVENT_OBJECTIVE     // for all; subject: its TextId; detail: 1 when it has been met, 0 when it is new
} EventKind;

typedef struct Event {
    EventKind kind;
    PlayerId player; // the owner of the entity, or whom it concerns
    Entity entity;
    int32_t subject;
    int32_t detail;
    Point at;
} Event;

typedef LIST(Event) EventList;

// A unit's part in a fight, during the decide phase: closing in, and swinging.
#pragma once

#include "sim/systems/actor.h"

enum {
    FRESH_HIT_TICKS = 40 // for which a blow counts as just struck
};

typedef enum Fight {
    FIGHT_GOES_ON, // and the actor has been put to sleep
    FIGHT_OVER,    // the target is dead or gone
    FIGHT_HOPELESS // it cannot get at the target
} Fight;

// Carries on the fight with this target, chasing it if need be.
Fight combat_fight(const Actor *actor, Entity target);

// The same for one that combat_may_fight has passed.
Fight combat_fight_subject(const Actor *actor, const Subject *target);
bool combat_may_fight(const Actor *actor, const Subject *target);

// Whether the actor is striking at that target, or unpacking to. Its reach is then a little longer.
bool combat_is_engaged(const Actor *actor, Entity target);
bool combat_in_reach(const Actor *actor, const Subject *target);
bool combat_is_too_close(const Actor *actor, const Subject *target); // to be shot at

// Strikes or shoots if the swing has come to its blow. False, with the actor asleep, while it has not.
bool combat_finish_swing(const Actor *actor);

// Who has just hit the actor and is still about, or NO_ROW.
Row combat_assailant(const Actor *actor);
Row combat_assailant_of(const World *world, Row victim, Tick within);

// Carries on shooting at that spot of ground.
Fight combat_bombard(const Actor *actor, Point at);

// Runs from the assailant for a while.
void combat_flee(const Actor *actor, Row assailant, Coord distance);

// How much a blow hurts, and what follows from it.
#pragma once

#include "sim/state/world.h"

// Whole hit points, by attack and armour class, before the height of the ground counts. At least 1.
int32_t damage_between(const UnitType *attacker, const UnitType *defender);

// In thousandths. It decides how many arrows a garrison adds.
Milli damage_pierce_per_second(const UnitType *type);

// The source of a blow or of a missile's hit.
typedef struct Attack {
    Entity attacker; // may be dead by now
    PlayerId owner;
    const UnitType *type; // whose attacks it deals
    Point from;
} Attack;

// In thousandths, with the bonus or penalty for height.
Milli damage_of(const World *world, const Attack *attack, Row victim);

// Serial. A victim whose hit points run out dies at the end of the phase, so that it can still strike back in it.
void damage_deal(World *world, const Attack *attack, Row victim, Milli damage);

// Serial: hurts everything within the attack's blast radius of `centre`, but for the attacker and `except`.
void damage_blast(World *world, const Attack *attack, Point centre, bool spares_friends, Row except);

// Serial: a melee blow, with its blast if it has one.
void damage_strike(World *world, Row attacker, Row victim);

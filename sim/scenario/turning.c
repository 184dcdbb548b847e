#include "sim/scenario/turning.h"

// A gate on a diagonal has a square box, and shows its direction only by where its posts are.
static int32_t slant_of(const UnitType *type)
{
    const Distance *end = type->annexes[0].offset;
    if (type->unit_class != CLASS_GATE || type->annexes[0].unit == NO_ID || end[0].tiles == 0 || end[1].tiles == 0) {
        return 0;
    }
    return (end[0].tiles > 0) == (end[1].tiles > 0) ? 1 : -1;
}

// `turn` is 1 to compare `b` turned a quarter, and 0 to compare it as it is.
static bool are_alike(const UnitType *a, const UnitType *b, uint32_t turn)
{
    return a->kind == b->kind && a->unit_class == b->unit_class && a->hp == b->hp && a->obstructs == b->obstructs &&
           (a->stack_unit == NO_ID) == (b->stack_unit == NO_ID) && a->foundation_terrain == b->foundation_terrain &&
           a->radius[0].tiles == b->radius[turn].tiles && a->radius[1].tiles == b->radius[1 - turn].tiles &&
           slant_of(a) == (turn == 1 ? -slant_of(b) : slant_of(b));
}

// Nothing in the rules links the two, so the first of one direction goes with the first of the other, and so on.
UnitTypeId rules_turned_type(const Rules *rules, UnitTypeId id)
{
    const UnitType *types = rules->civs[0].units;
    if (id < 0 || id >= (int32_t)rules->unit_count || are_alike(&types[id], &types[id], 1)) {
        return id;
    }
    uint32_t earlier = 0;
    for (UnitTypeId other = 0; other < id; other++) {
        earlier += are_alike(&types[id], &types[other], 0);
    }
    for (UnitTypeId other = 0; other < (int32_t)rules->unit_count; other++) {
        if (are_alike(&types[id], &types[other], 1) && earlier-- == 0) {
            return other;
        }
    }
    return id;
}

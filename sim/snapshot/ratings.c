#include "sim/snapshot/ratings.h"

static int32_t class_amount(const ClassAmount *amounts, uint32_t count, ArmourClass armour_class)
{
    for (uint32_t i = 0; i < count; i++) {
        if (amounts[i].armour_class == (int16_t)armour_class) {
            return amounts[i].amount;
        }
    }
    return 0;
}

Ratings ratings_of_type(const UnitType *type)
{
    return (Ratings){.hp = type->hp,
                     .attack.total = max_i32(class_amount(type->attacks, type->attack_count, ARMOUR_MELEE),
                                             class_amount(type->attacks, type->attack_count, ARMOUR_PIERCE)),
                     .melee_armour.total = class_amount(type->armours, type->armour_count, ARMOUR_MELEE),
                     .pierce_armour.total = class_amount(type->armours, type->armour_count, ARMOUR_PIERCE),
                     .range.total = type->max_range.tiles / MILLI_ONE};
}

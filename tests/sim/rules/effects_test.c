// No technology or bonus of the pack is inert: each changes a figure that the systems act on, of something that can be
// in a match. The tables are walked, so a new one is covered by itself.
#include "sim/state/stats.h"
#include "tests/support/rules.h"

#include <criterion/criterion.h>

// Those that a system reads. A test of that system shows what each does.
static bool resource_counts(int32_t resource)
{
    static const Resource READ[] = {RESOURCE_FOOD,
                                    RESOURCE_WOOD,
                                    RESOURCE_STONE,
                                    RESOURCE_GOLD,
                                    RESOURCE_AGE,
                                    RESOURCE_CONVERTS_MONKS,
                                    RESOURCE_CONVERTS_BUILDINGS,
                                    RESOURCE_EXTRA_POPULATION,
                                    RESOURCE_FAITH_RATE,
                                    RESOURCE_FARM_FOOD,
                                    RESOURCE_TRIBUTE_FEE,
                                    RESOURCE_GOLD_YIELD,
                                    RESOURCE_SHARED_SIGHT,
                                    RESOURCE_CONVERSION_RESISTANCE,
                                    RESOURCE_MARKET_FEE,
                                    RESOURCE_STONE_YIELD,
                                    RESOURCE_STARTING_VILLAGERS,
                                    RESOURCE_RESEARCH_COST,
                                    RESOURCE_FISH_TRAP_FOOD,
                                    RESOURCE_HEAL_RATE,
                                    RESOURCE_HEAL_RANGE,
                                    RESOURCE_STARTING_FOOD,
                                    RESOURCE_STARTING_WOOD,
                                    RESOURCE_STARTING_STONE,
                                    RESOURCE_STARTING_GOLD,
                                    RESOURCE_BERSERK_HEAL_TIME,
                                    RESOURCE_KEEPS_SHEEP,
                                    RESOURCE_CONVERSION_MIN_DELAY,
                                    RESOURCE_CONVERSION_MAX_DELAY,
                                    RESOURCE_SPIES,
                                    RESOURCE_RELIC_GOLD,
                                    RESOURCE_HERESY};
    for (size_t i = 0; i < COUNT_OF(READ); i++) {
        if (resource == (int32_t)READ[i]) {
            return true;
        }
    }
    return false;
}

// Whether a change to that attribute could show in a unit of that type.
static bool attribute_counts(const Rules *rules, const UnitType *type, int32_t attribute)
{
    const bool fights =
        type->attack_count > 0 || type->second_projectile != NO_ID || type_find_task(rules, type, TASK_CONVERT) != NULL;
    switch (attribute) {
    case ATTRIBUTE_ATTACK:
    case ATTRIBUTE_RELOAD:
    case ATTRIBUTE_MAX_RANGE:
    case ATTRIBUTE_MIN_RANGE:
    case ATTRIBUTE_ACCURACY:
    case ATTRIBUTE_PROJECTILES:
    case ATTRIBUTE_MAX_PROJECTILES:
    case ATTRIBUTE_BLAST_RADIUS:
        return fights;
    case ATTRIBUTE_SPEED:
        return type->speed > 0;
    case ATTRIBUTE_SMART:
        return type->kind == UNIT_KIND_PROJECTILE;
    case ATTRIBUTE_CARRY_CAPACITY:
        return type_find_task(rules, type, TASK_GATHER) != NULL || type_find_task(rules, type, TASK_HUNT) != NULL;
    case ATTRIBUTE_WORK_RATE:
        return type->task_count > 0 || type->kind == UNIT_KIND_BUILDING;
    default:
        return type->kind >= UNIT_KIND_TRAINABLE;
    }
}

static bool command_counts(const Rules *rules, const EffectCommand *command)
{
    if (command->type == EFFECT_CHANGE_RESOURCE || command->type == EFFECT_MULTIPLY_RESOURCE) {
        return resource_counts(command->a);
    }
    if (command->type != EFFECT_SET_ATTRIBUTE && command->type != EFFECT_ADD_ATTRIBUTE &&
        command->type != EFFECT_MULTIPLY_ATTRIBUTE) {
        return true;
    }
    for (int32_t id = 0; id < (int32_t)rules->unit_count; id++) {
        const UnitType *type = &rules->civs[0].units[id];
        if ((command->a != NO_ID ? command->a == id : command->b == type->unit_class) &&
            attribute_counts(rules, type, command->c)) {
            return true;
        }
    }
    return false;
}

Test(effects, each_changes_what_a_match_can_observe)
{
    Rules *rules = test_rules("");
    for (const Effect *effect = rules->effects; effect < rules->effects + rules->effect_count; effect++) {
        uint32_t counting = 0;
        for (uint32_t i = 0; i < effect->command_count; i++) {
            const EffectCommand *command = &rules->effect_commands[effect->first_command + i];
            counting += command_counts(rules, command);
            if ((command->type == EFFECT_CHANGE_RESOURCE || command->type == EFFECT_MULTIPLY_RESOURCE) &&
                !resource_counts(command->a)) {
                cr_expect_fail("effect %td changes resource %d, which nothing reads", effect - rules->effects,
                               command->a);
            }
        }
        cr_expect(counting > 0 || effect->command_count == 0, "effect %td is inert", effect - rules->effects);
    }
    rules_destroy(rules);
}

#include "sim/rules/player_rules.h"

#include "sim/rules/fields.h"

#include <string.h>

// Far beyond any stock, and low enough that the largest factor cannot overflow it.
#define RESOURCE_LIMIT (INT64_C(1) << 41)

// Where in a UnitType the attributes that are single figures lie; 0 for the others.
static const uint16_t ATTRIBUTE_OFFSETS[ATTRIBUTE_LIMIT] = {
    [ATTRIBUTE_HP] = offsetof(UnitType, hp),
    [ATTRIBUTE_SIGHT] = offsetof(UnitType, sight),
    [ATTRIBUTE_GARRISON_CAPACITY] = offsetof(UnitType, garrison_capacity),
    [ATTRIBUTE_RADIUS_X] = offsetof(UnitType, radius[0]),
    [ATTRIBUTE_RADIUS_Y] = offsetof(UnitType, radius[1]),
    [ATTRIBUTE_SPEED] = offsetof(UnitType, speed),
    [ATTRIBUTE_TURN_TIME] = offsetof(UnitType, turn_time),
    [ATTRIBUTE_RELOAD] = offsetof(UnitType, reload),
    [ATTRIBUTE_ACCURACY] = offsetof(UnitType, accuracy),
    [ATTRIBUTE_MAX_RANGE] = offsetof(UnitType, max_range),
    [ATTRIBUTE_WORK_RATE] = offsetof(UnitType, work_rate),
    [ATTRIBUTE_CARRY_CAPACITY] = offsetof(UnitType, carry_capacity),
    [ATTRIBUTE_BASE_ARMOUR] = offsetof(UnitType, base_armour),
    [ATTRIBUTE_PROJECTILE] = offsetof(UnitType, projectile_unit),
    [ATTRIBUTE_SMART] = offsetof(UnitType, smart),
    [ATTRIBUTE_MIN_RANGE] = offsetof(UnitType, min_range),
    [ATTRIBUTE_STORAGE] = offsetof(UnitType, storage[0].amount),
    [ATTRIBUTE_BLAST_RADIUS] = offsetof(UnitType, blast_radius),
    [ATTRIBUTE_SEARCH_RADIUS] = offsetof(UnitType, search_radius),
    [ATTRIBUTE_TRAIN_TIME] = offsetof(UnitType, train_time),
    [ATTRIBUTE_PROJECTILES] = offsetof(UnitType, projectiles),
    [ATTRIBUTE_MAX_PROJECTILES] = offsetof(UnitType, max_projectiles),
    [ATTRIBUTE_GARRISON_HEAL_RATE] = offsetof(UnitType, garrison_heal_rate),
};

void player_rules_reset(PlayerRules *player, const Rules *rules, uint32_t civ)
{
    CHECK(civ < rules->civ_count);
    player_rules_free(player);
    player->units = memory_duplicate(rules->civs[civ].units, rules->unit_count, sizeof *player->units);
    player->techs = memory_duplicate(rules->techs, rules->tech_count, sizeof *player->techs);
    for (uint32_t id = 0; id < rules->unit_count; id++) {
        if (player->units[id].kind == UNIT_KIND_ABSENT) {
            player->units[id] = rules->civs[0].units[id];
            player->units[id].enabled = false;
        }
    }
    for (uint32_t id = 0; id < rules->tech_count; id++) {
        Tech *tech = &player->techs[id];
        tech->enabled = tech->enabled && tech->exists && (tech->civ == NO_ID || tech->civ == (int16_t)civ);
    }
}

void player_rules_free(PlayerRules *player)
{
    memory_free(player->units);
    memory_free(player->techs);
    *player = (PlayerRules){0};
}

// Sets, adds or multiplies, all in thousandths.
static int64_t changed(int64_t value, EffectType how, Milli operand)
{
    if (how == EFFECT_MULTIPLY_ATTRIBUTE) {
        return value / MILLI_ONE * operand + value % MILLI_ONE * operand / MILLI_ONE;
    }
    return how == EFFECT_ADD_ATTRIBUTE ? value + operand : operand;
}

// The same for a whole number, which loses its fraction.
static int32_t changed_whole(int32_t value, EffectType how, Milli operand)
{
    return saturate_i32(changed((int64_t)value * MILLI_ONE, how, operand) / MILLI_ONE);
}

static EffectType set_or_add(int16_t adds)
{
    return adds != 0 ? EFFECT_ADD_ATTRIBUTE : EFFECT_SET_ATTRIBUTE;
}

// With NO_ID for the resource, changes all that is paid.
static void change_costs(Cost *costs, int16_t resource, EffectType how, Milli operand)
{
    for (Cost *cost = costs; cost < costs + MAX_COSTS; cost++) {
        if (resource == NO_ID ? cost->resource != NO_ID && cost->paid : cost->resource == resource) {
            cost->amount = clamp_i32(changed_whole(cost->amount, how, operand), 0, MAX_RULE_AMOUNT);
        }
    }
}

// Only a class that the unit already has can change. A value from -255 to -1 is class -1, which none has.
static void change_class_amount(ClassAmount *amounts, uint32_t count, const EffectCommand *command)
{
    int32_t packed = command->d / MILLI_ONE;
    int32_t armour_class = packed < 0 && packed > -PACKED_CLASS ? NO_ID : abs_i32(packed) / PACKED_CLASS;
    int32_t amount = packed % PACKED_CLASS;
    Milli operand = command->type == EFFECT_MULTIPLY_ATTRIBUTE ? amount * (MILLI_ONE / 100) : amount * MILLI_ONE;
    for (uint32_t i = 0; i < count; i++) {
        if (amounts[i].armour_class == armour_class) {
            int32_t result = changed_whole(amounts[i].amount, (EffectType)command->type, operand);
            amounts[i].amount = (int16_t)clamp_i32(result, INT16_MIN, INT16_MAX);
        }
    }
}

// Whether the map holds this type as blocked tiles, which must be freed as they were taken.
static bool has_footprint(const UnitType *unit)
{
    return unit->kind == UNIT_KIND_BUILDING || unit->kind < UNIT_KIND_MOVING || unit->kind == UNIT_KIND_TREE;
}

static void change_figure(const Rules *rules, UnitType *unit, const EffectCommand *command)
{
    bool resizes = command->c == ATTRIBUTE_RADIUS_X || command->c == ATTRIBUTE_RADIUS_Y;
    if (command->c < 0 || command->c >= ATTRIBUTE_LIMIT || ATTRIBUTE_OFFSETS[command->c] == 0 ||
        (resizes && has_footprint(unit))) {
        return;
    }
    const RuleField *field = rule_field_at(&UNIT_TABLE, ATTRIBUTE_OFFSETS[command->c]);
    char *at = (char *)unit + ATTRIBUTE_OFFSETS[command->c];
    int32_t value = (int32_t)scalar_get(field->field.scalar, at);
    EffectType how = (EffectType)command->type;
    int64_t result =
        field->kind == RULE_MILLI ? changed(value, how, command->d) : changed_whole(value, how, command->d);
    rule_field_put(field, at, rule_field_limit(field, rules, result));
}

static void change_attribute(const Rules *rules, UnitType *unit, const EffectCommand *command)
{
    static const int16_t COST_RESOURCES[] = {RESOURCE_FOOD, RESOURCE_WOOD, RESOURCE_GOLD, RESOURCE_STONE};
    if (command->c == ATTRIBUTE_ARMOUR) {
        change_class_amount(unit->armours, unit->armour_count, command);
    } else if (command->c == ATTRIBUTE_ATTACK) {
        change_class_amount(unit->attacks, unit->attack_count, command);
    } else if (command->c == ATTRIBUTE_COSTS) {
        change_costs(unit->costs, NO_ID, (EffectType)command->type, command->d);
    } else if (command->c >= ATTRIBUTE_FOOD_COST && command->c <= ATTRIBUTE_STONE_COST) {
        change_costs(unit->costs, COST_RESOURCES[command->c - ATTRIBUTE_FOOD_COST], (EffectType)command->type,
                     command->d);
    } else {
        change_figure(rules, unit, command);
    }
}

static UnitType *unit_or_null(PlayerRules *player, const Rules *rules, int32_t id)
{
    bool present = id >= 0 && (uint32_t)id < rules->unit_count && player->units[id].kind != UNIT_KIND_ABSENT;
    return present ? &player->units[id] : NULL;
}

static void upgrade(UnitType *slot, const UnitType *better)
{
    const UnitType old = *slot;
    *slot = *better;
    slot->kind = old.kind;
    slot->enabled = old.enabled;
    slot->train_at = old.train_at;
    slot->button = old.button;
    slot->task_group = old.task_group;
    slot->grants_tech = old.grants_tech != NO_ID ? old.grants_tech : slot->grants_tech;
    slot->stack_unit = old.stack_unit;
    slot->head_unit = old.head_unit;
    slot->transform_unit = old.transform_unit;
    memcpy(slot->drop_sites, old.drop_sites, sizeof old.drop_sites);
    memcpy(slot->annexes, old.annexes, sizeof old.annexes);
    if (has_footprint(&old)) {
        memcpy(slot->radius, old.radius, sizeof old.radius);
        memcpy(slot->clearance, old.clearance, sizeof old.clearance);
        slot->obstructs = old.obstructs;
    }
}

static void apply_to_units(PlayerRules *player, const Rules *rules, const EffectCommand *command)
{
    UnitType *unit = unit_or_null(player, rules, command->a);
    if (command->type == EFFECT_ENABLE_UNIT || command->type == EFFECT_UPGRADE_UNIT) {
        const UnitType *better = unit_or_null(player, rules, command->b);
        if (unit != NULL && command->type == EFFECT_ENABLE_UNIT) {
            unit->enabled = command->b != 0;
        } else if (unit != NULL && better != NULL && better != unit) {
            upgrade(unit, better);
        }
    } else if (unit != NULL) {
        change_attribute(rules, unit, command);
    } else if (command->a == NO_ID) {
        for (unit = player->units; unit < player->units + rules->unit_count; unit++) {
            if (unit->unit_class == command->b && unit->kind != UNIT_KIND_ABSENT) {
                change_attribute(rules, unit, command);
            }
        }
    }
}

static void apply_to_tech(PlayerRules *player, const Rules *rules, const EffectCommand *command)
{
    int32_t id = command->type == EFFECT_DISABLE_TECH ? command->d / MILLI_ONE : command->a;
    if (id < 0 || (uint32_t)id >= rules->tech_count) {
        return;
    }
    Tech *tech = &player->techs[id];
    if (command->type == EFFECT_DISABLE_TECH) {
        tech->enabled = false;
    } else if (command->type == EFFECT_TECH_TIME) {
        const RuleField *field = rule_field_at(&TECH_TABLE, offsetof(Tech, time));
        tech->time.ms = rule_field_limit(field, rules, changed(tech->time.ms, set_or_add(command->c), command->d));
    } else if (command->b != NO_ID) {
        change_costs(tech->costs, command->b, set_or_add(command->c), command->d);
    }
}

static void apply_to_resource(int64_t *resources, const EffectCommand *command)
{
    if (resources == NULL || command->a < 0 || command->a >= MAX_RESOURCES) {
        return;
    }
    EffectType how = command->type == EFFECT_MULTIPLY_RESOURCE ? EFFECT_MULTIPLY_ATTRIBUTE : set_or_add(command->b);
    int64_t value = max_i64(min_i64(resources[command->a], RESOURCE_LIMIT), -RESOURCE_LIMIT);
    resources[command->a] = max_i64(min_i64(changed(value, how, command->d), RESOURCE_LIMIT), -RESOURCE_LIMIT);
}

void player_rules_apply(PlayerRules *player, const Rules *rules, EffectId effect, int64_t *resources)
{
    if (effect < 0 || (uint32_t)effect >= rules->effect_count) {
        return;
    }
    for (uint32_t i = 0; i < rules->effects[effect].command_count; i++) {
        const EffectCommand *command = &rules->effect_commands[rules->effects[effect].first_command + i];
        switch (command->type) {
        case EFFECT_SET_ATTRIBUTE:
        case EFFECT_ADD_ATTRIBUTE:
        case EFFECT_MULTIPLY_ATTRIBUTE:
        case EFFECT_ENABLE_UNIT:
        case EFFECT_UPGRADE_UNIT:
            apply_to_units(player, rules, command);
            break;
        case EFFECT_CHANGE_RESOURCE:
        case EFFECT_MULTIPLY_RESOURCE:
            apply_to_resource(resources, command);
            break;
        case EFFECT_TECH_COST:
        case EFFECT_DISABLE_TECH:
        case EFFECT_TECH_TIME:
            apply_to_tech(player, rules, command);
            break;
        default:
            break; // data files hold commands of type -1, which do nothing
        }
    }
}

#include "gfx/ui/tech_tree.h"

#include "sim/rules/player_rules.h"
#include "sim/snapshot/ratings.h"

enum {
    NEVER = UINT8_MAX
};

// The ages in which each technology can be had: by any civilisation that is not barred from it, and by this one.
typedef struct Prospects {
    const Rules *rules;
    PlayerRules player;
    uint8_t *open_age, *own_age;
    TechTree *tree;
} Prospects;

Figure figure_of_type(const UnitType *type)
{
    const uint8_t side = (uint8_t)max_i32(2 * max_i32(type->radius[0].tiles, type->radius[1].tiles) / MILLI_ONE, 1);
    return (Figure){.traits = type->kind == UNIT_KIND_BUILDING ? TRAIT_BUILDING : TRAIT_MOBILE,
                    .shown_as = type->shown_as,
                    .unit_class = (uint8_t)type->unit_class,
                    .footprint = {side, side}};
}

// The effect's next command of that type, after `last` or from the start; or NULL.
static const EffectCommand *next_command(const Rules *rules, EffectId id, EffectType type, const EffectCommand *last)
{
    if (id == NO_ID) {
        return NULL;
    }
    const EffectCommand *first = &rules->effect_commands[rules->effects[id].first_command];
    for (const EffectCommand *command = last != NULL ? last + 1 : first;
         command < first + rules->effects[id].command_count; command++) {
        if (command->type == (int16_t)type) {
            return command;
        }
    }
    return NULL;
}

// 0 unless it is one of the ages.
static uint8_t age_begun_by(const Rules *rules, TechId tech)
{
    static const Resource AGE_TECHS[] = {RESOURCE_FEUDAL_AGE_TECH, RESOURCE_CASTLE_AGE_TECH,
                                         RESOURCE_IMPERIAL_AGE_TECH};
    for (uint32_t i = 0; i < COUNT_OF(AGE_TECHS); i++) {
        if (rules->civs[rules->civ_count - 1].resources[AGE_TECHS[i]] == tech * MILLI_ONE) {
            return (uint8_t)(i + 1);
        }
    }
    return 0;
}

// One that a building grants asks for more than it lists, and is taken as met.
static uint8_t earliest_age(const Rules *rules, const Tech *tech, const uint8_t *ages)
{
    for (uint32_t age = 0; age < AGE_COUNT; age++) {
        int32_t listed = 0;
        int32_t met = 0;
        for (uint32_t i = 0; i < MAX_TECH_REQUIREMENTS; i++) {
            const TechId needed = tech->requirements[i];
            listed += needed != NO_ID;
            met += needed != NO_ID && max_u32(ages[needed], age_begun_by(rules, needed)) <= age;
        }
        if (met >= min_i32(tech->required_count, listed)) {
            return (uint8_t)age;
        }
    }
    return NEVER;
}

static uint8_t *find_ages(const Rules *rules, const Tech *techs, int32_t civ, bool heeds_bans)
{
    uint8_t *ages = memory_alloc(rules->tech_count + 1, 1);
    for (uint32_t id = 0; id < rules->tech_count; id++) {
        ages[id] = NEVER;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t id = 0; id < rules->tech_count; id++) {
            const Tech *tech = &techs[id];
            const bool allowed = tech->exists && (heeds_bans ? tech->enabled : tech->civ == NO_ID || tech->civ == civ);
            const uint8_t age = allowed ? earliest_age(rules, tech, ages) : NEVER;
            changed |= age < ages[id];
            ages[id] = age < ages[id] ? age : ages[id];
        }
    }
    return ages;
}

static void set_price(Offer *offer, const Cost *costs, Duration time)
{
    offer->time = time;
    for (const Cost *cost = costs; cost < costs + MAX_COSTS; cost++) {
        if (cost->paid && cost->resource >= 0 && cost->resource < STOCK_COUNT) {
            offer->price[cost->resource] += cost->amount;
        }
    }
}

static Offer unit_offer(const Prospects *prospects, UnitTypeId id)
{
    const UnitType *type = &prospects->player.units[id];
    return (Offer){.kind = type->kind == UNIT_KIND_BUILDING ? OFFER_ECONOMIC_BUILDING : OFFER_UNIT,
                   .subject = id,
                   .figure = figure_of_type(type),
                   .ratings = ratings_of_type(type)};
}

static int32_t find_node(const TechTree *tree, bool by_tech, int32_t id)
{
    for (uint32_t i = 0; id != NO_ID && i < tree->nodes.count; i++) {
        const TreeNode *node = &tree->nodes.items[i];
        if (by_tech ? node->tech == id : node->offer.kind != OFFER_TECH && node->offer.subject == id) {
            return (int32_t)i;
        }
    }
    return NO_NODE;
}

static void add_unit(const Prospects *prospects, UnitTypeId id, TechId enabler)
{
    const UnitType *type = &prospects->player.units[id];
    const bool is_building = type->kind == UNIT_KIND_BUILDING;
    // A town centre is placed as a foundation, and known by what that becomes.
    const UnitTypeId standing = is_building && type->stack_unit != NO_ID ? type->stack_unit : id;
    if (type->button == 0 || type->train_at == NO_ID || find_node(prospects->tree, false, standing) != NO_NODE) {
        return;
    }
    const bool built = is_building && prospects->player.units[type->train_at].kind != UNIT_KIND_BUILDING;
    TreeNode node = {.offer = unit_offer(prospects, standing),
                     .tech = enabler,
                     .home = built ? NO_ID : type->train_at,
                     .parent = NO_NODE,
                     .age = enabler != NO_ID ? prospects->open_age[enabler] : 0,
                     .available = enabler == NO_ID || prospects->own_age[enabler] != NEVER};
    node.offer.button = type->button;
    set_price(&node.offer, type->costs, type->train_time);
    LIST_PUSH(&prospects->tree->nodes, node);
}

static void add_units(const Prospects *prospects)
{
    const Rules *rules = prospects->rules;
    for (UnitTypeId id = 0; id < (int32_t)rules->unit_count; id++) {
        if (prospects->player.units[id].enabled) {
            add_unit(prospects, id, NO_ID);
        }
    }
    for (TechId id = 0; id < (int32_t)rules->tech_count; id++) {
        const EffectCommand *command = NULL;
        while (prospects->open_age[id] != NEVER &&
               (command = next_command(rules, rules->techs[id].effect, EFFECT_ENABLE_UNIT, command)) != NULL) {
            if (command->b != 0 && rules_has_unit(rules, command->a)) {
                add_unit(prospects, command->a, id);
            }
        }
    }
}

// The unit that it improves, as opposed to a building that an age restyles; or NULL.
static const EffectCommand *upgrade_of(const Rules *rules, TechId id)
{
    const EffectCommand *command = next_command(rules, rules->techs[id].effect, EFFECT_UPGRADE_UNIT, NULL);
    const bool sound = command != NULL && rules_has_unit(rules, command->a) && rules_has_unit(rules, command->b);
    return sound && rules->techs[id].location != NO_ID && age_begun_by(rules, id) == 0 ? command : NULL;
}

// False while a technology that it needs from the same building has still to be added.
static bool add_tech(const Prospects *prospects, TechId id, bool forced)
{
    const Rules *rules = prospects->rules;
    const Tech *tech = &prospects->player.techs[id];
    const EffectCommand *upgrade = upgrade_of(rules, id);
    TreeNode node = {.offer = {.kind = OFFER_TECH, .subject = id},
                     .tech = id,
                     .home = tech->location,
                     .parent = NO_NODE,
                     .age = prospects->open_age[id],
                     .available = prospects->own_age[id] != NEVER};
    const int32_t base = upgrade != NULL ? find_node(prospects->tree, false, upgrade->a) : NO_NODE;
    if (base != NO_NODE && prospects->tree->nodes.items[base].home == node.home) {
        node.offer = unit_offer(prospects, upgrade->b);
        node.parent = base;
    }
    for (uint32_t i = 0; i < MAX_TECH_REQUIREMENTS; i++) {
        const TechId needed = tech->requirements[i];
        if (needed != NO_ID && rules->techs[needed].location == node.home &&
            (age_begun_by(rules, needed) == 0 || age_begun_by(rules, id) != 0)) {
            node.parent = find_node(prospects->tree, true, needed);
            if (node.parent == NO_NODE && !forced) {
                return false;
            }
        }
    }
    node.offer.button = tech->button;
    set_price(&node.offer, tech->costs, tech->time);
    LIST_PUSH(&prospects->tree->nodes, node);
    return true;
}

static void add_techs(const Prospects *prospects)
{
    const Rules *rules = prospects->rules;
    // Once a round adds nothing, what is left waits for something that will never come.
    for (bool added = true, forced = false; !forced;) {
        forced = !added;
        added = false;
        for (TechId id = 0; id < (int32_t)rules->tech_count; id++) {
            if (rules->techs[id].location != NO_ID && prospects->open_age[id] != NEVER &&
                find_node(prospects->tree, true, id) == NO_NODE) {
                added |= add_tech(prospects, id, forced);
            }
        }
    }
}

// Nothing is made before its building stands, except at the one that a match begins with.
static void wait_for_homes(TechTree *tree, const Rules *rules)
{
    for (TreeNode *node = tree->nodes.items; node < tree->nodes.items + tree->nodes.count; node++) {
        const int32_t home = find_node(tree, false, node->home);
        if (home != NO_NODE && rules->civs[tree->civ].units[node->home].head_unit == NO_ID) {
            node->age = (uint8_t)max_u32(node->age, tree->nodes.items[home].age);
            node->available &= tree->nodes.items[home].available;
        }
    }
}

void tech_tree_make(TechTree *tree, const Rules *rules, int32_t civ)
{
    Prospects prospects = {.rules = rules, .tree = tree};
    tree->civ = civ;
    tree->nodes.count = 0;
    player_rules_reset(&prospects.player, rules, (uint32_t)civ);
    player_rules_apply(&prospects.player, rules, rules->civs[civ].tech_tree_effect, NULL);
    prospects.open_age = find_ages(rules, prospects.player.techs, civ, false);
    prospects.own_age = find_ages(rules, prospects.player.techs, civ, true);
    add_units(&prospects);
    add_techs(&prospects);
    wait_for_homes(tree, rules);
    memory_free(prospects.open_age);
    memory_free(prospects.own_age);
    player_rules_free(&prospects.player);
}

void tech_tree_free(TechTree *tree)
{
    LIST_FREE(&tree->nodes);
}

uint8_t *tech_tree_upgrade_levels(const Rules *rules)
{
    uint8_t *levels = memory_alloc(rules->unit_count, 1);
    // No line of upgrades is longer than this, and a mod's circle of them must not go on for ever.
    for (uint32_t round = 0; round < 2 * AGE_COUNT; round++) {
        for (TechId id = 0; id < (int32_t)rules->tech_count; id++) {
            const EffectCommand *upgrade = upgrade_of(rules, id);
            uint32_t before = 0;
            for (uint32_t i = 0; upgrade != NULL && i < MAX_TECH_REQUIREMENTS; i++) {
                const TechId needed = rules->techs[id].requirements[i];
                const EffectCommand *earlier = needed != NO_ID ? upgrade_of(rules, needed) : NULL;
                before = max_u32(before, earlier != NULL ? levels[earlier->b] : 0);
            }
            if (upgrade != NULL) {
                levels[upgrade->b] = (uint8_t)min_u32(before + 1, UINT8_MAX);
            }
        }
    }
    return levels;
}

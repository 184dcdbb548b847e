#include "sim/systems/research.h"

#include "sim/state/spawn.h"
#include "sim/systems/economy.h"
#include "sim/systems/production.h"
#include "sim/systems/vision.h"
#include "sim/workspace.h"

enum {
    TREASON_TICKS = TICKS_FROM_MS(10000)
};

// They are laid over the rules afresh each time, as any effect may enable a unit.
static void apply_bans(World *world, PlayerId player)
{
    PlayerRules *rules = &world->caches.players[player].rules;
    for (uint32_t i = 0; i < world->plot.bans.table.count; i++) {
        const Ban *ban = &world->plot.bans.rows[i];
        if (ban->seat == player && ban->is_tech) {
            rules->techs[ban->subject].enabled = false;
        } else if (ban->seat == player) {
            UnitType *type = &rules->units[ban->subject];
            type->enabled = false;
            (type->head_unit != NO_ID ? &rules->units[type->head_unit] : type)->enabled = false;
        }
    }
}

static void derive_stats(World *world, PlayerId player)
{
    PlayerCache *cache = &world->caches.players[player];
    apply_bans(world, player);
    stats_derive(cache->stats, world->rules, world->setup.civ[player], &cache->rules, world->caches.layers);
}

void research_rebuild_rules(World *world, PlayerId player)
{
    PlayerRules *rules = &world->caches.players[player].rules;
    player_rules_reset(rules, world->rules, world->setup.civ[player]);
    for (uint32_t i = 0; i < world->effects.table.count; i++) {
        if (world->effects.rows[i].player == player) {
            player_rules_apply(rules, world->rules, world->effects.rows[i].effect, NULL);
        }
    }
    derive_stats(world, player);
}

static void apply_effect(World *world, PlayerId player, EffectId effect)
{
    if (effect == NO_ID || world->rules->effects[effect].command_count == 0) {
        return;
    }
    int32_t age = economy_age(world, player);
    player_rules_apply(&world->caches.players[player].rules, world->rules, effect, world->players[player].resources);
    uint32_t row = table_add(&world->effects.table);
    world->effects.rows[row] = (AppliedEffect){player, effect};
    while (age < economy_age(world, player)) {
        world->players[player].age_tick[++age] = world->tick;
    }
}

static void apply_tech(World *world, PlayerId player, TechId tech)
{
    world->research.rows[tech].status[player] = TECH_DONE;
    apply_effect(world, player, world->caches.players[player].rules.techs[tech].effect);
}

static void apply_automatic_techs(World *world, PlayerId player)
{
    const Tech *techs = world->caches.players[player].rules.techs;
    for (bool changed = true; changed;) {
        changed = false;
        for (TechId tech = 0; tech < (int32_t)world->rules->tech_count; tech++) {
            if (tech_is_automatic(&techs[tech]) && economy_tech_open(world, player, tech)) {
                apply_tech(world, player, tech);
                changed = true;
            }
        }
    }
}

static bool bonus_given_before(const World *world, PlayerId player, PlayerId ally)
{
    for (PlayerId earlier = 1; earlier < ally; earlier++) {
        if (players_allied(world, player, earlier) && world->setup.civ[earlier] == world->setup.civ[ally]) {
            return true;
        }
    }
    return false;
}

void research_start(World *world, PlayerId player)
{
    static const Resource AGE_TECHS[AGE_COUNT] = {RESOURCE_DARK_AGE_TECH, RESOURCE_FEUDAL_AGE_TECH,
                                                  RESOURCE_CASTLE_AGE_TECH, RESOURCE_IMPERIAL_AGE_TECH};
    const Civ *civs = world->rules->civs;
    apply_effect(world, player, civs[world->setup.civ[player]].tech_tree_effect);
    apply_automatic_techs(world, player);
    for (uint32_t age = 0; age <= world->setup.age[player] && age < AGE_COUNT; age++) {
        int64_t tech = economy_stock(world, player, AGE_TECHS[age]);
        if (tech >= 0 && tech < world->rules->tech_count && world->research.rows[tech].status[player] != TECH_DONE) {
            apply_tech(world, player, (TechId)tech);
            apply_automatic_techs(world, player);
        }
    }
    for (PlayerId ally = 1; ally <= world->setup.seat_count; ally++) {
        if (players_allied(world, player, ally) && !bonus_given_before(world, player, ally)) {
            apply_effect(world, player, civs[world->setup.civ[ally]].team_bonus_effect);
        }
    }
    apply_automatic_techs(world, player);
    derive_stats(world, player);
}

// A rise in a type's hit points is added to those of its units; a building that is still going up gets its share.
static void refresh_unit(World *world, Row row)
{
    Units *units = &world->units;
    if (units->hp[row] > 0) {
        int64_t full = unit_full_hp(world, row);
        int64_t old = (int64_t)world->workspace->old_hp[units->type[row]] + plot_extra_hp(&world->plot, units->id[row]);
        int64_t rise = max_i64(full - old * MILLI_ONE, 0);
        units->hp[row] = (Milli)min_i64(units->hp[row] + rise * units->progress[row] / PROGRESS_DONE, full);
    }
    if (unit_has(world, row, TRAIT_MOBILE)) {
        path_map_use_layer(world->caches.paths, unit_stats(world, row)->layer);
    }
    unit_count(world, row, 1);
    survey_unfile(world, row);
    survey_file(world, row);
    vision_note(world, row, world_serial_lane(world));
}

void research_complete(World *world, PlayerId player, TechId tech)
{
    const Units *units = &world->units;
    if (economy_tech_is_treason(world, tech)) {
        world->players[player].treason_tick = world->tick + TREASON_TICKS;
        world->research.rows[tech].status[player] = TECH_NOT_STARTED;
        return;
    }
    for (UnitTypeId type = 0; type < (int32_t)world->rules->unit_count; type++) {
        world->workspace->old_hp[type] = player_type(world, player, type)->hp;
    }
    uint32_t effects_before = world->effects.table.count;
    apply_tech(world, player, tech);
    apply_automatic_techs(world, player);
    if (world->effects.table.count == effects_before) {
        return;
    }
    // The stats are still the old ones, by which the units were counted.
    for (Row row = 0; row < units->table.count; row++) {
        if (units->maker[row] == player) {
            unit_count(world, row, -1);
        }
    }
    derive_stats(world, player);
    for (Row row = 0; row < units->table.count; row++) {
        if (units->maker[row] == player) {
            refresh_unit(world, row);
        }
    }
    production_recount(world);
    vision_share(world);
}

void research_grant_for(World *world, Row row)
{
    PlayerId owner = world->units.owner[row];
    TechId tech = unit_type(world, row)->grants_tech;
    if (owner != GAIA && tech != NO_ID && unit_has(world, row, TRAIT_BUILDING) &&
        world->research.rows[tech].status[owner] != TECH_DONE) {
        research_complete(world, owner, tech);
    }
}

static bool changes_resource(const Rules *rules, EffectId effect, Resource resource)
{
    for (uint32_t i = 0; effect != NO_ID && i < rules->effects[effect].command_count; i++) {
        const EffectCommand *command = &rules->effect_commands[rules->effects[effect].first_command + i];
        if (command->type == EFFECT_CHANGE_RESOURCE && command->a == (int16_t)resource) {
            return true;
        }
    }
    return false;
}

void research_complete_all(World *world, PlayerId player)
{
    const Rules *rules = world->rules;
    for (bool changed = true; changed;) {
        changed = false;
        for (TechId tech = 0; tech < (int32_t)rules->tech_count; tech++) {
            const EffectId effect = rules->techs[tech].effect;
            if (economy_tech_available(world, player, tech) && !changes_resource(rules, effect, RESOURCE_AGE) &&
                !changes_resource(rules, effect, RESOURCE_SPIES)) {
                research_complete(world, player, tech);
                changed |= world->research.rows[tech].status[player] == TECH_DONE;
            }
        }
    }
}

#include "sim/systems/damage.h"

#include "sim/systems/death.h"
#include "sim/systems/economy.h"
#include "sim/systems/gathering.h"
#include "sim/systems/targeting.h"
#include "sim/systems/travel.h"
#include "sim/workspace.h"

enum {
    DOWNHILL_PERCENT = 125,
    UPHILL_PERCENT = 75,
    BLAST_TREES_TOO = 1,
    BLAST_TARGET_ONLY = 3,
    MAX_BLAST = 8 * COORD_ONE
};

static int32_t armour_against(const UnitType *defender, int16_t armour_class)
{
    for (uint32_t i = 0; i < defender->armour_count; i++) {
        if (defender->armours[i].armour_class == armour_class) {
            return defender->armours[i].amount;
        }
    }
    return defender->base_armour;
}

// `extra` goes to the plain attack, and to none of the bonuses.
static inline int32_t damage_with(const UnitType *attacker, int32_t extra, const UnitType *defender)
{
    int32_t damage = 0;
    for (uint32_t i = 0; i < attacker->attack_count; i++) {
        const ClassAmount *attack = &attacker->attacks[i];
        const bool plain = attack->armour_class == ARMOUR_MELEE || attack->armour_class == ARMOUR_PIERCE;
        const int32_t amount = attack->amount + (extra != 0 && plain && attack->amount > 0 ? extra : 0);
        damage += attack->armour_class >= 0 ? max_i32(amount - armour_against(defender, attack->armour_class), 0) : 0;
    }
    return max_i32(damage, 1);
}

int32_t damage_between(const UnitType *attacker, const UnitType *defender)
{
    return damage_with(attacker, 0, defender);
}

Milli damage_pierce_per_second(const UnitType *type)
{
    for (uint32_t i = 0; type->reload.ms > 0 && i < type->attack_count; i++) {
        if (type->attacks[i].armour_class == ARMOUR_PIERCE) {
            return saturate_i32((int64_t)max_i32(type->attacks[i].amount, 0) * MILLI_ONE * 1000 / type->reload.ms);
        }
    }
    return 0;
}

static int32_t elevation_at(const World *world, Point at)
{
    return world->ground.elevation[world_tile_index(world, point_tile(at))];
}

Milli damage_of(const World *world, const Attack *attack, Row victim)
{
    int32_t above = elevation_at(world, attack->from) - elevation_at(world, world->units.at[victim]);
    above = above > 0 && world_row(world, attack->attacker) == NO_ROW ? 0 : above;
    int32_t percent = above > 0 ? DOWNHILL_PERCENT : 100;
    percent = above < 0 ? UPHILL_PERCENT : percent;
    const int64_t damage =
        damage_with(attack->type, plot_extra_attack(&world->plot, attack->attacker), unit_type(world, victim));
    return max_i32(saturate_i32(damage * percent * (MILLI_ONE / 100)), MILLI_ONE);
}

static void credit_kill(World *world, PlayerId killer, Row victim)
{
    const Units *units = &world->units;
    if (units->owner[victim] == GAIA || players_allied(world, killer, units->owner[victim]) ||
        unit_has(world, victim, TRAIT_ANIMAL)) {
        return;
    }
    Player *player = &world->players[killer];
    bool building = unit_has(world, victim, TRAIT_BUILDING);
    player->razings += building;
    player->kills += !building;
    if (unit_stats(world, victim)->unit_class != CLASS_WALL) {
        player->value_destroyed += price_total(economy_unit_price(world, units->maker[victim], units->type[victim]));
    }
}

static void raise_alarm(World *world, PlayerId attacker, Row victim)
{
    PlayerId owner = world->units.owner[victim];
    if (attacker == GAIA || players_allied(world, owner, attacker) ||
        (world->workspace->alerted & player_bit(owner)) != 0) {
        return;
    }
    world->workspace->alerted |= player_bit(owner);
    world->players[owner].attacked_tick = world->tick;
    world->players[owner].attacked_at = world->units.at[victim];
    unit_emit(world, victim, EVENT_ATTACKED, world->units.type[victim], attacker);
}

void damage_deal(World *world, const Attack *attack, Row victim, Milli damage)
{
    Units *units = &world->units;
    if (units->hp[victim] == 0 || units->status[victim] == STATUS_INSIDE || unit_has(world, victim, TRAIT_RELIC)) {
        return;
    }
    units->hit_by[victim] = attack->attacker;
    units->hit_tick[victim] = world->tick;
    raise_alarm(world, attack->owner, victim);
    if (damage >= units->hp[victim]) {
        credit_kill(world, attack->owner, victim);
        death_mark(world, victim);
        return;
    }
    units->hp[victim] -= damage;
    if (units->target[victim] == NO_ENTITY) {
        units->wake_tick[victim] = 0;
    }
}

// The heaviest stones flatten trees.
static void fell_trees(World *world, const Attack *attack, Point centre, Coord radius)
{
    Tile low = point_tile(world_clamp(world, point_subtract(centre, (Point){radius, radius})));
    Tile high = point_tile(world_clamp(world, point_add(centre, (Point){radius, radius})));
    for (int32_t y = low.y; y <= high.y; y++) {
        for (int32_t x = low.x; x <= high.x; x++) {
            Subject tree = subject_find(world, world->caches.resource_at[world_tile_index(world, tile_make(x, y))]);
            if (tree.entity != NO_ENTITY && tree.stats->unit_class == CLASS_TREE &&
                player_type(world, GAIA, tree.type)->blast_defence >= attack->type->blast_level &&
                goal_gap_squared(&(Goal){tree.at, tree.stats->half, 0}, centre) <= square(radius)) {
                gathering_deplete(world, &tree, tree.amount);
            }
        }
    }
}

void damage_blast(World *world, const Attack *attack, Point centre, bool spares_friends, Row except)
{
    Coord radius = min_i32(distance_coord(attack->type->blast_radius), MAX_BLAST);
    if (radius <= 0 || attack->type->blast_level >= BLAST_TARGET_ONLY) {
        return;
    }
    if (!spares_friends && attack->type->blast_level <= BLAST_TREES_TOO) {
        fell_trees(world, attack, centre, radius);
    }
    PlayerMask owners = (PlayerMask)(spares_friends ? ~world->players[attack->owner].allies : UINT16_MAX);
    TargetSweep sweep = sweep_begin(world, centre, radius, owners);
    for (TargetRun run; sweep_next(&sweep, &run);) {
        for (uint32_t i = 0; i < run.count; i++) {
            const Target *target = &run.targets[i];
            Row row = target->row;
            Goal box = {world->units.at[row], target_half(target), 0};
            if (goal_gap_squared(&box, centre) <= square(radius) && row != except &&
                world->units.id[row] != attack->attacker &&
                unit_type(world, row)->blast_defence >= attack->type->blast_level) {
                damage_deal(world, attack, row, damage_of(world, attack, row));
            }
        }
    }
}

void damage_strike(World *world, Row attacker, Row victim)
{
    const Units *units = &world->units;
    Attack attack = {units->id[attacker], units->owner[attacker], unit_type(world, attacker), units->at[attacker]};
    damage_deal(world, &attack, victim, damage_of(world, &attack, victim));
    damage_blast(world, &attack, attack.from, true, victim);
    if (unit_has(world, attacker, TRAIT_EXPLODES)) {
        unit_emit(world, attacker, EVENT_IMPACT, units->type[attacker], 0);
        death_mark(world, attacker);
    }
}

#include "ai/executor/army.h"

#include "ai/executor/assault.h"
#include "ai/executor/ferries.h"
#include "ai/executor/scouting.h"
#include "ai/executor/targets.h"

enum {
    SAME_PLACE = TILES(5),
    STAGE_GAP = TILES(17), // from the closest enemy building
    STAGE_STEP = TILES(3),
    MARCH = TILES(30), // a group musters for a target that is farther
    STRIKE_RADIUS = TILES(9),
    MERGE_RADIUS = TILES(12),
    FOE_TILES = 11,
    MUSTER_PERCENT = 80,
    MUSTER_TICKS = SECONDS(25), // beyond the walk there
    REVIEW_TICKS = SECONDS(20),
    ROUT_PERCENT = 200, // of its strength, that it runs from
    SKIRMISH_ODDS = 3   // it goes on mustering past foes that it outnumbers by this
};

uint32_t army_attacker_count(const Thought *thought)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < thought->census.soldiers.count; i++) {
        const Duty *duty = &thought->census.soldiers.items[i].duty;
        count += duty->role == ROLE_GROUP && duty->group != TOWN_GROUP;
    }
    return count;
}

void army_engage(Thought *thought, Member *soldier, Entity target, Point at)
{
    bool on_its_way = soldier->order == ORDER_ATTACK_MOVE && span(tile_centre(soldier->duty.at), at) < SAME_PLACE;
    // One who is walking out from under a fort finishes that first, or he would turn round at every thought.
    bool withdraws = soldier->order == ORDER_MOVE && soldier->duty.role == ROLE_GROUP;
    if (!on_its_way && !withdraws && soldier->order != ORDER_CONVERT && !soldier->commanded) {
        thought_assign(thought, soldier, soldier->duty.role, target, at);
        thought_enlist(thought, soldier, ORDER_ATTACK_MOVE);
    }
    soldier->duty.target = target;
}

uint32_t army_advance(Thought *thought, const Force *force, Point to, Coord radius)
{
    uint32_t present = 0;
    uint32_t cursor = 0;
    for (Member *soldier; (soldier = force_next(force, &cursor)) != NULL;) {
        if (span(soldier->at, to) < radius) {
            present++;
        } else {
            army_engage(thought, soldier, NO_ENTITY, to);
        }
    }
    thought_command(thought, (Command){.kind = COMMAND_ATTACK_MOVE, .at = to});
    return present;
}

static void disband(Thought *thought, const Force *force)
{
    Point home = thought->mind->home;
    uint32_t cursor = 0;
    for (Member *soldier; (soldier = force_next(force, &cursor)) != NULL;) {
        thought_assign(thought, soldier, ROLE_DEFEND, NO_ENTITY, home);
        thought_enlist(thought, soldier, ORDER_MOVE);
    }
    thought_command(thought, (Command){.kind = COMMAND_MOVE, .at = home});
    *thought_group(thought, force->group) = (Group){0};
}

// The last open ground on the straight way that is clear of enemy buildings.
static Point stage_for(Thought *thought, const Force *force, Point target)
{
    Point stage = force->centre;
    Point step = point_with_length(point_subtract(target, stage), STAGE_STEP);
    for (Point at = stage; span(at, target) > STAGE_GAP;) {
        Coord clearance = span(intelligence_closest_building(thought, at)->at, at) - STAGE_GAP;
        if (clearance < 0) {
            break;
        }
        stage = turf_holds(thought, force->turf, point_tile(at)) ? at : stage;
        int32_t steps = max_i32(1, clearance / STAGE_STEP - 1);
        at = point_add(at, (Point){step.x * steps, step.y * steps});
    }
    return stage;
}

static const KnownBuilding *building_at(Thought *thought, Point at)
{
    const KnownBuildings *buildings = intelligence_buildings(thought);
    for (uint32_t i = 0; i < buildings->count; i++) {
        if (buildings->items[i].at.x == at.x && buildings->items[i].at.y == at.y) {
            return &buildings->items[i];
        }
    }
    return NULL;
}

static void begin_phase(const Thought *thought, Group *group, GroupPhase phase, Tick lasting)
{
    group->phase = (uint8_t)phase;
    group->deadline = thought->world->tick + lasting;
}

static void set_out(Thought *thought, Group *group, const Force *force, const KnownBuilding *target, bool musters)
{
    group->target_at = target->at;
    if (musters && span(force->centre, target->at) > MARCH) {
        group->stage = stage_for(thought, force, target->at);
        Tick walk = (Tick)(span(force->centre, group->stage) / max_i32(force->speed, COORD_ONE / 256));
        begin_phase(thought, group, GROUP_MUSTERING, walk + walk / 4 + MUSTER_TICKS);
    } else {
        begin_phase(thought, group, GROUP_ASSAULTING, REVIEW_TICKS);
    }
}

// Keeps the target while it stands and is open, but looks again now and then on the way to it.
static const KnownBuilding *settle_target(Thought *thought, Group *group, const Force *force)
{
    bool due = thought->world->tick >= group->deadline;
    const KnownBuilding *target = group->phase != GROUP_SEARCHING ? building_at(thought, group->target_at) : NULL;
    bool reviews = group->phase == GROUP_ASSAULTING && due && span(force->centre, group->target_at) > STRIKE_RADIUS;
    if (target != NULL && !reviews && targets_is_open(thought, force, target)) {
        return target;
    }
    bool musters = target == NULL && force->group != TOWN_GROUP;
    const KnownBuilding *kept = target != NULL && targets_is_open(thought, force, target) ? target : NULL;
    target =
        targets_choose(thought, force, force->group == TOWN_GROUP ? TILES(thought_town_radius(thought)) : INT32_MAX);
    // Scripts widen the town for only a minute to start an attack, which then goes on until its target falls.
    target = target != NULL ? target : kept;
    if (target != NULL) {
        set_out(thought, group, force, target, musters);
    } else if (group->phase != GROUP_SEARCHING || due) {
        begin_phase(thought, group, GROUP_SEARCHING, REVIEW_TICKS);
        ferries_book(thought, force);
    }
    return target;
}

static void muster(Thought *thought, Group *group, const Force *force)
{
    int32_t tiles = thought_number(thought, SN_ATTACK_GROUP_GATHER_SPACING, 2, 16) + (int32_t)square_root(force->size);
    if (army_advance(thought, force, group->stage, TILES(tiles)) * 100 >= force->size * MUSTER_PERCENT ||
        thought->world->tick >= group->deadline) {
        begin_phase(thought, group, GROUP_ASSAULTING, REVIEW_TICKS);
    }
}

static void search(Thought *thought, const Force *force)
{
    uint32_t cursor = 0;
    for (Member *soldier; (soldier = force_next(force, &cursor)) != NULL;) {
        scouting_keep_searching(thought, soldier, COMMAND_ATTACK_MOVE);
    }
}

// It stays while there is anyone to fight.
static void relieve(Thought *thought, const Group *group, const Force *force, const Foes *foes)
{
    bool done = span(force->centre, group->target_at) < SAME_PLACE || thought->world->tick >= group->deadline;
    if (foes->soldiers == 0 && done) {
        disband(thought, force);
    } else {
        (void)army_advance(thought, force, foes->soldiers > 0 ? foes->at : group->target_at, 0);
    }
}

// There is no running from a beachhead, or from home.
static bool is_routed(const Thought *thought, const Group *group, const Force *force, const Foes *foes)
{
    return force->group != TOWN_GROUP && foes->soldiers > 0 && span(force->centre, thought->mind->home) > MARCH &&
           (group->afloat || force->turf.region == thought->census.region) &&
           foes->strength * 100 > force_strength(thought, force, MARCH) * ROUT_PERCENT;
}

// Those behind a wall or across a river are no reason to leave the target.
static Foes foes_of(const Thought *thought, const Group *group, const Force *force)
{
    Foes foes = intelligence_foes(thought, force->centre, FOE_TILES, group->afloat);
    bool within_reach =
        foes.count > 0 && turf_nears(thought, force->turf, thought_window(thought, point_tile(foes.at), 0), 1);
    return within_reach ? foes : (Foes){0};
}

static void lead(Thought *thought, Group *group, const Force *force)
{
    Foes foes = foes_of(thought, group, force);
    group->centre = force->centre;
    if (is_routed(thought, group, force, &foes)) {
        disband(thought, force);
        return;
    }
    if (group->phase == GROUP_RELIEVING) {
        relieve(thought, group, force, &foes);
        return;
    }
    const KnownBuilding *target = ferries_serve(thought, group) ? NULL : settle_target(thought, group, force);
    if (target != NULL && group->phase == GROUP_MUSTERING && foes.soldiers * SKIRMISH_ODDS < force->size) {
        muster(thought, group, force);
    } else if (target != NULL) {
        if (!assault_direct(thought, force, target, &foes)) {
            disband(thought, force);
        }
    } else if (force->group == TOWN_GROUP && group->phase != GROUP_SHIPPING) {
        disband(thought, force);
    } else if (foes.count > 0) {
        (void)army_advance(thought, force, foes.at, 0);
    } else if (group->phase == GROUP_SHIPPING) {
        ferries_gather(thought, force);
    } else {
        search(thought, force);
    }
}

// Groups that meet on the attack fight on as one.
static bool join_another(Thought *thought, Group *group, const Force *force)
{
    for (uint32_t index = TOWN_GROUP + 1; force->group != TOWN_GROUP && index < MAX_GROUPS; index++) {
        Group *other = thought_group(thought, index);
        bool alike = other->phase == group->phase && group->phase != GROUP_SEARCHING;
        bool joins = alike || (other->phase == GROUP_ASSAULTING && group->phase == GROUP_MUSTERING);
        if (index != force->group && joins && other->afloat == group->afloat &&
            span(other->centre, force->centre) < MERGE_RADIUS &&
            (group->phase != GROUP_SHIPPING || index < force->group) &&
            turf_holds(thought, force->turf, point_tile(other->centre))) {
            uint32_t cursor = 0;
            for (Member *soldier; (soldier = force_next(force, &cursor)) != NULL;) {
                soldier->duty.group = (uint8_t)index;
            }
            other->merged = (uint16_t)min_u32(other->merged + group->merged + 1U, UINT16_MAX);
            return true;
        }
    }
    return false;
}

void army_direct(Thought *thought)
{
    for (uint32_t index = 0; index < MAX_GROUPS; index++) {
        Group *group = thought_group(thought, index);
        if (group->phase == GROUP_UNUSED) {
            continue;
        }
        Force force = force_of(thought, index);
        if (force.size == 0 || join_another(thought, group, &force)) {
            *group = (Group){0};
        } else {
            group->merged = (uint16_t)min_u32(group->merged, force.size - 1);
            lead(thought, group, &force);
        }
    }
}

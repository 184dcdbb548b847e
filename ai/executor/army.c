#include "ai/executor/army.h"

#include "ai/executor/scouting.h"
#include "ai/executor/targets.h"

enum {
    SAME_PLACE = TILES(5),
    STAGE_GAP = TILES(17), // from the closest enemy building
    STAGE_STEP = TILES(3),
    MARCH = TILES(30), // a group musters for a target that is farther
    STRIKE_RADIUS = TILES(9),
    FOE_TILES = 11,
    MUSTER_PERCENT = 80,
    MUSTER_TICKS = SECONDS(25), // beyond the walk there
    REVIEW_TICKS = SECONDS(20),
    ROUT_ODDS = 3,
    FULL_FAITH = 100 * MILLI_ONE,
    DELAY_UNTIL_HIT = 3,
    DELAY_BY_TIME = 2
};

static Group *group_of(const Thought *thought, uint32_t index)
{
    return &thought->state->groups.rows[thought->seat * MAX_GROUPS + index];
}

static bool belongs(const Member *soldier, uint32_t group)
{
    return soldier->duty.role == ROLE_GROUP && soldier->duty.group == group;
}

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
    if (!on_its_way && soldier->order != ORDER_CONVERT && !soldier->commanded) {
        thought_assign(thought, soldier, soldier->duty.role, target, at);
        thought_enlist(thought, soldier, ORDER_ATTACK_MOVE);
    }
    soldier->duty.target = target;
}

// One that has an order from elsewhere is left alone, and so is one that is fighting at home.
static bool is_free(const Member *soldier)
{
    return soldier->duty.role == ROLE_NONE ? soldier->order == ORDER_NONE
                                           : soldier->duty.role == ROLE_DEFEND && soldier->duty.target == NO_ENTITY;
}

static uint32_t free_count(const Thought *thought)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < thought->census.soldiers.count; i++) {
        count += is_free(&thought->census.soldiers.items[i]);
    }
    return count;
}

static void draft(Thought *thought, uint32_t index, uint32_t count)
{
    for (uint32_t i = 0; i < thought->census.soldiers.count && count > 0; i++) {
        Member *soldier = &thought->census.soldiers.items[i];
        if (is_free(soldier)) {
            soldier->duty.role = ROLE_GROUP;
            soldier->duty.group = (uint8_t)index;
            count--;
            group_of(thought, index)->phase = (uint8_t)max_u32(group_of(thought, index)->phase, GROUP_SEARCHING);
        }
    }
}

// With every group in use, the last one is reinforced.
static uint32_t unused_group(const Thought *thought, uint32_t *used)
{
    uint32_t unused = MAX_GROUPS - 1;
    *used = 0;
    for (uint32_t index = MAX_GROUPS - 1; index > TOWN_GROUP; index--) {
        *used += group_of(thought, index)->phase != GROUP_UNUSED;
        unused = group_of(thought, index)->phase == GROUP_UNUSED ? index : unused;
    }
    return unused;
}

static bool truce_is_over(const Thought *thought)
{
    static const int32_t ADDED_SECONDS[] = {0, 0, 240, 900, 1260}; // by Difficulty
    const World *world = thought->world;
    bool scaled = thought->mind->numbers[SN_DO_NOT_SCALE_FOR_DIFFICULTY_LEVEL] != 1;
    int64_t delay = (int64_t)thought->mind->numbers[SN_INITIAL_ATTACK_DELAY] +
                    (scaled ? ADDED_SECONDS[world->setup.difficulty[thought->seat]] : 0);
    bool timed_out = tick_ms(world->tick) / 1000 >= delay;
    bool hit = world->players[thought->seat].attacked_tick != 0;
    int32_t type = thought->mind->numbers[SN_INITIAL_ATTACK_DELAY_TYPE];
    return type == DELAY_UNTIL_HIT ? hit : timed_out || (hit && type != DELAY_BY_TIME);
}

// Groups grow as the match goes on.
static uint32_t group_size(const Thought *thought, StrategicNumber size, StrategicNumber growth)
{
    int64_t steps = tick_ms(thought->world->tick) / 60000 / thought_number(thought, SN_SCALING_FREQUENCY, 1, INT16_MAX);
    return (uint32_t)(thought_number(thought, size, 1, MAX_POPULATION) +
                      steps * thought_number(thought, growth, 0, MAX_POPULATION));
}

static void form_groups(Thought *thought)
{
    uint32_t used = 0;
    uint32_t index = unused_group(thought, &used);
    if (thought->attack_now) {
        uint32_t percent = (uint32_t)thought_number(thought, SN_PERCENT_ATTACK_SOLDIERS, 0, 100);
        draft(thought, index, (free_count(thought) * percent + 50) / 100);
    } else if (used < (uint32_t)thought_number(thought, SN_NUMBER_ATTACK_GROUPS, 0, MAX_GROUPS) &&
               truce_is_over(thought)) {
        uint32_t most = group_size(thought, SN_MAXIMUM_ATTACK_GROUP_SIZE, SN_SCALE_MAXIMUM_ATTACK_GROUP_SIZE);
        uint32_t least = group_size(thought, SN_MINIMUM_ATTACK_GROUP_SIZE, SN_SCALE_MINIMUM_ATTACK_GROUP_SIZE);
        int32_t randomness = thought_number(thought, SN_ATTACK_GROUP_SIZE_RANDOMNESS, 0, MAX_POPULATION);
        least += (uint32_t)random_between(&thought->random, 0, randomness);
        draft(thought, index, free_count(thought) >= min_u32(least, most) ? most : 0);
    }
    if (thought->mind->numbers[SN_PERCENT_ENEMY_SIGHTED_RESPONSE] > 0 && free_count(thought) > 0) {
        const Landmark *closest = intelligence_closest_landmark(thought, thought->mind->home);
        bool in_town = closest != NULL && span(closest->at, thought->mind->home) <= TILES(thought_town_radius(thought));
        draft(thought, TOWN_GROUP, in_town ? UINT32_MAX : 0);
    }
}

static Force force_of(const Thought *thought, uint32_t index)
{
    const Members *soldiers = &thought->census.soldiers;
    Force force = {.group = (uint8_t)index};
    int64_t x = 0;
    int64_t y = 0;
    for (uint32_t i = 0; i < soldiers->count; i++) {
        if (belongs(&soldiers->items[i], index)) {
            force_add(&force, thought->world, soldiers->items[i].row);
            x += soldiers->items[i].at.x;
            y += soldiers->items[i].at.y;
        }
    }
    Point middle = {(Coord)(x / max_u32(force.size, 1)), (Coord)(y / max_u32(force.size, 1))};
    Coord least = INT32_MAX;
    for (uint32_t i = 0; i < soldiers->count; i++) {
        if (belongs(&soldiers->items[i], index) && span(soldiers->items[i].at, middle) < least) {
            least = span(soldiers->items[i].at, middle);
            force.centre = soldiers->items[i].at;
        }
    }
    return force;
}

static void disband(Thought *thought, uint32_t index)
{
    Point home = thought->mind->home;
    for (uint32_t i = 0; i < thought->census.soldiers.count; i++) {
        Member *soldier = &thought->census.soldiers.items[i];
        if (belongs(soldier, index)) {
            thought_assign(thought, soldier, ROLE_DEFEND, NO_ENTITY, home);
            thought_enlist(thought, soldier, ORDER_MOVE);
        }
    }
    thought_command(thought, (Command){.kind = COMMAND_MOVE, .at = home});
    *group_of(thought, index) = (Group){0};
}

// The last open ground on the straight way that is clear of enemy buildings.
static Point stage_for(Thought *thought, Point from, Point target)
{
    Point stage = from;
    Point step = point_with_length(point_subtract(target, from), STAGE_STEP);
    for (Point at = from; span(at, target) > STAGE_GAP;) {
        Coord clearance = span(intelligence_closest_landmark(thought, at)->at, at) - STAGE_GAP;
        if (clearance < 0) {
            break;
        }
        stage = thought_reaches(thought, point_tile(at)) ? at : stage;
        int32_t steps = max_i32(1, clearance / STAGE_STEP - 1);
        at = point_add(at, (Point){step.x * steps, step.y * steps});
    }
    return stage;
}

static const Landmark *landmark_at(Thought *thought, Point at)
{
    const Landmarks *landmarks = intelligence_landmarks(thought);
    for (uint32_t i = 0; i < landmarks->count; i++) {
        if (landmarks->items[i].at.x == at.x && landmarks->items[i].at.y == at.y) {
            return &landmarks->items[i];
        }
    }
    return NULL;
}

// Keeps the target while it stands, but looks again now and then on the way to it.
static const Landmark *settle_target(Thought *thought, Group *group, const Force *force)
{
    Tick now = thought->world->tick;
    const Landmark *target = group->phase != GROUP_SEARCHING ? landmark_at(thought, group->target_at) : NULL;
    bool reviews = group->phase == GROUP_ASSAULTING && now >= group->deadline &&
                   span(force->centre, group->target_at) > STRIKE_RADIUS;
    if (target != NULL && !reviews) {
        return target;
    }
    bool musters = target == NULL && force->group != TOWN_GROUP;
    target =
        targets_choose(thought, force, force->group == TOWN_GROUP ? TILES(thought_town_radius(thought)) : INT32_MAX);
    if (target == NULL) {
        *group = (Group){.phase = GROUP_SEARCHING};
    } else if (musters && span(force->centre, target->at) > MARCH) {
        Point stage = stage_for(thought, force->centre, target->at);
        Tick walk = (Tick)(span(force->centre, stage) / max_i32(force->speed, COORD_ONE / 256));
        *group = (Group){GROUP_MUSTERING, target->at, stage, now + walk + walk / 4 + MUSTER_TICKS};
    } else {
        *group = (Group){GROUP_ASSAULTING, target->at, force->centre, now + REVIEW_TICKS};
    }
    return target;
}

static void muster(Thought *thought, Group *group, const Force *force)
{
    Coord radius =
        TILES(thought_number(thought, SN_ATTACK_GROUP_GATHER_SPACING, 2, 16) + (int32_t)square_root(force->size));
    uint32_t present = 0;
    for (uint32_t i = 0; i < thought->census.soldiers.count; i++) {
        Member *soldier = &thought->census.soldiers.items[i];
        if (belongs(soldier, force->group) && span(soldier->at, group->stage) <= radius) {
            present++;
        } else if (belongs(soldier, force->group)) {
            army_engage(thought, soldier, NO_ENTITY, group->stage);
        }
    }
    thought_command(thought, (Command){.kind = COMMAND_ATTACK_MOVE, .at = group->stage});
    if (present * 100 >= force->size * MUSTER_PERCENT || thought->world->tick >= group->deadline) {
        group->phase = GROUP_ASSAULTING;
        group->deadline = thought->world->tick + REVIEW_TICKS;
    }
}

static void convert(Thought *thought, const Force *force, const Foes *foes)
{
    const World *world = thought->world;
    for (uint32_t i = 0; i < thought->census.soldiers.count; i++) {
        Member *monk = &thought->census.soldiers.items[i];
        if (belongs(monk, force->group) && monk->order != ORDER_CONVERT && unit_has(world, monk->row, TRAIT_CONVERTS) &&
            world->units.load[monk->row] >= FULL_FAITH && span(monk->at, foes->at) < STAGE_GAP) {
            thought_enlist(thought, monk, ORDER_CONVERT);
            thought_command(thought, (Command){.kind = COMMAND_CONVERT, .target = foes->closest, .at = foes->at});
            return;
        }
    }
}

// Siege always goes for the building. The others do once they are there and no enemy unit is.
static void assault(Thought *thought, const Force *force, const Landmark *target, const Foes *foes)
{
    const World *world = thought->world;
    Members *soldiers = &thought->census.soldiers;
    for (uint32_t i = 0; i < soldiers->count && target->entity != NO_ENTITY; i++) {
        Member *soldier = &soldiers->items[i];
        bool strikes = belongs(soldier, force->group) && unit_has(world, soldier->row, TRAIT_ARMED) &&
                       (unit_has(world, soldier->row, TRAIT_RAZES | TRAIT_UNPACKS) ||
                        (foes->soldiers == 0 && span(soldier->at, target->at) < STRIKE_RADIUS));
        if (strikes && (soldier->order != ORDER_ATTACK || world->units.order_target[soldier->row] != target->entity)) {
            thought_enlist(thought, soldier, ORDER_ATTACK);
        }
        soldier->commanded |= strikes;
    }
    thought_command(thought, (Command){.kind = COMMAND_ATTACK, .target = target->entity, .at = target->at});
    Point goal = foes->soldiers > 0 ? foes->at : target->at;
    for (uint32_t i = 0; i < soldiers->count; i++) {
        Member *soldier = &soldiers->items[i];
        // One that is walking round something to strike may be farther off for a while.
        bool striking = foes->soldiers == 0 && soldier->order == ORDER_ATTACK &&
                        world->units.order_target[soldier->row] == target->entity;
        if (belongs(soldier, force->group) && !striking) {
            army_engage(thought, soldier, NO_ENTITY, goal);
        }
    }
    thought_command(thought, (Command){.kind = COMMAND_ATTACK_MOVE, .at = goal});
}

static void lead(Thought *thought, uint32_t index)
{
    Group *group = group_of(thought, index);
    Force force = force_of(thought, index);
    const Landmark *target = force.size > 0 ? settle_target(thought, group, &force) : NULL;
    Foes foes = force.size > 0 ? intelligence_foes(thought, force.centre, FOE_TILES) : (Foes){0};
    bool routed = index != TOWN_GROUP && foes.soldiers > ROUT_ODDS * force.size &&
                  span(force.centre, thought->mind->home) > MARCH;
    if (force.size == 0 || routed || (target == NULL && index == TOWN_GROUP)) {
        disband(thought, index);
        return;
    }
    if (foes.soldiers > 0) {
        convert(thought, &force, &foes);
    }
    if (target == NULL) {
        for (uint32_t i = 0; i < thought->census.soldiers.count; i++) {
            if (belongs(&thought->census.soldiers.items[i], index)) {
                scouting_keep_searching(thought, &thought->census.soldiers.items[i], COMMAND_ATTACK_MOVE);
            }
        }
    } else if (group->phase == GROUP_MUSTERING && foes.soldiers * ROUT_ODDS < force.size) {
        muster(thought, group, &force);
    } else {
        assault(thought, &force, target, &foes);
    }
}

void army_direct(Thought *thought)
{
    form_groups(thought);
    for (uint32_t index = 0; index < MAX_GROUPS; index++) {
        if (group_of(thought, index)->phase != GROUP_UNUSED) {
            lead(thought, index);
        }
    }
}

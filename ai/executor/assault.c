#include "ai/executor/assault.h"

#include "ai/executor/army.h"
#include "ai/executor/targets.h"

enum {
    STRIKE_RADIUS = TILES(9),
    STAND_OFF = TILES(3),         // beyond a fort's range
    PATIENCE_TICKS = SECONDS(90), // with no engines; then it storms the fort, or gives up
    DESPERATE_SIEGE = 3 * SAFE_SIEGE,
    AHEAD = TILES(8)
};

static bool is_striking(const World *world, const Member *soldier, const KnownBuilding *target)
{
    return soldier->order == ORDER_ATTACK && world->units.order_target[soldier->row] == target->entity;
}

// Sends the engines at the building, and with `everyone` all others who have come up to it.
static void strike(Thought *thought, const Force *force, const KnownBuilding *target, bool everyone)
{
    const World *world = thought->world;
    uint32_t cursor = 0;
    for (Member *soldier; (soldier = force_next(force, &cursor)) != NULL;) {
        // One that is walking round something to strike may be farther off for a while.
        bool there = span(soldier->at, target->at) < STRIKE_RADIUS || is_striking(world, soldier, target);
        bool engine = stats_raze(unit_stats(world, soldier->row));
        if (target->entity == NO_ENTITY && engine) {
            army_engage(thought, soldier, NO_ENTITY, target->at);
            soldier->commanded = true;
        } else if (target->entity != NO_ENTITY && unit_has(world, soldier->row, TRAIT_ARMED) &&
                   (engine || (everyone && there))) {
            if (!is_striking(world, soldier, target)) {
                thought_enlist(thought, soldier, ORDER_ATTACK);
            }
            soldier->commanded = true;
        }
    }
    CommandKind kind = target->entity != NO_ENTITY ? COMMAND_ATTACK : COMMAND_ATTACK_MOVE;
    thought_command(thought, (Command){.kind = (uint8_t)kind, .target = target->entity, .at = target->at});
}

// The fort over the force, or over its next steps, that it had better not storm; or NULL.
static const KnownBuilding *fort_in_the_way(Thought *thought, const Force *force, const KnownBuilding *target)
{
    Point way = point_subtract(target->at, force->centre);
    Point ahead =
        span(target->at, force->centre) > AHEAD ? point_add(force->centre, point_with_length(way, AHEAD)) : target->at;
    const KnownBuilding *fort = intelligence_fort_over(thought, ahead);
    fort = fort != NULL ? fort : intelligence_fort_over(thought, force->centre);
    return fort != NULL && !targets_can_storm(thought, force, fort, SAFE_SIEGE) && targets_is_open(thought, force, fort)
               ? fort
               : NULL;
}

// Those under the arrows walk out without fighting, since they would turn on the fort itself. They go all the way, or
// they would turn round at the edge of its range, and be called back again.
static void stand_off(Thought *thought, const Force *force, const KnownBuilding *fort)
{
    Coord range = intelligence_range(thought->world, fort);
    Point back = point_with_length(point_subtract(force->centre, fort->at), range + STAND_OFF);
    Point line = tile_centre(turf_closest(thought, force->turf, point_add(fort->at, back)));
    uint32_t cursor = 0;
    for (Member *soldier; (soldier = force_next(force, &cursor)) != NULL;) {
        bool exposed = !soldier->commanded && span(soldier->at, fort->at) < range;
        if (exposed && soldier->order != ORDER_MOVE) {
            thought_assign(thought, soldier, ROLE_GROUP, NO_ENTITY, line);
            thought_enlist(thought, soldier, ORDER_MOVE);
        }
        soldier->commanded |= exposed || soldier->order == ORDER_MOVE;
    }
    thought_command(thought, (Command){.kind = COMMAND_MOVE, .at = line});
    (void)army_advance(thought, force, line, TILES(3 + (int32_t)square_root(force->size) / 2));
}

static bool stands_clear(Thought *thought, const Force *force, Point at)
{
    const KnownBuilding *fort = intelligence_fort_over(thought, at);
    return fort == NULL || targets_can_storm(thought, force, fort, SAFE_SIEGE);
}

bool assault_direct(Thought *thought, const Force *force, const KnownBuilding *target, const Foes *foes)
{
    Group *group = thought_group(thought, force->group);
    Tick now = thought->world->tick;
    const KnownBuilding *fort = fort_in_the_way(thought, force, target);
    if (fort == NULL || force->engines > 0 || group->patience == 0) {
        group->patience = now + PATIENCE_TICKS;
    }
    bool storms = now >= group->patience;
    if (fort != NULL && storms && !targets_can_storm(thought, force, fort, DESPERATE_SIEGE)) {
        return false;
    }
    bool fights = foes->count > 0 && (storms || stands_clear(thought, force, foes->at));
    if (fort == NULL || storms) {
        strike(thought, force, target, !fights);
        (void)army_advance(thought, force, fights ? foes->at : target->at, 0);
        return true;
    }
    strike(thought, force, fort, false);
    if (fights && foes->soldiers > 0) {
        (void)army_advance(thought, force, foes->at, 0);
    } else {
        stand_off(thought, force, fort);
    }
    return true;
}

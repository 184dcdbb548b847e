#include "sim/systems/missiles.h"

#include "sim/map/bodies.h"
#include "sim/systems/damage.h"
#include "sim/systems/economy.h"
#include "sim/systems/targeting.h"
#include "sim/systems/travel.h"
#include "sim/workspace.h"

enum {
    MISSILES_PER_BLOCK = 256,
    MAX_VOLLEY = 32,
    TREBUCHET_ACCURACY = 80,
    DEFAULT_SPEED = COORD_RATIO(5 * TICK_MS, 1000),
    HIT_MARGIN = COORD_RATIO(1, 4),
    MIN_DISPERSION = 330,               // of a missed shot, in thousandths of its range
    VOLLEY_SPREAD = COORD_RATIO(4, 10), // of the shots after the first
    LANDING_HIT = 1                     // the low bit of a landing's key: it met its target in flight
};

uint32_t missiles_in_volley(const World *world, Row shooter)
{
    const UnitType *type = unit_type(world, shooter);
    const Workshop *workshop = unit_workshop(world, shooter);
    int32_t shots = max_i32(type->projectiles / MILLI_ONE, 1);
    if (workshop != NULL && workshop->occupants > 0) {
        shots += min_i32(workshop->occupant_dps / max_i32(damage_pierce_per_second(type), 1), MAX_VOLLEY);
        shots = min_i32(shots, max_i32(type->max_projectiles, 1));
    }
    // A town centre has no first shot of its own.
    return (uint32_t)(min_i32(shots, MAX_VOLLEY) - (type->projectile_unit == NO_ID));
}

static Tick flight_ticks(Point from, Point to, Coord speed)
{
    return (Tick)(point_distance(from, to) / speed + 1);
}

static Point take_aim(const World *world, Row target, Point from, const UnitType *projectile, Coord speed)
{
    Point at = world->units.at[target];
    Point aim = at;
    // Leading the target changes the time of flight, so it is worked out twice.
    for (uint32_t pass = 0; projectile->smart && pass < 2; pass++) {
        int64_t ticks = flight_ticks(from, aim, speed);
        Step step = world->units.step[target];
        Point lead = {(Coord)min_i64(max_i64(step.x * ticks, -COORD_ONE * 64), COORD_ONE * 64),
                      (Coord)min_i64(max_i64(step.y * ticks, -COORD_ONE * 64), COORD_ONE * 64)};
        aim = world_clamp(world, point_add(at, lead));
    }
    return aim;
}

typedef struct Shot {
    UnitTypeId projectile;
    UnitTypeId attack_type;
    Coord spread; // the furthest that it may come down from its aim
    bool on_target;
} Shot;

static void launch_one(World *world, Row shooter, Row target, const Shot *shot, Random *random)
{
    Units *units = &world->units;
    Missiles *missiles = &world->missiles;
    PlayerId maker = units->maker[shooter];
    Coord speed = player_stats(world, maker, shot->projectile)->speed;
    speed = speed > 0 ? speed : DEFAULT_SPEED;
    Point from = units->at[shooter];
    Point to = target != NO_ROW ? take_aim(world, target, from, player_type(world, maker, shot->projectile), speed)
                                : units->order_at[shooter];
    Angle direction = (Angle)random_next(random);
    to = world_clamp(world, point_add(to, angle_vector(direction, random_between(random, 0, shot->spread))));

    uint32_t index = table_add(&missiles->table);
    missiles->type[index] = shot->projectile;
    missiles->shooter[index] = units->id[shooter];
    missiles->attack_type[index] = shot->attack_type;
    missiles->owner[index] = units->owner[shooter];
    missiles->maker[index] = maker;
    missiles->target[index] = target != NO_ROW ? units->id[target] : NO_ENTITY;
    missiles->from[index] = from;
    missiles->to[index] = to;
    missiles->launch_tick[index] = world->tick + 1;
    missiles->land_tick[index] = world->tick + 1 + flight_ticks(from, to, speed);
    Attack attack = {units->id[shooter], units->owner[shooter], player_type(world, maker, shot->attack_type), from};
    if (target != NO_ROW && shot->on_target && attack.type->attack_count > 0) {
        missiles->promised[index] = min_i32(damage_of(world, &attack, target), INT32_MAX - units->incoming[target]);
        units->incoming[target] += missiles->promised[index];
    }
}

// Only a trebuchet can miss a building, or the ground.
static int32_t accuracy_of(const World *world, Row shooter, Row target)
{
    if (target != NO_ROW && !unit_has(world, target, TRAIT_BUILDING)) {
        return unit_type(world, shooter)->accuracy;
    }
    return unit_has(world, shooter, TRAIT_PACKS) ? TREBUCHET_ACCURACY : 100;
}

void missiles_launch(World *world, Row shooter, Row target)
{
    const Units *units = &world->units;
    const UnitType *type = unit_type(world, shooter);
    Random random = world_random(world, units->id[shooter], PURPOSE_ACCURACY);
    int64_t range = point_distance(units->at[shooter], target != NO_ROW ? units->at[target] : units->order_at[shooter]);
    Coord missed_spread = (Coord)(range * clamp_i32(type->dispersion, MIN_DISPERSION, MILLI_ONE) / MILLI_ONE);
    uint32_t shots = missiles_in_volley(world, shooter);
    for (uint32_t i = 0; i < shots; i++) {
        bool first = i == 0 && type->projectile_unit != NO_ID;
        Shot shot = {type->projectile_unit, units->type[shooter], first ? 0 : VOLLEY_SPREAD, true};
        if (!first && type->second_projectile != NO_ID) {
            shot.projectile = shot.attack_type = type->second_projectile;
        }
        if (shot.projectile == NO_ID) {
            return;
        }
        if ((int32_t)random_below(&random, 100) >= accuracy_of(world, shooter, target)) {
            shot.spread = missed_spread;
            shot.on_target = false;
        }
        launch_one(world, shooter, target, &shot, &random);
    }
}

// Where the missile is when `tick` ticks have been run.
static Point missile_position(const World *world, uint32_t missile, Tick tick)
{
    const Missiles *missiles = &world->missiles;
    Point from = missiles->from[missile];
    if (tick >= missiles->land_tick[missile] || tick <= missiles->launch_tick[missile]) {
        return tick >= missiles->land_tick[missile] ? missiles->to[missile] : from;
    }
    Point way = point_subtract(missiles->to[missile], from);
    int64_t part = ((tick - missiles->launch_tick[missile]) << 12U) /
                   (missiles->land_tick[missile] - missiles->launch_tick[missile]);
    return (Point){from.x + (Coord)(way.x * part >> 12), from.y + (Coord)(way.y * part >> 12)};
}

static bool flies_flat(const World *world, uint32_t missile)
{
    const Missiles *missiles = &world->missiles;
    PlayerId maker = missiles->maker[missile];
    return player_type(world, maker, missiles->attack_type[missile])->blast_radius.tiles <= 0 &&
           !player_type(world, maker, missiles->type[missile])->pierces;
}

// Tests the box round this tick's whole step, so that neither a fast missile nor a fast target slips through. Gives 0
// for a hit, or else how many ticks the two would need to meet if they went straight at each other.
static Tick ticks_to_meet(const World *world, uint32_t missile)
{
    Row target = world_row(world, world->missiles.target[missile]);
    if (target == NO_ROW || world->missiles.promised[missile] == 0 || !flies_flat(world, missile)) {
        return TICK_NEVER;
    }
    Point before = missile_position(world, missile, world->tick);
    Point after = missile_position(world, missile, world->tick + 1);
    Point at = world->units.at[target];
    const UnitStats *stats = unit_stats(world, target);
    Coord across = max_i32(min_i32(before.x, after.x) - at.x, at.x - max_i32(before.x, after.x)) - stats->half.x;
    Coord along = max_i32(min_i32(before.y, after.y) - at.y, at.y - max_i32(before.y, after.y)) - stats->half.y;
    Coord gap = max_i32(across, along);
    Coord step = max_i32(abs_i32(after.x - before.x), abs_i32(after.y - before.y));
    return gap <= 0 ? 0 : (Tick)max_i32(gap / (step + step / 8 + stats->speed + 1), 1);
}

static void fly(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    const World *world = context;
    const Missiles *missiles = &world->missiles;
    Lane *lane = world_lane(world, worker);
    Row watched[MISSILES_PER_BLOCK + 1] = {0};
    uint32_t count = 0;
    for (uint32_t i = begin; i < end; i++) {
        watched[count] = i;
        count += missiles->watch_tick[i] <= world->tick;
    }
    for (uint32_t k = 0; k < count; k++) {
        world_prefetch_handle(world, missiles->target[watched[k]]);
    }
    for (uint32_t k = 0; k < count; k++) {
        const uint32_t i = watched[k];
        Tick wait = ticks_to_meet(world, i);
        if (wait == 0 || world->tick + 1 >= missiles->land_tick[i]) {
            LIST_PUSH(&lane->landings, (uint64_t)i << 1U | (wait == 0 ? LANDING_HIT : 0));
        } else {
            missiles->watch_tick[i] = world->tick + min_u32(wait, missiles->land_tick[i] - 1 - world->tick);
        }
    }
}

void missiles_fly(World *world, Worker *worker)
{
    if (world->missiles.table.count > 0) {
        jobs_for(worker, "missiles", world->missiles.table.count, MISSILES_PER_BLOCK, fly, world);
    }
}

// A missile that finds nobody at its mark may still hit a stranger who stands there, for half the damage.
static void hit_stray(World *world, const Attack *attack, Point at, Row except)
{
    const Units *units = &world->units;
    BodyWalk walk = bodies_around(world, point_tile(at), 0);
    for (Row row; bodies_next(&walk, &row);) {
        bool there = point_distance_squared(units->at[row], at) < square(units->radius[row] << BODY_RADIUS_SHIFT);
        if (there && row != except && !players_allied(world, attack->owner, units->owner[row])) {
            damage_deal(world, attack, row, damage_of(world, attack, row) / 2);
            return;
        }
    }
}

// A bolt does half its damage to every stranger on its line.
static void pierce(World *world, const Attack *attack, Point to, Row target)
{
    Point way = point_subtract(to, attack->from);
    int64_t length = max_i32(point_distance(to, attack->from), 1);
    Point middle = {attack->from.x + way.x / 2, attack->from.y + way.y / 2};
    TargetSweep sweep =
        sweep_begin(world, middle, (Coord)(length / 2), (PlayerMask)~world->players[attack->owner].allies);
    for (TargetRun run; sweep_next(&sweep, &run);) {
        for (uint32_t i = 0; i < run.count; i++) {
            Row row = run.targets[i].row;
            Point offset = point_subtract(world->units.at[row], attack->from);
            int64_t along = (int64_t)offset.x * way.x + (int64_t)offset.y * way.y;
            int64_t aside = (int64_t)offset.x * way.y - (int64_t)offset.y * way.x;
            int64_t width = length * (run.targets[i].half[0] << TARGET_HALF_SHIFT);
            if (along > 0 && along <= length * length && aside < width && -aside < width && row != target) {
                damage_deal(world, attack, row, damage_of(world, attack, row) / 2);
            }
        }
    }
}

static void land(World *world, uint32_t missile, bool hit)
{
    const Missiles *missiles = &world->missiles;
    PlayerId maker = missiles->maker[missile];
    Point to = missiles->to[missile];
    Attack attack = {missiles->shooter[missile], missiles->owner[missile],
                     player_type(world, maker, missiles->attack_type[missile]), missiles->from[missile]};
    Row target = world_row(world, missiles->target[missile]);
    if (target != NO_ROW) {
        world->units.incoming[target] -= missiles->promised[missile];
        Goal box = {world->units.at[target], unit_stats(world, target)->half, 0};
        hit = hit || goal_gap_squared(&box, to) <= square(HIT_MARGIN);
    }
    if (attack.type->attack_count == 0) {
        return; // the extra stones of a mangonel are only for show
    }
    if (hit) {
        damage_deal(world, &attack, target, damage_of(world, &attack, target));
    }
    if (attack.type->blast_radius.tiles > 0) {
        damage_blast(world, &attack, to, false, hit ? target : NO_ROW);
        world_emit(world, (Event){EVENT_IMPACT, attack.owner, attack.attacker, missiles->type[missile], 0, to});
    } else if (player_type(world, maker, missiles->type[missile])->pierces) {
        pierce(world, &attack, to, hit ? target : NO_ROW);
    } else if (!hit) {
        hit_stray(world, &attack, to, target);
    }
}

void missiles_land(World *world)
{
    Workspace *workspace = world->workspace;
    Table *table = &world->missiles.table;
    workspace_collect(workspace, offsetof(Lane, landings), &workspace->keys);
    // From the back, so that the row that fills a gap is one that is still flying.
    for (uint32_t i = workspace->keys.count; i-- > 0;) {
        uint32_t missile = (uint32_t)(workspace->keys.items[i] >> 1U);
        land(world, missile, (workspace->keys.items[i] & LANDING_HIT) != 0);
        table_copy_row(table, missile, table->count - 1);
        table->count--;
    }
}

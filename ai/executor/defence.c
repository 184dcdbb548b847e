#include "ai/executor/defence.h"

#include "ai/executor/army.h"
#include "ai/executor/caution.h"
#include "sim/systems/economy.h"
#include "sim/systems/tasks.h"

enum {
    BLOW_TICKS = SECONDS(2),
    ESCAPE_TICKS = SECONDS(12),
    MOST_RAIDS = 3, // answered in one thought
    RAID_TILES = 8,
    ALERT_TILES = 10,
    HARBOUR_TILES = 14, // round a Dock or an alarm, within which idle warships fight
    PANIC_RADIUS = TILES(6),
    SHELTER_RADIUS = TILES(22),
    FLIGHT = TILES(12),
    LAST_STAND = TILES(7), // from home
    OUTMATCHED_PERCENT = 120,
    MOB_SIZE = 4,
    WIDEST_WATCH = 32, // tiles round home
    FARTHEST_RESPONSE = 50,
    RESPONDERS_A_FOE = 4
};

static bool has_room(const World *world, const Building *building)
{
    const Workshop *workshop = unit_workshop(world, building->row);
    return building->finished && unit_has(world, building->row, TRAIT_ARMED) &&
           (workshop != NULL ? workshop->occupants : 0) < unit_type(world, building->row)->garrison_capacity;
}

static const Building *closest_shelter(const Thought *thought, Point to)
{
    const Building *best = NULL;
    Coord least = SHELTER_RADIUS;
    for (uint32_t i = 0; i < thought->census.buildings.count; i++) {
        const Building *building = &thought->census.buildings.items[i];
        if (span(building->at, to) < least && has_room(thought->world, building)) {
            least = span(building->at, to);
            best = building;
        }
    }
    return best;
}

static void enlist_round(Thought *thought, Point centre, uint32_t most, OrderKind order)
{
    for (uint32_t i = 0; i < thought->census.workers.count && thought->squad.count < most; i++) {
        Member *worker = &thought->census.workers.items[i];
        if (!worker->commanded && worker->duty.role != ROLE_ESCAPE && worker->duty.role != ROLE_EXPLORE &&
            span(worker->at, centre) < PANIC_RADIUS) {
            thought_join_crowd(thought, worker, NO_ENTITY);
            census_set_labour(&thought->census, worker, LABOUR_OTHER);
            thought_assign(thought, worker, ROLE_ESCAPE, NO_ENTITY, centre);
            thought_enlist(thought, worker, order);
        }
    }
}

static void answer_raid(Thought *thought, const Member *victim, Row attacker)
{
    const World *world = thought->world;
    Point threat = world->units.at[attacker];
    bool weak = !unit_has(world, attacker, TRAIT_SHOOTS | TRAIT_BUILDING) &&
                unit_type(world, attacker)->hp <= 2 * unit_type(world, victim->row)->hp &&
                intelligence_foes(thought, threat, RAID_TILES, false).soldiers <= 1;
    if (weak && thought->mind->numbers[SN_ALLOW_CIVILIAN_DEFENSE] > 0) {
        enlist_round(thought, victim->at, MOB_SIZE, ORDER_ATTACK);
        thought_command(thought, (Command){.kind = COMMAND_ATTACK, .target = world->units.id[attacker], .at = threat});
        return;
    }
    caution_note_danger(thought, victim->at);
    const Building *shelter = closest_shelter(thought, victim->at);
    enlist_round(thought, victim->at, UINT32_MAX, shelter != NULL ? ORDER_GARRISON : ORDER_MOVE);
    if (shelter != NULL) {
        thought_command(thought, (Command){.kind = COMMAND_GARRISON, .target = shelter->entity, .at = shelter->at});
    } else {
        Point away = point_add(victim->at, point_with_length(point_subtract(victim->at, threat), FLIGHT));
        thought_command(thought, (Command){.kind = COMMAND_MOVE, .at = world_clamp(world, away)});
    }
}

static void open_shelters(Thought *thought)
{
    for (uint32_t i = 0; i < thought->census.buildings.count; i++) {
        const Building *building = &thought->census.buildings.items[i];
        const Workshop *workshop = unit_workshop(thought->world, building->row);
        if (workshop != NULL && workshop->occupants > 0 && unit_has(thought->world, building->row, TRAIT_ARMED) &&
            intelligence_foes(thought, building->at, RAID_TILES, false).soldiers == 0) {
            thought_command_one(thought, building->entity, (Command){.kind = COMMAND_UNGARRISON});
        }
    }
}

// A wolf that bites is set upon by those who are near.
static void answer_beast(Thought *thought, const Member *victim)
{
    const World *world = thought->world;
    Tick hit_tick = world->units.hit_tick[victim->row];
    Row beast = hit_tick != 0 && world->tick - hit_tick <= BLOW_TICKS
                    ? world_row(world, world->units.hit_by[victim->row])
                    : NO_ROW;
    if (beast != NO_ROW && world->units.status[beast] == STATUS_ACTIVE && unit_has(world, beast, TRAIT_PROWLS)) {
        uint32_t helpers = (uint32_t)thought_number(thought, SN_MAXIMUM_GAIA_ATTACK_RESPONSE, 0, MAX_POPULATION);
        enlist_round(thought, victim->at, 1 + helpers, ORDER_ATTACK);
        thought_command(
            thought, (Command){.kind = COMMAND_ATTACK, .target = world->units.id[beast], .at = world->units.at[beast]});
    }
}

static void shelter_kings(Thought *thought)
{
    for (uint32_t i = 0; i < min_u32(thought->census.kings.count, MOST_RAIDS); i++) {
        Member *king = &thought->census.kings.items[i];
        const Building *shelter = closest_shelter(thought, king->at);
        if (shelter != NULL && king->order != ORDER_GARRISON &&
            intelligence_foes(thought, king->at, ALERT_TILES, false).soldiers > 0) {
            thought_enlist(thought, king, ORDER_GARRISON);
            thought_command(thought, (Command){.kind = COMMAND_GARRISON, .target = shelter->entity, .at = shelter->at});
        }
    }
}

void defence_protect_workers(Thought *thought)
{
    const World *world = thought->world;
    for (uint32_t i = 0, raids = 0; i < thought->census.workers.count; i++) {
        Member *worker = &thought->census.workers.items[i];
        if (worker->commanded || worker->duty.role == ROLE_EXPLORE) {
            continue;
        }
        if (worker->duty.role != ROLE_ESCAPE) {
            Row attacker = raids < MOST_RAIDS ? census_attacker(thought, worker->row, BLOW_TICKS) : NO_ROW;
            if (attacker != NO_ROW) {
                answer_raid(thought, worker, attacker);
                raids++;
            } else {
                answer_beast(thought, worker);
            }
        } else if (worker->order == ORDER_NONE || world->tick - worker->duty.since > ESCAPE_TICKS) {
            worker->duty.role = ROLE_NONE;
            census_set_labour(&thought->census, worker, LABOUR_IDLE);
        }
    }
    shelter_kings(thought);
    open_shelters(thought);
}

static bool is_defender(const Thought *thought, const Member *soldier)
{
    bool free = soldier->duty.role == ROLE_DEFEND || (soldier->duty.role == ROLE_NONE && soldier->order == ORDER_NONE);
    return free && !soldier->commanded && !stats_raze(unit_stats(thought->world, soldier->row)) &&
           unit_has(thought->world, soldier->row, TRAIT_ARMED | TRAIT_CONVERTS);
}

// Those who are out already come first, and then the others in order of id.
static void send_defenders(Thought *thought, Members *soldiers, const Foes *foes, uint32_t percent, Coord within)
{
    uint32_t free = 0;
    uint32_t engaged = 0;
    for (uint32_t i = 0; i < soldiers->count; i++) {
        const Member *soldier = &soldiers->items[i];
        bool able = is_defender(thought, soldier) && span(soldier->at, foes->at) <= within;
        free += able;
        engaged += able && soldier->duty.role == ROLE_DEFEND && soldier->duty.target != NO_ENTITY;
    }
    uint32_t wanted = min_u32((free * percent + 99) / 100, RESPONDERS_A_FOE * foes->count);
    uint32_t lacking = wanted - min_u32(wanted, engaged);
    for (uint32_t i = 0; i < soldiers->count; i++) {
        Member *soldier = &soldiers->items[i];
        bool out = soldier->duty.role == ROLE_DEFEND && soldier->duty.target != NO_ENTITY;
        if ((out || lacking > 0) && is_defender(thought, soldier) && span(soldier->at, foes->at) <= within) {
            lacking -= out ? 0 : 1;
            soldier->duty.role = ROLE_DEFEND;
            army_engage(thought, soldier, foes->closest, foes->at);
        }
    }
    thought_command(thought, (Command){.kind = COMMAND_ATTACK_MOVE, .at = foes->at});
}

static bool any_defender(const Thought *thought, const Members *members)
{
    bool any = false;
    for (uint32_t i = 0; i < members->count && !any; i++) {
        any = is_defender(thought, &members->items[i]);
    }
    return any && thought->mind->numbers[SN_PERCENT_ENEMY_SIGHTED_RESPONSE] > 0;
}

static void guard_harbours(Thought *thought)
{
    Census *census = &thought->census;
    Foes foes = census->alarmed ? intelligence_foes(thought, census->alarm, HARBOUR_TILES, true) : (Foes){0};
    for (uint32_t i = 0; i < census->buildings.count && foes.count == 0; i++) {
        if (census->buildings.items[i].form == DOCK_ID) {
            foes = intelligence_foes(thought, census->buildings.items[i].at, HARBOUR_TILES, true);
        }
    }
    if (foes.count > 0) {
        send_defenders(thought, &census->warships, &foes, 100, TILES(FARTHEST_RESPONSE));
        return;
    }
    for (uint32_t i = 0; i < census->warships.count; i++) {
        Member *ship = &census->warships.items[i];
        if (ship->duty.role == ROLE_DEFEND && ship->order == ORDER_NONE) {
            thought_assign(thought, ship, ROLE_NONE, NO_ENTITY, ship->at);
        }
    }
}

// Defenders who are outmatched wait under the Town Center for more, rather than be killed one by one. The script
// asks for that by gathering them.
static bool fall_back(Thought *thought, const Foes *foes)
{
    Members *soldiers = &thought->census.soldiers;
    Point home = thought->mind->home;
    int64_t strength = 0;
    for (uint32_t i = 0; i < soldiers->count; i++) {
        strength += is_defender(thought, &soldiers->items[i])
                        ? intelligence_strength(thought->world, soldiers->items[i].row)
                        : 0;
    }
    if (thought->mind->numbers[SN_GATHER_DEFENSE_UNITS] != 1 || foes->strength * 100 <= strength * OUTMATCHED_PERCENT ||
        span(foes->at, home) < LAST_STAND) {
        return false;
    }
    Point refuge =
        world_clamp(thought->world, point_add(home, point_with_length(point_subtract(home, foes->at), LAST_STAND / 2)));
    for (uint32_t i = 0; i < soldiers->count; i++) {
        Member *soldier = &soldiers->items[i];
        if (is_defender(thought, soldier) && soldier->order != ORDER_MOVE && span(soldier->at, home) > LAST_STAND) {
            thought_assign(thought, soldier, ROLE_DEFEND, NO_ENTITY, refuge);
            thought_enlist(thought, soldier, ORDER_MOVE);
        }
    }
    thought_command(thought, (Command){.kind = COMMAND_MOVE, .at = refuge});
    return true;
}

bool defence_respond(Thought *thought)
{
    Census *census = &thought->census;
    if (any_defender(thought, &census->warships)) {
        guard_harbours(thought);
    }
    if (!any_defender(thought, &census->soldiers)) {
        return true;
    }
    Foes foes =
        intelligence_foes(thought, thought->mind->home, min_i32(thought_town_radius(thought), WIDEST_WATCH), false);
    uint32_t percent = 100;
    Coord within = INT32_MAX;
    if (foes.count == 0 && census->alarmed) {
        foes = intelligence_foes(thought, census->alarm, ALERT_TILES, false);
        percent = (uint32_t)thought_number(thought, SN_PERCENT_ENEMY_SIGHTED_RESPONSE, 0, 100);
        within = TILES(thought_number(thought, SN_ENEMY_SIGHTED_RESPONSE_DISTANCE, 0, FARTHEST_RESPONSE));
    }
    if (foes.count > 0 && !fall_back(thought, &foes)) {
        send_defenders(thought, &census->soldiers, &foes, percent, within);
    }
    return foes.count == 0;
}

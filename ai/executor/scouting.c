#include "ai/executor/scouting.h"

#include "ai/executor/search.h"

enum {
    SHEEP_TICKS = SECONDS(660), // after this, explorers leave sheep alone
    SHEEP_RADIUS = TILES(12),
    FLIGHT = TILES(11),
    ARRIVED = TILES(2),
    REST_TICKS = SECONDS(15) // for one that found nowhere to go
};

static void go(Thought *thought, Member *member, CommandKind kind, Entity target, Point at)
{
    thought_assign(thought, member, member->duty.role, target, at);
    thought_enlist(thought, member, kind == COMMAND_MOVE ? ORDER_MOVE : ORDER_ATTACK_MOVE);
    thought_command(thought, (Command){.kind = (uint8_t)kind, .at = at});
}

void scouting_keep_searching(Thought *thought, Member *member, CommandKind kind)
{
    bool arrived = member->order == ORDER_MOVE && span(member->at, tile_centre(member->duty.at)) < ARRIVED;
    bool rests = member->duty.target == member->duty.unit && thought->world->tick - member->duty.since < REST_TICKS;
    if ((member->order != ORDER_NONE && !arrived) || rests) {
        return;
    }
    uint32_t searches = thought->searches;
    Lookout next;
    bool found = search_within(thought, turf_of(thought, member), member->at, &next);
    bool revisits = member->duty.role != ROLE_EXPLORE || (thought->mind->numbers[SN_BLOT_EXPLORATION_MAP] != 0 &&
                                                          !unit_has(thought->world, member->row, TRAIT_WORKER));
    if (found && (next.fresh || revisits) && span(member->at, next.at) >= ARRIVED) {
        search_claim(thought, &next);
        go(thought, member, kind, NO_ENTITY, next.at);
    } else if (thought->searches > searches) {
        thought_assign(thought, member, member->duty.role, member->duty.unit, member->at);
        thought->mind->land_explored |= unit_stats(thought->world, member->row)->unit_class == CLASS_VILLAGER;
    }
}

// Sheep are won by walking up to them.
static bool fetch_sheep(Thought *thought, Member *explorer)
{
    const World *world = thought->world;
    for (uint32_t i = 0; i < thought->census.animals.count; i++) {
        Row row = thought->census.animals.items[i];
        Point at = world->units.at[row];
        if (world->units.owner[row] != GAIA || span(at, explorer->at) > SHEEP_RADIUS ||
            world->units.status[row] != STATUS_ACTIVE || !unit_has(world, row, TRAIT_HERDABLE) ||
            !supplies_knows_animal(thought, row) || !thought_reaches(thought, point_tile(at))) {
            continue;
        }
        if (explorer->duty.target != world->units.id[row]) {
            go(thought, explorer, COMMAND_MOVE, world->units.id[row], at);
        }
        return explorer->order == ORDER_MOVE;
    }
    return false;
}

static void explore(Thought *thought, Member *explorer)
{
    Row attacker = census_attacker(thought, explorer->row, SECONDS(2));
    if (attacker != NO_ROW) {
        Point away = point_with_length(point_subtract(explorer->at, thought->world->units.at[attacker]), FLIGHT);
        go(thought, explorer, COMMAND_MOVE, NO_ENTITY, world_clamp(thought->world, point_add(explorer->at, away)));
    } else if (thought->world->tick > SHEEP_TICKS || stats_are_of_ship(unit_stats(thought->world, explorer->row)) ||
               !fetch_sheep(thought, explorer)) {
        scouting_keep_searching(thought, explorer, COMMAND_MOVE);
    }
}

// Once an enemy is known, only the cheap and quick are spared for it.
static bool can_explore(Thought *thought, const Member *member, bool civilian)
{
    if (civilian) {
        return member->labour == LABOUR_IDLE && !member->commanded;
    }
    const UnitStats *stats = unit_stats(thought->world, member->row);
    return member->duty.role == ROLE_NONE && member->order == ORDER_NONE &&
           (stats->unit_class == CLASS_SCOUT || stats_are_of_ship(stats) ||
            ((stats->traits & (TRAIT_PICKS_FIGHTS | TRAIT_RAZES)) == TRAIT_PICKS_FIGHTS &&
             intelligence_buildings(thought)->count == 0));
}

// Gives how many are exploring.
static uint32_t keep_explorers(Thought *thought, Members *members, uint32_t wanted, bool civilian)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < members->count; i++) {
        Member *member = &members->items[i];
        if (member->duty.role == ROLE_EXPLORE && count == wanted) {
            member->duty.role = ROLE_NONE;
            thought_enlist(thought, member, ORDER_MOVE);
            thought_command(thought,
                            (Command){.kind = civilian ? COMMAND_STOP : COMMAND_MOVE, .at = thought->mind->home});
        } else if (member->duty.role == ROLE_EXPLORE) {
            count++;
            explore(thought, member);
        }
    }
    for (uint32_t i = 0; i < members->count && count < wanted; i++) {
        Member *member = &members->items[i];
        if (can_explore(thought, member, civilian)) {
            if (civilian) {
                census_set_labour(&thought->census, member, LABOUR_OTHER);
            }
            thought_assign(thought, member, ROLE_EXPLORE, NO_ENTITY, member->at);
            count++;
            explore(thought, member);
        }
    }
    return count;
}

// The members of a group explore apart, which uncovers more.
static uint32_t explorers_in(const Thought *thought, StrategicNumber groups, StrategicNumber least,
                             StrategicNumber most)
{
    int32_t size = thought_number(thought, least, 1, thought_number(thought, most, 1, MAX_POPULATION));
    return (uint32_t)(thought_number(thought, groups, 0, MAX_POPULATION) * size);
}

static uint32_t civilians_wanted(const Thought *thought)
{
    uint32_t percent = (uint32_t)thought_number(thought, SN_PERCENT_CIVILIAN_EXPLORERS, 0, 100);
    uint32_t share = max_u32((thought->census.workers.count * percent + 99) / 100,
                             (uint32_t)thought_number(thought, SN_MINIMUM_CIVILIAN_EXPLORERS, 0, MAX_POPULATION));
    return thought->mind->land_explored ? 0 : min_u32(share, thought_cap(thought, SN_CAP_CIVILIAN_EXPLORERS));
}

void scouting_direct(Thought *thought)
{
    Census *census = &thought->census;
    uint32_t room = thought_cap(thought, SN_TOTAL_NUMBER_EXPLORERS);
    uint32_t soldiers =
        explorers_in(thought, SN_NUMBER_EXPLORE_GROUPS, SN_MINIMUM_EXPLORE_GROUP_SIZE, SN_MAXIMUM_EXPLORE_GROUP_SIZE);
    room -= keep_explorers(thought, &census->soldiers, min_u32(soldiers, room), false);
    (void)keep_explorers(thought, &census->workers, min_u32(civilians_wanted(thought), room), true);
    uint32_t boats = explorers_in(thought, SN_NUMBER_BOAT_EXPLORE_GROUPS, SN_MINIMUM_BOAT_EXPLORE_GROUP_SIZE,
                                  SN_MAXIMUM_BOAT_EXPLORE_GROUP_SIZE);
    (void)keep_explorers(thought, &census->warships, boats, false);
}

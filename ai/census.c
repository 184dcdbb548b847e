#include "ai/census.h"

#include "ai/executor/turf.h"
#include "ai/script/names.h"
#include "ai/thought.h"
#include "sim/map/placement.h"
#include "sim/systems/economy.h"
#include "sim/systems/tasks.h"

#include <string.h>

enum {
    ALARM_TICKS = TICKS_FROM_MS(10000),
    REGION_VOTERS = 15,
    HOME_RING = 4 // whose tiles vote when there are no workers
};

UnitTypeId census_form(const World *world, PlayerId maker, UnitTypeId type)
{
    const UnitType *rules = player_type(world, maker, type);
    const UnitStats *stats = player_stats(world, maker, type);
    if ((stats->traits & TRAIT_BUILDING) == 0 || stats->unit_class == CLASS_TOWER || stats->unit_class == CLASS_WALL) {
        return rules->shown_as != NO_ID ? rules->shown_as : type;
    }
    return rules->stack_unit != NO_ID ? rules->stack_unit : type;
}

void tally_clear(Tally *tally, const Rules *rules)
{
    uint32_t *by_form = tally->by_form != NULL ? tally->by_form : memory_alloc(rules->unit_count, sizeof *by_form);
    memset(by_form, 0, rules->unit_count * sizeof *by_form);
    *tally = (Tally){.by_form = by_form};
}

void tally_add(Tally *tally, const World *world, PlayerId maker, UnitTypeId type, uint32_t count)
{
    const UnitStats *stats = player_stats(world, maker, type);
    tally->by_form[census_form(world, maker, type)] += count;
    tally->by_class[stats->unit_class % CLASS_LIMIT] += count;
    if ((stats->traits & TRAIT_BUILDING) != 0) {
        tally->buildings += stats->unit_class != CLASS_WALL && stats->unit_class != CLASS_GATE ? count : 0;
    } else if ((stats->traits & TRAIT_ANIMAL) == 0) {
        tally->units += count;
        *((stats->traits & TRAIT_SOLDIER) != 0 ? &tally->soldiers : &tally->civilians) +=
            stats->population * (int32_t)count;
    }
}

static uint32_t count_form(const Tally *tally, const Rules *rules, int32_t form)
{
    return (uint32_t)form < rules->unit_count ? tally->by_form[form] : 0;
}

uint32_t tally_count(const Tally *tally, const Rules *rules, int32_t subject)
{
    if (subject == VILLAGER_ID) {
        return tally->by_class[CLASS_VILLAGER];
    }
    if (subject >= FIRST_CLASS_ID && subject < FIRST_CLASS_ID + CLASS_LIMIT) {
        return tally->by_class[subject - FIRST_CLASS_ID];
    }
    const Line *line = subject < 0 ? line_find(subject) : NULL;
    uint32_t count = count_form(tally, rules, subject);
    for (uint32_t i = 0; line != NULL && i < MAX_LINE_MEMBERS && line->members[i] != 0; i++) {
        count += count_form(tally, rules, line->members[i]);
    }
    return count;
}

void tally_free(Tally *tally)
{
    memory_free(tally->by_form);
    *tally = (Tally){0};
}

void census_set_labour(Census *census, Member *worker, uint8_t labour)
{
    census->labour[worker->labour]--;
    census->labour[labour]++;
    worker->labour = labour;
}

Row census_attacker(const Thought *thought, Row row, Tick within)
{
    const World *world = thought->world;
    Tick hit_tick = world->units.hit_tick[row];
    if (hit_tick == 0 || world->tick - hit_tick > within) {
        return NO_ROW;
    }
    Row attacker = world_row(world, world->units.hit_by[row]);
    return attacker != NO_ROW && thought_is_enemy(thought, world->units.owner[attacker]) ? attacker : NO_ROW;
}

// Walking the handles gives the rows in order of id with no sort, and the loop has no branch to mispredict.
static void find_rows(Census *census, const World *world, PlayerId seat)
{
    const Handles *handles = &world->handles;
    const PlayerId *owners = world->units.owner;
    uint32_t wanted = player_bit(seat) | player_bit(GAIA);
    uint32_t count = 0;
    LIST_RESERVE(&census->rows, world->units.table.count + 1);
    Row *rows = census->rows.items;
    for (uint32_t id = 1, end = world->units.table.count > 0 ? handles->table.count : 0; id < end; id++) {
        uint32_t alive = entity_id(handles->entity[id]) != 0;
        Row row = handles->row[id] & (0U - alive);
        rows[count] = row;
        count += alive & (wanted >> owners[row]);
    }
    census->rows.count = count;
}

static uint8_t gathered_stock(const World *world, Row row)
{
    Subject source = subject_find(world, world->units.order_target[row]);
    if (source.entity == NO_ENTITY) {
        return world->units.load_resource[row] < STOCK_COUNT ? world->units.load_resource[row] : RESOURCE_FOOD;
    }
    int32_t stock = deposit_stock(source.stats->unit_class);
    return (uint8_t)(stock != NO_ID ? stock : RESOURCE_FOOD);
}

static uint8_t labour_of(const World *world, const Member *worker)
{
    Role role = worker->duty.role;
    if (role == ROLE_EXPLORE || role == ROLE_LURE || role == ROLE_ESCAPE) {
        return LABOUR_OTHER;
    }
    if (worker->order == ORDER_GATHER) {
        return gathered_stock(world, worker->row);
    }
    if (worker->order == ORDER_BUILD || worker->order == ORDER_REPAIR) {
        // Whoever builds a farm goes on to work it.
        Row site = world_row(world, world->units.order_target[worker->row]);
        return site != NO_ROW && unit_has(world, site, TRAIT_FARM) ? RESOURCE_FOOD : LABOUR_BUILD;
    }
    return worker->order == ORDER_NONE ? LABOUR_IDLE : LABOUR_OTHER;
}

static void note_blow(Thought *thought, Row row)
{
    Census *census = &thought->census;
    Point at = thought->world->units.at[row];
    if (census_attacker(thought, row, ALARM_TICKS) != NO_ROW &&
        (!census->alarmed || span(at, thought->mind->home) < span(census->alarm, thought->mind->home))) {
        census->alarmed = true;
        census->alarm = at;
    }
}

static void count_building(Thought *thought, Row row)
{
    const World *world = thought->world;
    const Units *units = &world->units;
    Census *census = &thought->census;
    const Workshop *workshop = unit_workshop(world, row);
    Building building = {
        .entity = units->id[row],
        .row = row,
        .form = census_form(world, units->maker[row], units->type[row]),
        .finished = units->status[row] == STATUS_ACTIVE,
        .busy = workshop != NULL && workshop->length > 0,
        .at = units->at[row],
    };
    LIST_PUSH(&census->buildings, building);
    if (building.form == TOWN_CENTER_ID || unit_has(world, row, TRAIT_DROP_SITE)) {
        LIST_PUSH(&census->drop_sites, building);
    }
    if (!building.finished) {
        LIST_PUSH(&census->foundations, placement_tiles(unit_stats(world, row), building.at));
    }
    tally_add(building.finished ? &census->have : &census->coming, world, units->maker[row], units->type[row], 1);
    for (uint32_t i = 0; building.busy && i < workshop->length; i++) {
        if (!workshop->is_tech[i]) {
            tally_add(&census->coming, world, thought->seat, workshop->subject[i], 1);
        }
    }
    census->has_market |= building.finished && unit_has(world, row, TRAIT_MARKET);
    note_blow(thought, row);
}

// `duties` are the stored ones that lie ahead, in order of unit like the rows.
static Duty take_duty(const Thought *thought, SeatRows *duties, Entity unit)
{
    const Duty *rows = thought->state->duties.rows;
    for (; duties->count > 0 && rows[duties->first].unit <= unit; duties->first++, duties->count--) {
        if (rows[duties->first].unit == unit) {
            return rows[duties->first];
        }
    }
    return (Duty){.seat = thought->seat, .unit = unit};
}

// NULL for a unit that takes no orders from the executor.
static Members *list_for(Census *census, const UnitStats *stats)
{
    if ((stats->traits & (TRAIT_FERRIES | TRAIT_TRADES)) != 0) {
        return (stats->traits & TRAIT_FERRIES) != 0 ? &census->ferries : &census->traders;
    }
    if ((stats->traits & TRAIT_WORKER) != 0) {
        return stats_are_of_ship(stats) ? &census->fishers : &census->workers;
    }
    if (stats->unit_class == CLASS_KING) {
        return &census->kings;
    }
    if ((stats->traits & TRAIT_SOLDIER) != 0 || stats->unit_class == CLASS_MONK_WITH_RELIC) {
        return stats_are_of_ship(stats) ? &census->warships : &census->soldiers;
    }
    return NULL;
}

static void count_unit(Thought *thought, Row row, SeatRows *duties)
{
    const World *world = thought->world;
    const Units *units = &world->units;
    Census *census = &thought->census;
    tally_add(&census->have, world, units->maker[row], units->type[row], 1);
    if (census->walker.player == GAIA && unit_has(world, row, TRAIT_MOBILE) &&
        !stats_are_of_ship(unit_stats(world, row))) {
        census->walker = unit_walker(world, row); // so that there is one even while everybody is aboard a ship
    }
    Members *list = units->status[row] == STATUS_ACTIVE ? list_for(census, unit_stats(world, row)) : NULL;
    if (list == NULL) {
        return;
    }
    Member member = {.row = row, .at = units->at[row], .order = units->order[row]};
    member.duty = take_duty(thought, duties, units->id[row]);
    if (list == &census->workers) {
        member.labour = labour_of(world, &member);
        census->labour[member.labour]++;
    }
    LIST_PUSH(&census->roster, (RosterEntry){list, list->count});
    LIST_PUSH(list, member);
    if (member.duty.role != ROLE_EXPLORE && member.duty.role != ROLE_GROUP) {
        note_blow(thought, row);
    }
}

// Home is a Town Center for as long as one stands, and moves only when that one falls.
static void settle_home(Thought *thought)
{
    const Census *census = &thought->census;
    Mind *mind = thought->mind;
    const Building *centre = thought_closest_building(thought, TOWN_CENTER_ID, mind->home);
    if (centre != NULL) {
        mind->home = centre->at;
    } else if (!mind->has_home && census->workers.count + census->soldiers.count + census->buildings.count > 0) {
        mind->home = census->buildings.count > 0 ? census->buildings.items[0].at
                     : census->workers.count > 0 ? census->workers.items[0].at
                                                 : census->soldiers.items[0].at;
    } else {
        return;
    }
    mind->has_home = true;
}

// By a majority vote, so that one walled-in worker does not speak for all. Colonists have none, unless only they are
// left.
static void settle_region(Thought *thought)
{
    const World *world = thought->world;
    const Mind *mind = thought->mind;
    Census *census = &thought->census;
    const Members *walkers = census->workers.count > 0 ? &census->workers : &census->soldiers;
    census->walker = walkers->count > 0 ? unit_walker(world, walkers->items[0].row) : census->walker;
    Region colony = mind->has_colony && walkers->count > 0 ? turf_at(thought, census->walker, mind->colony).region : 0;
    census->region = colony;
    census->region_tile = mind->colony;
    uint32_t candidates = census->workers.count > 0 ? census->workers.count : walkers->count > 0 ? REGION_VOTERS : 0;
    for (uint32_t i = 0, votes = 0, lead = 0; i < candidates && votes < REGION_VOTERS; i++) {
        Tile tile = census->workers.count > 0 ? point_tile(census->workers.items[i].at)
                                              : ring_tile(point_tile(mind->home), HOME_RING, (int32_t)i * 2);
        Region region = turf_at(thought, census->walker, tile).region;
        if (region == 0 || region == colony) {
            continue;
        }
        if (lead == 0) {
            census->region = region;
            census->region_tile = tile;
        }
        lead = region == census->region ? lead + 1 : lead - 1;
        votes++;
    }
}

static void part_drop_sites(Thought *thought)
{
    Census *census = &thought->census;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < census->drop_sites.count; i++) {
        Building site = census->drop_sites.items[i];
        if (thought_is_overseas(thought, &site)) {
            LIST_PUSH(&census->far_drop_sites, site);
        } else {
            census->drop_sites.items[kept++] = site;
        }
    }
    census->drop_sites.count = kept;
}

static void count_idle_farms(Thought *thought)
{
    Census *census = &thought->census;
    census->idle_farms = 0;
    for (uint32_t i = 0; i < census->buildings.count; i++) {
        Building *farm = &census->buildings.items[i];
        farm->idle = farm->finished && farm->form == FARM_ID && thought_crowd(thought, farm->entity) == 0;
        census->idle_farms += farm->idle;
    }
}

static void clear(Census *census, const Rules *rules)
{
    tally_clear(&census->have, rules);
    tally_clear(&census->coming, rules);
    census->workers.count = census->soldiers.count = census->warships.count = census->fishers.count = 0;
    census->ferries.count = census->traders.count = census->kings.count = census->roster.count = 0;
    census->buildings.count = census->drop_sites.count = census->foundations.count = 0;
    census->far_drop_sites.count = census->animals.count = census->relics.count = 0;
    census->alarmed = census->has_market = false;
    census->walker = (Walker){0};
    memset(census->labour, 0, sizeof census->labour);
}

void census_take(Thought *thought)
{
    const World *world = thought->world;
    Census *census = &thought->census;
    clear(census, world->rules);
    find_rows(census, world, thought->seat);
    SeatRows duties = seat_rows_find(&thought->state->duties.table, thought->seat);
    for (uint32_t i = 0; i < census->rows.count; i++) {
        Row row = census->rows.items[i];
        uint32_t traits = unit_stats(world, row)->traits;
        if ((traits & TRAIT_ANIMAL) != 0) {
            LIST_PUSH(&census->animals, row);
        } else if ((traits & TRAIT_RELIC) != 0 && world->units.status[row] == STATUS_ACTIVE) {
            LIST_PUSH(&census->relics, row);
        }
        if (world->units.owner[row] == GAIA || (traits & TRAIT_RELIC) != 0 ||
            world->units.status[row] == STATUS_CARCASS) {
            continue;
        }
        if ((traits & TRAIT_BUILDING) != 0) {
            count_building(thought, row);
        } else {
            count_unit(thought, row, &duties);
        }
    }
    const PlayerCache *cache = &world->caches.players[thought->seat];
    census->room = economy_population_cap(world, thought->seat) - cache->population - census->coming.civilians -
                   census->coming.soldiers;
    settle_home(thought);
    settle_region(thought);
    part_drop_sites(thought);
    count_idle_farms(thought);
}

void census_keep_duties(Thought *thought)
{
    Census *census = &thought->census;
    census->duties.count = 0;
    for (uint32_t i = 0; i < census->roster.count; i++) {
        const Duty *duty = &census->roster.items[i].list->items[census->roster.items[i].index].duty;
        if (duty->role != ROLE_NONE) {
            LIST_PUSH(&census->duties, *duty);
        }
    }
    seat_rows_replace(&thought->state->duties.table, thought->seat, census->duties.items, census->duties.count);
}

void census_free(Census *census)
{
    tally_free(&census->have);
    tally_free(&census->coming);
    LIST_FREE(&census->workers);
    LIST_FREE(&census->soldiers);
    LIST_FREE(&census->warships);
    LIST_FREE(&census->fishers);
    LIST_FREE(&census->ferries);
    LIST_FREE(&census->traders);
    LIST_FREE(&census->kings);
    LIST_FREE(&census->relics);
    LIST_FREE(&census->roster);
    LIST_FREE(&census->buildings);
    LIST_FREE(&census->drop_sites);
    LIST_FREE(&census->far_drop_sites);
    LIST_FREE(&census->foundations);
    LIST_FREE(&census->animals);
    LIST_FREE(&census->rows);
    LIST_FREE(&census->duties);
}

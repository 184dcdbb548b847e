#include "ai/thought.h"

#include "ai/executor/army.h"
#include "ai/executor/builders.h"
#include "ai/executor/colony.h"
#include "ai/executor/defence.h"
#include "ai/executor/drafts.h"
#include "ai/executor/ferries.h"
#include "ai/executor/fishing.h"
#include "ai/executor/gatherers.h"
#include "ai/executor/hunting.h"
#include "ai/executor/ledger.h"
#include "ai/executor/monks.h"
#include "ai/executor/posts.h"
#include "ai/executor/repairs.h"
#include "ai/executor/scouting.h"
#include "ai/executor/trading.h"
#include "ai/executor/turf.h"
#include "ai/purposes.h"
#include "sim/map/placement.h"
#include "sim/systems/vision.h"

#include <string.h>

enum {
    SMALLEST_TOWN = 8,
    LARGEST_TOWN = 2 * MAX_MAP_SIDE
};

void thought_begin(Thought *thought, const World *world, AiState *state, PlayerId seat, CommandList *commands)
{
    thought->world = world;
    thought->state = state;
    thought->mind = &state->minds.rows[seat];
    thought->commands = commands;
    thought->terms = (MatchTerms){&world->setup, seat, world->side, state->common.rows->map_type};
    thought->seat = seat;
    thought->eyes = vision_eyes(world, seat);
    thought->enemies = 0;
    for (PlayerId player = 1; player <= world->setup.seat_count; player++) {
        thought->enemies |= world->players[player].defeated ? 0 : world->players[seat].enemies & player_bit(player);
    }
    thought->random = world_random(world, seat, AI_PURPOSE_THOUGHT);
    thought->crowds.count = thought->researching.count = thought->starts = thought->searches = 0;
    thought->attack_now = false;
    thought->work.thoughts++;
    intelligence_forget(&thought->intelligence);
    supplies_forget(&thought->supplies);
    for (uint32_t i = 0; i < PERIMETER_COUNT; i++) {
        thought->perimeters[i].surveyed = false;
    }
    deposits_update(&thought->deposits, world);
    census_take(thought);
    ledger_open(thought);
}

void thought_run(Thought *thought, const World *world, AiState *state, PlayerId seat, Evaluator *evaluator,
                 CommandList *commands)
{
    thought_begin(thought, world, state, seat, commands);
    // What a fact remembers is brought up to date here, so that asking it, or not, changes nothing.
    const bool *uses = evaluator->program.uses;
    if (uses[FACT_RESOURCE_FOUND] || uses[FACT_DROPSITE_MIN_DISTANCE]) {
        supplies_note_found(thought);
    }
    if (uses[FACT_PLAYERS_UNIT_COUNT] || uses[FACT_PLAYERS_UNIT_TYPE_COUNT] || uses[FACT_PLAYERS_BUILDING_COUNT] ||
        uses[FACT_PLAYERS_BUILDING_TYPE_COUNT]) {
        intelligence_observe(thought);
    }
    colony_work(thought);
    evaluator_run(evaluator, thought);
    defence_protect_workers(thought);
    builders_staff(thought);
    repairs_direct(thought);
    scouting_direct(thought);
    hunting_direct(thought);
    gatherers_direct(thought);
    fishing_direct(thought);
    trading_direct(thought);
    monks_direct(thought);
    bool calm = defence_respond(thought);
    drafts_form_groups(thought, calm);
    army_direct(thought);
    colony_supply(thought);
    ferries_direct(thought);
    if (calm) {
        posts_direct(thought);
    }
    census_keep_duties(thought);
}

void thought_free(Thought *thought)
{
    census_free(&thought->census);
    intelligence_free(&thought->intelligence);
    deposits_free(&thought->deposits);
    supplies_free(&thought->supplies);
    waters_free(&thought->waters);
    LIST_FREE(&thought->crowds);
    LIST_FREE(&thought->researching);
    LIST_FREE(&thought->squad);
}

void thought_enlist(Thought *thought, Member *member, OrderKind order)
{
    member->order = (uint8_t)order;
    member->commanded = true;
    LIST_PUSH(&thought->squad, member->duty.unit);
}

void thought_command(Thought *thought, Command command)
{
    command.player = thought->seat;
    if (thought->squad.count > 0) {
        command_list_add(thought->commands, command, thought->squad.items, thought->squad.count);
    }
    thought->squad.count = 0;
}

void thought_command_one(Thought *thought, Entity unit, Command command)
{
    command.player = thought->seat;
    command_list_add(thought->commands, command, &unit, unit != NO_ENTITY ? 1 : 0);
}

void thought_assign(const Thought *thought, Member *member, Role role, Entity target, Point at)
{
    Duty *duty = &member->duty;
    duty->role = (uint8_t)role;
    duty->target = target;
    duty->at = point_tile(world_clamp(thought->world, at));
    duty->since = thought->world->tick;
}

// The target's slot, or the free one where it belongs.
static CrowdSlot *crowd_slot(Thought *thought, Entity target)
{
    for (uint32_t at = (uint32_t)random_mix(target);; at++) {
        CrowdSlot *slot = &thought->crowds.items[at & (thought->crowds.count - 1)];
        if (slot->target == target || slot->target == NO_ENTITY) {
            return slot;
        }
    }
}

static Entity workplace(const World *world, const Member *worker)
{
    bool works = worker->order == ORDER_GATHER || worker->order == ORDER_BUILD || worker->order == ORDER_REPAIR;
    return works && !worker->commanded ? world->units.order_target[worker->row] : NO_ENTITY;
}

static void add_to_crowd(Thought *thought, Entity target)
{
    if (target != NO_ENTITY) {
        CrowdSlot *slot = crowd_slot(thought, target);
        *slot = (CrowdSlot){target, slot->workers + 1};
    }
}

// Each worker brings one target and gets at most one more in a thought, so the table stays under half full.
static void count_crowds(Thought *thought)
{
    const Members *workers = &thought->census.workers;
    const Members *fishers = &thought->census.fishers;
    uint32_t size = 1;
    while (size <= 4 * (workers->count + fishers->count)) {
        size *= 2;
    }
    LIST_RESERVE(&thought->crowds, size);
    thought->crowds.count = size;
    memset(thought->crowds.items, 0, size * sizeof(CrowdSlot));
    for (uint32_t i = 0; i < workers->count; i++) {
        add_to_crowd(thought, workplace(thought->world, &workers->items[i]));
    }
    for (uint32_t i = 0; i < fishers->count; i++) {
        add_to_crowd(thought, workplace(thought->world, &fishers->items[i]));
    }
}

uint32_t thought_crowd(Thought *thought, Entity target)
{
    if (thought->crowds.count == 0) {
        count_crowds(thought);
    }
    return crowd_slot(thought, target)->workers;
}

void thought_join_crowd(Thought *thought, const Member *worker, Entity target)
{
    Entity old = workplace(thought->world, worker);
    if (thought_crowd(thought, old) > 0) {
        crowd_slot(thought, old)->workers--;
    }
    add_to_crowd(thought, target);
}

const Building *thought_closest_building(const Thought *thought, UnitTypeId form, Point to)
{
    const Building *closest = NULL;
    for (uint32_t i = 0; i < thought->census.buildings.count; i++) {
        const Building *building = &thought->census.buildings.items[i];
        if (building->form == form && building->finished &&
            (closest == NULL || span(building->at, to) < span(closest->at, to))) {
            closest = building;
        }
    }
    return closest;
}

bool thought_reaches(const Thought *thought, Tile tile)
{
    const Census *census = &thought->census;
    return census->region != 0 && world_has_tile(thought->world, tile) &&
           path_map_region(thought->world->caches.paths, census->walker, tile) == census->region;
}

bool thought_is_free_to_walk(const Thought *thought, const Member *member)
{
    Region region = path_map_region(thought->world->caches.paths, thought->census.walker, point_tile(member->at));
    return region == thought->census.region || region == 0;
}

bool thought_is_overseas(const Thought *thought, const Building *building)
{
    return thought->mind->has_colony &&
           !turf_nears(thought, turf_of_home(thought),
                       placement_tiles(unit_stats(thought->world, building->row), building->at), 1);
}

TileRect thought_window(const Thought *thought, Tile centre, int32_t radius)
{
    int32_t last = thought->world->side - 1;
    Tile low = tile_make(clamp_i32(centre.x - radius, 0, last), clamp_i32(centre.y - radius, 0, last));
    Tile high = tile_make(clamp_i32(centre.x + radius, 0, last), clamp_i32(centre.y + radius, 0, last));
    return (TileRect){low.x, low.y, high.x, high.y};
}

int32_t thought_town_radius(const Thought *thought)
{
    return thought_number(thought, SN_MAXIMUM_TOWN_SIZE, SMALLEST_TOWN, LARGEST_TOWN);
}

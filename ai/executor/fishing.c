#include "ai/executor/fishing.h"

#include "ai/executor/caution.h"
#include "ai/executor/turf.h"
#include "sim/systems/tasks.h"

enum {
    MOST_PLACED = 4, // in one thought
    FARTHEST_FISH = 64,
    WALK_WEIGHT = 3, // the way to the Dock is sailed over and over
    CROWDING = TILES(10),
    SHORE_BIAS = TILES(15), // ships gather faster in deep water
    REST_TICKS = SECONDS(10)
};

static void send(Thought *thought, Member *fisher, CommandKind kind, Entity target, Point at)
{
    thought_join_crowd(thought, fisher, target);
    thought_assign(thought, fisher, ROLE_GATHER, target, at);
    thought_enlist(thought, fisher, ORDER_GATHER);
    thought_command(thought, (Command){.kind = (uint8_t)kind, .target = target, .at = at});
}

static bool work_a_trap(Thought *thought, Member *fisher)
{
    for (uint32_t i = 0; i < thought->census.buildings.count; i++) {
        const Building *trap = &thought->census.buildings.items[i];
        if (trap->form == FISH_TRAP_ID && thought_crowd(thought, trap->entity) == 0 &&
            !caution_shuns(thought, trap->entity)) {
            send(thought, fisher, trap->finished ? COMMAND_GATHER : COMMAND_REPAIR, trap->entity, trap->at);
            return true;
        }
    }
    return false;
}

static bool find_fish(Thought *thought, Member *fisher, const Building *dock)
{
    int32_t limit = thought_number(thought, SN_MAXIMUM_FISH_BOAT_DROP_DISTANCE, -2, FARTHEST_FISH);
    if (limit < -1) {
        return false;
    }
    TileRect window = thought_window(thought, point_tile(dock->at), limit >= 0 ? limit : FARTHEST_FISH);
    const DepositList *fish = deposits_fish_within(thought, window);
    Turf sea = turf_of(thought, fisher);
    const Deposit *best = NULL;
    Coord least = INT32_MAX;
    for (uint32_t i = 0; i < fish->count; i++) {
        const Deposit *shoal = &fish->items[i];
        Point at = tile_centre(shoal->tile);
        Coord cost = WALK_WEIGHT * span(at, dock->at) + span(at, fisher->at) +
                     (shoal->unit_class == CLASS_SHORE_FISH ? SHORE_BIAS : 0) +
                     CROWDING * (Coord)min_u32(thought_crowd(thought, shoal->thing), FARTHEST_FISH);
        if (cost < least && turf_nears(thought, sea, thought_window(thought, shoal->tile, 0), 1) &&
            !caution_shuns(thought, shoal->thing) && !caution_fears(thought, at)) {
            least = cost;
            best = shoal;
        }
    }
    if (best != NULL) {
        send(thought, fisher, COMMAND_GATHER, best->thing, tile_centre(best->tile));
    }
    return best != NULL;
}

static void place(Thought *thought, Member *fisher)
{
    const Building *dock = thought_closest_building(thought, DOCK_ID, fisher->at);
    if (subject_find(thought->world, fisher->duty.target).entity != NO_ENTITY) {
        caution_shun(thought, fisher->duty.target);
    }
    if (dock == NULL || !(work_a_trap(thought, fisher) || find_fish(thought, fisher, dock))) {
        thought_assign(thought, fisher, ROLE_GATHER, NO_ENTITY, fisher->at);
    }
}

void fishing_direct(Thought *thought)
{
    const World *world = thought->world;
    for (uint32_t i = 0, placed = 0; i < thought->census.fishers.count && placed < MOST_PLACED; i++) {
        Member *fisher = &thought->census.fishers.items[i];
        const Duty *duty = &fisher->duty;
        bool rests = duty->role == ROLE_GATHER && duty->target == NO_ENTITY && world->tick - duty->since < REST_TICKS;
        if (fisher->order == ORDER_NONE && !rests) {
            place(thought, fisher);
            placed++;
        } else if (fisher->order == ORDER_GATHER && !caution_fears(thought, fisher->at) &&
                   census_attacker(thought, fisher->row, SECONDS(2)) != NO_ROW) {
            caution_note_danger(thought, fisher->at);
            fisher->duty.target = NO_ENTITY;
            place(thought, fisher);
            placed++;
        }
    }
}

bool fishing_send_builder(Thought *thought, Command command)
{
    for (uint32_t i = 0; i < thought->census.fishers.count; i++) {
        Member *fisher = &thought->census.fishers.items[i];
        if (fisher->order == ORDER_NONE && turf_holds(thought, turf_of(thought, fisher), point_tile(command.at))) {
            thought_assign(thought, fisher, ROLE_GATHER, NO_ENTITY, command.at);
            thought_enlist(thought, fisher, ORDER_BUILD);
            thought_command(thought, command);
            return true;
        }
    }
    return false;
}

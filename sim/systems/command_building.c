#include "sim/map/placement.h"
#include "sim/map/wall_line.h"
#include "sim/state/spawn.h"
#include "sim/systems/command_handlers.h"
#include "sim/systems/construction.h"
#include "sim/systems/economy.h"
#include "sim/systems/gates.h"
#include "sim/systems/orders.h"
#include "sim/systems/research.h"
#include "sim/workspace.h"

enum {
    MAX_CONJURED = 1000,
    CONJURING_GAP = COORD_RATIO(7, 10),
    CONJURING_SEARCH_TILES = 4
};

// A villager builds what the builder's job makes, and a fishing ship its traps.
static bool builds(const World *world, Row row, UnitTypeId building)
{
    const UnitType *rules = player_type(world, world->units.owner[row], building);
    UnitTypeId maker = rules->head_unit != NO_ID
                           ? player_type(world, world->units.owner[row], rules->head_unit)->train_at
                           : rules->train_at;
    return unit_has(world, row, TRAIT_BUILDER) &&
           player_type(world, world->units.owner[row], maker)->unit_class == unit_stats(world, row)->unit_class;
}

// Gives the type that will stand, and leaves in the workspace only those who can build it.
static Refusal muster_builders(World *world, const Command *command, UnitTypeId *type)
{
    Workspace *workspace = world->workspace;
    PlayerId player = command->player;
    *type = command_slot_for(world, player, command->subject);
    if (*type != NO_ID && player_type(world, player, *type)->stack_unit != NO_ID) {
        *type = player_type(world, player, *type)->stack_unit;
    }
    if (!economy_unit_available(world, player, *type) ||
        (player_stats(world, player, *type)->traits & TRAIT_BUILDING) == 0) {
        return REFUSED_UNAVAILABLE;
    }
    uint32_t able = 0;
    for (uint32_t i = 0; i < workspace->rows.count; i++) {
        workspace->rows.items[able] = workspace->rows.items[i];
        able += builds(world, workspace->rows.items[i], *type);
    }
    workspace->rows.count = able;
    return able > 0 ? ACCEPTED : REFUSED_UNABLE;
}

static Refusal lay_foundation(World *world, PlayerId player, UnitTypeId type, Point at, Row *foundation)
{
    Point centre = placement_snap(player_stats(world, player, type), at);
    Price price = economy_unit_price(world, player, type);
    Refusal refusal = economy_can_pay(world, player, price);
    refusal = refusal == ACCEPTED ? placement_check(world, player, type, centre) : refusal;
    if (refusal != ACCEPTED) {
        return refusal;
    }
    *foundation = spawn_unit(world, player, type, centre, STATUS_PLANNED);
    if (*foundation == NO_ROW) {
        return REFUSED_WORLD_FULL;
    }
    economy_pay(world, player, price);
    return ACCEPTED;
}

static void send_builders(World *world, Row foundation, bool queued)
{
    const Workspace *workspace = world->workspace;
    for (uint32_t i = 0; i < workspace->rows.count; i++) {
        orders_give(world, workspace->rows.items[i],
                    order_on(ORDER_BUILD, world->units.id[foundation], world->units.at[foundation]), queued);
    }
}

Refusal command_build(World *world, const Command *command)
{
    UnitTypeId type = NO_ID;
    Row foundation = NO_ROW;
    Refusal refusal = muster_builders(world, command, &type);
    if (refusal != ACCEPTED) {
        return refusal;
    }
    if ((player_stats(world, command->player, type)->traits & TRAIT_GATE) != 0) {
        type = gates_turn(world, command->player, type, command->amount, command->at);
    }
    refusal = lay_foundation(world, command->player, type, command->at, &foundation);
    if (refusal == ACCEPTED) {
        send_builders(world, foundation, command->queued);
    }
    return refusal;
}

// The builders start at the first piece, and find each next one by themselves.
Refusal command_wall(World *world, const Command *command)
{
    UnitTypeId type = NO_ID;
    Refusal refusal = muster_builders(world, command, &type);
    if (refusal != ACCEPTED || player_stats(world, command->player, type)->unit_class != CLASS_WALL) {
        return refusal != ACCEPTED ? refusal : REFUSED_MALFORMED;
    }
    Point sites[MAX_WALL_TILES];
    uint32_t count = wall_line(point_tile(command->at), point_tile(command->to), sites);
    Row first = NO_ROW;
    for (uint32_t i = 0; i < count; i++) {
        Row piece = NO_ROW;
        refusal = lay_foundation(world, command->player, type, sites[i], &piece);
        first = first == NO_ROW ? piece : first;
    }
    if (first == NO_ROW) {
        return refusal;
    }
    send_builders(world, first, command->queued);
    return ACCEPTED;
}

static bool conjure(World *world, PlayerId owner, UnitTypeId type, Point at)
{
    const UnitStats *stats = player_stats(world, owner, type);
    bool building = (stats->traits & TRAIT_BUILDING) != 0;
    at = building ? placement_snap(stats, at) : world_clamp(world, at);
    bool fits = building ? placement_check_ground(world, owner, type, at) == ACCEPTED
                         : spawn_find_ground(world, (Walker){stats->layer, owner}, at, CONJURING_SEARCH_TILES, &at);
    Row row = fits ? spawn_unit(world, owner, type, at, STATUS_ACTIVE) : NO_ROW;
    if (row != NO_ROW && building) {
        construction_clear_ground(world, row);
        research_grant_for(world, row);
    }
    return row != NO_ROW;
}

// Units come in a square block; of a building there is only ever one.
Refusal command_spawn(World *world, const Command *command)
{
    if (command->other > world->setup.seat_count) {
        return REFUSED_NO_SUCH_PLAYER;
    }
    bool known = command->subject >= 0 && command->subject < (int32_t)world->rules->unit_count;
    UnitTypeId type =
        (UnitTypeId)(known ? gates_standing_form(world, command->other, (UnitTypeId)command->subject) : NO_ID);
    uint32_t traits = type != NO_ID ? player_stats(world, command->other, type)->traits : TRAIT_THING;
    if ((traits & TRAIT_THING) != 0) {
        return REFUSED_UNAVAILABLE;
    }
    PlayerId owner = (traits & TRAIT_RELIC) != 0 ? GAIA : command->other;
    int32_t count = (traits & TRAIT_BUILDING) != 0 ? 1 : clamp_i32(command->amount, 1, MAX_CONJURED);
    int32_t width = (int32_t)square_root((uint64_t)count - 1) + 1;
    int32_t made = 0;
    for (int32_t i = 0; i < count; i++) {
        Point offset = {(2 * (i % width) + 1 - width) * CONJURING_GAP / 2,
                        (2 * (i / width) + 1 - width) * CONJURING_GAP / 2};
        made += conjure(world, owner, type, point_add(command->at, offset));
    }
    return made > 0 ? ACCEPTED : REFUSED_GROUND;
}

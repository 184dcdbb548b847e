// The `random` player: it tries the simulation with orders that no sensible player gives. About half of its choices
// are plausible, so that things do get built, trained and killed; the rest are anything at all.
#include "ai/ai.h"

#include "ai/purposes.h"
#include "sim/systems/economy.h"
#include "sim/systems/tasks.h"

enum {
    COMMANDS_A_SECOND = 4,
    MOST_UNITS = 12,
    TRIES = 48, // at finding something plausible
    NEARBY_TILES = 10,
    WILD_ODDS = 8,   // one choice in so many is anything at all
    DELETE_ODDS = 16 // or it would soon have nothing left to order about
};

typedef struct Dice {
    const World *world;
    PlayerId seat;
    Random random;
} Dice;

static bool one_in(Dice *dice, uint32_t odds)
{
    return random_below(&dice->random, odds) == 0;
}

// The first living entity from a random id on, whose owner is among `owners`. Going by id keeps it apart from the
// order of the rows.
static Entity pick_unit(Dice *dice, PlayerMask owners)
{
    const World *world = dice->world;
    uint32_t ids = world->handles.table.count;
    uint32_t start = random_below(&dice->random, ids);
    uint32_t skip = random_below(&dice->random, MOST_UNITS); // or the first of each owner's run of ids would always win
    Entity picked = NO_ENTITY;
    for (uint32_t i = 0; i < ids; i++) {
        Entity entity = world->handles.entity[(start + i) % ids];
        Row row = world_row(world, entity);
        if (row != NO_ROW && (owners & player_bit(world->units.owner[row])) != 0) {
            picked = entity;
            if (skip-- == 0) {
                break;
            }
        }
    }
    return picked;
}

static Point pick_point(Dice *dice, Point near)
{
    bool wild = one_in(dice, WILD_ODDS);
    Coord reach = (wild ? 2 * dice->world->side : NEARBY_TILES) * COORD_ONE;
    Coord x = random_between(&dice->random, -reach, reach);
    Coord y = random_between(&dice->random, -reach, reach);
    return point_add(near, (Point){x, y});
}

// The commands that few units can take, or only on few targets.
static const OrderKind ORDERS[COMMAND_KIND_COUNT + 1] = {
    [COMMAND_DELIVER] = ORDER_DELIVER, [COMMAND_REPAIR] = ORDER_REPAIR, [COMMAND_GARRISON] = ORDER_GARRISON,
    [COMMAND_HEAL] = ORDER_HEAL,       [COMMAND_TRADE] = ORDER_TRADE,   [COMMAND_PICK_UP] = ORDER_PICK_UP,
    [COMMAND_DEPOSIT] = ORDER_DEPOSIT};

static Entity pick_target(Dice *dice, CommandKind kind, Row unit, Point near)
{
    const World *world = dice->world;
    if (one_in(dice, WILD_ODDS)) {
        return random_next(&dice->random);
    }
    for (uint32_t i = 0; (kind == COMMAND_GATHER || kind == COMMAND_INTERACT) && i < TRIES; i++) {
        Tile tile = point_tile(world_clamp(world, pick_point(dice, near)));
        if (world->caches.resource_at[world_tile_index(world, tile)] != NO_ENTITY) {
            return world->caches.resource_at[world_tile_index(world, tile)];
        }
    }
    for (uint32_t i = 0; unit != NO_ROW && ORDERS[kind] != ORDER_NONE && i < TRIES; i++) {
        Subject subject = subject_find(world, pick_unit(dice, UINT16_MAX));
        if (tasks_allow(world, unit, ORDERS[kind], &subject)) {
            return subject.entity;
        }
    }
    bool hostile = kind == COMMAND_ATTACK || kind == COMMAND_CONVERT || one_in(dice, WILD_ODDS);
    return pick_unit(dice, hostile ? (PlayerMask)~player_bit(dice->seat) : player_bit(dice->seat));
}

static bool can_make(const Dice *dice, CommandKind kind, int16_t subject)
{
    if (kind == COMMAND_RESEARCH) {
        return economy_tech_available(dice->world, dice->seat, subject);
    }
    if (kind == COMMAND_SPAWN || kind == COMMAND_WALL) {
        const UnitStats *stats = player_stats(dice->world, dice->seat, subject);
        return kind == COMMAND_SPAWN ? (stats->traits & TRAIT_THING) == 0 : stats->unit_class == CLASS_WALL;
    }
    bool building = (player_stats(dice->world, dice->seat, subject)->traits & TRAIT_BUILDING) != 0;
    return building == (kind == COMMAND_BUILD) && economy_unit_available(dice->world, dice->seat, subject);
}

static int32_t pick_subject(Dice *dice, CommandKind kind)
{
    if (one_in(dice, WILD_ODDS)) {
        return random_between(&dice->random, INT16_MIN - 2, INT16_MAX + 2);
    }
    if (kind != COMMAND_BUILD && kind != COMMAND_TRAIN && kind != COMMAND_RESEARCH && kind != COMMAND_WALL &&
        kind != COMMAND_SPAWN) {
        return random_between(&dice->random, 0, STOCK_COUNT - 1);
    }
    uint32_t count = kind == COMMAND_RESEARCH ? dice->world->rules->tech_count : dice->world->rules->unit_count;
    uint32_t start = random_below(&dice->random, count);
    for (uint32_t i = 0; i < count; i++) {
        if (can_make(dice, kind, (int16_t)((start + i) % count))) {
            return (int32_t)((start + i) % count);
        }
    }
    return (int32_t)start;
}

static bool is_trader(const World *world, Entity entity)
{
    return world_row(world, entity) != NO_ROW && unit_has(world, world_row(world, entity), TRAIT_TRADES);
}

static void add_command(Dice *dice, CommandKind kind, CommandList *commands)
{
    Entity units[MOST_UNITS] = {NO_ENTITY};
    uint32_t count = kind == COMMAND_DELETE ? 1 : random_below(&dice->random, MOST_UNITS + 1);
    for (uint32_t i = 0; i < count; i++) {
        units[i] = pick_unit(dice, one_in(dice, 4 * WILD_ODDS) ? UINT16_MAX : player_bit(dice->seat));
    }
    for (uint32_t i = 0; kind == COMMAND_TRADE && count > 0 && i < TRIES && !is_trader(dice->world, units[0]); i++) {
        units[0] = pick_unit(dice, player_bit(dice->seat));
    }
    Row first = world_row(dice->world, units[0]);
    Point near = first != NO_ROW ? dice->world->units.at[first] : (Point){0, 0};
    Command command = {.kind = (uint8_t)kind, .player = dice->seat};
    command.queued = one_in(dice, 3);
    command.subject = pick_subject(dice, kind);
    int32_t most = one_in(dice, WILD_ODDS) && kind != COMMAND_SPAWN ? 1000 : 2;
    command.amount = random_between(&dice->random, -most / 4, most);
    command.target = pick_target(dice, kind, first, near);
    command.at = pick_point(dice, near);
    command.to = pick_point(dice, command.at);
    command.other = (PlayerId)random_below(&dice->random, MAX_PLAYERS + 1);
    command_list_add(commands, command, units, count);
}

void ai_random_orders(const World *world, PlayerId seat, CommandList *commands)
{
    Dice dice = {world, seat, world_random(world, seat, AI_PURPOSE_RANDOM_PLAYER)};
    for (uint32_t i = 0; i < COMMANDS_A_SECOND; i++) {
        CommandKind kind = (CommandKind)random_below(&dice.random, COMMAND_KIND_COUNT + 1); // one is no kind at all
        if (kind != COMMAND_RESIGN && (kind != COMMAND_DELETE || one_in(&dice, DELETE_ODDS))) {
            add_command(&dice, kind, commands);
        }
    }
}

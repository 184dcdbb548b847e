#include "ai/executor/deposits.h"

#include "ai/thought.h"
#include "sim/systems/vision.h"

enum {
    SEA_FOOD = STOCK_COUNT // the plane of bits for what fishing ships gather
};

int32_t deposit_stock(uint8_t unit_class)
{
    switch (unit_class) {
    case CLASS_BUSH:
    case CLASS_SHORE_FISH:
        return RESOURCE_FOOD;
    case CLASS_TREE:
        return RESOURCE_WOOD;
    case CLASS_STONE_MINE:
        return RESOURCE_STONE;
    case CLASS_GOLD_MINE:
        return RESOURCE_GOLD;
    default:
        return NO_ID;
    }
}

static uint64_t *bit_row(const Deposits *deposits, const World *world, int32_t stock, int32_t y)
{
    return &deposits->bits[(stock * world->side + y) * vision_words_in_row(world)];
}

static uint8_t thing_class(const World *world, uint32_t index)
{
    return player_stats(world, GAIA, world->things.type[index])->unit_class;
}

static bool is_fish(uint8_t unit_class)
{
    return unit_class == CLASS_SHORE_FISH || unit_class == CLASS_SEA_FISH || unit_class == CLASS_DEEP_FISH;
}

void deposits_update(Deposits *deposits, const World *world)
{
    if (deposits->bits == NULL) {
        deposits->bits =
            memory_alloc((size_t)world->side * (size_t)vision_words_in_row(world), (SEA_FOOD + 1) * sizeof(uint64_t));
    }
    for (; deposits->indexed < world->things.table.count; deposits->indexed++) {
        uint8_t unit_class = thing_class(world, deposits->indexed);
        Tile tile = point_tile(world->things.at[deposits->indexed]);
        if (deposit_stock(unit_class) != NO_ID) {
            bit_row(deposits, world, deposit_stock(unit_class), tile.y)[tile.x / 64] |= UINT64_C(1) << (tile.x % 64);
        }
        if (is_fish(unit_class)) {
            bit_row(deposits, world, SEA_FOOD, tile.y)[tile.x / 64] |= UINT64_C(1) << (tile.x % 64);
        }
    }
}

void deposits_free(Deposits *deposits)
{
    memory_free(deposits->bits);
    LIST_FREE(&deposits->found);
    *deposits = (Deposits){0};
}

static uint64_t explored_word(const Thought *thought, int32_t word, int32_t y)
{
    uint64_t bits = 0;
    for (uint32_t eyes = thought->eyes; eyes != 0; eyes &= eyes - 1) {
        bits |= vision_explored_row(thought->world, (PlayerId)__builtin_ctz(eyes), y)[word].bits;
    }
    return bits;
}

// Blocked tiles beside a passable one. A word's two end tiles have a neighbour in another, and are let through.
static uint64_t edge_word(PassBits passable, int32_t word, int32_t y)
{
    const uint64_t *here = &passable.words[y * passable.stride + word];
    return ~*here &
           (here[-passable.stride] | here[passable.stride] | *here << 1U | *here >> 1U | 1U | UINT64_C(1) << 63U);
}

// The thing on the tile, if it yields the stock.
static Entity deposit_at(const World *world, Resource stock, Tile tile)
{
    Entity thing = world_has_tile(world, tile) ? world->caches.resource_at[world_tile_index(world, tile)] : NO_ENTITY;
    return thing != NO_ENTITY && deposit_stock(thing_class(world, thing_index(thing))) == (int32_t)stock ? thing
                                                                                                         : NO_ENTITY;
}

static void consider(Thought *thought, Resource stock, Tile tile, bool at_home)
{
    const World *world = thought->world;
    Entity thing = deposit_at(world, stock, tile);
    bool reached = false;
    for (int32_t side = 1; thing != NO_ENTITY && !reached && side < ring_length(1); side += 2) {
        reached = thought_reaches(thought, ring_tile(tile, 1, side));
    }
    if (thing == NO_ENTITY || reached != at_home) {
        return;
    }
    bool lone = stock == RESOURCE_WOOD;
    for (int32_t side = 1; lone && side < ring_length(1); side += 2) {
        lone = deposit_at(world, stock, ring_tile(tile, 1, side)) == NO_ENTITY;
    }
    LIST_PUSH(&thought->deposits.found, (Deposit){thing, tile, thing_class(world, thing_index(thing)), lone});
}

static void consider_fish(Thought *thought, Tile tile)
{
    const World *world = thought->world;
    Entity thing = world->caches.resource_at[world_tile_index(world, tile)];
    if (thing != NO_ENTITY && is_fish(thing_class(world, thing_index(thing)))) {
        LIST_PUSH(&thought->deposits.found, (Deposit){thing, tile, thing_class(world, thing_index(thing)), false});
    }
}

static const DepositList *find(Thought *thought, int32_t plane, TileRect window, bool at_home)
{
    Deposits *deposits = &thought->deposits;
    PassBits passable = path_map_bits(thought->world->caches.paths, thought->census.walker.layer);
    deposits->found.count = 0;
    for (int32_t y = window.y0; y <= window.y1; y++) {
        const uint64_t *row = bit_row(deposits, thought->world, plane, y);
        for (int32_t word = window.x0 / 64; word <= window.x1 / 64; word++) {
            uint64_t bits = row[word] & UINT64_MAX << max_i32(window.x0 - 64 * word, 0) &
                            UINT64_MAX >> max_i32(64 * word + 63 - window.x1, 0);
            if (bits != 0) {
                bits &=
                    explored_word(thought, word, y) & (plane != SEA_FOOD ? edge_word(passable, word, y) : UINT64_MAX);
            }
            for (; bits != 0; bits &= bits - 1) {
                Tile tile = tile_make(64 * word + __builtin_ctzll(bits), y);
                if (plane == SEA_FOOD) {
                    consider_fish(thought, tile);
                } else {
                    consider(thought, (Resource)plane, tile, at_home);
                }
            }
            thought->work.words++;
        }
    }
    return &deposits->found;
}

const DepositList *deposits_within(Thought *thought, Resource stock, TileRect window)
{
    return find(thought, (int32_t)stock, window, true);
}

const DepositList *deposits_abroad(Thought *thought, Resource stock)
{
    return find(thought, (int32_t)stock, thought_window(thought, (Tile){0, 0}, MAX_MAP_SIDE), false);
}

const DepositList *deposits_fish_within(Thought *thought, TileRect window)
{
    return find(thought, SEA_FOOD, window, true);
}

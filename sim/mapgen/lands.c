// Grows the lands from their origins, all in turn, keeping zones apart.
#include "sim/mapgen/borders.h"
#include "sim/mapgen/growth.h"

#include <string.h>

enum {
    DEFAULT_FUZZINESS = 20,
    DEFAULT_CLUMPING = 8,
    FAIR_PULL = 400, // what a fair land pays for a tile as far from its origin as a round one would reach
    FAIR_SWELL = 300,
    BLOCK_TILES = 8,
    MIXED_ZONES = UINT16_MAX
};

typedef enum ZoneFamily {
    ZONE_NEUTRAL,
    ZONE_OF_SEAT,
    ZONE_OF_TEAM,
    ZONE_NUMBERED,
    ZONE_FAMILIES
} ZoneFamily;

typedef struct Grower {
    Frontier frontier;
    TileRect borders;
    int32_t wanted;      // tiles still to claim
    int32_t fair_radius; // 0 unless it is fair
    int32_t fuzziness, clumping, avoidance;
    int32_t zone_name; // a number times ZONE_FAMILIES, plus a ZoneFamily
    uint16_t zone;     // the first land with that name, plus one
    uint8_t terrain, elevation;
} Grower;

typedef struct Spread {
    Draft *draft;
    Grower *growers;
    uint16_t *owners; // for each tile: its land plus one, or 0
    uint16_t *zones;  // for each tile
    uint16_t *blocks; // for each block of tiles: its only zone, 0 or MIXED_ZONES
    int32_t blocks_across;
} Spread;

static int32_t zone_name(Draft *draft, const Land *land)
{
    int32_t team = land->seat == GAIA ? 0 : draft->setup->team[land->seat];
    int32_t own = land->seat == GAIA ? ZONE_NEUTRAL : land->seat * ZONE_FAMILIES + ZONE_OF_SEAT;
    int32_t name = own;
    for (uint32_t i = 0; i < land->item->attributes.count; i++) {
        const ScriptCommand *command = &land->item->attributes.items[i];
        if (command->keyword == KEY_ZONE) {
            name = command->values[0] * ZONE_FAMILIES + ZONE_NUMBERED;
        } else if (command->keyword == KEY_ZONE_BY_TEAM) {
            name = team == 0 ? own : team * ZONE_FAMILIES + ZONE_OF_TEAM;
        } else if (command->keyword == KEY_ZONE_RANDOMLY) {
            name = random_between(&draft->random, 1, draft->setup->seat_count) * ZONE_FAMILIES + ZONE_OF_SEAT;
        }
    }
    return name;
}

static Grower plan_land(Draft *draft, const Land *land)
{
    const Item *item = land->item;
    const ScriptCommand *clumping = item_find(item, KEY_CLUMPING);
    return (Grower){.borders = borders_of(draft, item),
                    .fuzziness = item_number(item, KEY_BORDER_FUZZINESS, DEFAULT_FUZZINESS, PERCENT),
                    .clumping = clumping != NULL ? clumping->values[0] : DEFAULT_CLUMPING,
                    .avoidance = item_number(item, KEY_ZONE_AVOIDANCE, 0, draft->side),
                    .zone_name = zone_name(draft, land),
                    .terrain = draft_terrain(draft, item_find(item, KEY_TERRAIN_TYPE)),
                    .elevation = (uint8_t)item_number(item, KEY_BASE_ELEVATION, 0, MAX_ELEVATION)};
}

static void claim(Spread *spread, uint32_t land, Tile tile)
{
    int32_t index = grid_index(spread->draft->side, tile);
    uint16_t zone = spread->growers[land].zone;
    uint16_t *block = &spread->blocks[tile.y / BLOCK_TILES * spread->blocks_across + tile.x / BLOCK_TILES];
    spread->owners[index] = (uint16_t)(land + 1);
    spread->zones[index] = zone;
    *block = *block == 0 || *block == zone ? zone : MIXED_ZONES;
}

static bool block_holds_stranger(const Spread *spread, const Grower *grower, Tile tile, Tile corner)
{
    Draft *draft = spread->draft;
    Tile last =
        tile_make(min_i32(corner.x + BLOCK_TILES, draft->side) - 1, min_i32(corner.y + BLOCK_TILES, draft->side) - 1);
    Tile closest = tile_make(clamp_i32(tile.x, corner.x, last.x), clamp_i32(tile.y, corner.y, last.y));
    if (!grid_within(tile, closest, grower->avoidance)) {
        return false;
    }
    (void)draft_charge(draft, BLOCK_TILES * BLOCK_TILES / 2);
    for (int32_t y = corner.y; y <= last.y; y++) {
        for (int32_t x = corner.x; x <= last.x; x++) {
            uint16_t zone = spread->zones[y * draft->side + x];
            if (zone != 0 && zone != grower->zone && grid_within(tile, tile_make(x, y), grower->avoidance)) {
                return true;
            }
        }
    }
    return false;
}

// Whether another zone lies within the avoidance distance. Only blocks that hold one are searched.
static bool is_crowded(const Spread *spread, const Grower *grower, Tile tile)
{
    TileRect rect = grid_square(spread->draft->side, tile, grower->avoidance);
    (void)draft_charge(spread->draft, grid_area(rect) / (4 * BLOCK_TILES * BLOCK_TILES));
    for (int32_t y = rect.y0 / BLOCK_TILES; y <= rect.y1 / BLOCK_TILES; y++) {
        for (int32_t x = rect.x0 / BLOCK_TILES; x <= rect.x1 / BLOCK_TILES; x++) {
            uint16_t zone = spread->blocks[y * spread->blocks_across + x];
            if (zone != 0 && zone != grower->zone &&
                block_holds_stranger(spread, grower, tile, tile_make(x * BLOCK_TILES, y * BLOCK_TILES))) {
                return true;
            }
        }
    }
    return false;
}

static TileRect base_square(const Draft *draft, const Land *land)
{
    return grid_square(draft->side, land->origin,
                       item_number(land->item, KEY_BASE_SIZE, DEFAULT_BASE_SIZE, draft->side));
}

static void stamp_base(Spread *spread, uint32_t index)
{
    Draft *draft = spread->draft;
    const Land *land = &draft->lands.items[index];
    TileRect base = base_square(draft, land);
    for (int32_t y = base.y0; y <= base.y1 && draft_charge(draft, base.x1 - base.x0); y++) {
        for (int32_t x = base.x0; x <= base.x1; x++) {
            claim(spread, index, tile_make(x, y));
        }
    }
    int32_t sharers = land->item->head.keyword == KEY_CREATE_PLAYER_LANDS ? draft->setup->seat_count : 1;
    int32_t share = draft_share(draft, item_number(land->item, KEY_LAND_PERCENT, PERCENT, MAX_SCRIPT_NUMBER)) / sharers;
    spread->growers[index].wanted = item_prefers(land->item, KEY_TILES, KEY_LAND_PERCENT)
                                        ? item_number(land->item, KEY_TILES, 0, draft->tiles)
                                        : share - grid_area(base);
    if (item_has(land->item, KEY_FAIR)) {
        int32_t tiles = max_i32(spread->growers[index].wanted, 0) + grid_area(base);
        spread->growers[index].fair_radius = 1 + (int32_t)square_root((uint64_t)tiles / 3);
    }
}

// Left to itself a large land wanders off, which leaves its origin on the shore and may shut a neighbour in. A fair one
// is pulled towards its origin, unevenly, so that it has capes and bays of the same proportions at any size.
static void widen(Spread *spread, uint32_t index, Tile claimed)
{
    Grower *grower = &spread->growers[index];
    int32_t radius = grower->fair_radius;
    int32_t surcharge = 0;
    if (radius > 0) {
        uint64_t squared = (uint64_t)grid_distance_squared(claimed, spread->draft->lands.items[index].origin);
        uint64_t key = random_mix(spread->draft->setup->seed) + index;
        surcharge = (int32_t)square_root(squared * FAIR_PULL * FAIR_PULL) / radius +
                    grid_swell(key, claimed, 1 + radius / 2, FAIR_SWELL) +
                    grid_swell(~key, claimed, 1 + radius / 5, FAIR_SWELL / 2);
    }
    growth_widen(spread->draft, &grower->frontier, spread->zones, claimed, grower->clumping, surcharge);
}

static void open_frontier(Spread *spread, uint32_t index)
{
    Draft *draft = spread->draft;
    Grower *grower = &spread->growers[index];
    TileRect base = base_square(draft, &draft->lands.items[index]);
    for (int32_t y = base.y0; y <= base.y1; y++) {
        int32_t stride = y == base.y0 || y == base.y1 ? 1 : max_i32(base.x1 - base.x0, 1);
        for (int32_t x = base.x0; x <= base.x1; x += stride) {
            if (spread->zones[y * draft->side + x] == grower->zone) {
                widen(spread, index, tile_make(x, y));
            }
        }
    }
}

// False if the land is done.
static bool grow_one_tile(Spread *spread, uint32_t index)
{
    Draft *draft = spread->draft;
    Grower *grower = &spread->growers[index];
    while (grower->wanted > 0 && grower->frontier.count > 0 && draft->work_left >= 0) {
        uint64_t cost = 0;
        int32_t at = frontier_pop(&grower->frontier, &cost);
        Tile tile = grid_tile(draft->side, at);
        if (spread->owners[at] == 0 &&
            !draft_chance(draft, borders_overshoot(draft, grower->borders, tile) * grower->fuzziness) &&
            !is_crowded(spread, grower, tile)) {
            claim(spread, index, tile);
            widen(spread, index, tile);
            grower->wanted--;
            return true;
        }
    }
    return false;
}

static void grow_in_turn(Spread *spread)
{
    uint32_t growing[MAX_LANDS];
    uint32_t count = spread->draft->lands.count;
    for (uint32_t i = 0; i < count; i++) {
        growing[i] = i;
    }
    while (count > 0) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < count; i++) {
            if (grow_one_tile(spread, growing[i])) {
                growing[kept++] = growing[i];
            }
        }
        count = kept;
    }
}

// The tile's land, or the one that lies on two opposite sides of it; plus one.
static uint16_t owner_or_filler(const Spread *spread, int32_t x, int32_t y)
{
    int32_t side = spread->draft->side;
    const uint16_t *at = &spread->owners[y * side + x];
    if (*at != 0) {
        return *at;
    }
    if (x > 0 && x < side - 1 && at[-1] != 0 && at[-1] == at[1]) {
        return at[1];
    }
    return y > 0 && y < side - 1 && at[-side] == at[side] ? at[side] : 0;
}

static void paint(const Spread *spread)
{
    Draft *draft = spread->draft;
    memset(draft->layout->terrain, draft_terrain(draft, item_find(&draft->recipe->settings, KEY_BASE_TERRAIN)),
           (size_t)draft->tiles);
    for (int32_t y = 0; y < draft->side; y++) {
        for (int32_t x = 0; x < draft->side; x++) {
            uint16_t owner = owner_or_filler(spread, x, y);
            if (owner != 0) {
                draft->layout->terrain[y * draft->side + x] = spread->growers[owner - 1].terrain;
                draft->layout->elevation[y * draft->side + x] = spread->growers[owner - 1].elevation;
            }
        }
    }
}

void lands_grow(Draft *draft)
{
    uint32_t count = draft->lands.count;
    size_t across = (size_t)(draft->side + BLOCK_TILES - 1) / BLOCK_TILES;
    Spread spread = {.draft = draft,
                     .growers = memory_alloc(count, sizeof(Grower)),
                     .owners = memory_alloc((size_t)draft->tiles, sizeof(uint16_t)),
                     .zones = memory_alloc((size_t)draft->tiles, sizeof(uint16_t)),
                     .blocks = memory_alloc(across * across, sizeof(uint16_t)),
                     .blocks_across = (int32_t)across};
    for (uint32_t i = 0; i < count; i++) {
        spread.growers[i] = plan_land(draft, &draft->lands.items[i]);
        uint32_t first = 0;
        while (spread.growers[first].zone_name != spread.growers[i].zone_name) {
            first++;
        }
        spread.growers[i].zone = (uint16_t)(first + 1);
        stamp_base(&spread, i);
    }
    for (uint32_t i = 0; i < count && draft->work_left >= 0; i++) {
        open_frontier(&spread, i);
    }
    grow_in_turn(&spread);
    paint(&spread);
    for (uint32_t i = 0; i < count; i++) {
        LIST_FREE(&spread.growers[i].frontier);
    }
    memory_free(spread.growers);
    memory_free(spread.owners);
    memory_free(spread.zones);
    memory_free(spread.blocks);
}

#include "sim/path/path_map.h"

#include "sim/path/layer.h"

enum {
    CLOSE_TILES = 12,
    EVERY_PLAYER = (1 << MAX_PLAYERS) - 1,
    MIN_CHANGE_LIMIT = 256,
    TILES_PER_CHANGE = 16 // building a layer afresh costs as much for this many tiles as one change does
};

PathMap *path_map_create(int32_t width, int32_t height, const uint8_t *terrain)
{
    CHECK(width > 0 && width <= MAX_MAP_SIDE && height > 0 && height <= MAX_MAP_SIDE);
    const uint32_t tiles = (uint32_t)(width * height);
    PathMap *map = memory_alloc(1, sizeof *map);
    map->width = width;
    map->height = height;
    map->terrain = memory_duplicate(terrain, tiles, sizeof *terrain);
    map->obstacles.access = memory_alloc(tiles, sizeof *map->obstacles.access);
    for (uint32_t i = 0; i < tiles; i++) {
        map->has_terrain[terrain[i]] = true;
        map->obstacles.access[i] = ACCESS_OPEN;
    }
    map->change_limit = max_u32(tiles / TILES_PER_CHANGE, MIN_CHANGE_LIMIT);
    map->changes = memory_alloc(map->change_limit, sizeof *map->changes);
    return map;
}

void path_map_destroy(PathMap *map)
{
    if (map == NULL) {
        return;
    }
    for (uint32_t i = 0; i < map->layer_count; i++) {
        layer_free(&map->layers[i]);
    }
    memory_free(map->changes);
    memory_free(map->obstacles.access);
    LIST_FREE(&map->obstacles.gates);
    memory_free(map->terrain);
    memory_free(map);
}

// Reads `walkable` only at the map's own terrain ids, so it need not have all 256.
static uint32_t count_disagreements(const PathMap *map, const Layer *layer, const bool *walkable)
{
    uint32_t count = 0;
    for (uint32_t id = 0; id < TERRAIN_IDS; id++) {
        count += map->has_terrain[id] && layer->walkable[id] != walkable[id];
    }
    return count;
}

static uint8_t add_layer(PathMap *map, const bool *walkable)
{
    Layer *layer = &map->layers[map->layer_count];
    for (uint32_t id = 0; id < TERRAIN_IDS; id++) {
        layer->walkable[id] = map->has_terrain[id] && walkable[id];
    }
    bit_rows_init(&layer->ground, map->width, map->height);
    bit_rows_init(&layer->open, map->width, map->height);
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            const int32_t index = y * map->width + x;
            const bool ground = layer->walkable[map->terrain[index]];
            bit_rows_set(&layer->ground, x, y, ground);
            bit_rows_set(&layer->open, x, y, ground && map->obstacles.access[index] == ACCESS_OPEN);
        }
    }
    return map->layer_count++;
}

uint8_t path_map_layer(PathMap *map, const bool *walkable)
{
    uint8_t closest = 0;
    uint32_t fewest = UINT32_MAX;
    for (uint8_t i = 0; i < map->layer_count; i++) {
        uint32_t disagreements = count_disagreements(map, &map->layers[i], walkable);
        if (disagreements < fewest) {
            fewest = disagreements;
            closest = i;
        }
    }
    return fewest == 0 || map->layer_count == MAX_PATH_LAYERS ? closest : add_layer(map, walkable);
}

void path_map_use_layer(PathMap *map, uint8_t layer)
{
    CHECK(layer < map->layer_count);
    map->layers[layer].wanted = true;
}

static bool is_gate(PlayerMask access)
{
    return access != 0 && access != ACCESS_OPEN;
}

static void forget_gate(Obstacles *obstacles, Tile tile)
{
    uint32_t i = 0;
    while (!tile_equal(obstacles->gates.items[i], tile)) {
        i++;
    }
    obstacles->gates.items[i] = obstacles->gates.items[--obstacles->gates.count];
}

static void set_access(PathMap *map, Tile tile, PlayerMask access)
{
    CHECK(tile.x >= 0 && tile.y >= 0 && tile.x < map->width && tile.y < map->height);
    Obstacles *obstacles = &map->obstacles;
    PlayerMask *stored = &obstacles->access[tile.y * map->width + tile.x];
    if (*stored == access) {
        return;
    }
    if (is_gate(*stored)) {
        forget_gate(obstacles, tile);
    }
    if (is_gate(access)) {
        LIST_PUSH(&obstacles->gates, tile);
        obstacles->gate_users |= access;
    }
    *stored = access;
    for (uint32_t i = 0; i < map->layer_count; i++) {
        Layer *layer = &map->layers[i];
        if (bit_rows_test(&layer->ground, tile.x, tile.y)) {
            bit_rows_set(&layer->open, tile.x, tile.y, access == ACCESS_OPEN);
            layer->revision++;
        }
    }
    if (map->change_count < map->change_limit) {
        map->changes[map->change_count++] = tile;
    }
}

void path_map_set_blocked(PathMap *map, Tile tile, bool blocked)
{
    set_access(map, tile, blocked ? 0 : ACCESS_OPEN);
}

void path_map_set_gate(PathMap *map, Tile tile, PlayerMask opens_for)
{
    set_access(map, tile, opens_for & EVERY_PLAYER);
}

void path_map_refresh(PathMap *map, Worker *worker)
{
    for (uint32_t i = 0; i < map->layer_count; i++) {
        Layer *layer = &map->layers[i];
        if (!layer->wanted) {
            continue;
        }
        if (!layer->built || map->change_count == map->change_limit) {
            layer_build(layer, &map->obstacles, worker);
        } else {
            layer_update(layer, &map->obstacles, map->changes, map->change_count);
        }
    }
    map->change_count = 0;
}

bool path_map_passable(const PathMap *map, Walker walker, Tile tile)
{
    ASSERT(walker.layer < map->layer_count);
    const Layer *layer = &map->layers[walker.layer];
    if (!bit_rows_contain(&layer->open, tile)) {
        return false;
    }
    return bit_rows_test(&layer->open, tile.x, tile.y) ||
           (bit_rows_test(&layer->ground, tile.x, tile.y) &&
            (map->obstacles.access[tile.y * map->width + tile.x] & player_bit(walker.player)) != 0);
}

PassBits path_map_bits(const PathMap *map, uint8_t layer)
{
    ASSERT(layer < map->layer_count);
    return bit_rows_bits(&map->layers[layer].open);
}

Region path_map_region(const PathMap *map, Walker walker, Tile tile)
{
    const WalkerGround ground = ground_of(map, walker);
    return bit_rows_contain(&ground.view->open, tile) ? ground_region(&ground, tile) : 0;
}

// The bits are a thirty-second the size of the labels, and so are in the cache when those are not.
bool path_map_same_region(const PathMap *map, Walker walker, Tile a, Tile b)
{
    const WalkerGround ground = ground_of(map, walker);
    const BitRows *open = &ground.view->open;
    const TileRect rect = rect_between(a, b);
    if (rect.x0 >> 6 == rect.x1 >> 6 && rect.y1 - rect.y0 < CLOSE_TILES) {
        const uint64_t wanted =
            (UINT64_MAX << ((uint32_t)rect.x0 & 63U)) & (UINT64_MAX >> (63U - ((uint32_t)rect.x1 & 63U)));
        uint64_t found = wanted;
        for (int32_t y = rect.y0; y <= rect.y1; y++) {
            found &= open->words[y * open->stride + (rect.x0 >> 6)];
        }
        if (found == wanted) {
            return true;
        }
    }
    return ground_region(&ground, a) == ground_region(&ground, b);
}

bool path_map_touches(const PathMap *map, Walker walker, Region region, TileRect rect)
{
    if (region == 0) {
        return false;
    }
    const WalkerGround ground = ground_of(map, walker);
    for (int32_t y = max_i32(rect.y0 - 1, 0); y <= min_i32(rect.y1 + 1, map->height - 1); y++) {
        for (int32_t x = max_i32(rect.x0 - 1, 0); x <= min_i32(rect.x1 + 1, map->width - 1); x++) {
            if (ground_region(&ground, tile_make(x, y)) == region) {
                return true;
            }
        }
    }
    return false;
}

LayerStats path_map_stats(const PathMap *map, uint8_t layer)
{
    CHECK(layer < map->layer_count);
    const Layer *stored = &map->layers[layer];
    return (LayerStats){
        .revision = stored->revision, .region_work = stored->regions.work, .has_landmarks = stored->landmarks != NULL};
}

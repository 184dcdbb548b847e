// Lays roads, fords and lanes between the lands' origins.
#include "sim/mapgen/draft.h"

#include <string.h>

enum {
    MAX_STEP_COST = 100000,
    CLIFF_COST = 1000,
    LEAST_ROUGHNESS = 4, // a step's cost is multiplied by this to three times this, so that paths wander
    UNREACHED = 0,       // otherwise the direction that a tile was entered in, plus one
    SEARCH_WORK = 12
};

typedef struct Surface {
    int32_t cost;
    int32_t reach, variance;
    uint8_t becomes;
} Surface;

typedef struct Network {
    Draft *draft;
    Surface surfaces[TERRAIN_IDS];
    uint64_t roughness_key;
    Frontier frontier;
    // For each tile:
    uint8_t *before; // its terrain when the command began, so that no tile is replaced twice
    uint8_t *entered;
    uint8_t *laid;
    uint8_t *sought;
} Network;

static void read_surfaces(Draft *draft, const Item *item, Surface *surfaces)
{
    for (uint32_t id = 0; id < TERRAIN_IDS; id++) {
        surfaces[id] = (Surface){.cost = 1, .reach = 1, .becomes = (uint8_t)id};
    }
    for (uint32_t i = 0; i < item->attributes.count; i++) {
        const int32_t *values = item->attributes.items[i].values;
        Keyword keyword = item->attributes.items[i].keyword;
        if (keyword == KEY_TERRAIN_COST) {
            surfaces[values[0]].cost = clamp_i32(values[1], 0, MAX_STEP_COST);
        } else if (keyword == KEY_TERRAIN_SIZE) {
            surfaces[values[0]].reach = clamp_i32(values[1], -draft->side, draft->side);
            surfaces[values[0]].variance = clamp_i32(values[2], 0, draft->side);
        } else if (keyword == KEY_REPLACE_TERRAIN) {
            surfaces[values[0]].becomes = (uint8_t)values[1];
        }
        for (uint32_t id = 0; keyword == KEY_DEFAULT_REPLACEMENT && id < TERRAIN_IDS; id++) {
            surfaces[id].becomes = (uint8_t)values[0];
        }
    }
}

// 0 where the way is forbidden.
static uint64_t step_cost(const Network *network, int32_t index)
{
    const Draft *draft = network->draft;
    int32_t cost = network->surfaces[draft->layout->terrain[index]].cost;
    uint64_t noise = random_mix(network->roughness_key + (uint32_t)index);
    return (uint64_t)(draft->occupant[index] != 0 ? max_i32(cost, CLIFF_COST) : cost) *
           (LEAST_ROUGHNESS + noise % (2 * (uint64_t)LEAST_ROUGHNESS));
}

// Dijkstra's search until every sought tile is reached. A step costs the same from every side, so the first way found
// into a tile is the cheapest. Steps cross edges only, as walkers cannot squeeze between corners.
static void search(Network *network, Tile from, uint32_t sought)
{
    Draft *draft = network->draft;
    memset(network->entered, UNREACHED, (size_t)draft->tiles);
    network->entered[grid_index(draft->side, from)] = 1;
    network->frontier.count = 0;
    frontier_push(&network->frontier, 0, grid_index(draft->side, from));
    (void)draft_charge(draft, draft->tiles / 64);
    while (sought > 0 && network->frontier.count > 0 && draft_charge(draft, SEARCH_WORK)) {
        uint64_t cost = 0;
        int32_t at = frontier_pop(&network->frontier, &cost);
        Tile tile = grid_tile(draft->side, at);
        sought -= network->sought[at];
        for (uint32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
            Tile next = grid_step(tile, direction, 1);
            int32_t index = grid_index(draft->side, next);
            bool fresh = grid_holds(draft->side, next) && network->entered[index] == UNREACHED;
            uint64_t step = fresh ? step_cost(network, index) : 0;
            if (step > 0) {
                network->entered[index] = (uint8_t)(direction + 1);
                frontier_push(&network->frontier, cost + step, index);
            }
        }
    }
}

static void repaint_round(Network *network, Tile tile)
{
    Draft *draft = network->draft;
    const Surface *surface = &network->surfaces[network->before[grid_index(draft->side, tile)]];
    int32_t reach = surface->reach + random_between(&draft->random, -surface->variance, surface->variance);
    TileRect rect = grid_square(draft->side, tile, max_i32(reach, 0));
    for (int32_t y = rect.y0; y <= rect.y1 && draft_charge(draft, rect.x1 - rect.x0); y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            int32_t index = y * draft->side + x;
            if (grid_within(tile, tile_make(x, y), reach)) {
                draft->layout->terrain[index] = network->surfaces[network->before[index]].becomes;
            }
        }
    }
}

static void lay_path(Network *network, Tile from, Tile to)
{
    int32_t side = network->draft->side;
    for (Tile tile = to; network->entered[grid_index(side, tile)] != UNREACHED;) {
        int32_t index = grid_index(side, tile);
        if (network->laid[index] == 0) {
            network->laid[index] = 1;
            repaint_round(network, tile);
        }
        if (tile_equal(tile, from) || !draft_charge(network->draft, 1)) {
            return;
        }
        tile = grid_step(tile, network->entered[index] - 1U, -1);
    }
}

static bool are_joined(const Draft *draft, const Land *a, const Land *b)
{
    const uint8_t *teams = draft->setup->team;
    bool seated = a->seat != GAIA && b->seat != GAIA;
    switch (draft->item->head.keyword) {
    case KEY_CONNECT_PLAYERS:
        return seated;
    case KEY_CONNECT_TEAMS:
        return seated && (a->seat == b->seat || (teams[a->seat] != 0 && teams[a->seat] == teams[b->seat]));
    default:
        return true;
    }
}

// Joins a land to the later ones, with one search for them all.
static void connect_land(Network *network, uint32_t first)
{
    Draft *draft = network->draft;
    const Land *lands = draft->lands.items;
    uint32_t sought = 0;
    for (uint32_t i = first + 1; i < draft->lands.count; i++) {
        uint8_t *mark = &network->sought[grid_index(draft->side, lands[i].origin)];
        if (*mark == 0 && are_joined(draft, &lands[first], &lands[i])) {
            *mark = 1;
            sought++;
        }
    }
    if (sought == 0) {
        return;
    }
    search(network, lands[first].origin, sought);
    for (uint32_t i = first + 1; i < draft->lands.count; i++) {
        uint8_t *mark = &network->sought[grid_index(draft->side, lands[i].origin)];
        if (*mark != 0) {
            *mark = 0;
            lay_path(network, lands[first].origin, lands[i].origin);
        }
    }
}

void connections_lay(Draft *draft, const Item *item)
{
    size_t tiles = (size_t)draft->tiles;
    if (!draft_charge(draft, draft->tiles / 4 + square((int32_t)draft->lands.count))) {
        return;
    }
    Network network = {.draft = draft,
                       .roughness_key = draft->random.key,
                       .before = memory_duplicate(draft->layout->terrain, tiles, 1),
                       .entered = memory_alloc(tiles, 1),
                       .laid = memory_alloc(tiles, 1),
                       .sought = memory_alloc(tiles, 1)};
    read_surfaces(draft, item, network.surfaces);
    for (uint32_t i = 0; i < draft->lands.count && draft->work_left >= 0; i++) {
        connect_land(&network, i);
    }
    LIST_FREE(&network.frontier);
    memory_free(network.before);
    memory_free(network.entered);
    memory_free(network.laid);
    memory_free(network.sought);
}

#include "sim/path/search.h"

#include <string.h>

_Static_assert(sizeof(Node) + sizeof(OpenKey) + sizeof(Tile) <= 24, "scratch takes at most 24 bytes a tile");

PathScratch *path_scratch_create(const PathMap *map)
{
    PathScratch *scratch = memory_alloc(1, sizeof *scratch);
    scratch->tiles = (uint32_t)(map->width * map->height);
    scratch->nodes = memory_alloc(scratch->tiles, sizeof *scratch->nodes);
    scratch->keys = memory_alloc(scratch->tiles, sizeof *scratch->keys);
    scratch->trail = memory_alloc(scratch->tiles, sizeof *scratch->trail);
    return scratch;
}

void path_scratch_destroy(PathScratch *scratch)
{
    if (scratch != NULL) {
        memory_free(scratch->nodes);
        memory_free(scratch->keys);
        memory_free(scratch->trail);
        view_free(&scratch->cordoned);
        memory_free(scratch);
    }
}

static void next_stamp(PathScratch *scratch)
{
    if (scratch->stamp == UINT16_MAX) {
        memset(scratch->nodes, 0, scratch->tiles * sizeof *scratch->nodes);
        scratch->stamp = 0;
    }
    scratch->stamp++;
}

static LandmarkRange goal_range(const Search *search)
{
    LandmarkRange range = {0};
    memset(&range.low, UINT8_MAX, sizeof range.low);
    const Region region = ground_region(&search->ground, search->start);
    for (int32_t y = search->bounds.y0; y <= search->bounds.y1; y++) {
        for (int32_t x = search->bounds.x0; x <= search->bounds.x1; x++) {
            const Tile tile = tile_make(x, y);
            if (goal_contains(&search->goal, tile) && ground_region(&search->ground, tile) == region) {
                landmark_range_add(&range, &search->ground.landmarks[y * search->width + x]);
            }
        }
    }
    return range;
}

void search_begin(Search *search, const WalkerGround *ground, PathScratch *scratch, Tile start, SearchGoal goal,
                  uint32_t budget)
{
    const BitRows *open = &ground->view->open;
    CHECK(scratch->tiles == (uint32_t)(open->width * open->height));
    const Tile low = tile_make(goal.rect.x0 - goal.rim, goal.rect.y0 - goal.rim);
    const Tile high = tile_make(goal.rect.x1 + goal.rim, goal.rect.y1 + goal.rim);
    *search = (Search){.ground = *ground,
                       .scratch = scratch,
                       .width = open->width,
                       .open = {.keys = scratch->keys, .capacity = scratch->tiles},
                       .start = start,
                       .goal = goal,
                       .bounds = {low.x, low.y, high.x, high.y},
                       .budget = budget,
                       .end = start,
                       .end_estimate = UINT32_MAX};
    if (ground->landmarks != NULL) {
        search->range = goal_range(search);
    }
    next_stamp(scratch);
    search_reach(search, start, 0, start, 0);
}

void search_drop_stale_keys(Search *search)
{
    const uint32_t count = search->open.count;
    search->open.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const OpenKey key = search->open.keys[i];
        const Node *node = search_node(search, key_tile(key));
        if (!node->closed && key_total(key) == node->cost + key_estimate(key)) {
            open_list_push(&search->open, key);
        }
    }
}

// A jump goes diagonally first and then straight. Gives where it turns, which is one of its ends if it does not.
static Tile turning_tile(Tile from, Tile to)
{
    const int32_t steps = min_i32(abs_i32(to.x - from.x), abs_i32(to.y - from.y));
    return tile_make(from.x + (to.x > from.x ? steps : -steps), from.y + (to.y > from.y ? steps : -steps));
}

GridRoute search_trail(const Search *search)
{
    Tile *const end = search->scratch->trail + search->scratch->tiles;
    Tile *first = end;
    Tile tile = search->end;
    *--first = tile;
    while (!tile_equal(tile, search->start)) {
        const Tile parent = search_node(search, tile)->parent;
        const Tile turn = turning_tile(parent, tile);
        if (!tile_equal(turn, tile) && !tile_equal(turn, parent)) {
            *--first = turn;
        }
        *--first = tile = parent;
    }
    return (GridRoute){.tiles = first,
                       .count = (uint32_t)(end - first),
                       .cost = search_node(search, search->end)->cost,
                       .expansions = search->expansions};
}

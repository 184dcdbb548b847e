// What the two searches share: the goal, its estimate, and the record of tiles reached. For sim/path/ only.
#pragma once

#include "core/prefetch.h"
#include "sim/path/closest.h"
#include "sim/path/open_list.h"
#include "sim/path/route.h"

typedef struct Node {
    uint32_t cost;
    Tile parent;
    uint16_t stamp;  // the rest is left over from another search unless this is the scratch's
    uint8_t heading; // of the step that arrived
    bool closed;
} Node;

// Each array has an item for each tile, but a search touches only the pages that it needs.
struct PathScratch {
    Node *nodes;
    OpenKey *keys;
    Tile *trail;
    uint32_t tiles;
    uint16_t stamp;
    View cordoned; // made by the first search that meets a cordon
};

// The tiles of `rect` and, if `rim` is 1, those that share an edge with it.
typedef struct SearchGoal {
    TileRect rect;
    int32_t rim;
} SearchGoal;

static inline bool goal_contains(const SearchGoal *goal, Tile tile)
{
    return span_gap(tile.x, goal->rect.x0, goal->rect.x1) + span_gap(tile.y, goal->rect.y0, goal->rect.y1) <= goal->rim;
}

typedef struct Search {
    WalkerGround ground;
    PathScratch *scratch;
    int32_t width;
    OpenList open;
    Tile start;
    SearchGoal goal;
    TileRect bounds; // of the goal with its rim
    LandmarkRange range;
    uint32_t budget;
    uint32_t expansions;
    bool arrived;
    Tile end; // the goal's tile, or until then the expanded tile with the least estimate
    uint32_t end_estimate;
} Search;

// Some tile of the goal is in the region of `start`.
void search_begin(Search *search, const WalkerGround *ground, PathScratch *scratch, Tile start, SearchGoal goal,
                  uint32_t budget);

// The tiles from the start to `end`, in the scratch. Each is on a row, column or diagonal with the next.
GridRoute search_trail(const Search *search);

// Makes room on a full open list by dropping the keys that better ones have replaced.
void search_drop_stale_keys(Search *search);

// A* over single steps, which pay for crowds.
void search_by_steps(Search *search, const Crowds *crowds);

// Jump point search.
void search_by_jumps(Search *search);

static inline Node *search_node(const Search *search, Tile tile)
{
    return &search->scratch->nodes[tile.y * search->width + tile.x];
}

static inline uint32_t search_estimate(const Search *search, Tile tile)
{
    const int32_t dx = span_gap(tile.x, search->bounds.x0, search->bounds.x1);
    const int32_t dy = span_gap(tile.y, search->bounds.y0, search->bounds.y1);
    const uint32_t direct =
        (uint32_t)(max_i32(dx, dy) * COST_STRAIGHT + min_i32(dx, dy) * (COST_DIAGONAL - COST_STRAIGHT));
    const LandmarkDistances *landmarks = search->ground.landmarks;
    if (landmarks == NULL) {
        return direct;
    }
    return max_u32(direct, landmark_estimate(&landmarks[tile.y * search->width + tile.x], &search->range));
}

static inline void search_prefetch_estimate(const Search *search, Tile tile)
{
    if (search->ground.landmarks != NULL) {
        prefetch(&search->ground.landmarks[tile.y * search->width + tile.x]);
    }
}

static inline bool search_improves(const Search *search, Tile tile, uint32_t cost)
{
    const Node *node = search_node(search, tile);
    const uint32_t best = node->cost | -(uint32_t)(node->stamp != search->scratch->stamp);
    return cost < best;
}

// Records a way to the tile that search_improves.
static inline void search_reach(Search *search, Tile tile, uint32_t cost, Tile parent, Heading heading)
{
    *search_node(search, tile) =
        (Node){.cost = cost, .parent = parent, .stamp = search->scratch->stamp, .heading = (uint8_t)heading};
    if (search->open.count == search->open.capacity) {
        search_drop_stale_keys(search);
    }
    const uint32_t estimate = search_estimate(search, tile);
    open_list_push(&search->open, open_key(cost + estimate, estimate, tile));
}

// Gives the next tile to expand, or false once the goal is reached or the budget spent.
static inline bool search_next(Search *search, Tile *tile)
{
    while (search->open.count > 0) {
        const OpenKey key = open_list_pop(&search->open);
        *tile = key_tile(key);
        Node *node = search_node(search, *tile);
        if (node->closed) {
            continue;
        }
        node->closed = true;
        search->arrived = key_estimate(key) == 0 && goal_contains(&search->goal, *tile);
        if (search->arrived || key_estimate(key) < search->end_estimate) {
            search->end = *tile;
            search->end_estimate = key_estimate(key);
        }
        if (search->arrived || search->expansions == search->budget) {
            return false;
        }
        search->expansions++;
        return true;
    }
    return false;
}

// Jump point search (Harabor and Grastien, 2011), for grids with no corner cutting. Of all the equally short routes it
// follows only those that take their diagonal steps first, and these turn only just past the corner of an obstacle.
#include "sim/path/search.h"

enum {
    // A diagonal is swept this far and then queued, so that one which leads away from the goal is never finished.
    SWEEP_STEPS = 16
};

// A straight heading, set up for many runs.
typedef struct Ray {
    const JumpWord *words;
    Heading heading;
    int32_t dx, dy;
    uint32_t bit; // of the tile that it starts from
} Ray;

static inline Ray ray_from(const Search *search, Tile tile, Heading heading)
{
    const JumpLanes *lanes = jump_lanes(&search->ground.view->jumps, heading);
    return (Ray){lanes->words, heading, heading_dx(heading), heading_dy(heading), jump_bit(lanes, tile)};
}

// How many steps along the ray the goal begins; UINT32_MAX or another huge number if it is not ahead.
static uint32_t steps_to_goal(const Goal *goal, Tile tile, const Ray *ray)
{
    const TileRect rect = goal->rect;
    const int32_t aside = ray->dx != 0 ? span_gap(tile.y, rect.y0, rect.y1) : span_gap(tile.x, rect.x0, rect.x1);
    if (aside > goal->rim) {
        return UINT32_MAX;
    }
    const int32_t along_x = ray->dx > 0 ? rect.x0 - tile.x : tile.x - rect.x1;
    const int32_t along_y = ray->dy > 0 ? rect.y0 - tile.y : tile.y - rect.y1;
    return (uint32_t)((ray->dx != 0 ? along_x : along_y) - (goal->rim - aside));
}

static void offer(Search *search, Tile tile, uint32_t cost, Tile parent, Heading heading)
{
    if (search_improves(search, tile, cost)) {
        search_reach(search, tile, cost, parent, heading);
    }
}

// Queues the first tile along the ray that is a goal or a jump point. Gives false if the very first is blocked.
static inline __attribute__((always_inline)) bool run(Search *search, const Ray *ray, Tile tile, uint32_t cost,
                                                      Tile parent, bool may_meet_goal)
{
    uint32_t steps = jump_run(ray->words, ray->bit);
    bool found = jump_bit_open(ray->words, ray->bit + steps);
    if (may_meet_goal) {
        const uint32_t to_goal = steps_to_goal(&search->goal, tile, ray);
        found |= to_goal < steps;
        steps = min_u32(steps, to_goal);
    }
    if (found) {
        const Tile stop = tile_make(tile.x + ray->dx * (int32_t)steps, tile.y + ray->dy * (int32_t)steps);
        offer(search, stop, cost + steps * COST_STRAIGHT, parent, ray->heading);
    }
    return found || steps > 1;
}

static inline bool in_line_with_goal(const Search *search, Tile tile)
{
    const TileRect bounds = search->bounds;
    return (uint32_t)(tile.x - bounds.x0) <= (uint32_t)(bounds.x1 - bounds.x0) ||
           (uint32_t)(tile.y - bounds.y0) <= (uint32_t)(bounds.y1 - bounds.y0);
}

static bool jump_straight(Search *search, Tile tile, uint32_t cost, Heading heading)
{
    const Ray ray = ray_from(search, tile, heading);
    return run(search, &ray, tile, cost, tile, in_line_with_goal(search, tile));
}

// Steps diagonally, with a run along each part of the heading from every tile. What the runs find is queued as a child
// of `origin`, so the tiles on the diagonal need not be. The two tiles beside the first step are passable.
static void sweep(Search *search, Tile origin, uint32_t cost, Heading heading)
{
    const JumpRows *jumps = &search->ground.view->jumps;
    Ray left = ray_from(search, origin, heading_turn(heading, -1));
    Ray right = ray_from(search, origin, heading_turn(heading, 1));
    const Tile first = tile_step(origin, heading, 1);
    const uint32_t left_step = jump_bit(jump_lanes(jumps, left.heading), first) - left.bit;
    const uint32_t right_step = jump_bit(jump_lanes(jumps, right.heading), first) - right.bit;
    Tile tile = origin;
    for (uint32_t steps = 1;; steps++) {
        left.bit += left_step;
        right.bit += right_step;
        if (!jump_bit_open(left.words, left.bit)) {
            return;
        }
        tile = tile_make(tile.x + left.dx + right.dx, tile.y + left.dy + right.dy);
        cost += COST_DIAGONAL;
        const bool in_line = in_line_with_goal(search, tile);
        if (steps == SWEEP_STEPS || (in_line && goal_contains(&search->goal, tile))) {
            offer(search, tile, cost, origin, heading);
            return;
        }
        const bool left_open = run(search, &left, tile, cost, origin, in_line);
        const bool right_open = run(search, &right, tile, cost, origin, in_line);
        if (!left_open || !right_open) {
            return;
        }
    }
}

static void expand_start(Search *search, Tile tile)
{
    const uint32_t legal = legal_steps(open_neighbours(bit_rows_bits(&search->ground.view->open), tile));
    for (uint32_t steps = legal; steps != 0; steps &= steps - 1) {
        const Heading heading = (Heading)lowest_bit(steps);
        if (heading_is_diagonal(heading)) {
            sweep(search, tile, 0, heading);
        } else {
            jump_straight(search, tile, 0, heading);
        }
    }
}

static void expand_diagonal(Search *search, Tile tile, uint32_t cost, Heading heading)
{
    const bool left_open = jump_straight(search, tile, cost, heading_turn(heading, -1));
    const bool right_open = jump_straight(search, tile, cost, heading_turn(heading, 1));
    if (left_open && right_open) {
        sweep(search, tile, cost, heading);
    }
}

// Goes on, and turns to each side where it has just passed a blocked tile.
static void expand_straight(Search *search, Tile tile, uint32_t cost, Heading heading)
{
    const bool ahead_open = jump_straight(search, tile, cost, heading);
    for (int32_t side = -1; side <= 1; side += 2) {
        const Tile behind = tile_step(tile, heading_turn(heading, 3 * side), 1);
        if (!bit_rows_test(&search->ground.view->open, behind.x, behind.y) &&
            jump_straight(search, tile, cost, heading_turn(heading, 2 * side)) && ahead_open) {
            sweep(search, tile, cost, heading_turn(heading, side));
        }
    }
}

void search_by_jumps(Search *search)
{
    Tile tile;
    while (search_next(search, &tile)) {
        const Node node = *search_node(search, tile);
        if (node.cost == 0) {
            expand_start(search, tile);
        } else if (heading_is_diagonal(node.heading)) {
            expand_diagonal(search, tile, node.cost, node.heading);
        } else {
            expand_straight(search, tile, node.cost, node.heading);
        }
    }
}

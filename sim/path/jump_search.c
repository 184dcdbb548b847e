// Jump point search (Harabor and Grastien, 2011), for grids with no corner cutting. Of all the equally short routes it
// follows only those that take their diagonal steps first, and these turn only just past the corner of an obstacle.
#include "sim/path/search.h"

enum {
    // A diagonal is swept this far and then queued, so that one which leads away from the goal is never finished.
    SWEEP_STEPS = 24,
    // The start has the most: four runs, four sweeps, and one slot for a run that finds nothing.
    MAX_FINDS = 4 + 4 * 2 * SWEEP_STEPS + 1
};

typedef struct Find {
    Tile tile;
    uint32_t cost;
    Heading heading;
} Find;

// One expansion. Its finds are listed first and looked up afterwards: listing takes no branch, where whether a run
// finds anything cannot be predicted, and the look-ups then miss the cache together instead of in turn.
typedef struct Jumper {
    const JumpRows *jumps;
    SearchGoal goal;
    TileRect bounds;
    uint32_t count;
    Find finds[MAX_FINDS];
} Jumper;

#define HOT static inline __attribute__((always_inline))

// How many steps from the tile the goal begins; a huge number if it is not ahead.
static uint32_t steps_to_goal(const SearchGoal *goal, Tile tile, int32_t dx, int32_t dy)
{
    const TileRect rect = goal->rect;
    const int32_t aside = dx != 0 ? span_gap(tile.y, rect.y0, rect.y1) : span_gap(tile.x, rect.x0, rect.x1);
    if (aside > goal->rim) {
        return UINT32_MAX;
    }
    const int32_t along_x = dx > 0 ? rect.x0 - tile.x : tile.x - rect.x1;
    const int32_t along_y = dy > 0 ? rect.y0 - tile.y : tile.y - rect.y1;
    return (uint32_t)((dx != 0 ? along_x : along_y) - (goal->rim - aside));
}

HOT bool in_line_with_goal(const Jumper *jumper, Tile tile)
{
    const TileRect bounds = jumper->bounds;
    return (uint32_t)(tile.x - bounds.x0) <= (uint32_t)(bounds.x1 - bounds.x0) ||
           (uint32_t)(tile.y - bounds.y0) <= (uint32_t)(bounds.y1 - bounds.y0);
}

// Lists the first tile along a straight heading that is a goal or a jump point, and gives false if the very first is
// blocked. `bit` is the tile's, in `words`.
HOT bool run(Jumper *jumper, const JumpWord *words, uint32_t bit, Find from, bool may_meet_goal)
{
    uint32_t steps = jump_run(words, bit);
    bool found = jump_bit_open(words, bit + steps);
    if (may_meet_goal) {
        const uint32_t to_goal =
            steps_to_goal(&jumper->goal, from.tile, heading_dx(from.heading), heading_dy(from.heading));
        found |= to_goal < steps;
        steps = min_u32(steps, to_goal);
    }
    jumper->finds[jumper->count] =
        (Find){tile_step(from.tile, from.heading, (int32_t)steps), from.cost + steps * COST_STRAIGHT, from.heading};
    jumper->count += found;
    return steps + found > 1;
}

static bool jump_straight(Jumper *jumper, Tile tile, uint32_t cost, Heading heading)
{
    const JumpLanes *lanes = jump_lanes(jumper->jumps, heading);
    return run(jumper, lanes->words, jump_bit(lanes, tile), (Find){tile, cost, heading},
               in_line_with_goal(jumper, tile));
}

// Steps diagonally, with a run along each part of the heading from every tile. What the runs find counts as a child of
// the first tile, so those on the diagonal need not be queued. The two tiles beside the first step are passable.
HOT void sweep_along(Jumper *jumper, Tile tile, uint32_t cost, Heading heading)
{
    const JumpLanes left = *jump_lanes(jumper->jumps, heading_turn(heading, -1));
    const JumpLanes right = *jump_lanes(jumper->jumps, heading_turn(heading, 1));
    tile = tile_step(tile, heading, 1);
    uint32_t left_bit = jump_bit(&left, tile);
    uint32_t right_bit = jump_bit(&right, tile);
    uint32_t steps_left = SWEEP_STEPS;
    for (bool open = jump_bit_open(left.words, left_bit); open; tile = tile_step(tile, heading, 1)) {
        cost += COST_DIAGONAL;
        const bool in_line = in_line_with_goal(jumper, tile);
        if (--steps_left == 0 || (in_line && goal_contains(&jumper->goal, tile))) {
            jumper->finds[jumper->count++] = (Find){tile, cost, heading};
            return;
        }
        open = run(jumper, left.words, left_bit, (Find){tile, cost, heading_turn(heading, -1)}, in_line);
        open &= run(jumper, right.words, right_bit, (Find){tile, cost, heading_turn(heading, 1)}, in_line);
        left_bit += (uint32_t)(heading_dx(heading) * left.per_x + heading_dy(heading) * left.per_y);
        right_bit += (uint32_t)(heading_dx(heading) * right.per_x + heading_dy(heading) * right.per_y);
        open &= jump_bit_open(left.words, left_bit);
    }
}

// A copy of the loop for each heading, in which it is a constant.
static void sweep(Jumper *jumper, Tile tile, uint32_t cost, Heading heading)
{
    switch (heading) {
    case HEADING_SOUTH_EAST:
        sweep_along(jumper, tile, cost, HEADING_SOUTH_EAST);
        break;
    case HEADING_SOUTH_WEST:
        sweep_along(jumper, tile, cost, HEADING_SOUTH_WEST);
        break;
    case HEADING_NORTH_WEST:
        sweep_along(jumper, tile, cost, HEADING_NORTH_WEST);
        break;
    default:
        sweep_along(jumper, tile, cost, HEADING_NORTH_EAST);
    }
}

static void expand_start(Jumper *jumper, PassBits open, Tile tile)
{
    for (uint32_t steps = legal_steps(open_neighbours(open, tile)); steps != 0; steps &= steps - 1) {
        const Heading heading = (Heading)lowest_bit(steps);
        if (heading_is_diagonal(heading)) {
            sweep(jumper, tile, 0, heading);
        } else {
            jump_straight(jumper, tile, 0, heading);
        }
    }
}

static void expand_diagonal(Jumper *jumper, Tile tile, uint32_t cost, Heading heading)
{
    const bool left_open = jump_straight(jumper, tile, cost, heading_turn(heading, -1));
    const bool right_open = jump_straight(jumper, tile, cost, heading_turn(heading, 1));
    if (left_open && right_open) {
        sweep(jumper, tile, cost, heading);
    }
}

// Goes on, and turns to each side where it has just passed a blocked tile.
static void expand_straight(Jumper *jumper, PassBits open, Tile tile, uint32_t cost, Heading heading)
{
    const bool ahead_open = jump_straight(jumper, tile, cost, heading);
    for (int32_t side = -1; side <= 1; side += 2) {
        const Tile behind = tile_step(tile, heading_turn(heading, 3 * side), 1);
        if (!pass_bits_test(open, behind.x, behind.y) &&
            jump_straight(jumper, tile, cost, heading_turn(heading, 2 * side)) && ahead_open) {
            sweep(jumper, tile, cost, heading_turn(heading, side));
        }
    }
}

static void queue_finds(Search *search, Jumper *jumper, Tile parent)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < jumper->count; i++) {
        const Find find = jumper->finds[i];
        search_prefetch_estimate(search, find.tile);
        jumper->finds[kept] = find;
        kept += search_improves(search, find.tile, find.cost);
    }
    for (uint32_t i = 0; i < kept; i++) {
        search_reach(search, jumper->finds[i].tile, jumper->finds[i].cost, parent, jumper->finds[i].heading);
    }
}

void search_by_jumps(Search *search)
{
    const PassBits open = bit_rows_bits(&search->ground.view->open);
    Jumper jumper;
    jumper.jumps = &search->ground.view->jumps;
    jumper.goal = search->goal;
    jumper.bounds = search->bounds;
    Tile tile;
    while (search_next(search, &tile)) {
        const Node node = *search_node(search, tile);
        jumper.count = 0;
        if (node.cost == 0) {
            expand_start(&jumper, open, tile);
        } else if (heading_is_diagonal(node.heading)) {
            expand_diagonal(&jumper, tile, node.cost, node.heading);
        } else {
            expand_straight(&jumper, open, tile, node.cost, node.heading);
        }
        queue_finds(search, &jumper, tile);
    }
}

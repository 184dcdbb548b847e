#include "sim/mapgen/growth.h"

#include <string.h>

enum {
    CLUMPING_REACH = 2,
    MAX_CLUMPING = 1000,
    BASE_COST = 25 * MAX_CLUMPING, // keeps every cost above 0
    WIDEN_WORK = 40,
    THINNING_TILES = 4,
    MAX_CLUMPS = 999, // the original's limit, which grows here with maps larger than the original's largest
    LARGEST_CLASSIC_TILES = 255 * 255,
    MIN_SEED_GAP = 2
};

void growth_widen(Draft *draft, Frontier *frontier, const uint16_t *marks, Tile claimed, int32_t clumping,
                  int32_t surcharge)
{
    int32_t side = draft->side;
    uint16_t mark = marks[grid_index(side, claimed)];
    TileRect round = grid_square(side, claimed, CLUMPING_REACH);
    int32_t alike = 0;
    for (int32_t y = round.y0; y <= round.y1; y++) {
        for (int32_t x = round.x0; x <= round.x1; x++) {
            alike += marks[y * side + x] == mark;
        }
    }
    int32_t cost = BASE_COST + surcharge - clamp_i32(clumping, -MAX_CLUMPING, MAX_CLUMPING) * alike;
    for (uint32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        Tile next = grid_step(claimed, direction, 1);
        if (grid_holds(side, next) && marks[grid_index(side, next)] == 0) {
            frontier_push(frontier, (uint32_t)cost + random_below(&draft->random, PERCENT), grid_index(side, next));
        }
    }
    (void)draft_charge(draft, WIDEN_WORK);
}

static void clear_start(Draft *draft, const ClumpPlan *plan, Tile origin)
{
    TileRect rect = grid_square(draft->side, origin, plan->start_clearing);
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            int32_t distance = (int32_t)square_root((uint64_t)grid_distance_squared(origin, tile_make(x, y)));
            int32_t odds = PERCENT - (plan->start_clearing - distance) * PERCENT / (THINNING_TILES + 1);
            uint8_t *held = &plan->odds[y * draft->side + x];
            *held = (uint8_t)clamp_i32(odds, 0, *held);
        }
    }
    (void)draft_charge(draft, 4 * (int64_t)grid_area(rect));
}

typedef struct Sowing {
    const ClumpPlan *plan;
    const Land *home; // the clumps stay on its side; NULL for the whole map
    Tile centre;      // seeds lie in a ring round it
    int32_t nearest, furthest;
    LIST(Frontier) clumps;
    int32_t tiles; // claimed so far
} Sowing;

static void claim(Draft *draft, Sowing *sowing, Frontier *clump, Tile tile)
{
    draft->distances[grid_index(draft->side, tile)] = 1;
    sowing->tiles++;
    growth_widen(draft, clump, draft->distances, tile, sowing->plan->clumping, 0);
}

static bool is_free(Draft *draft, const Sowing *sowing, int32_t index)
{
    return draft->distances[index] == 0 &&
           (sowing->home == NULL || draft_is_on_side_of(draft, sowing->home, grid_tile(draft->side, index)));
}

static void mark_square(Draft *draft, uint8_t *marks, Tile centre, int32_t reach)
{
    TileRect rect = grid_square(draft->side, centre, reach);
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        memset(&marks[y * draft->side + rect.x0], 1, (size_t)(rect.x1 - rect.x0) + 1);
    }
}

// Starts clumps at least `gap` apart, until there are enough or no tile is left.
static void sow(Draft *draft, Sowing *sowing, int32_t gap)
{
    const ClumpPlan *plan = sowing->plan;
    uint32_t wanted = (uint32_t)min_i32(plan->clumps, plan->tiles);
    uint8_t *crowded = memory_alloc((size_t)draft->tiles, 1);
    Shuffle shuffle = shuffle_start(grid_square(draft->side, sowing->centre, sowing->furthest), &draft->random);
    for (Tile tile; sowing->clumps.count < wanted && draft_charge(draft, 4) && shuffle_next(&shuffle, &tile);) {
        int32_t index = grid_index(draft->side, tile);
        if (plan->odds[index] == PERCENT && crowded[index] == 0 && is_free(draft, sowing, index) &&
            grid_within(tile, sowing->centre, sowing->furthest) &&
            !grid_within(tile, sowing->centre, sowing->nearest - 1)) {
            LIST_PUSH(&sowing->clumps, (Frontier){0});
            claim(draft, sowing, &sowing->clumps.items[sowing->clumps.count - 1], tile);
            mark_square(draft, crowded, tile, gap);
        }
    }
    memory_free(crowded);
    (void)draft_charge(draft, draft->tiles / 16);
}

// False if the clump can grow no more.
static bool grow_one_tile(Draft *draft, Sowing *sowing, Frontier *clump)
{
    while (clump->count > 0) {
        uint64_t cost = 0;
        int32_t index = frontier_pop(clump, &cost);
        if (is_free(draft, sowing, index) && draft_chance(draft, sowing->plan->odds[index])) {
            claim(draft, sowing, clump, grid_tile(draft->side, index));
            return true;
        }
    }
    return false;
}

static void grow_round(Draft *draft, const ClumpPlan *plan, const Land *home, int32_t nearest, int32_t furthest)
{
    Sowing sowing = {.plan = plan,
                     .home = home,
                     .centre = home != NULL ? home->origin : tile_make(0, 0),
                     .nearest = nearest,
                     .furthest = furthest};
    int32_t width = (int32_t)square_root((uint64_t)(plan->tiles / plan->clumps));
    for (int32_t gap = max_i32(2 * width, MIN_SEED_GAP), round = 0; round < 3; round++) {
        sow(draft, &sowing, gap * (2 - round) / 2);
    }
    while (sowing.clumps.count > 0) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < sowing.clumps.count; i++) {
            Frontier *clump = &sowing.clumps.items[i];
            if (sowing.tiles < plan->tiles && grow_one_tile(draft, &sowing, clump)) {
                sowing.clumps.items[kept++] = *clump;
            } else {
                LIST_FREE(clump);
            }
        }
        sowing.clumps.count = kept;
    }
    LIST_FREE(&sowing.clumps);
}

void growth_make_clumps(Draft *draft, ClumpPlan plan)
{
    memset(draft->distances, 0, (size_t)draft->tiles * sizeof *draft->distances);
    plan.clumps = clamp_i32(plan.clumps, 1, MAX_CLUMPS * (1 + draft->tiles / LARGEST_CLASSIC_TILES));
    if (item_has(draft->item, KEY_START_CLEARING)) {
        plan.start_clearing = item_number(draft->item, KEY_START_CLEARING, 0, draft->side) + THINNING_TILES;
    }
    for (uint32_t i = 0; i < draft->lands.count && plan.start_clearing > 0 && draft->work_left >= 0; i++) {
        if (draft->lands.items[i].seat != GAIA) {
            clear_start(draft, &plan, draft->lands.items[i].origin);
        }
    }
    const ScriptCommand *ring = item_find(draft->item, KEY_CLUMPS_FOR_PLAYERS);
    if (ring == NULL) {
        grow_round(draft, &plan, NULL, 0, 2 * draft->side);
    }
    for (uint32_t i = 0; i < draft->lands.count && ring != NULL && draft->work_left >= 0; i++) {
        if (draft->lands.items[i].seat != GAIA) {
            grow_round(draft, &plan, &draft->lands.items[i], ring->values[0], max_i32(ring->values[1], 0));
        }
    }
}

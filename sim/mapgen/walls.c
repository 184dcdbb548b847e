#include "sim/mapgen/walls.h"

enum {
    OBJECT_FORTIFIED_WALL = 155,
    DEFAULT_RADIUS = 12,
    MIN_RADIUS = 4,
    STRETCH_TILES = 7, // the wall runs straight for this long, enough for a gate
    MAX_STRETCHES = 2 * MAX_MAP_SIDE / STRETCH_TILES + 3,
    GATE_TILES = 4,
    WALL_WORK_A_TILE = 20
};

// Along x and along y.
static const UnitTypeId GATES[2] = {64, 88};
static const UnitTypeId FORTIFIED_GATES[2] = {63, 85};

// How far each stretch of each side lies from the origin.
typedef struct Ring {
    Tile origin;
    int32_t furthest;
    int32_t reach[DIRECTION_COUNT][MAX_STRETCHES];
} Ring;

// The place of a gate.
typedef struct Gap {
    bool found;
    Tile first;
} Gap;

// `along` is 0 in the middle of the side, which is also the middle of a stretch.
static int32_t reach_at(const Ring *ring, uint32_t side, int32_t along)
{
    int32_t middle = MAX_STRETCHES / 2 * STRETCH_TILES + STRETCH_TILES / 2;
    return ring->reach[side][(middle + clamp_i32(along, -MAX_MAP_SIDE, MAX_MAP_SIDE)) / STRETCH_TILES];
}

static bool is_inside(const Ring *ring, int32_t x, int32_t y)
{
    x -= ring->origin.x;
    y -= ring->origin.y;
    return x <= reach_at(ring, 0, y) && y <= reach_at(ring, 1, x) && -x <= reach_at(ring, 2, y) &&
           -y <= reach_at(ring, 3, x);
}

// Corners count as neighbours, so that the wall has no diagonal gap.
static bool is_wall(const Ring *ring, Tile tile)
{
    bool beside_outside = false;
    for (int32_t i = 0; i < 9; i++) {
        beside_outside = beside_outside || !is_inside(ring, tile.x + i % 3 - 1, tile.y + i / 3 - 1);
    }
    return beside_outside && is_inside(ring, tile.x, tile.y);
}

static void plan_ring(Draft *draft, const GroupRule *rule, Ring *ring)
{
    bool bounded = rule->furthest < 2 * draft->side;
    ring->furthest = max_i32(bounded ? rule->furthest : max_i32(rule->nearest, DEFAULT_RADIUS), MIN_RADIUS);
    int32_t nearest = rule->nearest > 0 ? clamp_i32(rule->nearest, MIN_RADIUS, ring->furthest) : ring->furthest;
    for (uint32_t side = 0; side < DIRECTION_COUNT; side++) {
        int32_t reach = random_between(&draft->random, nearest, ring->furthest);
        for (uint32_t stretch = 0; stretch < MAX_STRETCHES; stretch++) {
            reach = clamp_i32(reach + random_between(&draft->random, -2, 2), nearest, ring->furthest);
            ring->reach[side][stretch] = reach;
        }
    }
}

static bool is_open(const Draft *draft, const Piece *wall, Tile tile)
{
    int32_t index = grid_index(draft->side, tile);
    if (!grid_holds(draft->side, tile) || !wall->footing[draft->layout->terrain[index]]) {
        return false;
    }
    const UnitType *other = piece_type_at(draft, index);
    return draft_ground(draft, index) != GROUND_FOREST && (other == NULL || !piece_type_blocks(other));
}

// Whether a gate from that tile on would stand in a straight run of wall, with open ground on both sides.
static bool suits_gate(const Draft *draft, const Ring *ring, const Piece *wall, Tile first, uint32_t axis)
{
    for (int32_t i = 0; i < GATE_TILES; i++) {
        Tile tile = grid_step(first, axis, i);
        for (int32_t across = -1; across <= 1; across++) {
            Tile near = grid_step(tile, axis + 1, across);
            if (is_wall(ring, near) != (across == 0) || !is_open(draft, wall, near)) {
                return false;
            }
        }
    }
    return true;
}

// Where the gate is narrower than its place, wall is built as its posts. Rules with no gate get a gap.
static void put_gate(Draft *draft, const Piece *wall, Tile first, uint32_t axis)
{
    Piece gate;
    Tile middle = grid_step(first, axis, GATE_TILES / 2);
    UnitTypeId id = (wall->id == OBJECT_FORTIFIED_WALL ? FORTIFIED_GATES : GATES)[axis];
    bool exists = piece_find(draft, id, wall->owner, &gate);
    for (int32_t i = 0; i < GATE_TILES; i++) {
        piece_remove(draft, grid_step(first, axis, i));
    }
    if (exists && piece_fits(draft, &gate, middle, false)) {
        piece_put(draft, &gate, middle, 0);
    }
}

// As near to the middle of the side as will do.
static void choose_gate(Draft *draft, const Ring *ring, const Piece *wall, uint32_t side, Gap *gap)
{
    uint32_t axis = 1 - side % 2;
    for (int32_t attempt = 0; attempt < 2 * ring->furthest && !gap->found; attempt++) {
        int32_t along = (attempt % 2 == 0 ? attempt / 2 : -(attempt + 1) / 2) - GATE_TILES / 2;
        gap->first = grid_step(grid_step(ring->origin, side, reach_at(ring, side, along)), axis, along);
        gap->found = suits_gate(draft, ring, wall, gap->first, axis);
    }
}

static bool is_doorway(const Gap *gaps, Tile tile)
{
    for (uint32_t side = 0; side < DIRECTION_COUNT; side++) {
        for (int32_t i = 1; gaps[side].found && i < GATE_TILES - 1; i++) {
            if (tile_equal(tile, grid_step(gaps[side].first, 1 - side % 2, i))) {
                return true;
            }
        }
    }
    return false;
}

void walls_place_ring(Draft *draft, const GroupRule *rule, Tile origin)
{
    const Piece *wall = &rule->piece;
    Ring ring = {.origin = origin};
    plan_ring(draft, rule, &ring);
    TileRect rect = grid_square(draft->side, origin, ring.furthest);
    if (!draft_charge(draft, WALL_WORK_A_TILE * (int64_t)grid_area(rect) + MAX_MAP_SIDE)) {
        return;
    }
    Gap gaps[DIRECTION_COUNT] = {0};
    for (uint32_t side = 0; side < DIRECTION_COUNT; side++) {
        choose_gate(draft, &ring, wall, side, &gaps[side]);
        if (gaps[side].found) {
            put_gate(draft, wall, gaps[side].first, 1 - side % 2);
        }
    }
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            // Trees, mines and water close the ring where they lie on it; an animal has to make way.
            Tile tile = tile_make(x, y);
            const UnitType *other = piece_type_at(draft, grid_index(draft->side, tile));
            bool gated = other != NULL && other->unit_class == CLASS_GATE;
            if (!gated && is_wall(&ring, tile) && is_open(draft, wall, tile) && !is_doorway(gaps, tile)) {
                piece_remove(draft, tile);
                if (piece_fits(draft, wall, tile, false)) {
                    piece_put(draft, wall, tile, 0);
                }
            }
        }
    }
}

#include "ai/executor/perimeter.h"

#include "ai/thought.h"
#include "sim/map/placement.h"
#include "sim/systems/vision.h"

static const int32_t RADII[PERIMETER_COUNT] = {INNER_PERIMETER, OUTER_PERIMETER};

void perimeter_plan(Thought *thought, int32_t number)
{
    Mind *mind = thought->mind;
    if (number >= 1 && number <= PERIMETER_COUNT && mind->has_home) {
        mind->wall_centre = mind->perimeters == 0 ? point_tile(mind->home) : mind->wall_centre;
        bit_set(&mind->perimeters, (uint32_t)number - 1);
    }
}

Tile perimeter_tile(const Thought *thought, const Perimeter *ring, int32_t place)
{
    return ring_tile(thought->mind->wall_centre, ring->radius, place);
}

void perimeter_set(Perimeter *ring, int32_t place, Piece piece)
{
    ring->counts[ring->pieces[place]]--;
    ring->counts[piece]++;
    ring->pieces[place] = (uint8_t)piece;
}

// The inverse of ring_tile; -1 for a tile that is not on the ring.
static int32_t place_of(Tile centre, int32_t radius, Tile tile)
{
    int32_t x = tile.x - centre.x;
    int32_t y = tile.y - centre.y;
    if (max_i32(abs_i32(x), abs_i32(y)) != radius) {
        return -1;
    }
    if (y == -radius || x == radius) {
        return 2 * radius + x + y;
    }
    return 6 * radius - x - y;
}

static Piece ground_piece(const Thought *thought, Tile tile)
{
    const World *world = thought->world;
    if (!world_has_tile(world, tile)) {
        return PIECE_NEEDLESS;
    }
    if (!vision_explored(world, thought->seat, tile)) {
        return PIECE_UNEXPLORED;
    }
    if (!pass_bits_test(path_map_bits(world->caches.paths, thought->census.walker.layer), tile.x, tile.y)) {
        return PIECE_BARRIER;
    }
    uint32_t index = world_tile_index(world, tile);
    const Restriction *ground =
        &world->rules->restrictions[player_type(world, thought->seat, PALISADE_ID)->restriction];
    bool fits = ground->buildable[world->ground.terrain[index]] && world->caches.cover[index] == 0;
    return fits && thought_reaches(thought, tile) ? PIECE_OPEN : PIECE_NEEDLESS;
}

static void mark_building(const Thought *thought, Perimeter *ring, const Building *building)
{
    const UnitStats *stats = unit_stats(thought->world, building->row);
    if (building->finished && stats->unit_class != CLASS_WALL && stats->unit_class != CLASS_GATE) {
        return;
    }
    Piece piece = !building->finished ? PIECE_PLANNED : stats->unit_class == CLASS_WALL ? PIECE_WALL : PIECE_BARRIER;
    TileRect rect = placement_tiles(stats, building->at);
    bool on_ring = false;
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            int32_t place = place_of(thought->mind->wall_centre, ring->radius, tile_make(x, y));
            if (place >= 0 && ring->pieces[place] != PIECE_PLANNED) {
                perimeter_set(ring, place, piece);
            }
            on_ring |= place >= 0;
        }
    }
    ring->gates += on_ring && stats->unit_class == CLASS_GATE;
}

Perimeter *perimeter_survey(Thought *thought, int32_t number)
{
    if (number < 1 || number > PERIMETER_COUNT || !bit_test(&thought->mind->perimeters, (uint32_t)number - 1) ||
        thought->world->rules->unit_count <= PALISADE_ID) {
        return NULL;
    }
    Perimeter *ring = &thought->perimeters[number - 1];
    if (!ring->surveyed) {
        int32_t length = ring_length(RADII[number - 1]);
        *ring = (Perimeter){true, RADII[number - 1], length, .counts[PIECE_NEEDLESS] = length};
        for (int32_t place = 0; place < length; place++) {
            perimeter_set(ring, place, ground_piece(thought, perimeter_tile(thought, ring, place)));
        }
        for (uint32_t i = 0; i < thought->census.buildings.count; i++) {
            mark_building(thought, ring, &thought->census.buildings.items[i]);
        }
    }
    return ring;
}

bool perimeter_crosses(const Thought *thought, TileRect rect)
{
    Tile centre = thought->mind->wall_centre;
    int32_t nearest =
        max_i32(max_i32(rect.x0 - centre.x, centre.x - rect.x1), max_i32(rect.y0 - centre.y, centre.y - rect.y1));
    int32_t farthest =
        max_i32(max_i32(rect.x1 - centre.x, centre.x - rect.x0), max_i32(rect.y1 - centre.y, centre.y - rect.y0));
    for (uint32_t i = 0; i < PERIMETER_COUNT; i++) {
        if (bit_test(&thought->mind->perimeters, i) && nearest <= RADII[i] && RADII[i] <= farthest) {
            return true;
        }
    }
    return false;
}

#include "ai/executor/walls.h"

#include "ai/executor/builders.h"
#include "ai/executor/caution.h"

enum {
    LONGEST_STRETCH = 8,
    MOST_PLANNED = 10, // pieces that wait for a builder
    GATE_TILES = 4,
    GATE_SPACING = TILES(GATE_TILES + 3), // between their centres
    GATE_ELBOW_ROOM = TILES(30)           // beyond this, another gate is no reason to avoid a place
};

static Price price_of(const Thought *thought, UnitTypeId wall, int32_t pieces)
{
    Price price = economy_unit_price(thought->world, thought->seat, wall);
    for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
        price.amounts[stock] = saturate_i32((int64_t)price.amounts[stock] * pieces);
    }
    return price;
}

bool walls_affordable(const Thought *thought, UnitTypeId wall, int32_t pieces, Funds funds)
{
    return wall != NO_ID && player_stats(thought->world, thought->seat, wall)->unit_class == CLASS_WALL &&
           ledger_available(thought, wall) && ledger_affords(thought, price_of(thought, wall, pieces), funds);
}

static Point place_centre(const Thought *thought, const Perimeter *ring, int32_t place)
{
    return tile_centre(perimeter_tile(thought, ring, place));
}

// The side that faces the enemy is closed first.
static int32_t most_urgent_gap(Thought *thought, const Perimeter *ring)
{
    Point front = intelligence_front(thought);
    int32_t best = NO_PLACE;
    Coord least = INT32_MAX;
    for (int32_t place = 0; place < ring->length; place++) {
        Point at = place_centre(thought, ring, place);
        if (ring->pieces[place] == PIECE_OPEN && span(at, front) < least && !caution_fears(thought, at)) {
            least = span(at, front);
            best = place;
        }
    }
    return best;
}

void walls_build(Thought *thought, int32_t perimeter, UnitTypeId wall)
{
    Perimeter *ring = perimeter_survey(thought, perimeter);
    if (ring == NULL || ring->counts[PIECE_PLANNED] > MOST_PLANNED || !walls_affordable(thought, wall, 1, FUNDS_FREE)) {
        return;
    }
    int32_t first = most_urgent_gap(thought, ring);
    if (first == NO_PLACE) {
        return;
    }
    int32_t last = first;
    int32_t side = 2 * ring->radius;
    while (last - first + 1 < LONGEST_STRETCH && walls_affordable(thought, wall, last - first + 2, FUNDS_FREE)) {
        if ((last + 1) % side != 0 && ring->pieces[last + 1] == PIECE_OPEN) {
            last++;
        } else if (first % side != 0 && ring->pieces[first - 1] == PIECE_OPEN) {
            first--;
        } else {
            break;
        }
    }
    Command command = {.kind = COMMAND_WALL,
                       .subject = wall,
                       .at = place_centre(thought, ring, first),
                       .to = place_centre(thought, ring, last)};
    if (builders_send(thought, command, NO_ID)) {
        ledger_pay(thought, price_of(thought, wall, last - first + 1));
        tally_add(&thought->census.coming, thought->world, thought->seat, wall, (uint32_t)(last - first + 1));
        for (int32_t place = first; place <= last; place++) {
            perimeter_set(ring, place, PIECE_PLANNED);
        }
    }
}

UnitTypeId walls_gate_type(const Thought *thought)
{
    UnitTypeId gate = ledger_type(thought, GATE_ID);
    if (gate != NO_ID && player_type(thought->world, thought->seat, gate)->stack_unit != NO_ID) {
        gate = player_type(thought->world, thought->seat, gate)->stack_unit;
    }
    return gate != NO_ID && ledger_available(thought, gate) ? gate : NO_ID;
}

static Point gate_centre(const Thought *thought, const Perimeter *ring, int32_t place)
{
    Point a = place_centre(thought, ring, place);
    Point b = place_centre(thought, ring, place + GATE_TILES - 1);
    return (Point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

// Four pieces in a line, with open ground on both sides of the middle two.
static bool takes_gate(const Thought *thought, const Perimeter *ring, int32_t place)
{
    int32_t side = 2 * ring->radius;
    bool fits = place % side + GATE_TILES <= side;
    for (int32_t i = 0; fits && i < GATE_TILES; i++) {
        fits = ring->pieces[place + i] == PIECE_WALL;
    }
    int32_t across_x = place / side % 2;
    for (int32_t i = 0; fits && i < 4; i++) {
        Tile tile = perimeter_tile(thought, ring, place + 1 + i / 2);
        int32_t step = i % 2 * 2 - 1;
        fits = path_map_passable(thought->world->caches.paths, thought->census.walker,
                                 tile_make(tile.x + step * across_x, tile.y + step * (1 - across_x)));
    }
    return fits;
}

static Coord distance_to_gates(const Thought *thought, Point from)
{
    Coord least = GATE_ELBOW_ROOM;
    for (uint32_t i = 0; i < thought->census.buildings.count; i++) {
        const Building *building = &thought->census.buildings.items[i];
        if (span(building->at, from) < least && unit_has(thought->world, building->row, TRAIT_GATE)) {
            least = span(building->at, from);
        }
    }
    return least;
}

// Far from the other gates, and on the way to the middle of the map.
int32_t walls_gate_place(const Thought *thought, const Perimeter *ring)
{
    int32_t best = NO_PLACE;
    Coord most = INT32_MIN;
    for (int32_t place = 0; place < ring->length; place++) {
        if (takes_gate(thought, ring, place)) {
            Point at = gate_centre(thought, ring, place);
            Coord room = distance_to_gates(thought, at);
            Coord worth = 2 * room - span(at, thought_map_middle(thought));
            if (room >= GATE_SPACING && worth > most) {
                most = worth;
                best = place;
            }
        }
    }
    return best;
}

void walls_build_gate(Thought *thought, int32_t perimeter)
{
    Perimeter *ring = perimeter_survey(thought, perimeter);
    UnitTypeId gate = walls_gate_type(thought);
    if (ring == NULL || gate == NO_ID || thought->census.coming.by_class[CLASS_GATE] > 0 ||
        !ledger_can_build(thought, gate, FUNDS_FREE)) {
        return;
    }
    int32_t place = walls_gate_place(thought, ring);
    if (place == NO_PLACE) {
        return;
    }
    int32_t direction = 1 + place / (2 * ring->radius) % 2;
    Command command = {
        .kind = COMMAND_BUILD, .subject = gate, .amount = direction, .at = gate_centre(thought, ring, place)};
    if (builders_send(thought, command, NO_ID)) {
        ledger_pay(thought, price_of(thought, gate, 1));
        tally_add(&thought->census.coming, thought->world, thought->seat, gate, 1);
        ring->gates++;
        for (int32_t i = 0; i < GATE_TILES; i++) {
            perimeter_set(ring, place + i, PIECE_PLANNED);
        }
    }
}

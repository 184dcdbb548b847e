// Lists the lands and chooses where each begins.
#include "sim/mapgen/borders.h"

enum {
    // The ring's radius as a share of the rectangle that it lies in. It widens by a point for every two lands.
    MIN_RING_PERCENT = 37,
    MAX_RING_PERCENT = 40,
    MAX_RING_WIDENING = 4,
    ORIGIN_TRIES = 1000,
    FULL_TURN = 256,
    ASSIGN_BY_TEAM = 2 // the value of AT_TEAM; the other kinds name a seat
};

static bool has_land(const Draft *draft, PlayerId seat)
{
    for (uint32_t i = 0; i < draft->lands.count; i++) {
        if (draft->lands.items[i].seat == seat) {
            return true;
        }
    }
    return false;
}

// The seat's place among the sides of the match, from 1. A seat with no team is a side of its own.
static int32_t side_number(const MatchSetup *setup, PlayerId seat)
{
    int32_t numbers[MAX_PLAYERS] = {0};
    int32_t count = 0;
    for (PlayerId at = 1; at <= seat; at++) {
        PlayerId first = 1;
        while (first < at && (setup->team[at] == 0 || setup->team[first] != setup->team[at])) {
            first++;
        }
        numbers[at] = first == at ? ++count : numbers[first];
    }
    return numbers[seat];
}

// The first seat with no land yet that is in that side; in any side for 0 and -10, or in another for other negatives.
static int32_t seat_in_side(const Draft *draft, int32_t wanted)
{
    for (PlayerId seat = 1; seat <= draft->setup->seat_count; seat++) {
        int32_t side = side_number(draft->setup, seat);
        if (!has_land(draft, seat) && (wanted > 0 ? side == wanted : side != -wanted)) {
            return seat;
        }
    }
    return MAX_PLAYERS;
}

// Outside the seats in use when the land is to be dropped.
static int32_t assigned_seat(const Draft *draft, const Item *item)
{
    const ScriptCommand *assign = item_find(item, KEY_ASSIGN_TO);
    if (assign == NULL) {
        return item_number(item, KEY_ASSIGN_TO_PLAYER, GAIA, MAX_PLAYERS);
    }
    return assign->values[0] == ASSIGN_BY_TEAM ? seat_in_side(draft, assign->values[1]) : assign->values[1];
}

static void add_land(Draft *draft, const Item *item, int32_t seat)
{
    const ScriptCommand *id = item_find(item, KEY_LAND_ID);
    if (seat >= 0 && seat <= draft->setup->seat_count) {
        LIST_PUSH(&draft->lands, (Land){item, tile_make(-1, -1), (PlayerId)seat, id ? id->values[0] : NO_LAND_ID});
    }
}

static bool list_lands(Draft *draft, Error *error)
{
    for (uint32_t i = 0; i < draft->recipe->items.count; i++) {
        const Item *item = &draft->recipe->items.items[i];
        if (item->head.keyword == KEY_CREATE_LAND) {
            add_land(draft, item, assigned_seat(draft, item));
        }
        for (int32_t seat = 1; item->head.keyword == KEY_CREATE_PLAYER_LANDS && seat <= MAX_SEATS; seat++) {
            add_land(draft, item, seat);
        }
        if (draft->lands.count > MAX_LANDS) {
            return error_at(error, item->head.place.file, item->head.place.line, "a map may have at most %d lands",
                            MAX_LANDS);
        }
    }
    return true;
}

// The seats in their order round the ring: at random, but with team mates side by side.
static void order_seats(Draft *draft, PlayerId *order)
{
    const MatchSetup *setup = draft->setup;
    PlayerId shuffled[MAX_SEATS] = {0};
    for (uint32_t i = 0; i < setup->seat_count; i++) {
        uint32_t other = random_below(&draft->random, i + 1);
        shuffled[i] = shuffled[other];
        shuffled[other] = (PlayerId)(i + 1);
    }
    PlayerMask listed = 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < setup->seat_count; i++) {
        for (uint32_t j = i; j < setup->seat_count; j++) {
            bool mates = side_number(setup, shuffled[i]) == side_number(setup, shuffled[j]);
            if (mates && (listed & player_bit(shuffled[j])) == 0) {
                listed |= player_bit(shuffled[j]);
                order[count++] = shuffled[j];
            }
        }
    }
}

static int32_t base_size(const Draft *draft, const Land *land)
{
    return item_number(land->item, KEY_BASE_SIZE, DEFAULT_BASE_SIZE, draft->side);
}

static Tile ring_spot(const Draft *draft, const Land *land, Angle angle, int32_t ring_percent)
{
    TileRect rect = borders_of(draft, land->item);
    int32_t inset = item_has(land->item, KEY_CIRCLE_RADIUS) ? 0 : 2 * base_size(draft, land);
    int32_t percent = item_number(land->item, KEY_CIRCLE_RADIUS, ring_percent, PERCENT / 2);
    int32_t width = max_i32(rect.x1 - rect.x0 - inset, (rect.x1 - rect.x0) / 2);
    int32_t height = max_i32(rect.y1 - rect.y0 - inset, (rect.y1 - rect.y0) / 2);
    Point way = angle_vector(angle, COORD_RATIO(percent, PERCENT));
    return point_tile((Point){(rect.x0 + rect.x1 + 1) * COORD_HALF + way.x * width,
                              (rect.y0 + rect.y1 + 1) * COORD_HALF + way.y * height});
}

static bool has_own_position(const Draft *draft, const Land *land)
{
    return item_has(land->item, KEY_LAND_POSITION) && land->item->head.keyword == KEY_CREATE_LAND &&
           (land->seat == GAIA || item_has(&draft->recipe->settings, KEY_DIRECT_PLACEMENT));
}

static Land *unplaced_land(const Draft *draft, PlayerId seat)
{
    for (uint32_t i = 0; i < draft->lands.count; i++) {
        Land *land = &draft->lands.items[i];
        if (land->seat == seat && land->origin.x < 0) {
            return land;
        }
    }
    return NULL;
}

// Seats with several lands take their turns again, so each of a seat's lands has the same neighbours.
static void place_ring(Draft *draft)
{
    PlayerId order[MAX_SEATS] = {0};
    order_seats(draft, order);
    uint32_t count = 0;
    for (uint32_t i = 0; i < draft->lands.count; i++) {
        count += draft->lands.items[i].seat != GAIA && draft->lands.items[i].origin.x < 0;
    }
    uint32_t first = random_below(&draft->random, FULL_TURN);
    int32_t percent = random_between(&draft->random, MIN_RING_PERCENT, MAX_RING_PERCENT);
    percent += min_i32((int32_t)count / 2, MAX_RING_WIDENING);
    for (uint32_t turn = 0, placed = 0; placed < count; turn++) {
        Land *land = unplaced_land(draft, order[turn % draft->setup->seat_count]);
        if (land != NULL) {
            land->origin = ring_spot(draft, land, (Angle)(first + placed * FULL_TURN / count), percent);
            placed++;
        }
    }
}

static bool is_clear(Draft *draft, Tile spot, int32_t gap, const int32_t *sizes)
{
    for (uint32_t i = 0; i < draft->lands.count; i++) {
        Tile other = draft->lands.items[i].origin;
        if (other.x >= 0 && grid_span(spot, other) < gap + (sizes != NULL ? sizes[i] : 0)) {
            return false;
        }
    }
    return true;
}

static Tile random_spot(Draft *draft, const Land *land, const int32_t *sizes)
{
    TileRect rect = borders_of(draft, land->item);
    int32_t size = base_size(draft, land);
    int32_t inset_x = min_i32(size, (rect.x1 - rect.x0) / 2);
    int32_t inset_y = min_i32(size, (rect.y1 - rect.y0) / 2);
    int32_t usual_gap = size + item_number(land->item, KEY_ZONE_AVOIDANCE, 0, draft->side);
    int32_t gap = item_number(land->item, KEY_MIN_PLACEMENT_DISTANCE, usual_gap, draft->side);
    const int32_t *other_sizes = item_has(land->item, KEY_MIN_PLACEMENT_DISTANCE) ? NULL : sizes;
    for (uint32_t attempt = 0; attempt < ORIGIN_TRIES && draft_charge(draft, draft->lands.count / 2); attempt++) {
        int32_t x = random_between(&draft->random, rect.x0 + inset_x, rect.x1 - inset_x);
        int32_t y = random_between(&draft->random, rect.y0 + inset_y, rect.y1 - inset_y);
        if (borders_overshoot(draft, rect, tile_make(x, y)) <= 0 &&
            is_clear(draft, tile_make(x, y), gap, other_sizes)) {
            return tile_make(x, y);
        }
    }
    return tile_make(draft->side / 2, draft->side / 2);
}

bool origins_choose(Draft *draft, Error *error)
{
    if (!list_lands(draft, error)) {
        return false;
    }
    int32_t sizes[MAX_LANDS] = {0};
    for (uint32_t i = 0; i < draft->lands.count; i++) {
        Land *land = &draft->lands.items[i];
        sizes[i] = base_size(draft, land);
        if (has_own_position(draft, land)) {
            const int32_t *percent = item_find(land->item, KEY_LAND_POSITION)->values;
            land->origin =
                tile_make(min_i32(clamp_i32(percent[0], 0, PERCENT) * draft->side / PERCENT, draft->side - 1),
                          min_i32(clamp_i32(percent[1], 0, PERCENT) * draft->side / PERCENT, draft->side - 1));
        }
    }
    place_ring(draft);
    for (uint32_t i = 0; i < draft->lands.count; i++) {
        if (draft->lands.items[i].origin.x < 0) {
            draft->lands.items[i].origin = random_spot(draft, &draft->lands.items[i], sizes);
        }
    }
    return true;
}

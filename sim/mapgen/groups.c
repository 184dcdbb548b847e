#include "sim/mapgen/groups.h"

enum {
    RESERVED_FOR_ALL = UINT16_MAX,
    STAGE_WITHOUT_MARGINS = 2,
    STAGE_WITHOUT_SPACING = 3,
    STAGE_WITHOUT_NEIGHBOURS = 7,
    TRY_WORK = 6,
    RAGGEDNESS = 3 // of a tight group, beside the squared distance from its centre
};

// How many tiles the distances of a needed group give way by, at each stage of the search. Nearer is tried before
// further, as it is the smaller handicap.
static const struct {
    int32_t nearer, further;
} SLACK[] = {{0, 0}, {2, 1}, {4, 1}, {6, 1}, {10, 1}, {16, 2}, {24, 8}, {24, 24}};

typedef struct Search {
    Site *site;
    const GroupRule *rule;
    const Land *land;
    uint32_t stage;
    int32_t nearest, furthest;
    const uint32_t *regions; // NULL if the groups need not be within reach
    uint32_t group_start;    // how many placements there were before the group in hand
} Search;

static uint32_t *label_ground(Draft *draft, const bool *footing, bool with_obstacles)
{
    uint32_t *labels = memory_alloc((size_t)draft->tiles, sizeof *labels);
    for (int32_t i = 0; i < draft->tiles; i++) {
        bool shut = with_obstacles && (draft->occupant[i] != 0 || draft_ground(draft, i) == GROUND_FOREST);
        labels[i] = footing[draft->layout->terrain[i]] && !shut;
    }
    grid_label_regions(draft->side, labels);
    return labels;
}

void site_init(Site *site, Draft *draft)
{
    size_t tiles = (size_t)draft->tiles;
    *site = (Site){.draft = draft,
                   .reserved = memory_alloc(tiles, sizeof(uint16_t)),
                   .to_origins = memory_alloc(tiles, sizeof(uint16_t)),
                   .to_forest = memory_alloc(tiles, sizeof(uint16_t)),
                   .visited = memory_alloc(tiles, sizeof(uint32_t))};
    for (int32_t i = 0; i < draft->tiles; i++) {
        site->to_origins[i] = GRID_FAR;
        site->to_forest[i] = draft_ground(draft, i) == GROUND_FOREST ? 0 : GRID_FAR;
    }
    for (uint32_t i = 0; i < draft->lands.count; i++) {
        site->to_origins[grid_index(draft->side, draft->lands.items[i].origin)] = 0;
    }
    grid_spread(draft->side, site->to_origins);
    grid_spread(draft->side, site->to_forest);
    catalogue_footing(&draft->catalogue, NULL, site->walkable);
    site->open_regions = label_ground(draft, site->walkable, true);
}

void site_free(Site *site)
{
    memory_free(site->reserved);
    memory_free(site->to_origins);
    memory_free(site->to_forest);
    memory_free(site->open_regions);
    memory_free(site->visited);
    for (uint32_t i = 0; i < MAX_RESTRICTIONS; i++) {
        memory_free(site->regions[i]);
    }
    LIST_FREE(&site->frontier);
}

// The regions in which the groups must share one with the origin. Fish and boats are never bound to a dry origin.
static const uint32_t *binding_regions(Site *site, const GroupRule *rule, const Land *land)
{
    Draft *draft = site->draft;
    const Piece *piece = &rule->piece;
    if (land == NULL) {
        return rule->fair && piece->footing[TERRAIN_GRASS] ? site->open_regions : NULL;
    }
    int32_t origin = grid_index(draft->side, land->origin);
    bool on_land = piece->footing[TERRAIN_GRASS] && site->open_regions[origin] != 0;
    if (!piece->footing[draft->layout->terrain[origin]] || (rule->fair && on_land)) {
        return on_land ? site->open_regions : NULL;
    }
    uint32_t **regions = &site->regions[piece->type->restriction];
    if (*regions == NULL) {
        *regions = label_ground(draft, piece->footing, false);
    }
    return (*regions)[origin] != 0 ? *regions : NULL;
}

static bool is_within_reach(const Search *search, int32_t index)
{
    const Draft *draft = search->site->draft;
    if (search->regions == NULL) {
        return true;
    }
    if (search->land != NULL) {
        return search->regions[index] == search->regions[grid_index(draft->side, search->land->origin)];
    }
    for (uint32_t seat = 1; seat <= draft->setup->seat_count; seat++) {
        if (search->regions[index] == search->regions[grid_index(draft->side, draft->layout->starts[seat])]) {
            return true;
        }
    }
    return false;
}

static bool is_at_distance(const Search *search, Tile tile)
{
    Draft *draft = search->site->draft;
    const Land *own = search->land;
    if (!search->rule->circular) {
        return search->site->to_origins[grid_index(draft->side, tile)] >= search->nearest;
    }
    if (own != NULL &&
        (!grid_within(tile, own->origin, search->furthest) || grid_within(tile, own->origin, search->nearest - 1))) {
        return false;
    }
    (void)draft_charge(draft, draft->lands.count / 2);
    for (uint32_t i = 0; i < draft->lands.count; i++) {
        const Land *land = &draft->lands.items[i];
        if (land->seat != GAIA && grid_within(tile, land->origin, search->nearest - 1)) {
            return false;
        }
    }
    return true;
}

// Only the last stage of the search goes onto a neighbour's side.
static bool is_at_home(const Search *search, Tile tile)
{
    const Land *own = search->rule->claimant != NULL ? search->rule->claimant : search->land;
    return own == NULL || own->seat == GAIA || search->stage >= STAGE_WITHOUT_NEIGHBOURS ||
           draft_is_on_side_of(search->site->draft, own, tile);
}

// The zone margin is tested at eight points only, as in the original.
static bool keeps_margins(const Search *search, Tile tile)
{
    const Draft *draft = search->site->draft;
    const GroupRule *rule = search->rule;
    int32_t to_edge = min_i32(min_i32(tile.x, tile.y), draft->side - 1 - max_i32(tile.x, tile.y));
    if (to_edge < rule->edge_margin || search->site->to_forest[grid_index(draft->side, tile)] < rule->forest_margin) {
        return false;
    }
    int32_t slant = rule->zone_margin * 10 / 14;
    for (uint32_t direction = 0; direction < DIRECTION_COUNT && rule->zone_margin > 0; direction++) {
        const Tile probes[] = {grid_step(tile, direction, rule->zone_margin),
                               grid_step(grid_step(tile, direction, slant), direction + 1, slant)};
        for (uint32_t i = 0; i < COUNT_OF(probes); i++) {
            if (grid_holds(draft->side, probes[i]) &&
                !rule->piece.footing[draft->layout->terrain[grid_index(draft->side, probes[i])]]) {
                return false;
            }
        }
    }
    return true;
}

// An obstacle with open ground all round it cannot cut one place off from another.
static bool stands_free(const Search *search, Tile tile)
{
    const Draft *draft = search->site->draft;
    TileRect rect = piece_tiles(&search->rule->piece, tile);
    for (int32_t y = rect.y0 - 1; y <= rect.y1 + 1; y++) {
        for (int32_t x = rect.x0 - 1; x <= rect.x1 + 1; x++) {
            int32_t index = y * draft->side + x;
            if (!grid_holds(draft->side, tile_make(x, y)) || search->site->open_regions[index] == 0) {
                return false;
            }
            const UnitType *other = piece_type_at(draft, index);
            bool of_group = draft->occupant[index] > search->group_start && search->rule->tight;
            if (other != NULL && !of_group && (piece_type_blocks(other) || other->unit_class == CLASS_GATE)) {
                return false;
            }
        }
    }
    return true;
}

static bool has_room(const Search *search, Tile tile)
{
    const Draft *draft = search->site->draft;
    const GroupRule *rule = search->rule;
    int32_t index = grid_index(draft->side, tile);
    bool blocks = piece_type_blocks(rule->piece.type);
    return (rule->terrain == ANY_TERRAIN || draft->layout->terrain[index] == rule->terrain) &&
           piece_fits(draft, &rule->piece, tile, blocks && rule->terrain != ANY_TERRAIN) &&
           is_within_reach(search, index) && (!rule->fair || is_at_home(search, tile)) &&
           (!rule->fair || !blocks || !rule->piece.footing[TERRAIN_GRASS] || stands_free(search, tile));
}

static bool suits_centre(const Search *search, Tile tile)
{
    uint16_t reserved = search->site->reserved[grid_index(search->site->draft->side, tile)];
    bool spaced = reserved != RESERVED_FOR_ALL && reserved != search->rule->number;
    return (spaced || search->stage >= STAGE_WITHOUT_SPACING) && is_at_distance(search, tile) &&
           has_room(search, tile) && (search->stage >= STAGE_WITHOUT_MARGINS || keeps_margins(search, tile));
}

static void put_member(const Search *search, Tile tile)
{
    Draft *draft = search->site->draft;
    uint32_t draw = random_next(&draft->random);
    piece_put(draft, &search->rule->piece, tile, (uint8_t)draw);
    if (search->rule->twin != NO_ID && draw > UINT32_MAX / 2) {
        draft->layout->placements.items[draft->layout->placements.count - 1].type = search->rule->twin;
    }
}

// This and the next give how many members found no room.
static int32_t gather_tightly(const Search *search, Tile centre, int32_t wanted)
{
    Site *site = search->site;
    Draft *draft = site->draft;
    bool large = search->rule->piece.width > 1 || search->rule->piece.height > 1;
    site->frontier.count = 0;
    site->visited[grid_index(draft->side, centre)] = ++site->visit;
    frontier_push(&site->frontier, 0, grid_index(draft->side, centre));
    while (wanted > 0 && site->frontier.count > 0 && draft_charge(draft, 4 * (int64_t)TRY_WORK)) {
        uint64_t cost = 0;
        Tile tile = grid_tile(draft->side, frontier_pop(&site->frontier, &cost));
        if (has_room(search, tile)) {
            put_member(search, tile);
            wanted--;
        } else if (!large) {
            continue;
        }
        for (uint32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
            Tile next = grid_step(tile, direction, 1);
            int32_t index = grid_index(draft->side, next);
            if (grid_holds(draft->side, next) && grid_span(next, centre) <= search->rule->radius &&
                site->visited[index] != site->visit) {
                site->visited[index] = site->visit;
                uint64_t order = (uint64_t)grid_distance_squared(next, centre) * PERCENT;
                frontier_push(&site->frontier, order + random_below(&draft->random, RAGGEDNESS * PERCENT), index);
            }
        }
    }
    return wanted;
}

static int32_t gather_loosely(const Search *search, Tile centre, int32_t wanted)
{
    Draft *draft = search->site->draft;
    put_member(search, centre);
    wanted--;
    Shuffle shuffle = shuffle_start(grid_square(draft->side, centre, search->rule->radius), &draft->random);
    for (Tile tile; wanted > 0 && draft_charge(draft, TRY_WORK) && shuffle_next(&shuffle, &tile);) {
        if (has_room(search, tile)) {
            put_member(search, tile);
            wanted--;
        }
    }
    return wanted;
}

static void reserve(Site *site, Tile centre, int32_t reach, uint16_t number)
{
    TileRect rect = grid_square(site->draft->side, centre, reach);
    for (int32_t y = rect.y0; y <= rect.y1 && reach > 0 && draft_charge(site->draft, (rect.x1 - rect.x0) / 4); y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            uint16_t *held = &site->reserved[y * site->draft->side + x];
            *held = *held > number ? *held : number;
        }
    }
}

static bool place_group(Search *search, Tile centre)
{
    Draft *draft = search->site->draft;
    const GroupRule *rule = search->rule;
    int32_t change = rule->variance > 0 ? random_between(&draft->random, -rule->variance, rule->variance - 1) : 0;
    int32_t wanted = max_i32(rule->members + change, 1);
    int32_t missing = rule->tight ? gather_tightly(search, centre, wanted) : gather_loosely(search, centre, wanted);
    if (rule->fair && missing > 0) {
        for (; draft->layout->placements.count > search->group_start; draft->layout->placements.count--) {
            piece_remove(draft, point_tile(draft->layout->placements.items[draft->layout->placements.count - 1].at));
        }
        return false;
    }
    reserve(search->site, centre, rule->own_spacing, rule->number);
    reserve(search->site, centre, rule->spacing, RESERVED_FOR_ALL);
    search->group_start = draft->layout->placements.count;
    return true;
}

int32_t groups_place(Site *site, const GroupRule *rule, const Land *land)
{
    Draft *draft = site->draft;
    Search search = {.site = site,
                     .rule = rule,
                     .land = land,
                     .regions = binding_regions(site, rule, land),
                     .group_start = draft->layout->placements.count};
    uint32_t stages = rule->needed ? COUNT_OF(SLACK) : 1;
    int32_t placed = 0;
    for (; search.stage < stages && placed < rule->groups; search.stage++) {
        search.nearest = rule->nearest - SLACK[search.stage].nearer;
        search.furthest = rule->furthest + SLACK[search.stage].further;
        TileRect rect = land != NULL ? grid_square(draft->side, land->origin, search.furthest) : draft_whole(draft);
        Shuffle shuffle = shuffle_start(rect, &draft->random);
        for (Tile tile; placed < rule->groups && draft_charge(draft, TRY_WORK) && shuffle_next(&shuffle, &tile);) {
            placed += suits_centre(&search, tile) && place_group(&search, tile);
        }
    }
    return placed;
}

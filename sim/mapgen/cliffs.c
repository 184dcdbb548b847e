// Cliffs: random walks over cells of three by three tiles, with one impassable piece in each cell.
#include "sim/mapgen/pieces.h"

enum {
    CELL_TILES = 3,
    MIN_CLIFF_CELLS = 3,
    ORIGIN_CLEARING = 20,
    DEFAULT_MIN_CLIFFS = 3,
    DEFAULT_MAX_CLIFFS = 9,
    DEFAULT_MIN_LENGTH = 5,
    DEFAULT_MAX_LENGTH = 9,
    DEFAULT_CURLINESS = 36,
    DEFAULT_SPACING = 2,
    QUARTER_TURN = 64,
    UNUSABLE = -1
};

typedef struct Cells {
    int32_t side;
    int16_t *heights; // or UNUSABLE
} Cells;

typedef struct CliffStep {
    Tile cell;
    uint32_t direction;
} CliffStep;

typedef LIST(CliffStep) Cliff;

static Tile middle_tile(Tile cell)
{
    return tile_make(cell.x * CELL_TILES + 1, cell.y * CELL_TILES + 1);
}

static void rule_out(Draft *draft, Cells *cells, Tile cell, int32_t reach)
{
    TileRect rect = grid_square(cells->side, cell, reach);
    for (int32_t y = rect.y0; y <= rect.y1 && draft_charge(draft, rect.x1 - rect.x0); y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            cells->heights[y * cells->side + x] = UNUSABLE;
        }
    }
}

static int16_t level_height(const Draft *draft, Tile cell)
{
    TileRect rect = grid_square(draft->side, middle_tile(cell), 1);
    uint8_t height = draft->layout->elevation[rect.y0 * draft->side + rect.x0];
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            if (draft->layout->elevation[y * draft->side + x] != height) {
                return UNUSABLE;
            }
        }
    }
    return height;
}

static Cells find_cells(Draft *draft)
{
    for (int32_t i = 0; i < draft->tiles; i++) {
        draft->distances[i] = ground_is_wet(draft_ground(draft, i)) ? 0 : GRID_FAR;
    }
    grid_spread(draft->side, draft->distances);
    int32_t from_water = item_number(draft->item, KEY_CLIFF_WATER_SPACING, DEFAULT_SPACING, draft->side);
    int32_t side = draft->side / CELL_TILES;
    Cells cells = {side, memory_alloc((size_t)side * (size_t)side, sizeof(int16_t))};
    for (int32_t i = 0; i < side * side; i++) {
        Tile cell = grid_tile(side, i);
        bool dry = draft->distances[grid_index(draft->side, middle_tile(cell))] > 1 + from_water * CELL_TILES;
        cells.heights[i] = (int16_t)(dry ? level_height(draft, cell) : UNUSABLE);
    }
    for (uint32_t i = 0; i < draft->lands.count; i++) {
        Tile origin = draft->lands.items[i].origin;
        rule_out(draft, &cells, tile_make(origin.x / CELL_TILES, origin.y / CELL_TILES), ORIGIN_CLEARING / CELL_TILES);
    }
    return cells;
}

// Whether the walk may enter the cell. It never runs alongside itself, which would make a block and not a line.
static bool can_enter(const Cells *cells, const Cliff *cliff, Tile cell)
{
    int16_t height = cells->heights[grid_index(cells->side, cliff->items[0].cell)];
    if (!grid_holds(cells->side, cell) || cells->heights[grid_index(cells->side, cell)] != height) {
        return false;
    }
    for (uint32_t i = 0; i + 2 < cliff->count; i++) {
        if (grid_span(cell, cliff->items[i].cell) <= 1) {
            return false;
        }
    }
    return cliff->count < 2 || !tile_equal(cell, cliff->items[cliff->count - 2].cell);
}

static void walk(Draft *draft, const Cells *cells, Cliff *cliff, int32_t length)
{
    int32_t curliness = item_number(draft->item, KEY_CLIFF_CURLINESS, DEFAULT_CURLINESS, PERCENT);
    bool moved = true;
    while (moved && cliff->count < (uint32_t)length && draft_charge(draft, cliff->count + CELL_TILES)) {
        CliffStep last = cliff->items[cliff->count - 1];
        uint32_t turn = 1 + 2 * random_below(&draft->random, 2);
        uint32_t first = draft_chance(draft, curliness) ? turn : 0;
        const uint32_t turns[] = {first, turn - first, turn + 2};
        moved = false;
        for (uint32_t i = 0; i < COUNT_OF(turns) && !moved; i++) {
            uint32_t direction = (last.direction + turns[i]) % DIRECTION_COUNT;
            Tile next = grid_step(last.cell, direction, 1);
            moved = can_enter(cells, cliff, next);
            if (moved) {
                LIST_PUSH(cliff, (CliffStep){next, direction});
            }
        }
    }
}

static void raise_cliff(Draft *draft, Cells *cells, const Cliff *cliff, const Piece *piece)
{
    int32_t spacing = item_number(draft->item, KEY_CLIFF_SPACING, DEFAULT_SPACING, cells->side);
    for (uint32_t i = 0; i < cliff->count; i++) {
        Tile middle = middle_tile(cliff->items[i].cell);
        piece_put(draft, piece, middle, (uint8_t)(cliff->items[i].direction * QUARTER_TURN));
        rule_out(draft, cells, cliff->items[i].cell, spacing);
        TileRect rect = piece_tiles(piece, middle);
        for (int32_t y = rect.y0; y <= rect.y1; y++) {
            for (int32_t x = rect.x0; x <= rect.x1; x++) {
                draft->layout->terrain[y * draft->side + x] = TERRAIN_UNDER_CLIFF;
            }
        }
    }
}

// From the least up to, but not including, the most.
static int32_t draw_setting(Draft *draft, Keyword least, int32_t default_least, Keyword most, int32_t default_most)
{
    int32_t low = item_number(draft->item, least, default_least, MAX_SCRIPT_NUMBER);
    int32_t high = item_number(draft->item, most, default_most, MAX_SCRIPT_NUMBER);
    (void)draft_charge(draft, 4 * (int64_t)draft->item->attributes.count);
    return random_between(&draft->random, low, max_i32(low, high - 1));
}

void cliffs_draw(Draft *draft)
{
    const ScriptCommand *section = item_find(draft->item, KEY_CLIFF_SECTION);
    int32_t wanted = draw_setting(draft, KEY_MIN_CLIFFS, DEFAULT_MIN_CLIFFS, KEY_MAX_CLIFFS, DEFAULT_MAX_CLIFFS);
    Piece piece;
    if (section == NULL || wanted == 0) {
        return;
    }
    if (!piece_find(draft, OBJECT_CLIFF, GAIA, &piece) || piece.width > CELL_TILES || piece.height > CELL_TILES) {
        warn_at(draft->warnings, section->place.file, section->place.line,
                "the rules have no cliff (object %d), so the cliffs are left out", OBJECT_CLIFF);
        return;
    }
    Cells cells = find_cells(draft);
    Cliff cliff = {0};
    Shuffle shuffle = shuffle_start(grid_square(cells.side, tile_make(0, 0), cells.side), &draft->random);
    for (Tile cell; wanted > 0 && draft->work_left >= 0 && shuffle_next(&shuffle, &cell);) {
        if (cells.heights[grid_index(cells.side, cell)] == UNUSABLE) {
            continue;
        }
        cliff.count = 0;
        LIST_PUSH(&cliff, (CliffStep){cell, random_below(&draft->random, DIRECTION_COUNT)});
        int32_t length =
            draw_setting(draft, KEY_MIN_CLIFF_LENGTH, DEFAULT_MIN_LENGTH, KEY_MAX_CLIFF_LENGTH, DEFAULT_MAX_LENGTH);
        walk(draft, &cells, &cliff, length);
        if (cliff.count >= MIN_CLIFF_CELLS) {
            raise_cliff(draft, &cells, &cliff, &piece);
        }
        wanted -= cliff.count >= MIN_CLIFF_CELLS || length < MIN_CLIFF_CELLS;
    }
    LIST_FREE(&cliff);
    memory_free(cells.heights);
}

// Each tile under a cliff takes the ground beside the cliff, or bare earth where that is forest or water.
void cliffs_cover_ground(Draft *draft)
{
    uint8_t *terrain = draft->layout->terrain;
    for (int32_t i = 0; i < draft->tiles; i++) {
        if (draft->occupant[i] == 0) {
            continue;
        }
        Tile tile = grid_tile(draft->side, i);
        terrain[i] = TERRAIN_DIRT;
        for (uint32_t probe = 0; probe < 2 * DIRECTION_COUNT; probe++) {
            Tile near = grid_step(tile, probe, 1 + (int32_t)(probe / DIRECTION_COUNT));
            int32_t index = grid_index(draft->side, near);
            if (grid_holds(draft->side, near) && draft->occupant[index] == 0 &&
                draft_ground(draft, index) <= GROUND_SNOW) {
                terrain[i] = terrain[index];
                break;
            }
        }
    }
}

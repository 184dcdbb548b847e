#include "tests/sim/path/plain_map.h"

#include "core/check.h"
#include "core/list.h"
#include "sim/path/crowds.h"

#include <string.h>

PlainMap plain_begin(int32_t width, int32_t height)
{
    const size_t tiles = (size_t)width * (size_t)height;
    PlainMap plain = {.width = width,
                      .height = height,
                      .terrain = memory_alloc(tiles, sizeof *plain.terrain),
                      .access = memory_alloc(tiles, sizeof *plain.access)};
    memset(plain.access, UINT8_MAX, tiles * sizeof *plain.access);
    return plain;
}

void plain_paint(PlainMap *plain, TileRect rect, uint8_t terrain)
{
    for (int32_t y = rect.y0; y <= min_i32(rect.y1, plain->height - 1); y++) {
        for (int32_t x = rect.x0; x <= min_i32(rect.x1, plain->width - 1); x++) {
            plain->terrain[y * plain->width + x] = terrain;
        }
    }
}

static void tell_map(const PlainMap *plain, Tile tile)
{
    const PlayerMask access = plain->access[plain_index(plain, tile)];
    if (access == 0 || access == OPEN_TO_ALL) {
        path_map_set_blocked(plain->map, tile, access == 0);
    } else {
        path_map_set_gate(plain->map, tile, access);
    }
}

static void drop_map(PlainMap *plain)
{
    if (plain->map != NULL) {
        path_scratch_destroy(plain->scratch);
        path_map_destroy(plain->map);
        jobs_destroy(plain->jobs);
    }
}

void plain_build(PlainMap *plain, uint32_t threads)
{
    drop_map(plain);
    const bool on_land[] = {[LAND] = true, [SEA] = false};
    plain->jobs = jobs_create((JobsOptions){.threads = threads});
    plain->map = path_map_create(plain->width, plain->height, plain->terrain);
    plain->scratch = path_scratch_create(plain->map);
    plain->walker = (Walker){.layer = path_map_layer(plain->map, on_land), .player = 1};
    path_map_use_layer(plain->map, plain->walker.layer);
    for (int32_t i = 0; i < plain->width * plain->height; i++) {
        tell_map(plain, tile_make(i % plain->width, i / plain->width));
    }
    plain_refresh(plain);
}

PlainMap plain_draw(const char *const *rows, int32_t height)
{
    PlainMap plain = plain_begin((int32_t)strlen(rows[0]), height);
    for (int32_t i = 0; i < plain.width * height; i++) {
        const char mark = rows[i / plain.width][i % plain.width];
        plain.terrain[i] = mark == '~' ? SEA : LAND;
        if (mark == '#') {
            plain.access[i] = 0;
        } else if (mark >= '1' && mark <= '8') {
            plain.access[i] = player_bit((PlayerId)(mark - '0'));
        }
    }
    plain_build(&plain, 1);
    return plain;
}

static TileRect random_rect(const PlainMap *plain, Random *random, uint32_t longest, uint32_t thickest)
{
    const Tile corner = plain_random_tile(plain, random);
    const int32_t length = (int32_t)random_below(random, longest);
    const int32_t thickness = (int32_t)random_below(random, thickest);
    const bool upright = random_below(random, 2) == 0;
    const Tile far = tile_make(corner.x + (upright ? thickness : length), corner.y + (upright ? length : thickness));
    return (TileRect){corner.x, corner.y, far.x, far.y};
}

PlainMap plain_random(uint64_t seed)
{
    // Sides on and about the edges of words and blocks.
    static const int32_t sides[] = {8, 21, 40, 63, 64, 65, 70, 129};
    Random random = random_stream(seed, 0, 0, 0);
    const int32_t width = sides[seed % COUNT_OF(sides)];
    const int32_t height = sides[random_below(&random, COUNT_OF(sides))];
    PlainMap plain = plain_begin(width, height);
    const uint32_t features = (uint32_t)(width * height) / 300;
    for (uint32_t i = random_below(&random, features + 1); i > 0; i--) {
        plain_paint(&plain, random_rect(&plain, &random, 40, 4), SEA);
    }
    for (uint32_t i = random_below(&random, features + 1); i > 0; i--) {
        plain_set(&plain, random_rect(&plain, &random, 30, 1), 0);
    }
    const uint32_t density = random_below(&random, 7);
    for (uint32_t i = density * density * features * 3; i > 0; i--) {
        plain_set(&plain, rect_of(plain_random_tile(&plain, &random)), 0);
    }
    for (uint32_t i = random_below(&random, 2) * features; i > 0; i--) {
        const PlayerMask opens_for = (PlayerMask)random_below(&random, 8);
        plain_set(&plain, random_rect(&plain, &random, 4, 1), opens_for);
    }
    plain_build(&plain, 1);
    return plain;
}

void plain_free(PlainMap *plain)
{
    drop_map(plain);
    memory_free(plain->terrain);
    memory_free(plain->access);
}

void plain_set(PlainMap *plain, TileRect rect, PlayerMask access)
{
    for (int32_t y = rect.y0; y <= min_i32(rect.y1, plain->height - 1); y++) {
        for (int32_t x = rect.x0; x <= min_i32(rect.x1, plain->width - 1); x++) {
            plain->access[y * plain->width + x] = access;
            if (plain->map != NULL) {
                tell_map(plain, tile_make(x, y));
            }
        }
    }
}

void plain_refresh(PlainMap *plain)
{
    path_map_refresh(plain->map, jobs_driver(plain->jobs));
}

bool plain_passable(const PlainMap *plain, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < plain->width && y < plain->height && plain->terrain[y * plain->width + x] == LAND &&
           (plain->access[y * plain->width + x] & player_bit(plain->walker.player)) != 0;
}

// Visits a tile again whenever its cost falls, until none does.
int32_t *plain_costs(const PlainMap *plain, Tile from, const Crowds *crowds)
{
    int32_t *costs = memory_alloc((size_t)plain->width * (size_t)plain->height, sizeof *costs);
    for (int32_t i = 0; i < plain->width * plain->height; i++) {
        costs[i] = i == plain_index(plain, from) ? 0 : NO_WAY;
    }
    LIST(Tile) queue = {0};
    LIST_PUSH(&queue, from);
    for (uint32_t i = 0; i < queue.count; i++) {
        const Tile tile = queue.items[i];
        for (int32_t way = 0; way < 9; way++) {
            const Tile next = tile_make(tile.x + way % 3 - 1, tile.y + way / 3 - 1);
            if (!plain_passable(plain, next.x, next.y) || !plain_passable(plain, next.x, tile.y) ||
                !plain_passable(plain, tile.x, next.y)) {
                continue;
            }
            const int32_t cost = costs[plain_index(plain, tile)] + (way % 2 == 0 ? COST_DIAGONAL : COST_STRAIGHT) +
                                 (crowds != NULL ? (int32_t)crowd_cost(crowds, next) : 0);
            if (cost < costs[plain_index(plain, next)]) {
                costs[plain_index(plain, next)] = cost;
                LIST_PUSH(&queue, next);
            }
        }
    }
    LIST_FREE(&queue);
    return costs;
}

// They are apart if an axis lies between them, or all four corners are to one side of the line.
static bool segment_touches_box(Point from, Point to, Point low, Point high)
{
    if (max_i32(from.x, to.x) < low.x || min_i32(from.x, to.x) > high.x || max_i32(from.y, to.y) < low.y ||
        min_i32(from.y, to.y) > high.y) {
        return false;
    }
    int32_t sides = 0;
    for (uint32_t corner = 0; corner < 4; corner++) {
        const Point at = {corner % 2 == 0 ? low.x : high.x, corner / 2 == 0 ? low.y : high.y};
        const int64_t cross = (int64_t)(to.x - from.x) * (at.y - from.y) - (int64_t)(to.y - from.y) * (at.x - from.x);
        sides += (cross > 0) - (cross < 0);
    }
    return abs_i32(sides) < 4;
}

bool plain_line_clear(const PlainMap *plain, Point from, Point to, Coord room)
{
    for (int32_t y = coord_tile(min_i32(from.y, to.y)) - 1; y <= coord_tile(max_i32(from.y, to.y)) + 1; y++) {
        for (int32_t x = coord_tile(min_i32(from.x, to.x)) - 1; x <= coord_tile(max_i32(from.x, to.x)) + 1; x++) {
            const Point low = {x * COORD_ONE - room, y * COORD_ONE - room};
            const Point high = {(x + 1) * COORD_ONE + room, (y + 1) * COORD_ONE + room};
            if (!plain_passable(plain, x, y) && segment_touches_box(from, to, low, high)) {
                return false;
            }
        }
    }
    return true;
}

Tile plain_random_tile(const PlainMap *plain, Random *random)
{
    const int32_t index = (int32_t)random_below(random, (uint32_t)(plain->width * plain->height));
    return tile_make(index % plain->width, index / plain->width);
}

Tile plain_random_open_tile(const PlainMap *plain, Random *random)
{
    for (;;) {
        const Tile tile = plain_random_tile(plain, random);
        if (plain_passable(plain, tile.x, tile.y)) {
            return tile;
        }
    }
}

Point random_point_on(Tile tile, Random *random)
{
    const Coord x = random_between(random, 1, COORD_ONE - 1);
    const Coord y = random_between(random, 1, COORD_ONE - 1);
    return (Point){tile.x * COORD_ONE + x, tile.y * COORD_ONE + y};
}

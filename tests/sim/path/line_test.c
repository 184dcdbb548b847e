#include "core/check.h"
#include "tests/sim/path/plain_map.h"

#include <criterion/criterion.h>

static Tile tile_near(const PlainMap *plain, Tile tile, Random *random)
{
    const int32_t x = clamp_i32(tile.x + random_between(random, -9, 9), 0, plain->width - 1);
    return tile_make(x, clamp_i32(tile.y + random_between(random, -9, 9), 0, plain->height - 1));
}

static bool lines_agree(const PlainMap *plain, Random *random)
{
    const Tile a = plain_random_tile(plain, random);
    const Tile b = tile_near(plain, a, random);
    const bool centred = random_below(random, 2) == 0;
    const Point from = centred ? tile_centre(a) : random_point_on(a, random);
    const Point to = centred ? tile_centre(b) : random_point_on(b, random);
    const bool clear = path_map_line_clear(plain->map, plain->walker, from, to);
    const bool roomy = path_map_line_roomy(plain->map, plain->walker, from, to);
    const bool has_room = plain_line_clear(plain, from, to, COORD_ONE / 4);
    // An end that is off centre may have less room than the rest of the line.
    return clear == plain_line_clear(plain, from, to, 0) && (centred ? roomy == has_room : roomy >= has_room) &&
           clear >= roomy;
}

Test(line, agrees_with_testing_every_tile)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        PlainMap plain = plain_random(seed);
        Random random = random_stream(seed, 2, 0, 0);
        uint32_t line = 0;
        while (line < 2000 && lines_agree(&plain, &random)) {
            line++;
        }
        cr_assert_eq(line, 2000, "seed %u, line %u", (unsigned)seed, line);
        plain_free(&plain);
    }
}

Test(line, never_slips_through_a_diagonal_wall_nor_leaves_the_map)
{
    const char *const rows[] = {".#", "#."};
    PlainMap plain = plain_draw(rows, COUNT_OF(rows));
    const Point corner = {COORD_ONE, COORD_ONE};
    const Point first = tile_centre(tile_make(0, 0));
    cr_assert_not(path_map_line_clear(plain.map, plain.walker, first, tile_centre(tile_make(1, 1))));
    cr_assert_not(path_map_line_clear(plain.map, plain.walker, first, corner));
    cr_assert_not(path_map_line_clear(plain.map, plain.walker, corner, first));
    cr_assert_not(path_map_line_clear(plain.map, plain.walker, first, (Point){-1, COORD_HALF}));
    cr_assert(path_map_line_clear(plain.map, plain.walker, first, (Point){0, 0}));
    plain_free(&plain);
}

#include "core/check.h"
#include "tests/sim/path/plain_map.h"

#include <criterion/criterion.h>

static const char *const shore[] = {"...~~", "...~~", "...~~"};

Test(path_map, felling_a_tree_leaves_the_sea_alone)
{
    PlainMap plain = plain_draw(shore, COUNT_OF(shore));
    const bool afloat[] = {[LAND] = false, [SEA] = true};
    const uint8_t sea = path_map_layer(plain.map, afloat);
    path_map_use_layer(plain.map, sea);
    plain_set(&plain, (TileRect){2, 1, 2, 1}, 0);
    plain_refresh(&plain);
    const LayerStats land_before = path_map_stats(plain.map, plain.walker.layer);
    const LayerStats sea_before = path_map_stats(plain.map, sea);

    plain_set(&plain, (TileRect){2, 1, 2, 1}, OPEN_TO_ALL);
    plain_refresh(&plain);
    cr_assert_eq(path_map_stats(plain.map, plain.walker.layer).revision, land_before.revision + 1);
    cr_assert_eq(path_map_stats(plain.map, sea).revision, sea_before.revision);
    cr_assert_eq(path_map_stats(plain.map, sea).region_work, sea_before.region_work);
    plain_free(&plain);
}

Test(path_map, rules_that_agree_on_this_map_share_a_layer)
{
    PlainMap plain = plain_draw(shore, COUNT_OF(shore));
    const bool with_ice[] = {[LAND] = true, [SEA] = false, [2] = true};
    const bool anywhere[] = {[LAND] = true, [SEA] = true};
    cr_assert_eq(path_map_layer(plain.map, with_ice), plain.walker.layer);
    cr_assert_neq(path_map_layer(plain.map, anywhere), plain.walker.layer);
    plain_free(&plain);
}

Test(path_map, a_rule_beyond_the_last_layer_takes_the_closest)
{
    const uint8_t terrain[] = {0, 1, 2, 3};
    PathMap *map = path_map_create(4, 1, terrain);
    for (uint8_t rule = 0; rule < MAX_PATH_LAYERS; rule++) {
        const bool walkable[] = {(rule & 1U) != 0, (rule & 2U) != 0, (rule & 4U) != 0, false};
        cr_assert_eq(path_map_layer(map, walkable), rule);
    }
    const bool one_more[] = {true, false, true, true};
    cr_assert_eq(path_map_layer(map, one_more), 5);
    path_map_destroy(map);
}

Test(path_map, bits_show_a_change_at_once_and_have_a_blocked_margin)
{
    for (int32_t width = 62; width <= 65; width++) {
        PlainMap plain = plain_begin(width, 3);
        plain_build(&plain, 1);
        const PassBits bits = path_map_bits(plain.map, plain.walker.layer);
        plain_set(&plain, (TileRect){61, 1, 61, 1}, 0);
        bool match = true;
        for (int32_t y = -1; y <= 3; y++) {
            for (int32_t x = -1; x <= width; x++) {
                match &= pass_bits_test(bits, x, y) == plain_passable(&plain, x, y);
                match &= path_map_passable(plain.map, plain.walker, tile_make(x, y)) == plain_passable(&plain, x, y);
            }
        }
        cr_assert(match, "width %d", width);
        plain_free(&plain);
    }
}

Test(path_map, a_gate_lets_no_ship_ashore)
{
    const char *const rows[] = {"~1~"};
    PlainMap plain = plain_draw(rows, COUNT_OF(rows));
    const bool afloat[] = {[LAND] = false, [SEA] = true};
    const Walker ship = {.layer = path_map_layer(plain.map, afloat), .player = 1};
    path_map_use_layer(plain.map, ship.layer);
    plain_refresh(&plain);
    cr_assert_not(path_map_passable(plain.map, ship, tile_make(1, 0)));
    cr_assert_neq(path_map_region(plain.map, ship, tile_make(0, 0)), path_map_region(plain.map, ship, tile_make(2, 0)));
    plain_free(&plain);
}

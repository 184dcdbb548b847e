#include "tests/io/editor/desk.h"

#include "core/random.h"

TestSuite(editor_ground, .fini = desk_close);

static Coat coat_of(const Document *document, const char *name)
{
    return (Coat){(uint8_t)rules_find_terrain(document->launch.rules, word_from(name)), true, true};
}

static uint32_t tiles_of(const Document *document, const char *name)
{
    const MapLayout *layout = &document->scene.layout;
    const uint8_t terrain = coat_of(document, name).terrain;
    uint32_t count = 0;
    for (int32_t i = 0; i < layout->side * layout->side; i++) {
        count += layout->terrain[i] == terrain;
    }
    return count;
}

static void paint(Document *document, const char *name, int32_t width, Tile from, Tile to)
{
    ground_paint(&document->scene, &document->kit, (GroundBrush){width, true}, from, to, coat_of(document, name));
}

Test(editor_ground, a_forest_is_planted_once_round_what_stands_and_cleared_but_for_labelled_trees)
{
    Document *document = desk_open("size 16\nput 1 house 5 5\nput 0 oak-tree 7.5 7.5 as=old-oak\n");
    paint(document, "pine-forest", 5, tile_make(5, 5), tile_make(5, 5));
    paint(document, "pine-forest", 5, tile_make(5, 5), tile_make(5, 5));
    cr_expect_eq(desk_count(document, "pine-tree"), 25 - 4 - 1);
    paint(document, "palm-desert", 5, tile_make(5, 5), tile_make(5, 5));
    cr_expect_eq(desk_count(document, "pine-tree"), 0);
    cr_expect_eq(desk_count(document, "palm-tree"), 20);
    paint(document, "grass", MAX_BRUSH_WIDTH, tile_make(0, 0), tile_make(15, 15));
    cr_expect_eq(document->scene.layout.placements.count, 2);
}

Test(editor_ground, a_stroke_of_water_has_no_gaps_and_a_beach_and_a_flood_stops_at_it)
{
    Document *document = desk_open("size 16\nput 0 oak-tree 3.5 8.5\n");
    paint(document, "water", 1, tile_make(0, 8), tile_make(15, 8));
    cr_expect_eq(tiles_of(document, "water"), 16);
    cr_expect_eq(tiles_of(document, "beach"), 32);
    cr_expect_eq(desk_count(document, "oak-tree"), 0);
    ground_flood(&document->scene, &document->kit, tile_make(3, 3), coat_of(document, "desert"));
    cr_expect_eq(tiles_of(document, "desert"), 7 * 16);
    cr_expect_eq(tiles_of(document, "grass"), 6 * 16);
}

Test(editor_ground, no_slope_climbs_more_than_a_level_a_tile)
{
    const int32_t side = 40;
    Document *document = desk_open("size 40\n");
    const uint8_t *levels = document->scene.layout.elevation;
    Random random = random_stream(1, 0, 0, 0);
    for (uint32_t n = 0; n < 30; n++) {
        const GroundBrush brush = {1 + 2 * random_between(&random, 0, MAX_BRUSH_WIDTH / 2), n % 4 == 0};
        const int32_t x = random_between(&random, 0, side - 1);
        const Tile tile = tile_make(x, random_between(&random, 0, side - 1));
        const uint8_t height = (uint8_t)random_between(&random, 0, MAX_ELEVATION);
        ground_shape(&document->scene, brush, tile, tile, height);
        cr_assert_eq(levels[tile.y * side + tile.x], height);
        int32_t steepest = 0;
        for (int32_t i = 0; i < side * (side - 1); i++) {
            if (i % side < side - 1) {
                steepest = max_i32(steepest,
                                   max_i32(abs_i32(levels[i] - levels[i + 1]), abs_i32(levels[i] - levels[i + side])));
                steepest = max_i32(steepest, max_i32(abs_i32(levels[i] - levels[i + side + 1]),
                                                     abs_i32(levels[i + 1] - levels[i + side])));
            }
        }
        cr_assert_leq(steepest, 1, "after dab %u", n);
    }
}

Test(editor_ground, a_map_that_has_shrunk_can_still_be_saved)
{
    Document *document = desk_open("size 32\nterrain water 0 15 31 31\nplayer 1 view=30,30\n"
                                   "put 1 knight 5 5 as=rider\nput 2 house 28 28 as=far\nat 0 move rider 30 30\n"
                                   "trigger t\nif in-area objects=far area=10,10,30,30\nthen view player=1 at=20,20\n");
    Error error;
    ground_resize(&document->scene, 16);
    cr_expect_eq(document->scene.layout.placements.count, 1);
    cr_expect(document_write(document, "small.scene", &error), "%s", error.message);
    ground_resize(&document->scene, 20);
    cr_expect_eq(tiles_of(document, "water"), 5 * 20);
}

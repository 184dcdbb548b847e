// The real program in a real window. tests/window/original_test.sh gives it a display.
#include "gfx/art/projection.h"
#include "tests/gfx/original/test_original.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include "io/path_name.h"
#include "io/png.h"
#include <criterion/criterion.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLUE = 16,
    RED = 32
};

static const char SCENE[] = "size 48\n"
                            "reveal normal\n"
                            "player 1 civ=teutons\n"
                            "player 2 civ=britons\n"
                            "terrain water 13 19 16 23\n"
                            "terrain dirt 19 13 22 15\n"
                            "terrain desert 24 22 27 26\n"
                            "hill 1 23 14 28 19\n"
                            "put 1 monk 20 20\n"
                            "put 2 monk 21 19\n"
                            "put 1 knight 18 22\n"
                            "put 1 155 17.5 16.5 to=17.5,18.5\n"
                            "put 1 farm 20.5 24.5\n"
                            "put 0 414 24.5 17.5\n";

static Image read_picture(const char *name)
{
    const ByteWriter file = scratch_read(name);
    png_image png = {.version = PNG_IMAGE_VERSION};
    cr_assert(png_image_begin_read_from_memory(&png, file.bytes, file.size));
    png.format = PNG_FORMAT_RGBA;
    const Image image = image_create((int32_t)png.width, (int32_t)png.height);
    cr_assert(png_image_finish_read(&png, NULL, image.pixels, 0, NULL));
    return image;
}

// The middle of the field, where the tile given to --look is.
static PixelPoint read_middle(void)
{
    const char *field = strstr((const char *)scratch_read("log").bytes, "|field@");
    cr_assert_not_null(field);
    char *rest = NULL;
    const float x = strtof(field + strlen("|field@"), &rest);
    return (PixelPoint){x, strtof(rest + 1, NULL)};
}

// In any of the frames of standing, mirrored from those that face down and to the left.
static bool shows_monk(const Assets *assets, const Image *image, PixelPoint at, uint32_t base)
{
    bool shows = false;
    for (uint32_t index = 6; index < 12; index++) {
        shows |= frame_misses(assets, image, 774, index, base, true, (int32_t)at.x, (int32_t)at.y) == 0;
    }
    return shows;
}

static uint32_t count_colour(const Image *image, Rgba colour)
{
    uint32_t count = 0;
    for (int32_t i = 0; i < image->width * image->height; i++) {
        count += same_colour(image->pixels[i], colour);
    }
    return count;
}

Test(long_original_window, an_installation_in_mixed_case_is_on_the_screen)
{
    if (getenv("MUSTER_TEST_WINDOW") == NULL) {
        cr_skip_test("tests/window/original_test.sh runs this, on a display of its own");
    }
    Assets *assets = test_original_open();
    scratch_write("show.scene", SCENE);
    json_t *report =
        muster_json("play --game-dir \"age of empires ii\" --scenario show.scene --window 1280x720 --zoom 1 "
                    "--look 20,20 --speed 0.1 --log log --screenshot shot.png");
    cr_expect_eq(json_array_size(json_at(report, "warnings")), 0);
    Image image = read_picture("shot.png");
    const PixelPoint middle = read_middle();
    cr_expect(shows_monk(assets, &image, middle, BLUE), "our monk, turned to the right");
    cr_expect(shows_monk(assets, &image, (PixelPoint){middle.x + TILE_PIXELS_WIDE, middle.y}, RED), "theirs");
    const PixelPoint wall = project((MapPoint){-2.5F, -1.5F}, 0); // the post at its near end
    expect_frame_at(assets, &image, 2110, 2, BLUE, false, (int32_t)(middle.x + wall.x), (int32_t)(middle.y + wall.y));
    cr_expect_gt(count_colour(&image, test_colour(assets, GRASS_INDEX)), 50000);
    cr_expect_gt(count_colour(&image, test_colour(assets, WATER_INDEX)), 20000);
    const char *pictures = getenv("MUSTER_TEST_PICTURES");
    if (pictures != NULL) {
        char *path = path_join(pictures, "original.png");
        Error error;
        cr_expect(png_write(path, image.pixels, image.width, image.height, &error), "%s", error.message);
        memory_free(path);
    }
    image_free(&image);
    assets_close(assets);
}

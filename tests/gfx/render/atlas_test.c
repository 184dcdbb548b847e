#include "core/random.h"
#include "gfx/render/atlas.h"

#include <criterion/criterion.h>

enum {
    GRAPHICS = 300
};

Test(atlas, a_skyline_never_overlaps_and_fills_most_of_its_square)
{
    enum {
        SIDE = 512
    };
    uint8_t *taken = memory_alloc(SIDE, SIDE);
    Skyline skyline = {0};
    skyline_reset(&skyline, SIDE);
    Random random = random_stream(1, 0, 0, 0);
    uint32_t area = 0;
    uint32_t overlaps = 0;
    for (uint32_t i = 0; i < 400; i++) {
        const int32_t width = 8 + (int32_t)random_below(&random, 50);
        const int32_t height = 8 + (int32_t)random_below(&random, 50);
        Ledge corner;
        const bool placed = skyline_place(&skyline, width, height, &corner);
        cr_assert(!placed || (corner.x + width <= SIDE && corner.y + height <= SIDE));
        for (int32_t at = 0; placed && at < width * height; at++, area++) {
            overlaps += taken[(corner.y + at / width) * SIDE + corner.x + at % width]++;
        }
    }
    cr_expect(overlaps == 0 && area > SIDE * SIDE * 7 / 10, "%u overlaps in %u", overlaps, area);
    skyline_free(&skyline);
    memory_free(taken);
}

// One frame that shows so many of the graphics.
static void show(Atlas *atlas, Decal *decals, uint32_t count, const Image *image)
{
    atlas_begin_frame(atlas);
    for (uint32_t i = 0; i < count; i++) {
        if (!atlas_holds(atlas, &decals[i])) {
            decals[i] = atlas_add(atlas, image, (Box){0}, EDGE_CLEAR);
        }
    }
}

Test(atlas, grows_until_what_is_shown_is_on_one_page_and_then_drops_what_is_not)
{
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    Display display;
    Error error;
    cr_assert(display_open(&display, (DisplayOptions){.width = MIN_WINDOW_WIDTH, .height = MIN_WINDOW_HEIGHT}, &error),
              "%s", error.message);
    Image image = image_create(40, 50);
    Decal *decals = memory_alloc((size_t)4 * GRAPHICS, sizeof *decals);
    Atlas atlas;
    atlas_init(&atlas, &display, 512, 1024);
    show(&atlas, decals, GRAPHICS, &image);
    cr_expect(atlas.pages.count > 1 && atlas.pages.count <= 8);
    show(&atlas, decals, GRAPHICS, &image);
    cr_expect_eq(atlas.pages.count, 1);
    for (uint32_t first = GRAPHICS; first < 4 * GRAPHICS; first += 100) {
        show(&atlas, &decals[first], 100, &image);
        show(&atlas, &decals[first], 100, &image);
        cr_expect_eq(atlas.pages.count, 1);
    }
    cr_expect(!atlas_holds(&atlas, &decals[0]));
    atlas_free(&atlas);
    memory_free(decals);
    image_free(&image);
    display_close(&display);
}

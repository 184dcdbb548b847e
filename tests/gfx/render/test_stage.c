#include "tests/gfx/render/test_stage.h"

#include "core/hash.h"
#include "io/pack/embedded.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>

enum {
    MOST_SETTLING_FRAMES = 2000
};

static void take_snapshot(TestStage *test)
{
    jobs_begin_burst(test->match->worker);
    observer_fill(test->observer, test->match->world, &(Focus){0}, &test->snapshot, test->match->worker);
    jobs_end_burst(test->match->worker);
    observer_acknowledge(test->observer);
}

TestStage *test_stage_open(const char *scene, SceneOptions options, DisplayOptions size)
{
    scratch_enter();
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    TestStage *test = memory_alloc(1, sizeof *test);
    test->match = scene_start_with(scene, options);
    test->observer = observer_create(test->match->world, 1, false);
    take_snapshot(test);
    const FileSource files = pack_source();
    const DisplayOptions least = {.width = MIN_WINDOW_WIDTH, .height = MIN_WINDOW_HEIGHT};
    Error error = {{0}};
    bool bad_input = false;
    cr_assert(studio_open(&test->studio, test->match->jobs, &files, size.width > 0 ? size : least, &bad_input, &error),
              "%s", error.message);
    studio_adopt_rules(&test->studio, test->match->rules);
    studio_set_preferences(&test->studio, (Preferences){.quality = QUALITY_HIGH});
    stage_init(&test->stage, &test->studio, &test->snapshot);
    test->stage.camera.viewport = (Box){0, 0, (float)test->studio.display.width, (float)test->studio.display.height};
    return test;
}

void test_stage_close(TestStage *test)
{
    stage_free(&test->stage);
    studio_close(&test->studio);
    snapshot_free(&test->snapshot);
    observer_destroy(test->observer);
    scene_end(test->match);
    memory_free(test);
}

void test_stage_look(TestStage *test, float x, float y, float zoom)
{
    test->stage.camera.centre = stage_project(&test->stage, world_point((MapPoint){x, y}));
    test->stage.camera.zoom = zoom;
}

void test_stage_run(TestStage *test, double seconds)
{
    for (int32_t tick = 0; tick < (int32_t)(seconds * 1000 / TICK_MS); tick++) {
        scene_run_ticks(test->match, 1);
        observer_note_tick(test->observer, test->match->world);
    }
    take_snapshot(test);
    stage_update(&test->stage, &test->snapshot, 1, 1);
}

void test_stage_build(TestStage *test)
{
    batch_clear(&test->studio.batch);
    studio_begin_frame(&test->studio);
    stage_update(&test->stage, &test->snapshot, 1, 1);
    stage_cast(&test->stage);
    stage_draw_ground(&test->stage);
    stage_draw_standing(&test->stage);
    test->stage.unfinished += test->studio.frames.missed;
    test->draw_calls = test->studio.batch.runs.count;
    frames_dispatch(&test->studio.frames);
}

void test_stage_settle(TestStage *test)
{
    // Twice in a row, as a building that has just appeared has yet to wear the ground.
    uint32_t whole = 0;
    for (uint32_t frame = 0; whole < 2 && frame < MOST_SETTLING_FRAMES; frame++) {
        test_stage_build(test);
        whole = test->stage.unfinished == 0 ? whole + 1 : 0;
        if (whole == 0) {
            jobs_finish_background(test->match->worker);
        }
    }
    cr_assert_eq(whole, 2);
}

Image test_stage_picture(TestStage *test)
{
    const Display *display = &test->studio.display;
    batch_submit(&test->studio.batch, display);
    Image image = image_create(display->width, display->height);
    cr_assert_eq(SDL_RenderReadPixels(display->renderer, NULL, SDL_PIXELFORMAT_RGBA32, image.pixels,
                                      image.width * (int)sizeof(Rgba)),
                 0);
    return image;
}

uint64_t test_stage_picture_hash(TestStage *test)
{
    test_stage_settle(test);
    Image image = test_stage_picture(test);
    const uint64_t hash = hash_bytes(image.pixels, (size_t)image.width * (size_t)image.height * sizeof(Rgba), 0);
    image_free(&image);
    return hash;
}

uint32_t test_stage_count_puffs(TestStage *test, Puff puff)
{
    uint32_t count = 0;
    for (uint32_t index = 0; index < puff_frames(puff); index++) {
        const Frame *frame = frames_puff(&test->studio.frames, puff, index);
        for (uint32_t i = 0; i < test->stage.props.list.count; i++) {
            count += test->stage.props.list.items[i].frame == frame;
        }
    }
    return count;
}

#include "gfx/render/frames.h"
#include "tests/gfx/art/test_art.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <inttypes.h>
#include <stdio.h>

#define MODELS "part it { box 6 0 0 16 6 12 }; look it { model it; directions 64 }"

typedef struct Bench {
    Art *art;
    Jobs *jobs;
    Frames frames;
} Bench;

static void open_bench(Bench *bench, const char *folder, size_t budget_bytes)
{
    scratch_enter();
    bench->art = test_art(MODELS);
    bench->jobs = jobs_create((JobsOptions){.threads = 2});
    frames_init(&bench->frames, bench->art, bench->jobs, folder, budget_bytes);
}

static void close_bench(Bench *bench)
{
    frames_free(&bench->frames);
    jobs_destroy(bench->jobs);
    art_destroy(bench->art);
}

static FrameKey key_facing(const Bench *bench, uint32_t direction)
{
    return art_frame(bench->art, 0, (Pose){.facing = (Angle)(direction * 4)});
}

static Frame *await(Bench *bench, FrameKey key)
{
    Frame *frame = NULL;
    while ((frame = frames_get(&bench->frames, key, NEED_NOW)) == NULL) {
        frames_dispatch(&bench->frames);
        jobs_finish_background(jobs_driver(bench->jobs));
    }
    return frame;
}

Test(frames, the_least_recently_used_give_way_and_come_back_the_same)
{
    enum {
        BUDGET = 30000
    };
    Bench bench;
    open_bench(&bench, NULL, BUDGET);
    const Frame *favourite = await(&bench, key_facing(&bench, 0));
    const Frame *neglected = await(&bench, key_facing(&bench, 1));
    const uint64_t hash = test_sprite_hash(&neglected->sprite);
    for (uint32_t direction = 2; direction < 64; direction++) {
        cr_assert_not_null(frames_get(&bench.frames, favourite->key, NEED_NOW));
        await(&bench, key_facing(&bench, direction));
        cr_assert_leq(bench.frames.bytes, BUDGET);
    }
    cr_expect(!neglected->ready);
    cr_expect_eq(test_sprite_hash(&await(&bench, neglected->key)->sprite), hash);
    close_bench(&bench);
}

Test(frames, another_frame_stands_in_while_one_is_made_but_never_one_that_has_gone)
{
    Bench bench;
    open_bench(&bench, NULL, 1);
    cr_expect_null(frames_pose(&bench.frames, 0, (Pose){0}, NULL));
    const Frame *first = await(&bench, key_facing(&bench, 0));
    cr_expect_eq(frames_pose(&bench.frames, 0, (Pose){0}, NULL), first);
    cr_expect_eq(frames_pose(&bench.frames, 0, (Pose){.facing = 100}, NULL), first);
    frames_dispatch(&bench.frames);
    cr_expect(first->ready, "what is in use stays, whatever the budget");
    frames_dispatch(&bench.frames);
    cr_expect_null(frames_pose(&bench.frames, 0, (Pose){.facing = 200}, NULL));
    close_bench(&bench);
}

Test(frames, a_cached_frame_is_not_rendered_and_a_damaged_one_is_made_again)
{
    Bench bench;
    open_bench(&bench, "cache", SIZE_MAX);
    const FrameKey planted = key_facing(&bench, 1);
    const FrameKey damaged = key_facing(&bench, 2);
    const Sprite *other = &await(&bench, key_facing(&bench, 20))->sprite;
    sprite_cache_write(&bench.frames.cache, planted, other);
    cr_expect_eq(test_sprite_hash(&await(&bench, planted)->sprite), test_sprite_hash(other));

    char path[200];
    (void)snprintf(path, sizeof path, "%s/%016" PRIx64 ".sprite", bench.frames.cache.folder, damaged);
    scratch_write(path, "MSPR and then nothing of any use");
    cr_expect_eq(test_sprite_hash(&await(&bench, damaged)->sprite), test_frame_hash(bench.art, damaged));
    Sprite mended = {0};
    cr_expect(sprite_cache_read(&bench.frames.cache, damaged, &mended));
    sprite_free(&mended);
    close_bench(&bench);
}

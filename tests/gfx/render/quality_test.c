#include "gfx/render/daylight.h"
#include "gfx/render/quality.h"

#include <criterion/criterion.h>

// Gives how often the level changed. Frames cost what `cost_ms` says for the level, and wait for a screen of 60 Hz.
static uint32_t play(Ladder *ladder, const float cost_ms[QUALITY_COUNT], float seconds)
{
    uint32_t changes = 0;
    for (int32_t left_ms = (int32_t)(seconds * 1000); left_ms > 0;) {
        const Quality before = ladder->level;
        const float frame_ms = fmaxf(cost_ms[before], 17);
        ladder_observe(ladder, cost_ms[before], frame_ms);
        changes += ladder->level != before;
        left_ms -= (int32_t)frame_ms;
    }
    return changes;
}

Test(quality, steps_down_until_frames_are_quick_enough_and_up_when_they_are_quick)
{
    Ladder ladder = ladder_start();
    cr_expect_eq(play(&ladder, (float[]){0, 20, 35, 50}, 60), 2);
    cr_expect_eq(ladder.level, QUALITY_LOW);
    play(&ladder, (float[]){0, 3, 4, 5}, 30);
    cr_expect_eq(ladder.level, QUALITY_HIGH);
}

Test(quality, a_hitch_changes_nothing)
{
    Ladder ladder = ladder_start();
    for (int32_t i = 0; i < 20; i++) {
        ladder_observe(&ladder, 2000, 2000);
        cr_assert_eq(play(&ladder, (float[]){0, 5, 5, 5}, 1), 0);
    }
    cr_expect_eq(ladder.level, QUALITY_HIGH);
}

Test(quality, a_level_that_cannot_be_held_is_tried_ever_more_rarely)
{
    const float costs[] = {0, 5, 8, 40};
    Ladder ladder = ladder_start();
    play(&ladder, costs, 120);
    cr_expect_leq(play(&ladder, costs, 120), 4);
}

Test(daylight, changes_smoothly_round_the_whole_day)
{
    int32_t steepest = 0;
    for (uint64_t ms = 0; ms < 2 * (uint64_t)DAY_MS; ms += 250) {
        steepest = max_i32(steepest, abs_i32(daylight_at(ms).tint.r - daylight_at(ms + 250).tint.r));
    }
    cr_expect_eq(steepest, 1);
    cr_expect(daylight_at(0).night == 0 && daylight_at(DAY_MS * 4 / 5).night == 1);
}

#include "io/pack/embedded.h"
#include "tests/gfx/render/test_stage.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#define MEADOW "size 40\nreveal all\n"

static TestStage *open_at(const char *scene, float x, float y)
{
    TestStage *test = test_stage_open(scene, (SceneOptions){0}, (DisplayOptions){0});
    test_stage_look(test, x, y, 1);
    return test;
}

static const Prop *find_prop(const TestStage *test, const char *label)
{
    for (uint32_t i = 0; i < test->stage.props.list.count; i++) {
        if (test->stage.props.list.items[i].entity == scene_entity(test->match, label)) {
            return &test->stage.props.list.items[i];
        }
    }
    return NULL;
}

static uint32_t picture_brightness(TestStage *test)
{
    test_stage_settle(test);
    Image image = test_stage_picture(test);
    uint32_t sum = 0;
    for (int32_t i = 0; i < image.width * image.height; i++) {
        sum += image.pixels[i].g;
    }
    const uint32_t mean = sum / (uint32_t)(image.width * image.height);
    image_free(&image);
    return mean;
}

Test(stage, shows_each_owners_style_outlines_the_hidden_and_never_has_a_hole)
{
    TestStage *test = open_at(MEADOW "player 2 civ=japanese team=1\nplayer 1 team=1\n"
                                     "put 1 watch-tower 20.5 20.5 as=ours\nput 2 house 23 19 as=theirs\n"
                                     "put 1 villager 19.6 19.6 as=behind\nput 1 villager 21.6 21.6\n",
                              20, 20);
    test_stage_build(test);
    cr_expect_gt(test->stage.unfinished, 0);
    Image first = test_stage_picture(test);
    uint32_t black = 0;
    for (int32_t i = 0; i < first.width * first.height; i++) {
        black += first.pixels[i].g == 0;
    }
    cr_expect_eq(black, 0, "the overview stands in for the chunks");
    image_free(&first);

    test_stage_settle(test);
    const Art *art = test->studio.art;
    const FrameKey ours = find_prop(test, "ours")->frame->key;
    const FrameKey theirs = find_prop(test, "theirs")->frame->key;
    cr_expect(ours == art_restyle(art, ours, STYLE_WESTERN) && theirs == art_restyle(art, theirs, STYLE_EASTERN));
    cr_assert_eq(test->stage.hiding.hidden.count, 1);
    cr_expect_eq(props_at(&test->stage.props, test->stage.hiding.hidden.items[0]), find_prop(test, "behind"));

    const uint32_t runs = test->studio.batch.runs.count;
    stage_draw_rings(&test->stage, (Circle[]){{{19, 20}, 2}, {{21, 20}, 2}, {{20, 23}, 0.7F}}, 3, WHITE);
    cr_expect_eq(test->studio.batch.runs.count, runs + 1);
    test_stage_close(test);
}

#define TOWN                                                                                                         \
    "size 48\nreveal all\nplayer 1 age=castle\nhill 1 14 14 19 19\nterrain water 24 26 34 34\nput 0 oak-tree 10 20 " \
    "to=14,27\n"                                                                                                     \
    "put 1 wonder 29.5 21.5\nput 1 house 21 21\nput 1 knight 20 24 count=4\nput 1 galleon 26 29\n"

Test(long_stage, the_picture_is_the_same_on_any_number_of_threads_and_from_the_cache)
{
    uint64_t hashes[3];
    for (uint32_t i = 0; i < COUNT_OF(hashes); i++) {
        // The first does without the cache, the second fills it, and the third reads it.
        TestStage *test =
            test_stage_open(TOWN, (SceneOptions){.threads = 1 + 3 * i % 5, .chaos_seed = i}, (DisplayOptions){0});
        if (i == 0) {
            jobs_finish_background(test->match->worker);
            sprite_cache_close(&test->studio.frames.cache);
        }
        test_stage_look(test, 22, 23, 1);
        hashes[i] = test_stage_picture_hash(test);
        test_stage_close(test);
    }
    cr_expect(hashes[0] == hashes[1] && hashes[1] == hashes[2]);
}

Test(long_stage, culling_leaves_the_picture_as_it_is_without)
{
    TestStage *test = open_at(TOWN, 0, 0);
    Stage *stage = &test->stage;
    const Box viewport = stage->camera.viewport;
    for (int32_t i = 0; i < 25; i++) {
        const Tile at = {(int16_t)(14 + i % 5 * 4), (int16_t)(10 + i / 5 * 5)};
        test_stage_look(test, (float)at.x, (float)at.y, 1);
        stage->camera.viewport = viewport;
        const uint64_t culled = test_stage_picture_hash(test);
        const uint32_t kept = stage->props.list.count;
        // A viewport far larger than the window, about the same centre, culls nothing that the window shows.
        stage->camera.viewport = box_inset(viewport, -1000);
        cr_expect_eq(test_stage_picture_hash(test), culled, "at %d, %d", at.x, at.y);
        cr_expect_gt(stage->props.list.count, kept);
    }
    test_stage_close(test);
}

Test(long_stage, five_thousand_sprites_take_few_draw_calls_and_three_quads_each)
{
    const PackFile *file = pack_find("scenes/great-battle.scene");
    char *scene = memory_alloc(file->size + 1, 1);
    memcpy(scene, file->bytes, file->size);
    TestStage *test = test_stage_open(scene, (SceneOptions){0}, (DisplayOptions){.width = 1920, .height = 1080});
    test_stage_look(test, 60, 60, MIN_ZOOM);
    test_stage_run(test, 6);
    test_stage_settle(test);
    cr_expect_geq(test->stage.props.list.count, 5000);
    cr_expect_leq(test->draw_calls, 12);
    cr_expect_leq(test->studio.batch.vertices.count / 4, 3 * test->stage.props.list.count + 500);
    test_stage_close(test);
    memory_free(scene);
}

Test(long_stage, fog_hides_what_is_unexplored_in_one_draw_call)
{
    TestStage *test = open_at(
        "size 40\nreveal normal\nput 1 villager 20 20\nput 0 oak-tree 24.5 15.5\nput 2 militiaman 35 35\n", 20, 20);
    test_stage_settle(test);
    cr_expect_eq(test->stage.props.list.count, 1);
    Stage *stage = &test->stage;
    Batch alone = {0};
    fog_draw(&stage->fog, &test->studio.display, &stage->scenery.ground, &stage->camera, &alone);
    cr_expect_eq(alone.runs.count, 1);
    batch_free(&alone);
    cr_expect_gt(picture_brightness(test), 40);
    test_stage_look(test, 32, 8, 1);
    cr_expect_eq(picture_brightness(test), 0);
    test_stage_close(test);
}

Test(long_stage, a_new_building_has_only_the_ground_near_it_baked_again)
{
    TestStage *test =
        open_at("size 64\nreveal all\nput 1 villager 30 33 as=hand\nat 1 build hand house 30 30\n", 30, 30);
    test_stage_look(test, 30, 30, MIN_ZOOM);
    test_stage_build(test);
    const uint32_t in_view = test->stage.unfinished;
    test_stage_settle(test);
    test_stage_run(test, 8);
    test_stage_build(test);
    const uint32_t again = chunks_draw(test->stage.chunks, &test->stage.camera, WHITE, &test->studio.batch);
    cr_expect(again > 0 && again <= 12 && in_view > 25, "%u of %u", again, in_view);
    test_stage_close(test);
}

Test(long_stage, chunks_that_were_dropped_come_back_the_same)
{
    TestStage *test = open_at("size 160\nreveal all\nhill 1 18 18 22 22\n", 20, 20);
    const uint64_t hash = test_stage_picture_hash(test);
    for (int32_t step = 30; step < 150; step += 8) {
        test_stage_look(test, (float)step, (float)(step + step % 16 * 2 - 20), 0.75F);
        test_stage_settle(test);
        test_stage_build(test);
        jobs_finish_background(test->match->worker);
    }
    test_stage_look(test, 20, 20, 1);
    test_stage_build(test);
    cr_expect_gt(test->stage.unfinished, 0);
    cr_expect_eq(test_stage_picture_hash(test), hash);
    test_stage_close(test);
}

Test(long_stage, night_darkens_the_picture_and_lights_the_windows_only_if_it_is_wanted)
{
    TestStage *test = open_at(MEADOW "put 1 house 20 20 as=home\n", 20, 20);
    test_stage_run(test, DAY_MS * 0.8 / 1000);
    const uint32_t by_day = picture_brightness(test);
    cr_expect_eq(find_prop(test, "home")->lamp, 0);
    studio_set_preferences(&test->studio, (Preferences){.quality = QUALITY_HIGH, .day_and_night = true});
    cr_expect_lt(picture_brightness(test), by_day * 2 / 3);
    cr_expect_eq(find_prop(test, "home")->lamp, UINT8_MAX);
    cr_expect_eq(test->stage.pools.count, 1);
    test_stage_close(test);
}

Test(long_stage, a_house_under_siege_burns_falls_in_dust_and_is_at_last_gone)
{
    TestStage *test =
        open_at(MEADOW "put 1 house 20 20 as=home\nput 2 onager 25 20 as=engine\nat 0 attack engine home\n", 20, 20);
    test_stage_settle(test);
    cr_expect_eq(test_stage_count_puffs(test, PUFF_FLAME), 0);
    uint32_t most_flames = 0;
    while (scene_count(test->match, "home") > 0) {
        test_stage_settle(test);
        const uint32_t flames = test_stage_count_puffs(test, PUFF_FLAME);
        cr_assert_geq(flames, most_flames);
        most_flames = flames;
        test_stage_run(test, 1);
    }
    cr_expect_geq(most_flames, 3);
    test_stage_settle(test);
    cr_expect(test_stage_count_puffs(test, PUFF_FLAME) == 0 && test_stage_count_puffs(test, PUFF_SMOKE) > 0);
    test_stage_run(test, 61);
    test_stage_settle(test);
    cr_expect_eq(test->stage.props.list.count, 1, "only the onager is left");
    test_stage_close(test);
}

Test(long_stage, water_moves_only_at_the_highest_quality)
{
    TestStage *test = open_at(MEADOW "terrain water 10 20 39 39\n", 20, 21);
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        studio_set_preferences(&test->studio, (Preferences){.quality = quality});
        const uint64_t before = test_stage_picture_hash(test);
        test_stage_run(test, 0.5);
        cr_expect_eq(test_stage_picture_hash(test) != before, quality == QUALITY_HIGH);
    }
    test_stage_close(test);
}

Test(long_stage, a_unit_before_a_gates_far_post_is_drawn_over_it)
{
    TestStage *test = open_at(MEADOW "put 2 gate-closed 20 20.5 as=gate\nput 1 villager 18.5 21.4 as=caller\n", 20, 20);
    test_stage_settle(test);
    const Props *props = &test->stage.props;
    cr_assert_eq(props->order.count, 5);
    cr_expect_eq(props_at(props, 1), find_prop(test, "caller"));
    cr_expect_lt(props_at(props, 0)->strip[1], 0);
    test_stage_close(test);
}

Test(long_stage, nothing_blinks_out_while_its_new_look_is_made)
{
    TestStage *test =
        open_at(MEADOW "put 1 villager 20 20 as=hand\nput 0 oak-tree 21.5 20.5 as=tree\n"
                       "put 1 villager 18 20 as=mason\nat 0 build mason house 17 21\nat 1 gather hand tree\n",
                19, 20);
    test_stage_run(test, 0.5);
    for (int32_t second = 0; second < 30; second++) {
        test_stage_settle(test);
        test_stage_run(test, 1);
        test_stage_build(test);
        uint32_t shown = 0;
        for (uint32_t i = 0; i < test->stage.props.list.count; i++) {
            shown += test->stage.props.list.items[i].owner == 1;
        }
        cr_assert_eq(shown, 3, "after %d s", second);
    }
    test_stage_close(test);
}

Test(long_stage, a_cannonball_and_a_demolition_ship_burst_into_flame_and_a_stone_does_not)
{
    static const char *const ATTACKERS[] = {"bombard-cannon 26 18", "demolition-ship 24 23", "mangonel 25 18"};
    for (size_t i = 0; i < COUNT_OF(ATTACKERS); i++) {
        char scene[200];
        (void)snprintf(
            scene, sizeof scene,
            MEADOW "terrain water 0 20 39 39\nput 1 dock 20.5 20.5 as=dock\nput 2 %s as=foe\nat 0 attack foe dock\n",
            ATTACKERS[i]);
        TestStage *test = open_at(scene, 20, 20);
        for (int32_t step = 0; step < 200 && test->stage.scenery.blasts.count == 0; step++) {
            test_stage_run(test, 0.1);
        }
        test_stage_run(test, 0.1);
        test_stage_build(test);
        cr_expect_gt(test_stage_count_puffs(test, PUFF_SMOKE), 0, "%s", ATTACKERS[i]);
        cr_expect_eq(test_stage_count_puffs(test, PUFF_FIREBALL), i < 2 ? 1 : 0, "%s", ATTACKERS[i]);
        test_stage_close(test);
    }
}

#include "gfx/ui/shell.h"
#include "tests/gfx/original/test_original.h"
#include "tests/gfx/render/test_stage.h"
#include "tests/support/scratch.h"

#include "io/launch.h"
#include <criterion/criterion.h>

static Rgba colour_at(const TestStage *test, const Image *image, float x, float y)
{
    const PixelPoint at = camera_to_screen(&test->stage.camera, project((MapPoint){x, y}, 0));
    return image->pixels[(int32_t)at.y * image->width + (int32_t)at.x];
}

static Sight sight_of(const TestStage *test, int32_t x, int32_t y)
{
    return tile_layer_row(&test->snapshot.sight, y)[x];
}

// The test's masks hide a band three tenths of a tile wide. Gives the green inside that band, having checked that the
// middle of the last tile in sight is clear.
static uint8_t green_at_edge(TestStage *test, Tile step)
{
    int32_t x = 20;
    int32_t y = 20;
    for (; sight_of(test, x + step.x, y + step.y) == SIGHT_VISIBLE; y += step.y) {
        x += step.x;
    }
    test_stage_look(test, (float)x, (float)y, 1);
    test_stage_settle(test);
    Image image = test_stage_picture(test);
    const MapPoint middle = {(float)x + 0.5F, (float)y + 0.5F};
    cr_expect_geq(colour_at(test, &image, middle.x, middle.y).g, 119);
    const uint8_t green = colour_at(test, &image, middle.x + 0.38F * (float)step.x, middle.y + 0.38F * (float)step.y).g;
    image_free(&image);
    return green;
}

Test(long_original_stage, the_fog_ends_in_the_installations_masks)
{
    Assets *assets = test_original_open();
    for (int32_t explored = 0; explored < 2; explored++) {
        TestStage *test =
            test_stage_open(explored ? "put 1 militia 20.5 20.5" : "reveal normal\nput 1 militia 20.5 20.5",
                            (SceneOptions){0}, (DisplayOptions){0});
        const Box viewport = test->stage.camera.viewport;
        stage_free(&test->stage);
        studio_change_art(&test->studio, test->studio.art, assets);
        stage_init(&test->stage, &test->studio, &test->snapshot);
        test->stage.camera.viewport = viewport;
        for (uint32_t side = 4; side < BESIDE_COUNT; side++) {
            const uint8_t green = green_at_edge(test, beside_step(side));
            cr_expect(explored ? green > 55 && green < 80 : green == 0, "%d on side %u", green, side);
        }
        test_stage_close(test);
    }
    assets_close(assets);
}

static bool shows_original_monk(const Shell *shell)
{
    const Art *art = shell->studio.art;
    return art_is_original(
        art_frame(art, art_find_look(art, (ArtSubject){MONK, CLASS_MONK, 1}), (Pose){.civ = BRITONS}));
}

static bool reopen(Shell *shell, const char *game_dir, const char *mod, Error *error)
{
    LaunchOptions options = launch_defaults();
    options.game_dir = game_dir;
    options.mods[0] = mod;
    options.mod_count = mod != NULL;
    Library library;
    cr_assert(launch_library(&library, &options, NULL, error), "%s", error->message);
    const bool reopened = shell_reopen(shell, &library, NULL, error);
    library_close(&library);
    return reopened;
}

Test(long_original_stage, the_shell_follows_a_change_of_installation_or_mods)
{
    test_original_write();
    scratch_write("robes/models/changes.txt", "look friar { like monk; units monk }\n");
    scratch_write("broken/models/changes.txt", "look friar {\n");
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    TestMatch *match = scene_start("");
    Shell *shell = memory_alloc(1, sizeof *shell);
    Error error;
    bool bad_input = false;
    cr_assert(shell_open(shell, match->jobs, &(Library){0},
                         (DisplayOptions){.width = MIN_WINDOW_WIDTH, .height = MIN_WINDOW_HEIGHT}, NULL, &bad_input,
                         &error),
              "%s", error.message);
    cr_expect_not(shows_original_monk(shell));
    cr_expect(reopen(shell, ORIGINAL_FOLDER, NULL, &error) && shows_original_monk(shell));
    cr_expect_str_eq(shell_unit_name(shell, match->rules, MONK), "Mönch");
    cr_expect(!reopen(shell, NULL, "./broken", &error) && shows_original_monk(shell), "nothing has changed");
    cr_assert(reopen(shell, ORIGINAL_FOLDER, "./robes", &error), "%s", error.message);
    studio_adopt_rules(&shell->studio, match->rules);
    cr_expect_not(shows_original_monk(shell), "a mod's look comes first");
    cr_expect(reopen(shell, NULL, NULL, &error) && !fog_edges_exist(&shell->studio.fog_edges));
    cr_expect_str_eq(shell_unit_name(shell, match->rules, MONK), "Monk");
    shell_close(shell);
    memory_free(shell);
}

// Our own rules must not pass for a mod's renaming, or an installation's names would be lost with them.
Test(long_original_stage, the_built_in_rules_take_every_name_that_the_installation_has)
{
    Assets *assets = test_original_open();
    for (uint32_t id = 0; id < LANGUAGE_IDS; id++) {
        assets->texts.places[id] = assets->texts.places[5099];
    }
    const Rules *rules = scene_start("")->rules;
    for (UnitTypeId id = 0; id < (int32_t)assets->rules->unit_count; id++) {
        const bool is_named = rules_has_unit(rules, id) && dat_unit(&assets->media, 1, id) != NULL &&
                              dat_unit(&assets->media, 1, id)->name_string != 0 &&
                              dat_unit(&assets->media, 1, id)->unit_class != CLASS_SCENERY;
        cr_expect(!is_named || assets_unit_name(assets, rules, id) != rules->unit_names[id].shown, "unit %d: %s, %s",
                  id, rules->unit_names[id].shown, assets->rules->unit_names[id].shown);
    }
    for (TechId id = 0; id < (int32_t)min_u32(rules->tech_count, assets->rules->tech_count); id++) {
        const bool is_named = rules->techs[id].exists && rules->techs[id].location != NO_ID;
        cr_expect(!is_named || assets_tech_name(assets, rules, id) != rules->tech_names[id].shown,
                  "technology %d: %s, %s", id, rules->tech_names[id].shown, assets->rules->tech_names[id].shown);
    }
    assets_close(assets);
}

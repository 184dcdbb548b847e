#include "io/campaign.h"
#include "io/launch/scene.h"
#include "sim/state/world.h"
#include "tests/support/scenario_writer.h"
#include "tests/support/scratch.h"

#include "io/genie/scenario.h"
#include <criterion/criterion.h>
#include <string.h>

static Warnings warnings;
static Error error;

static bool warned(const char *words)
{
    for (uint32_t i = 0; i < warnings.count; i++) {
        if (strstr(warnings.items[i].message, words) != NULL) {
            return true;
        }
    }
    return false;
}

static void expect_refusal(WrittenScenario written, const char *message)
{
    ByteWriter file = scenario_bytes(&written);
    Scenario scenario;
    cr_expect_not(scenario_decode(&scenario, "s.scx", file.bytes, file.size, &error));
    cr_expect_not_null(strstr(error.message, message), "%s", error.message);
    writer_free(&file);
}

Test(scenario, becomes_a_scene_that_is_turned_a_quarter_with_a_warning_for_each_stand_in)
{
    const WrittenScenario written = scenario_sample();
    ByteWriter file = scenario_bytes(&written);
    scratch_write_bytes("Sample.SCX", file.bytes, file.size);
    writer_free(&file);
    Launch launch;
    Scene scene;
    LaunchOptions options = launch_defaults();
    options.scenario = "sample.scx";
    cr_assert(launch_scene(&launch, &options, &scene, &warnings, &error), "%s", error.message);
    const Story *story = &scene.story;
    cr_expect_str_eq(text_pool_get(&story->texts, story->briefing.seat_names[1]), "René");
    cr_expect_str_eq(text_pool_get(&story->texts, story->briefing.messages[MESSAGE_INSTRUCTIONS]),
                     "Hold on.\nHelp is near.");
    cr_expect_str_eq(text_pool_get(&story->texts, story->triggers.items[1].objective), "Wait for the “sign”");
    cr_expect(story->briefing.colours[1] == 0 && story->briefing.colours[2] == 1); // both are blue
    cr_expect(scene.seats[1].stock[RESOURCE_GOLD] == 30 && scene.seats[1].stock[RESOURCE_STONE] == 40);
    cr_expect(scene.setup.population_limit == 70 && scene.setup.age[2] == 1 && scene.bans.items[0].subject == 74);
    cr_expect(scene.layout.terrain[30 * 32] == 1 && scene.layout.terrain[6 * 32 + 24] == 28 &&
              scene.layout.terrain[8 * 32 + 24] == 0);
    const Placement *placed = scene.layout.placements.items;
    cr_expect(tile_equal(point_tile(placed[0].at), tile_make(3, 11)) && placed[0].variant == 5);
    cr_expect(placed[1].type == 609 && placed[2].variant == 192 && placed[4].inside == placed[3].label &&
              placed[5].type == 88);
    cr_expect(warned("Paladin (569) stands in for object 629") && warned("no object 2000") &&
              warned("Mongols stand in for civilisation 17"));
    cr_expect(warned("effect 31 belongs to a later edition") && warned("no technology 5000"));
    scene_free(&scene);
    launch_close(&launch);
}

Test(scenario, those_of_other_games_and_editions_are_refused_by_name)
{
    expect_refusal((WrittenScenario){.format = "1.11"}, "s.scx: is a scenario of Age of Empires (format 1.11)");
    expect_refusal((WrittenScenario){.format = "1.47"}, "of a Definitive Edition (format 1.47)");
    expect_refusal((WrittenScenario){.version = 1.3F}, "of Star Wars: Galactic Battlegrounds (data version 1.30)");
    expect_refusal((WrittenScenario){.format = "GIF8"}, "not a scenario of the original game");
}

Test(scenario, huge_counts_and_endless_data_are_refused)
{
    expect_refusal((WrittenScenario){.side = 70000}, "its map is 70000 by 70000 tiles");
    expect_refusal((WrittenScenario){.claimed_objects = 4000000000U}, "claims 4000000000 objects at inflated byte");
    expect_refusal((WrittenScenario){.claimed_objects = 900000}, "which is more than it holds");
    expect_refusal((WrittenScenario){.padding = MAX_SCENARIO_BYTES}, "inflates to more than the limit of 32 MiB");
}

Test(scenario, one_that_is_cut_short_anywhere_is_refused)
{
    WrittenScenario written = scenario_sample();
    for (written.cut = 1; written.cut < 28000; written.cut += written.cut / 4 + 1) {
        expect_refusal(written, "inflated byte");
    }
    written.cut = 0;
    ByteWriter file = scenario_bytes(&written);
    ByteWriter both = campaign_bytes("Two", (ByteWriter[]){file, file}, 2);
    for (size_t size = 4; size < both.size; size += size / 3) {
        Scenario scenario;
        Campaign campaign;
        cr_expect(size >= file.size ||
                  (!scenario_decode(&scenario, "s", file.bytes, size, &error) && strstr(error.message, "cut short")));
        cr_expect(!campaign_decode(&campaign, "c", both.bytes, size, &error) && strstr(error.message, "cut short"),
                  "%s", error.message);
    }
    writer_free(&both);
    writer_free(&file);
}

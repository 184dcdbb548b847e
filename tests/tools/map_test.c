// muster map, and what a map script means to the match that is played on it.
#include "tests/support/data.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>

static uint32_t big_endian_at(const ByteWriter *bytes, size_t at)
{
    ByteReader reader = {.bytes = bytes->bytes + at, .size = sizeof(uint32_t)};
    return __builtin_bswap32(read_u32(&reader));
}

Test(map, a_contact_sheet_holds_the_maps_of_consecutive_seeds)
{
    enum {
        PNG_WIDTH_AT = 16,
        PNG_HEIGHT_AT = 20
    };
    json_t *sheet = muster_json("map --seed 7 --size 64 --seeds 4 --width 560 --png sheet.png");
    json_t *single = muster_json("map --seed 9 --size 64 --width 560 --png single.png");
    cr_expect_str_eq(json_text_at(sheet, "maps.2.hash"), json_text_at(single, "hash"));
    cr_expect_eq(json_number_at(sheet, "maps.3.starts.1.resources.forage.count"), 6);
    ByteWriter four = scratch_read("sheet.png");
    ByteWriter one = scratch_read("single.png");
    cr_expect_eq(big_endian_at(&four, PNG_WIDTH_AT), 2 * 560);
    cr_expect_eq(big_endian_at(&four, PNG_HEIGHT_AT), 2 * big_endian_at(&one, PNG_HEIGHT_AT));
}

Test(map, a_wall_ring_has_its_four_gates_and_every_other_tile_of_its_square)
{
    scratch_write(
        "walled.rms",
        "<LAND_GENERATION> create_player_lands { circle_radius 25 }\n"
        "<OBJECTS_GENERATION> create_object TOWN_CENTER { set_place_for_every_player max_distance_to_players 0 }\n"
        "create_object WALL { set_place_for_every_player min_distance_to_players 10 max_distance_to_players 10 }");
    json_t *objects = json_at(muster_json("map --map walled.rms --seed 1"), "objects");
    cr_expect_eq(json_integer_value(json_object_get(objects, "117")), 2 * (8 * 10 - 4 * 4));
    cr_expect_eq(
        json_integer_value(json_object_get(objects, "64")) + json_integer_value(json_object_get(objects, "88")), 2 * 4);
}

Test(map, scripts_play_by_the_type_that_the_map_declares)
{
    scratch_write("arabia.rms", "ai_info_map_type TEAM_ISLANDS");
    scratch_write("probe.per",
                  "#load-if-defined TEAM-ISLANDS-MAP (defrule (map-type team-islands) => (log \"afloat\")) #end-if");
    (void)muster_json("sim --map arabia.rms --size 40 --seed 1 --ai probe.per --seconds 1 --ai-log log.jsonl");
    cr_expect_not_null(strstr((const char *)scratch_read("log.jsonl").bytes, "afloat"));
    muster_refuses("lost/log.jsonl: No such file", "sim --size 40 --seed 1 --seconds 1 --ai-log lost/log.jsonl");
}

Test(long_map, the_community_s_maps_are_the_same_at_any_thread_count)
{
    char pattern[sizeof(DataPath) + 16];
    (void)snprintf(pattern, sizeof pattern, "%s/*/*.rms", test_data("scripts/rms").text);
    glob_t found;
    cr_assert_eq(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < 2 * found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i / 2];
        const int players = i % 2 == 0 ? 2 : 8;
        json_t *alone = muster_json("map --map \"%s\" --players %d --seed 5 --threads 1", path, players);
        json_t *crowded = muster_json("map --map \"%s\" --players %d --seed 5 --threads 8", path, players);
        cr_expect_str_eq(json_text_at(alone, "hash"), json_text_at(crowded, "hash"), "%s", path);
    }
    globfree(&found);
}

// Objects: their numbers, distances, groups, owners, walls and stand-ins.
#include "io/pack/embedded.h"
#include "tests/sim/mapgen/trial.h"
#include "tests/support/rules.h"

#include <criterion/criterion.h>
#include <stdio.h>

enum {
    BOAR = 48,
    FORAGE = 59,
    GATE_ALONG_X = 64,
    GOLD = 66,
    VILLAGER = 83,
    GATE_ALONG_Y = 88,
    STONE = 102,
    TOWN_CENTER = 109,
    VILLAGER_FEMALE = 293,
    KING = 434,
    SCOUT = 448,
    SHEEP = 594,
    EAGLE_WARRIOR = 751
};

#define LANDS "<LAND_GENERATION> create_player_lands { base_size 12 circle_radius 26 } <OBJECTS_GENERATION>\n"
#define TOWNS LANDS "create_object TOWN_CENTER { set_place_for_every_player max_distance_to_players 0 }\n"

static int32_t villagers_of(const Trial *trial, PlayerId seat)
{
    return trial_count(trial, VILLAGER, seat) + trial_count(trial, VILLAGER_FEMALE, seat);
}

// How many of a type lie in a square ring round a tile.
static int32_t count_round(const Trial *trial, UnitTypeId type, Tile centre, int32_t nearest, int32_t furthest)
{
    int32_t count = 0;
    for (uint32_t i = 0; i < trial->layout.placements.count; i++) {
        const Placement *placement = &trial->layout.placements.items[i];
        int32_t span = trial_span(point_tile(placement->at), centre);
        count += placement->type == type && span >= nearest && span <= furthest;
    }
    return count;
}

Test(mapgen_objects, each_player_gets_them_at_their_distances)
{
    Trial trial =
        trial_make(TOWNS "create_object SHEEP { number_of_objects 5 set_place_for_every_player\n"
                         "min_distance_to_players 6 max_distance_to_players 7 }\n"
                         "create_object GOLD { number_of_objects 3 set_place_for_every_player set_gaia_object_only\n"
                         "min_distance_to_players 10 max_distance_to_players 10 }\n"
                         "create_object STONE { set_place_for_every_player }",
                   (TrialOptions){0});
    for (PlayerId seat = 1; seat <= 2; seat++) {
        Tile start = trial.layout.starts[seat];
        cr_assert(count_round(&trial, TOWN_CENTER, start, 0, 0) == 1 && trial_count(&trial, TOWN_CENTER, seat) == 1);
        cr_assert(count_round(&trial, SHEEP, start, 6, 7) == 5 && trial_count(&trial, SHEEP, seat) == 5);
        cr_assert_eq(count_round(&trial, GOLD, start, 10, 10), 3);
    }
    cr_assert(trial_count(&trial, GOLD, GAIA) == 6 && trial_count(&trial, STONE, GAIA) == 0);
    cr_assert(trial_warned(&trial, "map.rms:7: STONE (object 102) needs set_gaia_object_only"));
    trial_end(&trial);
}

Test(mapgen_objects, tight_groups_touch_and_spacing_holds_for_as_long_as_it_says)
{
    Trial trial = trial_make(TOWNS "create_object GOLD { number_of_groups 4 number_of_objects 6 set_tight_grouping }\n"
                                   "create_object STONE { number_of_objects 9 min_distance_group_placement 7 }\n"
                                   "create_object BOAR { number_of_objects 99 temp_min_distance_group_placement 12 }\n"
                                   "create_object FORAGE { number_of_objects 2000 }",
                             (TrialOptions){0});
    cr_assert(trial_count(&trial, GOLD, GAIA) == 24 && trial_count(&trial, FORAGE, GAIA) == 2000);
    int32_t bushes_by_boars = 0;
    for (uint32_t i = 0; i < trial.layout.placements.count; i++) {
        UnitTypeId type = trial.layout.placements.items[i].type;
        Tile at = point_tile(trial.layout.placements.items[i].at);
        if (type == GOLD) {
            cr_assert_gt(count_round(&trial, GOLD, at, 1, 1), 0);
        } else if (type == STONE) {
            cr_assert_eq(count_round(&trial, FORAGE, at, 0, 7) + count_round(&trial, STONE, at, 1, 7), 0);
        } else if (type == BOAR) {
            cr_assert_eq(count_round(&trial, BOAR, at, 1, 12), 0);
            bushes_by_boars += count_round(&trial, FORAGE, at, 1, 2);
        }
    }
    cr_assert_gt(bushes_by_boars, 0);
    trial_end(&trial);
}

Test(mapgen_objects, they_stay_on_their_own_island_and_on_ground_that_bears_them)
{
    Trial trial =
        trial_make("<LAND_GENERATION> base_terrain WATER create_player_lands { base_size 6 number_of_tiles 0 }\n"
                   "create_land { land_position 50 50 base_size 4 number_of_tiles 0 land_id 7 }\n"
                   "<OBJECTS_GENERATION> create_object SCOUT { set_place_for_every_player }\n"
                   "create_object GOLD { number_of_objects 30 set_place_for_every_player set_gaia_object_only }\n"
                   "create_object STONE { number_of_objects 999 place_on_specific_land_id 7 }\n"
                   "create_object FISH { number_of_objects 20 terrain_to_place_on GRASS }",
                   (TrialOptions){0});
    cr_assert_eq(count_round(&trial, GOLD, trial.layout.starts[1], 0, 5), 30);
    cr_assert_eq(count_round(&trial, STONE, tile_make(50, 50), 0, 3), 49);
    cr_assert_eq(trial.layout.placements.count, 2 + 60 + 49);
    trial_end(&trial);
}

Test(mapgen_objects, a_common_land_gives_each_seat_a_share_on_its_own_side)
{
    Trial trial = trial_make(
        "<LAND_GENERATION> create_player_lands { number_of_tiles 0 } create_land { land_position 50 50 land_id 1 }\n"
        "<OBJECTS_GENERATION> create_object GOLD { number_of_objects 7 max_distance_to_players 12\n"
        "place_on_specific_land_id 1 set_place_for_every_player set_fair_placement }",
        (TrialOptions){0});
    int32_t nearer_first = 0;
    for (uint32_t i = 0; i < trial.layout.placements.count; i++) {
        const Placement *mine = &trial.layout.placements.items[i];
        nearer_first += mine->type == GOLD && point_distance_squared(mine->at, tile_centre(trial.layout.starts[1])) <
                                                  point_distance_squared(mine->at, tile_centre(trial.layout.starts[2]));
    }
    cr_expect(trial_count(&trial, GOLD, GAIA) == 14 && nearer_first == 7);
    trial_end(&trial);
}

Test(mapgen_objects, civilisations_get_their_own_villagers_and_scouts)
{
    const char script[] = TOWNS "create_object VILLAGER { set_place_for_every_player max_distance_to_players 6 }\n"
                                "create_object SCOUT { set_place_for_every_player max_distance_to_players 8 }";
    TrialOptions options = {.setup = {.seat_count = 2, .civ = {0, 1, 6}}};
    Trial trial = trial_make(script, options);
    cr_assert(villagers_of(&trial, 1) == 3 && villagers_of(&trial, 2) == 6 && trial_count(&trial, SCOUT, 2) == 1);
    trial_end(&trial);

    Rules *rules = test_dat("aoc1.0c");
    trial = trial_make(script, (TrialOptions){.rules = rules, .setup = {.seat_count = 2, .civ = {0, 16, 6}}});
    cr_assert(villagers_of(&trial, 1) == 4 && villagers_of(&trial, 2) == 6);
    cr_assert(trial_count(&trial, EAGLE_WARRIOR, 1) == 1 && trial_count(&trial, SCOUT, 1) == 0);
    trial_end(&trial);
    rules_destroy(rules);
}

Test(mapgen_objects, no_seat_is_left_unable_to_play)
{
    const char *const scripts[] = {"", "<LAND_GENERATION> base_terrain WATER", "<LAND_GENERATION> base_terrain FOREST",
                                   TOWNS
                                   "create_object VILLAGER { set_place_for_every_player max_distance_to_players 1 }"};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        Trial trial = trial_make(scripts[i], (TrialOptions){.setup.seat_count = 8});
        for (PlayerId seat = 1; seat <= 8; seat++) {
            cr_assert(trial_count(&trial, TOWN_CENTER, seat) == 1 && villagers_of(&trial, seat) == 3, "%s", scripts[i]);
        }
        trial_end(&trial);
    }
}

Test(mapgen_objects, a_wall_closes_the_town_but_for_four_gates)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        Trial trial = trial_make(TOWNS "create_object SHEEP { number_of_objects 600 }\n"
                                       "create_object WALL { set_place_for_every_player\n"
                                       "min_distance_to_players 10 max_distance_to_players 16 }",
                                 (TrialOptions){.setup.seed = seed});
        cr_assert(trial_count(&trial, GATE_ALONG_X, 1) == 2 && trial_count(&trial, GATE_ALONG_Y, 1) == 2);
        for (int32_t open = 0; open <= 1; open++) {
            bool *reach = trial_reach(&trial, 1, open);
            cr_assert_eq(reach[0], open);
            memory_free(reach);
        }
        trial_end(&trial);
    }
}

Test(mapgen_objects, the_standard_includes_give_the_usual_start)
{
    const char *const includes[] = {"std_resources.inc 54101", "any_name 54102", "land_resources.inc"};
    for (size_t i = 0; i < COUNT_OF(includes); i++) {
        char script[200];
        (void)snprintf(script, sizeof script, "#define TROPICAL_MAP " LANDS "#include_drs %s", includes[i]);
        Trial trial = trial_make(script, (TrialOptions){.side = 144, .setup.mode = MODE_REGICIDE});
        cr_assert_eq(trial.warnings.count, 0, "%s", trial.warnings.items[0].message);
        cr_assert(villagers_of(&trial, 2) == 10 && trial_count(&trial, KING, 2) == 1);
        cr_assert_eq(count_round(&trial, FORAGE, trial.layout.starts[1], 0, 15), 6);
        cr_assert(i == 0 ? trial_count(&trial, GOLD, GAIA) == 14 : trial_count(&trial, GOLD, GAIA) >= 36);
        trial_end(&trial);
    }
}

static void check_every_name(const Rules *rules)
{
    const PackFile *names = pack_find("maps/include/random_map.def");
    ByteWriter script = {0};
    const char *command = NULL;
    for (Word rest = {(const char *)names->bytes, names->size}; rest.length > 0;) {
        Word line = word_take_until(&rest, '\n');
        Word first = word_take(&line);
        Word name = word_take(&line);
        if (word_is(first, "/*")) {
            command = word_is(name, "Terrains")  ? "<TERRAIN_GENERATION> create_terrain"
                      : word_is(name, "Objects") ? "<OBJECTS_GENERATION> create_object"
                                                 : NULL;
        } else if (command != NULL && word_is(first, "#const") && !word_is(name, "MAP_REVEALER")) {
            char text[128];
            write_bytes(&script, text, (size_t)snprintf(text, sizeof text, "%s %.*s\n", command, WORD_ARGS(name)));
        }
    }
    cr_assert_gt(script.size, 10000);
    write_bytes(&script, TOWNS, sizeof TOWNS);
    Trial trial = trial_make((const char *)script.bytes, (TrialOptions){.rules = rules});
    cr_assert_eq(trial.warnings.count, 0, "%s", trial.warnings.items[0].message);
    trial_end(&trial);
    writer_free(&script);
}

Test(mapgen_objects, every_named_terrain_and_object_exists_or_has_a_stand_in)
{
    check_every_name(trial_rules());
    Rules *rules = test_dat("aok");
    check_every_name(rules);
    rules_destroy(rules);
}

Test(mapgen_objects, what_has_no_stand_in_is_left_out_with_a_warning)
{
    Trial trial = trial_make(TOWNS "#const A 3000 #const B 3001 #const C 3002 #const T 200\n"
                                   "#object_stand_in A GOLD #object_stand_in B C #object_stand_in C B\n"
                                   "create_object A create_object B <TERRAIN_GENERATION> create_terrain T",
                             (TrialOptions){0});
    cr_assert(trial_count(&trial, GOLD, GAIA) == 1 && trial_count_terrain(&trial, 0) == 100 * 100);
    cr_assert(trial_warned(&trial, "B (object 3001) is not in the rules") &&
              trial_warned(&trial, "no terrain 200 (T)"));
    trial_end(&trial);
}

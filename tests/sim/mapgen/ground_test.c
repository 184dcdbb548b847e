// Lands, hills, cliffs, patches, beaches and connections.
#include "tests/sim/mapgen/trial.h"

#include <criterion/criterion.h>
#include <stdio.h>

enum {
    SIDE = 100,
    GRASS = 0,
    WATER = 1,
    BEACH = 2,
    SHALLOW = 4,
    DIRT = 6,
    FOREST = 10,
    DESERT = 14,
    ROAD = 24,
    CLIFF = 264,
    FOREST_TREE = 411
};

#define STARTS "<OBJECTS_GENERATION> create_object SCOUT { set_place_for_every_player max_distance_to_players 2 }\n"
#define TWO_ISLANDS                                 \
    STARTS "<LAND_GENERATION> base_terrain WATER\n" \
           "create_player_lands { land_percent 30 base_size 8 other_zone_avoidance_distance 12 }\n"

static Tile tile_at(int32_t index)
{
    return tile_make(index % SIDE, index / SIDE);
}

static int32_t least_span(const Trial *trial, uint8_t from, uint8_t to)
{
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        if (trial->layout.terrain[i] == from) {
            least = min_i32(least, trial_span_to_terrain(trial, tile_at(i), to));
        }
    }
    return least;
}

static bool seats_meet(const Trial *trial)
{
    bool *reach = trial_reach(trial, 1, false);
    bool meet = trial_reaches(trial, reach, tile_centre(trial->layout.starts[2]), 1);
    memory_free(reach);
    return meet;
}

Test(mapgen_ground, lands_reach_their_size_and_keep_their_borders)
{
    Trial trial =
        trial_make(STARTS "<LAND_GENERATION> create_player_lands { terrain_type DIRT land_percent 8 }\n"
                          "create_land { terrain_type ROAD land_position 50 50 base_size 2 number_of_tiles 0 }",
                   (TrialOptions){0});
    int32_t dirt = trial_count_terrain(&trial, DIRT);
    cr_assert(dirt >= 800 && dirt < 900, "%d", dirt); // filling the gaps adds a little
    cr_assert_eq(trial_count_terrain(&trial, ROAD), 25);
    cr_assert_eq(trial.layout.terrain[48 * SIDE + 52], ROAD);
    trial_end(&trial);

    trial = trial_make(STARTS "<LAND_GENERATION> create_land { terrain_type ROAD left_border 40 right_border 50\n"
                              "base_size 1 border_fuzziness 100 }",
                       (TrialOptions){0});
    cr_assert_eq(trial_count_terrain(&trial, ROAD), 10 * SIDE);
    cr_assert_eq(trial_span_to_terrain(&trial, tile_make(0, 0), ROAD), 40);
    trial_end(&trial);
}

Test(mapgen_ground, a_fair_land_lies_round_its_origin)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        Trial trial = trial_make("<LAND_GENERATION> base_terrain WATER create_player_lands { land_percent 20 "
                                 "circle_radius 28 set_fair_placement }",
                                 (TrialOptions){.side = 240, .setup.seed = seed});
        // A round land of 5,760 tiles has a radius of 43. Bays may take over half of that, but no more than three
        // quarters.
        cr_expect_geq(trial_span_to_terrain(&trial, trial.layout.starts[1], 1), 43 / 4);
        cr_expect_geq(trial_span_to_terrain(&trial, trial.layout.starts[2], 1), 43 / 4);
        trial_end(&trial);
    }
}

Test(mapgen_ground, zones_stay_just_their_avoidance_distance_apart)
{
    for (int32_t gap = 1; gap < 30; gap += 7) {
        char script[400];
        (void)snprintf(script, sizeof script,
                       STARTS
                       "<LAND_GENERATION>\n"
                       "create_land { terrain_type DIRT land_position 15 20 zone 1 other_zone_avoidance_distance %d }\n"
                       "create_land { terrain_type ROAD land_position 80 85 zone 2 other_zone_avoidance_distance %d }",
                       gap, gap);
        Trial trial = trial_make(script, (TrialOptions){.setup.seed = (uint64_t)gap, .side = 64});
        int64_t least = INT64_MAX;
        for (int32_t i = 0; i < 64 * 64; i++) {
            for (int32_t j = 0; j < 64 * 64 && trial.layout.terrain[i] == DIRT; j++) {
                if (trial.layout.terrain[j] == ROAD) {
                    least = min_i64(least, square(i % 64 - j % 64) + square(i / 64 - j / 64));
                }
            }
        }
        cr_assert(least > square(gap) + gap && least <= square(gap + 1), "gap %d", gap);
        trial_end(&trial);
    }
}

Test(mapgen_ground, seats_stand_at_equal_steps_with_team_mates_side_by_side)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        TrialOptions options = {.setup = {.seed = seed, .seat_count = 8, .team = {0, 1, 2, 3, 4, 1, 2, 3, 4}}};
        Trial trial =
            trial_make(STARTS "<LAND_GENERATION> create_player_lands { land_percent 1 circle_radius 40 }", options);
        for (uint32_t seat = 1; seat <= 8; seat++) {
            Point start = tile_centre(trial.layout.starts[seat]);
            Point mate = tile_centre(trial.layout.starts[(seat + 3) % 8 + 1]);
            cr_assert_leq(abs_i32(point_distance(start, (Point){50 * COORD_ONE, 50 * COORD_ONE}) - 40 * COORD_ONE),
                          2 * COORD_ONE);
            cr_assert_leq(abs_i32(point_distance(start, mate) - 30 * COORD_ONE), 2 * COORD_ONE);
        }
        trial_end(&trial);
    }
}

Test(mapgen_ground, a_land_can_be_given_to_a_seat_and_is_dropped_for_an_empty_one)
{
    Trial trial = trial_make("<PLAYER_SETUP> direct_placement " STARTS "<LAND_GENERATION>\n"
                             "create_land { land_position 20 30 assign_to_player 2 land_percent 1 }\n"
                             "create_land { land_position 70 60 assign_to AT_TEAM 1 0 0 land_percent 1 }\n"
                             "create_land { terrain_type ROAD assign_to_player 3 }",
                             (TrialOptions){0});
    cr_assert(tile_equal(trial.layout.starts[2], tile_make(20, 30)) &&
              tile_equal(trial.layout.starts[1], tile_make(70, 60)));
    cr_assert_eq(trial_count_terrain(&trial, ROAD), 0);
    trial_end(&trial);
}

Test(mapgen_ground, hills_reach_their_height_on_their_terrain_and_keep_off_the_starts)
{
    Trial trial =
        trial_make(STARTS "<LAND_GENERATION> base_terrain DIRT create_player_lands { land_percent 50 }\n"
                          "<ELEVATION_GENERATION> create_elevation 5 { number_of_tiles 2500 number_of_clumps 4 }",
                   (TrialOptions){0});
    int32_t raised = 0;
    int32_t misplaced = 0;
    int32_t highest = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        Point at = tile_centre(tile_at(i));
        bool near_start = point_distance(at, tile_centre(trial.layout.starts[1])) < 9 * COORD_ONE;
        raised += trial.layout.elevation[i] > 0;
        misplaced += trial.layout.elevation[i] > 0 && (near_start || trial.layout.terrain[i] != GRASS);
        highest = max_i32(highest, trial.layout.elevation[i]);
    }
    cr_assert(raised == 2500 && misplaced == 0 && highest == 5, "%d %d %d", raised, misplaced, highest);
    trial_end(&trial);
}

Test(mapgen_ground, cliffs_have_their_number_and_length_and_keep_off_the_starts)
{
    Trial trial =
        trial_make(STARTS "<LAND_GENERATION> create_player_lands { } <CLIFF_GENERATION>\n"
                          "min_number_of_cliffs 2 max_number_of_cliffs 3 min_length_of_cliff 3 max_length_of_cliff 1",
                   (TrialOptions){0});
    cr_assert_eq(trial_count(&trial, CLIFF, GAIA), 6);
    for (uint32_t i = 0; i < 6; i++) {
        cr_assert_geq(trial_span(point_tile(trial.layout.placements.items[i].at), trial.layout.starts[1]), 18);
    }
    cr_assert_eq(trial_count_terrain(&trial, GRASS), SIDE * SIDE);
    trial_end(&trial);
}

Test(mapgen_ground, patches_keep_their_size_and_spacing_and_forests_get_a_tree_on_each_tile)
{
    Trial trial = trial_make(
        STARTS "<LAND_GENERATION> create_player_lands { } <TERRAIN_GENERATION>\n"
               "create_terrain FOREST { land_percent 20 number_of_clumps 9 set_avoid_player_start_areas }\n"
               "create_terrain ROAD { number_of_tiles 900 number_of_clumps 30 spacing_to_other_terrain_types 3 }\n"
               "create_terrain DESERT { base_terrain DIRT land_percent 50 }",
        (TrialOptions){0});
    cr_assert_eq(trial_count_terrain(&trial, FOREST), 2000);
    cr_assert_eq(trial_count(&trial, FOREST_TREE, GAIA), 2000);
    cr_assert_eq(trial_count_terrain(&trial, ROAD), 900);
    cr_assert_eq(trial_count_terrain(&trial, DESERT), 0);
    cr_assert_eq(least_span(&trial, ROAD, FOREST), 4);
    cr_assert_geq(trial_span_to_terrain(&trial, trial.layout.starts[1], FOREST), 6);
    trial_end(&trial);
}

Test(mapgen_ground, scaling_multiplies_by_the_area_over_ten_thousand)
{
    Trial trial =
        trial_make(STARTS "create_object GOLD { number_of_objects 3 set_scaling_to_map_size }\n"
                          "create_object STONE { number_of_objects 3 set_scaling_to_player_number }\n"
                          "<TERRAIN_GENERATION> create_terrain DESERT { number_of_tiles 50 set_scale_by_size }",
                   (TrialOptions){.side = 200});
    cr_assert_eq(trial_count_terrain(&trial, DESERT), 200);
    cr_assert(trial_count(&trial, 66, GAIA) == 12 && trial_count(&trial, 102, GAIA) == 6);
    trial_end(&trial);
}

Test(mapgen_ground, beaches_part_land_from_water_and_fords_join_islands)
{
    Trial trial = trial_make(TWO_ISLANDS, (TrialOptions){0});
    cr_assert_eq(least_span(&trial, GRASS, WATER), 2);
    cr_assert_not(seats_meet(&trial));
    trial_end(&trial);

    const struct {
        const char *connection;
        uint8_t team;
        bool meet;
    } cases[] = {{"create_connect_all_players_land { replace_terrain WATER SHALLOW terrain_size WATER 0 0 }", 0, true},
                 {"create_connect_all_lands { default_terrain_replacement ROAD }", 0, true},
                 {"create_connect_all_lands { replace_terrain WATER SHALLOW terrain_cost WATER 0 }", 0, false},
                 {"create_connect_teams_lands { replace_terrain WATER SHALLOW }", 0, false},
                 {"create_connect_teams_lands { replace_terrain WATER SHALLOW }", 1, true}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char script[512];
        (void)snprintf(script, sizeof script, TWO_ISLANDS "<CONNECTION_GENERATION> %s", cases[i].connection);
        trial = trial_make(script, (TrialOptions){.setup.team = {0, cases[i].team, cases[i].team}});
        cr_assert_eq(seats_meet(&trial), cases[i].meet, "%s", cases[i].connection);
        trial_end(&trial);
    }
}

Test(mapgen_ground, a_connection_goes_round_what_is_dear_and_cuts_what_is_cheap)
{
    for (int32_t cost = 1; cost <= 100; cost += 99) {
        char script[700];
        (void)snprintf(
            script, sizeof script,
            "<PLAYER_SETUP> direct_placement " STARTS "<LAND_GENERATION>\n"
            "create_land { land_position 10 50 assign_to_player 1 number_of_tiles 0 }\n"
            "create_land { land_position 90 50 assign_to_player 2 number_of_tiles 0 }\n"
            "create_land { terrain_type FOREST land_position 50 50 base_size 30 number_of_tiles 0 }\n"
            "<CONNECTION_GENERATION> create_connect_all_players_land {\n"
            "terrain_cost FOREST %d terrain_size GRASS 0 0 terrain_size FOREST 0 0 replace_terrain FOREST ROAD }",
            cost);
        Trial trial = trial_make(script, (TrialOptions){0});
        int32_t road = trial_count_terrain(&trial, ROAD);
        cr_assert(cost == 1 ? road >= 61 && road < 80 : road == 0, "%d", road);
        cr_assert_eq(trial_count(&trial, FOREST_TREE, GAIA), 61 * 61 - road);
        trial_end(&trial);
    }
}

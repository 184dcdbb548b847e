#include "tests/support/data.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>

#define HEADER "type octile\nheight 3\nwidth 6\nmap\n"
#define ROWS "....@.\n.TT.@.\nG...@.\n"

static void write_sample(void)
{
    scratch_write("a.map", HEADER ROWS);
    scratch_write("a.map.scen", "version 1\n"
                                "0\tmy maps/a.map\t6\t3\t1\t0\t3\t2\t4\n"
                                "0\ta.map\t6\t3\t0\t0\t1\t1\t1.41421\n"
                                "0\ta.map\t6\t3\t0\t0\t5\t0\t0\n"
                                "0\ta.map\t6\t3\t3\t1\t3\t1\t0\n");
}

Test(bench_paths, writes_a_line_of_turning_tiles_for_every_row)
{
    write_sample();
    json_t *report = muster_json("paths a.map a.map.scen --routes out.txt --verify");
    cr_assert_str_eq((const char *)scratch_read("out.txt").bytes, "1,0 3,0 3,2\n\n\n3,1\n");
    cr_assert_eq(json_number_at(report, "queries"), 4);
    cr_assert_eq(json_number_at(report, "measured"), 3);
    cr_assert_gt(json_number_at(report, "mean_expansions"), 0);
}

Test(bench_paths, a_length_that_differs_fails_only_when_verifying)
{
    write_sample();
    scratch_write("a.map.scen", "version 1\n0 a.map 6 3 1 0 3 2 3.41\n");
    cr_assert_eq(json_number_at(muster_json("paths ."), "wrong"), 1);
    cr_assert_eq(muster_run("paths . --verify").status, 1);
}

static void expect_refused(const char *name, const char *text, const char *message)
{
    write_sample();
    scratch_write(name, text);
    muster_refuses(message, "paths a.map a.map.scen");
}

Test(bench_paths, bad_maps_are_refused_with_the_line_and_the_cause)
{
    expect_refused("a.map", "", "a.map:1: the file ends before the line 'map'");
    expect_refused("a.map", "version 1\n", "a.map:1: not a Moving AI map");
    expect_refused("a.map", "height 3\nwidth 1025\n", "a.map:2: the width must be a whole number from 1 to 1024");
    expect_refused("a.map", "height 3\nmap\n", "a.map:2: the height and width must come first");
    expect_refused("a.map", HEADER "....@.\n", "a.map:5: the file ends after 1 of the map's 3 rows");
    expect_refused("a.map", HEADER "....@.\n.T", "a.map:6: the row has 2 tiles, but the width is 6");
    expect_refused("a.map", HEADER "..x.@.\n", "a.map:5: column 3 is none of the tiles");
    expect_refused("a.map", HEADER ROWS "......\n", "a.map:8: there are more rows than the height");
}

Test(bench_paths, bad_scenarios_are_refused_with_the_line_and_the_cause)
{
    expect_refused("a.map.scen", HEADER, "a.map.scen:1: not a Moving AI scenario");
    expect_refused("a.map.scen", "version 1\n", "a.map.scen:1: the file ends before its first row");
    expect_refused("a.map.scen", "version 1\n0 a.map 6 3 1 0 3", "a.map.scen:2: the row has 7 of its 9 fields");
    expect_refused("a.map.scen", "version 1\n0 b.map 9 9 1 0 3 2 4", "a.map.scen:2: the row is for a map of 9 x 9");
    expect_refused("a.map.scen", "version 1\n0 a.map 6 3 1 0 3 3 4", "a.map.scen:2: the y of an end must be");
    expect_refused("a.map.scen", "version 1\n0 a.map 6 3 1 0 3 2 far", "a.map.scen:2: the length must be a number");
}

Test(bench_paths, bad_usage_is_refused)
{
    write_sample();
    muster_refuses("paths: give one of", "paths");
    muster_refuses("a.map: Not a directory", "paths a.map");
    muster_refuses("--routes: needs MAP SCEN", "paths --forest --routes out.txt");
    muster_refuses("none.map:", "paths none.map a.map.scen");
}

Test(bench_paths, routes_on_a_moving_ai_map_are_optimal_in_few_expansions)
{
    const DataPath map = test_data("movingai/den520d.map");
    json_t *report = muster_json("paths \"%s\" \"%s.scen\" --boost-every 50 --verify", map.text, map.text);
    cr_assert_eq(json_number_at(report, "queries"), 888);
    cr_assert_lt(json_number_at(report, "mean_expansions"), 20);
}

Test(long_bench_paths, routes_are_optimal_on_every_moving_ai_row)
{
    json_t *report = muster_json("paths \"%s\" --boost-every 0", test_data("movingai").text);
    cr_assert_geq(json_array_size(json_at(report, "maps")), 13);
    cr_assert_eq(json_number_at(report, "wrong"), 0);
}

Test(long_bench_paths, routes_in_a_falling_forest_cost_the_same_as_the_peers)
{
    json_t *report = muster_json("paths --forest --verify");
    cr_assert_lt(json_number_at(report, "mean_expansions"), 500);
}

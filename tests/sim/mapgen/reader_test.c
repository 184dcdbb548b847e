// The words of the language: what is obeyed, what is skipped, and what is refused.
#include "io/pack/embedded.h"
#include "sim/mapgen/appraisal.h"
#include "tests/sim/mapgen/trial.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

enum {
    GRASS = 0,
    DIRT = 6,
    DESERT = 14,
    ROAD = 24
};

// The map's base terrain tells which words were obeyed.
static uint8_t base_with(const char *words, TrialOptions options)
{
    char script[512];
    (void)snprintf(script, sizeof script, "<LAND_GENERATION> %s", words);
    options.side = options.side != 0 ? options.side : MIN_RANDOM_MAP_SIDE;
    Trial trial = trial_make(script, options);
    uint8_t terrain = trial.layout.terrain[0];
    trial_end(&trial);
    return terrain;
}

static uint8_t base_of(const char *words)
{
    return base_with(words, (TrialOptions){0});
}

static void expect_warning(const char *script, const char *message)
{
    Trial trial = trial_make(script, (TrialOptions){.side = MIN_RANDOM_MAP_SIDE});
    cr_assert_str_eq(trial.warnings.items[0].message, message);
    trial_end(&trial);
}

static void expect_refusal(const char *script, const TrialFile *files, const char *message)
{
    Trial trial = trial_try(script, (TrialOptions){.files = files});
    cr_assert_not(trial.made);
    cr_assert_null(trial.layout.terrain);
    cr_assert_not_null(strstr(trial.error.message, message), "%s", trial.error.message);
    trial_end(&trial);
}

static void expect_refusal_of_many(const char *start, const char *words, uint32_t count, const char *message)
{
    ByteWriter script = {0};
    write_bytes(&script, start, strlen(start));
    for (uint32_t i = 0; i < count; i++) {
        write_bytes(&script, words, strlen(words));
    }
    write_u8(&script, 0);
    expect_refusal((const char *)script.bytes, (const TrialFile[]){{"empty.inc", ""}, {0}}, message);
    writer_free(&script);
}

Test(mapgen_reader, comments_nest_and_count_only_as_words_of_their_own)
{
    cr_assert_eq(base_of("/* /* */ base_terrain DIRT */"), GRASS);
    cr_assert_eq(base_of("/*note base_terrain DIRT */"), DIRT);
    cr_assert_eq(base_of("/* note*/ base_terrain DIRT"), GRASS);
    cr_assert_eq(base_of("*/ base_terrain /* ROAD */ DIRT"), DIRT);
    cr_assert_eq(base_of("if NO /* else */ base_terrain DIRT endif"), GRASS);
}

Test(mapgen_reader, the_first_meaning_of_a_name_stays_and_case_matters)
{
    cr_assert_eq(base_of("#const A 6 #const A 14 #undefine A base_terrain A"), DIRT);
    cr_assert_eq(base_of("#const DIRT 14 base_terrain DIRT"), DIRT);
    cr_assert_eq(base_of("base_terrain dirt BASE_TERRAIN DIRT"), GRASS);
    cr_assert_eq(base_of("if NO #const A 6 endif #const A 14 base_terrain A"), DESERT);
    cr_assert_eq(base_of("#const A 6.9 #const B A base_terrain B"), DIRT);
    cr_assert_eq(base_of("#const A rnd(14,14) base_terrain A"), DESERT);
}

Test(mapgen_reader, conditions_keep_their_first_true_branch)
{
    cr_assert_eq(base_of("#define B if A base_terrain ROAD elseif B base_terrain DIRT else base_terrain DESERT endif"),
                 DIRT);
    cr_assert_eq(base_of("if GRASS base_terrain DIRT elseif GRASS base_terrain ROAD endif"), DIRT);
    cr_assert_eq(base_of("if A if B else base_terrain DIRT endif endif"), GRASS);
    cr_assert_eq(base_of("endif end_random } if GRASS base_terrain DIRT"), DIRT);
    cr_assert_eq(base_of("start_random percent_chance 100 endif percent_chance 1 base_terrain DIRT end_random"), GRASS);
}

Test(mapgen_reader, the_lobby_sets_its_labels)
{
    cr_assert_eq(base_with("if LARGE_MAP base_terrain DIRT", (TrialOptions){.side = 200}), DIRT);
    cr_assert_eq(base_with("if SMALL_MAP base_terrain DIRT", (TrialOptions){.side = 167}), DIRT);
    cr_assert_eq(base_with("if REGICIDE base_terrain DIRT", (TrialOptions){.setup.mode = MODE_REGICIDE}), DIRT);
    cr_assert_eq(base_with("if HIGH_RESOURCES base_terrain DIRT", (TrialOptions){.setup.stock = STOCK_HIGH}), DIRT);
    cr_assert_eq(base_of("if TINY_MAP if 2_PLAYER_GAME if REGICIDE else base_terrain DIRT"), DIRT);
}

Test(mapgen_reader, a_random_block_keeps_at_most_one_branch_by_its_chance)
{
    int32_t counts[ROAD + 1] = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        counts[base_with(
            "start_random percent_chance 19 base_terrain DIRT percent_chance 50 base_terrain ROAD end_random",
            (TrialOptions){.setup.seed = seed})]++;
    }
    cr_assert(abs_i32(counts[DIRT] - 40) < 18 && abs_i32(counts[ROAD] - 100) < 22 && abs_i32(counts[GRASS] - 60) < 20);
}

Test(mapgen_reader, what_is_skipped_is_named_with_its_line)
{
    expect_warning("<OBJECTS_GENERATION>\ncreate_object GOLD {\ngroup_varience 1 }",
                   "map.rms:3: 'group_varience' is not a keyword, and is skipped; did you mean 'group_variance'?");
    expect_warning("<OBJECTS_GENERATION> create_object SHEPE { number_of_objects 3 }",
                   "map.rms:1: 'SHEPE' is not a known name, and is skipped; did you mean 'SHEEP'?");
    expect_warning("<LAND_GENERATION> create_land { base_size }", "map.rms:1: 'base_size' lacks an argument");
    expect_warning("<LAND_GENERATION> create_object GOLD",
                   "map.rms:1: 'create_object' does not belong here, and is skipped");
    expect_warning("<LAND_GENERATION> base_terrain OAKTREE", "map.rms:1: 'OAKTREE' is not a terrain, and is skipped");
    expect_warning("\n\nendif", "map.rms:3: this 'endif' belongs to no open block, and is skipped");
    expect_warning("effect_amount A B C 1",
                   "map.rms:1: 'effect_amount' is a UserPatch command that changes the rules, and is skipped");
    expect_warning("", "map.rms: the script creates nothing: is it a random map script?");
}

Test(mapgen_reader, a_dropped_item_takes_its_attributes_with_it)
{
    Trial trial = trial_make("<OBJECTS_GENERATION> create_object GOLD { number_of_objects 2 }\n"
                             "create_object NOTHING { number_of_objects 9 }\n"
                             "if NO create_object STONE endif { number_of_objects 7 }",
                             (TrialOptions){0});
    cr_assert_eq(trial_count(&trial, 66, GAIA), 2);
    trial_end(&trial);
}

Test(mapgen_reader, checking_reads_the_branches_that_a_map_would_not)
{
    const char script[] = "<LAND_GENERATION> if NO create_land { bse_size 3 } endif";
    Text text;
    Error error;
    Warnings warnings = {0};
    cr_assert(text_decode(&text, "map.rms", (const uint8_t *)script, strlen(script), &error));
    cr_assert(mapgen_check(&text, pack_source(), (FileSource){0}, &warnings, &error));
    cr_assert_eq(warnings.count, 1);
    cr_assert_not_null(strstr(warnings.items[0].message, "did you mean 'base_size'?"));
    LIST_FREE(&warnings);
    text_free(&text);
}

Test(mapgen_reader, includes_are_read_in_place)
{
    const TrialFile files[] = {{"parts/a.inc", "#const A 6 #include b.inc"}, {"b.inc", "base_terrain A"}, {0}};
    cr_assert_eq(base_with("#include Parts\\A.inc", (TrialOptions){.files = files}), DIRT);
    cr_assert_eq(base_of("#include_drs random_map.def base_terrain DIRT"), DIRT);
}

Test(mapgen_reader, bad_includes_are_refused_with_their_place)
{
    const TrialFile files[] = {{"a.inc", "#include b.inc"}, {"b.inc", "\n#include A.INC"}, {0}};
    expect_refusal("#include a.inc", files, "b.inc:2: 'A.INC' includes itself, in a cycle");
    expect_refusal("#include c.inc", files, "map.rms:1: cannot include c.inc: no such file");
    expect_refusal("#include parts\\..\\..\\a.inc", files,
                   "map.rms:1: cannot include 'parts/../../a.inc': it is outside");
    expect_refusal("#include /a.inc", files, "it is outside the script's folder");
    expect_refusal("#include C:\\a.inc", files, "it is outside the script's folder");
    expect_refusal_of_many("", "#include empty.inc\n", 1000, "a script may include at most 256 files");

    char texts[20][2][24];
    TrialFile chain[21] = {0};
    for (int32_t i = 0; i < 20; i++) {
        (void)snprintf(texts[i][0], sizeof texts[i][0], "%d", i);
        (void)snprintf(texts[i][1], sizeof texts[i][1], "#include %d", i + 1);
        chain[i] = (TrialFile){texts[i][0], texts[i][1]};
    }
    expect_refusal("#include 0", chain, "15:1: includes are nested more than 16 deep");
}

Test(mapgen_reader, absurd_scripts_are_refused)
{
    expect_refusal("<OBJECTS_GENERATION> create_object GOLD { number_of_objects 99999999999999999999 }", NULL,
                   "map.rms:1: number_of_objects 99999999999999999999 is beyond the limit of 9999999");
    expect_refusal_of_many("", "if A\n", 100000, "map.rms:201: 'if' is nested more than 200 deep");
    expect_refusal_of_many("", "start_random ", 1000, "'start_random' is nested more than 200 deep");
    expect_refusal_of_many("<LAND_GENERATION>", " create_land", 1001, "a map may have at most 1000 lands");
    expect_refusal_of_many("<OBJECTS_GENERATION>", " create_object GOLD", 10001, "at most 10000 create commands");
}

Test(long_mapgen_reader, endless_work_is_refused)
{
    expect_refusal_of_many("<TERRAIN_GENERATION>", " create_terrain GRASS { land_percent 100 }", 5000, "far more work");
    expect_refusal_of_many("<OBJECTS_GENERATION>", " create_object FISH", 9000, "far more work");
}

Test(mapgen_reader, a_script_saved_on_windows_gives_the_same_map)
{
    const char clean[] = "<LAND_GENERATION>\ncreate_player_lands {\nterrain_type DIRT land_percent 9\n}\n";
    const char saved[] =
        "<LAND_GENERATION>\r\n/* caf\xE9 */\tcreate_player_lands\xA0{\r\nterrain_type\tDIRT land_percent 9\r\n}\x1A";
    ByteWriter wide = {0};
    write_u16(&wide, 0xFEFF);
    for (const char *at = saved; *at != '\0'; at++) {
        write_u16(&wide, (uint8_t)*at);
    }
    Text text;
    Error error;
    cr_assert(text_decode(&text, "map.rms", wide.bytes, wide.size, &error), "%s", error.message);
    Trial trials[] = {trial_make(clean, (TrialOptions){0}), trial_make(saved, (TrialOptions){0}),
                      trial_from_text(&text, (TrialOptions){0})};
    for (size_t i = COUNT_OF(trials); i-- > 0;) {
        cr_assert_eq(appraise_hash(&trials[i].layout), appraise_hash(&trials[0].layout));
        cr_assert_eq(trials[i].warnings.count, trials[0].warnings.count);
        trial_end(&trials[i]);
    }
    text_free(&text);
    writer_free(&wide);
}

Test(mapgen_reader, sizes_go_by_name_number_and_seats)
{
    int32_t side = 0;
    Error error;
    cr_assert(mapgen_parse_size(word_from("Normal"), "--size", &side, &error) && side == 200);
    cr_assert(mapgen_parse_size(word_from("1024"), "--size", &side, &error) && side == 1024);
    cr_assert_not(mapgen_parse_size(word_from("1025"), "--size", &side, &error));
    const int32_t sides[MAX_PLAYERS] = {0, 120, 120, 144, 168, 200, 200, 220, 220};
    for (uint32_t seats = 1; seats <= MAX_SEATS; seats++) {
        cr_assert_eq(mapgen_default_side(seats), sides[seats]);
    }
}

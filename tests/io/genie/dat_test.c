#include "io/genie/dat.h"

#include "core/random.h"
#include "io/file.h"
#include "io/genie/dat_reader.h"
#include "sim/rules/loading.h"
#include "tests/support/data.h"
#include "tests/support/rules.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

#define ZLIB_CONST
#include "tests/io/genie/figures.h"
#include <zlib.h>

static const char *const EDITIONS[] = {"aok", "aoc1.0c", "hd"};

static Sheet dat_sheet(const char *edition, const char *table)
{
    char name[64];
    (void)snprintf(name, sizeof name, "dat-%s%s", edition, table);
    return sheet_open(name);
}

static void expect_costs(const Sheet *sheet, const Cost *costs)
{
    static const char *const STOCKS[STOCK_COUNT] = {"food", "wood", "stone", "gold"};
    for (int32_t stock = 0; stock < STOCK_COUNT; stock++) {
        expect_whole(sheet, STOCKS[stock], test_cost(costs, stock));
    }
}

static void expect_class_amounts(const Sheet *sheet, const char *column, const ClassAmount *amounts, uint32_t count)
{
    uint32_t seen = 0;
    for (Word list = cell(sheet, column); list.length > 0 && !word_is(list, "-");) {
        Word amount = word_take_until(&list, ',');
        int32_t armour_class = milli(word_take_until(&amount, ':')) / MILLI_ONE;
        if (armour_class >= 0) {
            cr_assert(seen < count && amounts[seen].armour_class == armour_class &&
                          amounts[seen].amount * MILLI_ONE == milli(amount),
                      "%s of %.*s", column, WORD_ARGS(sheet->row));
            seen++;
        }
    }
    cr_assert_eq(seen, count);
}

static void expect_units(const Rules *rules, const char *edition)
{
    uint32_t rows = 0;
    for (Sheet sheet = dat_sheet(edition, "-units"); sheet_next(&sheet); rows++) {
        const UnitType *unit = &rules->civs[1].units[whole(&sheet, "id")];
        expect_whole(&sheet, "type", unit->kind);
        expect_whole(&sheet, "class", unit->unit_class);
        expect_whole(&sheet, "hp", unit->hp);
        expect_cell(&sheet, "speed", unit->speed);
        expect_cell(&sheet, "line_of_sight", unit->sight.tiles);
        expect_cell(&sheet, "min_range", unit->min_range.tiles);
        expect_cell(&sheet, "max_range", unit->max_range.tiles);
        expect_cell(&sheet, "reload", unit->reload.ms);
        expect_cell(&sheet, "train_time", unit->train_time.ms);
        cr_expect_eq(unit->train_at, whole(&sheet, "train_at") > 0 ? whole(&sheet, "train_at") : NO_ID);
        expect_costs(&sheet, unit->costs);
        expect_class_amounts(&sheet, "attacks", unit->attacks, unit->attack_count);
        expect_class_amounts(&sheet, "armours", unit->armours, unit->armour_count);
    }
    cr_expect_gt(rows, 100);
}

static void expect_techs(const Rules *rules, const char *edition)
{
    uint32_t rows = 0;
    for (Sheet sheet = dat_sheet(edition, "-techs"); sheet_next(&sheet); rows++) {
        const Tech *tech = &rules->techs[whole(&sheet, "id")];
        bool unused = whole(&sheet, "civ") == 0 && whole(&sheet, "effect") == 0 && whole(&sheet, "location") == 0;
        cr_expect_eq(tech->exists, !unused, "%.*s", WORD_ARGS(sheet.row));
        if (unused) {
            continue;
        }
        expect_costs(&sheet, tech->costs);
        expect_cell(&sheet, "time", tech->time.ms);
        expect_whole(&sheet, "civ", tech->civ);
        expect_whole(&sheet, "effect", tech->effect);
        expect_whole(&sheet, "required_count", tech->required_count);
        cr_expect_eq(tech->location, whole(&sheet, "location") > 0 ? whole(&sheet, "location") : NO_ID);
        Word requirements = cell(&sheet, "requires");
        for (size_t i = 0; i < MAX_TECH_REQUIREMENTS; i++) {
            cr_expect_eq(tech->requirements[i] * MILLI_ONE, milli(word_take_until(&requirements, ',')));
        }
    }
    cr_expect_eq(rows, rules->tech_count);
}

static void expect_counts(const Rules *rules, size_t edition)
{
    uint32_t present = 0;
    for (uint32_t id = 0; id < rules->unit_count; id++) {
        present += rules->civs[1].units[id].kind != UNIT_KIND_ABSENT;
    }
    size_t row = 0;
    for (Sheet sheet = dat_sheet("counts", ""); sheet_next(&sheet); row++) {
        if (row == edition) {
            expect_whole(&sheet, "restrictions", rules->restriction_count);
            expect_whole(&sheet, "terrain_slots", rules->terrain_count);
            expect_whole(&sheet, "effects", rules->effect_count);
            expect_whole(&sheet, "effect_commands", rules->effect_command_count);
            expect_whole(&sheet, "unit_ids", rules->unit_count);
            expect_whole(&sheet, "tasks", rules->task_count);
            expect_whole(&sheet, "civs", rules->civ_count);
            expect_whole(&sheet, "civ1_units", present);
            expect_whole(&sheet, "techs", rules->tech_count);
        }
    }
    cr_expect_gt(row, edition);
}

// Terrains that have no name of ours keep the file's.
static void expect_terrains(const Rules *rules, const char *edition)
{
    for (Sheet sheet = dat_sheet(edition, "-terrains"); sheet_next(&sheet);) {
        const Names *names = &rules->terrains[whole(&sheet, "id")].names;
        Word name = cell(&sheet, "name");
        cr_expect(names->script[0] != '\0' || word_is(name, names->shown[0] != '\0' ? names->shown : "-"), "%.*s",
                  WORD_ARGS(sheet.row));
    }
    cr_expect_eq(rules->terrains[rules_find_terrain(rules, word_from("pine-forest"))].scatter_units[0], 350);
    const Restriction *land = &rules->restrictions[7];
    const Restriction *mines = &rules->restrictions[8];
    cr_expect(land->walkable[0] && land->walkable[4] && !land->walkable[1]);
    cr_expect(mines->walkable[24] && !mines->buildable[24] && mines->buildable[0]);
}

Test(dat, every_edition_gives_the_expected_figures)
{
    for (size_t i = 0; i < COUNT_OF(EDITIONS); i++) {
        Rules *rules = test_dat(EDITIONS[i]);
        expect_counts(rules, i);
        expect_units(rules, EDITIONS[i]);
        expect_techs(rules, EDITIONS[i]);
        expect_terrains(rules, EDITIONS[i]);
        cr_expect_eq(rules->civs[1].units[74].base_armour, IMPENETRABLE_ARMOUR);
        cr_expect(rules->civs[1].units[109].obstructs);
        cr_expect_eq(rules->civs[1].units[64].annexes[1].offset[0].tiles, 1500);
        cr_expect_eq(rules->civs[1].units[7].attack_delay.ms > 0, true);
        rules_destroy(rules);
    }
}

Test(dat, floats_convert_as_the_processor_would)
{
    Random random = random_stream(1, 0, 0, 0);
    for (uint32_t i = 0; i < 200000; i++) {
        uint32_t bits = (uint32_t)random_next(&random);
        float value = 0;
        memcpy(&value, &bits, sizeof value);
        double expected = isnan(value) ? 0 : fmax(fmin(round((double)value * MILLI_ONE), INT32_MAX), -INT32_MAX);
        if (dat_float_milli(bits) != expected) {
            cr_assert_fail("%a gives %d", (double)value, dat_float_milli(bits));
        }
    }
    cr_expect_eq(dat_float_milli(0x7F800000), INT32_MAX); // infinity
    cr_expect_eq(dat_float_milli(0x80000000), 0);         // minus zero
}

static ByteWriter deflated(const uint8_t *bytes, size_t size, int level)
{
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size};
    cr_assert_eq(deflateInit2(&stream, level, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY), Z_OK);
    ByteWriter out = {0};
    stream.avail_out = (uInt)deflateBound(&stream, size);
    stream.next_out = write_space(&out, stream.avail_out);
    cr_assert_eq(deflate(&stream, Z_FINISH), Z_STREAM_END);
    out.size = stream.total_out;
    (void)deflateEnd(&stream);
    return out;
}

static ByteWriter kings_inflated(void)
{
    DataPath path = test_data("genie/dat/aok.dat");
    ByteWriter file;
    Error error;
    cr_assert(file_read(path.text, MAX_DAT_BYTES, &file, &error));
    ByteWriter out = {0};
    z_stream stream = {.next_in = file.bytes, .avail_in = (uInt)file.size, .avail_out = 4 << 20};
    stream.next_out = write_space(&out, stream.avail_out);
    cr_assert(inflateInit2(&stream, -MAX_WBITS) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END);
    out.size = stream.total_out;
    (void)inflateEnd(&stream);
    writer_free(&file);
    return out;
}

static Rules *decode_inflated(const uint8_t *bytes, size_t size, Warnings *warnings, Error *error)
{
    ByteWriter file = deflated(bytes, size, Z_NO_COMPRESSION);
    Rules *rules = dat_decode("x.dat", file.bytes, file.size, warnings, error);
    writer_free(&file);
    return rules;
}

static void expect_refusal(const Rules *rules, const Error *error, const char *part)
{
    cr_assert_null(rules, "%s", part);
    cr_expect(strncmp(error->message, "x.dat: ", 7) == 0 && strstr(error->message, part) != NULL, "%s", error->message);
}

Test(dat, other_files_are_refused_with_the_cause)
{
    Error error;
    expect_refusal(dat_decode("x.dat", NULL, 0, NULL, &error), &error, "not a game data file");
    expect_refusal(dat_decode("x.dat", (const uint8_t *)"plain text", 10, NULL, &error), &error, "not a game data");
    expect_refusal(decode_inflated((const uint8_t *)"VER 7.8\0....", 12, NULL, &error), &error,
                   "the Definitive Edition (\"VER 7.8\")");
    expect_refusal(decode_inflated((const uint8_t *)"VER 3.7\0....", 12, NULL, &error), &error, "of Age of Empires");
    expect_refusal(decode_inflated((const uint8_t *)"VER 5.9\0....", 12, NULL, &error), &error,
                   "Galactic Battlegrounds");
    expect_refusal(decode_inflated((const uint8_t *)"VER 5.7\0\1\0\xFF\0", 12, NULL, &error), &error, "255 terrains");

    ByteWriter file = deflated((const uint8_t *)"VER 5.7\0 and some more", 22, Z_NO_COMPRESSION);
    expect_refusal(dat_decode("x.dat", file.bytes, file.size - 4, NULL, &error), &error, "cut short");
    writer_free(&file);
}

Test(dat, a_stream_that_ends_early_names_its_section)
{
    static const struct {
        size_t size;
        const char *section;
    } CUTS[] = {{5000, "terrain restrictions"}, {13000, "colours"},       {20000, "sounds"},   {100000, "graphics"},
                {660000, "terrains"},           {690000, "random maps"},  {710000, "effects"}, {750000, "tasks"},
                {900001, "civilisations"},      {3610000, "technologies"}};
    ByteWriter whole_file = kings_inflated();
    for (size_t i = 0; i < COUNT_OF(CUTS); i++) {
        Error error;
        expect_refusal(decode_inflated(whole_file.bytes, CUTS[i].size, NULL, &error), &error, CUTS[i].section);
        cr_expect_not_null(strstr(error.message, "at inflated byte"));
    }
    writer_free(&whole_file);
}

Test(dat, huge_counts_are_refused_before_anything_is_allocated_for_them)
{
    enum {
        TASKS_START = 742034
    };
    ByteWriter file = kings_inflated();
    Error error;
    file.size = TASKS_START;
    write_u32(&file, UINT32_MAX);
    expect_refusal(decode_inflated(file.bytes, file.size, NULL, &error), &error, "4294967295 unit ids");
    file.size = TASKS_START;
    write_u32(&file, MAX_UNIT_TYPES);
    memset(write_space(&file, MAX_UNIT_TYPES), 0, MAX_UNIT_TYPES);
    write_u16(&file, MAX_CIVS);
    expect_refusal(decode_inflated(file.bytes, file.size, NULL, &error), &error, "in all civilisations");
    writer_free(&file);
}

// Whatever loads must keep the promises of the tables, and take every effect.
static void load_damaged(uint32_t rounds)
{
    enum {
        RULES_START = 700703
    }; // the effects; what comes before is art
    ByteWriter original = kings_inflated();
    Random random = random_stream(7, 0, 0, 0);
    uint32_t loaded = 0;
    for (uint32_t round = 0; round < rounds; round++) {
        uint8_t *bytes = memory_duplicate(original.bytes, original.size, 1);
        for (uint32_t i = 0; i < 12; i++) {
            uint32_t span = i % 2 == 0 ? 400000 : (uint32_t)original.size - RULES_START;
            size_t at = RULES_START + random_below(&random, span);
            bytes[at] = (uint8_t)random_below(&random, 256);
        }
        Error error;
        Rules *rules = decode_inflated(bytes, original.size, NULL, &error);
        if (rules != NULL) {
            loaded++;
            Warnings faults = {0};
            rules_repair(rules, NULL, &faults);
            cr_assert_eq(faults.count, 0, "%s", faults.items[0].message);
            TestPlayer *player = test_player_start(rules, "1");
            for (uint32_t effect = 0; effect < rules->effect_count; effect++) {
                player_rules_apply(&player->own, rules, (EffectId)effect, player->resources);
            }
            test_player_end(player);
        }
        rules_destroy(rules);
        memory_free(bytes);
    }
    cr_expect_gt(loaded, 0);
    writer_free(&original);
}

Test(dat, a_damaged_file_is_refused_or_made_sound)
{
    load_damaged(6);
}

Test(long_dat, many_damaged_files_are_refused_or_made_sound)
{
    load_damaged(300);
}

Test(long_dat, inflation_stops_at_the_limit)
{
    uint8_t *bytes = memory_alloc(MAX_DAT_BYTES + 2, 1);
    memcpy(bytes, "VER 5.7", 8);
    ByteWriter file = deflated(bytes, MAX_DAT_BYTES + 2, Z_BEST_SPEED);
    Error error;
    expect_refusal(dat_decode("x.dat", file.bytes, file.size, NULL, &error), &error, "limit of 64 MiB");
    writer_free(&file);
    memory_free(bytes);
}

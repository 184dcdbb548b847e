// Whole maps: our own, which must be fair and open, and the community's, which must generate.
#include "io/map_archive.h"
#include "io/pack/embedded.h"
#include "sim/mapgen/appraisal.h"
#include "tests/sim/mapgen/trial.h"
#include "tests/support/data.h"
#include "tests/support/rules.h"

#include <criterion/criterion.h>
#include <glob.h>
#include <stdio.h>

enum {
    VILLAGER = 83,
    RELIC = 285,
    VILLAGER_FEMALE = 293
};

typedef struct OwnMap {
    const char *name;
    bool by_land;       // every seat can walk to every other
    bool shares_prizes; // mines that belong to nobody may lie near a home
} OwnMap;

static const OwnMap OWN_MAPS[] = {
    {"arabia", true, false},       {"archipelago", false, true}, {"baltic", true, false},
    {"black_forest", true, false}, {"coastal", true, false},     {"continental", true, false},
    {"crater_lake", true, true},   {"fortress", true, false},    {"gold_rush", true, true},
    {"highland", true, false},     {"islands", false, true},     {"mediterranean", true, false},
    {"migration", false, true},    {"nomad", true, false},       {"rivers", true, false},
    {"team_islands", false, true}};

static Trial make_own(const char *name, TrialOptions options)
{
    char path[64];
    (void)snprintf(path, sizeof path, "maps/%s.rms", name);
    FileSource pack = pack_source();
    Text text;
    Error error;
    cr_assert(source_read(&pack, path, &text, &error), "%s", error.message);
    Trial trial = trial_from_text(&text, options);
    text_free(&text);
    trial_check_sound(&trial, name);
    return trial;
}

static void check_fair(const Trial *trial, const OwnMap *map, const char *what)
{
    // Trees and fish come as the ground has them. The rest is counted out, and the nearest lie about as near for all.
    const int32_t least[BOUNTY_COUNT] = {[BOUNTY_FORAGE] = 6,  [BOUNTY_HERD] = 8, [BOUNTY_HUNT] = 6,
                                         [BOUNTY_TREES] = 120, [BOUNTY_GOLD] = 7, [BOUNTY_STONE] = 5};
    const int32_t within[BOUNTY_COUNT] = {
        [BOUNTY_FORAGE] = 12, [BOUNTY_HERD] = 7,  [BOUNTY_HUNT] = 22, [BOUNTY_FISH] = HOME_TILES,
        [BOUNTY_TREES] = 6,   [BOUNTY_GOLD] = 16, [BOUNTY_STONE] = 18};
    Appraisal appraisal = appraise_layout(&trial->layout, trial->rules, trial->setup.seat_count);
    for (uint32_t seat = 1; seat <= trial->setup.seat_count; seat++) {
        for (uint32_t kind = 0; kind < BOUNTY_COUNT; kind++) {
            const SeatBounty *bounty = &appraisal.seats[seat];
            bool counted = kind <= BOUNTY_HUNT || (kind >= BOUNTY_GOLD && !map->shares_prizes);
            cr_expect(bounty->count[kind] >= least[kind] && bounty->nearest[kind] <= within[kind] &&
                          (!counted || bounty->count[kind] == appraisal.seats[1].count[kind]),
                      "%s: seat %u has %d %s from %d", what, seat, bounty->count[kind], BOUNTY_NAMES[kind],
                      bounty->nearest[kind]);
        }
    }
}

// Counts the mines and bushes near home that the seat can walk up to; the middle of a group is two tiles in.
static void check_open(const Trial *trial, const OwnMap *map, PlayerId seat, const char *what)
{
    bool *reach = trial_reach(trial, seat, true);
    int32_t reached[BOUNTY_COUNT + 1] = {0};
    int32_t stranded = 0;
    for (uint32_t i = 0; i < trial->layout.placements.count; i++) {
        const Placement *placement = &trial->layout.placements.items[i];
        const UnitType *type = appraise_type(trial->rules, placement->type);
        if (trial_span(point_tile(placement->at), trial->layout.starts[seat]) <= 20) {
            reached[appraise_bounty(type)] += trial_reaches(trial, reach, placement->at, 2);
        }
        if (type->speed > 0 && placement->owner != GAIA) {
            bool mate = trial->setup.team[seat] != 0 && trial->setup.team[seat] == trial->setup.team[placement->owner];
            bool joined = map->by_land || placement->owner == seat || (mate && map->name[0] == 't');
            stranded += joined != trial_reaches(trial, reach, placement->at, 0);
        }
    }
    memory_free(reach);
    cr_expect(stranded == 0 && reached[BOUNTY_FORAGE] >= 6 && reached[BOUNTY_GOLD] >= 7 && reached[BOUNTY_STONE] >= 5,
              "%s: seat %u is cut off", what, seat);
}

static void check_own(const OwnMap *map, uint8_t seats, int32_t side, uint64_t seed, const Rules *rules)
{
    char what[96];
    (void)snprintf(what, sizeof what, "--map %s --players %u --size %d --seed %u", map->name, seats, side,
                   (unsigned)seed);
    TrialOptions options = {.rules = rules, .side = side, .setup = {.seed = seed, .seat_count = seats}};
    for (uint32_t seat = 1; seat <= MAX_SEATS && seats % 2 == 0 && seed % 2 == 0; seat++) {
        options.setup.team[seat] = (uint8_t)(1 + seat % 2);
    }
    Trial trial = make_own(map->name, options);
    cr_expect_eq(trial.warnings.count, 0, "%s: %s", what, trial.warnings.items[0].message);
    check_fair(&trial, map, what);
    cr_expect_geq(trial_count(&trial, RELIC, GAIA), 2 * seats, "%s", what);
    for (PlayerId seat = 1; seat <= seats; seat++) {
        check_open(&trial, map, seat, what);
    }
    trial_end(&trial);
}

Test(mapgen_maps, our_maps_are_fair_and_open)
{
    for (size_t i = 0; i < COUNT_OF(OWN_MAPS); i++) {
        check_own(&OWN_MAPS[i], 2, 120, i, NULL);
        check_own(&OWN_MAPS[i], 4, 168, i + 1, NULL);
    }
    check_own(&OWN_MAPS[0], 8, 220, 1, NULL);
}

Test(long_mapgen_maps, our_maps_are_fair_and_open_for_any_number_of_seats)
{
    for (size_t i = 0; i < COUNT_OF(OWN_MAPS); i++) {
        for (uint32_t round = 0; round < 28; round++) {
            uint8_t seats = (uint8_t)(2 + round % 7);
            check_own(&OWN_MAPS[i], seats, mapgen_default_side(seats), 100 + round, NULL);
        }
    }
}

Test(long_mapgen_maps, our_maps_are_fair_and_open_at_every_size_however_crowded_or_empty)
{
    const int32_t sides[] = {120, 144, 168, 200, 220, 240, 400};
    for (size_t i = 0; i < COUNT_OF(OWN_MAPS); i++) {
        for (uint32_t round = 0; round < 3 * COUNT_OF(sides); round++) {
            check_own(&OWN_MAPS[i], (uint8_t)(2 + round % 3 * 3), sides[round / 3], 200 + round, NULL);
        }
    }
}

Test(long_mapgen_maps, our_maps_are_fair_and_open_at_the_largest_size_and_on_the_original_rules)
{
    Rules *rules = test_dat("aok");
    for (size_t i = 0; i < COUNT_OF(OWN_MAPS); i++) {
        check_own(&OWN_MAPS[i], 8, MAX_MAP_SIDE, i, NULL);
        check_own(&OWN_MAPS[i], 8, 240, i, rules);
    }
    rules_destroy(rules);
}

Test(mapgen_maps, our_maps_are_sound_even_when_far_too_small)
{
    for (size_t i = 0; i < COUNT_OF(OWN_MAPS); i++) {
        Trial trial = make_own(OWN_MAPS[i].name, (TrialOptions){.side = MIN_RANDOM_MAP_SIDE, .setup.seat_count = 3});
        for (PlayerId seat = 1; seat <= 3; seat++) {
            cr_assert_eq(trial_count(&trial, VILLAGER, seat) + trial_count(&trial, VILLAGER_FEMALE, seat), 3, "%s",
                         OWN_MAPS[i].name);
        }
        trial_end(&trial);
    }
}

Test(mapgen_maps, the_seed_alone_decides_the_map)
{
    uint64_t hashes[3];
    for (size_t i = 0; i < COUNT_OF(hashes); i++) {
        Trial trial = make_own("highland", (TrialOptions){.setup.seed = i % 2});
        hashes[i] = appraise_hash(&trial.layout);
        trial_end(&trial);
    }
    cr_assert(hashes[0] == hashes[2] && hashes[0] != hashes[1]);
}

static void generate_all(const char *folder, const char *pattern, TrialOptions options, bool must_warn)
{
    char wanted[sizeof(DataPath) + 16];
    (void)snprintf(wanted, sizeof wanted, "%s/%s", test_data(folder).text, pattern);
    glob_t found;
    cr_assert_eq(glob(wanted, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Text text;
        Error error;
        cr_assert(map_archive_read_script(found.gl_pathv[i], &text, &error), "%s", error.message);
        Trial trial = trial_from_text(&text, options);
        trial_check_sound(&trial, text.name);
        cr_expect(must_warn ? trial.warnings.count > 0 : !trial_warned(&trial, "default start"), "%s", text.name);
        trial_end(&trial);
        text_free(&text);
    }
    globfree(&found);
}

Test(mapgen_maps, the_community_s_maps_generate)
{
    generate_all("scripts/rms", "*/*.rms", (TrialOptions){.side = 120}, false);
    generate_all("scripts/rms-extended", "*.rms", (TrialOptions){.side = 120}, true);
}

Test(long_mapgen_maps, the_community_s_maps_generate_giant_for_eight_on_every_source_of_rules)
{
    const char *const editions[] = {NULL, "aok", "aoc1.0c", "hd"};
    for (size_t i = 0; i < COUNT_OF(editions); i++) {
        Rules *rules = editions[i] != NULL ? test_dat(editions[i]) : NULL;
        TrialOptions options = {.rules = rules, .side = 240, .setup = {.seed = i, .seat_count = 8}};
        generate_all("scripts/rms", "*/*.rms", options, false);
        generate_all("scripts/rms-extended", "*.rms", options, true);
        rules_destroy(rules);
    }
}

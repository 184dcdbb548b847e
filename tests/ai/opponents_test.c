// Whole matches of the built-in opponents and of the community's scripts, on random maps.
#include "ai/players.h"
#include "io/launch.h"
#include "sim/systems/economy.h"
#include "sim/tick.h"
#include "tests/support/data.h"
#include "tests/support/scratch.h"

#include "sim/map/placement.h"
#include "sim/systems/vision.h"
#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>

#define MINUTES(count) SECONDS(60 * (count))

enum {
    SEEDS = 10,
    FEUDAL = 1,
    CASTLE = 2,
    IMPERIAL = 3
};

static const char *const RIVALS[] = {"niektb/The Duke-AI version 1.6.per", "training/Training4.per",
                                     "training/Training6.per", "niektb/Atilla.per", "niektb/General Niek.per"};

typedef struct Contest {
    Jobs *jobs;
    Launch launch;
    World *world;
} Contest;

static LaunchOptions duel(const char *map, int seed, const char *first, const char *second)
{
    LaunchOptions options = launch_defaults();
    options.map = map;
    options.seed = seed;
    options.ai[1] = first;
    options.ai[2] = second;
    options.difficulty[EVERY_SEAT] = DIFFICULTY_HARD;
    return options;
}

static Contest *begin(LaunchOptions options)
{
    scratch_enter();
    Contest *contest = memory_alloc(1, sizeof *contest);
    contest->jobs = jobs_create((JobsOptions){.threads = 1});
    Error error;
    cr_assert(launch_match(&contest->launch, &options, jobs_driver(contest->jobs), NULL, &error), "%s", error.message);
    contest->world = contest->launch.world;
    return contest;
}

// Or to the match's end.
static const World *play_to(Contest *contest, Tick tick)
{
    while (contest->world->tick < tick && !contest->world->over) {
        world_tick(contest->world, NULL, NULL, jobs_driver(contest->jobs));
    }
    return contest->world;
}

static void end(Contest *contest)
{
    launch_close(&contest->launch);
    jobs_destroy(contest->jobs);
    memory_free(contest);
}

static bool first_seat_wins(LaunchOptions options, int minutes)
{
    Contest *contest = begin(options);
    bool won = play_to(contest, MINUTES(minutes))->players[1].winner;
    end(contest);
    return won;
}

static DataPath rival(size_t index)
{
    char path[128];
    (void)snprintf(path, sizeof path, "scripts/per/%s", RIVALS[index]);
    return test_data(path);
}

static const Tally *owned(Contest *contest)
{
    Ai *ai = contest->launch.ai;
    thought_begin(&ai->thought, contest->world, &ai->state, 1, NULL);
    return &ai->thought.census.have;
}

Test(opponents, each_compiles_under_every_setting_with_no_warning)
{
    const char *const names[] = {"standard", "rush", "boom", "turtle"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Library library = {0};
        Script script;
        Warnings warnings = {0};
        Error error;
        uint32_t rules = 0;
        scratch_enter();
        cr_assert(script_open(&script, &library, SCRIPT_AI, names[i], "--ai", &error), "%s", error.message);
        cr_expect(ai_check_script(&script.text, script_includes(&script), &rules, &warnings, &error), "%s",
                  error.message);
        cr_expect_eq(warnings.count, 0, "%s", warnings.count > 0 ? warnings.items[0].message : "");
        LIST_FREE(&warnings);
        script_close(&script);
    }
}

Test(long_opponents, no_difficulty_gets_anything_for_free)
{
    for (int difficulty = DIFFICULTY_HARDEST; difficulty <= DIFFICULTY_EASIEST; difficulty++) {
        LaunchOptions options = duel("arabia", 1, "standard", "rush");
        options.seat_count = 4;
        options.ai[3] = "boom";
        options.ai[4] = "turtle";
        options.difficulty[EVERY_SEAT] = difficulty;
        Contest *contest = begin(options);
        for (PlayerId seat = 1; seat <= 4; seat++) {
            cr_expect_not(contest->launch.ai->evaluators[seat].program.uses[DO_CC_ADD_RESOURCE]);
        }
        end(contest);
    }
}

static int by_tick(const void *a, const void *b)
{
    return (*(const Tick *)a > *(const Tick *)b) - (*(const Tick *)a < *(const Tick *)b);
}

Test(long_opponents, hard_reaches_the_ages_by_minutes_13_22_and_38)
{
    const int minutes[AGE_COUNT] = {0, 13, 22, 38};
    Tick reached[AGE_COUNT][SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        LaunchOptions options = duel("arabia", seed + 1, "standard", "standard");
        options.victory = VICTORY_NONE;
        Contest *contest = begin(options);
        const Player *player = &play_to(contest, MINUTES(minutes[IMPERIAL]) + 1)->players[1];
        for (int age = FEUDAL; age <= IMPERIAL; age++) {
            reached[age][seed] = player->age_tick[age] != 0 ? player->age_tick[age] : TICK_NEVER;
        }
        end(contest);
    }
    for (int age = FEUDAL; age <= IMPERIAL; age++) {
        qsort(reached[age], SEEDS, sizeof(Tick), by_tick);
        cr_expect_leq(reached[age][SEEDS / 2], MINUTES(minutes[age]), "age %d", age);
    }
}

Test(long_opponents, hard_beats_each_community_script_eight_times_in_ten)
{
    for (size_t i = 0; i < COUNT_OF(RIVALS); i++) {
        DataPath script = rival(i);
        int wins = 0;
        for (int seed = 1; seed <= SEEDS; seed++) {
            wins += first_seat_wins(duel("arabia", seed, "standard", script.text), 90);
        }
        cr_expect_geq(wins, 8, "%d wins against %s", wins, RIVALS[i]);
    }
}

Test(long_opponents, hard_beats_easy_eight_times_in_ten)
{
    int wins = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        LaunchOptions options = duel("arabia", seed, "standard", "standard");
        options.difficulty[2] = DIFFICULTY_EASY;
        wins += first_seat_wins(options, 90);
    }
    cr_expect_geq(wins, 8);
}

// A scout may be shot at, and hit back, so an attack is a group that has been sent out.
static bool is_attacking(Contest *contest)
{
    const Group *groups = &contest->launch.ai->state.groups.rows[MAX_GROUPS];
    bool any = false;
    for (uint32_t index = 0; index < MAX_GROUPS; index++) {
        any |= groups[index].phase != GROUP_UNUSED;
    }
    return any;
}

static Tick first_attack(Contest *contest, int minutes)
{
    while (contest->world->tick < MINUTES(minutes) && !contest->world->over && !is_attacking(contest)) {
        (void)play_to(contest, contest->world->tick + SECONDS(1));
    }
    return is_attacking(contest) ? contest->world->tick : TICK_NEVER;
}

Test(long_opponents, easiest_attacks_only_after_minute_25_even_with_everything_to_hand)
{
    const char *const names[] = {"standard", "rush", "boom", "turtle"};
    for (int seed = 0; seed < 8; seed++) {
        LaunchOptions options = duel("arabia", seed + 1, names[seed % 4], "none");
        options.difficulty[1] = DIFFICULTY_EASIEST;
        options.stock = seed < 4 ? STOCK_STANDARD : STOCK_HIGH;
        options.age = seed < 4 ? 0 : IMPERIAL;
        Contest *contest = begin(options);
        Tick tick = first_attack(contest, 75);
        cr_expect(tick > MINUTES(25) && tick != TICK_NEVER, "%s attacks at tick %u", names[seed % 4], tick);
        end(contest);
    }
}

Test(long_opponents, a_passive_player_is_beaten_on_every_map_within_75_minutes)
{
    const char *const maps[] = {"arabia",      "archipelago", "baltic",    "black_forest", "coastal", "continental",
                                "crater_lake", "fortress",    "gold_rush", "highland",     "islands", "mediterranean",
                                "migration",   "nomad",       "rivers",    "team_islands"};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        for (int seed = 1; seed <= 2; seed++) {
            cr_expect(first_seat_wins(duel(maps[i], seed, "standard", "none"), 75), "%s, seed %d", maps[i], seed);
        }
    }
}

Test(long_opponents, rush_comes_first_and_boom_and_turtle_grow_and_wall)
{
    Contest *rush = begin(duel("arabia", 1, "rush", "standard"));
    cr_expect_lt(first_attack(rush, 30), MINUTES(20));
    end(rush);
    Contest *boom = begin(duel("arabia", 1, "boom", "none"));
    cr_expect_eq(first_attack(boom, 32), TICK_NEVER);
    cr_expect_eq(tally_count(owned(boom), boom->world->rules, TOWN_CENTER_ID), 4);
    end(boom);
    Contest *turtle = begin(duel("arabia", 1, "turtle", "none"));
    (void)play_to(turtle, MINUTES(35));
    cr_expect_gt(owned(turtle)->by_class[CLASS_WALL], 8 * OUTER_PERIMETER / 3);
    cr_expect_gt(owned(turtle)->by_class[CLASS_GATE], 0);
    end(turtle);
}

Test(long_community, each_script_reaches_the_castle_age_and_attacks_on_both_rule_sources)
{
    DataPath dat = test_data("genie/dat/aok.dat");
    for (size_t i = 0; i < 2 * COUNT_OF(RIVALS); i++) {
        DataPath script = rival(i / 2);
        LaunchOptions options = duel("arabia", 1, script.text, "none");
        options.dat = i % 2 == 1 ? dat.text : NULL;
        options.victory = VICTORY_NONE;
        Contest *contest = begin(options);
        const World *world = play_to(contest, MINUTES(45));
        cr_expect_geq(economy_age(world, 1), CASTLE, "%s, rules %zu", RIVALS[i / 2], i % 2);
        cr_expect_gt(world->players[1].razings, 0, "%s, rules %zu", RIVALS[i / 2], i % 2);
        end(contest);
    }
}

// In the corner that is farthest from seat 1, which may have explored it long ago.
static void hide_a_house(Contest *contest)
{
    World *world = contest->world;
    Thought *thought = &contest->launch.ai->thought;
    (void)owned(contest);
    Coord far = TILES(world->side - 3);
    Point home = thought->mind->home;
    Point corner = {home.x > far / 2 ? TILES(2) : far, home.y > far / 2 ? TILES(2) : far};
    Point site = corner;
    for (int32_t i = 0;
         placement_check_ground(world, 2, HOUSE_ID, site) != ACCEPTED || !thought_reaches(thought, point_tile(site));
         i++) {
        site = (Point){corner.x + TILES(corner.x == far ? -(i % 8) : i % 8),
                       corner.y + TILES(corner.y == far ? -(i / 8) : i / 8)};
    }
    CommandList commands = {0};
    Command spawn = {.kind = COMMAND_SPAWN, .player = 2, .other = 2, .subject = HOUSE_ID, .amount = 1, .at = site};
    command_list_add(&commands, spawn, NULL, 0);
    world_tick(world, &commands, NULL, jobs_driver(contest->jobs));
    command_list_free(&commands);
}

Test(long_known_faults, it_finds_a_passive_player_s_last_hidden_building_on_twenty_seeds)
{
    for (int seed = 1; seed <= 20; seed++) {
        LaunchOptions options = duel("arabia", seed, "standard", "none");
        options.sandbox = true;
        options.victory = VICTORY_CONQUEST;
        Contest *contest = begin(options);
        const World *world = play_to(contest, MINUTES(20));
        hide_a_house(contest);
        cr_expect_eq(world->caches.players[2].buildings.count, 2, "no house on seed %d", seed);
        cr_expect(play_to(contest, MINUTES(75))->players[1].winner, "seed %d", seed);
        end(contest);
    }
}

// Rich is able to pay for the Imperial Age and ten houses; the limit counts as reached within a tenth of it.
Test(long_known_faults, it_never_sits_rich_for_two_minutes_below_the_population_limit)
{
    for (int seed = 1; seed <= 6; seed++) {
        LaunchOptions options =
            duel(seed % 2 == 0 ? "arabia" : "islands", seed, "standard", seed <= 4 ? "standard" : "none");
        options.victory = VICTORY_NONE;
        Contest *contest = begin(options);
        const World *world = contest->world;
        Tick poor_tick = 0;
        Tick longest = 0;
        while (world->tick < MINUTES(60) && !world->over && !world->players[1].defeated) {
            (void)play_to(contest, world->tick + SECONDS(1));
            bool rich = economy_stock(world, 1, RESOURCE_FOOD) >= 1000 &&
                        economy_stock(world, 1, RESOURCE_GOLD) >= 800 &&
                        economy_stock(world, 1, RESOURCE_WOOD) >= 300 && world->caches.players[1].population < 180;
            poor_tick = rich ? poor_tick : world->tick;
            longest = max_u32(longest, world->tick - poor_tick);
        }
        cr_expect_lt(longest, MINUTES(2), "seed %d: %u ticks", seed, longest);
        end(contest);
    }
}

Test(long_known_faults, it_builds_no_fleet_in_a_pond_and_farms_and_trades_when_food_and_gold_end)
{
    scratch_write(
        "coastal.per",
        "(load \"standard/opening\") (defrule (true) => (set-goal waters needed)) (load \"standard/closing\")");
    scratch_write("barren.scene",
                  "size 96\nplayer 1 team=1 age=castle food=900 wood=900 gold=300\nplayer 2 team=1\n"
                  "put 1 town-center 20 20\nput 1 villager 24 24 count=20\nput 0 oak-tree 2 34 to=44,42\n"
                  "terrain beach 33 5 46 18\nterrain water 34 6 45 17\nput 2 market 86 20\n");
    LaunchOptions options = duel(NULL, 1, "coastal.per", "none");
    options.scenario = "barren.scene";
    Contest *contest = begin(options);
    const World *world = play_to(contest, MINUTES(25));
    cr_expect_eq(tally_count(owned(contest), world->rules, DOCK_ID), 0);
    cr_expect_geq(owned(contest)->by_class[CLASS_FARM], 10);
    cr_expect_gt(world->players[1].trade_gold, 0);
    end(contest);
}

// Sweeping the map for one stock would read `side` rows of `side / 64` words.
Test(long_opponents, a_thought_of_eight_players_does_a_bounded_amount_of_work)
{
    LaunchOptions options = duel("arabia", 1, "standard", "standard");
    options.seat_count = MAX_SEATS;
    Contest *contest = begin(options);
    (void)play_to(contest, MINUTES(30));
    Work *work = &contest->launch.ai->thought.work;
    *work = (Work){0};
    const World *world = play_to(contest, MINUTES(40));
    uint64_t grid = (uint64_t)search_grid_side(world) * (uint64_t)search_grid_side(world);
    cr_expect_lt(work->words / work->thoughts, (uint64_t)(world->side * vision_words_in_row(world)));
    cr_expect_lt(work->spots / work->thoughts, grid / 2);
    cr_expect_eq(work->flooded, 0);
    end(contest);
}

// Each shortcut that a thought takes, against the slow and obvious way, and the bounds on its work.
#include "tests/ai/executor/trial.h"

#include "ai/executor/search.h"
#include "ai/executor/targets.h"
#include "sim/systems/vision.h"

#include <stdio.h>
#include <string.h>

enum {
    SIDE = 80, // more than one word of bits
    SEEDS = 6
};

typedef struct SceneText {
    char text[16384];
    size_t length;
    Random random;
} SceneText;

static void scatter(SceneText *scene, int seat, const char *const *names, size_t name_count, int count)
{
    for (int i = 0; i < count; i++) {
        const char *name = names[random_below(&scene->random, (uint32_t)name_count)];
        int x = random_between(&scene->random, 3, SIDE - 4);
        int y = random_between(&scene->random, 3, SIDE - 4);
        scene->length += (size_t)snprintf(scene->text + scene->length, sizeof scene->text - scene->length,
                                          "put %d %s %d.5 %d.5\n", seat, name, x, y);
    }
}

// Three seats strewn over a map with a closed clearing, a few ticks in.
static TestMatch *jumble(uint64_t seed, const char *script)
{
    static const char *const SOLDIERS[] = {"knight", "archer", "spearman", "battering-ram", "trebuchet", "monk"};
    static const char *const BUILDINGS[] = {"house", "barracks", "watch-tower", "farm", "stone-wall", "mill"};
    static const char *const DEPOSITS[] = {"oak-tree", "gold-mine", "stone-mine", "forage-bush"};
    SceneText scene = {.random = random_stream(seed, 0, 0, 0)};
    scene.length = (size_t)snprintf(scene.text, sizeof scene.text,
                                    "size %d\nreveal normal\nput 1 villager 2 2 count=3\nput 0 oak-tree 56 20 "
                                    "to=70,21\nput 0 oak-tree 56 30 to=70,31\n"
                                    "put 0 oak-tree 56 22 to=57,29\nput 0 oak-tree 69 22 to=70,29\n",
                                    SIDE);
    scatter(&scene, 0, DEPOSITS, COUNT_OF(DEPOSITS), 150);
    for (int seat = 1; seat <= 3; seat++) {
        scatter(&scene, seat, SOLDIERS, COUNT_OF(SOLDIERS), 30);
        scatter(&scene, seat, BUILDINGS, COUNT_OF(BUILDINGS), 20);
    }
    TestMatch *match = per_start(scene.text, script);
    scene_run(match, 0.5);
    return match;
}

Test(census, equals_a_plain_count_in_order_of_id)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        TestMatch *match = jumble(seed, SETTING(""));
        const Census *census = &trial_think(match)->census;
        const char *const names[] = {"knight", "archer", "monk", "house", "farm", "watch-tower"};
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            cr_expect_eq(tally_count(&census->have, match->rules, scene_type(match, names[i])),
                         scene_count_type(match, 1, names[i]));
        }
        cr_expect_eq(census->have.civilians + census->have.soldiers, match->world->caches.players[1].population);
        bool ordered = true;
        for (uint32_t i = 1; i < census->soldiers.count; i++) {
            ordered &= census->soldiers.items[i - 1].duty.unit < census->soldiers.items[i].duty.unit;
        }
        cr_expect(ordered);
        scene_end(match);
    }
}

Test(census, kept_in_step_by_actions_equals_the_next_one)
{
    TestMatch *match =
        per_start("size 48\nplayer 1 age=feudal food=400 wood=400\nput 1 town-center 20 20\nput 1 house 4 4\n"
                  "put 1 barracks 32.5 32.5\nput 1 villager 24 24 count=3\n",
                  SETTING("(train villager) (train villager) (train spearman) (build house) (build blacksmith) "
                          "(enable-wall-placement 1) (build-wall 1 palisade-wall)"));
    const Thought *thought = &ai_of(match->world)->thought;
    while (thought->work.thoughts == 0) {
        scene_run_ticks(match, 1);
    }
    Tally expected = thought->census.coming;
    int64_t stocks[STOCK_COUNT];
    memcpy(stocks, thought->stocks, sizeof stocks);
    int32_t room = thought->census.room;
    cr_expect(expected.units == 2 && expected.buildings == 2 && expected.by_class[CLASS_WALL] > 0);
    scene_run_ticks(match, 1);
    thought = trial_think(match);
    cr_expect_arr_eq(thought->census.coming.by_class, expected.by_class, sizeof expected.by_class);
    cr_expect_arr_eq(thought->stocks, stocks, sizeof stocks);
    cr_expect_eq(thought->census.room, room);
}

Test(census, each_seat_thinks_once_a_second_and_never_in_the_same_tick_as_another)
{
    TestMatch *match = scene_start("size 32\nput 8 house 4 4\n");
    for (PlayerId seat = 1; seat <= MAX_SEATS; seat++) {
        (void)per_seat(match, seat, SETTING(""));
    }
    Tick last = 0;
    Tick closest = TICK_NEVER;
    for (uint64_t thoughts = 0; match->world->tick < SECONDS(10); thoughts = trial_work(match).thoughts) {
        scene_run_ticks(match, 1);
        if (trial_work(match).thoughts > thoughts) {
            closest = thoughts > 0 ? min_u32(closest, match->world->tick - last) : closest;
            last = match->world->tick;
        }
    }
    cr_expect_eq(trial_work(match).thoughts, 10 * MAX_SEATS);
    cr_expect_eq(closest, 125 / TICK_MS);
}

static Work work_of_a_town(int side)
{
    char scene[512];
    (void)snprintf(scene, sizeof scene,
                   "size %d\nplayer 1 wood=900\nput 1 town-center 24 24\nput 1 villager 28 28 count=12\nput 1 "
                   "scout-cavalry 20 28\n"
                   "put 0 oak-tree 10 34 to=30,36\nput 0 forage-bush 18 20 to=18,24\nput 0 gold-mine 30 20 to=31,22\n",
                   side);
    TestMatch *match =
        per_start(scene, SETTING(NUMBER("food-gatherer-percentage", 40) NUMBER("wood-gatherer-percentage", 40) NUMBER(
                             "gold-gatherer-percentage",
                             20) "(build lumber-camp)") "(defrule (dropsite-min-distance wood > 0) "
                                                        "(dropsite-min-distance gold > 0) => (build house))");
    scene_run(match, 10);
    Work work = trial_work(match);
    scene_end(match);
    return work;
}

Test(census, a_thought_works_no_more_on_a_larger_map)
{
    Work small = work_of_a_town(128);
    Work large = work_of_a_town(320);
    cr_expect_gt(small.words, 0);
    cr_expect_eq(large.words, small.words);
    cr_expect_eq(large.spots, small.spots);
    cr_expect_eq(large.flooded, 0);
}

// By a flood fill from the villagers.
static void mark_reachable(const World *world, Walker walker, bool reached[SIDE][SIDE])
{
    Tile queue[SIDE * SIDE] = {{2, 2}};
    reached[2][2] = true;
    for (uint32_t next = 0, count = 1; next < count; next++) {
        for (int32_t side = 1; side < 8; side += 2) {
            Tile tile = ring_tile(queue[next], 1, side);
            if (path_map_passable(world->caches.paths, walker, tile) && !reached[tile.y][tile.x]) {
                reached[tile.y][tile.x] = true;
                queue[count++] = tile;
            }
        }
    }
}

static bool is_workable(const World *world, bool reached[SIDE][SIDE], Resource stock, Tile tile)
{
    Entity thing = world->caches.resource_at[world_tile_index(world, tile)];
    bool beside = false;
    for (int32_t side = 1; side < 8; side += 2) {
        Tile next = ring_tile(tile, 1, side);
        beside |= world_has_tile(world, next) && reached[next.y][next.x];
    }
    return thing != NO_ENTITY && beside && vision_explored(world, 1, tile) &&
           deposit_stock(player_stats(world, GAIA, world->things.type[thing_index(thing)])->unit_class) ==
               (int32_t)stock;
}

Test(deposits, are_those_that_a_flood_fill_finds)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        TestMatch *match = jumble(seed, SETTING(""));
        Thought *thought = trial_think(match);
        bool reached[SIDE][SIDE] = {{false}};
        mark_reachable(match->world, thought->census.walker, reached);
        TileRect window = thought_window(thought, tile_make(45, 35), 25 + (int32_t)seed);
        for (Resource stock = 0; stock < STOCK_COUNT; stock++) {
            const DepositList *found = deposits_within(thought, stock, window);
            uint32_t count = 0;
            bool same = true;
            for (int32_t i = 0; i < SIDE * SIDE; i++) {
                Tile tile = tile_make(i % SIDE, i / SIDE);
                if (rect_holds(window, tile) && is_workable(match->world, reached, stock, tile)) {
                    same &= count < found->count && tile_equal(found->items[count].tile, tile);
                    count++;
                }
            }
            cr_expect(same && count == found->count && count > 0, "seed %d, stock %d", (int)seed, stock);
        }
        scene_end(match);
    }
}

Test(foes, are_those_that_a_look_at_every_unit_finds)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        TestMatch *match = jumble(seed, SETTING(""));
        const World *world = match->world;
        Point centre = {TILES(20 + 7 * (int32_t)seed), TILES(40)};
        Foes expected = {0};
        for (Row row = 0; row < world->units.table.count; row++) {
            if (world->units.owner[row] > 1 && !unit_has(world, row, TRAIT_BUILDING) &&
                span(world->units.at[row], centre) <= TILES(25) &&
                vision_sees(world, 1, point_tile(world->units.at[row]))) {
                expected.count++;
                expected.strength += intelligence_strength(world, row);
            }
        }
        Foes foes = intelligence_foes(trial_think(match), centre, 25, false);
        cr_expect(foes.count == expected.count && foes.strength == expected.strength && foes.count > 0);
        scene_end(match);
    }
}

// Soldier by soldier, for every building.
static const KnownBuilding *naive_target(Thought *thought, const Force *force)
{
    const Units *units = &thought->world->units;
    const KnownBuildings *buildings = intelligence_buildings(thought);
    const KnownBuilding *best = NULL;
    int64_t least = INT64_MAX;
    for (uint32_t i = 0; i < buildings->count; i++) {
        const KnownBuilding *building = &buildings->items[i];
        int64_t rate = 0;
        uint32_t cursor = 0;
        for (const Member *soldier; (soldier = force_next(force, &cursor)) != NULL;) {
            rate +=
                targets_damage_rate(thought->world, units->maker[soldier->row], units->type[soldier->row], building);
        }
        int64_t cost = targets_cost(thought, force, building, rate);
        if (cost < least && targets_is_open(thought, force, building)) {
            least = cost;
            best = building;
        }
    }
    return best;
}

Test(targets, merging_like_soldiers_picks_what_the_naive_score_does)
{
    uint32_t found = 0;
    for (uint64_t seed = 0; seed < 2 * SEEDS; seed++) {
        TestMatch *match = jumble(seed, SETTING("(attack-now)"));
        Thought *thought = trial_think(match);
        thought->mind->numbers[SN_TARGET_EVALUATION_RANDOMNESS] = (int32_t)(seed % 3 * 20);
        thought->mind->numbers[SN_TARGET_EVALUATION_TIME_KILL_RATIO] = (int32_t)(seed * 20);
        Force force = force_of(thought, TOWN_GROUP + 1);
        uint64_t before = thought->work.damages;
        const KnownBuilding *chosen = targets_choose(thought, &force, INT32_MAX);
        found += chosen != NULL;
        cr_expect(chosen == naive_target(thought, &force), "seed %d", (int)seed);
        cr_expect_leq(thought->work.damages - before, 6 * 6 * 2, "kinds of soldier, kinds of building, enemies");
        scene_end(match);
    }
    cr_expect_gt(found, SEEDS, "only a force in the clearing has no target");
}

Test(search, picks_the_closest_unexplored_point_without_looking_at_them_all)
{
    TestMatch *match =
        per_start("size 192\nreveal normal\nput 1 knight 90 100 as=rider\nput 2 house 93 100\n", SETTING(""));
    match->world->tick = SECONDS(600); // past the first look round home
    scene_run(match, 0.1);
    Thought *thought = trial_think(match);
    Point from = thought->census.soldiers.items[0].at;
    Coord least = INT32_MAX;
    for (int32_t y = SEARCH_SPACING / 2; y < 192; y += SEARCH_SPACING) {
        for (int32_t x = SEARCH_SPACING / 2; x < 192; x += SEARCH_SPACING) {
            bool fresh = !vision_explored(match->world, 1, tile_make(x, y));
            least = fresh ? min_i32(least, span(from, tile_centre(tile_make(x, y)))) : least;
        }
    }
    Lookout next;
    uint64_t before = thought->work.spots;
    cr_assert(search_within(thought, turf_of(thought, &thought->census.soldiers.items[0]), from, &next));
    cr_expect(next.fresh && span(from, next.at) == least);
    cr_expect_leq(thought->work.spots - before, 5 * 5, "a knight sees 4 tiles, so two rings hold a fresh point");
}

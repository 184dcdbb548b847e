// What holds for any match, tried on eight players who give orders at random.
#include "ai/ai.h"
#include "sim/report.h"
#include "sim/state/row_order.h"
#include "sim/state/schema.h"
#include "sim/systems/targeting.h"
#include "sim/tick.h"
#include "tests/sim/systems/march.h"

#include <criterion/criterion.h>

enum {
    CHECK_TICKS = 64 * TICKS_PER_TURN
};

// Each seat has a town on the shore of one sea, and 100 units of many kinds.
static void add_town(SceneText *text, int32_t seat)
{
    static const struct {
        const char *name;
        int32_t count, x, y;
    } PIECES[] = {{"town-center", 1, 4, 6},      {"castle", 1, 14, 4},
                  {"market", 1, 4, 12},          {"monastery", 1, 9, 12},
                  {"barracks", 1, 14, 10},       {"university", 1, 9, 2},
                  {"house", 4, 19, 3},           {"farm", 1, 9, 7},
                  {"gate", 1, 12, 24},           {"dock", 1, 4, 37},
                  {"villager", 25, 6, 18},       {"champion", 12, 11, 18},
                  {"pikeman", 8, 15, 18},        {"arbalest", 12, 19, 18},
                  {"paladin", 9, 19, 13},        {"monk", 8, 6, 28},
                  {"onager", 3, 11, 28},         {"scorpion", 2, 14, 28},
                  {"trebuchet", 4, 17, 28},      {"capped-ram", 2, 20, 28},
                  {"trade-cart", 4, 3, 23},      {"galleon", 3, 10, 40},
                  {"transport-ship", 3, 14, 38}, {"fishing-ship", 2, 17, 40},
                  {"trade-cog", 1, 20, 40},      {"demolition-ship", 1, 21, 38},
                  {"berserk", 1, 9, 22}};
    static const char *const NATURE[] = {"relic", "sheep", "boar", "wolf", "gold-mine", "forage-bush", "tree", "relic"};
    const int32_t left = (seat - 1) / 2 * 24;
    const int32_t down = seat % 2 == 1 ? 1 : -1;
    const int32_t top = seat % 2 == 1 ? 0 : 96;
    scene_text_add(text, "player %d age=imperial team=%d civ=%d food=9000 wood=9000 gold=9000 stone=9000\n", seat,
                   (seat + 1) / 2 % 3, seat + 5);
    for (size_t i = 0; i < COUNT_OF(PIECES); i++) {
        scene_text_add(text, "put %d %s %d %d count=%d\n", seat, PIECES[i].name, left + PIECES[i].x,
                       top + down * PIECES[i].y, PIECES[i].count);
    }
    for (int32_t i = 0; i < (int32_t)COUNT_OF(NATURE); i++) {
        scene_text_add(text, "put 0 %s %d %d\n", NATURE[i], left + 2 + 2 * i, top + down * 32);
    }
}

static TestMatch *start_chaos(uint32_t seed, SceneOptions options)
{
    SceneText text = {0};
    scene_text_add(
        &text,
        "size 96\nseed %u\nterrain beach 0 35 95 60\nterrain water 0 36 95 59\nterrain shallows 46 36 49 59\n"
        "hill 2 0 14 30 22\nput 0 salmon 30 48 count=9\n",
        seed);
    for (int32_t seat = 1; seat <= MAX_SEATS; seat++) {
        add_town(&text, seat);
    }
    TestMatch *match = scene_start_with(text.chars, options);
    match->world->setup.sandbox = seed % 2 == 0;
    return match;
}

static void tick_at_random(TestMatch *match)
{
    for (PlayerId seat = 1; seat <= MAX_SEATS; seat++) {
        if (tick_starts_second(match->world->tick, (seat - 1) * 125)) {
            ai_random_orders(match->world, seat, &match->commands);
        }
    }
    match->events.count = 0;
    scene_run_ticks(match, 1);
}

static void shuffle_rows(TestMatch *match)
{
    const uint32_t count = match->world->units.table.count;
    Row *order = memory_alloc(count, sizeof *order);
    Random random = random_stream(1, match->world->tick, 0, 0);
    for (Row row = 0; row < count; row++) {
        const Row other = random_below(&random, row + 1);
        order[row] = order[other];
        order[other] = row;
    }
    rows_permute(match->world, order, match->worker);
    memory_free(order);
}

static void expect_same(const TestMatch *a, const TestMatch *b, uint32_t seed)
{
    Error error;
    cr_assert(world_check_invariants(a->world, &error), "seed %u: %s", seed, error.message);
    cr_assert_eq(scene_hash(a), scene_hash(b), "seed %u, tick %u", seed, a->world->tick);
}

// One world runs plainly, and its twin on other threads with its caches made afresh at every check. Gives a bit for
// each kind of command that was accepted.
static uint64_t run_twins(uint32_t seed, SceneOptions options, Tick ticks, Tick period)
{
    TestMatch *plain = start_chaos(seed, (SceneOptions){.original_rules = options.original_rules});
    TestMatch *twin = start_chaos(seed, options);
    uint64_t accepted = 0;
    for (Tick tick = 1; tick <= ticks; tick++) {
        if (tick == ticks - 1) {
            scene_command(plain, NULL, (Command){.kind = COMMAND_RESIGN, .player = 1});
            scene_command(twin, NULL, (Command){.kind = COMMAND_RESIGN, .player = 1});
        }
        tick_at_random(plain);
        tick_at_random(twin);
        accepted |= plain->world->cost.commands_accepted;
        if (tick % period == 0 || tick == ticks) {
            expect_same(plain, twin, seed);
            world_rebuild_caches(twin->world, twin->worker);
        }
    }
    scene_end(plain);
    scene_end(twin);
    return accepted;
}

TEST_ON_BOTH_RULES(tick, random_orders_give_one_hash_on_any_threads_and_with_fresh_caches)
{
    rules.threads = 3;
    rules.chaos_seed = 7;
    cr_assert_neq(run_twins(2, rules, TICKS_FROM_MS(40000), CHECK_TICKS), 0);
}

Test(tick, caches_may_be_rebuilt_before_every_tick)
{
    cr_assert_neq(run_twins(3, (SceneOptions){0}, 150, 1), 0);
}

// Gives a bit for each kind of command that was accepted.
static uint64_t soak(uint32_t first_seed, uint32_t end_seed)
{
    uint64_t accepted = 0;
    for (uint32_t seed = first_seed; seed < end_seed; seed++) {
        accepted |= run_twins(seed, (SceneOptions){.threads = 8}, TICKS_FROM_MS(30 * 60 * 1000), CHECK_TICKS);
    }
    return accepted;
}

// Few enough for the sanitizers, and too few for the rarest orders, such as housing a relic.
Test(long_soak, half_an_hour_of_random_orders_for_five_seeds)
{
    cr_expect_neq(soak(0, 5), 0);
}

Test(long_soak, half_an_hour_of_random_orders_for_forty_five_more)
{
    const uint64_t accepted = soak(5, 50);
    for (CommandKind kind = 0; kind < COMMAND_KIND_COUNT; kind++) {
        const bool people_may_give = kind != COMMAND_SIGNAL;
        cr_expect_eq((accepted >> kind & 1U) != 0, people_may_give, "%s", command_kind_name(kind));
    }
}

Test(tick, no_rule_depends_on_the_order_of_the_rows)
{
    TestMatch *plain = start_chaos(4, (SceneOptions){0});
    TestMatch *shuffled = start_chaos(4, (SceneOptions){0});
    while (plain->world->tick < 8 * ROW_SORT_TICKS) {
        shuffle_rows(shuffled);
        tick_at_random(plain);
        tick_at_random(shuffled);
    }
    rows_sort_by_place(plain->world, plain->worker);
    rows_sort_by_place(shuffled->world, shuffled->worker);
    expect_same(plain, shuffled, 4);
}

// Two worlds are given the same orders, but the second is spared those that the first refuses.
Test(tick, a_refused_order_changes_nothing_and_says_why)
{
    TestMatch *all = start_chaos(5, (SceneOptions){0});
    TestMatch *spared = start_chaos(5, (SceneOptions){0});
    CommandList drawn = {0};
    uint32_t refusals = 0;
    while (all->world->tick < 1000) {
        command_list_clear(&drawn);
        ai_random_orders(all->world, (PlayerId)(all->world->tick % MAX_SEATS + 1), &drawn);
        const Command command =
            drawn.commands.count > 0 ? drawn.commands.items[0] : (Command){.kind = UINT8_MAX, .player = 1};
        command_list_add(&all->commands, command, drawn.units.items, command.unit_count);
        all->events.count = 0;
        scene_run_ticks(all, 1);
        if (all->world->cost.commands_accepted != 0) {
            command_list_add(&spared->commands, command, drawn.units.items, command.unit_count);
        } else {
            refusals++;
            cr_assert(all->events.count > 0 && all->events.items[0].kind == EVENT_REFUSED &&
                      all->events.items[0].player == command.player);
        }
        scene_run_ticks(spared, 1);
    }
    cr_assert_gt(refusals, 300);
    expect_same(all, spared, 5);
    command_list_free(&drawn);
}

// The slow twin of targeting_scan: every row is looked at.
static Entity scan_every_row(const World *world, const Scan *scan)
{
    const Units *units = &world->units;
    uint64_t best = UINT64_MAX;
    for (Row row = 0; row < units->table.count; row++) {
        const UnitStats *stats = unit_stats(world, row);
        const uint32_t level =
            unit_has(world, row, TRAIT_ANIMAL) ? COMBAT_NONE : min_u32(stats->combat_level, COMBAT_SOLDIER);
        const Coord grain = 1 << TARGET_HALF_SHIFT;
        const Point half = {(stats->half.x + grain - 1) / grain * grain, (stats->half.y + grain - 1) / grain * grain};
        const int64_t gap = square(max_i32(abs_i32(units->at[row].x - scan->at.x) - half.x, 0) / 1024) +
                            square(max_i32(abs_i32(units->at[row].y - scan->at.y) - half.y, 0) / 1024);
        const uint64_t key = (uint64_t)(COMBAT_SOLDIER - level) << 60U | (uint64_t)gap << 32U | units->id[row];
        if (units->status[row] != STATUS_INSIDE && units->status[row] != STATUS_PLANNED && level >= scan->min_level &&
            (scan->owners & player_bit(units->owner[row])) != 0 && (scan->classes >> stats->unit_class & 1U) != 0 &&
            gap <= square(scan->radius / 1024) && key < best) {
            best = key;
        }
    }
    return best != UINT64_MAX ? (Entity)best : NO_ENTITY;
}

Test(tick, a_scan_by_squares_finds_what_a_scan_of_every_row_does)
{
    TestMatch *match = start_chaos(6, (SceneOptions){0});
    Random random = random_stream(6, 0, 0, 0);
    uint32_t found = 0;
    uint32_t wrong = 0;
    while (match->world->tick < 1500) {
        tick_at_random(match);
        survey_update(match->world, match->worker);
        Scan scan = {.min_level = COMBAT_BUILDING, .max_level = COMBAT_SOLDIER, .by_level = true};
        scan.at.x = random_between(&random, 0, 96 * COORD_ONE - 1);
        scan.at.y = random_between(&random, 0, 96 * COORD_ONE - 1);
        scan.radius = random_between(&random, 0, 20 * COORD_ONE);
        scan.owners = (PlayerMask)random_next(&random);
        scan.classes = ~(uint64_t)random_next(&random);
        found += scan_every_row(match->world, &scan) != NO_ENTITY;
        wrong += targeting_scan(match->world, &scan) != scan_every_row(match->world, &scan);
    }
    cr_assert(found > 500 && wrong == 0, "%u found, %u wrong", found, wrong);
}

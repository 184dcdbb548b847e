#include "sim/scenario/stress.h"

#include "sim/report.h"
#include "sim/tick.h"
#include "tests/support/rules.h"

#include <criterion/criterion.h>
#include <stdatomic.h>

enum {
    UNITS = 2000
};

// The linker sends this program's allocations through these two.
static atomic_size_t allocations;
void *real_alloc(size_t count, size_t item_size) __asm__("__real_memory_alloc");
void *counted_alloc(size_t count, size_t item_size) __asm__("__wrap_memory_alloc");
void *real_resize(void *memory, size_t old_count, size_t new_count, size_t item_size) __asm__("__real_memory_resize");
void *counted_resize(void *memory, size_t old_count, size_t new_count,
                     size_t item_size) __asm__("__wrap_memory_resize");

void *counted_alloc(size_t count, size_t item_size)
{
    atomic_fetch_add_explicit(&allocations, 1, memory_order_relaxed);
    return real_alloc(count, item_size);
}

void *counted_resize(void *memory, size_t old_count, size_t new_count, size_t item_size)
{
    atomic_fetch_add_explicit(&allocations, 1, memory_order_relaxed);
    return real_resize(memory, old_count, new_count, item_size);
}

static uint32_t count_class(const World *world, UnitClass unit_class)
{
    uint32_t count = 0;
    for (Row row = 0; row < world->units.table.count; row++) {
        count += unit_stats(world, row)->unit_class == unit_class;
    }
    return count;
}

Test(stress, the_load_is_what_it_says)
{
    Rules *rules = test_rules("");
    Jobs *jobs = jobs_create((JobsOptions){.threads = 1});
    MatchSetup setup = {.seed = 1, .seat_count = 2, .civ = {0, 1, 2}};
    Error error;
    World *world = stress_create(rules, &setup, UNITS, jobs_driver(jobs), &error);
    cr_assert_eq(count_class(world, CLASS_VILLAGER), UNITS * 15 / 100);
    cr_assert_eq(count_class(world, CLASS_WARSHIP), UNITS * 5 / 100);
    cr_assert(count_class(world, CLASS_SIEGE) > 0 && count_class(world, CLASS_TOWER) > 0);
    uint32_t deaths = 0;
    uint32_t scans = 0;
    size_t calls = 0;
    while (world->tick < TICKS_FROM_MS(40000)) {
        deaths = world->tick <= TICKS_FROM_MS(30000) ? world->deaths : deaths;
        calls = world->tick <= TICKS_FROM_MS(30000) ? atomic_load(&allocations) : calls;
        world_tick(world, NULL, NULL, jobs_driver(jobs));
        scans += world->cost.scans;
    }
    cr_assert_gt(calls, 0);
    cr_assert_leq(atomic_load(&allocations) - calls, 4, "a warm tick allocates only when a list outgrows its record");
    const WorldReport report = world_report(world);
    cr_assert_eq(report.units, UNITS);
    cr_assert_geq(report.engaged, UNITS * 85 / 100 * 40 / 100);
    cr_assert_geq(world->deaths - deaths, 10 * UNITS / 500);
    cr_assert_gt(world->players[1].gathered[RESOURCE_WOOD], 0);
    cr_assert_lt(scans, UNITS * world->tick / 32, "a soldier looks round about twice a second");
    world_destroy(world);
    jobs_destroy(jobs);
    rules_destroy(rules);
}

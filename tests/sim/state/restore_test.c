// Saves that are damaged behind a good checksum. Each case is one that the fuzzer found, or one of its kind.
#include "sim/state/schema.h"
#include "tests/support/scene.h"

#include <criterion/criterion.h>
#include <string.h>

#define SKIRMISH                            \
    "size 24\n"                             \
    "put 1 watch-tower 4.5 4.5 as=tower\n"  \
    "put 1 archer 6 6 inside=tower\n"       \
    "put 1 villager 3 12 count=2 as=crew\n" \
    "put 1 barracks 4.5 19.5 as=barracks\n" \
    "put 1 archer 12 8 as=bow\n"            \
    "put 2 house 17 8 as=house\n"           \
    "put 0 oak-tree 20.5 2.5\n"             \
    "at 0 attack bow house\n"               \
    "at 0 train barracks militiaman\n"      \
    "at 0 move crew 20 20\n"                \
    "at 0 move crew 3 12 queued\n"

typedef struct Damage {
    const char *table, *field;
    int64_t value; // for all of the column
    const char *refusal;
} Damage;

static bool has_missile(const TestMatch *match)
{
    return match->world->missiles.table.count > 0;
}

// Empty if the state is taken. `damage` may be NULL.
static Error restore(const TestMatch *match, const Damage *damage)
{
    ByteWriter state = {0};
    Archive archive;
    Error error = {""};
    world_store(match->world, &state);
    cr_assert(archive_open(&archive, "s", state.bytes, state.size, &error));
    const ArchiveColumn *column = damage != NULL ? archive_find(&archive, damage->table, damage->field) : NULL;
    for (size_t i = 0; column != NULL && i < (size_t)column->rows * column->width; i++) {
        memcpy((uint8_t *)column->bytes + i * scalar_size(column->scalar), &damage->value, scalar_size(column->scalar));
    }
    world_destroy(world_restore(match->rules, &archive, match->worker, &error));
    archive_close(&archive);
    writer_free(&state);
    return error;
}

Test(restore, figures_that_a_tick_would_overflow_or_hang_on_are_refused)
{
    static const Damage CASES[] = {
        {"world", "tick", UINT32_MAX, "world.tick is out of range"},
        {"world", "setup.mode", 9, "world.setup.mode is out of range"},
        {"players", "relic_gold", INT64_MAX, "players.relic_gold is out of range"},
        {"players", "tribute_sent", INT64_MIN, "players.tribute_sent is out of range"},
        {"units", "incoming", -5000, "units.incoming is out of range"},
        {"units", "heading", INT16_MIN, "units.heading is out of range"},
        {"units", "aim_distance", INT32_MAX, "units.aim_distance is out of range"},
        {"missiles", "promised", INT32_MIN, "missiles.promised is out of range"},
        {"workshops", "occupant_dps", INT32_MIN, "workshops.occupant_dps is out of range"},
        {"missiles", "promised", INT32_MAX, "its missiles do not match their targets"},
        {"units", "workshop", 1, "its production queues do not match its buildings"},
        {"things", "type", 594, "is of a type that acts"},
        {"units", "host", 0, "is inside nothing"},
        {"units", "step", 100, "is a building on the move"},
        {"units", "order", ORDER_BUILD, "is a building on the move"},
    };
    TestMatch *match = scene_start(SKIRMISH);
    scene_run_until(match, has_missile);
    cr_assert_str_empty(restore(match, NULL).message);
    for (const Damage *damage = CASES; damage < CASES + COUNT_OF(CASES); damage++) {
        const Error error = restore(match, damage);
        cr_expect_not_null(strstr(error.message, damage->refusal), "%s: '%s'", damage->field, error.message);
    }
}

Test(restore, two_units_may_not_share_a_queued_order)
{
    TestMatch *match = scene_start(SKIRMISH);
    scene_run_ticks(match, 2);
    uint32_t *next_order = match->world->units.next_order;
    next_order[world_row(match->world, scene_member(match, "crew", 1))] = next_order[scene_row(match, "crew")];
    cr_assert_str_eq(restore(match, NULL).message, "s: its lists of queued orders are tangled");
}

Test(restore, a_label_with_a_control_character_comes_back_to_the_same_hash)
{
    TestMatch *match = scene_start("size 8\nput 1 archer 2 4 as=a\x0E\n");
    ByteWriter state = {0};
    Archive archive;
    Error error;
    world_store(match->world, &state);
    cr_assert(archive_open(&archive, "s", state.bytes, state.size, &error));
    World *copy = world_restore(match->rules, &archive, match->worker, &error);
    cr_assert_eq(world_hash(copy, match->worker), scene_hash(match));
    world_destroy(copy);
    archive_close(&archive);
    writer_free(&state);
}

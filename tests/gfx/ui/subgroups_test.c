#include "core/check.h"
#include "gfx/ui/subgroups.h"

#include <criterion/criterion.h>

enum {
    FILES = 8,
    RANKS = 4,
    COUNT = FILES * RANKS
};

// A block that is long in x. The id tells the place.
static MapPoint place_of(Entity id)
{
    const uint32_t rank = (id - 1) / FILES;
    return (MapPoint){(float)((id - 1) % FILES), (float)rank};
}

static Subgroups split_block(Split split, MapPoint pointer, uint32_t count, uint32_t stride)
{
    Recruit recruits[COUNT];
    for (uint32_t i = 0; i < count; i++) {
        const Entity id = i * stride % count + 1;
        recruits[i] = (Recruit){.id = id,
                                .at = place_of(id),
                                .kind = (int32_t)(id % 3),
                                .level = id <= 4 ? 2 : 0,
                                .ship = id > 30,
                                .worker = id % 4 == 0};
    }
    Subgroups subgroups = {0};
    subgroups_split(&subgroups, recruits, count, split, pointer);
    return subgroups;
}

static Box bounds_of_current(const Subgroups *subgroups)
{
    uint32_t count = 0;
    const Entity *members = subgroups_current(subgroups, &count);
    PixelPoint low = {FILES, RANKS};
    PixelPoint high = {0, 0};
    for (uint32_t i = 0; i < count; i++) {
        const MapPoint at = place_of(members[i]);
        low = (PixelPoint){fminf(low.x, at.x), fminf(low.y, at.y)};
        high = (PixelPoint){fmaxf(high.x, at.x + 1), fmaxf(high.y, at.y + 1)};
    }
    return box_between(low, high);
}

Test(subgroups, halves_follow_the_pointer_or_the_blocks_own_axes)
{
    const MapPoint east = {100, 1.5F};
    const MapPoint south = {3.5F, 100};
    const struct {
        Split split;
        MapPoint pointer;
        Box first;
    } cases[] = {{SPLIT_ACROSS, east, {4, 0, 4, 4}}, {SPLIT_ACROSS, south, {0, 2, 8, 2}},
                 {SPLIT_ALONG, east, {0, 0, 8, 2}},  {SPLIT_ALONG, south, {4, 0, 4, 4}},
                 {SPLIT_LONG, south, {0, 2, 8, 2}},  {SPLIT_SHORT, south, {0, 0, 4, 4}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Subgroups subgroups = split_block(cases[i].split, cases[i].pointer, COUNT, 1);
        const Box first = bounds_of_current(&subgroups);
        cr_assert(subgroups.ends.count == 2 && subgroups.ends.items[0] == COUNT / 2);
        cr_assert_arr_eq(&first, &cases[i].first, sizeof first, "case %zu", i);
        subgroups_free(&subgroups);
    }
}

Test(subgroups, sorts_come_in_their_order)
{
    const struct {
        Split split;
        uint32_t parts, first_size;
        Entity first_member;
    } cases[] = {{SPLIT_KIND, 3, 10, 3}, {SPLIT_ELEMENT, 2, 30, 1}, {SPLIT_LEVEL, 2, 4, 1}, {SPLIT_WORKERS, 2, 8, 4}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Subgroups subgroups = split_block(cases[i].split, (MapPoint){0, 0}, COUNT, 1);
        cr_assert_eq(subgroups.ends.count, cases[i].parts);
        cr_assert_eq(subgroups.ends.items[0], cases[i].first_size);
        cr_assert_eq(subgroups.members.items[0], cases[i].first_member);
        subgroups_free(&subgroups);
    }
}

Test(subgroups, parts_of_a_fixed_size_are_neighbours)
{
    for (Split split = SPLIT_INTO_1; split < SPLIT_COUNT; split++) {
        const uint32_t size = 1U << (split - SPLIT_INTO_1);
        Subgroups subgroups = split_block(split, (MapPoint){0, 0}, COUNT, 1);
        cr_assert_eq(subgroups.ends.count, COUNT / size);
        for (uint32_t part = 0; part < subgroups.ends.count; part++, subgroups_step(&subgroups, 1)) {
            const Box bounds = bounds_of_current(&subgroups);
            cr_assert_eq((uint32_t)(bounds.width * bounds.height), size);
        }
        subgroups_free(&subgroups);
    }
}

Test(subgroups, every_split_keeps_each_unit_once_in_whatever_order_they_come)
{
    const uint32_t counts[] = {1, 2, 3, 17, 29};
    for (uint32_t trial = 0; trial < SPLIT_COUNT * COUNT_OF(counts); trial++) {
        const uint32_t count = counts[trial / SPLIT_COUNT];
        Subgroups ordered = split_block((Split)(trial % SPLIT_COUNT), (MapPoint){9, 7}, count, 1);
        Subgroups shuffled = split_block((Split)(trial % SPLIT_COUNT), (MapPoint){9, 7}, count, 7);
        uint64_t seen = 0;
        for (uint32_t i = 0; i < ordered.members.count; i++) {
            seen += UINT64_C(1) << (ordered.members.items[i] - 1);
        }
        cr_assert_eq(seen, (UINT64_C(1) << count) - 1);
        cr_assert_arr_eq(ordered.members.items, shuffled.members.items, count * sizeof(Entity));
        subgroups_free(&ordered);
        subgroups_free(&shuffled);
    }
}

Test(subgroups, stepping_goes_round_and_only_the_last_part_is_short)
{
    Subgroups subgroups = split_block(SPLIT_INTO_8, (MapPoint){0, 0}, 19, 1);
    uint32_t count = 0;
    subgroups_step(&subgroups, -1);
    subgroups_current(&subgroups, &count);
    cr_assert(subgroups.current == 2 && count == 3);
    subgroups_step(&subgroups, 1);
    subgroups_current(&subgroups, &count);
    cr_assert(subgroups.current == 0 && count == 8);
    subgroups_split(&subgroups, NULL, 0, SPLIT_KIND, (MapPoint){0, 0});
    cr_assert_not(subgroups_active(&subgroups));
    subgroups_free(&subgroups);
}

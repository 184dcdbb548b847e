#include "gfx/ui/subgroups.h"

#include "core/check.h"

#include <stdlib.h>

const char *split_name(Split split)
{
    static const char *const NAMES[SPLIT_COUNT] = {
        "split-along",   "split-across", "split-long", "split-short", "split-kind", "split-element", "split-level",
        "split-workers", "split-1",      "split-2",    "split-4",     "split-8",    "split-16"};
    return NAMES[split];
}

static int compare_recruits(const void *left, const void *right)
{
    const Recruit *a = left;
    const Recruit *b = right;
    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank) : (a->id > b->id) - (a->id < b->id);
}

static MapPoint middle_of(const Recruit *recruits, uint32_t count)
{
    double x = 0;
    double y = 0;
    for (uint32_t i = 0; i < count; i++) {
        x += recruits[i].at.x;
        y += recruits[i].at.y;
    }
    return (MapPoint){(float)(x / count), (float)(y / count)};
}

// The direction in which they are most spread out: the first principal component.
static MapPoint long_axis(const Recruit *recruits, uint32_t count)
{
    const MapPoint middle = middle_of(recruits, count);
    double spread = 0;
    double slant = 0;
    for (uint32_t i = 0; i < count; i++) {
        const double x = recruits[i].at.x - middle.x;
        const double y = recruits[i].at.y - middle.y;
        spread += x * x - y * y;
        slant += 2 * x * y;
    }
    const float angle = (float)atan2(slant, spread) / 2;
    return (MapPoint){cosf(angle), sinf(angle)};
}

static void sort_along(Recruit *recruits, uint32_t count, MapPoint direction)
{
    for (uint32_t i = 0; i < count; i++) {
        recruits[i].rank = recruits[i].at.x * direction.x + recruits[i].at.y * direction.y;
    }
    qsort(recruits, count, sizeof *recruits, compare_recruits);
}

static void add_part(Subgroups *subgroups, const Recruit *recruits, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        LIST_PUSH(&subgroups->members, recruits[i].id);
    }
    if (count > 0) {
        LIST_PUSH(&subgroups->ends, subgroups->members.count);
    }
}

static void halve(Subgroups *subgroups, Recruit *recruits, uint32_t count, Split split, MapPoint pointer)
{
    const MapPoint middle = middle_of(recruits, count);
    const MapPoint line =
        split <= SPLIT_ACROSS ? (MapPoint){middle.x - pointer.x, middle.y - pointer.y} : long_axis(recruits, count);
    // A cut along a line parts those who differ across it.
    const bool along = split == SPLIT_ALONG || split == SPLIT_LONG;
    sort_along(recruits, count, along ? (MapPoint){line.y, -line.x} : line);
    add_part(subgroups, recruits, (count + 1) / 2);
    add_part(subgroups, recruits + (count + 1) / 2, count / 2);
}

// Cuts across the long axis again and again, at multiples of `size`, which keeps each part together on the ground.
static void parcel_out(Subgroups *subgroups, Recruit *recruits, uint32_t count, uint32_t size)
{
    CHECK(size > 0);
    if (count <= size) {
        add_part(subgroups, recruits, count);
        return;
    }
    const uint32_t first = (count + size - 1) / size / 2 * size;
    sort_along(recruits, count, long_axis(recruits, count));
    parcel_out(subgroups, recruits, first, size);
    parcel_out(subgroups, recruits + first, count - first, size);
}

static int32_t sort_of(const Recruit *recruit, Split split)
{
    switch (split) {
    case SPLIT_KIND:
        return recruit->kind;
    case SPLIT_ELEMENT:
        return recruit->ship;
    case SPLIT_LEVEL:
        return -recruit->level;
    default:
        return !recruit->worker;
    }
}

static void sort_out(Subgroups *subgroups, Recruit *recruits, uint32_t count, Split split)
{
    for (uint32_t i = 0; i < count; i++) {
        recruits[i].rank = (float)sort_of(&recruits[i], split);
    }
    qsort(recruits, count, sizeof *recruits, compare_recruits);
    for (uint32_t first = 0, end = 1; end <= count; end++) {
        if (end == count || sort_of(&recruits[end], split) != sort_of(&recruits[first], split)) {
            add_part(subgroups, recruits + first, end - first);
            first = end;
        }
    }
}

void subgroups_split(Subgroups *subgroups, Recruit *recruits, uint32_t count, Split split, MapPoint pointer)
{
    subgroups_clear(subgroups);
    if (count == 0) {
        return;
    }
    sort_along(recruits, count, (MapPoint){0, 0}); // by id, so that sums round alike
    if (split <= SPLIT_SHORT) {
        halve(subgroups, recruits, count, split, pointer);
    } else if (split < SPLIT_INTO_1) {
        sort_out(subgroups, recruits, count, split);
    } else {
        parcel_out(subgroups, recruits, count, 1U << (split - SPLIT_INTO_1));
    }
}

void subgroups_step(Subgroups *subgroups, int32_t direction)
{
    const uint32_t count = subgroups->ends.count;
    subgroups->current = count > 0 ? (subgroups->current + (direction > 0 ? 1 : count - 1)) % count : 0;
}

const Entity *subgroups_current(const Subgroups *subgroups, uint32_t *count)
{
    const uint32_t first = subgroups->current > 0 ? subgroups->ends.items[subgroups->current - 1] : 0;
    *count = subgroups->ends.items[subgroups->current] - first;
    return subgroups->members.items + first;
}

void subgroups_clear(Subgroups *subgroups)
{
    subgroups->members.count = subgroups->ends.count = subgroups->current = 0;
}

void subgroups_free(Subgroups *subgroups)
{
    LIST_FREE(&subgroups->members);
    LIST_FREE(&subgroups->ends);
}

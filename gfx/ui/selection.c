#include "gfx/ui/selection.h"

#include <stdlib.h>

void selection_free(Selection *selection)
{
    LIST_FREE(&selection->members);
    for (uint32_t group = 0; group < CONTROL_GROUPS; group++) {
        LIST_FREE(&selection->groups[group]);
    }
}

void selection_clear(Selection *selection)
{
    selection->members.count = 0;
    selection->leader = NO_ENTITY;
}

void selection_add(Selection *selection, Entity entity)
{
    LIST_PUSH(&selection->members, entity);
}

void selection_toggle(Selection *selection, Entity entity)
{
    for (uint32_t i = 0; i < selection->members.count; i++) {
        if (selection->members.items[i] == entity) {
            selection->members.items[i] = selection->members.items[--selection->members.count];
            return;
        }
    }
    selection_add(selection, entity);
}

static int compare_entities(const void *a, const void *b)
{
    return (*(const Entity *)a > *(const Entity *)b) - (*(const Entity *)a < *(const Entity *)b);
}

static void sort_members(Members *members)
{
    for (uint32_t i = 1; i < members->count; i++) {
        if (members->items[i] < members->items[i - 1]) {
            qsort(members->items, members->count, sizeof(Entity), compare_entities);
            return;
        }
    }
}

typedef enum Rank {
    RANK_GONE,
    RANK_FOREIGN,
    RANK_BUILDING,
    RANK_OTHER,
    RANK_WORKER,
    RANK_SOLDIER
} Rank;

static Rank rank_of(const Snapshot *snapshot, Entity entity)
{
    const UnitView *unit = snapshot_find(snapshot, entity);
    if (unit == NULL || unit->status == STATUS_INSIDE) {
        return entity_is_thing(entity) ? RANK_FOREIGN : RANK_GONE;
    }
    if (unit->owner == GAIA || (unit->owner != snapshot->viewer && snapshot->viewer != GAIA)) {
        return RANK_FOREIGN;
    }
    if (figure_has(unit->figure, TRAIT_SOLDIER | TRAIT_WORKER)) {
        return figure_has(unit->figure, TRAIT_WORKER) ? RANK_WORKER : RANK_SOLDIER;
    }
    return figure_has(unit->figure, TRAIT_BUILDING) ? RANK_BUILDING : RANK_OTHER;
}

void selection_settle(Selection *selection, const Snapshot *snapshot)
{
    Members *members = &selection->members;
    sort_members(members);
    Rank best = RANK_GONE;
    selection->leader = NO_ENTITY;
    for (uint32_t i = 0; i < members->count; i++) {
        const Rank rank = rank_of(snapshot, members->items[i]);
        if (rank > best) {
            best = rank;
            selection->leader = members->items[i];
        }
    }
    uint32_t kept = 0;
    selection->traits = 0;
    for (uint32_t i = 0; i < members->count; i++) {
        const Entity entity = members->items[i];
        const bool repeat = kept > 0 && members->items[kept - 1] == entity;
        if (!repeat && (entity == selection->leader || rank_of(snapshot, entity) > RANK_FOREIGN)) {
            const UnitView *unit = snapshot_find(snapshot, entity);
            selection->traits |= unit != NULL ? unit->figure.traits : 0;
            members->items[kept++] = entity;
        }
    }
    members->count = kept;
}

static void append_members(Members *to, const Members *from)
{
    for (uint32_t i = 0; i < from->count; i++) {
        LIST_PUSH(to, from->items[i]);
    }
}

void selection_keep_as_group(Selection *selection, uint32_t group)
{
    selection->groups[group].count = 0;
    append_members(&selection->groups[group], &selection->members);
}

void selection_add_group(Selection *selection, uint32_t group)
{
    append_members(&selection->members, &selection->groups[group]);
}

int32_t figure_kind(Figure figure)
{
    return figure.unit_class == CLASS_VILLAGER ? NO_ID : figure.shown_as;
}

bool figures_alike(Figure a, Figure b)
{
    return figure_kind(a) == figure_kind(b);
}

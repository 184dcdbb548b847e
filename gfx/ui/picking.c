#include "gfx/ui/picking.h"

#include "gfx/ui/tech_tree.h"

static void begin_selecting(Game *game)
{
    if (!game_shift(game) && !game_control(game)) {
        selection_clear(&game->selection);
    }
}

void pick_clicked(Game *game, Entity entity, bool double_click)
{
    const Stage *stage = &game->stage;
    const UnitView *clicked = snapshot_find(game->snapshot, entity);
    begin_selecting(game);
    if (double_click && clicked != NULL) {
        for (uint32_t i = 0; i < stage->props.list.count; i++) {
            const Prop *prop = &stage->props.list.items[i];
            const UnitView *unit = snapshot_find(game->snapshot, prop->entity);
            if (unit != NULL && unit->owner == clicked->owner && figures_alike(unit->figure, clicked->figure)) {
                selection_add(&game->selection, unit->id);
            }
        }
    } else if (entity != NO_ENTITY) {
        selection_toggle(&game->selection, entity);
    }
    game_selected(game);
}

// Gives how many it added.
static uint32_t add_within(Game *game, Box box, uint32_t wanted_traits, uint32_t unwanted_traits)
{
    const Snapshot *snapshot = game->snapshot;
    uint32_t added = 0;
    for (uint32_t i = 0; i < snapshot->units.count; i++) {
        const UnitView *unit = &snapshot->units.items[i];
        if (unit->id == NO_ENTITY || unit->owner == GAIA ||
            (unit->owner != snapshot->viewer && snapshot->viewer != GAIA) || unit->status == STATUS_CARCASS ||
            !figure_has(unit->figure, wanted_traits) || figure_has(unit->figure, unwanted_traits)) {
            continue;
        }
        // From its foot up to its chest.
        const PixelPoint foot = stage_project(&game->stage, unit->at);
        if (box_overlaps(box, (Box){foot.x - 4, foot.y - TILE_PIXELS_HIGH / 2.0F, 8, TILE_PIXELS_HIGH / 2.0F})) {
            selection_add(&game->selection, unit->id);
            added++;
        }
    }
    return added;
}

void pick_within(Game *game, Box box)
{
    begin_selecting(game);
    if (add_within(game, box, TRAIT_MOBILE | TRAIT_PACKS, TRAIT_ANIMAL) == 0 &&
        add_within(game, box, TRAIT_ANIMAL, 0) == 0) {
        add_within(game, box, TRAIT_BUILDING, TRAIT_FARM);
    }
    game_selected(game);
}

void pick_among(Game *game, Entity entity, bool by_kind)
{
    const UnitView *chosen = snapshot_find(game->snapshot, entity);
    Members *members = &game->selection.members;
    uint32_t kept = 0;
    for (uint32_t i = 0; chosen != NULL && i < members->count; i++) {
        const UnitView *unit = snapshot_find(game->snapshot, members->items[i]);
        const bool meant = unit == chosen || (by_kind && unit != NULL && figures_alike(unit->figure, chosen->figure));
        if (meant != (game_shift(game) || game_control(game))) {
            members->items[kept++] = members->items[i];
        }
    }
    members->count = chosen != NULL ? kept : members->count;
    game_selected(game);
}

void pick_and_look(Game *game, Entity entity)
{
    const UnitView *unit = snapshot_find(game->snapshot, entity);
    if (unit != NULL) {
        selection_clear(&game->selection);
        selection_add(&game->selection, entity);
        game_selected(game);
        game_look_at(game, unit->at);
    }
}

bool pick_is_visited(const Game *game, const UnitView *unit, int32_t visit)
{
    if (unit->id == NO_ENTITY || unit->owner != game_shown_seat(game) || unit->status != STATUS_ACTIVE) {
        return false;
    }
    const bool scout = unit->figure.unit_class == CLASS_SCOUT;
    switch (visit) {
    case VISIT_IDLE_WORKER:
        return unit->idle && figure_has(unit->figure, TRAIT_WORKER | TRAIT_TRADES);
    case VISIT_IDLE_SOLDIER:
        return unit->idle && !scout && figure_has(unit->figure, TRAIT_SOLDIER);
    case VISIT_IDLE_SCOUT:
        return unit->idle && scout;
    default:
        return visit < VISIT_BUILDING
                   ? unit->gathers == visit - VISIT_GATHERER + 1
                   : figure_is_building(unit->figure) &&
                         hotkey_find_for_unit("go-to-",
                                              game->options.rules->unit_names[unit->figure.shown_as].script) ==
                             visit - VISIT_BUILDING;
    }
}

void pick_next(Game *game, int32_t visit)
{
    Entity next = NO_ENTITY;
    for (uint32_t i = 0; i < game->snapshot->units.count; i++) {
        const UnitView *unit = &game->snapshot->units.items[i];
        if (!pick_is_visited(game, unit, visit)) {
            continue;
        }
        if (next == NO_ENTITY) {
            selection_clear(&game->selection);
        }
        selection_add(&game->selection, unit->id);
        // The differences wrap, so the lowest id follows the highest.
        if (next == NO_ENTITY || unit->id - game->last_visited - 1 < next - game->last_visited - 1) {
            next = unit->id;
        }
    }
    if (next != NO_ENTITY && game_shift(game)) {
        game_selected(game);
    } else if (next != NO_ENTITY) {
        game->last_visited = next;
        pick_and_look(game, next);
    }
}

static void select_members(Game *game, const Entity *members, uint32_t count)
{
    selection_clear(&game->selection);
    for (uint32_t i = 0; i < count; i++) {
        selection_add(&game->selection, members[i]);
    }
    selection_settle(&game->selection, game->snapshot);
}

// Passes over those that have been wiped out.
static void select_subgroup(Game *game, int32_t direction)
{
    Subgroups *subgroups = &game->subgroups;
    for (uint32_t tries = 0; tries < subgroups->ends.count; tries++, subgroups_step(subgroups, direction)) {
        uint32_t count = 0;
        const Entity *members = subgroups_current(subgroups, &count);
        select_members(game, members, count);
        if (game->selection.members.count > 0) {
            notices_log(&game->notices, "subgroup: %u of %u, with %u", subgroups->current + 1, subgroups->ends.count,
                        game->selection.members.count);
            return;
        }
    }
}

void pick_subgroup(Game *game, int32_t direction)
{
    Subgroups *subgroups = &game->subgroups;
    if (direction != 0) {
        subgroups_step(subgroups, direction);
        select_subgroup(game, direction);
    } else if (subgroups_active(subgroups)) {
        select_members(game, subgroups->members.items, subgroups->members.count);
        subgroups_clear(subgroups);
    }
}

void pick_split(Game *game, Split split)
{
    pick_subgroup(game, 0);
    const Members *members = &game->selection.members;
    uint8_t *levels = tech_tree_upgrade_levels(game->options.rules);
    LIST(Recruit) recruits = {0};
    for (uint32_t i = 0; i < members->count; i++) {
        const UnitView *unit = snapshot_find(game->snapshot, members->items[i]);
        if (unit != NULL) {
            LIST_PUSH(&recruits, (Recruit){.id = unit->id,
                                           .at = map_point(unit->at),
                                           .kind = figure_kind(unit->figure),
                                           .level = levels[unit->figure.shown_as],
                                           .ship = figure_is_ship(unit->figure),
                                           .worker = figure_has(unit->figure, TRAIT_WORKER)});
        }
    }
    subgroups_split(&game->subgroups, recruits.items, recruits.count, split,
                    map_point(stage_ground_at(&game->stage, game->pointer.at)));
    select_subgroup(game, 1);
    game->page = game->page == PAGE_SPLIT ? PAGE_ORDERS : game->page;
    LIST_FREE(&recruits);
    memory_free(levels);
}

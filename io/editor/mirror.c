#include "io/editor/mirror.h"

#include <string.h>

// The slots of the last update, filed by tile, each as one more than its index.
typedef struct Filing {
    int32_t side;
    uint32_t *first, *next;
} Filing;

void mirror_free(Mirror *mirror)
{
    snapshot_free(&mirror->snapshot);
    LIST_FREE(&mirror->slots);
    *mirror = (Mirror){0};
}

// True if it has changed.
static bool update_layer(TileLayer *layer, const uint8_t *tiles)
{
    const uint32_t revision = layer->revision;
    for (int32_t y = 0; y < layer->side; y++) {
        tile_layer_write_row(layer, y, &tiles[(int64_t)y * layer->side]);
    }
    tile_layer_commit(layer);
    return layer->revision != revision;
}

static void begin(Snapshot *snapshot, int32_t side)
{
    uint8_t *sight = memory_alloc((size_t)side, (size_t)side);
    memset(sight, SIGHT_VISIBLE, (size_t)side * (size_t)side);
    tile_layer_init(&snapshot->terrain, side);
    tile_layer_init(&snapshot->elevation, side);
    tile_layer_init(&snapshot->sight, side);
    (void)update_layer(&snapshot->sight, sight);
    memory_free(sight);
    snapshot->things.entry_size = sizeof(ThingView);
    snapshot->events.entry_size = sizeof(EventView);
}

UnitView mirror_view(const Kit *kit, const Placement *placement)
{
    return (UnitView){.at = kit_snap(kit, placement),
                      .figure = kit_figure(kit, placement->owner, placement->type),
                      .owner = placement->owner,
                      .status = STATUS_ACTIVE,
                      .action = ACTION_IDLE,
                      .facing = placement->variant,
                      .health = SHARE_FULL,
                      .built = SHARE_FULL};
}

static uint32_t *first_at(const Filing *filing, Point at)
{
    return &filing->first[coord_tile(at.y) * filing->side + coord_tile(at.x)];
}

static Filing vacate_slots(Mirror *mirror, int32_t side)
{
    const Filing filing = {side, memory_alloc((size_t)side * (size_t)side, sizeof(uint32_t)),
                           memory_alloc(mirror->slots.count + 1, sizeof(uint32_t))};
    for (uint32_t i = mirror->slots.count; i-- > 0;) {
        ThingSlot *slot = &mirror->slots.items[i];
        if (slot->placement != NO_PLACEMENT) {
            filing.next[i] = *first_at(&filing, slot->view.at);
            *first_at(&filing, slot->view.at) = i + 1;
            slot->placement = NO_PLACEMENT;
        }
    }
    return filing;
}

static bool reclaim_slot(Mirror *mirror, const Filing *filing, const ThingSlot *wanted)
{
    for (uint32_t *link = first_at(filing, wanted->view.at); *link != 0; link = &filing->next[*link - 1]) {
        ThingSlot *slot = &mirror->slots.items[*link - 1];
        if (slot->view.at.x == wanted->view.at.x && slot->view.at.y == wanted->view.at.y &&
            slot->view.figure.shown_as == wanted->view.figure.shown_as && slot->view.variant == wanted->view.variant) {
            slot->placement = wanted->placement;
            *link = filing->next[*link - 1];
            return true;
        }
    }
    return false;
}

typedef LIST(ThingSlot) Newcomers;

// `lifted` says that the hills have changed, so that all must be told again to stand on them.
static void report_things(Mirror *mirror, const Newcomers *newcomers, bool lifted)
{
    uint32_t housed = 0;
    for (uint32_t i = 0; i < mirror->slots.count || housed < newcomers->count; i++) {
        if (i == mirror->slots.count) {
            LIST_PUSH(&mirror->slots, (ThingSlot){.placement = NO_PLACEMENT});
        }
        ThingSlot *slot = &mirror->slots.items[i];
        if (slot->placement == NO_PLACEMENT && housed < newcomers->count) {
            *slot = newcomers->items[housed++];
        } else if (slot->placement == NO_PLACEMENT && !slot->view.exhausted) {
            slot->view = (ThingView){.exhausted = true};
        } else if (!lifted) {
            continue;
        }
        slot->view.index = i;
        change_log_append(&mirror->snapshot.things, &slot->view);
    }
}

static void update_objects(Mirror *mirror, const MapLayout *layout, const Kit *kit, bool lifted)
{
    Snapshot *snapshot = &mirror->snapshot;
    const Filing filing = vacate_slots(mirror, layout->side);
    const Coord last = layout->side * COORD_ONE - 1;
    Newcomers newcomers = {0};
    snapshot->units.count = snapshot->rows.count = 0;
    LIST_PUSH(&snapshot->rows, NO_ROW);
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        UnitView view = mirror_view(kit, &layout->placements.items[i]);
        const bool shows = view.figure.footprint[0] != 0 && layout->placements.items[i].inside == 0;
        const bool is_unit = shows && !figure_has(view.figure, TRAIT_THING);
        view.at = (Point){clamp_i32(view.at.x, 0, last), clamp_i32(view.at.y, 0, last)};
        view.id = (i + 1) << GENERATION_BITS;
        const ThingSlot thing = {{.at = view.at, .figure = view.figure, .variant = view.facing}, i};
        LIST_PUSH(&snapshot->rows, is_unit ? snapshot->units.count : NO_ROW);
        if (is_unit) {
            LIST_PUSH(&snapshot->units, view);
        } else if (shows && !reclaim_slot(mirror, &filing, &thing)) {
            LIST_PUSH(&newcomers, thing);
        }
    }
    report_things(mirror, &newcomers, lifted);
    LIST_FREE(&newcomers);
    memory_free(filing.first);
    memory_free(filing.next);
}

void mirror_update(Mirror *mirror, const Scene *scene, const Kit *kit)
{
    Snapshot *snapshot = &mirror->snapshot;
    if (snapshot->terrain.tiles == NULL) {
        begin(snapshot, scene->layout.side);
    }
    CHECK(snapshot->terrain.side == scene->layout.side);
    snapshot->setup = scene->setup;
    snapshot->seat_count = scene->setup.seat_count;
    for (PlayerId seat = 1; seat < MAX_PLAYERS; seat++) {
        snapshot->players[seat].civ = scene->setup.civ[seat];
        snapshot->players[seat].age = scene->setup.age[seat];
    }
    change_log_trim(&snapshot->things, snapshot->things.end);
    (void)update_layer(&snapshot->terrain, scene->layout.terrain);
    update_objects(mirror, &scene->layout, kit, update_layer(&snapshot->elevation, scene->layout.elevation));
}

uint32_t mirror_placement(const Mirror *mirror, Entity entity)
{
    if (entity_is_thing(entity)) {
        return thing_index(entity) < mirror->slots.count ? mirror->slots.items[thing_index(entity)].placement
                                                         : NO_PLACEMENT;
    }
    return snapshot_find(&mirror->snapshot, entity) != NULL ? entity_id(entity) - 1 : NO_PLACEMENT;
}

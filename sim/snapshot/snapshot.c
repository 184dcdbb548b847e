#include "sim/snapshot/snapshot.h"

void snapshot_free(Snapshot *snapshot)
{
    LIST_FREE(&snapshot->units);
    LIST_FREE(&snapshot->rows);
    LIST_FREE(&snapshot->missiles);
    LIST_FREE(&snapshot->ghosts);
    LIST_FREE(&snapshot->works);
    LIST_FREE(&snapshot->research);
    LIST_FREE(&snapshot->timeline);
    LIST_FREE(&snapshot->story.texts);
    LIST_FREE(&snapshot->story.objectives);
    tile_layer_free(&snapshot->terrain);
    tile_layer_free(&snapshot->elevation);
    tile_layer_free(&snapshot->sight);
    change_log_free(&snapshot->things);
    change_log_free(&snapshot->events);
}

const UnitView *snapshot_find(const Snapshot *snapshot, Entity entity)
{
    const uint32_t id = entity_id(entity);
    if (id == 0 || id >= snapshot->rows.count) {
        return NULL;
    }
    const Row row = snapshot->rows.items[id];
    return row < snapshot->units.count && snapshot->units.items[row].id == entity ? &snapshot->units.items[row] : NULL;
}

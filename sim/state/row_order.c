#include "sim/state/row_order.h"

#include "sim/workspace.h"

#include <string.h>

typedef struct Permutation {
    World *world;
    const Row *order;
} Permutation;

static inline void gather(uint8_t *to, const uint8_t *from, const Row *order, uint32_t count, size_t size)
{
    for (uint32_t i = 0; i < count; i++) {
        memcpy(to + i * size, from + order[i] * size, size);
    }
}

static void permute_columns(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    const Permutation *permutation = context;
    const Table *table = &permutation->world->units.table;
    ByteWriter *space = &world_lane(permutation->world, worker)->bytes;
    for (uint32_t column = begin; column < end; column++) {
        FieldView view = table_field(table, column);
        space->size = 0;
        uint8_t *sorted = write_space(space, table->count * view.stride);
        // A size that the compiler can see turns each copy into one instruction.
        switch (view.stride) {
        case 1:
            gather(sorted, view.first, permutation->order, table->count, 1);
            break;
        case 2:
            gather(sorted, view.first, permutation->order, table->count, 2);
            break;
        case 4:
            gather(sorted, view.first, permutation->order, table->count, 4);
            break;
        case 8:
            gather(sorted, view.first, permutation->order, table->count, 8);
            break;
        default:
            gather(sorted, view.first, permutation->order, table->count, view.stride);
        }
        memcpy(view.first, sorted, table->count * view.stride);
    }
}

void rows_permute(World *world, const Row *order, Worker *worker)
{
    const Units *units = &world->units;
    if (units->table.count == 0) {
        return;
    }
    const TableSchema *schema = units->table.schema;
    Permutation permutation = {world, order};
    jobs_for(worker, "sort-rows", schema->field_count + schema->cache_count, 1, permute_columns, &permutation);
    Workspace *workspace = world->workspace;
    LIST_RESERVE(&workspace->new_rows, units->table.count);
    for (Row row = 0; row < units->table.count; row++) {
        world->handles.row[entity_id(units->id[row])] = workspace->new_rows.items[order[row]] = row;
    }
    survey_follow_rows(world, workspace->new_rows.items, worker);
}

void rows_sort_by_place(World *world, Worker *worker)
{
    const Survey *survey = &world->caches.survey;
    Workspace *workspace = world->workspace;
    LIST_RESERVE(&workspace->rows, world->units.table.count);
    Row *order = workspace->rows.items;
    uint32_t count = 0;
    for (const SurveyBand *band = survey->bands; band < survey->bands + survey->squares; band++) {
        for (uint32_t i = 0; i < band->targets.count; i++) {
            order[count++] = band->targets.items[i].row;
        }
    }
    for (uint32_t id = 1; count < world->units.table.count; id++) {
        Row row = world_row(world, world->handles.entity[id]);
        if (row != NO_ROW && world->units.filed[row] == 0) {
            order[count++] = row;
        }
    }
    rows_permute(world, order, worker);
}

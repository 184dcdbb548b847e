// The state hash: every table is cut into blocks of a fixed size, and the blocks' hashes are hashed in order.
#include "core/hash.h"
#include "sim/state/schema.h"
#include "sim/workspace.h"

#include <string.h>

enum {
    BLOCK_BYTES = 128 * 1024
};

static uint32_t rows_in_block(const TableSchema *schema)
{
    uint32_t row_bytes = 0;
    for (uint32_t i = 0; i < schema->field_count; i++) {
        row_bytes += schema->fields[i].size;
    }
    return max_u32(1, BLOCK_BYTES / max_u32(row_bytes, 1));
}

// A struct's padding differs between compilers, so a field of records is packed before it is hashed.
static const uint8_t *packed_field(const HashBlock *block, uint32_t field, ByteWriter *space)
{
    FieldView view = table_field(block->table, field);
    size_t size = block->table->schema->fields[field].size;
    const uint8_t *from = view.first + block->begin * view.stride;
    if (view.stride == size) {
        return from;
    }
    space->size = 0;
    uint8_t *packed = write_space(space, (block->end - block->begin) * size);
    for (size_t row = 0; row < block->end - block->begin; row++) {
        memcpy(packed + row * size, from + row * view.stride, size);
    }
    return packed;
}

static void hash_blocks(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    const World *world = *(const World **)context;
    Workspace *workspace = world->workspace;
    for (uint32_t i = begin; i < end; i++) {
        const HashBlock *block = &workspace->hash_blocks.items[i];
        const TableSchema *schema = block->table->schema;
        uint64_t hash = hash_bytes(schema->name, strlen(schema->name), 0);
        for (uint32_t field = 0; field < schema->field_count; field++) {
            const uint8_t *bytes = packed_field(block, field, &world_lane(world, worker)->bytes);
            size_t size = (size_t)(block->end - block->begin) * schema->fields[field].size;
            hash = random_mix(hash + 1) ^ hash_bytes(bytes, size, 0);
        }
        workspace->keys.items[i] = hash;
    }
}

static void list_blocks(Workspace *workspace, const Table *table)
{
    uint32_t rows = rows_in_block(table->schema);
    for (uint32_t begin = 0; !table->schema->constant && begin < table->count; begin += rows) {
        LIST_PUSH(&workspace->hash_blocks, (HashBlock){table, begin, min_u32(begin + rows, table->count)});
    }
}

uint64_t world_hash(const World *world, Worker *worker)
{
    Workspace *workspace = world->workspace;
    workspace_admit(workspace, worker);
    workspace->hash_blocks.count = 0;
    for (uint32_t i = 0; i < world->table_count; i++) {
        list_blocks(workspace, world->tables[i]);
    }
    uint32_t count = workspace->hash_blocks.count;
    LIST_RESERVE(&workspace->keys, count);
    jobs_for(worker, "hash", count, 1, hash_blocks, &world);
    return hash_bytes(workspace->keys.items, count * sizeof(uint64_t), 0);
}

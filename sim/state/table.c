#include "sim/state/table.h"

#include "core/fixed.h"

#include "jobs/platform.h"
#include <string.h>

// A column of a table, or its array of records. All of them lie in one block, which begins with the first.
typedef struct Array {
    uint8_t *bytes;
    size_t item_size;
    size_t pointer_offset;
} Array;

static uint32_t array_count(const Table *table)
{
    const TableSchema *schema = table->schema;
    return schema->layout == TABLE_COLUMNS ? schema->field_count + schema->cache_count : 1;
}

static Array table_array(const Table *table, uint32_t index)
{
    const TableSchema *schema = table->schema;
    Array array = {.item_size = schema->record_size, .pointer_offset = sizeof(Table)};
    if (schema->layout == TABLE_COLUMNS) {
        array = (Array){.item_size = schema->fields[index].size, .pointer_offset = schema->fields[index].offset};
    }
    memcpy(&array.bytes, (const uint8_t *)table + array.pointer_offset, sizeof array.bytes);
    return array;
}

static void set_array(Table *table, Array array, void *bytes)
{
    memcpy((uint8_t *)table + array.pointer_offset, &bytes, sizeof bytes);
}

FieldView table_field(const Table *table, uint32_t field)
{
    bool columns = table->schema->layout == TABLE_COLUMNS;
    Array array = table_array(table, field);
    size_t offset = columns ? 0 : table->schema->fields[field].offset;
    return (FieldView){array.bytes != NULL ? array.bytes + offset : NULL, array.item_size};
}

// Columns that began at one place in their pages would crowd into the same sets of the cache, row for row. So each
// takes an odd number of lines.
static size_t array_bytes(const Table *table, uint32_t index, uint32_t capacity)
{
    const uint64_t lines =
        ((uint64_t)capacity * table_array(table, index).item_size + CACHE_LINE_BYTES - 1) / CACHE_LINE_BYTES;
    CHECK(lines < SIZE_MAX / CACHE_LINE_BYTES / 2);
    return (size_t)(lines | 1U) * CACHE_LINE_BYTES;
}

void table_reserve(Table *table, uint32_t capacity)
{
    if (capacity <= table->capacity) {
        return;
    }
    CHECK(table->schema->layout != TABLE_FIXED);
    capacity = max_u32(capacity, table->capacity + table->capacity / 2 + 16);
    size_t size = 0;
    for (uint32_t i = 0; i < array_count(table); i++) {
        size += array_bytes(table, i, capacity);
    }
    uint8_t *former = table_array(table, 0).bytes;
    uint8_t *next = memory_alloc(size, 1);
    platform_prefer_large_pages(next, size);
    for (uint32_t i = 0; i < array_count(table); i++) {
        const Array array = table_array(table, i);
        if (former != NULL) {
            memcpy(next, array.bytes, table->count * array.item_size);
        }
        set_array(table, array, next);
        next += array_bytes(table, i, capacity);
    }
    memory_free(former);
    table->capacity = capacity;
}

void table_resize(Table *table, uint32_t count)
{
    table_reserve(table, count);
    for (uint32_t i = 0; count > table->count && i < array_count(table); i++) {
        Array array = table_array(table, i);
        memset(array.bytes + table->count * array.item_size, 0, (count - table->count) * array.item_size);
    }
    table->count = count;
}

uint32_t table_add(Table *table)
{
    table_resize(table, table->count + 1);
    return table->count - 1;
}

void table_copy_row(Table *table, uint32_t to, uint32_t from)
{
    ASSERT(to < table->count && from < table->count);
    for (uint32_t i = 0; to != from && i < array_count(table); i++) {
        Array array = table_array(table, i);
        memcpy(array.bytes + to * array.item_size, array.bytes + from * array.item_size, array.item_size);
    }
}

void table_free(Table *table)
{
    for (uint32_t i = 0; table->schema->layout != TABLE_FIXED && i < array_count(table); i++) {
        Array array = table_array(table, i);
        memory_free(i == 0 ? array.bytes : NULL);
        set_array(table, array, NULL);
    }
    table->count = table->capacity = 0;
}

// The field as the archive sees it: at the start of each stride of its view.
static Field viewed_field(const Table *table, uint32_t index)
{
    Field field = table->schema->fields[index];
    field.offset = 0;
    return field;
}

void table_store(const Table *table, ByteWriter *out)
{
    for (uint32_t i = 0; i < table->schema->field_count; i++) {
        Field field = viewed_field(table, i);
        FieldView view = table_field(table, i);
        archive_put(out, table->schema->name, &field, view.first, view.stride, table->count);
    }
}

void table_restore(Table *table, const Archive *archive)
{
    if (table->schema->layout != TABLE_FIXED) {
        table->count = 0;
        table_resize(table, archive_rows(archive, table->schema->name));
    }
    for (uint32_t i = 0; i < table->schema->field_count; i++) {
        Field field = viewed_field(table, i);
        FieldView view = table_field(table, i);
        archive_get(archive, table->schema->name, &field, view.first, view.stride, table->count);
    }
}

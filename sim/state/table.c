#include "sim/state/table.h"

#include "core/fixed.h"

#include <string.h>

// One allocation of a table: a column, or the array of records.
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

void table_reserve(Table *table, uint32_t capacity)
{
    if (capacity <= table->capacity) {
        return;
    }
    CHECK(table->schema->layout != TABLE_FIXED);
    capacity = max_u32(capacity, table->capacity + table->capacity / 2 + 16);
    for (uint32_t i = 0; i < array_count(table); i++) {
        Array array = table_array(table, i);
        // Rows are zeroed as they come into use, so that spare capacity costs no resident memory.
        void *grown = memory_alloc(capacity, array.item_size);
        if (array.bytes != NULL) {
            memcpy(grown, array.bytes, table->count * array.item_size);
            memory_free(array.bytes);
        }
        set_array(table, array, grown);
    }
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
        memory_free(array.bytes);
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

// The schema's building block: a table whose fields have permanent names. Storing, restoring, hashing and comparing
// the state all walk these descriptions, so none of them can forget a field.
#pragma once

#include "core/archive.h"

typedef enum TableLayout {
    TABLE_COLUMNS, // the Table is followed by one pointer for each field, which Field.offset locates
    TABLE_RECORDS, // the Table is followed by one pointer to an array of structs; see RECORDS
    TABLE_FIXED    // like TABLE_RECORDS, but the structs belong to someone else and their number never changes
} TableLayout;

typedef struct TableSchema {
    const char *name; // permanent, like the fields' names
    TableLayout layout;
    const Field *fields;
    uint32_t field_count;
    uint32_t cache_count; // columns after the fields, which move with their rows but are not state
    uint32_t record_size;
    bool constant; // never changes once the match has started, so it is stored but left out of the hash
} TableSchema;

typedef struct Table {
    const TableSchema *schema;
    uint32_t count;
    uint32_t capacity;
} Table;

#define RECORDS(Record) \
    struct {            \
        Table table;    \
        Record *rows;   \
    }

// Starts the initialiser of a TableSchema: `{RECORD_SCHEMA("cues", Cue, CUE_FIELDS)}`.
#define RECORD_SCHEMA(table_name, Record, field_array)                                                            \
    .name = (table_name), .layout = TABLE_RECORDS, .fields = (field_array), .field_count = COUNT_OF(field_array), \
    .record_size = sizeof(Record)

// A table of columns lists them once, as X(Type, name, SCALAR), and expands the list with these two.
#define COLUMN_POINTER(Type, name, scalar) Type *name;
#define COLUMN_FIELD(Owner, Type, name, scalar) {#name, SCALAR_##scalar, sizeof(Type), offsetof(Owner, name)},

// One field of every row.
typedef struct FieldView {
    uint8_t *first;
    size_t stride;
} FieldView;

FieldView table_field(const Table *table, uint32_t field);

// These three may move the rows in memory. New rows are zeroed.
void table_reserve(Table *table, uint32_t capacity);
void table_resize(Table *table, uint32_t count);
uint32_t table_add(Table *table);

void table_copy_row(Table *table, uint32_t to, uint32_t from);
void table_free(Table *table);

void table_store(const Table *table, ByteWriter *out);

// Takes the stored number of rows, unless the table is fixed. Fields that were not stored are zero.
void table_restore(Table *table, const Archive *archive);

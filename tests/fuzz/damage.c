#include "tests/fuzz/damage.h"

#include "core/archive.h"

#include <string.h>

enum {
    EDIT_BYTES = 15,
    MOST_EDITS = 16,
    MOST_ROWS_ADDED = 3
};

typedef enum EditKind {
    EDIT_SET,        // one value
    EDIT_SET_ALL,    // that element of every row
    EDIT_SET_SOME,   // of one row in three
    EDIT_FILL,       // every element of every row
    EDIT_ADD_TO_ALL, // to that element of every row
    EDIT_COPY,       // from the row that the value names, which keeps handles and ids plausible
    EDIT_SHIFT,      // every row takes what a later one had
    EDIT_BORROW,     // every row takes a value from another column of its table
    EDIT_RESIZE,     // the whole table: it is cut short at that row, or its last rows come again
    EDIT_KIND_COUNT
} EditKind;

typedef struct Edit {
    uint8_t kind;
    uint16_t column, row, element;
    int64_t value;
} Edit;

typedef struct Damage {
    ByteWriter bytes;
    Archive archive; // of those bytes
    uint32_t *rows;  // by column: how many it is to have
} Damage;

static bool read_edit(ByteReader *in, Edit *edit)
{
    edit->kind = read_u8(in) % EDIT_KIND_COUNT;
    edit->column = read_u16(in);
    edit->row = read_u16(in);
    edit->element = read_u16(in);
    edit->value = (int64_t)read_u64(in);
    return !in->failed;
}

static void write_edit(ByteWriter *out, const Edit *edit)
{
    write_u8(out, edit->kind);
    write_u16(out, edit->column);
    write_u16(out, edit->row);
    write_u16(out, edit->element);
    write_u64(out, (uint64_t)edit->value);
}

static uint8_t *cell(const ArchiveColumn *column, uint32_t row, uint32_t element)
{
    const size_t index = (size_t)(row % column->rows) * column->width + element % column->width;
    return (uint8_t *)column->bytes + index * scalar_size(column->scalar);
}

static int64_t get(const ArchiveColumn *column, uint32_t row, uint32_t element)
{
    return scalar_get(column->scalar, cell(column, row, element));
}

static void set(const ArchiveColumn *column, uint32_t row, uint32_t element, int64_t value)
{
    memcpy(cell(column, row, element), &value, scalar_size(column->scalar));
}

// The first column of the same table, or one further on in it.
static const ArchiveColumn *sibling(const Archive *archive, const ArchiveColumn *column, uint32_t step)
{
    const ArchiveColumn *first = column;
    while (first > archive->columns.items && word_equal(first[-1].table, column->table)) {
        first--;
    }
    const ArchiveColumn *other = first + step;
    const bool exists = step < archive->columns.count - (uint32_t)(first - archive->columns.items);
    return exists && word_equal(other->table, column->table) ? other : first;
}

static void edit_row(const Damage *damage, const ArchiveColumn *column, const Edit *edit, uint32_t row)
{
    const uint32_t element = edit->element;
    const uint32_t other = row + edit->row;
    if (edit->kind == EDIT_SET_ALL || (edit->kind == EDIT_SET_SOME && other % 3 == 0)) {
        set(column, row, element, edit->value);
    } else if (edit->kind == EDIT_ADD_TO_ALL) {
        set(column, row, element, (int64_t)((uint64_t)get(column, row, element) + (uint64_t)edit->value));
    } else if (edit->kind == EDIT_SHIFT) {
        set(column, row, element, get(column, other, element));
    } else if (edit->kind == EDIT_BORROW) {
        const ArchiveColumn *lender = sibling(&damage->archive, column, (uint32_t)edit->value);
        set(column, row, element, get(lender, element % 2 == 0 ? row : other, element));
    }
    for (uint32_t i = 0; edit->kind == EDIT_FILL && i < column->width; i++) {
        set(column, row, i, edit->value);
    }
}

static void resize(Damage *damage, const ArchiveColumn *column, const Edit *edit)
{
    for (uint32_t i = 0; i < damage->archive.columns.count; i++) {
        if (word_equal(damage->archive.columns.items[i].table, column->table)) {
            damage->rows[i] =
                edit->value % 2 == 0 ? edit->row % column->rows : column->rows + 1 + edit->row % MOST_ROWS_ADDED;
        }
    }
}

static void make_edit(Damage *damage, const Edit *edit)
{
    const ArchiveColumn *column = &damage->archive.columns.items[edit->column % damage->archive.columns.count];
    if (column->rows == 0) {
        return;
    }
    if (edit->kind == EDIT_SET) {
        set(column, edit->row, edit->element, edit->value);
    } else if (edit->kind == EDIT_COPY) {
        set(column, edit->row, edit->element, get(column, (uint32_t)edit->value, edit->element));
    } else if (edit->kind == EDIT_RESIZE) {
        resize(damage, column, edit);
    } else {
        for (uint32_t row = 0; row < column->rows; row++) {
            edit_row(damage, column, edit, row);
        }
    }
}

// Its head starts with the length of the table's name, and ends with the number of rows.
static void write_column(ByteWriter *out, const ArchiveColumn *column, uint32_t rows)
{
    const uint8_t *head = (const uint8_t *)column->table.chars - 1;
    const size_t row_size = column->width * scalar_size(column->scalar);
    write_bytes(out, head, (size_t)(column->bytes - head) - sizeof rows);
    write_u32(out, rows);
    write_bytes(out, column->bytes, min_u32(rows, column->rows) * row_size);
    for (uint32_t row = column->rows; row < rows; row++) {
        write_bytes(out, cell(column, column->rows - 1, 0), row_size);
    }
}

ByteWriter damage_apply(const ByteWriter *columns, Input edits)
{
    Damage damage = {0};
    Error error;
    write_bytes(&damage.bytes, columns->bytes, columns->size);
    fuzz_require(archive_open(&damage.archive, "the sound save", damage.bytes.bytes, columns->size, &error), &error);
    damage.rows = memory_alloc(damage.archive.columns.count, sizeof *damage.rows);
    for (uint32_t i = 0; i < damage.archive.columns.count; i++) {
        damage.rows[i] = damage.archive.columns.items[i].rows;
    }
    ByteReader in = {.bytes = edits.bytes, .size = edits.size};
    for (Edit edit; read_edit(&in, &edit);) {
        make_edit(&damage, &edit);
    }
    ByteWriter damaged = {0};
    for (uint32_t i = 0; i < damage.archive.columns.count; i++) {
        write_column(&damaged, &damage.archive.columns.items[i], damage.rows[i]);
    }
    memory_free(damage.rows);
    archive_close(&damage.archive);
    writer_free(&damage.bytes);
    return damaged;
}

void damage_sow(const ByteWriter *columns)
{
    Archive archive;
    Error error;
    fuzz_require(archive_open(&archive, "the sound save", columns->bytes, columns->size, &error), &error);
    for (uint32_t i = 0; i < archive.columns.count; i++) {
        const int64_t most = INT64_MAX >> (64 - 8 * scalar_size(archive.columns.items[i].scalar));
        const int64_t values[] = {0, 1, -1, most, -most - 1};
        for (size_t k = 0; k < COUNT_OF(values); k++) {
            ByteWriter seed = {0};
            write_edit(&seed, &(Edit){.kind = EDIT_FILL, .column = (uint16_t)i, .value = values[k]});
            fuzz_seed_written(&seed);
        }
    }
    archive_close(&archive);
}

static Edit draw_edit(Random *random)
{
    Edit edit = {.kind = (uint8_t)random_below(random, EDIT_KIND_COUNT)};
    edit.column = (uint16_t)random_next(random);
    edit.row = (uint16_t)random_next(random);
    edit.element = (uint16_t)random_next(random);
    edit.value = random_below(random, 16) == 0 ? INT64_MAX : fuzz_edge_value(random);
    return edit;
}

bool damage_mutate(ByteWriter *edits, Random *random)
{
    const uint32_t count = (uint32_t)(edits->size / EDIT_BYTES);
    const size_t offset = (size_t)random_below(random, count) * EDIT_BYTES;
    const uint32_t choice = count == 0 ? 0 : random_below(random, 8);
    Edit edit = draw_edit(random);
    if (choice == 6) {
        const int64_t value = edit.value;
        (void)read_edit(&(ByteReader){.bytes = edits->bytes + offset, .size = EDIT_BYTES}, &edit);
        edit.value = value;
    }
    ByteWriter written = {0};
    write_edit(&written, &edit);
    const bool adds = choice < 5 && count < MOST_EDITS;
    fuzz_splice(edits, offset, adds ? 0 : EDIT_BYTES, written.bytes, choice == 7 && count > 1 ? 0 : written.size);
    writer_free(&written);
    return true;
}

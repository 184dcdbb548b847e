#include "core/archive.h"

#include <string.h>

// Columns are copied and hashed as they lie in memory.
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "only little-endian machines are supported");

enum {
    SIGNED_BIT = 0x80,
    MAX_COLUMNS = 8192
};

int64_t scalar_get(Scalar scalar, const void *at)
{
    uint64_t bits = 0;
    memcpy(&bits, at, scalar_size(scalar));
    size_t spare = 64 - 8 * scalar_size(scalar);
    return (scalar & SIGNED_BIT) != 0 ? (int64_t)(bits << spare) >> spare : (int64_t)bits;
}

static void write_name(ByteWriter *out, const char *name)
{
    CHECK(strlen(name) <= UINT8_MAX);
    write_u8(out, (uint8_t)strlen(name));
    write_bytes(out, name, strlen(name));
}

void archive_put(ByteWriter *out, const char *table, const Field *field, const void *records, size_t stride,
                 uint32_t rows)
{
    CHECK(field->size % scalar_size(field->scalar) == 0);
    write_name(out, table);
    write_name(out, field->name);
    write_u8(out, (uint8_t)field->scalar);
    write_u32(out, field->size / (uint32_t)scalar_size(field->scalar));
    write_u32(out, rows);
    uint8_t *bytes = write_space(out, (size_t)rows * field->size);
    for (size_t row = 0; row < rows; row++) {
        memcpy(bytes + row * field->size, (const uint8_t *)records + row * stride + field->offset, field->size);
    }
}

static Word read_name(ByteReader *reader)
{
    size_t length = read_u8(reader);
    const char *chars = (const char *)read_bytes(reader, length);
    return chars != NULL ? (Word){chars, length} : word_from("");
}

// Gives what is wrong with the next column, or NULL.
static const char *read_column(Archive *archive, ByteReader *reader)
{
    ArchiveColumn column;
    column.table = read_name(reader);
    column.name = read_name(reader);
    uint32_t scalar = read_u8(reader);
    column.scalar = (Scalar)scalar;
    column.width = read_u32(reader);
    column.rows = read_u32(reader);
    uint32_t size = scalar & ~(uint32_t)SIGNED_BIT;
    if (!reader->failed && ((size != 1 && size != 2 && size != 4 && size != 8) || column.width == 0)) {
        return "has an unknown type";
    }
    if (reader->failed || (uint64_t)column.width * column.rows > reader_left(reader) / size) {
        return "is cut short";
    }
    column.bytes = read_bytes(reader, (size_t)column.width * column.rows * size);
    for (uint32_t i = 0; i < archive->columns.count; i++) {
        if (archive->columns.items[i].rows != column.rows &&
            word_equal(archive->columns.items[i].table, column.table)) {
            return "has another length than the rest of its table";
        }
    }
    LIST_PUSH(&archive->columns, column);
    return archive->columns.count > MAX_COLUMNS ? "is one too many" : NULL;
}

bool archive_open(Archive *archive, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    *archive = (Archive){.name = name};
    ByteReader reader = {.bytes = bytes, .size = size};
    while (reader_left(&reader) > 0) {
        size_t start = reader.offset;
        const char *fault = read_column(archive, &reader);
        if (fault != NULL) {
            archive_close(archive);
            return error_at(error, name, 0, "the column at byte %zu of its contents %s", start, fault);
        }
    }
    return true;
}

void archive_close(Archive *archive)
{
    LIST_FREE(&archive->columns);
}

const ArchiveColumn *archive_find(const Archive *archive, const char *table, const char *name)
{
    Word table_word = word_from(table);
    for (uint32_t i = 0; i < archive->columns.count; i++) {
        const ArchiveColumn *column = &archive->columns.items[i];
        if (word_equal(column->table, table_word) && (name == NULL || word_is(column->name, name))) {
            return column;
        }
    }
    return NULL;
}

uint32_t archive_rows(const Archive *archive, const char *table)
{
    const ArchiveColumn *column = archive_find(archive, table, NULL);
    return column != NULL ? column->rows : 0;
}

void archive_get(const Archive *archive, const char *table, const Field *field, void *records, size_t stride,
                 uint32_t rows)
{
    const ArchiveColumn *column = archive_find(archive, table, field->name);
    if (column == NULL) {
        return;
    }
    size_t stored_size = scalar_size(column->scalar);
    size_t size = scalar_size(field->scalar);
    size_t width = min_u32(column->width, field->size / (uint32_t)size);
    for (size_t row = 0; row < min_u32(rows, column->rows); row++) {
        const uint8_t *from = column->bytes + row * column->width * stored_size;
        uint8_t *to = (uint8_t *)records + row * stride + field->offset;
        if (stored_size == size) {
            memcpy(to, from, width * size);
            continue;
        }
        for (size_t i = 0; i < width; i++) {
            int64_t value = scalar_get(column->scalar, from + i * stored_size);
            memcpy(to + i * size, &value, size);
        }
    }
}

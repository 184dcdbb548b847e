// Named columns of integers: how state and rules are stored. A column is found by its name, so a reader skips the
// ones that it does not know and leaves the missing ones at their defaults. docs/formats.md has the layout.
#pragma once

#include "core/bytes.h"
#include "core/error.h"
#include "core/words.h"

// Stored in files: the low bits are the size in bytes.
typedef enum Scalar {
    SCALAR_U8 = 0x01,
    SCALAR_U16 = 0x02,
    SCALAR_U32 = 0x04,
    SCALAR_U64 = 0x08,
    SCALAR_I8 = 0x81,
    SCALAR_I16 = 0x82,
    SCALAR_I32 = 0x84,
    SCALAR_I64 = 0x88
} Scalar;

static inline size_t scalar_size(Scalar scalar)
{
    return (size_t)scalar & 0x0FU;
}

int64_t scalar_get(Scalar scalar, const void *at);

// One member of a record: one scalar or several in a row (an array, a Point, a Duration).
typedef struct Field {
    const char *name; // permanent: stored files find the field by it
    Scalar scalar;
    uint32_t size; // in bytes
    uint32_t offset;
} Field;

// FIELD(Task, action, I16) describes Task.action under the name "action".
#define FIELD(Record, member, scalar)                                                        \
    {                                                                                        \
#member, SCALAR_##scalar, sizeof(((Record *)NULL)->member), offsetof(Record, member) \
    }

// Appends the column "table.field" with the field of `rows` records that lie `stride` bytes apart.
void archive_put(ByteWriter *out, const char *table, const Field *field, const void *records, size_t stride,
                 uint32_t rows);

typedef struct ArchiveColumn {
    Word table;
    Word name;
    Scalar scalar;
    uint32_t width; // scalars in a row
    uint32_t rows;
    const uint8_t *bytes;
} ArchiveColumn;

// An index into stored bytes, which must outlive it.
typedef struct Archive {
    const char *name; // for messages
    LIST(ArchiveColumn) columns;
} Archive;

bool archive_open(Archive *archive, const char *name, const uint8_t *bytes, size_t size, Error *error);
void archive_close(Archive *archive);

// 0 for a table that is not there. Every column of a table has the same number of rows.
uint32_t archive_rows(const Archive *archive, const char *table);

// The column, or NULL. With no name, the first of the table.
const ArchiveColumn *archive_find(const Archive *archive, const char *table, const char *name);

// Fills the field of the first `rows` records, converting from whatever scalar type and width were stored. What the
// archive lacks is left as it is.
void archive_get(const Archive *archive, const char *table, const Field *field, void *records, size_t stride,
                 uint32_t rows);

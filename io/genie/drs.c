#include "io/genie/drs.h"

#include "io/path_name.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    HEADER_BYTES = 64,
    VERSION_AT = 40,
    BATTLEGROUNDS_VERSION_AT = 60, // that game's notice is longer
    VERSION_BYTES = 4,
    TABLE_COUNT_AT = 56,
    TYPE_BYTES = 4,
    RECORD_BYTES = 12 // of a table and of an entry alike
};

const char *const RESOURCE_KIND_NAMES[RESOURCE_KIND_COUNT] = {"bina", "slp", "wav"};

static const char *const STORED_TYPES[RESOURCE_KIND_COUNT] = {"anib", " pls", " vaw"};

static bool has_version_at(const uint8_t *bytes, size_t size, size_t offset)
{
    return size >= offset + VERSION_BYTES && memcmp(bytes + offset, "1.00", VERSION_BYTES) == 0;
}

bool drs_recognise(const uint8_t *bytes, size_t size)
{
    return has_version_at(bytes, size, VERSION_AT) || has_version_at(bytes, size, BATTLEGROUNDS_VERSION_AT);
}

// The stretch must lie within the size that the archive had when it was opened.
static bool read_at(const Drs *drs, uint64_t offset, size_t size, uint8_t *out, Error *error)
{
    if (drs->bytes != NULL) {
        memcpy(out, drs->bytes + offset, size);
        return true;
    }
    for (size_t done = 0; done < size;) {
        ssize_t count = pread(drs->descriptor, out + done, size - done, (off_t)(offset + done));
        if (count == 0 || (count < 0 && errno != EINTR)) {
            return error_at(error, drs->name, 0, "%s", count == 0 ? "has shrunk since it was opened" : strerror(errno));
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

static bool check_within(const Drs *drs, uint64_t offset, uint64_t size, const char *what, Error *error)
{
    return offset + size <= drs->size ||
           error_at(error, drs->name, 0, "is cut short: it has %llu bytes, and %s ends at byte %llu",
                    (unsigned long long)drs->size, what, (unsigned long long)(offset + size));
}

static bool read_header(const Drs *drs, uint32_t *table_count, Error *error)
{
    uint8_t header[HEADER_BYTES] = {0};
    size_t size = drs->size < HEADER_BYTES ? (size_t)drs->size : HEADER_BYTES;
    if (size == 0) {
        return error_at(error, drs->name, 0, "is empty");
    }
    if (!read_at(drs, 0, size, header, error)) {
        return false;
    }
    if (!has_version_at(header, size, VERSION_AT)) {
        return error_at(error, drs->name, 0, "%s",
                        drs_recognise(header, size)
                            ? "is an archive of Star Wars: Galactic Battlegrounds, which cannot be read"
                            : "not an archive of the original game: it does not begin like one");
    }
    *table_count = read_u32(&(ByteReader){.bytes = header, .size = sizeof header, .offset = TABLE_COUNT_AT});
    return check_within(drs, 0, HEADER_BYTES, "its header", error) &&
           (*table_count <= MAX_DRS_TABLES ||
            error_at(error, drs->name, 0, "claims %u tables, and the limit is %d", *table_count, MAX_DRS_TABLES));
}

static bool add_member(Drs *drs, ResourceKind kind, ByteReader *in, Error *error)
{
    DrsMember member = {.kind = kind, .id = read_u32(in)};
    member.offset = read_u32(in);
    member.size = read_u32(in);
    if ((uint64_t)member.offset + member.size > drs->size) {
        char what[32];
        (void)snprintf(what, sizeof what, "%s %u", RESOURCE_KIND_NAMES[kind], member.id);
        return check_within(drs, member.offset, member.size, what, error);
    }
    if (member.size > MAX_DRS_MEMBER_BYTES) {
        return error_at(error, drs->name, 0, "%s %u is larger than the limit of %d MiB", RESOURCE_KIND_NAMES[kind],
                        member.id, MAX_DRS_MEMBER_BYTES >> 20);
    }
    LIST_PUSH(&drs->members, member);
    return true;
}

static bool read_table(Drs *drs, ByteReader *table, Error *error)
{
    const uint8_t *type = read_bytes(table, TYPE_BYTES);
    uint32_t entries_at = read_u32(table);
    uint32_t count = read_u32(table);
    ResourceKind kind = 0;
    while (kind < RESOURCE_KIND_COUNT && memcmp(type, STORED_TYPES[kind], TYPE_BYTES) != 0) {
        kind++;
    }
    if (kind == RESOURCE_KIND_COUNT || count == 0) {
        return true;
    }
    if (count > MAX_DRS_MEMBERS - drs->members.count) {
        return error_at(error, drs->name, 0, "its %s table claims %u members, and the limit is %d in all",
                        RESOURCE_KIND_NAMES[kind], count, MAX_DRS_MEMBERS);
    }
    size_t size = (size_t)count * RECORD_BYTES;
    if (!check_within(drs, entries_at, size, "its index", error)) {
        return false;
    }
    uint8_t *entries = memory_alloc(size, 1);
    ByteReader in = {.bytes = entries, .size = size};
    bool read = read_at(drs, entries_at, size, entries, error);
    for (uint32_t i = 0; i < count && read; i++) {
        read = add_member(drs, kind, &in, error);
    }
    memory_free(entries);
    return read;
}

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int compare_names(const void *left, const void *right)
{
    const DrsMember *a = left;
    const DrsMember *b = right;
    return compare_numbers((uint64_t)a->kind << 32 | a->id, (uint64_t)b->kind << 32 | b->id);
}

static int compare_members(const void *left, const void *right)
{
    const DrsMember *a = left;
    const DrsMember *b = right;
    int order = compare_names(a, b);
    return order != 0 ? order
                      : compare_numbers((uint64_t)a->offset << 32 | a->size, (uint64_t)b->offset << 32 | b->size);
}

// Edited archives may be out of order, and may repeat an id: the member that comes first in the file stays.
static void sort_members(Drs *drs)
{
    if (drs->members.count == 0) {
        return;
    }
    DrsMember *members = drs->members.items;
    qsort(members, drs->members.count, sizeof *members, compare_members);
    uint32_t kept = 1;
    for (uint32_t i = 1; i < drs->members.count; i++) {
        if (compare_names(&members[kept - 1], &members[i]) != 0) {
            members[kept++] = members[i];
        }
    }
    drs->members.count = kept;
}

// Closes the archive on failure.
static Drs *read_index(Drs *drs, Error *error)
{
    uint8_t tables[MAX_DRS_TABLES * RECORD_BYTES];
    uint32_t count = 0;
    bool read = read_header(drs, &count, error);
    ByteReader in = {.bytes = tables, .size = (size_t)count * RECORD_BYTES};
    read = read && check_within(drs, HEADER_BYTES, in.size, "its list of tables", error) &&
           read_at(drs, HEADER_BYTES, in.size, tables, error);
    for (uint32_t i = 0; i < count && read; i++) {
        read = read_table(drs, &in, error);
    }
    if (!read) {
        drs_close(drs);
        return NULL;
    }
    sort_members(drs);
    return drs;
}

Drs *drs_decode(const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    Drs drs = {.name = path_copy(word_from(name)), .bytes = bytes, .descriptor = -1, .size = size};
    return read_index(memory_duplicate(&drs, 1, sizeof drs), error);
}

Drs *drs_open(const char *path, Error *error)
{
    Drs *drs = memory_alloc(1, sizeof *drs);
    char *found = path_find(path);
    drs->name = found != NULL ? found : path_copy(word_from(path));
    drs->descriptor = open(drs->name, O_RDONLY | O_CLOEXEC | O_NONBLOCK); // a pipe must not keep us waiting
    struct stat status;
    bool opened = drs->descriptor >= 0 && fstat(drs->descriptor, &status) == 0;
    if (!opened || !S_ISREG(status.st_mode)) {
        error_format(error, drs->name, 0, "%s", opened ? "is not a plain file" : strerror(errno));
        drs_close(drs);
        return NULL;
    }
    drs->size = (uint64_t)status.st_size;
    return read_index(drs, error);
}

void drs_close(Drs *drs)
{
    if (drs == NULL) {
        return;
    }
    if (drs->descriptor >= 0) {
        (void)close(drs->descriptor);
    }
    LIST_FREE(&drs->members);
    memory_free(drs->name);
    memory_free(drs);
}

const DrsMember *drs_find(const Drs *drs, ResourceKind kind, uint32_t id)
{
    DrsMember wanted = {.kind = kind, .id = id};
    return drs->members.count == 0
               ? NULL
               : bsearch(&wanted, drs->members.items, drs->members.count, sizeof wanted, compare_names);
}

bool drs_read(const Drs *drs, const DrsMember *member, ByteWriter *out, Error *error)
{
    *out = (ByteWriter){0};
    bool read = read_at(drs, member->offset, member->size, write_space(out, member->size), error);
    if (!read) {
        writer_free(out);
    }
    return read;
}

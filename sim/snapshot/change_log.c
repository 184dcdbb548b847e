#include "sim/snapshot/change_log.h"

#include "core/check.h"

#include <string.h>

static void append_bytes(ChangeLog *log, const void *bytes, uint32_t size)
{
    if (size > 0) {
        LIST_RESERVE(&log->bytes, log->bytes.count + size);
        memcpy(log->bytes.items + log->bytes.count, bytes, size);
        log->bytes.count += size;
    }
}

void change_log_append(ChangeLog *log, const void *entry)
{
    append_bytes(log, entry, log->entry_size);
    log->end++;
}

void change_log_trim(ChangeLog *log, uint64_t revision)
{
    CHECK(revision <= log->end);
    if (revision > log->first) {
        const uint32_t dropped = (uint32_t)(revision - log->first) * log->entry_size;
        log->bytes.count -= dropped;
        memmove(log->bytes.items, log->bytes.items + dropped, log->bytes.count);
        log->first = revision;
    }
}

void change_log_copy(ChangeLog *copy, const ChangeLog *source)
{
    copy->entry_size = source->entry_size;
    copy->first = source->first;
    copy->end = source->end;
    copy->bytes.count = 0;
    append_bytes(copy, source->bytes.items, source->bytes.count);
}

void change_log_free(ChangeLog *log)
{
    LIST_FREE(&log->bytes);
}

const void *change_log_next(const ChangeLog *log, uint64_t *cursor)
{
    if (*cursor < log->first) {
        *cursor = log->first;
    }
    if (*cursor >= log->end) {
        return NULL;
    }
    return log->bytes.items + ((*cursor)++ - log->first) * log->entry_size;
}

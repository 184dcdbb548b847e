// Numbered entries that are kept until their reader is known to have had them. Every snapshot carries all that are
// still kept, so nothing is lost with a snapshot that is skipped or overwritten, and nothing is read twice.
#pragma once

#include "core/list.h"

typedef struct ChangeLog {
    uint32_t entry_size;
    uint64_t first; // the revision of the oldest entry kept
    uint64_t end;   // and that which the next will get
    LIST(uint8_t) bytes;
} ChangeLog;

void change_log_append(ChangeLog *log, const void *entry);

// Forgets the entries before that revision.
void change_log_trim(ChangeLog *log, uint64_t revision);

void change_log_copy(ChangeLog *copy, const ChangeLog *source);
void change_log_free(ChangeLog *log);

// The oldest entry kept from `*cursor` on, past which the cursor moves; NULL when there is none.
const void *change_log_next(const ChangeLog *log, uint64_t *cursor);

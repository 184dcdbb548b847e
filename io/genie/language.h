// The original's texts: the string tables of its language DLLs, which are read as data and never loaded.
// Any thread may read a Language that is no longer being added to.
#pragma once

#include "core/bytes.h"
#include "core/error.h"

enum {
    LANGUAGE_IDS = 1 << 16,
    MAX_LANGUAGE_BYTES = 16 << 20 // of a file, and of all the texts together
};

// Zeroed, it is empty.
typedef struct Language {
    uint32_t *places; // by id: one more than where its text begins, or 0
    ByteWriter chars;
    uint32_t stored_units; // the UTF-16 units that the files held
} Language;

bool language_recognise(const uint8_t *bytes, size_t size);

// Lays the file's texts over those that are there. On failure some may have been.
bool language_add(Language *language, const char *name, const uint8_t *bytes, size_t size, Error *error);
void language_free(Language *language);

// UTF-8, with '\n' between lines; NULL if there is none. Takes any number.
const char *language_text(const Language *language, int64_t id);

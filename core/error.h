// Errors and warnings about input, worded for the user: "FILE:LINE: what is wrong". Any thread, on its own objects.
#pragma once

#include "core/check.h"
#include "core/list.h"

#include <stdbool.h>

// Valid UTF-8 with no control characters, whatever bytes were formatted into it, so it is safe in JSON and terminals.
typedef struct Error {
    char message[512];
} Error;

void error_format(Error *error, const char *file, uint32_t line, const char *format, ...) PRINTF_LIKE(4, 5);

// Fills the error and gives false, so that a function can fail with `return error_at(...)`. `file` may be a flag's
// name or NULL, and `line` 0 when there is none.
#define error_at(error, file, line, ...) (error_format(error, file, line, __VA_ARGS__), error_result())

static inline bool error_result(void)
{
    return false;
}

enum {
    MAX_WARNINGS = 200 // later ones are dropped, and the last says so
};

typedef LIST(Error) Warnings;

// `warnings` may be NULL. A repeat of an earlier warning is dropped.
void warn_at(Warnings *warnings, const char *file, uint32_t line, const char *format, ...) PRINTF_LIKE(4, 5);

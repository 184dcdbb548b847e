#include "core/error.h"

#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

PRINTF_LIKE(4, 0)
static void compose(Error *error, const char *file, uint32_t line, const char *format, va_list arguments)
{
    Error composed; // apart from `error`, whose old message may be an argument
    int used = 0;
    if (file != NULL && line > 0) {
        used = snprintf(composed.message, sizeof composed.message, "%.300s:%u: ", file, line);
    } else if (file != NULL) {
        used = snprintf(composed.message, sizeof composed.message, "%.300s: ", file);
    }
    (void)vsnprintf(composed.message + used, sizeof composed.message - (size_t)used, format, arguments);
    text_make_printable(composed.message);
    *error = composed;
}

void error_format(Error *error, const char *file, uint32_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    compose(error, file, line, format, arguments);
    va_end(arguments);
}

void warn_at(Warnings *warnings, const char *file, uint32_t line, const char *format, ...)
{
    if (warnings == NULL || warnings->count >= MAX_WARNINGS) {
        return;
    }
    Error warning;
    va_list arguments;
    va_start(arguments, format);
    compose(&warning, file, line, format, arguments);
    va_end(arguments);
    for (uint32_t i = 0; i < warnings->count; i++) {
        if (strcmp(warnings->items[i].message, warning.message) == 0) {
            return;
        }
    }
    if (warnings->count == MAX_WARNINGS - 1) {
        error_format(&warning, file, line, "too many warnings; the rest are not shown");
    }
    LIST_PUSH(warnings, warning);
}

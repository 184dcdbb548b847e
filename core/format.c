#include "core/format.h"

#include <stdarg.h>
#include <stdio.h>

void write_format(ByteWriter *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    CHECK(length >= 0);
    va_start(arguments, format);
    (void)vsnprintf((char *)write_space(out, (size_t)length + 1), (size_t)length + 1, format, arguments);
    va_end(arguments);
    out->size--;
}

void write_milli(ByteWriter *out, Milli value)
{
    const uint32_t size = value < 0 ? 0U - (uint32_t)value : (uint32_t)value;
    write_format(out, "%s%u.%03u", value < 0 ? "-" : "", size / MILLI_ONE, size % MILLI_ONE);
    while (out->bytes[out->size - 1] == '0') {
        out->size--;
    }
    out->size -= out->bytes[out->size - 1] == '.';
}

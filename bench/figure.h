// Reads back the JSON that the benchmarks make.
#pragma once

#include <jansson.h>

// 0 if the object has no such number.
static inline double figure(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

#include "sim/state/bounds.h"

#include <string.h>

static bool check_bound(const Bound *bound, const char *file, Error *error)
{
    const TableSchema *schema = bound->table->schema;
    uint32_t index = 0;
    while (strcmp(schema->fields[index].name, bound->field) != 0) {
        index++;
        CHECK(index < schema->field_count);
    }
    const Field *field = &schema->fields[index];
    FieldView view = table_field(bound->table, index);
    for (uint32_t row = 0; row < bound->table->count; row++) {
        for (size_t at = 0; at < field->size; at += scalar_size(field->scalar)) {
            int64_t value = scalar_get(field->scalar, view.first + row * view.stride + at);
            if (value < bound->low || value > bound->high) {
                return error_at(error, file, 0, "%s.%s is out of range in row %u", schema->name, field->name, row);
            }
        }
    }
    return true;
}

bool bounds_check(const Bound *bounds, size_t count, const char *file, Error *error)
{
    for (size_t i = 0; i < count; i++) {
        if (!check_bound(&bounds[i], file, error)) {
            return false;
        }
    }
    return true;
}

#include "core/list.h"

#include "core/check.h"

void *list_grow(void *items, uint32_t *capacity, uint32_t wanted, size_t item_size)
{
    CHECK(wanted <= UINT32_MAX / 2);
    uint32_t old_capacity = *capacity;
    uint32_t doubled = old_capacity < 8 ? 16 : old_capacity * 2;
    *capacity = wanted > doubled ? wanted : doubled;
    return memory_resize(items, old_capacity, *capacity, item_size);
}

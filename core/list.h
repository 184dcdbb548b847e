// Growable arrays. A zeroed list is empty, and emptying one (count = 0) keeps its memory for reuse.
// The macros take a pointer to the list, and evaluate it more than once.
#pragma once

#include "core/memory.h"

#include <stdint.h>

#define LIST(Type)         \
    struct {               \
        Type *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

#define LIST_RESERVE(list, wanted)                                                                            \
    ((wanted) > (list)->capacity                                                                              \
         ? (void)((list)->items = list_grow((list)->items, &(list)->capacity, wanted, sizeof *(list)->items)) \
         : (void)0)

// Variadic so that the value may be a compound literal. The value must not read the list.
#define LIST_PUSH(list, ...) \
    (LIST_RESERVE(list, (list)->count + 1), (void)((list)->items[(list)->count++] = (__VA_ARGS__)))

// Makes `to`, which holds no memory, a copy of `from`.
#define LIST_COPY(to, from)                                                                                          \
    ((to)->items = (from)->count > 0 ? memory_duplicate((from)->items, (from)->count, sizeof *(from)->items) : NULL, \
     (void)((to)->count = (to)->capacity = (from)->count))

#define LIST_FREE(list) (memory_free((list)->items), (list)->items = NULL, (void)((list)->count = (list)->capacity = 0))

void *list_grow(void *items, uint32_t *capacity, uint32_t wanted, size_t item_size) __attribute__((returns_nonnull));

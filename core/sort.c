#include "core/sort.h"

#include "core/fixed.h"

enum {
    FIRST_RUN = 8
};

static void insertion_sort(uint64_t *keys, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        uint64_t key = keys[i];
        uint32_t place = i;
        for (; place > 0 && keys[place - 1] > key; place--) {
            keys[place] = keys[place - 1];
        }
        keys[place] = key;
    }
}

static void merge(const uint64_t *from, uint32_t middle, uint32_t end, uint64_t *to)
{
    uint32_t left = 0;
    uint32_t right = middle;
    while (left < middle && right < end) {
        bool right_first = from[right] < from[left];
        *to++ = right_first ? from[right] : from[left];
        right += right_first;
        left += !right_first;
    }
    while (left < middle) {
        *to++ = from[left++];
    }
    while (right < end) {
        *to++ = from[right++];
    }
}

void sort_keys(KeyList *keys, KeyList *spare)
{
    uint32_t count = keys->count;
    for (uint32_t start = 0; start < count; start += FIRST_RUN) {
        insertion_sort(keys->items + start, min_u32(FIRST_RUN, count - start));
    }
    for (uint32_t run = FIRST_RUN; run < count; run *= 2) {
        LIST_RESERVE(spare, count);
        for (uint32_t start = 0; start < count; start += 2 * run) {
            uint32_t left = count - start;
            merge(keys->items + start, min_u32(run, left), min_u32(2 * run, left), spare->items + start);
        }
        KeyList merged = {spare->items, count, spare->capacity};
        *spare = *keys;
        *keys = merged;
    }
}

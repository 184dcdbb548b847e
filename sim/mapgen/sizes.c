#include "sim/mapgen/mapgen.h"

// The last three labels do not match the names: scripts have always had them so.
const MapSize MAP_SIZES[MAP_SIZE_COUNT] = {
    {"tiny", "TINY_MAP", 120, 2},    {"small", "SMALL_MAP", 144, 3}, {"medium", "MEDIUM_MAP", 168, 4},
    {"normal", "LARGE_MAP", 200, 6}, {"large", "HUGE_MAP", 220, 8},  {"giant", "GIGANTIC_MAP", 240, 0},
};

int32_t mapgen_default_side(uint32_t seat_count)
{
    uint32_t size = 0;
    while (size + 1 < MAP_SIZE_COUNT && MAP_SIZES[size].seats < seat_count) {
        size++;
    }
    return MAP_SIZES[size].side;
}

bool mapgen_parse_size(Word word, const char *where, int32_t *side, Error *error)
{
    for (uint32_t size = 0; size < MAP_SIZE_COUNT; size++) {
        if (word_is(word, MAP_SIZES[size].name)) {
            *side = MAP_SIZES[size].side;
            return true;
        }
    }
    int64_t tiles = 0;
    if (!word_to_integer(word, &tiles) || tiles < MIN_RANDOM_MAP_SIDE || tiles > MAX_MAP_SIDE) {
        return error_at(error, where, 0,
                        "'%.*s' is not a map size: give tiny, small, medium, normal, large, giant, or %d to %d tiles",
                        WORD_ARGS(word), MIN_RANDOM_MAP_SIDE, MAX_MAP_SIDE);
    }
    *side = (int32_t)tiles;
    return true;
}

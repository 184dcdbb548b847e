#include "io/genie/blends.h"

#include "core/bytes.h"
#include "core/fixed.h"

#include <string.h>

enum {
    BLEND_TYPES = 8,
    MASK_BYTES = DIAMOND_WIDTH * DIAMOND_HEIGHT,
    ONE_EDGE_VARIANTS = 4,
    FIRST_CORNER_MASK = 16
};

void diamond_extend(uint8_t *box)
{
    for (int32_t y = 0; y < DIAMOND_HEIGHT; y++) {
        uint8_t *row = &box[(ptrdiff_t)y * DIAMOND_WIDTH];
        const size_t margin = (size_t)(DIAMOND_WIDTH / 2 - diamond_reach(y));
        memset(row, row[margin], margin);
        memset(row + DIAMOND_WIDTH - margin, row[DIAMOND_WIDTH - 1 - margin], margin);
    }
}

uint8_t beside_simplified(uint8_t beside)
{
    static const uint8_t CORNERS_OF_EDGES[] = {BESIDE_S | BESIDE_W, BESIDE_S | BESIDE_E, BESIDE_N | BESIDE_E,
                                               BESIDE_N | BESIDE_W};
    for (uint32_t edge = 0; edge < COUNT_OF(CORNERS_OF_EDGES); edge++) {
        if ((beside & (uint32_t)BESIDE_SW << edge) != 0) {
            beside &= (uint8_t)~CORNERS_OF_EDGES[edge];
        }
    }
    return beside;
}

bool blends_recognise(const uint8_t *bytes, size_t size)
{
    ByteReader in = {.bytes = bytes, .size = size};
    (void)read_u32(&in);
    const bool has_masks = read_u32(&in) == BLEND_MASKS;
    return has_masks && read_u32(&in) == DIAMOND_PIXELS;
}

// The file packs the diamond's rows end to end.
static void unpack_mask(const uint8_t *packed, uint8_t *mask)
{
    for (int32_t y = 0; y < DIAMOND_HEIGHT; y++) {
        for (int32_t x = -diamond_reach(y); x <= diamond_reach(y); x++) {
            mask[y * DIAMOND_WIDTH + DIAMOND_WIDTH / 2 + x] = (uint8_t)min_i32(*packed++, BLEND_WHOLE);
        }
    }
    diamond_extend(mask);
}

static bool read_mode(Blends *blends, uint32_t mode, ByteReader *in, const char *name, Error *error)
{
    const uint32_t pixels = read_u32(in);
    if (!in->failed && pixels != DIAMOND_PIXELS) {
        return error_at(error, name, 0,
                        "mode %u has tiles of %u pixels, and not the %d of The Age of Kings and The Conquerors", mode,
                        pixels, DIAMOND_PIXELS);
    }
    (void)read_bytes(in, BLEND_MASKS + (size_t)DIAMOND_PIXELS * 4); // flags, and a bit for each weight that is 0
    for (uint32_t mask = 0; mask < BLEND_MASKS; mask++) {
        const uint8_t *packed = read_bytes(in, DIAMOND_PIXELS);
        if (packed == NULL) {
            return error_at(error, name, 0, "is cut short: mode %u runs past the end, at byte %zu", mode, in->size);
        }
        unpack_mask(packed, &blends->weights[(size_t)(mode * BLEND_MASKS + mask) * MASK_BYTES]);
    }
    return true;
}

bool blends_decode(Blends *blends, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    *blends = (Blends){0};
    ByteReader in = {.bytes = bytes, .size = size};
    const uint32_t mode_count = read_u32(&in);
    if (read_u32(&in) != BLEND_MASKS) {
        return error_at(error, name, 0, "not the original's blend masks: it does not begin like blendomatic.dat");
    }
    if (mode_count == 0 || mode_count > MAX_BLEND_MODES) {
        return error_at(error, name, 0, "has %u modes, and must have 1 to %d", mode_count, MAX_BLEND_MODES);
    }
    *blends = (Blends){mode_count, memory_alloc((size_t)mode_count * BLEND_MASKS, MASK_BYTES)};
    for (uint32_t mode = 0; mode < mode_count; mode++) {
        if (!read_mode(blends, mode, &in, name, error)) {
            blends_free(blends);
            return false;
        }
    }
    return true;
}

void blends_free(Blends *blends)
{
    memory_free(blends->weights);
    *blends = (Blends){0};
}

const uint8_t *blends_mask(const Blends *blends, int32_t own_type, int32_t other_type, uint32_t mask)
{
    // Land, farm, beach, water, shallows, road, ice and snow.
    static const uint8_t MODES[BLEND_TYPES][BLEND_TYPES] = {
        {2, 3, 2, 1, 1, 6, 5, 4}, {3, 3, 3, 1, 1, 6, 5, 4}, {2, 3, 2, 1, 1, 6, 1, 4}, {1, 1, 1, 0, 7, 6, 5, 4},
        {1, 1, 1, 7, 7, 6, 5, 4}, {6, 6, 6, 6, 6, 6, 5, 4}, {5, 5, 1, 5, 5, 5, 5, 4}, {4, 3, 4, 4, 4, 4, 4, 4}};
    CHECK(blends->mode_count > 0 && mask < BLEND_MASKS);
    const uint32_t mode = MODES[clamp_i32(own_type, 0, BLEND_TYPES - 1)][clamp_i32(other_type, 0, BLEND_TYPES - 1)];
    return &blends->weights[(size_t)(min_u32(mode, blends->mode_count - 1) * BLEND_MASKS + mask) * MASK_BYTES];
}

uint32_t blends_choose(uint8_t beside, uint32_t variety, uint8_t masks[MAX_TILE_MASKS])
{
    // By the set of edges: SW 1, SE 2, NE 4, NW 8.
    static const uint8_t EDGE_MASKS[] = {0, 8, 0, 24, 4, 20, 25, 26, 12, 22, 21, 27, 23, 28, 29, 30};
    static const uint8_t CORNERS[] = {BESIDE_E, BESIDE_S, BESIDE_N, BESIDE_W};
    const uint32_t edges = beside / BESIDE_SW;
    uint32_t count = 0;
    if (edges != 0) {
        const uint32_t mask = EDGE_MASKS[edges];
        masks[count++] = (uint8_t)(mask < FIRST_CORNER_MASK ? mask + variety % ONE_EDGE_VARIANTS : mask);
    }
    for (uint32_t i = 0; i < COUNT_OF(CORNERS); i++) {
        if ((beside_simplified(beside) & CORNERS[i]) != 0) {
            masks[count++] = (uint8_t)(FIRST_CORNER_MASK + i);
        }
    }
    return count;
}

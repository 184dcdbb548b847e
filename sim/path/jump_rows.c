#include "sim/path/jump_rows.h"

#include "core/memory.h"

#include <string.h>

// Blocked lanes before and after the map's: one that runs may enter, and two for the words that its stops read.
enum {
    MARGIN_LANES = 3
};

static size_t word_count(const JumpLanes *lanes)
{
    return (size_t)lanes->stride * (size_t)(lanes->lanes + 2 * MARGIN_LANES);
}

static void lanes_init(JumpLanes *lanes, Heading heading, int32_t width, int32_t height)
{
    const bool along_x = heading_dx(heading) != 0;
    const int32_t length = along_x ? width : height;
    const int32_t forward = heading_dx(heading) + heading_dy(heading);
    lanes->stride = length / 64 + 1;
    lanes->lanes = along_x ? height : width;
    const int32_t lane_bits = lanes->stride * 64;
    lanes->origin = MARGIN_LANES * lane_bits + (forward > 0 ? 0 : length - 1);
    lanes->per_x = along_x ? forward : lane_bits;
    lanes->per_y = along_x ? lane_bits : forward;
    lanes->words = memory_alloc(word_count(lanes), sizeof *lanes->words);
}

// The open tiles of a word that follow a blocked one.
static uint64_t openings(const JumpWord *word)
{
    return word[0].open & ~(word[0].open << 1U | word[-1].open >> 63U);
}

static void mark_stops(JumpWord *word, int32_t stride)
{
    word->stop = ~word->open | openings(word - stride) | openings(word + stride);
}

static void lanes_fill(JumpLanes *lanes, const BitRows *open)
{
    memset(lanes->words, 0, word_count(lanes) * sizeof *lanes->words);
    for (int32_t y = 0; y < open->height; y++) {
        for (int32_t x = 0; x < open->width; x++) {
            uint32_t bit = jump_bit(lanes, tile_make(x, y));
            lanes->words[bit / 64].open |= (uint64_t)bit_rows_test(open, x, y) << (bit % 64);
        }
    }
    const int32_t end = (MARGIN_LANES + lanes->lanes + 1) * lanes->stride;
    for (int32_t i = (MARGIN_LANES - 1) * lanes->stride; i < end; i++) {
        mark_stops(&lanes->words[i], lanes->stride);
    }
}

void jump_rows_build(JumpRows *rows, const BitRows *open)
{
    for (Heading heading = 0; heading < HEADINGS; heading += 2) {
        JumpLanes *lanes = &rows->turned[heading / 2];
        if (lanes->words == NULL) {
            lanes_init(lanes, heading, open->width, open->height);
        }
        lanes_fill(lanes, open);
    }
}

void jump_rows_copy(JumpRows *to, const JumpRows *from)
{
    for (size_t i = 0; i < HEADINGS / 2; i++) {
        JumpWord *words = to->turned[i].words;
        const size_t count = word_count(&from->turned[i]);
        to->turned[i] = from->turned[i];
        to->turned[i].words = words != NULL ? words : memory_alloc(count, sizeof *words);
        memcpy(to->turned[i].words, from->turned[i].words, count * sizeof *words);
    }
}

void jump_rows_free(JumpRows *rows)
{
    for (Heading heading = 0; heading < HEADINGS; heading += 2) {
        memory_free(rows->turned[heading / 2].words);
    }
    *rows = (JumpRows){0};
}

void jump_rows_set(JumpRows *rows, Tile tile, bool open)
{
    for (Heading heading = 0; heading < HEADINGS; heading += 2) {
        JumpLanes *lanes = &rows->turned[heading / 2];
        const uint32_t bit = jump_bit(lanes, tile);
        JumpWord *word = &lanes->words[bit / 64];
        word->open = (word->open & ~(UINT64_C(1) << (bit % 64))) | (uint64_t)open << (bit % 64);
        // The tile decides its own stop, and those beside it and beside the next tile.
        for (uint32_t i = bit / 64; i <= (bit + 1) / 64; i++) {
            mark_stops(&lanes->words[i] - lanes->stride, lanes->stride);
            mark_stops(&lanes->words[i], lanes->stride);
            mark_stops(&lanes->words[i] + lanes->stride, lanes->stride);
        }
    }
}

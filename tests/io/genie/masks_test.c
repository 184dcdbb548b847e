#include "io/genie/edges.h"
#include "tests/support/original_files.h"

#include <criterion/criterion.h>
#include <string.h>

// The pixel of a tile that is nearest to each neighbour, in the order of their bits.
static const struct {
    int32_t x, y;
} NEAREST[] = {{2, 24}, {48, 47}, {94, 24}, {48, 1}, {26, 36}, {70, 36}, {70, 12}, {26, 12}};

// An edge takes the corners at its ends along with it.
static bool reaches(uint32_t beside, uint32_t neighbour)
{
    const uint32_t bit = 1U << neighbour;
    return (beside & bit) != 0 || (beside_simplified((uint8_t)(beside | bit)) & bit) == 0;
}

Test(blends, the_chosen_masks_let_a_neighbour_in_on_its_own_sides_alone)
{
    ByteWriter file = test_blendomatic(2);
    Blends blends;
    Error error;
    cr_assert(blends_recognise(file.bytes, file.size) && blends_decode(&blends, "x", file.bytes, file.size, &error));
    for (uint32_t beside = 0; beside <= UINT8_MAX; beside++) {
        uint8_t masks[MAX_TILE_MASKS];
        const uint32_t count = blends_choose((uint8_t)beside, beside / 3, masks);
        for (uint32_t side = 0; side < COUNT_OF(NEAREST); side++) {
            bool comes_in = false;
            for (uint32_t i = 0; i < count; i++) {
                comes_in |=
                    blends_mask(&blends, 7, 99, masks[i])[NEAREST[side].y * DIAMOND_WIDTH + NEAREST[side].x] == 0;
            }
            if (comes_in != reaches(beside, side)) {
                cr_expect_fail("side %u of %u", side, beside);
            }
        }
    }
    blends_free(&blends);
    writer_free(&file);
}

static void expect_blends_refused(const ByteWriter *file, size_t size, const char *part)
{
    Blends blends;
    Error error;
    cr_assert_not(blends_decode(&blends, "x", file->bytes, size, &error));
    cr_expect_not_null(strstr(error.message, part), "%s", error.message);
}

Test(blends, other_files_are_refused)
{
    ByteWriter file = test_blendomatic(1);
    expect_blends_refused(&file, 3, "not the original's blend masks");
    expect_blends_refused(&file, file.size - 1, "cut short: mode 0");
    file.bytes[9]++;
    expect_blends_refused(&file, file.size, "tiles of 2609 pixels");
    file.bytes[3] = 0x7F;
    expect_blends_refused(&file, file.size, "must have 1 to 32");
    writer_free(&file);
}

Test(edges, each_shape_hides_the_sides_of_its_hidden_neighbours)
{
    for (EdgeKind kind = EDGES_OF_FOG; kind <= EDGES_OF_BLACK; kind++) {
        ByteWriter file = test_edges(kind);
        Edges edges;
        Error error;
        cr_assert(edges_decode(&edges, kind, "x", file.bytes, file.size, &error), "%s", error.message);
        for (uint32_t beside = 0; beside <= UINT8_MAX; beside++) {
            bool hidden[DIAMOND_HEIGHT][DIAMOND_WIDTH];
            edges_cover(&edges, edges_shape((uint8_t)beside), hidden);
            for (uint32_t side = 0; side < COUNT_OF(NEAREST); side++) {
                if (hidden[NEAREST[side].y][NEAREST[side].x] != reaches(beside, side)) {
                    cr_expect_fail("side %u of %u", side, beside);
                }
            }
        }
        edges_free(&edges);
        writer_free(&file);
    }
}

static void expect_edges_refused(const ByteWriter *file, const char *part)
{
    Edges edges;
    Error error;
    cr_assert_not(edges_decode(&edges, EDGES_OF_BLACK, "x", file->bytes, file->size, &error));
    cr_expect_not_null(strstr(error.message, part), "%s", error.message);
}

Test(edges, damage_is_refused)
{
    ByteWriter file = test_edges(EDGES_OF_BLACK);
    file.size -= 3;
    expect_edges_refused(&file, "mask 46 of slope 0 runs past the end");
    memset(write_space(&file, (size_t)3 * MAX_MASK_SPANS), 0, (size_t)3 * MAX_MASK_SPANS);
    expect_edges_refused(&file, "does not end");
    file.bytes[file.size - (size_t)3 * MAX_MASK_SPANS + 2] = DIAMOND_WIDTH;
    expect_edges_refused(&file, "outside its tile");
    writer_free(&file);
}

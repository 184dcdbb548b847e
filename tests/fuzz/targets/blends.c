// The original's blend masks. The input is the file, in records.
// Reader: io/genie/blends.c
#include "tests/fuzz/records.h"
#include "tests/support/original_files.h"

enum {
    HEAD_BYTES = 8 + 4 + BLEND_MASKS, // of the file and of its first mode
    PIECE_BYTES = 60000
};

static void sow(void)
{
    ByteWriter file = test_blendomatic(1);
    ByteWriter input = {0};
    record_add(&input, 0, file.bytes, HEAD_BYTES);
    for (size_t done = HEAD_BYTES; done < file.size; done += PIECE_BYTES) {
        record_add(&input, 0, file.bytes + done, file.size - done < PIECE_BYTES ? file.size - done : PIECE_BYTES);
    }
    fuzz_seed_written(&input);
    writer_free(&file);
}

static void run(Input input)
{
    ByteWriter file = records_join(input);
    Blends blends;
    Error error = {""};
    (void)blends_recognise(file.bytes, file.size);
    if (fuzz_judge(blends_decode(&blends, "fuzz.dat", file.bytes, file.size, &error), &error)) {
        uint8_t masks[MAX_TILE_MASKS];
        const uint8_t draw = file.bytes[file.size - 1];
        for (uint32_t i = blends_choose(draw, draw, masks); i > 0; i--) {
            const uint8_t *weights =
                blends_mask(&blends, (int8_t)draw, (int8_t)file.bytes[file.size - 2], masks[i - 1]);
            for (size_t pixel = 0; pixel < (size_t)DIAMOND_WIDTH * DIAMOND_HEIGHT; pixel++) {
                CHECK(weights[pixel] <= BLEND_WHOLE);
            }
        }
        blends_free(&blends);
    }
    writer_free(&file);
}

const FuzzTarget FUZZ_TARGET = {sow, run, records_mutate, 90000};

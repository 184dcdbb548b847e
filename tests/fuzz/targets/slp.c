// The original's sprites: the table of frames, and then their pixels.
// Reader: io/genie/slp.c
#include "tests/fuzz/records.h"
#include "tests/support/original_files.h"

enum {
    MOST_FRAMES_DECODED = 8
};

static void sow(void)
{
    TestBlock blocks[SLP_PIXEL_KINDS];
    for (SlpPixel kind = 0; kind < SLP_PIXEL_KINDS; kind++) {
        blocks[kind] = (TestBlock){.width = 3 + (int32_t)kind * 4, .height = 2, .kind = kind, .value = 7};
        ByteWriter one = test_slp_of_blocks(&blocks[kind], 1);
        fuzz_seed_written(&one);
    }
    ByteWriter all = test_slp_of_blocks(blocks, SLP_PIXEL_KINDS);
    fuzz_seed_written(&all);
}

static void run(Input input)
{
    Slp slp;
    Error error = {""};
    if (!fuzz_judge(slp_open(&slp, "fuzz.slp", input.bytes, input.size, &error), &error)) {
        return;
    }
    CHECK(slp_recognise(input.bytes, input.size));
    for (uint32_t i = 0; i < slp.frame_count && i < MOST_FRAMES_DECODED; i++) {
        SlpFrame frame;
        if (fuzz_judge(slp_decode(&slp, i, &frame, &error), &error)) {
            CHECK(frame.width == slp_measure(&slp, i).width && frame.width <= MAX_SLP_SIDE);
            for (size_t pixel = 0; pixel < slp_frame_area(&frame); pixel++) {
                CHECK(frame.kinds[pixel] < SLP_PIXEL_KINDS);
            }
            slp_frame_free(&frame);
        }
    }
}

const FuzzTarget FUZZ_TARGET = {sow, run, numbers_mutate, 1024};

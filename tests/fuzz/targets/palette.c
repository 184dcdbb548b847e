// The original's palettes.
// Reader: io/genie/palette.c
#include "io/genie/palette.h"
#include "tests/fuzz/texts.h"

static void sow(void)
{
    fuzz_seed_text("JASC-PAL\r\n0100\r\n3\r\n0 0 0\r\n255 128 7\r\n9 9 9\r\n");
}

static void run(Input input)
{
    Palette palette;
    Error error = {""};
    (void)palette_recognise(input.bytes, input.size);
    if (fuzz_judge(palette_decode(&palette, "fuzz.pal", input.bytes, input.size, &error), &error)) {
        CHECK(palette.count <= PALETTE_COLOURS);
    }
}

const FuzzTarget FUZZ_TARGET = {sow, run, texts_mutate, 4096};

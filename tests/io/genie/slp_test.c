#include "io/genie/slp.h"

#include "io/genie/palette.h"
#include "tests/io/genie/figures.h"
#include "tests/support/original_files.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

static void expect_frame(const Sheet *sheet, const SlpFrame *frame)
{
    static const char *const COLUMNS[] = {NULL, "opaque", "player_colour", "shadow", "outline1", "outline2"};
    int64_t counts[SLP_PIXEL_KINDS] = {0};
    for (size_t i = 0; i < slp_frame_area(frame); i++) {
        counts[frame->kinds[i]]++;
    }
    for (size_t kind = SLP_PLAIN; kind < SLP_PIXEL_KINDS; kind++) {
        expect_whole(sheet, COLUMNS[kind], counts[kind]);
    }
    expect_whole(sheet, "width", frame->width);
    expect_whole(sheet, "height", frame->height);
    expect_whole(sheet, "hotspot_x", frame->hotspot_x);
    expect_whole(sheet, "hotspot_y", frame->hotspot_y);
    expect_crc(sheet, "crc32", (uint32_t)crc32(0, frame->kinds, (uInt)(2 * slp_frame_area(frame))));
}

Test(slp, every_sample_frame_gives_the_expected_figures)
{
    ByteWriter file = {0};
    Slp slp = {0};
    uint32_t index = 0;
    for (Sheet sheet = sheet_open("slp-frames"); sheet_next(&sheet); index++) {
        Error error;
        if (index == slp.frame_count) {
            writer_free(&file);
            file = sample_read("slp", cell(&sheet, "file"));
            cr_assert(slp_open(&slp, "x.slp", file.bytes, file.size, &error), "%s", error.message);
            index = 0;
        }
        SlpFrame frame;
        cr_assert(slp_decode(&slp, index, &frame, &error), "%s", error.message);
        expect_whole(&sheet, "frame", index);
        expect_frame(&sheet, &frame);
        slp_frame_free(&frame);
    }
    cr_expect_eq(index, slp.frame_count);
    writer_free(&file);
}

static bool decodes(const void *bytes, size_t size, Error *error)
{
    Slp slp;
    bool sound = slp_open(&slp, "x.slp", bytes, size, error);
    for (uint32_t i = 0; sound && i < slp.frame_count; i++) {
        SlpFrame frame;
        sound = slp_decode(&slp, i, &frame, error);
        slp_frame_free(&frame);
    }
    return sound;
}

static void expect_refusal(const void *bytes, size_t size, const char *part)
{
    Error error;
    cr_assert_not(decodes(bytes, size, &error), "%s", part);
    cr_expect(strncmp(error.message, "x.slp: ", 7) == 0 && strstr(error.message, part) != NULL, "%s", error.message);
}

static ByteWriter one_row(void)
{
    return test_slp_of_blocks(&(TestBlock){4, 1, 0, 0, SLP_PLAIN, 9}, 1);
}

static void expect_patch_refused(size_t at, uint8_t value, const char *part)
{
    ByteWriter file = one_row();
    file.bytes[at] = value;
    expect_refusal(file.bytes, file.size, part);
    writer_free(&file);
}

Test(slp, other_editions_and_damage_are_refused_by_name)
{
    enum {
        COMMANDS = 72
    };
    expect_refusal("", 0, "not a sprite");
    expect_refusal("4.0X....", 8, "Definitive Edition");
    expect_refusal("SMPX....", 8, "(SMX)");
    expect_patch_refused(7, 0x7F, "frames, and the limit is 16384");
    expect_patch_refused(44, 7, "32-bit pixels of the HD edition");
    expect_patch_refused(50, 1, "65540 by 1 pixels");
    expect_patch_refused(55, 0xFF, "the limit is 2048 each way");
    expect_patch_refused(64, 1, "row 0 of frame 0 is wider than its frame");
    expect_patch_refused(COMMANDS, 0x9E, "alpha");

    ByteWriter file = one_row();
    for (size_t size = 4; size < file.size; size++) {
        expect_refusal(file.bytes, size, "cut short");
    }
    file.size = COMMANDS;
    memset(write_space(&file, 100), 0x2E, 100);
    expect_refusal(file.bytes, file.size, "does not end");
    writer_free(&file);
}

Test(slp, frames_that_share_their_rows_cannot_add_up_without_end)
{
    ByteWriter file = {0};
    write_bytes(&file, "2.0N\xE8\3\0\0........................", 32);
    for (uint32_t i = 0; i < 1000 * 8; i++) {
        write_u32(&file, i % 8 == 4 || i % 8 == 5 ? MAX_SLP_SIDE : 0);
    }
    expect_refusal(file.bytes, file.size, "pixels in all");
    writer_free(&file);
}

Test(palette, the_samples_give_the_expected_figures)
{
    static const uint32_t INDICES[] = {1, 16, 36, 255};
    for (Sheet sheet = sheet_open("palettes"); sheet_next(&sheet);) {
        ByteWriter file = sample_read("pal", cell(&sheet, "file"));
        Palette palette;
        Error error;
        cr_assert(palette_decode(&palette, "x.pal", file.bytes, file.size, &error), "%s", error.message);
        expect_whole(&sheet, "colours", palette.count);
        expect_crc(&sheet, "rgb_crc32", (uint32_t)crc32(0, (const uint8_t *)palette.rgb, sizeof palette.rgb));
        for (size_t i = 0; i < COUNT_OF(INDICES); i++) {
            const uint8_t *rgb = palette.rgb[INDICES[i]];
            char column[16];
            char colour[16];
            (void)snprintf(column, sizeof column, "index%u", INDICES[i]);
            (void)snprintf(colour, sizeof colour, "%u,%u,%u", rgb[0], rgb[1], rgb[2]);
            expect_text(&sheet, column, colour);
        }
        writer_free(&file);
    }
}

Test(palette, a_fault_is_named_with_its_line)
{
    static const char *const CASES[][2] = {{"\xEF\xBB\xBFJASC-PAL\r\n0100\r\n1\r\n1 2 3", NULL},
                                           {"GIMP Palette\n", "x.pal: not a palette"},
                                           {"JASC-PAL\n0100\n1024\n", "x.pal:3: has 1024 colours"},
                                           {"JASC-PAL\n0100\n2\n1 2 3\n", "x.pal:4: is cut short"},
                                           {"JASC-PAL\n0100\n2\n1 2 3\n1 2 256\n", "x.pal:5: expected red"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Palette palette;
        Error error = {""};
        const bool read = palette_decode(&palette, "x.pal", (const uint8_t *)CASES[i][0], strlen(CASES[i][0]), &error);
        cr_expect(read ? CASES[i][1] == NULL && palette.rgb[0][2] == 3
                       : CASES[i][1] != NULL && strstr(error.message, CASES[i][1]) != NULL,
                  "%zu: %s", i, error.message);
    }
}

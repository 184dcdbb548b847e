#include "tests/support/data.h"
#include "tests/support/original_files.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <png.h>

static void write_file(const char *name, ByteWriter file)
{
    scratch_write_bytes(name, file.bytes, file.size);
    writer_free(&file);
}

static uint32_t first_pixel(const char *name)
{
    const ByteWriter file = scratch_read(name);
    png_image png = {.version = PNG_IMAGE_VERSION};
    uint8_t rgb[64 * 3];
    cr_assert(png_image_begin_read_from_memory(&png, file.bytes, file.size) && png.width == 8 && png.height == 2);
    png.format = PNG_FORMAT_RGB;
    cr_assert(png_image_finish_read(&png, NULL, rgb, 0, NULL));
    return (uint32_t)rgb[0] << 16U | (uint32_t)rgb[1] << 8U | rgb[2];
}

Test(check_original, a_sprite_is_counted_and_drawn_in_the_chosen_players_colour)
{
    const DataPath palette = test_data("genie/pal/50500.pal");
    const TestBlock blocks[] = {{3, 2, 0, 0, SLP_PLAYER, 4}, {2, 2, 0, 0, SLP_SHADOW, 0}};
    write_file("a.SLP", test_slp_of_blocks(blocks, 2));
    json_t *report = muster_json("check a.slp --png red.png --player 2 --palette \"%s\"", palette.text);
    cr_expect_str_eq(json_text_at(report, "kind"), "slp");
    cr_expect(json_number_at(report, "frames.0.player_colour") == 6 && json_number_at(report, "frames.0.opaque") == 0 &&
              json_number_at(report, "frames.1.shadow") == 4 && json_number_at(report, "frames.1.width") == 2);
    cr_expect_eq(first_pixel("red.png"), 0xFF0000);
    muster_refuses("--png: a sprite has no colours of its own", "check a.slp --png x.png");
    muster_refuses("--png: ", "check \"%s\" --png x.png", palette.text);
}

Test(check_original, palettes_texts_and_masks_are_read_and_other_editions_are_named)
{
    scratch_write("x.bina", "JASC-PAL\r\n0100\r\n1\r\n1 2 3\r\n");
    write_file("language.dll", test_language_dll(&(TestString){77, "abc"}, 1));
    write_file("BLENDOMATIC.DAT", test_blendomatic(2));
    write_file("tileedge.dat", test_edges(EDGES_OF_FOG));
    scratch_write("new.smx", "SMPX....");
    cr_expect_eq(json_number_at(muster_json("check x.bina"), "colours"), 1);
    cr_expect_eq(json_number_at(muster_json("check language.dll"), "last_id"), 77);
    cr_expect_eq(json_number_at(muster_json("check BLENDOMATIC.DAT"), "modes"), 2);
    cr_expect_eq(json_number_at(muster_json("check tileedge.dat"), "masks"), 94);
    muster_refuses("new.smx: is a sprite of the Definitive Edition", "check new.smx");
}

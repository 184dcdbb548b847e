#include "tests/gfx/original/test_original.h"

#include "tests/support/installation.h"
#include "tests/support/original_files.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>

static void add(TestArchive *archive, ResourceKind kind, uint32_t id, ByteWriter file)
{
    test_archive_add(archive, kind, id, file.bytes, file.size);
    writer_free(&file);
}

static void write_loose(const char *name, ByteWriter file)
{
    scratch_write_bytes(name, file.bytes, file.size);
    writer_free(&file);
}

// Squares that stand on their hotspot.
static ByteWriter squares(uint32_t count, int32_t side, SlpPixel kind, uint32_t first)
{
    TestBlock blocks[32];
    for (uint32_t i = 0; i < count; i++) {
        blocks[i] = (TestBlock){side, side, side / 2, kind == SLP_SHADOW ? 0 : side, kind, (uint8_t)(first + i)};
    }
    return test_slp_of_blocks(blocks, count);
}

static void add_sprites(TestInstallation *installation)
{
    static const uint32_t PLAIN[][3] = {
        {2223, 3, 60}, // a house
        {237, 3, 40},  // its foundation
        {929, 1, 30},  // its rubble
        {73, 10, 50},  // its fall
        {424, 20, 10}, // a flame
        {3596, 1, 90}, // the middle of a Town Center
        {891, 1, 20},  // its annex at the back
        {3594, 1, 30}, // and at the front
        {2101, 5, 20}, // a stone wall
        {4172, 5, 16}, // a battered one
        {4300, 9, 40}, // a galley's hull
        {768, 25, 12}, // a monk's attack, with half of its frames left out
    };
    for (size_t i = 0; i < COUNT_OF(PLAIN); i++) {
        add(&installation->graphics, RESOURCE_SLP, PLAIN[i][0],
            squares(PLAIN[i][1], (int32_t)PLAIN[i][2], SLP_PLAIN, FIRST_MARK));
    }
    add(&installation->graphics, RESOURCE_SLP, 2221, squares(1, 24, SLP_SHADOW, 0));
    ByteWriter damaged = squares(1, 8, SLP_PLAIN, 0);
    damaged.size--;
    add(&installation->graphics, RESOURCE_SLP, 8, damaged);
    add(&installation->interface, RESOURCE_SLP, 50729, squares(7, 36, SLP_PLAIN, FIRST_MARK));
    add(&installation->terrain, RESOURCE_SLP, 15001, test_slp_of_tile(GRASS_INDEX, OTHER_GRASS_INDEX));
    add(&installation->terrain, RESOURCE_SLP, 15002, test_slp_of_tile(WATER_INDEX, WATER_INDEX));
    add(&installation->terrain, RESOURCE_SLP, 15000, test_slp_of_tile(DIRT_INDEX, DIRT_INDEX));
}

// A second of silence, at 128 kilobits.
static ByteWriter silent_mp3(void)
{
    static const uint8_t FRAME[417] = {0xFF, 0xFB, 0x90};
    ByteWriter file = {0};
    for (uint32_t i = 0; i < 39; i++) {
        write_bytes(&file, FRAME, sizeof FRAME);
    }
    return file;
}

// One short tone stands for every voice.
static void add_sounds(TestInstallation *installation)
{
    enum {
        FIRST_VOICE = 5000,
        LAST_VOICE = 6999
    };
    const ByteWriter voice = test_wav(5);
    for (uint32_t id = FIRST_VOICE; id <= LAST_VOICE; id++) {
        test_archive_add(&installation->sounds, RESOURCE_WAV, id, voice.bytes, voice.size);
    }
    add(&installation->interface, RESOURCE_WAV, 50300, voice);
    test_archive_add(&installation->interface, RESOURCE_WAV, 50303, "not a sound", 11);
    write_loose(ORIGINAL_FOLDER "/SOUND/Scenario/C1S1.WAV", test_wav(2000));
    write_loose(ORIGINAL_FOLDER "/SOUND/Scenario/Speech.Mp3", silent_mp3());
}

void test_original_write(void)
{
    static const TestString NAMES[] = {{5083, "Bogenschütze"}, {5099, "Mönch"}, {7022, "Webstuhl"}, {10231, "Briten"}};
    TestInstallation installation = {0};
    test_installation_add_samples(&installation);
    add_sprites(&installation);
    add_sounds(&installation);
    test_installation_write(&installation, ORIGINAL_FOLDER, EDITION_CONQUERORS_PATCHED);
    write_loose(ORIGINAL_FOLDER "/Language.DLL", test_language_dll(NAMES, COUNT_OF(NAMES)));
    write_loose(ORIGINAL_FOLDER "/dATA/BlendOMatic.DAT", test_blendomatic(9));
    write_loose(ORIGINAL_FOLDER "/dATA/TILEEDGE.DAT", test_edges(EDGES_OF_FOG));
    write_loose(ORIGINAL_FOLDER "/dATA/blkedge.dat", test_edges(EDGES_OF_BLACK));
}

Assets *test_original_open(void)
{
    test_original_write();
    Warnings warnings = {0};
    Error error;
    Install *install = install_open(ORIGINAL_FOLDER, &warnings, &error);
    Assets *assets = install != NULL ? assets_open(install, &warnings, &error) : NULL;
    cr_assert_not_null(assets, "%s", error.message);
    cr_assert_eq(warnings.count, 0, "%s", warnings.items[0].message);
    install_close(install);
    return assets;
}

Rgba test_colour(const Assets *assets, uint32_t index)
{
    const uint8_t *rgb = assets->palette.rgb[index];
    return (Rgba){rgb[0], rgb[1], rgb[2], UINT8_MAX};
}

static int32_t count_misses(const Assets *assets, const Image *image, const SlpFrame *frame, uint32_t base, int32_t way,
                            int32_t x, int32_t y)
{
    int32_t misses = -1;
    for (int32_t i = 0; i < frame->width * frame->height; i++) {
        const int32_t column = x + way * (i % frame->width - frame->hotspot_x);
        const int32_t row = y + i / frame->width - frame->hotspot_y;
        if (frame->kinds[i] == SLP_PLAIN || frame->kinds[i] == SLP_PLAYER) {
            const Rgba wanted = test_colour(assets, frame->values[i] + (frame->kinds[i] == SLP_PLAYER ? base : 0));
            const bool inside = column >= 0 && row >= 0 && column < image->width && row < image->height;
            misses = max_i32(misses, 0) + !(inside && same_colour(image->pixels[row * image->width + column], wanted));
        }
    }
    return misses;
}

int32_t frame_misses(const Assets *assets, const Image *image, int32_t slp, uint32_t index, uint32_t base, bool flipped,
                     int32_t x, int32_t y)
{
    SlpFile file;
    SlpFrame frame;
    cr_assert(assets_read_sprite(assets, slp, &file) && assets_decode_frame(assets, &file, index, &frame));
    const int32_t misses = count_misses(assets, image, &frame, base, flipped ? -1 : 1, x, y);
    slp_frame_free(&frame);
    writer_free(&file.bytes);
    return misses;
}

void expect_frame_at(const Assets *assets, const Image *image, int32_t slp, uint32_t index, uint32_t base, bool flipped,
                     int32_t x, int32_t y)
{
    const int32_t misses = frame_misses(assets, image, slp, index, base, flipped, x, y);
    cr_expect_eq(misses, 0, "%d pixels of frame %u of sprite %d differ", misses, index, slp);
}

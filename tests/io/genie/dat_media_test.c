#include "io/genie/dat_media.h"

#include "tests/io/genie/figures.h"

#include <criterion/criterion.h>
#include <stdio.h>

static DatMedia media_of(Word file)
{
    ByteWriter bytes = sample_read("dat", file);
    DatMedia media;
    Error error;
    cr_assert(dat_decode_media(&media, "x.dat", bytes.bytes, bytes.size, &error), "%s", error.message);
    writer_free(&bytes);
    return media;
}

static Sheet table_of(Word file, const char *table)
{
    char name[64];
    (void)snprintf(name, sizeof name, "dat-%.*s-%s", (int)file.length - 4, file.chars, table);
    return sheet_open(name);
}

static void expect_layout(const Sheet *sheet, const DatMedia *media)
{
    uint32_t present = 0;
    for (uint32_t id = 0; id < media->graphics.count; id++) {
        present += dat_graphic(media, (int32_t)id) != NULL;
    }
    expect_crc(sheet, "inflated_crc32", media->crc32);
    expect_whole(sheet, "inflated_bytes", media->offsets.end);
    expect_whole(sheet, "terrains_used", media->terrains_used);
    expect_whole(sheet, "colours", media->colours.count);
    expect_whole(sheet, "sounds", media->sounds.count);
    expect_whole(sheet, "graphic_slots", media->graphics.count);
    expect_whole(sheet, "graphics_present", present);
    expect_whole(sheet, "resources", media->civs.items[1].resource_count);
    expect_whole(sheet, "at_colour_count", media->offsets.colours);
    expect_whole(sheet, "at_sound_count", media->offsets.sounds);
    expect_whole(sheet, "at_graphic_count", media->offsets.graphics);
    expect_whole(sheet, "at_terrains", media->offsets.terrains);
    expect_whole(sheet, "at_rmap_count", media->offsets.random_maps);
    expect_whole(sheet, "at_effect_count", media->offsets.effects);
    expect_whole(sheet, "at_header_count", media->offsets.tasks);
    expect_whole(sheet, "at_civ_count", media->offsets.civs);
    expect_whole(sheet, "at_tech_count", media->offsets.techs);
    expect_whole(sheet, "at_tech_tree", media->offsets.tech_tree);
}

static void expect_terrains(Word file, const DatMedia *media)
{
    uint32_t rows = 0;
    for (Sheet sheet = table_of(file, "terrains"); sheet_next(&sheet); rows++) {
        const DatTerrain *terrain = &media->terrains.items[whole(&sheet, "id")];
        expect_text(&sheet, "name", terrain->name);
        expect_whole(&sheet, "slp", terrain->slp);
        expect_whole(&sheet, "draw_as", terrain->draw_as);
        expect_whole(&sheet, "blend_priority", terrain->blend_priority);
        expect_whole(&sheet, "blend_type", terrain->blend_type);
        expect_whole(&sheet, "rows", terrain->rows);
        expect_whole(&sheet, "cols", terrain->columns);
    }
    cr_expect_eq(rows, media->terrains.count);
}

static void expect_names(Word file, const DatMedia *media)
{
    for (Sheet sheet = table_of(file, "units"); sheet_next(&sheet);) {
        expect_text(&sheet, "name", media->unit_ids.items[whole(&sheet, "id")].name);
    }
    for (Sheet sheet = table_of(file, "techs"); sheet_next(&sheet);) {
        expect_text(&sheet, "name", media->techs.items[whole(&sheet, "id")].name);
    }
    cr_expect_eq(dat_unit(media, 1, 4)->name_string, 5083); // the Archer
    cr_expect_eq(media->techs.items[22].name_string, 7022); // Loom
}

static void expect_art(const DatMedia *media)
{
    static const uint8_t BASES[] = {16, 32, 48, 64, 96, 112, 128, 80};
    for (size_t i = 0; i < COUNT_OF(BASES); i++) {
        cr_expect_eq(media->colours.items[i].base, BASES[i]);
    }
    const DatGraphic *monk = dat_graphic(media, dat_unit(media, 1, 125)->stand);
    cr_expect(monk->slp == 774 && monk->angles == 8 && monk->mirrored && monk->animated);
    cr_expect(dat_unit(media, 1, 117)->joins);
    cr_expect_eq(dat_unit(media, 1, 109)->annexes[0].unit, 618);
    cr_expect_eq(dat_unit(media, 1, 349)->unit_class, CLASS_TREE); // which only Gaia has
    cr_expect_null(dat_unit(media, 1, -1));
}

Test(dat_media, every_edition_gives_the_expected_figures)
{
    for (Sheet sheet = sheet_open("dat-counts"); sheet_next(&sheet);) {
        DatMedia media = media_of(cell(&sheet, "file"));
        expect_layout(&sheet, &media);
        expect_terrains(cell(&sheet, "file"), &media);
        expect_names(cell(&sheet, "file"), &media);
        expect_art(&media);
        dat_media_free(&media);
    }
}

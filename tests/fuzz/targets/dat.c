// The original's data file. The input is its inflated bytes, in records. Rules that load are played by.
// Reader: io/genie/dat*.c
#include "io/genie/dat.h"
#include "io/genie/dat_media.h"
#include "tests/fuzz/genie.h"
#include "tests/fuzz/play.h"
#include "tests/fuzz/records.h"

static const uint8_t UNIT_TYPES[] = {10, 25, 30, 40, 60, 70, 80, 90};

enum {
    UNITS = COUNT_OF(UNIT_TYPES),
    KINGS_TERRAINS = 32
};

typedef struct Draft {
    ByteWriter records, part;
    uint16_t terrains;
    bool conquerors;
} Draft;

// Ends a record, with so many zeros at its end.
static void finish_part(Draft *draft, size_t zeros)
{
    write_zeros(&draft->part, zeros);
    record_add_written(&draft->records, 0, &draft->part);
}

// A count of one, and that many zeros.
static void write_one_blank(Draft *draft, size_t size)
{
    write_u16(&draft->part, 1);
    finish_part(draft, size);
}

static void write_ground_and_media(Draft *draft)
{
    ByteWriter *out = &draft->part;
    write_bytes(out, "VER 5.7", 8);
    write_u16(out, 1);
    write_u16(out, draft->terrains);
    write_zeros(out, 8);
    write_float(out, 1);
    finish_part(draft, (size_t)draft->terrains * 20 - 4);
    write_one_blank(draft, 36); // a colour
    write_one_blank(draft, 4);  // a sound
    write_one_blank(draft, 4 + 23);
    write_u16(out, 1); // a graphic
    write_u32(out, 1);
    finish_part(draft, 52);
    write_bytes(out, "\1\0\0\0\1\1\0\1\0", 9); // a delta, and sounds for its one angle
    finish_part(draft, 17 + 16 + 12 + 140);
    write_bytes(out, "\1\0Grass", 7);
    finish_part(draft, (size_t)draft->terrains * (352 + 2U * draft->terrains) - 7 + 16 * 1440 + 716);
    write_u32(out, 1); // a random map
    finish_part(draft, 4 + 72 + 36 + 4 * 8);
}

static void write_effects_and_tasks(Draft *draft)
{
    ByteWriter *out = &draft->part;
    write_u32(out, 1);
    finish_part(draft, 31);
    write_u16(out, 7);
    for (uint8_t type = 0; type < 7; type++) {
        write_u8(out, type);
        write_bytes(out, "\5\0\xFF\xFF\0\0", 6);
        write_float(out, 2);
        finish_part(draft, 0);
    }
    write_u32(out, UNITS);
    for (uint32_t id = 0; id < UNITS; id++) {
        write_bytes(out, "\1\1\0\1\0\0\0\0\7\0\xFF\xFF\xFF\xFF", 14); // one task: to attack anything
        finish_part(draft, 48);
    }
}

static void write_combat(Draft *draft)
{
    write_zeros(&draft->part, draft->conquerors ? 2 : 1);
    write_bytes(&draft->part, "\1\0\4\0\5\0\1\0\4\0\1\0\0\0", 14); // an attack and an armour
    write_float(&draft->part, 3);
    finish_part(draft, 50);
}

static void write_unit(Draft *draft, uint8_t type)
{
    ByteWriter *out = &draft->part;
    write_u8(out, type);
    write_u16(out, 1);
    write_zeros(out, 17);
    write_u16(out, 30);
    write_float(out, 4);
    write_u8(out, 1);
    write_float(out, 0.5F);
    write_float(out, 0.5F);
    finish_part(draft, 39);
    finish_part(draft, draft->conquerors ? 82 : 78);
    write_u8(out, 'U');
    write_zeros(out, 4);
    if (type == 90) {
        return;
    }
    if (type >= 20) {
        write_float(out, 1);
    }
    finish_part(draft, (type >= 30 ? 37U : 0) + (type >= 40 ? 20U : 0));
    if (type >= 50) {
        write_combat(draft);
        finish_part(draft, type == 60 ? 9 : 65);
    }
    if (type == 80) {
        finish_part(draft, draft->conquerors ? 82 : 80);
    }
}

static void write_civ(Draft *draft)
{
    write_bytes(&draft->part, "\1Civ", 4);
    finish_part(draft, 17);
    write_u16(&draft->part, 5);
    write_zeros(&draft->part, 4 + 5 * 4 + 1);
    write_u16(&draft->part, UNITS);
    for (uint32_t id = 0; id < UNITS; id++) {
        write_u32(&draft->part, 1);
    }
    for (uint32_t id = 0; id < UNITS; id++) {
        write_unit(draft, UNIT_TYPES[id]);
    }
}

static void sow_edition(uint16_t terrains)
{
    Draft draft = {.terrains = terrains, .conquerors = terrains != KINGS_TERRAINS};
    write_ground_and_media(&draft);
    write_effects_and_tasks(&draft);
    write_u16(&draft.part, 2);
    write_civ(&draft);
    write_civ(&draft);
    write_one_blank(&draft, 29); // a technology
    write_u16(&draft.part, UINT16_MAX);
    finish_part(&draft, 31 + 64); // and an empty tech tree
    fuzz_seed_written(&draft.records);
}

static void sow(void)
{
    sow_edition(1);
    sow_edition(KINGS_TERRAINS);
}

static void run(Input input)
{
    ByteWriter plain = records_join(input);
    ByteWriter file = {0};
    deflate_stored(&file, input_of(&plain));
    file.size -= input.size % 256 == 0 ? 1 : 0; // now and then it is cut short
    Warnings warnings = {0};
    Error error = {""};
    Rules *rules = dat_decode("fuzz.dat", file.bytes, file.size, &warnings, &error);
    if (fuzz_judge(rules != NULL, &error)) {
        play_every_unit(rules);
    }
    rules_destroy(rules);
    DatMedia media;
    if (fuzz_judge(dat_decode_media(&media, "fuzz.dat", file.bytes, file.size, &error), &error)) {
        for (int32_t id = NO_ID; id <= UNITS; id++) {
            const DatUnit *unit = dat_unit(&media, 1, id);
            (void)dat_graphic(&media, unit != NULL ? unit->stand : id);
        }
        dat_media_free(&media);
    }
    LIST_FREE(&warnings);
    writer_free(&file);
    writer_free(&plain);
}

const FuzzTarget FUZZ_TARGET = {sow, run, records_mutate, 49152};

// The zip archives that map scripts may come in.
// Reader: io/map_archive.c
#include "io/map_archive.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>
#include <zlib.h>

static void write_entry(ByteWriter *zip, const char *name, const char *contents)
{
    const uint32_t size = (uint32_t)strlen(contents);
    write_bytes(zip, "PK\x03\x04", 4);
    write_u16(zip, 10); // the version needed
    write_u32(zip, 0);  // no flags, and stored
    write_u32(zip, 0);  // the time
    write_u32(zip, (uint32_t)crc32(0, (const uint8_t *)contents, size));
    write_u32(zip, size);
    write_u32(zip, size);
    write_u16(zip, (uint16_t)strlen(name));
    write_u16(zip, 0); // no extra field
    write_bytes(zip, name, strlen(name));
    write_bytes(zip, contents, size);
}

static void sow(void)
{
    ByteWriter zip = {0};
    write_entry(&zip, "isle.scx", "1.21");
    write_entry(&zip, "Isle.RMS", "<LAND_GENERATION>\r\nbase_terrain WATER\r\n");
    fuzz_seed_written(&zip);
    fuzz_seed_text("<PLAYER_SETUP>\n");
}

static void run(Input input)
{
    Text text;
    Error error = {""};
    if (fuzz_judge(map_archive_read_script(fuzz_file("ZR@isle.rms", input).chars, &text, &error), &error)) {
        fuzz_check_utf8(text.chars);
        text_free(&text);
    }
}

const FuzzTarget FUZZ_TARGET = {sow, run, NULL, 1024};

#include "io/library.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>
#include <zlib.h>

#define USER ".local/share/muster/"

// The text's start, or the error.
static Error read_from(FileSource source, const char *name)
{
    Text text;
    Error result;
    if (source_read(&source, name, &text, &result)) {
        error_format(&result, NULL, 0, "%s", text.chars);
        text_free(&text);
    }
    return result;
}

Test(library, later_mods_cover_earlier_ones_then_the_users_folder_then_the_pack)
{
    scratch_write("first/a", "first");
    scratch_write("first/b", "first");
    scratch_write(USER "mods/second/A", "second");
    scratch_write(USER "b", "user");
    scratch_write(USER "maps/Arabia.rms", "user");
    Library library;
    Error error;
    cr_assert(library_open(&library, (const char *[]){"first", "second"}, 2, &error), "%s", error.message);
    FileSource source = library_source(&library);
    cr_assert_str_eq(read_from(source, "a").message, "second");
    cr_assert_str_eq(read_from(source, "b").message, "first");
    cr_assert_str_eq(read_from(source, "maps/arabia.rms").message, "user");
    cr_assert_null(strstr(read_from(source, "ai/standard.per").message, "no such file"));
    cr_assert_str_eq(read_from(source, "../first/a").message, "../first/a: this name leads out of its folder");
    library_close(&library);
}

Test(library, a_script_includes_from_its_own_folder_and_then_the_library_but_from_nowhere_else)
{
    scratch_write("scripts/Rush.per", "main");
    scratch_write("scripts/Parts/army.per", "own");
    scratch_write(USER "ai/parts/army.per", "user");
    scratch_write(USER "ai/shared.per", "user");
    scratch_write("private.per", "private");
    Library library;
    Script script;
    Error error;
    cr_assert(library_open(&library, NULL, 0, &error));
    cr_assert(script_open(&script, &library, SCRIPT_AI, "scripts/rush.per", "--ai", &error), "%s", error.message);
    cr_assert_str_eq(script.title, "Rush");
    FileSource source = script_includes(&script);
    cr_assert_str_eq(read_from(source, "parts\\army.per").message, "own");
    cr_assert_str_eq(read_from(source, "shared.per").message, "user");
    cr_assert_str_eq(read_from(source, "lost.per").message, "lost.per: no such file beside scripts/Rush.per");
    cr_assert_str_eq(read_from(source, "..\\private.per").message,
                     "..\\private.per: this name leads out of its folder");
    script_close(&script);
    library_close(&library);
}

Test(library, lists_and_suggests_what_it_has)
{
    scratch_write(USER "maps/ARABIA.rms", "");
    scratch_write(USER "maps/Aardvark Hills.RMS", "");
    scratch_write(USER "maps/aaa.txt", "");
    Library library;
    Error error;
    cr_assert(library_open(&library, NULL, 0, &error));
    NameList names = library_list(&library, "maps", ".rms");
    cr_assert_str_eq(names.items[0], "Aardvark Hills");
    uint32_t arabias = 0;
    for (uint32_t i = 0; i < names.count; i++) {
        arabias += word_is(word_from(names.items[i]), "arabia");
    }
    cr_assert_eq(arabias, 1);
    name_list_free(&names);
    Script script;
    cr_assert_not(script_open(&script, &library, SCRIPT_MAP, "arabai", "--map", &error));
    cr_assert_str_eq(error.message, "--map: there is no map or file 'arabai'; did you mean 'ARABIA'?");
    library_close(&library);
}

// A local file header and its data, with no compression unless `method` says so.
static void add_entry(ByteWriter *zip, const char *name, const char *text, uint16_t method)
{
    uint32_t size = (uint32_t)strlen(text);
    write_bytes(zip, "PK\3\4\12\0\0\0", 8);
    write_u16(zip, method);
    write_u32(zip, 0);
    write_u32(zip, (uint32_t)crc32(0, (const uint8_t *)text, size));
    write_u32(zip, size);
    write_u32(zip, size);
    write_u16(zip, (uint16_t)strlen(name));
    write_u16(zip, 0);
    write_bytes(zip, name, strlen(name));
    write_bytes(zip, text, size);
}

// The script's text, or the error.
static Error open_archive(const ByteWriter *zip, size_t size)
{
    scratch_write_bytes(USER "maps/ZR@Isle.rms", zip->bytes, size);
    Library library;
    Script script;
    Error result;
    cr_assert(library_open(&library, NULL, 0, &result));
    if (script_open(&script, &library, SCRIPT_MAP, "zr@isle", "--map", &result)) {
        error_format(&result, NULL, 0, "%s", script.text.chars);
        script_close(&script);
    }
    library_close(&library);
    return result;
}

Test(library, a_zipped_map_gives_the_script_inside_it)
{
    ByteWriter zip = {0};
    add_entry(&zip, "isle.scx", "a scenario", 0);
    size_t scenario_end = zip.size;
    add_entry(&zip, "Isle.RMS", "base_terrain WATER", 0);
    cr_expect_str_eq(open_archive(&zip, zip.size).message, "base_terrain WATER");
    cr_expect_not_null(
        strstr(open_archive(&zip, scenario_end).message, "ZR@Isle.rms: this zip archive holds no .rms script"));
    cr_expect_not_null(strstr(open_archive(&zip, zip.size - 1).message, "ZR@Isle.rms: this zip archive is cut short"));
    zip.bytes[zip.size - 1]++;
    cr_expect_not_null(
        strstr(open_archive(&zip, zip.size).message, "ZR@Isle.rms: the script in this zip archive is damaged"));
    zip.size = 0;
    add_entry(&zip, "isle.rms", "deflated", Z_DEFLATED);
    cr_expect_not_null(strstr(open_archive(&zip, zip.size).message, "must be made without compression"));
    writer_free(&zip);
}

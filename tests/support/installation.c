#include "tests/support/installation.h"

#include "io/file.h"
#include "io/path_name.h"
#include "tests/support/data.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

enum {
    HEADER_BYTES = 64,
    RECORD_BYTES = 12
};

void test_archive_add(TestArchive *archive, ResourceKind kind, uint32_t id, const void *bytes, size_t size)
{
    TestMember member = {.kind = kind, .id = id};
    write_bytes(&member.bytes, bytes, size);
    LIST_PUSH(archive, member);
}

void test_archive_add_text(TestArchive *archive, uint32_t id, const char *text)
{
    test_archive_add(archive, RESOURCE_BINA, id, text, strlen(text));
}

static ByteWriter read_data(const char *name)
{
    ByteWriter file;
    Error error;
    cr_assert(file_read(test_data(name).text, MAX_DRS_MEMBER_BYTES, &file, &error), "%s", error.message);
    return file;
}

void test_archive_add_data(TestArchive *archive, ResourceKind kind, uint32_t id, const char *name)
{
    ByteWriter bytes = read_data(name);
    LIST_PUSH(archive, (TestMember){kind, id, bytes});
}

void test_copy_data(const char *name, const char *target)
{
    ByteWriter file = read_data(name);
    scratch_write_bytes(target, file.bytes, file.size);
    writer_free(&file);
}

static void empty(TestArchive *archive)
{
    for (uint32_t i = 0; i < archive->count; i++) {
        writer_free(&archive->items[i].bytes);
    }
    LIST_FREE(archive);
}

ByteWriter test_archive_encode(TestArchive *archive)
{
    static const char NOTICE[40] = "Written by the tests of Muster";
    static const char VERSION_AND_KIND[16] = "1.00tribe";
    static const char *const TYPES[RESOURCE_KIND_COUNT] = {"anib", " pls", " vaw"};
    uint32_t entries_at = HEADER_BYTES + RESOURCE_KIND_COUNT * RECORD_BYTES;
    uint32_t members_at = entries_at + archive->count * RECORD_BYTES;
    ByteWriter out = {0};
    ByteWriter entries = {0};
    ByteWriter members = {0};
    write_bytes(&out, NOTICE, sizeof NOTICE);
    write_bytes(&out, VERSION_AND_KIND, sizeof VERSION_AND_KIND);
    write_u32(&out, RESOURCE_KIND_COUNT);
    write_u32(&out, members_at);
    for (ResourceKind kind = 0; kind < RESOURCE_KIND_COUNT; kind++) {
        size_t first = entries.size;
        for (uint32_t i = 0; i < archive->count; i++) {
            const TestMember *member = &archive->items[i];
            if (member->kind == kind) {
                write_u32(&entries, member->id);
                write_u32(&entries, members_at + (uint32_t)members.size);
                write_u32(&entries, (uint32_t)member->bytes.size);
                write_bytes(&members, member->bytes.bytes, member->bytes.size);
            }
        }
        write_bytes(&out, TYPES[kind], strlen(TYPES[kind]));
        write_u32(&out, entries_at + (uint32_t)first);
        write_u32(&out, (uint32_t)(entries.size - first) / RECORD_BYTES);
    }
    write_bytes(&out, entries.bytes, entries.size);
    write_bytes(&out, members.bytes, members.size);
    writer_free(&entries);
    writer_free(&members);
    empty(archive);
    return out;
}

void test_archive_write(TestArchive *archive, const char *name)
{
    ByteWriter file = test_archive_encode(archive);
    scratch_write_bytes(name, file.bytes, file.size);
    writer_free(&file);
}

void test_installation_add_samples(TestInstallation *installation)
{
    test_archive_add_data(&installation->graphics, RESOURCE_SLP, 453, "genie/slp/mod-building-453.slp");
    test_archive_add_data(&installation->graphics, RESOURCE_SLP, 771, "genie/slp/mod-monk-771.slp");
    test_archive_add_data(&installation->graphics, RESOURCE_SLP, 774, "genie/slp/mod-monk-774.slp");
    test_archive_add_data(&installation->graphics, RESOURCE_SLP, 2110, "genie/slp/mod-wall-2110.slp");
    test_archive_add_data(&installation->graphics, RESOURCE_SLP, 4728, "genie/slp/mod-tree-4728.slp");
    test_archive_add_data(&installation->terrain, RESOURCE_SLP, 15004, "genie/slp/mod-terrain-15004.slp");
    test_archive_add_data(&installation->interface, RESOURCE_SLP, 50730, "genie/slp/mod-unit-icons.slp");
    test_archive_add_data(&installation->interface, RESOURCE_SLP, 51000, "genie/slp/mod-51000.slp");
    test_archive_add_data(&installation->interface, RESOURCE_BINA, 50500, "genie/pal/50500.pal");
}

static void write_archives(TestInstallation *installation, const char *folder, Edition edition)
{
    const struct {
        TestArchive *archive;
        const char *name;
        Edition since;
    } archives[] = {{&installation->graphics, "dATA/GRAPHICS.DRS", EDITION_KINGS},
                    {&installation->terrain, "dATA/Terrain.drs", EDITION_KINGS},
                    {&installation->interface, "dATA/interFac.Drs", EDITION_KINGS},
                    {&installation->sounds, "dATA/SOUNDS.drs", EDITION_KINGS},
                    {&installation->gamedata, "dATA/GameData.DRS", EDITION_KINGS},
                    {&installation->sounds_x1, "dATA/sounds_X1.drs", EDITION_CONQUERORS},
                    {&installation->gamedata_x1, "dATA/GAMEDATA_x1.drs", EDITION_CONQUERORS},
                    {&installation->gamedata_x1_p1, "dATA/gamedata_X1_P1.DRS", EDITION_CONQUERORS_PATCHED}};
    for (size_t i = 0; i < COUNT_OF(archives); i++) {
        char *path = path_join(folder, archives[i].name);
        if (archives[i].since <= edition) {
            test_archive_write(archives[i].archive, path);
        }
        empty(archives[i].archive);
        memory_free(path);
    }
}

// The test data has one DLL, and no rules of The Conquerors before its patch.
static void write_loose_files(const char *folder, Edition edition, bool hollow)
{
    static const struct {
        const char *name;
        const char *data;
        Edition since;
    } FILES[] = {{"dATA/EMPIRES2.DAT", "genie/dat/aok.dat", EDITION_KINGS},
                 {"Language.DLL", "genie/lang/language_x1_p1.dll", EDITION_KINGS},
                 {"dATA/Empires2_x1.dat", "genie/dat/aoc1.0c.dat", EDITION_CONQUERORS},
                 {"LANGUAGE_X1.dll", "genie/lang/language_x1_p1.dll", EDITION_CONQUERORS},
                 {"dATA/empires2_X1_p1.Dat", "genie/dat/aoc1.0c.dat", EDITION_CONQUERORS_PATCHED},
                 {"language_X1_P1.Dll", "genie/lang/language_x1_p1.dll", EDITION_CONQUERORS_PATCHED}};
    for (size_t i = 0; i < COUNT_OF(FILES) && FILES[i].since <= edition; i++) {
        char *path = path_join(folder, FILES[i].name);
        if (hollow) {
            scratch_write(path, "");
        } else {
            test_copy_data(FILES[i].data, path);
        }
        memory_free(path);
    }
}

void test_installation_write(TestInstallation *installation, const char *folder, Edition edition)
{
    write_archives(installation, folder, edition);
    write_loose_files(folder, edition, false);
}

void test_installation_write_hollow(TestInstallation *installation, const char *folder, Edition edition)
{
    write_archives(installation, folder, edition);
    write_loose_files(folder, edition, true);
}

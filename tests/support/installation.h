// Assembles installations of the original game in the test's scratch folder, from archives that it writes itself.
#pragma once

#include "io/genie/install.h"

typedef struct TestMember {
    ResourceKind kind;
    uint32_t id;
    ByteWriter bytes;
} TestMember;

// Zeroed, it is empty. Members keep the order that they were added in.
typedef LIST(TestMember) TestArchive;

void test_archive_add(TestArchive *archive, ResourceKind kind, uint32_t id, const void *bytes, size_t size);
void test_archive_add_text(TestArchive *archive, uint32_t id, const char *text);
// `name` is as for test_data.
void test_archive_add_data(TestArchive *archive, ResourceKind kind, uint32_t id, const char *name);

// Both empty the archive. The caller frees the bytes.
ByteWriter test_archive_encode(TestArchive *archive);
void test_archive_write(TestArchive *archive, const char *name);

// Zeroed, its archives are empty. Add to them, and then write it.
typedef struct TestInstallation {
    TestArchive graphics, terrain, interface, sounds, gamedata;
    TestArchive sounds_x1, gamedata_x1, gamedata_x1_p1;
} TestInstallation;

// The sample sprites and palettes, under the ids that the game knows them by.
void test_installation_add_samples(TestInstallation *installation);

// Writes the archives of that edition, and empties the installation. Every name is in an odd letter case, and the
// data's folder is `folder`/dATA. The rules and the language DLLs are the test data's, without which the test is
// skipped.
void test_installation_write(TestInstallation *installation, const char *folder, Edition edition);

// The same with empty files for the rules and the DLLs, which needs no test data.
void test_installation_write_hollow(TestInstallation *installation, const char *folder, Edition edition);

// Copies a file of the test data into the scratch folder.
void test_copy_data(const char *name, const char *target);

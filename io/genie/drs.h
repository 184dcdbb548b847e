// The original's archives (*.drs), whose members have a kind and a number, and no name. Opening one reads only its
// index. Once opened, any thread may read from it.
#pragma once

#include "core/bytes.h"
#include "core/error.h"

enum {
    MAX_DRS_TABLES = 16,
    MAX_DRS_MEMBERS = 1 << 17, // so an index takes 2 MiB at most
    MAX_DRS_MEMBER_BYTES = 64 << 20
};

typedef enum ResourceKind {
    RESOURCE_BINA, // palettes, map scripts, AI scripts, scenarios
    RESOURCE_SLP,
    RESOURCE_WAV,
    RESOURCE_KIND_COUNT
} ResourceKind;

// "bina", "slp" and "wav".
extern const char *const RESOURCE_KIND_NAMES[RESOURCE_KIND_COUNT];

typedef struct DrsMember {
    ResourceKind kind;
    uint32_t id;
    uint32_t offset;
    uint32_t size;
} DrsMember;

typedef struct Drs {
    char *name;           // for messages
    const uint8_t *bytes; // borrowed; NULL when the archive is a file
    int descriptor;
    uint64_t size;
    LIST(DrsMember) members; // by kind and then by id, each once; those of unknown kinds are left out
} Drs;

// These give NULL on failure. An archive from drs_decode borrows the bytes.
Drs *drs_open(const char *path, Error *error);
Drs *drs_decode(const char *name, const uint8_t *bytes, size_t size, Error *error);
void drs_close(Drs *drs);

// Whether the bytes begin as an archive of any game does.
bool drs_recognise(const uint8_t *bytes, size_t size);

// Gives NULL when there is none.
const DrsMember *drs_find(const Drs *drs, ResourceKind kind, uint32_t id);

// The caller frees `out`, which is empty on failure.
bool drs_read(const Drs *drs, const DrsMember *member, ByteWriter *out, Error *error);

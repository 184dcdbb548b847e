// Writes small scenarios and campaigns in the original's formats.
#pragma once

#include "core/bytes.h"

typedef struct WrittenObject {
    uint8_t owner;
    uint16_t unit;
    float x, y, angle;
    int32_t id, inside;
} WrittenObject;

// Its fields are pairs of a place and a value, up to one whose place and value are both 0.
typedef struct WrittenClause {
    int32_t type; // 0 ends a list
    int32_t fields[8][2];
    const char *text;
    int32_t object; // that an effect selects, or 0
} WrittenClause;

typedef struct WrittenTrigger {
    const char *name, *objective;
    bool off;
    WrittenClause conditions[4], effects[8];
} WrittenTrigger;

// Zeroed, it is an empty map of 32 tiles for two seats, in format 1.21.
typedef struct WrittenScenario {
    const char *format;
    float version;
    uint32_t side, claimed_objects;    // the second, unless it is 0, is stored as Gaia's count
    const char *instructions, *script; // the second seat's
    const WrittenObject *objects;
    uint32_t object_count;
    const WrittenTrigger *triggers;
    uint32_t trigger_count;
    size_t cut;     // so many bytes are dropped from the body's end, before it is compressed
    size_t padding; // and so many zeros added
} WrittenScenario;

// Tile (1, 0) is water. The caller frees these.
ByteWriter scenario_bytes(const WrittenScenario *scenario);
ByteWriter campaign_bytes(const char *title, const ByteWriter *scenarios, uint32_t count);

// One with a little of everything. Seat 1 wins it two seconds in.
WrittenScenario scenario_sample(void);

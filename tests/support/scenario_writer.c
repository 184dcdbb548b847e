#include "tests/support/scenario_writer.h"

#include "core/check.h"
#include "core/memory.h"

#include <stdio.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    SLOTS = 16,
    OWNERS = 9
};

static void zeros(ByteWriter *out, size_t size)
{
    memset(write_space(out, size), 0, size);
}

static void numbers(ByteWriter *out, int32_t value, uint32_t count)
{
    while (count-- > 0) {
        write_u32(out, (uint32_t)value);
    }
}

static void real(ByteWriter *out, float value)
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    write_u32(out, bits);
}

// After a count of `width` bytes.
static void text(ByteWriter *out, size_t width, const char *chars)
{
    const size_t size = chars != NULL ? strlen(chars) + 1 : 0;
    write_u16(out, (uint16_t)size);
    zeros(out, width - 2);
    write_bytes(out, chars != NULL ? chars : "", size);
}

static void field(ByteWriter *out, size_t size, const char *chars)
{
    zeros(out, size);
    (void)snprintf((char *)&out->bytes[out->size - size], size, "%s", chars);
}

static void write_seats(ByteWriter *out, const WrittenScenario *scenario)
{
    zeros(out, 4);
    real(out, scenario->version > 0 ? scenario->version : 1.22F);
    for (uint32_t i = 0; i < SLOTS; i++) {
        field(out, 256, i == 0 ? "Ren\xE9" : "");
    }
    numbers(out, -1, SLOTS);
    for (uint32_t i = 0; i < SLOTS; i++) {
        numbers(out, i < 2, 1);
        numbers(out, i == 0, 1);
        numbers(out, i == 1 ? 17 : 2, 2);
    }
    zeros(out, 9 + 2 + 6 * 4);
    text(out, 2, scenario->instructions);
    zeros(out, 9 * 2 + 14 + 2 * SLOTS * 2);
    for (uint32_t i = 0; i < SLOTS; i++) {
        text(out, 2, i == 1 ? "Own" : NULL);
    }
    for (uint32_t i = 0; i < SLOTS; i++) {
        zeros(out, 8);
        text(out, 4, i == 1 ? scenario->script : NULL);
    }
    for (uint32_t i = 0; i < SLOTS; i++) {
        write_u8(out, i == 1 && scenario->script != NULL ? 0 : 2);
    }
}

// The first seat may not train militia.
static void write_options(ByteWriter *out)
{
    numbers(out, -99, 1);
    numbers(out, 0, SLOTS * 6);
    numbers(out, -99, 1);
    numbers(out, 0, 10 + SLOTS * SLOTS + 2880);
    numbers(out, -99, 1);
    numbers(out, 0, SLOTS + SLOTS + 480);
    numbers(out, 1, 1);
    numbers(out, 0, SLOTS - 1);
    numbers(out, 74, 480);
    numbers(out, 0, SLOTS + 320 + 3);
    numbers(out, 1, SLOTS);
    numbers(out, -99, 1);
    numbers(out, 0, 3);
}

static void write_map(ByteWriter *out, const WrittenScenario *scenario)
{
    const uint32_t side = scenario->side > 0 ? scenario->side : 32;
    numbers(out, (int32_t)side, 2);
    const size_t first = out->size;
    zeros(out, side <= 256 ? (size_t)side * side * 3 : 6);
    out->bytes[first + 3] = 1;
    numbers(out, OWNERS, 1);
    for (uint32_t i = 0; i < (OWNERS - 1) * 7; i++) {
        real(out, (float)(i % 7 + 1) * 10);
    }
    for (uint32_t owner = 0; owner < OWNERS; owner++) {
        uint32_t count = 0;
        for (uint32_t i = 0; i < scenario->object_count; i++) {
            count += scenario->objects[i].owner == owner;
        }
        write_u32(out, owner == 0 && scenario->claimed_objects > 0 ? scenario->claimed_objects : count);
        for (uint32_t i = 0; i < scenario->object_count; i++) {
            const WrittenObject *object = &scenario->objects[i];
            if (object->owner == owner) {
                real(out, object->x);
                real(out, object->y);
                real(out, 0);
                numbers(out, object->id, 1);
                write_u16(out, object->unit);
                write_u8(out, 2);
                real(out, object->angle);
                zeros(out, 2);
                numbers(out, object->inside, 1);
            }
        }
    }
}

// Everyone is neutral.
static void write_players(ByteWriter *out)
{
    numbers(out, OWNERS, 1);
    for (uint32_t i = 1; i < OWNERS; i++) {
        zeros(out, 2 + 8 + 4 + 1);
        write_u16(out, OWNERS);
        memset(write_space(out, OWNERS), 1, OWNERS);
        numbers(out, 0, OWNERS + 1);
        real(out, 2);
        zeros(out, 4 + 1 + 16);
    }
}

static void write_clauses(ByteWriter *out, const WrittenClause *clauses, bool effects)
{
    int32_t count = 0;
    while (clauses[count].type != 0) {
        count++;
    }
    numbers(out, count, 1);
    // They are stored backwards, so that only their order puts them right.
    for (int32_t i = count; i-- > 0;) {
        int32_t fields[23];
        memset(fields, UINT8_MAX, sizeof fields);
        for (const int32_t(*pair)[2] = clauses[i].fields; (*pair)[0] != 0 || (*pair)[1] != 0; pair++) {
            fields[(*pair)[0]] = (*pair)[1];
        }
        fields[4] = clauses[i].object != 0 ? 1 : fields[4];
        numbers(out, clauses[i].type, 1);
        numbers(out, effects ? 23 : 16, 1);
        for (int32_t k = 0; k < (effects ? 23 : 16); k++) {
            numbers(out, fields[k], 1);
        }
        if (effects) {
            text(out, 4, clauses[i].text);
            text(out, 4, NULL);
            numbers(out, clauses[i].object, clauses[i].object != 0);
        }
    }
    while (count-- > 0) {
        numbers(out, count, 1);
    }
}

static void write_triggers(ByteWriter *out, const WrittenScenario *scenario)
{
    write_u64(out, UINT64_C(0x3FF999999999999A)); // 1.6
    zeros(out, 1);
    write_u32(out, scenario->trigger_count);
    for (uint32_t i = 0; i < scenario->trigger_count; i++) {
        const WrittenTrigger *trigger = &scenario->triggers[i];
        numbers(out, !trigger->off, 1);
        zeros(out, 5);
        write_u8(out, trigger->objective != NULL);
        zeros(out, 8);
        text(out, 4, trigger->objective);
        text(out, 4, trigger->name);
        write_clauses(out, trigger->effects, true);
        write_clauses(out, trigger->conditions, false);
    }
    numbers(out, 0, scenario->trigger_count);
    numbers(out, 1, 1);
    numbers(out, 0, 1);
    numbers(out, 1, 1);
    text(out, 4, "Shared");
    text(out, 4, "(defconst answer 7)\r\n");
}

static void deflate_into(ByteWriter *out, const ByteWriter *body)
{
    z_stream stream = {.next_in = body->bytes, .avail_in = (uInt)body->size};
    CHECK(deflateInit2(&stream, 1, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK);
    stream.avail_out = (uInt)deflateBound(&stream, body->size);
    stream.next_out = write_space(out, stream.avail_out);
    CHECK(deflate(&stream, Z_FINISH) == Z_STREAM_END);
    out->size -= stream.avail_out;
    (void)deflateEnd(&stream);
}

ByteWriter scenario_bytes(const WrittenScenario *scenario)
{
    ByteWriter body = {0};
    write_seats(&body, scenario);
    write_options(&body);
    write_map(&body, scenario);
    write_players(&body);
    write_triggers(&body, scenario);
    body.size -= scenario->cut;
    zeros(&body, scenario->padding);
    ByteWriter file = {0};
    write_bytes(&file, scenario->format != NULL ? scenario->format : "1.21", 4);
    numbers(&file, 2, 2);
    numbers(&file, 0, 3);
    numbers(&file, 2, 1);
    deflate_into(&file, &body);
    writer_free(&body);
    return file;
}

ByteWriter campaign_bytes(const char *title, const ByteWriter *scenarios, uint32_t count)
{
    ByteWriter file = {0};
    write_bytes(&file, "1.00", 4);
    field(&file, 256, title);
    write_u32(&file, count);
    size_t offset = file.size + (size_t)count * 520;
    for (uint32_t i = 0; i < count; offset += scenarios[i++].size) {
        write_u32(&file, (uint32_t)scenarios[i].size);
        write_u32(&file, (uint32_t)offset);
        field(&file, 255, i == 0 ? "First" : "Later");
        field(&file, 257, "part.scx");
    }
    for (uint32_t i = 0; i < count; i++) {
        write_bytes(&file, scenarios[i].bytes, scenarios[i].size);
    }
    return file;
}

WrittenScenario scenario_sample(void)
{
    static const WrittenObject OBJECTS[] = {
        {0, 349, 20.5F, 3.5F, 5, 1, -1}, {0, 606, 25, 25.5F, 0, 2, -1},     {0, 2000, 1, 1, 0, 3, -1},
        {1, 629, 4.5F, 8.5F, 0, 10, -1}, {1, 79, 12.5F, 8.5F, 0, 11, -1},   {1, 4, 12.5F, 8.5F, 0, 12, 11},
        {1, 64, 10, 20.5F, 0, 13, -1},   {1, 837, 28.5F, 28.5F, 0, 14, -1}, {2, 70, 20, 12, 0, 20, -1}};
    static const WrittenTrigger TRIGGERS[] = {
        {"Start",
         NULL,
         false,
         {{10, {{7, 1}}, NULL, 0}},
         {{11, {{6, 38}, {7, 1}, {14, 6}, {15, 2}}, NULL, 0},
          {14, {{7, 1}, {6, 38}}, NULL, 0},
          {26, {{7, 2}}, "Jeanne", 10},
          {31, {{1, 1}}, NULL, 10},
          {10, {{0, 3}, {7, 2}}, NULL, 0},
          {8, {{13, 1}}, NULL, 0}}},
        {"Start",
         "Wait for the \x93sign\x94",
         true,
         {{12, {{15, 7}}, NULL, 0}, {1, {{2, 10}, {9, 3}, {10, 7}, {11, 5}, {12, 9}}, NULL, 0}},
         {{13, {{7, 1}}, NULL, 0}}},
        {"", NULL, false, {{9, {{5, 1}, {6, 5000}}, NULL, 0}}, {{13, {{7, 2}}, NULL, 0}}}};
    return (WrittenScenario){.instructions = "Hold on.\r\nHelp is near.",
                             .script =
                                 "(load \"shared\")\r\n(defrule (event-detected trigger 3) => (set-signal answer))",
                             .objects = OBJECTS,
                             .object_count = COUNT_OF(OBJECTS),
                             .triggers = TRIGGERS,
                             .trigger_count = COUNT_OF(TRIGGERS)};
}

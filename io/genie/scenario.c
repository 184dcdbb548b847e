#include "io/genie/scenario.h"

#include "io/genie/dat_reader.h"
#include "io/genie/inflate.h"
#include "sim/scenario/scene.h"

#include <string.h>

enum {
    SLOTS = 16, // of which the first eight are seats
    NAME_FIELD_BYTES = 256,
    MARK = -99,
    OBJECT_BYTES = 29,
    LEAST_CLAUSE_BYTES = 12,
    LEAST_TRIGGER_BYTES = 34,
    OBJECT_COUNT_FIELD = 4,
    USUAL_POPULATION = 75,
    OLDEST_VERSION = 118,
    NEWEST_VERSION = 126
};

typedef struct ScenarioReader {
    ByteReader in;
    Scenario *scenario;
    ScenarioSeat unused; // takes what the slots beyond the seats hold
    const char *name;
    Error *error;
} ScenarioReader;

static void skip(ByteReader *in, uint64_t size)
{
    (void)read_bytes(in, size < SIZE_MAX ? (size_t)size : SIZE_MAX);
}

static Word read_chars(ByteReader *in, uint32_t size)
{
    const char *chars = (const char *)read_bytes(in, size);
    return chars != NULL ? (Word){chars, strnlen(chars, size)} : word_from("");
}

static Word read_short_text(ByteReader *in)
{
    return read_chars(in, read_u16(in));
}

static Word read_long_text(ByteReader *in)
{
    return read_chars(in, read_u32(in));
}

static Milli read_milli(ByteReader *in)
{
    return dat_float_milli(read_u32(in));
}

static ScenarioSeat *slot(ScenarioReader *reader, uint32_t index)
{
    return index < MAX_SEATS ? &reader->scenario->seats[index + 1] : &reader->unused;
}

// A read past the end is reported by the section's name instead.
#define refuse(reader, ...) ((reader)->in.failed || error_at((reader)->error, (reader)->name, 0, __VA_ARGS__))

// Refuses at once a count that the limit or the rest of the data has no room for.
static bool read_count(ScenarioReader *reader, const char *noun, uint32_t room, size_t least_bytes, uint32_t *count)
{
    *count = read_u32(&reader->in);
    const uint32_t stored = *count;
    if (stored <= room && stored <= reader_left(&reader->in) / least_bytes) {
        return true;
    }
    *count = 0;
    return refuse(reader, "claims %u %s at inflated byte %zu, which is more than %s", stored, noun, reader->in.offset,
                  stored > room ? "the limit allows" : "it holds");
}

static bool read_mark(ScenarioReader *reader)
{
    return read_i32(&reader->in) == MARK ||
           refuse(reader, "is damaged: the mark before inflated byte %zu is missing", reader->in.offset);
}

static bool read_seats(ScenarioReader *reader)
{
    ByteReader *in = &reader->in;
    skip(in, 4);
    const int32_t version = (int32_t)(((int64_t)read_milli(in) + 5) / 10);
    reader->scenario->version = version;
    if (version < OLDEST_VERSION || version > NEWEST_VERSION) {
        return refuse(reader, "is a scenario of %s (data version %d.%02d), and only 1.18 to 1.26 can be read",
                      version == 130 ? "Star Wars: Galactic Battlegrounds" : "another game or edition", version / 100,
                      abs_i32(version % 100));
    }
    for (uint32_t i = 0; i < SLOTS; i++) {
        slot(reader, i)->name.inline_text = read_chars(in, NAME_FIELD_BYTES);
    }
    for (uint32_t i = 0; i < SLOTS; i++) {
        slot(reader, i)->name.language_id = read_i32(in);
    }
    for (uint32_t i = 0; i < SLOTS; i++) {
        ScenarioSeat *seat = slot(reader, i);
        seat->active = read_i32(in) != 0;
        seat->human = read_i32(in) != 0;
        seat->civ = read_i32(in);
        skip(in, 4);
    }
    skip(in, 1);
    const int16_t timeline = read_i16(in);
    skip(in, 6);
    return timeline == 0 || refuse(reader, "has a timeline, which no editor of these editions writes");
}

static bool read_messages(ScenarioReader *reader)
{
    ByteReader *in = &reader->in;
    const uint32_t count = reader->scenario->version >= 122 ? MESSAGE_COUNT : MESSAGE_SCOUTS;
    (void)read_short_text(in);
    for (uint32_t i = 0; i < count; i++) {
        reader->scenario->messages[i].language_id = read_i32(in);
    }
    for (uint32_t i = 0; i < count; i++) {
        reader->scenario->messages[i].inline_text = read_short_text(in);
    }
    for (uint32_t film_or_picture = 0; film_or_picture < 4; film_or_picture++) {
        (void)read_short_text(in);
    }
    skip(in, 4);
    const int64_t width = read_i32(in);
    const int64_t height = read_i32(in);
    skip(in, 2);
    skip(in, width > 0 && height > 0 ? (uint64_t)(40 + 1024 + (width + 3) / 4 * 4 * height) : 0);
    return true;
}

static bool read_scripts(ScenarioReader *reader)
{
    ByteReader *in = &reader->in;
    for (uint32_t i = 0; i < 3 * SLOTS; i++) {
        slot(reader, i % SLOTS)->ai_name = read_short_text(in); // the third of each slot's names
    }
    for (uint32_t i = 0; i < SLOTS; i++) {
        uint64_t unused = read_u32(in);
        unused += read_u32(in);
        const uint32_t size = read_u32(in);
        skip(in, unused);
        slot(reader, i)->script = read_chars(in, size);
    }
    for (uint32_t i = 0; i < SLOTS; i++) {
        ScenarioSeat *seat = slot(reader, i);
        seat->ai = reader->scenario->version >= 120 ? read_u8(in) : (uint8_t)(seat->script.length == 0);
    }
    return read_mark(reader);
}

static bool read_victory(ScenarioReader *reader)
{
    ByteReader *in = &reader->in;
    ScenarioVictory *victory = &reader->scenario->victory;
    skip(in, reader->scenario->version >= 124 ? SLOTS * 28 : SLOTS * 24); // the stocks, which come again
    if (!read_mark(reader)) {
        return false;
    }
    int32_t *fields[] = {&victory->conquest,
                         NULL,
                         &victory->relics,
                         NULL,
                         &victory->percent_explored,
                         NULL,
                         &victory->all_needed,
                         &victory->mode,
                         &victory->score,
                         &victory->tenths_of_years};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        int32_t unused = 0;
        *(fields[i] != NULL ? fields[i] : &unused) = read_i32(in);
    }
    skip(in, SLOTS * SLOTS * 4 + SLOTS * 12 * 60); // the stances, which come again, and an older kind of victory
    return read_mark(reader);
}

static void read_bans(ScenarioReader *reader, size_t offset, int32_t each)
{
    ScenarioBans *bans[SLOTS];
    for (uint32_t i = 0; i < SLOTS; i++) {
        bans[i] = (ScenarioBans *)(void *)((uint8_t *)slot(reader, i) + offset);
        bans[i]->count = clamp_i32(read_i32(&reader->in), 0, each);
    }
    for (int32_t i = 0; i < SLOTS * each; i++) {
        bans[i / each]->ids[i % each] = read_i32(&reader->in);
    }
}

static bool read_options(ScenarioReader *reader)
{
    ByteReader *in = &reader->in;
    const int32_t version = reader->scenario->version;
    skip(in, version >= 123 ? SLOTS * 4 + 4 : SLOTS * 4);
    read_bans(reader, offsetof(ScenarioSeat, techs), MAX_SCENARIO_BANS);
    read_bans(reader, offsetof(ScenarioSeat, units), MAX_SCENARIO_BANS);
    read_bans(reader, offsetof(ScenarioSeat, buildings), version >= 125 ? MAX_SCENARIO_BANS : 20);
    skip(in, 8);
    reader->scenario->full_tech_tree = read_i32(in) != 0;
    for (uint32_t i = 0; i < SLOTS; i++) {
        slot(reader, i)->age = read_i32(in);
    }
    return read_mark(reader);
}

static bool read_map(ScenarioReader *reader)
{
    ByteReader *in = &reader->in;
    const int32_t version = reader->scenario->version;
    skip(in, (version >= 119 ? 8U : 0U) + (version >= 121 ? 4U : 0U) + (version >= 124 ? SLOTS : 0U));
    const uint32_t width = read_u32(in);
    const uint32_t height = read_u32(in);
    if (width != height || width < MIN_MAP_SIDE || width > MAX_MAP_SIDE) {
        return refuse(reader, "its map is %u by %u tiles, and must be a square of %d to %d", width, height,
                      MIN_MAP_SIDE, MAX_MAP_SIDE);
    }
    reader->scenario->side = (int32_t)width;
    reader->scenario->tiles = read_bytes(in, (size_t)width * height * SCENARIO_TILE_BYTES);
    return true;
}

static bool read_owner_count(ScenarioReader *reader)
{
    const uint32_t count = read_u32(&reader->in);
    return count == MAX_PLAYERS || refuse(reader, "has %u players with Gaia, and must have %d", count, MAX_PLAYERS);
}

static bool read_economies(ScenarioReader *reader)
{
    ByteReader *in = &reader->in;
    const bool known = read_owner_count(reader);
    for (uint32_t i = 0; i < MAX_SEATS; i++) {
        ScenarioSeat *seat = slot(reader, i);
        for (size_t stock = 0; stock < COUNT_OF(seat->stock); stock++) {
            seat->stock[stock] = read_milli(in);
        }
        skip(in, 8);
        const bool stored = strcmp(reader->scenario->format, "1.20") >= 0;
        seat->population_limit = stored ? read_milli(in) / MILLI_ONE : USUAL_POPULATION;
    }
    return known;
}

static bool read_objects(ScenarioReader *reader)
{
    ByteReader *in = &reader->in;
    Scenario *scenario = reader->scenario;
    for (PlayerId owner = GAIA; owner < MAX_PLAYERS; owner++) {
        uint32_t count = 0;
        if (!read_count(reader, "objects", MAX_SCENE_PLACEMENTS - scenario->objects.count, OBJECT_BYTES, &count)) {
            return false;
        }
        while (count-- > 0) {
            ScenarioObject object = {.owner = owner};
            object.x = read_milli(in);
            object.y = read_milli(in);
            skip(in, 4);
            object.id = read_i32(in);
            object.unit = read_u16(in);
            skip(in, 1);
            object.angle = read_milli(in);
            skip(in, 2);
            object.inside = read_i32(in);
            LIST_PUSH(&scenario->objects, object);
        }
    }
    return true;
}

static bool read_players(ScenarioReader *reader)
{
    ByteReader *in = &reader->in;
    const bool known = read_owner_count(reader);
    for (uint32_t i = 0; known && i < MAX_SEATS; i++) {
        ScenarioSeat *seat = slot(reader, i);
        (void)read_short_text(in);
        seat->view[0] = read_milli(in);
        seat->view[1] = read_milli(in);
        skip(in, 4);
        seat->allied_victory = read_u8(in) != 0;
        const uint16_t stance_count = read_u16(in);
        const uint8_t *stances = read_bytes(in, stance_count);
        if (stances != NULL) {
            memcpy(seat->stances, stances, min_u32(stance_count, MAX_PLAYERS));
        }
        skip(in, MAX_PLAYERS * sizeof(int32_t));
        seat->colour = read_i32(in);
        const Milli victory_version = read_milli(in);
        skip(in, (uint64_t)read_u32(in) * 44 + 1);
        if (victory_version >= MILLI_ONE) {
            skip(in, 4);
            const uint64_t points = read_u32(in);
            skip(in, victory_version >= 2 * MILLI_ONE ? 8 + points * 32 : points * 24);
        }
    }
    return known;
}

static ScenarioClause read_clause(ByteReader *in, bool is_effect)
{
    ScenarioClause clause = {.type = read_i32(in)};
    const uint32_t stored = read_u32(in);
    for (uint32_t i = 0; i < EFFECT_FIELDS; i++) {
        clause.fields[i] = i < stored ? read_i32(in) : -1;
    }
    skip(in, (uint64_t)(stored - min_u32(stored, EFFECT_FIELDS)) * 4);
    if (is_effect) {
        clause.text = read_long_text(in);
        clause.sound = read_long_text(in);
        const size_t size = (size_t)clamp_i32(clause.fields[OBJECT_COUNT_FIELD], 0, MAX_SCENARIO_BYTES) * 4;
        clause.objects.bytes = read_bytes(in, size);
        clause.objects.size = clause.objects.bytes != NULL ? size : 0;
    }
    return clause;
}

// They are stored in the order of their making, and then comes the order that they run in. One that names any of them
// twice is not followed.
static void read_order(ByteReader *in, ScenarioClause *clauses, uint32_t count)
{
    ScenarioClause *ordered = memory_alloc(count, sizeof *ordered);
    bool *taken = memory_alloc(count, sizeof *taken);
    bool sound = true;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t next = read_u32(in);
        sound = sound && next < count && !taken[next];
        if (sound) {
            taken[next] = true;
            ordered[i] = clauses[next];
        }
    }
    if (sound) {
        memcpy(clauses, ordered, count * sizeof *clauses);
    }
    memory_free(taken);
    memory_free(ordered);
}

static bool read_clauses(ScenarioReader *reader, bool effects, uint32_t *first, uint32_t *count)
{
    Scenario *scenario = reader->scenario;
    const uint32_t room = MAX_CLAUSES - scenario->effects.count - scenario->conditions.count;
    if (!read_count(reader, effects ? "effects" : "conditions", room, LEAST_CLAUSE_BYTES, count)) {
        return false;
    }
    ScenarioClauses *list = effects ? &scenario->effects : &scenario->conditions;
    *first = list->count;
    for (uint32_t i = 0; i < *count; i++) {
        LIST_PUSH(list, read_clause(&reader->in, effects));
    }
    if (*count > 0) {
        read_order(&reader->in, &list->items[*first], *count);
    }
    return true;
}

static bool read_triggers(ScenarioReader *reader)
{
    // Positive doubles compare as their bits do.
    const uint64_t version_1_4 = UINT64_C(0x3FF6666666666666);
    const uint64_t version_1_5 = UINT64_C(0x3FF8000000000000);
    ByteReader *in = &reader->in;
    const uint64_t version = read_u64(in);
    skip(in, version >= version_1_5);
    uint32_t count = 0;
    bool sound = read_count(reader, "triggers", MAX_TRIGGERS, LEAST_TRIGGER_BYTES, &count);
    for (uint32_t i = 0; sound && i < count; i++) {
        ScenarioTrigger trigger = {.enabled = read_i32(in) != 0};
        trigger.loops = read_u8(in) != 0;
        trigger.description.language_id = read_i32(in);
        trigger.is_objective = read_u8(in) != 0;
        trigger.objective_order = read_i32(in);
        skip(in, 4);
        trigger.description.inline_text = read_long_text(in);
        trigger.name = read_long_text(in);
        sound = read_clauses(reader, true, &trigger.first_effect, &trigger.effect_count) &&
                read_clauses(reader, false, &trigger.first_condition, &trigger.condition_count);
        LIST_PUSH(&reader->scenario->triggers, trigger);
    }
    skip(in, version >= version_1_4 ? (uint64_t)count * 4 : 0);
    return sound;
}

static bool read_files(ScenarioReader *reader)
{
    ByteReader *in = &reader->in;
    const bool has_files = read_u32(in) != 0;
    skip(in, read_u32(in) != 0 ? 396 : 0); // the editor's last complaint about a script
    uint32_t count = 0;
    const bool sound = !has_files || read_count(reader, "scripts", MAX_SCENE_FILES - MAX_SEATS, 8, &count);
    while (count-- > 0) {
        ScenarioFile file = {.name = read_long_text(in)};
        file.text = read_long_text(in);
        LIST_PUSH(&reader->scenario->files, file);
    }
    return sound;
}

static bool read_body(ScenarioReader *reader)
{
    static const struct {
        const char *name;
        bool (*read)(ScenarioReader *reader);
    } SECTIONS[] = {{"seats", read_seats},         {"messages", read_messages},
                    {"scripts", read_scripts},     {"terms of victory", read_victory},
                    {"options", read_options},     {"tiles", read_map},
                    {"stocks", read_economies},    {"objects", read_objects},
                    {"players", read_players},     {"triggers", read_triggers},
                    {"embedded files", read_files}};
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        if (!SECTIONS[i].read(reader)) {
            return false;
        }
        if (reader->in.failed) {
            return error_at(reader->error, reader->name, 0,
                            "its %s run past the end of the data, at inflated byte %zu of %zu", SECTIONS[i].name,
                            reader->in.offset, reader->in.size);
        }
    }
    return true;
}

bool scenario_has_version(const uint8_t *bytes, size_t size)
{
    return size >= 4 && bytes[1] == '.' && bytes[0] >= '1' && bytes[0] <= '3' && bytes[2] >= '0' && bytes[2] <= '9' &&
           bytes[3] >= '0' && bytes[3] <= '9';
}

static bool read_header(Scenario *scenario, const char *name, ByteReader *in, Error *error)
{
    if (!scenario_has_version(in->bytes, in->size)) {
        return error_at(error, name, 0, "not a scenario of the original game: it does not begin like one");
    }
    memcpy(scenario->format, read_bytes(in, 4), 4);
    skip(in, 4);
    const uint32_t header_version = read_u32(in);
    const char *other = strcmp(scenario->format, "1.18") < 0   ? "Age of Empires"
                        : strcmp(scenario->format, "1.21") > 0 ? "a Definitive Edition"
                        : header_version > 2                   ? "the HD edition's expansions"
                                                               : NULL;
    if (other != NULL) {
        return error_at(error, name, 0,
                        "is a scenario of %s (format %s), and only those of The Age of Kings and The "
                        "Conquerors (.scn and .scx) can be read",
                        other, scenario->format);
    }
    skip(in, header_version >= 2 ? 4 : 0);
    (void)read_long_text(in);
    skip(in, 4);
    scenario->player_count = read_u32(in);
    return !in->failed || error_at(error, name, 0, "is cut short: it ends in its header, at byte %zu", in->size);
}

bool scenario_decode(Scenario *scenario, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    *scenario = (Scenario){0};
    ByteReader file = {.bytes = bytes, .size = size};
    bool read =
        read_header(scenario, name, &file, error) &&
        inflate_whole(name, bytes + file.offset, size - file.offset, MAX_SCENARIO_BYTES, &scenario->inflated, error);
    ScenarioReader reader = {.in = {.bytes = scenario->inflated.bytes, .size = scenario->inflated.size},
                             .scenario = scenario,
                             .name = name,
                             .error = error};
    read = read && read_body(&reader);
    if (!read) {
        scenario_free(scenario);
    }
    return read;
}

void scenario_free(Scenario *scenario)
{
    writer_free(&scenario->inflated);
    LIST_FREE(&scenario->objects);
    LIST_FREE(&scenario->triggers);
    LIST_FREE(&scenario->effects);
    LIST_FREE(&scenario->conditions);
    LIST_FREE(&scenario->files);
}

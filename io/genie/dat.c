// The sections of the data file, in its order. It has no offsets, so even what the rules do not need is walked.
#include "io/genie/dat.h"

#include "io/file.h"
#include "io/genie/dat_reader.h"
#include "sim/rules/classic_names.h"
#include "sim/rules/loading.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    VERSION_BYTES = 8,
    INFLATE_STEP_BYTES = 1 << 20,
    KINGS_TERRAINS = 32,
    CONQUERORS_TERRAINS = 41, // followed by one blank record
    LEAST_BUILDABLE = 50,     // thousandths; ground at or below it can be crossed but not built on
    TERRAIN_SCATTER_SLOTS = 30,
    TEAM_EFFECT_OFFSET = 10 // the HD edition's types 10 to 16 are 0 to 6, for the whole team
};

static const char VERSION[VERSION_BYTES] = "VER 5.7";

static bool check_count(DatReader *dat, const char *noun, uint32_t count, uint32_t limit)
{
    return count <= limit || error_at(dat->error, dat->name, 0, "has %u %s at inflated byte %zu, and the limit is %u",
                                      count, noun, dat->in.offset, limit);
}

static bool read_restrictions(DatReader *dat)
{
    Rules *rules = dat->rules;
    dat_skip(dat, VERSION_BYTES);
    rules->restriction_count = read_u16(&dat->in);
    dat->terrains_used = read_u16(&dat->in);
    dat->conquerors = dat->terrains_used != KINGS_TERRAINS;
    rules->terrain_count = dat->terrains_used + (dat->terrains_used == CONQUERORS_TERRAINS);
    if (!check_count(dat, "terrain restrictions", rules->restriction_count, MAX_RESTRICTIONS) ||
        !check_count(dat, "terrains", rules->terrain_count, MAX_TERRAINS)) {
        return false;
    }
    dat_skip(dat, (uint64_t)rules->restriction_count * 8); // stale pointers
    rules->restrictions = memory_alloc(rules->restriction_count, sizeof *rules->restrictions);
    for (Restriction *row = rules->restrictions; row < rules->restrictions + rules->restriction_count; row++) {
        for (uint32_t terrain = 0; terrain < dat->terrains_used; terrain++) {
            Milli passable = dat_read_milli(dat);
            row->walkable[terrain] = passable > 0;
            row->buildable[terrain] = passable > LEAST_BUILDABLE;
        }
        if (rules->terrain_count > dat->terrains_used) { // the blank record passes for grass
            row->walkable[dat->terrains_used] = row->walkable[0];
            row->buildable[dat->terrains_used] = row->buildable[0];
        }
        dat_skip(dat, (uint64_t)dat->terrains_used * 16); // footprints and wakes
    }
    return true;
}

static bool skip_colours_and_sounds(DatReader *dat)
{
    dat_skip(dat, (uint64_t)read_u16(&dat->in) * 36);
    for (uint32_t left = read_u16(&dat->in); left > 0; left--) {
        dat_skip(dat, 4);
        dat_skip(dat, 4 + (uint64_t)read_u16(&dat->in) * 23);
    }
    return true;
}

static Duration read_frame_time(DatReader *dat)
{
    dat_skip(dat, 52); // names, sprite, drawing
    uint64_t delta_count = read_u16(&dat->in);
    dat_skip(dat, 2);
    bool has_angle_sounds = read_u8(&dat->in) != 0;
    dat_skip(dat, 2);
    uint64_t angle_count = read_u16(&dat->in);
    dat_skip(dat, 4);
    Duration frame_time = {max_i32(dat_read_milli(dat), 0)};
    dat_skip(dat, 9 + delta_count * 16 + (has_angle_sounds ? angle_count * 12 : 0));
    return frame_time;
}

// A table of `count` flags of four bytes each, which say which of the records after it are there.
static ByteReader read_presence(DatReader *dat, uint32_t count)
{
    ByteReader flags = dat->in;
    dat_skip(dat, (uint64_t)count * 4);
    return flags;
}

static bool read_graphics(DatReader *dat)
{
    uint32_t count = read_u16(&dat->in);
    ByteReader present = read_presence(dat, count);
    for (uint32_t id = 0; id < count; id++) {
        Duration frame_time = read_u32(&present) != 0 ? read_frame_time(dat) : (Duration){0};
        LIST_PUSH(&dat->frame_times, frame_time);
    }
    return true;
}

static void read_terrain(DatReader *dat, Terrain *terrain)
{
    *terrain = terrain_blank();
    dat_skip(dat, 2);
    dat_read_names(dat, 13, &terrain->names);
    dat_skip(dat, 183 + (uint64_t)dat->rules->terrain_count * 2); // art, borders
    ByteReader units = dat->in;
    dat_skip(dat, (uint64_t)TERRAIN_SCATTER_SLOTS * 2);
    ByteReader densities = dat->in;
    dat_skip(dat, (uint64_t)TERRAIN_SCATTER_SLOTS * 3);
    int32_t count = read_i16(&dat->in);
    dat_skip(dat, 2);
    for (int32_t i = 0; i < count && i < MAX_TERRAIN_SCATTERS; i++) {
        terrain->scatter_units[i] = dat_id(read_i16(&units));
        terrain->scatter_density[i] = (int16_t)clamp_i32(read_i16(&densities), 0, MILLI_ONE);
    }
    if (count > MAX_TERRAIN_SCATTERS) {
        warn_at(dat->warnings, dat->name, 0, "terrain %td: only its first %d kinds of object are planted",
                terrain - dat->rules->terrains, MAX_TERRAIN_SCATTERS);
    }
}

static bool read_terrains(DatReader *dat)
{
    dat_skip(dat, 24 + 19 * 6 + 2); // map state, tile sizes
    dat->rules->terrains = memory_alloc(dat->rules->terrain_count, sizeof(Terrain));
    for (uint32_t id = 0; id < dat->rules->terrain_count; id++) {
        read_terrain(dat, &dat->rules->terrains[id]);
    }
    dat_skip(dat, 16 * 1440 + 28 + 16 + 23 + 649); // borders, more map state
    return true;
}

static bool skip_random_maps(DatReader *dat)
{
    static const uint64_t PART_BYTES[] = {44, 24, 44, 24}; // lands, patches, objects, hills
    uint32_t count = read_u32(&dat->in);
    dat_skip(dat, 4 + (uint64_t)count * 72);
    for (uint32_t i = 0; i < count && !dat->in.failed; i++) {
        dat_skip(dat, 36);
        for (size_t part = 0; part < COUNT_OF(PART_BYTES); part++) {
            dat_skip(dat, 4 + read_u32(&dat->in) * PART_BYTES[part]);
        }
    }
    return true;
}

static EffectCommand read_command(DatReader *dat)
{
    EffectCommand command;
    uint8_t type = read_u8(&dat->in);
    bool for_team = type >= TEAM_EFFECT_OFFSET && type <= TEAM_EFFECT_OFFSET + EFFECT_MULTIPLY_RESOURCE;
    command.type = (int16_t)(for_team ? type - TEAM_EFFECT_OFFSET : (int8_t)type);
    command.a = read_i16(&dat->in);
    command.b = read_i16(&dat->in);
    command.c = read_i16(&dat->in);
    command.d = dat_read_milli(dat);
    return command;
}

static bool read_effects(DatReader *dat)
{
    Rules *rules = dat->rules;
    rules->effect_count = read_u32(&dat->in);
    if (!check_count(dat, "effects", rules->effect_count, MAX_EFFECTS)) {
        return false;
    }
    rules->effects = memory_alloc(rules->effect_count, sizeof *rules->effects);
    LIST(EffectCommand) commands = {0};
    for (uint32_t id = 0; id < rules->effect_count; id++) {
        dat_skip(dat, 31); // name
        rules->effects[id] = (Effect){commands.count, read_u16(&dat->in)};
        for (uint32_t i = 0; i < rules->effects[id].command_count && !dat->in.failed; i++) {
            EffectCommand command = read_command(dat);
            LIST_PUSH(&commands, command);
        }
    }
    rules->effect_commands = commands.items;
    rules->effect_command_count = commands.count;
    return true;
}

static Task read_task(DatReader *dat)
{
    Task task;
    dat_skip(dat, 5); // record kind, position, default
    task.action = read_i16(&dat->in);
    task.target_class = dat_id(read_i16(&dat->in));
    task.target_unit = dat_id(read_i16(&dat->in));
    dat_skip(dat, 2); // terrain
    task.resource_in = dat_id(read_i16(&dat->in));
    task.resource_multiplier = dat_id(read_i16(&dat->in));
    task.resource_out = dat_id(read_i16(&dat->in));
    dat_skip(dat, 2);
    task.work_value1 = max_i32(dat_read_milli(dat), 0);
    task.work_value2 = max_i32(dat_read_milli(dat), 0);
    task.work_range.tiles = max_i32(dat_read_milli(dat), 0);
    dat_skip(dat, 11); // searching and flags
    task.target_owner = read_u8(&dat->in);
    dat_skip(dat, 14); // flags, graphics, sounds
    return task;
}

static bool read_tasks(DatReader *dat)
{
    Rules *rules = dat->rules;
    rules->unit_count = read_u32(&dat->in);
    if (!check_count(dat, "unit ids", rules->unit_count, MAX_UNIT_TYPES)) {
        return false;
    }
    LIST(Task) tasks = {0};
    for (uint32_t id = 0; id < rules->unit_count; id++) {
        TaskSpan span = {tasks.count, read_u8(&dat->in) != 0 ? read_u16(&dat->in) : 0};
        LIST_PUSH(&dat->task_spans, span);
        for (uint32_t i = 0; i < span.count && !dat->in.failed; i++) {
            Task task = read_task(dat);
            LIST_PUSH(&tasks, task);
        }
    }
    rules->tasks = tasks.items;
    rules->task_count = tasks.count;
    return true;
}

static bool read_civ(DatReader *dat, Civ *civ)
{
    dat_skip(dat, 1);
    dat_read_names(dat, 20, &civ->names);
    uint32_t resource_count = read_u16(&dat->in);
    civ->tech_tree_effect = dat_id(read_i16(&dat->in));
    civ->team_bonus_effect = dat_id(read_i16(&dat->in));
    for (uint32_t i = 0; i < resource_count && i < MAX_RESOURCES; i++) {
        civ->resources[i] = dat_read_milli(dat);
    }
    dat_skip(dat, (uint64_t)(resource_count - min_u32(resource_count, MAX_RESOURCES)) * 4);
    civ->architecture = read_u8(&dat->in);
    uint32_t count = read_u16(&dat->in);
    if (!check_count(dat, "units in one civilisation", count, dat->rules->unit_count)) {
        return false;
    }
    ByteReader present = read_presence(dat, count);
    civ->units = memory_alloc(dat->rules->unit_count, sizeof *civ->units);
    for (uint32_t id = 0; id < dat->rules->unit_count; id++) {
        civ->units[id] = unit_type_blank((UnitTypeId)id);
        if (id < count && read_u32(&present) != 0 && !dat_read_unit(dat, (UnitTypeId)id, &civ->units[id])) {
            return false;
        }
    }
    return true;
}

static bool read_civs(DatReader *dat)
{
    Rules *rules = dat->rules;
    rules->civ_count = read_u16(&dat->in);
    if (!check_count(dat, "civilisations", rules->civ_count, MAX_CIVS)) {
        return false;
    }
    rules->unit_names = memory_alloc(rules->unit_count, sizeof *rules->unit_names);
    rules->civs = memory_alloc(rules->civ_count, sizeof *rules->civs);
    for (uint32_t civ = 0; civ < rules->civ_count && !dat->in.failed; civ++) {
        if (!read_civ(dat, &rules->civs[civ])) {
            return false;
        }
        rules_share_table(rules, civ);
    }
    return true;
}

static void read_tech(DatReader *dat, Tech *tech, Names *names)
{
    for (size_t i = 0; i < MAX_TECH_REQUIREMENTS; i++) {
        tech->requirements[i] = dat_id(read_i16(&dat->in));
    }
    dat_read_costs(dat, tech->costs, 0);
    tech->required_count = (int16_t)max_i32(read_i16(&dat->in), 0);
    tech->civ = dat_id(read_i16(&dat->in));
    dat_skip(dat, 2); // full tech mode
    int16_t location = read_i16(&dat->in);
    tech->location = (UnitTypeId)(location > 0 ? location : NO_ID);
    dat_skip(dat, 4); // language strings
    tech->time.ms = max_i32(read_i16(&dat->in), 0) * 1000;
    tech->effect = dat_id(read_i16(&dat->in));
    dat_skip(dat, 4); // kind, icon
    tech->button = read_u8(&dat->in);
    dat_skip(dat, 12); // help strings, hotkey
    dat_read_names(dat, read_u16(&dat->in), names);

    // An unused slot is all zeros, but for a name in the HD edition.
    // One for a civilisation that the file lacks can never open.
    bool unused = tech->civ == 0 && tech->effect == 0 && location == 0;
    tech->exists = tech->enabled = true;
    if (unused || tech->civ >= (int32_t)dat->rules->civ_count) {
        *tech = tech_blank();
    }
}

// The drawing data for the tech tree screen, which follows, is not needed.
static bool read_techs(DatReader *dat)
{
    Rules *rules = dat->rules;
    rules->tech_count = read_u16(&dat->in);
    if (!check_count(dat, "technologies", rules->tech_count, MAX_TECHS)) {
        return false;
    }
    rules->techs = memory_alloc(rules->tech_count, sizeof *rules->techs);
    rules->tech_names = memory_alloc(rules->tech_count, sizeof *rules->tech_names);
    for (uint32_t id = 0; id < rules->tech_count; id++) {
        read_tech(dat, &rules->techs[id], &rules->tech_names[id]);
    }
    return true;
}

static bool read_sections(DatReader *dat)
{
    static const struct {
        const char *name;
        bool (*read)(DatReader *dat);
    } SECTIONS[] = {
        {"terrain restrictions", read_restrictions},
        {"colours and sounds", skip_colours_and_sounds},
        {"graphics", read_graphics},
        {"terrains", read_terrains},
        {"random maps", skip_random_maps},
        {"effects", read_effects},
        {"tasks", read_tasks},
        {"civilisations", read_civs},
        {"technologies", read_techs},
    };
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        if (!SECTIONS[i].read(dat)) {
            return false;
        }
        if (dat->in.failed) {
            return error_at(dat->error, dat->name, 0,
                            "its %s run past the end of the data, at inflated byte %zu of %zu", SECTIONS[i].name,
                            dat->in.offset, dat->in.size);
        }
    }
    return rules_check_sizes(dat->rules, dat->name, dat->error);
}

// Inflates until the stream ends or `out` holds `limit` bytes. Gives zlib's last status, which is Z_OK at the limit.
static int inflate_up_to(const uint8_t *bytes, size_t size, size_t limit, ByteWriter *out)
{
    z_stream stream = {.next_in = bytes, .avail_in = size < UINT32_MAX ? (uInt)size : UINT32_MAX};
    int status = inflateInit2(&stream, -MAX_WBITS);
    while (status == Z_OK && out->size < limit) {
        stream.avail_out = (uInt)(limit - out->size < INFLATE_STEP_BYTES ? limit - out->size : INFLATE_STEP_BYTES);
        stream.next_out = write_space(out, stream.avail_out);
        status = inflate(&stream, Z_NO_FLUSH);
        out->size -= stream.avail_out;
    }
    (void)inflateEnd(&stream);
    return status;
}

bool dat_recognise(const uint8_t *bytes, size_t size)
{
    ByteWriter start = {0};
    (void)inflate_up_to(bytes, size, VERSION_BYTES, &start);
    bool recognised = start.size == VERSION_BYTES && memcmp(start.bytes, VERSION, strlen("VER ")) == 0;
    writer_free(&start);
    return recognised;
}

static bool inflate_dat(const char *name, const uint8_t *bytes, size_t size, ByteWriter *out, Error *error)
{
    if (!dat_recognise(bytes, size)) {
        return error_at(error, name, 0, "not a game data file (such as empires2.dat): it does not begin like one");
    }
    int status = inflate_up_to(bytes, size, MAX_DAT_BYTES + 1, out);
    if (out->size >= VERSION_BYTES && memcmp(out->bytes, VERSION, VERSION_BYTES) != 0) {
        return error_at(error, name, 0,
                        "is a data file of \"%.7s\", and only \"%s\" can be read: The Age of Kings, "
                        "The Conquerors or the HD edition",
                        (const char *)out->bytes, VERSION);
    }
    if (out->size > MAX_DAT_BYTES) {
        return error_at(error, name, 0, "inflates to more than the limit of %d MiB", MAX_DAT_BYTES >> 20);
    }
    return status == Z_STREAM_END ||
           error_at(error, name, 0, "is %s: its compressed data breaks off at inflated byte %zu",
                    status == Z_BUF_ERROR ? "cut short" : "damaged", out->size);
}

static void give_classic_names(Rules *rules, bool conquerors)
{
    classic_names_fill(&CLASSIC_UNITS, conquerors, rules->unit_names, sizeof(Names), rules->unit_count);
    classic_names_fill(&CLASSIC_TECHS, conquerors, rules->tech_names, sizeof(Names), rules->tech_count);
    classic_names_fill(&CLASSIC_CIVS, conquerors, &rules->civs->names, sizeof(Civ), rules->civ_count);
    classic_names_fill(&CLASSIC_TERRAINS, conquerors, &rules->terrains->names, sizeof(Terrain), rules->terrain_count);
}

// The original game knows by their ids, not from its data, which units heal themselves.
static void mark_berserks(Rules *rules)
{
    static const UnitTypeId BERSERKS[] = {692, 694};
    for (uint32_t civ = 0; civ < rules->civ_count; civ++) {
        for (size_t i = 0; i < COUNT_OF(BERSERKS) && BERSERKS[i] < (int32_t)rules->unit_count; i++) {
            rules->civs[civ].units[BERSERKS[i]].regenerates = true;
        }
    }
}

Rules *dat_decode(const char *name, const uint8_t *bytes, size_t size, Warnings *warnings, Error *error)
{
    ByteWriter inflated = {0};
    DatReader dat = {.name = name, .rules = memory_alloc(1, sizeof(Rules)), .warnings = warnings, .error = error};
    bool read = inflate_dat(name, bytes, size, &inflated, error);
    dat.in = (ByteReader){.bytes = inflated.bytes, .size = inflated.size};
    if (read && read_sections(&dat)) {
        give_classic_names(dat.rules, dat.conquerors);
        mark_berserks(dat.rules);
        rules_repair(dat.rules, name, warnings);
    } else {
        rules_destroy(dat.rules);
        dat.rules = NULL;
    }
    LIST_FREE(&dat.frame_times);
    LIST_FREE(&dat.task_spans);
    writer_free(&inflated);
    return dat.rules;
}

Rules *dat_load(const char *path, Warnings *warnings, Error *error)
{
    ByteWriter file;
    if (!file_read(path, MAX_DAT_BYTES, &file, error)) {
        return NULL;
    }
    Rules *rules = dat_decode(path, file.bytes, file.size, warnings, error);
    writer_free(&file);
    return rules;
}

// The sections of the data file, in its order. It has no offsets, so even what the rules do not need is walked.
#include "io/genie/dat.h"

#include "io/file.h"
#include "io/genie/dat_reader.h"
#include "sim/rules/classic_names.h"
#include "sim/rules/loading.h"

#include <zlib.h>

enum {
    KINGS_TERRAINS = 32,
    CONQUERORS_TERRAINS = 41, // followed by one blank record
    LEAST_BUILDABLE = 50,     // thousandths; ground at or below it can be crossed but not built on
    TERRAIN_SCATTER_SLOTS = 30,
    TEAM_EFFECT_OFFSET = 10 // the HD edition's types 10 to 16 are 0 to 6, for the whole team
};

static bool read_restrictions(DatReader *dat)
{
    Rules *rules = dat->rules;
    dat_skip(dat, DAT_VERSION_BYTES);
    rules->restriction_count = read_u16(&dat->in);
    dat->media.terrains_used = read_u16(&dat->in);
    dat->conquerors = dat->media.terrains_used != KINGS_TERRAINS;
    rules->terrain_count = dat->media.terrains_used + (dat->media.terrains_used == CONQUERORS_TERRAINS);
    if (!dat_check_count(dat, "terrain restrictions", rules->restriction_count, MAX_RESTRICTIONS) ||
        !dat_check_count(dat, "terrains", rules->terrain_count, MAX_TERRAINS)) {
        return false;
    }
    dat_skip(dat, (uint64_t)rules->restriction_count * 8); // stale pointers
    rules->restrictions = memory_alloc(rules->restriction_count, sizeof *rules->restrictions);
    for (Restriction *row = rules->restrictions; row < rules->restrictions + rules->restriction_count; row++) {
        for (uint32_t terrain = 0; terrain < dat->media.terrains_used; terrain++) {
            Milli passable = dat_read_milli(dat);
            row->walkable[terrain] = passable > 0;
            row->buildable[terrain] = passable > LEAST_BUILDABLE;
        }
        if (rules->terrain_count > dat->media.terrains_used) { // the blank record passes for grass
            row->walkable[dat->media.terrains_used] = row->walkable[0];
            row->buildable[dat->media.terrains_used] = row->buildable[0];
        }
        dat_skip(dat, (uint64_t)dat->media.terrains_used * 16); // footprints and wakes
    }
    return true;
}

static void read_terrain(DatReader *dat, Terrain *terrain)
{
    *terrain = terrain_blank();
    dat_skip(dat, 2);
    DatTerrain art = {0};
    dat_read_names(dat, 13, art.name, &terrain->names);
    dat_read_terrain_art(dat, &art);
    LIST_PUSH(&dat->media.terrains, art);
    dat_skip(dat, (uint64_t)dat->rules->terrain_count * 2); // borders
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

static bool read_graphics(DatReader *dat)
{
    const bool read = dat_read_graphics(dat);
    dat_skip(dat, 24 + 19 * 6 + 2); // map state, tile sizes
    return read;
}

static bool read_terrains(DatReader *dat)
{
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
    if (!dat_check_count(dat, "effects", rules->effect_count, MAX_EFFECTS)) {
        return false;
    }
    rules->effects = memory_alloc(rules->effect_count, sizeof *rules->effects);
    LIST(EffectCommand) commands = {0};
    for (uint32_t id = 0; id < rules->effect_count && commands.count <= MAX_LISTED_RULES; id++) {
        dat_skip(dat, 31); // name
        rules->effects[id] = (Effect){commands.count, read_u16(&dat->in)};
        for (uint32_t i = 0; i < rules->effects[id].command_count && !dat->in.failed; i++) {
            EffectCommand command = read_command(dat);
            LIST_PUSH(&commands, command);
        }
    }
    rules->effect_commands = commands.items;
    rules->effect_command_count = commands.count;
    return dat_check_count(dat, "effect commands", commands.count, MAX_LISTED_RULES);
}

static Task read_task(DatReader *dat)
{
    Task task;
    dat_skip(dat, 5); // record kind, position, default
    task.action = read_i16(&dat->in);
    task.target_class = dat_read_id(dat);
    task.target_unit = dat_read_id(dat);
    dat_skip(dat, 2); // terrain
    task.resource_in = dat_read_id(dat);
    task.resource_multiplier = dat_read_id(dat);
    task.resource_out = dat_read_id(dat);
    dat_skip(dat, 2);
    task.work_value1 = max_i32(dat_read_milli(dat), 0);
    task.work_value2 = max_i32(dat_read_milli(dat), 0);
    task.work_range.tiles = max_i32(dat_read_milli(dat), 0);
    dat_skip(dat, 11); // searching and flags
    task.target_owner = read_u8(&dat->in);
    dat_skip(dat, 4); // flags, how it walks there
    DatTask look = {.action = task.action};
    look.proceed = dat_read_id(dat);
    look.work = dat_read_id(dat);
    look.carry = dat_read_id(dat);
    dat_skip(dat, 4); // sounds
    LIST_PUSH(&dat->media.tasks, look);
    return task;
}

static bool read_tasks(DatReader *dat)
{
    Rules *rules = dat->rules;
    rules->unit_count = read_u32(&dat->in);
    if (!dat_check_count(dat, "unit ids", rules->unit_count, MAX_UNIT_TYPES)) {
        return false;
    }
    LIST(Task) tasks = {0};
    for (uint32_t id = 0; id < rules->unit_count && tasks.count <= MAX_LISTED_RULES; id++) {
        DatSpan span = {tasks.count, read_u8(&dat->in) != 0 ? read_u16(&dat->in) : 0};
        LIST_PUSH(&dat->media.unit_ids, (DatUnitId){.tasks = span});
        for (uint32_t i = 0; i < span.count && !dat->in.failed; i++) {
            Task task = read_task(dat);
            LIST_PUSH(&tasks, task);
        }
    }
    rules->tasks = tasks.items;
    rules->task_count = tasks.count;
    return dat_check_count(dat, "tasks", tasks.count, MAX_LISTED_RULES);
}

static bool read_civ(DatReader *dat, Civ *civ)
{
    dat_skip(dat, 1);
    dat_read_names(dat, 20, (char[INTERNAL_NAME_BYTES]){0}, &civ->names);
    uint32_t resource_count = read_u16(&dat->in);
    civ->tech_tree_effect = dat_read_id(dat);
    civ->team_bonus_effect = dat_read_id(dat);
    for (uint32_t i = 0; i < resource_count && i < MAX_RESOURCES; i++) {
        civ->resources[i] = dat_read_milli(dat);
    }
    dat_skip(dat, (uint64_t)(resource_count - min_u32(resource_count, MAX_RESOURCES)) * 4);
    civ->architecture = read_u8(&dat->in);
    uint32_t count = read_u16(&dat->in);
    if (!dat_check_count(dat, "units in one civilisation", count, dat->rules->unit_count)) {
        return false;
    }
    ByteReader present = dat_read_presence(dat, count);
    civ->units = memory_alloc(dat->rules->unit_count, sizeof *civ->units);
    DatUnit *looks = memory_alloc(dat->rules->unit_count, sizeof *looks);
    LIST_PUSH(&dat->media.civs, (DatCiv){civ->architecture, (uint16_t)resource_count, looks});
    for (uint32_t id = 0; id < dat->rules->unit_count; id++) {
        civ->units[id] = unit_type_blank((UnitTypeId)id);
        if (id < count && read_u32(&present) != 0 && !dat_read_unit(dat, (UnitTypeId)id, &civ->units[id], &looks[id])) {
            return false;
        }
    }
    return true;
}

static bool read_civs(DatReader *dat)
{
    Rules *rules = dat->rules;
    rules->civ_count = read_u16(&dat->in);
    if (!dat_check_count(dat, "civilisations", rules->civ_count, MAX_CIVS) ||
        !dat_check_count(dat, "unit ids in all civilisations", rules->civ_count * rules->unit_count, MAX_DAT_UNITS)) {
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
        tech->requirements[i] = dat_read_id(dat);
    }
    dat_read_costs(dat, tech->costs, 0);
    tech->required_count = (int16_t)max_i32(read_i16(&dat->in), 0);
    tech->civ = dat_read_id(dat);
    dat_skip(dat, 2); // full tech mode
    int16_t location = read_i16(&dat->in);
    tech->location = (UnitTypeId)(location > 0 ? location : NO_ID);
    DatTech look = {.name_string = read_u16(&dat->in)};
    dat_skip(dat, 2); // description
    tech->time.ms = max_i32(read_i16(&dat->in), 0) * 1000;
    tech->effect = dat_read_id(dat);
    dat_skip(dat, 2); // kind
    look.icon = dat_read_id(dat);
    tech->button = read_u8(&dat->in);
    dat_skip(dat, 12); // help strings, hotkey
    dat_read_names(dat, read_u16(&dat->in), look.name, names);
    LIST_PUSH(&dat->media.techs, look);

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
    if (!dat_check_count(dat, "technologies", rules->tech_count, MAX_TECHS)) {
        return false;
    }
    rules->techs = memory_alloc(rules->tech_count, sizeof *rules->techs);
    rules->tech_names = memory_alloc(rules->tech_count, sizeof *rules->tech_names);
    for (uint32_t id = 0; id < rules->tech_count; id++) {
        read_tech(dat, &rules->techs[id], &rules->tech_names[id]);
    }
    dat_skip(dat, 28); // the timeline's parameters
    return true;
}

static bool read_sections(DatReader *dat)
{
    DatOffsets *offsets = &dat->media.offsets;
    const struct {
        const char *name;
        bool (*read)(DatReader *dat);
        uint32_t *next; // takes the place where it ends
    } sections[] = {
        {"terrain restrictions", read_restrictions, &offsets->colours},
        {"colours", dat_read_colours, &offsets->sounds},
        {"sounds", dat_read_sounds, &offsets->graphics},
        {"graphics", read_graphics, &offsets->terrains},
        {"terrains", read_terrains, &offsets->random_maps},
        {"random maps", skip_random_maps, &offsets->effects},
        {"effects", read_effects, &offsets->tasks},
        {"tasks", read_tasks, &offsets->civs},
        {"civilisations", read_civs, &offsets->techs},
        {"technologies", read_techs, &offsets->tech_tree},
    };
    offsets->end = (uint32_t)dat->in.size;
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        if (!sections[i].read(dat)) {
            return false;
        }
        if (dat->in.failed) {
            return error_at(dat->error, dat->name, 0,
                            "its %s run past the end of the data, at inflated byte %zu of %zu", sections[i].name,
                            dat->in.offset, dat->in.size);
        }
        *sections[i].next = (uint32_t)dat->in.offset;
    }
    return rules_check_sizes(dat->rules, dat->name, dat->error);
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

Rules *dat_decode_both(DatMedia *media, const char *name, const uint8_t *bytes, size_t size, Warnings *warnings,
                       Error *error)
{
    ByteWriter inflated = {0};
    DatReader dat = {.name = name, .rules = memory_alloc(1, sizeof(Rules)), .warnings = warnings, .error = error};
    bool read = dat_inflate(name, bytes, size, &inflated, error);
    dat.in = (ByteReader){.bytes = inflated.bytes, .size = inflated.size};
    if (read && read_sections(&dat)) {
        dat.media.crc32 = (uint32_t)crc32(0, inflated.bytes, (uInt)inflated.size);
        give_classic_names(dat.rules, dat.conquerors);
        mark_berserks(dat.rules);
        rules_repair(dat.rules, name, warnings);
    } else {
        dat_media_free(&dat.media);
        rules_destroy(dat.rules);
        dat.rules = NULL;
    }
    writer_free(&inflated);
    *media = dat.media;
    return dat.rules;
}

Rules *dat_decode(const char *name, const uint8_t *bytes, size_t size, Warnings *warnings, Error *error)
{
    DatMedia media;
    Rules *rules = dat_decode_both(&media, name, bytes, size, warnings, error);
    dat_media_free(&media);
    return rules;
}

bool dat_decode_media(DatMedia *media, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    Rules *rules = dat_decode_both(media, name, bytes, size, NULL, error);
    const bool read = rules != NULL;
    rules_destroy(rules);
    return read;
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

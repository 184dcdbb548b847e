// One unit record of the data file. It is a chain of parts, and the unit's type says how far the chain goes.
#include "io/genie/dat_reader.h"

enum {
    TYPE_FOG_STAND_IN = 25,
    TYPE_FIGHTING = 50,
    KINGS_BASE_ARMOUR = IMPENETRABLE_ARMOUR & UINT8_MAX, // The Age of Kings stores only the low byte
    DAMAGE_REPLACES = 2
};

static void read_id_pair(DatReader *dat, int16_t *ids)
{
    ids[0] = dat_read_id(dat);
    ids[1] = dat_read_id(dat);
}

// The files use -1 for "none" in lengths and rates.
static Milli read_amount(DatReader *dat)
{
    return max_i32(dat_read_milli(dat), 0);
}

static void read_storage(DatReader *dat, Storage *storage)
{
    storage->resource = dat_read_id(dat);
    storage->amount = dat_read_milli(dat);
    storage->mode = read_u8(&dat->in);
    if (storage->resource == NO_ID) {
        *storage = (Storage){.resource = NO_ID};
    }
}

static void read_body(DatReader *dat, UnitType *unit, DatUnit *look)
{
    dat_skip(dat, 2); // id
    look->name_string = read_u16(&dat->in);
    dat_skip(dat, 2); // the words on its button
    int16_t unit_class = read_i16(&dat->in);
    unit->unit_class = (int16_t)(unit_class < 0 ? CLASS_OTHER : unit_class);
    look->unit_class = unit->unit_class;
    look->stand = dat_read_id(dat);
    dat_skip(dat, 2); // another way to stand
    look->die = dat_read_id(dat);
    dat_skip(dat, 3); // what it may become instead of a corpse
    unit->hp = max_i32(read_i16(&dat->in), 0);
    unit->sight.tiles = read_amount(dat);
    unit->garrison_capacity = read_u8(&dat->in);
    unit->radius[0].tiles = read_amount(dat);
    unit->radius[1].tiles = read_amount(dat);
    dat_skip(dat, 4); // height
    look->train_sound = dat_read_id(dat);
    dat_skip(dat, 2); // the sound of damage
    look->dead_unit = unit->dead_unit = dat_read_id(dat);
    dat_skip(dat, 2); // editor flags
    look->icon = dat_read_id(dat);
    dat_skip(dat, 3); // more of them
    unit->enabled = read_u8(&dat->in) != 0;
    dat_skip(dat, 1);
    read_id_pair(dat, unit->side_terrain);
    read_id_pair(dat, unit->centre_terrain);
    unit->clearance[0].tiles = read_amount(dat);
    unit->clearance[1].tiles = read_amount(dat);
    unit->hill_mode = read_u8(&dat->in);
    dat_skip(dat, 1); // fog visibility
    unit->restriction = (uint8_t)clamp_i32(read_i16(&dat->in), 0, UINT8_MAX);
}

static void read_damage_graphics(DatReader *dat, DatUnit *look)
{
    for (uint32_t left = read_u8(&dat->in); left > 0; left--) {
        DatDamage damage;
        damage.graphic = dat_read_id(dat);
        damage.percent = read_u8(&dat->in);
        dat_skip(dat, 1);
        damage.replaces = read_u8(&dat->in) == DAMAGE_REPLACES;
        if (look->damage_count < MAX_DAMAGE_GRAPHICS) {
            look->damages[look->damage_count++] = damage;
        }
    }
}

static void read_traits(DatReader *dat, UnitType *unit, DatUnit *look)
{
    dat_skip(dat, 1); // fly mode
    unit->carry_capacity = max_i32(read_i16(&dat->in), 0);
    unit->resource_decay = read_amount(dat);
    unit->blast_defence = read_u8(&dat->in);
    unit->combat_level = read_u8(&dat->in);
    dat_skip(dat, 2); // interaction, minimap mode
    unit->interface_kind = read_u8(&dat->in);
    dat_skip(dat, 22); // minimap colour, help strings, gathering and occlusion flags
    unit->obstructs = read_u8(&dat->in) != 0;
    dat_skip(dat, dat->conquerors ? 19 : 15); // obstruction class, traits, selection
    for (size_t i = 0; i < MAX_STORAGES; i++) {
        read_storage(dat, &unit->storage[i]);
    }
    read_damage_graphics(dat, look);
    look->select_sound = dat_read_id(dat);
    look->die_sound = dat_read_id(dat);
    dat_skip(dat, 2); // old flags
}

static void read_moving(DatReader *dat, UnitType *unit, DatUnit *look)
{
    look->walk = dat_read_id(dat);
    dat_skip(dat, 2); // running
    unit->turn_time.ms = read_amount(dat);
    dat_skip(dat, 29); // trail, turning limits
}

static void read_acting(DatReader *dat, UnitTypeId id, UnitType *unit, DatUnit *look)
{
    dat_skip(dat, 2); // default task
    unit->search_radius.tiles = read_amount(dat);
    unit->work_rate = read_amount(dat);
    read_id_pair(dat, unit->drop_sites);
    unit->task_group = read_u8(&dat->in);
    dat_skip(dat, 2); // its answer to an order to attack
    look->move_sound = dat_read_id(dat);
    dat_skip(dat, 1); // run pattern
    unit->first_task = dat->media.unit_ids.items[id].tasks.first;
    unit->task_count = (uint16_t)dat->media.unit_ids.items[id].tasks.count;
}

static uint8_t read_class_amounts(DatReader *dat, UnitTypeId id, ClassAmount *amounts)
{
    uint8_t kept = 0;
    for (uint32_t left = read_u16(&dat->in); left > 0 && !dat->in.failed; left--) {
        ClassAmount entry;
        entry.armour_class = read_i16(&dat->in);
        entry.amount = read_i16(&dat->in);
        if (kept == MAX_CLASS_AMOUNTS) {
            warn_at(dat->warnings, dat->name, 0, "unit %d: only its first %d attacks and armours count", id,
                    MAX_CLASS_AMOUNTS);
        } else if (entry.armour_class >= 0) {
            amounts[kept++] = entry;
        }
    }
    return kept;
}

static void read_combat(DatReader *dat, UnitTypeId id, UnitType *unit, DatUnit *look)
{
    unit->base_armour = (int16_t)(dat->conquerors ? read_i16(&dat->in) : read_u8(&dat->in));
    if (!dat->conquerors && unit->base_armour == KINGS_BASE_ARMOUR) {
        unit->base_armour = IMPENETRABLE_ARMOUR;
    }
    unit->attack_count = read_class_amounts(dat, id, unit->attacks);
    unit->armour_count = read_class_amounts(dat, id, unit->armours);
    dat_skip(dat, 2); // terrain defence
    unit->max_range.tiles = read_amount(dat);
    unit->blast_radius.tiles = read_amount(dat);
    unit->reload.ms = read_amount(dat);
    unit->projectile_unit = dat_read_id(dat);
    unit->accuracy = (int16_t)clamp_i32(read_i16(&dat->in), 0, 100);
    dat_skip(dat, 1);
    look->frame_delay = (int16_t)max_i32(read_i16(&dat->in), 0);
    dat_skip(dat, 12); // launch offset
    unit->blast_level = read_u8(&dat->in);
    unit->min_range.tiles = read_amount(dat);
    unit->dispersion = read_amount(dat);
    look->attack = dat_read_id(dat);
    const DatGraphic *graphic = dat_graphic(&dat->media, look->attack);
    if (graphic != NULL) {
        unit->attack_delay.ms = saturate_i32((int64_t)look->frame_delay * graphic->frame_time.ms);
    }
    dat_skip(dat, 12); // the figures that the panel shows
}

static void read_projectile(DatReader *dat, UnitType *unit)
{
    dat_skip(dat, 1); // kind
    unit->smart = read_u8(&dat->in) != 0;
    dat_skip(dat, 1); // hit mode
    unit->pierces = read_u8(&dat->in) == 1;
    dat_skip(dat, 1); // area effect
    unit->arc = dat_read_milli(dat);
}

static void read_trainable(DatReader *dat, UnitType *unit)
{
    dat_read_costs(dat, unit->costs, 1);
    unit->train_time.ms = max_i32(read_i16(&dat->in), 0) * 1000;
    int16_t train_at = dat_read_id(dat);
    unit->train_at = (int16_t)(train_at == 0 ? NO_ID : train_at);
    unit->button = read_u8(&dat->in);
    dat_skip(dat, 8); // unused modifiers
    unit->creatable_kind = read_u8(&dat->in);
    dat_skip(dat, 5); // hero, garrison graphic
    unit->projectiles = read_amount(dat);
    unit->max_projectiles = read_u8(&dat->in);
    dat_skip(dat, 12); // spawn area
    unit->second_projectile = dat_id(read_i32(&dat->in));
    dat_skip(dat, 7); // special graphic and ability, shown armour
}

// The Town Center leaves blocking to its annexes. Here it is one building that blocks for them; only gates keep theirs.
static void read_annexes(DatReader *dat, UnitType *unit, DatUnit *look)
{
    size_t kept = 0;
    for (size_t i = 0; i < STORED_ANNEXES; i++) {
        Annex annex = {.unit = dat_read_id(dat)};
        annex.offset[0].tiles = dat_read_milli(dat);
        annex.offset[1].tiles = dat_read_milli(dat);
        look->annexes[i] = annex;
        unit->obstructs |= annex.unit != NO_ID && unit->unit_class == CLASS_BUILDING;
        if (annex.unit != NO_ID && unit->unit_class == CLASS_GATE && kept < MAX_ANNEXES) {
            unit->annexes[kept++] = annex;
        }
    }
}

static void read_building(DatReader *dat, UnitType *unit, DatUnit *look)
{
    look->construction = dat_read_id(dat);
    dat_skip(dat, dat->conquerors ? 2 : 0); // snow
    look->joins = read_u8(&dat->in) != 0;
    dat_skip(dat, 3); // its angle, whether it vanishes
    look->stack_unit = unit->stack_unit = dat_read_id(dat);
    unit->foundation_terrain = dat_read_id(dat);
    dat_skip(dat, 2); // overlay
    unit->grants_tech = dat_read_id(dat);
    dat_skip(dat, 1); // can burn
    read_annexes(dat, unit, look);
    unit->head_unit = dat_read_id(dat);
    unit->transform_unit = dat_read_id(dat);
    dat_skip(dat, 2); // the sound of packing
    look->construction_sound = dat_read_id(dat);
    unit->garrison_mask = read_u8(&dat->in);
    unit->garrison_heal_rate = read_amount(dat);
    dat_skip(dat, 12); // unused repair rate and salvage
}

static void read_parts(DatReader *dat, UnitTypeId id, uint8_t type, UnitType *unit, DatUnit *look)
{
    if (type >= UNIT_KIND_ANIMATED) {
        unit->speed = read_amount(dat);
    }
    if (type >= UNIT_KIND_MOVING) {
        read_moving(dat, unit, look);
    }
    if (type >= UNIT_KIND_ACTING) {
        read_acting(dat, id, unit, look);
    }
    if (type >= TYPE_FIGHTING) {
        read_combat(dat, id, unit, look);
    }
    if (type == UNIT_KIND_PROJECTILE) {
        read_projectile(dat, unit);
    }
    if (type >= UNIT_KIND_TRAINABLE) {
        read_trainable(dat, unit);
    }
    if (type == UNIT_KIND_BUILDING) {
        read_building(dat, unit, look);
    }
}

// What a unit has of the parts that its type lacks.
static DatUnit blank_look(void)
{
    DatUnit look = {.present = true};
    look.walk = look.attack = look.construction = look.stack_unit = look.move_sound = look.construction_sound = NO_ID;
    for (size_t i = 0; i < STORED_ANNEXES; i++) {
        look.annexes[i].unit = NO_ID;
    }
    return look;
}

bool dat_read_unit(DatReader *dat, UnitTypeId id, UnitType *unit, DatUnit *look)
{
    size_t start = dat->in.offset;
    uint8_t type = read_u8(&dat->in);
    if (dat->in.failed) {
        return true; // the caller reports the section that is cut short
    }
    if (type != TYPE_FOG_STAND_IN && (type % 10 != 0 || type < UNIT_KIND_STATIC || type > UNIT_KIND_TREE)) {
        return error_at(dat->error, dat->name, 0, "unit %d, at inflated byte %zu, has the unknown type %u", id, start,
                        type);
    }
    unit->kind = type == TYPE_FOG_STAND_IN ? UNIT_KIND_ANIMATED : type;
    unit->kind = type == TYPE_FIGHTING ? UNIT_KIND_ACTING : unit->kind;
    size_t name_length = read_u16(&dat->in);
    *look = blank_look();
    read_body(dat, unit, look);
    read_traits(dat, unit, look);
    Names *names = &dat->rules->unit_names[id];
    if (names->shown[0] == '\0') {
        dat_read_names(dat, name_length, dat->media.unit_ids.items[id].name, names);
    } else {
        dat_skip(dat, name_length);
    }
    dat_skip(dat, 4); // copy and base ids
    if (type != UNIT_KIND_TREE) {
        read_parts(dat, id, type, unit, look);
    }
    return true;
}

#include "sim/mapgen/catalogue.h"

enum {
    CLASSIC_TERRAIN_COUNT = 42,
    USUAL_VILLAGERS = 3,
    MAX_STARTING_VILLAGERS = 100,
    MAX_STAND_IN_STEPS = 16 // a script can make a circle of them
};

static const uint8_t CLASSIC_KINDS[CLASSIC_TERRAIN_COUNT] = {
    [1] = GROUND_WATER,   [2] = GROUND_SHORE,       [4] = GROUND_SHALLOWS, [10] = GROUND_FOREST, [13] = GROUND_FOREST,
    [17] = GROUND_FOREST, [15] = GROUND_BARE_WATER, [18] = GROUND_FOREST,  [19] = GROUND_FOREST, [20] = GROUND_FOREST,
    [21] = GROUND_FOREST, [22] = GROUND_WATER,      [23] = GROUND_WATER,   [26] = GROUND_SHORE,  [27] = GROUND_SHORE,
    [28] = GROUND_SHORE,  [32] = GROUND_SNOW,       [33] = GROUND_SNOW,    [34] = GROUND_SNOW,   [35] = GROUND_SNOW,
    [36] = GROUND_SHORE,  [37] = GROUND_SHORE,      [38] = GROUND_SNOW,
};

GroundKind catalogue_classic_kind(uint32_t terrain)
{
    return terrain < CLASSIC_TERRAIN_COUNT ? (GroundKind)CLASSIC_KINDS[terrain] : GROUND_LAND;
}

static const UnitType *in_civ(const Rules *rules, uint32_t civ, int32_t id)
{
    if (civ >= rules->civ_count || id < 0 || (uint32_t)id >= rules->unit_count) {
        return NULL;
    }
    const UnitType *type = &rules->civs[civ].units[id];
    return type->kind == UNIT_KIND_ABSENT || type->kind == UNIT_KIND_PROJECTILE ? NULL : type;
}

const UnitType *catalogue_type(const Catalogue *catalogue, int32_t id, PlayerId owner)
{
    const UnitType *type = owner == GAIA ? NULL : in_civ(catalogue->rules, catalogue->setup->civ[owner], id);
    return type != NULL ? type : in_civ(catalogue->rules, 0, id);
}

UnitTypeId catalogue_object(const Catalogue *catalogue, int32_t id, PlayerId owner)
{
    for (uint32_t step = 0; step < MAX_STAND_IN_STEPS; step++) {
        if (catalogue_type(catalogue, id, owner) != NULL) {
            return (UnitTypeId)id;
        }
        id = id >= 0 && id < OBJECT_IDS ? catalogue->object_stand_in[id] : NO_ID;
    }
    return NO_ID;
}

static int64_t villagers_after(const Rules *rules, EffectId effect, int64_t count)
{
    for (uint32_t i = 0; effect != NO_ID && i < rules->effects[effect].command_count; i++) {
        const EffectCommand *command = &rules->effect_commands[rules->effects[effect].first_command + i];
        if (command->type == EFFECT_CHANGE_RESOURCE && command->a == RESOURCE_STARTING_VILLAGERS) {
            count = command->d + (command->b != 0 ? count : 0);
        }
    }
    return count;
}

// The number is a resource, which the civilisation's own effects may change as the match begins.
int32_t catalogue_starting_villagers(const Catalogue *catalogue, PlayerId seat)
{
    const Rules *rules = catalogue->rules;
    uint32_t civ = min_u32(catalogue->setup->civ[seat], rules->civ_count - 1);
    int64_t count = rules->civs[civ].resources[RESOURCE_STARTING_VILLAGERS];
    count = villagers_after(rules, rules->civs[civ].tech_tree_effect, count);
    for (uint32_t i = 0; i < rules->tech_count; i++) {
        const Tech *tech = &rules->techs[i];
        if (tech->exists && tech->civ == (int32_t)civ && tech->required_count == 0 && tech_is_automatic(tech)) {
            count = villagers_after(rules, tech->effect, count);
        }
    }
    return count < MILLI_ONE ? USUAL_VILLAGERS : (int32_t)min_i64(count / MILLI_ONE, MAX_STARTING_VILLAGERS);
}

static bool is_walkable(const Catalogue *catalogue, uint32_t terrain, GroundKind kind)
{
    const UnitType *villager = catalogue_type(catalogue, OBJECT_VILLAGER, 1);
    return villager != NULL ? catalogue->rules->restrictions[villager->restriction].walkable[terrain]
                            : kind < GROUND_WATER;
}

void catalogue_footing(const Catalogue *catalogue, const UnitType *type, bool *allowed)
{
    for (uint32_t id = 0; id < TERRAIN_IDS; id++) {
        uint8_t terrain = catalogue->terrain[id];
        if (type == NULL) {
            allowed[id] = is_walkable(catalogue, terrain, (GroundKind)catalogue->kind[id]);
        } else {
            const Restriction *restriction = &catalogue->rules->restrictions[type->restriction];
            allowed[id] =
                type->kind == UNIT_KIND_BUILDING ? restriction->buildable[terrain] : restriction->walkable[terrain];
        }
    }
}

static bool grows_trees(const Catalogue *catalogue, uint32_t terrain)
{
    for (uint32_t i = 0; i < MAX_TERRAIN_SCATTERS; i++) {
        const UnitType *type = catalogue_type(catalogue, catalogue->rules->terrains[terrain].scatter_units[i], GAIA);
        if (type != NULL && type->unit_class == CLASS_TREE) {
            return true;
        }
    }
    return false;
}

// A terrain beyond the classic ones is judged by what the rules do with it.
static GroundKind kind_of(const Catalogue *catalogue, uint32_t terrain)
{
    if (terrain < CLASSIC_TERRAIN_COUNT) {
        return catalogue_classic_kind(terrain);
    }
    if (terrain >= catalogue->rules->terrain_count) {
        return GROUND_LAND;
    }
    if (grows_trees(catalogue, terrain)) {
        return GROUND_FOREST;
    }
    return is_walkable(catalogue, terrain, GROUND_LAND) ? GROUND_LAND : GROUND_WATER;
}

// Older data files have unused slots where later ones have terrains; nothing can walk on those.
static bool is_usable(const Catalogue *catalogue, uint32_t terrain)
{
    if (terrain >= catalogue->rules->terrain_count) {
        return false;
    }
    GroundKind kind = kind_of(catalogue, terrain);
    return kind >= GROUND_WATER || is_walkable(catalogue, terrain, kind);
}

static void settle_terrain(Catalogue *catalogue, uint32_t id, const uint8_t *stand_in)
{
    uint32_t terrain = id;
    uint32_t steps = 0;
    while (steps < MAX_STAND_IN_STEPS && !is_usable(catalogue, terrain)) {
        terrain = stand_in[terrain];
        steps++;
    }
    catalogue->known[id] = steps < MAX_STAND_IN_STEPS;
    catalogue->terrain[id] = (uint8_t)(catalogue->known[id] ? terrain : TERRAIN_GRASS);
    catalogue->kind[id] = (uint8_t)kind_of(catalogue, id < CLASSIC_TERRAIN_COUNT ? id : catalogue->terrain[id]);
}

void catalogue_init(Catalogue *catalogue, const Rules *rules, const MatchSetup *setup, const Recipe *recipe)
{
    *catalogue = (Catalogue){.rules = rules, .setup = setup};
    uint8_t terrain_stand_in[TERRAIN_IDS];
    for (uint32_t id = 0; id < TERRAIN_IDS; id++) {
        terrain_stand_in[id] = (uint8_t)id;
    }
    for (uint32_t id = 0; id < OBJECT_IDS; id++) {
        catalogue->object_stand_in[id] = NO_ID;
    }
    for (uint32_t i = 0; i < recipe->settings.attributes.count; i++) {
        const ScriptCommand *command = &recipe->settings.attributes.items[i];
        uint32_t wanted = (uint32_t)command->values[0];
        uint32_t other = (uint32_t)command->values[1];
        if (command->keyword == KEY_TERRAIN_STAND_IN) {
            terrain_stand_in[wanted] = (uint8_t)other;
        } else if (command->keyword == KEY_OBJECT_STAND_IN && wanted < OBJECT_IDS && other < OBJECT_IDS) {
            catalogue->object_stand_in[wanted] = (UnitTypeId)other;
        }
    }
    for (uint32_t id = 0; id < TERRAIN_IDS; id++) {
        settle_terrain(catalogue, id, terrain_stand_in);
    }
}

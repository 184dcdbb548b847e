// The `terrain` and `ground` blocks of rule text.
#include "io/pack/rules_parser.h"
#include "sim/rules/loading.h"

static bool read_plants(Parser *parser, Word list, Terrain *terrain)
{
    Names names = terrain->names;
    *terrain = terrain_blank();
    terrain->names = names;
    for (size_t i = 0; list.length > 0 && !word_is(list, "none"); i++) {
        Word name;
        Word chance;
        Milli density = 0;
        if (i == MAX_TERRAIN_SCATTERS) {
            return parser_fail(parser, "a terrain plants at most %d kinds of thing", MAX_TERRAIN_SCATTERS);
        }
        const Symbol *unit =
            parser_take_pair(parser, &list, &name, &chance) ? parser_require(parser, SYMBOL_UNIT, name) : NULL;
        if (unit == NULL || !parser_read_milli(parser, name, chance, 0, MILLI_ONE, &density)) {
            return false;
        }
        terrain->scatter_units[i] = unit->id;
        terrain->scatter_density[i] = (int16_t)density;
    }
    return true;
}

bool terrain_set(Parser *parser, Word key, Word value)
{
    Terrain *terrain = &parser->rules->terrains[parser->block->id];
    if (word_is(key, "name")) {
        return parser_read_shown_name(parser, value, &terrain->names);
    }
    if (word_is(key, "plants")) {
        return read_plants(parser, value, terrain);
    }
    return parser_fail(parser, "a terrain has no setting '%.*s'; choose name or plants", WORD_ARGS(key));
}

void ground_begin(Parser *parser)
{
    Restriction *ground = &parser->rules->restrictions[parser->block->id];
    for (uint32_t terrain = 0; terrain < parser->rules->terrain_count; terrain++) {
        ground->walkable[terrain] = ground->buildable[terrain] = true;
    }
}

bool ground_copy(Parser *parser, Word parent)
{
    const Symbol *symbol = parser_require(parser, SYMBOL_GROUND, parent);
    if (symbol == NULL || !parser_check_defined(parser, symbol)) {
        return false;
    }
    parser->rules->restrictions[parser->block->id] = parser->rules->restrictions[symbol->id];
    return true;
}

bool ground_set(Parser *parser, Word key, Word value)
{
    Restriction *ground = &parser->rules->restrictions[parser->block->id];
    bool allows = word_is(key, "only") || word_is(key, "also");
    bool crossable = word_is(key, "unbuildable");
    if (!allows && !crossable && !word_is(key, "except")) {
        return parser_fail(parser, "a ground has no setting '%.*s'; choose only, also, except or unbuildable",
                           WORD_ARGS(key));
    }
    if (!parser_read_targets(parser, value, TARGET_KIND_TERRAIN, TERRAINS_ONLY)) {
        return false;
    }
    if (word_is(key, "only")) {
        *ground = (Restriction){0};
    }
    for (uint32_t i = 0; i < parser->targets.count; i++) {
        int16_t terrain = parser->targets.items[i].id;
        ground->walkable[terrain] = allows || crossable;
        ground->buildable[terrain] = allows;
    }
    return true;
}

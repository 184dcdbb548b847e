// The `tech` and `civ` blocks of rule text.
#include "io/pack/rules_parser.h"
#include "io/pack/rules_words.h"
#include "sim/rules/classic_names.h"
#include "sim/rules/loading.h"

#include <stdio.h>
#include <string.h>

static const Setting TECH_SETTINGS[] = {
    {"needs", offsetof(Tech, requirements), NULL}, {"any", offsetof(Tech, required_count), NULL},
    {"at", offsetof(Tech, location), NULL},        {"button", offsetof(Tech, button), NULL},
    {"time", offsetof(Tech, time), NULL},          {"only", offsetof(Tech, civ), NULL},
};

static const char *const OTHER_TECH_KEYS[] = {"cost", "name", "effects", NULL};

static void start_tech(Parser *parser, TechId id)
{
    Tech *tech = &parser->techs.items[id];
    *tech = tech_blank();
    tech->exists = tech->enabled = true;
    tech->effect = effect_add_empty(parser);
}

void tech_begin(Parser *parser)
{
    start_tech(parser, parser->block->id);
}

bool tech_add_hidden(Parser *parser, Word stem, const char *ending, TechId *id)
{
    if (parser->techs.count == MAX_TECHS) {
        return parser_fail(parser, "more than the limit of %d technologies, with the hidden ones", MAX_TECHS);
    }
    char script[NAME_BYTES];
    (void)snprintf(script, sizeof script, "%.*s%s", WORD_ARGS(stem), ending);
    Names names;
    names_from_script(&names, word_from(script));
    *id = (TechId)parser->techs.count;
    LIST_PUSH(&parser->tech_names, names);
    LIST_PUSH(&parser->techs, tech_blank());
    start_tech(parser, *id);
    return true;
}

static int16_t count_requirements(const Tech *tech)
{
    int16_t count = 0;
    for (size_t i = 0; i < MAX_TECH_REQUIREMENTS; i++) {
        count = (int16_t)(count + (tech->requirements[i] != NO_ID));
    }
    return count;
}

bool tech_set_record(Parser *parser, Tech *tech, Word key, Word value)
{
    if (word_is(key, "cost")) {
        return parser_read_costs(parser, value, tech->costs);
    }
    // One that needs one of nothing never opens: only a building can grant it.
    bool granted = word_is(key, "needs") && word_is(value, "granting");
    if (granted || (word_is(key, "needs") && word_is(value, "nothing"))) {
        value = word_from("none");
    }
    const Settings settings = {&TECH_TABLE, TECH_SETTINGS, COUNT_OF(TECH_SETTINGS), OTHER_TECH_KEYS};
    if (!parser_set(parser, &settings, tech, key, value)) {
        return false;
    }
    if (word_is(key, "needs")) {
        tech->required_count = (int16_t)(granted ? 1 : count_requirements(tech));
    }
    return !word_is(key, "any") || tech->required_count <= count_requirements(tech) ||
           parser_fail(parser, "any=%d must follow a 'needs' that lists at least so many", tech->required_count);
}

bool tech_set(Parser *parser, Word key, Word value)
{
    if (word_is(key, "name")) {
        return parser_read_shown_name(parser, value, &parser->tech_names.items[parser->block->id]);
    }
    if (word_is(key, "effects")) {
        parser->effects.items[parser->effect].command_count = 0;
        return word_is(value, "none") || parser_fail(parser, "effects takes only 'none', which forgets those so far");
    }
    return tech_set_record(parser, &parser->techs.items[parser->block->id], key, value);
}

void civ_begin(Parser *parser)
{
    Civ *civ = &parser->rules->civs[parser->block->id];
    civ->tech_tree_effect = effect_add_empty(parser);
    civ->team_bonus_effect = effect_add_empty(parser);
}

bool civ_copy(Parser *parser, Word parent)
{
    const Symbol *symbol = parser_require(parser, SYMBOL_CIV, parent);
    if (symbol == NULL || !parser_check_defined(parser, symbol)) {
        return false;
    }
    Civ *civ = &parser->rules->civs[parser->block->id];
    civ->architecture = parser->rules->civs[symbol->id].architecture;
    memcpy(civ->resources, parser->rules->civs[symbol->id].resources, sizeof civ->resources);
    return true;
}

bool civ_set(Parser *parser, Word key, Word value)
{
    Civ *civ = &parser->rules->civs[parser->block->id];
    int16_t number = 0;
    if (word_is(key, "name")) {
        return parser_read_shown_name(parser, value, &civ->names);
    }
    if (word_is(key, "architecture")) {
        bool known = parser_read_word(parser, &ARCHITECTURE_WORDS, value, &number);
        civ->architecture = (uint8_t)number;
        return known;
    }
    const RuleField *field = rule_field_at(&CIV_TABLE, offsetof(Civ, resources));
    return parser_read_word(parser, &RESOURCE_WORDS, key, &number) &&
           parser_read_milli(parser, key, value, field->low, field->high, &civ->resources[number]);
}

// The command that takes a technology from a civilisation or, if no technology has that name, a unit.
static bool read_lack(Parser *parser, Word name, EffectCommand *command)
{
    const Symbol *unit = parser_lookup(parser, SYMBOL_UNIT, name);
    const Symbol *tech =
        unit != NULL ? parser_lookup(parser, SYMBOL_TECH, name) : parser_require(parser, SYMBOL_TECH, name);
    if (tech == NULL && (unit == NULL || !parser_check_defined(parser, unit))) {
        return false;
    }
    if (tech == NULL && unit->unlocker == NO_ID) {
        *command = (EffectCommand){EFFECT_ENABLE_UNIT, unit->id, 0, NO_ID, 0};
    } else {
        int32_t disabled = tech != NULL ? tech->id : unit->unlocker;
        *command = (EffectCommand){EFFECT_DISABLE_TECH, NO_ID, NO_ID, NO_ID, disabled * MILLI_ONE};
    }
    return true;
}

static void remove_command(Parser *parser, Effect *effect, const EffectCommand *unwanted)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < effect->command_count; i++) {
        EffectCommand *commands = &parser->commands.items[effect->first_command];
        if (!rule_records_equal(&EFFECT_COMMAND_TABLE, &commands[i], unwanted)) {
            commands[kept++] = commands[i];
        }
    }
    effect->command_count = kept;
}

static bool read_tech_tree(Parser *parser, EffectId tree, bool lacks, Word names)
{
    Word name = word_take(&names);
    do {
        EffectCommand command;
        if (!read_lack(parser, name, &command) || (lacks && !effect_append(parser, tree, command))) {
            return false;
        }
        if (!lacks) {
            remove_command(parser, &parser->effects.items[tree], &command);
        }
        name = word_take(&names);
    } while (name.length > 0);
    return true;
}

static bool start_later_bonus(Parser *parser, Word needs)
{
    char ending[NAME_BYTES];
    (void)snprintf(ending, sizeof ending, "-from-%.*s", WORD_ARGS(needs));
    TechId id = NO_ID;
    if (!tech_add_hidden(parser, parser->block->name, ending, &id)) {
        return false;
    }
    Tech *tech = &parser->techs.items[id];
    tech->civ = parser->block->id;
    parser->effect = tech->effect;
    return tech_set_record(parser, tech, word_from("needs"), needs);
}

bool civ_statement(Parser *parser, Word verb, Word rest)
{
    const Civ *civ = &parser->rules->civs[parser->block->id];
    if (word_is(verb, "lacks") || word_is(verb, "has")) {
        return read_tech_tree(parser, civ->tech_tree_effect, word_is(verb, "lacks"), rest);
    }
    if (word_is(verb, "from")) {
        return start_later_bonus(parser, word_take(&rest)) && parser_check_end(parser, rest);
    }
    if (word_is(verb, "team")) {
        parser->effect = civ->team_bonus_effect;
        return parser_check_end(parser, rest);
    }
    return effect_statement(parser, verb, rest);
}

// The statements of rule text that make effects, in technologies and civilisations alike.
#include "io/pack/rules_parser.h"
#include "io/pack/rules_words.h"

enum {
    MAX_OPERAND = MAX_RULE_AMOUNT * MILLI_ONE,
    MAX_PACKED_AMOUNT = PACKED_CLASS - 1,
    PERCENT = MILLI_ONE / 100
};

typedef enum Verb {
    VERB_SET,
    VERB_ADD,
    VERB_MULTIPLY,
    VERB_ENABLE,
    VERB_DISABLE,
    VERB_UPGRADE,
    VERB_FREE
} Verb;

static const char *const VERB_NAMES[] = {"set", "add", "multiply", "enable", "disable", "upgrade", "free"};
static const Vocabulary VERB_WORDS = {"effect", VERB_NAMES, COUNT_OF(VERB_NAMES), 0};

EffectId effect_add_empty(Parser *parser)
{
    LIST_PUSH(&parser->effects, (Effect){parser->commands.count, 0});
    return (EffectId)(parser->effects.count - 1);
}

bool effect_append(Parser *parser, EffectId effect, EffectCommand command)
{
    Effect *span = &parser->effects.items[effect];
    if (span->command_count == UINT16_MAX || parser->commands.count + span->command_count >= MAX_LISTED_RULES) {
        return parser_fail(parser, "more than the limit of %d commands in one effect, or %d in all", UINT16_MAX,
                           MAX_LISTED_RULES);
    }
    if (span->first_command + span->command_count != parser->commands.count) { // move it to the end, where it can grow
        for (uint32_t i = 0; i < span->command_count; i++) {
            EffectCommand earlier = parser->commands.items[span->first_command + i];
            LIST_PUSH(&parser->commands, earlier);
        }
        span->first_command = parser->commands.count - span->command_count;
    }
    LIST_PUSH(&parser->commands, command);
    span->command_count++;
    return true;
}

static bool emit(Parser *parser, EffectType type, int32_t a, int32_t b, int32_t c, Milli d)
{
    return effect_append(parser, parser->effect, (EffectCommand){(int16_t)type, (int16_t)a, (int16_t)b, (int16_t)c, d});
}

static bool read_all_targets(Parser *parser, Word words, TargetKind usual, uint32_t allowed)
{
    parser->targets.count = 0;
    for (Word word = word_take(&words); word.length > 0; word = word_take(&words)) {
        if (!parser_read_target(parser, word, usual, allowed)) {
            return false;
        }
    }
    return parser->targets.count > 0 || parser_fail(parser, "the effect does not say what it applies to");
}

// Cuts `words` short before `joint`, and gives what follows it. False if it is not there.
static bool split_at(Word *words, const char *joint, Word *after)
{
    *after = *words;
    for (Word word = word_take(after); word.length > 0; word = word_take(after)) {
        if (word_is(word, joint)) {
            words->length = (size_t)(word.chars - words->chars);
            return true;
        }
    }
    return false;
}

static bool change_tech(Parser *parser, Verb verb, TechId tech, int16_t attribute, int16_t stock, Milli operand)
{
    if (verb == VERB_MULTIPLY || (attribute != ATTRIBUTE_TRAIN_TIME && stock == NO_ID)) {
        return parser_fail(parser, "a technology takes only 'set' or 'add', with time=SECONDS or cost=STOCK:AMOUNT");
    }
    return emit(parser, stock != NO_ID ? EFFECT_TECH_COST : EFFECT_TECH_TIME, tech, stock, verb == VERB_ADD, operand);
}

// `stock` is NO_ID unless the attribute is one part of a cost.
static bool change_targets(Parser *parser, Verb verb, int16_t attribute, int16_t stock, Milli operand)
{
    static const EffectType TYPES[] = {EFFECT_SET_ATTRIBUTE, EFFECT_ADD_ATTRIBUTE, EFFECT_MULTIPLY_ATTRIBUTE};
    static const int16_t COST_ATTRIBUTES[STOCK_COUNT] = {ATTRIBUTE_FOOD_COST, ATTRIBUTE_WOOD_COST, ATTRIBUTE_STONE_COST,
                                                         ATTRIBUTE_GOLD_COST};
    bool done = true;
    for (uint32_t i = 0; i < parser->targets.count && done; i++) {
        Target target = parser->targets.items[i];
        done = target.kind == TARGET_KIND_TECH ? change_tech(parser, verb, target.id, attribute, stock, operand)
                                               : emit(parser, TYPES[verb], target_id(target, TARGET_KIND_UNIT),
                                                      target_id(target, TARGET_KIND_CLASS),
                                                      stock != NO_ID ? COST_ATTRIBUTES[stock] : attribute, operand);
    }
    return done;
}

static bool read_operand(Parser *parser, Verb verb, Word key, Word word, Milli *operand)
{
    return parser_read_milli(parser, key, word, verb == VERB_MULTIPLY ? 0 : -MAX_OPERAND, MAX_OPERAND, operand);
}

static bool read_packed(Parser *parser, Verb verb, Word name, Word word, Milli *operand)
{
    int16_t armour_class = 0;
    int32_t amount = 0;
    if (!parser_read_word(parser, &ARMOUR_WORDS, name, &armour_class)) {
        return false;
    }
    if (verb != VERB_MULTIPLY) {
        if (!parser_read_integer(parser, name, word, armour_class > 0 ? -MAX_PACKED_AMOUNT : 0, MAX_PACKED_AMOUNT,
                                 &amount)) {
            return false;
        }
    } else if (word_to_milli(word, &amount) && amount >= 0 && amount <= MAX_PACKED_AMOUNT * PERCENT &&
               amount % PERCENT == 0) {
        amount /= PERCENT;
    } else {
        return parser_fail(parser, "%.*s takes a factor from 0 to 2.55 in hundredths, not '%.*s'", WORD_ARGS(name),
                           WORD_ARGS(word));
    }
    *operand = (armour_class * PACKED_CLASS + abs_i32(amount)) * (amount < 0 ? -MILLI_ONE : MILLI_ONE);
    return true;
}

// An attack, an armour or a cost, by its parts.
static bool change_parts(Parser *parser, Verb verb, int16_t attribute, Word list)
{
    bool done = true;
    while (list.length > 0 && done) {
        Word name;
        Word amount;
        int16_t stock = NO_ID;
        Milli operand = 0;
        done = parser_take_pair(parser, &list, &name, &amount) &&
               (attribute == ATTRIBUTE_COSTS ? parser_read_word(parser, &STOCK_WORDS, name, &stock) &&
                                                   read_operand(parser, verb, name, amount, &operand)
                                             : read_packed(parser, verb, name, amount, &operand)) &&
               change_targets(parser, verb, attribute, stock, operand);
    }
    return done;
}

static bool change_attribute(Parser *parser, Verb verb, Word key, Word value)
{
    int16_t attribute = 0;
    Milli operand = 0;
    if (!parser_read_word(parser, &ATTRIBUTE_WORDS, key, &attribute)) {
        return false;
    }
    if (attribute == ATTRIBUTE_ATTACK || attribute == ATTRIBUTE_ARMOUR ||
        (attribute == ATTRIBUTE_COSTS && !word_to_milli(value, &operand))) {
        return change_parts(parser, verb, attribute, value);
    }
    if (attribute != ATTRIBUTE_PROJECTILE && attribute != ATTRIBUTE_SMART) {
        return read_operand(parser, verb, key, value, &operand) &&
               change_targets(parser, verb, attribute, NO_ID, operand);
    }
    if (verb != VERB_SET) {
        return parser_fail(parser, "%.*s can only be set", WORD_ARGS(key));
    }
    if (attribute == ATTRIBUTE_SMART) {
        int16_t answer = 0;
        return parser_read_word(parser, &FLAG_WORDS, value, &answer) &&
               change_targets(parser, verb, attribute, NO_ID, answer * MILLI_ONE);
    }
    const Symbol *missile = parser_require(parser, SYMBOL_UNIT, value);
    return missile != NULL && change_targets(parser, verb, attribute, NO_ID, missile->id * MILLI_ONE);
}

static bool change_resource(Parser *parser, Verb verb, Word key, Word value)
{
    int16_t resource = 0;
    Milli operand = 0;
    if (word_find(key, RESOURCE_WORDS.words, RESOURCE_WORDS.count) < 0 &&
        word_find(key, ATTRIBUTE_WORDS.words, ATTRIBUTE_WORDS.count) >= 0) {
        return parser_fail(parser, "say whose %.*s changes: end the line with 'for' and the units", WORD_ARGS(key));
    }
    return parser_read_word(parser, &RESOURCE_WORDS, key, &resource) &&
           read_operand(parser, verb, key, value, &operand) &&
           emit(parser, verb == VERB_MULTIPLY ? EFFECT_MULTIPLY_RESOURCE : EFFECT_CHANGE_RESOURCE, resource,
                verb == VERB_ADD, NO_ID, operand);
}

// "KEY=VALUE... for TARGET...", or with no targets the player's resources.
static bool read_changes(Parser *parser, Verb verb, Word changes)
{
    Word targets;
    bool targeted = split_at(&changes, "for", &targets);
    if (targeted && !read_all_targets(parser, targets, TARGET_KIND_UNIT, UNITS_OR_CLASSES | TECHS_ONLY)) {
        return false;
    }
    Word word = word_take(&changes);
    do {
        Word key;
        if (!parser_split_setting(parser, &word, &key) ||
            !(targeted ? change_attribute : change_resource)(parser, verb, key, word)) {
            return false;
        }
        word = word_take(&changes);
    } while (word.length > 0);
    return true;
}

static bool read_upgrade(Parser *parser, Word units)
{
    Word rest;
    Word name = split_at(&units, "to", &rest) ? word_take(&rest) : word_from("");
    if (name.length == 0 || word_take(&rest).length > 0) {
        return parser_fail(parser, "expected 'upgrade UNIT... to UNIT'");
    }
    const Symbol *better = parser_require(parser, SYMBOL_UNIT, name);
    bool done = better != NULL && read_all_targets(parser, units, TARGET_KIND_UNIT, UNITS_ONLY);
    for (uint32_t i = 0; i < parser->targets.count && done; i++) {
        done = emit(parser, EFFECT_UPGRADE_UNIT, parser->targets.items[i].id, better->id, NO_ID, 0);
    }
    return done;
}

static bool read_switch(Parser *parser, Verb verb, Word words)
{
    bool done = read_all_targets(parser, words, TARGET_KIND_UNIT, UNITS_ONLY | (verb == VERB_DISABLE ? TECHS_ONLY : 0));
    for (uint32_t i = 0; i < parser->targets.count && done; i++) {
        Target target = parser->targets.items[i];
        done = target.kind == TARGET_KIND_TECH
                   ? emit(parser, EFFECT_DISABLE_TECH, NO_ID, NO_ID, NO_ID, target.id * MILLI_ONE)
                   : emit(parser, EFFECT_ENABLE_UNIT, target.id, verb == VERB_ENABLE, NO_ID, 0);
    }
    return done;
}

// With neither cost nor time, a technology completes by itself.
static bool read_free(Parser *parser, Word words)
{
    bool done = read_all_targets(parser, words, TARGET_KIND_TECH, TECHS_ONLY) &&
                change_targets(parser, VERB_SET, ATTRIBUTE_TRAIN_TIME, NO_ID, 0);
    for (int stock = 0; stock < STOCK_COUNT && done; stock++) {
        done = change_targets(parser, VERB_SET, ATTRIBUTE_COSTS, (int16_t)stock, 0);
    }
    return done;
}

bool effect_statement(Parser *parser, Word verb, Word rest)
{
    int16_t number = 0;
    if (!parser_read_word(parser, &VERB_WORDS, verb, &number)) {
        return false;
    }
    switch ((Verb)number) {
    case VERB_ENABLE:
    case VERB_DISABLE:
        return read_switch(parser, (Verb)number, rest);
    case VERB_UPGRADE:
        return read_upgrade(parser, rest);
    case VERB_FREE:
        return read_free(parser, rest);
    default:
        return read_changes(parser, (Verb)number, rest);
    }
}

// What can follow `key=` in rule text: numbers, words, names and lists of them.
#include "core/suggestion.h"
#include "io/pack/rules_parser.h"
#include "io/pack/rules_words.h"

#include <string.h>

enum {
    MOST_WORDS_LISTED = 11
};

bool parser_read_integer(Parser *parser, Word what, Word word, int32_t low, int32_t high, int32_t *value)
{
    int64_t number = 0;
    if (!word_to_integer(word, &number) || number < low || number > high) {
        return parser_fail(parser, "%.*s takes a whole number from %d to %d, not '%.*s'", WORD_ARGS(what), low, high,
                           WORD_ARGS(word));
    }
    *value = (int32_t)number;
    return true;
}

bool parser_read_milli(Parser *parser, Word what, Word word, Milli low, Milli high, Milli *value)
{
    if (!word_to_milli(word, value) || *value < low || *value > high) {
        return parser_fail(parser, "%.*s takes a number from %d to %d, not '%.*s'", WORD_ARGS(what), low / MILLI_ONE,
                           high / MILLI_ONE, WORD_ARGS(word));
    }
    return true;
}

static bool fail_unknown_word(Parser *parser, const Vocabulary *words, Word word)
{
    const char *names[MOST_WORDS_LISTED];
    size_t count = 0;
    Suggestion suggestion = {.word = word};
    for (size_t i = 0; i < words->count; i++) {
        if (words->words[i] != NULL) {
            names[count++ % MOST_WORDS_LISTED] = words->words[i];
            suggestion_consider(&suggestion, words->words[i]);
        }
    }
    if (count > MOST_WORDS_LISTED) {
        return parser_fail(parser, "there is no %s '%.*s'%s", words->noun, WORD_ARGS(word), suggestion.text);
    }
    Alternatives alternatives = alternatives_list(names, count);
    return parser_fail(parser, "there is no %s '%.*s'; choose %s", words->noun, WORD_ARGS(word), alternatives.text);
}

bool parser_read_word(Parser *parser, const Vocabulary *words, Word word, int16_t *value)
{
    int64_t number = word_find(word, words->words, words->count);
    if (number < 0 && (!word_to_integer(word, &number) || number < 0 || number >= words->number_limit)) {
        return fail_unknown_word(parser, words, word);
    }
    *value = (int16_t)number;
    return true;
}

bool parser_take_pair(Parser *parser, Word *list, Word *name, Word *amount)
{
    const Word pair = word_take_until(list, ',');
    *amount = pair;
    *name = word_take_until(amount, ':');
    return amount->length > 0 || parser_fail(parser, "expected NAME:AMOUNT, not '%.*s'", WORD_ARGS(pair));
}

bool parser_split_setting(Parser *parser, Word *word, Word *key)
{
    const Word whole = *word;
    *key = word_take_until(word, '=');
    return (key->length > 0 && word->length > 0) ||
           parser_fail(parser, "expected KEY=VALUE with no spaces, not '%.*s'", WORD_ARGS(whole));
}

bool parser_check_end(Parser *parser, Word rest)
{
    Word extra = word_take(&rest);
    return extra.length == 0 || parser_fail(parser, "expected the end of the line, not '%.*s'", WORD_ARGS(extra));
}

bool parser_read_shown_name(Parser *parser, Word value, Names *names)
{
    if (value.length >= 2 && value.chars[0] == '"' && value.chars[value.length - 1] == '"') {
        value = (Word){value.chars + 1, value.length - 2};
    }
    if (value.length == 0 || value.length >= NAME_BYTES || memchr(value.chars, '"', value.length) != NULL) {
        return parser_fail(parser, "a name takes from 1 to %d bytes, between double quotes if it has spaces",
                           NAME_BYTES - 1);
    }
    memset(names->shown, 0, NAME_BYTES);
    memcpy(names->shown, value.chars, value.length);
    text_make_printable(names->shown);
    return true;
}

bool parser_read_costs(Parser *parser, Word list, Cost *costs)
{
    Cost wanted[STOCK_COUNT + MAX_COSTS];
    size_t count = 0;
    uint32_t named = 0;
    while (list.length > 0 && !word_is(list, "none")) {
        Word name;
        Word amount;
        Cost cost = {.paid = true};
        if (!parser_take_pair(parser, &list, &name, &amount) ||
            !parser_read_word(parser, &STOCK_WORDS, name, &cost.resource) ||
            !parser_read_integer(parser, name, amount, 0, MAX_RULE_AMOUNT, &cost.amount)) {
            return false;
        }
        if ((named >> cost.resource & 1U) != 0) {
            return parser_fail(parser, "the cost names %.*s twice", WORD_ARGS(name));
        }
        named |= 1U << cost.resource;
        wanted[count++] = cost;
    }
    for (size_t i = 0; i < MAX_COSTS; i++) {
        if (costs[i].resource != NO_ID && !costs[i].paid) {
            wanted[count++] = costs[i];
        }
    }
    if (count > MAX_COSTS) {
        return parser_fail(parser, "a cost has at most %d parts, and population is one of them", MAX_COSTS);
    }
    for (size_t i = 0; i < MAX_COSTS; i++) {
        costs[i] = i < count ? wanted[i] : (Cost){.resource = NO_ID};
    }
    return true;
}

static bool read_scalar(Parser *parser, const Setting *setting, const RuleField *field, Word word, int32_t *value)
{
    static const SymbolKind SYMBOL_KINDS[] = {[RULE_UNIT] = SYMBOL_UNIT,
                                              [RULE_TECH] = SYMBOL_TECH,
                                              [RULE_CIV] = SYMBOL_CIV,
                                              [RULE_TERRAIN] = SYMBOL_TERRAIN,
                                              [RULE_RESTRICTION] = SYMBOL_GROUND};
    if (field->kind >= RULE_UNIT && field->low == NO_ID && word_is(word, "none")) {
        *value = NO_ID;
        return true;
    }
    if (setting->words != NULL) {
        int16_t number = 0;
        bool known = parser_read_word(parser, setting->words, word, &number);
        *value = number;
        return known;
    }
    if (field->kind == RULE_MILLI) {
        return parser_read_milli(parser, word_from(setting->key), word, field->low, field->high, value);
    }
    if (field->kind == RULE_INTEGER) {
        return parser_read_integer(parser, word_from(setting->key), word, field->low, field->high, value);
    }
    CHECK(field->kind < COUNT_OF(SYMBOL_KINDS));
    const Symbol *symbol = parser_require(parser, SYMBOL_KINDS[field->kind], word);
    *value = symbol != NULL ? symbol->id : NO_ID;
    return symbol != NULL;
}

// Where a member holds several values and fewer are given, a figure repeats the last and an id is none.
static bool read_setting(Parser *parser, const Setting *setting, const RuleField *field, char *record, Word list)
{
    size_t size = scalar_size(field->field.scalar);
    int32_t value = 0;
    for (size_t at = 0; at < field->field.size; at += size) {
        if (at > 0 && list.length == 0) {
            value = field->kind >= RULE_UNIT ? NO_ID : value;
        } else if (!read_scalar(parser, setting, field, word_take_until(&list, ','), &value)) {
            return false;
        }
        rule_field_put(field, record + setting->offset + at, value);
    }
    return list.length == 0 || parser_fail(parser, "%s takes at most %zu value%s", setting->key,
                                           field->field.size / size, field->field.size > size ? "s" : "");
}

bool parser_set(Parser *parser, const Settings *settings, void *record, Word key, Word value)
{
    for (const Setting *setting = settings->items; setting < settings->items + settings->count; setting++) {
        if (word_is(key, setting->key)) {
            return read_setting(parser, setting, rule_field_at(settings->table, setting->offset), record, value);
        }
    }
    Suggestion suggestion = {.word = key};
    for (size_t i = 0; i < settings->count; i++) {
        suggestion_consider(&suggestion, settings->items[i].key);
    }
    for (const char *const *other = settings->other_keys; *other != NULL; other++) {
        suggestion_consider(&suggestion, *other);
    }
    return parser_fail(parser, "a %s has no setting '%.*s'%s", settings->table->noun, WORD_ARGS(key), suggestion.text);
}

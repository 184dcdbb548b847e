// The names that rule text declares, and the lists of them that statements take.
#include "core/suggestion.h"
#include "io/pack/rules_parser.h"
#include "io/pack/rules_words.h"

#include <string.h>

enum {
    MAX_SYMBOLS = 16384,
    INDEX_SIZE = 2 * MAX_SYMBOLS,
    MAX_TARGETS = 4096
};

const char *const SYMBOL_KEYWORDS[SYMBOL_KIND_COUNT] = {"unit", "template", "group", "tech",
                                                        "civ",  "terrain",  "ground"};

static const char *const TARGET_PREFIXES[] = {"unit", "class", "tech", "terrain"};

// The entry of the index that holds the symbol, or the empty one where it would go.
static uint16_t *index_entry(const Parser *parser, SymbolKind kind, Word name)
{
    uint32_t hash = kind;
    for (size_t i = 0; i < name.length; i++) {
        hash = (hash ^ ((uint8_t)name.chars[i] | 0x20U)) * 0x01000193U; // FNV-1a, blind to letter case
    }
    for (;; hash++) {
        uint16_t *entry = &parser->index[hash % INDEX_SIZE];
        if (*entry == 0 || (parser->symbols.items[*entry - 1].kind == kind &&
                            word_equal(parser->symbols.items[*entry - 1].name, name))) {
            return entry;
        }
    }
}

Symbol *parser_lookup(const Parser *parser, SymbolKind kind, Word name)
{
    uint16_t entry = parser->symbols.items != NULL ? *index_entry(parser, kind, name) : 0;
    return entry != 0 ? &parser->symbols.items[entry - 1] : NULL;
}

Symbol *parser_require(Parser *parser, SymbolKind kind, Word name)
{
    Symbol *symbol = parser_lookup(parser, kind, name);
    if (symbol != NULL) {
        return symbol;
    }
    Suggestion suggestion = {.word = name};
    for (uint32_t i = 0; parser->symbols.items != NULL && i < parser->symbols.count; i++) {
        char candidate[NAME_BYTES];
        if (parser->symbols.items[i].kind == kind && word_copy(parser->symbols.items[i].name, candidate, NAME_BYTES)) {
            suggestion_consider(&suggestion, candidate);
        }
    }
    (void)parser_fail(parser, "there is no %s '%.*s'%s", SYMBOL_KEYWORDS[kind], WORD_ARGS(name), suggestion.text);
    return NULL;
}

bool parser_check_defined(Parser *parser, const Symbol *symbol)
{
    return (symbol->defined && symbol != parser->block) ||
           parser_fail(parser, "the %s '%.*s' must come before this line, but it is at %s:%u",
                       SYMBOL_KEYWORDS[symbol->kind], WORD_ARGS(symbol->name), symbol->declared.file,
                       symbol->declared.line);
}

static bool is_good_name(Word name)
{
    bool good = name.length > 0 && name.length < NAME_BYTES && name.chars[0] >= 'a' && name.chars[0] <= 'z';
    for (size_t i = 0; good && i < name.length; i++) {
        good = strchr("abcdefghijklmnopqrstuvwxyz0123456789-", name.chars[i]) != NULL;
    }
    return good && !word_is(name, "none") && !word_is(name, "nothing") && !word_is(name, "granting") &&
           !word_is(name, "for") && !word_is(name, "to");
}

// Units, templates and groups can stand in the same places, so no two of them may share a name.
static const Symbol *find_rival(const Parser *parser, SymbolKind kind, Word name)
{
    const Symbol *rival = parser_lookup(parser, kind, name);
    for (int other = SYMBOL_UNIT; other <= SYMBOL_GROUP && kind <= SYMBOL_GROUP && rival == NULL; other++) {
        rival = parser_lookup(parser, (SymbolKind)other, name);
    }
    return rival;
}

bool parser_declare(Parser *parser, SymbolKind kind, Word name, int16_t id)
{
    if (!is_good_name(name)) {
        return parser_fail(parser,
                           "'%.*s' cannot name a %s: use up to %d small letters, digits and hyphens, a letter first",
                           WORD_ARGS(name), SYMBOL_KEYWORDS[kind], NAME_BYTES - 1);
    }
    const Symbol *rival = find_rival(parser, kind, name);
    if (rival != NULL) {
        return parser_fail(parser, "'%.*s' is already the %s at %s:%u; to alter that, write 'change %s %.*s'",
                           WORD_ARGS(name), SYMBOL_KEYWORDS[rival->kind], rival->declared.file, rival->declared.line,
                           SYMBOL_KEYWORDS[rival->kind], WORD_ARGS(name));
    }
    if (parser->symbols.count == MAX_SYMBOLS) {
        return parser_fail(parser, "more than the limit of %d names", MAX_SYMBOLS);
    }
    if (parser->symbols.items == NULL) {
        parser->index = memory_alloc(INDEX_SIZE, sizeof *parser->index);
        parser->symbols.items = list_grow(NULL, &parser->symbols.capacity, 1, sizeof(Symbol));
    }
    uint16_t *entry = index_entry(parser, kind, name);
    LIST_PUSH(&parser->symbols,
              (Symbol){.name = name, .kind = kind, .id = id, .unlocker = NO_ID, .declared = parser->place});
    *entry = (uint16_t)parser->symbols.count;
    return true;
}

static bool add_target(Parser *parser, Word word, Target target, uint32_t allowed)
{
    if ((allowed >> target.kind & 1U) == 0) {
        return parser_fail(parser, "'%.*s' stands for a %s, which does not belong here", WORD_ARGS(word),
                           TARGET_PREFIXES[target.kind]);
    }
    if (parser->targets.count == MAX_TARGETS) {
        return parser_fail(parser, "more than the limit of %d things in one list", MAX_TARGETS);
    }
    LIST_PUSH(&parser->targets, target);
    return true;
}

static bool add_group(Parser *parser, const Symbol *symbol, uint32_t allowed)
{
    if (!parser_check_defined(parser, symbol)) {
        return false;
    }
    Group group = parser->groups.items[symbol->id];
    for (uint32_t i = 0; i < group.count; i++) {
        if (!add_target(parser, symbol->name, parser->members.items[group.first + i], allowed)) {
            return false;
        }
    }
    return true;
}

bool parser_read_target(Parser *parser, Word word, TargetKind usual, uint32_t allowed)
{
    static const SymbolKind SYMBOL_KINDS[] = {
        [TARGET_KIND_UNIT] = SYMBOL_UNIT, [TARGET_KIND_TECH] = SYMBOL_TECH, [TARGET_KIND_TERRAIN] = SYMBOL_TERRAIN};
    Word name = word;
    Word prefix = word_take_until(&name, ':');
    Target target = {.kind = usual};
    if (prefix.length == word.length) {
        name = word;
        const Symbol *group = parser_lookup(parser, SYMBOL_GROUP, name);
        if (group != NULL) {
            return add_group(parser, group, allowed);
        }
    } else {
        const Vocabulary prefixes = {"prefix", TARGET_PREFIXES, COUNT_OF(TARGET_PREFIXES), 0};
        if (!parser_read_word(parser, &prefixes, prefix, &target.id)) {
            return false;
        }
        target.kind = (TargetKind)target.id;
    }
    if (target.kind == TARGET_KIND_CLASS) {
        return parser_read_word(parser, &CLASS_WORDS, name, &target.id) && add_target(parser, word, target, allowed);
    }
    const Symbol *symbol = parser_require(parser, SYMBOL_KINDS[target.kind], name);
    return symbol != NULL && add_target(parser, word, (Target){target.kind, symbol->id}, allowed);
}

bool parser_read_targets(Parser *parser, Word list, TargetKind usual, uint32_t allowed)
{
    parser->targets.count = 0;
    while (list.length > 0) {
        if (!parser_read_target(parser, word_take_until(&list, ','), usual, allowed)) {
            return false;
        }
    }
    return true;
}

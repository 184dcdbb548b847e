// Rule text as files, lines and blocks. What is inside a block is read by the other rules_*.c. Every value is checked
// where it is read, so the tables need no repair afterwards.
#include "io/pack/rules_text.h"

#include "io/pack/rules_parser.h"
#include "sim/rules/classic_names.h"
#include "sim/rules/loading.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_RULE_FILES = 256,
    MAX_FILE_NAME_BYTES = 200,
    MAX_GROUP_MEMBERS = 1 << 16
};

static const char ROOT_FILE[] = "rules/rules.txt";

// Ids that are not given are dealt from `first_free` up, clear of those that the original's scripts and scenarios use.
static const struct {
    int32_t first_free, limit;
} ID_RANGES[SYMBOL_KIND_COUNT] = {
    [SYMBOL_UNIT] = {1000, MAX_UNIT_TYPES},  [SYMBOL_TEMPLATE] = {0, INT16_MAX}, [SYMBOL_GROUP] = {0, INT16_MAX},
    [SYMBOL_TECH] = {512, MAX_TECHS},        [SYMBOL_CIV] = {0, MAX_CIVS},       [SYMBOL_TERRAIN] = {0, MAX_TERRAINS},
    [SYMBOL_GROUND] = {0, MAX_RESTRICTIONS},
};

typedef struct Line {
    Place place;
    Word words;
    uint32_t symbol; // one more than the place of the symbol that it declares, or 0
} Line;

// A file whose lines are being collected.
typedef struct OpenFile {
    Place place;
    Word rest;
} OpenFile;

typedef struct Loader {
    Parser parser;
    const FileSource *files;
    LIST(Text) texts;
    LIST(OpenFile) open; // the innermost last
    LIST(Line) lines;
    uint32_t counts[SYMBOL_KIND_COUNT]; // the size that each table needs
} Loader;

static Word without_comment(Word line)
{
    bool quoted = false;
    for (size_t i = 0; i < line.length; i++) {
        quoted ^= line.chars[i] == '"';
        if (line.chars[i] == '#' && !quoted) {
            line.length = i;
        }
    }
    return line;
}

static void open_text(Loader *loader, const Text *text)
{
    LIST_PUSH(&loader->open, (OpenFile){{text->name, 0}, {text->chars, text->length}});
}

static bool open_file(Loader *loader, const char *name)
{
    Text text;
    if (!source_read(loader->files, name, &text, loader->parser.error)) {
        return false;
    }
    LIST_PUSH(&loader->texts, text);
    open_text(loader, &text);
    return true;
}

static bool include(Loader *loader, Word rest)
{
    Parser *parser = &loader->parser;
    Word file = word_take(&rest);
    if (file.length == 0 || file.length > MAX_FILE_NAME_BYTES || word_take(&rest).length > 0) {
        return parser_fail(parser, "expected 'include' and the name of one file in rules/");
    }
    if (loader->texts.count == MAX_RULE_FILES) {
        return parser_fail(parser, "more than the limit of %d included files; does one include itself?",
                           MAX_RULE_FILES);
    }
    char name[sizeof ROOT_FILE + MAX_FILE_NAME_BYTES];
    (void)snprintf(name, sizeof name, "rules/%.*s", (int)file.length, file.chars);
    return open_file(loader, name) || parser_fail(parser, "%s", parser->error->message);
}

// Reads "[ID] NAME" off the front of the line.
static bool declare(Loader *loader, SymbolKind kind, Line *line)
{
    Parser *parser = &loader->parser;
    Word name = word_take(&line->words);
    int32_t id = NO_ID;
    int64_t number = 0;
    if (kind != SYMBOL_TEMPLATE && kind != SYMBOL_GROUP && word_to_integer(name, &number)) {
        if (!parser_read_integer(parser, word_from("the id"), name, 0, ID_RANGES[kind].limit - 1, &id)) {
            return false;
        }
        loader->counts[kind] = max_u32(loader->counts[kind], (uint32_t)id + 1);
        name = word_take(&line->words);
    }
    line->symbol = parser->symbols.count + 1;
    return parser_declare(parser, kind, name, (int16_t)id);
}

static bool collect_line(Loader *loader, Word words)
{
    Line line = {loader->parser.place, words, 0};
    Word first = word_take(&words);
    if (word_is(first, "include")) {
        return include(loader, words);
    }
    int32_t kind = word_find(first, SYMBOL_KEYWORDS, SYMBOL_KIND_COUNT);
    if (kind >= 0) {
        line.words = words;
        if (!declare(loader, (SymbolKind)kind, &line)) {
            return false;
        }
    }
    if (first.length > 0) {
        LIST_PUSH(&loader->lines, line);
    }
    return true;
}

// The first pass, over the open file and all that it includes.
static bool collect_lines(Loader *loader)
{
    while (loader->open.count > 0) {
        OpenFile *file = &loader->open.items[loader->open.count - 1];
        if (file->rest.length == 0) {
            loader->open.count--;
            continue;
        }
        file->place.line++;
        loader->parser.place = file->place;
        if (!collect_line(loader, without_comment(word_take_until(&file->rest, '\n')))) {
            return false;
        }
    }
    return true;
}

static bool deal_ids_of_kind(Loader *loader, SymbolKind kind, const Symbol **owners)
{
    Parser *parser = &loader->parser;
    for (uint32_t i = 0; i < parser->symbols.count; i++) {
        Symbol *symbol = &parser->symbols.items[i];
        if (symbol->kind != kind) {
            continue;
        }
        parser->place = symbol->declared;
        if (symbol->id == NO_ID) {
            int32_t id = max_i32((int32_t)loader->counts[kind], ID_RANGES[kind].first_free);
            if (id >= ID_RANGES[kind].limit) {
                return parser_fail(parser, "no id is left for this %s: the limit is %d", SYMBOL_KEYWORDS[kind], id);
            }
            symbol->id = (int16_t)id;
            loader->counts[kind] = (uint32_t)id + 1;
        }
        const Symbol *owner = owners[symbol->id];
        if (owner != NULL) {
            return parser_fail(parser, "%s %d is already '%.*s', at %s:%u", SYMBOL_KEYWORDS[kind], symbol->id,
                               WORD_ARGS(owner->name), owner->declared.file, owner->declared.line);
        }
        owners[symbol->id] = symbol;
    }
    for (uint32_t id = 0; kind == SYMBOL_CIV && id < loader->counts[kind]; id++) {
        if (owners[id] == NULL) {
            return parser_fail(parser, "there is no civ %u: their ids must leave no gap", id);
        }
    }
    return true;
}

static bool deal_ids(Loader *loader)
{
    bool dealt = true;
    for (int kind = 0; kind < SYMBOL_KIND_COUNT && dealt; kind++) {
        size_t most =
            max_u32(loader->counts[kind], (uint32_t)ID_RANGES[kind].first_free) + loader->parser.symbols.count;
        const Symbol **owners = memory_alloc(most, sizeof(const Symbol *));
        dealt = deal_ids_of_kind(loader, (SymbolKind)kind, owners);
        memory_free(owners);
    }
    return dealt;
}

// Every civilisation shares one table of units; what sets them apart is effects.
static bool make_tables(Loader *loader)
{
    Parser *parser = &loader->parser;
    Rules *rules = parser->rules;
    rules->unit_count = loader->counts[SYMBOL_UNIT];
    rules->civ_count = loader->counts[SYMBOL_CIV];
    rules->terrain_count = loader->counts[SYMBOL_TERRAIN];
    rules->restriction_count = loader->counts[SYMBOL_GROUND];
    if (!rules_check_sizes(rules, loader->texts.items[0].name, parser->error)) {
        return false;
    }
    rules->unit_names = memory_alloc(rules->unit_count, sizeof *rules->unit_names);
    rules->civs = memory_alloc(rules->civ_count, sizeof *rules->civs);
    rules->terrains = memory_alloc(rules->terrain_count, sizeof *rules->terrains);
    rules->restrictions = memory_alloc(rules->restriction_count, sizeof *rules->restrictions);
    UnitType *units = memory_alloc(rules->unit_count, sizeof *units);
    for (uint32_t id = 0; id < rules->unit_count; id++) {
        units[id] = unit_type_blank((UnitTypeId)id);
    }
    for (uint32_t id = 0; id < rules->civ_count; id++) {
        rules->civs[id].units = units;
    }
    for (uint32_t id = 0; id < rules->terrain_count; id++) {
        rules->terrains[id] = terrain_blank();
    }
    while (parser->techs.count < max_u32(loader->counts[SYMBOL_TECH], (uint32_t)ID_RANGES[SYMBOL_TECH].first_free)) {
        LIST_PUSH(&parser->techs, tech_blank());
        LIST_PUSH(&parser->tech_names, (Names){0});
    }
    LIST_RESERVE(&parser->templates, loader->counts[SYMBOL_TEMPLATE]);
    LIST_RESERVE(&parser->groups, loader->counts[SYMBOL_GROUP]);
    return true;
}

static void begin_block(Parser *parser)
{
    Symbol *symbol = parser->block;
    symbol->defined = true;
    switch (symbol->kind) {
    case SYMBOL_UNIT:
        names_from_script(&parser->rules->unit_names[symbol->id], symbol->name);
        unit_begin(parser);
        break;
    case SYMBOL_TEMPLATE:
        unit_begin(parser);
        break;
    case SYMBOL_GROUP:
        parser->groups.items[symbol->id] = (Group){parser->members.count, 0};
        break;
    case SYMBOL_TECH:
        names_from_script(&parser->tech_names.items[symbol->id], symbol->name);
        tech_begin(parser);
        break;
    case SYMBOL_CIV:
        names_from_script(&parser->rules->civs[symbol->id].names, symbol->name);
        civ_begin(parser);
        break;
    case SYMBOL_TERRAIN:
        names_from_script(&parser->rules->terrains[symbol->id].names, symbol->name);
        break;
    default:
        ground_begin(parser);
        break;
    }
}

// How each kind of block reads `like=`, its other settings, and its statements.
static const struct {
    bool (*copy)(Parser *parser, Word parent);
    bool (*set)(Parser *parser, Word key, Word value);
    bool (*statement)(Parser *parser, Word verb, Word rest);
} BLOCKS[SYMBOL_KIND_COUNT] = {
    [SYMBOL_UNIT] = {unit_copy, unit_set, unit_statement}, [SYMBOL_TEMPLATE] = {unit_copy, unit_set, unit_statement},
    [SYMBOL_TECH] = {NULL, tech_set, effect_statement},    [SYMBOL_CIV] = {civ_copy, civ_set, civ_statement},
    [SYMBOL_TERRAIN] = {NULL, terrain_set, NULL},          [SYMBOL_GROUND] = {ground_copy, ground_set, NULL},
};

static bool read_members(Parser *parser, Word words)
{
    parser->targets.count = 0;
    for (Word word = word_take(&words); word.length > 0; word = word_take(&words)) {
        if (!parser_read_target(parser, word, TARGET_KIND_UNIT, UINT32_MAX)) {
            return false;
        }
    }
    if (parser->members.count + parser->targets.count > MAX_GROUP_MEMBERS) {
        return parser_fail(parser, "more than the limit of %d members in all groups", MAX_GROUP_MEMBERS);
    }
    for (uint32_t i = 0; i < parser->targets.count; i++) {
        LIST_PUSH(&parser->members, parser->targets.items[i]);
    }
    parser->groups.items[parser->block->id].count += parser->targets.count;
    return true;
}

// `fresh` is true when nothing has been set in the block yet.
static bool read_settings(Parser *parser, Word words, bool fresh)
{
    SymbolKind kind = parser->block->kind;
    if (kind == SYMBOL_GROUP) {
        return read_members(parser, words);
    }
    for (Word word = word_take(&words); word.length > 0; word = word_take(&words), fresh = false) {
        Word key;
        if (!parser_split_setting(parser, &word, &key)) {
            return false;
        }
        bool copies = BLOCKS[kind].copy != NULL && word_is(key, "like");
        if (copies && !fresh) {
            return parser_fail(parser, "like= must come right after the name of a new %s", SYMBOL_KEYWORDS[kind]);
        }
        if (!(copies ? BLOCKS[kind].copy(parser, word) : BLOCKS[kind].set(parser, key, word))) {
            return false;
        }
    }
    return true;
}

static bool enter_block(Parser *parser, Word settings, bool fresh)
{
    if (parser->block->kind == SYMBOL_TECH) {
        parser->effect = parser->techs.items[parser->block->id].effect;
    } else if (parser->block->kind == SYMBOL_CIV) {
        parser->effect = parser->rules->civs[parser->block->id].tech_tree_effect;
    }
    return read_settings(parser, settings, fresh);
}

static bool reopen_block(Parser *parser, Word rest)
{
    int32_t kind = word_find(word_take(&rest), SYMBOL_KEYWORDS, SYMBOL_KIND_COUNT);
    if (kind < 0 || kind == SYMBOL_GROUP || kind == SYMBOL_TEMPLATE) {
        return parser_fail(parser, "expected 'change', then unit, tech, civ, terrain or ground, then its name");
    }
    parser->block = NULL;
    Symbol *symbol = parser_require(parser, (SymbolKind)kind, word_take(&rest));
    if (symbol == NULL || !parser_check_defined(parser, symbol)) {
        return false;
    }
    parser->block = symbol;
    return enter_block(parser, rest, false);
}

// The second pass, for one line. A block ends with its file.
static bool read_line(Loader *loader, const Line *line)
{
    Parser *parser = &loader->parser;
    parser->block = line->place.file == parser->place.file ? parser->block : NULL;
    parser->place = line->place;
    if (line->symbol != 0) {
        parser->block = &parser->symbols.items[line->symbol - 1];
        begin_block(parser);
        return enter_block(parser, line->words, true);
    }
    Word rest = line->words;
    Word first = word_take(&rest);
    if (word_is(first, "change")) {
        return reopen_block(parser, rest);
    }
    if (parser->block == NULL) {
        return parser_fail(parser,
                           "expected unit, template, group, tech, civ, terrain, ground, change or include, "
                           "not '%.*s'",
                           WORD_ARGS(first));
    }
    if (BLOCKS[parser->block->kind].statement == NULL || memchr(first.chars, '=', first.length) != NULL) {
        return read_settings(parser, line->words, false);
    }
    return BLOCKS[parser->block->kind].statement(parser, first, rest);
}

static void forget_if_empty(const Parser *parser, EffectId *effect)
{
    if (*effect != NO_ID && parser->effects.items[*effect].command_count == 0) {
        *effect = NO_ID;
    }
}

static bool read_blocks(Loader *loader)
{
    Parser *parser = &loader->parser;
    for (uint32_t i = 0; i < loader->lines.count; i++) {
        if (!read_line(loader, &loader->lines.items[i])) {
            return false;
        }
    }
    for (uint32_t id = 0; id < parser->techs.count; id++) {
        forget_if_empty(parser, &parser->techs.items[id].effect);
    }
    for (uint32_t id = 0; id < parser->rules->civ_count; id++) {
        forget_if_empty(parser, &parser->rules->civs[id].tech_tree_effect);
        forget_if_empty(parser, &parser->rules->civs[id].team_bonus_effect);
    }
    return true;
}

static bool is_ever_offered(const Parser *parser, UnitTypeId id)
{
    for (uint32_t i = 0; i < parser->commands.count; i++) {
        const EffectCommand *command = &parser->commands.items[i];
        if ((command->type == EFFECT_ENABLE_UNIT && command->a == id) ||
            (command->type == EFFECT_UPGRADE_UNIT && command->b == id)) {
            return true;
        }
    }
    return parser->rules->civs[0].units[id].enabled;
}

// `needs` is not inherited, which is easy to forget in a unit that is `like` another.
static void warn_of_hidden_units(const Parser *parser, uint32_t first_symbol, Warnings *warnings)
{
    for (uint32_t i = first_symbol; i < parser->symbols.count; i++) {
        const Symbol *symbol = &parser->symbols.items[i];
        if (symbol->kind == SYMBOL_UNIT && parser->rules->civs[0].units[symbol->id].train_at != NO_ID &&
            !is_ever_offered(parser, symbol->id)) {
            warn_at(warnings, symbol->declared.file, symbol->declared.line,
                    "the unit '%.*s' is never on offer: give it needs=, or made-at=none", WORD_ARGS(symbol->name));
        }
    }
}

// Hands the tables to the rules, and frees the rest.
static Rules *close_loader(Loader *loader)
{
    Parser *parser = &loader->parser;
    Rules *rules = parser->rules;
    rules->tasks = parser->tasks.items;
    rules->task_count = parser->tasks.count;
    rules->techs = parser->techs.items;
    rules->tech_names = parser->tech_names.items;
    rules->tech_count = parser->techs.count;
    rules->effects = parser->effects.items;
    rules->effect_count = parser->effects.count;
    rules->effect_commands = parser->commands.items;
    rules->effect_command_count = parser->commands.count;
    for (uint32_t i = 0; i < loader->texts.count; i++) {
        text_free(&loader->texts.items[i]);
    }
    LIST_FREE(&loader->texts);
    LIST_FREE(&loader->open);
    LIST_FREE(&loader->lines);
    LIST_FREE(&parser->symbols);
    LIST_FREE(&parser->templates);
    LIST_FREE(&parser->groups);
    LIST_FREE(&parser->members);
    LIST_FREE(&parser->targets);
    memory_free(parser->index);
    return rules;
}

Rules *pack_load_changed_rules(const FileSource *files, const Text *changes, uint32_t change_count, Warnings *warnings,
                               Error *error)
{
    Loader loader = {.parser = {.error = error, .rules = memory_alloc(1, sizeof(Rules))}, .files = files};
    bool read = open_file(&loader, ROOT_FILE) && collect_lines(&loader);
    const uint32_t first_added = loader.parser.symbols.count;
    for (uint32_t i = 0; i < change_count && read; i++) {
        open_text(&loader, &changes[i]);
        read = collect_lines(&loader);
    }
    read = read && deal_ids(&loader) && make_tables(&loader) && read_blocks(&loader);
    if (read) {
        warn_of_hidden_units(&loader.parser, first_added, warnings);
    }
    Rules *rules = close_loader(&loader);
    if (!read || !rules_check_sizes(rules, ROOT_FILE, error)) {
        rules_destroy(rules);
        return NULL;
    }
    return rules;
}

Rules *pack_load_rules(const FileSource *files, Warnings *warnings, Error *error)
{
    return pack_load_changed_rules(files, NULL, 0, warnings, error);
}

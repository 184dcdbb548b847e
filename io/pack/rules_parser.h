// What the parts of the reader of rule text share. For io/pack/rules_*.c alone.
//
// The text is read twice. The first pass declares every name, so that a unit can name a building further down; the
// second fills the tables, one block after another.
#pragma once

#include "core/source.h"
#include "sim/rules/fields.h"

typedef enum SymbolKind {
    SYMBOL_UNIT,
    SYMBOL_TEMPLATE,
    SYMBOL_GROUP,
    SYMBOL_TECH,
    SYMBOL_CIV,
    SYMBOL_TERRAIN,
    SYMBOL_GROUND,
    SYMBOL_KIND_COUNT
} SymbolKind;

// The words that open blocks.
extern const char *const SYMBOL_KEYWORDS[SYMBOL_KIND_COUNT];

typedef struct Place {
    const char *file;
    uint32_t line;
} Place;

typedef struct Symbol {
    Word name;
    SymbolKind kind;
    int16_t id;
    bool defined;    // the second pass has reached its block
    TechId unlocker; // of a unit: the hidden technology that makes it available, or NO_ID
    Place declared;
} Symbol;

typedef enum TargetKind {
    TARGET_KIND_UNIT,
    TARGET_KIND_CLASS,
    TARGET_KIND_TECH,
    TARGET_KIND_TERRAIN
} TargetKind;

// One of the things that a statement or a group lists.
typedef struct Target {
    TargetKind kind;
    int16_t id;
} Target;

enum {
    UNITS_ONLY = 1 << TARGET_KIND_UNIT,
    UNITS_OR_CLASSES = UNITS_ONLY | 1 << TARGET_KIND_CLASS,
    TECHS_ONLY = 1 << TARGET_KIND_TECH,
    TERRAINS_ONLY = 1 << TARGET_KIND_TERRAIN
};

static inline int16_t target_id(Target target, TargetKind kind)
{
    return (int16_t)(target.kind == kind ? target.id : NO_ID);
}

typedef struct Group {
    uint32_t first, count; // into Parser.members
} Group;

typedef struct Parser {
    Place place; // of the line being read
    Error *error;

    LIST(Symbol) symbols;
    uint16_t *index; // open addressing over `symbols`, each entry one more than its place
    LIST(UnitType) templates;
    LIST(Group) groups;
    LIST(Target) members;
    LIST(Target) targets; // what parser_read_targets has gathered

    Rules *rules; // but for these, which grow and are handed to it at the end:
    LIST(Task) tasks;
    LIST(Tech) techs;
    LIST(Names) tech_names;
    LIST(Effect) effects;
    LIST(EffectCommand) commands;

    Symbol *block;   // the one being read, or NULL
    EffectId effect; // where its effects go
} Parser;

#define parser_fail(parser, ...) error_at((parser)->error, (parser)->place.file, (parser)->place.line, __VA_ARGS__)

// rules_symbols.c

// `id` may be NO_ID for now. Fails on a bad or repeated name.
bool parser_declare(Parser *parser, SymbolKind kind, Word name, int16_t id);

// NULL if there is none; the second also fills the error.
Symbol *parser_lookup(const Parser *parser, SymbolKind kind, Word name);
Symbol *parser_require(Parser *parser, SymbolKind kind, Word name);

// Fails unless the symbol's block has been read to its end.
bool parser_check_defined(Parser *parser, const Symbol *symbol);

// Adds to `targets` one name, `class:NAME`, `tech:NAME`, `terrain:NAME` or the members of a group. A plain name is of
// the kind `usual`. `allowed` has a bit for each TargetKind.
bool parser_read_target(Parser *parser, Word word, TargetKind usual, uint32_t allowed);

// The same for a list with commas, after emptying `targets`.
bool parser_read_targets(Parser *parser, Word list, TargetKind usual, uint32_t allowed);

// rules_values.c

// A record's member that a `key=value` sets without more ado.
typedef struct Setting {
    const char *key;
    uint16_t offset;
    const struct Vocabulary *words; // the names of its values, or NULL
} Setting;

typedef struct Settings {
    const RuleTable *table;
    const Setting *items;
    size_t count;
    const char *const *other_keys; // those that the block reads itself, for suggestions; ends in NULL
} Settings;

// Takes the key off the front of "KEY=VALUE".
bool parser_split_setting(Parser *parser, Word *word, Word *key);

// Fails if any word is left.
bool parser_check_end(Parser *parser, Word rest);

bool parser_set(Parser *parser, const Settings *settings, void *record, Word key, Word value);

// A number within limits, whole or in thousandths. `what` names it in the message.
bool parser_read_integer(Parser *parser, Word what, Word word, int32_t low, int32_t high, int32_t *value);
bool parser_read_milli(Parser *parser, Word what, Word word, Milli low, Milli high, Milli *value);

// One of the words, or a number that the vocabulary allows.
bool parser_read_word(Parser *parser, const struct Vocabulary *words, Word word, int16_t *value);

// Takes "NAME:AMOUNT" from the front of a list with commas.
bool parser_take_pair(Parser *parser, Word *list, Word *name, Word *amount);

bool parser_read_shown_name(Parser *parser, Word value, Names *names);

// Replaces what is paid, from "food:60,gold:20" or "none".
bool parser_read_costs(Parser *parser, Word list, Cost *costs);

// The blocks. Each has one function for `like=`, one for its other settings, and one for its statements.

void unit_begin(Parser *parser);
bool unit_copy(Parser *parser, Word parent);
bool unit_set(Parser *parser, Word key, Word value);
bool unit_statement(Parser *parser, Word verb, Word rest);

void tech_begin(Parser *parser);
bool tech_set(Parser *parser, Word key, Word value);

// A new technology that completes by itself, with an empty effect. Its name is `stem` and `ending`.
bool tech_add_hidden(Parser *parser, Word stem, const char *ending, TechId *id);
bool tech_set_record(Parser *parser, Tech *tech, Word key, Word value);

void civ_begin(Parser *parser);
bool civ_copy(Parser *parser, Word parent);
bool civ_set(Parser *parser, Word key, Word value);
bool civ_statement(Parser *parser, Word verb, Word rest);

bool terrain_set(Parser *parser, Word key, Word value);

void ground_begin(Parser *parser);
bool ground_copy(Parser *parser, Word parent);
bool ground_set(Parser *parser, Word key, Word value);

// rules_effects.c

EffectId effect_add_empty(Parser *parser);
bool effect_append(Parser *parser, EffectId effect, EffectCommand command);

// Adds the statement to `parser->effect`.
bool effect_statement(Parser *parser, Word verb, Word rest);

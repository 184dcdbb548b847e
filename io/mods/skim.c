#include "io/mods/skim.h"

#include "core/hash.h"
#include "io/path_name.h"
#include "sim/rules/classic_names.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct Skimmer {
    const char *name;
    ModEditList *edits;
    uint32_t file, line;
    uint32_t first_open; // the edits from here on are of the block that is being read
    uint64_t hash;       // of that block, so far
    uint32_t depth;      // in braces
} Skimmer;

void edit_set_thing(ModEdit *edit, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(edit->thing, sizeof edit->thing, format, arguments);
    va_end(arguments);
    for (char *letter = edit->thing; *letter != '\0'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
}

static void add_thing(Skimmer *skimmer, Word kind, Word name)
{
    ModEdit edit = {.file = skimmer->file, .line = skimmer->line};
    edit_set_thing(&edit, "%.*s '%.*s'", WORD_ARGS(kind), WORD_ARGS(name));
    if (name.length > 0 && skimmer->edits->count < MAX_MOD_EDITS) {
        LIST_PUSH(skimmer->edits, edit);
    }
}

static void close_block(Skimmer *skimmer)
{
    for (; skimmer->first_open < skimmer->edits->count; skimmer->first_open++) {
        skimmer->edits->items[skimmer->first_open].hash = skimmer->hash;
    }
    skimmer->hash = 0;
}

static void open_block(Skimmer *skimmer, Word kind, Word name)
{
    close_block(skimmer);
    add_thing(skimmer, kind, name);
}

static void hash_words(Skimmer *skimmer, Word words)
{
    for (Word word = word_take(&words); word.length > 0; word = word_take(&words)) {
        skimmer->hash = hash_bytes(word.chars, word.length, skimmer->hash);
    }
}

// In sounds a '#' within a word is a sharp.
static Word without_comment(Word line, bool within_words)
{
    for (size_t i = 0; i < line.length; i++) {
        if (line.chars[i] == '#' && (within_words || i == 0 || isblank((unsigned char)line.chars[i - 1]))) {
            line.length = i;
        }
    }
    return line;
}

static void skim_rule(Skimmer *skimmer, Word line)
{
    static const char *const KINDS[] = {"unit", "template", "group", "tech", "civ", "terrain", "ground"};
    Word rest = line = without_comment(line, true);
    Word kind = word_take(&rest);
    kind = word_is(kind, "change") ? word_take(&rest) : kind;
    if (word_find(kind, KINDS, COUNT_OF(KINDS)) >= 0) {
        const Word first = word_take(&rest);
        int64_t id = 0;
        open_block(skimmer, kind, word_to_integer(first, &id) ? word_take(&rest) : first);
    }
    hash_words(skimmer, line);
}

static void skim_sound(Skimmer *skimmer, Word line)
{
    Word rest = line = without_comment(line, false);
    const Word kind = word_take(&rest);
    if (word_is(kind, "sound") || word_is(kind, "tune")) {
        open_block(skimmer, kind, word_take(&rest));
    }
    hash_words(skimmer, line);
}

static void skim_string(Skimmer *skimmer, Word line)
{
    const Word key = word_trim(word_take_until(&line, '='));
    if (key.length > 0 && key.chars[0] != '#') {
        char kind[MOD_THING_BYTES];
        (void)snprintf(kind, sizeof kind, "%.*s string", WORD_ARGS(path_title(skimmer->name)));
        open_block(skimmer, word_from(kind), key);
        hash_words(skimmer, line);
    }
}

// Two looks of different names still contend if they show the same unit, which one may give by id and one by name.
static void skim_claims(Skimmer *skimmer, const char *kind, const ClassicNames *classic, Word words)
{
    for (Word word = word_take(&words); word.length > 0 && skimmer->edits->count < MAX_MOD_EDITS;
         word = word_take(&words)) {
        int64_t id = 0;
        const Word usual = word_to_integer(word, &id) ? classic_names_of(classic, id) : word_from("");
        add_thing(skimmer, word_from(kind), usual.length > 0 ? usual : word);
    }
}

static void skim_model_statement(Skimmer *skimmer, Word statement)
{
    Word rest = statement;
    const Word first = word_take(&rest);
    if (skimmer->depth == 0 && first.length > 0 && !word_is(first, "include")) {
        open_block(skimmer, first, word_take(&rest));
    } else if (word_is(first, "units")) {
        skim_claims(skimmer, "picture of the unit", &CLASSIC_UNITS, rest);
    } else if (word_is(first, "techs")) {
        skim_claims(skimmer, "picture of the tech", &CLASSIC_TECHS, rest);
    }
    hash_words(skimmer, statement);
}

static void skim_model(Skimmer *skimmer, Word line)
{
    line = without_comment(line, true);
    size_t start = 0;
    for (size_t end = 0; end <= line.length; end++) {
        const int mark = end < line.length ? line.chars[end] : ';';
        if (mark == ';' || mark == '{' || mark == '}') {
            skim_model_statement(skimmer, (Word){line.chars + start, end - start});
            skimmer->depth += mark == '{' ? 1 : 0;
            skimmer->depth -= mark == '}' && skimmer->depth > 0 ? 1 : 0;
            start = end + 1;
        }
    }
}

typedef void SkimLine(Skimmer *skimmer, Word line);

static SkimLine *find_reader(const char *name)
{
    static const char *const FOLDERS[] = {"rules", "models", "sounds", "strings"};
    static SkimLine *const READERS[] = {skim_rule, skim_model, skim_sound, skim_string};
    const int32_t place = word_find((Word){name, strcspn(name, "/")}, FOLDERS, COUNT_OF(FOLDERS));
    return place >= 0 && word_is(path_extension(name), ".txt") ? READERS[place] : NULL;
}

bool skim_knows(const char *name)
{
    return find_reader(name) != NULL;
}

void skim_text(const char *name, const Text *text, uint32_t file, ModEditList *edits)
{
    SkimLine *skim_line = find_reader(name);
    Skimmer skimmer = {.name = name, .edits = edits, .file = file, .first_open = edits->count};
    for (Word rest = {text->chars, text->length}; skim_line != NULL && rest.length > 0;) {
        skimmer.line++;
        skim_line(&skimmer, word_take_until(&rest, '\n'));
    }
    close_block(&skimmer);
}

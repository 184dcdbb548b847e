#include "sim/mapgen/reader.h"

#include <stdio.h>
#include <string.h>

enum {
    READER_PURPOSE = 0x524D5301,
    MAX_COMPLAINTS = 2 * MAX_WARNINGS,
    CROWDED_TILES_A_SEAT = 4000, // the lobby's sizes give 6,000 or more
    ARCHIVED_NAMES = 54000,      // ours are always read in their place
    FIRST_ARCHIVE_INCLUDE = 54101,
    LAST_ARCHIVE_INCLUDE = 54103
};

static const char STANDARD_FOLDER[] = "maps/include/";
static const char STANDARD_NAMES[] = "random_map.def";

// The first are in the order of their ids in the original's archive; the rest are ours.
static const char *const STANDARD_INCLUDES[] = {"std_resources.inc", "land_and_water_resources.inc",
                                                "land_resources.inc", "standard_start.inc", "stand_ins.inc"};

static void add_label(Reader *reader, const char *label)
{
    rms_names_add(&reader->names, (Name){word_from(label), NAME_LABEL, 0});
}

static void add_lobby_labels(Reader *reader, const MatchSetup *setup, int32_t side)
{
    static const char *const MODES[] = {"RANDOM_MAP", "DEATH_MATCH", "REGICIDE"};
    static const char *const STOCKS[] = {"DEFAULT_RESOURCES", "LOW_RESOURCES", "MEDIUM_RESOURCES", "HIGH_RESOURCES"};
    static const char *const SEATS[MAX_SEATS] = {"1_PLAYER_GAME", "2_PLAYER_GAME", "3_PLAYER_GAME", "4_PLAYER_GAME",
                                                 "5_PLAYER_GAME", "6_PLAYER_GAME", "7_PLAYER_GAME", "8_PLAYER_GAME"};
    uint32_t size = MAP_SIZE_COUNT - 1;
    while (size > 0 && MAP_SIZES[size].side > side) {
        size--;
    }
    add_label(reader, MAP_SIZES[size].label);
    add_label(reader, MODES[setup->mode < COUNT_OF(MODES) ? setup->mode : 0]);
    add_label(reader, STOCKS[setup->stock < COUNT_OF(STOCKS) ? setup->stock : 0]);
    add_label(reader, SEATS[setup->seat_count - 1]);
    if (side * side < CROWDED_TILES_A_SEAT * setup->seat_count) {
        add_label(reader, "CROWDED_MAP");
    }
    for (uint32_t seat = 1; seat <= setup->seat_count; seat++) {
        if (setup->team[seat] != 0) {
            add_label(reader, "FIXED_POSITIONS");
        }
    }
}

bool rms_reader_start(Reader *reader, const MapRequest *request, Warnings *warnings, Error *error)
{
    *reader = (Reader){.request = request, .error = error};
    rms_lexer_start(&reader->lexer, request->script, warnings);
    for (int32_t keyword = 0; keyword < KEYWORD_COUNT; keyword++) {
        rms_names_add(&reader->names, (Name){word_from(KEYWORD_INFO[keyword].spelling), NAME_KEYWORD, keyword});
    }
    if (request->setup != NULL) {
        reader->random = random_stream(request->setup->seed, 0, 0, READER_PURPOSE);
        add_lobby_labels(reader, request->setup, request->side);
    }
    return rms_lexer_include(&reader->lexer, &request->pack, STANDARD_FOLDER, word_from(STANDARD_NAMES), error);
}

void rms_reader_free(Reader *reader)
{
    rms_lexer_free(&reader->lexer);
    rms_names_free(&reader->names);
}

Warnings *rms_reader_complain(Reader *reader)
{
    reader->complaints += reader->complaints < MAX_COMPLAINTS;
    return reader->complaints < MAX_COMPLAINTS ? reader->lexer.warnings : NULL;
}

static bool is_taken(const Reader *reader, const Branches *branches)
{
    return reader->request->setup == NULL || branches->depth == 0 ||
           branches->open[branches->depth - 1].state == BRANCH_TAKEN;
}

static bool is_active(const Reader *reader)
{
    return is_taken(reader, &reader->conditions) && is_taken(reader, &reader->chances);
}

static void warn_unknown(Reader *reader, Word word, NameKind kind, const char *what)
{
    Warnings *warnings = rms_reader_complain(reader);
    if (warnings == NULL) {
        return;
    }
    Place place = rms_lexer_place(&reader->lexer);
    if (word.length > 2 && memcmp(word.chars, "/*", 2) == 0) {
        warn_at(warnings, place.file, place.line, "'%.*s' opens no comment: '/*' must stand alone", WORD_ARGS(word));
    } else {
        Suggestion meant = rms_names_suggest(&reader->names, word, kind);
        warn_at(warnings, place.file, place.line, "'%.*s' is not %s, and is skipped%s", WORD_ARGS(word), what,
                meant.text);
    }
}

// Reads the digits at the front of the word. Anything above the limit gives one more than the limit.
static bool leading_number(Word word, int32_t *value)
{
    size_t first = word.length > 0 && (word.chars[0] == '-' || word.chars[0] == '+');
    size_t at = first;
    int32_t size = 0;
    for (; at < word.length && word.chars[at] >= '0' && word.chars[at] <= '9'; at++) {
        size = min_i32(size * 10 + (word.chars[at] - '0'), MAX_SCRIPT_NUMBER + 1);
    }
    *value = first > 0 && word.chars[0] == '-' ? -size : size;
    return at > first;
}

// A constant, a number or rnd(a,b).
static bool evaluate(Reader *reader, Word word, const Name *name, int32_t *value)
{
    if (name != NULL) {
        *value = name->value;
        return name->kind == NAME_CONSTANT;
    }
    Word rest = word;
    if (!word_is(word_take_until(&rest, '('), "rnd")) {
        return leading_number(word, value);
    }
    int32_t a = 0;
    int32_t b = 0;
    if (!leading_number(word_take_until(&rest, ','), &a) || !leading_number(rest, &b)) {
        return false;
    }
    *value = random_between(&reader->random, min_i32(a, b), max_i32(a, b));
    return true;
}

static void read_value(Reader *reader, ScriptCommand *command, uint32_t index, Word word, const Name *name)
{
    const KeywordInfo *info = &KEYWORD_INFO[command->keyword];
    if (!evaluate(reader, word, name, &command->values[index])) {
        command->complete = false;
        warn_unknown(reader, word, NAME_CONSTANT, info->arguments[index] == 'n' ? "a number" : "a known name");
    } else if (abs_i32(command->values[index]) > MAX_SCRIPT_NUMBER) {
        reader->failed = true;
        error_format(reader->error, command->place.file, command->place.line, "%s %.*s is beyond the limit of %d",
                     info->spelling, WORD_ARGS(word), MAX_SCRIPT_NUMBER);
    } else if (info->arguments[index] == 't' && (uint32_t)command->values[index] >= TERRAIN_IDS) {
        command->complete = false;
        warn_at(rms_reader_complain(reader), command->place.file, command->place.line,
                "'%.*s' is not a terrain, and is skipped", WORD_ARGS(word));
    }
}

// A keyword is never taken for an argument: the command before it is dropped instead.
static void read_arguments(Reader *reader, ScriptCommand *command)
{
    const KeywordInfo *info = &KEYWORD_INFO[command->keyword];
    for (uint32_t i = 0; info->arguments[i] != '\0'; i++) {
        Word word = rms_lexer_peek(&reader->lexer);
        const Name *name = rms_names_find(&reader->names, word);
        if (word.length == 0 || (name != NULL && name->kind == NAME_KEYWORD)) {
            command->complete = false;
            warn_at(rms_reader_complain(reader), command->place.file, command->place.line, "'%s' lacks an argument",
                    info->spelling);
            return;
        }
        command->first_word = i == 0 ? word : command->first_word;
        if (info->arguments[i] != 'w') {
            read_value(reader, command, i, word, name);
        }
        rms_lexer_take(&reader->lexer, word);
    }
}

static void open_block(Reader *reader, Branches *branches, const ScriptCommand *command, int32_t draw)
{
    if (branches->depth == MAX_NESTING) {
        reader->failed = true;
        error_format(reader->error, command->place.file, command->place.line, "'%s' is nested more than %d deep",
                     KEYWORD_INFO[command->keyword].spelling, MAX_NESTING);
        return;
    }
    BranchState state = is_taken(reader, branches) ? BRANCH_WAITING : BRANCH_DONE;
    branches->open[branches->depth++] = (Branch){state, draw};
}

// The innermost open block, or NULL with a warning.
static Branch *innermost(Reader *reader, Branches *branches, const ScriptCommand *command)
{
    if (branches->depth == 0) {
        warn_at(rms_reader_complain(reader), command->place.file, command->place.line,
                "this '%s' belongs to no open block, and is skipped", KEYWORD_INFO[command->keyword].spelling);
        return NULL;
    }
    return &branches->open[branches->depth - 1];
}

static void next_branch(Branch *branch, bool chosen)
{
    if (branch->state != BRANCH_WAITING) {
        branch->state = BRANCH_DONE;
    } else if (chosen) {
        branch->state = BRANCH_TAKEN;
    }
}

static void obey_condition(Reader *reader, const ScriptCommand *command)
{
    if (command->keyword == KEY_IF) {
        open_block(reader, &reader->conditions, command, 0);
    }
    Branch *branch = innermost(reader, &reader->conditions, command);
    if (branch != NULL && command->keyword == KEY_ENDIF) {
        reader->conditions.depth--;
    } else if (branch != NULL) {
        next_branch(branch, command->keyword == KEY_ELSE ||
                                (command->complete && rms_names_find(&reader->names, command->first_word) != NULL));
    }
}

static void obey_chance(Reader *reader, const ScriptCommand *command)
{
    if (command->keyword == KEY_START_RANDOM) {
        open_block(reader, &reader->chances, command, (int32_t)random_below(&reader->random, PERCENT));
        return;
    }
    Branch *branch = innermost(reader, &reader->chances, command);
    if (branch != NULL && command->keyword == KEY_END_RANDOM) {
        reader->chances.depth--;
    } else if (branch != NULL) {
        int32_t chance = clamp_i32(command->values[0], 0, PERCENT);
        next_branch(branch, branch->draw <= chance);
        branch->draw = max_i32(branch->draw - chance, 0);
    }
}

// The member of the original's archives that has that id, if they are to hand.
static bool include_archived(Reader *reader, int32_t id)
{
    const FileSource *includes = &reader->request->includes;
    char name[sizeof "-2147483648.bina"];
    (void)snprintf(name, sizeof name, "%d.bina", id);
    Text text;
    Error absent;
    if (id <= ARCHIVED_NAMES || includes->read == NULL || !source_read(includes, name, &text, &absent)) {
        return false;
    }
    text_free(&text);
    reader->failed = !rms_lexer_include(&reader->lexer, includes, "", word_from(name), reader->error);
    return true;
}

// The original finds these by id and ignores the name; some scripts give only the name.
static void include_standard(Reader *reader, const ScriptCommand *command)
{
    int32_t file = word_find(command->first_word, STANDARD_INCLUDES, COUNT_OF(STANDARD_INCLUDES));
    Word word = rms_lexer_peek(&reader->lexer);
    int32_t id = 0;
    if (leading_number(word, &id)) {
        rms_lexer_take(&reader->lexer, word);
    }
    if (include_archived(reader, id)) {
        return;
    }
    if (id >= FIRST_ARCHIVE_INCLUDE && id <= LAST_ARCHIVE_INCLUDE) {
        file = id - FIRST_ARCHIVE_INCLUDE;
    }
    if (file >= 0) {
        reader->failed = !rms_lexer_include(&reader->lexer, &reader->request->pack, STANDARD_FOLDER,
                                            word_from(STANDARD_INCLUDES[file]), reader->error);
    } else if (!word_is(command->first_word, STANDARD_NAMES)) {
        warn_at(rms_reader_complain(reader), command->place.file, command->place.line,
                "'%.*s' is not one of the standard include files, and is skipped", WORD_ARGS(command->first_word));
    }
}

static void include_file(Reader *reader, const ScriptCommand *command)
{
    const MapRequest *request = reader->request;
    Word name = command->first_word;
    if (word_is(name, STANDARD_NAMES) || word_find(name, STANDARD_INCLUDES, COUNT_OF(STANDARD_INCLUDES)) >= 0) {
        include_standard(reader, command);
    } else if (request->includes.read == NULL) {
        reader->failed = !rms_lexer_include(&reader->lexer, &request->pack, "maps/", name, reader->error);
    } else {
        reader->failed = !rms_lexer_include(&reader->lexer, &request->includes, "", name, reader->error);
    }
}

static bool is_condition(Keyword keyword)
{
    return keyword >= KEY_IF && keyword <= KEY_ENDIF;
}

static bool is_chance(Keyword keyword)
{
    return keyword >= KEY_START_RANDOM && keyword <= KEY_END_RANDOM;
}

static void obey(Reader *reader, const ScriptCommand *command)
{
    if (is_condition(command->keyword)) {
        obey_condition(reader, command);
    } else if (is_chance(command->keyword)) {
        obey_chance(reader, command);
    } else if (!command->complete) {
        return;
    } else if (command->keyword == KEY_INCLUDE) {
        include_file(reader, command);
    } else if (command->keyword == KEY_INCLUDE_DRS) {
        include_standard(reader, command);
    } else {
        NameKind kind = command->keyword == KEY_CONST ? NAME_CONSTANT : NAME_LABEL;
        rms_names_add(&reader->names, (Name){command->first_word, kind, command->values[1]});
    }
}

// Whether the keyword counts here. In a branch not taken, only those that can end the branch do.
static bool is_heard(const Reader *reader, Keyword keyword)
{
    return is_condition(keyword) || (is_chance(keyword) ? is_taken(reader, &reader->conditions) : is_active(reader));
}

bool rms_reader_next(Reader *reader, ScriptCommand *command)
{
    bool skipping = false; // a run of unknown words gets one warning
    while (!reader->failed) {
        Word word = rms_lexer_peek(&reader->lexer);
        if (word.length == 0 && !rms_lexer_leave_file(&reader->lexer)) {
            return false;
        }
        const Name *name = rms_names_find(&reader->names, word);
        bool known = name != NULL && name->kind == NAME_KEYWORD;
        if (!known && !skipping && word.length > 0 && is_active(reader)) {
            warn_unknown(reader, word, NAME_KEYWORD, "a keyword");
        }
        skipping = !known && word.length > 0;
        rms_lexer_take(&reader->lexer, word);
        if (!known || !is_heard(reader, (Keyword)name->value)) {
            continue;
        }
        *command = (ScriptCommand){
            .keyword = (Keyword)name->value, .complete = true, .place = rms_lexer_place(&reader->lexer)};
        read_arguments(reader, command);
        if (reader->failed || KEYWORD_INFO[command->keyword].role != ROLE_READER) {
            return !reader->failed;
        }
        obey(reader, command);
    }
    return false;
}

// What the parts of the scene parser share. Private to sim/scenario/scene*.c.
#pragma once

#include "sim/scenario/scene.h"
#include "sim/state/units.h"

typedef struct SceneParser {
    Scene *scene;
    const Rules *rules;
    int32_t side;
    uint32_t *first_placed; // by label, its first placement or NOT_PLACED; once the map has been read
    uint32_t *inside_lines; // by label, the first line that puts something inside it, or 0
    int32_t wanted_seats;
    uint32_t triggers_read;           // in the pass that reads their clauses
    ByteWriter text;                  // the latest that was unescaped
    TextPool messages[MESSAGE_COUNT]; // as they grow, with no NUL

    const char *file;
    uint32_t line;
    Word rest;         // of the line, without its comment
    const char *usage; // of the line's statement or order, for messages

    Warnings *warnings;
    Error *error;
} SceneParser;

#define NOT_PLACED UINT32_MAX

#define scene_error(parser, ...) error_at((parser)->error, (parser)->file, (parser)->line, __VA_ARGS__)

// The statements, each called with its keyword taken.
bool scene_read_terrain(SceneParser *parser);
bool scene_read_hill(SceneParser *parser);
bool scene_read_put(SceneParser *parser);
bool scene_read_label(SceneParser *parser);
bool scene_read_order(SceneParser *parser);
bool scene_read_player(SceneParser *parser);
bool scene_read_ban(SceneParser *parser);
bool scene_read_strays(SceneParser *parser);
bool scene_read_title(SceneParser *parser);
bool scene_read_message(SceneParser *parser);
bool scene_read_file(SceneParser *parser);
bool scene_read_trigger(SceneParser *parser);
bool scene_read_condition(SceneParser *parser);
bool scene_read_effect(SceneParser *parser);

bool scene_parse_part(SceneParser *parser, Clause *clause, Part part, Word value);

// The caller frees it.
uint32_t *scene_first_placed(const Scene *scene);

extern const char *const MESSAGE_NAMES[MESSAGE_COUNT];
extern const char *const COLOUR_NAMES[MAX_SEATS];
extern const char *const REGARD_NAMES[REGARD_COUNT];

// The next word, left where it is; empty at the end of the line.
Word scene_peek(const SceneParser *parser);

// Those that `take` consume the line's next words; those that `parse` are given one. `what` names it in messages.
bool scene_take(SceneParser *parser, const char *what, Word *word);
bool scene_take_integer(SceneParser *parser, const char *what, int32_t low, int32_t high, int32_t *value);
bool scene_take_point(SceneParser *parser, Point *point);
bool scene_parse_integer(SceneParser *parser, const char *what, Word word, int32_t low, int32_t high, int32_t *value);
bool scene_parse_coord(SceneParser *parser, const char *what, Word word, Coord *coord);
bool scene_parse_choice(SceneParser *parser, const char *what, Word word, const char *const *names, size_t count,
                        int32_t *choice);

// Takes a `key=value` whose key is one of `keys`.
bool scene_take_property(SceneParser *parser, const char *const *keys, size_t count, int32_t *key, Word *value);

// A seat from `lowest` up, which from then on is part of the match.
bool scene_take_seat(SceneParser *parser, PlayerId lowest, PlayerId *seat);

// Names or ids in the rules.
bool scene_parse_unit(SceneParser *parser, Word word, UnitTypeId *type);
bool scene_parse_tech(SceneParser *parser, Word word, TechId *tech);
bool scene_take_unit(SceneParser *parser, UnitTypeId *type);
bool scene_take_tech(SceneParser *parser, TechId *tech);
bool scene_take_terrain(SceneParser *parser, int16_t *terrain);

// "X,Y".
bool scene_parse_point(SceneParser *parser, Word word, Point *point);

// One that the scene has.
bool scene_parse_label(SceneParser *parser, Word word, uint16_t *label);

// What stood between quotation marks, with its escapes undone. It lasts until the next call.
Word scene_unescape(SceneParser *parser, Word word);

// Adds it to the story's texts.
bool scene_keep_text(SceneParser *parser, Word text, TextId *id);

// What the parts of the scene parser share. Private to sim/scenario/scene*.c.
#pragma once

#include "sim/scenario/scene.h"

typedef struct SceneParser {
    Scene *scene;
    const Rules *rules;
    int32_t side;
    LIST(uint32_t) first_placed; // for each label, its first placement

    const char *file;
    uint32_t line;
    Word rest;         // of the line, without its comment
    const char *usage; // of the line's statement or order, for messages

    Warnings *warnings;
    Error *error;
} SceneParser;

#define scene_error(parser, ...) error_at((parser)->error, (parser)->file, (parser)->line, __VA_ARGS__)

// The statements, each called with its keyword taken.
bool scene_read_terrain(SceneParser *parser);
bool scene_read_hill(SceneParser *parser);
bool scene_read_put(SceneParser *parser);
bool scene_read_order(SceneParser *parser);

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
bool scene_take_unit(SceneParser *parser, UnitTypeId *type);
bool scene_take_tech(SceneParser *parser, TechId *tech);
bool scene_take_terrain(SceneParser *parser, int16_t *terrain);

// The label's number, or 0.
uint16_t scene_find_label(const Scene *scene, Word name);

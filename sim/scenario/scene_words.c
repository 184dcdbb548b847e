// The words of a scene's line, read as numbers, places and names.
#include "core/suggestion.h"
#include "sim/scenario/scene_parser.h"

Word scene_peek(const SceneParser *parser)
{
    Word rest = parser->rest;
    return word_take(&rest);
}

static Word unquoted(Word word)
{
    bool quoted = word.length >= 2 && word.chars[0] == '"' && word.chars[word.length - 1] == '"';
    return quoted ? (Word){word.chars + 1, word.length - 2} : word;
}

bool scene_take(SceneParser *parser, const char *what, Word *word)
{
    *word = unquoted(word_take(&parser->rest));
    return word->length > 0 || scene_error(parser, "%s is missing; expected '%s'", what, parser->usage);
}

bool scene_parse_integer(SceneParser *parser, const char *what, Word word, int32_t low, int32_t high, int32_t *value)
{
    int64_t number = 0;
    if (!word_to_integer(word, &number) || number < low || number > high) {
        return scene_error(parser, "%s must be a whole number from %d to %d, not '%.*s'", what, low, high,
                           WORD_ARGS(word));
    }
    *value = (int32_t)number;
    return true;
}

bool scene_take_integer(SceneParser *parser, const char *what, int32_t low, int32_t high, int32_t *value)
{
    Word word;
    return scene_take(parser, what, &word) && scene_parse_integer(parser, what, word, low, high, value);
}

bool scene_parse_coord(SceneParser *parser, const char *what, Word word, Coord *coord)
{
    Milli tiles = 0;
    if (!word_to_milli(word, &tiles)) {
        return scene_error(parser, "%s must be a number, such as 12 or 12.5, not '%.*s'", what, WORD_ARGS(word));
    }
    if (tiles < 0 || tiles > parser->side * MILLI_ONE) {
        return scene_error(parser, "%s is %.*s, which is off the map: it runs from 0 to %d", what, WORD_ARGS(word),
                           parser->side);
    }
    *coord = min_i32(distance_coord((Distance){tiles}), parser->side * COORD_ONE - 1);
    return true;
}

bool scene_take_point(SceneParser *parser, Point *point)
{
    Word word;
    return scene_take(parser, "X", &word) && scene_parse_coord(parser, "X", word, &point->x) &&
           scene_take(parser, "Y", &word) && scene_parse_coord(parser, "Y", word, &point->y);
}

bool scene_parse_choice(SceneParser *parser, const char *what, Word word, const char *const *names, size_t count,
                        int32_t *choice)
{
    *choice = word_find(word, names, count);
    return *choice >= 0 || scene_error(parser, "unknown %s '%.*s'; expected %s", what, WORD_ARGS(word),
                                       alternatives_list(names, count).text);
}

bool scene_take_property(SceneParser *parser, const char *const *keys, size_t count, int32_t *key, Word *value)
{
    Word rest = word_take(&parser->rest);
    Word name = word_take_until(&rest, '=');
    *value = unquoted(rest);
    if (!scene_parse_choice(parser, "property", name, keys, count, key)) {
        return false;
    }
    return value->length > 0 ||
           scene_error(parser, "%s needs a value, with no spaces: %s=VALUE", keys[*key], keys[*key]);
}

bool scene_take_seat(SceneParser *parser, PlayerId lowest, PlayerId *seat)
{
    int32_t number = 0;
    if (!scene_take_integer(parser, "the seat", lowest, MAX_SEATS, &number)) {
        return false;
    }
    *seat = (PlayerId)number;
    MatchSetup *setup = &parser->scene->setup;
    setup->seat_count = (uint8_t)max_i32(setup->seat_count, number);
    return true;
}

// `names` is the first of `count` that lie `stride` bytes apart.
static bool refuse_name(SceneParser *parser, const char *what, Word word, const Names *names, size_t stride,
                        uint32_t count)
{
    Suggestion suggestion = {.word = word};
    for (uint32_t i = 0; i < count; i++) {
        suggestion_consider(&suggestion, (const char *)names + i * stride + offsetof(Names, script));
    }
    return scene_error(parser, "the rules have no %s '%.*s'%s", what, WORD_ARGS(word), suggestion.text);
}

// Of "snow|grass", the first that the rules have. `word` is left as the last that was tried.
static int16_t find_first(const Rules *rules, Word *word, int16_t (*find)(const Rules *rules, Word name))
{
    Word rest = *word;
    int16_t id = find(rules, rest);
    while (id == NO_ID && rest.length > 0) {
        *word = word_take_until(&rest, '|');
        id = find(rules, *word);
    }
    return id;
}

bool scene_parse_unit(SceneParser *parser, Word word, UnitTypeId *type)
{
    const Rules *rules = parser->rules;
    *type = find_first(rules, &word, rules_find_unit);
    return *type != NO_ID || refuse_name(parser, "unit", word, rules->unit_names, sizeof(Names), rules->unit_count);
}

bool scene_parse_tech(SceneParser *parser, Word word, TechId *tech)
{
    const Rules *rules = parser->rules;
    *tech = rules_find_tech(rules, word);
    return *tech != NO_ID ||
           refuse_name(parser, "technology", word, rules->tech_names, sizeof(Names), rules->tech_count);
}

bool scene_take_unit(SceneParser *parser, UnitTypeId *type)
{
    Word word;
    return scene_take(parser, "the unit's name", &word) && scene_parse_unit(parser, word, type);
}

bool scene_take_tech(SceneParser *parser, TechId *tech)
{
    Word word;
    return scene_take(parser, "the technology's name", &word) && scene_parse_tech(parser, word, tech);
}

bool scene_take_terrain(SceneParser *parser, int16_t *terrain)
{
    const Rules *rules = parser->rules;
    Word word;
    if (!scene_take(parser, "the terrain's name", &word)) {
        return false;
    }
    *terrain = find_first(rules, &word, rules_find_terrain);
    return *terrain != NO_ID ||
           refuse_name(parser, "terrain", word, &rules->terrains->names, sizeof(Terrain), rules->terrain_count);
}

bool scene_parse_point(SceneParser *parser, Word word, Point *point)
{
    return scene_parse_coord(parser, "the X of X,Y", word_take_until(&word, ','), &point->x) &&
           scene_parse_coord(parser, "the Y of X,Y", word, &point->y);
}

bool scene_parse_label(SceneParser *parser, Word word, uint16_t *label)
{
    const Scene *scene = parser->scene;
    *label = scene_find_label(scene, word);
    if (*label != 0) {
        return true;
    }
    Suggestion suggestion = {.word = word};
    for (uint32_t i = 0; i < scene->labels.count; i++) {
        suggestion_consider(&suggestion, scene->labels.items[i].name);
    }
    return scene_error(parser, "nothing is put with the label '%.*s'%s", WORD_ARGS(word), suggestion.text);
}

Word scene_unescape(SceneParser *parser, Word word)
{
    ByteWriter *text = &parser->text;
    text->size = 0;
    for (size_t i = 0; i < word.length; i++) {
        const char next = (char)(i + 1 < word.length ? word.chars[i + 1] : '\0');
        const bool newline = word.chars[i] == '\\' && next == 'n';
        write_u8(text, (uint8_t)(newline ? '\n' : word.chars[i]));
        i += newline || (next == word.chars[i] && (next == '"' || next == '\\'));
    }
    return (Word){text->size > 0 ? (const char *)text->bytes : "", text->size};
}

bool scene_keep_text(SceneParser *parser, Word text, TextId *id)
{
    TextPool *texts = &parser->scene->story.texts;
    if (texts->count + text.length >= MAX_STORY_BYTES) {
        return scene_error(parser, "a scene's texts take at most %d MiB", MAX_STORY_BYTES >> 20);
    }
    *id = text_pool_add(texts, text);
    return true;
}

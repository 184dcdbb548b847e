// Reads a scene line by line, and holds the statements that settle the match.
#include "core/suggestion.h"
#include "sim/scenario/scene_parser.h"
#include "sim/setup_names.h"

#include <inttypes.h>

enum {
    DEFAULT_SIDE = 64
};

// The text is read once for each, so that statements may come in any order.
typedef enum Pass {
    PASS_SETTINGS,
    PASS_SEATS,
    PASS_MAP,
    PASS_ORDERS // and all else that names labels or triggers
} Pass;

static bool take_setting(SceneParser *parser, Setting setting, uint8_t *value)
{
    Word word;
    return scene_take(parser, "the name", &word) &&
           setting_parse(setting, word, value, parser->file, parser->line, parser->error);
}

static bool read_size(SceneParser *parser)
{
    return scene_take_integer(parser, "the size", MIN_MAP_SIDE, MAX_MAP_SIDE, &parser->side);
}

static bool read_seed(SceneParser *parser)
{
    Word word;
    int64_t seed = 0;
    if (!scene_take(parser, "the seed", &word)) {
        return false;
    }
    if (!word_to_integer(word, &seed) || seed < 0) {
        return scene_error(parser, "the seed must be a whole number from 0 to %" PRId64 ", not '%.*s'", INT64_MAX,
                           WORD_ARGS(word));
    }
    parser->scene->setup.seed = (uint64_t)seed;
    return true;
}

static bool read_population(SceneParser *parser)
{
    int32_t limit = 0;
    bool valid = scene_take_integer(parser, "the population", 1, MAX_POPULATION, &limit);
    parser->scene->setup.population_limit = (uint32_t)limit;
    return valid;
}

static bool read_victory(SceneParser *parser)
{
    MatchSetup *setup = &parser->scene->setup;
    Word word;
    return scene_take(parser, "the name", &word) &&
           setting_parse_victory(word, &setup->victory, &setup->goals, parser->file, parser->line, parser->error);
}

static bool read_mode(SceneParser *parser)
{
    return take_setting(parser, SETTING_MODE, &parser->scene->setup.mode);
}

static bool read_teams(SceneParser *parser)
{
    uint8_t unlocked = 0;
    bool known = take_setting(parser, SETTING_TEAMS, &unlocked);
    parser->scene->setup.free_diplomacy = unlocked != 0;
    return known;
}

static bool read_reveal(SceneParser *parser)
{
    return take_setting(parser, SETTING_REVEAL, &parser->scene->setup.reveal);
}

static bool read_resources(SceneParser *parser)
{
    return take_setting(parser, SETTING_STOCK, &parser->scene->setup.stock);
}

static bool read_players(SceneParser *parser)
{
    return scene_take_integer(parser, "the number of seats", 1, MAX_SEATS, &parser->wanted_seats);
}

typedef struct Statement {
    const char *keyword;
    Pass pass;
    bool (*read)(SceneParser *parser);
    const char *usage;
} Statement;

static const Statement STATEMENTS[] = {
    {"size", PASS_SETTINGS, read_size, "size TILES"},
    {"seed", PASS_SETTINGS, read_seed, "seed N"},
    {"pop", PASS_SETTINGS, read_population, "pop N"},
    {"victory", PASS_SETTINGS, read_victory, "victory NAME[=N]"},
    {"mode", PASS_SETTINGS, read_mode, "mode random-map|death-match|regicide"},
    {"teams", PASS_SETTINGS, read_teams, "teams locked|unlocked"},
    {"reveal", PASS_SETTINGS, read_reveal, "reveal normal|explored|all"},
    {"resources", PASS_SETTINGS, read_resources, "resources standard|low|medium|high"},
    {"players", PASS_SETTINGS, read_players, "players N"},
    {"player", PASS_SEATS, scene_read_player, "player SEAT [KEY=VALUE...]"},
    {"ban", PASS_SETTINGS, scene_read_ban, "ban SEAT unit|tech NAME"},
    {"strays", PASS_SETTINGS, scene_read_strays, "strays SEAT..."},
    {"title", PASS_SETTINGS, scene_read_title, "title \"TEXT\""},
    {"message", PASS_SETTINGS, scene_read_message, "message KIND \"TEXT\""},
    {"file", PASS_SETTINGS, scene_read_file, "file NAME \"TEXT\""},
    {"trigger", PASS_SETTINGS, scene_read_trigger, "trigger NAME [KEY=VALUE...]"},
    {"if", PASS_ORDERS, scene_read_condition, "if CONDITION [KEY=VALUE...]"},
    {"then", PASS_ORDERS, scene_read_effect, "then EFFECT [KEY=VALUE...]"},
    {"label", PASS_MAP, scene_read_label, "label NAME"},
    {"terrain", PASS_MAP, scene_read_terrain, "terrain NAME X0 Y0 X1 Y1"},
    {"hill", PASS_MAP, scene_read_hill, "hill HEIGHT X0 Y0 X1 Y1"},
    {"put", PASS_MAP, scene_read_put, "put SEAT NAME X Y [KEY=VALUE...]"},
    {"at", PASS_ORDERS, scene_read_order, "at SECOND ORDER ..."},
};

static const Statement *find_statement(SceneParser *parser, Word keyword)
{
    for (size_t i = 0; i < COUNT_OF(STATEMENTS); i++) {
        if (word_is(keyword, STATEMENTS[i].keyword)) {
            return &STATEMENTS[i];
        }
    }
    const char *keywords[COUNT_OF(STATEMENTS)];
    for (size_t i = 0; i < COUNT_OF(STATEMENTS); i++) {
        keywords[i] = STATEMENTS[i].keyword;
    }
    int32_t unknown = 0;
    (void)scene_parse_choice(parser, "statement", keyword, keywords, COUNT_OF(keywords), &unknown);
    return NULL;
}

static bool read_line(SceneParser *parser, Word line, Pass pass)
{
    bool quoted = false;
    size_t length = 0;
    for (; length < line.length && (quoted || line.chars[length] != '#'); length++) {
        quoted ^= line.chars[length] == '"';
    }
    if (quoted) {
        return scene_error(parser, "a quotation mark is not closed");
    }
    parser->rest = (Word){line.chars, length};
    Word keyword = word_take(&parser->rest);
    if (keyword.length == 0) {
        return true;
    }
    const Statement *statement = find_statement(parser, keyword);
    if (statement != NULL && statement->read == scene_read_trigger && pass == PASS_ORDERS) {
        parser->triggers_read++;
        return true;
    }
    if (statement == NULL || statement->pass != pass) {
        return statement != NULL;
    }
    parser->usage = statement->usage;
    if (!statement->read(parser)) {
        return false;
    }
    Word surplus = scene_peek(parser);
    return surplus.length == 0 ||
           scene_error(parser, "unexpected '%.*s' after '%s'", WORD_ARGS(surplus), parser->usage);
}

static bool read_pass(SceneParser *parser, const Text *text, Pass pass)
{
    Word rest = {text->chars, text->length};
    for (parser->line = 1; rest.length > 0; parser->line++) {
        if (!read_line(parser, word_take_until(&rest, '\n'), pass)) {
            return false;
        }
    }
    return true;
}

// A view of the scene opens on the first thing that its seat was given, unless the scene says where.
static void find_starts(Scene *scene)
{
    MapLayout *layout = &scene->layout;
    for (PlayerId player = 0; player < MAX_PLAYERS; player++) {
        if (!scene->seats[player].has_view) {
            layout->starts[player] = tile_make(layout->side / 2, layout->side / 2);
        }
    }
    for (uint32_t i = layout->placements.count; i-- > 0;) {
        const Placement *placement = &layout->placements.items[i];
        if (!scene->seats[placement->owner].has_view) {
            layout->starts[placement->owner] = point_tile(placement->at);
        }
    }
}

static bool find_labelled(SceneParser *parser)
{
    const Scene *scene = parser->scene;
    parser->first_placed = scene_first_placed(scene);
    for (uint32_t label = 1; label <= scene->labels.count; label++) {
        if (parser->inside_lines[label] != 0 && parser->first_placed[label] == NOT_PLACED) {
            return error_at(parser->error, parser->file, parser->inside_lines[label],
                            "nothing is put with the label '%s'", scene->labels.items[label - 1].name);
        }
    }
    return true;
}

static bool keep_messages(SceneParser *parser)
{
    for (Message message = 0; message < MESSAGE_COUNT; message++) {
        const Word text = {parser->messages[message].items, parser->messages[message].count};
        if (!scene_keep_text(parser, text, &parser->scene->story.briefing.messages[message])) {
            return false;
        }
    }
    return true;
}

static bool read_passes(SceneParser *parser, const Text *text)
{
    Scene *scene = parser->scene;
    if (!read_pass(parser, text, PASS_SETTINGS) || !keep_messages(parser)) {
        return false;
    }
    layout_init(&scene->layout, parser->side);
    if (!read_pass(parser, text, PASS_SEATS) || !read_pass(parser, text, PASS_MAP) || !find_labelled(parser) ||
        !read_pass(parser, text, PASS_ORDERS)) {
        return false;
    }
    for (uint32_t i = 0, first = 0; i < scene->story.triggers.count; i++) {
        scene->story.triggers.items[i].first_clause = first;
        first += scene->story.triggers.items[i].clause_count;
    }
    scene->setup.seat_count = (uint8_t)max_i32(scene->setup.seat_count, parser->wanted_seats);
    find_starts(scene);
    return true;
}

bool scene_parse(Scene *scene, const Text *text, const Rules *rules, Warnings *warnings, Error *error)
{
    scene_init(scene);
    SceneParser parser = {.scene = scene,
                          .rules = rules,
                          .side = DEFAULT_SIDE,
                          .inside_lines = memory_alloc(MAX_SCENE_LABELS + 1, sizeof(uint32_t)),
                          .wanted_seats = scene->setup.seat_count,
                          .file = text->name,
                          .warnings = warnings,
                          .error = error};
    scene->setup.seat_count = 1;
    const bool valid = read_passes(&parser, text);
    memory_free(parser.first_placed);
    memory_free(parser.inside_lines);
    writer_free(&parser.text);
    for (Message message = 0; message < MESSAGE_COUNT; message++) {
        LIST_FREE(&parser.messages[message]);
    }
    if (!valid) {
        scene_free(scene);
    }
    return valid;
}

// Reads a scene line by line, and holds the statements that settle the match and its seats.
#include "core/suggestion.h"
#include "sim/scenario/scene_parser.h"
#include "sim/setup_names.h"

#include <inttypes.h>

enum {
    DEFAULT_SIDE = 64,
    DEFAULT_SEATS = 2,
    DEFAULT_SEED = 1,
    DEFAULT_POPULATION = 200,
    BRITONS = 1,
    MAX_STOCK = 1000000000
};

// The text is read once for each, so that statements may come in any order.
typedef enum Pass {
    PASS_SETTINGS,
    PASS_MAP,
    PASS_ORDERS
} Pass;

static bool parse_setting(SceneParser *parser, Setting setting, Word word, uint8_t *value)
{
    return setting_parse(setting, word, value, parser->file, parser->line, parser->error);
}

static bool take_setting(SceneParser *parser, Setting setting, uint8_t *value)
{
    Word word;
    return scene_take(parser, "the name", &word) && parse_setting(parser, setting, word, value);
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

static bool read_player_property(SceneParser *parser, PlayerId player)
{
    enum {
        KEY_CIV = STOCK_COUNT,
        KEY_AGE,
        KEY_TEAM,
        KEY_AI,
        KEY_DIFFICULTY
    };
    static const char *const KEYS[] = {"food", "wood", "stone", "gold", "civ", "age", "team", "ai", "difficulty"};
    MatchSetup *setup = &parser->scene->setup;
    SceneSeat *seat = &parser->scene->seats[player];
    int32_t key = 0;
    int32_t team = 0;
    Word value;
    if (!scene_take_property(parser, KEYS, COUNT_OF(KEYS), &key, &value)) {
        return false;
    }
    switch (key) {
    case KEY_CIV:
        return setting_parse_civ(parser->rules, value, &setup->civ[player], parser->file, parser->line, parser->error);
    case KEY_AGE:
        return parse_setting(parser, SETTING_AGE, value, &setup->age[player]);
    case KEY_TEAM: {
        bool valid = scene_parse_integer(parser, "team", value, 0, MAX_SEATS, &team);
        setup->team[player] = (uint8_t)team;
        return valid;
    }
    case KEY_AI:
        seat->ai_line = parser->line;
        return word_copy(value, seat->ai, sizeof seat->ai) ||
               scene_error(parser, "the script's name is longer than %zu bytes", sizeof seat->ai - 1);
    case KEY_DIFFICULTY:
        return parse_setting(parser, SETTING_DIFFICULTY, value, &setup->difficulty[player]);
    default:
        return scene_parse_integer(parser, KEYS[key], value, 0, MAX_STOCK, &seat->stock[key]);
    }
}

static bool read_player(SceneParser *parser)
{
    PlayerId player = GAIA;
    bool valid = scene_take_seat(parser, 1, &player);
    while (valid && scene_peek(parser).length > 0) {
        valid = read_player_property(parser, player);
    }
    return valid;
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
    {"player", PASS_SETTINGS, read_player, "player SEAT [KEY=VALUE...]"},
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

static void set_defaults(Scene *scene)
{
    *scene = (Scene){.setup = {.seed = DEFAULT_SEED,
                               .population_limit = DEFAULT_POPULATION,
                               .seat_count = DEFAULT_SEATS,
                               .victory = VICTORY_NONE,
                               .free_diplomacy = true,
                               .reveal = REVEAL_EXPLORED}};
    for (PlayerId player = 1; player <= MAX_SEATS; player++) {
        scene->setup.civ[player] = BRITONS;
        scene->setup.difficulty[player] = DIFFICULTY_MODERATE;
        scene->seats[player] = (SceneSeat){.ai = "none"};
        for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
            scene->seats[player].stock[stock] = SCENE_STANDARD_STOCK;
        }
    }
}

// A view of the scene opens on the first thing that its seat was given.
static void find_starts(MapLayout *layout)
{
    for (PlayerId player = 0; player < MAX_PLAYERS; player++) {
        layout->starts[player] = tile_make(layout->side / 2, layout->side / 2);
    }
    for (uint32_t i = layout->placements.count; i-- > 0;) {
        layout->starts[layout->placements.items[i].owner] = point_tile(layout->placements.items[i].at);
    }
}

bool scene_parse(Scene *scene, const Text *text, const Rules *rules, Warnings *warnings, Error *error)
{
    set_defaults(scene);
    SceneParser parser = {
        .scene = scene, .rules = rules, .side = DEFAULT_SIDE, .file = text->name, .warnings = warnings, .error = error};
    if (!read_pass(&parser, text, PASS_SETTINGS)) {
        return false;
    }
    layout_init(&scene->layout, parser.side);
    bool valid = read_pass(&parser, text, PASS_MAP) && read_pass(&parser, text, PASS_ORDERS);
    LIST_FREE(&parser.first_placed);
    if (!valid) {
        scene_free(scene);
        return false;
    }
    find_starts(&scene->layout);
    return true;
}

void scene_free(Scene *scene)
{
    layout_free(&scene->layout);
    LIST_FREE(&scene->labels);
    LIST_FREE(&scene->cues);
}

// The statements of a scene that concern one seat: player, ban and strays.
#include "sim/scenario/scene_parser.h"
#include "sim/setup_names.h"

enum {
    MAX_BANS = 10000
};

// The stocks come first.
typedef enum SeatKey {
    KEY_CIV = STOCK_COUNT,
    KEY_AGE,
    KEY_TEAM,
    KEY_AI,
    KEY_DIFFICULTY,
    KEY_NAME,
    KEY_COLOUR,
    KEY_VIEW,
    KEY_WINS,
    KEY_TECHS,
    KEY_ALLIES, // these three are in the order of Regard
    KEY_NEUTRAL,
    KEY_ENEMIES
} SeatKey;

const char *const COLOUR_NAMES[MAX_SEATS] = {"blue", "red", "green", "yellow", "aqua", "purple", "grey", "orange"};

static bool parse_setting(SceneParser *parser, Setting setting, Word word, uint8_t *value)
{
    return setting_parse(setting, word, value, parser->file, parser->line, parser->error);
}

static bool parse_either(SceneParser *parser, Word word, const char *no, const char *yes, bool *flag)
{
    int32_t choice = 0;
    const bool known = scene_parse_choice(parser, "setting", word, (const char *const[]){no, yes}, 2, &choice);
    *flag = choice == 1;
    return known;
}

static bool parse_regards(SceneParser *parser, Word list, SceneSeat *seat, Regard regard)
{
    do {
        int32_t other = 0;
        if (!scene_parse_integer(parser, "a seat", word_take_until(&list, ','), 1, MAX_SEATS, &other)) {
            return false;
        }
        for (Regard former = 0; former < REGARD_COUNT; former++) {
            seat->regards[former] &= (PlayerMask)~player_bit((PlayerId)other);
        }
        seat->regards[regard] |= player_bit((PlayerId)other);
    } while (list.length > 0);
    return true;
}

static bool parse_colour(SceneParser *parser, Word word, uint8_t *colour)
{
    int32_t choice = 0;
    const bool known = scene_parse_choice(parser, "colour", word, COLOUR_NAMES, MAX_SEATS, &choice);
    *colour = (uint8_t)(choice + 1);
    return known;
}

static bool parse_view(SceneParser *parser, Word word, PlayerId player)
{
    Point view = {0, 0};
    const bool valid = scene_parse_point(parser, word, &view);
    parser->scene->seats[player].has_view = true;
    parser->scene->layout.starts[player] = point_tile(view);
    return valid;
}

static bool read_property(SceneParser *parser, PlayerId player)
{
    static const char *const KEYS[] = {"food", "wood",  "stone",      "gold",    "civ",    "age",
                                       "team", "ai",    "difficulty", "name",    "colour", "view",
                                       "wins", "techs", "allies",     "neutral", "enemies"};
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
    case KEY_NAME:
        return scene_keep_text(parser, scene_unescape(parser, value),
                               &parser->scene->story.briefing.seat_names[player]);
    case KEY_COLOUR:
        return parse_colour(parser, value, &parser->scene->story.briefing.colours[player]);
    case KEY_VIEW:
        return parse_view(parser, value, player);
    case KEY_WINS:
        return parse_either(parser, value, "together", "alone", &seat->wins_alone);
    case KEY_TECHS:
        return parse_either(parser, value, "none", "all", &seat->knows_all);
    case KEY_ALLIES:
    case KEY_NEUTRAL:
    case KEY_ENEMIES:
        return parse_regards(parser, value, seat, (Regard)(key - KEY_ALLIES));
    default:
        return scene_parse_integer(parser, KEYS[key], value, 0, MAX_SCENE_STOCK, &seat->stock[key]);
    }
}

bool scene_read_player(SceneParser *parser)
{
    PlayerId player = GAIA;
    bool valid = scene_take_seat(parser, 1, &player);
    while (valid && scene_peek(parser).length > 0) {
        valid = read_property(parser, player);
    }
    return valid;
}

bool scene_read_ban(SceneParser *parser)
{
    Ban ban = {0};
    Word kind;
    if (!scene_take_seat(parser, 1, &ban.seat) || !scene_take(parser, "'unit' or 'tech'", &kind) ||
        !parse_either(parser, kind, "unit", "tech", &ban.is_tech) ||
        !(ban.is_tech ? scene_take_tech : scene_take_unit)(parser, &ban.subject)) {
        return false;
    }
    LIST_PUSH(&parser->scene->bans, ban);
    return parser->scene->bans.count <= MAX_BANS || scene_error(parser, "a scene has at most %d bans", MAX_BANS);
}

bool scene_read_strays(SceneParser *parser)
{
    do {
        PlayerId seat = GAIA;
        if (!scene_take_seat(parser, 1, &seat)) {
            return false;
        }
        parser->scene->strays_join |= player_bit(seat);
    } while (scene_peek(parser).length > 0);
    return true;
}

#include "tools/setup_flags.h"

#include "sim/mapgen/mapgen.h"
#include "sim/scenario/stress.h"
#include "sim/setup_names.h"

#include <string.h>

static bool read_seed(const Option *option, const char *value, Error *error)
{
    return option_read_integer(option->name, word_from(value), 0, INT64_MAX, option->target, error);
}

static bool read_size(const Option *option, const char *value, Error *error)
{
    return mapgen_parse_size(word_from(value), option->name, option->target, error);
}

static bool read_mod(const Option *option, const char *value, Error *error)
{
    LaunchOptions *setup = option->target;
    if (setup->mod_count == MAX_MODS) {
        return error_at(error, option->name, 0, "at most %d mods can be used at once", MAX_MODS);
    }
    setup->mods[setup->mod_count++] = value;
    return true;
}

static bool parse_setting(const Option *option, Setting setting, const char *value, int32_t *target, Error *error)
{
    uint8_t choice = 0;
    bool known = setting_parse(setting, word_from(value), &choice, option->name, 0, error);
    *target = choice;
    return known;
}

static bool read_setting(const Option *option, const char *value, Error *error)
{
    return parse_setting(option, (Setting)option->low, value, option->target, error);
}

static bool read_victory(const Option *option, const char *value, Error *error)
{
    LaunchOptions *setup = option->target;
    uint8_t victory = 0;
    bool known = setting_parse_victory(word_from(value), &victory, &setup->goals, option->name, 0, error);
    setup->victory = victory;
    return known;
}

static Option option_setting(const char *name, const char *help, Setting setting, int32_t *target)
{
    return (Option){name, "NAME", help, read_setting, target, setting, setting};
}

// Takes "SEAT=" from the front of the value. Without it, the value is for EVERY_SEAT.
static bool take_seat(const Option *option, const char **value, PlayerId *seat, Error *error)
{
    Word prefix = {*value, strspn(*value, "-0123456789")};
    int64_t number = EVERY_SEAT;
    if (prefix.length > 0 && (*value)[prefix.length] == '=') {
        if (!word_to_integer(prefix, &number) || number < 1 || number > MAX_SEATS) {
            return error_at(error, option->name, 0, "there is no seat %.*s: seats count from 1 to %d",
                            WORD_ARGS(prefix), MAX_SEATS);
        }
        *value += prefix.length + 1;
    }
    *seat = (PlayerId)number;
    return **value != '\0' || error_at(error, option->name, 0, "needs a value: %s %s", option->name, option->value);
}

static bool read_seat_text(const Option *option, const char *value, Error *error)
{
    PlayerId seat = EVERY_SEAT;
    if (!take_seat(option, &value, &seat, error)) {
        return false;
    }
    ((const char **)option->target)[seat] = value;
    return true;
}

static bool read_difficulty(const Option *option, const char *value, Error *error)
{
    PlayerId seat = EVERY_SEAT;
    return take_seat(option, &value, &seat, error) &&
           parse_setting(option, SETTING_DIFFICULTY, value, (int32_t *)option->target + seat, error);
}

static bool read_team(const Option *option, const char *value, Error *error)
{
    PlayerId seat = EVERY_SEAT;
    int64_t team = 0;
    if (!take_seat(option, &value, &seat, error)) {
        return false;
    }
    if (seat == EVERY_SEAT) {
        return error_at(error, option->name, 0, "expected SEAT=N, such as 2=1, not '%s'", value);
    }
    if (!option_read_integer(option->name, word_from(value), 0, MAX_SEATS, &team, error)) {
        return false;
    }
    ((int32_t *)option->target)[seat] = (int32_t)team;
    return true;
}

Option setup_flag_dat(LaunchOptions *setup)
{
    return option_text("--dat", "FILE", "take the rules from a data file of the original game", &setup->dat);
}

Option setup_flag_game_dir(LaunchOptions *setup)
{
    return option_text("--game-dir", "DIR", "use an installation of the original game; or none", &setup->game_dir);
}

Option setup_flag_mod(LaunchOptions *setup)
{
    return option_custom("--mod", "DIR", "lay files over the built-in pack; may be repeated", read_mod, setup);
}

SetupFlags setup_flags(LaunchOptions *setup)
{
    SetupFlags flags = {.count = 0};
    if (setup == NULL) {
        return flags;
    }
    *setup = launch_defaults();
    const Option options[] = {
        option_text("--map", "NAME|FILE.rms", "a random map; arabia by default", &setup->map),
        option_custom("--size", "NAME|TILES", "its side; by default it suits the players", read_size, &setup->side),
        option_custom("--seed", "N", "what all chance follows from; a map draws one", read_seed, &setup->seed),
        option_integer("--players", "N", "seats, 1 to 8; 2 by default", &setup->seat_count, 1, MAX_SEATS),
        option_custom("--ai", "[SEAT=]NAME|FILE.per", "standard (default), none, random, or a script", read_seat_text,
                      setup->ai),
        option_text("--ai-log", "FILE", "write the rules that scripts fire, their chat, goals and strategic numbers",
                    &setup->ai_log),
        option_custom("--difficulty", "[SEAT=]LEVEL", "easiest, easy, moderate (default), hard or hardest",
                      read_difficulty, setup->difficulty),
        option_custom("--civ", "[SEAT=]NAME", "a civilisation; by default drawn from the seed", read_seat_text,
                      setup->civ),
        option_custom("--team", "SEAT=N", "seats are enemies unless teamed", read_team, setup->team),
        option_integer("--pop", "N", "population limit of a seat, up to 12500; 200 by default",
                       &setup->population_limit, 1, MAX_POPULATION),
        option_setting("--age", "dark (default), feudal, castle or imperial", SETTING_AGE, &setup->age),
        option_setting("--resources", "standard (default), low, medium or high", SETTING_STOCK, &setup->stock),
        option_setting("--mode", "random-map (default), death-match or regicide", SETTING_MODE, &setup->mode),
        option_custom("--victory", "NAME[=N]",
                      "standard (default), conquest, wonder, relics, score, time, explored or none", read_victory,
                      setup),
        option_setting("--teams", "locked (default) or unlocked, which allows diplomacy", SETTING_TEAMS,
                       &setup->free_diplomacy),
        option_setting("--visibility", "normal (default), explored or all", SETTING_REVEAL, &setup->reveal),
        option_switch("--sandbox", "let players conjure units and resources", &setup->sandbox),
        option_text("--scenario", "FILE.scene", "play a scene", &setup->scenario),
        option_text("--load", "FILE", "continue a save", &setup->load),
        option_integer("--stress", "N", "the standard load: a battle of N units that never ends", &setup->stress,
                       MIN_STRESS_UNITS, MAX_STRESS_UNITS),
        setup_flag_dat(setup),
        setup_flag_mod(setup),
        setup_flag_game_dir(setup),
    };
    _Static_assert(sizeof options <= sizeof flags.options, "SetupFlags needs more room");
    memcpy(flags.options, options, sizeof options);
    flags.count = COUNT_OF(options);
    return flags;
}

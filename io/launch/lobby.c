#include "io/launch/lobby.h"

#include "sim/setup_names.h"

#include "core/random.h"
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum {
    DEFAULT_POPULATION = 200,
    DRAWN_SEED_LIMIT = 1000000000, // short enough to type again
    PURPOSE_CIVILISATION = 0x10000 // apart from those of sim/state/world.h
};

// Kinds of match, as bits.
enum {
    RANDOM_MAP = 1,
    SCENE = 2,
    STRESS = 4,
    SAVE = 8
};

static bool any_text(const char *const texts[MAX_PLAYERS], PlayerId from)
{
    for (PlayerId seat = from; seat < MAX_PLAYERS; seat++) {
        if (texts[seat] != NULL) {
            return true;
        }
    }
    return false;
}

static bool any_number(const int32_t numbers[MAX_PLAYERS], PlayerId from)
{
    for (PlayerId seat = from; seat < MAX_PLAYERS; seat++) {
        if (numbers[seat] != NOT_GIVEN) {
            return true;
        }
    }
    return false;
}

bool lobby_check(const LaunchOptions *options, Error *error)
{
    const struct {
        const char *flag;
        bool given;
        uint32_t suits;
    } flags[] = {
        {"--load", options->load != NULL, SAVE},
        {"--scenario", options->scenario != NULL, SCENE},
        {"--stress", options->stress != NOT_GIVEN, STRESS},
        {"--map", options->map != NULL, RANDOM_MAP},
        {"--size", options->side != NOT_GIVEN, RANDOM_MAP},
        {"--seed", options->seed != NOT_GIVEN, RANDOM_MAP | SCENE | STRESS},
        {"--players", options->seat_count != NOT_GIVEN, RANDOM_MAP | SCENE | STRESS},
        {"--ai", any_text(options->ai, EVERY_SEAT), RANDOM_MAP | SCENE | STRESS},
        {"--civ", any_text(options->civ, EVERY_SEAT), RANDOM_MAP | SCENE | STRESS},
        {"--difficulty", any_number(options->difficulty, EVERY_SEAT), RANDOM_MAP | SCENE | STRESS},
        {"--team", any_number(options->team, EVERY_SEAT), RANDOM_MAP | SCENE},
        {"--pop", options->population_limit != NOT_GIVEN, RANDOM_MAP | SCENE},
        {"--age", options->age != NOT_GIVEN, RANDOM_MAP | SCENE},
        {"--resources", options->stock != NOT_GIVEN, RANDOM_MAP | SCENE},
        {"--mode", options->mode != NOT_GIVEN, RANDOM_MAP | SCENE},
        {"--victory", options->victory != NOT_GIVEN, RANDOM_MAP | SCENE},
        {"--sandbox", options->sandbox, RANDOM_MAP | SCENE | STRESS},
        {"--teams", options->free_diplomacy != NOT_GIVEN, RANDOM_MAP | SCENE},
        {"--visibility", options->reveal != NOT_GIVEN, RANDOM_MAP | SCENE},
    };
    // The first flag that was given is the one that decides the kind.
    size_t first = 0;
    for (size_t i = 1; i < COUNT_OF(flags); i++) {
        if (!flags[first].given) {
            first = i;
        } else if (flags[i].given && (flags[i].suits & flags[first].suits) == 0) {
            return error_at(error, flags[i].flag, 0, "cannot go with %s, which settles that itself", flags[first].flag);
        }
    }
    if (options->mode == MODE_DEATH_MATCH && options->stock != NOT_GIVEN) {
        return error_at(error, "--resources", 0, "cannot go with --mode death-match, which settles that itself");
    }
    if (options->stress != NOT_GIVEN && options->seat_count == 1) {
        return error_at(error, "--players", 0, "--stress needs at least 2");
    }
    if (options->human_seat != 0 && options->ai[options->human_seat] != NULL &&
        !word_is(word_from(options->ai[options->human_seat]), "none")) {
        return error_at(error, "--ai", 0, "seat %d is yours; --watch leaves it to the computer", options->human_seat);
    }
    return true;
}

static bool check_seats(const LaunchOptions *options, PlayerId seat_count, Error *error)
{
    PlayerId beyond = seat_count + 1;
    const struct {
        const char *flag;
        bool names_absent_seat;
    } flags[] = {{"--ai", any_text(options->ai, beyond)},
                 {"--civ", any_text(options->civ, beyond)},
                 {"--difficulty", any_number(options->difficulty, beyond)},
                 {"--team", any_number(options->team, beyond)},
                 {"--seat", options->human_seat >= beyond}};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (flags[i].names_absent_seat) {
            return error_at(error, flags[i].flag, 0, "this match has no seat above %d; --players adds seats",
                            seat_count);
        }
    }
    return true;
}

static void override(uint8_t *setting, int32_t option)
{
    if (option != NOT_GIVEN) {
        *setting = (uint8_t)option;
    }
}

bool lobby_apply(MatchSetup *setup, const LaunchOptions *options, const Rules *rules, Error *error)
{
    if (options->seed != NOT_GIVEN) {
        setup->seed = (uint64_t)options->seed;
    }
    if (options->population_limit != NOT_GIVEN) {
        setup->population_limit = (uint32_t)options->population_limit;
    }
    override(&setup->seat_count, options->seat_count);
    override(&setup->stock, options->stock);
    override(&setup->mode, options->mode);
    override(&setup->victory, options->victory);
    setup->goals = options->victory != NOT_GIVEN ? options->goals : setup->goals;
    setup->free_diplomacy = options->free_diplomacy != NOT_GIVEN ? options->free_diplomacy != 0 : setup->free_diplomacy;
    setup->sandbox |= options->sandbox;
    override(&setup->reveal, options->reveal);
    for (PlayerId seat = 1; seat <= setup->seat_count; seat++) {
        override(&setup->age[seat], options->age);
        override(&setup->team[seat], options->team[seat]);
        override(&setup->difficulty[seat], options->difficulty[EVERY_SEAT]);
        override(&setup->difficulty[seat], options->difficulty[seat]);
        const char *civ = options->civ[options->civ[seat] != NULL ? seat : EVERY_SEAT];
        if (civ != NULL && word_is(word_from(civ), "random")) {
            setup->civ[seat] = GAIA;
        } else if (civ != NULL && !setting_parse_civ(rules, word_from(civ), &setup->civ[seat], "--civ", 0, error)) {
            return false;
        }
        if (setup->civ[seat] == GAIA) {
            Random random = random_stream(setup->seed, 0, seat, PURPOSE_CIVILISATION);
            setup->civ[seat] = (uint8_t)(1 + random_below(&random, rules->civ_count - 1));
        }
    }
    return check_seats(options, setup->seat_count, error);
}

static uint64_t draw_seed(void)
{
    return random_mix(random_mix(jobs_now_ns() + (uint64_t)time(NULL)) + (uint64_t)getpid()) % DRAWN_SEED_LIMIT;
}

bool lobby_settle(Launch *launch, const LaunchOptions *options, int32_t default_seats, int64_t default_seed,
                  Error *error)
{
    launch->seed_drawn = options->seed == NOT_GIVEN && default_seed == NOT_GIVEN;
    launch->setup = (MatchSetup){.seed = launch->seed_drawn ? draw_seed() : (uint64_t)default_seed,
                                 .population_limit = DEFAULT_POPULATION,
                                 .seat_count = (uint8_t)default_seats,
                                 .victory = VICTORY_STANDARD};
    for (PlayerId seat = 1; seat <= MAX_SEATS; seat++) {
        launch->setup.difficulty[seat] = DIFFICULTY_MODERATE;
    }
    return lobby_apply(&launch->setup, options, launch->rules, error);
}

void lobby_set_title(Launch *launch, Word title)
{
    (void)snprintf(launch->title, sizeof launch->title, "%.*s", WORD_ARGS(title));
    text_make_printable(launch->title);
}

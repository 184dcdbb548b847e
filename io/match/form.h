// What the set-up screen asks, and the launch that follows from the answers. Any thread, on its own objects.
#pragma once

#include "io/launch.h"
#include "io/net/protocol.h"
#include "io/net/recent_hosts.h"

enum {
    FORM_NAME_BYTES = 256,
    FORM_PATH_BYTES = 4096,
    FORM_SEED_BYTES = 10
};

#define GIANT_BATTLE_SCENE "giant-battle"
#define TUTORIAL_SCENE "tutorial"

typedef enum FormVictory {
    FORM_STANDARD,
    FORM_CONQUEST,
    FORM_WONDER,
    FORM_RELICS,
    FORM_SCORE,
    FORM_TIME,
    FORM_EXPLORING,
    FORM_ENDLESS,
    FORM_VICTORY_COUNT
} FormVictory;

typedef struct FormSeat {
    char ai[FORM_NAME_BYTES];
    int32_t civ; // GAIA to have it drawn from the seed
    int32_t team, difficulty;
} FormSeat;

// Numbers are values of the enumerations in sim/setup.h, unless a comment says otherwise.
typedef struct MatchForm {
    int32_t is_scene;            // a scene settles all below but its own two, and the last two
    char scene[FORM_PATH_BYTES]; // as --scenario takes it
    int32_t scene_difficulty;    // 0 to leave it to the scene, or else one more than a Difficulty
    char map[FORM_NAME_BYTES];
    char seed[FORM_SEED_BYTES]; // in digits
    int32_t side;               // 0 for the one that suits the seats
    int32_t seat_count, population_limit;
    int32_t age, stock, mode, reveal, free_diplomacy;
    int32_t victory; // a FormVictory
    int32_t score, seconds, relics, percent_explored;
    FormSeat seats[MAX_PLAYERS];
    int32_t watches; // rather than play the first seat
    int32_t sandbox;
} MatchForm;

// What the multiplayer screen asks.
typedef struct NetworkForm {
    char name[MEMBER_NAME_BYTES], password[FORM_NAME_BYTES];
    char address[ADDRESS_BYTES];
    bool spectates;
    char port[sizeof "65535"]; // for hosting, like the rest
    int32_t people;
    Milli speed;
} NetworkForm;

NetworkForm network_form_defaults(void);
MatchForm match_form_defaults(void);
void match_form_draw_seed(MatchForm *form);

// The form's scene alone, played plainly from the first seat.
MatchForm match_form_of_scene(const MatchForm *form);

// Keeps the data file, the installation and the mods of `base`. The result borrows from all three.
LaunchOptions match_form_options(const MatchForm *form, const LaunchOptions *base, const Rules *rules);

// The same with nothing chosen.
LaunchOptions launch_options_like(const LaunchOptions *base);

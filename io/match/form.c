#include "io/match/form.h"

#include "core/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    SEED_LIMIT = 1000000
};

void match_form_draw_seed(MatchForm *form)
{
    (void)snprintf(form->seed, sizeof form->seed, "%u",
                   (uint32_t)(random_mix(jobs_now_ns() + (uint64_t)time(NULL)) % SEED_LIMIT));
}

NetworkForm network_form_defaults(void)
{
    const char *user = getenv("USER");
    NetworkForm form = {.people = 2};
    (void)snprintf(form.name, sizeof form.name, "%s", user != NULL && user[0] != '\0' ? user : "player");
    (void)snprintf(form.address, sizeof form.address, "%s", recent_hosts_read().addresses[0]);
    (void)snprintf(form.port, sizeof form.port, "%d", DEFAULT_PORT);
    return form;
}

MatchForm match_form_defaults(void)
{
    MatchForm form = {.map = "arabia",
                      .seat_count = 2,
                      .population_limit = 200,
                      .score = 9000,
                      .seconds = 3600,
                      .relics = 5,
                      .percent_explored = 75};
    for (PlayerId seat = 1; seat <= MAX_SEATS; seat++) {
        form.seats[seat] = (FormSeat){.ai = "standard", .difficulty = DIFFICULTY_MODERATE};
    }
    match_form_draw_seed(&form);
    return form;
}

MatchForm match_form_of_scene(const MatchForm *form)
{
    MatchForm plain = {.is_scene = 1, .scene_difficulty = form->scene_difficulty};
    memcpy(plain.scene, form->scene, sizeof plain.scene);
    return plain;
}

LaunchOptions launch_options_like(const LaunchOptions *base)
{
    LaunchOptions options = launch_defaults();
    options.dat = base->dat;
    options.game_dir = base->game_dir;
    options.mod_count = base->mod_count;
    memcpy((void *)options.mods, (const void *)base->mods, sizeof options.mods);
    return options;
}

static void set_victory(LaunchOptions *options, const MatchForm *form)
{
    static const Victory WAYS[FORM_VICTORY_COUNT] = {VICTORY_STANDARD,    VICTORY_CONQUEST, VICTORY_WONDER,
                                                     VICTORY_SOME_RELICS, VICTORY_SCORE,    VICTORY_TIME,
                                                     VICTORY_EXPLORING,   VICTORY_NONE};
    options->victory = (int32_t)WAYS[clamp_i32(form->victory, 0, FORM_VICTORY_COUNT - 1)];
    options->goals =
        (Goals){.score = form->victory == FORM_SCORE ? (uint32_t)form->score : 0,
                .seconds = form->victory == FORM_TIME ? (uint32_t)form->seconds : 0,
                .relics = form->victory == FORM_RELICS ? (uint32_t)form->relics : 0,
                .percent_explored = form->victory == FORM_EXPLORING ? (uint32_t)form->percent_explored : 0};
}

LaunchOptions match_form_options(const MatchForm *form, const LaunchOptions *base, const Rules *rules)
{
    LaunchOptions options = launch_options_like(base);
    options.human_seat = form->watches != 0 ? GAIA : 1;
    options.sandbox = form->sandbox != 0;
    if (form->is_scene != 0) {
        options.scenario = form->scene;
        options.difficulty[EVERY_SEAT] = form->scene_difficulty > 0 ? form->scene_difficulty - 1 : NOT_GIVEN;
        return options;
    }
    options.map = form->map;
    options.seed = word_to_integer(word_from(form->seed), &options.seed) ? options.seed : 0;
    options.side = form->side > 0 ? form->side : NOT_GIVEN;
    options.seat_count = form->seat_count;
    options.population_limit = form->population_limit;
    options.age = form->age;
    options.stock = form->mode == MODE_DEATH_MATCH ? NOT_GIVEN : form->stock;
    options.mode = form->mode;
    options.reveal = form->reveal;
    options.free_diplomacy = form->free_diplomacy;
    set_victory(&options, form);
    for (PlayerId seat = 1; seat <= form->seat_count; seat++) {
        const FormSeat *chosen = &form->seats[seat];
        options.ai[seat] = seat != options.human_seat ? chosen->ai : NULL;
        options.civ[seat] = chosen->civ != GAIA && chosen->civ < (int32_t)rules->civ_count
                                ? rules->civs[chosen->civ].names.shown
                                : NULL;
        options.team[seat] = chosen->team > 0 ? chosen->team : NOT_GIVEN;
        options.difficulty[seat] = chosen->difficulty;
    }
    return options;
}

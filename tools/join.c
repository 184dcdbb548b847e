// muster join: takes part in a network match.
#include "tools/join.h"

#include "ai/ai.h"
#include "io/net/machine.h"
#include "sim/state/schema.h"
#include "tools/interrupts.h"
#include "tools/setup_flags.h"
#include "tools/subcommands.h"

#include "io/match/form.h"
#include "io/replay/recording.h"
#include "tools/mod_report.h"
#include "tools/play.h"
#include <inttypes.h>

enum {
    PATIENCE_MS = 10,
    MAX_SAID = 16
};

typedef struct Follower {
    Cli *cli;
    Client *client;
    bool headless, bot;
    bool told_of_mods;
    const char *record;
    const char *said[MAX_SAID];
    uint32_t said_count;
    Recording *recording;
    uint32_t loads;
    uint32_t longest_delay;
    uint64_t began_ns;
    CommandList orders;
} Follower;

bool joining_open(Joining *joining, const JoinOptions *options, Cli *cli, Error *error)
{
    const NetworkForm usual = network_form_defaults();
    const char *name = options->name != NULL ? options->name : usual.name;
    if (name[0] == '\0' || word_from(name).length >= MEMBER_NAME_BYTES) {
        return error_at(error, "--name", 0, "must have 1 to %d bytes", MEMBER_NAME_BYTES - 1);
    }
    *joining = (Joining){0};
    if (!launch_rules(&joining->launch, &options->setup, &cli->warnings, error)) {
        return false;
    }
    const Rules *rules = joining->launch.rules;
    (void)word_copy(word_from(name), joining->name, sizeof joining->name);
    joining->token = token_file_open(options->host, options->name, &cli->warnings);
    joining->client =
        client_open(&(ClientOptions){options->host, joining->name, options->password, joining->token.token,
                                     options->spectates, rules, machine_rating(rules, cli->worker)},
                    error);
    if (joining->client == NULL) {
        joining_close(joining);
        return false;
    }
    return true;
}

void joining_close(Joining *joining)
{
    if (joining->client != NULL) {
        client_close(joining->client);
    }
    token_file_close(&joining->token);
    launch_close(&joining->launch);
}

static void print_remarks(Client *client)
{
    for (Remark remark; client_take_remark(client, &remark);) {
        (void)fprintf(stderr, remark.speaker[0] != '\0' ? "<%s> %s\n" : "%s%s\n", remark.speaker, remark.text);
    }
}

static void note_new_world(Follower *follower)
{
    Cli *cli = follower->cli;
    World *world = client_world(follower->client);
    Error error;
    if (follower->loads == 0 && follower->record != NULL &&
        (follower->recording = recording_begin(follower->record, "network", world, cli->worker, &error)) == NULL) {
        warn_at(&cli->warnings, NULL, 0, "%s", error.message);
    } else if (follower->loads > 0) {
        recording_note_jump(follower->recording, world, cli->worker);
    }
    follower->loads = client_status(follower->client)->loads;
    (void)fprintf(stderr, "playing from tick %u\n", world->tick);
}

static void run_due_ticks(Follower *follower)
{
    const ClientStatus *status = client_status(follower->client);
    for (const uint64_t began = jobs_now_ns();
         client_due_ns(follower->client) <= jobs_now_ns() && jobs_now_ns() - began < PATIENCE_MS * 1000000ULL;) {
        const World *world = client_world(follower->client);
        if (follower->bot && status->seat != GAIA && tick_starts_second(world->tick, 0)) {
            ai_random_orders(world, status->seat, &follower->orders);
        }
        client_tick(follower->client, follower->recording, NULL, follower->cli->worker);
    }
    client_order(follower->client, &follower->orders);
    command_list_clear(&follower->orders);
    follower->longest_delay = max_u32(follower->longest_delay, status->delay_turns);
}

static void tell_of_mods(Follower *follower)
{
    const ModTags *mods = &client_status(follower->client)->room.mods;
    if (mods->count > 0 && !follower->told_of_mods) {
        (void)fprintf(stderr, "the host plays with %s\n", mods_in_words(mods).text);
        follower->told_of_mods = true;
    }
}

// It is always ready: the host forgets that whenever the terms change.
static void follow(Follower *follower)
{
    Client *client = follower->client;
    const ClientStatus *status = client_status(client);
    uint32_t said = 0;
    for (uint64_t asked_ns = 0; status->phase <= CLIENT_PLAYING && !interrupts_pending();) {
        const uint64_t now = jobs_now_ns();
        const uint64_t due = client_due_ns(client);
        client_poll(client,
                    due <= now                             ? 0
                    : due - now < PATIENCE_MS * 1000000ULL ? (uint32_t)((due - now) / 1000000 + 1)
                                                           : PATIENCE_MS,
                    follower->cli->worker);
        tell_of_mods(follower);
        print_remarks(client);
        while (status->phase != CLIENT_KNOCKING && said < follower->said_count) {
            client_say(client, follower->said[said++]);
        }
        if (status->phase == CLIENT_IN_LOBBY && status->seat != GAIA && status->room.phase == ROOM_LOBBY &&
            !status->room.guests[status->room.you].ready && now - asked_ns > 1000000000) {
            client_say(client, "/ready");
            asked_ns = now;
        }
        if (status->loads != follower->loads) {
            note_new_world(follower);
        }
        run_due_ticks(follower);
    }
}

static void report(const Follower *follower)
{
    const ClientStatus *status = client_status(follower->client);
    const World *world = client_world(follower->client);
    const uint64_t hash = world_hash(world, follower->cli->worker);
    if (!follower->cli->json) {
        (void)printf("Seat %u reached tick %u with hash %016" PRIx64 ", after %u desyncs.\n", status->seat, world->tick,
                     hash, status->desyncs);
        return;
    }
    const JsonMember members[] = {
        {"ticks", json_integer(world->tick)},
        {"hash", cli_json_hash(hash)},
        {"seat", json_integer(status->seat)},
        {"desyncs", json_integer(status->desyncs)},
        {"over", json_boolean(world->over)},
        {"winners", cli_json_winners(world)},
        {"mods", mods_json(&status->room.mods)},
        {"turns", json_integer(status->turns)},
        {"stalls", json_integer(status->stalls)},
        {"delay_turns", json_pack("{s:i, s:i}", "last", (int)status->delay_turns, "max", (int)follower->longest_delay)},
        {"traffic_bytes", json_integer((json_int_t)status->traffic_bytes)},
        {"wall_seconds", json_real((double)(jobs_now_ns() - follower->began_ns) / 1e9)},
        {"warnings", cli_json_warnings(follower->cli)},
    };
    cli_print_json(cli_json_object(members, COUNT_OF(members)));
}

static ExitStatus join_headless(Follower *follower)
{
    Cli *cli = follower->cli;
    const ClientStatus *status = client_status(follower->client);
    follower->began_ns = jobs_now_ns();
    interrupts_catch();
    follow(follower);
    const bool recorded = recording_end(follower->recording, client_world(follower->client), &cli->error);
    if (client_world(follower->client) != NULL) {
        report(follower);
    }
    command_list_free(&follower->orders);
    if (status->phase == CLIENT_FINISHED) {
        return recorded ? EXIT_DONE : EXIT_FAILED;
    }
    error_format(&cli->error, NULL, 0, "%s", status->phase > CLIENT_FINISHED ? status->trouble.message : "interrupted");
    return status->phase == CLIENT_REFUSED ? EXIT_BAD_INPUT : EXIT_FAILED;
}

static bool read_saying(const Option *option, const char *value, Error *error)
{
    Follower *follower = option->target;
    if (follower->said_count == MAX_SAID) {
        return error_at(error, option->name, 0, "can be given at most %d times", MAX_SAID);
    }
    follower->said[follower->said_count++] = value;
    return true;
}

ExitStatus join_main(Cli *cli)
{
    JoinOptions chosen = {.setup = launch_defaults()};
    Follower follower = {.cli = cli};
    const Option options[] = {
        option_text("--name", "TEXT", "what the others call you; the same name gets its seat back", &chosen.name),
        option_text("--password", "TEXT", "the host's, or its admin's", &chosen.password),
        option_switch("--spectate", "watch, and take no seat", &chosen.spectates),
        option_switch("--headless", "no window: be ready at once, and exit at the match's end", &follower.headless),
        option_switch("--bot", "the same, and give orders at random", &follower.bot),
        option_custom("--say", "TEXT", "the same, and chat, or a request such as '/civ franks'; may be repeated",
                      read_saying, &follower),
        option_text("--record", "FILE", "write a replay there", &follower.record),
        setup_flag_dat(&chosen.setup),
        setup_flag_game_dir(&chosen.setup),
        setup_flag_mod(&chosen.setup),
    };
    if (!cli_start(cli, &(Usage){USAGE_OPTIONS(options), .min_operands = 1, .max_operands = 1})) {
        return cli->status;
    }
    chosen.host = cli->operands.items[0];
#ifdef MUSTER_GFX
    if (!follower.headless && !follower.bot && follower.said_count == 0) {
        return play_join(cli, &chosen, follower.record);
    }
#endif
    Joining joining;
    if (!joining_open(&joining, &chosen, cli, &cli->error)) {
        return EXIT_BAD_INPUT;
    }
    follower.client = joining.client;
    const ExitStatus status = join_headless(&follower);
    joining_close(&joining);
    return status;
}

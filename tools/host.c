// muster host: a host of network matches, with no display.
#include "io/net/host.h"

#include "io/file.h"
#include "sim/setup_names.h"
#include "sim/state/schema.h"
#include "tools/host_settings.h"
#include "tools/interrupts.h"
#include "tools/subcommands.h"

#include "tools/mod_report.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MAX_SECONDS = 3600
};

typedef struct Hosting {
    Cli *cli;
    HostOptions options;
    LaunchOptions setup;
    KeptValues values;
    int32_t humans, port, wait_seconds, autosave_seconds;
    const char *settings, *log_path, *result_path;
    FILE *log;
    json_t *result; // of the last match
} Hosting;

static void log_line(void *context, const char *line)
{
    const Hosting *hosting = context;
    char stamp[32];
    struct tm now;
    (void)strftime(stamp, sizeof stamp, "%Y-%m-%d %H:%M:%S", localtime_r(&(time_t){time(NULL)}, &now));
    (void)fprintf(stderr, "%s %s\n", stamp, line);
    if (hosting->log != NULL) {
        (void)fprintf(hosting->log, "%s %s\n", stamp, line);
        (void)fflush(hosting->log);
    }
}

static json_t *text_or_null(const char *text)
{
    return text != NULL ? cli_json_text(text) : json_null();
}

static void note_result(void *context, const HostResult *result)
{
    Hosting *hosting = context;
    const World *world = result->world;
    const JsonMember members[] = {
        {"ticks", json_integer(world->tick)},
        {"hash", cli_json_hash(world_hash(world, hosting->cli->worker))},
        {"desyncs", json_integer(result->desyncs)},
        {"over", json_boolean(world->over)},
        {"winners", cli_json_winners(world)},
        {"ending", text_or_null(world->over ? victory_name(world->ending) : NULL)},
        {"seed", json_integer((json_int_t)world->setup.seed)},
        {"deaths", json_integer(world->deaths)},
        {"mods", mods_json(&world->rules->mods)},
        {"replay", text_or_null(result->replay)},
        {"save", text_or_null(result->save)},
    };
    json_decref(hosting->result);
    hosting->result = cli_json_object(members, COUNT_OF(members));
    char *line = json_dumps(hosting->result, 0);
    FILE *file = hosting->result_path != NULL ? fopen(hosting->result_path, "a") : NULL;
    if (file != NULL) {
        (void)fprintf(file, "%s\n", line);
        (void)fclose(file);
    }
    log_line(hosting, line);
    free(line);
}

static bool set_for_admin(void *context, const char *name, const char *value, Error *error)
{
    Hosting *hosting = context;
    return host_setting_for_admin(&hosting->setup, name, value, &hosting->values, error);
}

static bool read_settings(Cli *cli, const OptionGroup *groups, size_t count, void *context)
{
    Hosting *hosting = context;
    return hosting->settings == NULL ||
           host_settings_read(hosting->settings, groups, count, &hosting->values, &cli->error);
}

static bool settle_options(Hosting *hosting, Error *error)
{
    HostOptions *options = &hosting->options;
    if (hosting->humans == NOT_GIVEN) {
        return error_at(error, "--humans", 0, "is needed: how many of the seats are for people");
    }
    if ((options->record != NULL && !file_check_writable(options->record, error)) ||
        (hosting->result_path != NULL && !file_check_writable(hosting->result_path, error))) {
        return false;
    }
    if (hosting->log_path != NULL && (hosting->log = fopen(hosting->log_path, "a")) == NULL) {
        return error_at(error, hosting->log_path, 0, "%s", strerror(errno));
    }
    options->setup = &hosting->setup;
    options->humans = (uint32_t)hosting->humans;
    options->port = (uint16_t)hosting->port;
    options->wait_seconds = (uint32_t)hosting->wait_seconds;
    options->autosave_seconds = (uint32_t)hosting->autosave_seconds;
    options->once = options->once || options->length_ms != NOT_GIVEN || options->record != NULL || hosting->cli->json;
    return true;
}

static ExitStatus serve(Hosting *hosting)
{
    Cli *cli = hosting->cli;
    interrupts_catch();
    Host *host = settle_options(hosting, &cli->error)
                     ? host_open(&hosting->options, cli->worker, &cli->warnings, &cli->error)
                     : NULL;
    if (host == NULL) {
        return EXIT_BAD_INPUT;
    }
    cli_show_warnings(cli);
    while (!interrupts_pending() && host_serve(host)) {
    }
    host_close(host);
    if (cli->json) {
        cli_print_json(hosting->result != NULL ? json_incref(hosting->result)
                                               : json_pack("{s:i, s:n, s:i, s:b, s:[]}", "ticks", 0, "hash", "desyncs",
                                                           0, "over", 0, "winners"));
    }
    return EXIT_DONE;
}

ExitStatus host_main(Cli *cli)
{
    const HostOptions defaults = host_defaults();
    Hosting hosting = {.cli = cli,
                       .options = defaults,
                       .humans = NOT_GIVEN,
                       .port = defaults.port,
                       .wait_seconds = (int32_t)defaults.wait_seconds,
                       .autosave_seconds = (int32_t)defaults.autosave_seconds};
    HostOptions *chosen = &hosting.options;
    chosen->context = &hosting;
    chosen->log = log_line;
    chosen->report = note_result;
    chosen->set = set_for_admin;
    const Option options[] = {
        option_integer("--humans", "N", "the seats, from the first, that are for people", &hosting.humans, 1,
                       MAX_SEATS),
        option_text("--bind", "ADDR", "listen on this IPv4 address alone", &chosen->bind),
        option_integer("--port", "N", "the UDP port; 21999 by default, and 0 for any", &hosting.port, 0, UINT16_MAX),
        option_text("--password", "TEXT", "that everyone must give", &chosen->password),
        option_text("--admin-password", "TEXT", "that makes its giver the admin; else the first player is",
                    &chosen->admin_password),
        option_decimal("--speed", "X", "game seconds for each real second; 1.5 by default", &chosen->speed, 100,
                       1000 * MILLI_ONE),
        option_decimal("--seconds", "S", "end the match after so many game seconds, and exit", &chosen->length_ms, 0,
                       INT32_MAX / MILLI_ONE * MILLI_ONE),
        option_switch("--once", "exit after one match", &chosen->once),
        option_integer("--wait", "S", "real seconds to wait for a player who lags or drops; 30 by default",
                       &hosting.wait_seconds, 0, MAX_SECONDS),
        option_switch("--no-stand-in", "then leave the seat idle, rather than to the computer",
                      &chosen->leaves_seats_idle),
        option_integer("--autosave", "S", "real seconds between autosaves; 60 by default", &hosting.autosave_seconds, 1,
                       MAX_SECONDS),
        option_switch("--resume", "go on from this port's last autosave, if that match did not end", &chosen->resumes),
        option_text("--record", "FILE", "write the replay there, and exit after one match", &chosen->record),
        option_text("--log", "FILE", "append the log to this file too", &hosting.log_path),
        option_text("--results", "FILE", "append a line of JSON for each match", &hosting.result_path),
        option_text("--settings", "FILE", "read flags from lines of NAME = VALUE; those given here overrule it",
                    &hosting.settings),
    };
    const Usage usage = {USAGE_OPTIONS(options), .setup = &hosting.setup, .read_defaults = read_settings,
                         .context = &hosting};
    const ExitStatus status = cli_start(cli, &usage) ? serve(&hosting) : cli->status;
    if (hosting.log != NULL) {
        (void)fclose(hosting.log);
    }
    json_decref(hosting.result);
    kept_values_free(&hosting.values);
    return status;
}

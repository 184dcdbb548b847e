#include "tools/cli.h"

#include "core/text.h"
#include "sim/state/world.h"
#include "tools/setup_flags.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum {
    JSON_DIGITS = 12,
    MAX_SLOW_MS = 60000
};

static bool asks_for_help(const Cli *cli)
{
    for (size_t i = 0; i < cli->argument_count && strcmp(cli->arguments[i], "--") != 0; i++) {
        if (strcmp(cli->arguments[i], "--help") == 0 || strcmp(cli->arguments[i], "-h") == 0) {
            return true;
        }
    }
    return false;
}

static void print_help(void *context, const OptionGroup groups[FLAG_GROUP_COUNT])
{
    const Cli *cli = context;
    (void)printf("Usage: %s %s %s [FLAGS]\n\n%s.\n", cli->program, cli->subcommand->name, cli->subcommand->operands,
                 cli->subcommand->summary);
    options_print_help(groups, FLAG_GROUP_COUNT, stdout);
}

static bool check_operands(Cli *cli, const Usage *usage)
{
    const Subcommand *subcommand = cli->subcommand;
    if (cli->operands.count > usage->max_operands) {
        return error_at(&cli->error, subcommand->name, 0, "unexpected argument '%s'; see '%s %s --help'",
                        cli->operands.items[usage->max_operands], cli->program, subcommand->name);
    }
    if (cli->operands.count < usage->min_operands) {
        return error_at(&cli->error, subcommand->name, 0, "an argument is missing: %s %s %s", cli->program,
                        subcommand->name, subcommand->operands);
    }
    return true;
}

static bool parse(Cli *cli, const Usage *usage, const OptionGroup *groups, size_t count)
{
    if (!options_parse(groups, count, cli->arguments, cli->argument_count, &cli->operands, &cli->error)) {
        return false;
    }
    if (usage->read_defaults == NULL) {
        return true;
    }
    cli->operands.count = 0;
    if (usage->setup != NULL) {
        *usage->setup = launch_defaults();
    }
    return usage->read_defaults(cli, groups, count, usage->context) &&
           options_parse(groups, count, cli->arguments, cli->argument_count, &cli->operands, &cli->error);
}

bool cli_start(Cli *cli, const Usage *usage)
{
    int32_t threads = 0;
    int32_t chaos_seed = 0;
    Milli slow_us = 0;
    TraceOptions trace = {.on_request = usage->traces_on_request, .fallback_path = usage->trace_fallback_path};
    bool help = false;
    const Option common[] = {
        option_switch("--json", "print one JSON object, and nothing else, on standard output", &cli->json),
        option_integer("--threads", "N", "how many threads work, 1 to 64; by default one for each core", &threads, 1,
                       MAX_WORKERS),
        option_text("--trace", "FILE", "write a trace of the whole run", &trace.path),
        option_decimal("--trace-slow", "MS", "trace only the moments round slower ticks and frames", &slow_us, 1,
                       MAX_SLOW_MS * MILLI_ONE),
        option_integer("--chaos", "SEED", "test the scheduler with random delays and steals", &chaos_seed, 1,
                       INT32_MAX),
        option_switch("--help", "print this help", &help),
    };
    SetupFlags setup = setup_flags(usage->setup);
    const OptionGroup groups[FLAG_GROUP_COUNT] = {[FLAGS_OWN] = {"Flags", usage->options, usage->option_count},
                                                  [FLAGS_SETUP] = {"SETUP", setup.options, setup.count},
                                                  [FLAGS_COMMON] = {"Common flags", common, COUNT_OF(common)}};
    const FlagVisitor visitor = asks_for_help(cli) ? (FlagVisitor){print_help, cli} : cli->visitor;
    if (visitor.visit != NULL) {
        visitor.visit(visitor.context, groups);
        cli->status = EXIT_DONE;
        return false;
    }
    cli->status = EXIT_BAD_INPUT;
    if (!parse(cli, usage, groups, COUNT_OF(groups)) || !check_operands(cli, usage)) {
        return false;
    }
    cli->jobs = jobs_create((JobsOptions){.threads = (uint32_t)threads, .chaos_seed = (uint64_t)chaos_seed});
    cli->worker = jobs_driver(cli->jobs);
    trace.slow_ns = (uint64_t)slow_us * 1000;
    return trace_recorder_open(&cli->recorder, cli->jobs, trace, &cli->error);
}

void cli_visit_flags(const Subcommand *subcommand, FlagVisitor visitor)
{
    (void)subcommand->run(&(Cli){.subcommand = subcommand, .visitor = visitor});
}

void cli_show_warnings(Cli *cli)
{
    for (; cli->warnings_shown < cli->warnings.count; cli->warnings_shown++) {
        (void)fprintf(stderr, "muster: warning: %s\n", cli->warnings.items[cli->warnings_shown].message);
    }
}

ExitStatus cli_finish(Cli *cli, ExitStatus status)
{
    Error trace_error;
    if (!trace_recorder_close(cli->recorder, &trace_error) && status == EXIT_DONE) {
        cli->error = trace_error;
        status = EXIT_FAILED;
    }
    if (cli->jobs != NULL) {
        jobs_destroy(cli->jobs);
    }
    if (fflush(stdout) != 0 && status == EXIT_DONE) {
        error_format(&cli->error, "standard output", 0, "%s", strerror(errno));
        status = EXIT_FAILED;
    }
    cli_show_warnings(cli);
    if (status != EXIT_DONE && cli->error.message[0] != '\0') {
        (void)fprintf(stderr, "muster: %s\n", cli->error.message);
    }
    LIST_FREE(&cli->warnings);
    LIST_FREE(&cli->operands);
    return status;
}

void cli_print_json(json_t *object)
{
    CHECK(object != NULL);
    (void)json_dumpf(object, stdout, JSON_REAL_PRECISION(JSON_DIGITS));
    (void)putchar('\n');
    json_decref(object);
}

json_t *cli_json_text(const char *chars)
{
    json_t *text = json_string(chars);
    if (text == NULL) {
        char *clean = memory_duplicate(chars, strlen(chars) + 1, 1);
        text_make_printable(clean);
        text = json_string(clean);
        memory_free(clean);
    }
    return text;
}

json_t *cli_json_hash(uint64_t hash)
{
    return json_sprintf("%016" PRIx64, hash);
}

json_t *cli_json_warnings(const Cli *cli)
{
    json_t *warnings = json_array();
    for (uint32_t i = 0; i < cli->warnings.count; i++) {
        (void)json_array_append_new(warnings, cli_json_text(cli->warnings.items[i].message));
    }
    return warnings;
}

json_t *cli_json_object(const JsonMember *members, size_t count)
{
    json_t *object = json_object();
    for (size_t i = 0; i < count; i++) {
        (void)json_object_set_new(object, members[i].key, members[i].value);
    }
    return object;
}

json_t *cli_json_winners(const World *world)
{
    json_t *winners = json_array();
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        if (world->players[seat].winner) {
            (void)json_array_append_new(winners, json_integer(seat));
        }
    }
    return winners;
}

// muster profile: adds up a trace, or compares two.
#include "tools/profile_report.h"
#include "tools/subcommands.h"

enum {
    DEFAULT_WORST = 5,
    MAX_WORST = 10000,
    UNTIMED_WARNING_PERCENT = 10
};

static void warn_of_untimed(Cli *cli, const char *path, const Periods *periods, const char *plural)
{
    const double percent = 100 * share_of(periods->untimed_ns, periods->total_ns);
    if (percent > UNTIMED_WARNING_PERCENT) {
        warn_at(&cli->warnings, path, 0, "%.0f%% of the %s' time is in no span, so the ranking of jobs may mislead",
                percent, plural);
    }
}

// NULL on failure. Only the report is kept, so that two large traces are never in memory together.
static json_t *report_on(Cli *cli, const char *path, uint32_t worst)
{
    Profile profile;
    if (!profile_read(&profile, path, worst, &cli->error)) {
        return NULL;
    }
    warn_of_untimed(cli, path, &profile.ticks, "ticks");
    warn_of_untimed(cli, path, &profile.frames, "frames");
    json_t *report = profile_to_json(&profile);
    profile_free(&profile);
    return report;
}

ExitStatus profile_main(Cli *cli)
{
    int32_t worst = DEFAULT_WORST;
    const Option options[] = {
        option_integer("--worst", "N", "explain this many of the slowest ticks and frames; 5 by default", &worst, 0,
                       MAX_WORST),
    };
    if (!cli_start(cli, &(Usage){USAGE_OPTIONS(options), .min_operands = 1, .max_operands = 2})) {
        return cli->status;
    }
    json_t *report = report_on(cli, cli->operands.items[0], (uint32_t)worst);
    if (report == NULL) {
        return EXIT_BAD_INPUT;
    }
    json_t *comparison = NULL;
    if (cli->operands.count == 2) {
        json_t *after = report_on(cli, cli->operands.items[1], (uint32_t)worst);
        if (after == NULL) {
            json_decref(report);
            return EXIT_BAD_INPUT;
        }
        comparison = profile_compare(report, after);
        json_object_set_new(report, "after", after);
        json_object_set_new(report, "comparison", comparison);
    }
    if (cli->json) {
        json_object_set_new(report, "warnings", cli_json_warnings(cli));
        cli_print_json(json_incref(report));
    } else if (comparison != NULL) {
        profile_print_comparison(comparison);
    } else {
        profile_print(report);
    }
    json_decref(report);
    return EXIT_DONE;
}

// The muster-bench program: finds the subcommand and runs it.
#include "bench/subcommands.h"

#include <string.h>

static const Subcommand SUBCOMMANDS[] = {
    {"jobs", "", "Time the scheduler beside oneTBB and OpenMP", jobs_main},

    {"paths", "MAP SCEN", "Time the long-route search on a Moving AI map (or a folder of them), beside Boost",
     paths_main},

    {"scale", "", "Time the game's tick by players, units and threads", NULL},

    {"report", "", "Measure, and write the tables and plots of docs/performance.md", NULL},
};

static ExitStatus print_help(void)
{
    (void)puts("Usage: muster-bench SUBCOMMAND [FLAGS]\n\nSubcommands:");
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        (void)printf("  %-6s %-8s  %s\n", SUBCOMMANDS[i].name, SUBCOMMANDS[i].operands, SUBCOMMANDS[i].summary);
    }
    (void)puts("\n'muster-bench SUBCOMMAND --help' lists its flags.");
    return EXIT_DONE;
}

static ExitStatus run(Cli *cli, const char *name)
{
    if (name == NULL) {
        error_format(&cli->error, NULL, 0, "a subcommand is missing; 'muster-bench --help' lists them");
        return EXIT_BAD_INPUT;
    }
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        return print_help();
    }
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        if (strcmp(name, SUBCOMMANDS[i].name) == 0 && SUBCOMMANDS[i].run != NULL) {
            cli->subcommand = &SUBCOMMANDS[i];
            return cli->subcommand->run(cli);
        }
    }
    error_format(&cli->error, name, 0, "unknown subcommand; 'muster-bench --help' lists them");
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    const int own = min_i32(argc, 2);
    Cli cli = {.arguments = (const char *const *)argv + own, .argument_count = (size_t)(argc - own)};
    return (int)cli_finish(&cli, run(&cli, argc > 1 ? argv[1] : NULL));
}

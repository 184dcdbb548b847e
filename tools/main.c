// The muster program: finds the subcommand and runs it.
#include "core/suggestion.h"
#include "tools/subcommands.h"

#include <string.h>

#ifdef MUSTER_GFX
#define WITH_GFX(run) run
#else
#define WITH_GFX(run) NULL
#endif

// In the order of the help. One with nothing to run needs the window, which this build lacks.
static const Subcommand SUBCOMMANDS[] = {
    {"play", "SETUP", "Play or watch a match in a window", NULL},

    {"sim", "SETUP", "Run a match with no window, as fast as it goes", sim_main},

    {"map", "SETUP", "Make a random map, and draw it", map_main},

    {"check", "FILE", "Say what a file holds, or what is wrong with it", check_main},

    {"diff", "A B", "Find the first difference between two saves", diff_main},

    {"profile", "TRACE", "Add up a trace (jobs, workers, critical path, slowest ticks), or compare two", profile_main},

    {"export", "DIR", "Write the built-in pack out, as the start of a mod", export_main},
};

// Names that are kept for features that this version lacks.
static const struct {
    const char *name;
    const char *feature;
} RESERVED[] = {{"replay", "replays"}, {"host", "network play"}, {"join", "network play"}};

static void print_help(void)
{
    (void)puts("Usage: muster [SUBCOMMAND] [FLAGS]\n\n"
               "Muster is a real-time strategy game. With no arguments, it starts a match against the computer.\n\n"
               "Subcommands:");
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        if (SUBCOMMANDS[i].run != NULL) {
            (void)printf("  %-8s %-6s  %s\n", SUBCOMMANDS[i].name, SUBCOMMANDS[i].operands, SUBCOMMANDS[i].summary);
        }
    }
    (void)puts("\n'muster SUBCOMMAND --help' lists its flags, and 'muster --version' prints the version.\n"
               "Exit status: 0 done; 1 a difference was found, or the run failed; 2 bad usage or bad input.");
}

static const Subcommand *find_subcommand(const char *name, Error *error)
{
    Suggestion suggestion = {.word = word_from(name)};
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        if (strcmp(name, SUBCOMMANDS[i].name) == 0 && SUBCOMMANDS[i].run == NULL) {
            error_format(error, name, 0, "this build has no window (MUSTER_GFX=OFF); see 'muster --help'");
            return NULL;
        }
        if (strcmp(name, SUBCOMMANDS[i].name) == 0) {
            return &SUBCOMMANDS[i];
        }
        suggestion_consider(&suggestion, SUBCOMMANDS[i].name);
    }
    for (size_t i = 0; i < COUNT_OF(RESERVED); i++) {
        if (strcmp(name, RESERVED[i].name) == 0) {
            error_format(error, name, 0, "this version does not support %s", RESERVED[i].feature);
            return NULL;
        }
    }
    error_format(error, name, 0, "%s%s", name[0] == '-' ? "a subcommand must come first" : "unknown subcommand",
                 suggestion.text[0] != '\0' ? suggestion.text : "; 'muster --help' lists them");
    return NULL;
}

static ExitStatus run(Cli *cli, const char *name)
{
    static const char *const HELP_FLAG[] = {"--help"};
    if (strcmp(name, "--version") == 0) {
        (void)puts("muster " MUSTER_VERSION);
        return EXIT_DONE;
    }
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        if (cli->argument_count == 0) {
            print_help();
            return EXIT_DONE;
        }
        name = cli->arguments[0];
        *cli = (Cli){.arguments = HELP_FLAG, .argument_count = COUNT_OF(HELP_FLAG)};
    }
    cli->subcommand = find_subcommand(name, &cli->error);
    return cli->subcommand != NULL ? cli->subcommand->run(cli) : EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    int own = min_i32(argc, 2);
    Cli cli = {.arguments = (const char *const *)argv + own, .argument_count = (size_t)(argc - own), .bare = argc < 2};
    return (int)cli_finish(&cli, run(&cli, argc > 1 ? argv[1] : "play"));
}

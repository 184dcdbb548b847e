#include "tools/program.h"

#include "core/suggestion.h"

#include "tools/completion.h"
#include "tools/manual.h"
#include <string.h>

static void print_help(const Program *program)
{
    (void)printf("Usage: %s SUBCOMMAND [FLAGS]\n\n%s\n\nSubcommands:\n", program->name, program->about);
    for (size_t i = 0; i < program->subcommand_count; i++) {
        const Subcommand *subcommand = &program->subcommands[i];
        if (subcommand->run != NULL) {
            (void)printf("  %-7s %-8s  %s\n", subcommand->name, subcommand->operands, subcommand->summary);
        }
    }
    (void)printf("\n'%s SUBCOMMAND --help' lists its flags, and --version prints the version.\n"
                 "Exit status: " EXIT_STATUS_HELP ".\n",
                 program->name);
}

const Subcommand *program_find(const Program *program, const char *name, Error *error)
{
    Suggestion suggestion = {.word = word_from(name)};
    for (size_t i = 0; i < program->subcommand_count; i++) {
        const Subcommand *subcommand = &program->subcommands[i];
        if (strcmp(name, subcommand->name) == 0 && subcommand->run == NULL) {
            error_format(error, name, 0, "this build has no window (MUSTER_GFX=OFF); --help lists what it has");
            return NULL;
        }
        if (strcmp(name, subcommand->name) == 0) {
            return subcommand;
        }
        suggestion_consider(&suggestion, subcommand->name);
    }
    error_format(error, name, 0, "%s%s", name[0] == '-' ? "a subcommand must come first" : "unknown subcommand",
                 suggestion.text[0] != '\0' ? suggestion.text : "; --help lists them");
    return NULL;
}

static ExitStatus run(const Program *program, Cli *cli, const char *name)
{
    static const char *const HELP_FLAG[] = {"--help"};
    if (name == NULL) {
        error_format(&cli->error, NULL, 0, "a subcommand is missing; --help lists them");
        return EXIT_BAD_INPUT;
    }
    if (strcmp(name, "--version") == 0) {
        (void)printf("%s " MUSTER_VERSION "\n", program->name);
        return EXIT_DONE;
    }
    if (strcmp(name, "--manual") == 0) {
        manual_print(program);
        return EXIT_DONE;
    }
    if (strcmp(name, "--complete") == 0) {
        completion_print(program, cli->arguments, cli->argument_count);
        return EXIT_DONE;
    }
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        if (cli->argument_count == 0) {
            print_help(program);
            return EXIT_DONE;
        }
        name = cli->arguments[0];
        cli->arguments = HELP_FLAG;
        cli->argument_count = COUNT_OF(HELP_FLAG);
    }
    cli->subcommand = program_find(program, name, &cli->error);
    return cli->subcommand != NULL ? cli->subcommand->run(cli) : EXIT_BAD_INPUT;
}

int program_run(const Program *program, int argc, char **argv)
{
    int own = min_i32(argc, 2);
    Cli cli = {.program = program->name,
               .arguments = (const char *const *)argv + own,
               .argument_count = (size_t)(argc - own),
               .bare = argc < 2};
    return (int)cli_finish(&cli, run(program, &cli, cli.bare ? program->default_subcommand : argv[1]));
}

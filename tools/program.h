// A program made of subcommands: its --help, --version, --manual and --complete, and finding the one to run.
#pragma once

#include "tools/cli.h"

typedef struct Program {
    const char *name;
    const char *summary; // what it is, for the manual's first line; NULL takes `about`
    const char *about;
    const Subcommand *subcommands; // in the order of the help; one with nothing to run needs the window
    size_t subcommand_count;
    const char *default_subcommand; // for when there are no arguments, or NULL
} Program;

// The subcommand of that name, or NULL if there is none that this build can run.
const Subcommand *program_find(const Program *program, const char *name, Error *error);

// Gives the exit status.
int program_run(const Program *program, int argc, char **argv);

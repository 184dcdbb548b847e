// A program made of subcommands: its --help and --version, and finding the one to run.
#pragma once

#include "tools/cli.h"

typedef struct Program {
    const char *name;
    const char *about;
    const Subcommand *subcommands; // in the order of the help; one with nothing to run needs the window
    size_t subcommand_count;
    const char *default_subcommand; // for when there are no arguments, or NULL
} Program;

// Gives the exit status.
int program_run(const Program *program, int argc, char **argv);

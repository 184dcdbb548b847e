// A program made of subcommands: its --help and --version, and finding the one to run.
#pragma once

#include "tools/cli.h"

// A subcommand that is kept for a feature that this version lacks.
typedef struct ReservedName {
    const char *name;
    const char *feature;
} ReservedName;

typedef struct Program {
    const char *name;
    const char *about;
    const Subcommand *subcommands; // in the order of the help; one with nothing to run needs the window
    size_t subcommand_count;
    const char *default_subcommand; // for when there are no arguments, or NULL
    const ReservedName *reserved;
    size_t reserved_count;
} Program;

// Gives the exit status.
int program_run(const Program *program, int argc, char **argv);

// Flags, declared as a table from which both the parsing and the --help text follow.
#pragma once

#include "core/error.h"
#include "core/words.h"

#include <stdio.h>

typedef struct Option Option;

// Stores `value` through `option->target`, or names the flag and the cause in `error`. A switch gets NULL.
typedef bool (*OptionReader)(const Option *option, const char *value, Error *error);

struct Option {
    const char *name;  // "--ticks"
    const char *value; // its name in the help, "N"; NULL for a switch
    const char *help;  // NULL leaves it out of the help
    OptionReader read;
    void *target;
    int64_t low, high; // both included
};

// What is not given keeps the value that it had. Texts point into the arguments.
Option option_switch(const char *name, const char *help, bool *target);
Option option_text(const char *name, const char *value, const char *help, const char **target);
Option option_integer(const char *name, const char *value, const char *help, int32_t *target, int32_t low,
                      int32_t high);
Option option_decimal(const char *name, const char *value, const char *help, Milli *target, Milli low, Milli high);
Option option_custom(const char *name, const char *value, const char *help, OptionReader read, void *target);

// For custom readers.
bool option_read_integer(const char *flag, Word word, int64_t low, int64_t high, int64_t *value, Error *error);
bool option_read_decimal(const char *flag, Word word, Milli low, Milli high, Milli *value, Error *error);

// Flags under one heading of the help.
typedef struct OptionGroup {
    const char *title;
    const Option *options;
    size_t count;
} OptionGroup;

// The flag of that name, or NULL.
const Option *options_find(const OptionGroup *groups, size_t group_count, Word name, Error *error);

typedef LIST(const char *) Operands;

// Takes `--flag value` and `--flag=value` in any order, and appends the other arguments to `operands`, as it does
// all after `--`.
bool options_parse(const OptionGroup *groups, size_t group_count, const char *const *arguments, size_t count,
                   Operands *operands, Error *error);

void options_print_help(const OptionGroup *groups, size_t group_count, FILE *out);

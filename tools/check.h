// The kinds of file that `muster check` reads. Private to tools/check*.c.
#pragma once

#include "tools/cli.h"

typedef struct Check {
    const char *path;
    LaunchOptions *setup; // what a map, a scene or a mod's rules are tried with
    Worker *worker;
    json_t *report; // takes the figures
    Warnings *warnings;
    Error *error;
} Check;

static inline void check_note(const Check *check, const char *key, int64_t count)
{
    (void)json_object_set_new(check->report, key, json_integer(count));
}

bool check_dat(const Check *check);

// One file of a pack's rules/, in the company of those beside it; or else text that changes the rules, as a mod's does.
bool check_rule_text(const Check *check);

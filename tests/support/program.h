// Runs the muster program as a user would, in the test's scratch folder. For tests/tools/; in tests/bench/ it runs
// muster-bench. Arguments are formatted as by printf, then split at spaces; double quotes keep one together. All that
// these give lasts until the test ends.
#pragma once

#include "core/check.h"

#include <jansson.h>
#include <stdint.h>

typedef struct Outcome {
    int status;
    const char *out;
    const char *err;
} Outcome;

// Fails the test if the program crashes.
Outcome muster_run(const char *format, ...) PRINTF_LIKE(1, 2);

// Adds --json, and requires exit status 0 and one JSON object.
json_t *muster_json(const char *format, ...) PRINTF_LIKE(1, 2);

// Requires exit status 2, no standard output, and a last line of "muster: " and then `message` and anything more.
void muster_refuses(const char *message, const char *format, ...) PRINTF_LIKE(2, 3);

// Requires the text to be JSON.
json_t *json_from(const char *text);

// Follows a path such as "players.0.stock.food", which must exist.
json_t *json_at(json_t *root, const char *path);
double json_number_at(json_t *root, const char *path);
const char *json_text_at(json_t *root, const char *path);

// One that runs beside the test, and is killed if the test ends first.
typedef struct Process {
    int id;
    char out[24], err[24]; // the files that it writes to
} Process;

Process muster_start(const char *format, ...) PRINTF_LIKE(1, 2);
Outcome muster_finish(Process process);
json_t *muster_finish_json(Process process); // it was started with --json
void muster_kill(Process process);

// Waits for the words on its standard error, and gives what follows them.
const char *muster_await(Process process, const char *words);

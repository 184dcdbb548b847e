// What every subcommand shares: its arguments, the common flags, the workers, and the way it ends. A subcommand is
//
//     ExitStatus check_main(Cli *cli)
//     {
//         bool strict = false;
//         const Option options[] = {option_switch("--strict", "treat warnings as errors", &strict)};
//         if (!cli_start(cli, &(Usage){USAGE_OPTIONS(options), .min_operands = 1, .max_operands = 1})) {
//             return cli->status;
//         }
//         ...
//         return read(cli->operands.items[0], &cli->warnings, &cli->error) ? EXIT_DONE : EXIT_BAD_INPUT;
//     }
//
// with a line in the table of tools/main.c. Main thread only.
#pragma once

#include "io/launch.h"
#include "io/trace/recorder.h"
#include "tools/options.h"

#include <jansson.h>

typedef enum ExitStatus {
    EXIT_DONE,
    EXIT_FAILED,   // a comparison found a difference, or the run failed
    EXIT_BAD_INPUT // or bad usage
} ExitStatus;

#define EXIT_STATUS_HELP "0 done; 1 a difference was found, or the run failed; 2 bad usage or bad input"

typedef struct Cli Cli;

typedef struct Subcommand {
    const char *name;
    const char *operands; // for the help: "FILE", "SETUP"
    const char *summary;
    ExitStatus (*run)(Cli *cli);
} Subcommand;

// The groups of every subcommand's flags. Any but the last may be empty.
typedef enum FlagGroup {
    FLAGS_OWN,
    FLAGS_SETUP,
    FLAGS_COMMON,
    FLAG_GROUP_COUNT
} FlagGroup;

typedef struct FlagVisitor {
    void (*visit)(void *context, const OptionGroup groups[FLAG_GROUP_COUNT]);
    void *context;
} FlagVisitor;

struct Cli {
    const char *program; // its name, for the help
    const Subcommand *subcommand;
    const char *const *arguments; // those after its name
    size_t argument_count;
    bool bare;           // the program was given no arguments at all, not even a subcommand
    FlagVisitor visitor; // see cli_visit_flags

    // Filled by cli_start.
    ExitStatus status; // what to return if it gave false
    Operands operands;
    bool json;
    Jobs *jobs;
    Worker *worker;          // worker 0
    TraceRecorder *recorder; // NULL unless a flag or Usage.traces_on_request asks for one

    // Printed on standard error when the subcommand returns: the warnings always, and the error if there is one and
    // the status is not EXIT_DONE.
    Warnings warnings;
    uint32_t warnings_shown;
    Error error;
};

typedef struct Usage {
    const Option *options; // the subcommand's own
    size_t option_count;
    LaunchOptions *setup; // where the SETUP flags go, or NULL if it takes none. cli_start gives it its defaults
    uint32_t min_operands, max_operands;
    bool traces_on_request; // see TraceOptions
    const char *trace_fallback_path;
    // May be NULL. Called once the flags are known, to set options from a file; the flags are then read again, over
    // them.
    bool (*read_defaults)(Cli *cli, const OptionGroup *groups, size_t count, void *context);
    void *context;
} Usage;

#define USAGE_OPTIONS(array) .options = (array), .option_count = COUNT_OF(array)

// Parses the arguments, then starts the workers and the trace. False after --help and after bad usage.
bool cli_start(Cli *cli, const Usage *usage);

// Shows the visitor a subcommand's flags. The subcommand runs only as far as its cli_start, as it does for --help.
void cli_visit_flags(const Subcommand *subcommand, FlagVisitor visitor);

// Stops the workers, writes the trace and prints what is left to say. Gives the program's exit status.
ExitStatus cli_finish(Cli *cli, ExitStatus status);

// Prints the warnings so far without waiting for the end. They stay in the list.
void cli_show_warnings(Cli *cli);

// Prints the object on standard output, and frees it.
void cli_print_json(json_t *object);

// JSON for: any bytes, as a valid string; a hash, as 16 hexadecimal digits; the warnings so far, as strings.
json_t *cli_json_text(const char *chars);
json_t *cli_json_hash(uint64_t hash);
json_t *cli_json_warnings(const Cli *cli);

// The winning seats.
json_t *cli_json_winners(const World *world);

typedef struct JsonMember {
    const char *key;
    json_t *value;
} JsonMember;

// It takes the values over, and keeps their order.
json_t *cli_json_object(const JsonMember *members, size_t count);

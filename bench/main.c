// The muster-bench program: finds the subcommand and runs it.
#include "bench/subcommands.h"
#include "tools/program.h"

static const Subcommand SUBCOMMANDS[] = {
    {"jobs", "", "Time the scheduler beside oneTBB and OpenMP", jobs_main},

    {"paths", "MAP SCEN", "Time the long-route search on a Moving AI map (or a folder of them), beside Boost",
     paths_main},

    {"scale", "", "Time the game's tick by players, units and threads", scale_main},

    {"report", "", "Measure, and write the tables and plots of docs/performance.md", report_main},
};

int main(int argc, char **argv)
{
    const Program program = {.name = "muster-bench",
                             .about = "Muster's benchmarks.",
                             .subcommands = SUBCOMMANDS,
                             .subcommand_count = COUNT_OF(SUBCOMMANDS)};
    return program_run(&program, argc, argv);
}

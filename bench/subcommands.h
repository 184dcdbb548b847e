// The subcommands of muster-bench, each in the file of its name. bench/main.c lists them.
#pragma once

#include "tools/cli.h"

ExitStatus jobs_main(Cli *cli);
ExitStatus paths_main(Cli *cli);
ExitStatus scale_main(Cli *cli);
ExitStatus report_main(Cli *cli);

// The subcommands of the muster program, each in the file of its name. tools/main.c lists them.
#pragma once

#include "tools/cli.h"

ExitStatus play_main(Cli *cli);
ExitStatus edit_main(Cli *cli);
ExitStatus sim_main(Cli *cli);
ExitStatus replay_main(Cli *cli);
ExitStatus host_main(Cli *cli);
ExitStatus join_main(Cli *cli);
ExitStatus map_main(Cli *cli);
ExitStatus check_main(Cli *cli);
ExitStatus diff_main(Cli *cli);
ExitStatus profile_main(Cli *cli);
ExitStatus export_main(Cli *cli);
ExitStatus sheet_main(Cli *cli);

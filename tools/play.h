// The window's side of `muster replay` and `muster join`. Only a build with graphics has them.
#pragma once

#include "tools/join.h"

// The times may be NOT_GIVEN.
ExitStatus play_replay(Cli *cli, const char *path, Milli seek_ms, Milli length_ms);

// `record` may be NULL.
ExitStatus play_join(Cli *cli, const JoinOptions *options, const char *record);

// The window's side of `muster replay`, `muster join` and `muster edit`. Only a build with graphics has them.
#pragma once

#include "tools/join.h"

typedef struct DisplayOptions DisplayOptions;

// Of the flags, the installation and the mods count. The times may be NOT_GIVEN.
ExitStatus play_replay(Cli *cli, const char *path, const LaunchOptions *flags, Milli seek_ms, Milli length_ms);

// `record` may be NULL.
ExitStatus play_join(Cli *cli, const JoinOptions *options, const char *record);

// `output` is as for editor_create. It and `log` may be NULL.
ExitStatus play_edit(Cli *cli, const LaunchOptions *setup, const char *output, DisplayOptions display, const char *log);

Option play_option_window(DisplayOptions *display);

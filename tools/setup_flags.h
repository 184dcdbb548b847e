// The SETUP flags, which say what match to play.
#pragma once

#include "io/launch.h"
#include "tools/options.h"

typedef struct SetupFlags {
    Option options[32];
    size_t count;
} SetupFlags;

// Resets `setup` to its defaults, and gives the flags that fill it; none if it is NULL.
SetupFlags setup_flags(LaunchOptions *setup);

// Three of them, for a subcommand that needs rules but sets no match up.
Option setup_flag_dat(LaunchOptions *setup);
Option setup_flag_game_dir(LaunchOptions *setup);
Option setup_flag_mod(LaunchOptions *setup);

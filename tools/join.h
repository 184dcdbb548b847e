// What `muster join` and the window's menus share: all that goes with a client.
#pragma once

#include "io/net/client.h"
#include "tools/cli.h"

typedef struct JoinOptions {
    const char *host;
    const char *name, *password; // either may be NULL
    bool spectates;
    LaunchOptions setup; // only its rules and mods count
} JoinOptions;

typedef struct Joining {
    Launch launch; // the library and the rules
    char name[MEMBER_NAME_BYTES];
    TokenFile token;
    Client *client;
} Joining;

// The options' texts must outlast it, and it must not move. On failure there is nothing to close.
bool joining_open(Joining *joining, const JoinOptions *options, Cli *cli, Error *error);
void joining_close(Joining *joining);

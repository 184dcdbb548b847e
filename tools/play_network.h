// A window's part in a network match: its client, and the host if that is its own.
#pragma once

#include "io/match/form.h"
#include "io/match/liaison.h"
#include "io/net/host_thread.h"
#include "tools/host_settings.h"
#include "tools/join.h"

typedef struct Outing {
    Joining joining;
    Liaison liaison;
    NetworkForm form; // what `joining` borrows
    bool remembered;  // among the recent hosts

    // What the host borrows.
    HostThread *host;
    MatchForm match;
    Launch names; // of the civilisations
    LaunchOptions setup;
    char *save;
    KeptValues values;
} Outing;

// These give NULL on failure. Of the `flags`, the rules and the mods count.
Outing *outing_join(const JoinOptions *options, Cli *cli, Error *error);
Outing *outing_join_by_form(const NetworkForm *form, const LaunchOptions *flags, Cli *cli, Error *error);

// Hosts the save, or with none the match of the form. `bind` may be NULL.
Outing *outing_host(const NetworkForm *form, const MatchForm *match, const char *save, const LaunchOptions *flags,
                    const char *bind, Cli *cli, Error *error);

// Its recording must have been ended. It may be NULL.
void outing_close(Outing *outing);

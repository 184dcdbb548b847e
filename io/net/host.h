// A host: it admits peers, keeps the lobby, and runs the match that they follow. It seals a turn by its own clock, with
// whatever orders have come, so one bad link delays nobody else until it falls seconds behind.
// One thread calls it, which acts as `worker`.
#pragma once

#include "io/launch.h"
#include "io/net/room.h"
#include "sim/state/world.h"

typedef struct Host Host;

typedef struct HostResult {
    const World *world;
    uint32_t desyncs;
    const char *replay; // its path, or NULL
    const char *save;   // where an unfinished match was saved, or NULL
} HostResult;

// The texts are borrowed.
typedef struct HostOptions {
    LaunchOptions *setup;
    const char *bind; // NULL for every interface
    uint16_t port;
    uint32_t humans;
    const char *password, *admin_password; // either may be NULL
    Milli speed;
    Milli length_ms;           // of a match, or NOT_GIVEN
    uint32_t wait_seconds;     // for a player who lags or has dropped
    bool leaves_seats_idle;    // after that, rather than passing them to the computer
    bool once;                 // it stops after one match
    bool resumes;              // it goes on from its last autosave, if that match did not end
    uint32_t autosave_seconds; // of real time
    const char *record;        // NULL for a new file in the user's replays
    void *context;
    void (*log)(void *context, const char *line);
    void (*report)(void *context, const HostResult *result); // after each match; may be NULL
    // Changes `setup` as the flag of that name would, for the admin's /set. May be NULL.
    bool (*set)(void *context, const char *name, const char *value, Error *error);
} HostOptions;

HostOptions host_defaults(void);

// Fails if the match cannot be set up, or the port cannot be had.
Host *host_open(const HostOptions *options, Worker *worker, Warnings *warnings, Error *error);

// Does what is due, waiting a few milliseconds if nothing is. False once it has no more to do.
bool host_serve(Host *host);

// A match under way is saved first, and the peers are told.
void host_close(Host *host);

uint16_t host_port(const Host *host);

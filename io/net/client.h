// One peer of a network match, player or spectator, from the lobby to the end. One thread at a time calls it, and
// that acts as `worker`.
#pragma once

#include "io/net/room.h"
#include "io/net/secrets.h"
#include "jobs/jobs.h"
#include "sim/command.h"
#include "sim/rules/rules.h"

typedef struct Client Client;
typedef struct Publisher Publisher;
typedef struct Recording Recording;
typedef struct World World;

// The texts and the rules are borrowed.
typedef struct ClientOptions {
    const char *host; // NAME[:PORT]
    const char *name;
    const char *password; // may be NULL
    Secret token;
    bool spectates;
    const Rules *rules; // which the host's must equal
    uint32_t rating;
} ClientOptions;

// A line of chat, or with no speaker a word from the host. Printable.
typedef struct Remark {
    PlayerId seat;
    char speaker[MEMBER_NAME_BYTES];
    char text[NOTICE_BYTES];
} Remark;

typedef enum ClientPhase {
    CLIENT_KNOCKING,
    CLIENT_IN_LOBBY,
    CLIENT_PLAYING,
    CLIENT_FINISHED, // at the match's last tick, in agreement with the host
    CLIENT_REFUSED,  // it was not let in; this and the next have a `trouble`
    CLIENT_LOST
} ClientPhase;

typedef struct ClientStatus {
    ClientPhase phase;
    Error trouble;
    Room room; // once it is past knocking
    PlayerId seat;
    uint32_t loads; // how often the world has been replaced
    uint32_t desyncs;
    uint32_t turns, stalls;
    uint32_t delay_turns; // from the giving of its last order to the running of it
    uint64_t traffic_bytes;
} ClientStatus;

Client *client_open(const ClientOptions *options, Error *error);
void client_close(Client *client);

// Deals with all that has come, after waiting up to `patience_ms` for the first of it.
void client_poll(Client *client, uint32_t patience_ms, Worker *worker);

// The same for a thread that is no worker, without waiting. True once a match's state has come, which is left for
// client_poll.
bool client_poll_lobby(Client *client);

const ClientStatus *client_status(const Client *client);

// NULL before the first match. Polling may replace it.
World *client_world(const Client *client);

// When the next tick should run, on the clock of jobs_now_ns; UINT64_MAX while its turn has not come.
uint64_t client_due_ns(const Client *client);

// Runs the next tick, whose turn must have come. `recording` may be NULL.
void client_tick(Client *client, Recording *recording, const Publisher *publisher, Worker *worker);

// As its own seat, whatever they say.
void client_order(Client *client, const CommandList *commands);

// Chat, or a request to the host such as "/ready" (docs/network.md).
void client_say(Client *client, const char *text);

bool client_take_remark(Client *client, Remark *remark);

// What the files of a host share. For io/net/host*.c only.
#pragma once

#include "io/net/history.h"
#include "io/net/host.h"
#include "io/net/secrets.h"
#include "io/net/wire.h"
#include "io/replay/recording.h"

enum {
    MAX_CALLERS = MAX_MEMBERS + 16 // with those who have yet to say who they are
};

// How much more of something a peer may send; it fills again with time.
typedef struct Allowance {
    int64_t used; // in thousandths
    int64_t as_of_ms;
} Allowance;

typedef struct Caller Caller;

// Someone who has been admitted. A player stays one while away from its match.
typedef struct Member {
    bool exists;
    Guest guest;
    Secret key;
    Caller *caller;   // NULL while it is away
    uint32_t arrival; // counts up; the earliest player becomes the admin
    bool has_state, has_finished;
    Tick tick;          // the last that it reported
    bool excused;       // the match has stopped waiting for it, until it has caught up
    int64_t awaited_ms; // since when the match has been waiting for it, or 0
    CommandList orders; // for the next turn
    Allowance desyncs;
} Member;

struct Caller {
    Line *line; // NULL for a free one
    Member *member;
    Secret nonce;
    int64_t opened_ms;
    Allowance messages, bytes, words;
};

struct Host {
    HostOptions options;
    Worker *worker;
    Wire *wire;
    int64_t now_ms; // since the host was opened, from 1
    uint64_t opened_ns;
    Secret salt, password_key, admin_key;
    Allowance guesses; // at the password, by everyone together

    Caller callers[MAX_CALLERS];
    Member members[MAX_MEMBERS];
    uint32_t arrivals;
    LIST(Secret) banned;
    bool room_changed;
    int64_t room_sent_ms;

    RoomPhase phase;
    Launch launch;        // in the lobby, a trial of the settings
    uint64_t fingerprint; // of its rules
    bool sends_rules;     // they are those of a save, which peers cannot be expected to have
    char *folder;         // of its autosaves, or NULL
    char *resumed;        // the autosave that the next match goes on from, or NULL
    bool paused, finished;
    PlayerMask computers; // as the match was set up
    Tick end_tick;
    uint64_t due_ns;
    int64_t autosaved_ms, ending_news_ms;
    uint32_t desyncs;
    TurnRecord turn;
    History history;
    Recording *recording;
    char *replay_path;
};

#define FOR_MEMBERS(host, member)                                                                \
    for (Member *member = (host)->members; (member) < (host)->members + MAX_MEMBERS; (member)++) \
        if ((member)->exists)

// host.c: talking. Sending to a member who is away does nothing.
void host_send(const Member *member, const ByteWriter *message);
void host_log(const Host *host, const char *format, ...) PRINTF_LIKE(2, 3);
void host_announce(Host *host, const char *format, ...) PRINTF_LIKE(2, 3); // to all, and to the log
void host_tell(const Member *member, const Member *speaker, const char *text);
void host_send_room(Host *host);
Member *host_member_at(Host *host, PlayerId seat);

// False if that would take it beyond `most`, to which it comes back at `each_second`.
bool allowance_take(Allowance *allowance, int64_t amount, int64_t most, int64_t each_second, int64_t now_ms);

// host_door.c: coming and going.
void door_open(Host *host, Line *line);
void door_hear_hello(Host *host, Caller *caller, ByteReader *in);
void door_dismiss(Host *host, Caller *caller, const char *format, ...) PRINTF_LIKE(3, 4);
void door_close(Host *host, Caller *caller);
void door_forget(Host *host, Member *member);

// host_requests.c: chat, and what is asked with a slash.
void requests_hear(Host *host, Member *member, const char *text);

// host_match.c
bool hosted_prepare(Host *host, Warnings *warnings, Error *error); // keeps the old launch if it fails
void hosted_serve(Host *host);
void hosted_send_state(Host *host, Member *member);
bool hosted_hear(Host *host, Member *member, MessageType type, ByteReader *in); // false if it makes no sense
void hosted_abandon(Host *host);

// host_keeping.c: autosaves, and who had which seat in them.
void host_keeping_open(Host *host, Warnings *warnings);
char *host_keeping_save(Host *host); // gives the path to free, or NULL
void host_keeping_note_end(const Host *host);

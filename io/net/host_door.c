// Who is let in, to which seat, and what becomes of those who leave.
#include "io/net/host_parts.h"
#include "io/revision.h"

#include "io/mods.h"
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    GUESS_BURST = 20,
    GUESS_RATE = 1
};

typedef struct Hello {
    char revision[REVISION_BYTES];
    uint64_t fingerprint;
    Guest guest;
    bool spectates;
    const Secret *proof, *key;
    const Signature *signature;
} Hello;

void door_open(Host *host, Line *line)
{
    Caller *caller = host->callers;
    while (caller < host->callers + MAX_CALLERS && caller->line != NULL) {
        caller++;
    }
    if (caller == host->callers + MAX_CALLERS) {
        line_hang_up(line);
        return;
    }
    *caller = (Caller){.line = line, .nonce = secret_draw(), .opened_ms = host->now_ms};
    *line_owner(line) = caller;
    ByteWriter challenge = message_begin(MESSAGE_CHALLENGE);
    write_u32(&challenge, PROTOCOL_VERSION);
    write_bytes(&challenge, &caller->nonce, SECRET_BYTES);
    write_bytes(&challenge, &host->salt, SECRET_BYTES);
    line_send(line, &challenge);
    writer_free(&challenge);
}

// With no admin password, it is the player who has been here longest.
static void appoint_admin(Host *host)
{
    Member *eldest = NULL;
    FOR_MEMBERS (host, member) {
        if (member->guest.admin && member->caller != NULL) {
            return;
        }
        if (member->caller != NULL && member->guest.seat != GAIA &&
            (eldest == NULL || member->arrival < eldest->arrival)) {
            eldest = member;
        }
    }
    if (eldest != NULL && host->options.admin_password == NULL) {
        FOR_MEMBERS (host, member) {
            member->guest.admin = member == eldest;
        }
    }
}

void door_forget(Host *host, Member *member)
{
    command_list_free(&member->orders);
    *member = (Member){0};
    host->room_changed = true;
}

void door_close(Host *host, Caller *caller)
{
    Member *member = caller->member;
    *line_owner(caller->line) = NULL;
    *caller = (Caller){0};
    if (member == NULL) {
        return;
    }
    member->caller = NULL;
    member->has_state = member->guest.ready = false;
    host_announce(host, "%s has left", member->guest.name);
    if (member->guest.seat == GAIA || (host->phase == ROOM_LOBBY && host->resumed == NULL)) {
        door_forget(host, member);
    }
    appoint_admin(host);
}

void door_dismiss(Host *host, Caller *caller, const char *format, ...)
{
    char why[NOTICE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(why, sizeof why, format, arguments);
    va_end(arguments);
    host_log(host, "%s is sent away: %s", caller->member != NULL ? caller->member->guest.name : "a stranger", why);
    ByteWriter farewell = message_begin(MESSAGE_FAREWELL);
    write_text(&farewell, why);
    line_send(caller->line, &farewell);
    writer_free(&farewell);
    line_hang_up(caller->line);
    door_close(host, caller);
}

static bool read_hello(ByteReader *in, Hello *hello, Error *refusal)
{
    const uint32_t version = read_u32(in);
    read_text(in, hello->revision, sizeof hello->revision);
    if (!in->failed && (version != PROTOCOL_VERSION || strcmp(hello->revision, ENGINE_REVISION) != 0)) {
        return error_at(refusal, NULL, 0, "the host runs engine %s, and you run %s", ENGINE_REVISION, hello->revision);
    }
    hello->fingerprint = read_u64(in);
    read_text(in, hello->guest.name, sizeof hello->guest.name);
    text_make_printable(hello->guest.name);
    hello->spectates = read_u8(in) != 0;
    hello->guest.rating = read_varint(in);
    hello->proof = (const Secret *)read_bytes(in, SECRET_BYTES);
    hello->key = (const Secret *)read_bytes(in, SECRET_BYTES);
    hello->signature = (const Signature *)read_bytes(in, SIGNATURE_BYTES);
    return (!in->failed && hello->guest.name[0] != '\0') || error_at(refusal, NULL, 0, "the greeting made no sense");
}

static bool proves(const Hello *hello, const Secret *key, const Caller *caller)
{
    const Secret proof = password_proof(key, &caller->nonce);
    return secret_equal(&proof, hello->proof);
}

static Member *find_by_key(Host *host, const Secret *key)
{
    FOR_MEMBERS (host, member) {
        if (secret_equal(&member->key, key)) {
            return member;
        }
    }
    return NULL;
}

static bool check_password(Host *host, const Caller *caller, Hello *hello, Error *refusal)
{
    const HostOptions *options = &host->options;
    // A player who has a seat is not kept out by someone else's guessing.
    const bool known = find_by_key(host, hello->key) != NULL;
    Allowance guesses = host->guesses;
    const bool may_guess = allowance_take(&guesses, 1, GUESS_BURST, GUESS_RATE, host->now_ms) || known;
    hello->guest.admin = may_guess && options->admin_password != NULL && proves(hello, &host->admin_key, caller);
    if (hello->guest.admin || (may_guess && proves(hello, &host->password_key, caller))) {
        return true;
    }
    host->guesses = guesses;
    return options->password == NULL ||
           error_at(refusal, NULL, 0, "%s",
                    may_guess ? "the password is wrong" : "there have been too many wrong passwords; try again soon");
}

static bool check_hello(Host *host, const Caller *caller, Hello *hello, Error *refusal)
{
    if (!signature_holds(hello->signature, hello->key, &caller->nonce)) {
        return error_at(refusal, NULL, 0, "the token does not match its signature");
    }
    if (!check_password(host, caller, hello, refusal)) {
        return false;
    }
    for (uint32_t i = 0; i < host->banned.count; i++) {
        if (secret_equal(&host->banned.items[i], hello->key)) {
            return error_at(refusal, NULL, 0, "the admin has put you out");
        }
    }
    const Install *install = host->launch.library.install;
    const char *source = host->options.setup->dat != NULL ? "a data file"
                         : install != NULL                ? edition_title(install->edition)
                                                          : "the built-in pack";
    return host->sends_rules || hello->fingerprint == host->fingerprint ||
           error_at(refusal, NULL, 0,
                    "the host plays by rules %016" PRIx64 " (%s, with %s), and you by rules %016" PRIx64
                    "; give the same --dat, --game-dir and --mod",
                    host->fingerprint, source, mods_in_words(&host->launch.rules->mods).text, hello->fingerprint);
}

static bool choose_seat(Host *host, Hello *hello, Error *refusal)
{
    if (hello->spectates) {
        uint32_t spectators = 0;
        FOR_MEMBERS (host, member) {
            spectators += member->guest.seat == GAIA;
        }
        return spectators < MAX_SPECTATORS ||
               error_at(refusal, NULL, 0, "there are %d spectators already", MAX_SPECTATORS);
    }
    for (PlayerId seat = 1; host->phase == ROOM_LOBBY && seat <= host->options.humans; seat++) {
        if (host_member_at(host, seat) == NULL) {
            hello->guest.seat = seat;
            return true;
        }
    }
    return error_at(refusal, NULL, 0, "%s; you can watch with --spectate, and the admin can then give you a seat",
                    host->phase == ROOM_LOBBY ? "every seat is taken"
                                              : "the match has begun, and your token is for none of its seats");
}

// Names tell members apart in requests, so a second of one name gets a number.
static void make_name_unique(Host *host, char *name)
{
    char stem[MEMBER_NAME_BYTES - 4];
    (void)snprintf(stem, sizeof stem, "%.*s", (int)sizeof stem - 1, name);
    text_make_printable(stem);
    for (uint8_t number = 2, taken = 1; taken != 0; number++) {
        taken = 0;
        FOR_MEMBERS (host, member) {
            taken |= word_is(word_from(member->guest.name), name);
        }
        if (taken != 0) {
            (void)snprintf(name, MEMBER_NAME_BYTES, "%s-%u", stem, number);
        }
    }
}

static Member *enrol(Host *host, Hello *hello, Error *refusal)
{
    if (!choose_seat(host, hello, refusal)) {
        return NULL;
    }
    Member *member = host->members;
    while (member < host->members + MAX_MEMBERS && member->exists) {
        member++;
    }
    if (member == host->members + MAX_MEMBERS) {
        error_format(refusal, NULL, 0, "the host is full");
        return NULL;
    }
    make_name_unique(host, hello->guest.name);
    *member = (Member){.exists = true, .guest = hello->guest, .key = *hello->key, .arrival = ++host->arrivals};
    return member;
}

// The new link takes over at once, without waiting for the old one to time out.
static void displace(Host *host, Member *member)
{
    Caller *old = member->caller;
    if (old != NULL) {
        old->member = NULL;
        door_dismiss(host, old, "the same token has been used from elsewhere");
    }
}

void door_hear_hello(Host *host, Caller *caller, ByteReader *in)
{
    Hello hello = {0};
    Error refusal;
    const bool welcome = read_hello(in, &hello, &refusal) && check_hello(host, caller, &hello, &refusal);
    Member *member = welcome ? find_by_key(host, hello.key) : NULL;
    const bool returns = member != NULL;
    member = welcome && !returns ? enrol(host, &hello, &refusal) : member;
    if (member == NULL) {
        door_dismiss(host, caller, "%s", refusal.message);
        return;
    }
    displace(host, member);
    member->caller = caller;
    member->guest.admin |= hello.guest.admin;
    member->guest.rating = hello.guest.rating;
    caller->member = member;
    line_set_limit(caller->line, MAX_STATE_BYTES);
    appoint_admin(host);
    host_send_room(host);
    if (member->guest.seat == GAIA) {
        host_announce(host, "%s is watching", member->guest.name);
    } else {
        host_announce(host, "%s %s seat %u", member->guest.name, returns ? "is back in" : "takes", member->guest.seat);
    }
    if (host->phase != ROOM_LOBBY) {
        hosted_send_state(host, member);
    }
}

// Chat, and the requests that begin with a slash. The lobby's buttons send these too.
#include "core/suggestion.h"
#include "io/net/host_parts.h"
#include "sim/setup_names.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_WAIT_SECONDS = 3600,
    MAX_BANNED = 1024
};

typedef struct Request {
    Host *host;
    Member *asker;
    Word rest;
    Error *error;
} Request;

static bool take_number(Request *request, int64_t low, int64_t high, int64_t *number)
{
    const Word word = word_take(&request->rest);
    return (word_to_integer(word, number) && *number >= low && *number <= high) ||
           error_at(request->error, NULL, 0, "expected a number from %d to %d, not '%.*s'", (int)low, (int)high,
                    WORD_ARGS(word));
}

// By the rest of the line: a name, or a seat.
static Member *take_member(Request *request)
{
    const Word name = word_trim(request->rest);
    int64_t seat = GAIA;
    FOR_MEMBERS (request->host, member) {
        if (word_is(name, member->guest.name) ||
            (word_to_integer(name, &seat) && seat != GAIA && seat == member->guest.seat)) {
            return member;
        }
    }
    error_format(request->error, NULL, 0, "nobody here is called '%.*s'", WORD_ARGS(name));
    return NULL;
}

// Nobody has agreed to the new terms yet.
static void unready_all(Host *host)
{
    FOR_MEMBERS (host, member) {
        member->guest.ready = false;
    }
}

static bool ask_ready(Request *request)
{
    request->asker->guest.ready = !word_is(word_take(&request->rest), "no");
    return true;
}

static bool ask_civ(Request *request)
{
    const Rules *rules = request->host->launch.rules;
    const Word name = word_trim(request->rest);
    Guest *guest = &request->asker->guest;
    uint8_t civ = GAIA;
    if (!word_is(name, "random") && !setting_parse_civ(rules, name, &civ, NULL, 0, request->error)) {
        return false;
    }
    (void)snprintf(guest->civ, sizeof guest->civ, "%.*s", (int)sizeof guest->civ - 1,
                   civ != GAIA ? rules->civs[civ].names.shown : "");
    return true;
}

static bool ask_team(Request *request)
{
    int64_t team = 0;
    if (!take_number(request, 0, MAX_SEATS, &team)) {
        return false;
    }
    request->asker->guest.team = (uint8_t)team;
    unready_all(request->host);
    return true;
}

// Anyone may move to a free seat; the admin also to a taken one, whose player gets the admin's.
static bool ask_seat(Request *request)
{
    int64_t seat = 0;
    if (!take_number(request, 1, request->host->options.humans, &seat)) {
        return false;
    }
    Member *sitter = host_member_at(request->host, (PlayerId)seat);
    if (sitter != NULL && !request->asker->guest.admin) {
        return error_at(request->error, NULL, 0, "that seat is taken");
    }
    if (sitter != NULL) {
        sitter->guest.seat = request->asker->guest.seat;
    }
    request->asker->guest.seat = (PlayerId)seat;
    unready_all(request->host);
    return true;
}

static bool set_pause(Request *request, bool paused)
{
    request->host->paused = paused;
    host_announce(request->host, "%s has %s the match", request->asker->guest.name, paused ? "paused" : "resumed");
    return true;
}

static bool ask_pause(Request *request)
{
    return set_pause(request, true);
}

static bool ask_resume(Request *request)
{
    return set_pause(request, false);
}

static bool ask_allies(Request *request)
{
    char text[NOTICE_BYTES];
    (void)snprintf(text, sizeof text, "(to allies) %.*s", WORD_ARGS(word_trim(request->rest)));
    FOR_MEMBERS (request->host, member) {
        if (players_allied(request->host->launch.world, request->asker->guest.seat, member->guest.seat)) {
            host_tell(member, request->asker, text);
        }
    }
    return true;
}

static bool ask_whisper(Request *request)
{
    Word words = request->rest;
    request->rest = word_take(&words);
    const Member *hearer = take_member(request);
    char text[NOTICE_BYTES];
    (void)snprintf(text, sizeof text, "(in private) %.*s", WORD_ARGS(word_trim(words)));
    if (hearer != NULL) {
        host_tell(hearer, request->asker, text);
        host_tell(request->asker, request->asker, text);
    }
    return hearer != NULL;
}

static bool set_humans(Request *request)
{
    Host *host = request->host;
    int64_t humans = 0;
    if (!take_number(request, 1, MAX_SEATS, &humans)) {
        return false;
    }
    for (PlayerId seat = (PlayerId)(humans + 1); seat <= MAX_SEATS; seat++) {
        if (host_member_at(host, seat) != NULL) {
            return error_at(request->error, NULL, 0, "seat %u is taken", seat);
        }
    }
    host->options.humans = (uint32_t)humans;
    return true;
}

static bool ask_set(Request *request)
{
    Host *host = request->host;
    const HostOptions options = host->options;
    const LaunchOptions setup = *options.setup;
    char name[CHAT_BYTES];
    char value[CHAT_BYTES];
    (void)word_copy(word_take(&request->rest), name, sizeof name);
    (void)word_copy(word_trim(request->rest), value, sizeof value);
    if (options.set == NULL || host->resumed != NULL) {
        return error_at(request->error, NULL, 0, "this match's settings are fixed");
    }
    const bool set =
        strcmp(name, "humans") == 0 ? set_humans(request) : options.set(options.context, name, value, request->error);
    if (!set || !hosted_prepare(host, NULL, request->error)) {
        host->options = options;
        *options.setup = setup;
        return false;
    }
    unready_all(host);
    host_announce(host, "%s has set %s to %s", request->asker->guest.name, name, value);
    return true;
}

static bool ask_kick(Request *request)
{
    Host *host = request->host;
    Member *member = take_member(request);
    if (member == NULL || member == request->asker) {
        return member != NULL && error_at(request->error, NULL, 0, "you cannot put yourself out");
    }
    if (host->banned.count < MAX_BANNED) {
        LIST_PUSH(&host->banned, member->key);
    }
    host_announce(host, "%s has put %s out", request->asker->guest.name, member->guest.name);
    if (member->caller != NULL) {
        door_dismiss(host, member->caller, "the admin has put you out");
    }
    door_forget(host, member);
    return true;
}

// For a player who has lost its token, and has come back as a spectator.
static bool ask_give(Request *request)
{
    Host *host = request->host;
    int64_t seat = 0;
    Member *member = take_number(request, 1, host->options.humans, &seat) ? take_member(request) : NULL;
    if (member == NULL) {
        return false;
    }
    Member *sitter = host_member_at(host, (PlayerId)seat);
    if (member->guest.seat != GAIA || (sitter != NULL && sitter->caller != NULL)) {
        return error_at(request->error, NULL, 0, "a seat can only go from someone who is away to a spectator");
    }
    if (sitter != NULL) {
        door_forget(host, sitter);
    }
    member->guest.seat = (PlayerId)seat;
    host_announce(host, "%s has been given seat %d", member->guest.name, (int)seat);
    return true;
}

static bool ask_wait(Request *request)
{
    int64_t seconds = 0;
    if (!take_number(request, 0, MAX_WAIT_SECONDS, &seconds)) {
        return false;
    }
    request->host->options.wait_seconds = (uint32_t)seconds;
    host_announce(request->host, "the match now waits up to %d s for a player", (int)seconds);
    return true;
}

enum {
    IN_LOBBY = 1,
    IN_MATCH = 2,
    FOR_PLAYERS = 4,
    FOR_ADMIN = 8
};

static const struct {
    const char *name;
    bool (*grant)(Request *request);
    uint32_t terms;
} REQUESTS[] = {
    {"/ready", ask_ready, IN_LOBBY | FOR_PLAYERS},
    {"/civ", ask_civ, IN_LOBBY | FOR_PLAYERS},
    {"/team", ask_team, IN_LOBBY | FOR_PLAYERS},
    {"/seat", ask_seat, IN_LOBBY},
    {"/pause", ask_pause, IN_MATCH | FOR_PLAYERS},
    {"/resume", ask_resume, IN_MATCH | FOR_PLAYERS},
    {"/allies", ask_allies, IN_MATCH | FOR_PLAYERS},
    {"/to", ask_whisper, IN_LOBBY | IN_MATCH},
    {"/set", ask_set, IN_LOBBY | FOR_ADMIN},
    {"/kick", ask_kick, IN_LOBBY | IN_MATCH | FOR_ADMIN},
    {"/give", ask_give, IN_LOBBY | IN_MATCH | FOR_ADMIN},
    {"/wait", ask_wait, IN_LOBBY | IN_MATCH | FOR_ADMIN},
};

static bool consider(Request *request, Word name)
{
    const Guest *guest = &request->asker->guest;
    const bool in_lobby = request->host->phase == ROOM_LOBBY;
    const char *names[COUNT_OF(REQUESTS)];
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++) {
        const uint32_t terms = REQUESTS[i].terms;
        names[i] = REQUESTS[i].name;
        if (!word_is(name, names[i])) {
            continue;
        }
        if ((terms & (in_lobby ? IN_LOBBY : IN_MATCH)) == 0) {
            return error_at(request->error, names[i], 0, "not %s", in_lobby ? "before the match" : "during a match");
        }
        if (((terms & FOR_ADMIN) != 0 && !guest->admin) || ((terms & FOR_PLAYERS) != 0 && guest->seat == GAIA)) {
            return error_at(request->error, names[i], 0, "only for %s",
                            (terms & FOR_ADMIN) != 0 ? "the admin" : "players");
        }
        return REQUESTS[i].grant(request);
    }
    return error_at(request->error, NULL, 0, "unknown request '%.*s'; expected %s", WORD_ARGS(name),
                    alternatives_list(names, COUNT_OF(names)).text);
}

void requests_hear(Host *host, Member *member, const char *text)
{
    if (text[0] != '/') {
        host_log(host, "<%s> %s", member->guest.name, text);
        FOR_MEMBERS (host, hearer) {
            host_tell(hearer, member, text);
        }
        return;
    }
    Error error;
    Request request = {host, member, word_from(text), &error};
    if (consider(&request, word_take(&request.rest))) {
        host->room_changed = true;
    } else {
        host_tell(member, NULL, error.message);
    }
}

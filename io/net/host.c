// A host's life, and its talk with the peers.
#include "io/net/host_parts.h"
#include "sim/setup_names.h"

#include "io/mods.h"
#include <stdarg.h>
#include <stdio.h>

enum {
    ROOM_EVERY_MS = 2000, // for the pings
    GREETING_PATIENCE_MS = 10000,
    IDLE_MS = 10,
    MOST_NEWS_AT_ONCE = 256,
    // A peer's allowances: how much at once, and how much each second.
    MESSAGE_BURST = 2000,
    MESSAGE_RATE = 500,
    BYTE_BURST = 8 << 20,
    BYTE_RATE = 1 << 20,
    WORD_BURST = 20,
    WORD_RATE = 2
};

bool allowance_take(Allowance *allowance, int64_t amount, int64_t most, int64_t each_second, int64_t now_ms)
{
    allowance->used = max_i64(allowance->used - (now_ms - allowance->as_of_ms) * each_second, 0);
    allowance->as_of_ms = now_ms;
    const bool allowed = allowance->used + amount * MILLI_ONE <= most * MILLI_ONE;
    allowance->used += allowed ? amount * MILLI_ONE : 0;
    return allowed;
}

void host_send(const Member *member, const ByteWriter *message)
{
    if (member->caller != NULL) {
        line_send(member->caller->line, message);
    }
}

void host_tell(const Member *member, const Member *speaker, const char *text)
{
    ByteWriter notice = message_begin(MESSAGE_NOTICE);
    write_u8(&notice, speaker != NULL ? speaker->guest.seat : GAIA);
    write_text(&notice, speaker != NULL ? speaker->guest.name : "");
    write_text(&notice, text);
    host_send(member, &notice);
    writer_free(&notice);
}

static Error log_line(const Host *host, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

static Error log_line(const Host *host, const char *format, va_list arguments)
{
    Error line;
    (void)vsnprintf(line.message, sizeof line.message, format, arguments);
    text_make_printable(line.message);
    host->options.log(host->options.context, line.message);
    return line;
}

void host_log(const Host *host, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)log_line(host, format, arguments);
    va_end(arguments);
}

void host_announce(Host *host, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Error line = log_line(host, format, arguments);
    va_end(arguments);
    FOR_MEMBERS (host, member) {
        host_tell(member, NULL, line.message);
    }
    host->room_changed = true;
}

Member *host_member_at(Host *host, PlayerId seat)
{
    FOR_MEMBERS (host, member) {
        if (member->guest.seat == seat) {
            return member;
        }
    }
    return NULL;
}

static void describe_settings(const Host *host, char *text, size_t size)
{
    const MatchSetup *setup = &host->launch.setup;
    (void)snprintf(
        text, size, "%s, %d tiles, %u players, %s, population %u, %s age, %s resources, %s victory, teams %s",
        host->launch.title, host->launch.world->side, setup->seat_count, setting_name(SETTING_MODE, setup->mode),
        setup->population_limit, setting_name(SETTING_AGE, setup->age[1]), setting_name(SETTING_STOCK, setup->stock),
        victory_name(setup->victory), setting_name(SETTING_TEAMS, setup->free_diplomacy));
}

void host_send_room(Host *host)
{
    Room room = {.phase = (uint8_t)host->phase,
                 .paused = host->paused,
                 .humans = (uint8_t)host->options.humans,
                 .speed = (uint32_t)host->options.speed,
                 .desyncs = host->desyncs,
                 .mods = host->launch.rules->mods};
    describe_settings(host, room.settings, sizeof room.settings);
    FOR_MEMBERS (host, member) {
        Guest *guest = &room.guests[room.guest_count++];
        *guest = member->guest;
        guest->present = member->caller != NULL;
        guest->lagging = member->awaited_ms != 0;
        guest->ping_ms = guest->present ? line_ping_ms(member->caller->line) : 0;
        const int64_t left =
            guest->lagging ? host->options.wait_seconds - (host->now_ms - member->awaited_ms) / 1000 : 0;
        room.wait_seconds_left = (uint32_t)max_i64(room.wait_seconds_left, left);
    }
    FOR_MEMBERS (host, member) {
        ByteWriter message = message_begin(MESSAGE_ROOM);
        room_write(&message, &room);
        host_send(member, &message);
        writer_free(&message);
        room.you++;
    }
    host->room_changed = false;
    host->room_sent_ms = host->now_ms;
}

HostOptions host_defaults(void)
{
    return (HostOptions){
        .port = DEFAULT_PORT, .speed = 1500, .length_ms = NOT_GIVEN, .wait_seconds = 30, .autosave_seconds = 60};
}

Host *host_open(const HostOptions *options, Worker *worker, Warnings *warnings, Error *error)
{
    Host *host = memory_alloc(1, sizeof *host);
    host->options = *options;
    host->worker = worker;
    host->opened_ns = jobs_now_ns();
    host->salt = secret_draw();
    host->password_key = password_key(options->password, &host->salt);
    host->admin_key = password_key(options->admin_password, &host->salt);
    host->wire = wire_listen(options->bind, options->port, MAX_CALLERS, error);
    if (host->wire != NULL) {
        host_keeping_open(host, warnings);
    }
    if (host->wire == NULL || !hosted_prepare(host, warnings, error)) {
        host_close(host);
        return NULL;
    }
    host_log(host, "listening on %s, UDP port %u, for %u player%s",
             options->bind != NULL ? options->bind : "every interface", host_port(host), host->options.humans,
             host->options.humans == 1 ? "" : "s");
    if (host->launch.rules->mods.count > 0) {
        host_log(host, "playing with %s", mods_in_words(&host->launch.rules->mods).text);
    }
    return host;
}

void host_close(Host *host)
{
    hosted_abandon(host);
    for (Caller *caller = host->callers; caller < host->callers + MAX_CALLERS; caller++) {
        if (caller->line != NULL) {
            door_dismiss(host, caller, "the host has stopped");
        }
    }
    wire_close(host->wire);
    for (uint32_t i = 0; i < MAX_MEMBERS; i++) {
        command_list_free(&host->members[i].orders);
    }
    command_list_free(&host->turn.commands);
    LIST_FREE(&host->banned);
    launch_close(&host->launch);
    memory_free(host->folder);
    memory_free(host->resumed);
    memory_free(host);
}

uint16_t host_port(const Host *host)
{
    return wire_port(host->wire);
}

static bool hear_member(Host *host, Caller *caller, MessageType type, ByteReader *in)
{
    if (type != MESSAGE_SAY) {
        return hosted_hear(host, caller->member, type, in);
    }
    char text[CHAT_BYTES];
    read_text(in, text, sizeof text);
    text_make_printable(text);
    if (!in->failed && allowance_take(&caller->words, 1, WORD_BURST, WORD_RATE, host->now_ms)) {
        requests_hear(host, caller->member, text);
    }
    return !in->failed;
}

static void hear(Host *host, Caller *caller, ByteReader *in)
{
    const MessageType type = read_u8(in);
    // Evidence is large, and has a limit of its own.
    const int64_t bytes = type == MESSAGE_EVIDENCE ? 0 : (int64_t)in->size;
    if (!allowance_take(&caller->messages, 1, MESSAGE_BURST, MESSAGE_RATE, host->now_ms) ||
        !allowance_take(&caller->bytes, bytes, BYTE_BURST, BYTE_RATE, host->now_ms)) {
        door_dismiss(host, caller, "too much was sent too fast");
    } else if (caller->member == NULL && type == MESSAGE_HELLO) {
        door_hear_hello(host, caller, in);
    } else if (caller->member == NULL || !hear_member(host, caller, type, in)) {
        door_dismiss(host, caller, "a message made no sense");
    }
}

static void take_news(Host *host, News *news)
{
    Caller *caller = *line_owner(news->line);
    if (news->kind == NEWS_OPENED) {
        door_open(host, news->line);
    } else if (caller == NULL) {
        return;
    } else if (news->kind == NEWS_CLOSED) {
        door_close(host, caller);
    } else if (news->kind == NEWS_GARBLED) {
        door_dismiss(host, caller, "a message was garbled or too large");
    } else {
        hear(host, caller, &news->message);
    }
}

static uint32_t patience_ms(const Host *host)
{
    const uint64_t now = jobs_now_ns();
    const uint64_t until_due_ms = host->due_ns > now ? (host->due_ns - now + 999999) / 1000000 : 0;
    return host->phase == ROOM_PLAYING && until_due_ms < IDLE_MS ? (uint32_t)until_due_ms : IDLE_MS;
}

bool host_serve(Host *host)
{
    for (uint32_t i = 0; i < MOST_NEWS_AT_ONCE; i++) {
        News news = wire_poll(host->wire, i == 0 ? patience_ms(host) : 0);
        host->now_ms = (int64_t)((jobs_now_ns() - host->opened_ns) / 1000000) + 1;
        if (news.kind == NEWS_NONE) {
            break;
        }
        take_news(host, &news);
    }
    for (Caller *caller = host->callers; caller < host->callers + MAX_CALLERS; caller++) {
        if (caller->line != NULL && caller->member == NULL && host->now_ms - caller->opened_ms > GREETING_PATIENCE_MS) {
            door_dismiss(host, caller, "no greeting came");
        }
    }
    hosted_serve(host);
    if (host->room_changed || host->now_ms - host->room_sent_ms >= ROOM_EVERY_MS) {
        host_send_room(host);
    }
    return !host->finished;
}

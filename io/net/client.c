#include "io/net/client.h"

#include "core/text.h"
#include "io/net/machine.h"
#include "io/net/playout.h"
#include "io/net/wire.h"
#include "io/revision.h"
#include "io/save.h"
#include "sim/state/schema.h"

#include "io/replay/recording.h"
#include <stdio.h>
#include <string.h>

enum {
    MAX_REMARKS = 64,
    MAX_QUEUED_TURN_BYTES = 256 << 20,
    PROGRESS_EVERY_MS = 100,
    MOST_NEWS_AT_ONCE = 4096
};

struct Client {
    ClientOptions options;
    ClientStatus status;
    Wire *wire;
    Line *line; // NULL unless it is open
    World *world;
    Rules *sent_rules; // those of the save that the host began with, or NULL

    ByteWriter held;  // a message with a state, which came while there was no worker to restore it
    ByteWriter queue; // the bodies of the turn messages that have come
    size_t queue_read;
    Tick queued_to; // where the next to come must begin
    TurnRecord turn;
    int64_t turn_sealed_ms;
    Playout playout;
    bool awaits_state; // after a desync
    bool has_end;
    Tick end_tick;
    uint64_t end_hash;

    int64_t progress_ms;
    Tick progress_tick;
    Tick ordered_tick; // when the oldest order that has not come back was given, or TICK_NEVER
    Remark remarks[MAX_REMARKS];
    uint32_t remarks_made, remarks_taken;
};

static int64_t now_ms(void)
{
    return (int64_t)(jobs_now_ns() / 1000000);
}

Client *client_open(const ClientOptions *options, Error *error)
{
    Wire *wire = wire_dial(options->host, error);
    if (wire == NULL) {
        return NULL;
    }
    Client *client = memory_alloc(1, sizeof *client);
    client->options = *options;
    client->wire = wire;
    return client;
}

void client_close(Client *client)
{
    wire_close(client->wire);
    world_destroy(client->world);
    rules_destroy(client->sent_rules);
    writer_free(&client->held);
    writer_free(&client->queue);
    command_list_free(&client->turn.commands);
    memory_free(client);
}

static void send_and_free(Client *client, ByteWriter *message)
{
    if (client->line != NULL) {
        line_send(client->line, message);
    }
    writer_free(message);
}

// A match whose end has come can be played out without the host.
static void give_up(Client *client, ClientPhase phase, const char *why)
{
    ClientStatus *status = &client->status;
    const bool can_finish = status->phase == CLIENT_PLAYING && client->has_end && !client->awaits_state;
    if (status->phase <= CLIENT_PLAYING && !can_finish) {
        status->phase = phase;
        error_format(&status->trouble, client->options.host, 0, "%s", why);
    }
    if (client->line != NULL) {
        line_hang_up(client->line);
    }
    client->line = NULL;
}

static bool answer_challenge(Client *client, ByteReader *in)
{
    const ClientOptions *options = &client->options;
    (void)read_u32(in); // the host judges the versions, and says which is which
    const Secret *nonce = (const Secret *)read_bytes(in, SECRET_BYTES);
    const Secret *salt = (const Secret *)read_bytes(in, SECRET_BYTES);
    if (in->failed || client->status.phase != CLIENT_KNOCKING) {
        return false;
    }
    const Secret key = password_key(options->password, salt);
    const Secret proof = password_proof(&key, nonce);
    const Secret public_key = token_public_key(&options->token);
    const Signature signature = token_sign(&options->token, nonce);
    ByteWriter hello = message_begin(MESSAGE_HELLO);
    write_u32(&hello, PROTOCOL_VERSION);
    write_text(&hello, ENGINE_REVISION);
    write_u64(&hello, rules_fingerprint(options->rules));
    write_text(&hello, options->name);
    write_u8(&hello, options->spectates);
    write_varint(&hello, options->rating);
    write_bytes(&hello, &proof, sizeof proof);
    write_bytes(&hello, &public_key, sizeof public_key);
    write_bytes(&hello, &signature, sizeof signature);
    send_and_free(client, &hello);
    line_set_limit(client->line, MAX_STATE_BYTES);
    return true;
}

// A seat that the match lacks can only watch it.
static void settle_seat(Client *client)
{
    ClientStatus *status = &client->status;
    const PlayerId seat = status->room.guests[status->room.you].seat;
    status->seat = status->phase == CLIENT_PLAYING && seat > client->world->setup.seat_count ? GAIA : seat;
}

static bool take_room(Client *client, ByteReader *in)
{
    ClientStatus *status = &client->status;
    if (!room_read(in, &status->room)) {
        return false;
    }
    settle_seat(client);
    status->phase = status->phase == CLIENT_KNOCKING ? CLIENT_IN_LOBBY : status->phase;
    return true;
}

static bool take_remark(Client *client, ByteReader *in)
{
    Remark remark = {.seat = read_u8(in)};
    read_text(in, remark.speaker, sizeof remark.speaker);
    read_text(in, remark.text, sizeof remark.text);
    text_make_printable(remark.speaker);
    text_make_printable(remark.text);
    if (in->failed || remark.seat > MAX_SEATS) {
        return false;
    }
    client->remarks_taken += client->remarks_made - client->remarks_taken == MAX_REMARKS;
    client->remarks[client->remarks_made++ % MAX_REMARKS] = remark;
    return true;
}

static bool take_state(Client *client, ByteReader *in, Worker *worker)
{
    const bool has_rules = read_u8(in) != 0;
    if (reader_left(in) == 0 || client->status.phase == CLIENT_KNOCKING) {
        return false;
    }
    ByteWriter contents = {0};
    write_bytes(&contents, in->bytes + in->offset, reader_left(in));
    Error error;
    if (has_rules && client->sent_rules == NULL) {
        client->sent_rules = save_restore_rules("its rules", &contents, &error);
    }
    const Rules *rules = has_rules ? client->sent_rules : client->options.rules;
    World *world = rules != NULL ? save_restore_bytes(rules, "its state", &contents, worker, &error) : NULL;
    writer_free(&contents);
    if (world == NULL) {
        return false;
    }
    world_destroy(client->world);
    client->world = world;
    client->queue.size = client->queue_read = 0;
    client->queued_to = world->tick;
    client->turn.ticks = 0;
    client->ordered_tick = client->progress_tick = TICK_NEVER;
    client->awaits_state = client->has_end = client->playout.started = false;
    client->status.phase = CLIENT_PLAYING;
    client->status.loads++;
    settle_seat(client);
    return true;
}

static int64_t turn_length_ms(const Client *client)
{
    return (int64_t)TICKS_PER_TURN * TICK_MS * MILLI_ONE / client->status.room.speed;
}

static bool take_turn(Client *client, ByteReader *in)
{
    const size_t begin = in->offset;
    const int64_t sealed_ms = read_u32(in);
    TurnRecord turn = {0};
    const bool sound = client->world != NULL && turn_read(in, &turn) && turn.tick == client->queued_to &&
                       client->queue.size < MAX_QUEUED_TURN_BYTES;
    command_list_free(&turn.commands);
    if (sound) {
        client->queued_to += turn.ticks;
        write_bytes(&client->queue, in->bytes + begin, in->offset - begin);
        playout_note_arrival(&client->playout, sealed_ms, now_ms(), turn_length_ms(client));
    }
    return sound;
}

static bool take_message(Client *client, ByteReader *in, Worker *worker)
{
    char text[NOTICE_BYTES];
    switch (read_u8(in)) {
    case MESSAGE_CHALLENGE:
        return answer_challenge(client, in);
    case MESSAGE_FAREWELL:
        read_text(in, text, sizeof text);
        give_up(client, client->status.phase == CLIENT_KNOCKING ? CLIENT_REFUSED : CLIENT_LOST, text);
        return true;
    case MESSAGE_ROOM:
        return take_room(client, in);
    case MESSAGE_NOTICE:
        return take_remark(client, in);
    case MESSAGE_STATE:
        return take_state(client, in, worker);
    case MESSAGE_TURN:
        return take_turn(client, in);
    case MESSAGE_END:
        client->end_tick = read_u32(in);
        client->end_hash = read_u64(in);
        client->has_end = client->world != NULL && client->end_tick == client->queued_to;
        return client->has_end;
    default:
        return false;
    }
}

static void report_desync(Client *client)
{
    ByteWriter evidence = message_begin(MESSAGE_EVIDENCE);
    write_u32(&evidence, client->world->tick);
    world_store(client->world, &evidence);
    send_and_free(client, &evidence);
    client->turn.ticks = 0;
    client->awaits_state = true;
    client->status.desyncs++;
    if (client->line == NULL) {
        give_up(client, CLIENT_LOST, "this machine fell out of step, and the host has gone");
    }
}

static void report_progress(Client *client)
{
    const bool finished = client->status.phase == CLIENT_FINISHED;
    if (finished ||
        (client->world->tick != client->progress_tick && now_ms() - client->progress_ms >= PROGRESS_EVERY_MS)) {
        ByteWriter progress = message_begin(MESSAGE_PROGRESS);
        write_u32(&progress, client->world->tick);
        write_u8(&progress, finished);
        send_and_free(client, &progress);
        client->progress_ms = now_ms();
        client->progress_tick = client->world->tick;
    }
}

static void note_own_orders(Client *client)
{
    const CommandList *commands = &client->turn.commands;
    for (uint32_t i = 0; client->ordered_tick != TICK_NEVER && i < commands->commands.count; i++) {
        if (commands->commands.items[i].player == client->status.seat) {
            client->status.delay_turns =
                (client->turn.tick - min_u32(client->ordered_tick, client->turn.tick) + TICKS_PER_TURN - 1) /
                TICKS_PER_TURN;
            client->ordered_tick = TICK_NEVER;
        }
    }
}

// Between turns: takes the next, or the end, and compares the hash that it brings.
static void advance(Client *client, Worker *worker)
{
    if (client->status.phase != CLIENT_PLAYING || client->awaits_state) {
        return;
    }
    World *world = client->world;
    if (!turn_holds(&client->turn, world->tick) && client->queue_read < client->queue.size) {
        ByteReader in = {client->queue.bytes, client->queue.size, client->queue_read, false};
        client->turn_sealed_ms = read_u32(&in);
        CHECK(turn_read(&in, &client->turn));
        client->queue_read = in.offset;
        if (client->queue_read > client->queue.size / 2) {
            client->queue.size -= client->queue_read;
            memmove(client->queue.bytes, client->queue.bytes + client->queue_read, client->queue.size);
            client->queue_read = 0;
        }
        note_own_orders(client);
        if (world->tick % TICKS_PER_TURN == 0 && client->turn.hash != world->turn_hash) {
            report_desync(client);
        }
    } else if (client->has_end && world->tick == client->end_tick) {
        if (world_hash(world, worker) == client->end_hash) {
            client->status.phase = CLIENT_FINISHED;
        } else {
            report_desync(client);
        }
    }
    report_progress(client);
}

static void take_news(Client *client, News *news, Worker *worker)
{
    if (news->kind == NEWS_OPENED) {
        client->line = news->line;
    } else if (news->kind == NEWS_CLOSED) {
        client->line = NULL;
        give_up(client, CLIENT_LOST,
                client->status.phase == CLIENT_KNOCKING ? "no host answers there" : "the link to the host was lost");
    } else if (news->kind == NEWS_GARBLED || !take_message(client, &news->message, worker)) {
        client->has_end = false;
        give_up(client, CLIENT_LOST, "the host sent something that makes no sense");
    }
}

bool client_poll_lobby(Client *client)
{
    for (uint32_t i = 0; i < MOST_NEWS_AT_ONCE && client->held.size == 0; i++) {
        News news = wire_poll(client->wire, 0);
        ByteReader peek = news.message;
        if (news.kind == NEWS_NONE) {
            break;
        }
        if (news.kind == NEWS_MESSAGE && read_u8(&peek) == MESSAGE_STATE) {
            write_bytes(&client->held, news.message.bytes + news.message.offset, reader_left(&news.message));
        } else {
            take_news(client, &news, NULL);
        }
    }
    return client->held.size > 0;
}

void client_poll(Client *client, uint32_t patience_ms, Worker *worker)
{
    if (client->held.size > 0) {
        take_news(client, &(News){.kind = NEWS_MESSAGE, .message = {client->held.bytes, client->held.size, 0, false}},
                  worker);
        writer_free(&client->held);
    }
    for (uint32_t i = 0; i < MOST_NEWS_AT_ONCE; i++) {
        News news = wire_poll(client->wire, i == 0 ? patience_ms : 0);
        if (news.kind == NEWS_NONE) {
            break;
        }
        take_news(client, &news, worker);
    }
    advance(client, worker);
    client->status.turns = client->playout.turns;
    client->status.stalls = client->playout.stalls;
    client->status.traffic_bytes = wire_traffic(client->wire);
}

const ClientStatus *client_status(const Client *client)
{
    return &client->status;
}

World *client_world(const Client *client)
{
    return client->world;
}

uint64_t client_due_ns(const Client *client)
{
    if (client->status.phase != CLIENT_PLAYING || !turn_holds(&client->turn, client->world->tick)) {
        return UINT64_MAX;
    }
    const int64_t into_turn_ns =
        (int64_t)(client->world->tick - client->turn.tick) * TICK_MS * MILLI_ONE * 1000000 / client->status.room.speed;
    return (uint64_t)max_i64(playout_due_ms(&client->playout, client->turn_sealed_ms) * 1000000 + into_turn_ns, 0);
}

void client_tick(Client *client, Recording *recording, const Publisher *publisher, Worker *worker)
{
    recording_note_turn_tick(recording, client->world, &client->turn);
    turn_run_tick(&client->turn, client->world, publisher, worker);
    advance(client, worker);
}

void client_order(Client *client, const CommandList *commands)
{
    if (client->status.phase == CLIENT_PLAYING && client->status.seat != GAIA && commands->commands.count > 0) {
        ByteWriter orders = message_begin(MESSAGE_ORDERS);
        commands_write(&orders, commands);
        send_and_free(client, &orders);
        client->ordered_tick = min_u32(client->ordered_tick, client->world->tick);
    }
}

void client_say(Client *client, const char *text)
{
    char clipped[CHAT_BYTES];
    (void)snprintf(clipped, sizeof clipped, "%s", text);
    ByteWriter say = message_begin(MESSAGE_SAY);
    write_text(&say, clipped);
    send_and_free(client, &say);
}

bool client_take_remark(Client *client, Remark *remark)
{
    if (client->remarks_taken == client->remarks_made) {
        return false;
    }
    *remark = client->remarks[client->remarks_taken++ % MAX_REMARKS];
    return true;
}

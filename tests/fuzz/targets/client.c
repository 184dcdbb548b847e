// What a host sends, fed to a peer. Each record of the input is a message, or something that the peer does.
// Reader: io/net/client.c io/net/room.c io/net/playout.c
#include "io/net/client.h"
#include "sim/state/schema.h"
#include "tests/fuzz/damage.h"
#include "tests/fuzz/play.h"
#include "tests/fuzz/records.h"
#include "tests/fuzz/stand_ins/fake_wire.h"

enum {
    MOST_TICKS = 64,
    MOST_STATES = 3
};

// Kinds of record, beside those of MessageType, whose body is the rest of the message.
enum {
    RECORD_DAMAGED_STATE = 16, // whether it has rules, and damage to it
    RECORD_GOOD_TURN,          // the commands of a turn that follows on, with the right hash
    RECORD_GOOD_END,
    RECORD_ORDER,
    RECORD_CLOSING,
    RECORD_WAIT_IN_LOBBY // the next message is taken by a thread that is no worker
};

typedef struct Visit {
    Client *client;
    uint32_t ticks, states;
    bool in_lobby;
} Visit;

static void sow_match(uint8_t ending)
{
    static const uint8_t CHALLENGE[4 + 2 * SECRET_BYTES] = {PROTOCOL_VERSION};
    const Room room = {
        .speed = 1500, .humans = 1, .guest_count = 2, .guests = {{.name = "Ann", .seat = 1}, {.name = "Bo"}}};
    ByteWriter input = {0};
    ByteWriter body = {0};
    record_add(&input, MESSAGE_CHALLENGE, CHALLENGE, sizeof CHALLENGE);
    room_write(&body, &room);
    record_add_written(&input, MESSAGE_ROOM, &body);
    record_add(&input, MESSAGE_NOTICE, "\1\3Ann\5hello", 11);
    if (ending != MESSAGE_FAREWELL) {
        record_add(&input, RECORD_WAIT_IN_LOBBY, "", 0);
        record_add(&input, RECORD_DAMAGED_STATE, "", 1);
        record_add(&input, RECORD_ORDER, "", 0);
        play_write_orders(&body, ending);
        record_add_written(&input, RECORD_GOOD_TURN, &body);
    }
    record_add(&input, ending, "\3bye\xF8\0\0\0\x08hashhash\0\0\0", 20);
    record_add(&input, RECORD_CLOSING, "", 0);
    fuzz_seed_written(&input);
}

static void sow(void)
{
    sow_match(MESSAGE_FAREWELL);
    sow_match(MESSAGE_TURN);
    sow_match(MESSAGE_END);
    sow_match(RECORD_GOOD_END);
}

static ByteWriter forge(Visit *visit, Record *record)
{
    const World *world = client_world(visit->client);
    ByteWriter message = {0};
    if (record->kind == RECORD_DAMAGED_STATE && visit->states++ < MOST_STATES) {
        message = message_begin(MESSAGE_STATE);
        write_u8(&message, read_u8(&record->body));
        ByteWriter state = damage_apply(play_busy_state(MOMENT_EARLY), reader_rest(&record->body));
        write_bytes(&message, state.bytes, state.size);
        writer_free(&state);
        return message;
    }
    if (record->kind == RECORD_GOOD_TURN && world != NULL) {
        message = message_begin(MESSAGE_TURN);
        write_u32(&message, world->tick * TICK_MS);
        write_u32(&message, world->tick);
        write_u8(&message, (uint8_t)(TICKS_PER_TURN - world->tick % TICKS_PER_TURN));
        write_u64(&message, world->turn_hash);
        write_u16(&message, 0);
    } else if (record->kind == RECORD_GOOD_END && world != NULL) {
        message = message_begin(MESSAGE_END);
        write_u32(&message, world->tick);
        write_u64(&message, world_hash(world, play_worker()));
    } else {
        message = message_begin((MessageType)record->kind);
    }
    write_bytes(&message, record->body.bytes, record->body.size);
    return message;
}

static void give_order(Client *client)
{
    CommandList commands = {0};
    command_list_add(&commands, (Command){.kind = COMMAND_FLARE}, NULL, 0);
    client_order(client, &commands);
    client_say(client, "/ready");
    command_list_free(&commands);
}

static void follow(Visit *visit, Record *record)
{
    ByteWriter message = forge(visit, record);
    if (record->kind == RECORD_ORDER) {
        give_order(visit->client);
    } else if (record->kind != RECORD_WAIT_IN_LOBBY) {
        fake_wire_bring(record->kind == RECORD_CLOSING ? NEWS_CLOSED : NEWS_MESSAGE, fake_line(0), &message);
    }
    if (visit->in_lobby) {
        (void)client_poll_lobby(visit->client);
    }
    visit->in_lobby = record->kind == RECORD_WAIT_IN_LOBBY;
    client_poll(visit->client, 0, play_worker());
    while (client_due_ns(visit->client) != UINT64_MAX && visit->ticks++ < MOST_TICKS) {
        client_tick(visit->client, NULL, NULL, play_worker());
    }
    fake_clock_advance(100);
    writer_free(&message);
}

static void run(Input input)
{
    Error error;
    Visit visit = {.client =
                       client_open(&(ClientOptions){.host = "host", .name = "Ann", .rules = play_rules()}, &error)};
    fake_wire_bring(NEWS_OPENED, fake_line(0), NULL);
    client_poll(visit.client, 0, play_worker());
    ByteReader in = input_reader(input);
    for (Record record; record_take(&in, &record);) {
        follow(&visit, &record);
    }
    const ClientStatus *status = client_status(visit.client);
    (void)fuzz_judge(status->phase < CLIENT_REFUSED, &status->trouble);
    // The window shows the match from that seat.
    CHECK(status->phase != CLIENT_PLAYING || status->seat <= client_world(visit.client)->setup.seat_count);
    for (Remark remark; client_take_remark(visit.client, &remark);) {
        CHECK(remark.seat <= MAX_SEATS);
    }
    client_close(visit.client);
}

const FuzzTarget FUZZ_TARGET = {sow, run, records_mutate, 2048};

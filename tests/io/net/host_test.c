// A host and its peers in one thread, where a test can reach into a peer's world or send what no peer would.
#include "io/net/host.h"

#include "io/net/client.h"
#include "io/net/wire.h"
#include "io/revision.h"
#include "sim/state/schema.h"
#include "tests/support/rules.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_CLIENTS = 4
};

typedef struct Party {
    Jobs *jobs;
    Rules *rules;
    LaunchOptions setup;
    Host *host;
    char address[32];
    Client *clients[MAX_CLIENTS];
    bool frozen[MAX_CLIENTS];
    uint32_t count;
    char log[1 << 15];
    uint64_t hash; // of the last match to end
    uint32_t desyncs, matches;
} Party;

static Party party;

static void keep_line(void *context, const char *line)
{
    (void)context;
    (void)snprintf(party.log + strlen(party.log), sizeof party.log - strlen(party.log), "%s\n", line);
}

static void keep_result(void *context, const HostResult *result)
{
    (void)context;
    party.hash = world_hash(result->world, jobs_driver(party.jobs));
    party.desyncs = result->desyncs;
    party.matches++;
}

static void open_host(void)
{
    scratch_write("duel.scene", "size 32\nput 1 knight 5 5\nput 2 knight 25 25\nput 2 house 20 5\n");
    party.jobs = jobs_create((JobsOptions){.threads = 1});
    party.rules = test_rules("");
    party.setup = launch_defaults();
    party.setup.scenario = "duel.scene";
    const HostOptions options = {.setup = &party.setup,
                                 .bind = "127.0.0.1",
                                 .humans = 2,
                                 .speed = 20000,
                                 .length_ms = 20000,
                                 .wait_seconds = 3600,
                                 .autosave_seconds = 3600,
                                 .log = keep_line,
                                 .report = keep_result};
    Error error;
    party.host = host_open(&options, jobs_driver(party.jobs), NULL, &error);
    cr_assert_not_null(party.host, "%s", error.message);
    (void)snprintf(party.address, sizeof party.address, "127.0.0.1:%u", host_port(party.host));
}

static void close_host(void)
{
    host_close(party.host);
    for (uint32_t i = 0; i < party.count; i++) {
        client_close(party.clients[i]);
    }
    rules_destroy(party.rules);
    jobs_destroy(party.jobs);
}

TestSuite(host, .init = open_host, .fini = close_host, .timeout = 120);

static void step(void)
{
    Worker *worker = jobs_driver(party.jobs);
    (void)host_serve(party.host);
    for (uint32_t i = 0; i < party.count; i++) {
        client_poll(party.clients[i], 0, worker);
        while (!party.frozen[i] && client_due_ns(party.clients[i]) <= jobs_now_ns()) {
            client_tick(party.clients[i], NULL, NULL, worker);
        }
    }
}

#define STEP_UNTIL(condition) \
    while (!(condition)) {    \
        step();               \
    }

static const ClientStatus *status_of(uint32_t client)
{
    return client_status(party.clients[client]);
}

static void admit(const char *name, bool spectates)
{
    Error error;
    party.clients[party.count++] =
        client_open(&(ClientOptions){party.address, name, NULL, secret_draw(), spectates, party.rules, 0}, &error);
    STEP_UNTIL(status_of(party.count - 1)->phase != CLIENT_KNOCKING);
}

static void start_match(void)
{
    client_say(party.clients[0], "/ready");
    client_say(party.clients[1], "/ready");
    STEP_UNTIL(status_of(1)->phase == CLIENT_PLAYING && client_world(party.clients[1])->tick > 40);
}

static void start_duel(void)
{
    admit("ada", false);
    admit("bo", false);
    start_match();
}

static void expect_to_finish_agreeing(uint32_t client)
{
    STEP_UNTIL(status_of(client)->phase != CLIENT_PLAYING && status_of(client)->room.phase == ROOM_LOBBY);
    cr_expect_eq(status_of(client)->phase, CLIENT_FINISHED, "%s", status_of(client)->trouble.message);
    cr_expect_eq(world_hash(client_world(party.clients[client]), jobs_driver(party.jobs)), party.hash);
}

Test(host, a_changed_field_is_named_and_its_peer_is_put_right)
{
    start_duel();
    World *world = client_world(party.clients[1]);
    const Entity house = world->caches.players[2].buildings.items[0];
    const Milli hp = world->units.hp[world_row(world, house)]--;
    char expected[200];
    (void)snprintf(expected, sizeof expected,
                   "desync: bo differed at tick %u, in units, entity %u: hp[0] is %d on the host and %d there",
                   (world->tick / TICKS_PER_TURN + 1) * TICKS_PER_TURN, house, hp, hp - 1);
    expect_to_finish_agreeing(1);
    expect_to_finish_agreeing(0);
    cr_expect(strstr(party.log, expected) != NULL, "%s", party.log);
    cr_expect(party.desyncs == 1 && status_of(1)->desyncs == 1 && status_of(0)->desyncs == 0);
}

Test(host, a_peer_commands_only_its_own_seat)
{
    start_duel();
    const World *world = client_world(party.clients[0]);
    CommandList orders = {0};
    command_list_add(&orders, (Command){.kind = COMMAND_DELETE, .player = 2}, world->caches.players[2].buildings.items,
                     1);
    command_list_add(&orders, (Command){.kind = COMMAND_ADD_RESOURCE, .player = 1, .amount = 999}, NULL, 0);
    command_list_add(&orders, (Command){.kind = COMMAND_RESIGN, .player = 2}, NULL, 0);
    client_order(party.clients[0], &orders);
    command_list_free(&orders);
    expect_to_finish_agreeing(1);
    world = client_world(party.clients[1]);
    cr_expect(world->players[2].winner && world->caches.players[2].buildings.count == 1);
    cr_expect_eq(world->players[1].resources[RESOURCE_FOOD], 200 * MILLI_ONE);
}

Test(host, a_spectator_joins_late_and_can_be_given_a_lost_seat_and_a_second_match_follows)
{
    start_duel();
    client_say(party.clients[0], "/pause");
    client_say(party.clients[0], "/kick bo");
    STEP_UNTIL(status_of(1)->phase == CLIENT_LOST && status_of(0)->room.paused);
    admit("eve", false);
    cr_expect_eq(status_of(2)->phase, CLIENT_REFUSED);
    admit("cy", true);
    client_say(party.clients[0], "/give 2 cy");
    client_say(party.clients[0], "/resume");
    STEP_UNTIL(status_of(3)->seat == 2 && status_of(3)->phase == CLIENT_PLAYING);
    expect_to_finish_agreeing(3);
    client_say(party.clients[0], "/ready");
    client_say(party.clients[3], "/ready");
    STEP_UNTIL(status_of(3)->phase == CLIENT_PLAYING);
    expect_to_finish_agreeing(3);
    cr_expect_eq(party.matches, 2);
}

Test(host, a_spectator_who_falls_behind_holds_nobody_up)
{
    start_duel();
    party.frozen[2] = true;
    admit("cy", true);
    STEP_UNTIL(status_of(0)->phase == CLIENT_FINISHED);
    cr_expect_lt(client_world(party.clients[2])->tick, client_world(party.clients[0])->tick);
    party.frozen[2] = false;
    expect_to_finish_agreeing(2);
}

// Sends the message so many times in place of a greeting, and gives the reason for the farewell.
static Error pester(const ByteWriter *message, uint32_t times)
{
    Error why = {""};
    Wire *wire = wire_dial(party.address, &why);
    for (News news = {0}; news.kind != NEWS_CLOSED; step()) {
        news = wire_poll(wire, 0);
        for (uint32_t i = 0; news.kind == NEWS_OPENED && i < times; i++) {
            line_send(news.line, message);
        }
        if (news.kind == NEWS_MESSAGE && read_u8(&news.message) == MESSAGE_FAREWELL) {
            read_text(&news.message, why.message, sizeof why.message);
        }
    }
    wire_close(wire);
    return why;
}

Test(host, nonsense_and_floods_are_sent_away_and_the_match_goes_on)
{
    start_duel();
    admit("mal", true);
    ByteWriter message = message_begin(MESSAGE_ORDERS);
    cr_expect_str_eq(pester(&message, 50).message, "a message made no sense");
    message.bytes[0] = MESSAGE_HELLO;
    write_u32(&message, PROTOCOL_VERSION);
    cr_expect_str_eq(pester(&message, 1).message, "the greeting made no sense");
    write_text(&message, "0.0.1+older");
    const Error other_engine = pester(&message, 1);
    cr_expect(strstr(other_engine.message, ENGINE_REVISION) != NULL &&
              strstr(other_engine.message, "0.0.1+older") != NULL);
    memset(write_space(&message, 1 << 20), 0, 1 << 20);
    cr_expect_str_eq(pester(&message, 1).message, "a message was garbled or too large");
    writer_free(&message);
    while (status_of(2)->phase != CLIENT_LOST) {
        for (uint32_t i = 0; i < 500; i++) {
            client_say(party.clients[2], "spam");
        }
        step();
    }
    cr_expect(strstr(status_of(2)->trouble.message, "too much was sent too fast") != NULL);
    expect_to_finish_agreeing(0);
}

Test(host, a_peer_that_is_given_a_seat_which_the_match_lacks_only_watches)
{
    Error error;
    char address[32];
    Wire *liar = wire_listen("127.0.0.1", 0, 1, &error);
    (void)snprintf(address, sizeof address, "127.0.0.1:%u", wire_port(liar));
    Client *client = client_open(&(ClientOptions){.host = address, .name = "al", .rules = party.rules}, &error);
    Launch launch;
    cr_assert(launch_match(&launch, &party.setup, jobs_driver(party.jobs), NULL, &error), "%s", error.message);
    ByteWriter messages[] = {message_begin(MESSAGE_CHALLENGE), message_begin(MESSAGE_ROOM),
                             message_begin(MESSAGE_STATE)};
    memset(write_space(&messages[0], 4 + 2 * SECRET_BYTES), 0, 4 + 2 * SECRET_BYTES);
    room_write(&messages[1], &(Room){.speed = 1000, .guest_count = 1, .guests = {{.seat = 5}}});
    write_u8(&messages[2], false);
    world_store(launch.world, &messages[2]);
    while (client_status(client)->phase < CLIENT_PLAYING) {
        const News news = wire_poll(liar, 1);
        for (size_t i = 0; news.kind == NEWS_OPENED && i < COUNT_OF(messages); i++) {
            line_send(news.line, &messages[i]);
            writer_free(&messages[i]);
        }
        client_poll(client, 0, jobs_driver(party.jobs));
    }
    cr_expect(client_status(client)->phase == CLIENT_PLAYING && client_status(client)->seat == GAIA);
    client_close(client);
    wire_close(liar);
    launch_close(&launch);
}

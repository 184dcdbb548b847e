// Real hosts and peers, as processes on loopback.
#include "sim/setup.h"
#include "tests/support/program.h"
#include "tests/support/relay.h"
#include "tests/support/scratch.h"

#include "tests/support/scenario_writer.h"
#include <criterion/criterion.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct Server {
    Process process;
    uint16_t port;
} Server;

TestSuite(network, .timeout = 240);
TestSuite(long_network, .timeout = 900);

// Each seat has a town, and an army that marches on the middle of the map.
static void write_armies(uint32_t seats, uint32_t each)
{
    char text[4096] = "size 96\n";
    for (uint32_t seat = 1; seat <= seats; seat++) {
        const uint32_t x = 12 + (seat - 1) % 4 * 24;
        const uint32_t y = seat <= 4 ? 8 : 88;
        (void)snprintf(text + strlen(text), sizeof text - strlen(text),
                       "player %u age=castle\nput %u town-center %u %u\nput %u villager %u %u count=6\nput %u knight "
                       "%u %u count=%u as=a%u\nat 0 attack-move a%u %u %u\n",
                       seat, seat, x, y, seat, x + 5, y, seat, x, seat <= 4 ? 20 : 76, each, seat, seat,
                       x < 48 ? 24U : 72U, seat <= 4 ? 20U : 76U);
    }
    scratch_write("armies.scene", text);
}

static Server start_host(const char *flags)
{
    Server server = {muster_start("host --bind 127.0.0.1 --port 0 --threads 1 --json %s", flags), 0};
    server.port = (uint16_t)strtol(muster_await(server.process, "UDP port "), NULL, 10);
    return server;
}

static Process start_peer(uint16_t port, const char *flags)
{
    return muster_start("join 127.0.0.1:%u --headless --threads 1 --json %s", port, flags);
}

static json_t *expect_agreement(Process peer, json_t *host)
{
    json_t *report = muster_finish_json(peer);
    cr_expect_str_eq(json_text_at(report, "hash"), json_text_at(host, "hash"));
    cr_expect_eq(json_number_at(report, "ticks"), json_number_at(host, "ticks"));
    cr_expect_eq(json_number_at(report, "desyncs"), 0);
    return report;
}

static void expect_replay_of(const char *path, json_t *host)
{
    cr_expect_str_eq(json_text_at(muster_json("replay %s --verify", path), "hash"), json_text_at(host, "hash"));
}

Test(network, a_scenario_is_won_by_its_triggers_on_host_and_peer_alike)
{
    const WrittenScenario sample = scenario_sample();
    ByteWriter file = scenario_bytes(&sample);
    scratch_write_bytes("sample.scx", file.bytes, file.size);
    writer_free(&file);
    const Server server = start_host("--scenario sample.scx --humans 1 --speed 8");
    const Process peer = start_peer(server.port, "");
    json_t *host = muster_finish_json(server.process);
    expect_agreement(peer, host);
    cr_expect_eq(json_number_at(host, "winners.0"), 1);
}

static void play_through_bad_weather(uint32_t players, uint32_t each, uint32_t seconds, uint32_t speed)
{
    char flags[256];
    write_armies(players, each);
    (void)snprintf(flags, sizeof flags,
                   "--scenario armies.scene --humans %u --seconds %u --speed %u --record host.replay", players, seconds,
                   speed);
    const Server server = start_host(flags);
    Relay *relay = relay_start(server.port, (Weather){150, 30, 5, 2});
    Process peers[MAX_SEATS + 2];
    for (uint32_t i = 0; i < players + 2; i++) {
        (void)snprintf(flags, sizeof flags, i < 2 ? "--spectate --threads %u" : "--bot --threads %u", 1 + i % 4);
        peers[i] = start_peer(relay_port(relay), flags);
        muster_await(peers[i], i < 2 ? "is watching" : "takes seat");
    }
    json_t *host = muster_finish_json(server.process);
    cr_expect(json_number_at(host, "ticks") == seconds * 62.5 && json_number_at(host, "deaths") > 0 &&
              json_number_at(host, "desyncs") == 0);
    for (uint32_t i = 0; i < players + 2; i++) {
        cr_expect_eq(json_number_at(expect_agreement(peers[i], host), "seat"), i < 2 ? 0 : i - 1);
    }
    expect_replay_of("host.replay", host);
    relay_stop(relay);
}

Test(network, bots_and_spectators_agree_through_delay_loss_and_reordering)
{
    play_through_bad_weather(2, 12, 40, 20);
}

Test(long_network, eight_bots_and_two_spectators_for_half_an_hour)
{
    play_through_bad_weather(8, 100, 1800, 12);
}

Test(network, a_killed_player_gets_its_seat_back_and_the_others_replay_holds)
{
    const Server server = start_host("--players 3 --size 60 --seed 1 --humans 2 --seconds 60 --speed 20 --wait 3600");
    const Process first = start_peer(server.port, "--bot --name ada --record ada.replay");
    muster_await(first, "takes seat");
    const Process second = start_peer(server.port, "--bot --name bo --record bo.replay");
    muster_await(second, "playing from");
    muster_kill(second);
    muster_refuses("127.0.0.1:", "join 127.0.0.1:%u --headless --name eve", server.port);
    const Process again = start_peer(server.port, "--bot --name bo");
    muster_await(server.process, "bo is back in seat 2");
    json_t *host = muster_finish_json(server.process);
    cr_expect_eq(json_number_at(expect_agreement(again, host), "seat"), 2);
    expect_agreement(first, host);
    expect_replay_of("ada.replay", host);
    expect_replay_of(json_text_at(host, "replay"), host);
}

Test(network, the_match_outlives_its_admin_whose_seat_passes_to_the_computer)
{
    const Server server = start_host("--size 60 --seed 1 --humans 2 --speed 40 --wait 0 --record host.replay");
    const Process admin =
        start_peer(server.port, "--name ada --say \"/set map highland\" --say \"/set dat x\" --say \"/civ turks\"");
    muster_await(admin, "'dat' cannot be set from here");
    const Process guest = start_peer(server.port, "--name bo --say \"/kick ada\"");
    muster_await(guest, "/kick: only for the admin");
    muster_await(admin, "playing from");
    cr_assert_eq(kill(admin.id, SIGTERM), 0);
    cr_expect_eq(muster_finish(admin).status, 1);
    muster_await(server.process, "the match begins: highland");
    muster_await(guest, "the match goes on without ada");
    sleep(1);
    cr_assert_eq(kill(server.process.id, SIGTERM), 0);
    expect_replay_of("host.replay", muster_finish_json(server.process));
    cr_expect(strstr(muster_finish(guest).err, "the host has stopped") != NULL);
    json_t *players = json_at(muster_json("replay host.replay --headless"), "players");
    cr_expect_str_eq(json_text_at(players, "0.civ"), "turks");
    cr_expect_neq(json_number_at(players, "0.stock.food"), 200);
}

Test(network, strangers_are_told_why_and_the_password_never_travels)
{
    write_armies(2, 1);
    scratch_write("mod/rules/changes.txt", "change unit knight hp=101\n");
    scratch_write(
        "host.ini",
        "\xEF\xBB\xBF# ours\r\nscenario = armies.scene\r\nhumans = 2\r\npassword = xq7-open-sesame\r\nseconds = 1\r\n");
    const Server server = start_host("--settings host.ini --humans 1 --speed 10");
    Relay *relay = relay_start(server.port, (Weather){0});
    relay_watch_for(relay, "xq7-open");
    const char *const tries[][2] = {{"", "the password is wrong"},
                                    {"--password xq7-open-barley", "the password is wrong"},
                                    {"--password xq7-open-sesame --mod ./mod", "and you by rules"}};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        const Outcome outcome = muster_finish(start_peer(relay_port(relay), tries[i][0]));
        cr_expect(outcome.status == 2 && strstr(outcome.err, tries[i][1]) != NULL, "%s", outcome.err);
    }
    const Process guest = start_peer(relay_port(relay), "--password xq7-open-sesame");
    expect_agreement(guest, muster_finish_json(server.process));
    cr_expect(!relay_has_seen(relay));
    relay_stop(relay);
    scratch_write("bad.ini", "humans = 2\n\nspeeed = 3\n");
    muster_refuses("bad.ini:3: unknown setting 'speeed'; did you mean 'speed'?",
                   "host --bind 127.0.0.1 --settings bad.ini");
    muster_refuses("--humans: is needed", "host --bind 127.0.0.1");
    muster_refuses("127.0.0.1:0: expected HOST or HOST:PORT", "join 127.0.0.1:0 --headless");
}

static void resume_after(int signal_number)
{
    write_armies(2, 4);
    const Server server = start_host("--scenario armies.scene --humans 2 --speed 10 --autosave 1");
    Process peers[2];
    const char *const names[] = {"--bot --name ada", "--bot --name bo"};
    for (size_t i = 0; i < 2; i++) {
        peers[i] = start_peer(server.port, names[i]);
        muster_await(peers[i], "takes seat");
    }
    const double saved = strtod(muster_await(server.process, "saved tick"), NULL);
    if (signal_number == SIGKILL) {
        muster_kill(server.process);
    } else {
        cr_assert_eq(kill(server.process.id, signal_number), 0);
        cr_expect_gt(strlen(json_text_at(muster_finish_json(server.process), "save")), 0);
    }
    muster_kill(peers[0]);
    muster_kill(peers[1]);
    char flags[128];
    (void)snprintf(flags, sizeof flags, "--scenario armies.scene --humans 2 --speed 10 --resume --seconds 2 --port %u",
                   server.port);
    const Server second = start_host(flags);
    peers[1] = start_peer(server.port, names[1]);
    muster_await(second.process, "bo is back in seat 2");
    peers[0] = start_peer(server.port, names[0]);
    json_t *host = muster_finish_json(second.process);
    cr_expect_geq(json_number_at(host, "ticks"), saved + 2 * 62);
    cr_expect_eq(json_number_at(expect_agreement(peers[0], host), "seat"), 1);
    expect_agreement(peers[1], host);
}

Test(network, a_host_that_crashed_goes_on_from_its_autosave_with_everyone_in_their_seats)
{
    resume_after(SIGKILL);
}

Test(long_network, a_host_that_is_stopped_saves_first)
{
    resume_after(SIGTERM);
}

Test(long_network, the_delay_follows_a_link_up_and_down_and_traffic_stays_small)
{
    write_armies(2, 800);
    const Server server = start_host("--scenario armies.scene --humans 2 --seconds 90");
    Relay *relay = relay_start(server.port, (Weather){.round_trip_ms = 20});
    const Process near = start_peer(server.port, "--bot");
    const Process far = start_peer(relay_port(relay), "--bot");
    muster_await(far, "playing from");
    sleep(15);
    relay_set_round_trip(relay, 300);
    sleep(20);
    relay_set_round_trip(relay, 20);
    json_t *host = muster_finish_json(server.process);
    json_t *report = expect_agreement(far, host);
    cr_expect(json_number_at(report, "delay_turns.max") >= 5 && json_number_at(report, "delay_turns.last") <= 3);
    cr_expect_lt(json_number_at(report, "stalls"), json_number_at(report, "turns") / 100);
    cr_expect_lt(json_number_at(report, "traffic_bytes"), 5000 * 60);
    expect_agreement(near, host);
    relay_stop(relay);
}

// The match at a host: starting it, sealing its turns, waiting for those who lag, and mending those who disagree.
#include "io/net/host_parts.h"
#include "io/net/machine.h"
#include "io/path_name.h"
#include "io/replay/shelf.h"
#include "io/save.h"
#include "sim/state/schema.h"

#include "io/match/form.h"
#include <inttypes.h>

enum {
    TOLERATED_LAG_MS = 3000, // of real time
    ENDING_PATIENCE_MS = 20000,
    MAX_DEBT_NS = 100000000, // a host that is further behind slows the match down instead of catching up
    MAX_WAITING_COMMANDS = MAX_TURN_COMMANDS / MAX_SEATS,
    MAX_WAITING_UNITS = MAX_TURN_UNITS / MAX_SEATS,
    DESYNC_COST = 20, // in seconds of allowance
    DESYNC_BURST = 5 * DESYNC_COST
};

// People's seats get a script too, so that the computer can stand in for them.
static LaunchOptions options_with_choices(Host *host)
{
    LaunchOptions options = *host->options.setup;
    if (host->resumed != NULL) {
        options = launch_options_like(host->options.setup);
        options.dat = NULL; // the save holds its rules
        options.load = host->resumed;
    }
    for (PlayerId seat = 1; options.load == NULL && seat <= host->options.humans; seat++) {
        const Member *member = host_member_at(host, seat);
        options.ai[seat] = options.stress == NOT_GIVEN && options.ai[seat] == NULL ? "standard" : options.ai[seat];
        if (member != NULL && member->guest.civ[0] != '\0') {
            options.civ[seat] = member->guest.civ;
        }
        if (member != NULL && member->guest.team != 0) {
            options.team[seat] = member->guest.team;
        }
    }
    const bool counts_seats = options.load != NULL || options.stress != NOT_GIVEN || options.seat_count != NOT_GIVEN;
    options.seat_count = counts_seats || host->options.humans <= 2 || options.scenario != NULL
                             ? options.seat_count
                             : (int32_t)host->options.humans;
    return options;
}

bool hosted_prepare(Host *host, Warnings *warnings, Error *error)
{
    const LaunchOptions options = options_with_choices(host);
    const uint32_t humans = host->options.humans;
    if (options.seat_count != NOT_GIVEN && (uint32_t)options.seat_count < humans) {
        return error_at(error, "--humans", 0, "is more than the %d of --players", options.seat_count);
    }
    Launch launch;
    if (!launch_match(&launch, &options, host->worker, warnings, error)) {
        return false;
    }
    if (launch.setup.seat_count < humans) {
        error_format(error, "--humans", 0, "this match has only %u seats", launch.setup.seat_count);
        launch_close(&launch);
        return false;
    }
    launch_close(&host->launch);
    host->launch = launch;
    host->sends_rules = options.load != NULL;
    host->fingerprint = rules_fingerprint(launch.rules);
    return true;
}

static void send_end(const Host *host, const Member *member)
{
    ByteWriter end = message_begin(MESSAGE_END);
    write_u32(&end, host->launch.world->tick);
    write_u64(&end, world_hash(host->launch.world, host->worker));
    host_send(member, &end);
    writer_free(&end);
}

void hosted_send_state(Host *host, Member *member)
{
    const World *world = host->launch.world;
    ByteWriter state = message_begin(MESSAGE_STATE);
    write_u8(&state, host->sends_rules);
    if (host->sends_rules) {
        rules_store(world->rules, &state);
    }
    world_store(world, &state);
    host_send(member, &state);
    writer_free(&state);
    member->has_state = true;
    member->has_finished = false;
    member->tick = world->tick;
    if (host->phase == ROOM_ENDING) {
        send_end(host, member);
    }
}

static void begin_recording(Host *host)
{
    Error error;
    const char *chosen = host->options.record;
    host->replay_path = chosen != NULL ? path_copy(word_from(chosen)) : shelf_new_replay(host->launch.title, &error);
    host->recording = host->replay_path != NULL ? recording_begin(host->replay_path, host->launch.title,
                                                                  host->launch.world, host->worker, &error)
                                                : NULL;
    if (host->recording == NULL) {
        host_log(host, "the match is not being recorded: %s", error.message);
        memory_free(host->replay_path);
        host->replay_path = NULL;
    }
}

static void start(Host *host)
{
    Error error;
    if (!hosted_prepare(host, NULL, &error)) {
        host_announce(host, "the match cannot start: %s", error.message);
        FOR_MEMBERS (host, member) {
            member->guest.ready = false;
        }
        return;
    }
    World *world = host->launch.world;
    world->turn_hash = world_hash(world, host->worker);
    host->phase = ROOM_PLAYING;
    host->computers = world_computers(world) & (PlayerMask) ~((2U << host->options.humans) - 1);
    host->end_tick =
        host->options.length_ms != NOT_GIVEN ? tick_after(world->tick, host->options.length_ms) : TICK_NEVER;
    host->due_ns = jobs_now_ns();
    host->autosaved_ms = host->now_ms;
    host->desyncs = 0;
    host->paused = false;
    begin_recording(host);
    host_announce(host, "the match begins: %s, seed %" PRIu64, host->launch.title, world->setup.seed);
    host_send_room(host);
    FOR_MEMBERS (host, member) {
        member->excused = false;
        hosted_send_state(host, member);
    }
}

static bool all_are_ready(Host *host)
{
    for (PlayerId seat = 1; seat <= host->options.humans; seat++) {
        if (host_member_at(host, seat) == NULL || !host_member_at(host, seat)->guest.ready) {
            return false;
        }
    }
    return true;
}

// Whether the match has to wait for this member just now.
static bool holds_up(Host *host, Member *member)
{
    const World *world = host->launch.world;
    const int64_t lag_ms = tick_ms(world->tick - member->tick) * MILLI_ONE / host->options.speed;
    const bool counts = member->guest.seat != GAIA && !world->players[member->guest.seat].defeated;
    // Once it is waited for it has to get well within the limit, or the match would go by fits and starts.
    const int64_t tolerated_ms = member->awaited_ms != 0 || member->excused ? TOLERATED_LAG_MS / 3 : TOLERATED_LAG_MS;
    if (!counts || (member->has_state && lag_ms <= tolerated_ms)) {
        host->room_changed |= member->awaited_ms != 0;
        member->awaited_ms = 0;
        member->excused = false;
    } else if (!member->excused && member->awaited_ms == 0) {
        member->awaited_ms = host->now_ms;
        host->room_changed = true;
    }
    if (member->awaited_ms != 0 && host->now_ms - member->awaited_ms >= (int64_t)host->options.wait_seconds * 1000) {
        member->awaited_ms = 0;
        member->excused = true;
        host_announce(host, "the match goes on without %s", member->guest.name);
    }
    return member->awaited_ms != 0;
}

static void gather_turn(Host *host, TurnRecord *turn)
{
    const World *world = host->launch.world;
    *turn =
        (TurnRecord){world->tick, min_u32(TICKS_PER_TURN - world->tick % TICKS_PER_TURN, host->end_tick - world->tick),
                     world->turn_hash, host->computers, turn->commands};
    command_list_clear(&turn->commands);
    for (PlayerId seat = 1; seat <= host->options.humans; seat++) {
        Member *member = host_member_at(host, seat);
        if ((member == NULL || member->excused) && !host->options.leaves_seats_idle) {
            turn->computers |= player_bit(seat);
        }
        if (member != NULL) {
            command_list_append(&turn->commands, &member->orders);
            command_list_clear(&member->orders);
        }
    }
}

// It is run before it is sent, so that it can stop at the tick in which the match ends.
static void seal_turn(Host *host)
{
    World *world = host->launch.world;
    TurnRecord *turn = &host->turn;
    Tick oldest = world->tick;
    FOR_MEMBERS (host, member) {
        oldest = member->has_state ? min_u32(oldest, member->tick) : oldest;
    }
    history_note_state(&host->history, world, oldest);
    gather_turn(host, turn);
    while (turn_holds(turn, world->tick) && !world->over) {
        recording_note_turn_tick(host->recording, world, turn);
        turn_run_tick(turn, world, NULL, host->worker);
    }
    turn->ticks = world->tick - turn->tick;
    history_note_turn(&host->history, turn);
    ByteWriter message = message_begin(MESSAGE_TURN);
    write_u32(&message, (uint32_t)host->now_ms);
    turn_write(&message, turn);
    FOR_MEMBERS (host, member) {
        host_send(member, &message);
    }
    writer_free(&message);
}

static void close_books(Host *host, const char *save)
{
    Error error;
    if (!recording_end(host->recording, host->launch.world, &error)) {
        host_log(host, "%s", error.message);
    }
    if (host->options.report != NULL) {
        host->options.report(host->options.context,
                             &(HostResult){host->launch.world, host->desyncs, host->replay_path, save});
    }
    history_clear(&host->history);
    memory_free(host->replay_path);
    memory_free(host->resumed);
    host->recording = NULL;
    host->replay_path = host->resumed = NULL;
    host->phase = ROOM_LOBBY;
}

void hosted_abandon(Host *host)
{
    if (host->phase != ROOM_LOBBY) {
        char *save = host->phase == ROOM_PLAYING ? host_keeping_save(host) : NULL;
        close_books(host, save);
        memory_free(save);
    }
}

static void play(Host *host)
{
    const World *world = host->launch.world;
    bool waits = host->paused;
    FOR_MEMBERS (host, member) {
        waits = holds_up(host, member) || waits;
    }
    const uint64_t now = jobs_now_ns();
    const uint64_t turn_ns = (uint64_t)TICKS_PER_TURN * TICK_MS * MILLI_ONE * 1000000 / (uint64_t)host->options.speed;
    if (world->over || world->tick >= host->end_tick) {
        host->phase = ROOM_ENDING;
        host->ending_news_ms = host->now_ms;
        host_keeping_note_end(host);
        host_announce(host, "the match has ended at tick %u", world->tick);
        FOR_MEMBERS (host, member) {
            send_end(host, member);
        }
    } else if (waits) {
        host->due_ns = now + MAX_DEBT_NS / 10;
    } else if (now >= host->due_ns) {
        seal_turn(host);
        host->due_ns = (now - host->due_ns > MAX_DEBT_NS ? now - MAX_DEBT_NS : host->due_ns) + turn_ns;
    }
    if (host->phase == ROOM_PLAYING &&
        host->now_ms - host->autosaved_ms >= (int64_t)host->options.autosave_seconds * 1000) {
        host->autosaved_ms = host->now_ms;
        memory_free(host_keeping_save(host));
    }
}

static void see_out(Host *host)
{
    FOR_MEMBERS (host, member) {
        if (member->has_state && !member->has_finished && host->now_ms - host->ending_news_ms < ENDING_PATIENCE_MS) {
            return;
        }
    }
    close_books(host, NULL);
    host->finished = host->options.once;
    host->room_changed = true;
    FOR_MEMBERS (host, member) {
        member->guest.ready = member->has_state = false;
        member->awaited_ms = 0;
        command_list_clear(&member->orders);
        if (member->caller == NULL) {
            door_forget(host, member);
        }
    }
}

void hosted_serve(Host *host)
{
    if (host->phase == ROOM_PLAYING) {
        play(host);
    } else if (host->phase == ROOM_ENDING) {
        see_out(host);
    } else if (all_are_ready(host)) {
        start(host);
    }
}

// What does not fit in the next turn, as during a long pause, is dropped.
static bool hear_orders(const Host *host, Member *member, ByteReader *in)
{
    CommandList orders = {0};
    commands_read(in, &orders);
    for (uint32_t i = 0; i < orders.commands.count; i++) {
        orders.commands.items[i].player = member->guest.seat;
    }
    if (!in->failed && host->phase == ROOM_PLAYING && member->guest.seat != GAIA &&
        member->orders.commands.count + orders.commands.count <= MAX_WAITING_COMMANDS &&
        member->orders.units.count + orders.units.count <= MAX_WAITING_UNITS) {
        command_list_append(&member->orders, &orders);
    }
    command_list_free(&orders);
    return !in->failed;
}

static void hear_evidence(Host *host, Member *member, Tick tick, const ByteReader *in)
{
    if (!allowance_take(&member->desyncs, DESYNC_COST, DESYNC_BURST, 1, host->now_ms)) {
        door_dismiss(host, member->caller, "this machine keeps falling out of step");
        return;
    }
    host->desyncs++;
    const Error difference = history_explain(&host->history, host->launch.rules, tick, *in, host->worker);
    host_announce(host, "desync: %s differed at tick %u, in %s; it now takes the host's state", member->guest.name,
                  tick, difference.message);
    hosted_send_state(host, member);
}

bool hosted_hear(Host *host, Member *member, MessageType type, ByteReader *in)
{
    if (type == MESSAGE_ORDERS) {
        return hear_orders(host, member, in);
    }
    const Tick tick = read_u32(in);
    const bool finished = type == MESSAGE_PROGRESS && read_u8(in) != 0;
    if (in->failed || (type != MESSAGE_PROGRESS && type != MESSAGE_EVIDENCE)) {
        return false;
    }
    // It may be left over from a match that the host has done with.
    if (!member->has_state || tick > host->launch.world->tick) {
        return true;
    }
    if (type == MESSAGE_EVIDENCE) {
        hear_evidence(host, member, tick, in);
    } else {
        host->ending_news_ms = tick > member->tick ? host->now_ms : host->ending_news_ms;
        member->tick = max_u32(member->tick, tick);
        member->has_finished = finished;
    }
    return true;
}

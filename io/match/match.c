#include "io/match/match.h"

#include "io/match/exchange.h"
#include "io/match/mailbox.h"
#include "io/match/turns.h"
#include "io/save.h"
#include "sim/snapshot/observer.h"
#include "sim/tick.h"

#include <pthread.h>
#include <string.h>

enum {
    NS_PER_MS = 1000000,
    NAP_NS = 100 * NS_PER_MS,      // while there is no tick to wait for; a letter cuts it short
    MAX_DEBT_NS = 100 * NS_PER_MS, // a match that is further behind slows down instead of catching up
    BACKGROUND_SHARE = 4,          // while behind, background jobs get a tick's time divided by this
    COST_SMOOTHING = 8,
    LOCAL_PEER = 0
};

typedef enum MessageKind {
    MESSAGE_COMMAND,
    MESSAGE_PACE,
    MESSAGE_FOCUS,
    MESSAGE_SAVE,
    MESSAGE_STOP
} MessageKind;

typedef struct Message {
    Letter letter;
    MessageKind kind;
    union {
        Command command;
        Focus focus;
        struct {
            double speed;
            bool paused;
        } pace;
        ByteWriter save;
    };
    Entity units[];
} Message;

struct Match {
    pthread_t thread;
    Jobs *jobs;
    MatchOptions options;
    Mailbox requests, replies;
    Exchange exchange;
    Showing showings[2];

    // The match's own thread alone touches the rest.
    World *world;
    Worker *driver;
    Observer *observer;
    Turns turns;
    CommandList unsent; // given since the last turn began
    Focus focus;
    bool paused, stopping, behind;
    bool stale; // the newest snapshot does not show the present state, pace or focus
    uint64_t due_ns, period_ns, ticked_ns, tick_ns;
};

static void take_snapshot(Match *match, Worker *worker)
{
    bool was_read = false;
    Showing *showing = &match->showings[exchange_claim(&match->exchange, &was_read)];
    if (was_read) {
        observer_acknowledge(match->observer);
    }
    observer_fill(match->observer, match->world, &match->focus, &showing->snapshot, worker);
    showing->ticked_ns = match->ticked_ns;
    showing->period_ns = match->period_ns > match->tick_ns ? match->period_ns : match->tick_ns;
    showing->tick_ns = match->tick_ns;
    showing->paused = match->paused;
    exchange_publish(&match->exchange);
    match->stale = false;
}

static void take_snapshot_between_ticks(Match *match)
{
    jobs_begin_burst(match->driver);
    take_snapshot(match, match->driver);
    jobs_end_burst(match->driver);
}

static void publish(void *context, const World *world, Worker *worker)
{
    Match *match = context;
    observer_note_tick(match->observer, world);
    match->ticked_ns = jobs_now_ns();
    match->stale = true;
    // A match with no time to spare skips the snapshots that nobody would see.
    if (!match->behind || !exchange_is_unread(&match->exchange)) {
        take_snapshot(match, worker);
    }
}

static void set_pace(Match *match, double speed, bool paused)
{
    match->period_ns = (uint64_t)((double)TICK_MS * NS_PER_MS / speed);
    match->paused = paused;
    match->due_ns = jobs_now_ns();
    match->stale = true;
}

static void read_requests(Match *match)
{
    for (Letter *letter = mailbox_take(&match->requests); letter != NULL; letter = mailbox_take(&match->requests)) {
        Message *message = (Message *)letter;
        switch (message->kind) {
        case MESSAGE_COMMAND:
            command_list_add(&match->unsent, message->command, message->units, message->command.unit_count);
            break;
        case MESSAGE_PACE:
            set_pace(match, message->pace.speed, message->pace.paused);
            break;
        case MESSAGE_FOCUS:
            match->focus = message->focus;
            match->stale = true;
            break;
        case MESSAGE_SAVE:
            message->save = save_capture(match->world);
            mailbox_post(&match->replies, letter);
            continue;
        case MESSAGE_STOP:
            match->stopping = true;
            break;
        }
        memory_free(message);
    }
}

// False when a peer has still to be heard from.
static bool run_tick(Match *match)
{
    World *world = match->world;
    if (turns_await(&match->turns, world->tick, LOCAL_PEER)) {
        CHECK(turns_give(&match->turns, match->turns.next, LOCAL_PEER, &match->unsent));
        command_list_clear(&match->unsent);
    }
    const CommandList *commands = turns_take(&match->turns, world->tick);
    if (commands == NULL) {
        return false;
    }
    world_tick(world, commands, &(Publisher){publish, match}, match->driver);
    match->tick_ns = (match->tick_ns * (COST_SMOOTHING - 1) + world->cost.total_ns) / COST_SMOOTHING;
    return true;
}

static void schedule_next_tick(Match *match)
{
    const uint64_t now = jobs_now_ns();
    match->due_ns += match->period_ns;
    match->behind = now >= match->due_ns;
    if (!match->behind) {
        jobs_expect_burst(match->driver, match->due_ns);
        return;
    }
    if (now - match->due_ns > MAX_DEBT_NS) {
        match->due_ns = now - MAX_DEBT_NS;
    }
    const uint64_t until = now + match->tick_ns / BACKGROUND_SHARE;
    do {
        jobs_idle_until(match->driver, now);
    } while (jobs_background_count(match->jobs) > 0 && jobs_now_ns() < until);
}

static void *run_match(void *context)
{
    Match *match = context;
    for (read_requests(match); !match->stopping; read_requests(match)) {
        const uint64_t now = jobs_now_ns();
        const bool running = !match->paused && !match->world->over;
        if (running && now >= match->due_ns && run_tick(match)) {
            schedule_next_tick(match);
            continue;
        }
        if (match->stale) {
            take_snapshot_between_ticks(match);
        }
        jobs_idle_until(match->driver, running && match->due_ns > now ? match->due_ns : now + NAP_NS);
    }
    return NULL;
}

Match *match_start(World *world, Jobs *jobs, MatchOptions options)
{
    Match *match = memory_alloc(1, sizeof *match);
    match->jobs = jobs;
    match->options = options;
    match->world = world;
    match->driver = jobs_driver(jobs);
    match->observer = observer_create(world, options.seat, options.reveal);
    turns_init(&match->turns, 1, world->tick);
    set_pace(match, options.speed, true);
    take_snapshot_between_ticks(match);
    exchange_take(&match->exchange);
    CHECK(pthread_create(&match->thread, NULL, run_match, match) == 0);
    return match;
}

static Message *message_create(MessageKind kind, uint32_t unit_count)
{
    Message *message = memory_alloc(1, sizeof *message + unit_count * sizeof(Entity));
    message->kind = kind;
    return message;
}

static void post(Match *match, Message *message)
{
    mailbox_post(&match->requests, &message->letter);
    jobs_interrupt_idle(match->jobs);
}

void match_stop(Match *match)
{
    post(match, message_create(MESSAGE_STOP, 0));
    CHECK(pthread_join(match->thread, NULL) == 0);
    for (ByteWriter unclaimed; match_poll_save(match, &unclaimed);) {
        writer_free(&unclaimed);
    }
    snapshot_free(&match->showings[0].snapshot);
    snapshot_free(&match->showings[1].snapshot);
    observer_destroy(match->observer);
    turns_free(&match->turns);
    command_list_free(&match->unsent);
    memory_free(match);
}

const Showing *match_showing(Match *match)
{
    return &match->showings[exchange_take(&match->exchange)];
}

float showing_blend(const Showing *showing, uint64_t now_ns)
{
    const uint64_t age_ns = now_ns > showing->ticked_ns ? now_ns - showing->ticked_ns : 0;
    return showing->paused || age_ns >= showing->period_ns ? 1 : (float)age_ns / (float)showing->period_ns;
}

void match_command(Match *match, Command command, const Entity *units, uint32_t unit_count)
{
    if (match->options.seat == GAIA) {
        return;
    }
    Message *message = message_create(MESSAGE_COMMAND, unit_count);
    message->command = command;
    message->command.player = match->options.seat;
    message->command.unit_count = unit_count;
    if (unit_count > 0) {
        memcpy(message->units, units, unit_count * sizeof *units);
    }
    post(match, message);
}

void match_set_pace(Match *match, double speed, bool paused)
{
    CHECK(speed >= MIN_SPEED && speed <= MAX_SPEED);
    Message *message = message_create(MESSAGE_PACE, 0);
    message->pace.speed = speed;
    message->pace.paused = paused;
    post(match, message);
}

void match_set_focus(Match *match, const Focus *focus)
{
    CHECK(focus->site_count <= MAX_SITES);
    Message *message = message_create(MESSAGE_FOCUS, 0);
    message->focus = *focus;
    post(match, message);
}

void match_request_save(Match *match)
{
    post(match, message_create(MESSAGE_SAVE, 0));
}

bool match_poll_save(Match *match, ByteWriter *contents)
{
    Message *reply = (Message *)mailbox_take(&match->replies);
    if (reply == NULL) {
        return false;
    }
    *contents = reply->save;
    memory_free(reply);
    return true;
}

#include "io/match/match.h"

#include "io/match/exchange.h"
#include "io/match/mailbox.h"
#include "io/save.h"
#include "sim/snapshot/observer.h"
#include "sim/tick.h"

#include "io/match/feed.h"
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

enum {
    MAX_DEBT_NS = 100 * NS_PER_MS, // a match that is further behind slows down instead of catching up
    BACKGROUND_SHARE = 4,          // while behind, background jobs get a tick's time divided by this
    COST_SMOOTHING = 8
};

typedef enum RequestKind {
    REQUEST_COMMAND,
    REQUEST_PACE,
    REQUEST_FOCUS,
    REQUEST_SAVE,
    REQUEST_STOP
} RequestKind;

typedef struct Request {
    Letter letter;
    RequestKind kind;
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
} Request;

struct Match {
    pthread_t thread;
    Jobs *jobs;
    MatchOptions options;
    Mailbox requests, replies;
    Exchange exchange;
    Showing showings[2];
    atomic_bool jumped;

    // The match's own thread alone touches the rest.
    World *world;
    Worker *driver;
    Observer *observer;
    Feed feed;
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
        Request *request = (Request *)letter;
        switch (request->kind) {
        case REQUEST_COMMAND:
            command_list_add(&match->unsent, request->command, request->units, request->command.unit_count);
            break;
        case REQUEST_PACE:
            set_pace(match, request->pace.speed, request->pace.paused);
            break;
        case REQUEST_FOCUS:
            match->focus = request->focus;
            match->stale = true;
            break;
        case REQUEST_SAVE:
            request->save = save_capture(match->world);
            mailbox_post(&match->replies, letter);
            continue;
        case REQUEST_STOP:
            match->stopping = true;
            break;
        }
        memory_free(request);
    }
}

static void schedule_next_tick(Match *match, uint64_t was_due_ns)
{
    const uint64_t now = jobs_now_ns();
    match->due_ns = was_due_ns + match->period_ns;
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

static Supply ask_feed(Match *match)
{
    const Supply supply = match->feed.supply(match->feed.context, &match->unsent,
                                             match->paused ? UINT64_MAX : match->due_ns, match->driver);
    match->world = supply.world;
    if (supply.jumped) {
        atomic_store(&match->jumped, true);
    }
    return supply;
}

static void run_tick(Match *match, uint64_t due_ns)
{
    const uint64_t began_ns = jobs_now_ns();
    match->feed.tick(match->feed.context, &match->unsent, &(Publisher){publish, match}, match->driver);
    match->tick_ns = (match->tick_ns * (COST_SMOOTHING - 1) + jobs_now_ns() - began_ns) / COST_SMOOTHING;
    schedule_next_tick(match, due_ns);
    (void)ask_feed(match); // a tick may end by replacing the world
}

static void *run_match(void *context)
{
    Match *match = context;
    for (read_requests(match); !match->stopping; read_requests(match)) {
        const Supply supply = ask_feed(match);
        const uint64_t now = jobs_now_ns();
        if (!supply.jumped && now >= supply.due_ns) {
            run_tick(match, supply.due_ns);
            continue;
        }
        if (!supply.jumped && match->stale) {
            take_snapshot_between_ticks(match);
        }
        jobs_idle_until(match->driver,
                        !supply.jumped && supply.due_ns < now + supply.nap_ns ? supply.due_ns : now + supply.nap_ns);
    }
    return NULL;
}

Match *match_start(World *world, const Feed *feed, Jobs *jobs, MatchOptions options)
{
    Match *match = memory_alloc(1, sizeof *match);
    match->jobs = jobs;
    match->options = options;
    match->world = world;
    match->driver = jobs_driver(jobs);
    match->observer = observer_create(world, options.seat, options.reveal);
    match->feed = *feed;
    set_pace(match, options.speed, true);
    take_snapshot_between_ticks(match);
    exchange_take(&match->exchange);
    CHECK(pthread_create(&match->thread, NULL, run_match, match) == 0);
    return match;
}

static Request *request_create(RequestKind kind, uint32_t unit_count)
{
    Request *request = memory_alloc(1, sizeof *request + unit_count * sizeof(Entity));
    request->kind = kind;
    return request;
}

static void post(Match *match, Request *request)
{
    mailbox_post(&match->requests, &request->letter);
    jobs_interrupt_idle(match->jobs);
}

void match_stop(Match *match)
{
    post(match, request_create(REQUEST_STOP, 0));
    CHECK(pthread_join(match->thread, NULL) == 0);
    for (ByteWriter unclaimed; match_poll_save(match, &unclaimed);) {
        writer_free(&unclaimed);
    }
    snapshot_free(&match->showings[0].snapshot);
    snapshot_free(&match->showings[1].snapshot);
    observer_destroy(match->observer);
    command_list_free(&match->unsent);
    memory_free(match);
}

const Showing *match_showing(Match *match)
{
    return &match->showings[exchange_take(&match->exchange)];
}

bool match_has_jumped(const Match *match)
{
    return atomic_load(&match->jumped);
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
    Request *request = request_create(REQUEST_COMMAND, unit_count);
    request->command = command;
    request->command.player = match->options.seat;
    request->command.unit_count = unit_count;
    if (unit_count > 0) {
        memcpy(request->units, units, unit_count * sizeof *units);
    }
    post(match, request);
}

void match_set_pace(Match *match, double speed, bool paused)
{
    CHECK(speed >= MIN_SPEED && speed <= MAX_SPEED);
    Request *request = request_create(REQUEST_PACE, 0);
    request->pace.speed = speed;
    request->pace.paused = paused;
    post(match, request);
}

void match_set_focus(Match *match, const Focus *focus)
{
    CHECK(focus->site_count <= MAX_SITES);
    Request *request = request_create(REQUEST_FOCUS, 0);
    request->focus = *focus;
    post(match, request);
}

void match_request_save(Match *match)
{
    post(match, request_create(REQUEST_SAVE, 0));
}

bool match_poll_save(Match *match, ByteWriter *contents)
{
    Request *reply = (Request *)mailbox_take(&match->replies);
    if (reply == NULL) {
        return false;
    }
    *contents = reply->save;
    memory_free(reply);
    return true;
}

#include "io/match/feed.h"

#include "sim/tick.h"

enum {
    NAP_NS = 100 * NS_PER_MS,
    LINK_NAP_NS = 4 * NS_PER_MS
};

static Supply supply_solo(void *context, CommandList *orders, uint64_t due_ns, Worker *worker)
{
    (void)orders;
    (void)worker;
    const Solo *solo = context;
    return (Supply){solo->world, false, solo->world->over ? UINT64_MAX : due_ns, NAP_NS};
}

// Orders wait for the start of a turn, as they do between machines.
static void tick_solo(void *context, CommandList *orders, const Publisher *publisher, Worker *worker)
{
    const Solo *solo = context;
    const CommandList *commands = solo->world->tick % TICKS_PER_TURN == 0 ? orders : NULL;
    recording_note_tick(solo->recording, solo->world, commands);
    world_tick(solo->world, commands, publisher, worker);
    if (commands != NULL) {
        command_list_clear(orders);
    }
}

Feed feed_from_solo(Solo *solo)
{
    return (Feed){solo, supply_solo, tick_solo};
}

static Supply supply_rerun(void *context, CommandList *orders, uint64_t due_ns, Worker *worker)
{
    (void)worker;
    const Rerun *rerun = context;
    const Playback *playback = &rerun->playback;
    const bool stopped =
        playback_has_ended(playback) || playback->world->tick >= rerun->end || rerun->failure.message[0] != '\0';
    command_list_clear(orders);
    return (Supply){playback->world, rerun->jumped, stopped ? UINT64_MAX : due_ns, NAP_NS};
}

static void tick_rerun(void *context, CommandList *orders, const Publisher *publisher, Worker *worker)
{
    (void)orders;
    Rerun *rerun = context;
    Playback *playback = &rerun->playback;
    const World *before = playback->world;
    Error error;
    if (!playback_tick(playback, publisher, worker, &error)) {
        rerun->failure = error;
        rerun->jumped = true;
    }
    // The last keyframe of a faithful replay holds what is there already.
    rerun->jumped |=
        playback->world != before && (!playback_has_ended(playback) || playback->diverged_tick != TICK_NEVER);
}

Feed feed_from_rerun(Rerun *rerun)
{
    rerun->jumped = false;
    return (Feed){rerun, supply_rerun, tick_rerun};
}

static Supply supply_liaison(void *context, CommandList *orders, uint64_t due_ns, Worker *worker)
{
    (void)due_ns;
    Liaison *liaison = context;
    Client *client = liaison->client;
    client_order(client, orders);
    command_list_clear(orders);
    client_poll(client, 0, worker);
    liaison_exchange(liaison);
    return (Supply){client_world(client), client_status(client)->loads != liaison->loads_shown, client_due_ns(client),
                    LINK_NAP_NS};
}

static void tick_liaison(void *context, CommandList *orders, const Publisher *publisher, Worker *worker)
{
    (void)orders;
    const Liaison *liaison = context;
    client_tick(liaison->client, liaison->recording, publisher, worker);
}

Feed feed_from_liaison(Liaison *liaison)
{
    liaison->loads_shown = client_status(liaison->client)->loads;
    return (Feed){liaison, supply_liaison, tick_liaison};
}

#include "io/replay/playback.h"

#include "io/save.h"
#include "sim/state/schema.h"

// `frame` is NULL for the start.
static World *restore(const Playback *playback, const ReplayFrame *frame, Worker *worker, Error *error)
{
    const Replay *replay = &playback->replay;
    ByteWriter contents = {0};
    World *world = NULL;
    if (frame == NULL || frame_unpack(frame, &replay->start, &contents)) {
        world = save_restore_bytes(playback->rules, replay->path, frame != NULL ? &contents : &replay->start, worker,
                                   error);
    } else {
        error_format(error, replay->path, 0, "damaged: the keyframe of tick %u cannot be unpacked", frame->tick);
    }
    writer_free(&contents);
    if (world != NULL && world->tick != (frame != NULL ? frame->tick : replay->first_tick)) {
        error_format(error, replay->path, 0, "damaged: a keyframe holds tick %u, which is not its own", world->tick);
        world_destroy(world);
        return NULL;
    }
    return world;
}

static void replace_world(Playback *playback, World *world, uint32_t next_keyframe)
{
    world_destroy(playback->world);
    playback->world = world;
    playback->next_keyframe = next_keyframe;
    playback->turn.ticks = 0;
}

static void note_hashes(Playback *playback, uint64_t computed, uint64_t recorded)
{
    if (computed != recorded) {
        playback->diverged_tick = min_u32(playback->diverged_tick, playback->world->tick);
    }
}

// Takes the keyframes that are due, and makes `turn` the one for the next tick.
static bool catch_up(Playback *playback, Worker *worker, Error *error)
{
    const Replay *replay = &playback->replay;
    for (;;) {
        const Tick tick = playback->world->tick;
        if (!turn_holds(&playback->turn, tick) && !replay_turn(replay, tick, &playback->turn)) {
            playback->turn.ticks = 0;
        }
        const bool has_turn = turn_holds(&playback->turn, tick);
        const ReplayFrame *frame = playback->next_keyframe < replay->keyframes.count
                                       ? &replay->keyframes.items[playback->next_keyframe]
                                       : NULL;
        const bool due = frame != NULL && (frame->tick <= tick || !has_turn);
        if (has_turn && playback->turn.tick == tick && tick % TICKS_PER_TURN == 0 &&
            !(due && frame->kind == FRAME_JUMP)) {
            note_hashes(playback, playback->world->turn_hash, playback->turn.hash);
        }
        if (!due) {
            return true;
        }
        if (frame->kind == FRAME_KEY && playback->diverged_tick == TICK_NEVER) {
            playback->next_keyframe++;
            continue;
        }
        World *world = restore(playback, frame, worker, error);
        if (world == NULL) {
            return false;
        }
        if (frame->kind == FRAME_END) {
            note_hashes(playback, world_hash(playback->world, worker), world->turn_hash);
        }
        replace_world(playback, world, playback->next_keyframe + 1);
    }
}

bool playback_open(Playback *playback, const char *path, Worker *worker, Warnings *warnings, Error *error)
{
    *playback = (Playback){.diverged_tick = TICK_NEVER};
    if (!replay_open(&playback->replay, path, warnings, error)) {
        return false;
    }
    playback->rules = save_restore_rules(path, &playback->replay.start, error);
    playback->world = playback->rules != NULL ? restore(playback, NULL, worker, error) : NULL;
    if (playback->world == NULL || !catch_up(playback, worker, error)) {
        playback_close(playback);
        return false;
    }
    return true;
}

void playback_close(Playback *playback)
{
    world_destroy(playback->world);
    rules_destroy(playback->rules);
    command_list_free(&playback->turn.commands);
    replay_close(&playback->replay);
    *playback = (Playback){0};
}

bool playback_tick(Playback *playback, const Publisher *publisher, Worker *worker, Error *error)
{
    if (turn_holds(&playback->turn, playback->world->tick)) {
        turn_run_tick(&playback->turn, playback->world, publisher, worker);
    }
    return catch_up(playback, worker, error);
}

bool playback_seek(Playback *playback, Tick tick, Worker *worker, Error *error)
{
    const Replay *replay = &playback->replay;
    tick = min_u32(max_u32(tick, replay->first_tick), replay->last_tick);
    uint32_t passed = 0;
    while (passed < replay->keyframes.count && replay->keyframes.items[passed].tick <= tick) {
        passed++;
    }
    if (tick < playback->world->tick || passed > playback->next_keyframe) {
        World *world = restore(playback, passed > 0 ? &replay->keyframes.items[passed - 1] : NULL, worker, error);
        if (world == NULL) {
            return false;
        }
        replace_world(playback, world, passed);
    }
    bool sound = catch_up(playback, worker, error);
    while (sound && playback->world->tick < tick) {
        sound = playback_tick(playback, NULL, worker, error);
    }
    return sound;
}

#include "io/replay/recording.h"

#include "io/path_name.h"
#include "io/replay/frames.h"
#include "io/revision.h"
#include "io/save.h"
#include "sim/state/schema.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

enum {
    KEYFRAME_TICKS = 470 * TICKS_PER_TURN, // a game minute
    FLUSH_TICKS = 128 * TICKS_PER_TURN,    // a frame of turns ends after this much of the match,
    FLUSH_NS = 1000000000,                 // or of real time, which bounds what a crash loses
    MAX_WAITING = 16                       // frames; beyond that the match waits for the disk
};

typedef struct Waiting {
    FrameKind kind;
    Tick tick;
    ByteWriter contents;
} Waiting;

struct Recording {
    // The match's thread.
    TurnRecord turn; // that is under way, unless it has no ticks
    ByteWriter turns;
    Tick turns_tick;
    uint64_t turns_ns;
    Tick keyframe_tick;

    pthread_mutex_t lock;
    pthread_cond_t changed;
    Waiting waiting[MAX_WAITING];
    uint32_t posted, written;

    // The writer's thread.
    pthread_t thread;
    FILE *file;
    char *path;
    ByteWriter start;
    int fault; // the errno of the first failure
};

static void write_frame(Recording *recording, Waiting *frame)
{
    ByteWriter bytes = {0};
    if (frame->kind == FRAME_ABOUT) {
        frames_write_header(&bytes);
    }
    frame_write(&bytes, frame->kind, frame->tick, &frame->contents,
                frame->kind >= FRAME_KEY ? &recording->start : NULL);
    if (recording->fault == 0 &&
        (fwrite(bytes.bytes, 1, bytes.size, recording->file) != bytes.size || fflush(recording->file) != 0)) {
        recording->fault = errno;
    }
    writer_free(&bytes);
    if (frame->kind == FRAME_START) {
        recording->start = frame->contents;
    } else {
        writer_free(&frame->contents);
    }
}

static void *write_frames(void *context)
{
    Recording *recording = context;
    for (Waiting frame = {0}; frame.kind != FRAME_END;) {
        pthread_mutex_lock(&recording->lock);
        while (recording->written == recording->posted) {
            pthread_cond_wait(&recording->changed, &recording->lock);
        }
        frame = recording->waiting[recording->written++ % MAX_WAITING];
        pthread_cond_signal(&recording->changed);
        pthread_mutex_unlock(&recording->lock);
        write_frame(recording, &frame);
    }
    return NULL;
}

// Takes the contents over.
static void post(Recording *recording, FrameKind kind, Tick tick, ByteWriter contents)
{
    pthread_mutex_lock(&recording->lock);
    while (recording->posted - recording->written == MAX_WAITING) {
        pthread_cond_wait(&recording->changed, &recording->lock);
    }
    recording->waiting[recording->posted++ % MAX_WAITING] = (Waiting){kind, tick, contents};
    pthread_cond_signal(&recording->changed);
    pthread_mutex_unlock(&recording->lock);
}

Recording *recording_begin(const char *path, const char *title, World *world, Worker *worker, Error *error)
{
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        error_format(error, path, 0, "cannot be written: %s", strerror(errno));
        return NULL;
    }
    Recording *recording = memory_alloc(1, sizeof *recording);
    *recording = (Recording){.file = file, .path = path_copy(word_from(path)), .keyframe_tick = world->tick};
    pthread_mutex_init(&recording->lock, NULL);
    pthread_cond_init(&recording->changed, NULL);
    CHECK(pthread_create(&recording->thread, NULL, write_frames, recording) == 0);
    world->turn_hash = world_hash(world, worker);
    ByteWriter about = {0};
    write_text(&about, ENGINE_REVISION);
    write_text(&about, title);
    post(recording, FRAME_ABOUT, world->tick, about);
    post(recording, FRAME_START, world->tick, save_capture(world));
    return recording;
}

static void close_turn(Recording *recording)
{
    if (recording->turn.ticks == 0) {
        return;
    }
    if (recording->turns.size == 0) {
        recording->turns_tick = recording->turn.tick;
        recording->turns_ns = jobs_now_ns();
    }
    turn_write(&recording->turns, &recording->turn);
    recording->turn.ticks = 0;
}

static void post_turns(Recording *recording)
{
    close_turn(recording);
    if (recording->turns.size > 0) {
        post(recording, FRAME_TURNS, recording->turns_tick, recording->turns);
        recording->turns = (ByteWriter){0};
    }
}

static void post_state(Recording *recording, FrameKind kind, const World *world)
{
    ByteWriter state = {0};
    world_store(world, &state);
    post_turns(recording);
    post(recording, kind, world->tick, state);
    recording->keyframe_tick = world->tick;
}

static void note_tick(Recording *recording, const World *world, PlayerMask computers, const CommandList *commands)
{
    if (recording == NULL) {
        return;
    }
    TurnRecord *turn = &recording->turn;
    const bool ordered = commands != NULL && commands->commands.count > 0;
    if (turn->ticks > 0 && world->tick % TICKS_PER_TURN != 0 && !ordered && turn->computers == computers) {
        turn->ticks++;
        return;
    }
    close_turn(recording);
    if (world->tick % KEYFRAME_TICKS == 0 && world->tick != recording->keyframe_tick) {
        post_state(recording, FRAME_KEY, world);
    } else if (world->tick - recording->turns_tick >= FLUSH_TICKS || jobs_now_ns() - recording->turns_ns >= FLUSH_NS) {
        post_turns(recording);
    }
    *turn = (TurnRecord){world->tick, 1, world->turn_hash, computers, turn->commands};
    command_list_clear(&turn->commands);
    if (ordered) {
        command_list_append(&turn->commands, commands);
    }
}

void recording_note_tick(Recording *recording, const World *world, const CommandList *commands)
{
    note_tick(recording, world, world_computers(world), commands);
}

void recording_note_turn_tick(Recording *recording, const World *world, const TurnRecord *turn)
{
    note_tick(recording, world, turn->computers, world->tick == turn->tick ? &turn->commands : NULL);
}

void recording_note_jump(Recording *recording, World *world, Worker *worker)
{
    if (recording != NULL) {
        world->turn_hash = world_hash(world, worker);
        post_state(recording, FRAME_JUMP, world);
    }
}

bool recording_end(Recording *recording, const World *world, Error *error)
{
    if (recording == NULL) {
        return true;
    }
    post_state(recording, FRAME_END, world);
    CHECK(pthread_join(recording->thread, NULL) == 0);
    const int closing_fault = fclose(recording->file) == 0 ? 0 : errno;
    const int fault = recording->fault != 0 ? recording->fault : closing_fault;
    if (fault != 0) {
        error_format(error, recording->path, 0, "cannot be written to its end: %s", strerror(fault));
    }
    pthread_mutex_destroy(&recording->lock);
    pthread_cond_destroy(&recording->changed);
    command_list_free(&recording->turn.commands);
    writer_free(&recording->start);
    memory_free(recording->path);
    memory_free(recording);
    return fault == 0;
}

#include "io/replay/replay.h"

#include "io/file.h"
#include "io/path_name.h"

#include <string.h>

static bool take_about(Replay *replay, const ReplayFrame *frame)
{
    ByteWriter contents = {0};
    const bool unpacked = frame_unpack(frame, NULL, &contents);
    ByteReader in = {.bytes = contents.bytes, .size = contents.size, .failed = !unpacked};
    read_text(&in, replay->revision, sizeof replay->revision);
    read_text(&in, replay->title, sizeof replay->title);
    text_make_printable(replay->revision);
    text_make_printable(replay->title);
    writer_free(&contents);
    return !in.failed;
}

// Each turn must begin where the last one ended.
static bool take_turns(Replay *replay, const ReplayFrame *frame)
{
    const size_t begin = replay->turn_bytes.size;
    if (begin + frame->size > MAX_FRAME_BYTES || !frame_unpack(frame, NULL, &replay->turn_bytes)) {
        return false;
    }
    ByteReader in = {replay->turn_bytes.bytes, replay->turn_bytes.size, begin, false};
    TurnRecord turn = {0};
    while (reader_left(&in) > 0) {
        LIST_PUSH(&replay->turns, (TurnPlace){replay->last_tick, (uint32_t)in.offset});
        in.failed =
            !turn_read(&in, &turn) || turn.tick != replay->last_tick || turn.tick >= TICK_NEVER - TICKS_PER_TURN;
        replay->last_tick += turn.ticks;
    }
    command_list_free(&turn.commands);
    return !in.failed;
}

static bool take_frame(Replay *replay, const ReplayFrame *frame)
{
    const bool started = replay->start.size > 0;
    switch (frame->kind) {
    case FRAME_ABOUT:
        return take_about(replay, frame);
    case FRAME_START:
        replay->first_tick = replay->last_tick = frame->tick;
        return !started && frame_unpack(frame, NULL, &replay->start);
    case FRAME_TURNS:
        return started && take_turns(replay, frame);
    case FRAME_KEY:
    case FRAME_JUMP:
    case FRAME_END: {
        // Only a jump may skip ticks: a player who rejoins has missed some.
        const bool in_place =
            frame->kind == FRAME_JUMP ? frame->tick >= replay->last_tick : frame->tick == replay->last_tick;
        LIST_PUSH(&replay->keyframes, *frame);
        replay->last_tick = frame->tick;
        replay->whole = frame->kind == FRAME_END;
        return started && in_place;
    }
    default:
        return true;
    }
}

static bool read_frames(Replay *replay, Warnings *warnings, Error *error)
{
    ByteReader in = {.bytes = replay->file.bytes, .size = replay->file.size};
    if (!frames_read_header(&in, replay->path, error)) {
        return false;
    }
    while (!replay->whole) {
        const size_t offset = in.offset;
        ReplayFrame frame;
        const FrameRead read = frame_read(&in, &frame);
        if (read == FRAME_CUT_SHORT) {
            break;
        }
        if (read == FRAME_DAMAGED || !take_frame(replay, &frame)) {
            return error_at(error, replay->path, 0, "damaged or altered: the record at byte %zu %s", offset,
                            read == FRAME_DAMAGED ? "does not match its checksum" : "makes no sense there");
        }
    }
    if (replay->start.size == 0) {
        return error_at(error, replay->path, 0, "truncated: it ends at byte %zu, before its match starts", in.size);
    }
    if (!replay->whole) {
        warn_at(warnings, replay->path, 0, "it was cut short, and plays to its last whole record, at second %u",
                (uint32_t)(tick_ms(replay->last_tick) / 1000));
    }
    return !replay->whole || reader_left(&in) == 0 ||
           error_at(error, replay->path, 0, "damaged or altered: there is more after its end, at byte %zu", in.offset);
}

bool replay_open(Replay *replay, const char *path, Warnings *warnings, Error *error)
{
    *replay = (Replay){.path = path_copy(word_from(path))};
    if (!file_read(path, MAX_REPLAY_BYTES, &replay->file, error) || !read_frames(replay, warnings, error)) {
        replay_close(replay);
        return false;
    }
    return true;
}

void replay_close(Replay *replay)
{
    memory_free(replay->path);
    writer_free(&replay->file);
    writer_free(&replay->start);
    writer_free(&replay->turn_bytes);
    LIST_FREE(&replay->turns);
    LIST_FREE(&replay->keyframes);
    *replay = (Replay){0};
}

static ByteReader turn_bytes(const Replay *replay, uint32_t index)
{
    const size_t end =
        index + 1 < replay->turns.count ? replay->turns.items[index + 1].offset : replay->turn_bytes.size;
    return (ByteReader){replay->turn_bytes.bytes, end, replay->turns.items[index].offset, false};
}

bool replay_turn(const Replay *replay, Tick tick, TurnRecord *turn)
{
    uint32_t after = 0;
    for (uint32_t end = replay->turns.count; after < end;) {
        const uint32_t middle = (after + end) / 2;
        if (replay->turns.items[middle].tick <= tick) {
            after = middle + 1;
        } else {
            end = middle;
        }
    }
    for (uint32_t index = after > 0 ? after - 1 : 0; index < replay->turns.count; index++) {
        ByteReader in = turn_bytes(replay, index);
        if (turn_read(&in, turn) && turn->tick + turn->ticks > tick) {
            return true;
        }
    }
    return false;
}

Tick replay_first_difference(const Replay *a, const Replay *b)
{
    for (uint32_t i = 0; i < min_u32(a->turns.count, b->turns.count); i++) {
        const ByteReader ours = turn_bytes(a, i);
        const ByteReader theirs = turn_bytes(b, i);
        if (reader_left(&ours) != reader_left(&theirs) ||
            memcmp(ours.bytes + ours.offset, theirs.bytes + theirs.offset, reader_left(&ours)) != 0) {
            return min_u32(a->turns.items[i].tick, b->turns.items[i].tick);
        }
    }
    return a->last_tick == b->last_tick ? TICK_NEVER : min_u32(a->last_tick, b->last_tick);
}

// Replays, and with them commands of every shape. Each record of the input becomes a frame with good checksums.
// What opens is played and sought through.
// Reader: io/replay/frames.c io/replay/replay.c io/replay/playback.c io/replay/turn.c
#include "io/replay/playback.h"
#include "tests/fuzz/damage.h"
#include "tests/fuzz/play.h"
#include "tests/fuzz/records.h"

#include <string.h>

enum {
    START_TICK = 240, // that of the early moment
    MOST_TICKS = 128,
    MOST_STATES = 4,
    SEEDS = 24
};

// Kinds of record. One of a FrameKind that holds a state has a number of ticks to skip, and then damage to the state.
// One of any other FrameKind has the frame's contents.
enum {
    RECORD_BYTES = 0,              // go into the file as they are
    RECORD_ORDERS = FRAME_END + 2, // the commands of the next turn
    RECORD_KIND_COUNT
};

typedef struct Forgery {
    ByteWriter file;
    Tick tick;
    uint32_t states;
} Forgery;

static void sow(void)
{
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        ByteWriter input = {0};
        record_add(&input, FRAME_ABOUT, "\3one\3two", 8);
        record_add(&input, FRAME_START, "", 0);
        for (uint32_t turn = 0; turn < 6; turn++) {
            ByteWriter orders = {0};
            play_write_orders(&orders, seed * 6 + turn);
            record_add_written(&input, RECORD_ORDERS, &orders);
        }
        if (seed < 3) {
            record_add(&input, (uint8_t)(FRAME_KEY + seed), "", 0);
            record_add(&input, FRAME_TURNS, "\x20\1\0\0\x08hashhash\0\0\0", 16);
        }
        fuzz_seed_written(&input);
    }
}

static void set_tick(ByteWriter *state, Tick tick)
{
    Archive archive;
    Error error;
    fuzz_require(archive_open(&archive, "state", state->bytes, state->size, &error), &error);
    const ArchiveColumn *column = archive_find(&archive, "world", "tick");
    if (column->rows > 0) {
        memcpy((uint8_t *)column->bytes, &tick, sizeof tick);
    }
    archive_close(&archive);
}

static void add_state(Forgery *forgery, Record *record)
{
    forgery->tick += read_varint(&record->body);
    ByteWriter state = damage_apply(play_busy_state(MOMENT_EARLY), reader_rest(&record->body));
    set_tick(&state, forgery->tick);
    frame_write(&forgery->file, record->kind, forgery->tick, &state, NULL);
    writer_free(&state);
}

static void add_frame(Forgery *forgery, Record *record)
{
    ByteWriter contents = {0};
    const Tick tick = forgery->tick;
    if (record->kind == RECORD_ORDERS) {
        const uint8_t ticks = (uint8_t)(TICKS_PER_TURN - tick % TICKS_PER_TURN);
        write_u32(&contents, tick);
        write_u8(&contents, ticks);
        write_u64(&contents, 0);
        write_u16(&contents, player_bit(2));
        forgery->tick += ticks;
    }
    write_bytes(&contents, record->body.bytes, record->body.size);
    frame_write(&forgery->file, record->kind == RECORD_ORDERS ? FRAME_TURNS : record->kind, tick, &contents, NULL);
    writer_free(&contents);
}

static FuzzPath forge(Input input)
{
    Forgery forgery = {.tick = START_TICK};
    frames_write_header(&forgery.file);
    ByteReader in = input_reader(input);
    for (Record record; record_take(&in, &record);) {
        record.kind %= RECORD_KIND_COUNT;
        if (record.kind == RECORD_BYTES) {
            write_bytes(&forgery.file, record.body.bytes, record.body.size);
        } else if (record.kind != FRAME_START && (record.kind < FRAME_KEY || record.kind > FRAME_END)) {
            add_frame(&forgery, &record);
        } else if (forgery.states++ < MOST_STATES) {
            add_state(&forgery, &record);
        }
    }
    const FuzzPath path = fuzz_file("fuzz.replay", input_of(&forgery.file));
    writer_free(&forgery.file);
    return path;
}

static void run(Input input)
{
    Playback playback;
    Warnings warnings = {0};
    Error error = {""};
    if (fuzz_judge(playback_open(&playback, forge(input).chars, play_worker(), &warnings, &error), &error)) {
        bool sound = true;
        for (uint32_t i = 0; sound && i < MOST_TICKS && !playback_has_ended(&playback); i++) {
            sound = fuzz_judge(playback_tick(&playback, NULL, play_worker(), &error), &error);
        }
        if (playback.replay.keyframes.count > 0) {
            (void)fuzz_judge(playback_seek(&playback, playback.replay.first_tick + 1, play_worker(), &error), &error);
            (void)fuzz_judge(playback_seek(&playback, TICK_NEVER, play_worker(), &error), &error);
        }
        CHECK(replay_first_difference(&playback.replay, &playback.replay) == TICK_NEVER);
        playback_close(&playback);
    }
    LIST_FREE(&warnings);
}

const FuzzTarget FUZZ_TARGET = {sow, run, records_mutate, 4096};

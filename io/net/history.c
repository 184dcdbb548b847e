#include "io/net/history.h"

#include "io/save.h"
#include "io/save_diff.h"
#include "sim/state/schema.h"

#include <inttypes.h>
#include <string.h>

enum {
    CHAPTER_TICKS = 128 * TICKS_PER_TURN
};

static void forget_oldest(History *history)
{
    writer_free(&history->chapters[0].state);
    writer_free(&history->chapters[0].turns);
    memmove(history->chapters, history->chapters + 1, --history->count * sizeof(Chapter));
}

void history_note_state(History *history, const World *world, Tick oldest_needed)
{
    if (history->count > 0 && world->tick - history->chapters[history->count - 1].tick < CHAPTER_TICKS) {
        return;
    }
    while (history->count == MAX_CHAPTERS || (history->count > 1 && history->chapters[1].tick <= oldest_needed)) {
        forget_oldest(history);
    }
    Chapter *chapter = &history->chapters[history->count++];
    *chapter = (Chapter){.tick = world->tick};
    world_store(world, &chapter->state);
}

void history_note_turn(History *history, const TurnRecord *turn)
{
    turn_write(&history->chapters[history->count - 1].turns, turn);
}

void history_clear(History *history)
{
    while (history->count > 0) {
        forget_oldest(history);
    }
}

// Leaves `state` empty if that tick is not in the history.
static void recall(const History *history, const Rules *rules, Tick tick, ByteWriter *state, Worker *worker)
{
    uint32_t after = history->count;
    while (after > 0 && history->chapters[after - 1].tick > tick) {
        after--;
    }
    Error error;
    World *world =
        after > 0 ? save_restore_bytes(rules, NULL, &history->chapters[after - 1].state, worker, &error) : NULL;
    if (world == NULL) {
        return;
    }
    const ByteWriter *turns = &history->chapters[after - 1].turns;
    ByteReader in = {.bytes = turns->bytes, .size = turns->size};
    TurnRecord turn = {0};
    while (world->tick < tick && (turn_holds(&turn, world->tick) || turn_read(&in, &turn))) {
        turn_run_tick(&turn, world, NULL, worker);
    }
    if (world->tick == tick) {
        world_store(world, state);
    }
    command_list_free(&turn.commands);
    world_destroy(world);
}

static void describe(const Difference *difference, Error *words)
{
    const bool of_entity = difference->entity != NO_ENTITY;
    error_format(words, NULL, 0, "%.*s, %s %u", WORD_ARGS(difference->table), of_entity ? "entity" : "row",
                 of_entity ? difference->entity : difference->row);
    const Error place = *words;
    if (!difference->present[0] || !difference->present[1]) {
        error_format(words, NULL, 0, "%s: only %s has it", place.message,
                     difference->present[0] ? "the host" : "the peer");
        return;
    }
    error_format(words, NULL, 0, "%s: %.*s[%u] is %" PRId64 " on the host and %" PRId64 " there", place.message,
                 WORD_ARGS(difference->field), difference->element, difference->value[0], difference->value[1]);
}

Error history_explain(const History *history, const Rules *rules, Tick tick, ByteReader theirs, Worker *worker)
{
    Error words;
    ByteWriter own = {0};
    Archive archives[2] = {0};
    recall(history, rules, tick, &own, worker);
    if (own.size == 0) {
        error_format(&words, NULL, 0, "the host no longer has its own state of that tick");
    } else if (archive_open(&archives[0], "the host's state", own.bytes, own.size, &words) &&
               archive_open(&archives[1], "its state", theirs.bytes + theirs.offset, reader_left(&theirs), &words)) {
        Differences differences = save_diff(&archives[0], &archives[1]);
        error_format(&words, NULL, 0, "no field differs");
        if (differences.count > 0) {
            describe(&differences.items[0], &words);
        }
        LIST_FREE(&differences);
    }
    archive_close(&archives[0]);
    archive_close(&archives[1]);
    writer_free(&own);
    return words;
}

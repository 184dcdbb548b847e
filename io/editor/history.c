#include "io/editor/history.h"

#include <string.h>

// With the fixed part and the two layers of the ground, these are all of a scene but its files, which are never edited.
#define EACH_LIST(X)     \
    X(layout.placements) \
    X(labels) X(cues) X(bans) X(story.texts) X(story.labels) X(story.triggers) X(story.clauses)

enum {
    SECTION_FIXED,
    SECTION_TERRAIN,
    SECTION_ELEVATION,
    SECTION_LISTS
};

typedef struct Span {
    const uint8_t *bytes;
    size_t size;
} Span;

static Span span_of(const void *bytes, size_t size)
{
    return (Span){bytes, size};
}

// `fixed` gets the scene's own bytes less its lists, so that a new field cannot be forgotten here.
static void view_sections(const Scene *scene, Scene *fixed, Span *spans)
{
    const size_t tiles = (size_t)scene->layout.side * (size_t)scene->layout.side;
    memcpy(fixed, scene, sizeof *fixed);
    fixed->layout.terrain = fixed->layout.elevation = NULL;
    *spans++ = span_of(fixed, sizeof *fixed);
    *spans++ = span_of(scene->layout.terrain, tiles);
    *spans++ = span_of(scene->layout.elevation, tiles);
#define VIEW(list)                                \
    memset(&fixed->list, 0, sizeof(fixed->list)); \
    *spans++ = span_of(scene->list.items, scene->list.count * sizeof(*scene->list.items));
    EACH_LIST(VIEW)
#undef VIEW
}

static void *copy_section(const ByteWriter *section)
{
    return section->size > 0 ? memory_duplicate(section->bytes, section->size, 1) : NULL;
}

static void restore(const History *history, Scene *scene)
{
    const ByteWriter *section = &history->sections[SECTION_LISTS];
    memory_free(scene->layout.terrain);
    memory_free(scene->layout.elevation);
#define RELEASE(list) memory_free(scene->list.items);
    EACH_LIST(RELEASE)
#undef RELEASE
    memcpy(scene, history->sections[SECTION_FIXED].bytes, sizeof *scene);
    scene->layout.terrain = copy_section(&history->sections[SECTION_TERRAIN]);
    scene->layout.elevation = copy_section(&history->sections[SECTION_ELEVATION]);
#define REFILL(list)                           \
    scene->list.items = copy_section(section); \
    scene->list.count = scene->list.capacity = (uint32_t)(section++->size / sizeof(*scene->list.items));
    EACH_LIST(REFILL)
#undef REFILL
}

static void append(ByteWriter *out, const uint8_t *bytes, size_t from, size_t to)
{
    if (to > from) {
        write_bytes(out, bytes + from, to - from);
    }
}

static Splice find_splice(const ByteWriter *old, Span now)
{
    Splice splice = {0};
    if (old->size == now.size && (now.size == 0 || memcmp(old->bytes, now.bytes, now.size) == 0)) {
        return splice;
    }
    const size_t shorter = old->size < now.size ? old->size : now.size;
    size_t tail = 0;
    while (splice.offset < shorter && old->bytes[splice.offset] == now.bytes[splice.offset]) {
        splice.offset++;
    }
    while (splice.offset + tail < shorter && old->bytes[old->size - 1 - tail] == now.bytes[now.size - 1 - tail]) {
        tail++;
    }
    append(&splice.before, old->bytes, splice.offset, old->size - tail);
    append(&splice.after, now.bytes, splice.offset, now.size - tail);
    return splice;
}

// Applies the step, and turns it into the one that takes it back.
static void take_step(History *history, HistoryStep *step)
{
    for (uint32_t i = 0; i < HISTORY_SECTIONS; i++) {
        Splice *splice = &step->splices[i];
        ByteWriter *section = &history->sections[i];
        if (splice->before.size + splice->after.size > 0) {
            ByteWriter changed = {0};
            append(&changed, section->bytes, 0, splice->offset);
            append(&changed, splice->after.bytes, 0, splice->after.size);
            append(&changed, section->bytes, splice->offset + splice->before.size, section->size);
            writer_free(section);
            *section = changed;
            *splice = (Splice){splice->offset, splice->after, splice->before};
        }
    }
    const uint64_t serial = history->serial;
    history->serial = step->serial;
    step->serial = serial;
}

static size_t step_bytes(const HistoryStep *step)
{
    size_t bytes = 0;
    for (uint32_t i = 0; i < HISTORY_SECTIONS; i++) {
        bytes += step->splices[i].before.capacity + step->splices[i].after.capacity;
    }
    return bytes;
}

static void forget_first(History *history, HistorySteps *steps, uint32_t count)
{
    for (uint32_t n = 0; n < count; n++) {
        history->bytes -= step_bytes(&steps->items[n]);
        for (uint32_t i = 0; i < HISTORY_SECTIONS; i++) {
            writer_free(&steps->items[n].splices[i].before);
            writer_free(&steps->items[n].splices[i].after);
        }
    }
    if (count > 0) {
        steps->count -= count;
        memmove(steps->items, steps->items + count, steps->count * sizeof *steps->items);
    }
}

void history_init(History *history, const Scene *scene)
{
    *history = (History){.budget_bytes = HISTORY_BUDGET_BYTES};
    (void)history_commit(history, scene);
    forget_first(history, &history->done, history->done.count);
}

void history_free(History *history)
{
    forget_first(history, &history->done, history->done.count);
    forget_first(history, &history->undone, history->undone.count);
    LIST_FREE(&history->done);
    LIST_FREE(&history->undone);
    for (uint32_t i = 0; i < HISTORY_SECTIONS; i++) {
        writer_free(&history->sections[i]);
    }
}

bool history_commit(History *history, const Scene *scene)
{
    Scene fixed;
    Span spans[HISTORY_SECTIONS];
    HistoryStep step = {0};
    view_sections(scene, &fixed, spans);
    for (uint32_t i = 0; i < HISTORY_SECTIONS; i++) {
        step.splices[i] = find_splice(&history->sections[i], spans[i]);
    }
    if (step_bytes(&step) == 0) {
        return false;
    }
    step.serial = ++history->last_serial;
    take_step(history, &step);
    forget_first(history, &history->undone, history->undone.count);
    LIST_PUSH(&history->done, step);
    history->bytes += step_bytes(&step);
    while (history->bytes > history->budget_bytes && history->done.count > 1) {
        forget_first(history, &history->done, 1);
    }
    return true;
}

static bool travel(History *history, Scene *scene, HistorySteps *from, HistorySteps *to)
{
    (void)history_commit(history, scene);
    if (from->count == 0) {
        return false;
    }
    HistoryStep step = from->items[--from->count];
    take_step(history, &step);
    LIST_PUSH(to, step);
    restore(history, scene);
    return true;
}

bool history_undo(History *history, Scene *scene)
{
    return travel(history, scene, &history->done, &history->undone);
}

bool history_redo(History *history, Scene *scene)
{
    return travel(history, scene, &history->undone, &history->done);
}

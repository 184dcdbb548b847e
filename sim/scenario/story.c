#include "sim/scenario/story.h"

#include "core/text.h"

#include "core/format.h"
#include <string.h>

static bool is_control(uint32_t code)
{
    return (code < ' ' && code != '\n') || (code >= 0x7F && code < 0xA0);
}

TextId text_pool_add(TextPool *pool, Word text)
{
    if (text.length == 0) {
        return 0;
    }
    if (pool->count == 0) {
        LIST_PUSH(pool, '\0');
    }
    const TextId id = pool->count;
    for (size_t at = 0; at < text.length;) {
        uint32_t code = 0;
        const size_t length = utf8_decode(&text.chars[at], text.length - at, &code);
        if (length == 0 || code == '\t') {
            LIST_PUSH(pool, length == 0 ? '?' : ' ');
        }
        for (size_t i = 0; i < length && !is_control(code); i++) {
            LIST_PUSH(pool, text.chars[at + i]);
        }
        at += length > 0 ? length : 1;
    }
    if (pool->count == id) {
        return 0;
    }
    LIST_PUSH(pool, '\0');
    return id;
}

bool text_is_clean(const char *chars, size_t size)
{
    uint32_t code = 0;
    for (size_t at = 0, length = 0; at < size; at += length) {
        length = chars[at] == '\0' ? 1 : utf8_decode(&chars[at], size - at, &code);
        if (length == 0 || (chars[at] != '\0' && is_control(code))) {
            return false;
        }
    }
    return size == 0 || (chars[0] == '\0' && chars[size - 1] == '\0');
}

LabelList story_add_labels(Story *story, const uint16_t *labels, uint32_t count)
{
    const LabelList list = story->labels.count;
    for (uint32_t i = 0; i < count; i++) {
        LIST_PUSH(&story->labels, labels[i]);
    }
    LIST_PUSH(&story->labels, 0);
    return list;
}

void story_add_trigger(Story *story, Trigger trigger)
{
    trigger.first_clause = story->clauses.count;
    trigger.clause_count = 0;
    LIST_PUSH(&story->triggers, trigger);
}

void story_insert_clause(Story *story, uint32_t trigger, uint32_t place, Clause clause)
{
    CHECK(trigger < story->triggers.count && place <= story->triggers.items[trigger].clause_count);
    const uint32_t at = story->triggers.items[trigger].first_clause + place;
    LIST_PUSH(&story->clauses, clause);
    Clause *clauses = story->clauses.items;
    memmove(&clauses[at + 1], &clauses[at], (story->clauses.count - 1 - at) * sizeof(Clause));
    clauses[at] = clause;
    story->triggers.items[trigger].clause_count++;
    for (uint32_t later = trigger + 1; later < story->triggers.count; later++) {
        story->triggers.items[later].first_clause++;
    }
}

void story_remove_clause(Story *story, uint32_t trigger, uint32_t place)
{
    CHECK(trigger < story->triggers.count && place < story->triggers.items[trigger].clause_count);
    const uint32_t at = story->triggers.items[trigger].first_clause + place;
    story->clauses.count--;
    memmove(&story->clauses.items[at], &story->clauses.items[at + 1], (story->clauses.count - at) * sizeof(Clause));
    story->triggers.items[trigger].clause_count--;
    for (uint32_t later = trigger + 1; later < story->triggers.count; later++) {
        story->triggers.items[later].first_clause--;
    }
}

void story_remove_trigger(Story *story, uint32_t trigger)
{
    CHECK(trigger < story->triggers.count);
    for (uint32_t owner = 0; owner < story->triggers.count; owner++) {
        for (uint32_t place = story->triggers.items[owner].clause_count; place-- > 0;) {
            Clause *clause = &story->clauses.items[story->triggers.items[owner].first_clause + place];
            const int32_t named = clause_value(clause, PART_TRIGGER, -1);
            if (owner == trigger || named == (int32_t)trigger) {
                story_remove_clause(story, owner, place);
            } else if (named > (int32_t)trigger) {
                clause->values[PART_TRIGGER]--;
            }
        }
    }
    story->triggers.count--;
    memmove(&story->triggers.items[trigger], &story->triggers.items[trigger + 1],
            (story->triggers.count - trigger) * sizeof(Trigger));
}

static void reverse(Clause *clauses, uint32_t begin, uint32_t end)
{
    for (; begin + 1 < end; begin++, end--) {
        const Clause first = clauses[begin];
        clauses[begin] = clauses[end - 1];
        clauses[end - 1] = first;
    }
}

void story_swap_with_next(Story *story, uint32_t trigger)
{
    CHECK(trigger + 1 < story->triggers.count);
    Trigger *pair = &story->triggers.items[trigger];
    const Trigger first = pair[0];
    const uint32_t end = pair[1].first_clause + pair[1].clause_count;
    reverse(story->clauses.items, first.first_clause, pair[1].first_clause);
    reverse(story->clauses.items, pair[1].first_clause, end);
    reverse(story->clauses.items, first.first_clause, end);
    pair[0] = pair[1];
    pair[1] = first;
    pair[0].first_clause = first.first_clause;
    pair[1].first_clause = end - first.clause_count;
    for (uint32_t i = 0; i < story->clauses.count; i++) {
        Clause *clause = &story->clauses.items[i];
        const int32_t beyond = clause_value(clause, PART_TRIGGER, -1) - (int32_t)trigger;
        if (beyond == 0 || beyond == 1) {
            clause->values[PART_TRIGGER] = (int32_t)trigger + 1 - beyond;
        }
    }
}

int32_t story_find_trigger(const Story *story, Word name)
{
    for (uint32_t i = 0; i < story->triggers.count; i++) {
        if (word_is(name, text_pool_get(&story->texts, story->triggers.items[i].name))) {
            return (int32_t)i;
        }
    }
    return -1;
}

void story_name_triggers(Story *story)
{
    ByteWriter name = {0};
    for (uint32_t i = 0; i < story->triggers.count; i++) {
        TextId *id = &story->triggers.items[i].name;
        while (*id == 0 || story_find_trigger(story, word_from(text_pool_get(&story->texts, *id))) != (int32_t)i) {
            name.size = 0;
            write_format(&name, "%s-%u", *id != 0 ? text_pool_get(&story->texts, *id) : "trigger", i + 1);
            *id = text_pool_add(&story->texts, (Word){(const char *)name.bytes, name.size});
        }
    }
    writer_free(&name);
}

Story story_copy(const Story *story)
{
    Story copy = {.briefing = story->briefing};
    LIST_COPY(&copy.texts, &story->texts);
    LIST_COPY(&copy.labels, &story->labels);
    LIST_COPY(&copy.triggers, &story->triggers);
    LIST_COPY(&copy.clauses, &story->clauses);
    return copy;
}

void story_free(Story *story)
{
    LIST_FREE(&story->texts);
    LIST_FREE(&story->labels);
    LIST_FREE(&story->triggers);
    LIST_FREE(&story->clauses);
    *story = (Story){0};
}

// What a scenario adds to a map: its words and its triggers. Any thread, on its own story.
#pragma once

#include "core/list.h"
#include "core/words.h"
#include "sim/scenario/clause.h"
#include "sim/setup.h"

enum {
    MAX_TRIGGERS = 10000,
    MAX_CLAUSES = 100000,
    MAX_STORY_BYTES = 4 << 20, // all its texts together
    MAX_LISTED_LABELS = 1 << 20
};

// Where a text starts in a pool, in which each ends with a NUL. 0 is the empty text. Texts are UTF-8, with no control
// characters but '\n'.
typedef uint32_t TextId;
typedef LIST(char) TextPool;

// Likewise, where a list of labels starts among Story.labels. It ends with a 0.
typedef uint32_t LabelList;

typedef enum Message {
    MESSAGE_INSTRUCTIONS,
    MESSAGE_HINTS,
    MESSAGE_VICTORY,
    MESSAGE_DEFEAT,
    MESSAGE_HISTORY,
    MESSAGE_SCOUTS,
    MESSAGE_COUNT
} Message;

typedef struct Briefing {
    TextId title;
    TextId messages[MESSAGE_COUNT];
    TextId seat_names[MAX_PLAYERS];
    uint8_t colours[MAX_PLAYERS]; // each seat's, by the number of the seat that usually has it; 0 for its own
    TextId campaign;              // the title of the one that it was opened from, and
    uint32_t chapter;             // its place there, from 1; else 0
} Briefing;

typedef struct Trigger {
    TextId name;
    TextId objective;        // listed for the player, unless it is empty
    int32_t objective_order; // the lower comes first
    bool starts_off;
    bool loops;
    uint32_t first_clause, clause_count; // conditions and effects may be mixed; effects run in their order
} Trigger;

// Zeroed, it is empty.
typedef struct Story {
    Briefing briefing;
    TextPool texts;
    LIST(uint16_t) labels;
    LIST(Trigger) triggers;
    LIST(Clause) clauses; // trigger by trigger
} Story;

static inline const char *text_pool_get(const TextPool *pool, TextId id)
{
    return id != 0 && id < pool->count ? &pool->items[id] : "";
}

// The text must not lie in the pool. Control characters are dropped, and tabs become spaces.
TextId text_pool_add(TextPool *pool, Word text);

// Whether the bytes could be those of a pool.
bool text_is_clean(const char *chars, size_t size);

LabelList story_add_labels(Story *story, const uint16_t *labels, uint32_t count);

// These keep every trigger's clauses, and every clause's trigger, in step. Removing a trigger also removes the effects
// that name it. `place` counts within the trigger.
void story_add_trigger(Story *story, Trigger trigger);
void story_remove_trigger(Story *story, uint32_t trigger);
void story_swap_with_next(Story *story, uint32_t trigger);
void story_insert_clause(Story *story, uint32_t trigger, uint32_t place, Clause clause);
void story_remove_clause(Story *story, uint32_t trigger, uint32_t place);

// The place of the trigger with that name, in any letter case, or -1.
int32_t story_find_trigger(const Story *story, Word name);

// Gives each trigger whose name is empty, or is an earlier one's, a name of its own.
void story_name_triggers(Story *story);

Story story_copy(const Story *story);
void story_free(Story *story);

#include "ai/script/witness.h"

#include "ai/script/actions.h"
#include "ai/thought.h"

#include <stdio.h>

typedef enum Audience {
    TO_NOBODY,
    TO_SELF,
    TO_ALL,
    TO_ALLIES,
    TO_ENEMIES,
    TO_NAMED
} Audience;

// What an action says, and to whom. Texts that are given by number are the original's, which Muster does not have.
static const struct {
    Audience audience;
    const char *numbered; // what its number is of, or NULL for a string
    bool from_range;
} SPEECHES[KEYWORD_COUNT] = {
    [DO_CHAT_TO_ALL] = {TO_ALL, NULL, false},
    [DO_CHAT_TO_ALLIES] = {TO_ALLIES, NULL, false},
    [DO_CHAT_TO_ENEMIES] = {TO_ENEMIES, NULL, false},
    [DO_CHAT_TO_PLAYER] = {TO_NAMED, NULL, false},
    [DO_CHAT_LOCAL] = {TO_SELF, NULL, false},
    [DO_CHAT_LOCAL_TO_SELF] = {TO_SELF, NULL, false},
    [DO_CHAT_TO_ALL_USING_ID] = {TO_ALL, "text", false},
    [DO_CHAT_TO_ALLIES_USING_ID] = {TO_ALLIES, "text", false},
    [DO_CHAT_TO_ENEMIES_USING_ID] = {TO_ENEMIES, "text", false},
    [DO_CHAT_TO_PLAYER_USING_ID] = {TO_NAMED, "text", false},
    [DO_CHAT_LOCAL_USING_ID] = {TO_SELF, "text", false},
    [DO_CHAT_TO_ALL_USING_RANGE] = {TO_ALL, "text", true},
    [DO_CHAT_TO_ALLIES_USING_RANGE] = {TO_ALLIES, "text", true},
    [DO_CHAT_TO_ENEMIES_USING_RANGE] = {TO_ENEMIES, "text", true},
    [DO_CHAT_TO_PLAYER_USING_RANGE] = {TO_NAMED, "text", true},
    [DO_CHAT_LOCAL_USING_RANGE] = {TO_SELF, "text", true},
    [DO_TAUNT] = {TO_ALLIES, "taunt", false},
    [DO_TAUNT_USING_RANGE] = {TO_ALLIES, "taunt", true},
    [DO_CHAT_TRACE] = {TO_SELF, "trace", false},
    [DO_LOG] = {TO_SELF, NULL, false},
    [DO_LOG_TRACE] = {TO_SELF, "trace", false},
};

static void tell(const Witness *witness, AiNote note)
{
    const Rule *rule = witness->rule;
    note.tick = witness->thought->world->tick;
    note.seat = witness->thought->seat;
    note.file = rule != NULL ? &witness->program->texts.items[rule->file] : program_name(witness->program);
    note.line = rule != NULL ? rule->line : 0;
    witness->log.write(witness->log.context, &note);
}

void witness_tell(const Witness *witness, AiNoteKind kind)
{
    tell(witness, (AiNote){.kind = kind});
}

static PlayerMask listeners_of(const Thought *thought, Audience audience, PlayerMask named)
{
    PlayerMask seats = (PlayerMask)((2U << thought->world->setup.seat_count) - 2);
    PlayerMask others = seats & (PlayerMask)~player_bit(thought->seat);
    const PlayerMask by_audience[] = {[TO_SELF] = player_bit(thought->seat),
                                      [TO_ALL] = others,
                                      [TO_ALLIES] = others & thought->world->players[thought->seat].allies,
                                      [TO_ENEMIES] = thought->enemies,
                                      [TO_NAMED] = named};
    return by_audience[audience];
}

static void tell_speech(const Witness *witness, const Node *action, PlayerMask players)
{
    Keyword keyword = action->keyword;
    const int32_t *numbers = &action->arguments[action->names_player ? 1 : 0];
    const char *numbered = SPEECHES[keyword].numbered;
    char spelt[64] = "";
    if (SPEECHES[keyword].from_range) {
        (void)snprintf(spelt, sizeof spelt, "one of %d from %s %d", numbers[1], numbered, numbers[0]);
    } else if (numbered != NULL) {
        (void)snprintf(spelt, sizeof spelt, "%s %d", numbered, numbers[0]);
    }
    tell(witness, (AiNote){.kind = keyword == DO_LOG || keyword == DO_LOG_TRACE ? AI_NOTE_LOG : AI_NOTE_CHAT,
                           .text = numbered != NULL ? spelt : &witness->program->texts.items[action->text],
                           .listeners = listeners_of(witness->thought, SPEECHES[keyword].audience, players)});
}

void witness_perform(const Witness *witness, const Node *action, PlayerMask players)
{
    const Mind *mind = witness->thought->mind;
    int32_t id = action->arguments[0];
    const int32_t *cell = action->keyword == DO_SET_GOAL               ? &mind->goals[id]
                          : action->keyword == DO_SET_STRATEGIC_NUMBER ? &mind->numbers[id]
                                                                       : NULL;
    int32_t was = cell != NULL ? *cell : 0;
    action_perform(witness->thought, action, players);
    if (cell != NULL && *cell != was) {
        tell(witness, (AiNote){.kind = action->keyword == DO_SET_GOAL ? AI_NOTE_GOAL : AI_NOTE_NUMBER,
                               .text = &witness->program->texts.items[action->text],
                               .id = id,
                               .was = was,
                               .value = *cell});
    } else if (SPEECHES[action->keyword].audience != TO_NOBODY) {
        tell_speech(witness, action, players);
    }
}

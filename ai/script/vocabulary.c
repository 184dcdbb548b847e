#include "ai/script/vocabulary.h"

#include <stddef.h>

#define LACK_WALLS "computer players build no walls or gates"
#define LACK_SHIPS "there are no ships"
#define LACK_RELICS "there are no relics or monuments"
#define LACK_DIPLOMACY "stances are fixed and there is no tribute"
#define LACK_TRIGGERS "there are no triggers"
#define LACK_SPIES "there is no Treason"
#define LACK_REFLEXES "units neither dodge nor keep their distance"
#define LACK_CHAT "chat is not shown"

#define WORKING(keyword, name, parameters, topic, span) \
    [keyword] = {name, parameters, NULL, TOPIC_##topic, SPAN_##span},
#define LACKING(keyword, name, parameters, lack) [keyword] = {name, parameters, LACK_##lack, TOPIC_NONE, SPAN_FIXED},

const KeywordInfo KEYWORDS[KEYWORD_COUNT] = {
    [LOGIC_NOT] = {.name = "not"},
    [LOGIC_AND] = {.name = "and"},
    [LOGIC_OR] = {.name = "or"},
    [LOGIC_NAND] = {.name = "nand"},
    [LOGIC_NOR] = {.name = "nor"},
    [LOGIC_XOR] = {.name = "xor"},
    [LOGIC_XNOR] = {.name = "xnor"},
    FACT_KEYWORDS(WORKING, LACKING)   //
    ACTION_KEYWORDS(WORKING, LACKING) //
};

#include "ai/script/vocabulary.h"

#include <stddef.h>

#define LACK_REFLEXES "units neither dodge nor keep their distance"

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

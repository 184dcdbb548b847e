#include "sim/mapgen/keywords.h"

const KeywordInfo KEYWORD_INFO[KEYWORD_COUNT] = {
#define X(id, spelling, arguments, role, scope) {spelling, arguments, ROLE_##role, scope},
    KEYWORDS(X)
#undef X
};

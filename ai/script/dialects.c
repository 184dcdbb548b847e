#include "ai/script/dialects.h"

#include "core/check.h"

#include <string.h>

static const char *const USERPATCH_PREFIXES[] = {"up-", "c:", "g:", "s:", "target-player", "focus-player"};
static const char *const DEFINITIVE_PREFIXES[] = {"fe-", "xs-", "include"};

// The civilisations, units and technologies of its expansions, without "ri-", "elite-" and "-line".
static const char *const HD_NAMES[] = {"italian",
                                       "indian",
                                       "incan",
                                       "magyar",
                                       "slavic",
                                       "portuguese",
                                       "ethiopian",
                                       "malian",
                                       "berbers",
                                       "khmer",
                                       "malay",
                                       "burmese",
                                       "vietnamese",
                                       "eagle-scout",
                                       "genoese-crossbowman",
                                       "condottiero",
                                       "elephant-archer",
                                       "imperial-camel",
                                       "kamayuk",
                                       "slinger",
                                       "magyar-huszar",
                                       "boyar",
                                       "siege-tower",
                                       "palisade-gate",
                                       "organ-gun",
                                       "caravel",
                                       "feitoria",
                                       "shotel-warrior",
                                       "gbeto",
                                       "camel-archer",
                                       "genitour",
                                       "fire-galley",
                                       "demolition-raft",
                                       "ballista-elephant",
                                       "karambit-warrior",
                                       "arambai",
                                       "rattan-archer",
                                       "battle-elephant",
                                       "imperial-skirmisher",
                                       "gillnets",
                                       "arrowslits",
                                       "arson"};

static bool drop_prefix(Word *word, const char *prefix)
{
    size_t length = strlen(prefix);
    bool has = word->length >= length && memcmp(word->chars, prefix, length) == 0;
    *word = has ? (Word){word->chars + length, word->length - length} : *word;
    return has;
}

static bool has_any_prefix(Word word, const char *const *prefixes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (drop_prefix(&word, prefixes[i])) {
            return true;
        }
    }
    return false;
}

static bool is_from_hd(Word word)
{
    static const char LINE[] = "-line";
    if (word_is(word, "ri-eagle-warrior")) {
        return true; // the unit is classic, but became an upgrade only there
    }
    (void)drop_prefix(&word, "ri-");
    (void)drop_prefix(&word, "elite-");
    size_t stem = word.length - strlen(LINE);
    word.length = word.length > strlen(LINE) && memcmp(word.chars + stem, LINE, strlen(LINE)) == 0 ? stem : word.length;
    return word_find(word, HD_NAMES, COUNT_OF(HD_NAMES)) >= 0;
}

const char *dialect_of(Word word)
{
    if (has_any_prefix(word, USERPATCH_PREFIXES, COUNT_OF(USERPATCH_PREFIXES))) {
        return "UserPatch";
    }
    if (has_any_prefix(word, DEFINITIVE_PREFIXES, COUNT_OF(DEFINITIVE_PREFIXES))) {
        return "Definitive Edition";
    }
    return is_from_hd(word) ? "HD Edition" : NULL;
}

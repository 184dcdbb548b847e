#include "core/suggestion.h"

#include <stdio.h>

enum {
    LETTERS_PER_SLIP = 3,
    MAX_SLIPS = 2
};

void suggestion_consider(Suggestion *suggestion, const char *name)
{
    Word candidate = word_from(name);
    Word word = suggestion->word;
    bool is_start =
        word.length > LETTERS_PER_SLIP && word.length < candidate.length && word_equal(word, (Word){name, word.length});
    uint32_t distance = is_start ? 1 : word_edit_distance(word, candidate);
    if (distance > MAX_SLIPS || (size_t)distance * LETTERS_PER_SLIP > word.length) {
        return;
    }
    if (suggestion->text[0] == '\0' || distance < suggestion->distance) {
        suggestion->distance = distance;
        (void)snprintf(suggestion->text, sizeof suggestion->text, "; did you mean '%.64s'?", name);
    }
}

Alternatives alternatives_list(const char *const *names, size_t count)
{
    Alternatives list = {{0}};
    size_t used = 0;
    for (size_t i = 0; i < count && used < sizeof list.text; i++) {
        const char *joint = i + 1 < count ? ", " : " or ";
        used += (size_t)snprintf(list.text + used, sizeof list.text - used, "%s%s", i == 0 ? "" : joint, names[i]);
    }
    return list;
}

#include "core/suggestion.h"

#include <criterion/criterion.h>

static Suggestion suggest(const char *word)
{
    const char *const names[] = {"ram", "knight", "night-watch", "skirmisher"};
    Suggestion suggestion = {.word = word_from(word)};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        suggestion_consider(&suggestion, names[i]);
    }
    return suggestion;
}

Test(suggestion, a_slip_or_a_start_finds_the_name)
{
    cr_assert_str_eq(suggest("Knihgt").text, "; did you mean 'knight'?");
    cr_assert_str_eq(suggest("skirm").text, "; did you mean 'skirmisher'?");
}

Test(suggestion, another_word_finds_nothing)
{
    cr_assert_str_empty(suggest("dragon").text);
    cr_assert_str_empty(suggest("am").text);
}

Test(suggestion, alternatives_read_as_a_sentence)
{
    const char *const names[] = {"food", "wood", "gold"};
    cr_assert_str_eq(alternatives_list(names, 3).text, "food, wood or gold");
    cr_assert_str_eq(alternatives_list(names, 1).text, "food");
}

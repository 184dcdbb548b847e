#include "core/words.h"

#include <criterion/criterion.h>

static Milli milli(const char *chars)
{
    Milli value = 0;
    cr_assert(word_to_milli(word_from(chars), &value), "%s", chars);
    return value;
}

Test(words, decimals_become_thousandths_rounded_to_the_nearest)
{
    cr_assert_eq(milli("5.5"), 5500);
    cr_assert_eq(milli("-.25"), -250);
    cr_assert_eq(milli("7"), 7000);
    cr_assert_eq(milli("0.99951234"), 1000);
}

Test(words, malformed_and_oversized_numbers_are_refused)
{
    const char *const bad[] = {"", "-", ".", "1,5", "1.2.3", "1e3", "99999999", "3.00001x"};
    for (size_t i = 0; i < sizeof bad / sizeof bad[0]; i++) {
        Milli value = 0;
        cr_assert_not(word_to_milli(word_from(bad[i]), &value), "%s", bad[i]);
    }
    int64_t value = 0;
    cr_assert(word_to_integer(word_from("9223372036854775807"), &value));
    cr_assert_not(word_to_integer(word_from("9223372036854775808"), &value));
}

Test(words, quotes_keep_spaces_inside_a_word)
{
    Word rest = word_from("  put\tname=\"two words\" last");
    cr_assert(word_is(word_take(&rest), "PUT"));
    cr_assert(word_is(word_take(&rest), "name=\"two words\""));
    cr_assert(word_is(word_take(&rest), "last"));
    cr_assert_eq(word_take(&rest).length, 0);
}

Test(words, a_swap_of_two_letters_is_one_edit)
{
    cr_assert_eq(word_edit_distance(word_from("knihgt"), word_from("Knight")), 1);
    cr_assert_eq(word_edit_distance(word_from("ram"), word_from("camel")), 3);
}

Test(words, trimming_drops_tabs_and_line_ends_as_it_does_spaces)
{
    cr_expect(word_is(word_trim(word_from(" \ta\tb \t\r\n")), "a\tb"));
    cr_expect_eq(word_trim(word_from("\t ")).length, 0);
}

#include "io/editor/typing.h"

#include <criterion/criterion.h>

Test(editor_typing, characters_stay_whole_and_controls_stay_out)
{
    Typing typing = {0};
    typing_begin(&typing, "né", 8, false);
    typing_erase(&typing, -1, false);
    cr_expect_str_eq(typing.chars.items, "n");
    typing_insert(&typing, "\x1b\xff\r\na€€");
    cr_expect_str_eq(typing.chars.items, "n a€");
    typing_go(&typing, typing_step(&typing, -1, false), false);
    typing_erase(&typing, 1, false);
    typing_erase(&typing, 1, false);
    cr_expect_str_eq(typing.chars.items, "n a");
    typing_free(&typing);
}

Test(editor_typing, what_is_marked_is_replaced_and_a_long_text_is_not_cut)
{
    Typing typing = {0};
    typing_begin(&typing, "hold the\nford", 4, true);
    typing_go(&typing, typing_step(&typing, -1, true), true);
    cr_expect(word_is(typing_marked(&typing), "ford"));
    typing_insert(&typing, "gates");
    cr_expect_str_eq(typing.chars.items, "hold the\ngate");
    typing_erase(&typing, -1, true);
    typing_erase(&typing, -1, true);
    cr_expect_str_eq(typing.chars.items, "hold ");
    typing_free(&typing);
}

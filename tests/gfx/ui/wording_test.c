#include "gfx/ui/wording.h"
#include "io/settings/hotkeys.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static float count_characters(const void *context, Word text)
{
    (void)context;
    float count = 0;
    for (size_t i = 0; i < text.length; i++) {
        count += ((unsigned char)text.chars[i] & 0xC0U) != 0x80U ? 1.0F : 0.0F;
    }
    return count;
}

// `expected` has a '|' after each line.
static void expect_lines(const char *text, float width, const char *expected)
{
    char lines[200] = "";
    for (Word rest = word_from(text); rest.length > 0;) {
        const Word line = wording_take_line(&rest, (Ruler){count_characters, NULL}, width);
        (void)snprintf(lines + strlen(lines), sizeof lines - strlen(lines), "%.*s|", WORD_ARGS(line));
    }
    cr_expect_str_eq(lines, expected);
}

Test(wording, lines_break_at_spaces_and_keep_empty_paragraphs)
{
    expect_lines("hold the ford at dawn", 8, "hold the|ford at|dawn|");
    expect_lines("one\n\ntwo\n", 8, "one||two|");
    expect_lines("hold the \nford", 8, "hold the|ford|");
}

Test(wording, a_word_wider_than_the_line_is_cut_between_characters)
{
    expect_lines("a 城門城門城門城", 3, "a|城門城|門城門|城|");
    expect_lines("ab", 0, "a|b|");
}

Test(wording, no_line_outgrows_its_buffer_however_wide_the_room)
{
    char text[3 * LINE_BYTES] = {0};
    memset(text, 'x', sizeof text - 1);
    Word rest = word_from(text);
    cr_assert_eq(wording_take_line(&rest, (Ruler){count_characters, NULL}, 1e9F).length, LINE_BYTES - 1);
}

Test(wording, only_a_leading_colour_tag_is_taken)
{
    Word text = word_from("<Red> Run! <BLUE>");
    cr_assert_eq(wording_take_colour(&text), 2);
    cr_assert(word_is(text, "Run! <BLUE>"));
    text = word_from("<ORANGE>");
    cr_assert(wording_take_colour(&text) == 8 && text.length == 0);
    text = word_from("<Joan> Run!");
    cr_assert(wording_take_colour(&text) == GAIA && word_is(text, "<Joan> Run!"));
}

Test(wording, braces_name_a_hotkey_or_stay_as_text)
{
    Word rest = word_from("{1} }{{pause} or {paws}{");
    int32_t hotkey = NO_HOTKEY;
    cr_assert(word_is(wording_take_until_key(&rest, &hotkey), "{1} }{"));
    cr_assert_eq(hotkey, hotkey_find("pause"));
    cr_assert(word_is(wording_take_until_key(&rest, &hotkey), " or {paws}{"));
    cr_assert(hotkey == NO_HOTKEY && rest.length == 0);
}

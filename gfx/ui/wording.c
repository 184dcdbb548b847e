#include "gfx/ui/wording.h"

#include "core/text.h"
#include "io/settings/hotkeys.h"

#include <string.h>

enum {
    HOTKEY_NAME_BYTES = 32
};

static Word take(Word *rest, size_t length)
{
    const Word taken = {rest->chars, length};
    *rest = (Word){rest->chars + length, rest->length - length};
    return taken;
}

PlayerId wording_take_colour(Word *text)
{
    static const char *const TAGS[MAX_SEATS] = {"<blue>", "<red>",    "<green>", "<yellow>",
                                                "<aqua>", "<purple>", "<grey>",  "<orange>"};
    for (uint32_t i = 0; i < MAX_SEATS; i++) {
        const size_t length = strlen(TAGS[i]);
        if (text->length >= length && word_is((Word){text->chars, length}, TAGS[i])) {
            (void)take(text, length);
            *text = word_trim(*text);
            return (PlayerId)(i + 1);
        }
    }
    return GAIA;
}

Word wording_take_until_key(Word *rest, int32_t *hotkey)
{
    size_t open = SIZE_MAX;
    for (size_t i = 0; i < rest->length; i++) {
        char name[HOTKEY_NAME_BYTES];
        if (rest->chars[i] == '{') {
            open = i;
        } else if (rest->chars[i] == '}' && open != SIZE_MAX &&
                   word_copy((Word){rest->chars + open + 1, i - open - 1}, name, sizeof name) &&
                   (*hotkey = hotkey_find(name)) != NO_HOTKEY) {
            return (Word){take(rest, i + 1).chars, open};
        }
    }
    *hotkey = NO_HOTKEY;
    return take(rest, rest->length);
}

Word wording_take_line(Word *rest, Ruler ruler, float width)
{
    size_t end = 0;
    size_t last_space = 0;
    while (end < rest->length && rest->chars[end] != '\n') {
        uint32_t code = 0;
        const size_t decoded = utf8_decode(rest->chars + end, rest->length - end, &code);
        const Word character = {rest->chars + end, decoded > 0 ? decoded : 1};
        last_space = code == ' ' ? end : last_space;
        width -= ruler.measure(ruler.context, character);
        if (end > 0 && (width < 0 || end + character.length >= LINE_BYTES)) {
            end = last_space > 0 ? last_space : end;
            break;
        }
        end += character.length;
    }
    const Word line = take(rest, end);
    while (rest->length > 0 && rest->chars[0] == ' ') {
        (void)take(rest, 1);
    }
    (void)take(rest, rest->length > 0 && rest->chars[0] == '\n');
    return line;
}

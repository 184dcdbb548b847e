#include "io/editor/typing.h"

#include "core/text.h"

#include <string.h>

static void replace_marked(Typing *typing, const char *chars, uint32_t length)
{
    const uint32_t from = min_u32(typing->caret, typing->mark);
    const uint32_t to = max_u32(typing->caret, typing->mark);
    const uint32_t count = typing->chars.count - (to - from) + length;
    LIST_RESERVE(&typing->chars, count + 1);
    memmove(&typing->chars.items[from + length], &typing->chars.items[to], typing->chars.count - to);
    memcpy(&typing->chars.items[from], chars, length);
    typing->chars.items[count] = '\0';
    typing->chars.count = count;
    typing->caret = typing->mark = from + length;
}

void typing_begin(Typing *typing, const char *text, uint32_t limit, bool lines)
{
    typing->chars.count = typing->caret = typing->mark = 0;
    typing->limit = UINT32_MAX;
    typing->lines = lines;
    typing_insert(typing, text);
    typing->limit = max_u32(limit, typing->chars.count);
}

void typing_free(Typing *typing)
{
    LIST_FREE(&typing->chars);
}

static bool is_control(uint32_t code)
{
    return code < ' ' || (code >= 0x7F && code < 0xA0);
}

void typing_insert(Typing *typing, const char *text)
{
    replace_marked(typing, "", 0);
    for (size_t left = strlen(text); left > 0;) {
        uint32_t code = 0;
        const uint32_t size = (uint32_t)utf8_decode(text, left, &code);
        if (size > typing->limit - typing->chars.count) {
            return;
        }
        if (size > 0 && (code == '\t' || code == '\n')) {
            replace_marked(typing, code == '\n' && typing->lines ? "\n" : " ", 1);
        } else if (size > 0 && !is_control(code)) {
            replace_marked(typing, text, size);
        }
        text += max_u32(size, 1);
        left -= max_u32(size, 1);
    }
}

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\n';
}

// Whether the caret may stop there.
static bool is_boundary(const Typing *typing, uint32_t offset, bool by_word)
{
    const char *chars = typing->chars.items;
    return offset == 0 || offset == typing->chars.count ||
           (by_word ? is_blank(chars[offset - 1]) && !is_blank(chars[offset])
                    : ((unsigned char)chars[offset] & 0xC0U) != 0x80U);
}

uint32_t typing_step(const Typing *typing, int32_t direction, bool by_word)
{
    uint32_t offset = typing->caret;
    do {
        offset = (uint32_t)clamp_i32((int32_t)offset + direction, 0, (int32_t)typing->chars.count);
    } while (!is_boundary(typing, offset, by_word));
    return offset;
}

void typing_go(Typing *typing, uint32_t offset, bool marking)
{
    typing->caret = min_u32(offset, typing->chars.count);
    typing->mark = marking ? typing->mark : typing->caret;
}

void typing_erase(Typing *typing, int32_t direction, bool by_word)
{
    if (typing->caret == typing->mark) {
        typing_go(typing, typing_step(typing, direction, by_word), true);
    }
    replace_marked(typing, "", 0);
}

Word typing_marked(const Typing *typing)
{
    const uint32_t from = min_u32(typing->caret, typing->mark);
    return (Word){&typing->chars.items[from], max_u32(typing->caret, typing->mark) - from};
}

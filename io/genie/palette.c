#include "io/genie/palette.h"

#include "core/text.h"
#include "core/words.h"

#include <string.h>

static const char MAGIC[] = "JASC-PAL";

typedef struct Lines {
    Word rest;
    uint32_t number; // of the last that was taken
} Lines;

bool palette_recognise(const uint8_t *bytes, size_t size)
{
    return size >= strlen(MAGIC) && memcmp(bytes, MAGIC, strlen(MAGIC)) == 0;
}

// The next that is not blank; empty at the end.
static Word next_line(Lines *lines)
{
    Word line = {lines->rest.chars, 0};
    while (line.length == 0 && lines->rest.length > 0) {
        line = word_trim(word_take_until(&lines->rest, '\n'));
        lines->number++;
    }
    return line;
}

static bool read_colour(Word line, uint8_t *rgb)
{
    for (size_t i = 0; i < 3; i++) {
        int64_t value = 0;
        if (!word_to_integer(word_take(&line), &value) || value < 0 || value > UINT8_MAX) {
            return false;
        }
        rgb[i] = (uint8_t)value;
    }
    return true;
}

static bool read_palette(Palette *palette, const Text *text, Error *error)
{
    Lines lines = {{text->chars, text->length}, 0};
    if (!word_is(next_line(&lines), MAGIC)) {
        return error_at(error, text->name, 0, "not a palette: it does not begin with \"%s\"", MAGIC);
    }
    (void)next_line(&lines); // the version
    int64_t count = 0;
    if (!word_to_integer(next_line(&lines), &count) || count < 1) {
        return error_at(error, text->name, lines.number, "expected the number of colours");
    }
    if (count > PALETTE_COLOURS) {
        return error_at(error, text->name, lines.number,
                        "has %lld colours, and the limit is %d: the Definitive Edition's palettes cannot be read",
                        (long long)count, PALETTE_COLOURS);
    }
    for (; palette->count < count; palette->count++) {
        const Word line = next_line(&lines);
        if (line.length == 0) {
            return error_at(error, text->name, lines.number, "is cut short: it has %u of its %d colours",
                            palette->count, (int)count);
        }
        if (!read_colour(line, palette->rgb[palette->count])) {
            return error_at(error, text->name, lines.number, "expected red, green and blue, each from 0 to 255");
        }
    }
    return true;
}

bool palette_decode(Palette *palette, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    *palette = (Palette){0};
    if (size > MAX_PALETTE_BYTES) {
        return error_at(error, name, 0, "is larger than the limit of %d KiB for a palette", MAX_PALETTE_BYTES >> 10);
    }
    Text text;
    if (!text_decode(&text, name, bytes, size, error)) {
        return false;
    }
    const bool read = read_palette(palette, &text, error);
    text_free(&text);
    return read;
}

#include "tests/gfx/audio/sound_trial.h"

#include "io/pack/embedded.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

static bool read_only_interface(void *context, const char *name, Text *text, Error *error)
{
    const char *chars = strcmp(name, "sounds/interface.txt") == 0 ? context : "";
    return text_decode(text, name, (const uint8_t *)chars, strlen(chars), error);
}

FileSource sound_source(const char *text)
{
    return (FileSource){read_only_interface, (void *)text};
}

static SoundBook must_read(FileSource files)
{
    SoundBook book;
    Error error;
    cr_assert(book_read(&book, &files, &error), "%s", error.message);
    return book;
}

SoundBook sound_book(const char *text)
{
    return must_read(sound_source(text));
}

SoundBook sound_pack(void)
{
    return must_read(pack_source());
}

Error sound_refusal(const char *text)
{
    const FileSource files = sound_source(text);
    SoundBook book;
    Error error;
    cr_assert_not(book_read(&book, &files, &error), "%s", text);
    return error;
}

static uint32_t frame_at(Clip clip, double seconds)
{
    return min_u32((uint32_t)(seconds * SAMPLE_RATE), clip.count);
}

double sound_peak(Clip clip, double from, double to)
{
    int32_t peak = 0;
    for (uint32_t i = frame_at(clip, from); i < frame_at(clip, to); i++) {
        peak = max_i32(peak, abs_i32(clip.frames[i].left));
    }
    return (double)peak / INT16_MAX;
}

double sound_amplitude_at(Clip clip, double hz, double from, double to)
{
    double x = 0;
    double y = 0;
    for (uint32_t i = frame_at(clip, from); i < frame_at(clip, to); i++) {
        x += clip.frames[i].left * cos(TURN_RADIANS * hz * i / SAMPLE_RATE);
        y += clip.frames[i].left * sin(TURN_RADIANS * hz * i / SAMPLE_RATE);
    }
    return 2 * hypot(x, y) / ((to - from) * SAMPLE_RATE * INT16_MAX);
}

// The descriptions of sounds and tunes. The start of each sound is also synthesised.
// Reader: gfx/audio/book*.c gfx/audio/tone.c
#include "gfx/audio/clip.h"
#include "tests/fuzz/texts.h"

enum {
    SAMPLES_HEARD = 32
};

static void sow(void)
{
    fuzz_seed_pack("sounds/");
}

static void hear(const SoundBook *book, SoundId sound, Strike strike)
{
    Tone tones[MAX_SOUND_TONES];
    float samples[SAMPLES_HEARD] = {0};
    const uint32_t count = sound_tones(book, sound, strike, tones);
    for (uint32_t i = 0; i < count; i++) {
        tone_render(&tones[i], samples, SAMPLES_HEARD);
    }
    (void)frame_from((Stereo){samples[1], samples[SAMPLES_HEARD - 1]});
}

static void run(Input input)
{
    const Texts texts = {.input = input, .name = "sounds/world.txt", .hides_pack = true};
    const FileSource files = texts_source(&texts);
    SoundBook book;
    Error error = {""};
    if (!fuzz_judge(book_read(&book, &files, &error), &error)) {
        return;
    }
    for (uint32_t i = 0; i < book.sounds.count; i++) {
        hear(&book, (SoundId)i, (Strike){.transpose = 1, .gain = 1, .seed = i});
    }
    for (uint32_t i = 0; i < book.notes.count; i += 1 + book.notes.count / 16) {
        const Note *note = &book.notes.items[i];
        hear(&book, note->instrument,
             (Strike){.held = note->held, .transpose = note->hz / CONCERT_PITCH_HZ, .gain = note->gain});
    }
    book_free(&book);
}

const FuzzTarget FUZZ_TARGET = {sow, run, texts_mutate, 8192};

// Tones, clips and the stream, measured against what their descriptions ask for.
#include "gfx/audio/stream.h"
#include "tests/gfx/audio/sound_trial.h"

#include <criterion/criterion.h>
#include <math.h>

static Clip clip_of(const char *text)
{
    SoundBook book = sound_book(text);
    const Clip clip = clip_make(&book, 0, 0);
    book_free(&book);
    return clip;
}

static Clip listen(Stream *stream, double seconds)
{
    Clip clip = {.count = (uint32_t)(seconds * SAMPLE_RATE)};
    clip.frames = memory_alloc(clip.count, sizeof *clip.frames);
    stream_render(stream, clip.frames, clip.count);
    return clip;
}

Test(synthesis, a_tone_has_its_pitch_gain_start_and_decay)
{
    Clip clip = clip_of("sound a gain=0.5\nsine pitch=A5 for=0.5\nsine pitch=3000 at=1 decay=0.6");
    cr_expect_float_eq(sound_amplitude_at(clip, 880, 0.1, 0.4), 0.5, 0.005);
    cr_expect_eq(sound_peak(clip, 0.52, 1), 0);
    cr_expect_float_eq(sound_peak(clip, 1.201, 1.3), 0.05, 0.002, "a third of the way to a thousandth is a tenth");
    memory_free(clip.frames);
}

Test(synthesis, a_glide_is_at_the_geometric_mean_half_way)
{
    Clip clip = clip_of("sound a gain=0.5\nsine pitch=200>800 for=1.99");
    cr_expect_float_eq(sound_amplitude_at(clip, 400, 0.99, 1.01), 0.5, 0.02);
    memory_free(clip.frames);
}

// A saw's nth harmonic is 2 / (pi n), and a second-order Butterworth filter passes 1 / sqrt(1 + (f / cutoff)^4).
Test(synthesis, a_filter_follows_its_curve)
{
    Clip clip = clip_of("sound a gain=0.4\nsaw pitch=100 low=400 for=0.5");
    for (int32_t n = 1; n <= 16; n *= 2) {
        const double expected = 0.4 * 4 / (TURN_RADIANS * (double)n) / sqrt(1 + pow(n / 4.0, 4));
        cr_expect_float_eq(sound_amplitude_at(clip, 100 * n, 0.1, 0.4), expected, expected * 0.02, "harmonic %d", n);
    }
    memory_free(clip.frames);
}

Test(synthesis, a_tone_is_the_same_however_it_is_divided)
{
    SoundBook book = sound_book("sound a\nbell pitch=500>300 band=900>400 at=0.01 decay=0.05 vibrato=0.1");
    Tone whole = tone_start(book.layers.items, (Strike){.transpose = 1, .gain = 1});
    Tone pieces = whole;
    float at_once[3500] = {0};
    float bit_by_bit[COUNT_OF(at_once)] = {0};
    tone_render(&whole, at_once, COUNT_OF(at_once));
    for (uint32_t done = 0; done < COUNT_OF(at_once); done += 7) {
        tone_render(&pieces, bit_by_bit + done, 7);
    }
    cr_expect_arr_eq(at_once, bit_by_bit, sizeof at_once);
    cr_expect(tone_samples_left(&whole) == 0 && at_once[500] != 0);
    book_free(&book);
}

Test(synthesis, the_pack_s_effects_are_heard_never_clip_and_end_in_silence)
{
    SoundBook book = sound_pack();
    SoundId last = NO_SOUND;
    for (uint32_t i = 0; i < book.bindings.count; i++) {
        const Binding *binding = &book.bindings.items[i];
        if (binding->occasion < ON_FIELD && binding->sound != last) {
            last = binding->sound;
            const Clip clip = clip_make(&book, last, i % 4);
            const double seconds = (double)clip.count / SAMPLE_RATE;
            const double peak = sound_peak(clip, 0, seconds);
            cr_expect(peak > 0.05 && peak < 0.9 && sound_peak(clip, seconds - 0.0001, seconds) < 0.005, "%s",
                      book.sounds.items[last].name);
            memory_free(clip.frames);
        }
    }
    book_free(&book);
}

Test(synthesis, tunes_keep_time_and_follow_one_another_after_their_rest)
{
    SoundBook book = sound_book("sound pipe gain=0.4\nsine\ntune one tempo=240 rest=0.5\npart pipe\nplay -:4 A3:1 A4\n"
                                "tune two\npart pipe\nplay E5");
    Stream *stream = stream_create(&book, 0);
    Clip clip = listen(stream, 2.5);
    cr_expect(sound_peak(clip, 0, 0.999) == 0 && sound_peak(clip, 1.52, 1.99) == 0);
    cr_expect_float_eq(sound_amplitude_at(clip, 220, 1.02, 1.22), 0.4, 0.05);
    cr_expect_float_eq(sound_amplitude_at(clip, 440, 1.27, 1.47), 0.4, 0.05);
    cr_expect_float_eq(sound_amplitude_at(clip, 659.26, 2.05, 2.45), 0.4, 0.05);
    memory_free(clip.frames);
    stream_destroy(stream);
    book_free(&book);
}

Test(synthesis, ambience_fades_to_the_level_of_its_scene)
{
    SoundBook book =
        sound_book("sound sea gain=0.6 beat=10\non water\nsine pitch=300\nsound wood\non forest\nsine pitch=500");
    Stream *stream = stream_create(&book, 0);
    stream_set_scene(stream, ON_WATER, 0.5F);
    Clip clip = listen(stream, 1);
    cr_expect_float_eq(sound_peak(clip, 0, 0.25) / sound_peak(clip, 0.5, 1), 0.5, 0.02);
    cr_expect_lt(sound_amplitude_at(clip, 500, 0.5, 1), 0.001);
    memory_free(clip.frames);
    stream_set_scene(stream, ON_WATER, 0);
    clip = listen(stream, 0.6);
    cr_expect_eq(sound_peak(clip, 0.51, 0.6), 0);
    memory_free(clip.frames);
    stream_destroy(stream);
    book_free(&book);
}

Test(long_synthesis, the_pack_s_music_is_quiet)
{
    SoundBook book = sound_pack();
    for (uint32_t tune = 0; tune < book.tunes.count; tune++) {
        Stream *stream = stream_create(&book, tune);
        const Clip clip = listen(stream, book.tunes.items[tune].seconds);
        const double peak = sound_peak(clip, 0, book.tunes.items[tune].seconds);
        cr_expect(peak > 0.1 && peak < 1.0 / 3, "%s", book.tunes.items[tune].name);
        memory_free(clip.frames);
        stream_destroy(stream);
    }
    book_free(&book);
}

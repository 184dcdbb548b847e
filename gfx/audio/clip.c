#include "gfx/audio/clip.h"

#include <math.h>

#define KNEE 0.7F           // samples up to here pass unchanged
#define UNHELD_SECONDS 0.3F // of a layer that gives no length, outside a tune
#define SCATTERED_PITCH 0.12F

uint32_t sound_tones(const SoundBook *book, SoundId id, Strike strike, Tone tones[MAX_SOUND_TONES])
{
    const Sound *sound = &book->sounds.items[id];
    Random random = random_stream(strike.seed, 0, (uint32_t)id, 0);
    strike.transpose *= 1 + sound->vary * random_signed(&random);
    strike.gain *= sound->gain;
    uint32_t count = 0;
    for (uint32_t i = 0; i < sound->layers.count; i++) {
        const Layer *layer = &book->layers.items[sound->layers.first + i];
        for (uint32_t repeat = 0; repeat < (uint32_t)layer->repeat; repeat++) {
            Strike own = strike;
            own.delay += layer->every * ((float)repeat + layer->scatter * fabsf(random_signed(&random)));
            own.transpose *= 1 + SCATTERED_PITCH * layer->scatter * random_signed(&random);
            own.gain *= 1 - 0.7F * layer->scatter * fabsf(random_signed(&random));
            own.seed = random_next(&random);
            tones[count++] = tone_start(layer, own);
        }
    }
    return count;
}

static int16_t sample_from(float value)
{
    const float size = fabsf(value);
    const float limited =
        size <= KNEE ? value : copysignf(KNEE + (1 - KNEE) * tanhf((size - KNEE) / (1 - KNEE)), value);
    return (int16_t)(limited * INT16_MAX);
}

Frame frame_from(Stereo sample)
{
    return (Frame){sample_from(sample.left), sample_from(sample.right)};
}

Stereo stereo_pan(float pan)
{
    return (Stereo){cosf(fmaxf(pan, 0) * TURN_RADIANS / 4), cosf(fminf(pan, 0) * TURN_RADIANS / 4)};
}

// The tail is faded, since it is cut before it has quite died away.
static Stereo *make_echoes(const float *dry, uint32_t count, uint32_t tail)
{
    Hall *hall = memory_alloc(1, sizeof *hall);
    Stereo *echoes = memory_alloc(count, sizeof *echoes);
    hall_render(hall, dry, echoes, count);
    memory_free(hall);
    for (uint32_t i = 0; i < tail; i++) {
        echoes[count - 1 - i].left *= (float)i / (float)tail;
        echoes[count - 1 - i].right *= (float)i / (float)tail;
    }
    return echoes;
}

// Each take of a sound that varies plays its recording at another speed.
static float recording_speed(const Sound *sound, uint32_t take)
{
    return 1 + sound->vary * sinf((float)take * 2);
}

static void mix_recording(const SoundBook *book, const Sound *sound, float speed, float *dry, uint32_t count)
{
    for (uint32_t i = 0; i < count && (double)i * speed + 1 < sound->recording.count; i++) {
        const double at = (double)i * speed;
        const float *pair = &book->recorded.items[sound->recording.first + (uint32_t)at];
        dry[i] += sound->gain * (pair[0] + (float)(at - floor(at)) * (pair[1] - pair[0]));
    }
}

Clip clip_make(const SoundBook *book, SoundId id, uint32_t take)
{
    Tone tones[MAX_SOUND_TONES];
    const uint32_t tone_count =
        sound_tones(book, id, (Strike){.held = UNHELD_SECONDS, .transpose = 1, .gain = 1, .seed = take}, tones);
    const Sound *sound = &book->sounds.items[id];
    const float speed = recording_speed(sound, take);
    const float wet = sound->hall;
    const uint32_t tail = (uint32_t)(sqrtf(wet) * HALL_SECONDS * SAMPLE_RATE); // a fainter echo is lost sooner
    Clip clip = {.count = 1 + (uint32_t)((float)sound->recording.count / speed)};
    for (uint32_t i = 0; i < tone_count; i++) {
        clip.count = max_u32(clip.count, tone_samples_left(&tones[i]));
    }
    clip.count += tail;
    float *dry = memory_alloc(clip.count, sizeof *dry);
    for (uint32_t i = 0; i < tone_count; i++) {
        tone_render(&tones[i], dry, clip.count);
    }
    mix_recording(book, sound, speed, dry, clip.count);
    Stereo *echoes = wet > 0 ? make_echoes(dry, clip.count, tail) : NULL;
    clip.frames = memory_alloc(clip.count, sizeof *clip.frames);
    for (uint32_t i = 0; i < clip.count; i++) {
        const Stereo echo = echoes != NULL ? echoes[i] : (Stereo){0};
        clip.frames[i] = frame_from((Stereo){dry[i] + wet * echo.left, dry[i] + wet * echo.right});
    }
    memory_free(echoes);
    memory_free(dry);
    return clip;
}

#include "gfx/audio/stream.h"

#include <math.h>
#include <stdatomic.h>

#define FADE_SECONDS 1.0F
#define AMBIENT_SPREAD 0.7F
#define UNEVEN_TOUCH 0.12F // no player strikes two notes alike

enum {
    BLOCK_FRAMES = 256,
    MAX_STREAM_TONES = 256,
    MUSIC_BUS = SCENE_COUNT,
    BUS_COUNT
};

// The music, or one scene of the ambience.
typedef struct Bus {
    _Atomic float wanted;
    float level, step; // at the start of the block, and its change with each frame
} Bus;

typedef struct Sounding {
    Tone tone;
    Stereo pan;
    float hall;
    uint32_t bus;
} Sounding;

struct Stream {
    const SoundBook *book;
    Bus buses[BUS_COUNT];
    Sounding tones[MAX_STREAM_TONES];
    uint32_t tone_count;
    Hall hall;
    uint64_t seed; // of the next strike
    uint32_t tune, next_note;
    int64_t tune_frames;
    float *waits; // for each binding, the seconds until it next sounds as ambience
};

Stream *stream_create(const SoundBook *book, uint64_t seed)
{
    Stream *stream = memory_alloc(1, sizeof *stream);
    stream->book = book;
    stream->seed = seed;
    stream->tune = (uint32_t)(seed % max_u32(book->tunes.count, 1));
    stream->waits = memory_alloc(book->bindings.count, sizeof *stream->waits);
    stream_set_music(stream, 1);
    return stream;
}

void stream_destroy(Stream *stream)
{
    memory_free(stream->waits);
    memory_free(stream);
}

void stream_set_music(Stream *stream, float level)
{
    atomic_store_explicit(&stream->buses[MUSIC_BUS].wanted, level, memory_order_relaxed);
}

void stream_set_scene(Stream *stream, Occasion scene, float level)
{
    CHECK(scene >= ON_FIELD && scene < OCCASION_COUNT);
    atomic_store_explicit(&stream->buses[scene - ON_FIELD].wanted, level, memory_order_relaxed);
}

static bool is_heard(const Bus *bus)
{
    return bus->level > 0 || bus->step > 0;
}

static void start_sound(Stream *stream, SoundId id, Strike strike, float pan, uint32_t bus)
{
    Tone tones[MAX_SOUND_TONES];
    strike.seed = stream->seed++;
    const uint32_t count = sound_tones(stream->book, id, strike, tones);
    for (uint32_t i = 0; i < count && stream->tone_count < MAX_STREAM_TONES; i++) {
        stream->tones[stream->tone_count++] =
            (Sounding){tones[i], stereo_pan(pan), stream->book->sounds.items[id].hall, bus};
    }
}

static void advance_music(Stream *stream, uint32_t frames)
{
    const SoundBook *book = stream->book;
    if (book->tunes.count == 0 || !is_heard(&stream->buses[MUSIC_BUS])) {
        return;
    }
    const Tune *tune = &book->tunes.items[stream->tune];
    const float from = (float)stream->tune_frames / SAMPLE_RATE;
    stream->tune_frames += frames;
    const float until = (float)stream->tune_frames / SAMPLE_RATE;
    for (; stream->next_note < tune->notes.count; stream->next_note++) {
        const Note *note = &book->notes.items[tune->notes.first + stream->next_note];
        if (note->at >= until) {
            return;
        }
        Random random = random_stream(stream->seed, 0, 0, MUSIC_BUS);
        const Strike strike = {.delay = fmaxf(note->at - from, 0),
                               .held = note->held,
                               .transpose = note->hz / CONCERT_PITCH_HZ,
                               .gain = note->gain * (1 + UNEVEN_TOUCH * random_signed(&random))};
        start_sound(stream, note->instrument, strike, note->pan, MUSIC_BUS);
    }
    if (until >= tune->seconds + tune->rest) {
        stream->tune = (stream->tune + 1) % book->tunes.count;
        stream->next_note = 0;
        stream->tune_frames = 0;
    }
}

// A sound that varies comes unevenly too, as birds do. One that does not overlaps itself into a steady bed.
static void advance_ambience(Stream *stream, uint32_t frames)
{
    const SoundBook *book = stream->book;
    for (uint32_t i = 0; i < book->bindings.count; i++) {
        const Binding *binding = &book->bindings.items[i];
        if (binding->occasion < ON_FIELD || !is_heard(&stream->buses[binding->occasion - ON_FIELD])) {
            continue;
        }
        stream->waits[i] -= (float)frames / SAMPLE_RATE;
        if (stream->waits[i] <= 0) {
            const Sound *sound = &book->sounds.items[binding->sound];
            Random random = random_stream(stream->seed, 0, i, 0);
            const float unevenness = fminf(4 * sound->vary, 0.8F);
            const float pan = AMBIENT_SPREAD * random_signed(&random);
            const Strike strike = {.delay = unevenness * sound->beat * fabsf(random_signed(&random)),
                                   .held = sound->beat,
                                   .transpose = 1,
                                   .gain = 1};
            stream->waits[i] = sound->beat;
            start_sound(stream, binding->sound, strike, pan, binding->occasion - ON_FIELD);
        }
    }
}

static void mix_tone(Sounding *sounding, const Bus *bus, Stereo *mix, float *to_hall, uint32_t frames)
{
    float samples[BLOCK_FRAMES] = {0};
    const bool is_waiting = sounding->tone.age + (int32_t)frames <= 0;
    tone_render(&sounding->tone, samples, frames);
    for (uint32_t i = 0; i < frames && !is_waiting; i++) {
        const float sample = samples[i] * (bus->level + bus->step * (float)i);
        mix[i].left += sample * sounding->pan.left;
        mix[i].right += sample * sounding->pan.right;
        to_hall[i] += sample * sounding->hall;
    }
}

static void render_block(Stream *stream, Frame *out, uint32_t frames)
{
    float ends[BUS_COUNT];
    for (uint32_t i = 0; i < BUS_COUNT; i++) {
        Bus *bus = &stream->buses[i];
        const float most = (float)frames / (FADE_SECONDS * SAMPLE_RATE);
        ends[i] = fminf(fmaxf(atomic_load_explicit(&bus->wanted, memory_order_relaxed), bus->level - most),
                        bus->level + most);
        bus->step = (ends[i] - bus->level) / (float)frames;
    }
    advance_music(stream, frames);
    advance_ambience(stream, frames);
    Stereo mix[BLOCK_FRAMES] = {0};
    float to_hall[BLOCK_FRAMES] = {0};
    for (uint32_t i = stream->tone_count; i-- > 0;) {
        Sounding *sounding = &stream->tones[i];
        mix_tone(sounding, &stream->buses[sounding->bus], mix, to_hall, frames);
        if (tone_samples_left(&sounding->tone) == 0) {
            *sounding = stream->tones[--stream->tone_count];
        }
    }
    hall_render(&stream->hall, to_hall, mix, frames);
    for (uint32_t i = 0; i < frames; i++) {
        out[i] = frame_from(mix[i]);
    }
    for (uint32_t i = 0; i < BUS_COUNT; i++) {
        stream->buses[i].level = ends[i];
    }
}

void stream_render(Stream *stream, Frame *out, uint32_t count)
{
    for (uint32_t done = 0; done < count; done += BLOCK_FRAMES) {
        render_block(stream, out + done, min_u32(count - done, BLOCK_FRAMES));
    }
}

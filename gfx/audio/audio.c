#include "gfx/audio/audio.h"

#include "gfx/audio/stream.h"
#include "gfx/audio/voices.h"

#include "gfx/audio/recordings.h"
#include <SDL.h>
#include <SDL_mixer.h>
#include <string.h>

enum {
    BUFFER_FRAMES = 1024,
    TAKES = 4, // of a sound that varies
    FULL_PAN = 255,
    SPEECH_CHANNEL = VOICE_COUNT
};

_Static_assert((int)AUDIO_CUE_COUNT == (int)ON_ATTACK, "each cue is the occasion of the same number");

// Made when it is first played, in the device's format, and then kept.
typedef struct Take {
    Frame *frames;
    Mix_Chunk *chunk;
} Take;

struct Audio {
    SoundBook book;
    Listener listener;
    AudioVolumes volumes;
    Stream *stream; // NULL when there is no device
    Voices voices;
    Take takes[MAX_SOUNDS][TAKES];
    Recordings recordings;
    Mix_Chunk *speech; // the last that a scenario asked for
    Random random;
};

// On SDL's audio thread.
static void play_stream(void *stream, Uint8 *bytes, int size)
{
    stream_render(stream, (Frame *)(void *)bytes, (uint32_t)((size_t)size / sizeof(Frame)));
}

// No change of format is allowed, so SDL converts for a device that needs another.
static bool open_device(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    (void)Mix_AllocateChannels(VOICE_COUNT + 1);
    return true;
}

typedef void (*AlsaHandler)(const char *file, int line, const char *function, int code, const char *format, ...);

static void ignore_complaint(const char *file, int line, const char *function, int code, const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

// With no sound card, ALSA prints eight lines that read like a crash. SDL loads it at run time, and so does this.
static bool open_device_quietly(void)
{
    void *alsa = SDL_LoadObject("libasound.so.2");
    void *symbol = alsa != NULL ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    int (*set_handler)(AlsaHandler) = NULL;
    memcpy(&set_handler, &symbol, sizeof set_handler);
    if (set_handler != NULL) {
        (void)set_handler(ignore_complaint);
    }
    const bool opened = open_device();
    if (set_handler != NULL) {
        (void)set_handler(NULL);
    }
    if (alsa != NULL) {
        SDL_UnloadObject(alsa);
    }
    return opened;
}

Audio *audio_open(const FileSource *files, Error *error)
{
    Audio *audio = memory_alloc(1, sizeof *audio);
    if (!book_read(&audio->book, files, error)) {
        memory_free(audio);
        return NULL;
    }
    audio->volumes = (AudioVolumes){1, 1, 1};
    audio->random.key = random_mix(SDL_GetPerformanceCounter());
    listener_init(&audio->listener, &audio->book, NULL);
    if (open_device_quietly()) {
        audio->stream = stream_create(&audio->book, random_next(&audio->random));
        Mix_HookMusic(play_stream, audio->stream);
    }
    return audio;
}

bool audio_check(const FileSource *files, Error *error)
{
    SoundBook book;
    const bool sound = book_read(&book, files, error);
    book_free(&book);
    return sound;
}

static bool has_device(const Audio *audio)
{
    return audio != NULL && audio->stream != NULL;
}

static void end_speech(Audio *audio)
{
    Mix_FreeChunk(audio->speech); // which halts it
    audio->speech = NULL;
}

void audio_use_original(Audio *audio, const Assets *assets)
{
    if (has_device(audio)) {
        end_speech(audio);
        recordings_free(&audio->recordings);
        audio->recordings = (Recordings){.assets = assets};
    }
}

void audio_close(Audio *audio)
{
    if (audio == NULL) {
        return;
    }
    if (has_device(audio)) {
        Mix_HookMusic(NULL, NULL);
        for (uint32_t i = 0; i < MAX_SOUNDS * TAKES; i++) {
            const Take *take = &audio->takes[i / TAKES][i % TAKES];
            Mix_FreeChunk(take->chunk);
            memory_free(take->frames);
        }
        audio_use_original(audio, NULL);
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        stream_destroy(audio->stream);
    }
    listener_free(&audio->listener);
    book_free(&audio->book);
    memory_free(audio);
}

static void set_scenes(const Audio *audio)
{
    for (uint32_t i = 0; i < SCENE_COUNT; i++) {
        stream_set_scene(audio->stream, (Occasion)(ON_FIELD + i), audio->listener.scenes[i] * audio->volumes.ambience);
    }
}

// Squared, so that the middle of a slider sounds about half as loud.
static float gain_of(float volume)
{
    const float share = clamp_float(volume, 0, 1);
    return share * share;
}

void audio_set_volumes(Audio *audio, AudioVolumes volumes)
{
    if (has_device(audio)) {
        audio->volumes = (AudioVolumes){gain_of(volumes.effects), gain_of(volumes.ambience), gain_of(volumes.music)};
        stream_set_music(audio->stream, audio->volumes.music);
        set_scenes(audio);
    }
}

static Mix_Chunk *choose_take(Audio *audio, SoundId sound)
{
    const uint32_t number = audio->book.sounds.items[sound].vary > 0 ? random_below(&audio->random, TAKES) : 0;
    Take *take = &audio->takes[sound][number];
    if (take->frames == NULL) {
        const Clip clip = clip_make(&audio->book, sound, number);
        *take = (Take){clip.frames, Mix_QuickLoad_RAW((Uint8 *)clip.frames, (Uint32)(clip.count * sizeof(Frame)))};
    }
    return take->chunk;
}

static void play(Audio *audio, SoundId sound, Call call)
{
    if (sound == NO_SOUND || call.gain * audio->volumes.effects <= 0) {
        return;
    }
    const uint64_t now_ms = SDL_GetTicks64();
    const int32_t voice = voices_find(&audio->voices, &audio->book, sound, call, now_ms);
    if (voice == NO_VOICE) {
        return;
    }
    Mix_Chunk *chunk =
        audio->book.sounds.items[sound].modded ? NULL : recordings_find(&audio->recordings, call.cause, &audio->random);
    chunk = chunk != NULL ? chunk : choose_take(audio, sound);
    if (chunk == NULL) {
        return;
    }
    const float gain = call.gain * audio->volumes.effects * (call.urgent ? 1 : voices_headroom(&audio->voices, now_ms));
    const Stereo pan = stereo_pan(call.pan);
    (void)Mix_HaltChannel(voice); // first, as halting forgets the panning
    (void)Mix_Volume(voice, (int)ceilf(gain * MIX_MAX_VOLUME));
    (void)Mix_SetPanning(voice, (Uint8)(pan.left * FULL_PAN), (Uint8)(pan.right * FULL_PAN));
    (void)Mix_PlayChannel(voice, chunk, 0);
    const uint64_t length_ms = (uint64_t)chunk->alen / sizeof(Frame) * 1000 / SAMPLE_RATE + 1;
    voices_take(&audio->voices, &audio->book, voice, (Voice){sound, call, now_ms, now_ms + length_ms});
}

static void play_cue(Audio *audio, AudioCue cue, const Figure *figure)
{
    if (has_device(audio)) {
        play(audio, listener_choose(&audio->listener, (Occasion)cue, figure),
             (Call){.gain = 1, .urgent = true, .cause = listener_cause(&audio->listener, (Occasion)cue, figure)});
    }
}

void audio_cue(Audio *audio, AudioCue cue)
{
    play_cue(audio, cue, NULL);
}

void audio_cue_unit(Audio *audio, AudioCue cue, Figure figure)
{
    play_cue(audio, cue, &figure);
}

void audio_play_named(Audio *audio, const char *name)
{
    if (!has_device(audio) || audio->volumes.effects <= 0) {
        return;
    }
    Mix_Chunk *speech = recordings_load_named(&audio->recordings, name);
    if (speech == NULL) {
        play(audio, book_find(&audio->book, word_from(name)),
             (Call){.gain = 1, .urgent = true, .cause = {ON_OMEN, NO_ID, 0}});
        return;
    }
    end_speech(audio);
    audio->speech = speech;
    (void)Mix_Volume(SPEECH_CHANNEL, (int)ceilf(audio->volumes.effects * MIX_MAX_VOLUME));
    (void)Mix_PlayChannel(SPEECH_CHANNEL, speech, 0);
}

void audio_set_match(Audio *audio, const Rules *rules)
{
    if (has_device(audio)) {
        end_speech(audio);
        listener_free(&audio->listener);
        listener_init(&audio->listener, &audio->book, rules);
        set_scenes(audio);
    }
}

void audio_update(Audio *audio, const Snapshot *snapshot, Box view)
{
    if (has_device(audio)) {
        listener_hear(&audio->listener, snapshot, view);
        for (uint32_t i = 0; i < audio->book.sounds.count; i++) {
            play(audio, (SoundId)i, audio->listener.calls[i]);
        }
        set_scenes(audio);
    }
}

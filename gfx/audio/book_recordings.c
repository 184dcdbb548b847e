// `file NAME.wav`: a recording in a mod's sounds/.
#include "gfx/audio/book_reader.h"
#include "io/file.h"
#include "io/library.h"

#include <SDL.h>
#include <math.h>
#include <string.h>

enum {
    MAX_WAV_BYTES = 16 << 20,
    LEAST_WAV_RATE = 4000,
    MOST_WAV_RATE = 192000,
    MAX_RECORDED_SECONDS = 300 // in all, which is 53 MB
};

typedef struct Wav {
    SDL_AudioSpec format;
    Uint8 *bytes;
    Uint32 size;
} Wav;

static bool load_wav(const BookReader *reader, const char *path, Wav *wav)
{
    ByteWriter file;
    if (!file_read(path, MAX_WAV_BYTES, &file, reader->error)) {
        return false;
    }
    SDL_RWops *stream = file.size > 0 ? SDL_RWFromConstMem(file.bytes, (int)file.size) : NULL;
    const bool loaded = stream != NULL && SDL_LoadWAV_RW(stream, 1, &wav->format, &wav->bytes, &wav->size) != NULL;
    writer_free(&file);
    return loaded || error_at(reader->error, path, 0, "not a WAV file that can be read: %s",
                              stream != NULL ? SDL_GetError() : "it is empty");
}

static bool check_length(const BookReader *reader, const char *path, const Wav *wav)
{
    const int rate = wav->format.freq;
    if (rate < LEAST_WAV_RATE || rate > MOST_WAV_RATE) {
        return error_at(reader->error, path, 0, "has %d samples a second, and may have %d to %d", rate, LEAST_WAV_RATE,
                        MOST_WAV_RATE);
    }
    const float bits_a_second =
        (float)rate * (float)wav->format.channels * (float)SDL_AUDIO_BITSIZE(wav->format.format);
    const float seconds = 8 * (float)wav->size / bits_a_second;
    if (seconds > LONGEST_SOUND_SECONDS) {
        return error_at(reader->error, path, 0, "lasts %.1f seconds, and a sound may last at most %g", seconds,
                        LONGEST_SOUND_SECONDS);
    }
    return seconds + (float)reader->book->recorded.count / SAMPLE_RATE <= MAX_RECORDED_SECONDS ||
           FAIL(reader, "recordings may last at most %d seconds in all", MAX_RECORDED_SECONDS);
}

static bool keep_samples(const BookReader *reader, const char *path, const Wav *wav)
{
    SoundBook *book = reader->book;
    SDL_AudioCVT conversion;
    if (SDL_BuildAudioCVT(&conversion, wav->format.format, wav->format.channels, wav->format.freq, AUDIO_F32SYS, 1,
                          SAMPLE_RATE) < 0) {
        return error_at(reader->error, path, 0, "cannot be converted: %s", SDL_GetError());
    }
    float *samples = memory_alloc((size_t)wav->size + 1, (size_t)conversion.len_mult);
    if (wav->size > 0) {
        memcpy(samples, wav->bytes, wav->size);
    }
    conversion.buf = (Uint8 *)samples;
    conversion.len = (int)wav->size;
    const uint32_t count =
        SDL_ConvertAudio(&conversion) == 0 ? (uint32_t)((size_t)conversion.len_cvt / sizeof(float)) : 0;
    book->sounds.items[reader->sound].recording = (Span){book->recorded.count, count};
    for (uint32_t i = 0; i < count; i++) {
        LIST_PUSH(&book->recorded, isfinite(samples[i]) ? fminf(fmaxf(samples[i], -1), 1) : 0);
    }
    memory_free(samples);
    return true;
}

bool book_read_recording(BookReader *reader)
{
    const Word file = word_trim(reader->rest);
    char name[256] = "sounds/";
    const size_t start = word_from(name).length;
    if (!reader->in_sound || file.length == 0 || !word_copy(file, name + start, sizeof name - start)) {
        return FAIL(reader, "'file' must follow a sound, and name a WAV file in sounds/");
    }
    char *path = library_find_file(reader->files, name);
    if (path == NULL) {
        return FAIL(reader, "no mod has the file %s", name);
    }
    Wav wav = {0};
    const bool read =
        load_wav(reader, path, &wav) && check_length(reader, path, &wav) && keep_samples(reader, path, &wav);
    SDL_FreeWAV(wav.bytes);
    memory_free(path);
    return read;
}

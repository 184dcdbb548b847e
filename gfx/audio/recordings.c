#include "gfx/audio/recordings.h"

#include "io/file.h"

enum {
    LONGEST_NAME = 300
};

typedef struct Loaded {
    bool tried;
    Mix_Chunk *chunk;
} Loaded;

void recordings_free(Recordings *recordings)
{
    for (uint32_t i = 0; i < recordings->chunks.capacity; i++) {
        const Loaded *loaded = recordings->chunks.slots[i].record;
        if (loaded != NULL) {
            Mix_FreeChunk(loaded->chunk);
        }
    }
    key_table_free(&recordings->chunks);
}

// Its own, or else that of one of its parts.
static int32_t sound_of_graphic(const DatMedia *media, int32_t id)
{
    const DatGraphic *graphic = dat_graphic(media, id);
    int32_t sound = graphic != NULL ? graphic->sound : NO_ID;
    for (uint32_t i = 0; graphic != NULL && sound == NO_ID && i < graphic->deltas.count; i++) {
        const DatGraphic *part = dat_graphic(media, media->deltas.items[graphic->deltas.first + i].graphic);
        sound = part != NULL ? part->sound : NO_ID;
    }
    return sound;
}

static int32_t sound_of_unit(const DatMedia *media, Cause cause)
{
    const DatUnit *unit = dat_unit(media, cause.civ, cause.unit);
    if (unit == NULL) {
        return NO_ID;
    }
    switch (cause.occasion) {
    case ON_SELECT:
        return unit->select_sound;
    case ON_ORDER:
        return unit->move_sound;
    case ON_ATTACK:
    case ON_PRAY:
        return sound_of_graphic(media, unit->attack);
    case ON_WORK:
    case ON_BUILD:
        return sound_of_graphic(media, dat_work_graphic(media, cause.unit));
    case ON_DIE:
    case ON_IMPACT:
        return unit->die_sound != NO_ID ? unit->die_sound : sound_of_graphic(media, unit->die);
    case ON_TRAINED:
        return unit->train_sound;
    case ON_BUILT:
        return unit->construction_sound;
    default:
        return NO_ID;
    }
}

// Among the recordings for that civilisation that the installation has, by their weights.
static int32_t draw_recording(const Assets *assets, DatSpan sound, int32_t civ, Random *random)
{
    int32_t chosen = NO_ID;
    uint32_t total = 0;
    for (uint32_t i = 0; i < sound.count; i++) {
        const DatRecording recording = assets->media.recordings.items[sound.first + i];
        if (recording.civ == civ && install_has(assets->install, RESOURCE_WAV, (uint32_t)recording.wav)) {
            const uint32_t weight = (uint32_t)max_i32(recording.weight, 1);
            total += weight;
            chosen = random_below(random, total) < weight ? recording.wav : chosen;
        }
    }
    return chosen;
}

int32_t recordings_choose(const Assets *assets, Cause cause, Random *random)
{
    static const int32_t INTERFACE[OCCASION_COUNT] = {[ON_CLICK] = 50300, [ON_REFUSAL] = 50303, [ON_CONVERTED] = 50313,
                                                      [ON_ALARM] = 50315, [ON_HOUSED] = 50354,  [ON_BELL] = 50357};
    const int32_t fixed = INTERFACE[cause.occasion];
    if (fixed != 0) {
        return install_has(assets->install, RESOURCE_WAV, (uint32_t)fixed) ? fixed : NO_ID;
    }
    const int32_t sound = sound_of_unit(&assets->media, cause);
    if ((uint32_t)sound >= assets->media.sounds.count) {
        return NO_ID;
    }
    const int32_t own = draw_recording(assets, assets->media.sounds.items[sound], cause.civ, random);
    return own != NO_ID ? own : draw_recording(assets, assets->media.sounds.items[sound], NO_ID, random);
}

// Takes the outcome of reading the file, and frees it.
static Mix_Chunk *decode(const Assets *assets, const char *name, bool read, ByteWriter *file, Error *error)
{
    read = read && (file->size <= MAX_RECORDING_BYTES ||
                    error_at(error, name, 0, "is larger than the limit of %d MiB", MAX_RECORDING_BYTES >> 20));
    SDL_RWops *source = read ? SDL_RWFromConstMem(file->bytes, (int)file->size) : NULL;
    Mix_Chunk *chunk = source != NULL ? Mix_LoadWAV_RW(source, 0) : NULL;
    if (source != NULL) { // SDL_mixer 2.6 does not always close it when it fails
        (void)SDL_RWclose(source);
    }
    if (read && chunk == NULL) {
        error_format(error, name, 0, "cannot be played: %s", Mix_GetError());
    }
    if (chunk == NULL) {
        assets_note_fault(assets, error);
    }
    writer_free(file);
    return chunk;
}

static Mix_Chunk *load_member(const Assets *assets, int32_t wav)
{
    char name[32];
    (void)snprintf(name, sizeof name, "sound %d", wav);
    ByteWriter file = {0};
    Error error;
    return decode(assets, name, install_read(assets->install, RESOURCE_WAV, (uint32_t)wav, &file, &error), &file,
                  &error);
}

static Mix_Chunk *load_file(const Assets *assets, const char *name)
{
    char *path = install_path(assets->install, name);
    ByteWriter file = {0};
    Error error;
    Mix_Chunk *chunk =
        path != NULL ? decode(assets, name, file_read(path, MAX_RECORDING_BYTES, &file, &error), &file, &error) : NULL;
    memory_free(path);
    return chunk;
}

Mix_Chunk *recordings_find(Recordings *recordings, Cause cause, Random *random)
{
    const Assets *assets = recordings->assets;
    const char *stream = cause.occasion == ON_VICTORY  ? "Sound/stream/won1.mp3"
                         : cause.occasion == ON_DEFEAT ? "Sound/stream/lost.mp3"
                                                       : NULL;
    const int32_t wav = assets != NULL ? recordings_choose(assets, cause, random) : NO_ID;
    if (assets == NULL || (wav == NO_ID && stream == NULL)) {
        return NULL;
    }
    const uint64_t key = stream != NULL ? cause.occasion : OCCASION_COUNT + (uint64_t)(uint32_t)wav;
    Loaded *loaded = key_table_get(&recordings->chunks, key, sizeof *loaded);
    if (!loaded->tried) {
        *loaded = (Loaded){true, stream != NULL ? load_file(assets, stream) : load_member(assets, wav)};
    }
    return loaded->chunk;
}

Mix_Chunk *recordings_load_named(const Recordings *recordings, const char *name)
{
    static const char *const FOLDERS[] = {"Sound/scenario", "Sound/campaign"};
    static const char *const ENDINGS[] = {".mp3", ".wav", ""};
    Mix_Chunk *chunk = NULL;
    for (size_t i = 0; recordings->assets != NULL && chunk == NULL && i < COUNT_OF(FOLDERS) * COUNT_OF(ENDINGS); i++) {
        char path[LONGEST_NAME];
        const int length = snprintf(path, sizeof path, "%s/%s%s", FOLDERS[i / COUNT_OF(ENDINGS)], name,
                                    ENDINGS[i % COUNT_OF(ENDINGS)]);
        chunk = name[0] != '\0' && length < LONGEST_NAME ? load_file(recordings->assets, path) : NULL;
    }
    return chunk;
}

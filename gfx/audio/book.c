#include "gfx/audio/book_reader.h"
#include "io/library.h"
#include "io/pack/rules_words.h"

static const char *const FILES[] = {"sounds/interface.txt", "sounds/world.txt", "sounds/ambience.txt",
                                    "sounds/music.txt"};

static const char *const WAVES[WAVE_COUNT] = {"sine", "saw", "noise", "string", "bar", "bell"};
static const char *const FILTERS[] = {"pitch", "low", "band", "high"};
static const char *const OCCASIONS[OCCASION_COUNT] = {
    "click",   "select",    "order",  "refusal", "alarm", "victory",    "defeat", "attack",    "work",   "build",
    "pray",    "die",       "impact", "trained", "built", "researched", "age",    "converted", "housed", "relic",
    "tribute", "diplomacy", "flare",  "bell",    "omen",  "field",      "forest", "water",     "waste",  "town"};

SoundId book_find(const SoundBook *book, Word name)
{
    for (uint32_t i = 0; i < book->sounds.count; i++) {
        if (word_is(name, book->sounds.items[i].name)) {
            return (SoundId)i;
        }
    }
    return NO_SOUND;
}

static bool read_sound(BookReader *reader)
{
    SoundBook *book = reader->book;
    Sound sound = {.layers.first = book->layers.count,
                   .gain = 1,
                   .gap = 0.05F,
                   .beat = 1.2F,
                   .voices = 3,
                   .modded = reader->replaces};
    const Setting settings[] = {{"gain", &sound.gain, 0, 16},    {"vary", &sound.vary, 0, 0.5F},
                                {"hall", &sound.hall, 0, 1},     {"gap", &sound.gap, 0, 60},
                                {"beat", &sound.beat, 0.1F, 60}, {"voices", &sound.voices, 1, 24}};
    if (!book_read_name(reader, sound.name) || !book_read_settings(reader, settings, COUNT_OF(settings))) {
        return false;
    }
    reader->sound = book_find(book, word_from(sound.name));
    if (reader->sound != NO_SOUND && !reader->replaces) {
        return FAIL(reader, "there is already a sound '%s'", sound.name);
    }
    if (reader->sound == NO_SOUND) {
        if (book->sounds.count == MAX_SOUNDS) {
            return FAIL(reader, "there may be at most %d sounds", MAX_SOUNDS);
        }
        reader->sound = (SoundId)book->sounds.count;
        LIST_PUSH(&book->sounds, sound);
    }
    book->sounds.items[reader->sound] = sound;
    reader->in_sound = true;
    reader->in_tune = false;
    reader->tone_count = 0;
    return true;
}

// "440", or "440>220".
static bool read_glide(BookReader *reader, Word word, Glide *glide)
{
    const Word from = word_take_until(&word, '>');
    return book_read_pitch(reader, from, &glide->from_hz) &&
           book_read_pitch(reader, word.length > 0 ? word : from, &glide->to_hz);
}

static bool read_layer_setting(BookReader *reader, Word word, Layer *layer)
{
    Word value = word;
    const int32_t filter = word_find(word_take_until(&value, '='), FILTERS, COUNT_OF(FILTERS));
    if (filter == FILTER_NONE) {
        return read_glide(reader, value, &layer->pitch);
    }
    if (filter > FILTER_NONE) {
        layer->filter = (Filter)filter;
        return read_glide(reader, value, &layer->cutoff);
    }
    const float most = LONGEST_SOUND_SECONDS;
    const Setting settings[] = {{"at", &layer->at, 0, most},
                                {"for", &layer->length, 0, most},
                                {"attack", &layer->attack, 0, most},
                                {"decay", &layer->decay, 0, most},
                                {"release", &layer->release, 0, most},
                                {"gain", &layer->gain, 0, 16},
                                {"q", &layer->resonance, 0.3F, 50},
                                {"vibrato", &layer->vibrato, 0, 0.5F},
                                {"tremolo", &layer->tremolo, 0, 1},
                                {"wobble", &layer->wobble_hz, 0, 200},
                                {"repeat", &layer->repeat, 1, MAX_SOUND_TONES},
                                {"every", &layer->every, 0, most},
                                {"scatter", &layer->scatter, 0, 1}};
    return book_read_setting(reader, word, settings, COUNT_OF(settings));
}

static bool read_layer(BookReader *reader, Wave wave)
{
    if (!reader->in_sound) {
        return FAIL(reader, "a layer must follow a sound");
    }
    Layer layer = {.wave = wave,
                   .pitch = {CONCERT_PITCH_HZ, CONCERT_PITCH_HZ},
                   .resonance = 0.707F,
                   .attack = 0.001F,
                   .release = 0.01F,
                   .gain = 1,
                   .wobble_hz = 5,
                   .repeat = 1};
    for (Word word = word_take(&reader->rest); word.length > 0; word = word_take(&reader->rest)) {
        if (!read_layer_setting(reader, word, &layer)) {
            return false;
        }
    }
    reader->tone_count += (uint32_t)layer.repeat;
    if (reader->tone_count > MAX_SOUND_TONES) {
        return FAIL(reader, "a sound may have at most %d layers, counting their repeats", MAX_SOUND_TONES);
    }
    const float length = layer.length > 0 ? layer.length : layer.attack + layer.decay;
    if (layer.at + (layer.repeat - 1) * layer.every + length + layer.release > LONGEST_SOUND_SECONDS) {
        return FAIL(reader, "a sound may last at most %g seconds", LONGEST_SOUND_SECONDS);
    }
    SoundBook *book = reader->book;
    LIST_PUSH(&book->layers, layer);
    book->sounds.items[reader->sound].layers.count++;
    return true;
}

static bool read_subject(BookReader *reader, Word word, Binding *binding)
{
    Word name = word;
    if (!word_is(word_take_until(&name, '='), "class")) {
        return word_copy(word, binding->unit, sizeof binding->unit) ||
               FAIL(reader, "'%.*s' is too long for a unit", WORD_ARGS(word));
    }
    int32_t choice = 0;
    const bool known = book_read_choice(reader, name, CLASS_WORDS.noun, CLASS_WORDS.words, CLASS_WORDS.count, &choice);
    binding->unit_class = (int16_t)choice;
    return known;
}

// Every binding of a scene is heard, so a sound that has been replaced must not gain a second.
static bool is_in_scene(const SoundBook *book, SoundId sound, int32_t occasion)
{
    for (uint32_t i = 0; occasion >= ON_FIELD && i < book->bindings.count; i++) {
        if (book->bindings.items[i].sound == sound && (int32_t)book->bindings.items[i].occasion == occasion) {
            return true;
        }
    }
    return false;
}

static bool read_binding(BookReader *reader)
{
    int32_t occasion = 0;
    if (!reader->in_sound) {
        return FAIL(reader, "'on' must follow a sound");
    }
    if (!book_read_choice(reader, word_take(&reader->rest), "occasion", OCCASIONS, OCCASION_COUNT, &occasion)) {
        return false;
    }
    if (reader->replaces && is_in_scene(reader->book, reader->sound, occasion)) {
        return true;
    }
    Word word = word_take(&reader->rest);
    do {
        Binding binding = {.occasion = (Occasion)occasion, .sound = reader->sound, .unit_class = NO_ID};
        if (word.length > 0 && !read_subject(reader, word, &binding)) {
            return false;
        }
        LIST_PUSH(&reader->book->bindings, binding);
        word = word_take(&reader->rest);
    } while (word.length > 0);
    return true;
}

static bool read_line(BookReader *reader)
{
    static const char *const KEYWORDS[] = {"sound", "on", "tune", "part", "play", "file"};
    static bool (*const READERS[])(BookReader *) = {read_sound,     read_binding,   book_read_tune,
                                                    book_read_part, book_read_play, book_read_recording};
    const Word first = word_take(&reader->rest);
    int32_t choice = word_find(first, WAVES, WAVE_COUNT);
    if (choice >= 0) {
        return read_layer(reader, (Wave)choice);
    }
    return first.length == 0 ||
           (book_read_choice(reader, first, "wave or keyword", KEYWORDS, COUNT_OF(KEYWORDS), &choice) &&
            READERS[choice](reader));
}

// A '#' within a word is a sharp.
static Word without_comment(Word line)
{
    for (size_t i = 0; i < line.length; i++) {
        if (line.chars[i] == '#' && (i == 0 || line.chars[i - 1] == ' ' || line.chars[i - 1] == '\t')) {
            return (Word){line.chars, i};
        }
    }
    return line;
}

static bool read_text_lines(BookReader reader, const Text *text)
{
    reader.file = text->name;
    bool read = true;
    for (Word rest = {text->chars, text->length}; read && rest.length > 0;) {
        reader.line++;
        reader.rest = without_comment(word_take_until(&rest, '\n'));
        read = read_line(&reader);
    }
    return read;
}

static bool read_changes(BookReader reader)
{
    TextList changes;
    bool read = library_read_layers(reader.files, "sounds/changes.txt", &changes, reader.error);
    reader.replaces = true;
    for (uint32_t i = 0; read && i < changes.count; i++) {
        read = read_text_lines(reader, &changes.items[i]);
    }
    text_list_free(&changes);
    return read;
}

bool book_read(SoundBook *book, const FileSource *files, Error *error)
{
    *book = (SoundBook){0};
    const BookReader reader = {.book = book, .files = files, .error = error};
    bool read = true;
    for (size_t i = 0; read && i < COUNT_OF(FILES); i++) {
        Text text = {0};
        read = source_read(files, FILES[i], &text, error) && read_text_lines(reader, &text);
        text_free(&text);
    }
    if (!read || !read_changes(reader)) {
        book_free(book);
        return false;
    }
    return true;
}

void book_free(SoundBook *book)
{
    LIST_FREE(&book->sounds);
    LIST_FREE(&book->layers);
    LIST_FREE(&book->bindings);
    LIST_FREE(&book->tunes);
    LIST_FREE(&book->notes);
    LIST_FREE(&book->recorded);
}

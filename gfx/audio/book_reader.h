// What the parts of the sound book's reader share. For gfx/audio/book*.c alone.
#pragma once

#include "gfx/audio/book.h"

#define FAIL(reader, ...) error_at((reader)->error, (reader)->file, (reader)->line, __VA_ARGS__)

// The part of a tune that `play` lines add to.
typedef struct Part {
    SoundId instrument;
    float gain, pan;
    float beats; // so far
    float bar_start, bar_beats;
    float note_beats; // the length of the last note, which the next keeps
} Part;

typedef struct BookReader {
    SoundBook *book;
    const FileSource *files;
    bool replaces; // a sound or a tune takes the place of an earlier one of its name
    const char *file;
    uint32_t line;
    Word rest; // of the line
    Error *error;
    bool in_sound, in_tune;
    SoundId sound;       // the open one
    uint32_t tone_count; // of the open sound
    Part part;
} BookReader;

// A `name=number` that a line may give.
typedef struct Setting {
    const char *name;
    float *value;
    float least, most;
} Setting;

bool book_read_number(BookReader *reader, Word word, const Setting *setting);
bool book_read_setting(BookReader *reader, Word word, const Setting *settings, size_t count);
bool book_read_settings(BookReader *reader, const Setting *settings, size_t count);
bool book_read_name(BookReader *reader, char name[NAME_BYTES]);

// Hertz, or a note such as F#4.
bool book_read_pitch(BookReader *reader, Word word, float *hz);

// Finds the word among the names, or refuses it with a suggestion.
bool book_read_choice(BookReader *reader, Word word, const char *noun, const char *const *names, size_t count,
                      int32_t *choice);

bool book_read_recording(BookReader *reader);
bool book_read_tune(BookReader *reader);
bool book_read_part(BookReader *reader);
bool book_read_play(BookReader *reader);

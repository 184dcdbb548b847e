#include "core/suggestion.h"
#include "gfx/audio/book_reader.h"

#include <math.h>

#define SECONDS_A_MINUTE 60.0F
#define LONGEST_TUNE_SECONDS 1800.0F

enum {
    MAX_TUNES = 1024,
    MAX_TUNE_NOTES = 8192
};

static Tune *open_tune(const BookReader *reader)
{
    return &reader->book->tunes.items[reader->book->tunes.count - 1];
}

static void forget_tune(SoundBook *book, const char *name)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < book->tunes.count; i++) {
        if (!word_is(word_from(name), book->tunes.items[i].name)) {
            book->tunes.items[kept++] = book->tunes.items[i];
        }
    }
    book->tunes.count = kept;
}

bool book_read_tune(BookReader *reader)
{
    Tune tune = {.notes.first = reader->book->notes.count, .tempo = 60, .rest = 10};
    const Setting settings[] = {{"tempo", &tune.tempo, 20, 400}, {"rest", &tune.rest, 0, 600}};
    if (!book_read_name(reader, tune.name) || !book_read_settings(reader, settings, COUNT_OF(settings))) {
        return false;
    }
    if (reader->replaces) {
        forget_tune(reader->book, tune.name);
    }
    if (reader->book->tunes.count == MAX_TUNES) {
        return FAIL(reader, "there may be at most %d tunes", MAX_TUNES);
    }
    LIST_PUSH(&reader->book->tunes, tune);
    reader->in_sound = false;
    reader->in_tune = true;
    reader->part.instrument = NO_SOUND;
    return true;
}

bool book_read_part(BookReader *reader)
{
    if (!reader->in_tune) {
        return FAIL(reader, "a part must follow a tune");
    }
    const SoundBook *book = reader->book;
    const Word name = word_take(&reader->rest);
    Part *part = &reader->part;
    *part = (Part){.instrument = book_find(book, name), .gain = 1, .note_beats = 1};
    if (part->instrument == NO_SOUND) {
        Suggestion suggestion = {.word = name};
        for (uint32_t i = 0; i < book->sounds.count; i++) {
            suggestion_consider(&suggestion, book->sounds.items[i].name);
        }
        return FAIL(reader, "no sound '%.*s' has been described%s", WORD_ARGS(name), suggestion.text);
    }
    const Setting settings[] = {{"gain", &part->gain, 0, 4}, {"pan", &part->pan, -1, 1}};
    return book_read_settings(reader, settings, COUNT_OF(settings));
}

// Parts are written one after another, but played together.
static bool add_note(BookReader *reader, float hz)
{
    Tune *tune = open_tune(reader);
    if (tune->notes.count == MAX_TUNE_NOTES) {
        return FAIL(reader, "a tune may have at most %d notes", MAX_TUNE_NOTES);
    }
    const Part *part = &reader->part;
    const float beat = SECONDS_A_MINUTE / tune->tempo;
    const Note note = {part->beats * beat, part->note_beats * beat, hz, part->gain, part->pan, part->instrument};
    LIST_PUSH(&reader->book->notes, note);
    Note *notes = &reader->book->notes.items[tune->notes.first];
    uint32_t place = tune->notes.count++;
    for (; place > 0 && notes[place - 1].at > note.at; place--) {
        notes[place] = notes[place - 1];
    }
    notes[place] = note;
    return true;
}

// "D4", "D3+A3:2" or "-:0.5".
static bool read_chord(BookReader *reader, Word word)
{
    Part *part = &reader->part;
    Word chord = word_take_until(&word, ':');
    if (word.length > 0 &&
        !book_read_number(reader, word, &(Setting){"a note's length", &part->note_beats, 0.05F, 32})) {
        return false;
    }
    while (chord.length > 0 && !word_is(chord, "-")) {
        float hz = 0;
        if (!book_read_pitch(reader, word_take_until(&chord, '+'), &hz) || !add_note(reader, hz)) {
            return false;
        }
    }
    part->beats += part->note_beats;
    Tune *tune = open_tune(reader);
    tune->seconds = fmaxf(tune->seconds, part->beats * SECONDS_A_MINUTE / tune->tempo);
    return tune->seconds <= LONGEST_TUNE_SECONDS ||
           FAIL(reader, "a tune may last at most %g seconds", LONGEST_TUNE_SECONDS);
}

// A slip in one length would put the rest of the part out of step, so each bar must be as long as the first.
static bool close_bar(BookReader *reader)
{
    Part *part = &reader->part;
    const float beats = part->beats - part->bar_start;
    part->bar_beats = part->bar_beats > 0 ? part->bar_beats : beats;
    part->bar_start = part->beats;
    return fabsf(beats - part->bar_beats) < 0.01F ||
           FAIL(reader, "a bar has %g beats, but the part's first has %g", beats, part->bar_beats);
}

bool book_read_play(BookReader *reader)
{
    if (!reader->in_tune || reader->part.instrument == NO_SOUND) {
        return FAIL(reader, "'play' must follow a part");
    }
    for (Word word = word_take(&reader->rest); word.length > 0; word = word_take(&reader->rest)) {
        if (!(word_is(word, "|") ? close_bar(reader) : read_chord(reader, word))) {
            return false;
        }
    }
    return true;
}

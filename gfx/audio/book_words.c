#include "core/suggestion.h"
#include "gfx/audio/book_reader.h"

#include <math.h>
#include <string.h>

enum {
    MAX_SETTINGS = 16,
    OCTAVE = 12
};

bool book_read_number(BookReader *reader, Word word, const Setting *setting)
{
    Milli milli = 0;
    const bool is_number = word_to_milli(word, &milli);
    *setting->value = (float)milli / MILLI_ONE;
    return (is_number && *setting->value >= setting->least && *setting->value <= setting->most) ||
           FAIL(reader, "%s must be a number from %g to %g, not '%.*s'", setting->name, setting->least, setting->most,
                WORD_ARGS(word));
}

bool book_read_choice(BookReader *reader, Word word, const char *noun, const char *const *names, size_t count,
                      int32_t *choice)
{
    Suggestion suggestion = {.word = word};
    for (size_t i = 0; i < count; i++) {
        if (names[i] == NULL) {
            continue;
        }
        if (word_is(word, names[i])) {
            *choice = (int32_t)i;
            return true;
        }
        suggestion_consider(&suggestion, names[i]);
    }
    return FAIL(reader, "there is no %s '%.*s'%s", noun, WORD_ARGS(word), suggestion.text);
}

bool book_read_setting(BookReader *reader, Word word, const Setting *settings, size_t count)
{
    CHECK(count <= MAX_SETTINGS);
    const char *names[MAX_SETTINGS] = {0};
    for (size_t i = 0; i < count; i++) {
        names[i] = settings[i].name;
    }
    int32_t choice = 0;
    const Word name = word_take_until(&word, '=');
    return book_read_choice(reader, name, "setting", names, count, &choice) &&
           book_read_number(reader, word, &settings[choice]);
}

bool book_read_settings(BookReader *reader, const Setting *settings, size_t count)
{
    for (Word word = word_take(&reader->rest); word.length > 0; word = word_take(&reader->rest)) {
        if (!book_read_setting(reader, word, settings, count)) {
            return false;
        }
    }
    return true;
}

bool book_read_name(BookReader *reader, char name[NAME_BYTES])
{
    const Word word = word_take(&reader->rest);
    return (word.length > 0 && memchr(word.chars, '=', word.length) == NULL && word_copy(word, name, NAME_BYTES)) ||
           FAIL(reader, "a name of up to %d letters must come first", NAME_BYTES - 1);
}

bool book_read_pitch(BookReader *reader, Word word, float *hz)
{
    static const int32_t STEPS_FROM_A[] = {0, 2, -9, -7, -5, -4, -2}; // within an octave, which starts at C
    if (word.length == 0 || word.chars[0] < 'A' || word.chars[0] > 'G') {
        return book_read_number(reader, word, &(Setting){"a pitch", hz, 10, 20000});
    }
    const int32_t accidental = word.length != 3 ? 0 : word.chars[1] == '#' ? 1 : word.chars[1] == 'b' ? -1 : 0;
    const int32_t octave = word.chars[word.length - 1] - '0';
    if (word.length != (accidental != 0 ? 3 : 2) || octave < 0 || octave > 8) {
        return FAIL(reader, "'%.*s' is not a note, such as A4, F#3 or Bb2", WORD_ARGS(word));
    }
    const int32_t steps = STEPS_FROM_A[word.chars[0] - 'A'] + accidental + OCTAVE * (octave - 4);
    *hz = CONCERT_PITCH_HZ * exp2f((float)steps / OCTAVE);
    return true;
}

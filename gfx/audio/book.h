// The sounds and tunes that the texts in sounds/ describe (docs/sound.md). Once read, any thread may read the book.
#pragma once

#include "core/source.h"
#include "gfx/audio/tone.h"
#include "sim/rules/rules.h"

#define CONCERT_PITCH_HZ 440.0F // instruments are described playing this note
#define LONGEST_SOUND_SECONDS 20.0F

enum {
    MAX_SOUNDS = 256,
    MAX_SOUND_TONES = 128,
    NO_SOUND = -1
};

typedef int16_t SoundId;

// When a sound is heard. The first are in the order of AudioCue.
typedef enum Occasion {
    ON_CLICK,
    ON_SELECT,
    ON_ORDER,
    ON_REFUSAL,
    ON_ALARM,
    ON_VICTORY,
    ON_DEFEAT,
    ON_ATTACK,
    ON_WORK,
    ON_BUILD,
    ON_PRAY,
    ON_DIE,
    ON_IMPACT,
    ON_TRAINED,
    ON_BUILT,
    ON_RESEARCHED,
    ON_AGE,
    ON_CONVERTED,
    ON_HOUSED,
    ON_RELIC,
    ON_TRIBUTE,
    ON_DIPLOMACY,
    ON_FLARE,
    ON_BELL,
    ON_OMEN,
    ON_FIELD, // the rest are the scenes of the ambience
    ON_FOREST,
    ON_WATER,
    ON_WASTE,
    ON_TOWN,
    OCCASION_COUNT,
    SCENE_COUNT = OCCASION_COUNT - ON_FIELD
} Occasion;

// A stretch of one of the book's lists.
typedef struct Span {
    uint32_t first, count;
} Span;

typedef struct Sound {
    char name[NAME_BYTES];
    Span layers;
    Span recording; // heard together with its layers
    float gain;
    float vary;   // the share by which its pitch differs from one take to the next
    float hall;   // how much reverberation it gets
    float gap;    // the least seconds between two starts
    float beat;   // seconds from stroke to stroke of work, and from start to start of ambience
    float voices; // how many may sound at once
    bool modded;  // it is from a mod's changes, and comes before the original game's sounds
} Sound;

// One subject of an `on` line: a unit, a class, or with neither every unit.
typedef struct Binding {
    Occasion occasion;
    SoundId sound;
    int16_t unit_class;
    char unit[NAME_BYTES];
} Binding;

typedef struct Note {
    float at, held; // in seconds
    float hz;
    float gain, pan;
    SoundId instrument;
} Note;

typedef struct Tune {
    char name[NAME_BYTES];
    Span notes; // in order of time
    float tempo;
    float seconds;
    float rest; // the silence after it
} Tune;

typedef struct SoundBook {
    LIST(Sound) sounds;
    LIST(Layer) layers;
    LIST(Binding) bindings;
    LIST(Tune) tunes;
    LIST(Note) notes;
    LIST(float) recorded; // one channel, at SAMPLE_RATE
} SoundBook;

// Reads the four files, and then each mod's sounds/changes.txt. On failure the book is empty.
bool book_read(SoundBook *book, const FileSource *files, Error *error);
void book_free(SoundBook *book);

SoundId book_find(const SoundBook *book, Word name);

// Works out from snapshots what is to be heard, how loud and from which side. It makes no sound itself.
// Any thread, on its own object.
#pragma once

#include "gfx/audio/book.h"
#include "gfx/render/box.h"
#include "sim/snapshot/snapshot.h"

// What a sound is for, by which the original game's own is found.
typedef struct Cause {
    Occasion occasion;
    UnitTypeId unit; // or NO_ID
    uint8_t civ;
} Cause;

// A wish to play a sound.
typedef struct Call {
    float gain; // 0 for none
    float pan;
    bool urgent; // an alert, or an answer to the player: the noise of battle gives way to it
    Cause cause;
} Call;

typedef struct Listener {
    const SoundBook *book;
    SoundId general[OCCASION_COUNT];
    SoundId by_class[OCCASION_COUNT][CLASS_LIMIT];
    SoundId (*by_unit)[OCCASION_COUNT];
    uint32_t unit_count;
    const Rules *rules;

    bool has_listened;
    Tick tick;
    uint64_t events_read;
    uint8_t age;
    uint8_t civ; // the viewer's, in whose tongue its people answer

    // What the last snapshot gave. Of many who make one sound at once, only the nearest is heard.
    Call calls[MAX_SOUNDS];
    float scenes[SCENE_COUNT]; // from 0 to 1
} Listener;

// It borrows both. With NULL rules no sound is tied to a single kind of unit.
void listener_init(Listener *listener, const SoundBook *book, const Rules *rules);
void listener_free(Listener *listener);

// The sound of the unit itself, else of its class, else of the occasion; or NO_SOUND. `figure` may be NULL.
SoundId listener_choose(const Listener *listener, Occasion occasion, const Figure *figure);

// `figure` may be NULL.
Cause listener_cause(const Listener *listener, Occasion occasion, const Figure *figure);

// `view` is the part of the map's picture on the screen.
void listener_hear(Listener *listener, const Snapshot *snapshot, Box view);

// The original game's sounds, each decoded when it is first played. Main thread only, while the device is open.
#pragma once

#include "core/random.h"
#include "gfx/audio/listener.h"
#include "gfx/render/key_table.h"
#include "io/genie/assets.h"

#include <SDL_mixer.h>

enum {
    MAX_RECORDING_BYTES = 16 << 20
};

// Zeroed, there are none. It borrows the assets.
typedef struct Recordings {
    const Assets *assets;
    KeyTable chunks;
} Recordings;

void recordings_free(Recordings *recordings);

// The WAV of the archives for that cause, drawn by chance where there are several; or NO_ID.
int32_t recordings_choose(const Assets *assets, Cause cause, Random *random);

// What to play in place of our own sound, or NULL.
Mix_Chunk *recordings_find(Recordings *recordings, Cause cause, Random *random);

// A file of the installation's Sound/scenario or Sound/campaign, named as scenarios do: in any letter case, and with or
// without its extension. The caller frees it; NULL if there is none.
Mix_Chunk *recordings_load_named(const Recordings *recordings, const char *name);

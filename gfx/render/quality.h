// The quality ladder: what each level draws, and which level the frame rate can afford. Any thread, on its own object.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum Quality {
    QUALITY_AUTOMATIC, // only as a wish: the ladder chooses
    QUALITY_LOW,       // no shadows of units, outlines, moving water or dust
    QUALITY_MEDIUM,    // no moving water, and less dust
    QUALITY_HIGH,
    QUALITY_COUNT
} Quality;

// What a level draws beyond the ground and the sprites.
typedef struct Trimmings {
    bool unit_shadows;
    bool outlines;
    bool stirrings; // the sparks, dust and wakes of single units
    bool waves;
    uint32_t most_particles;
} Trimmings;

Trimmings quality_trimmings(Quality level);

// It steps down after a second of slow frames, and up after a longer stretch of quick ones. Each step down doubles that
// stretch, so a level that cannot be held is tried ever more rarely.
typedef struct Ladder {
    Quality level;
    float slow_ms, quick_ms; // how long frames have been so
    float patience_ms;
} Ladder;

Ladder ladder_start(void);

// `busy_ms` is the frame's work, without any wait for the screen. `frame_ms` is all of it.
void ladder_observe(Ladder *ladder, float busy_ms, float frame_ms);

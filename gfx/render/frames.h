// Every frame of art that has been asked for, read from the disk cache or made by background jobs on first use.
// Their pixels stay in memory within a budget, beyond which the least recently used give way. Main thread only.
#pragma once

#include "gfx/art/puff.h"
#include "gfx/art/sprite_cache.h"
#include "gfx/art/sprite_task.h"
#include "gfx/render/atlas.h"
#include "gfx/render/key_table.h"
#include "gfx/render/layers.h"
#include "jobs/jobs.h"

enum {
    FRAME_SHRINKS = 3, // full, half and quarter size
    STAND_IN_DIRECTIONS = 8
};

// The most pressing first.
typedef enum Need {
    NEED_NOW,  // nothing can be shown without it
    NEED_SOON, // another frame stands in for it
    NEED_LATER,
    NEED_COUNT
} Need;

typedef struct Frame {
    bool ready;
    bool started;
    uint8_t wished; // a bit for each Need whose list it is on
    uint32_t used;  // Frames.round when it was last asked for
    Sprite sprite;
    Decal decals[FRAME_SHRINKS][LAYER_COUNT];
    FrameKey key;
    const struct Frames *owner;
    SpriteTask *task;  // the job's, until it sets `made`
    _Atomic bool made; // and hands over the sprite
} Frame;

typedef LIST(Frame *) FrameList;

// The frames of one look that were shown last.
typedef struct StandIns {
    Frame *posed[ANIMATION_COUNT][STAND_IN_DIRECTIONS];
    Frame *any;
} StandIns;

typedef struct Frames {
    const Art *art;
    Jobs *jobs;
    SpriteCache cache;
    size_t bytes, budget_bytes; // of the sprites that are ready
    uint32_t round;             // counts the dispatches
    KeyTable table;
    FrameList wishes[NEED_COUNT];
    FrameList making;
    StandIns *stand_ins; // by look
    uint32_t missed;     // how often, since the last dispatch, a frame was wanted for drawing and was not ready
} Frames;

// They must not move afterwards. `cache_folder` may be NULL.
void frames_init(Frames *frames, const Art *art, Jobs *jobs, const char *cache_folder, size_t budget_bytes);
void frames_free(Frames *frames);

// NULL while it is being made.
Frame *frames_get(Frames *frames, FrameKey key, Need need);

// The frame for the pose. While that is being made: the nearest that there is of the same look, or `shown_last` (which
// may be NULL, and of any look), so that nothing blinks out as it is upgraded or changes its job. Else NULL.
Frame *frames_pose(Frames *frames, LookId look, Pose pose, Frame *shown_last);

// Always ready. `index` wraps round.
Frame *frames_puff(Frames *frames, Puff puff, uint32_t index);

// Once a frame: takes in what the jobs have finished, and starts the most pressing of what was asked for. What has been
// given out since the last call keeps its pixels until the next.
void frames_dispatch(Frames *frames);

void frame_upload(Frame *frame, Layer layer, uint32_t shrink, Atlas *atlas);

// Puts the layer in the atlas if it is not there. A frame's layer always goes to the same atlas.
static inline const Decal *frame_decal(Frame *frame, Layer layer, uint32_t shrink, Atlas *atlas)
{
    if (!atlas_holds(atlas, &frame->decals[shrink][layer])) {
        frame_upload(frame, layer, shrink, atlas);
    }
    return &frame->decals[shrink][layer];
}

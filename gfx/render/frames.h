// Every frame of art that has been asked for, made by background jobs on first use and then kept. Main thread only.
#pragma once

#include "gfx/art/sprite_task.h"
#include "gfx/render/atlas.h"
#include "gfx/render/key_table.h"
#include "jobs/jobs.h"

enum {
    FRAME_SHRINKS = 3, // full, half and quarter size
    STAND_IN_DIRECTIONS = 8
};

typedef enum Layer {
    LAYER_BODY,
    LAYER_PLAYER, // drawn over the body, tinted
    LAYER_SHADOW,
    LAYER_COUNT
} Layer;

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
    Sprite sprite;
    Decal decals[FRAME_SHRINKS][LAYER_COUNT];
    FrameKey key;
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
    KeyTable table;
    FrameList wishes[NEED_COUNT];
    FrameList making;
    StandIns *stand_ins; // by look
    uint32_t missed;     // how often, since the last dispatch, a frame was wanted for drawing and was not ready
} Frames;

void frames_init(Frames *frames, const Art *art, Jobs *jobs);
void frames_free(Frames *frames);

// NULL while it is being made.
Frame *frames_get(Frames *frames, FrameKey key, Need need);

// The frame for the pose or, while that is being made, the nearest that there is of the same look; else NULL.
Frame *frames_pose(Frames *frames, LookId look, Pose pose);

// Once a frame: takes in what the jobs have finished, and starts the most pressing of what was asked for.
void frames_dispatch(Frames *frames);

// Puts the layer in the atlas if it is not there. A frame's layer always goes to the same atlas.
const Decal *frame_decal(Frame *frame, Layer layer, uint32_t shrink, Atlas *atlas);

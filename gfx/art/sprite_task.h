// Renders or decodes one frame (gfx/art/art.h) in slices of about half a millisecond. A foot soldier takes two or
// three, a castle a few hundred. One thread at a time on each task; tasks share nothing that changes.
#pragma once

#include "gfx/art/art.h"
#include "gfx/art/sprite.h"

typedef struct SpriteTask SpriteTask;

// Cheap: the work is all in the steps. The Art must outlive the task.
SpriteTask *sprite_task_create(const Art *art, FrameKey key);

// Does one slice, and gives true when the frame is finished.
bool sprite_task_step(SpriteTask *task);

// Runs whatever slices are left, ends the task and hands over the frame.
Sprite sprite_task_finish(SpriteTask *task);

// Ends a task that is no longer wanted.
void sprite_task_cancel(SpriteTask *task);

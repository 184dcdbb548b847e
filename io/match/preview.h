// A picture of the map that a form would give, made on a thread of its own: a large map takes too long for a frame,
// and cannot be cut into a background job's slices. One other thread calls everything here.
#pragma once

#include "io/match/form.h"
#include "io/picture/canvas.h"

typedef struct Preview Preview;

// Copies the form. `base` and `rules` are as for match_form_options, and are borrowed until preview_finish.
Preview *preview_start(const MatchForm *form, const LaunchOptions *base, const Rules *rules, int32_t width);

bool preview_is_ready(const Preview *preview);

// Waits for it if need be, and frees it. The caller frees the picture, which is empty on failure.
bool preview_finish(Preview *preview, Canvas *picture, Error *error);

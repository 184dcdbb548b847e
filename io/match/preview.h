// A picture of the map that a form would give, made on a thread of its own: a large map takes too long for a frame,
// and cannot be cut into a background job's slices. One other thread calls everything here.
#pragma once

#include "io/match/form.h"
#include "io/picture/canvas.h"
#include "sim/scenario/story.h"

typedef struct Preview Preview;

// What can be told of a match before it starts. Zeroed, it is empty.
typedef struct Outlook {
    Canvas picture;
    int32_t side;
    MatchSetup setup;
    Story story;
    Warnings warnings; // such as those of stand-ins
} Outlook;

// Copies the form. `base` and `rules` are as for match_form_options, and are borrowed until preview_finish.
Preview *preview_start(const MatchForm *form, const LaunchOptions *base, const Rules *rules, int32_t width);

bool preview_is_ready(const Preview *preview);

// Waits for it if need be, and frees it. The caller frees the outlook, which has no picture on failure.
bool preview_finish(Preview *preview, Outlook *outlook, Error *error);
void outlook_free(Outlook *outlook);

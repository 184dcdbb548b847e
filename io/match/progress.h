// Which chapters of which campaigns the user has won, and the file that keeps that (docs/playing.md). A campaign is
// known by its title, so it may be moved or renamed. Any thread, on its own objects.
#pragma once

#include "io/campaign.h"
#include "sim/setup.h"

enum {
    PROGRESS_FORMAT_VERSION = 1
};

typedef struct Win {
    char campaign[CAMPAIGN_TITLE_BYTES];
    uint32_t chapter; // from 1
    Difficulty difficulty;
} Win;

typedef LIST(Win) Progress;

// A line that makes no sense is a warning, and costs only itself. On failure `progress` is empty. `warnings` may be
// NULL.
bool progress_parse(Progress *progress, const Text *text, Warnings *warnings, Error *error);

// The same for the user's file. Having none is no failure.
bool progress_load(Progress *progress, Warnings *warnings, Error *error);

// The hardest win of that chapter, or NULL.
const Win *progress_find(const Progress *progress, const char *campaign, uint32_t chapter);

// The first is, and so is each that has been won or follows one that has.
bool progress_is_open(const Progress *progress, const char *campaign, uint32_t chapter);

// Adds a line to the user's file, unless it has a win as hard. All that the file held stays, and one that cannot be
// read is left as it is.
bool progress_record(const char *campaign, uint32_t chapter, Difficulty difficulty, Error *error);

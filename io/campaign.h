// Campaigns: scenarios in playing order. The original's .cpn and .cpx files hold theirs; a .campaign text names scenes
// (docs/scenarios.md). Any thread.
#pragma once

#include "io/library.h"

enum {
    MAX_CHAPTERS = 256,
    CAMPAIGN_TITLE_BYTES = 256
};

typedef struct Chapter {
    char title[CAMPAIGN_TITLE_BYTES]; // printable UTF-8
    char scene[CAMPAIGN_TITLE_BYTES]; // in a .campaign, as --scenario takes it; else empty
    uint32_t offset, size;            // in one of the original's, where the scenario lies
} Chapter;

// Chapter n, from 1, is played by giving "NAME:n" as LaunchOptions.scenario.
typedef struct Campaign {
    char title[CAMPAIGN_TITLE_BYTES];
    LIST(Chapter) chapters;
} Campaign;

// `name` is a path, or the bare name of a .campaign in the library's campaigns/. On failure there is nothing to free.
bool campaign_open(Campaign *campaign, const Library *library, const char *name, Error *error);
void campaign_free(Campaign *campaign);

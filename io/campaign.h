// Campaigns: scenarios in playing order. The original's .cpn and .cpx files hold theirs; a .campaign text names scenes
// (docs/scenarios.md). Any thread.
#pragma once

#include "io/library.h"

enum {
    MAX_CHAPTERS = 256,
    MAX_CAMPAIGN_BYTES = 64 << 20,
    CAMPAIGN_TITLE_BYTES = 256
};

typedef struct Chapter {
    char title[CAMPAIGN_TITLE_BYTES]; // printable UTF-8
    char scene[CAMPAIGN_TITLE_BYTES]; // in a .campaign, as --scenario takes it; else the name that its file once had
    uint32_t offset, size;            // in one of the original's, where the scenario lies; else 0
} Chapter;

// Chapter n, from 1, is played by giving "NAME:n" as LaunchOptions.scenario.
typedef struct Campaign {
    char title[CAMPAIGN_TITLE_BYTES];
    LIST(Chapter) chapters;
    char *path; // from campaign_open; NULL for one of the library's
} Campaign;

// Whether the file begins like a campaign of the original's family of games.
bool campaign_has_magic(const uint8_t *bytes, size_t size);

// Whether the library has a campaign of that bare name.
bool campaign_is_listed(const Library *library, const char *name);

// `name` is a path, or the bare name of a .campaign in the library's campaigns/. On failure there is nothing to free.
bool campaign_open(Campaign *campaign, const Library *library, const char *name, Error *error);

// The same from memory: either of the two forms.
bool campaign_decode(Campaign *campaign, const char *name, const uint8_t *bytes, size_t size, Error *error);
void campaign_free(Campaign *campaign);

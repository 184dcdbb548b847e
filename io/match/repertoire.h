// Every campaign and scenario that can be chosen, and how far the user has got. Any thread, on its own objects.
#pragma once

#include "io/match/progress.h"

typedef enum ListingKind {
    LISTING_CAMPAIGN,
    LISTING_CHAPTER,
    LISTING_SCENARIO
} ListingKind;

typedef struct Listing {
    ListingKind kind;
    char *name; // as --scenario takes it; for a campaign, that of the first chapter that has still to be won
    char title[CAMPAIGN_TITLE_BYTES];
    uint32_t campaign; // the place of its campaign's listing, or else its own
    uint32_t number;   // of a chapter; for a campaign, how many it has, which is 0 if it cannot be read
    uint32_t wins;     // 1 for a chapter that has been won; for a campaign, how many have
    Difficulty best;   // of a chapter that has been won
    bool locked;
} Listing;

// Each campaign followed by its chapters, and then the scenarios that are no chapter.
typedef LIST(Listing) Repertoire;

// What is wrong with the file of progress goes to `warnings`, which may be NULL.
Repertoire repertoire_read(const Library *library, Warnings *warnings);
void repertoire_free(Repertoire *repertoire);

// The chapter or scenario of that name, or NULL.
const Listing *repertoire_find(const Repertoire *repertoire, const char *name);

// Of the campaigns with that title, the one that lists `played` is preferred. NULL if there is no such chapter.
const Listing *repertoire_find_chapter(const Repertoire *repertoire, const char *campaign, uint32_t number,
                                       const char *played);

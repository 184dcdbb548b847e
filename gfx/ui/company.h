// The others in a network match, as the window knows them: who is there, what they say, and who lags. Main thread only.
#pragma once

#include "gfx/ui/strings.h"
#include "io/match/liaison.h"

typedef struct Game Game;

enum {
    CHAT_LINES = 5
};

typedef struct Company {
    ClientStatus status;
    Phrase chat[CHAT_LINES]; // oldest first
    uint32_t chat_count;
} Company;

// These do nothing without a host. While the match is only the backdrop of a lobby, the first also serves the client.
void company_update(Game *game);
void company_draw(Game *game);

// Chat, or a request to the host.
void company_say(Game *game, const char *text);

// NULL if there is nobody.
const Guest *company_guest_at(const Company *company, PlayerId seat);

static inline const Guest *company_self(const Company *company)
{
    return &company->status.room.guests[company->status.room.you];
}

// Puts what happens in the match into words. Main thread only.
#pragma once

#include "gfx/ui/game.h"

// Tells of the events and changes that the snapshot has brought.
void news_tell(Game *game);

void news_refuse(Game *game, Refusal refusal);

// How the match stands for the viewer: "victory", "defeat", "draw", "over" for a spectator, or "standings".
const char *verdict_name(const Snapshot *snapshot);

// What a technology or a bonus does, put into words from the rules, so that it is right for any mod. Any thread.
#pragma once

#include "gfx/ui/strings.h"
#include "io/genie/assets.h"

// A line for each of its first few changes: "Attack +1: infantry, cavalry". Empty for NO_ID. `assets`
// may be NULL.
Phrase effect_in_words(const Strings *strings, const Assets *assets, const Rules *rules, EffectId effect);

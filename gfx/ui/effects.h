// What a technology or a bonus does, put into words from the rules, so that it is right for any mod. Any thread.
#pragma once

#include "gfx/ui/strings.h"
#include "sim/rules/rules.h"

// A line for each of its first few changes: "Attack +1: infantry, cavalry". Empty for NO_ID.
Phrase effect_in_words(const Strings *strings, const Rules *rules, EffectId effect);

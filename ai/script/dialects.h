// Recognises the words that later editions added to the language, so that a refusal can say whose they are. Any thread.
#pragma once

#include "core/words.h"

// The name of the dialect that a word belongs to, or NULL. Ask it only of words that the classic language lacks.
const char *dialect_of(Word word);

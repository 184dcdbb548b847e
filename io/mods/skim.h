// Splits rules, models, sounds and strings into the things that they define. For io/mods/ alone.
#pragma once

#include "core/text.h"
#include "io/mods/edits.h"

// `name` is the file's place in a mod, such as "models/changes.txt".
bool skim_knows(const char *name);
void skim_text(const char *name, const Text *text, uint32_t file, ModEditList *edits);

void edit_set_thing(ModEdit *edit, const char *format, ...) PRINTF_LIKE(2, 3);

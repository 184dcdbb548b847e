// The rules of the built-in game, read from its text: rules/rules.txt and the files that it includes. docs/rules.md
// describes the format. Any thread.
#pragma once

#include "core/source.h"
#include "sim/rules/rules.h"

#define RULE_CHANGES_FILE "rules/changes.txt"

// Gives NULL on failure. pack_source() is the source of the built-in files.
Rules *pack_load_rules(const FileSource *files, Warnings *warnings, Error *error);

// The same, with more text after it: each mod's RULE_CHANGES_FILE, in order. Where two of them change the same thing
// the later one wins.
Rules *pack_load_changed_rules(const FileSource *files, const Text *changes, uint32_t change_count, Warnings *warnings,
                               Error *error);

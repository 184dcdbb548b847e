// The mods of a match, for the reports of the subcommands.
#pragma once

#include "io/mods.h"
#include "tools/cli.h"

// Their names, in order.
json_t *mods_json(const ModTags *mods);

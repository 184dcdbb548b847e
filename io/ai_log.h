// The file of --ai-log: a line of JSON for each thing that a script does (docs/ai-scripts.md). Open and close it
// between ticks.
#pragma once

#include "ai/ai.h"

typedef struct AiLogFile AiLogFile;

// The file grows as the match goes, so that it can be followed. NULL on failure.
AiLogFile *ai_log_open(const char *path, Ai *ai, Error *error);

// False if any of it could not be written.
bool ai_log_close(AiLogFile *log, Error *error);

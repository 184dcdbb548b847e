// Ctrl+C and SIGTERM, for subcommands that have something to finish first.
#pragma once

#include <stdbool.h>

// The first one is only noted; a second ends the program.
void interrupts_catch(void);
bool interrupts_pending(void);

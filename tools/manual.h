// The manual page, made from the same tables as --help. tools/packaging/manual.cmake adds the sections that are only
// prose.
#pragma once

#include "tools/program.h"

// Prints it on standard output, in roff.
void manual_print(const Program *program);

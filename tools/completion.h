// What a shell offers for the Tab key, from the same tables as --help. The scripts in tools/packaging/completion/ ask
// for it.
#pragma once

#include "tools/program.h"

// `words` are those after the program's name, and the last, which may be empty, is being typed. Prints a line that is
// "files" or "folders" if those may stand there too, and otherwise "words"; then a line for each word that may, with
// any description after a tab. They replace what follows the last '=' in the word. The shell picks those that match.
void completion_print(const Program *program, const char *const *words, size_t count);

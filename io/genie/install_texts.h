// The texts of an installation, from all of its language DLLs. Any thread.
#pragma once

#include "io/genie/install.h"
#include "io/genie/language.h"

// The newest file wins, and one that is damaged gives a warning. Empty for a NULL installation. The caller frees it.
Language install_texts(const Install *install, Warnings *warnings);

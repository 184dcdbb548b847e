// Follows a page of the manual in the test's scratch folder, so that the page cannot go stale.
#pragma once

#include "io/folder.h"

// Writes each block of code whose paragraph ends in a file's name, as in "`mod/mod.ini`:". Gives the lines of the other
// blocks that run muster, less that word. `page` is such as "docs/modding.md".
NameList manual_follow(const char *page);

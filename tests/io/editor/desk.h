// A document for the editor's tests, opened from the text of a scene in a scratch folder.
#pragma once

#include "io/editor/author.h"
#include "io/editor/document.h"
#include "io/editor/ground.h"

#include <criterion/criterion.h>

// It lasts until desk_close, which suites give as their `.fini`. The text goes into "given.scene".
Document *desk_open(const char *text);
Document *desk_open_with(const LaunchOptions *options);
void desk_close(void);

// The scene as it would be saved. The text lasts until the next call.
const char *desk_text(const Document *document);

Placement desk_placement(const Document *document, const char *type, PlayerId owner, double x, double y);
uint32_t desk_count(const Document *document, const char *type);

#define OBJECTS(...) (&(ObjectSet){(uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t), 0})

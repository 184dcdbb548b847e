// The scene that is being edited, with its rules, its history and its file. Any thread that may act as a worker, on its
// own document.
#pragma once

#include "io/editor/history.h"
#include "io/editor/kit.h"
#include "io/launch.h"

enum {
    BLANK_SIDE = 64,
    MAX_FILE_TITLE_BYTES = 80
};

typedef struct Document {
    Launch launch; // its library, rules and title
    Scene scene;
    Kit kit;
    History history;
    char *folder;          // that it was read from, or NULL
    char *path;            // to save it to, or NULL while that has to be asked
    bool wrote_path;       // so that to write there again loses nobody's work
    uint64_t saved_serial; // of the history
} Document;

// The scenario or the map that the options name; with neither, flat grass of their size. On failure there is nothing to
// close.
bool document_open(Document *document, const LaunchOptions *options, Worker *worker, Warnings *warnings, Error *error);
void document_close(Document *document);

// Each gives true if the scene has changed.
bool document_commit(Document *document);
bool document_undo(Document *document);
bool document_redo(Document *document);

static inline bool document_is_saved(const Document *document)
{
    return document->history.serial == document->saved_serial;
}

// The name of its file, or else of what it came from; empty for a blank one.
Word document_title(const Document *document);

// The file among the user's scenes for that name, which the caller frees; or NULL. A name with a '/' is a path as it
// is.
char *document_path_for(const char *name, Error *error);

// Whether saving there would replace a file that this document has not written.
bool document_would_replace(const Document *document, const char *path);

// Replaces the file whole or not at all, and never with text that would not load again.
bool document_write(const Document *document, const char *path, Error *error);

// The same, after which it is the document's own file.
bool document_save(Document *document, const char *path, Error *error);

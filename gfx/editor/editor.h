// The editor in the window (docs/editor.md). Main thread only, and while no match runs: that thread is then worker 0.
#pragma once

#include "gfx/app.h"
#include "gfx/editor/exit.h"

typedef struct Editor Editor;

// As document_open. `output`, unless NULL, is where to save. The texts of `options` are borrowed. NULL on failure.
Editor *editor_create(const LaunchOptions *options, const char *output, Worker *worker, Warnings *warnings,
                      Error *error);

// `editor` may be NULL.
void editor_destroy(Editor *editor);

// Shows it as it was left, until it is left again. `log` is as in Notices.
EditorExit editor_run(Editor *editor, App *app, FILE *log);

// After EDITOR_TO_TEST: the match to play. It borrows from the editor.
LaunchOptions editor_test_options(const Editor *editor);

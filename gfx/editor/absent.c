// Stands in for the editor until that has its code.
#include "gfx/editor/editor.h"

Editor *editor_create(const LaunchOptions *options, const char *output, Worker *worker, Warnings *warnings,
                      Error *error)
{
    (void)options, (void)output, (void)worker, (void)warnings;
    error_format(error, NULL, 0, "this build has no editor");
    return NULL;
}

void editor_destroy(Editor *editor)
{
    (void)editor;
}

EditorExit editor_run(Editor *editor, App *app, FILE *log)
{
    (void)editor, (void)app, (void)log;
    return EDITOR_TO_TITLE;
}

LaunchOptions editor_test_options(const Editor *editor)
{
    (void)editor;
    return launch_defaults();
}

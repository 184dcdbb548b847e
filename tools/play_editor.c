#include "gfx/editor/editor.h"
#include "tools/play_state.h"

// A trial that cannot be started leads back to the editor, which says why.
bool play_visit_editor(Play *play, Error *error)
{
    if (play->editor == NULL &&
        (play->editor = editor_create(&play->flags, NULL, play->cli->worker, &play->cli->warnings, error)) == NULL) {
        return false;
    }
    EditorExit exit = EDITOR_TO_TEST;
    while ((exit = editor_run(play->editor, &play->app, play->log)) == EDITOR_TO_TEST) {
        const LaunchOptions setup = editor_test_options(play->editor);
        app_show_loading(&play->app, "loading.map");
        play_plan_match(play, &setup);
        if (play_launch(play, error)) {
            return true;
        }
        play->app.shell.complaint = *error;
    }
    editor_destroy(play->editor);
    play->editor = NULL;
    play->finished = exit == EDITOR_TO_DESKTOP;
    play_plan_title(play);
    return play->finished || play_launch_surely(play, error);
}

// What the interface keeps from one match to the next: the window, the sound, the settings and the words. Main thread
// only.
#pragma once

#include "gfx/audio/audio.h"
#include "gfx/render/studio.h"
#include "gfx/ui/layout.h"
#include "gfx/ui/strings.h"
#include "io/match/form.h"
#include "io/settings.h"

typedef struct Shell {
    Studio studio;
    Audio *audio;
    Settings settings;
    Strings strings;
    MatchForm form;
    NetworkForm network;
    Error complaint; // for the next screen to show; empty if there is none
} Shell;

// The shell must not move afterwards. On failure there is nothing to close. `bad_input` then tells a faulty file from a
// missing display or font. A broken settings file is only a warning.
bool shell_open(Shell *shell, Jobs *jobs, const FileSource *files, DisplayOptions options, Warnings *warnings,
                bool *bad_input, Error *error);
void shell_close(Shell *shell);

// On failure the words stay as they were.
bool shell_load_language(Shell *shell, const FileSource *files, const char *language, Error *error);

void shell_apply_settings(Shell *shell);

Layout shell_layout(const Shell *shell);

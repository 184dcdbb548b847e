// What the interface keeps from one match to the next: the window, the sound, the settings and the words. Main thread
// only.
#pragma once

#include "gfx/audio/audio.h"
#include "gfx/render/studio.h"
#include "gfx/ui/layout.h"
#include "gfx/ui/strings.h"
#include "io/library.h"
#include "io/match/form.h"
#include "io/settings.h"

typedef struct Shell {
    Studio studio;
    Audio *audio;
    Assets *assets; // of the original game, or NULL
    Settings settings;
    Strings strings;
    MatchForm form;
    NetworkForm network;
    Error complaint; // for the next screen to show; empty if there is none
} Shell;

// The shell must not move afterwards. On failure there is nothing to close. `bad_input` then tells a faulty file from a
// missing display or font. A broken settings file is only a warning.
bool shell_open(Shell *shell, Jobs *jobs, const Library *library, DisplayOptions options, Warnings *warnings,
                bool *bad_input, Error *error);
void shell_close(Shell *shell);

// Between two matches: takes the art, sounds and words anew, after a change of mods or of the installation. On failure
// the shell stays as it was. Neither this nor opening borrows the library.
bool shell_reopen(Shell *shell, const Library *library, Warnings *warnings, Error *error);

// As the player should read them.
const char *shell_unit_name(const Shell *shell, const Rules *rules, int32_t id);
const char *shell_tech_name(const Shell *shell, const Rules *rules, int32_t id);
const char *shell_civ_name(const Shell *shell, const Rules *rules, int32_t civ);

// On failure the words stay as they were.
bool shell_load_language(Shell *shell, const FileSource *files, const char *language, Error *error);

void shell_apply_settings(Shell *shell);

Layout shell_layout(const Shell *shell);

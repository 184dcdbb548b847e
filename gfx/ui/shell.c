#include "gfx/ui/shell.h"

#include "io/pack/embedded.h"

bool shell_load_language(Shell *shell, const FileSource *files, const char *language, Error *error)
{
    // The pack's own English is under all else, so that a translation or an older mod may leave lines out.
    const FileSource pack = pack_source();
    Strings strings = {0};
    if (!strings_add(&strings, &pack, DEFAULT_LANGUAGE, error) || !strings_add(&strings, files, language, error)) {
        strings_free(&strings);
        return false;
    }
    strings_free(&shell->strings);
    shell->strings = strings;
    return true;
}

static void complain(Shell *shell, Warnings *warnings, const char *key, const Error *fault)
{
    error_format(&shell->complaint, NULL, 0, "%s", FILLED(&shell->strings, key, fault->message));
    warn_at(warnings, NULL, 0, "%s", shell->complaint.message);
}

static void load_user_files(Shell *shell, const FileSource *files, Warnings *warnings)
{
    const FileSource pack = pack_source();
    Error fault;
    CHECK(strings_add(&shell->strings, &pack, DEFAULT_LANGUAGE, &fault));
    if (!settings_load(&shell->settings, warnings, &fault)) {
        complain(shell, warnings, "settings.broken", &fault);
    }
    if (!shell_load_language(shell, files, shell->settings.language, &fault)) {
        complain(shell, warnings, "settings.no-language", &fault);
    }
}

bool shell_open(Shell *shell, Jobs *jobs, const FileSource *files, DisplayOptions options, Warnings *warnings,
                bool *bad_input, Error *error)
{
    *shell = (Shell){.form = match_form_defaults(), .network = network_form_defaults()};
    if (!studio_open(&shell->studio, jobs, files, options, bad_input, error)) {
        return false;
    }
    shell->audio = audio_open(files, error);
    if (shell->audio == NULL) {
        *bad_input = true;
        studio_close(&shell->studio);
        return false;
    }
    load_user_files(shell, files, warnings);
    shell_apply_settings(shell);
    // A size that was asked for outranks the settings.
    if (options.width == 0 && shell->settings.values[PREFER_FULL_SCREEN] != 0) {
        display_set_full_screen(&shell->studio.display, true);
    }
    return true;
}

void shell_close(Shell *shell)
{
    audio_close(shell->audio);
    studio_close(&shell->studio);
    settings_free(&shell->settings);
    strings_free(&shell->strings);
}

void shell_apply_settings(Shell *shell)
{
    const int32_t *values = shell->settings.values;
    studio_set_preferences(&shell->studio, (Preferences){.quality = (Quality)values[PREFER_QUALITY],
                                                         .day_and_night = values[PREFER_DAY_AND_NIGHT] != 0,
                                                         .colour_blind = values[PREFER_COLOUR_BLIND] != 0});
    const float master = (float)values[PREFER_VOLUME] / MILLI_ONE / MILLI_ONE;
    audio_set_volumes(shell->audio,
                      (AudioVolumes){master * (float)values[PREFER_EFFECTS], master * (float)values[PREFER_AMBIENCE],
                                     master * (float)values[PREFER_MUSIC]});
    display_confine_mouse(&shell->studio.display, values[PREFER_CONFINED_MOUSE] != 0);
}

Layout shell_layout(const Shell *shell)
{
    const Display *display = &shell->studio.display;
    return layout_for_window(display->width, display->height,
                             (float)shell->settings.values[PREFER_SCALE] / MILLI_ONE * display->density);
}

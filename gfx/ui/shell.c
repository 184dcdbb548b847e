#include "gfx/ui/shell.h"

#include "io/pack/embedded.h"

bool shell_load_language(Shell *shell, const FileSource *files, const char *language, Error *error)
{
    // English is under all else, so that a translation may leave lines out.
    Strings strings = {0};
    if (!strings_add(&strings, files, DEFAULT_LANGUAGE, error) ||
        (!word_is(word_from(language), DEFAULT_LANGUAGE) && !strings_add(&strings, files, language, error))) {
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

static bool open_assets(Assets **assets, const Library *library, Warnings *warnings, Error *error)
{
    *assets = library->install != NULL ? assets_open(library->install, warnings, error) : NULL;
    return library->install == NULL || *assets != NULL;
}

bool shell_open(Shell *shell, Jobs *jobs, const Library *library, DisplayOptions options, Warnings *warnings,
                bool *bad_input, Error *error)
{
    const FileSource files = library_source(library);
    *shell = (Shell){.form = match_form_defaults(), .network = network_form_defaults()};
    *bad_input = !open_assets(&shell->assets, library, warnings, error);
    if (*bad_input || !studio_open(&shell->studio, jobs, &files, options, bad_input, error)) {
        assets_close(shell->assets);
        return false;
    }
    shell->audio = audio_open(&files, error);
    if (shell->audio == NULL) {
        *bad_input = true;
        shell_close(shell);
        return false;
    }
    if (shell->assets != NULL) {
        studio_change_art(&shell->studio, shell->studio.art, shell->assets);
        audio_use_original(shell->audio, shell->assets);
    }
    load_user_files(shell, &files, warnings);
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
    assets_close(shell->assets);
    settings_free(&shell->settings);
    strings_free(&shell->strings);
}

// The language that was chosen may have gone with the mod that had it.
static bool reload_words(Shell *shell, const FileSource *files, Warnings *warnings, Error *error)
{
    Error fault;
    if (shell_load_language(shell, files, shell->settings.language, &fault)) {
        return true;
    }
    complain(shell, warnings, "settings.no-language", &fault);
    return shell_load_language(shell, files, DEFAULT_LANGUAGE, error);
}

bool shell_reopen(Shell *shell, const Library *library, Warnings *warnings, Error *error)
{
    const FileSource files = library_source(library);
    Assets *assets = NULL;
    Art *art = open_assets(&assets, library, warnings, error) ? art_load(&files, error) : NULL;
    if (art == NULL || !audio_check(&files, error) || !reload_words(shell, &files, warnings, error)) {
        art_destroy(art);
        assets_close(assets);
        return false;
    }
    studio_change_art(&shell->studio, art, assets);
    audio_close(shell->audio); // first, as there is one device
    shell->audio = audio_open(&files, error);
    audio_use_original(shell->audio, assets);
    assets_close(shell->assets);
    shell->assets = assets;
    shell_apply_settings(shell);
    return true;
}

const char *shell_unit_name(const Shell *shell, const Rules *rules, int32_t id)
{
    return assets_unit_name(shell->assets, rules, (UnitTypeId)id);
}

const char *shell_tech_name(const Shell *shell, const Rules *rules, int32_t id)
{
    return assets_tech_name(shell->assets, rules, (TechId)id);
}

const char *shell_civ_name(const Shell *shell, const Rules *rules, int32_t civ)
{
    return assets_civ_name(shell->assets, rules, (uint32_t)civ);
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

// The installation and the mods that the settings remember.
#define _XOPEN_SOURCE 700 // for realpath

#include "io/mods.h"
#include "io/path_name.h"
#include "io/settings.h"

#include <stdlib.h>
#include <string.h>

// Only what reads back from the file as it was written.
static bool keep_path(const char *path, char kept[SETTING_PATH_BYTES], Error *error)
{
    const Word word = word_from(path);
    Text text = {0};
    bool plain = text_decode(&text, path, (const uint8_t *)path, word.length, error);
    if (plain) {
        text_make_printable(text.chars);
        plain = strcmp(text.chars, path) == 0 && word_trim(word).length == word.length;
    }
    text_free(&text);
    if (!plain) {
        return error_at(error, path, 0, "the settings cannot keep a name with such characters; give it by its flag");
    }
    return word_copy(word, kept, SETTING_PATH_BYTES) ||
           error_at(error, NULL, 0, "the settings keep paths of at most %d bytes", SETTING_PATH_BYTES - 1);
}

// A shell would have done this, and a field in a menu has none.
static char *expand_home(const char *folder)
{
    const char *home = getenv("HOME");
    return home != NULL && strncmp(folder, "~/", 2) == 0 ? path_join(home, folder + 2) : path_copy(word_from(folder));
}

bool settings_set_game_dir(Settings *settings, const char *folder, Error *error)
{
    if (folder[0] == '\0') {
        settings->game_dir[0] = '\0';
        return true;
    }
    char *expanded = expand_home(folder);
    char *found = path_find(expanded);
    char *whole = found != NULL ? realpath(found, NULL) : NULL;
    Install *install = install_open(expanded, NULL, error);
    const bool kept = install != NULL && keep_path(whole != NULL ? whole : expanded, settings->game_dir, error);
    install_close(install);
    free(whole);
    memory_free(found);
    memory_free(expanded);
    return kept;
}

bool settings_add_mod(Settings *settings, const char *mod, Error *error)
{
    char kept[SETTING_PATH_BYTES] = "";
    if (mod[0] == '\0') {
        return error_at(error, NULL, 0, "a mod needs a name");
    }
    if (!keep_path(mod, kept, error)) {
        return false;
    }
    for (uint32_t i = settings->mod_count; i-- > 0;) {
        if (strcmp(settings->mods[i], kept) == 0) {
            settings_remove_mod(settings, i);
        }
    }
    if (settings->mod_count == MAX_MODS) {
        return error_at(error, NULL, 0, "at most %d mods can be used at once", MAX_MODS);
    }
    memcpy(settings->mods[settings->mod_count++], kept, sizeof kept);
    return true;
}

void settings_remove_mod(Settings *settings, uint32_t index)
{
    CHECK(index < settings->mod_count);
    settings->mod_count--;
    memmove(settings->mods + index, settings->mods + index + 1,
            (settings->mod_count - index) * sizeof settings->mods[0]);
}

static void fill_game_dir(const Settings *settings, LaunchOptions *options, Warnings *warnings)
{
    Error fault;
    Install *install = install_open(settings->game_dir, NULL, &fault);
    if (install != NULL) {
        options->game_dir = settings->game_dir;
    } else {
        warn_at(warnings, NULL, 0, "%s; the built-in game is used instead", fault.message);
    }
    install_close(install);
}

static void fill_mods(const Settings *settings, LaunchOptions *options, Warnings *warnings)
{
    for (uint32_t i = 0; i < settings->mod_count; i++) {
        Error fault;
        options->mods[options->mod_count] = settings->mods[i];
        if (mods_try(options->mods, options->mod_count + 1, NULL, &fault)) {
            options->mod_count++;
        } else {
            warn_at(warnings, NULL, 0, "%s; the mod %s is left out", fault.message, settings->mods[i]);
        }
    }
}

void settings_fill_launch(const Settings *settings, LaunchOptions *options, Warnings *warnings)
{
    if (options->game_dir == NULL && options->dat == NULL && settings->game_dir[0] != '\0') {
        fill_game_dir(settings, options, warnings);
    }
    if (options->mod_count == 0) {
        fill_mods(settings, options, warnings);
    }
}

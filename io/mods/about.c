#define _XOPEN_SOURCE 700 // for realpath

#include "io/mods/about.h"

#include "io/file.h"
#include "io/folder.h"
#include "io/path_name.h"

#include <stdlib.h>
#include <string.h>

// Cuts between two characters.
static void keep(Word word, char *out, size_t capacity)
{
    size_t length = word.length < capacity ? word.length : capacity - 1;
    while (length < word.length && length > 0 && ((unsigned char)word.chars[length] & 0xC0U) == 0x80U) {
        length--;
    }
    (void)word_copy((Word){word.chars, length}, out, capacity);
    text_make_printable(out);
}

// The last part of the path. A link keeps its own name, as that is what --mod takes.
static void take_name(const char *folder, char *name)
{
    Word last = {folder, 0};
    for (Word rest = word_from(folder); rest.length > 0;) {
        const Word part = word_take_until(&rest, '/');
        last = part.length > 0 ? part : last;
    }
    char *whole = word_is(last, ".") || word_is(last, "..") ? realpath(folder, NULL) : NULL;
    keep(whole != NULL ? word_from(strrchr(whole, '/') + 1) : last, name, MOD_NAME_BYTES);
    free(whole);
}

// Quotes keep all that is between them. Without, a '#' or a ';' between spaces starts a comment.
static Word plain_value(Word value)
{
    value = word_trim(value);
    const char *quote =
        value.length > 0 && value.chars[0] == '"' ? memchr(value.chars + 1, '"', value.length - 1) : NULL;
    if (quote != NULL) {
        const Word inside = {value.chars + 1, (size_t)(quote - value.chars - 1)};
        const Word after = word_trim((Word){quote + 1, value.length - inside.length - 2});
        if (after.length == 0 || after.chars[0] == '#' || after.chars[0] == ';') {
            return inside;
        }
    }
    Word rest = value;
    for (Word word = word_take(&rest); word.length > 0; word = word_take(&rest)) {
        if (word_is(word, "#") || word_is(word, ";")) {
            return word_trim((Word){value.chars, (size_t)(word.chars - value.chars)});
        }
    }
    return value;
}

static bool read_lines(ModAbout *about, const Text *text, Warnings *warnings, Error *error)
{
    static const char *const KEYS[] = {"title", "version", "author", "description"};
    char *const places[] = {about->title, about->tag.version, about->author, about->description};
    const size_t sizes[] = {sizeof about->title, sizeof about->tag.version, sizeof about->author,
                            sizeof about->description};
    Word rest = {text->chars, text->length};
    for (uint32_t number = 1; rest.length > 0; number++) {
        Word value = word_trim(word_take_until(&rest, '\n'));
        if (value.length == 0 || strchr("#;[", value.chars[0]) != NULL) {
            continue;
        }
        if (memchr(value.chars, '=', value.length) == NULL) {
            return error_at(error, text->name, number, "expected name = value");
        }
        const Word key = word_trim(word_take_until(&value, '='));
        const int32_t place = word_find(key, KEYS, COUNT_OF(KEYS));
        if (place < 0) {
            warn_at(warnings, text->name, number, "'%.*s' is not title, version, author or description",
                    WORD_ARGS(key));
        } else if (plain_value(value).length > 0) {
            keep(plain_value(value), places[place], sizes[place]);
        }
    }
    return true;
}

bool mod_read_about(ModAbout *about, const char *folder, Warnings *warnings, Error *error)
{
    *about = (ModAbout){0};
    take_name(folder, about->tag.name);
    memcpy(about->title, about->tag.name, sizeof about->title);
    char *path = folder_find(folder, MOD_ABOUT_FILE);
    Text text = {0};
    const bool read = path == NULL || (file_read_text(path, &text, error) && read_lines(about, &text, warnings, error));
    text_free(&text);
    memory_free(path);
    return read;
}

static char *find_user_mods(void)
{
    char *user_folder = path_user_folder(USER_DATA);
    char *mods = folder_find(user_folder, "mods");
    memory_free(user_folder);
    return mods;
}

char *mod_find(const char *mod, Error *error)
{
    char *found = path_find(mod);
    if (mod[0] != '\0' && (found == NULL || !path_is_folder(found))) {
        char *mods = find_user_mods();
        char *kept = folder_find(mods, mod);
        memory_free(mods);
        if (kept != NULL) {
            memory_free(found);
            found = kept;
        }
    }
    if (found == NULL || !path_is_folder(found)) {
        error_format(error, mod, 0, "%s", found == NULL ? "no such mod folder" : "a mod must be a folder");
        memory_free(found);
        return NULL;
    }
    return found;
}

ModList mods_available(void)
{
    ModList list = {0};
    char *mods = find_user_mods();
    NameList names = folder_list(mods, NULL);
    for (uint32_t i = 0; i < names.count; i++) {
        char *folder = path_join(mods, names.items[i]);
        ModAbout about;
        Error fault;
        if (path_is_folder(folder)) {
            if (!mod_read_about(&about, folder, NULL, &fault)) {
                keep(word_from(fault.message), about.description, sizeof about.description);
            }
            LIST_PUSH(&list, about);
        }
        memory_free(folder);
    }
    name_list_free(&names);
    memory_free(mods);
    return list;
}

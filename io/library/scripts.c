// Scripts that the user names, and what they include.
#include "core/suggestion.h"
#include "io/file.h"
#include "io/library/parts.h"
#include "io/path_name.h"

#include <string.h>

enum {
    PATH_BYTES = 4096
};

static const struct {
    const char *what;
    const char *folder;
    const char *extension;
} KINDS[] = {[SCRIPT_MAP] = {"map", "maps", ".rms"},
             [SCRIPT_AI] = {"AI script", "ai", ".per"},
             [SCRIPT_SCENE] = {"scene", "scenes", ".scene"}};

static bool refuse_script(const Script *script, const char *name, const char *where, Error *error)
{
    NameList known = library_list(script->library, KINDS[script->kind].folder, KINDS[script->kind].extension);
    Suggestion suggestion = {.word = word_from(name)};
    for (uint32_t i = 0; i < known.count; i++) {
        suggestion_consider(&suggestion, known.items[i]);
    }
    error_format(error, where, 0, "there is no %s or file '%.80s'%s%s", KINDS[script->kind].what, name,
                 suggestion.text[0] != '\0' || known.count == 0 ? suggestion.text : "; there are ",
                 suggestion.text[0] != '\0' ? ""
                                            : alternatives_list((const char *const *)known.items, known.count).text);
    name_list_free(&known);
    return false;
}

// A bare name goes to the library first, and anything else to the file system first.
static bool read_script(Script *script, const char *name, const char *where, Error *error)
{
    const char *extension = KINDS[script->kind].extension;
    bool has_folder = strpbrk(name, "/\\") != NULL;
    bool has_extension = word_is(path_extension(name), extension);
    char listed[512];
    (void)snprintf(listed, sizeof listed, "%s/%.400s%s", KINDS[script->kind].folder, name,
                   has_extension ? "" : extension);
    char *path = path_find(name);
    bool is_file = path != NULL;
    if (!has_folder && !(has_extension && is_file) && library_has(script->library, listed)) {
        memory_free(path);
        return library_read(script->library, listed, &script->text, error);
    }
    if (!is_file) {
        return has_folder || path_extension(name).length > 0 ? file_read_text(name, &script->text, error)
                                                             : refuse_script(script, name, where, error);
    }
    script->folder = path_folder(path);
    return library_read_found(path, &script->text, error);
}

bool script_open(Script *script, const Library *library, ScriptKind kind, const char *name, const char *where,
                 Error *error)
{
    *script = (Script){.library = library, .kind = kind};
    // An .ai file is empty: it only puts the script of the same name in the original's lobby.
    char beside[PATH_BYTES];
    Word extension = path_extension(name);
    if (kind == SCRIPT_AI && word_is(extension, ".ai") && strlen(name) + 1 < sizeof beside) {
        (void)snprintf(beside, sizeof beside, "%.*s%s", (int)(extension.chars - name), name, KINDS[kind].extension);
        name = beside;
    }
    if (!read_script(script, name, where, error)) {
        memory_free(script->folder);
        *script = (Script){0};
        return false;
    }
    script->title = path_copy(path_title(script->text.name));
    return true;
}

void script_close(Script *script)
{
    text_free(&script->text);
    memory_free(script->title);
    memory_free(script->folder);
    *script = (Script){0};
}

static bool read_included(void *context, const char *name, Text *text, Error *error)
{
    const Script *script = context;
    if (!library_check_name(name, error)) {
        return false;
    }
    char *found = folder_find(script->folder, name);
    if (found != NULL) {
        return library_read_found(found, text, error);
    }
    char *listed = path_join(KINDS[script->kind].folder, name);
    bool read = library_has(script->library, listed)
                    ? library_read(script->library, listed, text, error)
                    : error_at(error, name, 0, "no such file beside %s", script->text.name);
    memory_free(listed);
    return read;
}

FileSource script_includes(const Script *script)
{
    return (FileSource){.read = read_included, .context = (void *)script};
}

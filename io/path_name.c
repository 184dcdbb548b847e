#include "io/path_name.h"

#include "core/memory.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

char *path_copy(Word path)
{
    char *copy = memory_alloc(path.length + 1, 1);
    memcpy(copy, path.chars, path.length);
    return copy;
}

char *path_join(const char *folder, const char *name)
{
    size_t length = strlen(folder);
    if (name[0] == '/' || length == 0 || strcmp(folder, ".") == 0) {
        return path_copy(word_from(name));
    }
    size_t size = length + strlen(name) + 2;
    char *path = memory_alloc(size, 1);
    (void)snprintf(path, size, "%s%s%s", folder, folder[length - 1] == '/' ? "" : "/", name);
    return path;
}

char *path_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    return path_copy(slash == NULL ? word_from(".") : (Word){path, slash == path ? 1 : (size_t)(slash - path)});
}

Word path_title(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return dot != NULL && dot != name ? (Word){name, (size_t)(dot - name)} : word_from(name);
}

Word path_extension(const char *path)
{
    Word title = path_title(path);
    return word_from(title.chars + title.length);
}

bool path_stays_inside(const char *name)
{
    bool has_drive = name[0] != '\0' && name[1] == ':';
    if (has_drive || name[0] == '/' || name[0] == '\\') {
        return false;
    }
    int32_t depth = 0;
    for (const char *next = name; *next != '\0' && depth >= 0; next += strspn(next, "/\\")) {
        Word part = {next, strcspn(next, "/\\")};
        depth += word_is(part, "..") ? -1 : !word_is(part, ".");
        next += part.length;
    }
    return depth >= 0;
}

static bool exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0;
}

// Overwrites `part` with the spelling that the folder has. Of several, it takes the first in byte order, so that the
// choice does not depend on the file system.
static bool respell(const char *folder, char *part)
{
    DIR *entries = opendir(folder);
    if (entries == NULL) {
        return false;
    }
    bool found = false;
    for (const struct dirent *entry = readdir(entries); entry != NULL; entry = readdir(entries)) {
        if (word_is(word_from(entry->d_name), part) && (!found || strcmp(entry->d_name, part) < 0)) {
            memcpy(part, entry->d_name, strlen(part) + 1);
            found = true;
        }
    }
    (void)closedir(entries);
    return found;
}

char *path_find(const char *path)
{
    char *found = path_copy(word_from(path));
    if (exists(found)) {
        return found;
    }
    for (char *backslash = strchr(found, '\\'); backslash != NULL; backslash = strchr(backslash, '\\')) {
        *backslash = '/';
    }
    bool matches = found[0] != '\0';
    for (char *part = found + strspn(found, "/"); matches && *part != '\0'; part += strspn(part, "/")) {
        char *end = part + strcspn(part, "/");
        char after = *end;
        *end = '\0';
        if (!exists(found)) {
            char *folder = path_folder(found);
            matches = respell(folder, part);
            memory_free(folder);
        }
        *end = after;
        part = end;
    }
    if (!matches || !exists(found)) {
        memory_free(found);
        return NULL;
    }
    return found;
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

char *path_user_folder(UserFolder kind)
{
    static const struct {
        const char *variable;
        const char *in_home;
    } FOLDERS[] = {[USER_DATA] = {"XDG_DATA_HOME", ".local/share/muster"},
                   [USER_CONFIG] = {"XDG_CONFIG_HOME", ".config/muster"},
                   [USER_CACHE] = {"XDG_CACHE_HOME", ".cache/muster"},
                   [USER_STATE] = {"XDG_STATE_HOME", ".local/state/muster"}};
    const char *chosen = getenv(FOLDERS[kind].variable);
    if (chosen != NULL && chosen[0] == '/') { // the specification has a relative one ignored
        return path_join(chosen, "muster");
    }
    const char *home = getenv("HOME");
    return home != NULL && home[0] != '\0' ? path_join(home, FOLDERS[kind].in_home) : NULL;
}

#include "io/replay/shelf.h"

#include "io/file.h"
#include "io/path_name.h"
#include "io/save.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum {
    AUTOSAVES = 3,
    MAX_IN_ONE_SECOND = 100
};

static char *claim_replay(const char *folder, const char *title, Error *error)
{
    char stem[48];
    char stamp[32];
    struct tm now;
    (void)snprintf(stem, sizeof stem, "%s", title);
    for (char *letter = stem; *letter != '\0'; letter++) {
        *letter = isalnum((unsigned char)*letter) ? *letter : '-';
    }
    (void)strftime(stamp, sizeof stamp, "%Y-%m-%d_%H.%M.%S", localtime_r(&(time_t){time(NULL)}, &now));
    for (uint32_t number = 1; number <= MAX_IN_ONE_SECOND; number++) {
        char name[128];
        (void)snprintf(name, sizeof name, number == 1 ? "%s_%s.replay" : "%s_%s_%u.replay", stem, stamp, number);
        char *path = path_join(folder, name);
        FILE *file = fopen(path, "wx");
        if (file != NULL) {
            (void)fclose(file);
            return path;
        }
        const int fault = errno;
        error_format(error, path, 0, "cannot be written: %s", strerror(fault));
        memory_free(path);
        if (fault != EEXIST) {
            break;
        }
    }
    return NULL;
}

char *shelf_new_replay(const char *title, Error *error)
{
    char *data = path_user_folder(USER_DATA);
    if (data == NULL) {
        error_format(error, NULL, 0, "there is no home folder to keep replays in");
        return NULL;
    }
    char *folder = path_join(data, "replays");
    char *path = folder_create(folder, error) ? claim_replay(folder, title, error) : NULL;
    memory_free(folder);
    memory_free(data);
    return path;
}

char *shelf_autosave(const char *folder, const ByteWriter *contents, Error *error)
{
    char *oldest = NULL;
    int64_t oldest_ns = INT64_MAX;
    for (uint32_t number = 1; number <= AUTOSAVES; number++) {
        char name[32];
        struct stat status;
        (void)snprintf(name, sizeof name, "autosave-%u.save", number);
        char *path = path_join(folder, name);
        const int64_t ns =
            stat(path, &status) == 0 ? (int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec : 0;
        memory_free(ns < oldest_ns ? oldest : path);
        oldest = ns < oldest_ns ? path : oldest;
        oldest_ns = ns < oldest_ns ? ns : oldest_ns;
    }
    if (!folder_create(folder, error) || !save_write(oldest, contents, error)) {
        memory_free(oldest);
        return NULL;
    }
    return oldest;
}

#include "io/net/recent_hosts.h"

#include "io/file.h"
#include "io/path_name.h"

#include <string.h>

#define FILE_NAME "recent-hosts.txt"

RecentHosts recent_hosts_read(void)
{
    RecentHosts recent = {0};
    char *folder = path_user_folder(USER_STATE);
    char *path = folder != NULL ? path_join(folder, FILE_NAME) : NULL;
    Text text;
    Error error;
    if (path != NULL && file_read_text(path, &text, &error)) {
        for (Word rest = word_from(text.chars); rest.length > 0 && recent.count < MAX_RECENT_HOSTS;) {
            const Word line = word_trim(word_take_until(&rest, '\n'));
            if (line.length > 0 && word_copy(line, recent.addresses[recent.count], ADDRESS_BYTES)) {
                text_make_printable(recent.addresses[recent.count++]);
            }
        }
        text_free(&text);
    }
    memory_free(path);
    memory_free(folder);
    return recent;
}

bool recent_hosts_add(const char *address, Error *error)
{
    char *folder = path_user_folder(USER_STATE);
    if (folder == NULL) {
        return error_at(error, NULL, 0, "there is no home folder to keep the recent hosts in");
    }
    const RecentHosts recent = recent_hosts_read();
    char *path = path_join(folder, FILE_NAME);
    FileOutput output;
    bool kept = folder_create(folder, error) && file_create(&output, path, error);
    if (kept) {
        (void)fprintf(output.stream, "%s\n", address);
        for (uint32_t i = 0; i < recent.count; i++) {
            if (strcmp(recent.addresses[i], address) != 0) {
                (void)fprintf(output.stream, "%s\n", recent.addresses[i]);
            }
        }
        kept = file_commit(&output, error);
    }
    memory_free(path);
    memory_free(folder);
    return kept;
}

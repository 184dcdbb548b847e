// The user's two small records, of chapters won and of hosts joined. Each input is read as both.
// Reader: io/match/progress.c io/net/recent_hosts.c
#include "io/match/progress.h"

#include "io/file.h"
#include "io/folder.h"
#include "io/net/recent_hosts.h"
#include "io/path_name.h"
#include "tests/fuzz/texts.h"

#include <string.h>

#define CAMPAIGN "The Long March"
#define ADDRESS "127.0.0.1:7000"

// Waiting for the disk would leave no time for the inputs.
int skip_sync(int descriptor) __asm__("__wrap_fsync");

int skip_sync(int descriptor)
{
    (void)descriptor;
    return 0;
}

static void sow(void)
{
    fuzz_seed_text("muster-progress 1\nwon 1 moderate " CAMPAIGN "\n# kept\nwon 2 hardest " CAMPAIGN "\n");
    fuzz_seed_text("localhost\r\n" ADDRESS "\r\n");
}

static void put_file(UserFolder kind, const char *name, Input input)
{
    char *folder = path_user_folder(kind);
    char *path = path_join(folder, name);
    Error error;
    fuzz_require(folder_create(folder, &error), &error);
    FILE *stream = fopen(path, "wb");
    CHECK(stream != NULL && fwrite(input.bytes, 1, input.size, stream) == input.size && fclose(stream) == 0);
    memory_free(path);
    memory_free(folder);
}

// Whatever the file holds, a new win is kept, and no earlier one is lost.
static void add_win(uint32_t wins_before)
{
    Progress progress;
    Error error;
    fuzz_require(progress_record(CAMPAIGN, 2, DIFFICULTY_HARD, &error), &error);
    fuzz_require(progress_load(&progress, NULL, &error), &error);
    CHECK(progress.count >= wins_before && progress_is_open(&progress, CAMPAIGN, 3));
    LIST_FREE(&progress);
}

static void run_progress(Input input)
{
    put_file(USER_DATA, "progress.txt", input);
    Progress progress;
    Warnings warnings = {0};
    Error error = {""};
    if (fuzz_judge(progress_load(&progress, &warnings, &error), &error)) {
        for (uint32_t i = 0; i < progress.count; i++) {
            fuzz_check_utf8(progress.items[i].campaign);
        }
        add_win(progress.count);
    }
    LIST_FREE(&progress);
    LIST_FREE(&warnings);
}

static void run_recent_hosts(Input input)
{
    put_file(USER_STATE, "recent-hosts.txt", input);
    Error error;
    fuzz_require(recent_hosts_add(ADDRESS, &error), &error);
    const RecentHosts recent = recent_hosts_read();
    CHECK(recent.count > 0 && strcmp(recent.addresses[0], ADDRESS) == 0);
    for (uint32_t i = 0; i < recent.count; i++) {
        fuzz_check_utf8(recent.addresses[i]);
    }
}

static void run(Input input)
{
    run_progress(input);
    run_recent_hosts(input);
}

const FuzzTarget FUZZ_TARGET = {sow, run, texts_mutate, 2048};

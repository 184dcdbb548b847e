// muster export: writes the built-in pack into a folder, which --mod can then lay over it.
#include "io/file.h"
#include "io/pack/embedded.h"
#include "io/pack/rules_text.h"
#include "io/path_name.h"
#include "tools/subcommands.h"

#include <string.h>

// A file that is there already with other contents may be somebody's work.
static bool check_nothing_lost(const char *path, const PackFile *file, Error *error)
{
    char *found = path_find(path);
    ByteWriter old = {0};
    bool safe = found == NULL || (file_read(found, file->size, &old, error) && old.size == file->size &&
                                  (old.size == 0 || memcmp(old.bytes, file->bytes, old.size) == 0));
    if (!safe) {
        error_format(error, found, 0, "is there already, and differs from the built-in file; --force overwrites it");
    }
    writer_free(&old);
    memory_free(found);
    return safe;
}

static bool write_file(const char *path, const PackFile *file, Error *error)
{
    char *folder = path_folder(path);
    bool written = folder_create(folder, error) && file_write(path, file->bytes, file->size, error);
    memory_free(folder);
    return written;
}

static bool visit_files(const char *folder, bool (*visit)(const char *, const PackFile *, Error *), Error *error)
{
    bool done = true;
    for (uint32_t i = 0; i < PACK_FILE_COUNT && done; i++) {
        char *path = path_join(folder, PACK_FILES[i].name);
        done = visit(path, &PACK_FILES[i], error);
        memory_free(path);
    }
    return done;
}

static void print_json(void)
{
    json_t *files = json_array();
    for (uint32_t i = 0; i < PACK_FILE_COUNT; i++) {
        (void)json_array_append_new(files, json_string(PACK_FILES[i].name));
    }
    cli_print_json(json_pack("{s:o}", "files", files));
}

ExitStatus export_main(Cli *cli)
{
    bool force = false;
    const Option options[] = {option_switch("--force", "overwrite files that have been edited", &force)};
    if (!cli_start(cli, &(Usage){USAGE_OPTIONS(options), .min_operands = 1, .max_operands = 1})) {
        return cli->status;
    }
    const char *folder = cli->operands.items[0];
    if (folder[0] == '\0') {
        error_format(&cli->error, "export", 0, "the folder's name is empty");
        return EXIT_BAD_INPUT;
    }
    if ((!force && !visit_files(folder, check_nothing_lost, &cli->error)) || !folder_create(folder, &cli->error)) {
        return EXIT_BAD_INPUT;
    }
    if (!visit_files(folder, write_file, &cli->error)) {
        return EXIT_FAILED;
    }
    if (cli->json) {
        print_json();
    } else {
        (void)printf("Wrote %u files. Edit some, and play with --mod: those that you leave alone change nothing.\n"
                     "A mod that must go well with others holds only changes, as in " RULE_CHANGES_FILE ".\n",
                     PACK_FILE_COUNT);
    }
    return EXIT_DONE;
}

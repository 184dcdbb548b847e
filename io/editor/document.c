#define _XOPEN_SOURCE 700 // for realpath
#include "io/editor/document.h"

#include "io/file.h"
#include "io/launch/lobby.h"
#include "io/launch/scene.h"
#include "io/path_name.h"

#include "io/editor/author.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXTENSION ".scene"

static bool open_blank(Document *document, const LaunchOptions *options, Warnings *warnings, Error *error)
{
    Scene *scene = &document->scene;
    if (!lobby_check(options, error) || !launch_rules(&document->launch, options, warnings, error)) {
        return false;
    }
    scene_init(scene);
    layout_init(&scene->layout, options->side > 0 ? options->side : BLANK_SIDE);
    if (!lobby_apply(&scene->setup, options, document->launch.rules, error)) {
        scene_free(scene);
        launch_close(&document->launch);
        return false;
    }
    return true;
}

bool document_open(Document *document, const LaunchOptions *options, Worker *worker, Warnings *warnings, Error *error)
{
    *document = (Document){0};
    if (options->load != NULL || options->stress != NOT_GIVEN) {
        return error_at(error, options->load != NULL ? "--load" : "--stress", 0,
                        "only a scene, a scenario or a random map can be edited");
    }
    const bool blank = options->scenario == NULL && options->map == NULL;
    if (blank ? !open_blank(document, options, warnings, error)
              : !launch_scene(&document->launch, options, &document->scene, warnings, error)) {
        return false;
    }
    char *found = options->scenario != NULL ? path_find(options->scenario) : NULL;
    document->folder = found != NULL ? path_folder(found) : NULL;
    if (found != NULL && word_is(path_extension(found), EXTENSION)) {
        document->path = found;
    } else {
        memory_free(found);
    }
    document->kit = (Kit){.rules = document->launch.rules, .worker = worker};
    kit_follow(&document->kit, &document->scene.setup);
    history_init(&document->history, &document->scene);
    document->saved_serial = document->history.serial;
    return true;
}

void document_close(Document *document)
{
    history_free(&document->history);
    kit_free(&document->kit);
    scene_free(&document->scene);
    launch_close(&document->launch);
    memory_free(document->folder);
    memory_free(document->path);
}

static bool followed(Document *document, bool changed)
{
    kit_follow(&document->kit, &document->scene.setup);
    return changed;
}

bool document_commit(Document *document)
{
    return followed(document, history_commit(&document->history, &document->scene));
}

bool document_undo(Document *document)
{
    return followed(document, history_undo(&document->history, &document->scene));
}

bool document_redo(Document *document)
{
    return followed(document, history_redo(&document->history, &document->scene));
}

Word document_title(const Document *document)
{
    return document->path != NULL ? path_title(document->path) : word_from(document->launch.title);
}

static char *with_extension(const char *name)
{
    const size_t size = strlen(name) + sizeof EXTENSION;
    char *path = memory_alloc(size, 1);
    (void)snprintf(path, size, "%s%s", name, word_is(path_extension(name), EXTENSION) ? "" : EXTENSION);
    return path;
}

char *document_path_for(const char *name, Error *error)
{
    if (strchr(name, '/') != NULL) {
        return with_extension(name);
    }
    if (name[0] == '\0' || name[0] == '.' || strpbrk(name, "\\:*?\"<>|") != NULL ||
        strlen(name) > MAX_FILE_TITLE_BYTES) {
        error_format(error, NULL, 0, "a scene's name has 1 to %d bytes, no dot first, and none of \\ : * ? \" < > |",
                     MAX_FILE_TITLE_BYTES);
        return NULL;
    }
    char *home = path_user_folder(USER_DATA);
    if (home == NULL) {
        error_format(error, NULL, 0, "there is no home folder to keep scenes in: give a whole path");
        return NULL;
    }
    char *folder = path_join(home, "scenes");
    char *file = with_extension(name);
    char *path = folder_create(folder, error) ? path_join(folder, file) : NULL;
    // Two names that differ only in letter case would be one scene in the menus.
    char *found = path != NULL ? path_find(path) : NULL;
    memory_free(found != NULL ? path : NULL);
    memory_free(file);
    memory_free(folder);
    memory_free(home);
    return found != NULL ? found : path;
}

bool document_would_replace(const Document *document, const char *path)
{
    char *found = path_find(path);
    const bool exists = found != NULL;
    memory_free(found);
    return exists && !(document->wrote_path && strcmp(document->path, path) == 0);
}

// A script that lay beside the scene is given by its whole path, unless it also lies beside the new file.
static void keep_script_in_reach(SceneSeat *seat, const char *old_folder, const char *new_folder)
{
    char *names[] = {path_join(old_folder, seat->ai), path_join(new_folder, seat->ai)};
    char *found[] = {path_find(names[0]), path_find(names[1])};
    char *whole = found[0] != NULL && found[1] == NULL ? realpath(found[0], NULL) : NULL;
    if (whole != NULL && path_extension(whole).length > 0) {
        (void)word_copy(word_from(whole), seat->ai, sizeof seat->ai);
    }
    free(whole);
    for (uint32_t i = 0; i < COUNT_OF(names); i++) {
        memory_free(names[i]);
        memory_free(found[i]);
    }
}

static bool loads_again(const ByteWriter *bytes, const char *path, const Rules *rules, Error *error)
{
    Text text;
    Scene scene;
    if (!text_decode(&text, path, bytes->bytes, bytes->size, error)) {
        return false;
    }
    const bool parsed = scene_parse(&scene, &text, rules, NULL, error);
    if (parsed) {
        scene_free(&scene);
    }
    text_free(&text);
    return parsed;
}

bool document_write(const Document *document, const char *path, Error *error)
{
    uint32_t trigger = 0;
    uint32_t place = 0;
    if (author_find_unfinished(&document->scene.story, &trigger, &place)) {
        return error_at(error, path, 0, "trigger %u has a condition or an effect that is not finished", trigger + 1);
    }
    Scene written = document->scene;
    char *folder = path_folder(path);
    for (PlayerId seat = 1; document->folder != NULL && seat <= written.setup.seat_count; seat++) {
        keep_script_in_reach(&written.seats[seat], document->folder, folder);
    }
    memory_free(folder);
    ByteWriter bytes = {0};
    scene_write(&written, document->launch.rules, &bytes);
    const bool done =
        loads_again(&bytes, path, document->launch.rules, error) && file_write(path, bytes.bytes, bytes.size, error);
    writer_free(&bytes);
    return done;
}

bool document_save(Document *document, const char *path, Error *error)
{
    (void)document_commit(document);
    if (!document_write(document, path, error)) {
        return false;
    }
    char *own = path_copy(word_from(path));
    memory_free(document->path);
    document->path = own;
    document->wrote_path = true;
    document->saved_serial = document->history.serial;
    return true;
}

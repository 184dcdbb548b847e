// What the buttons of the top bar ask for: files, the history, a test, and leaving.
#include "gfx/editor/controls.h"
#include "io/file.h"
#include "io/path_name.h"

#include <unistd.h>

enum {
    SHOWN_WARNINGS = 3
};

static void replace_text(char **text, char *with)
{
    memory_free(*text);
    *text = with;
}

// If not, it shows what is lacking.
static bool triggers_are_whole(Editor *editor)
{
    Game *game = &editor->game;
    uint32_t trigger = 0;
    uint32_t place = 0;
    if (!author_find_unfinished(&editor_scene(editor)->story, &trigger, &place)) {
        return true;
    }
    editor_show_clause(editor, trigger, place);
    editor->files.pending = REQUEST_NONE;
    notices_say(&game->notices, ALARM,
                GAME_TEXT(game, "editor.unfinished", NUMBER(trigger + 1),
                          game_item(game, "editor.parts", author_missing_part(editor_clause(editor))).chars));
    return false;
}

void editor_save_to_target(Editor *editor)
{
    Game *game = &editor->game;
    Error error;
    editor->sheet = SHEET_NONE;
    if (document_save(&editor->document, editor->files.target, &error)) {
        notices_say(&game->notices, CREAM, GAME_TEXT(game, "editor.saved", editor->files.target));
        editor_go_on(editor);
    } else {
        notices_say(&game->notices, ALARM, GAME_TEXT(game, "editor.not-saved", error.message))->left =
            COMPLAINT_SECONDS;
        editor->files.pending = REQUEST_NONE;
    }
}

// It takes the path over.
static void save_or_ask(Editor *editor, char *path)
{
    replace_text(&editor->files.target, path);
    if (document_would_replace(&editor->document, path)) {
        editor->sheet = SHEET_REPLACE;
    } else {
        editor_save_to_target(editor);
    }
}

void editor_save_as(Editor *editor, const char *name)
{
    Error error;
    char *trimmed = path_copy(word_trim(word_from(name)));
    char *path = document_path_for(trimmed, &error);
    memory_free(trimmed);
    if (editor_report(editor, path != NULL, &error)) {
        save_or_ask(editor, path);
    }
}

static void save(Editor *editor, bool asks_name)
{
    const Document *document = &editor->document;
    editor->sheet = SHEET_NONE;
    if (!triggers_are_whole(editor)) {
        return;
    }
    if (document->path != NULL && !asks_name) {
        save_or_ask(editor, path_copy(word_from(document->path)));
        return;
    }
    const char *title = text_pool_get(&document->scene.story.texts, document->scene.story.briefing.title);
    const bool has_file = document->path != NULL || title[0] == '\0';
    replace_text(&editor->files.name, path_copy(has_file ? document_title(document) : word_from(title)));
    editor->sheet = SHEET_SAVE;
    field_give_keyboard(editor, "editor.file-name");
}

// Each running editor has a file of its own.
static bool write_trial(Editor *editor, Error *error)
{
    char *folder = path_user_folder(USER_STATE);
    if (folder == NULL) {
        return error_at(error, NULL, 0, "there is no home folder to keep a test in");
    }
    replace_text(&editor->files.trial, path_join(folder, phrase_format("test-%d.scene", (int)getpid()).chars));
    const bool made = folder_create(folder, error);
    memory_free(folder);
    return made && document_write(&editor->document, editor->files.trial, error);
}

static void test(Editor *editor)
{
    Error error;
    if (triggers_are_whole(editor) && editor_report(editor, write_trial(editor, &error), &error)) {
        editor->exit = EDITOR_TO_TEST;
    }
}

static void show_warnings(Editor *editor, const Warnings *warnings)
{
    Game *game = &editor->game;
    for (uint32_t i = 0; i < min_u32(warnings->count, SHOWN_WARNINGS); i++) {
        notices_say(&game->notices, GOLD, warnings->items[i].message);
    }
    if (warnings->count > SHOWN_WARNINGS) {
        notices_say(&game->notices, GOLD,
                    GAME_TEXT(game, "editor.more-warnings", NUMBER(warnings->count - SHOWN_WARNINGS)));
    }
}

// What is open stays so unless the other can be read.
static void load(Editor *editor)
{
    Document opened;
    Warnings warnings = {0};
    Error error;
    if (editor_report(editor, document_open(&opened, &editor->files.setup, editor->worker, &warnings, &error),
                      &error)) {
        document_close(&editor->document);
        editor->document = opened;
        editor->sheet = SHEET_NONE;
        editor->trigger = NONE_CHOSEN;
        editor->triggers.search[0] = '\0';
        editor_restage(editor, true);
        editor_forget_choices(editor);
        show_warnings(editor, &warnings);
    }
    LIST_FREE(&warnings);
}

void editor_go_on(Editor *editor)
{
    Files *files = &editor->files;
    const Request request = files->pending;
    files->pending = REQUEST_NONE;
    editor->sheet = SHEET_NONE;
    if (request == REQUEST_NEW) {
        name_list_free(&files->maps);
        files->maps = library_list(&editor->document.launch.library, "maps", ".rms");
        editor->sheet = SHEET_NEW;
    } else if (request == REQUEST_OPEN) {
        if (files->place == NULL) {
            files->place = path_copy(word_from(""));
        }
        open_sheet_go_to(editor, files->place);
        editor->sheet = SHEET_OPEN;
    } else if (request != REQUEST_NONE) {
        editor->exit = request == REQUEST_QUIT ? EDITOR_TO_DESKTOP : EDITOR_TO_TITLE;
    }
}

void editor_carry_out(Editor *editor)
{
    const Request request = editor->request;
    editor->request = REQUEST_NONE;
    editor->stale |= request != REQUEST_NONE;
    switch (request) {
    case REQUEST_NONE:
        break;
    case REQUEST_SAVE:
    case REQUEST_SAVE_AS:
        save(editor, request == REQUEST_SAVE_AS);
        break;
    case REQUEST_UNDO:
    case REQUEST_REDO:
        if ((request == REQUEST_UNDO ? document_undo : document_redo)(&editor->document)) {
            editor_forget_choices(editor);
        }
        break;
    case REQUEST_TEST:
        test(editor);
        break;
    case REQUEST_LOAD:
        load(editor);
        break;
    default:
        editor->files.pending = request;
        editor->sheet = SHEET_DISCARD;
        if (document_is_saved(&editor->document)) {
            editor_go_on(editor);
        }
    }
}

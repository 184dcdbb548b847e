// Choosing the folder of the original game, by typing its path or by walking to it.
#include "gfx/ui/keeping.h"
#include "gfx/ui/menus/dialogs.h"
#include "gfx/ui/menus/scroll.h"
#include "io/path_name.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 900,
    HEIGHT = 500,
    LABEL_WIDTH = 90,
    VERDICT_HEIGHT = 80
};

// With "~" spelt out, as a shell would. The caller frees it.
static char *typed_path(const FolderChoice *choice)
{
    const char *home = getenv("HOME");
    const Word typed = word_trim(word_from(choice->path));
    char *path = path_copy(typed);
    if (home != NULL && path[0] == '~' && (path[1] == '/' || path[1] == '\0')) {
        char *whole_path = path_join(home, path + 1 + strspn(path + 1, "/"));
        memory_free(path);
        return whole_path;
    }
    return path;
}

static void list_folders(FolderChoice *choice)
{
    char *path = typed_path(choice);
    NameList names = folder_list(path, NULL);
    name_list_free(&choice->folders);
    for (uint32_t i = 0; i < names.count; i++) {
        char *inner = path_join(path, names.items[i]);
        if (path_is_folder(inner)) {
            LIST_PUSH(&choice->folders, path_copy(word_from(names.items[i])));
        }
        memory_free(inner);
    }
    name_list_free(&names);
    memory_free(path);
}

static void look_inside(Game *game)
{
    FolderChoice *choice = &game->menu.folder;
    char *path = typed_path(choice);
    Install *install = install_open(path, NULL, &choice->verdict);
    choice->sound = install != NULL;
    if (choice->sound) {
        error_format(&choice->verdict, NULL, 0, "%s", GAME_TEXT(game, "folder.found", edition_title(install->edition)));
    }
    notices_log(&game->notices, "folder: %s", choice->verdict.message);
    install_close(install);
    memory_free(path);
}

// Frees the path.
static void go_to(Game *game, char *path)
{
    FolderChoice *choice = &game->menu.folder;
    (void)word_copy(word_from(path), choice->path, sizeof choice->path);
    memory_free(path);
    game->menu.first_row = 0;
    list_folders(choice);
    look_inside(game);
    // Most folders on the way are not meant to be the game's.
    choice->verdict = choice->sound ? choice->verdict : (Error){""};
}

void game_folder_dialog_prepare(Game *game)
{
    const char *kept = game->shell->settings.game_dir;
    const char *home = getenv("HOME");
    go_to(game, path_copy(word_from(kept[0] != '\0' ? kept : home != NULL ? home : "/")));
}

static char *parent_of(char *path)
{
    for (size_t length = strlen(path); length > 1 && path[length - 1] == '/'; length--) {
        path[length - 1] = '\0';
    }
    return path_folder(path);
}

// The first row leads up.
static void run_folders(Game *game, Box box)
{
    const FolderChoice *choice = &game->menu.folder;
    Rows rows = scroll_list(game, box, choice->folders.count + 1);
    uint32_t pressed = UINT32_MAX;
    for (uint32_t i = rows.first; i < rows.end; i++) {
        const Box row = scroll_row(game, &rows);
        Phrase label = phrase_format("%s", i > 0 ? choice->folders.items[i - 1] : game_text(game, "folder.up"));
        text_make_printable(label.chars);
        pressed = form_entry(game, row, i > 0 ? label.chars : "folder.up", false) ? i : pressed;
        paint_text(game->studio, coloured(lettering_ink(game, 20), i > 0 ? INK : FADED_INK),
                   box_inset(row, scaled(&game->layout, 6)), label.chars);
    }
    if (pressed != UINT32_MAX) {
        char *path = typed_path(choice);
        go_to(game, pressed > 0 ? path_join(path, choice->folders.items[pressed - 1]) : parent_of(path));
        memory_free(path);
    }
}

static void use(Game *game, const char *path)
{
    FolderChoice *choice = &game->menu.folder;
    if (settings_set_game_dir(&game->shell->settings, path, &choice->verdict)) {
        keeping_change_sources(game, EXIT_TO_GAME_DIR);
    } else {
        choice->sound = false;
        notices_log(&game->notices, "folder: %s", choice->verdict.message);
    }
}

void game_folder_dialog(Game *game)
{
    FolderChoice *choice = &game->menu.folder;
    Box room = form_sheet(game, game_text(game, "folder.heading"), INK, WIDTH, HEIGHT);
    const Box foot = form_foot(game, &room);
    const Box field = form_label(game, form_row(game, &room, FORM_ROW_HEIGHT), "folder.path", LABEL_WIDTH);
    const Gesture gesture = form_field(game, field, "folder.path", choice->path, sizeof choice->path, false);
    if (gesture == GESTURE_TYPE || gesture == GESTURE_ERASE) {
        choice->verdict = (Error){""};
        list_folders(choice);
    }
    if (form_button(game, form_foot_button(game, foot, 0, 3), "folder.use") ||
        (gesture == GESTURE_PRESS && game->menu.by_keys)) {
        char *path = typed_path(choice);
        use(game, path);
        memory_free(path);
    }
    if (form_button(game, form_foot_button(game, foot, 1, 3), "folder.forget")) {
        use(game, "");
    }
    const bool leaves = form_button(game, form_foot_button(game, foot, 2, 3), "back");
    const bool judged = choice->verdict.message[0] != '\0';
    Prose verdict = prose_begin(game, form_row(game, &room, VERDICT_HEIGHT), lettering_ink(game, 20));
    prose_add(&verdict,
              !judged         ? FADED_INK
              : choice->sound ? LEAF
                              : BAD,
              BULLET_NONE, judged ? choice->verdict.message : game_text(game, "folder.note"));
    run_folders(game, room);
    if (leaves) {
        menu_back(game);
    }
}

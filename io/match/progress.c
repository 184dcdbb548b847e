#include "io/match/progress.h"

#include "io/file.h"
#include "io/path_name.h"
#include "sim/setup_names.h"

#include <string.h>

#define FILE_NAME "progress.txt"
#define MAGIC "muster-progress"

// As the file has it: on one line, with no spaces at its ends.
static Win win_of(Word campaign, uint32_t chapter, Difficulty difficulty)
{
    Win win = {.chapter = chapter, .difficulty = difficulty};
    campaign = word_trim(campaign);
    memcpy(win.campaign, campaign.chars,
           campaign.length < sizeof win.campaign ? campaign.length : sizeof win.campaign - 1);
    text_make_printable(win.campaign);
    return win;
}

static bool read_header(Word line, const char *file, Error *error)
{
    int64_t version = 0;
    if (!word_is(word_take(&line), MAGIC) || !word_to_integer(word_trim(line), &version) || version < 1) {
        return error_at(error, file, 1, "expected '" MAGIC " %d'", PROGRESS_FORMAT_VERSION);
    }
    return version <= PROGRESS_FORMAT_VERSION ||
           error_at(error, file, 1, "a later version of Muster wrote this, in format %.*s", WORD_ARGS(word_trim(line)));
}

static bool read_win(Progress *progress, Word line)
{
    int64_t chapter = 0;
    uint8_t difficulty = 0;
    Error unheeded;
    if (!word_is(word_take(&line), "won") || !word_to_integer(word_take(&line), &chapter) || chapter < 1 ||
        chapter > MAX_CHAPTERS ||
        !setting_parse(SETTING_DIFFICULTY, word_take(&line), &difficulty, NULL, 0, &unheeded)) {
        return false;
    }
    LIST_PUSH(progress, win_of(line, (uint32_t)chapter, (Difficulty)difficulty));
    return true;
}

bool progress_parse(Progress *progress, const Text *text, Warnings *warnings, Error *error)
{
    *progress = (Progress){0};
    Word rest = {text->chars, text->length};
    if (rest.length > 0 && !read_header(word_take_until(&rest, '\n'), text->name, error)) {
        return false;
    }
    for (uint32_t number = 2; rest.length > 0; number++) {
        const Word line = word_trim(word_take_until(&rest, '\n'));
        if (line.length > 0 && line.chars[0] != '#' && !read_win(progress, line)) {
            warn_at(warnings, text->name, number, "expected 'won CHAPTER DIFFICULTY CAMPAIGN'");
        }
    }
    return true;
}

// With no file, the text is empty.
static bool read_file(const char *folder, Text *text, Progress *progress, Warnings *warnings, Error *error)
{
    char *path = folder != NULL ? path_join(folder, FILE_NAME) : NULL;
    char *found = path != NULL ? path_find(path) : NULL;
    *text = (Text){0};
    *progress = (Progress){0};
    const bool read =
        found == NULL || (file_read_text(found, text, error) && progress_parse(progress, text, warnings, error));
    memory_free(found);
    memory_free(path);
    return read;
}

bool progress_load(Progress *progress, Warnings *warnings, Error *error)
{
    char *folder = path_user_folder(USER_DATA);
    Text text;
    const bool read = read_file(folder, &text, progress, warnings, error);
    text_free(&text);
    memory_free(folder);
    return read;
}

const Win *progress_find(const Progress *progress, const char *campaign, uint32_t chapter)
{
    const Win wanted = win_of(word_from(campaign), chapter, 0);
    const Win *hardest = NULL;
    for (uint32_t i = 0; i < progress->count; i++) {
        const Win *win = &progress->items[i];
        if (win->chapter == chapter && strcmp(win->campaign, wanted.campaign) == 0 &&
            (hardest == NULL || win->difficulty < hardest->difficulty)) {
            hardest = win;
        }
    }
    return hardest;
}

bool progress_is_open(const Progress *progress, const char *campaign, uint32_t chapter)
{
    return chapter == 1 || progress_find(progress, campaign, chapter) != NULL ||
           progress_find(progress, campaign, chapter - 1) != NULL;
}

static bool write_file(const char *folder, const Text *before, Win win, Error *error)
{
    char *path = path_join(folder, FILE_NAME);
    FileOutput output;
    bool written =
        folder_create(folder, error) && file_create(&output, before->name != NULL ? before->name : path, error);
    if (written) {
        if (before->length > 0) {
            (void)fprintf(output.stream, "%s%s", before->chars, before->chars[before->length - 1] == '\n' ? "" : "\n");
        } else {
            (void)fprintf(output.stream, MAGIC " %d\n", PROGRESS_FORMAT_VERSION);
        }
        (void)fprintf(output.stream, "won %u %s %s\n", win.chapter,
                      setting_name(SETTING_DIFFICULTY, (uint8_t)win.difficulty), win.campaign);
        written = file_commit(&output, error);
    }
    memory_free(path);
    return written;
}

bool progress_record(const char *campaign, uint32_t chapter, Difficulty difficulty, Error *error)
{
    char *folder = path_user_folder(USER_DATA);
    if (folder == NULL) {
        return error_at(error, NULL, 0, "there is no home folder to keep the campaigns' progress in");
    }
    Text text;
    Progress progress;
    bool kept = read_file(folder, &text, &progress, NULL, error);
    const Win *earlier = progress_find(&progress, campaign, chapter);
    if (kept && (earlier == NULL || difficulty < earlier->difficulty)) {
        kept = write_file(folder, &text, win_of(word_from(campaign), chapter, difficulty), error);
    }
    LIST_FREE(&progress);
    text_free(&text);
    memory_free(folder);
    return kept;
}

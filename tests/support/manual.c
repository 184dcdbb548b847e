#include "tests/support/manual.h"

#include "io/file.h"
#include "io/path_name.h"
#include "tests/support/data.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

// NULL unless the line ends in "`NAME`:".
static char *named_file(Word line)
{
    if (line.length < 2 || memcmp(line.chars + line.length - 2, "`:", 2) != 0) {
        return NULL;
    }
    size_t start = line.length - 2;
    while (start > 0 && line.chars[start - 1] != '`') {
        start--;
    }
    return path_copy((Word){line.chars + start, line.length - 2 - start});
}

static void follow_block(Word *rest, Word introduction, NameList *commands)
{
    char *file = named_file(introduction);
    const char *start = rest->chars;
    Word line = word_take_until(rest, '\n');
    for (; rest->length > 0 && !word_is(line, "```"); line = word_take_until(rest, '\n')) {
        Word arguments = line;
        if (file == NULL && word_is(word_take(&arguments), "muster")) {
            LIST_PUSH(commands, path_copy(word_trim(arguments)));
        }
    }
    if (file != NULL) {
        scratch_write_bytes(file, start, (size_t)(line.chars - start));
    }
    memory_free(file);
}

NameList manual_follow(const char *page)
{
    Text text;
    Error error;
    cr_assert(file_read_text(source_file(page).text, &text, &error), "%s", error.message);
    NameList commands = {0};
    Word introduction = word_from("");
    for (Word rest = {text.chars, text.length}; rest.length > 0;) {
        const Word line = word_take_until(&rest, '\n');
        if (word_is(line, "```")) {
            follow_block(&rest, introduction, &commands);
        }
        introduction = line.length > 0 ? line : introduction;
    }
    text_free(&text);
    return commands;
}

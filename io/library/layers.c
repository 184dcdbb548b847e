// Files that add up from mod to mod.
#include "core/hash.h"
#include "core/sort.h"
#include "io/library/parts.h"
#include "io/pack/embedded.h"

#include <stdlib.h>
#include <string.h>

static uint64_t hash_line(Word line)
{
    return hash_bytes(line.chars, line.length, 0);
}

static KeyList hash_lines(const Text *text)
{
    KeyList hashes = {0};
    KeyList spare = {0};
    for (Word rest = {text->chars, text->length}; rest.length > 0;) {
        LIST_PUSH(&hashes, hash_line(word_take_until(&rest, '\n')));
    }
    sort_keys(&hashes, &spare);
    LIST_FREE(&spare);
    return hashes;
}

static int compare_hashes(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

// They would undo what an earlier mod has changed. The others keep their numbers.
static void blank_unedited_lines(Text *copy, const KeyList *built_in)
{
    for (Word rest = {copy->chars, copy->length}; rest.length > 0 && built_in->count > 0;) {
        const Word line = word_take_until(&rest, '\n');
        const uint64_t hash = hash_line(line);
        if (bsearch(&hash, built_in->items, built_in->count, sizeof hash, compare_hashes) != NULL) {
            memset(copy->chars + (line.chars - copy->chars), ' ', line.length);
        }
    }
}

bool library_read_layers(const FileSource *source, const char *name, TextList *texts, Error *error)
{
    *texts = (TextList){0};
    const Library *library = library_of(source);
    if (library == NULL || !library_check_name(name, error)) {
        return library == NULL;
    }
    const FileSource pack = pack_source();
    KeyList built_in = {0};
    Text text;
    if (pack_find(name) != NULL && source_read(&pack, name, &text, error)) {
        built_in = hash_lines(&text);
        LIST_PUSH(texts, text);
    }
    bool read = true;
    for (uint32_t i = library->folder_count; i-- > 0 && read;) {
        char *found = folder_find(library->folders[i], name);
        if (found != NULL && (read = library_read_found(found, &text, error))) {
            blank_unedited_lines(&text, &built_in);
            LIST_PUSH(texts, text);
        }
    }
    LIST_FREE(&built_in);
    return read;
}

void text_list_free(TextList *texts)
{
    for (uint32_t i = 0; i < texts->count; i++) {
        text_free(&texts->items[i]);
    }
    LIST_FREE(texts);
}

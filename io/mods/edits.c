#include "io/mods/edits.h"

#include "io/file.h"
#include "io/library.h"
#include "io/mods/skim.h"
#include "io/pack/embedded.h"
#include "io/path_name.h"

#include <stdlib.h>
#include <string.h>

static const char *const FOLDERS[] = {"rules", "models", "sounds", "strings", "maps", "ai", "scenes", "campaigns"};

static int compare_things(const void *a, const void *b)
{
    return strcmp(((const ModEdit *)a)->thing, ((const ModEdit *)b)->thing);
}

static int compare_edits(const void *left, const void *right)
{
    const ModEdit *a = left;
    const ModEdit *b = right;
    const int order = compare_things(a, b);
    const uint64_t a_place = (uint64_t)a->file << 32 | a->line;
    const uint64_t b_place = (uint64_t)b->file << 32 | b->line;
    return order != 0 ? order : (a_place > b_place) - (a_place < b_place);
}

static void sort_edits(ModEditList *edits)
{
    if (edits->count > 0) {
        qsort(edits->items, edits->count, sizeof(ModEdit), compare_edits);
    }
}

const ModEdit *mod_edit_find(const ModEditList *edits, const ModEdit *like)
{
    return edits->count > 0 ? bsearch(like, edits->items, edits->count, sizeof *like, compare_things) : NULL;
}

static bool is_among(const ModEditList *edits, const ModEdit *wanted)
{
    for (const ModEdit *edit = edits->items; edit != NULL && edit < edits->items + edits->count; edit++) {
        if (edit->hash == wanted->hash && compare_things(edit, wanted) == 0) {
            return true;
        }
    }
    return false;
}

// Of a copy of a built-in file, only what differs from that.
static void add_blocks(ModEdits *mod, const char *name, const char *path)
{
    const FileSource pack = pack_source();
    ModEditList built_in = {0};
    Text text;
    Error unheard;
    if (source_read(&pack, name, &text, &unheard)) {
        skim_text(name, &text, 0, &built_in);
        text_free(&text);
    }
    uint32_t kept = mod->edits.count;
    if (file_read_text(path, &text, &unheard)) {
        skim_text(name, &text, mod->files.count, &mod->edits);
        text_free(&text);
    }
    for (uint32_t i = kept; i < mod->edits.count; i++) {
        if (!is_among(&built_in, &mod->edits.items[i])) {
            mod->edits.items[kept++] = mod->edits.items[i];
        }
    }
    mod->edits.count = kept;
    LIST_FREE(&built_in);
}

// Such a file hides no other of its name.
static bool adds_up(const char *name)
{
    Word rest = word_from(name);
    return skim_knows(name) && (word_is(word_take_until(&rest, '/'), "strings") || word_is(rest, CHANGES_FILE));
}

static void add_file(ModEdits *mod, const char *name, const char *path)
{
    if (library_is_unedited(name, path)) {
        mod->unedited_count++;
        return;
    }
    if (skim_knows(name)) {
        add_blocks(mod, name, path);
    }
    if (!adds_up(name)) {
        ModEdit edit = {.file = mod->files.count};
        edit_set_thing(&edit, "file '%s'", name);
        LIST_PUSH(&mod->edits, edit);
    }
    LIST_PUSH(&mod->files, path_copy(word_from(name)));
}

static NameList list_top_folders(const char *folder, const char *only)
{
    NameList names = folder_list(folder, NULL);
    NameList known = {0};
    for (uint32_t i = 0; i < names.count; i++) {
        const Word name = word_from(names.items[i]);
        if (only != NULL ? word_is(name, only) : word_find(name, FOLDERS, COUNT_OF(FOLDERS)) >= 0) {
            LIST_PUSH(&known, path_copy(name));
        }
    }
    name_list_free(&names);
    return known;
}

static void drop_repeats(ModEditList *edits)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < edits->count; i++) {
        if (kept == 0 || compare_things(&edits->items[kept - 1], &edits->items[i]) != 0) {
            edits->items[kept++] = edits->items[i];
        }
    }
    edits->count = kept;
}

ModEdits mod_list_edits(const char *folder, const char *only)
{
    ModEdits mod = {0};
    NameList met = list_top_folders(folder, only);
    for (uint32_t next = 0; next < met.count; next++) {
        char *path = path_join(folder, met.items[next]);
        NameList inside = folder_list(path, NULL);
        for (uint32_t i = 0; i < inside.count && met.count < MAX_MOD_FILES; i++) {
            char *name = path_join(met.items[next], inside.items[i]);
            LIST_PUSH(&met, name);
        }
        if (!path_is_folder(path)) {
            add_file(&mod, met.items[next], path);
        }
        name_list_free(&inside);
        memory_free(path);
    }
    name_list_free(&met);
    sort_edits(&mod.edits);
    drop_repeats(&mod.edits);
    return mod;
}

void mod_edits_free(ModEdits *edits)
{
    name_list_free(&edits->files);
    LIST_FREE(&edits->edits);
}

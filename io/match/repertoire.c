#include "io/match/repertoire.h"

#include "io/path_name.h"

#include <stdio.h>
#include <string.h>

typedef struct Compiler {
    const Library *library;
    Progress progress;
    NameList chapters; // the scenes that campaigns use
    Repertoire repertoire;
} Compiler;

static char *chapter_name(const char *campaign, uint32_t number)
{
    const size_t size = strlen(campaign) + sizeof ":4294967295";
    char *name = memory_alloc(size, 1);
    (void)snprintf(name, size, "%s:%u", campaign, number);
    return name;
}

static void set_title(Listing *listing, Word title)
{
    (void)snprintf(listing->title, sizeof listing->title, "%.*s", (int)title.length, title.chars);
    text_make_printable(listing->title);
}

static Listing list_chapter(const Compiler *compiler, const Campaign *campaign, const char *name, uint32_t number)
{
    const Win *win = progress_find(&compiler->progress, campaign->title, number);
    Listing listing = {.kind = LISTING_CHAPTER,
                       .name = chapter_name(name, number),
                       .number = number,
                       .wins = win != NULL,
                       .best = win != NULL ? win->difficulty : DIFFICULTY_EASIEST,
                       .locked = !progress_is_open(&compiler->progress, campaign->title, number)};
    set_title(&listing, word_from(campaign->chapters.items[number - 1].title));
    return listing;
}

// One that cannot be read is listed all the same: choosing it tells why.
static void add_campaign(Compiler *compiler, const char *name, Word file_title)
{
    Repertoire *repertoire = &compiler->repertoire;
    Campaign campaign;
    Error unheeded;
    const bool read = campaign_open(&campaign, compiler->library, name, &unheeded);
    Listing head = {
        .kind = LISTING_CAMPAIGN, .campaign = repertoire->count, .number = read ? campaign.chapters.count : 0};
    uint32_t next = 0;
    set_title(&head, read ? word_from(campaign.title) : file_title);
    LIST_PUSH(repertoire, head);
    for (uint32_t number = 1; number <= head.number; number++) {
        Listing chapter = list_chapter(compiler, &campaign, name, number);
        chapter.campaign = head.campaign;
        head.wins += chapter.wins;
        next = next == 0 && chapter.wins == 0 ? number : next;
        LIST_PUSH(repertoire, chapter);
        LIST_PUSH(&compiler->chapters, path_copy(word_from(campaign.chapters.items[number - 1].scene)));
    }
    head.name = chapter_name(name, max_u32(next, 1));
    repertoire->items[head.campaign] = head;
    if (read) {
        campaign_free(&campaign);
    }
}

static void add_scenario(Compiler *compiler, const char *name, Word file_title)
{
    if (word_find(word_from(name), (const char *const *)compiler->chapters.items, compiler->chapters.count) < 0) {
        Listing listing = {
            .kind = LISTING_SCENARIO, .name = path_copy(word_from(name)), .campaign = compiler->repertoire.count};
        set_title(&listing, file_title);
        LIST_PUSH(&compiler->repertoire, listing);
    }
}

// Frees both lists. The library's own go by bare names, and the original's by their paths.
static void add_each(Compiler *compiler, NameList names, NameList paths, void (*add)(Compiler *, const char *, Word))
{
    for (uint32_t i = 0; i < names.count; i++) {
        add(compiler, names.items[i], word_from(names.items[i]));
    }
    for (uint32_t i = 0; i < paths.count; i++) {
        add(compiler, paths.items[i], path_title(paths.items[i]));
    }
    name_list_free(&names);
    name_list_free(&paths);
}

Repertoire repertoire_read(const Library *library, Warnings *warnings)
{
    Compiler compiler = {.library = library};
    Error error;
    if (!progress_load(&compiler.progress, warnings, &error)) {
        warn_at(warnings, NULL, 0, "%s", error.message);
    }
    add_each(&compiler, library_list(library, "campaigns", ".campaign"), library_campaigns(library), add_campaign);
    add_each(&compiler, library_list(library, "scenes", ".scene"), library_scenarios(library), add_scenario);
    name_list_free(&compiler.chapters);
    LIST_FREE(&compiler.progress);
    return compiler.repertoire;
}

void repertoire_free(Repertoire *repertoire)
{
    for (uint32_t i = 0; i < repertoire->count; i++) {
        memory_free(repertoire->items[i].name);
    }
    LIST_FREE(repertoire);
}

const Listing *repertoire_find(const Repertoire *repertoire, const char *name)
{
    for (uint32_t i = 0; i < repertoire->count; i++) {
        const Listing *listing = &repertoire->items[i];
        if ((listing->kind != LISTING_CAMPAIGN || listing->number == 0) && strcmp(listing->name, name) == 0) {
            return listing;
        }
    }
    return NULL;
}

const Listing *repertoire_find_chapter(const Repertoire *repertoire, const char *campaign, uint32_t number,
                                       const char *played)
{
    const Listing *hint = repertoire_find(repertoire, played);
    const Listing *found = NULL;
    for (uint32_t i = 0; i < repertoire->count; i++) {
        const Listing *listing = &repertoire->items[i];
        if (listing->kind == LISTING_CHAPTER && listing->number == number &&
            strcmp(repertoire->items[listing->campaign].title, campaign) == 0 &&
            (found == NULL || (hint != NULL && hint->campaign == listing->campaign))) {
            found = listing;
        }
    }
    return found;
}

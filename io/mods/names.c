// Telling people which mods a match has.
#include "io/mods.h"

#include <stdio.h>
#include <string.h>

static const char *space_before(const char *version)
{
    return version[0] != '\0' ? " " : "";
}

ModWords mods_in_words(const ModTags *mods)
{
    ModWords words;
    const size_t room = sizeof words.text - sizeof ", and 16 more";
    size_t length = (size_t)snprintf(words.text, sizeof words.text, "%s",
                                     mods->count == 0   ? "no mods"
                                     : mods->count == 1 ? "the mod"
                                                        : "the mods");
    for (uint32_t i = 0; i < mods->count; i++) {
        const ModTag *mod = &mods->items[i];
        if (length + strlen(mod->name) + strlen(mod->version) + sizeof ",  " > room) {
            (void)snprintf(words.text + length, sizeof words.text - length, ", and %u more", mods->count - i);
            break;
        }
        length += (size_t)snprintf(words.text + length, sizeof words.text - length, "%s %s%s%s", i > 0 ? "," : "",
                                   mod->name, space_before(mod->version), mod->version);
    }
    return words;
}

static const ModTag *find_tag(const ModTags *mods, const char *name)
{
    for (uint32_t i = 0; i < mods->count; i++) {
        if (word_is(word_from(name), mods->items[i].name)) {
            return &mods->items[i];
        }
    }
    return NULL;
}

void mods_compare(const ModTags *wanted, const Library *library, const char *where, Warnings *warnings)
{
    for (const ModTag *mod = wanted->items; mod < wanted->items + wanted->count; mod++) {
        const ModTag *had = find_tag(&library->mods, mod->name);
        if (had == NULL) {
            warn_at(warnings, where, 0,
                    "the match has the mod %s%s%s, which is not in use here: its rules hold, without its models, "
                    "sounds and words",
                    mod->name, space_before(mod->version), mod->version);
        } else if (strcmp(had->version, mod->version) != 0) {
            warn_at(warnings, where, 0, "the match has version '%s' of the mod %s, and this is '%s'", mod->version,
                    mod->name, had->version);
        }
    }
}

// muster check, for the descriptions of sounds.
#include "tools/check.h"

#ifdef MUSTER_GFX
#include "gfx/audio/book.h"

// The game passes over a unit that its rules lack, so this is where a misspelt one shows.
static void check_units(const Check *check, const SoundBook *book, const Rules *rules)
{
    for (uint32_t i = 0; i < book->bindings.count; i++) {
        const Binding *binding = &book->bindings.items[i];
        if (binding->unit[0] != '\0' && rules_find_unit(rules, word_from(binding->unit)) == NO_ID) {
            warn_at(check->warnings, check->path, 0, "the sound '%s' is for '%s', which is not a unit of these rules",
                    book->sounds.items[binding->sound].name, binding->unit);
        }
    }
}

// Ambience and music are synthesised as they play.
static void check_recordings(const Check *check, const SoundBook *book)
{
    bool streamed[MAX_SOUNDS] = {false};
    for (uint32_t i = 0; i < book->bindings.count; i++) {
        streamed[book->bindings.items[i].sound] |= book->bindings.items[i].occasion >= ON_FIELD;
    }
    for (uint32_t i = 0; i < book->notes.count; i++) {
        streamed[book->notes.items[i].instrument] = true;
    }
    for (uint32_t i = 0; i < book->sounds.count; i++) {
        if (streamed[i] && book->sounds.items[i].recording.count > 0) {
            warn_at(check->warnings, check->path, 0, "the file of the sound '%s' is not heard in ambience or in tunes",
                    book->sounds.items[i].name);
        }
    }
}

bool check_sound_book(const Check *check, const FileSource *files, const Rules *rules)
{
    SoundBook book;
    const bool sound = book_read(&book, files, check->error);
    check_note(check, "sounds", book.sounds.count);
    check_note(check, "tunes", book.tunes.count);
    check_units(check, &book, rules);
    check_recordings(check, &book);
    book_free(&book);
    return sound;
}

bool check_sound_text(const Check *check)
{
    Launch launch;
    if (!launch_rules(&launch, check->setup, check->warnings, check->error)) {
        return false;
    }
    Neighbours neighbours = {.path = check->path, .library = library_source(&launch.library)};
    const FileSource files = check_neighbours(&neighbours);
    const bool sound =
        check_sound_book(check, &files, launch.rules) &&
        (neighbours.path_was_read ||
         error_at(check->error, check->path, 0,
                  "sounds are read from interface.txt, world.txt, ambience.txt, music.txt and changes.txt"));
    launch_close(&launch);
    return sound;
}
#else
bool check_sound_text(const Check *check)
{
    return error_at(check->error, check->path, 0, "this build has no sound (MUSTER_GFX=OFF)");
}
#endif

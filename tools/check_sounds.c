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

bool check_sound_text(const Check *check)
{
    Launch launch;
    if (!launch_rules(&launch, check->setup, check->warnings, check->error)) {
        return false;
    }
    Neighbours neighbours = {.path = check->path, .library = library_source(&launch.library)};
    const FileSource files = check_neighbours(&neighbours);
    SoundBook book;
    const bool sound = book_read(&book, &files, check->error) &&
                       (neighbours.path_was_read ||
                        error_at(check->error, check->path, 0,
                                 "sounds are read from interface.txt, world.txt, ambience.txt and music.txt"));
    check_note(check, "sounds", book.sounds.count);
    check_note(check, "tunes", book.tunes.count);
    check_units(check, &book, launch.rules);
    book_free(&book);
    launch_close(&launch);
    return sound;
}
#else
bool check_sound_text(const Check *check)
{
    return error_at(check->error, check->path, 0, "this build has no sound (MUSTER_GFX=OFF)");
}
#endif

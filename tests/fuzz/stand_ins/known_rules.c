// Reading, storing and comparing rules have targets of their own, and would take most of the time of those that start
// a match for each input. The linker sends their calls here, where all rules are the built-in ones, read once.
#include "core/source.h"
#include "tests/fuzz/play.h"

const Rules *known_pack_rules(const FileSource *files, const Text *changes, uint32_t change_count, Warnings *warnings,
                              Error *error) __asm__("__wrap_pack_load_changed_rules");
const Rules *known_saved_rules(const char *name, const ByteWriter *contents,
                               Error *error) __asm__("__wrap_save_restore_rules");
uint64_t known_fingerprint(const Rules *rules) __asm__("__wrap_rules_fingerprint");
void known_rules_stay(Rules *rules) __asm__("__wrap_rules_destroy");

const Rules *known_pack_rules(const FileSource *files, const Text *changes, uint32_t change_count, Warnings *warnings,
                              Error *error)
{
    (void)files, (void)changes, (void)change_count, (void)warnings, (void)error;
    return play_rules();
}

const Rules *known_saved_rules(const char *name, const ByteWriter *contents, Error *error)
{
    (void)name, (void)contents, (void)error;
    return play_rules();
}

uint64_t known_fingerprint(const Rules *rules)
{
    (void)rules;
    return 0;
}

void known_rules_stay(Rules *rules)
{
    (void)rules;
}

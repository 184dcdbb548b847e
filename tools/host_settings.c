#include "tools/host_settings.h"

#include "core/suggestion.h"
#include "io/file.h"
#include "io/path_name.h"

#include "tools/setup_flags.h"
#include <ini.h>
#include <string.h>

void kept_values_free(KeptValues *values)
{
    for (uint32_t i = 0; i < values->count; i++) {
        memory_free(values->items[i]);
    }
    LIST_FREE(values);
}

static bool apply(const Option *option, const char *value, KeptValues *values, Error *error)
{
    static const char *const ANSWERS[] = {"no", "yes", "false", "true", "off", "on"};
    if (option->value != NULL) {
        LIST_PUSH(values, path_copy(word_from(value)));
        return option->read(option, values->items[values->count - 1], error);
    }
    const int32_t answer = word_find(word_from(value), ANSWERS, COUNT_OF(ANSWERS));
    if (answer < 0) {
        return error_at(error, option->name, 0, "expected yes or no, not '%s'", value);
    }
    *(bool *)option->target = answer % 2 == 1;
    return true;
}

static bool apply_by_name(const OptionGroup *groups, size_t count, const char *name, const char *value,
                          KeptValues *values, Error *error)
{
    Suggestion suggestion = {.word = word_from(name), .text = ""};
    for (const OptionGroup *group = groups; group < groups + count; group++) {
        for (const Option *option = group->options; option < group->options + group->count; option++) {
            if (word_is(suggestion.word, option->name + 2)) {
                return apply(option, value, values, error);
            }
            suggestion_consider(&suggestion, option->name + 2);
        }
    }
    return error_at(error, NULL, 0, "unknown setting '%s'%s", name, suggestion.text);
}

typedef struct Reading {
    const OptionGroup *groups;
    size_t count;
    KeptValues *values;
    Error fault; // the first
} Reading;

static int read_setting(void *context, const char *section, const char *name, const char *value)
{
    (void)section;
    Reading *reading = context;
    return reading->fault.message[0] == '\0' &&
           apply_by_name(reading->groups, reading->count, name, value, reading->values, &reading->fault);
}

bool host_settings_read(const char *path, const OptionGroup *groups, size_t count, KeptValues *values, Error *error)
{
    Text text;
    if (!file_read_text(path, &text, error)) {
        return false;
    }
    Reading reading = {groups, count, values, {""}};
    const int line = ini_parse_string(text.chars, read_setting, &reading);
    text_free(&text);
    return line == 0 || error_at(error, path, (uint32_t)line, "%s",
                                 reading.fault.message[0] != '\0' ? reading.fault.message : "expected NAME = VALUE");
}

bool host_setting_for_admin(LaunchOptions *setup, const char *name, const char *value, KeptValues *values, Error *error)
{
    static const char *const NAMES[] = {"map",     "size",  "seed",       "players", "ai",        "difficulty",
                                        "civ",     "team",  "pop",        "age",     "resources", "mode",
                                        "victory", "teams", "visibility", "sandbox"};
    if (word_find(word_from(name), NAMES, COUNT_OF(NAMES)) < 0) {
        return error_at(error, NULL, 0, "'%s' cannot be set from here; humans and these can: %s", name,
                        alternatives_list(NAMES, COUNT_OF(NAMES)).text);
    }
    if (strpbrk(value, "/\\.") != NULL) {
        return error_at(error, NULL, 0, "maps and scripts go by their names here, not by their files");
    }
    const LaunchOptions before = *setup;
    const SetupFlags flags = setup_flags(setup);
    *setup = before;
    return apply_by_name(&(OptionGroup){"", flags.options, flags.count}, 1, name, value, values, error);
}

#include "tools/completion.h"

#include "io/library.h"
#include "sim/mapgen/mapgen.h"
#include "sim/setup_names.h"

#include <string.h>

typedef struct Typing {
    const Subcommand *subcommand;
    const char *previous, *current; // words
} Typing;

// Flags that take the name of a file in the library.
static const struct {
    const char *flag, *folder, *extension;
    const char *more; // lines
} SCRIPT_FLAGS[] = {
    {"--map", "maps", ".rms", ""}, {"--ai", "ai", ".per", "none\nrandom\n"}, {"--scenario", "scenes", ".scene", ""}};

static const char *const SETTING_FLAGS[] = {
    [SETTING_AGE] = "--age",   [SETTING_DIFFICULTY] = "--difficulty", [SETTING_STOCK] = "--resources",
    [SETTING_MODE] = "--mode", [SETTING_TEAMS] = "--teams",           [SETTING_REVEAL] = "--visibility"};

// `placeholder` is what the help calls a value or the operands, such as "NAME|FILE.rms".
static const char *paths_for(const char *placeholder)
{
    static const char *const FILES[] = {"FILE", "PNG", "TRACE", "SCENE", "A B"};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        if (strstr(placeholder, FILES[i]) != NULL) {
            return "files";
        }
    }
    return strstr(placeholder, "DIR") != NULL ? "folders" : "words";
}

static void offer_scripts(const char *folder, const char *extension)
{
    Library library;
    Error error;
    if (!library_open(&library, NULL, 0, &error)) {
        return;
    }
    NameList names = library_list(&library, folder, extension);
    for (uint32_t i = 0; i < names.count; i++) {
        text_make_printable(names.items[i]);
        (void)puts(names.items[i]);
    }
    name_list_free(&names);
    library_close(&library);
}

static void offer_setting(Setting setting)
{
    Error error;
    uint8_t parsed = 0;
    for (uint8_t value = 0; setting_parse(setting, word_from(setting_name(setting, value)), &parsed, NULL, 0, &error);
         value++) {
        (void)puts(setting_name(setting, value));
    }
}

static void offer_values(const Option *option)
{
    (void)puts(paths_for(option->value));
    const Word flag = word_from(option->name);
    for (size_t i = 0; i < COUNT_OF(SCRIPT_FLAGS); i++) {
        if (word_is(flag, SCRIPT_FLAGS[i].flag)) {
            offer_scripts(SCRIPT_FLAGS[i].folder, SCRIPT_FLAGS[i].extension);
            (void)fputs(SCRIPT_FLAGS[i].more, stdout);
        }
    }
    const int32_t setting = word_find(flag, SETTING_FLAGS, COUNT_OF(SETTING_FLAGS));
    if (setting >= 0) {
        offer_setting((Setting)setting);
    }
    for (size_t i = 0; i < MAP_SIZE_COUNT && word_is(flag, "--size"); i++) {
        (void)puts(MAP_SIZES[i].name);
    }
}

// The flag whose value is being typed, or NULL.
static const Option *awaiting_value(const Typing *typing, const OptionGroup groups[FLAG_GROUP_COUNT])
{
    const size_t name_length = strcspn(typing->current, "=");
    const bool joined = typing->current[0] == '-' && typing->current[name_length] == '=';
    const Word name = joined ? (Word){typing->current, name_length} : word_from(typing->previous);
    Error unknown;
    const Option *option = options_find(groups, FLAG_GROUP_COUNT, name, &unknown);
    return option != NULL && option->value != NULL ? option : NULL;
}

static void offer_arguments(void *context, const OptionGroup groups[FLAG_GROUP_COUNT])
{
    const Typing *typing = context;
    const Option *awaiting = awaiting_value(typing, groups);
    if (awaiting != NULL) {
        offer_values(awaiting);
        return;
    }
    const char *paths = typing->current[0] == '-' ? "words" : paths_for(typing->subcommand->operands);
    (void)puts(paths);
    for (size_t group = 0; group < FLAG_GROUP_COUNT && strcmp(paths, "words") == 0; group++) {
        for (size_t i = 0; i < groups[group].count; i++) {
            const Option *option = &groups[group].options[i];
            if (option->help != NULL) {
                (void)printf("%s\t%s\n", option->name, option->help);
            }
        }
    }
}

static void offer_subcommands(const Program *program, const char *current)
{
    (void)puts("words");
    if (current[0] == '-') {
        (void)puts("--help\tlist the subcommands\n--version\tprint the version");
        return;
    }
    for (size_t i = 0; i < program->subcommand_count; i++) {
        if (program->subcommands[i].run != NULL) {
            (void)printf("%s\t%s\n", program->subcommands[i].name, program->subcommands[i].summary);
        }
    }
}

void completion_print(const Program *program, const char *const *words, size_t count)
{
    const char *current = count > 0 ? words[count - 1] : "";
    if (count <= 1 || (count == 2 && strcmp(words[0], "help") == 0)) {
        offer_subcommands(program, current);
        return;
    }
    Error unknown;
    Typing typing = {program_find(program, words[0], &unknown), words[count - 2], current};
    if (typing.subcommand == NULL) {
        (void)puts("words");
        return;
    }
    cli_visit_flags(typing.subcommand, (FlagVisitor){offer_arguments, &typing});
}

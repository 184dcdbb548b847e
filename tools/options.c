#include "tools/options.h"

#include "core/suggestion.h"

#include <inttypes.h>
#include <string.h>

enum {
    HELP_COLUMN = 30
};

bool option_read_integer(const char *flag, Word word, int64_t low, int64_t high, int64_t *value, Error *error)
{
    if (!word_to_integer(word, value) || *value < low || *value > high) {
        return error_at(error, flag, 0, "expected a whole number from %" PRId64 " to %" PRId64 ", not '%.*s'", low,
                        high, WORD_ARGS(word));
    }
    return true;
}

bool option_read_decimal(const char *flag, Word word, Milli low, Milli high, Milli *value, Error *error)
{
    if (!word_to_milli(word, value) || *value < low || *value > high) {
        return error_at(error, flag, 0, "expected a number from %.10g to %.10g, not '%.*s'", (double)low / MILLI_ONE,
                        (double)high / MILLI_ONE, WORD_ARGS(word));
    }
    return true;
}

static bool read_switch(const Option *option, const char *value, Error *error)
{
    (void)value;
    (void)error;
    *(bool *)option->target = true;
    return true;
}

static bool read_text(const Option *option, const char *value, Error *error)
{
    (void)error;
    *(const char **)option->target = value;
    return true;
}

static bool read_integer(const Option *option, const char *value, Error *error)
{
    int64_t number = 0;
    if (!option_read_integer(option->name, word_from(value), option->low, option->high, &number, error)) {
        return false;
    }
    *(int32_t *)option->target = (int32_t)number;
    return true;
}

static bool read_decimal(const Option *option, const char *value, Error *error)
{
    return option_read_decimal(option->name, word_from(value), (Milli)option->low, (Milli)option->high, option->target,
                               error);
}

Option option_switch(const char *name, const char *help, bool *target)
{
    return option_custom(name, NULL, help, read_switch, target);
}

Option option_text(const char *name, const char *value, const char *help, const char **target)
{
    return option_custom(name, value, help, read_text, target);
}

Option option_integer(const char *name, const char *value, const char *help, int32_t *target, int32_t low, int32_t high)
{
    return (Option){name, value, help, read_integer, target, low, high};
}

Option option_decimal(const char *name, const char *value, const char *help, Milli *target, Milli low, Milli high)
{
    return (Option){name, value, help, read_decimal, target, low, high};
}

Option option_custom(const char *name, const char *value, const char *help, OptionReader read, void *target)
{
    return (Option){.name = name, .value = value, .help = help, .read = read, .target = target};
}

const Option *options_find(const OptionGroup *groups, size_t group_count, Word name, Error *error)
{
    Suggestion suggestion = {.word = name};
    for (const OptionGroup *group = groups; group < groups + group_count; group++) {
        for (size_t i = 0; i < group->count; i++) {
            if (word_is(name, group->options[i].name)) {
                return &group->options[i];
            }
            suggestion_consider(&suggestion, group->options[i].name);
        }
    }
    error_format(error, NULL, 0, "%.*s: unknown flag%s", WORD_ARGS(name),
                 suggestion.text[0] != '\0' ? suggestion.text : "; --help lists them");
    return NULL;
}

static bool is_long_flag(const char *argument)
{
    return argument[0] == '-' && argument[1] == '-';
}

// Reads the flag at `*next`, and steps past it and its value.
static bool parse_flag(const OptionGroup *groups, size_t group_count, const char *const **next, const char *const *end,
                       Error *error)
{
    const char *argument = *(*next)++;
    Word name = {argument, strcspn(argument, "=")};
    const char *value = argument[name.length] == '=' ? argument + name.length + 1 : NULL;
    const Option *option = options_find(groups, group_count, name, error);
    if (option == NULL) {
        return false;
    }
    if (option->value == NULL) {
        return value == NULL ? option->read(option, NULL, error) : error_at(error, option->name, 0, "takes no value");
    }
    if (value == NULL && *next < end && !is_long_flag(**next)) {
        value = *(*next)++;
    }
    if (value == NULL || value[0] == '\0') {
        return error_at(error, option->name, 0, "needs a value: %s %s", option->name, option->value);
    }
    return option->read(option, value, error);
}

bool options_parse(const OptionGroup *groups, size_t group_count, const char *const *arguments, size_t count,
                   Operands *operands, Error *error)
{
    bool flags_over = false;
    for (const char *const *next = arguments; next < arguments + count;) {
        if (flags_over || (*next)[0] != '-' || (*next)[1] == '\0') {
            LIST_PUSH(operands, *next);
            next++;
        } else if (strcmp(*next, "--") == 0) {
            flags_over = true;
            next++;
        } else if (!parse_flag(groups, group_count, &next, arguments + count, error)) {
            return false;
        }
    }
    return true;
}

void options_print_help(const OptionGroup *groups, size_t group_count, FILE *out)
{
    for (const OptionGroup *group = groups; group < groups + group_count; group++) {
        if (group->count > 0) {
            (void)fprintf(out, "\n%s:\n", group->title);
        }
        for (size_t i = 0; i < group->count; i++) {
            const Option *option = &group->options[i];
            if (option->help != NULL) {
                int used = fprintf(out, "  %s %s", option->name, option->value != NULL ? option->value : "");
                (void)fprintf(out, "%*s%s\n", max_i32(HELP_COLUMN - used, 1), "", option->help);
            }
        }
    }
}

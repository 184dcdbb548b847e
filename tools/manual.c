#include "tools/manual.h"

// Plain text, as roff must have it.
static void print_text(const char *text)
{
    (void)fputs(text[0] == '.' ? "\\&" : "", stdout);
    for (; *text != '\0'; text++) {
        const char *escape = *text == '-' ? "\\-" : *text == '\\' ? "\\e" : *text == '\'' ? "\\(aq" : NULL;
        (void)(escape != NULL ? fputs(escape, stdout) : putchar(*text));
    }
}

static void print_line(const char *before, const char *text, const char *after)
{
    (void)fputs(before, stdout);
    print_text(text);
    (void)puts(after);
}

// A word to type, and what stands for its value or operands, if any.
static void print_term(const char *word, const char *value)
{
    (void)fputs("\\fB", stdout);
    print_text(word);
    if (value != NULL && value[0] != '\0') {
        (void)fputs("\\fR \\fI", stdout);
        print_text(value);
    }
    (void)puts("\\fR");
}

static void print_options(const OptionGroup *group)
{
    for (size_t i = 0; i < group->count; i++) {
        const Option *option = &group->options[i];
        if (option->help != NULL) {
            (void)puts(".TP");
            print_term(option->name, option->value);
            print_line("", option->help, "");
        }
    }
}

static void print_own_flags(void *context, const OptionGroup groups[FLAG_GROUP_COUNT])
{
    (void)context;
    (void)fputs(groups[FLAGS_SETUP].count > 0 ? "It takes the flags of SETUP.\n" : "", stdout);
    print_options(&groups[FLAGS_OWN]);
}

// A group that several subcommands have, and that is printed for the first of them.
typedef struct SharedGroup {
    FlagGroup which;
    const char *heading;
    bool printed;
} SharedGroup;

static void print_shared_flags(void *context, const OptionGroup groups[FLAG_GROUP_COUNT])
{
    SharedGroup *shared = context;
    if (!shared->printed && groups[shared->which].count > 0) {
        print_line(".SH ", shared->heading, "");
        print_options(&groups[shared->which]);
        shared->printed = true;
    }
}

static void print_shared_group(const Program *program, SharedGroup shared)
{
    for (size_t i = 0; i < program->subcommand_count; i++) {
        if (program->subcommands[i].run != NULL) {
            cli_visit_flags(&program->subcommands[i], (FlagVisitor){print_shared_flags, &shared});
        }
    }
}

static void print_opening(const Program *program)
{
    print_line(".TH ", program->name, " 6 \"\" \"Muster " MUSTER_VERSION "\"");
    (void)puts(".nh\n.ad l\n.SH NAME");
    print_line("", program->name, "");
    print_line("\\- ", program->summary != NULL ? program->summary : program->about, "");
    (void)puts(".SH SYNOPSIS");
    print_term(program->name, "SUBCOMMAND [FLAGS]");
    (void)puts(".br");
    print_line("\\fB", program->name, " \\-\\-help\\fR | \\fB\\-\\-version\\fR");
    (void)puts(".SH DESCRIPTION");
    print_line("", program->about, "");
}

void manual_print(const Program *program)
{
    print_opening(program);
    (void)puts(".SH SUBCOMMANDS");
    for (size_t i = 0; i < program->subcommand_count; i++) {
        const Subcommand *subcommand = &program->subcommands[i];
        if (subcommand->run != NULL) {
            (void)fputs(".SS ", stdout);
            print_term(subcommand->name, subcommand->operands);
            print_line("", subcommand->summary, ".");
            cli_visit_flags(subcommand, (FlagVisitor){print_own_flags, NULL});
        }
    }
    print_shared_group(program, (SharedGroup){.which = FLAGS_SETUP, .heading = "SETUP"});
    print_shared_group(program, (SharedGroup){.which = FLAGS_COMMON, .heading = "COMMON FLAGS"});
    print_line(".SH EXIT STATUS\n", EXIT_STATUS_HELP, ".");
}

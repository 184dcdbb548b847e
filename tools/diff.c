// muster diff: the first entity and field in which two saves differ.
#include "io/save.h"
#include "io/save_diff.h"
#include "tools/subcommands.h"

#include <inttypes.h>

typedef struct Name {
    char text[96];
} Name;

// The names come from the files, so they may hold anything.
static Name printable(Word word)
{
    Name name;
    (void)snprintf(name.text, sizeof name.text, "%.*s", WORD_ARGS(word));
    text_make_printable(name.text);
    return name;
}

static bool in_both(const Difference *difference)
{
    return difference->present[0] && difference->present[1];
}

static void print_difference(const Difference *difference, const Operands *paths)
{
    bool is_entity = difference->entity != NO_ENTITY;
    (void)printf("  %s, %s %u: ", printable(difference->table).text, is_entity ? "entity" : "row",
                 is_entity ? difference->entity : difference->row);
    if (!in_both(difference)) {
        (void)printf("only in %s\n", printable(word_from(paths->items[difference->present[1]])).text);
        return;
    }
    (void)fputs(printable(difference->field).text, stdout);
    if (difference->width > 1) {
        (void)printf("[%u]", difference->element);
    }
    if (difference->scalar == SCALAR_U64) {
        (void)printf(" is %" PRIu64 " against %" PRIu64 "\n", (uint64_t)difference->value[0],
                     (uint64_t)difference->value[1]);
    } else {
        (void)printf(" is %" PRId64 " against %" PRId64 "\n", difference->value[0], difference->value[1]);
    }
}

static void print_text(const Differences *differences, const uint32_t ticks[2], const Operands *paths)
{
    if (differences->count == 0) {
        (void)printf("The saves hold the same match, at tick %u.\n", ticks[0]);
    } else if (ticks[0] == ticks[1]) {
        (void)printf("The saves differ at tick %u. The first difference in each table:\n", ticks[0]);
    } else {
        (void)printf("The saves differ, and are of tick %u and tick %u. The first difference in each table:\n",
                     ticks[0], ticks[1]);
    }
    for (uint32_t i = 0; i < differences->count; i++) {
        print_difference(&differences->items[i], paths);
    }
}

static json_t *difference_json(const Difference *difference)
{
    bool both = in_both(difference);
    const JsonMember members[] = {
        {"table", json_string(printable(difference->table).text)},
        {"row", json_integer(difference->row)},
        {"entity", difference->entity != NO_ENTITY ? json_integer(difference->entity) : json_null()},
        {"only_in", both ? json_null() : json_string(difference->present[0] ? "a" : "b")},
        {"field", both ? json_string(printable(difference->field).text) : json_null()},
        {"element", both ? json_integer(difference->element) : json_null()},
        {"a", both ? json_integer(difference->value[0]) : json_null()},
        {"b", both ? json_integer(difference->value[1]) : json_null()},
    };
    return cli_json_object(members, COUNT_OF(members));
}

static void print_json(const Differences *differences, const uint32_t ticks[2])
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < differences->count; i++) {
        (void)json_array_append_new(list, difference_json(&differences->items[i]));
    }
    json_t *report =
        json_pack("{s:b, s:I, s:[I, I]}", "same", differences->count == 0, "tick",
                  (json_int_t)min_u32(ticks[0], ticks[1]), "ticks", (json_int_t)ticks[0], (json_int_t)ticks[1]);
    (void)json_object_update(report, json_array_get(list, 0)); // the first difference, if there is one
    (void)json_object_set_new(report, "differences", list);
    cli_print_json(report);
}

ExitStatus diff_main(Cli *cli)
{
    if (!cli_start(cli, &(Usage){.min_operands = 2, .max_operands = 2})) {
        return cli->status;
    }
    Save saves[2] = {0};
    ExitStatus status = EXIT_BAD_INPUT;
    if (save_open(&saves[0], cli->operands.items[0], &cli->error) &&
        save_open(&saves[1], cli->operands.items[1], &cli->error)) {
        Differences differences = save_diff(&saves[0].archive, &saves[1].archive);
        const uint32_t ticks[2] = {save_tick(&saves[0].archive), save_tick(&saves[1].archive)};
        if (cli->json) {
            print_json(&differences, ticks);
        } else {
            print_text(&differences, ticks, &cli->operands);
        }
        status = differences.count == 0 ? EXIT_DONE : EXIT_FAILED;
        LIST_FREE(&differences);
    }
    save_close(&saves[0]);
    save_close(&saves[1]);
    return status;
}

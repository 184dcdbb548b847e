// muster diff: the first tick, entity and field in which two saves, or two replays, differ.
#include "io/save.h"
#include "io/save_diff.h"
#include "tools/subcommands.h"

#include "io/path_name.h"
#include "io/replay/playback.h"
#include <inttypes.h>
#include <string.h>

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

// Two states, and for replays where their records part.
typedef struct Comparison {
    Differences differences;
    uint32_t ticks[2];
    bool of_replays;
    Tick parting; // TICK_NEVER if they never do
} Comparison;

static bool is_same(const Comparison *comparison)
{
    return comparison->differences.count == 0 && comparison->parting == TICK_NEVER;
}

static void print_text(const Comparison *comparison, const Operands *paths)
{
    const Differences *differences = &comparison->differences;
    const uint32_t *ticks = comparison->ticks;
    const char *what = comparison->of_replays ? "replays" : "saves";
    if (is_same(comparison)) {
        (void)printf("The %s hold the same match, at tick %u.\n", what, ticks[0]);
    } else if (comparison->parting != TICK_NEVER) {
        (void)printf("The replays part at tick %u. ", comparison->parting);
        (void)printf(differences->count > 0 ? "The first difference in each table, at tick %u:\n"
                                            : "Their states are the same at tick %u.\n",
                     ticks[0]);
    } else if (ticks[0] == ticks[1]) {
        (void)printf("The %s differ at tick %u. The first difference in each table:\n", what, ticks[0]);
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

static void print_json(const Comparison *comparison)
{
    const Differences *differences = &comparison->differences;
    const uint32_t *ticks = comparison->ticks;
    json_t *list = json_array();
    for (uint32_t i = 0; i < differences->count; i++) {
        (void)json_array_append_new(list, difference_json(&differences->items[i]));
    }
    json_t *report = json_pack("{s:b, s:I, s:[I, I]}", "same", is_same(comparison), "tick",
                               (json_int_t)min_u32(min_u32(ticks[0], ticks[1]), comparison->parting), "ticks",
                               (json_int_t)ticks[0], (json_int_t)ticks[1]);
    (void)json_object_update(report, json_array_get(list, 0)); // the first difference, if there is one
    (void)json_object_set_new(report, "differences", list);
    cli_print_json(report);
}

static ExitStatus compare(const Cli *cli, const Save saves[2], bool of_replays, Tick parting)
{
    Comparison comparison = {save_diff(&saves[0].archive, &saves[1].archive),
                             {save_tick(&saves[0].archive), save_tick(&saves[1].archive)},
                             of_replays,
                             parting};
    if (cli->json) {
        print_json(&comparison);
    } else {
        print_text(&comparison, &cli->operands);
    }
    const ExitStatus status = is_same(&comparison) ? EXIT_DONE : EXIT_FAILED;
    LIST_FREE(&comparison.differences);
    return status;
}

static bool capture_at(Cli *cli, Playback playbacks[2], Tick tick, Save saves[2])
{
    for (uint32_t i = 0; i < 2; i++) {
        save_close(&saves[i]);
        if (!playback_seek(&playbacks[i], tick, cli->worker, &cli->error)) {
            return false;
        }
        saves[i].contents = save_capture(playbacks[i].world);
        CHECK(archive_open(&saves[i].archive, cli->operands.items[i], saves[i].contents.bytes, saves[i].contents.size,
                           &cli->error));
    }
    return true;
}

static bool differ(const Save saves[2])
{
    return saves[0].contents.size != saves[1].contents.size ||
           memcmp(saves[0].contents.bytes, saves[1].contents.bytes, saves[0].contents.size) != 0;
}

// Other commands show a tick later. What another engine did shows only in the next keyframe.
static ExitStatus compare_replays(Cli *cli, Playback playbacks[2], Save saves[2])
{
    const Replay *first = &playbacks[0].replay;
    const Tick parting = replay_first_difference(first, &playbacks[1].replay);
    const Tick last = min_u32(first->last_tick, playbacks[1].replay.last_tick);
    Tick tries[] = {parting, parting + (parting != TICK_NEVER), last};
    for (uint32_t i = first->keyframes.count; i-- > 0 && first->keyframes.items[i].tick > parting;) {
        tries[2] = first->keyframes.items[i].tick;
    }
    for (size_t i = 0; i < COUNT_OF(tries) && (i == 0 || !differ(saves)); i++) {
        if (!capture_at(cli, playbacks, min_u32(tries[i], last), saves)) {
            return EXIT_BAD_INPUT;
        }
    }
    return compare(cli, saves, true, parting);
}

static bool is_replay(const char *path)
{
    uint8_t start[8];
    char *found = path_find(path);
    FILE *file = found != NULL ? fopen(found, "rb") : NULL;
    const size_t size = file != NULL ? fread(start, 1, sizeof start, file) : 0;
    if (file != NULL) {
        (void)fclose(file);
    }
    memory_free(found);
    return replay_has_magic(start, size);
}

ExitStatus diff_main(Cli *cli)
{
    if (!cli_start(cli, &(Usage){.min_operands = 2, .max_operands = 2})) {
        return cli->status;
    }
    const char *const *paths = cli->operands.items;
    Save saves[2] = {0};
    Playback playbacks[2] = {0};
    ExitStatus status = EXIT_BAD_INPUT;
    if (!is_replay(paths[0])) {
        const bool opened = save_open(&saves[0], paths[0], &cli->error) && save_open(&saves[1], paths[1], &cli->error);
        status = opened ? compare(cli, saves, false, TICK_NEVER) : status;
    } else if (playback_open(&playbacks[0], paths[0], cli->worker, &cli->warnings, &cli->error) &&
               playback_open(&playbacks[1], paths[1], cli->worker, &cli->warnings, &cli->error)) {
        status = compare_replays(cli, playbacks, saves);
    }
    for (uint32_t i = 0; i < 2; i++) {
        save_close(&saves[i]);
        playback_close(&playbacks[i]);
    }
    return status;
}

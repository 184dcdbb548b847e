// muster map: makes a map, or one for each of several seeds, and says and draws what it holds.
#include "io/file.h"
#include "io/picture/map_picture.h"
#include "io/png.h"
#include "tools/subcommands.h"

#include <inttypes.h>

enum {
    MAX_SEEDS = 64,
    MIN_WIDTH = 560,
    MAX_WIDTH = 8192,
    MAX_SHEET_WIDTH = 16384,
    SINGLE_WIDTH = 1600,
    SHEET_CARD_WIDTH = 640
};

typedef struct MapRun {
    LaunchOptions setup;
    const char *png;
    int32_t seeds;
    int32_t width;   // of one map's picture
    int32_t columns; // of the contact sheet
    Canvas sheet;
    json_t *maps;
} MapRun;

static json_t *objects_json(const MapLayout *layout, const Rules *rules)
{
    uint32_t *counts = memory_alloc(rules->unit_count, sizeof *counts);
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        counts[layout->placements.items[i].type]++;
    }
    json_t *objects = json_object();
    for (uint32_t id = 0; id < rules->unit_count; id++) {
        if (counts[id] > 0) {
            char key[16];
            (void)snprintf(key, sizeof key, "%u", id);
            json_object_set_new(objects, key, json_integer(counts[id]));
        }
    }
    memory_free(counts);
    return objects;
}

static json_t *start_json(uint32_t seat, Tile start, const SeatBounty *bounty)
{
    json_t *resources = json_object();
    for (uint32_t kind = 0; kind < BOUNTY_COUNT; kind++) {
        json_t *nearest = bounty->count[kind] > 0 ? json_integer(bounty->nearest[kind]) : json_null();
        json_object_set_new(resources, BOUNTY_NAMES[kind],
                            json_pack("{si so}", "count", bounty->count[kind], "nearest", nearest));
    }
    return json_pack("{si si si so}", "seat", (int)seat, "x", start.x, "y", start.y, "resources", resources);
}

static json_t *map_json(const Launch *launch, const Appraisal *appraisal)
{
    const MapLayout *layout = &launch->layout;
    json_t *starts = json_array();
    for (uint32_t seat = 1; seat <= appraisal->seat_count; seat++) {
        json_array_append_new(starts, start_json(seat, layout->starts[seat], &appraisal->seats[seat]));
    }
    return json_pack("{so sI si si so so so}", "map", cli_json_text(launch->title), "seed",
                     (json_int_t)launch->setup.seed, "width", layout->side, "height", layout->side, "hash",
                     cli_json_hash(appraise_hash(layout)), "starts", starts, "objects",
                     objects_json(layout, launch->rules));
}

static void print_map(const Launch *launch, const Appraisal *appraisal)
{
    const MapLayout *layout = &launch->layout;
    printf("%s, seed %" PRIu64 ": %d x %d tiles, %u objects, hash %016" PRIx64 "\nseat      start", launch->title,
           launch->setup.seed, layout->side, layout->side, layout->placements.count, appraise_hash(layout));
    for (uint32_t kind = 0; kind < BOUNTY_COUNT; kind++) {
        printf("%7s    ", BOUNTY_NAMES[kind]);
    }
    for (uint32_t seat = 1; seat <= appraisal->seat_count; seat++) {
        const SeatBounty *bounty = &appraisal->seats[seat];
        printf("\n%4u  %4d,%4d", seat, layout->starts[seat].x, layout->starts[seat].y);
        for (uint32_t kind = 0; kind < BOUNTY_COUNT; kind++) {
            printf(bounty->count[kind] > 0 ? "%7d @%-2d" : "%7d    ", bounty->count[kind], bounty->nearest[kind]);
        }
    }
    printf("\n\n");
}

static void add_card(MapRun *run, const Launch *launch, int32_t place)
{
    Canvas card = map_card(&launch->layout, launch->rules, &launch->setup, run->width);
    if (place == 0) {
        int32_t rows = (run->seeds + run->columns - 1) / run->columns;
        run->sheet = canvas_create(run->columns * card.width, rows * card.height);
    }
    canvas_overlay(&run->sheet, place % run->columns * card.width, place / run->columns * card.height, &card);
    canvas_free(&card);
}

// Each seed is launched afresh, so that it gives what --seed would: the seed also draws the civilisations.
static bool make_map(Cli *cli, MapRun *run, int32_t place)
{
    Launch launch;
    if (!launch_map(&launch, &run->setup, &cli->warnings, &cli->error)) {
        return false;
    }
    run->setup.seed = (int64_t)((launch.setup.seed + 1) & INT64_MAX);
    Appraisal appraisal = appraise_layout(&launch.layout, launch.rules, launch.setup.seat_count);
    if (cli->json) {
        json_array_append_new(run->maps, map_json(&launch, &appraisal));
    } else {
        print_map(&launch, &appraisal);
    }
    if (run->png != NULL) {
        add_card(run, &launch, place);
    }
    launch_close(&launch);
    return true;
}

static bool plan_sheet(MapRun *run, Error *error)
{
    run->columns = (int32_t)square_root((uint64_t)run->seeds);
    run->width = run->width > 0 ? run->width : run->seeds == 1 ? SINGLE_WIDTH : SHEET_CARD_WIDTH;
    if (run->columns * run->width > MAX_SHEET_WIDTH) {
        return error_at(error, "--width", 0, "a sheet of %d maps would be over %d pixels wide", run->seeds,
                        MAX_SHEET_WIDTH);
    }
    return run->png == NULL || file_check_writable(run->png, error);
}

static ExitStatus make_maps(Cli *cli, MapRun *run)
{
    for (int32_t place = 0; place < run->seeds; place++) {
        if (!make_map(cli, run, place)) {
            return EXIT_BAD_INPUT;
        }
    }
    if (run->png != NULL && !png_write(run->png, run->sheet.rgba, run->sheet.width, run->sheet.height, &cli->error)) {
        return EXIT_FAILED;
    }
    if (!cli->json) {
        printf("Counts are of what lies within %d tiles of a start; @ gives the distance to the nearest.\n",
               HOME_TILES);
        return EXIT_DONE;
    }
    json_t *report = json_copy(json_array_get(run->maps, 0));
    if (run->seeds > 1) {
        json_object_set(report, "maps", run->maps);
    }
    json_object_set_new(report, "warnings", cli_json_warnings(cli));
    cli_print_json(report);
    return EXIT_DONE;
}

ExitStatus map_main(Cli *cli)
{
    MapRun run = {.seeds = 1};
    const Option options[] = {
        option_text("--png", "FILE", "draw the map, with each seat's resources", &run.png),
        option_integer("--seeds", "N", "make N maps from the seed on; --png then draws a contact sheet", &run.seeds, 1,
                       MAX_SEEDS),
        option_integer("--width", "PIXELS", "the width of each map's picture", &run.width, MIN_WIDTH, MAX_WIDTH)};
    if (!cli_start(cli, &(Usage){USAGE_OPTIONS(options), .setup = &run.setup})) {
        return cli->status;
    }
    if (!plan_sheet(&run, &cli->error)) {
        return EXIT_BAD_INPUT;
    }
    run.maps = json_array();
    ExitStatus status = make_maps(cli, &run);
    json_decref(run.maps);
    canvas_free(&run.sheet);
    return status;
}

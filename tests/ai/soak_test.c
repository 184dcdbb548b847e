// Three game hours of eight computer players, who by endless.per never stop fighting.
#include "io/launch.h"
#include "sim/report.h"
#include "sim/tick.h"
#include "tests/support/scratch.h"
#include "tests/support/stalls.h"

#include "tests/support/data.h"
#include <criterion/criterion.h>
#include <malloc.h>
#include <stdio.h>

enum {
    CHECK_TICKS = TICKS_FROM_MS(4000),
    QUARTER_TICKS = TICKS_FROM_MS(15 * 60 * 1000),
    QUARTERS = 12,
    WARM_QUARTERS = 4,
    LEAST_GATHERED = 200 * MILLI_ONE, // in a quarter of an hour, by a seat that counts as at work with no kill
    LEAST_AT_WORK = MAX_SEATS - 1,
    LEAST_DEATHS = 100, // of all seats together, once warm
    // The timeline grows for ever, by 16 kB an hour, and a table grows when there are more units than ever before.
    MOST_GROWTH_PERCENT = 3
};

typedef struct Soak {
    const char *map;
    Jobs *jobs;
    Launch launch;
    StallWatch watch;
    int64_t gathered[MAX_PLAYERS]; // these three as of the last quarter
    uint32_t kills[MAX_PLAYERS];
    uint32_t deaths;
} Soak;

static size_t heap_bytes(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void play_quarter(Soak *soak)
{
    World *world = soak->launch.world;
    Error error;
    for (Tick tick = 0; tick < QUARTER_TICKS; tick++) {
        world_tick(world, NULL, NULL, jobs_driver(soak->jobs));
        stalls_watch(&soak->watch, world);
        if (world->tick % CHECK_TICKS == 0 && !world_check_invariants(world, &error)) {
            cr_assert_fail("%s: %s", soak->map, error.message);
        }
    }
}

static void expect_life(Soak *soak, bool at_war)
{
    const World *world = soak->launch.world;
    uint32_t at_work = 0;
    for (PlayerId seat = 1; seat <= MAX_SEATS; seat++) {
        int64_t gathered = 0;
        for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
            gathered += world->players[seat].gathered[stock];
        }
        cr_expect_not(world->players[seat].defeated, "%s: seat %d is out by tick %u", soak->map, seat, world->tick);
        at_work += gathered - soak->gathered[seat] >= LEAST_GATHERED || world->players[seat].kills > soak->kills[seat];
        soak->kills[seat] = world->players[seat].kills;
        soak->gathered[seat] = gathered;
    }
    cr_expect_geq(at_work, LEAST_AT_WORK, "%s: only %u seats gather or fight by tick %u", soak->map, at_work,
                  world->tick);
    cr_expect(!at_war || world->deaths - soak->deaths >= LEAST_DEATHS, "%s: the war has died down by tick %u",
              soak->map, world->tick);
    soak->deaths = world->deaths;
}

// A layer's regions and buildings take a megabyte, and would else be made for its first walker, however late.
static void use_every_layer(const World *world)
{
    for (uint32_t restriction = 0; restriction < world->rules->restriction_count; restriction++) {
        path_map_use_layer(world->caches.paths, world->caches.layers[restriction]);
    }
}

static void begin(Soak *soak, const char *map, int seed)
{
    scratch_enter();
    LaunchOptions options = launch_defaults();
    options.map = map;
    options.seed = seed;
    options.seat_count = MAX_SEATS;
    options.victory = VICTORY_NONE;
    options.free_diplomacy = true;
    const DataPath script = source_file("tests/ai/endless.per");
    options.ai[EVERY_SEAT] = script.text;
    options.difficulty[EVERY_SEAT] = DIFFICULTY_HARD;
    *soak = (Soak){.map = map, .jobs = jobs_create((JobsOptions){.threads = 1})};
    Error error;
    cr_assert(launch_match(&soak->launch, &options, jobs_driver(soak->jobs), NULL, &error), "%s", error.message);
    use_every_layer(soak->launch.world);
}

static void soak_on(const char *map, int seed)
{
    Soak soak;
    begin(&soak, map, seed);
    size_t warm = 0;
    size_t most = 0;
    for (uint32_t quarter = 1; quarter <= QUARTERS; quarter++) {
        play_quarter(&soak);
        size_t heap = heap_bytes();
        warm = quarter == WARM_QUARTERS ? heap : warm;
        most = heap > most ? heap : most;
        expect_life(&soak, quarter > WARM_QUARTERS);
    }
    for (uint32_t i = 0; i < soak.watch.stalls.count; i++) {
        cr_expect_fail("%s: %s", map, soak.watch.stalls.items[i].description);
    }
    cr_expect_leq(most, warm + warm * MOST_GROWTH_PERCENT / 100, "%s: the heap grew", map);
    (void)fprintf(stderr, "%s: %u deaths; heap %zu kB after an hour and at most %zu; %u waits tried, %u excused\n", map,
                  soak.deaths, warm / 1000, most / 1000, soak.watch.trials, soak.watch.excused);
    stalls_free(&soak.watch);
    launch_close(&soak.launch);
    jobs_destroy(soak.jobs);
}

Test(long_soak, arabia)
{
    soak_on("arabia", 1);
}

Test(long_soak, islands)
{
    soak_on("islands", 2);
}

Test(long_soak, black_forest)
{
    soak_on("black_forest", 3);
}

Test(long_soak, fortress)
{
    soak_on("fortress", 4);
}

Test(long_soak, rivers)
{
    soak_on("rivers", 5);
}

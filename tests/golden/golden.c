// Plays fixed matches on the built-in pack and prints their hashes. Every compiler, processor and thread count must
// print the text of hashes.txt. Usage: muster-golden [THREADS]
#include "ai/ai.h"
#include "io/pack/embedded.h"
#include "io/pack/rules_text.h"
#include "sim/mapgen/mapgen.h"
#include "sim/state/schema.h"
#include "sim/tick.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SEATS = 4,
    ARABIA_TICKS = TICKS_FROM_MS(20 * 60 * 1000),
    STRESS_UNITS = 1000,
    STRESS_TICKS = TICKS_FROM_MS(40 * 1000)
};

static const MatchSetup SETUP = {
    .seed = 1,
    .population_limit = 200,
    .seat_count = SEATS,
    .stock = STOCK_HIGH,
    .victory = VICTORY_CONQUEST,
    .civ = {0, 1, 2, 3, 4},
    .age = {0, 0, 1, 2, 3},
    .difficulty = {0, DIFFICULTY_MODERATE, DIFFICULTY_HARD, DIFFICULTY_HARDEST, DIFFICULTY_MODERATE},
};

static void require(bool done, const Error *error)
{
    if (!done) {
        (void)fprintf(stderr, "muster-golden: %s\n", error->message);
        exit(1);
    }
}

static bool read_ai_file(void *context, const char *name, Text *text, Error *error)
{
    (void)context;
    char path[256];
    (void)snprintf(path, sizeof path, "ai/%s", name);
    FileSource pack = pack_source();
    return source_read(&pack, path, text, error);
}

static void seat_script(Ai *ai, PlayerId last_seat, const char *name)
{
    FileSource scripts = {.read = read_ai_file};
    Text script;
    Error error;
    require(source_read(&scripts, name, &script, &error), &error);
    for (PlayerId seat = 1; seat <= last_seat; seat++) {
        require(ai_seat_script(ai, seat, &script, scripts, NULL, &error), &error);
    }
    text_free(&script);
}

static World *start_arabia(const Rules *rules, Worker *worker)
{
    Text script;
    MapRequest request = {.script = &script, .pack = pack_source(), .rules = rules, .setup = &SETUP, .side = 120};
    MapLayout layout;
    Error error;
    require(source_read(&request.pack, "maps/arabia.rms", &script, &error) &&
                mapgen_generate(&request, &layout, NULL, &error),
            &error);
    World *world = world_create(rules, &SETUP, &layout, worker);
    layout_free(&layout);
    text_free(&script);
    Ai *ai = ai_attach(world, "arabia");
    seat_script(ai, SEATS - 1, "standard.per");
    ai_seat_random(ai, SEATS);
    return world;
}

static World *start_stress(const Rules *rules, Worker *worker)
{
    Error error;
    World *world = stress_create(rules, &SETUP, STRESS_UNITS, worker, &error);
    require(world != NULL, &error);
    seat_script(ai_attach(world, NULL), SEATS, "stress.per");
    return world;
}

// Storing and restoring must agree between machines too.
static World *pass_through_archive(World *world, Worker *worker)
{
    ByteWriter bytes = {0};
    world_store(world, &bytes);
    Archive archive;
    Error error;
    require(archive_open(&archive, "the stored match", bytes.bytes, bytes.size, &error), &error);
    World *restored = world_restore(world->rules, &archive, worker, &error);
    require(restored != NULL && ai_restore(restored, &archive, &error) != NULL, &error);
    archive_close(&archive);
    writer_free(&bytes);
    world_destroy(world);
    return restored;
}

// The hash at tick 0 tells a difference in the set-up from one in the tick.
static void play(const char *name, World *world, Tick ticks, Worker *worker)
{
    (void)printf("%s at tick 0: %016" PRIx64 "\n", name, world_hash(world, worker));
    for (Tick tick = 0; tick < ticks; tick++) {
        world = tick == ticks / 2 ? pass_through_archive(world, worker) : world;
        world_tick(world, NULL, NULL, worker);
    }
    (void)printf("%s at tick %u, with %u dead: %016" PRIx64 "\n", name, world->tick, world->deaths,
                 world_hash(world, worker));
    world_destroy(world);
}

int main(int argc, char **argv)
{
    int64_t threads = 1;
    if (argc > 1 && (!word_to_integer(word_from(argv[1]), &threads) || threads < 1 || threads > MAX_WORKERS)) {
        (void)fputs("Usage: muster-golden [THREADS]\n", stderr);
        return 2;
    }
    FileSource pack = pack_source();
    Error error;
    Rules *rules = pack_load_rules(&pack, NULL, &error);
    require(rules != NULL, &error);
    Jobs *jobs = jobs_create((JobsOptions){.threads = (uint32_t)threads});
    Worker *worker = jobs_driver(jobs);
    play("arabia", start_arabia(rules, worker), ARABIA_TICKS, worker);
    play("stress", start_stress(rules, worker), STRESS_TICKS, worker);
    jobs_destroy(jobs);
    rules_destroy(rules);
    return 0;
}

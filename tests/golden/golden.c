// Plays fixed matches on the built-in pack and prints their hashes. Every compiler, processor and thread count must
// print the text of hashes.txt. Usage: muster-golden [THREADS [CHAOS_SEED]]
#include "ai/ai.h"
#include "core/hash.h"
#include "io/pack/embedded.h"
#include "io/pack/rules_text.h"
#include "sim/mapgen/mapgen.h"
#include "sim/scenario/scene.h"
#include "sim/state/schema.h"
#include "sim/tick.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEATS = 4,
    MAP_SIDE = 120,
    STRESS_UNITS = 2000,
    MAX_SCENE_BYTES = 1 << 14
};

#define HAPPENS(event) (UINT64_C(1) << EVENT_##event)
#define GROWTH (HAPPENS(TRAINED) | HAPPENS(BUILT) | HAPPENS(RESEARCHED))

typedef struct Match Match;

struct Match {
    const char *name;
    World *(*start)(const Match *match, const Rules *rules, Worker *worker);
    const char *source;         // the map or the scene
    const char *players[SEATS]; // scripts, or "random"
    uint32_t seconds;
    uint64_t events; // those that must happen, lest a change to the game leave the match testing nothing
};

static const MatchSetup SETUP = {
    .seed = 1,
    .population_limit = 200,
    .seat_count = SEATS,
    .stock = STOCK_HIGH,
    .victory = VICTORY_CONQUEST,
    .free_diplomacy = true,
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

static void seat_players(Ai *ai, const Match *match)
{
    FileSource scripts = {.read = read_ai_file};
    for (PlayerId seat = 1; seat <= SEATS && match->players[seat - 1] != NULL; seat++) {
        const char *name = match->players[seat - 1];
        if (strcmp(name, "random") == 0) {
            ai_seat_random(ai, seat);
            continue;
        }
        Text script;
        Error error;
        require(source_read(&scripts, name, &script, &error) &&
                    ai_seat_script(ai, seat, &script, scripts, NULL, &error),
                &error);
        text_free(&script);
    }
}

static World *make_map(const char *path, const Rules *rules, Worker *worker)
{
    Text script;
    MapRequest request = {.script = &script, .pack = pack_source(), .rules = rules, .setup = &SETUP, .side = MAP_SIDE};
    MapLayout layout;
    Error error;
    require(source_read(&request.pack, path, &script, &error) && mapgen_generate(&request, &layout, NULL, &error),
            &error);
    World *world = world_create(rules, &SETUP, &layout, worker);
    layout_free(&layout);
    text_free(&script);
    return world;
}

static World *start_map(const Match *match, const Rules *rules, Worker *worker)
{
    char path[256];
    (void)snprintf(path, sizeof path, "maps/%s.rms", match->source);
    World *world = make_map(path, rules, worker);
    seat_players(ai_attach(world, match->source), match);
    return world;
}

static World *start_stress(const Match *match, const Rules *rules, Worker *worker)
{
    Error error;
    World *world = stress_create(rules, &SETUP, STRESS_UNITS, worker, &error);
    require(world != NULL, &error);
    seat_players(ai_attach(world, NULL), match);
    return world;
}

// With the C library alone, as io/file.h is not built for every system.
static bool read_scene(const char *name, Text *text, Error *error)
{
    char path[4096];
    (void)snprintf(path, sizeof path, GOLDEN_SCENES "/%s.scene", name);
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return error_at(error, path, 0, "cannot be opened");
    }
    uint8_t bytes[MAX_SCENE_BYTES];
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    (void)fclose(file);
    return size < sizeof bytes ? text_decode(text, path, bytes, size, error) : error_at(error, path, 0, "is too long");
}

static World *start_scene(const Match *match, const Rules *rules, Worker *worker)
{
    Text text;
    Scene scene;
    Error error;
    require(read_scene(match->source, &text, &error) && scene_parse(&scene, &text, rules, NULL, &error), &error);
    World *world = scene_create_world(&scene, rules, worker);
    seat_players(ai_attach(world, NULL), match);
    scene_free(&scene);
    text_free(&text);
    return world;
}

static const Match MATCHES[] = {
    {"economy",
     start_scene,
     "economy",
     {NULL},
     240,
     GROWTH | HAPPENS(THING_CHANGED) | HAPPENS(RELIC_HOUSED) | HAPPENS(TRIBUTE) | HAPPENS(BELL)},
    {"siege", start_scene, "siege", {NULL}, 100, HAPPENS(DIED) | HAPPENS(IMPACT) | HAPPENS(CONVERTED)},
    {"battle", start_stress, NULL, {"stress.per", "stress.per", "stress.per", "stress.per"}, 30, HAPPENS(DIED)},
    {"sea", start_scene, "sea", {NULL}, 120, HAPPENS(DIED) | HAPPENS(IMPACT)},
    {"scripts",
     start_map,
     "coastal",
     {"standard.per", "boom.per", "rush.per", "turtle.per"},
     1200,
     GROWTH | HAPPENS(DIED)},
    {"triggers",
     start_scene,
     "triggers",
     {NULL},
     90,
     HAPPENS(SAID) | HAPPENS(SOUNDED) | HAPPENS(OBJECTIVE) | HAPPENS(DIED) | HAPPENS(LOOK)},
    {"random-war", start_scene, "siege", {"random", "random"}, 120, HAPPENS(DIED) | HAPPENS(REFUSED)},
    {"random-town", start_scene, "economy", {"random", "random"}, 300, HAPPENS(TRAINED) | HAPPENS(REFUSED)},
};

// A player who joins late gets these bytes, so they and what comes of them must agree between machines too.
static World *pass_through_archive(World *world, Worker *worker, uint64_t *hash_of_bytes)
{
    ByteWriter bytes = {0};
    world_store(world, &bytes);
    *hash_of_bytes = hash_bytes(bytes.bytes, bytes.size, 0);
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

// Gives a bit for each kind of event that happened.
static uint64_t run_until(World *world, Tick end, Worker *worker)
{
    uint64_t events = 0;
    while (world->tick < end) {
        const Tick before = world->tick;
        world_tick(world, NULL, NULL, worker);
        CHECK(world->tick > before);
        for (uint32_t i = 0; i < world->events.count; i++) {
            events |= UINT64_C(1) << world->events.items[i].kind;
        }
    }
    return events;
}

static int64_t total_gathered(const World *world)
{
    int64_t total = 0;
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        for (size_t stock = 0; stock < STOCK_COUNT; stock++) {
            total += world->players[seat].gathered[stock];
        }
    }
    return total / MILLI_ONE;
}

// The three hashes tell a difference in the set-up from one in the tick, or in storing.
static void play(const Match *match, const Rules *rules, Worker *worker)
{
    const Tick ticks = TICKS_FROM_MS(match->seconds * 1000);
    World *world = match->start(match, rules, worker);
    const uint64_t first = world_hash(world, worker);
    uint64_t stored = 0;
    uint64_t events = run_until(world, ticks / 2, worker);
    world = pass_through_archive(world, worker, &stored);
    events |= run_until(world, ticks, worker);
    (void)printf("%s: start %016" PRIx64 ", stored %016" PRIx64 ", end %016" PRIx64 ", %u dead, %" PRId64 " gathered\n",
                 match->name, first, stored, world_hash(world, worker), world->deaths, total_gathered(world));
    world_destroy(world);
    Error error;
    const uint64_t missing = match->events & ~events;
    require(missing == 0 || error_at(&error, match->name, 0, "it no longer has EventKind %d", __builtin_ctzll(missing)),
            &error);
}

static void make_every_map(const Rules *rules, Worker *worker)
{
    for (uint32_t i = 0; i < PACK_FILE_COUNT; i++) {
        const char *extension = strrchr(PACK_FILES[i].name, '.');
        if (extension != NULL && strcmp(extension, ".rms") == 0) {
            World *world = make_map(PACK_FILES[i].name, rules, worker);
            (void)printf("%s: %016" PRIx64 "\n", PACK_FILES[i].name, world_hash(world, worker));
            world_destroy(world);
        }
    }
}

static bool read_number(const char *argument, int64_t most, int64_t *number)
{
    return word_to_integer(word_from(argument), number) && *number >= 1 && *number <= most;
}

int main(int argc, char **argv)
{
    int64_t threads = 1;
    int64_t chaos_seed = 0;
    if (argc > 3 || (argc > 1 && !read_number(argv[1], MAX_WORKERS, &threads)) ||
        (argc > 2 && !read_number(argv[2], INT32_MAX, &chaos_seed))) {
        (void)fputs("Usage: muster-golden [THREADS [CHAOS_SEED]]\n", stderr);
        return 2;
    }
    FileSource pack = pack_source();
    Error error;
    Rules *rules = pack_load_rules(&pack, NULL, &error);
    require(rules != NULL, &error);
    Jobs *jobs = jobs_create((JobsOptions){.threads = (uint32_t)threads, .chaos_seed = (uint64_t)chaos_seed});
    CHECK(jobs_thread_count(jobs) == threads);
    Worker *worker = jobs_driver(jobs);
    for (size_t i = 0; i < COUNT_OF(MATCHES); i++) {
        play(&MATCHES[i], rules, worker);
    }
    make_every_map(rules, worker);
    jobs_destroy(jobs);
    rules_destroy(rules);
    return 0;
}

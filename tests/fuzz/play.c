#include "tests/fuzz/play.h"

#include "ai/ai.h"
#include "io/pack/embedded.h"
#include "io/pack/rules_text.h"
#include "sim/report.h"
#include "sim/snapshot/observer.h"
#include "sim/tick.h"

#include "io/replay/turn.h"
#include "io/save.h"
#include "sim/state/schema.h"
#include <stdio.h>
#include <string.h>

enum {
    VIEWERS = 2, // the spectator, and seat 1
    TICKS_A_SNAPSHOT = 16,
    SMALL_WORLD_UNITS = 200,
    PARADE_UNITS = 24,
    PARADE_TICKS = 72,
    // Larger scenes are as lawful, but one would take the time of a thousand others.
    MOST_PLAYED_SIDE = 160,
    MOST_PLAYED_PLACEMENTS = 5000
};

Worker *play_worker(void)
{
    static Jobs *jobs;
    if (jobs == NULL) {
        jobs = jobs_create((JobsOptions){.threads = 1});
    }
    return jobs_driver(jobs);
}

const Rules *play_rules(void)
{
    static const Rules *rules;
    if (rules == NULL) {
        const FileSource pack = pack_source();
        Error error;
        rules = pack_load_rules(&pack, NULL, &error);
        fuzz_require(rules != NULL, &error);
    }
    return rules;
}

typedef struct Audience {
    Observer *observers[VIEWERS];
    Snapshot snapshots[VIEWERS];
    uint32_t ticks_seen;
} Audience;

static void watch(void *context, const World *world, Worker *worker)
{
    Audience *audience = context;
    const uint32_t units = world->units.table.count;
    const bool shown = audience->ticks_seen++ % TICKS_A_SNAPSHOT == 0;
    for (uint32_t i = 0; i < VIEWERS; i++) {
        observer_note_tick(audience->observers[i], world);
        if (shown) {
            Random random = world_random(world, i, PURPOSE_CONTROLLER);
            const Focus focus = {.inspected = units > 0 ? world->units.id[random_below(&random, units)] : 0,
                                 .placing = NO_ID};
            observer_fill(audience->observers[i], world, &focus, &audience->snapshots[i], worker);
            observer_acknowledge(audience->observers[i]);
        }
    }
}

void play_ticks(World *world, uint32_t ticks)
{
    Audience audience = {0};
    for (uint32_t i = 0; i < VIEWERS; i++) {
        audience.observers[i] = observer_create(world, (PlayerId)i, false);
    }
    for (uint32_t done = 0; done < ticks; done += 1 + world->units.table.count / SMALL_WORLD_UNITS) {
        world_tick(world, NULL, &(Publisher){watch, &audience}, play_worker());
    }
    (void)world_report(world);
    for (uint32_t i = 0; i < VIEWERS; i++) {
        observer_destroy(audience.observers[i]);
        snapshot_free(&audience.snapshots[i]);
    }
}

void play_check_save(const World *world)
{
    ByteWriter state = {0};
    Error error;
    world_store(world, &state);
    World *copy = save_restore_bytes(world->rules, "a sound save", &state, play_worker(), &error);
    fuzz_require(copy != NULL, &error);
    CHECK(copy->turn_hash == world_hash(world, play_worker()));
    world_destroy(copy);
    writer_free(&state);
}

static void check_text_of(const Scene *scene, const Rules *rules)
{
    ByteWriter written[2] = {0};
    Text text;
    Scene copy;
    Error error;
    scene_write(scene, rules, &written[0]);
    fuzz_require(text_decode(&text, "a written scene", written[0].bytes, written[0].size, &error) &&
                     scene_parse(&copy, &text, rules, NULL, &error),
                 &error);
    scene_write(&copy, rules, &written[1]);
    CHECK(written[0].size == written[1].size && memcmp(written[0].bytes, written[1].bytes, written[0].size) == 0);
    scene_free(&copy);
    text_free(&text);
    writer_free(&written[0]);
    writer_free(&written[1]);
}

void play_scene(const Scene *scene, const Rules *rules, uint32_t ticks)
{
    if (scene->layout.side > MOST_PLAYED_SIDE || scene->layout.placements.count > MOST_PLAYED_PLACEMENTS) {
        return;
    }
    check_text_of(scene, rules);
    World *world = scene_create_world(scene, rules, play_worker());
    Ai *ai = ai_attach(world, NULL);
    for (PlayerId seat = 1; seat <= scene->setup.seat_count; seat++) {
        if (scene->seats[seat].ai[0] != '\0') {
            ai_seat_random(ai, seat);
        }
    }
    play_ticks(world, ticks);
    play_check_save(world);
    world_destroy(world);
}

void play_every_unit(const Rules *rules)
{
    ByteWriter stored = {0};
    Error error;
    rules_store(rules, &stored);
    Rules *copy = save_restore_rules("sound rules", &stored, &error);
    fuzz_require(copy != NULL, &error);
    rules_destroy(copy);
    writer_free(&stored);

    char chars[PARADE_UNITS * 48] =
        "size 16\nplayer 1 ai=random food=9000 wood=9000\nplayer 2 ai=random age=imperial\n";
    for (uint32_t id = 0, placed = 0; id < rules->unit_count && placed < PARADE_UNITS; id++) {
        const uint32_t seat = rules->civs[1].units[id].kind != UNIT_KIND_ABSENT;
        for (uint32_t owner = seat; rules_has_unit(rules, id) && owner <= 2 * seat; owner++, placed++) {
            (void)snprintf(chars + strlen(chars), sizeof chars - strlen(chars), "put %u %u %u %u\n", owner, id,
                           2 + placed % 5 * 3, 2 + placed / 5 % 5 * 3);
        }
    }
    Scene scene;
    if (scene_parse(&scene, &(Text){"parade", chars, strlen(chars)}, rules, NULL, &error)) {
        play_scene(&scene, rules, PARADE_TICKS);
        scene_free(&scene);
    }
}

static World *start_busy_match(void)
{
    Text text = fuzz_test_text("fuzz/busy.scene");
    Text script = fuzz_test_text("fuzz/busy.per");
    Scene scene;
    Error error;
    fuzz_require(scene_parse(&scene, &text, play_rules(), NULL, &error), &error);
    World *world = scene_create_world(&scene, play_rules(), play_worker());
    Ai *ai = ai_attach(world, NULL);
    fuzz_require(ai_seat_script(ai, 2, &script, (FileSource){0}, NULL, &error), &error);
    ai_seat_random(ai, 3);
    scene_free(&scene);
    text_free(&script);
    text_free(&text);
    return world;
}

const ByteWriter *play_busy_state(Moment moment)
{
    static const Tick TICKS[MOMENT_COUNT] = {240, 1264};
    static ByteWriter states[MOMENT_COUNT];
    if (states[0].size == 0) {
        World *world = start_busy_match();
        for (uint32_t i = 0; i < MOMENT_COUNT; i++) {
            // At the late one, a computer player's commands are waiting.
            while (world->tick < TICKS[i] || (i == MOMENT_LATE && world->pending_commands.table.count == 0)) {
                world_tick(world, NULL, NULL, play_worker());
            }
            world_store(world, &states[i]);
        }
        world_destroy(world);
    }
    return &states[moment];
}

void play_write_orders(ByteWriter *out, uint32_t draw)
{
    World *world = play_restore(play_rules(), play_busy_state(MOMENT_EARLY));
    CommandList commands = {0};
    world->setup.seed = draw;
    ai_random_orders(world, 1, &commands);
    commands_write(out, &commands);
    command_list_free(&commands);
    world_destroy(world);
}

World *play_restore(const Rules *rules, const ByteWriter *state)
{
    Error error = {""};
    World *world = save_restore_bytes(rules, "fuzz.save", state, play_worker(), &error);
    (void)fuzz_judge(world != NULL, &error);
    return world;
}

#include "tests/support/scene.h"

#include "sim/report.h"
#include "sim/scenario/scene.h"
#include "sim/state/schema.h"
#include "sim/tick.h"
#include "tests/support/rules.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Each test is a process. This keeps its matches reachable, so that the leak checker reports only real leaks.
static TestMatch *newest_match;

typedef LIST(Entity) Members;

TestMatch *scene_start_with(const char *text, SceneOptions options)
{
    Rules *rules =
        options.original_rules ? test_dat("aok") : test_rules(options.rule_changes != NULL ? options.rule_changes : "");
    TestMatch *match = memory_alloc(1, sizeof *match);
    *match = (TestMatch){.rules = rules, .older = newest_match};
    newest_match = match;
    match->jobs = jobs_create((JobsOptions){.threads = max_u32(options.threads, 1), .chaos_seed = options.chaos_seed});
    match->worker = jobs_driver(match->jobs);

    Text clean;
    Scene scene;
    Error error = {{0}};
    cr_assert(text_decode(&clean, "scene", (const uint8_t *)text, strlen(text), &error), "%s", error.message);
    cr_assert(scene_parse(&scene, &clean, rules, NULL, &error), "%s", error.message);
    match->world = scene_create_world(&scene, rules, match->worker);
    scene_free(&scene);
    text_free(&clean);
    return match;
}

TestMatch *scene_start(const char *text)
{
    return scene_start_with(text, (SceneOptions){0});
}

void scene_end(TestMatch *match)
{
    TestMatch **link = &newest_match;
    while (*link != match) {
        link = &(*link)->older;
    }
    *link = match->older;
    world_destroy(match->world);
    rules_destroy(match->rules);
    jobs_destroy(match->jobs);
    LIST_FREE(&match->events);
    command_list_free(&match->commands);
    memory_free(match);
}

// An assertion that passes is a message to the test runner, so those in loops are made only when they will fail.
void scene_run_ticks(TestMatch *match, Tick ticks)
{
    World *world = match->world;
    for (Tick tick = 0; tick < ticks; tick++) {
        world_tick(world, &match->commands, NULL, match->worker);
        command_list_clear(&match->commands);
        for (uint32_t i = 0; i < world->events.count; i++) {
            LIST_PUSH(&match->events, world->events.items[i]);
        }
        Error error;
        if (match->checks_invariants && !world_check_invariants(world, &error)) {
            cr_assert_fail("after tick %u: %s", world->tick, error.message);
        }
    }
}

void scene_run(TestMatch *match, double seconds)
{
    scene_run_ticks(match, duration_ticks((Duration){(int32_t)lround(seconds * MILLI_ONE)}));
}

double scene_run_until(TestMatch *match, SceneCondition condition)
{
    double start = scene_seconds(match);
    while (!condition(match)) {
        if (scene_seconds(match) - start >= SCENE_PATIENCE_SECONDS) {
            cr_assert_fail("the condition did not come true in %d game seconds", SCENE_PATIENCE_SECONDS);
        }
        scene_run_ticks(match, 1);
    }
    return scene_seconds(match) - start;
}

double scene_seconds(const TestMatch *match)
{
    return (double)tick_ms(match->world->tick) / MILLI_ONE;
}

uint64_t scene_hash(const TestMatch *match)
{
    return world_hash(match->world, match->worker);
}

static uint16_t label_number(const World *world, const char *label)
{
    for (uint32_t i = 0; i < world->labels.table.count; i++) {
        if (strcmp(world->labels.rows[i].name, label) == 0) {
            return (uint16_t)(i + 1);
        }
    }
    cr_assert_fail("the scene has no label '%s'", label);
    return 0;
}

// In the order of their ids.
static Members find_members(const World *world, const char *label)
{
    uint16_t number = label_number(world, label);
    Members members = {0};
    for (uint32_t id = 1; id < world->handles.table.count; id++) {
        Row row = world_row(world, world->handles.entity[id]);
        if (row != NO_ROW && world->units.label[row] == number && world->units.status[row] != STATUS_CARCASS) {
            LIST_PUSH(&members, world->units.id[row]);
        }
    }
    for (uint32_t i = 0; i < world->things.table.count; i++) {
        if (world->things.label[i] == number && world->things.status[i] != THING_EXHAUSTED) {
            LIST_PUSH(&members, thing_entity(i));
        }
    }
    return members;
}

void scene_command(TestMatch *match, const char *label, Command command)
{
    Members members = {0};
    if (label != NULL) {
        members = find_members(match->world, label);
        command.player = command.player != GAIA ? command.player : match->world->units.owner[scene_row(match, label)];
    }
    command_list_add(&match->commands, command, members.items, members.count);
    LIST_FREE(&members);
}

uint32_t scene_count(const TestMatch *match, const char *label)
{
    Members members = find_members(match->world, label);
    uint32_t count = members.count;
    LIST_FREE(&members);
    return count;
}

Entity scene_member(const TestMatch *match, const char *label, uint32_t place)
{
    Members members = find_members(match->world, label);
    Entity member = place < members.count ? members.items[place] : NO_ENTITY;
    LIST_FREE(&members);
    return member;
}

Entity scene_entity(const TestMatch *match, const char *label)
{
    return scene_member(match, label, 0);
}

Row scene_row(const TestMatch *match, const char *label)
{
    Row row = world_row(match->world, scene_entity(match, label));
    if (row == NO_ROW) {
        cr_assert_fail("no unit with the label '%s' is alive at second %g", label, scene_seconds(match));
    }
    return row;
}

double scene_x(const TestMatch *match, const char *label)
{
    return (double)match->world->units.at[scene_row(match, label)].x / COORD_ONE;
}

double scene_y(const TestMatch *match, const char *label)
{
    return (double)match->world->units.at[scene_row(match, label)].y / COORD_ONE;
}

double scene_hp(const TestMatch *match, const char *label)
{
    return (double)match->world->units.hp[scene_row(match, label)] / MILLI_ONE;
}

static int16_t known_id(int16_t id, const char *name)
{
    if (id == NO_ID) {
        cr_assert_fail("the rules have no '%s'", name);
    }
    return id;
}

UnitTypeId scene_type(const TestMatch *match, const char *name)
{
    return known_id(rules_find_unit(match->rules, word_from(name)), name);
}

TechId scene_tech(const TestMatch *match, const char *name)
{
    return known_id(rules_find_tech(match->rules, word_from(name)), name);
}

static uint32_t find_type(const TestMatch *match, PlayerId owner, const char *name, Row *first)
{
    const Units *units = &match->world->units;
    UnitTypeId type = scene_type(match, name);
    uint32_t count = 0;
    *first = NO_ROW;
    for (Row row = 0; row < units->table.count; row++) {
        if (units->owner[row] == owner && units->status[row] != STATUS_CARCASS &&
            (units->type[row] == type || unit_type(match->world, row)->shown_as == type)) {
            *first = count++ == 0 || units->id[row] < units->id[*first] ? row : *first;
        }
    }
    return count;
}

uint32_t scene_count_type(const TestMatch *match, PlayerId owner, const char *name)
{
    Row first = NO_ROW;
    return find_type(match, owner, name, &first);
}

Row scene_find_type(const TestMatch *match, PlayerId owner, const char *name)
{
    Row first = NO_ROW;
    (void)find_type(match, owner, name, &first);
    return first;
}

double scene_stock(const TestMatch *match, PlayerId player, Resource resource)
{
    return (double)match->world->players[player].resources[resource] / MILLI_ONE;
}

uint32_t scene_count_events(const TestMatch *match, EventKind kind)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < match->events.count; i++) {
        count += match->events.items[i].kind == kind;
    }
    return count;
}

Refusal scene_last_refusal(const TestMatch *match)
{
    for (uint32_t i = match->events.count; i-- > 0;) {
        if (match->events.items[i].kind == EVENT_REFUSED) {
            return (Refusal)match->events.items[i].detail;
        }
    }
    return ACCEPTED;
}

TestMatch *scene_start_checked(SceneOptions options, const char *format, ...)
{
    char text[8192];
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(text, sizeof text, format, values);
    va_end(values);
    CHECK(length >= 0 && (size_t)length < sizeof text);
    TestMatch *match = scene_start_with(text, options);
    match->checks_invariants = true;
    return match;
}

double scene_run_to_event(TestMatch *match, EventKind kind)
{
    double start = scene_seconds(match);
    for (uint32_t seen = match->events.count;; seen++) {
        while (seen == match->events.count) {
            if (scene_seconds(match) - start >= 2 * SCENE_PATIENCE_SECONDS) {
                cr_assert_fail("no event of kind %d came; the last refusal was: %s", kind,
                               refusal_text(scene_last_refusal(match)));
            }
            scene_run_ticks(match, 1);
        }
        if (match->events.items[seen].kind == kind) {
            return scene_seconds(match) - start;
        }
    }
}

const UnitType *scene_rules_of(const TestMatch *match, PlayerId player, const char *name)
{
    return player_type(match->world, player, scene_type(match, name));
}

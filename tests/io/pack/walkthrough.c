#include "tests/io/pack/walkthrough.h"

#include "sim/map/placement.h"
#include "sim/tick.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

enum {
    SEAT = 1,
    PATIENCE_SECONDS = 900,
    ORDER_SECONDS = 10, // between two of the same
    SITE_REACH = 8
};

void walk_begin(Walk *walk, const char *name, const char *dat, Difficulty difficulty)
{
    scratch_enter();
    LaunchOptions options = launch_defaults();
    options.scenario = name;
    options.dat = dat;
    options.human_seat = SEAT;
    options.difficulty[EVERY_SEAT] = (int32_t)difficulty;
    TestMatch *match = &walk->match;
    *match = (TestMatch){.jobs = jobs_create((JobsOptions){.threads = 1})};
    match->worker = jobs_driver(match->jobs);
    Warnings warnings = {0};
    Error error;
    cr_assert(launch_match(&walk->launch, &options, match->worker, &warnings, &error), "%s", error.message);
    cr_assert(warnings.count == 0, "%s", warnings.count > 0 ? warnings.items[0].message : "");
    match->world = walk->launch.world;
    match->rules = walk->launch.rules;
}

void walk_end(Walk *walk)
{
    launch_close(&walk->launch);
    jobs_destroy(walk->match.jobs);
    LIST_FREE(&walk->match.events);
    command_list_free(&walk->match.commands);
}

void walk_wait(Walk *walk, int32_t seconds)
{
    for (int32_t i = 0; i < seconds && !walk->match.world->over; i++) {
        walk->match.events.count = 0;
        scene_run(&walk->match, 1);
    }
}

// One more second of a wait that has lasted `waited`.
static void bide(Walk *walk, int32_t waited, const char *what)
{
    if (waited >= PATIENCE_SECONDS || walk->match.world->over) {
        cr_assert_fail("%s at %.0f s, waiting for %s",
                       waited >= PATIENCE_SECONDS ? "out of patience" : "the match ended", scene_seconds(&walk->match),
                       what);
    }
    walk_wait(walk, 1);
}

static bool has_fired(const Walk *walk, const char *name)
{
    const Plot *plot = &walk->match.world->plot;
    for (uint32_t i = 0; i < plot->triggers.table.count; i++) {
        if (strcmp(&plot->texts.rows[plot->triggers.rows[i].name], name) == 0) {
            return plot->states.rows[i].fired;
        }
    }
    cr_assert_fail("there is no trigger '%s'", name);
    return false;
}

void walk_await(Walk *walk, const char *trigger)
{
    for (int32_t waited = 0; !has_fired(walk, trigger); waited++) {
        bide(walk, waited, trigger);
    }
}

static bool has_label(const World *world, uint16_t label, const char *name)
{
    return label != 0 && strcmp(world->labels.rows[label - 1].name, name) == 0;
}

static bool is_meant(const World *world, Row row, const char *who)
{
    const Units *units = &world->units;
    const bool villager = unit_type(world, row)->unit_class == CLASS_VILLAGER;
    if (strcmp(who, "army") == 0) {
        return unit_has(world, row, TRAIT_MOBILE) && unit_has(world, row, TRAIT_ARMED) && !villager &&
               !stats_are_of_ship(unit_stats(world, row)) && !has_label(world, units->label[row], "wren");
    }
    if (strcmp(who, "idle") == 0 || strcmp(who, "villager") == 0) {
        return villager && (strcmp(who, "villager") == 0 || units->order[row] == ORDER_NONE);
    }
    return has_label(world, units->label[row], who) ||
           strncmp(world->rules->unit_names[units->type[row]].script, who, strlen(who)) == 0;
}

// Gives how many there are, and lists them if there is a list.
static uint32_t gather(const Walk *walk, const char *who, CommandList *list)
{
    const World *world = walk->match.world;
    uint32_t count = 0;
    for (Row row = 0; row < world->units.table.count; row++) {
        if (world->units.owner[row] == SEAT && world->units.hp[row] > 0 &&
            world->units.progress[row] == PROGRESS_DONE && is_meant(world, row, who)) {
            count++;
            if (list != NULL) {
                LIST_PUSH(&list->units, world->units.id[row]);
            }
        }
    }
    return count;
}

// Gives false if it was refused.
static bool try_giving(Walk *walk, const char *who, Command command)
{
    CommandList *list = &walk->match.commands;
    command.player = SEAT;
    command.first_unit = list->units.count;
    command.unit_count = gather(walk, who, list);
    LIST_PUSH(&list->commands, command);
    walk->match.events.count = 0;
    scene_run_ticks(&walk->match, 1);
    return scene_last_refusal(&walk->match) == ACCEPTED;
}

void walk_give(Walk *walk, const char *who, Command command)
{
    const bool given = try_giving(walk, who, command);
    cr_assert(given, "%s to %s at %.0f s: %s", command_kind_name(command.kind), who, scene_seconds(&walk->match),
              refusal_text(scene_last_refusal(&walk->match)));
}

static void insist(Walk *walk, const char *who, Command command, const char *what)
{
    for (int32_t waited = 0; !try_giving(walk, who, command); waited++) {
        bide(walk, waited, what);
    }
}

static Point place(int32_t x, int32_t y)
{
    return tile_centre(tile_make(x, y));
}

void walk_go(Walk *walk, const char *who, int32_t x, int32_t y)
{
    walk_give(walk, who, (Command){.kind = COMMAND_MOVE, .at = place(x, y)});
}

// A right click on the nearest to `from`, whoever's it is.
static Command click_nearest(const World *world, const char *name, Point from)
{
    Command click = {.kind = COMMAND_INTERACT};
    int64_t nearest = INT64_MAX;
    const uint32_t unit_count = world->units.table.count;
    for (uint32_t i = 0; i < unit_count + world->things.table.count; i++) {
        const bool unit = i < unit_count;
        const uint32_t thing = i - unit_count;
        const Point at = unit ? world->units.at[i] : world->things.at[thing];
        const bool meant = unit ? world->units.status[i] != STATUS_CARCASS && is_meant(world, i, name)
                                : world->things.status[thing] != THING_EXHAUSTED &&
                                      (has_label(world, world->things.label[thing], name) ||
                                       strcmp(world->rules->unit_names[world->things.type[thing]].script, name) == 0);
        if (meant && point_distance_squared(at, from) < nearest) {
            nearest = point_distance_squared(at, from);
            click.target = unit ? world->units.id[i] : thing_entity(thing);
            click.at = at;
        }
    }
    return click;
}

static Point whereabouts(const Walk *walk, const char *who)
{
    const World *world = walk->match.world;
    for (Row row = 0; row < world->units.table.count; row++) {
        if (world->units.owner[row] == SEAT && world->units.hp[row] > 0 && is_meant(world, row, who)) {
            return world->units.at[row];
        }
    }
    cr_assert_fail("there is no %s at %.0f s", who, scene_seconds(&walk->match));
    return (Point){0};
}

void walk_click(Walk *walk, const char *who, const char *target)
{
    const Command click = click_nearest(walk->match.world, target, whereabouts(walk, who));
    cr_assert_neq(click.target, NO_ENTITY, "there is no %s to click on", target);
    walk_give(walk, who, click);
}

static Point find_site(const Walk *walk, const char *type, Point wanted)
{
    const World *world = walk->match.world;
    const UnitTypeId id = scene_type(&walk->match, type);
    Point best = wanted;
    int64_t nearest = INT64_MAX;
    for (int32_t y = -SITE_REACH; y <= SITE_REACH; y++) {
        for (int32_t x = -SITE_REACH; x <= SITE_REACH; x++) {
            const Point at =
                placement_snap(player_stats(world, SEAT, id), point_add(wanted, (Point){x * COORD_ONE, y * COORD_ONE}));
            if (square(x) + square(y) < nearest && placement_check(world, SEAT, id, at) == ACCEPTED) {
                nearest = square(x) + square(y);
                best = at;
            }
        }
    }
    cr_assert_neq(nearest, INT64_MAX, "there is no room for a %s", type);
    return best;
}

void walk_await_count(Walk *walk, const char *who, uint32_t count)
{
    for (int32_t waited = 0; gather(walk, who, NULL) < count; waited++) {
        bide(walk, waited, who);
    }
}

void walk_build(Walk *walk, const char *who, const char *type, int32_t x, int32_t y)
{
    const uint32_t before = gather(walk, type, NULL);
    const Point site = find_site(walk, type, place(x, y));
    insist(walk, who, (Command){.kind = COMMAND_BUILD, .subject = scene_type(&walk->match, type), .at = site}, type);
    walk_await_count(walk, type, before + 1);
}

void walk_train(Walk *walk, const char *building, const char *type, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        insist(walk, building, (Command){.kind = COMMAND_TRAIN, .subject = scene_type(&walk->match, type)}, type);
    }
}

void walk_research(Walk *walk, const char *building, const char *tech)
{
    insist(walk, building, (Command){.kind = COMMAND_RESEARCH, .subject = scene_tech(&walk->match, tech)}, tech);
}

void walk_fight(Walk *walk, const char *who, int32_t x, int32_t y, const char *trigger)
{
    for (int32_t waited = 0; !has_fired(walk, trigger); waited++) {
        if (waited % ORDER_SECONDS == 0) {
            walk_give(walk, who, (Command){.kind = COMMAND_ATTACK_MOVE, .at = place(x, y)});
        }
        bide(walk, waited, trigger);
    }
}

void walk_destroy(Walk *walk, const char *who, const char *label)
{
    Entity attacked = NO_ENTITY;
    for (int32_t waited = 0; scene_count(&walk->match, label) > 0; waited++) {
        const Entity target = scene_entity(&walk->match, label);
        if (target != attacked || waited % ORDER_SECONDS == 0) {
            walk_give(walk, who, (Command){.kind = COMMAND_ATTACK, .target = target});
            attacked = target;
        }
        bide(walk, waited, label);
    }
}

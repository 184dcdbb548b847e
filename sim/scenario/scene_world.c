// Turns a parsed scene into a match.
#include "sim/scenario/scene.h"

#include "sim/scenario/triggers.h"
#include "sim/systems/death.h"
#include "sim/systems/diplomacy.h"
#include "sim/systems/research.h"
#include "sim/workspace.h"

// By tick and then by line, so that each one goes at the end of the world's list however the text orders them.
static void add_cues(World *world, const Scene *scene)
{
    KeyList *keys = &world->workspace->keys;
    keys->count = 0;
    for (uint32_t i = 0; i < scene->cues.count; i++) {
        LIST_PUSH(keys, (uint64_t)scene->cues.items[i].tick << 32U | i);
    }
    sort_keys(keys, &world->workspace->spare_keys);
    for (uint32_t i = 0; i < keys->count; i++) {
        cues_add(world, &scene->cues.items[(uint32_t)keys->items[i]]);
    }
}

static void settle_seat(World *world, const SceneSeat *seat, PlayerId player)
{
    if (world->plot.bans.table.count > 0) {
        research_rebuild_rules(world, player);
    }
    if (seat->knows_all) {
        research_complete_all(world, player);
    }
    for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
        if (seat->stock[stock] != SCENE_STANDARD_STOCK) {
            world->players[player].resources[stock] = (int64_t)seat->stock[stock] * MILLI_ONE;
        }
    }
    world->players[player].wins_alone = seat->wins_alone;
    for (Regard regard = 0; regard < REGARD_COUNT; regard++) {
        for (PlayerId other = 1; other <= world->setup.seat_count; other++) {
            if ((seat->regards[regard] & player_bit(other)) != 0) {
                diplomacy_set(world, player, other, regard);
            }
        }
    }
}

static void begin_story(World *world, const Scene *scene)
{
    PlotHead head = {.briefing = scene->story.briefing, .strays_join = scene->strays_join};
    bool recoloured = false;
    for (PlayerId seat = 1; seat <= scene->setup.seat_count; seat++) {
        recoloured |= head.briefing.colours[seat] != 0;
        if (scene->seats[seat].has_view) {
            head.has_view |= player_bit(seat);
            head.views[seat] = world_clamp(world, tile_centre(scene->layout.starts[seat]));
        }
    }
    if (recoloured || scene->story.texts.count + scene->story.triggers.count + head.has_view + head.strays_join > 0) {
        plot_begin(&world->plot, &scene->story, &head);
    }
    // They wait to be found, and do not fall on whoever finds them.
    for (Row row = 0; head.strays_join != 0 && row < world->units.table.count; row++) {
        world->units.stance[row] = triggers_is_stray(world, row) ? STANCE_NO_ATTACK : world->units.stance[row];
    }
}

World *scene_create_world(const Scene *scene, const Rules *rules, Worker *worker)
{
    World *world = world_create(rules, &scene->setup, &scene->layout, worker);
    for (uint32_t i = 0; i < scene->labels.count; i++) {
        cues_add_label(world, &scene->labels.items[i]);
    }
    for (uint32_t i = 0; i < scene->bans.count; i++) {
        const uint32_t row = table_add(&world->plot.bans.table);
        world->plot.bans.rows[row] = scene->bans.items[i];
    }
    for (PlayerId player = 1; player <= scene->setup.seat_count; player++) {
        settle_seat(world, &scene->seats[player], player);
    }
    death_reap(world); // a gate that no longer admits someone may have left them nowhere to stand
    caches_settle(world, worker);
    begin_story(world, scene);
    add_cues(world, scene);
    world->events.count = 0;
    return world;
}

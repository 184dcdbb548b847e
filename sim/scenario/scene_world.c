// Turns a parsed scene into a match.
#include "sim/scenario/scene.h"

#include <stdlib.h>

static int compare_keys(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

// By tick and then by line, so that each one goes at the end of the world's list however the text orders them.
static void add_cues(World *world, const Scene *scene)
{
    uint64_t *keys = memory_alloc(scene->cues.count, sizeof *keys);
    for (uint32_t i = 0; i < scene->cues.count; i++) {
        keys[i] = (uint64_t)scene->cues.items[i].tick << 32U | i;
    }
    qsort(keys, scene->cues.count, sizeof *keys, compare_keys);
    for (uint32_t i = 0; i < scene->cues.count; i++) {
        cues_add(world, &scene->cues.items[(uint32_t)keys[i]]);
    }
    memory_free(keys);
}

World *scene_create_world(const Scene *scene, const Rules *rules, Worker *worker)
{
    World *world = world_create(rules, &scene->setup, &scene->layout, worker);
    for (PlayerId player = 1; player <= scene->setup.seat_count; player++) {
        for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
            int32_t amount = scene->seats[player].stock[stock];
            if (amount != SCENE_STANDARD_STOCK) {
                world->players[player].resources[stock] = (int64_t)amount * MILLI_ONE;
            }
        }
    }
    for (uint32_t i = 0; i < scene->labels.count; i++) {
        cues_add_label(world, &scene->labels.items[i]);
    }
    add_cues(world, scene);
    return world;
}

// Turns a parsed scene into a match.
#include "sim/scenario/scene.h"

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
    for (uint32_t i = 0; i < scene->cues.count; i++) {
        cues_add(world, &scene->cues.items[i]);
    }
    return world;
}

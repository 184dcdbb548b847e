// The contents of a save: a match as named columns, and back.
#include "ai/ai.h"
#include "io/save.h"
#include "sim/state/schema.h"

ByteWriter save_capture(const World *world)
{
    ByteWriter contents = {0};
    rules_store(world->rules, &contents);
    world_store(world, &contents);
    return contents;
}

World *save_load(const char *path, Rules **rules, Worker *worker, Error *error)
{
    Save save;
    *rules = NULL;
    if (!save_open(&save, path, error)) {
        return NULL;
    }
    *rules = rules_restore(&save.archive, error);
    World *world = *rules != NULL ? world_restore(*rules, &save.archive, worker, error) : NULL;
    if (world != NULL && ai_restore(world, &save.archive, error) == NULL) {
        world_destroy(world);
        world = NULL;
    }
    if (world == NULL) {
        rules_destroy(*rules);
        *rules = NULL;
    }
    save_close(&save);
    return world;
}

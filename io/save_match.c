// The contents of a save: a match as named columns, and back.
#include "ai/ai.h"
#include "io/save.h"
#include "sim/state/schema.h"

ByteWriter save_capture(const World *world)
{
    ByteWriter contents = {0};
    rules_store(world->rules, &contents);
    rules_store_mods(world->rules, &contents);
    world_store(world, &contents);
    return contents;
}

static World *restore_world(const Rules *rules, const Archive *archive, Worker *worker, Error *error)
{
    World *world = world_restore(rules, archive, worker, error);
    if (world != NULL && ai_restore(world, archive, error) == NULL) {
        world_destroy(world);
        return NULL;
    }
    if (world != NULL) {
        world->turn_hash = world_hash(world, worker);
    }
    return world;
}

World *save_restore_bytes(const Rules *rules, const char *name, const ByteWriter *contents, Worker *worker,
                          Error *error)
{
    Archive archive = {0};
    World *world = archive_open(&archive, name, contents->bytes, contents->size, error)
                       ? restore_world(rules, &archive, worker, error)
                       : NULL;
    archive_close(&archive);
    return world;
}

Rules *save_restore_rules(const char *name, const ByteWriter *contents, Error *error)
{
    Archive archive = {0};
    Rules *rules =
        archive_open(&archive, name, contents->bytes, contents->size, error) ? rules_restore(&archive, error) : NULL;
    archive_close(&archive);
    return rules;
}

World *save_load(const char *path, Rules **rules, Worker *worker, Error *error)
{
    Save save;
    *rules = NULL;
    if (!save_open(&save, path, error)) {
        return NULL;
    }
    *rules = rules_restore(&save.archive, error);
    World *world = *rules != NULL ? restore_world(*rules, &save.archive, worker, error) : NULL;
    if (world == NULL) {
        rules_destroy(*rules);
        *rules = NULL;
    }
    save_close(&save);
    return world;
}

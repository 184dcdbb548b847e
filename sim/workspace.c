#include "sim/workspace.h"

Workspace *workspace_create(const Rules *rules)
{
    Workspace *workspace = memory_alloc(1, sizeof *workspace);
    workspace->lane_count = 1;
    workspace->old_hp = memory_alloc(rules->unit_count, sizeof *workspace->old_hp);
    return workspace;
}

static void lane_free(Lane *lane)
{
    LIST_FREE(&lane->intents);
    LIST_FREE(&lane->requests);
    LIST_FREE(&lane->crossings);
    LIST_FREE(&lane->landings);
    for (uint32_t player = 0; player < MAX_PLAYERS; player++) {
        LIST_FREE(&lane->sight_changes[player]);
    }
    if (lane->path_scratch != NULL) {
        path_scratch_destroy(lane->path_scratch);
    }
    writer_free(&lane->bytes);
}

void workspace_destroy(Workspace *workspace)
{
    for (uint32_t i = 0; i < workspace->lane_count; i++) {
        lane_free(&workspace->lanes[i]);
    }
    LIST_FREE(&workspace->keys);
    LIST_FREE(&workspace->labelled);
    LIST_FREE(&workspace->objects);
    LIST_FREE(&workspace->spare_keys);
    LIST_FREE(&workspace->keys_in_hand);
    command_list_free(&workspace->commands);
    LIST_FREE(&workspace->rows);
    LIST_FREE(&workspace->new_rows);
    LIST_FREE(&workspace->slots);
    LIST_FREE(&workspace->intents);
    LIST_FREE(&workspace->dying);
    LIST_FREE(&workspace->followers);
    LIST_FREE(&workspace->searches);
    LIST_FREE(&workspace->hash_blocks);
    memory_free(workspace->old_hp);
    memory_free(workspace);
}

void workspace_admit(Workspace *workspace, const Worker *driver)
{
    workspace->lane_count = max_u32(workspace->lane_count, worker_count(driver));
}

void workspace_collect(Workspace *workspace, size_t offset, KeyList *keys)
{
    keys->count = 0;
    for (uint32_t i = 0; i < workspace->lane_count; i++) {
        KeyList *own = (KeyList *)(void *)((uint8_t *)&workspace->lanes[i] + offset);
        if (own->count == 0) {
            continue;
        }
        LIST_RESERVE(keys, keys->count + own->count);
        for (uint32_t k = 0; k < own->count; k++) {
            keys->items[keys->count++] = own->items[k];
        }
        own->count = 0;
    }
    sort_keys(keys, &workspace->spare_keys);
}

#include "sim/snapshot/story_view.h"

#include "sim/workspace.h"

#include <string.h>

// What never changes is copied into each snapshot once.
static void fill_once(StoryView *view, const Plot *plot)
{
    const uint32_t size = max_u32(plot->texts.table.count, 1);
    LIST_RESERVE(&view->texts, size);
    view->texts.count = size;
    memcpy(view->texts.items, plot->texts.table.count > 0 ? plot->texts.rows : "", size);
    view->briefing = plot->head.rows->briefing;
    for (uint32_t i = 0; i < plot->clauses.table.count; i++) {
        view->watches_selection |= plot->clauses.rows[i].kind == IF_SELECTED;
    }
}

static void fill_objectives(StoryView *view, const World *world)
{
    const Plot *plot = &world->plot;
    KeyList *keys = &world->workspace->keys;
    keys->count = view->objectives.count = 0;
    for (uint32_t i = 0; i < plot->triggers.table.count; i++) {
        const Trigger *trigger = &plot->triggers.rows[i];
        if (trigger->objective != 0 && (plot->states.rows[i].active || plot->states.rows[i].fired)) {
            LIST_PUSH(keys, (uint64_t)((int64_t)trigger->objective_order - INT32_MIN) << 32U | i);
        }
    }
    sort_keys(keys, &world->workspace->spare_keys);
    for (uint32_t i = 0; i < keys->count; i++) {
        const uint32_t trigger = (uint32_t)keys->items[i];
        LIST_PUSH(&view->objectives,
                  (ObjectiveView){plot->triggers.rows[trigger].objective, plot->states.rows[trigger].fired});
    }
}

void story_view_fill(StoryView *view, const World *world, PlayerId viewer)
{
    if (world->plot.head.table.count == 0) {
        return;
    }
    if (view->texts.count == 0) {
        fill_once(view, &world->plot);
    }
    const PlotHead *head = world->plot.head.rows;
    view->has_view = (head->has_view & player_bit(viewer)) != 0;
    view->view = head->views[viewer];
    for (uint32_t line = 0; line < INSTRUCTION_LINES; line++) {
        view->instructions[line] = world->tick <= head->instructions_end[line] ? head->instructions[line] : 0;
    }
    fill_objectives(view, world);
}

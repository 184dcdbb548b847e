#include "sim/scenario/plot.h"

#include "sim/state/world.h"

#include "sim/scenario/beacons.h"
#include <string.h>

static void fill(Table *table, const void *rows, uint32_t count)
{
    table_resize(table, count);
    if (count > 0) {
        uint8_t *first = table_field(table, 0).first - table->schema->fields[0].offset;
        memcpy(first, rows, (size_t)count * table->schema->record_size);
    }
}

void plot_begin(Plot *plot, const Story *story, const PlotHead *head)
{
    fill(&plot->texts.table, story->texts.items, story->texts.count);
    fill(&plot->labels.table, story->labels.items, story->labels.count);
    fill(&plot->triggers.table, story->triggers.items, story->triggers.count);
    fill(&plot->clauses.table, story->clauses.items, story->clauses.count);
    fill(&plot->head.table, head, 1);
    table_resize(&plot->states.table, story->triggers.count);
    for (uint32_t i = 0; i < story->triggers.count; i++) {
        plot->states.rows[i].active = !story->triggers.items[i].starts_off;
    }
}

// The first mark whose entity is not below that one.
static uint32_t mark_place(const Plot *plot, Entity entity)
{
    uint32_t low = 0;
    for (uint32_t high = plot->marks.table.count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        if (plot->marks.rows[middle].entity < entity) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

ObjectMark plot_mark(const Plot *plot, Entity entity)
{
    const uint32_t place = mark_place(plot, entity);
    const bool found = place < plot->marks.table.count && plot->marks.rows[place].entity == entity;
    return found ? plot->marks.rows[place] : (ObjectMark){.entity = entity};
}

void plot_set_mark(Plot *plot, ObjectMark mark)
{
    const uint32_t place = mark_place(plot, mark.entity);
    if (place == plot->marks.table.count || plot->marks.rows[place].entity != mark.entity) {
        const uint32_t last = table_add(&plot->marks.table);
        memmove(&plot->marks.rows[place + 1], &plot->marks.rows[place], (last - place) * sizeof mark);
    }
    plot->marks.rows[place] = mark;
}

// A stored byte may be anything, so it is not read as a bool.
static bool is_flag(const bool *flag)
{
    return *(const uint8_t *)flag <= 1;
}

static bool are_texts(const Plot *plot, const TextId *ids, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (ids[i] != 0 && (ids[i] >= plot->texts.table.count || plot->texts.rows[ids[i] - 1] != '\0')) {
            return false;
        }
    }
    return true;
}

static bool head_holds(const World *world)
{
    const Plot *plot = &world->plot;
    if (plot->head.table.count != 1) {
        return plot->head.table.count + plot->triggers.table.count + plot->texts.table.count == 0;
    }
    const PlotHead *head = plot->head.rows;
    for (PlayerId seat = 0; seat < MAX_PLAYERS; seat++) {
        const Point view = world_clamp(world, head->views[seat]);
        if (view.x != head->views[seat].x || view.y != head->views[seat].y ||
            head->briefing.colours[seat] > MAX_SEATS) {
            return false;
        }
    }
    const Briefing *briefing = &head->briefing;
    return text_is_clean(plot->texts.rows, plot->texts.table.count) && are_texts(plot, &briefing->title, 1) &&
           are_texts(plot, &briefing->campaign, 1) && are_texts(plot, briefing->messages, MESSAGE_COUNT) &&
           are_texts(plot, briefing->seat_names, MAX_PLAYERS) && are_texts(plot, head->instructions, INSTRUCTION_LINES);
}

static bool triggers_hold(const Plot *plot)
{
    uint64_t clauses = 0;
    for (uint32_t i = 0; i < plot->triggers.table.count && i < plot->states.table.count; i++) {
        const Trigger *trigger = &plot->triggers.rows[i];
        const TriggerState *state = &plot->states.rows[i];
        if (trigger->first_clause != clauses || !are_texts(plot, &trigger->objective, 1) || !is_flag(&trigger->loops) ||
            !is_flag(&state->active) || !is_flag(&state->fired)) {
            return false;
        }
        clauses += trigger->clause_count;
    }
    return plot->states.table.count == plot->triggers.table.count && clauses == plot->clauses.table.count;
}

static bool clauses_hold(const World *world)
{
    const Plot *plot = &world->plot;
    const ClauseLimits limits = {.side = world->side,
                                 .units = world->rules->unit_count,
                                 .techs = world->rules->tech_count,
                                 .labels = world->labels.table.count,
                                 .listed_labels = plot->labels.table.count,
                                 .triggers = plot->triggers.table.count,
                                 .text_bytes = plot->texts.table.count};
    for (uint32_t i = 0; i < plot->clauses.table.count; i++) {
        const Clause *clause = &plot->clauses.rows[i];
        const TextId texts[] = {(TextId)clause_value(clause, PART_TEXT, 0),
                                (TextId)clause_value(clause, PART_SOUND, 0)};
        if (clause_form(clause->kind) == NULL || clause_fault(clause, &limits) != PART_COUNT ||
            !are_texts(plot, texts, COUNT_OF(texts))) {
            return false;
        }
    }
    return limits.listed_labels == 0 || plot->labels.rows[limits.listed_labels - 1] == 0;
}

static bool marks_and_bans_hold(const World *world)
{
    const Plot *plot = &world->plot;
    for (uint32_t i = 0; i < plot->marks.table.count; i++) {
        const ObjectMark *mark = &plot->marks.rows[i];
        if ((i > 0 && mark[-1].entity >= mark->entity) || !are_texts(plot, &mark->name, 1) ||
            (mark->owner != GAIA && (mark->owner > world->setup.seat_count || !beacon_can_be(world, mark->entity))) ||
            mark->extra_hp != clamp_i32(mark->extra_hp, -MAX_EXTRA_HP, MAX_EXTRA_HP) ||
            mark->extra_attack != clamp_i32(mark->extra_attack, -MAX_EXTRA_ATTACK, MAX_EXTRA_ATTACK)) {
            return false;
        }
    }
    for (uint32_t i = 0; i < plot->bans.table.count; i++) {
        const Ban *ban = &plot->bans.rows[i];
        if (!is_flag(&ban->is_tech) || ban->subject < 0 ||
            (uint32_t)ban->subject >= (ban->is_tech ? world->rules->tech_count : world->rules->unit_count)) {
            return false;
        }
    }
    return true;
}

bool plot_check(const World *world, const char *file, Error *error)
{
    const char *damaged = !head_holds(world)             ? "texts"
                          : !triggers_hold(&world->plot) ? "triggers"
                          : !clauses_hold(world)         ? "conditions and effects"
                          : !marks_and_bans_hold(world)  ? "changed objects and bans"
                                                         : NULL;
    return damaged == NULL || error_at(error, file, 0, "its scenario's %s are damaged", damaged);
}

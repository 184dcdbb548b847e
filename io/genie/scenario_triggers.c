// A scenario's triggers, as a scene's.
#include "io/genie/scenario_parts.h"

#include <stdio.h>

enum {
    UNSET = -1,
    CONDITION_OBJECT = 2,
    EFFECT_TEXT_ID = 10,
    STANCE_ENEMY = 3,
    ALMOST_HALF = 490 // of a tile: a building of even size then snaps to the corner that the original gives it
};

// Which of the stored fields holds each part, counting from 1.
static const uint8_t CONDITION_PLACES[PART_COUNT] = {
    [PART_AMOUNT] = 1, [PART_LEVEL] = 1,  [PART_RESOURCE] = 2, [PART_OBJECTS] = 3, [PART_TARGET] = 4,
    [PART_UNIT] = 5,   [PART_PLAYER] = 6, [PART_TECH] = 7,     [PART_SECONDS] = 8, [PART_AREA] = 10,
    [PART_CLASS] = 14, [PART_KIND] = 15,  [PART_NUMBER] = 16};
static const uint8_t EFFECT_PLACES[PART_COUNT] = {
    [PART_NUMBER] = 1, [PART_AMOUNT] = 2,   [PART_RESOURCE] = 3, [PART_STANCE] = 4,
    [PART_TARGET] = 6, [PART_UNIT] = 7,     [PART_PLAYER] = 8,   [PART_TO] = 9,
    [PART_TECH] = 10,  [PART_SECONDS] = 13, [PART_TRIGGER] = 14, [PART_AT] = 15,
    [PART_AREA] = 17,  [PART_CLASS] = 21,   [PART_KIND] = 22,    [PART_LINE] = 23};

static void note_id(KeyList *ids, int32_t id)
{
    if (id >= 0) {
        LIST_PUSH(ids, (uint64_t)id);
    }
}

static void note_named_objects(const Scenario *scenario, KeyList *ids)
{
    for (uint32_t i = 0; i < scenario->objects.count; i++) {
        note_id(ids, scenario->objects.items[i].inside > 0 ? scenario->objects.items[i].inside : UNSET);
    }
    for (uint32_t i = 0; i < scenario->conditions.count; i++) {
        note_id(ids, scenario->conditions.items[i].fields[CONDITION_PLACES[PART_OBJECTS] - 1]);
        note_id(ids, scenario->conditions.items[i].fields[CONDITION_PLACES[PART_TARGET] - 1]);
    }
    for (uint32_t i = 0; i < scenario->effects.count; i++) {
        note_id(ids, scenario->effects.items[i].fields[EFFECT_PLACES[PART_TARGET] - 1]);
        for (ByteReader objects = scenario->effects.items[i].objects; reader_left(&objects) > 0;) {
            note_id(ids, read_i32(&objects));
        }
    }
}

bool conversion_label_objects(Conversion *conversion, Error *error)
{
    const Scenario *scenario = conversion->scenario;
    size_t listed = scenario->conditions.count * (size_t)2;
    for (uint32_t i = 0; i < scenario->effects.count; i++) {
        listed += scenario->effects.items[i].objects.size / 4 + 1;
    }
    if (listed > MAX_LISTED_LABELS) {
        return error_at(error, conversion->setting->name, 0, "its triggers list more than %d objects",
                        MAX_LISTED_LABELS);
    }
    KeyList ids = {0};
    KeyList spare = {0};
    note_named_objects(scenario, &ids);
    sort_keys(&ids, &spare);
    for (uint32_t i = 0; i < ids.count && conversion->labelled.count <= MAX_SCENE_LABELS; i++) {
        if (i == 0 || ids.items[i] != ids.items[i - 1]) {
            Label label = {{0}};
            (void)snprintf(label.name, sizeof label.name, "object-%u", (uint32_t)ids.items[i]);
            LIST_PUSH(&conversion->scene->labels, label);
            LIST_PUSH(&conversion->labelled, ids.items[i]);
        }
    }
    LIST_FREE(&ids);
    LIST_FREE(&spare);
    return conversion->labelled.count <= MAX_SCENE_LABELS ||
           error_at(error, conversion->setting->name, 0, "its triggers name more than %d objects", MAX_SCENE_LABELS);
}

uint16_t conversion_label(const Conversion *conversion, int32_t id)
{
    uint32_t low = 0;
    for (uint32_t high = id >= 0 ? conversion->labelled.count : 0; low < high;) {
        const uint32_t middle = (low + high) / 2;
        if (conversion->labelled.items[middle] == (uint64_t)id) {
            return (uint16_t)(middle + 1);
        }
        if (conversion->labelled.items[middle] < (uint64_t)id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return 0;
}

static void take_objects(Conversion *conversion, const ScenarioClause *stored, Clause *clause)
{
    Story *story = &conversion->scene->story;
    const uint32_t first = story->labels.count;
    ByteReader objects = stored->objects;
    int32_t id = clause_is_effect(clause) ? UNSET : stored->fields[CONDITION_OBJECT];
    for (bool more = true; more; id = read_i32(&objects)) {
        if (id >= 0) {
            LIST_PUSH(&story->labels, conversion_label(conversion, id));
        }
        more = reader_left(&objects) > 0;
    }
    if (story->labels.count > first) {
        LIST_PUSH(&story->labels, 0);
        clause_set(clause, PART_OBJECTS, (int32_t)first);
    }
}

static Point take_point(const Conversion *conversion, const int32_t *xy, Milli within)
{
    return conversion_point(conversion, clamp_i32(xy[0], 0, conversion->scenario->side - 1) * MILLI_ONE + within,
                            clamp_i32(xy[1], 0, conversion->scenario->side - 1) * MILLI_ONE + within);
}

static void take_place(const Conversion *conversion, const int32_t *fields, Part part, Clause *clause)
{
    if (fields[0] < 0 || fields[1] < 0) {
        return;
    }
    const bool builds = clause->kind == THEN_CREATE || clause->kind == THEN_FOUNDATION;
    const Point at = take_point(conversion, fields, builds ? ALMOST_HALF : MILLI_ONE / 2);
    clause->given |= 1U << part;
    if (part == PART_AT) {
        clause->at = at;
    } else {
        const bool one_tile = fields[2] < 0 || fields[3] < 0;
        clause->area =
            rect_between(point_tile(at), point_tile(one_tile ? at : take_point(conversion, &fields[2], MILLI_ONE / 2)));
    }
}

// An amount of -1 is one where amounts may be negative, unless the clause can do without.
static void take_number(Part part, int32_t value, Clause *clause)
{
    const PartRange range = part_range(part, &(ClauseLimits){0});
    if (value != UNSET || (clause_form(clause->kind)->needs >> part & 1U) != 0) {
        clause_set(clause, part, clamp_i32(value, clause_is_effect(clause) ? range.low : 0, range.high));
    }
}

// NO_ID for what the rules lack.
static int32_t translate(Conversion *conversion, Part part, int32_t value)
{
    const Rules *rules = conversion->setting->rules;
    switch (part) {
    case PART_TECH:
        if (value < (int32_t)rules->tech_count && rules->techs[value].exists) {
            return value;
        }
        conversion_warn(conversion, "the rules have no technology %d, so it is never researched", value);
        return NO_ID;
    case PART_UNIT:
        return conversion_unit(conversion, value);
    case PART_TARGET:
        return conversion_label(conversion, value);
    case PART_STANCE:
        return value == STANCE_ENEMY ? REGARD_ENEMY : value;
    case PART_KIND:
        return value - 1;
    case PART_LINE:
        return min_i32(value, INSTRUCTION_LINES - 1) + 1;
    default:
        return value;
    }
}

// False if it names what the rules lack.
static bool take_value(Conversion *conversion, Part part, int32_t value, Clause *clause)
{
    if (part == PART_AMOUNT || part == PART_SECONDS) {
        take_number(part, value, clause);
    } else if (value > 0 || (value == 0 && part != PART_KIND)) {
        clause_set(clause, part, translate(conversion, part, value));
        return clause->values[part] != NO_ID;
    }
    return true;
}

// The editor leaves behind whatever was set before the kind was changed, so only the parts that count are taken.
static uint32_t parts_meant(const Clause *clause)
{
    const ClauseForm *form = clause_form(clause->kind);
    uint32_t parts = form->needs | form->may_have;
    if (clause_has(clause, PART_OBJECTS) && clause_is_effect(clause)) {
        parts &= ~(PART_BIT(PLAYER) | PART_BIT(UNIT) | PART_BIT(CLASS) | PART_BIT(KIND) | PART_BIT(AREA));
    }
    const bool ours_alone = clause->kind == IF_IN_AREA || clause->kind == THEN_CREATE;
    const bool viewers = clause->kind == IF_SELECTED || clause->kind == IF_VISIBLE || clause->kind == IF_HIDDEN;
    const bool anywhere = clause->kind == IF_OWNS || clause->kind == IF_OWNS_AT_MOST;
    return parts &
           ~((ours_alone ? PART_BIT(AMOUNT) : 0) | (viewers ? PART_BIT(PLAYER) : 0) | (anywhere ? PART_BIT(AREA) : 0));
}

static bool take_parts(Conversion *conversion, const ScenarioClause *stored, Clause *clause)
{
    const uint8_t *places = clause_is_effect(clause) ? EFFECT_PLACES : CONDITION_PLACES;
    if ((parts_meant(clause) & PART_BIT(OBJECTS)) != 0) {
        take_objects(conversion, stored, clause);
    }
    const uint32_t parts = parts_meant(clause) & ~PART_BIT(OBJECTS);
    bool known = true;
    for (Part part = 0; part < PART_COUNT; part++) {
        if ((parts >> part & 1U) == 0) {
            continue;
        }
        if (part == PART_TEXT || part == PART_SOUND) {
            const TextId text = conversion_text(
                conversion, part == PART_TEXT ? (ScenarioText){stored->text, stored->fields[EFFECT_TEXT_ID]}
                                              : (ScenarioText){stored->sound, 0});
            clause->values[part] = (int32_t)text;
            clause->given |= (uint32_t)(text != 0) << part;
        } else if (part == PART_AT || part == PART_AREA) {
            take_place(conversion, &stored->fields[places[part] - 1], part, clause);
        } else {
            known &= take_value(conversion, part, stored->fields[places[part] - 1], clause);
        }
    }
    if (clause->kind == IF_COUNT_IN_AREA && !clause_has(clause, PART_AREA)) {
        take_place(conversion, (const int32_t[]){0, 0, MAX_MAP_SIDE, MAX_MAP_SIDE}, PART_AREA, clause);
    }
    return known;
}

static bool is_usable(const Conversion *conversion, const Clause *clause)
{
    ClauseLimits limits = scene_limits(conversion->scene, conversion->setting->rules);
    limits.triggers = conversion->scenario->triggers.count;
    const bool picks = clause_is_effect(clause) && (clause_form(clause->kind)->may_have & PART_BIT(OBJECTS)) != 0;
    return clause_fault(clause, &limits) == PART_COUNT &&
           (!picks || clause_has(clause, PART_OBJECTS) || clause_has(clause, PART_PLAYER));
}

// An effect that cannot be carried out is left out, and a condition that cannot be tested never holds.
static void add_clause(Conversion *conversion, const ScenarioClause *stored, bool is_effect)
{
    Story *story = &conversion->scene->story;
    const int32_t end = is_effect ? THEN_DEFEAT - EFFECT_BASE : CONDITION_END;
    Clause clause = {0};
    bool usable = false;
    if (stored->type >= end || stored->type < 0) {
        conversion_warn(conversion, "%s %d belongs to a later edition or patch, and %s",
                        is_effect ? "effect" : "condition", stored->type, is_effect ? "does nothing" : "never holds");
    } else if (stored->type > 0) {
        clause.kind = (uint8_t)(stored->type + (is_effect ? EFFECT_BASE : 0));
        // UserPatch turns a victory into a defeat by the field that otherwise picks a line.
        const bool inverted = clause.kind == THEN_VICTORY && stored->fields[EFFECT_PLACES[PART_LINE] - 1] == 1;
        clause.kind = inverted ? THEN_DEFEAT : clause.kind;
        usable = take_parts(conversion, stored, &clause) && is_usable(conversion, &clause);
    }
    if (!usable && (is_effect || stored->type == 0 || clause.kind == IF_OWNS_AT_MOST)) {
        return;
    }
    const Clause never = {.kind = IF_DEFEATED, .given = PART_BIT(PLAYER)}; // Gaia never is
    const uint32_t last = story->triggers.count - 1;
    story_insert_clause(story, last, story->triggers.items[last].clause_count, usable ? clause : never);
}

void conversion_add_triggers(Conversion *conversion)
{
    const Scenario *scenario = conversion->scenario;
    for (uint32_t i = 0; i < scenario->triggers.count; i++) {
        const ScenarioTrigger *stored = &scenario->triggers.items[i];
        Trigger trigger = {.name = conversion_text(conversion, (ScenarioText){stored->name, 0}),
                           .starts_off = !stored->enabled,
                           .loops = stored->loops};
        if (stored->is_objective) {
            trigger.objective = conversion_text(conversion, stored->description);
            trigger.objective_order =
                saturate_i32(-(int64_t)stored->objective_order); // the original lists the highest first
        }
        story_add_trigger(&conversion->scene->story, trigger);
        for (uint32_t k = 0; k < stored->condition_count; k++) {
            add_clause(conversion, &scenario->conditions.items[stored->first_condition + k], false);
        }
        for (uint32_t k = 0; k < stored->effect_count; k++) {
            add_clause(conversion, &scenario->effects.items[stored->first_effect + k], true);
        }
    }
    story_name_triggers(&conversion->scene->story);
}

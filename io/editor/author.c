#include "io/editor/author.h"

#include <stdio.h>
#include <string.h>

enum {
    USUAL_SECONDS = 10
};

static bool has_room_for_text(const Story *story, size_t length, Error *error)
{
    return story->texts.count + length + 2 <= MAX_STORY_BYTES ||
           error_at(error, NULL, 0, "a scene's texts take at most %d MiB; saving and opening it drops the unused ones",
                    MAX_STORY_BYTES >> 20);
}

bool author_set_text(Scene *scene, TextId *id, const char *text, Error *error)
{
    if (strcmp(text_pool_get(&scene->story.texts, *id), text) == 0) {
        return true;
    }
    if (!has_room_for_text(&scene->story, strlen(text), error)) {
        return false;
    }
    *id = text[0] != '\0' ? text_pool_add(&scene->story.texts, word_from(text)) : 0;
    return true;
}

static bool has_room_for_clauses(const Story *story, uint32_t count, Error *error)
{
    return story->clauses.count + count <= MAX_CLAUSES ||
           error_at(error, NULL, 0, "a scene has at most %d conditions and effects", MAX_CLAUSES);
}

bool author_add_trigger(Scene *scene, int32_t original, Error *error)
{
    Story *story = &scene->story;
    const Trigger model = original >= 0 ? story->triggers.items[original] : (Trigger){0};
    const uint32_t added = story->triggers.count;
    if (added == MAX_TRIGGERS) {
        return error_at(error, NULL, 0, "a scene has at most %d triggers", MAX_TRIGGERS);
    }
    char name[NAME_BYTES];
    uint32_t number = added;
    do {
        (void)snprintf(name, sizeof name, "trigger-%u", ++number);
    } while (story_find_trigger(story, word_from(name)) >= 0);
    Trigger trigger = model;
    trigger.clause_count = 0;
    if (!has_room_for_clauses(story, model.clause_count, error) ||
        !author_set_text(scene, &trigger.name, name, error)) {
        return false;
    }
    story_add_trigger(story, trigger);
    for (uint32_t i = 0; i < model.clause_count; i++) {
        story_insert_clause(story, added, i, story->clauses.items[model.first_clause + i]);
    }
    return true;
}

bool author_rename_trigger(Scene *scene, uint32_t trigger, const char *name, Error *error)
{
    const int32_t namesake = story_find_trigger(&scene->story, word_from(name));
    if (name[0] == '\0') {
        return error_at(error, NULL, 0, "a trigger needs a name");
    }
    if (namesake >= 0 && (uint32_t)namesake != trigger) {
        return error_at(error, NULL, 0, "trigger %d is already called '%s'", namesake + 1, name);
    }
    return author_set_text(scene, &scene->story.triggers.items[trigger].name, name, error);
}

static Clause usual_clause(const Scene *scene, ClauseKind kind)
{
    const struct {
        Part part;
        int32_t value;
    } usual[] = {{PART_PLAYER, 1},
                 {PART_TO, min_i32(2, scene->setup.seat_count)},
                 {PART_RESOURCE, RESOURCE_FOOD},
                 {PART_AMOUNT, 1},
                 {PART_SECONDS, USUAL_SECONDS},
                 {PART_STANCE, REGARD_ALLY},
                 {PART_NUMBER, 1},
                 {PART_LEVEL, DIFFICULTY_MODERATE}};
    Clause clause = {.kind = (uint8_t)kind};
    for (uint32_t i = 0; i < COUNT_OF(usual); i++) {
        if ((clause_form((int32_t)kind)->needs >> usual[i].part & 1U) != 0) {
            clause_set(&clause, usual[i].part, usual[i].value);
        }
    }
    return clause;
}

bool author_add_clause(Scene *scene, uint32_t trigger, ClauseKind kind, uint32_t *place, Error *error)
{
    Story *story = &scene->story;
    const Trigger *owner = &story->triggers.items[trigger];
    const Clause clause = usual_clause(scene, kind);
    if (!has_room_for_clauses(story, 1, error)) {
        return false;
    }
    *place = owner->clause_count;
    while (*place > 0 && !clause_is_effect(&clause) &&
           clause_is_effect(&story->clauses.items[owner->first_clause + *place - 1])) {
        --*place;
    }
    story_insert_clause(story, trigger, *place, clause);
    return true;
}

bool author_name_objects(Scene *scene, const Kit *kit, Clause *clause, Part part, const ObjectSet *chosen, Error *error)
{
    if (chosen->count == 0 || scene->story.labels.count + chosen->count + 2 > MAX_LISTED_LABELS) {
        return error_at(error, NULL, 0, chosen->count == 0 ? "nothing is there" : "the triggers name too many objects");
    }
    LabelNumbers labels = {0};
    const bool named = objects_name_all(scene, kit, chosen, &labels, error);
    if (named) {
        clause_set(clause, part,
                   part == PART_TARGET ? labels.items[0]
                                       : (int32_t)story_add_labels(&scene->story, labels.items, labels.count));
    }
    LIST_FREE(&labels);
    return named;
}

bool author_names_label(const Story *story, const Clause *clause, uint16_t label)
{
    for (uint32_t i = (uint32_t)clause_value(clause, PART_OBJECTS, INT32_MAX);
         i < story->labels.count && story->labels.items[i] != 0; i++) {
        if (story->labels.items[i] == label) {
            return true;
        }
    }
    return clause_value(clause, PART_TARGET, -1) == label;
}

uint16_t author_unborne_label(const Scene *scene, const Clause *clause)
{
    bool *borne = objects_labels_borne(scene);
    uint16_t label = (uint16_t)scene->labels.count;
    while (label > 0 && (borne[label] || !author_names_label(&scene->story, clause, label))) {
        label--;
    }
    memory_free(borne);
    return label;
}

Part author_missing_part(const Clause *clause)
{
    const uint32_t missing = clause_form(clause->kind)->needs & ~clause->given;
    return missing != 0 ? (Part)__builtin_ctz(missing) : PART_COUNT;
}

bool author_find_unfinished(const Story *story, uint32_t *trigger, uint32_t *place)
{
    for (*trigger = 0; *trigger < story->triggers.count; ++*trigger) {
        const Trigger *owner = &story->triggers.items[*trigger];
        for (*place = 0; *place < owner->clause_count; ++*place) {
            if (author_missing_part(&story->clauses.items[owner->first_clause + *place]) != PART_COUNT) {
                return true;
            }
        }
    }
    return false;
}

static bool seats_may_go(const Scene *scene, uint8_t count, Error *error)
{
    const Story *story = &scene->story;
    for (uint32_t i = 0; i < story->triggers.count; i++) {
        const Trigger *trigger = &story->triggers.items[i];
        for (uint32_t n = 0; n < trigger->clause_count; n++) {
            const Clause *clause = &story->clauses.items[trigger->first_clause + n];
            const int32_t seat = max_i32(clause_value(clause, PART_PLAYER, 0), clause_value(clause, PART_TO, 0));
            if (seat > count) {
                return error_at(error, NULL, 0, "trigger %u, '%s', names player %d", i + 1,
                                text_pool_get(&story->texts, trigger->name), seat);
            }
        }
    }
    for (uint32_t i = 0; i < scene->cues.count; i++) {
        const Command *command = &scene->cues.items[i].command;
        if (max_i32(command->player, command->other) > count) {
            return error_at(error, NULL, 0, "a timed order names player %d", max_i32(command->player, command->other));
        }
    }
    return true;
}

bool author_set_seat_count(Scene *scene, uint8_t count, Error *error)
{
    if (count < scene->setup.seat_count && !seats_may_go(scene, count, error)) {
        return false;
    }
    ObjectSet orphans = {0};
    for (uint32_t i = 0; i < scene->layout.placements.count; i++) {
        if (scene->layout.placements.items[i].owner > count) {
            LIST_PUSH(&orphans, i);
        }
    }
    objects_remove(scene, &orphans);
    LIST_FREE(&orphans);
    for (uint32_t i = scene->bans.count; i-- > 0;) {
        if (scene->bans.items[i].seat > count) {
            author_set_ban(scene, scene->bans.items[i], false);
        }
    }
    for (PlayerId seat = 1; seat <= MAX_SEATS; seat++) {
        for (PlayerId gone = (PlayerId)(count + 1); gone <= MAX_SEATS; gone++) {
            author_set_regard(&scene->seats[seat], gone, REGARD_COUNT);
        }
    }
    scene->strays_join &= (PlayerMask)(player_bit((PlayerId)(count + 1)) - 1);
    scene->setup.seat_count = count;
    return true;
}

Regard author_regard(const SceneSeat *seat, PlayerId other)
{
    Regard regard = 0;
    while (regard < REGARD_COUNT && (seat->regards[regard] & player_bit(other)) == 0) {
        regard++;
    }
    return regard;
}

void author_set_regard(SceneSeat *seat, PlayerId other, Regard regard)
{
    for (Regard each = 0; each < REGARD_COUNT; each++) {
        seat->regards[each] &= (PlayerMask)~player_bit(other);
        seat->regards[each] |= each == regard ? player_bit(other) : 0;
    }
}

void author_set_ban(Scene *scene, Ban ban, bool holds)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < scene->bans.count; i++) {
        const Ban old = scene->bans.items[i];
        if (old.seat != ban.seat || old.is_tech != ban.is_tech || old.subject != ban.subject) {
            scene->bans.items[kept++] = old;
        }
    }
    scene->bans.count = kept;
    if (holds) {
        LIST_PUSH(&scene->bans, ban);
    }
}

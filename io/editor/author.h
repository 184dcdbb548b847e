// Editing a scene's words, triggers and seats, within the limits of the format. On failure nothing has changed.
// Any thread, on its own scene.
#pragma once

#include "io/editor/objects.h"

// `id` must not lie in the pool of texts.
bool author_set_text(Scene *scene, TextId *id, const char *text, Error *error);

// At the end of the list, under a name that no other has. `original` is the trigger to copy, or -1 for an empty one.
bool author_add_trigger(Scene *scene, int32_t original, Error *error);
bool author_rename_trigger(Scene *scene, uint32_t trigger, const char *name, Error *error);

// A condition goes after the trigger's conditions, and an effect at its end; `place` gets where. The parts that it
// needs have usual values, but for those that have to be chosen.
bool author_add_clause(Scene *scene, uint32_t trigger, ClauseKind kind, uint32_t *place, Error *error);

// Makes the part, PART_OBJECTS or PART_TARGET, name those objects.
bool author_name_objects(Scene *scene, const Kit *kit, Clause *clause, Part part, const ObjectSet *chosen,
                         Error *error);

// Whether either of those parts names the label.
bool author_names_label(const Story *story, const Clause *clause, uint16_t label);

// A label that it names and that no object bears, or 0.
uint16_t author_unborne_label(const Scene *scene, const Clause *clause);

// The first part that it needs and lacks, or PART_COUNT.
Part author_missing_part(const Clause *clause);

// The first clause that lacks one.
bool author_find_unfinished(const Story *story, uint32_t *trigger, uint32_t *place);

// Fewer seats lose their objects and bans; one that a trigger or a timed order names cannot go.
bool author_set_seat_count(Scene *scene, uint8_t count, Error *error);

// REGARD_COUNT stands for whatever their teams make of it.
Regard author_regard(const SceneSeat *seat, PlayerId other);
void author_set_regard(SceneSeat *seat, PlayerId other, Regard regard);

void author_set_ban(Scene *scene, Ban ban, bool holds);

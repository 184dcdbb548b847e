// Placing, moving, labelling and removing a scene's objects. Any thread, on its own scene.
#pragma once

#include "io/editor/kit.h"

// Places among the scene's placements, in rising order.
typedef LIST(uint32_t) ObjectSet;

typedef LIST(Placement) Clipboard;

typedef enum Objection {
    OBJECTION_NONE,
    OBJECTION_TAKEN,
    OBJECTION_GROUND,
    OBJECTION_EDGE, // unlike those above, this and the next cannot be overruled
    OBJECTION_FULL
} Objection;

// Moves it to where the match would put it, and says what speaks against that place.
Objection objects_site(const Scene *scene, const Kit *kit, Placement *placement);

// Nature is Gaia's whoever places it, and a gate replaces the walls under it.
void objects_add(Scene *scene, const Kit *kit, Placement placement);

// Empties `chosen`. Whoever was garrisoned in them comes out.
void objects_remove(Scene *scene, ObjectSet *chosen);

// As far as all of them stay on the map, and by whole tiles if any keeps to those. Gives how far they went.
Point objects_move(Scene *scene, const Kit *kit, const ObjectSet *chosen, Point by);

void objects_turn(Scene *scene, const Kit *kit, const ObjectSet *chosen);
void objects_give(Scene *scene, const Kit *kit, const ObjectSet *chosen, PlayerId owner);

// The copies have no labels, and are chosen in place of what was. False if the scene cannot hold them, or they do not
// fit on the map.
void objects_copy(const Scene *scene, const ObjectSet *chosen, Clipboard *clipboard);
bool objects_paste(Scene *scene, const Kit *kit, const Clipboard *clipboard, Point at, ObjectSet *chosen);

// By label: whether any object bears it. The caller frees it.
bool *objects_labels_borne(const Scene *scene);

// The label that they all bear, or 0.
uint16_t objects_shared_label(const Scene *scene, const ObjectSet *chosen);

// An empty name takes their labels off. If they are all who bear a label, and the name is new, that label is renamed,
// so that the triggers go on meaning them.
bool objects_label(Scene *scene, const ObjectSet *chosen, Word name, Error *error);

// The labels by which a trigger can name them, after giving one to those who have none. The caller frees the list.
typedef LIST(uint16_t) LabelNumbers;
bool objects_name_all(Scene *scene, const Kit *kit, const ObjectSet *chosen, LabelNumbers *labels, Error *error);

// The units among them start inside the host, which gets a label if it has none.
bool objects_garrison(Scene *scene, const Kit *kit, const ObjectSet *chosen, uint32_t host, Error *error);
uint32_t objects_count_inside(const Scene *scene, const ObjectSet *hosts);
void objects_let_out(Scene *scene, const ObjectSet *hosts);

void object_set_toggle(ObjectSet *chosen, uint32_t placement);
bool object_set_has(const ObjectSet *chosen, uint32_t placement);

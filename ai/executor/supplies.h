// Where a seat's workers could gather, and how far each place is from a drop site. A stock's list is made when a
// thought first asks, from the ground round the drop sites alone. For the executor and the facts.
#pragma once

#include "ai/census.h"

typedef enum SourceKind {
    SOURCE_FOREST,
    SOURCE_LONE_TREE,
    SOURCE_MINE,
    SOURCE_BUSH,
    SOURCE_FISH,
    SOURCE_FARM,
    SOURCE_CARCASS,
    SOURCE_SHEEP,
    SOURCE_DEER,
    SOURCE_KIND_COUNT
} SourceKind;

typedef struct Source {
    Entity entity;
    Point at;
    Coord walk; // to the edge of a drop site
    uint8_t kind;
} Source;

typedef LIST(Source) SourceList;

typedef struct Supplies {
    bool listed[STOCK_COUNT];
    SourceList lists[STOCK_COUNT];
    int32_t least[STOCK_COUNT]; // see supplies_least_distance
    bool easy_food;
} Supplies;

enum {
    NO_SOURCE_KNOWN = -1,
    NO_SOURCE_IN_REACH = 255
};

void supplies_forget(Supplies *supplies);
void supplies_free(Supplies *supplies);

// A source that lies near two drop sites may be listed for each.
const SourceList *supplies_list(Thought *thought, Resource stock);

// In tiles between a drop site and a source, 1 when they touch. Farms and lone trees are left out.
int32_t supplies_least_distance(Thought *thought, Resource stock);

// Whether a sheep or a bush lies within 8 tiles of a drop site.
bool supplies_easy_food(Thought *thought);

// Brings Mind.found up to date.
void supplies_note_found(Thought *thought);

bool building_takes(const Building *building, Resource stock);

// From the point to the edge of the closest drop site for the stock; INT32_MAX with none. Foundations count when
// `planned` is set.
Coord supplies_walk(const Thought *thought, Resource stock, Point from, bool planned);

// Whether the seat knows of the animal. Wild ones keep to their spot, so exploring their ground is enough.
bool supplies_knows_animal(const Thought *thought, Row row);

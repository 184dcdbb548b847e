// A model in one pose: a list of convex solids in model units, 100 to a tile. For gfx/art/ alone.
#pragma once

#include "core/list.h"
#include "gfx/art/noise.h"

#include <stdbool.h>

enum {
    MAX_SOLIDS = 30000,
    MAX_CUTTERS = 512,
    MAX_SOLID_PLANES = 24,
    MAX_MODEL_REACH = 1000 // from the origin, along any axis
};

typedef enum Material {
    MATERIAL_PLAIN,
    MATERIAL_GLOW,
    MATERIAL_PANE, // plain by day, and lit at night
    MATERIAL_LEAF,
    MATERIAL_METAL,
    MATERIAL_MAIL,
    MATERIAL_TEAM,
    MATERIAL_CLOTH,
    MATERIAL_FUR,
    MATERIAL_STONE, // this and the later ones have patterns laid out on the face
    MATERIAL_BRICK,
    MATERIAL_PLASTER,
    MATERIAL_TIMBER,
    MATERIAL_PANELS,
    MATERIAL_THATCH,
    MATERIAL_TILES,
    MATERIAL_RIBS,
    MATERIAL_PLANKS,
    MATERIAL_LOGS,
    MATERIAL_WOOD,
    MATERIAL_SOIL,
    MATERIAL_ROCK,
    MATERIAL_GOLD,
    MATERIAL_ORE,
    MATERIAL_COUNT
} Material;

extern const char *const MATERIAL_NAMES[MATERIAL_COUNT];

typedef struct Finish {
    Material material;
    Vec colour;
} Finish;

// The colour when none is given: light enough to be tinted by a player's.
#define FINISH_GREY ((Vec){0.82F, 0.82F, 0.82F})

// What a model can ask for. Each becomes one solid or several.
typedef enum Shape {
    SHAPE_BOX,
    SHAPE_GABLE,
    SHAPE_HIP,
    SHAPE_ARCH,
    SHAPE_ROOF,
    SHAPE_CYLINDER,
    SHAPE_BALL,
    SHAPE_ROD,
    SHAPE_LIMB,
    SHAPE_ROCK,
    SHAPE_LEAVES
} Shape;

typedef enum SolidKind {
    SOLID_PLANES,
    SOLID_CONE,
    SOLID_BALL
} SolidKind;

// Inside is where normal . point <= distance.
typedef struct Plane {
    Vec normal;
    float distance;
} Plane;

typedef struct Box {
    Vec low, high;
} Box;

// In its own space a ball is centred on the origin, and the others stand on it.
typedef struct Solid {
    SolidKind kind;
    bool cuts; // takes its volume from the solids before it, and lends its finish to the faces that this exposes
    Finish finish;
    Transform space, inverse;
    Vec centre, half; // its box, in its own space
    Box bounds;       // in the model's space
    float radius;     // of a cone's base
    float slope;      // how that grows with height
    uint32_t first_plane, plane_count;
    Vec outward; // for a leaf: from the middle of its clump
} Solid;

typedef enum SolidsFault {
    SOLIDS_FINE,
    SOLIDS_TOO_MANY,
    SOLIDS_TOO_MANY_CUTTERS,
    SOLIDS_TOO_FAR
} SolidsFault;

// Zeroed, it is empty. A solid that would break a limit is left out, and sets `fault`.
typedef struct Solids {
    LIST(Solid) list;
    LIST(Plane) planes;
    uint32_t cutter_count;
    bool rough;            // for measuring: a clump of leaves becomes one ball
    uint32_t rough_leaves; // how many leaves that has saved
    SolidsFault fault;
} Solids;

typedef struct ShapeOrder {
    Shape shape;
    bool cuts;
    Finish finish;
    Transform space;
    const float *numbers; // as the statement has them, with zeros for those left out
    uint32_t number_count;
} ShapeOrder;

void solids_add(Solids *solids, const ShapeOrder *order, Random *random);

// Cuts away all above `share` of the present height.
void solids_crop(Solids *solids, float share, Finish finish);

// Of all but the cutters; a point at the origin when there are none.
Box solids_bounds(const Solids *solids);

void solids_free(Solids *solids);

// How far a solid reaches from its centre along a direction of the model's space.
static inline float solid_reach(const Solid *solid, Vec direction)
{
    const Vec along = vec_multiply(transform_along(&solid->space, direction), solid->half);
    if (solid->kind == SOLID_PLANES) {
        return fabsf(along.x) + fabsf(along.y) + fabsf(along.z);
    }
    return solid->kind == SOLID_BALL ? sqrtf(vec_dot(along, along))
                                     : sqrtf(along.x * along.x + along.y * along.y) + fabsf(along.z);
}

// In the model's space.
static inline Vec solid_centre(const Solid *solid)
{
    return vec_scale(vec_add(solid->bounds.low, solid->bounds.high), 0.5F);
}

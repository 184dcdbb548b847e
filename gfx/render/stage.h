// The world on the screen. A frame calls these in order: stage_update, stage_cast, stage_draw_ground, and
// stage_draw_standing; marks on the ground go between the last two. Main thread only.
#pragma once

#include "gfx/render/chunks.h"
#include "gfx/render/daylight.h"
#include "gfx/render/fog.h"
#include "gfx/render/hiding.h"
#include "gfx/render/poses.h"
#include "gfx/render/props.h"
#include "gfx/render/rings.h"
#include "gfx/render/scenery.h"
#include "gfx/render/studio.h"

// Light that is added to the picture.
typedef struct Glow {
    Box box; // of the picture
    Rgba colour;
} Glow;

typedef LIST(Glow) GlowList;

// What a unit or building was last drawn as.
typedef struct Likeness {
    Entity entity;
    Frame *frame;
} Likeness;

typedef struct Stage {
    Studio *studio;
    Camera camera;
    Scenery scenery;
    Fog fog;
    Chunks *chunks;
    Props props;
    Rings rings;
    Hiding hiding;
    GlowList pools, flares; // on the ground, and over everything
    Daylight daylight;
    Trimmings trimmings;
    const Snapshot *snapshot;
    Moment moment;
    Box view;                    // of the picture, as of the last cast
    LIST(const UnitView *) near; // the units that may be in view
    LIST(Likeness) likenesses;   // by id
    uint32_t *wall_stamps;       // by tile: the last cast in which a wall or gate stood there
    uint32_t cast_count;
    uint32_t unfinished; // of the last frame: how much of what was in view had still to be baked or to settle
} Stage;

// The stage must not move afterwards.
void stage_init(Stage *stage, Studio *studio, const Snapshot *snapshot);
void stage_free(Stage *stage);

// The snapshot is borrowed until the next update. `seconds` is real time since the last.
void stage_update(Stage *stage, const Snapshot *snapshot, float blend, float seconds);

// Chooses the sprites in view.
void stage_cast(Stage *stage);

// After the cast: adds buildings that are only being thought of.
void stage_add_previews(Stage *stage, Figure figure, const Point *sites, const Rgba *tints, uint32_t count);

// The ground, what lies flat on it, shadows and fog.
void stage_draw_ground(Stage *stage);
void stage_draw_standing(Stage *stage);

// A mark on the ground: the one edge of all these circles together, following the hills, in one draw call.
void stage_draw_rings(Stage *stage, const Circle *circles, uint32_t count, Rgba colour);

// Which variant a building shows. It goes by place, so that a preview, the building and its ghost all agree.
uint32_t stage_variant_at(Point at);

// Where a point of the map, or a unit at this moment, is in the picture.
PixelPoint stage_project(const Stage *stage, Point at);
Point stage_unit_place(const Stage *stage, const UnitView *unit);

// What is under a point of the screen: the closest ground, and the entity (or NO_ENTITY).
Point stage_ground_at(const Stage *stage, PixelPoint screen);
Entity stage_entity_at(const Stage *stage, PixelPoint screen);

#include "gfx/art/model/solids.h"

#include "core/check.h"

#define THINNEST 0.01F     // a solid with less than this of any size is left out
#define LEAST_VOLUME 1e-6F // likewise, of the unit cube of its space

enum {
    ARCH_FACETS = 8,
    ROCK_FACETS = MAX_SOLID_PLANES - 6
};

const char *const MATERIAL_NAMES[MATERIAL_COUNT] = {
    "plain",  "glow",   "pane",   "leaf",  "metal", "mail",   "team", "cloth", "fur",  "stone", "brick", "plaster",
    "timber", "panels", "thatch", "tiles", "ribs",  "planks", "logs", "wood",  "soil", "rock",  "gold",  "ore"};

static SolidsFault find_fault(const Solids *solids, const Solid *solid)
{
    if (solids->list.count + solids->rough_leaves >= MAX_SOLIDS) {
        return SOLIDS_TOO_MANY;
    }
    if (solid->cuts && solids->cutter_count >= MAX_CUTTERS) {
        return SOLIDS_TOO_MANY_CUTTERS;
    }
    // Worded so that a figure which has overflowed fails too.
    const Box box = solid->bounds;
    const float limit = MAX_MODEL_REACH;
    const bool within = box.low.x >= -limit && box.low.y >= -limit && box.low.z >= -limit && box.high.x <= limit &&
                        box.high.y <= limit && box.high.z <= limit;
    return within ? SOLIDS_FINE : SOLIDS_TOO_FAR;
}

// NULL when the solid is left out. The pointer lasts until the next one is added.
static Solid *add_solid(Solids *solids, const ShapeOrder *order, Transform space, SolidKind kind, Vec half)
{
    if (min_f(half.x, min_f(half.y, half.z)) < THINNEST || fabsf(transform_volume(&space)) < LEAST_VOLUME) {
        return NULL;
    }
    Solid solid = {.kind = kind,
                   .cuts = order->cuts,
                   .finish = order->finish,
                   .space = space,
                   .inverse = transform_invert(&space),
                   .centre = {0, 0, kind == SOLID_BALL ? 0 : half.z},
                   .half = half,
                   .first_plane = solids->planes.count};
    const Vec centre = transform_point(&space, solid.centre);
    const Vec reach =
        vec(solid_reach(&solid, vec(1, 0, 0)), solid_reach(&solid, vec(0, 1, 0)), solid_reach(&solid, vec(0, 0, 1)));
    solid.bounds = (Box){vec_subtract(centre, reach), vec_add(centre, reach)};
    const SolidsFault fault = find_fault(solids, &solid);
    if (fault != SOLIDS_FINE) {
        solids->fault = fault;
        return NULL;
    }
    solids->cutter_count += solid.cuts ? 1 : 0;
    LIST_PUSH(&solids->list, solid);
    return &solids->list.items[solids->list.count - 1];
}

static void add_plane(Solids *solids, Solid *solid, Vec normal, Vec through)
{
    if (solid != NULL) {
        CHECK(solid->plane_count < MAX_SOLID_PLANES);
        const Vec unit = vec_unit(normal);
        LIST_PUSH(&solids->planes, (Plane){unit, vec_dot(unit, through)});
        solid->plane_count++;
    }
}

// A box whose top is drawn in on each side, which also gives gables, hips and pyramids. Its first plane is its floor.
static Solid *add_box(Solids *solids, const ShapeOrder *order, Transform space, Vec size, float inset_x, float inset_y)
{
    const Vec half = vec(size.x / 2 - min_f(0, inset_x), size.y / 2 - min_f(0, inset_y), size.z / 2);
    Solid *box = size.x >= 0 && size.y >= 0 ? add_solid(solids, order, space, SOLID_PLANES, half) : NULL;
    add_plane(solids, box, vec(0, 0, -1), vec(0, 0, 0));
    add_plane(solids, box, vec(0, 0, 1), vec(0, 0, size.z));
    for (int32_t side = -1; side <= 1; side += 2) {
        add_plane(solids, box, vec((float)side * size.z, 0, inset_x), vec((float)side * size.x / 2, 0, 0));
        add_plane(solids, box, vec(0, (float)side * size.z, inset_y), vec(0, (float)side * size.y / 2, 0));
    }
    return box;
}

static void add_cone(Solids *solids, const ShapeOrder *order, Transform space, float base, float top, float height)
{
    const float widest = min_f(base, top) >= 0 ? max_f(base, top) : 0;
    Solid *cone = add_solid(solids, order, space, SOLID_CONE, vec(widest, widest, height / 2));
    if (cone != NULL) {
        cone->radius = base;
        cone->slope = (top - base) / height;
    }
}

static void add_arch(Solids *solids, const ShapeOrder *order, Transform space, Vec size)
{
    Solid *arch = add_box(solids, order, space, size, 0, 0);
    const float radius = size.y / 2;
    for (int32_t i = 1; i < ARCH_FACETS; i++) {
        const float angle = (float)i * ART_PI / ARCH_FACETS;
        const Vec normal = vec(0, cosf(angle), sinf(angle));
        add_plane(solids, arch, normal, vec_step(vec(0, 0, size.z - radius), normal, radius));
    }
}

// Two slabs, which overlap a little at the ridge.
static void add_roof(Solids *solids, const ShapeOrder *order, Transform space, Vec size, float thickness)
{
    const float run = size.y / 2;
    const Vec slab = vec(size.x, hypotf(run, size.z) + thickness * 0.6F, thickness);
    for (int32_t side = 0; side < 2; side++) {
        Transform slope = transform_move(transform_turn(space, (float)side * 180, 0, 0), vec(0, run / 2, size.z / 2));
        slope = transform_turn(slope, 0, 0, -atan2f(size.z, run) * (180 / ART_PI));
        add_box(solids, order, transform_move(slope, vec(0, -thickness * 0.3F, 0)), slab, 0, 0);
    }
}

static void add_rod(Solids *solids, const ShapeOrder *order, Transform space)
{
    const float *n = order->numbers;
    const Vec run = vec(n[3] - n[0], n[4] - n[1], n[5] - n[2]);
    const float end = order->number_count > 7 ? n[7] : n[6];
    add_cone(solids, order, transform_aim(space, run), n[6], end, sqrtf(vec_dot(run, run)));
    if (order->shape == SHAPE_LIMB) {
        add_solid(solids, order, space, SOLID_BALL, vec(n[6], n[6], n[6]));
        add_solid(solids, order, transform_move(space, run), SOLID_BALL, vec(end, end, end));
    }
}

static void add_rock(Solids *solids, const ShapeOrder *order, Transform space, Vec radii, Random *random)
{
    const Vec tilt = random_direction(random);
    const Transform turned = transform_turn(space, random_signed(random) * 180, tilt.x * 18, tilt.y * 18);
    Solid *rock = add_box(solids, order, transform_move(turned, vec(0, 0, -radii.z)), vec_scale(radii, 2), 0, 0);
    for (int32_t i = 0; rock != NULL && i < ROCK_FACETS; i++) {
        const Vec way = random_direction(random);
        const float depth = 0.7F + 0.25F * random_share(random);
        add_plane(solids, rock, vec(way.x / radii.x, way.y / radii.y, way.z / radii.z),
                  vec_step(vec(0, 0, radii.z), vec_multiply(way, radii), depth));
    }
}

// Flat leaves that face up and out, or with a length, needles and blades that point one way.
static void add_leaves(Solids *solids, const ShapeOrder *order, Transform space, Vec radii, Random *random)
{
    const float *n = order->numbers;
    const int32_t count = (int32_t)max_f(n[6], 0);
    if (solids->rough) {
        solids->rough_leaves += (uint32_t)count;
        add_solid(solids, order, space, SOLID_BALL, vec_add(radii, vec(n[7], n[7], n[7])));
        return;
    }
    const float clump_tone = random_signed(random);
    ShapeOrder one = *order;
    for (int32_t i = 0; i < count && solids->fault == SOLIDS_FINE; i++) {
        const Vec way = random_direction(random);
        const Vec stray = random_direction(random);
        const float size = n[7] * (0.7F + 0.6F * random_share(random));
        const float tone = 0.6F * (clump_tone + random_signed(random));
        one.finish.colour = vec_multiply(order->finish.colour, vec_step(vec(1, 1, 1), vec(0.24F, 0.15F, 0.05F), tone));
        const Transform at =
            transform_move(space, vec_scale(vec_multiply(way, radii), 0.55F + 0.55F * random_share(random)));
        const bool long_leaf = n[8] > 0;
        const Vec axis = long_leaf ? vec_step(vec(n[9], 0, n[10]), stray, 0.45F)
                                   : vec_add(vec_step(way, stray, 0.8F), vec(0, 0, 0.7F));
        const Vec half = vec_scale(long_leaf ? vec(1, 1, n[8]) : vec(1, 0.65F, 0.25F), size);
        Solid *leaf = add_solid(solids, &one, transform_aim(at, axis), SOLID_BALL, half);
        if (leaf != NULL) {
            leaf->outward = vec_unit(transform_direction(&space, way));
        }
    }
}

void solids_add(Solids *solids, const ShapeOrder *order, Random *random)
{
    const float *n = order->numbers;
    const Transform space = transform_move(order->space, vec(n[0], n[1], n[2]));
    const Vec size = vec(n[3], n[4], n[5]);
    switch (order->shape) {
    case SHAPE_BOX:
        add_box(solids, order, space, size, n[6], n[7]);
        break;
    case SHAPE_GABLE:
        add_box(solids, order, space, size, 0, size.y / 2);
        break;
    case SHAPE_HIP:
        add_box(solids, order, space, size, order->number_count > 6 ? n[6] : size.y / 2, size.y / 2);
        break;
    case SHAPE_ARCH:
        add_arch(solids, order, space, size);
        break;
    case SHAPE_ROOF:
        add_roof(solids, order, space, size, n[6]);
        break;
    case SHAPE_CYLINDER:
        add_cone(solids, order, space, n[3], n[4], n[5]);
        break;
    case SHAPE_BALL:
        add_solid(solids, order, space, SOLID_BALL,
                  vec(n[3], order->number_count > 4 ? n[4] : n[3], order->number_count > 5 ? n[5] : n[3]));
        break;
    case SHAPE_ROD:
    case SHAPE_LIMB:
        add_rod(solids, order, space);
        break;
    case SHAPE_ROCK:
        add_rock(solids, order, space, size, random);
        break;
    case SHAPE_LEAVES:
        add_leaves(solids, order, space, size, random);
        break;
    }
}

Box solids_bounds(const Solids *solids)
{
    Box all = {{0, 0, 0}, {0, 0, 0}};
    for (uint32_t i = 0; i < solids->list.count; i++) {
        const Box box = solids->list.items[i].bounds;
        if (!solids->list.items[i].cuts) {
            all.low = vec(min_f(all.low.x, box.low.x), min_f(all.low.y, box.low.y), min_f(all.low.z, box.low.z));
            all.high = vec(max_f(all.high.x, box.high.x), max_f(all.high.y, box.high.y), max_f(all.high.z, box.high.z));
        }
    }
    return all;
}

void solids_crop(Solids *solids, float share, Finish finish)
{
    const Box all = solids_bounds(solids);
    const float level = all.high.z * saturate(share);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < solids->list.count; i++) {
        if (solids->list.items[i].bounds.low.z < level) {
            solids->list.items[kept++] = solids->list.items[i];
        }
    }
    solids->list.count = kept;
    const ShapeOrder order = {.cuts = true, .finish = finish};
    const Vec middle = vec_mix(all.low, all.high, 0.5F);
    const Vec size = vec(all.high.x - all.low.x + 1, all.high.y - all.low.y + 1, all.high.z - level + 1);
    add_box(solids, &order, transform_move(TRANSFORM_IDENTITY, vec(middle.x, middle.y, level)), size, 0, 0);
}

void solids_free(Solids *solids)
{
    LIST_FREE(&solids->list);
    LIST_FREE(&solids->planes);
}

#include "gfx/art/cast/depth.h"

#include "core/fixed.h"
#include "gfx/art/lanes.h"

#define ENDLESS 1e9F
#define LEAST_SLANT 1e-4F // rays more nearly parallel to a surface than this are tilted, to keep quotients finite

enum {
    TARGET_COST = 70,
    ROW_COST = 8,
    LANES_COST = 7,
    CUTTER_TEST_COST = 2
};

// A figure that varies in a straight line over the view, from the solid's centre.
typedef struct Linear {
    float constant, per_x, per_y;
} Linear;

// One solid as one view sees it. Everything is measured from its centre, which keeps rounding small.
typedef struct Target {
    const Solid *solid;
    int32_t index;
    SampleRect rect;
    float x, y, nearness; // of the centre
    // Limits on nearness from flat faces: first those that look at the viewer, then the others.
    Linear faces[MAX_SOLID_PLANES];
    uint32_t front_count, face_count;
    // A round surface is met at middle +- sqrt(spread), with spread a quadratic over the view.
    Linear middle, spread;
    float spread_xx, spread_xy, spread_yy;
    int32_t open_end; // for a cone seen from within its angle, the way (1 or -1) in which the ray never leaves it
} Target;

// Where four rays are within a solid; empty where back >= front.
typedef struct Span {
    Lanes back, front;
} Span;

// The rays in a solid's own space: through its centre + across * x + down * y, along `along`.
typedef struct Rays {
    Vec across, down, along;
} Rays;

View view_make(Vec towards, float scale)
{
    const Vec right = vec_unit(vec(towards.y, -towards.x, 0));
    return (View){vec_scale(right, scale), vec_scale(vec_cross(towards, right), scale), towards, scale};
}

static SampleRect solid_cover(const View *view, const Solid *solid)
{
    const Vec centre = solid_centre(solid);
    const float x = vec_dot(centre, view->right) + 0.5F;
    const float y = vec_dot(centre, view->down) + 0.5F;
    const float reach_x = solid_reach(solid, view->right);
    const float reach_y = solid_reach(solid, view->down);
    return (SampleRect){floor_i(x - reach_x), floor_i(y - reach_y), floor_i(x + reach_x), floor_i(y + reach_y)};
}

SampleRect view_cover(const View *view, const Solids *solids)
{
    SampleRect all = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (uint32_t i = 0; i < solids->list.count; i++) {
        if (!solids->list.items[i].cuts) {
            const SampleRect rect = solid_cover(view, &solids->list.items[i]);
            all = (SampleRect){min_i32(all.x0, rect.x0), min_i32(all.y0, rect.y0), max_i32(all.x1, rect.x1),
                               max_i32(all.y1, rect.y1)};
        }
    }
    return all.x0 <= all.x1 ? all : (SampleRect){0};
}

static void aim_at_faces(Target *target, const Rays *rays, const Plane *planes, uint32_t count)
{
    uint32_t back = count;
    target->face_count = count;
    for (uint32_t i = 0; i < count; i++) {
        const Vec normal = planes[i].normal;
        const float slant = vec_dot(normal, rays->along);
        const float factor = 1 / (fabsf(slant) < LEAST_SLANT ? LEAST_SLANT : slant);
        target->faces[factor > 0 ? target->front_count++ : --back] =
            (Linear){(planes[i].distance - vec_dot(normal, target->solid->centre)) * factor,
                     -vec_dot(normal, rays->across) * factor, -vec_dot(normal, rays->down) * factor};
    }
}

// Balls and cones are both where the sum over three terms of sign * term^2 is at most `limit`. Each term is linear
// in the ray: it starts at `start`, and `rays` says how it changes.
static void aim_at_quadric(Target *target, const Rays *rays, Vec start, Vec signs, float limit)
{
    const Vec along = vec_multiply(rays->along, signs);
    const Vec across = vec_multiply(rays->across, signs);
    const Vec down = vec_multiply(rays->down, signs);
    const float curve = vec_dot(along, rays->along);
    const float least = LEAST_SLANT * vec_dot(rays->along, rays->along) + 1e-12F;
    const float factor = 1 / (fabsf(curve) < least ? least : curve);
    const Linear middle = {-vec_dot(along, start) * factor, -vec_dot(along, rays->across) * factor,
                           -vec_dot(along, rays->down) * factor};
    target->middle = middle;
    target->spread =
        (Linear){middle.constant * middle.constant - (vec_dot(vec_multiply(start, signs), start) - limit) * factor,
                 2 * (middle.constant * middle.per_x - vec_dot(across, start) * factor),
                 2 * (middle.constant * middle.per_y - vec_dot(down, start) * factor)};
    target->spread_xx = middle.per_x * middle.per_x - vec_dot(across, rays->across) * factor;
    target->spread_xy = 2 * (middle.per_x * middle.per_y - vec_dot(across, rays->down) * factor);
    target->spread_yy = middle.per_y * middle.per_y - vec_dot(down, rays->down) * factor;
    target->open_end = factor > 0 ? 0 : rays->along.z > 0 ? 1 : -1;
}

static Rays scaled_rays(const Rays *rays, Vec factors)
{
    return (Rays){vec_multiply(rays->across, factors), vec_multiply(rays->down, factors),
                  vec_multiply(rays->along, factors)};
}

static void aim(Target *target, const DepthMap *map, const Solids *solids, uint32_t index)
{
    const Solid *solid = &solids->list.items[index];
    const View *view = &map->view;
    const SampleRect rect = solid_cover(view, solid);
    const Vec centre = solid_centre(solid);
    target->solid = solid;
    target->index = (int32_t)index;
    target->rect = (SampleRect){max_i32(rect.x0, map->rect.x0), max_i32(rect.y0, map->rect.y0),
                                min_i32(rect.x1, map->rect.x1), min_i32(rect.y1, map->rect.y1)};
    target->x = vec_dot(centre, view->right);
    target->y = vec_dot(centre, view->down);
    target->nearness = vec_dot(centre, view->towards) + NEARNESS_BASE;
    target->front_count = target->face_count = 0;
    const float unscale = 1 / (view->scale * view->scale);
    const Rays rays = {vec_scale(transform_direction(&solid->inverse, view->right), unscale),
                       vec_scale(transform_direction(&solid->inverse, view->down), unscale),
                       transform_direction(&solid->inverse, view->towards)};
    if (solid->kind == SOLID_PLANES) {
        aim_at_faces(target, &rays, &solids->planes.items[solid->first_plane], solid->plane_count);
    } else if (solid->kind == SOLID_BALL) {
        const Rays terms = scaled_rays(&rays, vec(1 / solid->half.x, 1 / solid->half.y, 1 / solid->half.z));
        aim_at_quadric(target, &terms, vec(0, 0, 0), vec(1, 1, 1), 1);
    } else {
        const Plane caps[] = {{{0, 0, -1}, 0}, {{0, 0, 1}, 2 * solid->half.z}};
        const Rays terms = scaled_rays(&rays, vec(1, 1, solid->slope));
        aim_at_faces(target, &rays, caps, 2);
        aim_at_quadric(target, &terms, vec(0, 0, solid->radius + solid->slope * solid->half.z), vec(1, 1, -1), 0);
    }
}

static inline Lanes linear_at(Linear linear, Lanes x, float y)
{
    return linear.per_x * x + (linear.constant + linear.per_y * y);
}

static inline __attribute__((always_inline)) Span span_at(const Target *target, Lanes view_x, float view_y)
{
    const Lanes x = view_x - target->x;
    const float y = view_y - target->y;
    Span span = {lanes_of(-ENDLESS), lanes_of(ENDLESS)};
    if (target->solid->kind != SOLID_PLANES) {
        const Lanes spread = linear_at(target->spread, x, y) + (target->spread_xx * x + target->spread_xy * y) * x +
                             target->spread_yy * y * y;
        const Lanes root = lanes_root(lanes_max(spread, lanes_of(0)));
        const Lanes middle = linear_at(target->middle, x, y);
        if (target->open_end == 0) {
            span = (Span){middle - root, middle + root};
        } else if (target->open_end > 0) {
            span.back = middle + root;
        } else {
            span.front = middle - root;
        }
    }
    for (uint32_t i = 0; i < target->front_count; i++) {
        span.front = lanes_min(span.front, linear_at(target->faces[i], x, y));
    }
    for (uint32_t i = target->front_count; i < target->face_count; i++) {
        span.back = lanes_max(span.back, linear_at(target->faces[i], x, y));
    }
    return (Span){span.back + target->nearness, span.front + target->nearness};
}

// The cutters that may take something from one solid.
typedef struct Cutters {
    const Target *items[MAX_CUTTERS];
    uint32_t count;
} Cutters;

// While a ray's first point lies within a cutter, moves it to that cutter's far side. Gives the spans tested.
static int32_t cut_span(const Cutters *cutters, int32_t column, Lanes x, float y, Span *span, LaneMask *solid)
{
    int32_t tested = 0;
    for (bool moved = true; moved;) {
        moved = false;
        for (uint32_t i = 0; i < cutters->count; i++) {
            const Target *cutter = cutters->items[i];
            if (column + LANE_COUNT <= cutter->rect.x0 || column >= cutter->rect.x1) {
                continue;
            }
            const Span hole = span_at(cutter, x, y);
            const LaneMask within = (hole.front >= span->front) & (hole.back < span->front);
            span->front = lanes_select(within, hole.back, span->front);
            *solid = mask_select(within, (LaneMask){0} + cutter->index, *solid);
            moved = moved || (cutters->count > 1 && mask_any(within & (span->back < span->front)));
            tested++;
        }
    }
    return tested;
}

// Gives the work done.
static int32_t cast_row(DepthMap *map, const Target *target, const Cutters *cutters, int32_t row)
{
    const float y = (float)row + 0.5F;
    const int32_t first = target->rect.x0;
    int32_t at = (row - map->rect.y0) * map->stride + first - map->rect.x0;
    int32_t spans = 0;
    Lanes x = (Lanes){0.5F, 1.5F, 2.5F, 3.5F} + (float)first;
    for (int32_t column = first; column < target->rect.x1; column += LANE_COUNT, at += LANE_COUNT, x += LANE_COUNT) {
        Span span = span_at(target, x, y);
        LaneMask solid = (LaneMask){0} + target->index;
        Lanes nearest;
        memcpy(&nearest, &map->nearness[at], sizeof nearest);
        spans++;
        if (cutters->count > 0 && mask_any(span.front > lanes_max(span.back, nearest))) {
            spans += cut_span(cutters, column, x, y, &span, &solid);
        }
        const LaneMask hit = span.front > lanes_max(span.back, nearest);
        nearest = lanes_select(hit, span.front, nearest);
        memcpy(&map->nearness[at], &nearest, sizeof nearest);
        if (map->solid != NULL) {
            LaneMask named;
            memcpy(&named, &map->solid[at], sizeof named);
            named = mask_select(hit, solid, named);
            memcpy(&map->solid[at], &named, sizeof named);
        }
    }
    return ROW_COST + spans * (LANES_COST + (int32_t)target->face_count);
}

static bool boxes_meet(const Box *a, const Box *b)
{
    return a->low.x < b->high.x && a->high.x > b->low.x && a->low.y < b->high.y && a->high.y > b->low.y &&
           a->low.z < b->high.z && a->high.z > b->low.z;
}

// True when the solid is finished.
static bool cast_solid(DepthMap *map, const Target *target, int64_t *budget)
{
    Cutters near;
    near.count = 0;
    for (uint32_t i = 0; i < map->cutters.count; i++) {
        const Target *cutter = &map->cutters.items[i];
        if (cutter->index > target->index && boxes_meet(&cutter->solid->bounds, &target->solid->bounds)) {
            near.items[near.count++] = cutter;
        }
    }
    *budget -= TARGET_COST + CUTTER_TEST_COST * (int64_t)map->cutters.count;
    Cutters in_row;
    for (int32_t row = target->rect.y0 + map->rows_done; row < target->rect.y1; row++) {
        in_row.count = 0;
        for (uint32_t i = 0; i < near.count; i++) {
            if (row >= near.items[i]->rect.y0 && row < near.items[i]->rect.y1) {
                in_row.items[in_row.count++] = near.items[i];
            }
        }
        *budget -= cast_row(map, target, &in_row, row);
        if (*budget <= 0) {
            map->rows_done = row + 1 - target->rect.y0;
            return false;
        }
    }
    map->rows_done = 0;
    return true;
}

void depth_begin(DepthMap *map, const Solids *solids, View view, SampleRect rect, bool names_solids)
{
    // The last lanes of a row may run past its end.
    *map = (DepthMap){
        .view = view, .rect = rect, .stride = rect.x1 - rect.x0 + LANE_COUNT, .solids_left = solids->list.count};
    const size_t samples = (size_t)map->stride * (size_t)(rect.y1 - rect.y0);
    map->nearness = memory_alloc(samples, sizeof *map->nearness);
    map->solid = names_solids ? memory_alloc(samples, sizeof *map->solid) : NULL;
    LIST_RESERVE(&map->cutters, solids->cutter_count);
    for (uint32_t i = 0; i < solids->list.count && map->cutters.count < solids->cutter_count; i++) {
        if (solids->list.items[i].cuts) {
            aim(&map->cutters.items[map->cutters.count++], map, solids, i);
        }
    }
}

bool depth_cast(DepthMap *map, const Solids *solids, int64_t *budget)
{
    // From the last: where two surfaces coincide the later one shows, so trim can lie flush on a wall.
    for (; map->solids_left > 0; map->solids_left--) {
        if (!solids->list.items[map->solids_left - 1].cuts) {
            Target target;
            aim(&target, map, solids, map->solids_left - 1);
            if (*budget <= 0 || !cast_solid(map, &target, budget)) {
                return false;
            }
        }
    }
    LIST_FREE(&map->cutters);
    return true;
}

void depth_free(DepthMap *map)
{
    memory_free(map->nearness);
    memory_free(map->solid);
    LIST_FREE(&map->cutters);
}

#include "gfx/art/cast/material.h"

#define NO_EDGE 99.0F

// A point of a pattern: `u` runs along the face and `v` up it.
typedef struct Spot {
    const Noise *noise;
    const Surface *surface;
    Vec colour;
    float u, v;
    bool level;   // the face looks straight up or down in the solid's space
    bool along_x; // u runs along the solid's x
    float weathering, grain;
} Spot;

static void find_face(Surface *surface, const Plane *planes, uint32_t count)
{
    float nearest = NO_EDGE;
    for (uint32_t i = 0; i < count; i++) {
        const float gap = fabsf(planes[i].distance - vec_dot(planes[i].normal, surface->local));
        // Masonry is stacked in boxes, so a box's floor is no edge.
        if (i == 0 && gap > 0.02F && surface->solid->finish.material == MATERIAL_STONE) {
            continue;
        }
        surface->edge = min_f(surface->edge, max_f(gap, nearest));
        surface->face = gap < nearest ? (int32_t)i : surface->face;
        nearest = min_f(nearest, gap);
    }
    surface->normal = planes[surface->face].normal;
}

Surface surface_at(const Solids *solids, const Solid *solid, Vec point)
{
    const Vec local = transform_point(&solid->inverse, point);
    Surface surface = {.solid = solid, .point = point, .local = local, .edge = NO_EDGE};
    if (solid->kind == SOLID_PLANES) {
        find_face(&surface, &solids->planes.items[solid->first_plane], solid->plane_count);
    } else if (solid->kind == SOLID_BALL) {
        const Vec squares = vec_multiply(solid->half, solid->half);
        surface.normal = vec_unit(vec(local.x / squares.x, local.y / squares.y, local.z / squares.z));
    } else {
        const float radius = sqrtf(local.x * local.x + local.y * local.y);
        const float above_middle = local.z - solid->half.z;
        const bool on_cap =
            fabsf(solid->half.z - fabsf(above_middle)) < fabsf(solid->radius + solid->slope * local.z - radius) * 0.5F;
        surface.face = on_cap ? 1 : 0;
        surface.normal =
            on_cap ? vec(0, 0, above_middle > 0 ? 1 : -1) : vec_unit(vec(local.x, local.y, -solid->slope * radius));
    }
    return surface;
}

float material_weathering(const Noise *noise, Vec point)
{
    return noise_rough(noise, (point.x - point.y) * 0.035F + 7, (point.x + point.y) * 0.02F - point.z * 0.04F);
}

// Within a hundredth of a radian, and several times quicker than atan2f.
static float rough_angle(float y, float x)
{
    const float ratio = (fabsf(x) - fabsf(y)) / (fabsf(x) + fabsf(y) + 1e-9F);
    const float quarter = ART_PI / 4 + (0.1963F * ratio * ratio - 0.9817F) * ratio;
    return copysignf(x < 0 ? ART_PI - quarter : quarter, y);
}

static Spot find_spot(const Noise *noise, const Surface *surface, float weathering)
{
    const Solid *solid = surface->solid;
    const Material material = solid->finish.material;
    const Vec local = surface->local;
    const Vec normal = surface->normal;
    Spot spot = {noise, surface, solid->finish.colour, local.x, local.y, fabsf(normal.z) > 0.99F, true, weathering, 0};
    if (spot.level) {
        spot.v = material == MATERIAL_THATCH || material == MATERIAL_TILES ? solid->half.y - local.y : local.y;
    } else if (solid->kind == SOLID_BALL) {
        spot.u = rough_angle(local.y, local.x) * solid->half.x;
        spot.v = rough_angle(local.z, sqrtf(local.x * local.x + local.y * local.y)) * solid->half.z;
    } else {
        const float factor = 1 / sqrtf(1 - normal.z * normal.z);
        spot.u = solid->kind == SOLID_PLANES
                     ? (local.y * normal.x - local.x * normal.y) * factor
                     : rough_angle(local.y, local.x) * solid->half.x * (material == MATERIAL_TILES ? 0.75F : 1);
        spot.v = local.z * factor;
        spot.along_x = fabsf(normal.y) * factor > 0.5F;
    }
    spot.grain = noise_at(noise, spot.u * 0.55F, spot.v * 0.55F);
    return spot;
}

static float spot_noise(const Spot *spot, float along, float up)
{
    return noise_at(spot->noise, spot->u * along, spot->v * up);
}

static Vec paint_stone(const Spot *spot)
{
    const float height = spot->surface->point.z;
    const float courses = (spot->level ? spot->v : height) / 8.5F;
    const int32_t course = floor_i(courses);
    float blocks = spot->u / 15 + noise_hash(course, 3) * 5;
    blocks += 0.5F * noise_at(spot->noise, blocks, (float)course * 3);
    const int32_t block = floor_i(blocks);
    const float up = courses - (float)course;
    const float warmth = noise_hash(course, block + 99);
    float value = (0.82F + 0.3F * noise_hash(block, course)) * (0.9F + 0.2F * spot->grain) * (up > 0.8F ? 1.1F : 1);
    value = up < 0.15F || blocks - (float)block < 0.08F ? 0.6F : value;
    value = spot->surface->edge < 1.6F ? value * 0.5F + 0.65F : value;
    value *= (0.78F + 0.44F * spot->weathering) * (1 - 0.24F * smooth(0.5F, 0.9F, spot_noise(spot, 0.13F, 0.014F)));
    const Vec colour = vec_multiply(spot->colour, vec(0.97F + warmth * 0.07F, 1, 1.04F - warmth * 0.11F));
    const float moss = (spot->level ? 0.2F : 0.6F) * smooth(34, -8, height + (spot->weathering - 0.5F) * 70);
    return vec_scale(vec_mix(colour, colour_hex(0x586038), moss), value);
}

static Vec paint_brick(const Spot *spot)
{
    const float courses = (spot->level ? spot->v : spot->surface->point.z) / 5;
    const int32_t course = floor_i(courses);
    const float bricks = spot->u / 10 + (float)course * 0.5F;
    const float own = noise_hash(floor_i(bricks), course);
    const bool mortar = courses - (float)course < 0.2F || fraction(bricks) < 0.1F || spot->surface->edge < 1.2F;
    const Vec fired = vec_scale(spot->colour, own > 0.9F ? 0.68F : 0.86F + 0.3F * own);
    return vec_scale(vec_mix(fired, colour_hex(0xC8B8A0), mortar ? 0.45F : 0), 0.78F + 0.44F * spot->weathering);
}

static Vec paint_plaster(const Spot *spot)
{
    const float dirt = 0.55F * smooth(22, 0, spot->surface->point.z + (spot->weathering - 0.5F) * 40);
    return vec_scale(vec_mix(spot->colour, colour_hex(0x8A7350), dirt),
                     (0.82F + 0.32F * spot->weathering) * (0.96F + 0.08F * spot->grain));
}

// Plaster in a frame of beams fitted to the face, with or without braces in the end bays.
static Vec paint_timber(const Spot *spot, bool braced)
{
    const Vec half = spot->surface->solid->half;
    const float half_width = spot->along_x ? half.x : half.y;
    const int32_t bays = floor_i(max_f(2, half_width / 12 + 0.5F));
    const float bay_width = 2 * half_width / (float)bays;
    const float bay_height = 2 * half.z / (float)floor_i(max_f(1, half.z / 18 + 0.5F));
    const int32_t bay = floor_i((spot->u + half_width) / bay_width);
    const float x = fraction((spot->u + half_width) / bay_width);
    const float y = fraction(spot->surface->local.z / bay_height);
    const float brace = bay == 0          ? fabsf(x - y) * bay_width * 0.85F
                        : bay == bays - 1 ? fabsf(1 - x - y) * bay_width * 0.85F
                                          : fabsf(y - 0.36F) * bay_height + 0.5F;
    const float frame = min_f(min_f(x, 1 - x) * bay_width, min_f(y, 1 - y) * bay_height);
    const float beam = min_f(min_f(frame, braced ? brace : NO_EDGE), spot->surface->edge - 1.5F);
    return beam < 1.9F ? vec_scale(colour_hex(0x563A22), 0.8F + 0.4F * spot->grain)
                       : vec_scale(paint_plaster(spot), 0.8F + 0.2F * smooth(1.9F, 4.5F, beam));
}

static Vec paint_thatch(const Spot *spot)
{
    const float layers = spot->v / 17 + spot_noise(spot, 0.45F, 0) * 0.3F + spot_noise(spot, 0.05F, 0.05F) * 0.35F;
    const float up = fraction(layers);
    const float straw = 0.68F + 0.42F * noise_at(spot->noise, spot->u * 0.6F, spot->v * 0.07F + (layers - up) * 7) +
                        0.2F * spot_noise(spot, 1.3F, 0.3F);
    const float value = straw * (1.08F - 0.12F * up - 0.28F * smooth(0.72F, 1, up)) * (0.8F + 0.4F * spot->weathering);
    const float grey = 0.55F * smooth(0.52F, 0.8F, spot_noise(spot, 0.04F, 0.03F));
    return vec_scale(vec_mix(spot->colour, colour_hex(0x70653F), grey), value);
}

static Vec paint_tiles(const Spot *spot)
{
    const int32_t row = floor_i(spot->v / 8);
    const float along = spot->u / 7.5F + (float)row * 0.5F;
    const float up = spot->v / 8 - (float)row;
    const float own = noise_hash(floor_i(along), row);
    const float value = (0.82F + 0.3F * own) * (1.12F - 0.16F * up - 0.42F * smooth(0.62F, 0.9F, up)) *
                        (fraction(along) < 0.16F ? 0.74F : 1) * (0.76F + 0.48F * spot->weathering);
    const float lichen = 0.45F * smooth(0.55F, 0.85F, spot_noise(spot, 0.05F, 0.06F));
    const Vec colour =
        vec_mix(vec_mix(spot->colour, colour_hex(0x8A8458), lichen), colour_hex(0xD8B890), own > 0.9F ? 0.22F : 0);
    return vec_scale(colour, spot->surface->edge < 1.7F ? 1.05F + 0.25F * spot->grain : value);
}

// Half-round tiles in ribs that run down the slope.
static Vec paint_ribs(const Spot *spot)
{
    const float ribs = spot->u / 8;
    const float across = fraction(ribs);
    const float round = 0.6F + 0.6F * smooth(0.1F, 0.45F, across) - 0.45F * smooth(0.6F, 1, across);
    const float own = noise_hash(floor_i(ribs), floor_i(spot->v / 11));
    const float value = round * (0.9F + 0.2F * own) * (fraction(spot->v / 11) > 0.86F ? 0.86F : 1);
    return vec_scale(spot->colour, value * (0.82F + 0.4F * spot->weathering));
}

static Vec paint_planks(const Spot *spot)
{
    const float planks = spot->u / 7;
    return vec_scale(spot->colour, (0.78F + 0.36F * noise_hash(floor_i(planks), 5)) *
                                       (0.85F + 0.3F * spot_noise(spot, 0.9F, 0.07F)) *
                                       (fraction(planks) < 0.17F ? 0.52F : 1) * (0.85F + 0.3F * spot->weathering));
}

// Round timbers laid level, bright on top and dark between.
static Vec paint_logs(const Spot *spot)
{
    const float logs = spot->v / 9 + 0.15F * spot_noise(spot, 0.03F, 0.1F);
    const float up = fraction(logs);
    const float round = 0.42F + 0.72F * smooth(0, 0.6F, up) - 0.5F * smooth(0.85F, 1, up);
    return vec_scale(spot->colour, round * (0.85F + 0.3F * noise_hash(floor_i(logs), 9)) *
                                       (0.82F + 0.36F * spot_noise(spot, 0.07F, 0.8F)) *
                                       (0.85F + 0.3F * spot->weathering));
}

static Paint paint_rock(const Spot *spot, Material material)
{
    const Vec point = spot->surface->point;
    if (material == MATERIAL_ORE) {
        const float vein =
            noise_rough(spot->noise, (point.x - point.y) * 0.09F, point.z * 0.16F + (point.x + point.y) * 0.07F);
        if (vein + point.z * 0.003F > 0.58F) {
            return (Paint){vec_scale(colour_hex(0xF0BC30), 0.7F + 0.55F * spot->grain), 0.2F};
        }
    }
    const float mottle = noise_rough(spot->noise, spot->u * 0.13F + (float)spot->surface->face, spot->v * 0.2F);
    const float value = (0.7F + 0.6F * mottle) * (0.88F + 0.24F * spot->grain) * (spot->surface->edge < 1 ? 1.18F : 1);
    if (material == MATERIAL_GOLD) {
        return (Paint){vec_scale(spot->colour, value), 0.5F};
    }
    // Beds run level through all the rocks of a heap, and moss lies on those that face up.
    const float beds = noise_at(spot->noise, (point.x - point.y) * 0.015F, point.z * 0.16F + spot->weathering * 2);
    const float upward = spot->surface->normal.z * smooth(30, 70, point.z);
    const float moss = max_f(0.5F * smooth(9, 0, point.z), 0.8F * smooth(0.9F, 1.3F, upward + spot->weathering));
    return (Paint){vec_scale(vec_mix(spot->colour, colour_hex(0x586430), moss),
                             value * (0.68F + 0.36F * spot->weathering + 0.26F * smooth(0.25F, 0.45F, beds))),
                   0};
}

static Paint paint_pattern(const Spot *spot, Material material)
{
    const Vec point = spot->surface->point;
    switch (material) {
    case MATERIAL_STONE:
        return (Paint){paint_stone(spot), 0};
    case MATERIAL_PLASTER:
        return (Paint){paint_plaster(spot), 0};
    case MATERIAL_BRICK:
        return (Paint){paint_brick(spot), 0};
    case MATERIAL_RIBS:
        return (Paint){paint_ribs(spot), 0};
    case MATERIAL_TIMBER:
    case MATERIAL_PANELS:
        return (Paint){spot->level ? paint_plaster(spot) : paint_timber(spot, material == MATERIAL_TIMBER), 0};
    case MATERIAL_THATCH:
        return (Paint){paint_thatch(spot), 0};
    case MATERIAL_TILES:
        return (Paint){paint_tiles(spot), 0};
    case MATERIAL_PLANKS:
        return (Paint){paint_planks(spot), 0};
    case MATERIAL_LOGS:
        return (Paint){paint_logs(spot), 0};
    case MATERIAL_WOOD:
        return (Paint){vec_scale(spot->colour, 0.72F + 0.56F * spot_noise(spot, 0.7F, 0.1F)), 0};
    case MATERIAL_SOIL: {
        const float clods = noise_at(spot->noise, point.x * 0.4F, point.y * 0.4F);
        return (Paint){vec_scale(spot->colour, 0.7F + 0.35F * clods + 0.3F * spot->weathering), 0};
    }
    default:
        return paint_rock(spot, material);
    }
}

Paint material_paint(const Noise *noise, const Surface *surface, float weathering)
{
    const Finish finish = surface->solid->finish;
    const Vec local = surface->local;
    switch (finish.material) {
    case MATERIAL_PLAIN:
    case MATERIAL_GLOW:
    case MATERIAL_PANE:
    case MATERIAL_LEAF:
        return (Paint){finish.colour, 0};
    case MATERIAL_METAL:
        return (Paint){finish.colour, 1};
    case MATERIAL_MAIL:
        return (Paint){vec_scale(finish.colour, 0.7F + 0.45F * noise_at(noise, local.x + local.y, local.z)), 0.6F};
    case MATERIAL_FUR: {
        const float tuft = noise_at(noise, (local.x + local.y) * 0.3F, local.z * 0.2F);
        return (Paint){vec_scale(finish.colour, 0.88F + 0.24F * tuft), 0};
    }
    case MATERIAL_TEAM:
    case MATERIAL_CLOTH: {
        const float fold = noise_at(noise, (local.x + local.y * 0.8F) * 0.42F, local.z * 0.1F);
        return (Paint){vec_scale(finish.colour, 0.76F + 0.4F * fold), 0};
    }
    default: {
        const Spot spot = find_spot(noise, surface, weathering);
        return paint_pattern(&spot, finish.material);
    }
    }
}

#include "gfx/art/cast/shade.h"

#include "gfx/art/cast/camera.h"
#include "gfx/art/cast/material.h"
#include "gfx/art/lanes.h"

#define SUNLIGHT ((Vec){1.42F, 1.26F, 0.98F})
#define LIGHT_FROM_BELOW ((Vec){0.30F, 0.25F, 0.18F})
#define LIGHT_FROM_ABOVE ((Vec){0.30F, 0.36F, 0.47F})
#define FILL_LIGHT ((Vec){1, 0.95F, 0.88F})
#define TOWARDS_FILL ((Vec){0.3491F, 0.8479F, 0.3990F})
#define SKY_IN_METAL ((Vec){0.8F, 0.88F, 1})

enum {
    EMPTY_PIXEL_COST = 8,
    PATCH_COST = 130,
    SKY_COST = 70,
    SHADOW_PIXEL_COST = 22
};

// The samples of one pixel that are lit together. Smooth materials need lighting only once for each solid.
typedef struct Patch {
    int32_t solid;
    float x, y, nearness, count; // sums
} Patch;

// What the patches of one pixel can share.
typedef struct PixelLight {
    Vec jitter;
    float weathering; // negative until needed
    int32_t solid, face;
    float sky;
    int64_t work;
} PixelLight;

View stage_view(const Stage *stage, StageView which)
{
    if (which == VIEW_EYE) {
        return view_make(TOWARDS_EYE, stage->scale * (float)stage->samples);
    }
    if (which == VIEW_SUN) {
        return view_make(TOWARDS_SUN, stage->scale * 1.5F);
    }
    const int32_t index = (int32_t)which - VIEW_SKY;
    const bool low = index < LOW_SKY_VIEWS;
    const float height = low ? 0.42F : 0.92F;
    const float angle = low ? (float)index * ART_PI / 3 + 0.26F : (float)index * ART_PI / 2 + 0.2F;
    const float radius = sqrtf(1 - height * height);
    return view_make(vec(radius * cosf(angle), radius * sinf(angle), height), stage->scale * 0.6F);
}

static inline Vec view_place(const View *view, Vec point)
{
    return vec(vec_dot(point, view->right), vec_dot(point, view->down), vec_dot(point, view->towards));
}

static inline float clearness(const DepthMap *map, float x, float y, float nearness)
{
    return depth_is_clear(map, x, y, nearness) ? 1 : 0;
}

// The share of the sky that a surface sees.
static float sky_seen(const Stage *stage, Vec point, Vec normal, Vec jitter)
{
    const Vec lifted = vec_step(point, normal, 2.2F);
    float total = 0.12F;
    float seen = total;
    for (int32_t i = 0; i < SKY_VIEWS; i++) {
        const DepthMap *map = &stage->maps[VIEW_SKY + i];
        const float weight = 0.15F + vec_dot(normal, map->view.towards);
        if (weight > 0) {
            const Vec place = view_place(&map->view, lifted);
            total += weight;
            seen += weight * clearness(map, place.x + jitter.x, place.y + jitter.y, place.z + 1.5F);
        }
        jitter = vec(-jitter.y, jitter.x, 0);
    }
    return seen / total;
}

static float sun_seen(const Stage *stage, Vec point)
{
    const DepthMap *map = &stage->maps[VIEW_SUN];
    const Vec place = view_place(&map->view, point);
    return 0.5F * (clearness(map, place.x - 0.5F, place.y - 0.4F, place.z + 0.8F) +
                   clearness(map, place.x + 0.5F, place.y + 0.4F, place.z + 0.8F));
}

// In linear light: colours are squared before they are lit.
static Vec light_paint(const Stage *stage, Paint paint, Vec normal, float sun, float sky)
{
    const float facing = vec_dot(normal, TOWARDS_EYE);
    const float fill = max_f(0, vec_dot(normal, TOWARDS_FILL)) * (stage->small ? 0.4F : 0.2F);
    Vec light = vec_scale(SUNLIGHT, max_f(0, vec_dot(normal, TOWARDS_SUN)) * sun);
    light = vec_step(light, vec_mix(LIGHT_FROM_BELOW, LIGHT_FROM_ABOVE, 0.5F + 0.5F * normal.z), 0.16F + 0.84F * sky);
    light = vec_step(light, FILL_LIGHT, fill * (0.25F + 0.75F * sky));
    light = stage->small ? vec_scale(light, 0.42F + 0.7F * smooth(0, 0.85F, facing)) : light;
    const Vec colour = vec_multiply(paint.colour, paint.colour);
    if (paint.shine == 0) {
        return vec_multiply(colour, light);
    }
    const float mirrored = smooth(-0.25F, 0.6F, 2 * facing * normal.z - TOWARDS_EYE.z);
    float glint = max_f(0, vec_dot(normal, vec_unit(vec_add(TOWARDS_SUN, TOWARDS_EYE))));
    for (int32_t i = 0; i < 5; i++) {
        glint *= glint;
    }
    light = vec_mix(light, vec_step(vec_scale(light, 0.45F), SKY_IN_METAL, mirrored * 0.62F * sky), paint.shine);
    return vec_step(vec_multiply(colour, light), vec_mix(colour, vec(1, 1, 0.9F), 0.5F),
                    glint * sun * paint.shine * 1.5F);
}

static Vec light_patch(const Stage *stage, const Patch *patch, PixelLight *shared)
{
    const Solid *solid = &stage->solids->list.items[patch->solid];
    const Material material = solid->finish.material;
    const float share = 1 / patch->count;
    const Vec point =
        view_point(&stage->maps[VIEW_EYE].view, patch->x * share, patch->y * share, patch->nearness * share);
    const Surface surface = surface_at(stage->solids, solid, point);
    Vec normal = vec_scale(vec_unit(transform_along(&solid->inverse, surface.normal)), solid->cuts ? -1 : 1);
    if (material == MATERIAL_GLOW) {
        const Vec colour = vec_multiply(solid->finish.colour, solid->finish.colour);
        return vec_scale(colour, 0.75F + 0.6F * vec_dot(normal, TOWARDS_EYE));
    }
    const Vec lifted = vec_step(point, normal, 1.1F);
    if (material == MATERIAL_LEAF) {
        normal = vec_unit(vec_add(vec_step(vec_scale(normal, 0.55F), solid->outward, 0.7F), vec(0, 0, 0.2F)));
    }
    if (shared->solid != patch->solid || shared->face != surface.face) {
        shared->solid = patch->solid;
        shared->face = surface.face;
        shared->sky = sky_seen(stage, point, normal, shared->jitter);
        shared->work += SKY_COST;
    }
    if (material_is_patterned(material) && shared->weathering < 0) {
        shared->weathering = material_weathering(stage->noise, point);
    }
    float sun = vec_dot(normal, TOWARDS_SUN) > 0 ? sun_seen(stage, lifted) : 0;
    sun = material == MATERIAL_LEAF ? 0.16F + 0.84F * sun : sun;
    return light_paint(stage, material_paint(stage->noise, &surface, shared->weathering), normal, sun, shared->sky);
}

static int32_t add_sample(const Stage *stage, Patch *patches, int32_t count, Patch sample)
{
    const Solid *solid = &stage->solids->list.items[sample.solid];
    const bool alone = !stage->small && material_is_patterned(solid->finish.material);
    for (int32_t i = 0; !alone && i < count; i++) {
        Patch *patch = &patches[i];
        if (patch->solid == sample.solid) {
            *patch = (Patch){sample.solid, patch->x + sample.x, patch->y + sample.y, patch->nearness + sample.nearness,
                             patch->count + 1};
            return count;
        }
    }
    patches[count] = sample;
    return count + 1;
}

static int32_t gather_patches(const Stage *stage, int32_t x, int32_t y, Patch *patches)
{
    const DepthMap *eye = &stage->maps[VIEW_EYE];
    int32_t count = 0;
    for (int32_t row = y * stage->samples; row < (y + 1) * stage->samples; row++) {
        const int32_t start = (row - eye->rect.y0) * eye->stride - eye->rect.x0;
        // What lies further off than the ground is under it.
        const float ground = NEARNESS_BASE - view_point(&eye->view, 0, (float)row + 0.5F, 0).z / TOWARDS_EYE.z;
        const float furthest = stage->floats ? 0 : max_f(ground, 0);
        for (int32_t column = x * stage->samples; column < (x + 1) * stage->samples; column++) {
            const float nearness = eye->nearness[start + column];
            if (nearness > furthest) {
                const Patch sample = {eye->solid[start + column], (float)column + 0.5F, (float)row + 0.5F,
                                      nearness - NEARNESS_BASE, 1};
                count = add_sample(stage, patches, count, sample);
            }
        }
    }
    return count;
}

static bool pixel_is_empty(const Stage *stage, int32_t x, int32_t y)
{
    const DepthMap *eye = &stage->maps[VIEW_EYE];
    const int32_t start = (y * stage->samples - eye->rect.y0) * eye->stride + x * stage->samples - eye->rect.x0;
    LaneMask hit = {0};
    for (int32_t row = 0; row < stage->samples; row++) {
        Lanes nearness;
        memcpy(&nearness, &eye->nearness[start + row * eye->stride], sizeof nearness);
        hit |= nearness > 0;
    }
    return !mask_any(hit);
}

int64_t shade_body_row(const Stage *stage, int32_t x0, int32_t x1, int32_t y, ShadedPixel *out)
{
    int64_t work = (int64_t)(x1 - x0) * EMPTY_PIXEL_COST;
    for (int32_t x = x0; x < x1; x++) {
        Patch patches[MAX_SAMPLES_ACROSS * MAX_SAMPLES_ACROSS];
        const int32_t count = pixel_is_empty(stage, x, y) ? 0 : gather_patches(stage, x, y, patches);
        if (count == 0) {
            continue;
        }
        PixelLight shared = {{noise_hash(x, y) - 0.5F, noise_hash(y, x + 7) - 0.5F, 0}, -1, -1, 0, 0, 0};
        Lanes sum = {0};
        float player = 0;
        float lamp = 0;
        for (int32_t i = 0; i < count; i++) {
            const Vec lit = light_patch(stage, &patches[i], &shared);
            const Lanes linear = lanes_max((Lanes){lit.x, lit.y, lit.z, 1}, lanes_of(0));
            sum += lanes_root(lanes_min(linear, lanes_of(1.1F))) * patches[i].count;
            const Material material = stage->solids->list.items[patches[i].solid].finish.material;
            player += material == MATERIAL_TEAM ? patches[i].count : 0;
            lamp += material == MATERIAL_GLOW || material == MATERIAL_PANE ? patches[i].count : 0;
        }
        out[x - x0] =
            (ShadedPixel){lanes_to_pixel(sum * (255 / sum[3])), unit_byte(player / sum[3]), unit_byte(lamp / sum[3])};
        out[x - x0].colour.a = unit_byte(sum[3] / (float)(stage->samples * stage->samples));
        work += shared.work + (int64_t)count * PATCH_COST;
    }
    return work;
}

int64_t shade_shadow_row(const Stage *stage, int32_t x0, int32_t x1, int32_t y, uint8_t *out)
{
    // Low skies would darken the ground as far as their maps reach, and show as a rectangle.
    const DepthMap *maps[1 + STEEP_SKY_VIEWS] = {&stage->maps[VIEW_SUN]};
    const View pixels = view_make(TOWARDS_EYE, stage->scale);
    Vec ground = view_point(&pixels, (float)x0 + 0.5F, (float)y + 0.5F, 0);
    ground = vec_step(ground, TOWARDS_EYE, -ground.z / TOWARDS_EYE.z);
    Vec starts[1 + STEEP_SKY_VIEWS];
    Vec steps[1 + STEEP_SKY_VIEWS];
    for (int32_t i = 0; i <= STEEP_SKY_VIEWS; i++) {
        maps[i] = i > 0 ? &stage->maps[VIEW_COUNT - i] : maps[0];
        starts[i] = view_place(&maps[i]->view, ground);
        steps[i] = view_place(&maps[i]->view, view_point(&pixels, 1, 0, 0));
    }
    const float scatter = stage->small ? 1 : 5;
    for (int32_t x = 0; x < x1 - x0; x++) {
        Vec place = vec_step(starts[0], steps[0], (float)x);
        const float sun = 0.5F * (clearness(maps[0], place.x - 0.5F, place.y - 0.5F, place.z) +
                                  clearness(maps[0], place.x + 0.5F, place.y + 0.5F, place.z));
        Vec jitter = vec_scale(vec(noise_hash(x + x0, y) - 0.5F, noise_hash(y, x + x0) - 0.5F, 0), scatter);
        float sky = 0;
        for (int32_t i = 1; i <= STEEP_SKY_VIEWS; i++) {
            place = vec_step(starts[i], steps[i], (float)x);
            sky += clearness(maps[i], place.x + jitter.x, place.y + jitter.y, place.z) / STEEP_SKY_VIEWS;
            jitter = vec(-jitter.y, jitter.x, 0);
        }
        out[x] = unit_byte(1 - (0.52F + 0.48F * sun) * (1 - 0.55F * smooth(stage->small ? 0.5F : 0.75F, -0.1F, sky)));
    }
    return (int64_t)(x1 - x0) * SHADOW_PIXEL_COST;
}

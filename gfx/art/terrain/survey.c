#include "gfx/art/terrain/survey.h"

#define DRY_LAND (-2.0F)
#define TERRACES_PER_LEVEL 2.0F
#define PICK_STRIDE 0.25F // in levels

typedef const float (*Field)[SURVEY_TILES];

// A place among the centres of the survey's tiles.
typedef struct Between {
    int32_t column, row;
    float across, down;
} Between;

void survey_copy(Survey *survey, const Noise *noise, const GroundMap *map, Chunk chunk)
{
    const float left = (float)chunk.x * CHUNK_PIXELS;
    const float top = (float)chunk.y * CHUNK_PIXELS;
    survey->noise = noise;
    survey->map_side = map->side;
    survey->x0 = floor_i(unproject((PixelPoint){left, top}, 0).x) - GROUND_REACH - 1;
    survey->y0 = floor_i(unproject((PixelPoint){left + CHUNK_PIXELS, top}, 0).y) - GROUND_REACH - 1;
    survey->lowest = GROUND_MAX_ELEVATION;
    for (int32_t y = 0; y < SURVEY_TILES; y++) {
        for (int32_t x = 0; x < SURVEY_TILES; x++) {
            const int32_t at =
                clamp_i32(survey->y0 + y, 0, map->side - 1) * map->side + clamp_i32(survey->x0 + x, 0, map->side - 1);
            const float level = min_f(map->elevation[at], GROUND_MAX_ELEVATION);
            survey->looks[y][x] = terrain_look(map->terrain[at]);
            survey->level[y][x] = level;
            survey->wear[y][x] = map->trodden != NULL ? (float)map->trodden[at] / 255 : 0;
            survey->lowest = min_f(survey->lowest, level);
            survey->highest = max_f(survey->highest, level);
            survey->has_water = survey->has_water || survey->looks[y][x]->depth_tenths > 0;
        }
    }
}

// From the tile's centre to the shore, in tiles.
static float shore_distance(const Survey *survey, int32_t x, int32_t y)
{
    const bool wet = survey->looks[y][x]->depth_tenths > 0;
    int32_t least = (SHORE_REACH + 1) * (SHORE_REACH + 1);
    for (int32_t row = max_i32(y - SHORE_REACH, 0); row <= min_i32(y + SHORE_REACH, SURVEY_TILES - 1); row++) {
        for (int32_t column = max_i32(x - SHORE_REACH, 0); column <= min_i32(x + SHORE_REACH, SURVEY_TILES - 1);
             column++) {
            if ((survey->looks[row][column]->depth_tenths > 0) != wet) {
                least = min_i32(least, (row - y) * (row - y) + (column - x) * (column - x));
            }
        }
    }
    return sqrtf((float)least) - 0.5F;
}

void survey_find_shores(Survey *survey)
{
    for (int32_t y = 0; survey->has_water && y < SURVEY_TILES; y++) {
        for (int32_t x = 0; x < SURVEY_TILES; x++) {
            const float deepest = (float)survey->looks[y][x]->depth_tenths / 10;
            const float distance = shore_distance(survey, x, y);
            survey->depth[y][x] = deepest > 0 ? min_f(distance, deepest) : max_f(-distance, DRY_LAND);
        }
    }
}

// The fractions come from the map's own coordinates, so that every chunk rounds a place alike.
static Between between(const Survey *survey, float x, float y)
{
    const int32_t column = floor_i(x - 0.5F);
    const int32_t row = floor_i(y - 0.5F);
    return (Between){clamp_i32(column - survey->x0, 1, SURVEY_TILES - 2),
                     clamp_i32(row - survey->y0, 1, SURVEY_TILES - 2), x - 0.5F - (float)column, y - 0.5F - (float)row};
}

static float straight_at(Field field, Between at)
{
    const float *top = &field[at.row][at.column];
    const float *bottom = &field[at.row + 1][at.column];
    return mix_f(mix_f(top[0], top[1], at.across), mix_f(bottom[0], bottom[1], at.across), at.down);
}

// A quadratic B-spline, which has no creases. Gives the value, then its slopes along x and y.
static Vec curved_at(const Survey *survey, Field field, MapPoint point)
{
    const Between at = between(survey, point.x + 0.5F, point.y + 0.5F);
    const float s = at.across;
    const float t = at.down;
    const Vec across = vec(0.5F * (1 - s) * (1 - s), 0.5F + s - s * s, 0.5F * s * s);
    const Vec down = vec(0.5F * (1 - t) * (1 - t), 0.5F + t - t * t, 0.5F * t * t);
    float rows[3];
    float rises[3];
    for (int32_t i = 0; i < 3; i++) {
        const float *row = &field[at.row - 1 + i][at.column - 1];
        rows[i] = row[1] + (row[0] - row[1]) * across.x + (row[2] - row[1]) * across.z;
        rises[i] = mix_f(row[1] - row[0], row[2] - row[1], s);
    }
    return vec(rows[1] + (rows[0] - rows[1]) * down.x + (rows[2] - rows[1]) * down.z,
               vec_dot(vec(rises[0], rises[1], rises[2]), down), mix_f(rows[1] - rows[0], rows[2] - rows[1], t));
}

static float level_at(const Survey *survey, float x, float y)
{
    return straight_at(survey->level, between(survey, x, y));
}

// The level at which a ray from above first meets the ground.
static float pick_level(const Survey *survey, PixelPoint pixel)
{
    float level = survey->highest;
    float clearance = 0;
    for (;;) {
        const MapPoint at = unproject(pixel, level);
        const float gap = survey->lowest == survey->highest ? 0 : level - level_at(survey, at.x, at.y);
        if (gap <= 0) {
            return gap < 0 ? level + PICK_STRIDE * gap / min_f(gap - clearance, -1e-6F) : level;
        }
        clearance = gap;
        level -= PICK_STRIDE;
    }
}

Vec slope_light(float rise_x, float rise_y)
{
    // Stronger than the truth, and more from behind than the sprites' sun: the eye takes what is light above and dark
    // below for a rise, and the reverse for a hollow.
    const float lit = (1 - 0.2F * rise_x + 0.38F * rise_y) / sqrtf(1 + 0.1F * (rise_x * rise_x + rise_y * rise_y)) - 1;
    return vec_step(vec(1, 1, 1), lit > 0 ? vec(1, 0.78F, 0.75F) : vec(1, 0.84F, 0.5F),
                    min_f(max_f(lit, -0.5F), 0.34F));
}

// Slopes are stepped with sheep tracks, which follow the contours and so draw the shape of the hill. Gives a factor on
// the light.
static float terrace_light(const Survey *survey, MapPoint at, float level, float rise_x, float rise_y)
{
    const float wander = noise_at(survey->noise, at.x * 1.4F + 5, at.y * 1.4F);
    const float up = fraction(level * TERRACES_PER_LEVEL + wander * 0.7F);
    const float step =
        0.45F * smooth(0.55F, 0.8F, up) * smooth(1, 0.85F, up) - smooth(0.1F, 0.4F, up) * smooth(0.62F, 0.48F, up);
    // A slope that faces away is too foreshortened to show them.
    const float facing = smooth(0.6F, 0, rise_x + rise_y);
    return 1 + 0.19F * (step + 0.15F) * smooth(0.15F, 0.6F, fabsf(rise_x) + fabsf(rise_y)) * facing * (0.4F + wander);
}

// Real hills climb in steps with level ground between, so the lie of the land over several tiles is lit too. Without it
// a hill would be a heap of ridges.
static Vec broad_rise(const Survey *survey, MapPoint at)
{
    const float reach = 2;
    return vec_scale(vec(level_at(survey, at.x + reach, at.y) - level_at(survey, at.x - reach, at.y),
                         level_at(survey, at.x, at.y + reach) - level_at(survey, at.x, at.y - reach), 0),
                     0.5F / reach);
}

static void weigh_covers(const Survey *survey, MapPoint at, float steepness, GroundSample *sample)
{
    const Noise *noise = survey->noise;
    const float shift_x = noise_rough(noise, at.x * 1.3F, at.y * 1.3F) - 0.5F;
    const float shift_y = noise_rough(noise, at.x * 1.3F + 40, at.y * 1.3F) - 0.5F;
    const Between near = between(survey, at.x + shift_x * 1.1F, at.y + shift_y * 1.1F);
    const float patches = noise_rough(noise, at.x * 0.42F + 17, at.y * 0.42F) - 0.5F + 0.3F * shift_x;
    const float bare = max_f(straight_at(survey->wear, near) * (0.92F + 0.7F * shift_y), steepness * (0.26F + shift_y));
    for (uint32_t corner = 0; corner < 4; corner++) {
        const TerrainLook *look =
            survey->looks[near.row + (int32_t)(corner >> 1U)][near.column + (int32_t)(corner & 1U)];
        const float weight =
            ((corner & 1U) != 0 ? near.across : 1 - near.across) * (corner >= 2 ? near.down : 1 - near.down);
        const bool wears = look->cover != COVER_ROAD && look->cover != COVER_SOIL && look->cover != COVER_ICE;
        const float worn = wears ? weight * saturate(bare) : 0;
        const float second = saturate(0.5F + 1.5F * (patches + (float)(look->second_percent - 50) / 140));
        sample->weights[look->cover] += (weight - worn) * (1 - second);
        sample->weights[look->second] += (weight - worn) * second;
        sample->weights[COVER_DIRT] += worn;
    }
    float strongest = 0;
    for (uint32_t i = 0; i < COVER_COUNT; i++) {
        strongest = max_f(strongest, sample->weights[i]);
    }
    for (uint32_t i = 0; i < COVER_COUNT; i++) {
        sample->covers |= sample->weights[i] > max_f(strongest - 0.72F, 0.02F) ? 1U << i : 0;
    }
}

Lanes survey_relief(const Survey *survey, PixelPoint pixel)
{
    if (survey->lowest == survey->highest) {
        return (Lanes){1, 1, 1, survey->lowest};
    }
    const float level = pick_level(survey, pixel);
    const MapPoint at = unproject(pixel, level);
    const Vec curve = curved_at(survey, survey->level, at);
    const Vec lie = vec_step(vec(0.9F * curve.y, 0.9F * curve.z, 0), broad_rise(survey, at), 0.6F);
    const Vec light = slope_light(lie.x, lie.y);
    return (Lanes){light.x, light.y, light.z, level};
}

GroundSample survey_sample(const Survey *survey, PixelPoint pixel)
{
    const float level = pick_level(survey, pixel);
    const MapPoint at = unproject(pixel, level);
    const float side = (float)survey->map_side;
    GroundSample sample = {.depth = DRY_LAND, .inside = min_f(min_f(at.x, at.y), side - max_f(at.x, at.y))};
    Vec light = vec(1, 1, 1);
    float steepness = 0;
    if (survey->lowest < survey->highest) {
        // Half the true facets and half the smoothed slope: crisp enough to read, without showing the tiles.
        const Vec curve = curved_at(survey, survey->level, at);
        const float rise_x =
            0.5F * curve.y + level_at(survey, at.x + 0.25F, at.y) - level_at(survey, at.x - 0.25F, at.y);
        const float rise_y =
            0.5F * curve.z + level_at(survey, at.x, at.y + 0.25F) - level_at(survey, at.x, at.y - 0.25F);
        // Brows catch the light, and hollows lie dark.
        const float brow = min_f(max_f(level_at(survey, at.x, at.y) - curve.x, -0.2F), 0.2F);
        const Vec lie = vec_step(vec(0.7F * rise_x, 0.7F * rise_y, 0), broad_rise(survey, at), 0.9F);
        light = vec_scale(slope_light(lie.x, lie.y),
                          (1 + 0.9F * brow) * terrace_light(survey, at, curve.x, rise_x, rise_y));
        steepness = smooth(0.5F, 1.3F, sqrtf(rise_x * rise_x + rise_y * rise_y));
    }
    weigh_covers(survey, at, steepness, &sample);
    const float tint = noise_rough(survey->noise, at.x * 0.3F, at.y * 0.3F + 60) - 0.5F;
    light = vec_multiply(light,
                         vec_step(vec(0.98F, 0.98F, 0.98F), vec(0.28F, 0.18F, 0.1F), tint + min_f(level, 7) * 0.14F));
    sample.light = (Lanes){light.x, light.y, light.z, 0};
    const float depth = survey->has_water ? curved_at(survey, survey->depth, at).x : DRY_LAND;
    if (depth > -1) {
        const float swell = noise_rough(survey->noise, pixel.x * 0.006F, pixel.y * 0.02F);
        const float ragged = noise_rough(survey->noise, at.x * 1.1F, at.y * 1.1F + 9) - 0.5F;
        sample.depth = depth + 0.5F * ragged + (swell - 0.5F) * smooth(0.8F, 2, depth);
        sample.swell = smooth(0.25F, 0.7F, swell);
    }
    return sample;
}

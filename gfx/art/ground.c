#include "gfx/art/ground.h"

#include "core/check.h"
#include "core/memory.h"
#include "gfx/art/original/paving.h"
#include "gfx/art/terrain/brush.h"
#include "gfx/art/terrain/survey.h"
#include "gfx/art/terrain/textures.h"

enum {
    CELL_WIDTH = 8, // in pixels of a full-size chunk; the survey is sampled at each cell's corners
    CELL_HEIGHT = 4,
    MOST_CELLS_ACROSS = CHUNK_PIXELS / CELL_WIDTH,
    SLICE_BUDGET = 320000, // work is counted, never timed, in units of one or two nanoseconds
    SHORES_COST = 100000,
    SAMPLE_COST = 200,
    LAYER_PIXEL_COST = 4,
    WATER_PIXEL_COST = 12,
    ORNAMENT_REACH = 24 // in pixels
};

#define BLEND_RANGE 0.42F          // a cover shows when its weight is within this of the strongest
#define RAGGEDNESS (0.8F / 255.0F) // what a step of a texture's alpha adds to its weight
#define OPEN_WATER 1.0F            // deeper than this, no ground shows

struct GroundBake {
    const GroundTextures *textures;
    Chunk chunk;
    Survey survey;
    Image image;
    int32_t cell_width, cell_height; // in the image's pixels
    int32_t rows_sampled;
    GroundSample samples[2][MOST_CELLS_ACROSS + 1]; // the last two rows
    bool painted;                                   // with our own ground
    Paving *paving;                                 // the original's, which goes over it; or NULL
    bool paved;
};

// One row of pixels across a cell.
typedef struct Run {
    const GroundSample *corners[4]; // top left, top right, bottom left, bottom right
    float down;
    int32_t width;
    uint32_t texel; // of its first pixel; a run never wraps round the texture
    const Image *textures;
    Lanes colours[CELL_WIDTH];
} Run;

// A figure along a run.
typedef struct Ramp {
    float start, step;
} Ramp;

static Ramp ramp(const Run *run, float top_left, float top_right, float bottom_left, float bottom_right)
{
    const float left = mix_f(top_left, bottom_left, run->down);
    const float step = (mix_f(top_right, bottom_right, run->down) - left) / (float)run->width;
    return (Ramp){left + step / 2, step};
}

#define RAMP(run, member)                                                                      \
    ramp(run, (run)->corners[0]->member, (run)->corners[1]->member, (run)->corners[2]->member, \
         (run)->corners[3]->member)

static float ramp_at(Ramp along, int32_t x)
{
    return along.start + along.step * (float)x;
}

static void blend_covers(Run *run, const uint32_t *covers, int32_t count)
{
    float weights[COVER_COUNT][CELL_WIDTH];
    float strongest[CELL_WIDTH] = {0};
    for (int32_t i = 0; i < count; i++) {
        const Rgba *texels = &run->textures[covers[i]].pixels[run->texel];
        const Ramp weight = RAMP(run, weights[covers[i]]);
        for (int32_t x = 0; x < run->width; x++) {
            const float smooth_weight = ramp_at(weight, x);
            // A cover fades out with its weight, however its noise falls.
            const float noise = ((float)texels[x].a - 128) * RAGGEDNESS * min_f(smooth_weight * 4, 1);
            weights[i][x] = smooth_weight + noise - max_f(0.1F - smooth_weight, 0) * 5;
            strongest[x] = max_f(strongest[x], weights[i][x]);
        }
    }
    for (int32_t x = 0; x < run->width; x++) {
        Lanes sum = {0};
        float total = 1e-6F;
        for (int32_t i = 0; i < count; i++) {
            const float share = max_f(weights[i][x] - strongest[x] + BLEND_RANGE, 0);
            sum += lanes_from_pixel(run->textures[covers[i]].pixels[run->texel + (uint32_t)x]) * share;
            total += share;
        }
        run->colours[x] = sum * (1 / total);
    }
}

static void paint_land(Run *run, const uint32_t *covers, int32_t count)
{
    if (count > 1) {
        blend_covers(run, covers, count);
    }
    Lanes light = lanes_mix(run->corners[0]->light, run->corners[2]->light, run->down);
    const Lanes step =
        (lanes_mix(run->corners[1]->light, run->corners[3]->light, run->down) - light) / (float)run->width;
    const Rgba *texels = &run->textures[covers[0]].pixels[run->texel];
    light += step * 0.5F;
    for (int32_t x = 0; x < run->width; x++, light += step) {
        run->colours[x] = (count > 1 ? run->colours[x] : lanes_from_pixel(texels[x])) * light;
    }
}

static Lanes colour_lanes(Vec colour)
{
    return (Lanes){colour.x, colour.y, colour.z, 0};
}

static void paint_water(Run *run, const WaterStep *steps)
{
    const Ramp depth = RAMP(run, depth);
    const Ramp swell = RAMP(run, swell);
    const Rgba *texels = &run->textures[TEXTURE_WAVES].pixels[run->texel];
    for (int32_t x = 0; x < run->width; x++) {
        const Lanes wave = lanes_from_pixel(texels[x]) * (1.0F / 255);
        const float place = (ramp_at(depth, x) + (wave[0] - 0.5F) * 0.1F - WATER_FIRST_DEPTH) * WATER_STEPS_PER_TILE;
        const WaterStep *step = &steps[clamp_i32((int32_t)place, 0, WATER_STEPS - 1)];
        Lanes colour = run->colours[x] * colour_lanes(step->through) + colour_lanes(step->body);
        colour *= 1 + (wave[0] - 0.5F) * 0.55F * step->waves;
        colour = lanes_mix(colour, (Lanes){168, 212, 232, 0}, wave[1] * 0.5F * ramp_at(swell, x) * step->waves);
        colour += (Lanes){22, 27, 18, 0} * (wave[2] * step->net);
        run->colours[x] = lanes_mix(colour, (Lanes){242, 246, 238, 0}, saturate(step->foam * (2.4F * wave[3] - 0.4F)));
    }
}

// What the corners of a cell have in common.
typedef struct Cell {
    uint32_t covers[COVER_COUNT];
    int32_t cover_count;
    float shallowest, deepest, least_inside, most_inside;
} Cell;

static Cell describe_cell(const Run *run)
{
    const GroundSample *first = run->corners[0];
    Cell cell = {{0}, 0, first->depth, first->depth, first->inside, first->inside};
    uint32_t covers = 0;
    for (size_t i = 0; i < COUNT_OF(run->corners); i++) {
        covers |= run->corners[i]->covers;
        cell.shallowest = min_f(cell.shallowest, run->corners[i]->depth);
        cell.deepest = max_f(cell.deepest, run->corners[i]->depth);
        cell.least_inside = min_f(cell.least_inside, run->corners[i]->inside);
        cell.most_inside = max_f(cell.most_inside, run->corners[i]->inside);
    }
    for (; covers != 0; covers &= covers - 1) {
        cell.covers[cell.cover_count++] = (uint32_t)__builtin_ctz(covers);
    }
    return cell;
}

static void store_run(const Run *run, const Cell *cell, float pixels_per_tile, Rgba *out)
{
    const Lanes opaque = {0.5F, 0.5F, 0.5F, 255};
    if (cell->least_inside * pixels_per_tile >= 1) {
        for (int32_t x = 0; x < run->width; x++) {
            out[x] = lanes_to_pixel(run->colours[x] + opaque);
        }
        return;
    }
    const Ramp inside = RAMP(run, inside);
    for (int32_t x = 0; x < run->width; x++) {
        out[x] = lanes_to_pixel(run->colours[x] * saturate(ramp_at(inside, x) * pixels_per_tile) + opaque);
    }
}

// Gives the work done.
static int32_t paint_cell(GroundBake *bake, int32_t column, int32_t row)
{
    const GroundSample *top = &bake->samples[row % 2][column];
    const GroundSample *bottom = &bake->samples[(row + 1) % 2][column];
    const Image *textures = bake->textures->images[bake->chunk.shrink];
    Run run = {.corners = {top, top + 1, bottom, bottom + 1}, .width = bake->cell_width, .textures = textures};
    const Cell cell = describe_cell(&run);
    const bool has_land = cell.most_inside > 0 && cell.shallowest < OPEN_WATER;
    const bool has_water = cell.most_inside > 0 && cell.deepest > WATER_FIRST_DEPTH;
    const int32_t side = bake->image.width;
    const uint32_t mask = (uint32_t)textures->width - 1;
    const int32_t x = column * bake->cell_width;
    for (int32_t i = 0; i < bake->cell_height; i++) {
        const int32_t y = row * bake->cell_height + i;
        run.down = ((float)i + 0.5F) / (float)bake->cell_height;
        run.texel =
            ((uint32_t)(bake->chunk.y * side + y) & mask) * (mask + 1) + ((uint32_t)(bake->chunk.x * side + x) & mask);
        if (has_land) {
            paint_land(&run, cell.covers, cell.cover_count);
        }
        if (has_water) {
            paint_water(&run, bake->textures->water);
        }
        store_run(&run, &cell, (float)side / CHUNK_PIXELS * TILE_PIXELS_HIGH / 2, &bake->image.pixels[y * side + x]);
    }
    return bake->cell_width * bake->cell_height *
           ((has_land ? cell.cover_count : 1) * LAYER_PIXEL_COST + (has_water ? WATER_PIXEL_COST : 0));
}

// Samples the next row of corners, and paints the cells above it. Gives the work done.
static int32_t bake_row(GroundBake *bake)
{
    const int32_t row = bake->rows_sampled++;
    const int32_t across = bake->image.width / bake->cell_width;
    const int32_t unshrink = CHUNK_PIXELS / bake->image.width;
    int32_t work = across * SAMPLE_COST;
    for (int32_t column = 0; column <= across; column++) {
        const PixelPoint pixel = {(float)(bake->chunk.x * CHUNK_PIXELS + column * bake->cell_width * unshrink),
                                  (float)(bake->chunk.y * CHUNK_PIXELS + row * bake->cell_height * unshrink)};
        bake->samples[row % 2][column] = survey_sample(&bake->survey, pixel);
    }
    for (int32_t column = 0; row > 0 && column < across; column++) {
        work += paint_cell(bake, column, row - 1);
    }
    return work;
}

static void draw_ornament(Brush brush, int32_t x, int32_t y, Cover cover, Vec light, Random *random)
{
    static const uint32_t PETALS[] = {0xF0EAD0, 0xF0D050, 0xF0EAD0, 0xB8A0E0};
    const bool grassy = cover == COVER_GRASS || cover == COVER_LUSH || cover == COVER_DRY;
    const uint32_t kind = grassy ? random_below(random, 8) : 0;
    const uint32_t count = kind == 0 ? 2 + random_below(random, 3) : 10 + random_below(random, 16);
    const Vec petal = vec_multiply(colour_hex(PETALS[random_below(random, COUNT_OF(PETALS))]), light);
    for (uint32_t i = 0; i < count; i++) {
        const Vec way = random_direction(random);
        const float spread = kind < 3 ? 14 : 6;
        const int32_t at_x = x + floor_i(way.x * spread);
        const int32_t at_y = y + floor_i(way.y * spread / 2);
        const float tone = random_share(random);
        if (kind == 0) {
            brush_pebble(brush, at_x, at_y, 1.2F + 3 * tone * tone * tone, vec_multiply(colour_hex(0xA8A08C), light));
            continue;
        }
        const Vec green = vec_multiply(vec_mix(colour_hex(0x38541C), colour_hex(0xA8BC54), tone), light);
        brush_blade(brush, at_x, at_y, kind < 3 ? 3 : 7 + (int32_t)(way.z * 3), way.x * 0.5F, green);
        if (kind < 3 && way.z > -0.3F) {
            brush_pebble(brush, at_x, at_y - 3, 0.9F, petal);
        }
    }
}

// Tufts, flowers and stones, by the tile, so that they do not repeat with the textures.
static void add_ornaments(GroundBake *bake)
{
    const Survey *survey = &bake->survey;
    for (int32_t i = 0; i < SURVEY_TILES * SURVEY_TILES; i++) {
        const int32_t column = i % SURVEY_TILES;
        const int32_t row = i / SURVEY_TILES;
        const MapPoint tile = {(float)(survey->x0 + column), (float)(survey->y0 + row)};
        Random random = random_stream(0, (uint32_t)(survey->x0 + column), (uint32_t)(survey->y0 + row), 0);
        const Vec shift = random_direction(&random);
        const PixelPoint at =
            project((MapPoint){tile.x + 0.5F + shift.x / 3, tile.y + 0.5F + shift.y / 3}, survey->level[row][column]);
        const int32_t x = floor_i(at.x) - bake->chunk.x * CHUNK_PIXELS;
        const int32_t y = floor_i(at.y) - bake->chunk.y * CHUNK_PIXELS;
        const Cover cover = survey->looks[row][column]->cover;
        if (random_below(&random, cover <= COVER_DRY ? 3 : 9) != 0 || cover >= COVER_ROAD ||
            survey->wear[row][column] > 0 || min_i32(x, y) < -ORNAMENT_REACH ||
            max_i32(x, y) > CHUNK_PIXELS + ORNAMENT_REACH) {
            continue;
        }
        const GroundSample sample = survey_sample(survey, at);
        if (sample.inside > 0.6F && sample.depth < WATER_FIRST_DEPTH) {
            draw_ornament((Brush){&bake->image, false}, x, y, cover,
                          vec(sample.light[0], sample.light[1], sample.light[2]), &random);
        }
    }
}

GroundBake *ground_bake_create(const GroundTextures *textures, const GroundMap *map, Chunk chunk)
{
    CHECK(chunk.shrink >= 0 && chunk.shrink <= CHUNK_MAX_SHRINK && map->side > 0);
    GroundBake *bake = memory_alloc(1, sizeof *bake);
    bake->textures = textures;
    bake->chunk = chunk;
    // Half-size chunks keep the corners of full-size ones, so that the two show the same borders.
    bake->cell_width = chunk.shrink == 0 ? CELL_WIDTH : CELL_WIDTH / 2;
    bake->cell_height = chunk.shrink == 0 ? CELL_HEIGHT : CELL_HEIGHT / 2;
    survey_copy(&bake->survey, &textures->noise, map, chunk);
    bake->paving = textures->tiles != NULL ? paving_create(textures->tiles, &bake->survey, map, chunk) : NULL;
    return bake;
}

static void paint_slice(GroundBake *bake)
{
    int32_t budget = SLICE_BUDGET;
    if (bake->rows_sampled == 0) {
        survey_find_shores(&bake->survey);
        budget -= bake->survey.has_water ? SHORES_COST : 0;
    }
    while (!bake->painted && budget > 0) {
        budget -= bake_row(bake);
        bake->painted = bake->rows_sampled > bake->image.height / bake->cell_height;
        if (bake->painted && bake->chunk.shrink == 0) {
            add_ornaments(bake);
        }
    }
}

bool ground_bake_step(GroundBake *bake)
{
    if (bake->image.pixels == NULL) {
        const int32_t side = (int32_t)((uint32_t)CHUNK_PIXELS >> (uint32_t)bake->chunk.shrink);
        bake->image = image_create(side, side);
    }
    if (bake->paving == NULL) {
        paint_slice(bake);
        return bake->painted;
    }
    if (bake->paved || !paving_prepare(bake->paving)) {
        return bake->paved;
    }
    if (paving_has_gaps(bake->paving) && !bake->painted) {
        paint_slice(bake);
    } else {
        bake->paved = paving_paint(bake->paving, &bake->image);
    }
    return bake->paved;
}

void ground_use_original(GroundTextures *textures, const Assets *assets)
{
    tiles_destroy(textures->tiles);
    textures->tiles = assets != NULL ? tiles_create(assets) : NULL;
}

bool ground_is_original(const GroundTextures *textures, uint8_t terrain)
{
    return textures->tiles != NULL && tiles_show(textures->tiles, terrain);
}

Image ground_bake_finish(GroundBake *bake)
{
    while (!ground_bake_step(bake)) {
    }
    const Image image = bake->image;
    paving_destroy(bake->paving);
    memory_free(bake);
    return image;
}

void ground_bake_cancel(GroundBake *bake)
{
    image_free(&bake->image);
    paving_destroy(bake->paving);
    memory_free(bake);
}

ChunkRange ground_chunks_touched(const GroundMap *map, TileRect tiles)
{
    const int32_t x0 = clamp_i32(tiles.x0 - GROUND_REACH, 0, map->side - 1);
    const int32_t y0 = clamp_i32(tiles.y0 - GROUND_REACH, 0, map->side - 1);
    const int32_t x1 = clamp_i32(tiles.x1 + GROUND_REACH, x0, map->side - 1) + 1;
    const int32_t y1 = clamp_i32(tiles.y1 + GROUND_REACH, y0, map->side - 1) + 1;
    float highest = 0;
    for (int32_t y = y0; y < y1; y++) {
        for (int32_t x = x0; x < x1; x++) {
            highest = max_f(highest, map->elevation[y * map->side + x]);
        }
    }
    return (ChunkRange){floor_i(project((MapPoint){(float)x0, (float)y1}, 0).x / CHUNK_PIXELS),
                        floor_i(project((MapPoint){(float)x0, (float)y0}, highest).y / CHUNK_PIXELS),
                        floor_i(project((MapPoint){(float)x1, (float)y0}, 0).x / CHUNK_PIXELS),
                        floor_i(project((MapPoint){(float)x1, (float)y1}, 0).y / CHUNK_PIXELS)};
}

bool ground_is_water(const GroundMap *map, int32_t x, int32_t y)
{
    const int32_t last = map->side - 1;
    return terrain_look(map->terrain[clamp_i32(y, 0, last) * map->side + clamp_i32(x, 0, last)])->depth_tenths > 0;
}

Rgba ground_minimap_colour(const GroundMap *map, int32_t x, int32_t y)
{
    const int32_t last = map->side - 1;
    const uint8_t *levels = map->elevation;
    const int32_t rise_x = levels[y * map->side + min_i32(x + 1, last)] - levels[y * map->side + max_i32(x - 1, 0)];
    const int32_t rise_y = levels[min_i32(y + 1, last) * map->side + x] - levels[max_i32(y - 1, 0) * map->side + x];
    const Vec colour = colour_hex(terrain_look(map->terrain[y * map->side + x])->minimap);
    return colour_rgba(vec_multiply(colour, slope_light((float)rise_x / 2, (float)rise_y / 2)), 1);
}

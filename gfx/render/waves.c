// Moving water: crests that swell and fade over the open sea, and breakers that run up to the shore.
#include "gfx/render/effects.h"

enum {
    CREST_MS = 3600,
    CRESTS_PER_TILE = 2,
    CREST_DRIFT = 26, // in pixels
    BREAKER_MS = 5200
};

static void draw_wave(Stage *stage, Puff puff, uint32_t index, PixelPoint at, float opacity)
{
    Studio *studio = stage->studio;
    const float zoom = stage->camera.zoom;
    Frame *frame = frames_puff(&studio->frames, puff, index);
    const Decal *decal = frame_decal(frame, LAYER_BODY, camera_shrink(&stage->camera), &studio->bodies);
    const PixelPoint corner = camera_to_screen(&stage->camera, (PixelPoint){at.x + decal->box.x, at.y + decal->box.y});
    const Box box = {corner.x, corner.y, whole(decal->box.width * zoom), whole(decal->box.height * zoom)};
    batch_add(&studio->batch, decal->patch, box, colour_faded(stage->daylight.tint, opacity));
}

// Which way the land lies, among the tile's neighbours; zero in open water.
static MapPoint towards_land(const GroundMap *ground, int32_t x, int32_t y)
{
    MapPoint sum = {0, 0};
    for (int32_t dy = -1; dy <= 1; dy++) {
        for (int32_t dx = -1; dx <= 1; dx++) {
            if (!ground_is_water(ground, x + dx, y + dy)) {
                sum = (MapPoint){sum.x + (float)dx, sum.y + (float)dy};
            }
        }
    }
    return sum;
}

// Its time changes slowly along the coast, so that neighbours make one wave.
static void draw_breaker(Stage *stage, MapPoint middle, MapPoint landward)
{
    const float delay = 0.3F * sinf(middle.x * 0.37F) + 0.3F * sinf(middle.y * 0.31F) + 1;
    const float share = fmodf(moment_cycle(stage->moment, BREAKER_MS, 0) + delay, 1);
    const float angle = atan2f(landward.y, landward.x);
    const float run = 0.3F - 0.95F * (1 - share) * (1 - share);
    const MapPoint at = {middle.x + cosf(angle) * run, middle.y + sinf(angle) * run};
    const uint32_t direction = (uint32_t)((angle / FULL_TURN + 1) * (float)puff_frames(PUFF_BREAKER) + 0.5F);
    draw_wave(stage, PUFF_BREAKER, direction, ground_project(&stage->scenery.ground, at), 0.6F * effect_swell(share));
}

static void draw_crests(Stage *stage, PixelPoint middle, uint32_t tile)
{
    for (uint32_t seed = tile * CRESTS_PER_TILE; seed < (tile + 1) * CRESTS_PER_TILE; seed++) {
        const float share = moment_cycle(stage->moment, CREST_MS, (uint32_t)(effect_chance(seed, 0) * CREST_MS));
        const PixelPoint at = {
            middle.x + (effect_chance(seed, 1) - 0.5F) * TILE_PIXELS_WIDE * 0.7F - (share - 0.5F) * CREST_DRIFT,
            middle.y + (effect_chance(seed, 2) - 0.5F) * TILE_PIXELS_HIGH * 0.7F + (share - 0.5F) * CREST_DRIFT / 3};
        const float swell = effect_swell(share);
        draw_wave(stage, PUFF_CREST, (uint32_t)(effect_chance(seed, 3) * UINT8_MAX), at,
                  swell * swell * (0.2F + 0.4F * effect_chance(seed, 4)));
    }
}

void waves_draw(Stage *stage, Box tiles)
{
    const GroundMap *ground = &stage->scenery.ground;
    const Box reach = box_inset(stage->view, -TILE_PIXELS_WIDE);
    // The rim of the map has none, or they would spill into the void.
    for (int32_t y = max_i32((int32_t)tiles.y, 1); y < min_i32((int32_t)box_bottom(tiles) + 1, ground->side - 1); y++) {
        for (int32_t x = max_i32((int32_t)tiles.x, 1); x < min_i32((int32_t)box_right(tiles) + 1, ground->side - 1);
             x++) {
            const int32_t tile = y * ground->side + x;
            const MapPoint middle = {(float)x + 0.5F, (float)y + 0.5F};
            const PixelPoint pixel = project(middle, ground->elevation[tile]);
            if (!box_contains(reach, pixel) || stage->fog.light[tile] == 0 || !ground_is_water(ground, x, y) ||
                ground_is_original(stage->studio->ground, ground->terrain[tile])) {
                continue;
            }
            const MapPoint landward = towards_land(ground, x, y);
            if (landward.x == 0 && landward.y == 0) {
                draw_crests(stage, pixel, (uint32_t)tile);
            } else if (fabsf(landward.x) + fabsf(landward.y) > 2) {
                draw_breaker(stage, middle, landward);
            }
        }
    }
}

#include "gfx/ui/minimap.h"

#define GROUND_SECONDS 2.0
#define PICTURE_SECONDS 0.25
#define OFF_MAP UINT32_MAX

enum {
    PIXELS_PER_DOT = 150 // of the minimap's width
};

void minimap_free(Minimap *minimap)
{
    image_free(&minimap->ground);
    image_free(&minimap->picture);
    memory_free(minimap->tiles);
    texture_free(&minimap->texture);
    *minimap = (Minimap){.mode = minimap->mode};
}

PixelPoint minimap_to_screen(Box box, int32_t map_side, MapPoint at)
{
    const float span = 2 * (float)map_side;
    return (PixelPoint){box.x + box.width * (0.5F + (at.x - at.y) / span), box.y + box.height * (at.x + at.y) / span};
}

MapPoint minimap_to_map(Box box, int32_t map_side, PixelPoint screen)
{
    const float across = (screen.x - box.x) / box.width - 0.5F;
    const float down = (screen.y - box.y) / box.height;
    return (MapPoint){(down + across) * (float)map_side, (down - across) * (float)map_side};
}

static Box image_box(const Image *image)
{
    return (Box){0, 0, (float)image->width, (float)image->height};
}

static void resize(Minimap *minimap, const Stage *stage, int32_t width, int32_t height)
{
    const int32_t side = stage->scenery.ground.side;
    minimap_free(minimap);
    minimap->ground = image_create(width, height);
    minimap->picture = image_create(width, height);
    minimap->tiles = memory_alloc((size_t)width * (size_t)height, sizeof(uint32_t));
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            const PixelPoint middle = {(float)x + 0.5F, (float)y + 0.5F};
            const MapPoint at = minimap_to_map(image_box(&minimap->ground), side, middle);
            const bool on_map = fminf(at.x, at.y) >= 0 && fmaxf(at.x, at.y) < (float)side;
            minimap->tiles[y * width + x] = on_map ? (uint32_t)((int32_t)at.y * side + (int32_t)at.x) : OFF_MAP;
        }
    }
    texture_reserve(&minimap->texture, &stage->studio->display, width + 2 * GUTTER, height + 2 * GUTTER, false);
}

// At least as large as the tiles that it stands for.
static void paint_dot(const Minimap *minimap, Image *image, int32_t side, Point at, int32_t tiles, Rgba colour)
{
    const int32_t size = max_i32(max_i32(image->width / PIXELS_PER_DOT, 2), tiles * image->width * 2 / (3 * side));
    const PixelPoint centre = minimap_to_screen(image_box(image), side, map_point(at));
    const int32_t left = (int32_t)whole(centre.x - (float)size / 2);
    const int32_t top = (int32_t)whole(centre.y - (float)size / 2);
    for (int32_t y = max_i32(top, 0); y < min_i32(top + size, image->height); y++) {
        for (int32_t x = max_i32(left, 0); x < min_i32(left + size, image->width); x++) {
            if (minimap->tiles[y * image->width + x] != OFF_MAP) {
                image->pixels[y * image->width + x] = colour;
            }
        }
    }
}

// Clear for what the minimap leaves out.
static Rgba nature_colour(uint8_t unit_class, uint32_t variant)
{
    switch (unit_class) {
    case CLASS_TREE:
        return colour_times((Rgba){36, 84, 34, 255}, colour_grey((uint8_t)(UINT8_MAX - variant * 37 % 70)));
    case CLASS_GOLD_MINE:
        return (Rgba){255, 204, 40, 255};
    case CLASS_STONE_MINE:
        return (Rgba){186, 186, 190, 255};
    case CLASS_CLIFF:
        return (Rgba){110, 80, 56, 255};
    case CLASS_BUSH:
    case CLASS_PREY:
    case CLASS_LIVESTOCK:
    case CLASS_SEA_FISH:
    case CLASS_SHORE_FISH:
    case CLASS_DEEP_FISH:
        return (Rgba){176, 214, 130, 255};
    default:
        return (Rgba){0};
    }
}

static void paint_ground(Minimap *minimap, const Scenery *scenery)
{
    const uint32_t side = (uint32_t)scenery->ground.side;
    Image *ground = &minimap->ground;
    for (int32_t i = 0; i < ground->width * ground->height; i++) {
        const uint32_t tile = minimap->tiles[i];
        if (tile != OFF_MAP) {
            ground->pixels[i] = ground_minimap_colour(&scenery->ground, (int32_t)(tile % side), (int32_t)(tile / side));
        }
    }
    for (uint32_t i = 0; i < scenery->things.count; i++) {
        const ThingView *thing = &scenery->things.items[i].view;
        const Rgba colour = nature_colour(thing->figure.unit_class, i);
        if (colour.a != 0 && !thing->exhausted) {
            paint_dot(minimap, ground, (int32_t)side, thing->at, 1, colour);
        }
    }
}

// Clear for one that the mode leaves out.
static Rgba unit_colour(const Stage *stage, MinimapMode mode, const UnitView *unit)
{
    const bool hidden = mode != MINIMAP_NORMAL && figure_has(unit->figure, TRAIT_MOBILE) &&
                        figure_has(unit->figure, TRAIT_SOLDIER) != (mode == MINIMAP_COMBAT);
    if (hidden || figure_has(unit->figure, TRAIT_FARM)) {
        return (Rgba){0};
    }
    if (mode == MINIMAP_ECONOMY && unit->idle && unit->owner == stage->snapshot->viewer &&
        figure_has(unit->figure, TRAIT_WORKER)) {
        return WHITE;
    }
    return unit->owner == GAIA ? nature_colour(unit->figure.unit_class, 0) : stage->studio->colours[unit->owner];
}

static void paint_picture(Minimap *minimap, const Stage *stage)
{
    const int32_t side = stage->scenery.ground.side;
    const Snapshot *snapshot = stage->snapshot;
    Image *picture = &minimap->picture;
    for (int32_t i = 0; i < picture->width * picture->height; i++) {
        if (minimap->tiles[i] != OFF_MAP) {
            picture->pixels[i] =
                colour_times(minimap->ground.pixels[i], colour_grey(stage->fog.light[minimap->tiles[i]]));
        }
    }
    for (uint32_t i = 0; i < snapshot->ghosts.count; i++) {
        const GhostView *ghost = &snapshot->ghosts.items[i];
        paint_dot(minimap, picture, side, ghost->at, ghost->figure.footprint[0], stage->studio->colours[ghost->owner]);
    }
    for (uint32_t i = 0; i < snapshot->units.count; i++) {
        const UnitView *unit = &snapshot->units.items[i];
        const Rgba colour = unit->id != NO_ENTITY ? unit_colour(stage, minimap->mode, unit) : (Rgba){0};
        if (colour.a != 0) {
            paint_dot(minimap, picture, side, unit->at, unit->figure.footprint[0], colour);
        }
    }
    minimap->patch = texture_write(&minimap->texture, 0, 0, picture, EDGE_CLEAR);
}

void minimap_draw(Minimap *minimap, const Stage *stage, Box box, double clock)
{
    const bool resized = minimap->picture.width != (int32_t)box.width || minimap->picture.height != (int32_t)box.height;
    if (resized) {
        resize(minimap, stage, (int32_t)box.width, (int32_t)box.height);
    }
    const Scenery *scenery = &stage->scenery;
    const uint64_t revision = scenery->things_read + scenery->terrain.revision + scenery->elevation.revision;
    if (resized || (revision != minimap->ground_revision && clock - minimap->ground_clock >= GROUND_SECONDS)) {
        paint_ground(minimap, scenery);
        minimap->ground_revision = revision;
        minimap->ground_clock = clock;
    }
    if (resized || clock - minimap->picture_clock >= PICTURE_SECONDS) {
        paint_picture(minimap, stage);
        minimap->picture_clock = clock;
    }
    batch_add(&stage->studio->batch, minimap->patch, box, WHITE);
}

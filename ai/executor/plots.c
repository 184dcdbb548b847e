#include "ai/executor/plots.h"

#include "ai/executor/caution.h"
#include "sim/map/placement.h"

enum {
    TOWN_CENTER_FIELDS = 6, // tiles kept for farms round each
    MILL_FIELDS = 3,
    CAMP_YARD = 2
};

static bool is_clear(const Thought *thought, TileRect rect)
{
    const World *world = thought->world;
    if (rect.x0 < 0 || rect.y0 < 0 || rect.x1 >= world->side || rect.y1 >= world->side) {
        return false;
    }
    PassBits passable = path_map_bits(world->caches.paths, thought->census.walker.layer);
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            if (!pass_bits_test(passable, x, y)) {
                return false;
            }
        }
    }
    return true;
}

// Whether the free tiles round the plot form one stretch: then whoever crossed the plot can go round it instead.
static bool leaves_a_way_round(const Thought *thought, TileRect plot)
{
    TileRect ring = rect_grown(plot, 1);
    PassBits passable = path_map_bits(thought->world->caches.paths, thought->census.walker.layer);
    int32_t x = ring.x0;
    int32_t y = ring.y0;
    int32_t changes = 0;
    int32_t free_tiles = 0;
    do {
        bool was_free = pass_bits_test(passable, x, y);
        if (y == ring.y0 && x < ring.x1) {
            x++;
        } else if (x == ring.x1 && y < ring.y1) {
            y++;
        } else if (x > ring.x0) {
            x--;
        } else {
            y--;
        }
        changes += was_free != pass_bits_test(passable, x, y);
        free_tiles += was_free;
    } while (x != ring.x0 || y != ring.y0);
    return changes <= 2 && free_tiles > ring.x1 - ring.x0 + ring.y1 - ring.y0 + 2;
}

static bool keeps_off_fields(const Thought *thought, TileRect plot, bool drop_site)
{
    const World *world = thought->world;
    for (uint32_t i = 0; i < thought->census.drop_sites.count; i++) {
        const Building *site = &thought->census.drop_sites.items[i];
        int32_t kept = site->form == TOWN_CENTER_ID ? TOWN_CENTER_FIELDS
                       : site->form == MILL_ID      ? MILL_FIELDS
                                                    : CAMP_YARD;
        if (rects_overlap(rect_grown(plot, drop_site ? 1 : kept),
                          placement_tiles(unit_stats(world, site->row), site->at))) {
            return false;
        }
    }
    return true;
}

bool plot_is_unclaimed(const Thought *thought, TileRect rect)
{
    for (uint32_t i = 0; i < thought->census.foundations.count; i++) {
        if (rects_overlap(rect, thought->census.foundations.items[i])) {
            return false;
        }
    }
    return true;
}

bool plot_fits(Thought *thought, UnitTypeId type, Tile corner, Point *centre)
{
    const World *world = thought->world;
    const UnitStats *stats = player_stats(world, thought->seat, type);
    Tile far_corner = tile_make(corner.x + stats->footprint[0] - 1, corner.y + stats->footprint[1] - 1);
    thought->work.spots++;
    if (!world_has_tile(world, corner) || !world_has_tile(world, far_corner) ||
        world->caches.cover[world_tile_index(world, corner)] != 0 ||
        world->caches.cover[world_tile_index(world, far_corner)] != 0) {
        return false;
    }
    TileRect plot = {corner.x, corner.y, far_corner.x, far_corner.y};
    bool blocks = (stats->traits & TRAIT_BLOCKS) != 0;
    bool drop_site =
        (stats->traits & TRAIT_DROP_SITE) != 0 || census_form(world, thought->seat, type) == TOWN_CENTER_ID;
    *centre =
        (Point){TILES(corner.x) + stats->footprint[0] * COORD_HALF, TILES(corner.y) + stats->footprint[1] * COORD_HALF};
    return is_clear(thought, rect_grown(plot, blocks && !drop_site ? 1 : 0)) &&
           (!blocks || (keeps_off_fields(thought, plot, drop_site) && leaves_a_way_round(thought, plot))) &&
           plot_is_unclaimed(thought, rect_grown(plot, blocks ? 1 : 0)) &&
           !perimeter_crosses(thought, rect_grown(plot, blocks ? 1 : 0)) && thought_reaches(thought, corner) &&
           !caution_fears(thought, *centre) && placement_check(world, thought->seat, type, *centre) == ACCEPTED;
}

bool plot_near(Thought *thought, UnitTypeId type, Point anchor, int32_t rings, Point *centre)
{
    const UnitStats *stats = player_stats(thought->world, thought->seat, type);
    TileRect middle = placement_tiles(stats, world_clamp(thought->world, anchor));
    for (int32_t ring = 0; ring <= rings; ring++) {
        for (int32_t i = 0; i < ring_length(ring); i++) {
            if (plot_fits(thought, type, ring_tile(tile_make(middle.x0, middle.y0), ring, i), centre)) {
                return true;
            }
        }
    }
    return false;
}

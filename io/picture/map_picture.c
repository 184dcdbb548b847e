#include "io/picture/map_picture.h"

#include <math.h>

enum {
    CARD_PAINT = 0x1B1F26,
    ROW_PAINT = 0x252B34,
    INK_PAINT = 0xE8E4D8,
    OUTLINE_PAINT = 0x14120E,
    CLIFF_PAINT = 0x7A6652,
    GAIA_PAINT = 0xC9BFA8,
    RELIC_PAINT = 0xFFFFFF,
    PREDATOR_PAINT = 0x3A3438,
    CARD_WIDTH_A_SCALE = 560 // a card this wide has digits of one pixel a dot
};

// By the classic ids; later ones are drawn as grass.
static const Paint TERRAIN_PAINTS[] = {
    0x6F9A44, 0x3F86B8, 0xDCC88E, 0x9C9A52, 0x6FB2B4, 0x76703C, 0xC2A468, 0x9A7A44, 0x8A6E44, 0x8CA04C, 0x3C5A2A,
    0xAC9E5C, 0x5F9C40, 0x8C8446, 0xDDBF7E, 0x3F86B8, 0x6F9A44, 0x2F5626, 0x55762E, 0x36502E, 0x3C5A2A, 0xB4C4C0,
    0x245488, 0x2F6CA2, 0xA89C88, 0x9C9474, 0xBCD8E4, 0xAC9460, 0x3F86B8, 0x8A6E44, 0x94884A, 0xA89C4C, 0xE8EEF0,
    0xCCC4B4, 0xBCCCB0, 0xBCD8E4, 0xCCC4B4, 0xCCDCE0, 0xC4C0B8, 0x8C9868, 0xA89C88};

static const Paint SEAT_PAINTS[MAX_PLAYERS] = {GAIA_PAINT, 0x3A6BF0, 0xE23434, 0x35C040, 0xF2DC30,
                                               0x36D2D8,   0xC850DC, 0x9A9A9A, 0xF58A1F};

static const Paint BOUNTY_PAINTS[BOUNTY_COUNT] = {0xE0457B, 0xFFF6E0, 0xB5622A, 0xA6ECFF, 0x3E7A32, 0xFFD21E, 0xB9C0CC};

typedef struct View {
    const MapLayout *layout;
    const Rules *rules;
    Canvas canvas;
    float tile; // how wide a tile's diamond is, in pixels
} View;

typedef struct Spot {
    float x, y;
} Spot;

static Spot spot_of(const View *view, Point at)
{
    float x = (float)at.x / COORD_ONE;
    float y = (float)at.y / COORD_ONE;
    return (Spot){(x - y + (float)view->layout->side) * view->tile / 2, (x + y) * view->tile / 4};
}

static int32_t clamped_index(int32_t side, int32_t x, int32_t y)
{
    return clamp_i32(y, 0, side - 1) * side + clamp_i32(x, 0, side - 1);
}

// Lit from the upper left, and a little brighter the higher it lies.
static Paint tile_paint(const MapLayout *layout, int32_t x, int32_t y)
{
    const uint8_t *heights = layout->elevation;
    int32_t side = layout->side;
    int32_t rise = 0;
    for (int32_t across = -1; across <= 1; across++) {
        rise += 2 * (heights[clamped_index(side, x + 1, y + across)] - heights[clamped_index(side, x - 1, y + across)]);
        rise += heights[clamped_index(side, x + across, y + 1)] - heights[clamped_index(side, x + across, y - 1)];
    }
    uint8_t terrain = layout->terrain[y * side + x];
    Paint paint = TERRAIN_PAINTS[terrain < COUNT_OF(TERRAIN_PAINTS) ? terrain : 0];
    return paint_lit(paint, 1 + 0.017F * (float)rise + 0.025F * (float)heights[y * side + x]);
}

// How far to go from one tile's paint to the next: all of the way within the middle half of the distance.
static float blend_share(float fraction)
{
    return fminf(fmaxf(2 * fraction - 0.5F, 0), 1);
}

static void draw_ground(View *view)
{
    int32_t side = view->layout->side;
    Paint *paints = memory_alloc((size_t)side * (size_t)side, sizeof *paints);
    for (int32_t i = 0; i < side * side; i++) {
        paints[i] = tile_paint(view->layout, i % side, i / side);
    }
    for (int32_t row = 0; row < view->canvas.height; row++) {
        for (int32_t column = 0; column < view->canvas.width; column++) {
            float across = ((float)column + 0.5F) / view->tile - (float)side / 2;
            float down = ((float)row + 0.5F) * 2 / view->tile;
            float inside = (float)side / 2 - fabsf(across) - fabsf(down - (float)side / 2);
            if (inside <= 0) {
                continue;
            }
            // From the middle of tile (-1, -1), so that neither is negative.
            Spot at = {down + across + 0.5F, down - across + 0.5F};
            int32_t x = (int32_t)at.x;
            int32_t y = (int32_t)at.y;
            float share = blend_share(at.x - (float)x);
            Paint upper =
                paint_between(paints[clamped_index(side, x - 1, y - 1)], paints[clamped_index(side, x, y - 1)], share);
            Paint lower =
                paint_between(paints[clamped_index(side, x - 1, y)], paints[clamped_index(side, x, y)], share);
            canvas_blend(&view->canvas, column, row, paint_between(upper, lower, blend_share(at.y - (float)y)),
                         inside * view->tile / 2);
        }
    }
    memory_free(paints);
}

static Paint tree_paint(UnitTypeId id)
{
    static const struct {
        UnitTypeId id;
        Paint paint;
    } KINDS[] = {{348, 0x6C9E38}, {350, 0x28603C}, {351, 0x5C8C30}, {413, 0x7CA498}, {414, 0x247430}};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (KINDS[i].id == id) {
            return KINDS[i].paint;
        }
    }
    return BOUNTY_PAINTS[BOUNTY_TREES];
}

static void draw_tree(View *view, const Placement *tree)
{
    Spot spot = spot_of(view, tree->at);
    float variety = (float)tree->variant / UINT8_MAX;
    float sway = (float)(tree->variant % 8) / 8 - 0.5F;
    canvas_disc(&view->canvas, spot.x + sway * view->tile / 4, spot.y - view->tile / 6,
                view->tile * (0.34F + variety / 10), paint_lit(tree_paint(tree->type), 0.82F + variety / 4), 0.4F);
}

// A box on the footprint, as its diamond drawn again and again on the way up.
static void draw_block(View *view, Point at, const UnitType *type, Paint paint)
{
    Spot middle = spot_of(view, at);
    float half_x = fmaxf((float)type->clearance[0].tiles / MILLI_ONE, 0.5F);
    float half_y = fmaxf((float)type->clearance[1].tiles / MILLI_ONE, 0.5F);
    int32_t reach = (int32_t)((half_x + half_y) * view->tile / 2) + 1;
    int32_t height = (int32_t)(view->tile / 3);
    for (int32_t row = -reach / 2 - 1; row <= reach / 2 + 1; row++) {
        for (int32_t column = -reach; column <= reach; column++) {
            float across = (float)column / view->tile;
            float down = (float)row * 2 / view->tile;
            if (fabsf(down + across) <= half_x && fabsf(down - across) <= half_y) {
                int32_t x = (int32_t)middle.x + column;
                int32_t top = (int32_t)middle.y + row - height;
                canvas_fill(&view->canvas, x, top + 1, 1, height, paint_lit(paint, column < 0 ? 0.7F : 0.5F));
                canvas_blend(&view->canvas, x, top, paint, 1);
            }
        }
    }
}

static void draw_marker(Canvas *canvas, Spot spot, float radius, Paint paint)
{
    canvas_disc(canvas, spot.x, spot.y + 0.3F, radius + 0.7F, paint_lit(paint, 0.35F), 0);
    canvas_disc(canvas, spot.x, spot.y, radius, paint, 0.15F);
}

static void draw_thing(View *view, const Placement *thing)
{
    const UnitType *type = appraise_type(view->rules, thing->type);
    Bounty bounty = appraise_bounty(type);
    Spot spot = spot_of(view, thing->at);
    float radius = fmaxf(view->tile * 0.27F, 1);
    if (bounty == BOUNTY_TREES) {
        draw_tree(view, thing);
    } else if (bounty != BOUNTY_NONE) {
        draw_marker(&view->canvas, spot, bounty >= BOUNTY_GOLD ? radius * 1.3F : radius, BOUNTY_PAINTS[bounty]);
    } else if (type->unit_class == CLASS_RELIC) {
        draw_marker(&view->canvas, spot, radius * 1.8F, RELIC_PAINT);
        canvas_disc(&view->canvas, spot.x, spot.y, radius * 0.8F, SEAT_PAINTS[6], 0);
    } else if (type->unit_class == CLASS_PREDATOR) {
        draw_marker(&view->canvas, spot, radius * 0.8F, PREDATOR_PAINT);
    } else if (type->kind == UNIT_KIND_BUILDING) {
        draw_block(view, thing->at, type, type->unit_class == CLASS_GATE ? INK_PAINT : SEAT_PAINTS[thing->owner]);
    } else if (type->speed == 0 && type->obstructs && type->radius[0].tiles >= MILLI_ONE / 2) {
        draw_block(view, thing->at, type, CLIFF_PAINT);
    } else if (type->combat_level >= COMBAT_CIVILIAN) {
        draw_marker(&view->canvas, spot, radius, SEAT_PAINTS[thing->owner]);
    }
}

// From the back to the front, by a counting sort on x + y.
static void draw_things(View *view)
{
    const Placement *things = view->layout->placements.items;
    uint32_t count = view->layout->placements.count;
    int32_t depths = 2 * view->layout->side;
    uint32_t *starts = memory_alloc((size_t)depths + 2, sizeof *starts);
    uint32_t *order = memory_alloc(count, sizeof *order);
    for (uint32_t i = 0; i < count; i++) {
        starts[clamp_i32(coord_tile(things[i].at.x + things[i].at.y), 0, depths) + 1]++;
    }
    for (int32_t depth = 0; depth < depths; depth++) {
        starts[depth + 1] += starts[depth];
    }
    for (uint32_t i = 0; i < count; i++) {
        order[starts[clamp_i32(coord_tile(things[i].at.x + things[i].at.y), 0, depths)]++] = i;
    }
    for (uint32_t i = 0; i < count; i++) {
        draw_thing(view, &things[order[i]]);
    }
    memory_free(starts);
    memory_free(order);
}

static void draw_badge(Canvas *canvas, Spot spot, uint32_t seat, int32_t scale)
{
    canvas_disc(canvas, spot.x, spot.y, 5.5F * (float)scale + 1.2F, OUTLINE_PAINT, 0);
    canvas_disc(canvas, spot.x, spot.y, 5.5F * (float)scale, SEAT_PAINTS[seat], 0.1F);
    canvas_number(canvas, (int32_t)spot.x - canvas_number_width(seat, scale) / 2,
                  (int32_t)spot.y - DIGIT_HEIGHT * scale / 2, seat, scale, seat <= 2 ? INK_PAINT : OUTLINE_PAINT);
}

static int32_t digit_scale(int32_t width)
{
    return max_i32(width / CARD_WIDTH_A_SCALE, 1);
}

Canvas map_picture(const MapLayout *layout, const Rules *rules, uint32_t seat_count, int32_t width)
{
    View view = {layout, rules, canvas_create(width, width / 2), (float)width / (float)layout->side};
    draw_ground(&view);
    draw_things(&view);
    for (uint32_t seat = 1; seat <= seat_count; seat++) {
        Spot spot = spot_of(&view, tile_centre(layout->starts[seat]));
        int32_t scale = digit_scale(width);
        draw_badge(&view.canvas, (Spot){floorf(spot.x), floorf(spot.y - view.tile / 2) - 4 * (float)scale}, seat,
                   scale);
    }
    return view.canvas;
}

static void draw_seat_row(Canvas *card, Tile corner, int32_t width, uint32_t seat, const SeatBounty *bounty)
{
    int32_t scale = digit_scale(card->width);
    int32_t cell = (width - 18 * scale) / BOUNTY_COUNT;
    float middle = (float)(corner.y + 7 * scale);
    canvas_fill(card, corner.x, corner.y, width, 14 * scale, ROW_PAINT);
    draw_badge(card, (Spot){(float)(corner.x + 8 * scale), middle}, seat, scale);
    for (int32_t kind = 0; kind < BOUNTY_COUNT; kind++) {
        int32_t left = corner.x + 20 * scale + kind * cell;
        draw_marker(card, (Spot){(float)(left + 3 * scale), middle}, 3 * (float)scale, BOUNTY_PAINTS[kind]);
        canvas_number(card, left + 9 * scale, corner.y + 7 * scale / 2, (uint64_t)bounty->count[kind], scale,
                      INK_PAINT);
    }
}

Canvas map_card(const MapLayout *layout, const Rules *rules, const MatchSetup *setup, int32_t width)
{
    int32_t scale = digit_scale(width);
    int32_t margin = 6 * scale;
    int32_t row_height = 16 * scale;
    Canvas map = map_picture(layout, rules, setup->seat_count, width - 2 * margin);
    Canvas card = canvas_create(width, map.height + 3 * margin + (setup->seat_count + 1) / 2 * row_height);
    canvas_fill(&card, 0, 0, card.width, card.height, CARD_PAINT);
    canvas_overlay(&card, margin, margin, &map);
    canvas_number(&card, margin, margin, setup->seed, scale + 1, INK_PAINT);
    Appraisal appraisal = appraise_layout(layout, rules, setup->seat_count);
    int32_t row_width = (width - 3 * margin) / 2;
    for (int32_t i = 0; i < setup->seat_count; i++) {
        Tile corner = tile_make(margin + i % 2 * (row_width + margin), map.height + 2 * margin + i / 2 * row_height);
        draw_seat_row(&card, corner, row_width, (uint32_t)i + 1, &appraisal.seats[i + 1]);
    }
    canvas_free(&map);
    return card;
}

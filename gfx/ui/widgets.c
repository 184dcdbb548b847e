#include "gfx/ui/widgets.h"

#include "gfx/ui/prose.h"

enum {
    MIN_ICON_SIDE = 16,
    MAX_ICON_SIDE = 255,
    BUTTON_BEVEL = 3
};

const Resource SHOWN_STOCKS[STOCK_COUNT] = {RESOURCE_WOOD, RESOURCE_FOOD, RESOURCE_GOLD, RESOURCE_STONE};

Lettering lettering_light(const Game *game, float size, Align align)
{
    return (Lettering){.size = scaled(&game->layout, size), .colour = CREAM, .align = align, .shadowed = true};
}

Lettering lettering_ink(const Game *game, float size)
{
    return (Lettering){.size = scaled(&game->layout, size), .colour = INK};
}

void widget_panel(Game *game, PanelKind kind, Box box, float bevel)
{
    const Material material = {kind, bevel > 0 ? fmaxf(scaled(&game->layout, bevel), 2) : 0, game->layout.scale, false};
    paint_panel(game->studio, material, box, WHITE);
}

void widget_smoke(Game *game, Box box)
{
    paint_fill(game->studio, box, SMOKE);
    paint_outline(game->studio, box, game->layout.scale, BRASS);
}

bool widget_is_hovered(const Game *game, Box box)
{
    return game->menu.dialog == DIALOG_NONE && game->pointer.inside && game->pointer.drag == DRAG_NONE &&
           box_contains(box, game->pointer.at);
}

bool widget_hotspot(Game *game, Box box, Control control, const char *name)
{
    Hotspot hotspot = {.box = box, .control = control};
    if (name != NULL && game->notices.log != NULL) {
        (void)snprintf(hotspot.name, sizeof hotspot.name, "%.47s", name);
    }
    LIST_PUSH(&game->hotspots, hotspot);
    return widget_is_hovered(game, box);
}

void widget_button_face(Game *game, Box box, const char *label, bool lit)
{
    widget_panel(game, PANEL_WOOD, box, BUTTON_BEVEL);
    if (lit) {
        paint_fill(game->studio, box_inset(box, scaled(&game->layout, BUTTON_BEVEL)), colour_faded(GOLD, 0.25F));
    }
    Lettering lettering = titled(lettering_light(game, 0, ALIGN_CENTRE));
    lettering.size = whole(fminf(box.height * 0.64F, scaled(&game->layout, 25)));
    paint_text(game->studio, lit ? coloured(lettering, WHITE) : lettering, box_inset(box, scaled(&game->layout, 8)),
               label);
}

float paragraph_height(Game *game, Lettering lettering, float width, const char *text)
{
    float height = 0;
    for (Word rest = word_from(text); rest.length > 0; (void)prose_take_line(game, lettering, width, &rest)) {
        height += lettering_pitch(lettering);
    }
    return height;
}

void widget_paragraph(Game *game, Lettering lettering, Box box, const char *text)
{
    for (Word rest = word_from(text); rest.length > 0;) {
        const Box row = box_cut_top(&box, lettering_pitch(lettering));
        paint_text(game->studio, lettering, row, prose_take_line(game, lettering, row.width, &rest).chars);
    }
}

void widget_corner_label(Game *game, Box icon, float size, const char *text)
{
    const Lettering lettering = lettering_light(game, size, ALIGN_CENTRE);
    const float height = scaled(&game->layout, size - 1);
    const float width = fminf(whole(text_width(game->studio, lettering, text)) + scaled(&game->layout, 3), icon.width);
    const Box corner = {box_right(icon) - width, box_bottom(icon) - height, width, height};
    paint_fill(game->studio, corner, colour_faded(SMOKE, text[0] != '\0' ? 0.8F : 0));
    paint_text(game->studio, lettering, corner, text);
}

void widget_pointer_icon(Game *game, const char *name)
{
    const float side = scaled(&game->layout, 32);
    const PixelPoint at = game->pointer.at;
    widget_named_icon(game, name, (Box){at.x + side / 3, at.y + side / 3, side, side}, WHITE);
}

static uint32_t icon_side(Box box)
{
    return (uint32_t)clamp_i32((int32_t)box.height, MIN_ICON_SIDE, MAX_ICON_SIDE);
}

static void draw_icon(Game *game, FrameKey key, PlayerId owner, Box box, Rgba tint)
{
    const float margin = (box.height - (float)icon_side(box)) / 2;
    paint_icon(game->studio, key, (PixelPoint){box.x + margin, box.y + margin}, owner, tint);
}

void widget_named_icon(Game *game, const char *name, Box box, Rgba tint)
{
    draw_icon(game, art_named_icon(game->studio->art, name, icon_side(box)), game_shown_seat(game), box, tint);
}

void widget_figure_icon(Game *game, Figure figure, PlayerId owner, Box box, Rgba tint)
{
    const LookId look = scenery_look(&game->stage.scenery, figure);
    draw_icon(game, art_look_icon(game->studio->art, look, icon_side(box)), owner, box, tint);
}

void widget_offer_icon(Game *game, const Offer *offer, PlayerId owner, Box box, Rgba tint)
{
    if (offer->kind == OFFER_TECH) {
        draw_icon(game, art_tech_icon(game->studio->art, offer->subject, icon_side(box)), owner, box, tint);
    } else {
        widget_figure_icon(game, offer->figure, owner, box, tint);
    }
}

Box widget_well(Game *game, Box box)
{
    widget_panel(game, PANEL_SLATE, box, BUTTON_BEVEL);
    return box_inset(box, fmaxf(scaled(&game->layout, BUTTON_BEVEL), 2));
}

Box widget_lit_well(Game *game, Box box, bool hovered, bool chosen)
{
    const Box inside = widget_well(game, box);
    if (hovered || chosen) {
        paint_fill(game->studio, inside, colour_faded(GOLD, chosen ? 0.35F : 0.18F));
    }
    if (chosen) {
        paint_outline(game->studio, box, 2 * game->layout.scale, GOLD);
    }
    return inside;
}

void widget_gauge(Game *game, Box box, float share, Rgba filled, Rgba empty)
{
    const Box inside = box_inset(box, 1);
    const float length = ceilf(inside.width * clamp_float(share, 0, 1));
    paint_fill(game->studio, box, (Rgba){16, 10, 6, 255});
    paint_fill(game->studio, (Box){inside.x, inside.y, length, inside.height}, filled);
    paint_fill(game->studio, (Box){inside.x + length, inside.y, inside.width - length, inside.height}, empty);
    if (inside.height >= 4) {
        paint_fill(game->studio, (Box){inside.x, inside.y, inside.width, inside.height / 3},
                   colour_faded(WHITE, 0.22F));
    }
}

void widget_labelled_icon(Game *game, Box *row, const char *icon, Lettering lettering, const char *text)
{
    widget_named_icon(game, icon, *row, WHITE);
    box_cut_left(row, row->height + scaled(&game->layout, 4));
    box_cut_left(row, whole(paint_text(game->studio, lettering, *row, text)) + scaled(&game->layout, 14));
}

static void draw_rating(Game *game, Box *row, const char *icon, Rating rating, Lettering lettering)
{
    char text[32];
    if (rating.bonus > 0) {
        (void)snprintf(text, sizeof text, "%d+%d", rating.total - rating.bonus, rating.bonus);
    } else {
        (void)snprintf(text, sizeof text, "%d", rating.total);
    }
    widget_labelled_icon(game, row, icon, lettering, text);
}

void widget_ratings(Game *game, Box row, const Ratings *ratings, Lettering lettering)
{
    if (ratings->attack.total > 0) {
        draw_rating(game, &row, "attack", ratings->attack, lettering);
    }
    draw_rating(game, &row, "melee-armour", ratings->melee_armour, lettering);
    draw_rating(game, &row, "pierce-armour", ratings->pierce_armour, lettering);
    if (ratings->range.total > 0) {
        draw_rating(game, &row, "range", ratings->range, lettering);
    }
}

Rgba player_ink(const Game *game, PlayerId seat)
{
    // Green counts for most of how light a colour looks.
    const Rgba colour = game->studio->colours[seat];
    return colour_times(colour, colour_grey((uint8_t)(190 - colour.g / 3)));
}

static uint8_t lighten(uint8_t channel)
{
    return (uint8_t)(channel + (UINT8_MAX - channel) / 3);
}

Rgba player_light(const Game *game, PlayerId seat)
{
    const Rgba colour = game->studio->colours[seat];
    return (Rgba){lighten(colour.r), lighten(colour.g), lighten(colour.b), UINT8_MAX};
}

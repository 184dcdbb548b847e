// The grid of commands on the screen, and its tooltips.
#include "gfx/ui/card.h"
#include "gfx/ui/screen.h"
#include "gfx/ui/widgets.h"
#include "sim/setup_names.h"

enum {
    TIP_WIDTH = 370,
    TIP_MARGIN = 10,
    TIP_ROW = 27
};

static const char *key_name(SDL_Keycode key)
{
    return key == SDLK_ESCAPE ? "Esc" : key == SDLK_DELETE ? "Del" : SDL_GetKeyName(key);
}

static bool falls_short(const Game *game, const CardButton *button, Resource stock)
{
    return game->snapshot->players[game->snapshot->viewer].stock[stock] < button->price[stock];
}

static void draw_price(Game *game, const CardButton *button, Box row)
{
    const Lettering lettering = lettering_light(game, 20, ALIGN_LEFT);
    for (uint32_t i = 0; i < STOCK_COUNT; i++) {
        const Resource stock = SHOWN_STOCKS[i];
        if (button->price[stock] != 0) {
            char text[16];
            (void)snprintf(text, sizeof text, "%s%d", button->price[stock] < 0 ? "+" : "",
                           abs_i32(button->price[stock]));
            widget_labelled_icon(game, &row, STOCK_NAMES[stock],
                                 falls_short(game, button, stock) ? coloured(lettering, ALARM) : lettering, text);
        }
    }
    if (button->offer != NULL) {
        paint_format(game->studio, lettering_light(game, 18, ALIGN_RIGHT), row, "%d s",
                     button->offer->time.ms / MILLI_ONE);
    }
}

static const char *offer_hint(const Offer *offer)
{
    if (offer->kind == OFFER_TECH || offer->kind == OFFER_UNIT) {
        return offer->kind == OFFER_UNIT ? "Shift trains five" : NULL;
    }
    return offer->figure.unit_class == CLASS_WALL ? "Drag to lay a line" : "Shift places several";
}

static void draw_tooltip(Game *game, const CardButton *button)
{
    const Layout *layout = &game->layout;
    const Offer *offer = button->offer;
    const bool priced = offer != NULL || button->price[RESOURCE_GOLD] != 0;
    const bool rated = offer != NULL && offer->kind != OFFER_TECH;
    const char *hint = offer != NULL ? offer_hint(offer) : button->hint;
    const float margin = scaled(layout, TIP_MARGIN);
    const float pitch = scaled(layout, TIP_ROW);
    const float height = pitch * (float)(1 + priced + rated + (hint != NULL)) + 2 * margin;
    const Box box = {layout->card.x, layout->bottom_bar.y - height - margin, scaled(layout, TIP_WIDTH), height};
    paint_fill(game->studio, box, SMOKE);
    paint_outline(game->studio, box, layout->scale, BRASS);

    Box row = {box.x + margin, box.y + margin, box.width - 2 * margin, pitch - scaled(layout, 3)};
    paint_text(game->studio, coloured(lettering_light(game, 20, ALIGN_RIGHT), GOLD), row, key_name(button->key));
    paint_text(game->studio, titled(lettering_light(game, 22, ALIGN_LEFT)),
               (Box){row.x, row.y, row.width - 4 * margin, row.height},
               offer != NULL ? offer_name(game->options.rules, offer) : button->title);
    if (priced) {
        row.y += pitch;
        draw_price(game, button, row);
    }
    if (rated) {
        row.y += pitch;
        Box rest = row;
        char text[16];
        (void)snprintf(text, sizeof text, "%d", offer->ratings.hp);
        widget_labelled_icon(game, &rest, "hit-points", lettering_light(game, 18, ALIGN_LEFT), text);
        widget_ratings(game, rest, &offer->ratings, lettering_light(game, 18, ALIGN_LEFT));
    }
    if (hint != NULL) {
        row.y += pitch;
        paint_text(game->studio, coloured(lettering_light(game, 18, ALIGN_LEFT), colour_faded(CREAM, 0.7F)), row, hint);
    }
}

// Gives true when the pointer is over it.
static bool draw_button(Game *game, const CardButton *button, Box box)
{
    bool affordable = true;
    for (Resource stock = 0; stock < STOCK_COUNT; stock++) {
        affordable &= !falls_short(game, button, stock);
    }
    const bool hovered = widget_hotspot(game, box, button->control);
    const Box inside = widget_well(game, box);
    if (hovered || button->lit) {
        paint_fill(game->studio, inside, colour_faded(GOLD, button->lit ? 0.35F : 0.18F));
    }
    const Rgba tint = affordable ? WHITE : (Rgba){170, 90, 84, 255};
    if (button->offer != NULL) {
        widget_offer_icon(game, button->offer, game->snapshot->viewer, inside, tint);
    } else {
        widget_named_icon(game, button->icon, inside, tint);
    }
    if (button->lit) {
        paint_outline(game->studio, box, 2 * game->layout.scale, GOLD);
    }
    const float line = scaled(&game->layout, 13);
    paint_text(game->studio, lettering_light(game, 14, ALIGN_RIGHT),
               (Box){inside.x, box_bottom(inside) - line, inside.width - 2, line}, key_name(button->key));
    if (button->offer == NULL && button->price[RESOURCE_GOLD] != 0) {
        paint_format(game->studio, coloured(lettering_light(game, 14, ALIGN_LEFT), GOLD),
                     (Box){inside.x + 1, inside.y, inside.width, line}, "%+d", -button->price[RESOURCE_GOLD]);
    }
    return hovered;
}

void card_draw(Game *game)
{
    const Card card = card_for_selection(game);
    widget_panel(game, PANEL_WOOD, game->layout.card, 3);
    for (uint32_t place = 0; place < CARD_BUTTONS; place++) {
        const CardButton *button = &card.buttons[place];
        const Box box = layout_card_button(&game->layout, place);
        if (button->control.kind == CONTROL_NONE) {
            paint_fill(game->studio, box_inset(box, 1), colour_faded(BLACK, 0.25F));
            continue;
        }
        if (draw_button(game, button, box)) {
            draw_tooltip(game, button);
        }
        if (button->lit && button->control.kind == CONTROL_AIM) {
            const float side = scaled(&game->layout, 32);
            const PixelPoint at = game->pointer.at;
            widget_named_icon(game, button->icon, (Box){at.x + side / 3, at.y + side / 3, side, side}, WHITE);
        }
    }
}

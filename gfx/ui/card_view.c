// The grid of commands on the screen.
#include "gfx/ui/card.h"
#include "gfx/ui/keys.h"
#include "gfx/ui/screen.h"
#include "gfx/ui/tooltip.h"
#include "gfx/ui/widgets.h"

#include <string.h>

static void explain(Game *game, const CardButton *button)
{
    if (button->offer != NULL) {
        tooltip_of_offer(game, game->layout.card, button->offer);
    } else {
        tooltip_of_action(game, game->layout.card, button->name);
        memcpy(game->tooltip.price, button->price, sizeof button->price);
    }
    game->tooltip.key = button->key;
}

static void draw_face(Game *game, const CardButton *button, Box inside)
{
    const PlayerView *player = &game->snapshot->players[game->snapshot->viewer];
    bool affordable = true;
    for (Resource stock = 0; stock < STOCK_COUNT; stock++) {
        affordable &= player->stock[stock] >= button->price[stock];
    }
    const Rgba tint = affordable ? WHITE : (Rgba){170, 90, 84, 255};
    if (button->offer != NULL) {
        widget_offer_icon(game, button->offer, game->snapshot->viewer, inside, tint);
    } else if (button->icon != NULL) {
        widget_named_icon(game, button->icon, inside, tint);
    } else {
        paint_text(game->studio, coloured(lettering_light(game, 16, ALIGN_CENTRE), GOLD),
                   (Box){inside.x + 1, inside.y, inside.width - 2, inside.height * 0.75F},
                   game_item(game, "split.captions", (uint32_t)button->control.subject).chars);
    }
}

static void draw_button(Game *game, const CardButton *button, Box box)
{
    const bool hovered = widget_hotspot(game, box, button->control,
                                        button->offer != NULL ? game_offer_name(game, button->offer) : button->name);
    const Box inside = widget_lit_well(game, box, hovered, button->lit);
    draw_face(game, button, inside);
    widget_corner_label(game, inside, 14, keys_label(game, button->key).chars);
    if (button->offer == NULL && button->price[RESOURCE_GOLD] != 0) {
        paint_format(game->studio, coloured(lettering_light(game, 14, ALIGN_LEFT), GOLD),
                     (Box){inside.x + 1, inside.y, inside.width, scaled(&game->layout, 13)}, "%+d",
                     -button->price[RESOURCE_GOLD]);
    }
    if (hovered) {
        explain(game, button);
    }
    if (button->lit && button->control.kind == game->aim.kind && button->offer == NULL) {
        widget_pointer_icon(game, button->icon);
    }
}

void card_draw(Game *game)
{
    const Card card = card_for_selection(game);
    widget_panel(game, PANEL_WOOD, game->layout.card, 3);
    for (uint32_t place = 0; place < CARD_BUTTONS; place++) {
        const Box box = layout_card_button(&game->layout, place);
        if (card.buttons[place].control.kind == CONTROL_NONE) {
            paint_fill(game->studio, box_inset(box, 1), colour_faded(BLACK, 0.25F));
        } else {
            draw_button(game, &card.buttons[place], box);
        }
    }
}

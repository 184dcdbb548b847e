#include "gfx/ui/tooltip.h"

#include "gfx/ui/effect_words.h"
#include "gfx/ui/keys.h"
#include "gfx/ui/widgets.h"
#include "sim/setup_names.h"

#include <string.h>

enum {
    WIDTH = 380,
    MARGIN = 10,
    ROW_HEIGHT = 27
};

void tooltip_show(Game *game, Box subject, const char *title, const char *hint)
{
    game->tooltip = (Tooltip){
        .subject = subject, .title = phrase_format("%s", title), .hint = phrase_format("%s", hint != NULL ? hint : "")};
}

void tooltip_of_action(Game *game, Box subject, const char *name)
{
    tooltip_show(game, subject, game_text(game, phrase_format("do.%s", name).chars),
                 strings_find(&game->shell->strings, phrase_format("do.%s.hint", name).chars));
    game->tooltip.key = keys_bound_to(game, name);
}

static Phrase offer_hint(const Game *game, const Offer *offer)
{
    if (offer->kind == OFFER_TECH) {
        return effect_in_words(&game->shell->strings, game->shell->assets, game->options.rules,
                               game->options.rules->techs[offer->subject].effect);
    }
    const char *key = offer->kind == OFFER_UNIT                ? "hint.train"
                      : offer->figure.unit_class == CLASS_WALL ? "hint.wall"
                      : offer->figure.unit_class == CLASS_GATE ? "hint.gate"
                                                               : "hint.build";
    return phrase_format("%s", game->menu.dialog != DIALOG_NONE
                                   ? ""
                                   : GAME_TEXT(game, key, keys_label(game, keys_bound_to(game, "turn")).chars));
}

void tooltip_of_offer(Game *game, Box subject, const Offer *offer)
{
    tooltip_show(game, subject, game_offer_name(game, offer), offer_hint(game, offer).chars);
    memcpy(game->tooltip.price, offer->price, sizeof offer->price);
    game->tooltip.time = offer->time;
    game->tooltip.ratings = offer->ratings;
}

static void draw_price(Game *game, Box row)
{
    const Tooltip *tip = &game->tooltip;
    const int64_t *held = game->snapshot->players[game->snapshot->viewer].stock;
    const Lettering lettering = lettering_light(game, 20, ALIGN_LEFT);
    for (uint32_t i = 0; i < STOCK_COUNT; i++) {
        const Resource stock = SHOWN_STOCKS[i];
        const int32_t price = tip->price[stock];
        if (price != 0) {
            const bool short_of = game->menu.dialog == DIALOG_NONE && held[stock] < price;
            widget_labelled_icon(game, &row, STOCK_NAMES[stock], short_of ? coloured(lettering, ALARM) : lettering,
                                 phrase_format("%s%d", price < 0 ? "+" : "", abs_i32(price)).chars);
        }
    }
    if (tip->time.ms > 0) {
        paint_text(game->studio, lettering_light(game, 18, ALIGN_RIGHT), row,
                   GAME_TEXT(game, "seconds", NUMBER(tip->time.ms / MILLI_ONE)));
    }
}

static Box place_tooltip(const Game *game, float height)
{
    const Layout *layout = &game->layout;
    const Box subject = game->tooltip.subject;
    const float margin = scaled(layout, MARGIN);
    const float width = scaled(layout, WIDTH);
    const float above = subject.y - height - 1.5F * margin;
    return (Box){whole(clamp_float(subject.x, margin, layout->window.width - width - margin)),
                 whole(above >= 0 ? above : box_bottom(subject) + margin), width, height};
}

void tooltip_draw(Game *game)
{
    const Tooltip *tip = &game->tooltip;
    if (tip->subject.width <= 0) {
        return;
    }
    const Layout *layout = &game->layout;
    const Lettering small = lettering_light(game, 18, ALIGN_LEFT);
    const bool priced = (tip->price[0] | tip->price[1] | tip->price[2] | tip->price[3] | tip->time.ms) != 0;
    const bool rated = tip->ratings.hp > 0;
    const float margin = scaled(layout, MARGIN);
    const float pitch = scaled(layout, ROW_HEIGHT);
    const float gap = scaled(layout, 3);
    const float hint_height = paragraph_height(game, small, scaled(layout, WIDTH) - 2 * margin, tip->hint.chars);
    const Box box = place_tooltip(game, pitch * (float)(1 + priced + rated) + hint_height + 2 * margin - gap);
    widget_smoke(game, box);

    Box rest = box_inset(box, margin);
    Box row = box_cut_top(&rest, pitch - gap);
    const float key_width = paint_text(game->studio, coloured(lettering_light(game, 20, ALIGN_RIGHT), GOLD), row,
                                       keys_label(game, tip->key).chars);
    paint_text(game->studio, titled(lettering_light(game, 22, ALIGN_LEFT)),
               box_cut_left(&row, row.width - key_width - margin), tip->title.chars);
    if (priced) {
        box_cut_top(&rest, gap);
        draw_price(game, box_cut_top(&rest, pitch - gap));
    }
    if (rated) {
        box_cut_top(&rest, gap);
        row = box_cut_top(&rest, pitch - gap);
        widget_labelled_icon(game, &row, "hit-points", small, NUMBER(tip->ratings.hp));
        widget_ratings(game, row, &tip->ratings, small);
    }
    widget_paragraph(game, coloured(small, colour_faded(CREAM, 0.75F)), rest, tip->hint.chars);
}

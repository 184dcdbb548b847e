// The stocks with their workers, the population, the age, the clock and the buttons for the screens.
#include "gfx/ui/keys.h"
#include "gfx/ui/screen.h"
#include "gfx/ui/tooltip.h"
#include "gfx/ui/widgets.h"
#include "sim/setup_names.h"

enum {
    MARGIN = 6,
    GAP = 4,
    PLAQUE_HEIGHT = 29,
    STOCK_WIDTH = 130,
    WORKERS_WIDTH = 30,
    AGE_WIDTH = 226,
    CLOCK_WIDTH = 72,
    BUTTON_WIDTH = 88
};

static Box take_plaque(Game *game, Box *row, float width)
{
    const Box box = box_cut_left(row, scaled(&game->layout, width));
    box_cut_left(row, scaled(&game->layout, GAP));
    widget_panel(game, PANEL_WOOD, box, 2);
    return box;
}

static Box plaque_inside(const Layout *layout, Box box)
{
    box = box_inset(box, scaled(layout, 2));
    return (Box){box.x + scaled(layout, 3), box.y, box.width - scaled(layout, 8), box.height};
}

static void draw_stock(Game *game, Box box, Resource stock, uint32_t workers)
{
    const Layout *layout = &game->layout;
    Box rest = plaque_inside(layout, box);
    Box amount = box_cut_left(&rest, rest.width - scaled(layout, WORKERS_WIDTH));
    widget_labelled_icon(game, &amount, STOCK_NAMES[stock], lettering_light(game, 22, ALIGN_LEFT),
                         NUMBER(game->snapshot->players[game_shown_seat(game)].stock[stock]));
    paint_text(game->studio,
               coloured(lettering_light(game, 17, ALIGN_RIGHT), colour_faded(GOLD, workers > 0 ? 1 : 0.4F)), rest,
               NUMBER(workers));
    if (widget_hotspot(game, box, control_of(CONTROL_VISIT, VISIT_GATHERER + (int32_t)stock), STOCK_NAMES[stock])) {
        tooltip_show(game, box, game_item(game, "stocks", stock).chars,
                     GAME_TEXT(game, "hint.workers", NUMBER(workers)));
    }
}

static void draw_economy(Game *game, Box *row)
{
    const PlayerId seat = game_shown_seat(game);
    const PlayerView *player = &game->snapshot->players[seat];
    uint32_t workers[STOCK_COUNT + 1] = {0};
    for (uint32_t i = 0; i < game->snapshot->units.count; i++) {
        const UnitView *unit = &game->snapshot->units.items[i];
        workers[unit->id != NO_ENTITY && unit->owner == seat ? unit->gathers : 0]++;
    }
    for (uint32_t i = 0; i < STOCK_COUNT; i++) {
        draw_stock(game, take_plaque(game, row, STOCK_WIDTH), SHOWN_STOCKS[i], workers[SHOWN_STOCKS[i] + 1]);
    }
    const Box box = take_plaque(game, row, STOCK_WIDTH);
    Box inside = plaque_inside(&game->layout, box);
    widget_labelled_icon(
        game, &inside, "population",
        coloured(lettering_light(game, 22, ALIGN_LEFT), player->population >= player->population_cap ? GOLD : CREAM),
        phrase_format("%d/%d", player->population, player->population_cap).chars);
    if (widget_is_hovered(game, box)) {
        tooltip_show(game, box, game_text(game, "population"),
                     GAME_TEXT(game, "hint.population", NUMBER(player->deeds.villagers), NUMBER(player->deeds.soldiers),
                               NUMBER(game->snapshot->setup.population_limit)));
    }
}

static void draw_age(Game *game, Box row)
{
    const Layout *layout = &game->layout;
    const PlayerId seat = game_shown_seat(game);
    const Lettering lettering = titled(lettering_light(game, 21, ALIGN_CENTRE));
    const float width = scaled(layout, AGE_WIDTH);
    box_cut_left(&row, clamp_float(whole((layout->window.width - width) / 2) - row.x, 0, row.width - width));
    Box rest = plaque_inside(layout, take_plaque(game, &row, AGE_WIDTH));
    paint_text(game->studio, game->snapshot->viewer == GAIA ? coloured(lettering, player_light(game, seat)) : lettering,
               box_cut_left(&rest, rest.width - scaled(layout, CLOCK_WIDTH)),
               game_item(game, "ages", game->snapshot->players[seat].age).chars);
    paint_text(game->studio, lettering_light(game, 19, ALIGN_RIGHT), rest,
               numeral_of_time(tick_ms(game->snapshot->tick) / MILLI_ONE).chars);
}

void top_bar_draw(Game *game)
{
    static const char *const BUTTONS[] = {"tech-tree", "diplomacy", "pause", "menu"};
    const Layout *layout = &game->layout;
    widget_panel(game, PANEL_STONE, layout->top_bar, 0);
    hud_draw_trim(game, box_bottom(layout->top_bar) - hud_trim_height(layout));
    Box row = layout_within(layout, layout->top_bar, MARGIN, 2, 0, PLAQUE_HEIGHT);
    row.width = layout->window.width - 2 * row.x;
    draw_economy(game, &row);
    const uint32_t count = COUNT_OF(BUTTONS);
    draw_age(game, box_cut_left(&row, row.width - scaled(layout, BUTTON_WIDTH + GAP) * (float)count));
    box_cut_left(&row, scaled(layout, GAP));
    for (uint32_t i = 0; i < count; i++) {
        const Box box = box_column(row, i, count, scaled(layout, GAP));
        const bool hovered = widget_hotspot(game, box, keys_control(hotkey_find(BUTTONS[i])), BUTTONS[i]);
        widget_button_face(game, box, game_text(game, phrase_format("do.%s", BUTTONS[i]).chars), hovered);
        if (hovered) {
            tooltip_of_action(game, box, BUTTONS[i]);
        }
    }
}

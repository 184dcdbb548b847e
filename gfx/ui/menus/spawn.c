// The sandbox's menu: any unit or building, for any player.
#include "gfx/ui/controls.h"
#include "gfx/ui/menus/dialogs.h"
#include "gfx/ui/tooltip.h"
#include "sim/snapshot/ratings.h"

enum {
    COLUMNS = 16,
    ROWS = 6,
    PITCH = 58,
    PER_PAGE = COLUMNS * ROWS
};

typedef enum SpawnTab {
    TAB_UNITS,
    TAB_BUILDINGS,
    TAB_NATURE,
    TAB_NONE
} SpawnTab;

static const Steps AMOUNTS = {"number", 1, (const int32_t[]){1, 5, 10, 25, 50, 100, 500, 1000, -1}};

// A building's looks in later ages, a villager's jobs and the parts of gates share the name of the first.
static bool is_first_of_its_name(const Rules *rules, const UnitType *units, UnitTypeId id)
{
    for (UnitTypeId other = 0; other < (int32_t)rules->unit_count; other++) {
        const bool better = units[other].enabled != units[id].enabled ? units[other].enabled : other < id;
        if (better && units[other].kind == units[id].kind && units[other].stack_unit == NO_ID &&
            word_is(word_from(rules->unit_names[other].shown), rules->unit_names[id].shown)) {
            return false;
        }
    }
    return true;
}

static SpawnTab tab_of(const UnitType *type)
{
    const int16_t kind = type->unit_class;
    if (type->kind == UNIT_KIND_BUILDING) {
        return type->stack_unit == NO_ID && type->hp > 1 ? TAB_BUILDINGS : TAB_NONE;
    }
    if (type->kind != UNIT_KIND_TRAINABLE || kind == CLASS_BIRD || kind == CLASS_OTHER ||
        (kind == CLASS_VILLAGER && !type->enabled)) {
        return TAB_NONE;
    }
    return kind == CLASS_PREY || kind == CLASS_PREDATOR || kind == CLASS_LIVESTOCK || kind == CLASS_RELIC ? TAB_NATURE
                                                                                                          : TAB_UNITS;
}

static void list_offers(Game *game)
{
    const Rules *rules = game->options.rules;
    Menu *menu = &game->menu;
    const UnitType *units = rules->civs[menu->tab == TAB_NATURE ? GAIA : menu->civ].units;
    menu->offers.count = 0;
    for (int32_t unit_class = 0; unit_class < CLASS_LIMIT; unit_class++) {
        for (UnitTypeId id = 0; id < (int32_t)rules->unit_count; id++) {
            if (units[id].unit_class == unit_class && (int32_t)tab_of(&units[id]) == menu->tab &&
                is_first_of_its_name(rules, units, id)) {
                LIST_PUSH(&menu->offers, (Offer){.kind = OFFER_UNIT,
                                                 .subject = id,
                                                 .figure = figure_of_type(&units[id]),
                                                 .ratings = ratings_of_type(&units[id])});
            }
        }
    }
}

static Phrase owner_label(const Strings *strings, const void *game, uint32_t index)
{
    return index == GAIA ? phrase_format("%s", strings_get(strings, "spawn.gaia"))
                         : game_player_name(game, (PlayerId)index);
}

static void run_terms(Game *game, Box row)
{
    const float gap = scaled(&game->layout, 40);
    int32_t owner = game->spawn.other;
    form_choice(game, form_label(game, box_column(row, 0, 3, gap), "spawn.owner", 90), "spawn.owner",
                (Choices){game->snapshot->seat_count + 1, owner_label, game}, &owner);
    game->spawn.other = (PlayerId)owner;
    form_steps(game, form_label(game, box_column(row, 1, 3, gap), "spawn.amount", 120), "spawn.amount", &AMOUNTS,
               &game->spawn.amount);
}

// Gives the type that was chosen, or NO_ID.
static UnitTypeId run_grid(Game *game, Box room)
{
    const Menu *menu = &game->menu;
    UnitTypeId chosen = NO_ID;
    const uint32_t first = (uint32_t)menu->page * PER_PAGE;
    for (uint32_t i = 0; i < PER_PAGE && first + i < menu->offers.count; i++) {
        const Offer *offer = &menu->offers.items[first + i];
        const uint32_t line = i / COLUMNS;
        const Box box =
            layout_within(&game->layout, room, (float)(i % COLUMNS) * PITCH, (float)line * PITCH, PITCH - 4, PITCH - 4);
        bool focused = false;
        chosen = form_pressed(game, box, game_offer_name(game, offer), &focused) ? offer->subject : chosen;
        widget_offer_icon(game, offer, game->spawn.other, widget_lit_well(game, box, focused, false), WHITE);
        if (focused) {
            tooltip_of_offer(game, box, offer);
        }
    }
    return chosen;
}

void spawn_dialog(Game *game)
{
    Box room = form_sheet(game, game_text(game, "do.spawn"), INK, COLUMNS * PITCH,
                          2 * (FORM_ROW_HEIGHT + FORM_GAP) + ROWS * PITCH + FORM_GAP + FORM_BUTTON_HEIGHT);
    const Box foot = form_foot(game, &room);
    const int32_t tab = game->menu.tab;
    form_tabs(game, form_row(game, &room, FORM_ROW_HEIGHT), "spawn.tabs");
    if (game->menu.offers.count == 0 || tab != game->menu.tab) {
        list_offers(game);
    }
    run_terms(game, form_row(game, &room, FORM_ROW_HEIGHT));
    const UnitTypeId chosen = run_grid(game, room);
    form_pager(game, foot, game->menu.offers.count, PER_PAGE);
    if (form_button(game, form_foot_button(game, foot, 0, 1), "back") || chosen != NO_ID) {
        menu_back(game);
    }
    if (chosen != NO_ID) {
        controls_perform(game, (Control){CONTROL_AIM, chosen, COMMAND_SPAWN});
        notices_say(&game->notices, CREAM,
                    GAME_TEXT(game, "spawn.aim", shell_unit_name(game->shell, game->options.rules, chosen)));
    }
}

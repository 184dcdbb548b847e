#include "gfx/ui/card.h"

#include "gfx/ui/keys.h"
#include "sim/setup_names.h"

#include <string.h>

// Places are counted through the grid of five by three, and then down the column beside it.
enum {
    SECOND_ROW = GRID_COLUMNS,
    THIRD_ROW = 2 * GRID_COLUMNS,
    GRID_PLACES = GRID_COLUMNS * CARD_ROWS,
    SIDE_TOP = GRID_PLACES,
    SIDE_MIDDLE,
    SIDE_BOTTOM
};

typedef struct Dealing {
    const Game *game;
    const Inspection *leader;
    Card card;
} Dealing;

static CardButton *button_at(Card *card, uint32_t place)
{
    return &card->buttons[place < GRID_PLACES ? place / GRID_COLUMNS * CARD_COLUMNS + place % GRID_COLUMNS
                                              : (place - GRID_PLACES) * CARD_COLUMNS + GRID_COLUMNS];
}

// At that place, or the next that is free.
static void put(Dealing *dealing, uint32_t place, CardButton button)
{
    for (uint32_t i = 0; i < CARD_BUTTONS; i++) {
        CardButton *slot = button_at(&dealing->card, (place + i) % CARD_BUTTONS);
        if (slot->control.kind == CONTROL_NONE) {
            *slot = button;
            slot->key = button.key == 0 && button.name != NULL ? keys_bound_to(dealing->game, button.name) : button.key;
            return;
        }
    }
}

static CardButton named(const char *name, Control control)
{
    return (CardButton){.control = control, .name = name, .icon = name};
}

static CardButton aimed(const char *name, CommandKind command)
{
    return named(name, (Control){.kind = CONTROL_AIM, .command = command});
}

static CardButton at_once(const char *name, CommandKind command, int32_t subject)
{
    return named(name, (Control){CONTROL_COMMAND, subject, command});
}

static CardButton lit_if(bool lit, CardButton button)
{
    button.lit = lit;
    return button;
}

static CardButton with_icon(const char *icon, CardButton button)
{
    button.icon = icon;
    return button;
}

static bool offers_any(const Inspection *leader, OfferKind kind)
{
    for (uint32_t i = 0; i < leader->offer_count; i++) {
        if (leader->offers[i].kind == kind) {
            return true;
        }
    }
    return false;
}

static void put_offers(Dealing *dealing, OfferKind kind)
{
    const Game *game = dealing->game;
    const Inspection *leader = dealing->leader;
    for (const Offer *offer = leader->offers; offer < leader->offers + leader->offer_count; offer++) {
        if (offer->kind != kind) {
            continue;
        }
        CardButton button = {.offer = offer, .control = {CONTROL_COMMAND, offer->subject, COMMAND_RESEARCH}};
        memcpy(button.price, offer->price, sizeof button.price);
        if (kind != OFFER_TECH) {
            const char *script = game->options.rules->unit_names[offer->subject].script;
            const int32_t hotkey = hotkey_find_for_unit(kind == OFFER_UNIT ? "train-" : "build-", script);
            button.key = hotkey != NO_HOTKEY ? game->shell->settings.bindings.chords[hotkey] : 0;
            button.control = kind == OFFER_UNIT ? (Control){CONTROL_COMMAND, offer->subject, COMMAND_TRAIN}
                                                : control_of(CONTROL_PLACE, offer->subject);
        }
        put(dealing, offer->button > 0 ? offer->button - 1U : 0, button);
    }
}

static void put_market(Dealing *dealing)
{
    static const char *const SELL[] = {"sell-food", "sell-wood", "sell-stone"};
    static const char *const BUY[] = {"buy-food", "buy-wood", "buy-stone"};
    for (uint32_t stock = 0; stock < COUNT_OF(SELL); stock++) {
        CardButton sell = with_icon(STOCK_NAMES[stock], at_once(SELL[stock], COMMAND_SELL, (int32_t)stock));
        CardButton buy = with_icon(STOCK_NAMES[stock], at_once(BUY[stock], COMMAND_BUY, (int32_t)stock));
        sell.price[RESOURCE_GOLD] = -dealing->leader->sell_price[stock];
        buy.price[RESOURCE_GOLD] = dealing->leader->buy_price[stock];
        put(dealing, SECOND_ROW + stock, sell);
        put(dealing, THIRD_ROW + stock, buy);
    }
}

static void put_building_orders(Dealing *dealing)
{
    const Inspection *leader = dealing->leader;
    const Snapshot *snapshot = dealing->game->snapshot;
    const bool finished = leader->status == STATUS_ACTIVE;
    if (finished && figure_has(leader->figure, TRAIT_MARKET)) {
        put_market(dealing);
    }
    put_offers(dealing, OFFER_UNIT);
    put_offers(dealing, OFFER_TECH);
    if (offers_any(leader, OFFER_UNIT) || leader->capacity > 0) {
        put(dealing, SIDE_TOP, aimed("rally", COMMAND_RALLY));
    }
    if (leader->occupants > 0) {
        put(dealing, SIDE_MIDDLE, at_once("ungarrison", COMMAND_UNGARRISON, 0));
    }
    if (leader->has_bell) {
        put(dealing, GRID_PLACES - 1, at_once(leader->ringing ? "all-clear" : "bell", COMMAND_BELL, !leader->ringing));
    }
    if (finished && figure_has(leader->figure, TRAIT_GATE)) {
        put(dealing, 0, lit_if(leader->locked, at_once("lock", COMMAND_LOCK, 1)));
        put(dealing, 1, lit_if(!leader->locked, at_once("unlock", COMMAND_LOCK, 0)));
    }
    const char *script = dealing->game->options.rules->unit_names[leader->figure.shown_as].script;
    if (figure_has(leader->figure, TRAIT_FARM) || strncmp(script, "mill", strlen("mill")) == 0) {
        const bool reseeds = snapshot->players[snapshot->viewer].reseeds;
        put(dealing, GRID_PLACES - 1, lit_if(reseeds, at_once("reseed", COMMAND_RESEED, !reseeds)));
    }
}

// The best of that class that the builder can lay on land.
static void put_ring(Dealing *dealing, uint32_t place, const char *name, UnitClass unit_class)
{
    const Inspection *leader = dealing->leader;
    const Offer *best = NULL;
    for (const Offer *offer = leader->offers; offer < leader->offers + leader->offer_count; offer++) {
        if (offer->figure.unit_class == unit_class && (best == NULL || offer->ratings.hp > best->ratings.hp)) {
            best = offer;
        }
    }
    if (best != NULL && leader->figure.unit_class == CLASS_VILLAGER) {
        put(dealing, place, named(name, control_of(CONTROL_RING, best->subject)));
    }
}

static void put_worker_orders(Dealing *dealing)
{
    if (offers_any(dealing->leader, OFFER_ECONOMIC_BUILDING)) {
        put(dealing, 0, named("build-economic", control_of(CONTROL_PAGE, PAGE_ECONOMIC)));
    }
    if (offers_any(dealing->leader, OFFER_MILITARY_BUILDING)) {
        put(dealing, 1, named("build-military", control_of(CONTROL_PAGE, PAGE_MILITARY)));
        put(dealing, 2, aimed("repair", COMMAND_REPAIR));
    }
    put_ring(dealing, 3, "farm-ring", CLASS_FARM);
    put_ring(dealing, 4, "wall-ring", CLASS_WALL);
}

static void put_formations(Dealing *dealing)
{
    static const char *const NAMES[FORMATION_COUNT] = {"formation-line", "formation-staggered", "formation-box",
                                                       "formation-flank"};
    for (uint32_t formation = 0; dealing->game->selection.members.count > 1 && formation < FORMATION_COUNT;
         formation++) {
        put(dealing, THIRD_ROW + formation,
            lit_if(dealing->leader->formation == formation,
                   at_once(NAMES[formation], COMMAND_FORMATION, (int32_t)formation)));
    }
}

static void put_soldier_orders(Dealing *dealing)
{
    static const char *const STANCES[STANCE_COUNT] = {"aggressive", "defensive", "stand-ground", "no-attack"};
    const uint32_t traits = dealing->game->selection.traits;
    put(dealing, 0, aimed("attack-move", COMMAND_ATTACK_MOVE));
    put(dealing, 1, aimed("patrol", COMMAND_PATROL));
    put(dealing, 2, aimed("guard", COMMAND_GUARD));
    put(dealing, 3, aimed("follow", COMMAND_FOLLOW));
    for (uint32_t stance = 0; stance < STANCE_COUNT; stance++) {
        put(dealing, SECOND_ROW + stance,
            lit_if(dealing->leader->stance == stance, at_once(STANCES[stance], COMMAND_STANCE, (int32_t)stance)));
    }
    put_formations(dealing);
    if ((traits & TRAIT_BOMBARDS) != 0) {
        put(dealing, 4, aimed("attack-ground", COMMAND_ATTACK_GROUND));
    }
    if ((traits & TRAIT_PACKS) != 0) {
        put(dealing, SECOND_ROW + 4, at_once("pack", COMMAND_PACK, 0));
    }
    if ((traits & TRAIT_UNPACKS) != 0) {
        put(dealing, SECOND_ROW + 4, at_once("unpack", COMMAND_UNPACK, 0));
    }
    if (dealing->leader->occupants > 0) {
        put(dealing, SECOND_ROW + 4, at_once("ungarrison", COMMAND_UNGARRISON, 0));
    }
}

static void put_monk_orders(Dealing *dealing)
{
    if (dealing->leader->figure.unit_class == CLASS_MONK_WITH_RELIC) {
        put(dealing, 3, with_icon("relic", aimed("deposit", COMMAND_DEPOSIT)));
        put(dealing, 4, at_once("drop-relic", COMMAND_UNGARRISON, 0));
        return;
    }
    put(dealing, 0, aimed("convert", COMMAND_CONVERT));
    put(dealing, 1, aimed("heal", COMMAND_HEAL));
    put(dealing, 2, aimed("guard", COMMAND_GUARD));
    put(dealing, 3, aimed("relic", COMMAND_PICK_UP));
    put_formations(dealing);
}

static void put_unit_orders(Dealing *dealing)
{
    const Figure figure = dealing->leader->figure;
    put(dealing, SIDE_TOP, at_once("stop", COMMAND_STOP, 0));
    if (!figure_is_ship(figure)) {
        put(dealing, SIDE_MIDDLE, aimed("garrison", COMMAND_GARRISON));
    }
    if (figure_has(figure, TRAIT_WORKER)) {
        put_worker_orders(dealing);
    } else if (figure_has(figure, TRAIT_CONVERTS | TRAIT_HEALS) || figure.unit_class == CLASS_MONK_WITH_RELIC) {
        put_monk_orders(dealing);
    } else if (figure_has(figure, TRAIT_FERRIES)) {
        put(dealing, 0, aimed("unload", COMMAND_UNLOAD));
    } else if (figure_has(figure, TRAIT_TRADES)) {
        put(dealing, 0, aimed("trade", COMMAND_TRADE));
    } else if (figure_has(figure, TRAIT_ARMED | TRAIT_UNPACKS)) {
        put_soldier_orders(dealing);
    }
    if (dealing->game->selection.members.count > 1 || subgroups_active(&dealing->game->subgroups)) {
        put(dealing, GRID_PLACES - 1, named("split", control_of(CONTROL_PAGE, PAGE_SPLIT)));
    }
}

static void put_page(Dealing *dealing, CardPage page)
{
    CardButton back = with_icon("cancel", named("back", control_of(CONTROL_PAGE, PAGE_ORDERS)));
    back.key = SDL_SCANCODE_ESCAPE;
    put(dealing, SIDE_BOTTOM, back);
    if (page != PAGE_SPLIT) {
        put_offers(dealing, page == PAGE_ECONOMIC ? OFFER_ECONOMIC_BUILDING : OFFER_MILITARY_BUILDING);
        return;
    }
    // They take the grid's keys here; their own work anywhere.
    for (Split split = 0; split < SPLIT_COUNT; split++) {
        const uint32_t place = split < SPLIT_KIND     ? split
                               : split < SPLIT_INTO_1 ? SECOND_ROW + split - SPLIT_KIND
                                                      : THIRD_ROW + split - SPLIT_INTO_1;
        *button_at(&dealing->card, place) =
            with_icon(NULL, named(split_name(split), control_of(CONTROL_SPLIT, (int32_t)split)));
    }
}

static bool key_is_taken(const Card *card, Chord key)
{
    for (uint32_t i = 0; i < CARD_BUTTONS; i++) {
        if (card->buttons[i].key == key) {
            return true;
        }
    }
    return false;
}

// A button with no key of its own gets that of its place, or failing that of a later place.
static void finish_buttons(Card *card, const Game *game)
{
    const Chord *grid = &game->shell->settings.bindings.chords[hotkey_find("grid-1")];
    for (uint32_t shift = 0; shift < GRID_PLACES; shift++) {
        for (uint32_t place = 0; place < GRID_PLACES; place++) {
            CardButton *button = button_at(card, place);
            const Chord key = grid[(place + shift) % GRID_PLACES];
            if (button->control.kind != CONTROL_NONE && button->key == 0 && !key_is_taken(card, key)) {
                button->key = key;
            }
        }
    }
    for (CardButton *button = card->buttons; button < card->buttons + CARD_BUTTONS; button++) {
        const Control control = button->control;
        button->lit |= control.kind != CONTROL_NONE && control.kind == game->aim.kind &&
                       control.command == game->aim.command && control.subject == game->aim.subject;
    }
}

Card card_for_selection(const Game *game)
{
    Dealing dealing = {.game = game, .leader = &game->snapshot->inspection};
    if (!game_commands_selection(game) || dealing.leader->owner != game->snapshot->viewer) {
        return dealing.card;
    }
    if (game->page != PAGE_ORDERS) {
        put_page(&dealing, game->page);
    } else {
        put(&dealing, SIDE_BOTTOM, at_once("delete", COMMAND_DELETE, 0));
        (figure_is_building(dealing.leader->figure) ? put_building_orders : put_unit_orders)(&dealing);
    }
    finish_buttons(&dealing.card, game);
    return dealing.card;
}

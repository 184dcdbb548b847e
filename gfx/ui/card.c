#include "gfx/ui/card.h"

#include <string.h>

typedef struct NamedKey {
    const char *name; // how its name in scripts begins
    SDL_Keycode key;
} NamedKey;

// The keys that players of the classic game have in their fingers.
static const NamedKey BUILDING_KEYS[] = {
    {"house", 'e'},         {"mill", 'i'},          {"lumber-camp", 'z'}, {"mining-camp", 'g'},
    {"dock", 'd'},          {"farm", 'f'},          {"blacksmith", 's'},  {"market", 'm'},
    {"monastery", 'y'},     {"university", 'u'},    {"town-center", 'n'}, {"wonder", 'o'},
    {"barracks", 'b'},      {"archery-range", 'a'}, {"stable", 'l'},      {"siege-workshop", 'k'},
    {"outpost", 'q'},       {"palisade-wall", 'p'}, {"stone-wall", 'w'},  {"fortified-wall", 'w'},
    {"gate", '/'},          {"watch-tower", 't'},   {"guard-tower", 't'}, {"keep", 't'},
    {"bombard-tower", 'j'}, {"castle", 'v'}};

static const NamedKey UNIT_KEYS[] = {{"villager", 'c'}, {"militia", 's'}, {"scout-cavalry", 's'}};

// For everything else: the key at the button's place on the left of the keyboard.
static const char GRID_KEYS[CARD_BUTTONS + 1] = "qwertasdfgzxcvb";

static SDL_Keycode find_key(const NamedKey *keys, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (strncmp(name, keys[i].name, strlen(keys[i].name)) == 0) {
            return keys[i].key;
        }
    }
    return 0;
}

SDL_Keycode building_key(const Rules *rules, Figure figure)
{
    return find_key(BUILDING_KEYS, COUNT_OF(BUILDING_KEYS), rules->unit_names[figure.shown_as].script);
}

const char *offer_name(const Rules *rules, const Offer *offer)
{
    return offer->kind == OFFER_TECH ? rules->tech_names[offer->subject].shown
                                     : rules->unit_names[offer->figure.shown_as].shown;
}

// At that place, or the next that is free.
static void put(Card *card, uint32_t place, CardButton button)
{
    for (uint32_t i = 0; i < CARD_BUTTONS; i++) {
        CardButton *slot = &card->buttons[(place + i) % CARD_BUTTONS];
        if (slot->control.kind == CONTROL_NONE) {
            *slot = button;
            return;
        }
    }
}

static CardButton order(Control control, SDL_Keycode key, const char *icon, const char *title, const char *hint)
{
    return (CardButton){.control = control, .key = key, .icon = icon, .title = title, .hint = hint};
}

static Control aimed(CommandKind command)
{
    return (Control){.kind = CONTROL_AIM, .command = command};
}

static Control at_once(CommandKind command, int32_t subject)
{
    return (Control){CONTROL_COMMAND, subject, command};
}

static Control turn_to(CardPage page)
{
    return (Control){.kind = CONTROL_PAGE, .subject = (int32_t)page};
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

static void put_offers(Card *card, const Game *game, OfferKind kind)
{
    const Rules *rules = game->options.rules;
    const Inspection *leader = &game->snapshot->inspection;
    for (uint32_t i = 0; i < leader->offer_count; i++) {
        const Offer *offer = &leader->offers[i];
        if (offer->kind != kind) {
            continue;
        }
        CardButton button = {.offer = offer};
        memcpy(button.price, offer->price, sizeof button.price);
        if (kind == OFFER_TECH) {
            button.control = at_once(COMMAND_RESEARCH, offer->subject);
        } else if (kind == OFFER_UNIT) {
            button.control = at_once(COMMAND_TRAIN, offer->subject);
            button.key = find_key(UNIT_KEYS, COUNT_OF(UNIT_KEYS), rules->unit_names[offer->subject].script);
        } else {
            button.control = (Control){.kind = CONTROL_PLACE, .subject = offer->subject};
            button.key = building_key(rules, offer->figure);
            button.lit = game->aim.kind == CONTROL_PLACE && game->aim.subject == offer->subject;
        }
        put(card, offer->button > 0 ? offer->button - 1U : 0, button);
    }
}

static void put_market(Card *card, const Inspection *leader)
{
    static const char *const ICONS[] = {"food", "wood", "stone"};
    static const char *const SELL[] = {"Sell 100 food", "Sell 100 wood", "Sell 100 stone"};
    static const char *const BUY[] = {"Buy 100 food", "Buy 100 wood", "Buy 100 stone"};
    for (uint32_t stock = 0; stock < COUNT_OF(ICONS); stock++) {
        CardButton sell = order(at_once(COMMAND_SELL, (int32_t)stock), 0, ICONS[stock], SELL[stock], "Shift sells 500");
        CardButton buy = order(at_once(COMMAND_BUY, (int32_t)stock), 0, ICONS[stock], BUY[stock], "Shift buys 500");
        sell.price[RESOURCE_GOLD] = -leader->sell_price[stock];
        buy.price[RESOURCE_GOLD] = leader->buy_price[stock];
        put(card, CARD_COLUMNS + stock, sell);
        put(card, 2 * CARD_COLUMNS + stock, buy);
    }
}

static void put_building_orders(Card *card, const Game *game)
{
    const Inspection *leader = &game->snapshot->inspection;
    if (leader->status == STATUS_ACTIVE && figure_has(leader->figure, TRAIT_MARKET)) {
        put_market(card, leader);
    }
    put_offers(card, game, OFFER_UNIT);
    put_offers(card, game, OFFER_TECH);
    if (offers_any(leader, OFFER_UNIT)) {
        put(card, 4, order(aimed(COMMAND_RALLY), 'i', "rally", "Gather point", "Where new units go; or right-click"));
    }
    if (leader->occupants > 0) {
        put(card, 9,
            order(at_once(COMMAND_UNGARRISON, 0), 'l', "ungarrison", "Ungarrison", "Everyone inside comes out"));
    }
}

static void put_stances(Card *card, const Inspection *leader)
{
    static const struct {
        SDL_Keycode key;
        const char *icon, *title, *hint;
    } STANCES[STANCE_COUNT] = {{'a', "aggressive", "Aggressive", "Chase any enemy in sight"},
                               {'d', "defensive", "Defensive", "Chase a little way, then come back"},
                               {'n', "stand-ground", "Stand ground", "Fight without moving"},
                               {'o', "no-attack", "No attack", "Fight only when told to"}};
    for (uint32_t stance = 0; stance < STANCE_COUNT; stance++) {
        CardButton button = order(at_once(COMMAND_STANCE, (int32_t)stance), STANCES[stance].key, STANCES[stance].icon,
                                  STANCES[stance].title, STANCES[stance].hint);
        button.lit = leader->stance == stance;
        put(card, CARD_COLUMNS + stance, button);
    }
}

static void put_unit_orders(Card *card, const Inspection *leader)
{
    if (offers_any(leader, OFFER_ECONOMIC_BUILDING)) {
        put(card, 0, order(turn_to(PAGE_ECONOMIC), 'b', "build-economic", "Build", "Houses, farms, camps and markets"));
    }
    if (offers_any(leader, OFFER_MILITARY_BUILDING)) {
        put(card, 1,
            order(turn_to(PAGE_MILITARY), 'v', "build-military", "Build for war", "Barracks, towers and walls"));
        put(card, 2, order(aimed(COMMAND_REPAIR), 'r', "repair", "Repair", "Mend a building or a machine"));
    }
    if (figure_has(leader->figure, TRAIT_ARMED) && !figure_has(leader->figure, TRAIT_WORKER)) {
        put(card, 0,
            order(aimed(COMMAND_ATTACK_MOVE), 'r', "attack-move", "Attack-move", "March, fighting all on the way"));
        put(card, 1,
            order(aimed(COMMAND_PATROL), 'z', "patrol", "Patrol", "March to and fro, fighting all on the way"));
        put_stances(card, leader);
    }
    if (figure_has(leader->figure, TRAIT_CONVERTS)) {
        put(card, 0, order(aimed(COMMAND_CONVERT), 'c', "convert", "Convert", "Win an enemy over"));
    }
    if (figure_has(leader->figure, TRAIT_HEALS)) {
        put(card, 1, order(aimed(COMMAND_HEAL), 'e', "heal", "Heal", "Tend a wounded friend"));
    }
    put(card, 3,
        order(aimed(COMMAND_GARRISON), 'g', "garrison", "Garrison", "Shelter in a building; or Alt and right-click"));
    put(card, 4, order(at_once(COMMAND_STOP, 0), 's', "stop", "Stop", "Drop all orders"));
}

static bool key_is_taken(const Card *card, SDL_Keycode key)
{
    for (uint32_t i = 0; i < CARD_BUTTONS; i++) {
        if (card->buttons[i].key == key) {
            return true;
        }
    }
    return false;
}

static void finish_buttons(Card *card, const Game *game)
{
    for (uint32_t place = 0; place < CARD_BUTTONS; place++) {
        CardButton *button = &card->buttons[place];
        for (uint32_t i = 0; button->control.kind != CONTROL_NONE && button->key == 0 && i < CARD_BUTTONS; i++) {
            const SDL_Keycode key = (unsigned char)GRID_KEYS[(place + i) % CARD_BUTTONS];
            button->key = key_is_taken(card, key) ? 0 : key;
        }
        button->lit |= button->control.kind == CONTROL_AIM && game->aim.kind == CONTROL_AIM &&
                       button->control.command == game->aim.command;
    }
}

Card card_for_selection(const Game *game)
{
    Card card = {0};
    const Inspection *leader = &game->snapshot->inspection;
    if (!game_commands_selection(game) || leader->owner != game->snapshot->viewer) {
        return card;
    }
    if (game->page != PAGE_ORDERS) {
        put(&card, CARD_BUTTONS - 1, order(turn_to(PAGE_ORDERS), SDLK_ESCAPE, "cancel", "Back", NULL));
        put_offers(&card, game, game->page == PAGE_ECONOMIC ? OFFER_ECONOMIC_BUILDING : OFFER_MILITARY_BUILDING);
    } else {
        if (figure_is_fixed(leader->figure)) {
            put_building_orders(&card, game);
        } else {
            put_unit_orders(&card, leader);
        }
        put(&card, CARD_BUTTONS - 1,
            order(at_once(COMMAND_DELETE, 0), SDLK_DELETE, "delete", "Delete", "One at a time; with Shift, all"));
    }
    finish_buttons(&card, game);
    return card;
}

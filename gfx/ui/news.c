#include "gfx/ui/news.h"

#include <inttypes.h>
#include <string.h>

const char *verdict_name(const Snapshot *snapshot)
{
    bool anyone_won = false;
    for (PlayerId seat = 1; seat <= snapshot->seat_count; seat++) {
        anyone_won |= snapshot->players[seat].winner;
    }
    const PlayerView *own = &snapshot->players[snapshot->viewer];
    if (!snapshot->over) {
        return own->defeated ? "defeat" : "standings";
    }
    return !anyone_won ? "draw" : snapshot->viewer == GAIA ? "over" : own->winner ? "victory" : "defeat";
}

void news_refuse(Game *game, Refusal refusal)
{
    static const char *const KEYS[REFUSAL_COUNT] = {[REFUSED_FOOD] = "refusal.food",
                                                    [REFUSED_WOOD] = "refusal.wood",
                                                    [REFUSED_STONE] = "refusal.stone",
                                                    [REFUSED_GOLD] = "refusal.gold",
                                                    [REFUSED_MALFORMED] = "refusal.malformed",
                                                    [REFUSED_NO_UNITS] = "refusal.no-units",
                                                    [REFUSED_UNABLE] = "refusal.unable",
                                                    [REFUSED_NO_TARGET] = "refusal.no-target",
                                                    [REFUSED_UNAVAILABLE] = "refusal.unavailable",
                                                    [REFUSED_QUEUE_FULL] = "refusal.queue-full",
                                                    [REFUSED_GROUND] = "refusal.ground",
                                                    [REFUSED_SLOPE] = "refusal.slope",
                                                    [REFUSED_OCCUPIED] = "refusal.occupied",
                                                    [REFUSED_UNEXPLORED] = "refusal.unexplored",
                                                    [REFUSED_NO_MARKET] = "refusal.no-market",
                                                    [REFUSED_WORLD_FULL] = "refusal.world-full",
                                                    [REFUSED_TEAMS_LOCKED] = "refusal.teams-locked",
                                                    [REFUSED_NO_SUCH_PLAYER] = "refusal.no-such-player"};
    audio_cue(game->shell->audio, AUDIO_REFUSAL);
    notices_say(&game->notices, ALARM, KEYS[refusal] != NULL ? game_text(game, KEYS[refusal]) : refusal_text(refusal));
}

static void tell_of_own(Game *game, const EventView *entry)
{
    const Event *event = &entry->event;
    const char *key = NULL;
    Rgba colour = CREAM;
    switch (event->kind) {
    case EVENT_ATTACKED:
        key = notices_raise_alarm(&game->notices, event->at) ? "notice.attacked" : NULL;
        colour = ALARM;
        break;
    case EVENT_TRAINED:
    case EVENT_BUILT:
        key = event->kind == EVENT_TRAINED ? "notice.trained" : "notice.built";
        break;
    case EVENT_CONVERTED:
        key = event->player == game->snapshot->viewer ? "notice.won-over" : "notice.lost-to-monk";
        if (entry->figure.unit_class == CLASS_LIVESTOCK) {
            key = event->player == game->snapshot->viewer ? "notice.herd-found" : "notice.herd-lost";
        }
        colour = event->player == game->snapshot->viewer ? GOLD : ALARM;
        break;
    case EVENT_HOUSED:
    case EVENT_UNREACHABLE:
        key = event->kind == EVENT_HOUSED      ? "notice.housed"
              : event->subject == ORDER_UNLOAD ? "notice.no-shore"
                                               : "notice.unreachable";
        colour = ALARM;
        break;
    case EVENT_FARM_SPENT:
        key = event->detail != 0 ? "notice.reseeded" : "notice.spent";
        break;
    case EVENT_RELIC_HOUSED:
        key = "notice.relic";
        colour = GOLD;
        break;
    case EVENT_BELL:
        key = event->detail != 0 ? "notice.bell" : "notice.all-clear";
        break;
    default:
        break;
    }
    if (key != NULL && event->kind == EVENT_ATTACKED) {
        audio_cue(game->shell->audio, AUDIO_ALARM);
    }
    if (key != NULL) {
        notices_say_at(&game->notices, colour, event->at, GAME_TEXT(game, key, game_figure_name(game, entry->figure)));
    }
}

static void tell_of_tribute(Game *game, const Event *event)
{
    const bool received = event->player == game->snapshot->viewer;
    const Phrase other = game_player_name(game, received ? (PlayerId)event->entity : event->player);
    notices_say(&game->notices, GOLD,
                GAME_TEXT(game, received ? "notice.tribute-received" : "notice.tribute-sent", other.chars,
                          NUMBER(event->detail), game_item(game, "stocks.in-text", (uint32_t)event->subject).chars));
}

static void tell_of_diplomacy(Game *game, const Event *event)
{
    const bool own = event->player == game->snapshot->viewer;
    const Phrase other = game_player_name(game, own ? (PlayerId)event->subject : event->player);
    notices_say(&game->notices, event->detail == REGARD_ENEMY ? ALARM : GOLD,
                GAME_TEXT(game, own ? "notice.own-stance" : "notice.their-stance", other.chars,
                          game_item(game, "regards", (uint32_t)event->detail).chars));
}

static void tell_of_countdown(Game *game, const Event *event)
{
    const char *begun = event->subject == VICTORY_WONDER ? "notice.wonder-stands" : "notice.relics-held";
    const char *stopped = event->subject == VICTORY_WONDER ? "notice.wonder-lost" : "notice.relics-lost";
    notices_say(&game->notices, GOLD,
                GAME_TEXT(game, event->detail > 0 ? begun : stopped, game_player_name(game, event->player).chars,
                          numeral_of_time(event->detail).chars));
}

static void tell(Game *game, const EventView *entry)
{
    const Event *event = &entry->event;
    const Rules *rules = game->options.rules;
    switch (event->kind) {
    case EVENT_RESEARCHED:
        if (rules->techs[event->subject].location != NO_ID) {
            notices_say_at(&game->notices, GOLD, event->at,
                           GAME_TEXT(game, "notice.researched", shell_tech_name(game->shell, rules, event->subject)));
        }
        break;
    case EVENT_REFUSED:
        news_refuse(game, (Refusal)event->detail);
        break;
    case EVENT_DEFEATED:
        notices_say(&game->notices, GOLD,
                    GAME_TEXT(game, "notice.defeated", game_player_name(game, event->player).chars));
        break;
    case EVENT_FLARE:
        notices_light_flare(&game->notices, event->at, event->player);
        notices_say_at(&game->notices, GOLD, event->at,
                       GAME_TEXT(game, "notice.flare", game_player_name(game, event->player).chars));
        break;
    case EVENT_WONDER_BEGUN:
        notices_say_at(&game->notices, GOLD, event->at,
                       GAME_TEXT(game, "notice.wonder-begun", game_player_name(game, event->player).chars));
        break;
    case EVENT_TRIBUTE:
        tell_of_tribute(game, event);
        break;
    case EVENT_DIPLOMACY:
        tell_of_diplomacy(game, event);
        break;
    case EVENT_COUNTDOWN:
        tell_of_countdown(game, event);
        break;
    default:
        tell_of_own(game, entry);
        break;
    }
}

static void compare_player(Game *game, PlayerId seat)
{
    const PlayerView *now = &game->snapshot->players[seat];
    PlayerView *before = &game->notices.players[seat];
    const bool own = seat == game->snapshot->viewer;
    if (!own && now->age > before->age) {
        notices_say(
            &game->notices, GOLD,
            GAME_TEXT(game, "notice.age", game_player_name(game, seat).chars, game_item(game, "ages", now->age).chars));
    }
    if (own && now->reseeds != before->reseeds) {
        notices_say(&game->notices, CREAM, game_text(game, now->reseeds ? "notice.reseeding" : "notice.not-reseeding"));
    }
    if (own && memcmp(now->stock, before->stock, sizeof now->stock) != 0) {
        notices_log(&game->notices, "stock: wood %" PRId64 " food %" PRId64 " gold %" PRId64 " stone %" PRId64,
                    now->stock[RESOURCE_WOOD], now->stock[RESOURCE_FOOD], now->stock[RESOURCE_GOLD],
                    now->stock[RESOURCE_STONE]);
    }
    *before = *now;
}

void news_tell(Game *game)
{
    const EventView *entry = NULL;
    while ((entry = change_log_next(&game->snapshot->events, &game->notices.events_read)) != NULL) {
        if (!narrator_hear(game, &entry->event)) {
            tell(game, entry);
        }
    }
    for (PlayerId seat = 1; seat <= game->snapshot->seat_count; seat++) {
        compare_player(game, seat);
    }
}

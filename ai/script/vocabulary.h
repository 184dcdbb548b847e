// The facts, actions and operators of the language, each declared once. Any thread.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// X(keyword, name, parameters, Topic, Span), or LACKING(keyword, name, parameters, Lack) for one that compiles but
// has nothing to act on yet: such a fact measures 0, and such an action does nothing. A letter of `parameters` is a
// Parameter.
#define FACT_KEYWORDS(X, LACKING)                                                                      \
    X(FACT_TRUE, "true", "", MATCH, FIXED)                                                             \
    X(FACT_FALSE, "false", "", MATCH, FIXED)                                                           \
    X(FACT_GAME_TIME, "game-time", "oi", MATCH, RISING)                                                \
    X(FACT_CHEATS_ENABLED, "cheats-enabled", "", MATCH, FIXED)                                         \
    X(FACT_DEATH_MATCH_GAME, "death-match-game", "", MATCH, FIXED)                                     \
    X(FACT_REGICIDE_GAME, "regicide-game", "", MATCH, FIXED)                                           \
    X(FACT_GAME_TYPE, "game-type", "oi", MATCH, FIXED)                                                 \
    X(FACT_DIFFICULTY, "difficulty", "oi", MATCH, FIXED)                                               \
    X(FACT_MAP_SIZE, "map-size", "i", MATCH, FIXED)                                                    \
    X(FACT_MAP_TYPE, "map-type", "i", MATCH, FIXED)                                                    \
    X(FACT_STARTING_AGE, "starting-age", "oi", MATCH, FIXED)                                           \
    X(FACT_STARTING_RESOURCES, "starting-resources", "oi", MATCH, FIXED)                               \
    X(FACT_VICTORY_CONDITION, "victory-condition", "i", MATCH, FIXED)                                  \
    X(FACT_POPULATION_CAP, "population-cap", "oi", MATCH, FIXED)                                       \
    X(FACT_GOAL, "goal", "gi", MEMORY, CHANGING)                                                       \
    X(FACT_SHARED_GOAL, "shared-goal", "ii", MEMORY, CHANGING)                                         \
    X(FACT_DOCTRINE, "doctrine", "i", MEMORY, CHANGING)                                                \
    X(FACT_STRATEGIC_NUMBER, "strategic-number", "noi", MEMORY, CHANGING)                              \
    X(FACT_RANDOM_NUMBER, "random-number", "oi", MEMORY, CHANGING)                                     \
    X(FACT_TIMER_TRIGGERED, "timer-triggered", "t", MEMORY, CHANGING)                                  \
    X(FACT_TAUNT_DETECTED, "taunt-detected", "pi", MEMORY, CHANGING)                                   \
    X(FACT_EVENT_DETECTED, "event-detected", "ii", MEMORY, CHANGING)                                   \
    X(FACT_FOOD_AMOUNT, "food-amount", "oi", ECONOMY, CHANGING)                                        \
    X(FACT_WOOD_AMOUNT, "wood-amount", "oi", ECONOMY, CHANGING)                                        \
    X(FACT_GOLD_AMOUNT, "gold-amount", "oi", ECONOMY, CHANGING)                                        \
    X(FACT_STONE_AMOUNT, "stone-amount", "oi", ECONOMY, CHANGING)                                      \
    X(FACT_ESCROW_AMOUNT, "escrow-amount", "moi", ECONOMY, CHANGING)                                   \
    X(FACT_CURRENT_AGE, "current-age", "oi", STANDING, RISING)                                         \
    X(FACT_CURRENT_AGE_TIME, "current-age-time", "oi", STANDING, CHANGING)                             \
    X(FACT_CURRENT_SCORE, "current-score", "oi", STANDING, CHANGING)                                   \
    X(FACT_CIV_SELECTED, "civ-selected", "i", MATCH, FIXED)                                            \
    X(FACT_PLAYER_NUMBER, "player-number", "p", PLAYERS, CHANGING)                                     \
    X(FACT_POPULATION, "population", "oi", STANDING, CHANGING)                                         \
    X(FACT_CIVILIAN_POPULATION, "civilian-population", "oi", STANDING, CHANGING)                       \
    X(FACT_MILITARY_POPULATION, "military-population", "oi", STANDING, CHANGING)                       \
    X(FACT_HOUSING_HEADROOM, "housing-headroom", "oi", STANDING, CHANGING)                             \
    X(FACT_POPULATION_HEADROOM, "population-headroom", "oi", STANDING, CHANGING)                       \
    X(FACT_IDLE_FARM_COUNT, "idle-farm-count", "oi", ECONOMY, CHANGING)                                \
    X(FACT_RESOURCE_FOUND, "resource-found", "m", ECONOMY, RISING)                                     \
    X(FACT_DROPSITE_MIN_DISTANCE, "dropsite-min-distance", "moi", ECONOMY, CHANGING)                   \
    X(FACT_SHEEP_AND_FORAGE_TOO_FAR, "sheep-and-forage-too-far", "", ECONOMY, CHANGING)                \
    X(FACT_COMMODITY_BUYING_PRICE, "commodity-buying-price", "moi", ECONOMY, CHANGING)                 \
    X(FACT_COMMODITY_SELLING_PRICE, "commodity-selling-price", "moi", ECONOMY, CHANGING)               \
    X(FACT_CAN_BUY_COMMODITY, "can-buy-commodity", "m", ECONOMY, CHANGING)                             \
    X(FACT_CAN_SELL_COMMODITY, "can-sell-commodity", "m", ECONOMY, CHANGING)                           \
    X(FACT_UNIT_COUNT, "unit-count", "oi", OWN, CHANGING)                                              \
    X(FACT_UNIT_COUNT_TOTAL, "unit-count-total", "oi", OWN, CHANGING)                                  \
    X(FACT_UNIT_TYPE_COUNT, "unit-type-count", "uoi", OWN, CHANGING)                                   \
    X(FACT_UNIT_TYPE_COUNT_TOTAL, "unit-type-count-total", "uoi", OWN, CHANGING)                       \
    X(FACT_SOLDIER_COUNT, "soldier-count", "oi", OWN, CHANGING)                                        \
    X(FACT_ATTACK_SOLDIER_COUNT, "attack-soldier-count", "oi", OWN, CHANGING)                          \
    X(FACT_DEFEND_SOLDIER_COUNT, "defend-soldier-count", "oi", OWN, CHANGING)                          \
    X(FACT_WARBOAT_COUNT, "warboat-count", "oi", OWN, CHANGING)                                        \
    X(FACT_ATTACK_WARBOAT_COUNT, "attack-warboat-count", "oi", OWN, CHANGING)                          \
    X(FACT_DEFEND_WARBOAT_COUNT, "defend-warboat-count", "oi", OWN, CHANGING)                          \
    X(FACT_UNIT_AVAILABLE, "unit-available", "u", MAKING, CHANGING)                                    \
    X(FACT_CAN_AFFORD_UNIT, "can-afford-unit", "u", MAKING, CHANGING)                                  \
    X(FACT_CAN_TRAIN, "can-train", "u", MAKING, CHANGING)                                              \
    X(FACT_CAN_TRAIN_WITH_ESCROW, "can-train-with-escrow", "u", MAKING, CHANGING)                      \
    X(FACT_BUILDING_COUNT, "building-count", "oi", OWN, CHANGING)                                      \
    X(FACT_BUILDING_COUNT_TOTAL, "building-count-total", "oi", OWN, CHANGING)                          \
    X(FACT_BUILDING_TYPE_COUNT, "building-type-count", "uoi", OWN, CHANGING)                           \
    X(FACT_BUILDING_TYPE_COUNT_TOTAL, "building-type-count-total", "uoi", OWN, CHANGING)               \
    X(FACT_BUILDING_AVAILABLE, "building-available", "u", MAKING, CHANGING)                            \
    X(FACT_CAN_AFFORD_BUILDING, "can-afford-building", "u", MAKING, CHANGING)                          \
    X(FACT_CAN_BUILD, "can-build", "u", MAKING, CHANGING)                                              \
    X(FACT_CAN_BUILD_WITH_ESCROW, "can-build-with-escrow", "u", MAKING, CHANGING)                      \
    X(FACT_CAN_BUILD_WALL, "can-build-wall", "ii", WALLS, CHANGING)                                    \
    X(FACT_CAN_BUILD_WALL_WITH_ESCROW, "can-build-wall-with-escrow", "ii", WALLS, CHANGING)            \
    X(FACT_CAN_AFFORD_COMPLETE_WALL, "can-afford-complete-wall", "ii", WALLS, CHANGING)                \
    X(FACT_CAN_BUILD_GATE, "can-build-gate", "i", WALLS, CHANGING)                                     \
    X(FACT_CAN_BUILD_GATE_WITH_ESCROW, "can-build-gate-with-escrow", "i", WALLS, CHANGING)             \
    X(FACT_GATE_COUNT, "gate-count", "ioi", WALLS, CHANGING)                                           \
    X(FACT_WALL_COMPLETED_PERCENTAGE, "wall-completed-percentage", "ioi", WALLS, CHANGING)             \
    X(FACT_WALL_INVISIBLE_PERCENTAGE, "wall-invisible-percentage", "ioi", WALLS, CHANGING)             \
    X(FACT_RESEARCH_AVAILABLE, "research-available", "r", RESEARCH, CHANGING)                          \
    X(FACT_RESEARCH_COMPLETED, "research-completed", "r", RESEARCH, RISING)                            \
    X(FACT_CAN_AFFORD_RESEARCH, "can-afford-research", "r", RESEARCH, CHANGING)                        \
    X(FACT_CAN_RESEARCH, "can-research", "r", RESEARCH, CHANGING)                                      \
    X(FACT_CAN_RESEARCH_WITH_ESCROW, "can-research-with-escrow", "r", RESEARCH, CHANGING)              \
    X(FACT_CAN_SPY, "can-spy", "", WAR, CHANGING)                                                      \
    X(FACT_CAN_SPY_WITH_ESCROW, "can-spy-with-escrow", "", WAR, CHANGING)                              \
    X(FACT_TOWN_UNDER_ATTACK, "town-under-attack", "", WAR, CHANGING)                                  \
    X(FACT_ENEMY_BUILDINGS_IN_TOWN, "enemy-buildings-in-town", "", WAR, CHANGING)                      \
    X(FACT_ENEMY_CAPTURED_RELICS, "enemy-captured-relics", "", WAR, CHANGING)                          \
    X(FACT_HOLD_RELICS, "hold-relics", "", WAR, CHANGING)                                              \
    X(FACT_HOLD_KOH_RUIN, "hold-koh-ruin", "", MATCH, FIXED)                                           \
    X(FACT_PLAYER_VALID, "player-valid", "p", PLAYERS, CHANGING)                                       \
    X(FACT_PLAYER_IN_GAME, "player-in-game", "p", PLAYERS, CHANGING)                                   \
    X(FACT_PLAYER_RESIGNED, "player-resigned", "p", PLAYERS, CHANGING)                                 \
    X(FACT_PLAYER_HUMAN, "player-human", "p", PLAYERS, CHANGING)                                       \
    X(FACT_PLAYER_COMPUTER, "player-computer", "p", PLAYERS, CHANGING)                                 \
    X(FACT_PLAYERS_CIV, "players-civ", "pi", PLAYERS, CHANGING)                                        \
    X(FACT_PLAYERS_STANCE, "players-stance", "pi", PLAYERS, CHANGING)                                  \
    X(FACT_STANCE_TOWARD, "stance-toward", "pi", PLAYERS, CHANGING)                                    \
    X(FACT_PLAYERS_SCORE, "players-score", "poi", PLAYERS, CHANGING)                                   \
    X(FACT_PLAYERS_CURRENT_AGE, "players-current-age", "poi", PLAYERS, CHANGING)                       \
    X(FACT_PLAYERS_CURRENT_AGE_TIME, "players-current-age-time", "poi", PLAYERS, CHANGING)             \
    X(FACT_PLAYERS_POPULATION, "players-population", "poi", PLAYERS, CHANGING)                         \
    X(FACT_PLAYERS_CIVILIAN_POPULATION, "players-civilian-population", "poi", PLAYERS, CHANGING)       \
    X(FACT_PLAYERS_MILITARY_POPULATION, "players-military-population", "poi", PLAYERS, CHANGING)       \
    X(FACT_PLAYERS_UNIT_COUNT, "players-unit-count", "poi", COUNTS, CHANGING)                          \
    X(FACT_PLAYERS_UNIT_TYPE_COUNT, "players-unit-type-count", "puoi", COUNTS, CHANGING)               \
    X(FACT_PLAYERS_BUILDING_COUNT, "players-building-count", "poi", COUNTS, CHANGING)                  \
    X(FACT_PLAYERS_BUILDING_TYPE_COUNT, "players-building-type-count", "puoi", COUNTS, CHANGING)       \
    X(FACT_CC_PLAYERS_UNIT_COUNT, "cc-players-unit-count", "poi", COUNTS, CHANGING)                    \
    X(FACT_CC_PLAYERS_UNIT_TYPE_COUNT, "cc-players-unit-type-count", "puoi", COUNTS, CHANGING)         \
    X(FACT_CC_PLAYERS_BUILDING_COUNT, "cc-players-building-count", "poi", COUNTS, CHANGING)            \
    X(FACT_CC_PLAYERS_BUILDING_TYPE_COUNT, "cc-players-building-type-count", "puoi", COUNTS, CHANGING) \
    X(FACT_PLAYERS_TRIBUTE, "players-tribute", "pmoi", PLAYERS, CHANGING)                              \
    X(FACT_PLAYERS_TRIBUTE_MEMORY, "players-tribute-memory", "pmoi", PLAYERS, CHANGING)

#define ACTION_KEYWORDS(X, LACKING)                                                         \
    X(DO_NOTHING, "do-nothing", "", REMEMBER, CHANGING)                                     \
    X(DO_DISABLE_SELF, "disable-self", "", REMEMBER, CHANGING)                              \
    X(DO_SET_GOAL, "set-goal", "gi", REMEMBER, CHANGING)                                    \
    X(DO_SET_SHARED_GOAL, "set-shared-goal", "ii", REMEMBER, CHANGING)                      \
    X(DO_SET_DOCTRINE, "set-doctrine", "i", REMEMBER, CHANGING)                             \
    X(DO_SET_STRATEGIC_NUMBER, "set-strategic-number", "ni", REMEMBER, CHANGING)            \
    X(DO_GENERATE_RANDOM_NUMBER, "generate-random-number", "i", REMEMBER, CHANGING)         \
    X(DO_ENABLE_TIMER, "enable-timer", "ti", REMEMBER, CHANGING)                            \
    X(DO_DISABLE_TIMER, "disable-timer", "t", REMEMBER, CHANGING)                           \
    X(DO_ACKNOWLEDGE_TAUNT, "acknowledge-taunt", "pi", REMEMBER, CHANGING)                  \
    X(DO_ACKNOWLEDGE_EVENT, "acknowledge-event", "ii", REMEMBER, CHANGING)                  \
    X(DO_SET_SIGNAL, "set-signal", "i", REMEMBER, CHANGING)                                 \
    X(DO_CLEAR_TRIBUTE_MEMORY, "clear-tribute-memory", "pm", REMEMBER, CHANGING)            \
    X(DO_TRAIN, "train", "u", PRODUCE, CHANGING)                                            \
    X(DO_RESEARCH, "research", "r", PRODUCE, CHANGING)                                      \
    X(DO_BUILD, "build", "u", PRODUCE, CHANGING)                                            \
    X(DO_BUILD_FORWARD, "build-forward", "u", PRODUCE, CHANGING)                            \
    X(DO_ENABLE_WALL_PLACEMENT, "enable-wall-placement", "i", FIGHT, CHANGING)              \
    X(DO_BUILD_WALL, "build-wall", "ii", FIGHT, CHANGING)                                   \
    X(DO_BUILD_GATE, "build-gate", "i", FIGHT, CHANGING)                                    \
    X(DO_DELETE_UNIT, "delete-unit", "u", PRODUCE, CHANGING)                                \
    X(DO_DELETE_BUILDING, "delete-building", "u", PRODUCE, CHANGING)                        \
    X(DO_BUY_COMMODITY, "buy-commodity", "m", PRODUCE, CHANGING)                            \
    X(DO_SELL_COMMODITY, "sell-commodity", "m", PRODUCE, CHANGING)                          \
    X(DO_SET_ESCROW_PERCENTAGE, "set-escrow-percentage", "mi", PRODUCE, CHANGING)           \
    X(DO_RELEASE_ESCROW, "release-escrow", "m", PRODUCE, CHANGING)                          \
    X(DO_CC_ADD_RESOURCE, "cc-add-resource", "mi", PRODUCE, CHANGING)                       \
    X(DO_ATTACK_NOW, "attack-now", "", FIGHT, CHANGING)                                     \
    X(DO_SET_STANCE, "set-stance", "pi", FIGHT, CHANGING)                                   \
    X(DO_TRIBUTE_TO_PLAYER, "tribute-to-player", "pmi", FIGHT, CHANGING)                    \
    X(DO_SPY, "spy", "", FIGHT, CHANGING)                                                   \
    X(DO_RESIGN, "resign", "", FIGHT, CHANGING)                                             \
    LACKING(DO_SET_DIFFICULTY_PARAMETER, "set-difficulty-parameter", "ii", REFLEXES)        \
    X(DO_CHAT_TO_ALL, "chat-to-all", "s", SPEAK, CHANGING)                                  \
    X(DO_CHAT_TO_ALLIES, "chat-to-allies", "s", SPEAK, CHANGING)                            \
    X(DO_CHAT_TO_ENEMIES, "chat-to-enemies", "s", SPEAK, CHANGING)                          \
    X(DO_CHAT_TO_PLAYER, "chat-to-player", "ps", SPEAK, CHANGING)                           \
    X(DO_CHAT_LOCAL, "chat-local", "s", SPEAK, CHANGING)                                    \
    X(DO_CHAT_LOCAL_TO_SELF, "chat-local-to-self", "s", SPEAK, CHANGING)                    \
    X(DO_CHAT_TO_ALL_USING_ID, "chat-to-all-using-id", "i", SPEAK, CHANGING)                \
    X(DO_CHAT_TO_ALLIES_USING_ID, "chat-to-allies-using-id", "i", SPEAK, CHANGING)          \
    X(DO_CHAT_TO_ENEMIES_USING_ID, "chat-to-enemies-using-id", "i", SPEAK, CHANGING)        \
    X(DO_CHAT_TO_PLAYER_USING_ID, "chat-to-player-using-id", "pi", SPEAK, CHANGING)         \
    X(DO_CHAT_LOCAL_USING_ID, "chat-local-using-id", "i", SPEAK, CHANGING)                  \
    X(DO_CHAT_TO_ALL_USING_RANGE, "chat-to-all-using-range", "ii", SPEAK, CHANGING)         \
    X(DO_CHAT_TO_ALLIES_USING_RANGE, "chat-to-allies-using-range", "ii", SPEAK, CHANGING)   \
    X(DO_CHAT_TO_ENEMIES_USING_RANGE, "chat-to-enemies-using-range", "ii", SPEAK, CHANGING) \
    X(DO_CHAT_TO_PLAYER_USING_RANGE, "chat-to-player-using-range", "pii", SPEAK, CHANGING)  \
    X(DO_CHAT_LOCAL_USING_RANGE, "chat-local-using-range", "ii", SPEAK, CHANGING)           \
    X(DO_TAUNT, "taunt", "i", SPEAK, CHANGING)                                              \
    X(DO_TAUNT_USING_RANGE, "taunt-using-range", "ii", SPEAK, CHANGING)                     \
    X(DO_CHAT_TRACE, "chat-trace", "i", SPEAK, CHANGING)                                    \
    X(DO_LOG, "log", "s", SPEAK, CHANGING)                                                  \
    X(DO_LOG_TRACE, "log-trace", "i", SPEAK, CHANGING)                                      \
    X(DO_SET_AUTHOR_NAME, "set-author-name", "a", SPEAK, CHANGING)                          \
    X(DO_SET_AUTHOR_EMAIL, "set-author-email", "a", SPEAK, CHANGING)                        \
    X(DO_SET_AUTHOR_VERSION, "set-author-version", "a", SPEAK, CHANGING)                    \
    X(DO_ENABLE_RULE, "enable-rule", "i", SPEAK, CHANGING)                                  \
    X(DO_DISABLE_RULE, "disable-rule", "i", SPEAK, CHANGING)

#define KEYWORD_ENUMERATOR(keyword, ...) keyword,

typedef enum Keyword {
    LOGIC_NOT,
    LOGIC_AND,
    LOGIC_OR,
    LOGIC_NAND,
    LOGIC_NOR,
    LOGIC_XOR,
    LOGIC_XNOR,
    FACT_KEYWORDS(KEYWORD_ENUMERATOR, KEYWORD_ENUMERATOR)   // from FACT_TRUE
    ACTION_KEYWORDS(KEYWORD_ENUMERATOR, KEYWORD_ENUMERATOR) // from DO_NOTHING
        KEYWORD_COUNT
} Keyword;

typedef enum Parameter {
    PARAMETER_ANY = 'a',
    PARAMETER_GOAL = 'g',
    PARAMETER_INTEGER = 'i',
    PARAMETER_STOCK = 'm',
    PARAMETER_NUMBER = 'n', // a strategic number
    PARAMETER_COMPARISON = 'o',
    PARAMETER_PLAYER = 'p',
    PARAMETER_TECH = 'r',
    PARAMETER_STRING = 's',
    PARAMETER_TIMER = 't',
    PARAMETER_UNIT = 'u'
} Parameter;

// Which function answers the fact or carries out the action.
typedef enum Topic {
    TOPIC_NONE,
    TOPIC_MATCH,
    TOPIC_MEMORY,
    TOPIC_STANDING,
    TOPIC_ECONOMY,
    TOPIC_OWN,
    TOPIC_MAKING,
    TOPIC_RESEARCH,
    TOPIC_WALLS,
    TOPIC_WAR,
    TOPIC_PLAYERS,
    TOPIC_COUNTS,
    TOPIC_REMEMBER,
    TOPIC_PRODUCE,
    TOPIC_FIGHT,
    TOPIC_SPEAK
} Topic;

// How what a fact measures can change during a match.
typedef enum Span {
    SPAN_CHANGING,
    SPAN_RISING,
    SPAN_FIXED
} Span;

typedef struct KeywordInfo {
    const char *name;
    const char *parameters;
    const char *lack; // why it has no effect, or NULL
    uint8_t topic;
    uint8_t span;
} KeywordInfo;

extern const KeywordInfo KEYWORDS[KEYWORD_COUNT];

static inline bool keyword_is_logic(Keyword keyword)
{
    return keyword < FACT_TRUE;
}

static inline bool keyword_is_action(Keyword keyword)
{
    return keyword >= DO_NOTHING;
}

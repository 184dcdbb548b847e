// Strategic numbers: the integers through which a script steers the executor. Any thread.
#pragma once

#include "sim/setup.h"

enum {
    NUMBER_LIMIT = 512
};

// Those that the executor reads: X(enumerator, name, id, default). Every other id only stores its value.
#define HEEDED_NUMBERS(X)                                                                      \
    X(SN_PERCENT_CIVILIAN_EXPLORERS, "sn-percent-civilian-explorers", 0, 34)                   \
    X(SN_PERCENT_CIVILIAN_BUILDERS, "sn-percent-civilian-builders", 1, 0)                      \
    X(SN_CAP_CIVILIAN_EXPLORERS, "sn-cap-civilian-explorers", 3, 2)                            \
    X(SN_CAP_CIVILIAN_BUILDERS, "sn-cap-civilian-builders", 4, 2)                              \
    X(SN_CAP_CIVILIAN_GATHERERS, "sn-cap-civilian-gatherers", 5, -1)                           \
    X(SN_MINIMUM_ATTACK_GROUP_SIZE, "sn-minimum-attack-group-size", 16, 4)                     \
    X(SN_TOTAL_NUMBER_EXPLORERS, "sn-total-number-explorers", 18, 4)                           \
    X(SN_PERCENT_ENEMY_SIGHTED_RESPONSE, "sn-percent-enemy-sighted-response", 19, 50)          \
    X(SN_ENEMY_SIGHTED_RESPONSE_DISTANCE, "sn-enemy-sighted-response-distance", 20, 25)        \
    X(SN_SENTRY_DISTANCE, "sn-sentry-distance", 22, 12)                                        \
    X(SN_MINIMUM_DEFEND_GROUP_SIZE, "sn-minimum-defend-group-size", 25, 1)                     \
    X(SN_MAXIMUM_ATTACK_GROUP_SIZE, "sn-maximum-attack-group-size", 26, 10)                    \
    X(SN_MAXIMUM_DEFEND_GROUP_SIZE, "sn-maximum-defend-group-size", 28, 4)                     \
    X(SN_MINIMUM_CIVILIAN_EXPLORERS, "sn-minimum-civilian-explorers", 35, 0)                   \
    X(SN_NUMBER_ATTACK_GROUPS, "sn-number-attack-groups", 36, 0)                               \
    X(SN_NUMBER_DEFEND_GROUPS, "sn-number-defend-groups", 38, 0)                               \
    X(SN_ATTACK_GROUP_GATHER_SPACING, "sn-attack-group-gather-spacing", 41, 4)                 \
    X(SN_NUMBER_EXPLORE_GROUPS, "sn-number-explore-groups", 42, 0)                             \
    X(SN_MINIMUM_EXPLORE_GROUP_SIZE, "sn-minimum-explore-group-size", 43, 1)                   \
    X(SN_MAXIMUM_EXPLORE_GROUP_SIZE, "sn-maximum-explore-group-size", 44, 1)                   \
    X(SN_GOLD_DEFEND_PRIORITY, "sn-gold-defend-priority", 50, 0)                               \
    X(SN_STONE_DEFEND_PRIORITY, "sn-stone-defend-priority", 51, 0)                             \
    X(SN_FORAGE_DEFEND_PRIORITY, "sn-forage-defend-priority", 52, 0)                           \
    X(SN_RELIC_DEFEND_PRIORITY, "sn-relic-defend-priority", 55, 0)                             \
    X(SN_TOWN_DEFEND_PRIORITY, "sn-town-defend-priority", 56, 7)                               \
    X(SN_DEFENSE_DISTANCE, "sn-defense-distance", 57, 3)                                       \
    X(SN_NUMBER_BOAT_ATTACK_GROUPS, "sn-number-boat-attack-groups", 58, 0)                     \
    X(SN_MINIMUM_BOAT_ATTACK_GROUP_SIZE, "sn-minimum-boat-attack-group-size", 59, 1)           \
    X(SN_MAXIMUM_BOAT_ATTACK_GROUP_SIZE, "sn-maximum-boat-attack-group-size", 60, 5)           \
    X(SN_NUMBER_BOAT_EXPLORE_GROUPS, "sn-number-boat-explore-groups", 61, 0)                   \
    X(SN_MINIMUM_BOAT_EXPLORE_GROUP_SIZE, "sn-minimum-boat-explore-group-size", 62, 1)         \
    X(SN_MAXIMUM_BOAT_EXPLORE_GROUP_SIZE, "sn-maximum-boat-explore-group-size", 63, 2)         \
    X(SN_DOCK_DEFEND_PRIORITY, "sn-dock-defend-priority", 70, 0)                               \
    X(SN_SENTRY_DISTANCE_VARIATION, "sn-sentry-distance-variation", 72, 2)                     \
    X(SN_MINIMUM_TOWN_SIZE, "sn-minimum-town-size", 73, 12)                                    \
    X(SN_MAXIMUM_TOWN_SIZE, "sn-maximum-town-size", 74, 20)                                    \
    X(SN_TARGET_EVALUATION_DISTANCE, "sn-target-evaluation-distance", 77, 50)                  \
    X(SN_TARGET_EVALUATION_HITPOINTS, "sn-target-evaluation-hitpoints", 78, 0)                 \
    X(SN_TARGET_EVALUATION_DAMAGE_CAPABILITY, "sn-target-evaluation-damage-capability", 79, 0) \
    X(SN_TARGET_EVALUATION_RANDOMNESS, "sn-target-evaluation-randomness", 83, 0)               \
    X(SN_CAMP_MAX_DISTANCE, "sn-camp-max-distance", 86, 25)                                    \
    X(SN_MILL_MAX_DISTANCE, "sn-mill-max-distance", 87, 100)                                   \
    X(SN_SCALE_MINIMUM_ATTACK_GROUP_SIZE, "sn-scale-minimum-attack-group-size", 93, 1)         \
    X(SN_SCALE_MAXIMUM_ATTACK_GROUP_SIZE, "sn-scale-maximum-attack-group-size", 94, 0)         \
    X(SN_ATTACK_GROUP_SIZE_RANDOMNESS, "sn-attack-group-size-randomness", 98, 1)               \
    X(SN_SCALING_FREQUENCY, "sn-scaling-frequency", 99, 10)                                    \
    X(SN_MAXIMUM_GAIA_ATTACK_RESPONSE, "sn-maximum-gaia-attack-response", 100, 3)              \
    X(SN_INITIAL_ATTACK_DELAY, "sn-initial-attack-delay", 104, 0)                              \
    X(SN_SPECIAL_ATTACK_TYPE1, "sn-special-attack-type1", 106, -1)                             \
    X(SN_SPECIAL_ATTACK_TYPE3, "sn-special-attack-type3", 108, -1)                             \
    X(SN_SPECIAL_ATTACK_INFLUENCE1, "sn-special-attack-influence1", 109, 0)                    \
    X(SN_SPECIAL_ATTACK_INFLUENCE3, "sn-special-attack-influence3", 111, 0)                    \
    X(SN_MINIMUM_WATER_BODY_SIZE_FOR_DOCK, "sn-minimum-water-body-size-for-dock", 112, 300)    \
    X(SN_FOOD_GATHERER_PERCENTAGE, "sn-food-gatherer-percentage", 117, 0)                      \
    X(SN_GOLD_GATHERER_PERCENTAGE, "sn-gold-gatherer-percentage", 118, 0)                      \
    X(SN_STONE_GATHERER_PERCENTAGE, "sn-stone-gatherer-percentage", 119, 0)                    \
    X(SN_WOOD_GATHERER_PERCENTAGE, "sn-wood-gatherer-percentage", 120, 0)                      \
    X(SN_TARGET_EVALUATION_SIEGE_WEAPON, "sn-target-evaluation-siege-weapon", 123, 0)          \
    X(SN_INITIAL_ATTACK_DELAY_TYPE, "sn-initial-attack-delay-type", 134, 0)                    \
    X(SN_BLOT_EXPLORATION_MAP, "sn-blot-exploration-map", 135, 1)                              \
    X(SN_TASK_UNGROUPED_SOLDIERS, "sn-task-ungrouped-soldiers", 143, 1)                        \
    X(SN_TARGET_EVALUATION_BOAT, "sn-target-evaluation-boat", 144, 0)                          \
    X(SN_FOOD_DROPSITE_DISTANCE, "sn-food-dropsite-distance", 163, 3)                          \
    X(SN_WOOD_DROPSITE_DISTANCE, "sn-wood-dropsite-distance", 164, 3)                          \
    X(SN_STONE_DROPSITE_DISTANCE, "sn-stone-dropsite-distance", 165, 3)                        \
    X(SN_GOLD_DROPSITE_DISTANCE, "sn-gold-dropsite-distance", 166, 3)                          \
    X(SN_INITIAL_EXPLORATION_REQUIRED, "sn-initial-exploration-required", 167, 2)              \
    X(SN_TARGET_EVALUATION_TIME_KILL_RATIO, "sn-target-evaluation-time-kill-ratio", 184, 20)   \
    X(SN_TARGET_EVALUATION_IN_PROGRESS, "sn-target-evaluation-in-progress", 185, 50)           \
    X(SN_ATTACK_WINNING_PLAYER, "sn-attack-winning-player", 188, 1)                            \
    X(SN_ATTACK_WINNING_PLAYER_FACTOR, "sn-attack-winning-player-factor", 195, 25)             \
    X(SN_COOP_SHARE_ATTACKING, "sn-coop-share-attacking", 196, 1)                              \
    X(SN_COOP_SHARE_ATTACKING_INTERVAL, "sn-coop-share-attacking-interval", 197, 120)          \
    X(SN_MINIMUM_BOAR_HUNT_GROUP_SIZE, "sn-minimum-boar-hunt-group-size", 204, 5)              \
    X(SN_ALLOW_CIVILIAN_DEFENSE, "sn-allow-civilian-defense", 225, 1)                          \
    X(SN_NUMBER_FORWARD_BUILDERS, "sn-number-forward-builders", 226, 0)                        \
    X(SN_PERCENT_ATTACK_SOLDIERS, "sn-percent-attack-soldiers", 227, 75)                       \
    X(SN_PERCENT_ATTACK_BOATS, "sn-percent-attack-boats", 228, 75)                             \
    X(SN_DO_NOT_SCALE_FOR_DIFFICULTY_LEVEL, "sn-do-not-scale-for-difficulty-level", 229, 0)    \
    X(SN_GROUP_FORM_DISTANCE, "sn-group-form-distance", 230, 20)                               \
    X(SN_GATHER_DEFENSE_UNITS, "sn-gather-defense-units", 232, 0)                              \
    X(SN_MAXIMUM_WOOD_DROP_DISTANCE, "sn-maximum-wood-drop-distance", 233, -1)                 \
    X(SN_MAXIMUM_FOOD_DROP_DISTANCE, "sn-maximum-food-drop-distance", 234, -1)                 \
    X(SN_MAXIMUM_HUNT_DROP_DISTANCE, "sn-maximum-hunt-drop-distance", 235, -1)                 \
    X(SN_MAXIMUM_FISH_BOAT_DROP_DISTANCE, "sn-maximum-fish-boat-drop-distance", 236, -1)       \
    X(SN_MAXIMUM_GOLD_DROP_DISTANCE, "sn-maximum-gold-drop-distance", 237, -1)                 \
    X(SN_MAXIMUM_STONE_DROP_DISTANCE, "sn-maximum-stone-drop-distance", 238, -1)               \
    X(SN_GATHER_IDLE_SOLDIERS_AT_CENTER, "sn-gather-idle-soldiers-at-center", 239, -1)         \
    X(SN_ENABLE_NEW_BUILDING_SYSTEM, "sn-enable-new-building-system", 242, 0)

#define NUMBER_ENUMERATOR(enumerator, name, id, initial) enumerator = (id),

typedef enum StrategicNumber {
    HEEDED_NUMBERS(NUMBER_ENUMERATOR)
} StrategicNumber;

typedef struct NumberInfo {
    const char *name;
    int16_t id;
    int16_t initial;
    bool heeded;
} NumberInfo;

extern const NumberInfo NUMBERS[];
extern const uint32_t NUMBER_COUNT;

// NULL for an id with no name, which scripts use as a variable.
const NumberInfo *number_find(int32_t id);

// Fills all NUMBER_LIMIT of them with their defaults.
void numbers_reset(int32_t *numbers);

// Stores a value as set-strategic-number does: the lower difficulties get smaller attack groups.
void numbers_set(int32_t *numbers, int32_t id, int32_t value, Difficulty difficulty);

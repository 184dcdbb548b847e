// Strategic numbers: the integers through which a script steers the executor. Any thread.
#pragma once

#include "sim/setup.h"

enum {
    NUMBER_LIMIT = 512
};

// Those that the executor reads: X(enumerator, name, id, default). Every other id only stores its value.
#define HEEDED_NUMBERS(X)                                                                   \
    X(SN_PERCENT_CIVILIAN_EXPLORERS, "sn-percent-civilian-explorers", 0, 34)                \
    X(SN_CAP_CIVILIAN_EXPLORERS, "sn-cap-civilian-explorers", 3, 2)                         \
    X(SN_CAP_CIVILIAN_BUILDERS, "sn-cap-civilian-builders", 4, 2)                           \
    X(SN_CAP_CIVILIAN_GATHERERS, "sn-cap-civilian-gatherers", 5, -1)                        \
    X(SN_MINIMUM_ATTACK_GROUP_SIZE, "sn-minimum-attack-group-size", 16, 4)                  \
    X(SN_TOTAL_NUMBER_EXPLORERS, "sn-total-number-explorers", 18, 4)                        \
    X(SN_PERCENT_ENEMY_SIGHTED_RESPONSE, "sn-percent-enemy-sighted-response", 19, 50)       \
    X(SN_ENEMY_SIGHTED_RESPONSE_DISTANCE, "sn-enemy-sighted-response-distance", 20, 25)     \
    X(SN_MAXIMUM_ATTACK_GROUP_SIZE, "sn-maximum-attack-group-size", 26, 10)                 \
    X(SN_NUMBER_ATTACK_GROUPS, "sn-number-attack-groups", 36, 0)                            \
    X(SN_ATTACK_GROUP_GATHER_SPACING, "sn-attack-group-gather-spacing", 41, 4)              \
    X(SN_NUMBER_EXPLORE_GROUPS, "sn-number-explore-groups", 42, 0)                          \
    X(SN_MINIMUM_TOWN_SIZE, "sn-minimum-town-size", 73, 12)                                 \
    X(SN_MAXIMUM_TOWN_SIZE, "sn-maximum-town-size", 74, 20)                                 \
    X(SN_CAMP_MAX_DISTANCE, "sn-camp-max-distance", 86, 25)                                 \
    X(SN_MILL_MAX_DISTANCE, "sn-mill-max-distance", 87, 100)                                \
    X(SN_SCALE_MINIMUM_ATTACK_GROUP_SIZE, "sn-scale-minimum-attack-group-size", 93, 1)      \
    X(SN_SCALE_MAXIMUM_ATTACK_GROUP_SIZE, "sn-scale-maximum-attack-group-size", 94, 0)      \
    X(SN_ATTACK_GROUP_SIZE_RANDOMNESS, "sn-attack-group-size-randomness", 98, 1)            \
    X(SN_SCALING_FREQUENCY, "sn-scaling-frequency", 99, 10)                                 \
    X(SN_INITIAL_ATTACK_DELAY, "sn-initial-attack-delay", 104, 0)                           \
    X(SN_FOOD_GATHERER_PERCENTAGE, "sn-food-gatherer-percentage", 117, 0)                   \
    X(SN_GOLD_GATHERER_PERCENTAGE, "sn-gold-gatherer-percentage", 118, 0)                   \
    X(SN_STONE_GATHERER_PERCENTAGE, "sn-stone-gatherer-percentage", 119, 0)                 \
    X(SN_WOOD_GATHERER_PERCENTAGE, "sn-wood-gatherer-percentage", 120, 0)                   \
    X(SN_INITIAL_ATTACK_DELAY_TYPE, "sn-initial-attack-delay-type", 134, 0)                 \
    X(SN_STONE_DROPSITE_DISTANCE, "sn-stone-dropsite-distance", 165, 3)                     \
    X(SN_GOLD_DROPSITE_DISTANCE, "sn-gold-dropsite-distance", 166, 3)                       \
    X(SN_INITIAL_EXPLORATION_REQUIRED, "sn-initial-exploration-required", 167, 2)           \
    X(SN_MINIMUM_BOAR_HUNT_GROUP_SIZE, "sn-minimum-boar-hunt-group-size", 204, 5)           \
    X(SN_ALLOW_CIVILIAN_DEFENSE, "sn-allow-civilian-defense", 225, 1)                       \
    X(SN_PERCENT_ATTACK_SOLDIERS, "sn-percent-attack-soldiers", 227, 75)                    \
    X(SN_DO_NOT_SCALE_FOR_DIFFICULTY_LEVEL, "sn-do-not-scale-for-difficulty-level", 229, 0) \
    X(SN_GATHER_DEFENSE_UNITS, "sn-gather-defense-units", 232, 0)                           \
    X(SN_MAXIMUM_WOOD_DROP_DISTANCE, "sn-maximum-wood-drop-distance", 233, -1)              \
    X(SN_MAXIMUM_FOOD_DROP_DISTANCE, "sn-maximum-food-drop-distance", 234, -1)              \
    X(SN_MAXIMUM_HUNT_DROP_DISTANCE, "sn-maximum-hunt-drop-distance", 235, -1)              \
    X(SN_MAXIMUM_GOLD_DROP_DISTANCE, "sn-maximum-gold-drop-distance", 237, -1)              \
    X(SN_MAXIMUM_STONE_DROP_DISTANCE, "sn-maximum-stone-drop-distance", 238, -1)            \
    X(SN_GATHER_IDLE_SOLDIERS_AT_CENTER, "sn-gather-idle-soldiers-at-center", 239, -1)      \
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

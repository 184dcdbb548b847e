#include "ai/script/numbers.h"

#include "core/check.h"
#include "core/fixed.h"

#include <string.h>

#define HEEDED(enumerator, name, id, initial) {name, id, initial, true},

const NumberInfo NUMBERS[] = {
    HEEDED_NUMBERS(HEEDED) // and those that only store their value:
    {"sn-percent-civilian-gatherers", 2, 66, false},
    {"sn-relic-return-distance", 23, 10, false},
    {"sn-minimum-peace-like-level", 29, 85, false},
    {"sn-percent-exploration-required", 32, 100, false},
    {"sn-zero-priority-distance", 34, 50, false},
    {"sn-number-boat-defend-groups", 67, 0, false},
    {"sn-minimum-boat-defend-group-size", 68, 0, false},
    {"sn-maximum-boat-defend-group-size", 69, 0, false},
    {"sn-group-commander-selection-method", 75, 3, false},
    {"sn-consecutive-idle-unit-limit", 76, 15, false},
    {"sn-target-evaluation-kills", 80, 0, false},
    {"sn-target-evaluation-ally-proximity", 81, 0, false},
    {"sn-target-evaluation-rof", 82, 0, false},
    {"sn-target-evaluation-attack-attempts", 89, -25, false},
    {"sn-target-evaluation-range", 90, 0, false},
    {"sn-defend-overlap-distance", 92, 5, false},
    {"sn-build-frequency", 101, 1, false},
    {"sn-attack-separation-time-randomness", 102, 15, false},
    {"sn-attack-intelligence", 103, 0, false},
    {"sn-save-scenario-information", 105, 0, false},
    {"sn-special-attack-type2", 107, -1, false},
    {"sn-special-attack-influence2", 110, 0, false},
    {"sn-number-build-attempts-before-skip", 114, 25, false},
    {"sn-max-skips-per-attempt", 115, 10, false},
    {"sn-target-evaluation-continent", 122, 100, false},
    {"sn-group-leader-defense-distance", 131, 3, false},
    {"sn-blot-size", 136, 15, false},
    {"sn-add-starting-resource-food", 138, 0, false},
    {"sn-add-starting-resource-gold", 139, 0, false},
    {"sn-add-starting-resource-stone", 140, 0, false},
    {"sn-add-starting-resource-wood", 141, 0, false},
    {"sn-intelligent-gathering", 142, 0, false},
    {"sn-number-enemy-objects-required", 145, 10, false},
    {"sn-number-max-skip-cycles", 146, 50, false},
    {"sn-retask-gather-amount", 148, 20, false},
    {"sn-max-retask-gather-amount", 149, 40, false},
    {"sn-food-modifier-percentage", 156, 0, false},
    {"sn-wood-modifier-percentage", 157, 0, false},
    {"sn-stone-modifier-percentage", 158, 0, false},
    {"sn-gold-modifier-percentage", 159, 0, false},
    {"sn-max-build-plan-gatherer-percentage", 160, 50, false},
    {"sn-random-placement-factor", 168, 50, false},
    {"sn-required-forest-tiles", 169, 10, false},
    {"sn-attack-diplomacy-impact", 178, 10, false},
    {"sn-percent-half-exploration", 179, 30, false},
    {"sn-coop-share-information", 194, 1, false},
    {"sn-percentage-explore-exterminators", 198, 50, false},
    {"sn-track-player-history", 201, 0, false},
    {"sn-minimum-dropsite-buffer", 202, 25, false},
    {"sn-use-by-type-max-gathering", 203, 0, false},
    {"sn-minimum-amount-for-trading", 216, 50, false},
    {"sn-easiest-reaction-percentage", 218, 100, false},
    {"sn-easier-reaction-percentage", 219, 100, false},
    {"sn-hits-before-alliance-change", 221, 3, false},
    {"sn-ignore-attack-group-under-attack", 231, 0, false},
    {"sn-garrison-rams", 240, 1, false},
    {"sn-do-not-transport-from-same-zone", 241, 0, false},
    {"sn-percent-building-cancellation", 243, 100, false},
    {"sn-enable-boar-hunting", 244, 0, false},
    {"sn-minimum-number-hunters", 245, 0, false},
    {"sn-object-repair-level", 246, 16387, false},
    {"sn-enable-patrol-attack", 247, 0, false},
    {"sn-dropsite-separation-distance", 248, 10, false},
    {"sn-target-player-number", 249, 0, false},
    {"sn-safe-town-size", 250, 255, false},
    {"sn-focus-player-number", 251, 0, false},
    {"sn-minimum-boar-lure-group-size", 252, 0, false},
    {"sn-preferred-mill-placement", 253, 0, false},
    {"sn-enable-offensive-priority", 254, 0, false},
    {"sn-building-targeting-mode", 255, 0, false},
    {"sn-home-exploration-time", 256, 300, false},
    {"sn-number-civilian-militia", 257, 10, false},
    {"sn-allow-civilian-offense", 258, 0, false},
    {"sn-preferred-trade-distance", 259, 100, false},
    {"sn-lumber-camp-max-distance", 260, 0, false},
    {"sn-mining-camp-max-distance", 261, 0, false},
    {"sn-wall-targeting-mode", 262, 0, false},
    {"sn-livestock-to-town-center", 263, 0, false},
    {"sn-enable-training-queue", 264, 0, false},
    {"sn-ignore-tower-elevation", 265, 0, false},
    {"sn-town-center-placement", 266, 0, false},
    {"sn-disable-tower-priority", 267, 0, false},
    {"sn-placement-zone-size", 268, 20, false},
    {"sn-placement-fail-delta", 269, 0, false},
    {"sn-placement-to-center", 270, 0, false},
    {"sn-disable-attack-groups", 271, 0, false},
    {"sn-allow-adjacent-dropsites", 272, 0, false},
    {"sn-defer-dropsite-update", 273, 0, false},
    {"sn-maximum-garrison-fill", 274, 0, false},
    {"sn-number-garrison-units", 275, 0, false},
    {"sn-filter-under-attack", 276, 0, false},
    {"sn-disable-defend-groups", 277, 0, false},
    {"sn-dock-placement-mode", 278, 0, false},
    {"sn-dock-proximity-factor", 279, 10000, false},
    {"sn-dock-avoidance-factor", 280, 1000, false},
    {"sn-dock-training-filter", 281, 0, false},
    {"sn-free-siege-targeting", 282, 0, false},
    {"sn-warship-targeting-mode", 283, 0, false},
    {"sn-disable-sighted-response-cap", 284, 0, false},
    {"sn-disable-builder-assistance", 285, 0, false},
    {"sn-local-targeting-mode", 286, 0, false},
    {"sn-number-tasked-units", 288, 0, false},
    {"sn-disable-villager-garrison", 291, 0, false},
    {"sn-target-point-adjustment", 292, 0, false},
    {"sn-unexplored-construction", 293, 0, false},
    {"sn-disable-trade-evasion", 294, 0, false},
    {"sn-boar-lure-destination", 295, 0, false},
};

const uint32_t NUMBER_COUNT = COUNT_OF(NUMBERS);

const NumberInfo *number_find(int32_t id)
{
    for (uint32_t i = 0; i < NUMBER_COUNT; i++) {
        if (NUMBERS[i].id == id) {
            return &NUMBERS[i];
        }
    }
    return NULL;
}

void numbers_reset(int32_t *numbers)
{
    memset(numbers, 0, NUMBER_LIMIT * sizeof *numbers);
    for (uint32_t i = 0; i < NUMBER_COUNT; i++) {
        numbers[NUMBERS[i].id] = NUMBERS[i].initial;
    }
}

void numbers_set(int32_t *numbers, int32_t id, int32_t value, Difficulty difficulty)
{
    static const int32_t PERCENT[] = {100, 100, 75, 50, 25}; // by Difficulty
    bool scales = id == SN_MINIMUM_ATTACK_GROUP_SIZE || id == SN_MAXIMUM_ATTACK_GROUP_SIZE ||
                  id == SN_PERCENT_ATTACK_SOLDIERS || id == SN_MINIMUM_BOAT_ATTACK_GROUP_SIZE ||
                  id == SN_MAXIMUM_BOAT_ATTACK_GROUP_SIZE || id == SN_PERCENT_ATTACK_BOATS;
    if (scales && value > 0 && numbers[SN_DO_NOT_SCALE_FOR_DIFFICULTY_LEVEL] != 1) {
        value = max_i32(1, (int32_t)((int64_t)value * PERCENT[difficulty] / 100));
    }
    numbers[id] = value;
}

// One player's copy of the unit and technology tables, which effects change. It is a cache: the civilisation and the
// list of effects applied so far make it again.
#pragma once

#include "sim/rules/rules.h"

typedef struct PlayerRules {
    UnitType *units; // Rules.unit_count; what the civilisation lacks is taken from Gaia's table, disabled
    Tech *techs;     // Rules.tech_count; those of other civilisations are disabled
} PlayerRules;

// Starts afresh from the civilisation's tables, with no effect applied. `player` is zeroed or was reset before.
void player_rules_reset(PlayerRules *player, const Rules *rules, uint32_t civ);
void player_rules_free(PlayerRules *player);

// Runs the effect's commands in order. `resources` holds MAX_RESOURCES amounts in thousandths, or is NULL when the
// cache is being made again and they have been changed already. NO_ID does nothing.
//
// An upgrade gives a slot another's figures and tasks, and sets `shown_as`. The slot keeps its place in the game: its
// kind, whether it is enabled, where it is made, its drop sites, the technology that it grants and its other forms.
// No effect changes the size of a building, so the ground that one blocks stays the same while it stands.
void player_rules_apply(PlayerRules *player, const Rules *rules, EffectId effect, int64_t *resources);

// What mods need of the catalogue. The ids of their units are dealt as the rules load, so their looks name units and
// technologies instead. For the thread that finds looks.
#pragma once

#include "gfx/art/art.h"
#include "sim/rules/rules.h"

// Points the looks that give names at the ids of these rules. `warnings`, which may be NULL, hears of unknown names.
void art_follow_rules(Art *art, const Rules *rules, Warnings *warnings);

// Whether a mod's changes give it its look, which then comes before the original game's art.
bool art_unit_is_modded(const Art *art, int32_t unit);
bool art_tech_is_modded(const Art *art, int32_t tech);

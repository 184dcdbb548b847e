#include "gfx/art/model/mod_looks.h"

#include "gfx/art/model/catalogue.h"

void art_follow_rules(Art *art, const Rules *rules, Warnings *warnings)
{
    const Outline *outline = &art->script.outline;
    for (uint32_t i = 0; i < art->claims.count; i++) {
        Claim *claim = &art->claims.items[i];
        if (claim->name.length == 0) {
            continue;
        }
        const bool is_unit = claim->kind == CLAIM_UNIT;
        claim->id = is_unit ? rules_find_unit(rules, claim->name) : rules_find_tech(rules, claim->name);
        if (claim->id == NO_ID) {
            const Look *look = &art->looks.items[claim->look];
            const Line *line = &outline->lines.items[look->statement];
            warn_at(warnings, outline->files.items[line->file].name, line->number,
                    "the look '%s' is for '%.*s', which is not a %s of these rules", look->name, WORD_ARGS(claim->name),
                    is_unit ? "unit" : "technology");
            claim->id = UNKNOWN_ID;
        }
    }
}

static bool is_modded(const Art *art, ClaimKind kind, int32_t id)
{
    for (uint32_t i = art->claims.count; i-- > 0;) {
        const Claim *claim = &art->claims.items[i];
        if (claim->kind == kind && claim->id == id) {
            return art->looks.items[claim->look].statement >= art->script.outline.first_change;
        }
    }
    return false;
}

bool art_unit_is_modded(const Art *art, int32_t unit)
{
    return is_modded(art, CLAIM_UNIT, unit);
}

bool art_tech_is_modded(const Art *art, int32_t tech)
{
    return is_modded(art, CLAIM_TECH, tech);
}

#include "sim/scenario/clause.h"

#include "sim/command.h"
#include "sim/rules/rules.h"

enum {
    MAX_AMOUNT = 1000000000,
    MAX_SECONDS = 1000000
};

#define P(name) PART_BIT(name)
#define FILTERS (P(UNIT) | P(CLASS) | P(KIND) | P(AREA))
#define ANY_OBJECTS (P(OBJECTS) | P(PLAYER) | FILTERS)

static const ClauseForm FORMS[EFFECT_END] = {
    [IF_IN_AREA] = {"in-area", P(OBJECTS) | P(AREA), P(AMOUNT)},
    [IF_NEAR] = {"near", P(OBJECTS) | P(TARGET), 0},
    [IF_OWNS] = {"owns", P(PLAYER) | P(AMOUNT), FILTERS},
    [IF_OWNS_AT_MOST] = {"owns-at-most", P(PLAYER) | P(AMOUNT), FILTERS},
    [IF_COUNT_IN_AREA] = {"count-in-area", P(AREA) | P(AMOUNT), P(PLAYER) | FILTERS},
    [IF_DESTROYED] = {"destroyed", P(OBJECTS), 0},
    [IF_CAPTURED] = {"captured", P(OBJECTS) | P(PLAYER), 0},
    [IF_RESOURCE] = {"resource", P(PLAYER) | P(RESOURCE) | P(AMOUNT), 0},
    [IF_RESEARCHED] = {"researched", P(PLAYER) | P(TECH), 0},
    [IF_TIMER] = {"timer", P(SECONDS), 0},
    [IF_SELECTED] = {"selected", P(OBJECTS), P(PLAYER)},
    [IF_SIGNAL] = {"signal", P(NUMBER), 0},
    [IF_DEFEATED] = {"defeated", P(PLAYER), 0},
    [IF_TARGETS] = {"targets", P(OBJECTS), P(TARGET)},
    [IF_VISIBLE] = {"visible", P(OBJECTS), P(PLAYER)},
    [IF_HIDDEN] = {"hidden", P(OBJECTS), P(PLAYER)},
    [IF_RESEARCHING] = {"researching", P(PLAYER) | P(TECH), 0},
    [IF_GARRISONED] = {"garrisoned", P(OBJECTS) | P(AMOUNT), 0},
    [IF_DIFFICULTY] = {"difficulty", P(LEVEL), 0},

    [THEN_DIPLOMACY] = {"diplomacy", P(PLAYER) | P(TO) | P(STANCE), 0},
    [THEN_RESEARCH] = {"research", P(PLAYER) | P(TECH), 0},
    [THEN_CHAT] = {"chat", P(PLAYER) | P(TEXT), P(SOUND)},
    [THEN_SOUND] = {"sound", P(SOUND), P(PLAYER)},
    [THEN_TRIBUTE] = {"tribute", P(PLAYER) | P(TO) | P(RESOURCE) | P(AMOUNT), 0},
    [THEN_UNLOCK] = {"unlock", 0, ANY_OBJECTS},
    [THEN_LOCK] = {"lock", 0, ANY_OBJECTS},
    [THEN_ACTIVATE] = {"activate", P(TRIGGER), 0},
    [THEN_DEACTIVATE] = {"deactivate", P(TRIGGER), 0},
    [THEN_GOAL] = {"goal", P(PLAYER) | P(NUMBER), 0},
    [THEN_CREATE] = {"create", P(PLAYER) | P(UNIT) | P(AT), P(AMOUNT)},
    [THEN_TASK] = {"task", 0, ANY_OBJECTS | P(AT) | P(TARGET)},
    [THEN_VICTORY] = {"victory", P(PLAYER), 0},
    [THEN_KILL] = {"kill", 0, ANY_OBJECTS},
    [THEN_REMOVE] = {"remove", 0, ANY_OBJECTS},
    [THEN_VIEW] = {"view", P(PLAYER) | P(AT), 0},
    [THEN_UNLOAD] = {"unload", 0, ANY_OBJECTS | P(AT)},
    [THEN_GIVE] = {"give", P(TO), ANY_OBJECTS},
    [THEN_PATROL] = {"patrol", P(AT), ANY_OBJECTS},
    [THEN_INSTRUCT] = {"instruct", P(TEXT), P(SECONDS) | P(LINE) | P(SOUND)},
    [THEN_CLEAR] = {"clear", 0, P(LINE)},
    [THEN_FREEZE] = {"freeze", 0, ANY_OBJECTS},
    [THEN_ADVANCED_BUTTONS] = {"advanced-buttons", 0, 0},
    [THEN_DAMAGE] = {"damage", P(AMOUNT), ANY_OBJECTS},
    [THEN_FOUNDATION] = {"foundation", P(PLAYER) | P(UNIT) | P(AT), 0},
    [THEN_RENAME] = {"rename", P(TEXT), ANY_OBJECTS},
    [THEN_ADD_HP] = {"add-hp", P(AMOUNT), ANY_OBJECTS},
    [THEN_ADD_ATTACK] = {"add-attack", P(AMOUNT), ANY_OBJECTS},
    [THEN_STOP] = {"stop", 0, ANY_OBJECTS},
    [THEN_DEFEAT] = {"defeat", P(PLAYER), 0},
};

const ClauseForm *clause_form(int32_t kind)
{
    return kind >= 0 && kind < EFFECT_END && FORMS[kind].name != NULL ? &FORMS[kind] : NULL;
}

const char *part_name(Part part)
{
    static const char *const NAMES[PART_COUNT] = {
        "at",       "area",   "player",  "to",     "objects", "target", "unit", "class", "kind", "tech",
        "resource", "amount", "seconds", "stance", "trigger", "number", "line", "level", "text", "sound"};
    return NAMES[part];
}

static PartRange below(uint32_t count)
{
    return (PartRange){0, saturate_i32((int64_t)count - 1)};
}

PartRange part_range(Part part, const ClauseLimits *limits)
{
    const PartRange ranges[PART_COUNT] = {
        [PART_AT] = {0, limits->side * COORD_ONE - 1},
        [PART_AREA] = {0, limits->side - 1},
        [PART_PLAYER] = {GAIA, MAX_SEATS},
        [PART_TO] = {GAIA, MAX_SEATS},
        [PART_OBJECTS] = below(limits->listed_labels),
        [PART_TARGET] = {1, saturate_i32(limits->labels)},
        [PART_UNIT] = below(limits->units),
        [PART_CLASS] = below(CLASS_LIMIT),
        [PART_KIND] = below(OBJECT_KIND_COUNT),
        [PART_TECH] = below(limits->techs),
        [PART_RESOURCE] = below(MAX_RESOURCES),
        [PART_AMOUNT] = {-MAX_AMOUNT, MAX_AMOUNT},
        [PART_SECONDS] = {0, MAX_SECONDS},
        [PART_STANCE] = below(REGARD_COUNT),
        [PART_TRIGGER] = below(limits->triggers),
        [PART_NUMBER] = below(SIGNAL_COUNT),
        [PART_LINE] = {1, INSTRUCTION_LINES},
        [PART_LEVEL] = {DIFFICULTY_HARDEST, DIFFICULTY_EASIEST},
        [PART_TEXT] = below(max_u32(limits->text_bytes, 1)),
        [PART_SOUND] = below(max_u32(limits->text_bytes, 1)),
    };
    return ranges[part];
}

static bool spans(PartRange range, int32_t low, int32_t high)
{
    return range.low <= low && low <= high && high <= range.high;
}

static bool is_in_range(const Clause *clause, Part part, PartRange range)
{
    const Point at = clause->at;
    if (part == PART_AT) {
        return spans(range, min_i32(at.x, at.y), max_i32(at.x, at.y));
    }
    if (part == PART_AREA) {
        return spans(range, clause->area.x0, clause->area.x1) && spans(range, clause->area.y0, clause->area.y1);
    }
    return spans(range, clause->values[part], clause->values[part]);
}

Part clause_fault(const Clause *clause, const ClauseLimits *limits)
{
    const ClauseForm *form = clause_form(clause->kind);
    for (Part part = 0; part < PART_COUNT; part++) {
        const bool needed = (form->needs >> part & 1U) != 0;
        const bool allowed = needed || (form->may_have >> part & 1U) != 0;
        if (clause_has(clause, part) ? !allowed || !is_in_range(clause, part, part_range(part, limits)) : needed) {
            return part;
        }
    }
    return PART_COUNT;
}

// The conditions and effects of triggers. One table says which parts each kind has, and the scene's reader and writer,
// the original's scenarios and the editor all go by it. Any thread. The enumerations are stored in saves.
#pragma once

#include "core/fixed.h"

// clang-format off
typedef enum ClauseKind {
    // Numbered as in the original's files.
    IF_IN_AREA = 1, IF_NEAR, IF_OWNS, IF_OWNS_AT_MOST, IF_COUNT_IN_AREA, IF_DESTROYED, IF_CAPTURED, IF_RESOURCE,
    IF_RESEARCHED, IF_TIMER, IF_SELECTED, IF_SIGNAL, IF_DEFEATED, IF_TARGETS, IF_VISIBLE, IF_HIDDEN, IF_RESEARCHING,
    IF_GARRISONED, IF_DIFFICULTY,
    CONDITION_END,

    // Likewise, counting from here.
    EFFECT_BASE = 64,
    THEN_DIPLOMACY, THEN_RESEARCH, THEN_CHAT, THEN_SOUND, THEN_TRIBUTE, THEN_UNLOCK, THEN_LOCK, THEN_ACTIVATE,
    THEN_DEACTIVATE, THEN_GOAL, THEN_CREATE, THEN_TASK, THEN_VICTORY, THEN_KILL, THEN_REMOVE, THEN_VIEW, THEN_UNLOAD,
    THEN_GIVE, THEN_PATROL, THEN_INSTRUCT, THEN_CLEAR, THEN_FREEZE, THEN_ADVANCED_BUTTONS, THEN_DAMAGE, THEN_FOUNDATION,
    THEN_RENAME, THEN_ADD_HP, THEN_ADD_ATTACK, THEN_STOP,
    THEN_DEFEAT, // this one is our own
    EFFECT_END
} ClauseKind;
// clang-format on

typedef enum Part {
    PART_AT,      // in Clause.at
    PART_AREA,    // in Clause.area
    PART_PLAYER,  // this and the rest are in Clause.values
    PART_TO,      // a second player
    PART_OBJECTS, // a LabelList
    PART_TARGET,  // a label
    PART_UNIT,
    PART_CLASS,
    PART_KIND, // an ObjectKind
    PART_TECH,
    PART_RESOURCE,
    PART_AMOUNT,
    PART_SECONDS,
    PART_STANCE,  // a Regard
    PART_TRIGGER, // its place among the triggers, from 0
    PART_NUMBER,  // of a script's signal or goal
    PART_LINE,    // of the instructions, from 1
    PART_LEVEL,   // a Difficulty
    PART_TEXT,    // a TextId, like the next
    PART_SOUND,
    PART_COUNT
} Part;

#define PART_BIT(name) (1U << PART_##name)

typedef enum ObjectKind {
    OBJECT_OTHER,
    OBJECT_BUILDING,
    OBJECT_CIVILIAN,
    OBJECT_MILITARY,
    OBJECT_KIND_COUNT
} ObjectKind;

enum {
    INSTRUCTION_LINES = 3,
    SIGNAL_COUNT = 256
};

typedef struct Clause {
    uint8_t kind;   // a ClauseKind
    uint32_t given; // a bit for each Part that is set
    Point at;
    TileRect area;
    int32_t values[PART_COUNT];
} Clause;

typedef struct ClauseForm {
    const char *name;  // as scenes spell it: "in-area"
    uint32_t needs;    // a bit for each Part that must be given
    uint32_t may_have; // and for each that may be
} ClauseForm;

// NULL for a number that is no ClauseKind.
const ClauseForm *clause_form(int32_t kind);

// As scenes spell it: "seconds".
const char *part_name(Part part);

// How much there is of all that a clause can name.
typedef struct ClauseLimits {
    int32_t side;
    uint32_t units, techs, labels, listed_labels, triggers, text_bytes;
} ClauseLimits;

typedef struct PartRange {
    int32_t low, high;
} PartRange;

// For PART_AREA in tiles, and for PART_AT in coordinates.
PartRange part_range(Part part, const ClauseLimits *limits);

// The first part that the clause lacks, may not have, or has out of range; PART_COUNT if all is well. Its kind must
// have a form.
Part clause_fault(const Clause *clause, const ClauseLimits *limits);

static inline bool clause_is_effect(const Clause *clause)
{
    return clause->kind > EFFECT_BASE;
}

static inline bool clause_has(const Clause *clause, Part part)
{
    return (clause->given >> part & 1U) != 0;
}

static inline int32_t clause_value(const Clause *clause, Part part, int32_t otherwise)
{
    return clause_has(clause, part) ? clause->values[part] : otherwise;
}

static inline void clause_set(Clause *clause, Part part, int32_t value)
{
    clause->given |= 1U << part;
    clause->values[part] = value;
}

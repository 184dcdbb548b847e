// Every member of the rule records, with its stored name and the values that it may take. Saving, checking, effects and
// the pack's reader all go by these tables, so a limit is stated once. For sim/rules/ and the loaders of rules.
#pragma once

#include "sim/rules/rules.h"

enum {
    MAX_RULE_AMOUNT = 1000000 // of hit points, a cost or a resource, in whole units
};

typedef enum RuleKind {
    RULE_INTEGER,
    RULE_MILLI,
    RULE_TEXT,
    RULE_UNIT, // this and those below are ids, whose upper limit is the size of their table
    RULE_TECH,
    RULE_EFFECT,
    RULE_CIV,
    RULE_TERRAIN,
    RULE_RESTRICTION,
    RULE_RESOURCE,
    RULE_CLASS
} RuleKind;

typedef struct RuleField {
    Field field;
    RuleKind kind;
    int32_t low, high;
} RuleField;

typedef struct RuleTable {
    const char *name; // permanent: saves find the table by it
    const char *noun; // for messages
    const RuleField *fields;
    uint32_t field_count;
    size_t record_size;
} RuleTable;

extern const RuleTable UNIT_TABLE, UNIT_NAME_TABLE, TASK_TABLE, TECH_TABLE, TECH_NAME_TABLE, EFFECT_TABLE,
    EFFECT_COMMAND_TABLE, CIV_TABLE, RESTRICTION_TABLE, TERRAIN_TABLE;

// The field that starts `offset` bytes into the record, or holds an item that does. There must be one.
const RuleField *rule_field_at(const RuleTable *table, size_t offset);

// Writes the scalar at `at`. The value must fit it.
void rule_field_put(const RuleField *field, void *at, int64_t value);

// The value itself if the field may take it; else the nearest limit for a figure, and the lowest for an id.
int32_t rule_field_limit(const RuleField *field, const Rules *rules, int64_t value);

// Compares member by member, so padding does not count.
bool rule_records_equal(const RuleTable *table, const void *a, const void *b);

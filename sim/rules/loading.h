// What every source of rules needs while it fills the tables: empty records, and the check that makes the promises of
// rules.h true whatever the input held. For the loaders of rules alone.
#pragma once

#include "sim/rules/rules.h"

// Records with every id at NO_ID.
UnitType unit_type_blank(UnitTypeId id);
Tech tech_blank(void);
Task task_blank(void);
Terrain terrain_blank(void);

// The first civilisation that has the same unit table as `civ`, which owns it.
uint32_t rules_table_owner(const Rules *rules, uint32_t civ);

// Frees the unit table of `civ`, and points it to an earlier civilisation's, if one is equal.
void rules_share_table(Rules *rules, uint32_t civ);

// Gives false if a table has no rows but needs some, or more than its limit. The rows themselves are not read.
bool rules_check_sizes(const Rules *rules, const char *file, Error *error);

// Brings every figure within its limits and every id within its table, with a warning for each that it changes.
// The sizes must have passed rules_check_sizes.
void rules_repair(Rules *rules, const char *file, Warnings *warnings);

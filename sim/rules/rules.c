#include "sim/rules/rules.h"

#include "sim/rules/classic_names.h"
#include "sim/rules/loading.h"

// The names of one table's records.
typedef struct NameColumn {
    const Names *first;
    size_t stride;
    uint32_t count;
    const ClassicNames *classic;
} NameColumn;

void rules_destroy(Rules *rules)
{
    if (rules == NULL) {
        return;
    }
    for (uint32_t civ = rules->civs != NULL ? rules->civ_count : 0; civ-- > 0;) {
        if (rules_table_owner(rules, civ) == civ) {
            memory_free(rules->civs[civ].units);
        }
    }
    memory_free(rules->civs);
    memory_free(rules->unit_names);
    memory_free(rules->techs);
    memory_free(rules->tech_names);
    memory_free(rules->effects);
    memory_free(rules->effect_commands);
    memory_free(rules->tasks);
    memory_free(rules->restrictions);
    memory_free(rules->terrains);
    memory_free(rules);
}

bool tech_is_automatic(const Tech *tech)
{
    bool free = tech->time.ms == 0;
    for (size_t i = 0; i < MAX_COSTS; i++) {
        free &= tech->costs[i].resource == NO_ID || tech->costs[i].amount == 0;
    }
    return free || tech->location == NO_ID;
}

bool rules_has_unit(const Rules *rules, int64_t id)
{
    for (uint32_t civ = 0; civ < rules->civ_count && id >= 0 && id < rules->unit_count; civ++) {
        if (rules->civs[civ].units[id].kind != UNIT_KIND_ABSENT) {
            return true;
        }
    }
    return false;
}

static int16_t find_exactly(const NameColumn *column, Word name, bool shown)
{
    for (uint32_t id = 0; id < column->count && name.length > 0; id++) {
        const Names *names = (const Names *)((const char *)column->first + id * column->stride);
        if (name_matches(name, word_from(shown ? names->shown : names->script))) {
            return (int16_t)id;
        }
    }
    return NO_ID;
}

static int16_t find(const NameColumn *column, Word name)
{
    int64_t number = 0;
    if (word_to_integer(name, &number)) {
        return (int16_t)(number >= 0 && number < column->count ? number : NO_ID);
    }
    int16_t id = find_exactly(column, name, false);
    if (id == NO_ID) {
        id = find_exactly(column, classic_names_usual(column->classic, name), false);
    }
    if (id == NO_ID) {
        id = find_exactly(column, name, true);
    }
    return id;
}

UnitTypeId rules_find_unit(const Rules *rules, Word name)
{
    UnitTypeId id = find(&(NameColumn){rules->unit_names, sizeof(Names), rules->unit_count, &CLASSIC_UNITS}, name);
    return (UnitTypeId)(rules_has_unit(rules, id) ? id : NO_ID);
}

TechId rules_find_tech(const Rules *rules, Word name)
{
    const Word prefix = word_from("ri-");
    if (name.length > prefix.length && name_matches((Word){name.chars, prefix.length}, prefix)) {
        name = (Word){name.chars + prefix.length, name.length - prefix.length};
    }
    TechId id = find(&(NameColumn){rules->tech_names, sizeof(Names), rules->tech_count, &CLASSIC_TECHS}, name);
    return (TechId)(id != NO_ID && rules->techs[id].exists ? id : NO_ID);
}

int16_t rules_find_civ(const Rules *rules, Word name)
{
    return find(&(NameColumn){&rules->civs->names, sizeof(Civ), rules->civ_count, &CLASSIC_CIVS}, name);
}

int16_t rules_find_terrain(const Rules *rules, Word name)
{
    return find(&(NameColumn){&rules->terrains->names, sizeof(Terrain), rules->terrain_count, &CLASSIC_TERRAINS}, name);
}

// The `unit` and `template` blocks of rule text.
#include "io/pack/rules_parser.h"
#include "io/pack/rules_words.h"
#include "sim/rules/loading.h"

#include <string.h>

enum {
    MAX_UNIT_TASKS = 256
};

static const Setting UNIT_SETTINGS[] = {
    {"hp", offsetof(UnitType, hp), NULL},
    {"time", offsetof(UnitType, train_time), NULL},
    {"button", offsetof(UnitType, button), NULL},
    {"kind", offsetof(UnitType, kind), &KIND_WORDS},
    {"class", offsetof(UnitType, unit_class), &CLASS_WORDS},
    {"rank", offsetof(UnitType, combat_level), &RANK_WORDS},
    {"panel", offsetof(UnitType, interface_kind), &PANEL_WORDS},
    {"creature", offsetof(UnitType, creatable_kind), &CREATURE_WORDS},
    {"sight", offsetof(UnitType, sight), NULL},
    {"search", offsetof(UnitType, search_radius), NULL},
    {"speed", offsetof(UnitType, speed), NULL},
    {"turn-time", offsetof(UnitType, turn_time), NULL},
    {"size", offsetof(UnitType, radius), NULL},
    {"clearance", offsetof(UnitType, clearance), NULL},
    {"obstructs", offsetof(UnitType, obstructs), &FLAG_WORDS},
    {"ground", offsetof(UnitType, restriction), NULL},
    {"slope", offsetof(UnitType, hill_mode), &SLOPE_WORDS},
    {"on", offsetof(UnitType, centre_terrain), NULL},
    {"beside", offsetof(UnitType, side_terrain), NULL},
    {"foundation", offsetof(UnitType, foundation_terrain), NULL},
    {"range", offsetof(UnitType, max_range), NULL},
    {"min-range", offsetof(UnitType, min_range), NULL},
    {"reload", offsetof(UnitType, reload), NULL},
    {"delay", offsetof(UnitType, attack_delay), NULL},
    {"accuracy", offsetof(UnitType, accuracy), NULL},
    {"dispersion", offsetof(UnitType, dispersion), NULL},
    {"blast", offsetof(UnitType, blast_radius), NULL},
    {"blast-level", offsetof(UnitType, blast_level), NULL},
    {"blast-defence", offsetof(UnitType, blast_defence), NULL},
    {"base-armour", offsetof(UnitType, base_armour), NULL},
    {"missile", offsetof(UnitType, projectile_unit), NULL},
    {"extra-missile", offsetof(UnitType, second_projectile), NULL},
    {"missiles", offsetof(UnitType, projectiles), NULL},
    {"max-missiles", offsetof(UnitType, max_projectiles), NULL},
    {"smart", offsetof(UnitType, smart), &FLAG_WORDS},
    {"pierces", offsetof(UnitType, pierces), &FLAG_WORDS},
    {"regenerates", offsetof(UnitType, regenerates), &FLAG_WORDS},
    {"arc", offsetof(UnitType, arc), NULL},
    {"work-rate", offsetof(UnitType, work_rate), NULL},
    {"carry", offsetof(UnitType, carry_capacity), NULL},
    {"drop-sites", offsetof(UnitType, drop_sites), NULL},
    {"job-group", offsetof(UnitType, task_group), NULL},
    {"decay", offsetof(UnitType, resource_decay), NULL},
    {"garrison", offsetof(UnitType, garrison_capacity), NULL},
    {"heal-rate", offsetof(UnitType, garrison_heal_rate), NULL},
    {"made-at", offsetof(UnitType, train_at), NULL},
    {"grants", offsetof(UnitType, grants_tech), NULL},
    {"remains", offsetof(UnitType, dead_unit), NULL},
    {"becomes", offsetof(UnitType, stack_unit), NULL},
    {"placed-as", offsetof(UnitType, head_unit), NULL},
    {"other-form", offsetof(UnitType, transform_unit), NULL},
};

static const char *const OTHER_UNIT_KEYS[] = {"attack", "armour", "cost",  "population", "houses", "holds", "admits",
                                              "ends",   "name",   "needs", "only",       "like",   NULL};

static const Setting TASK_SETTINGS[] = {
    {"owner", offsetof(Task, target_owner), &OWNER_WORDS},
    {"takes", offsetof(Task, resource_in), &RESOURCE_WORDS},
    {"gives", offsetof(Task, resource_out), &RESOURCE_WORDS},
    {"yield", offsetof(Task, resource_multiplier), &RESOURCE_WORDS},
    {"value", offsetof(Task, work_value1), NULL},
    {"value2", offsetof(Task, work_value2), NULL},
    {"range", offsetof(Task, work_range), NULL},
};

static const char *const OTHER_TASK_KEYS[] = {"target", NULL};

static UnitType *unit_of(const Parser *parser, const Symbol *symbol)
{
    return &(symbol->kind == SYMBOL_TEMPLATE ? parser->templates.items : parser->rules->civs[0].units)[symbol->id];
}

void unit_begin(Parser *parser)
{
    UnitType *unit = unit_of(parser, parser->block);
    *unit = unit_type_blank(parser->block->id);
    unit->kind = UNIT_KIND_STATIC;
}

bool unit_copy(Parser *parser, Word parent)
{
    const Symbol *symbol = parser_lookup(parser, SYMBOL_TEMPLATE, parent);
    symbol = symbol != NULL ? symbol : parser_require(parser, SYMBOL_UNIT, parent);
    if (symbol == NULL || !parser_check_defined(parser, symbol)) {
        return false;
    }
    UnitType *unit = unit_of(parser, parser->block);
    *unit = *unit_of(parser, symbol);
    unit->shown_as = parser->block->id;
    unit->enabled = false;
    return true;
}

static bool set_class_amount(Parser *parser, Word name, Word amount, ClassAmount *amounts, uint8_t *count)
{
    int16_t armour_class = 0;
    if (!parser_read_word(parser, &ARMOUR_WORDS, name, &armour_class)) {
        return false;
    }
    uint8_t slot = 0;
    while (slot < *count && amounts[slot].armour_class != armour_class) {
        slot++;
    }
    if (word_is(amount, "none")) {
        if (slot < *count) {
            amounts[slot] = amounts[--*count];
            amounts[*count] = (ClassAmount){0};
        }
        return true;
    }
    int32_t value = 0;
    if (!parser_read_integer(parser, name, amount, INT16_MIN, INT16_MAX, &value)) {
        return false;
    }
    if (slot == MAX_CLASS_AMOUNTS) {
        return parser_fail(parser, "more than the limit of %d classes of attack or armour", MAX_CLASS_AMOUNTS);
    }
    amounts[slot] = (ClassAmount){armour_class, (int16_t)value};
    *count = (uint8_t)max_i32(*count, slot + 1);
    return true;
}

// The list changes what was inherited, unless it begins with "none".
static bool read_class_amounts(Parser *parser, Word list, ClassAmount *amounts, uint8_t *count)
{
    Word rest = list;
    if (word_is(word_take_until(&rest, ','), "none")) {
        memset(amounts, 0, MAX_CLASS_AMOUNTS * sizeof *amounts);
        *count = 0;
        list = rest;
    }
    while (list.length > 0) {
        Word name;
        Word amount;
        if (!parser_take_pair(parser, &list, &name, &amount) ||
            !set_class_amount(parser, name, amount, amounts, count)) {
            return false;
        }
    }
    return true;
}

// Replaces the storages of one mode.
static bool replace_storages(Parser *parser, UnitType *unit, StorageMode mode, const Storage *added, size_t count)
{
    size_t used = 0;
    for (size_t i = 0; i < MAX_STORAGES; i++) {
        if (unit->storage[i].resource != NO_ID && unit->storage[i].mode != mode) {
            unit->storage[used++] = unit->storage[i];
        }
    }
    if (used + count > MAX_STORAGES) {
        return parser_fail(parser, "a unit with population has room for only one of 'holds' and 'houses'");
    }
    for (size_t i = used; i < MAX_STORAGES; i++) {
        unit->storage[i] = i - used < count ? added[i - used] : (Storage){.resource = NO_ID};
    }
    return true;
}

static bool read_holds(Parser *parser, Word value, UnitType *unit)
{
    Storage held = {.mode = STORAGE_HELD};
    if (word_is(value, "none")) {
        return replace_storages(parser, unit, STORAGE_HELD, &held, 0);
    }
    Word name;
    Word amount;
    return parser_take_pair(parser, &value, &name, &amount) &&
           parser_read_word(parser, &RESOURCE_WORDS, name, &held.resource) &&
           parser_read_milli(parser, name, amount, 0, MAX_RULE_AMOUNT * MILLI_ONE, &held.amount) &&
           (value.length == 0 || parser_fail(parser, "a unit holds only one resource")) &&
           replace_storages(parser, unit, STORAGE_HELD, &held, 1);
}

static bool read_houses(Parser *parser, Word key, Word value, UnitType *unit)
{
    int32_t room = 0;
    return parser_read_integer(parser, key, value, 0, INT16_MAX, &room) &&
           replace_storages(parser, unit, STORAGE_WHILE_FINISHED,
                            &(Storage){RESOURCE_POPULATION_ROOM, STORAGE_WHILE_FINISHED, room * MILLI_ONE}, room > 0);
}

// The room must be there before training starts, and is taken for as long as the unit lives.
static bool read_population(Parser *parser, Word key, Word value, UnitType *unit)
{
    int32_t heads = 0;
    if (!parser_read_integer(parser, key, value, 0, INT16_MAX, &heads)) {
        return false;
    }
    Cost *slot = unit->costs;
    while (slot < unit->costs + MAX_COSTS && slot->paid) {
        slot++;
    }
    if (slot < unit->costs + MAX_COSTS) {
        *slot = heads > 0 ? (Cost){RESOURCE_POPULATION_ROOM, false, heads} : (Cost){.resource = NO_ID};
    } else if (heads > 0) {
        return parser_fail(parser, "a cost has at most %d parts, and population is one of them", MAX_COSTS);
    }
    const Storage taken[] = {{RESOURCE_POPULATION_ROOM, STORAGE_WHILE_ALIVE, -heads * MILLI_ONE},
                             {RESOURCE_POPULATION, STORAGE_WHILE_ALIVE, heads * MILLI_ONE}};
    return replace_storages(parser, unit, STORAGE_WHILE_ALIVE, taken, heads > 0 ? COUNT_OF(taken) : 0);
}

static bool read_admits(Parser *parser, Word list, UnitType *unit)
{
    unit->garrison_mask = 0;
    while (list.length > 0 && !word_is(list, "none")) {
        int16_t bit = 0;
        if (!parser_read_word(parser, &GARRISON_WORDS, word_take_until(&list, ','), &bit)) {
            return false;
        }
        unit->garrison_mask |= (uint8_t)(1U << bit);
    }
    return true;
}

// "UNIT:X,Y" puts one at that offset from the centre, and one opposite.
static bool read_ends(Parser *parser, Word key, Word value, UnitType *unit)
{
    Annex end = {.unit = NO_ID};
    if (!word_is(value, "none")) {
        const RuleField *field = rule_field_at(&UNIT_TABLE, offsetof(UnitType, annexes[0].offset));
        const Symbol *part = parser_require(parser, SYMBOL_UNIT, word_take_until(&value, ':'));
        Word x = word_take_until(&value, ',');
        if (part == NULL || !parser_read_milli(parser, key, x, field->low, field->high, &end.offset[0].tiles) ||
            !parser_read_milli(parser, key, value, field->low, field->high, &end.offset[1].tiles)) {
            return false;
        }
        end.unit = part->id;
    }
    unit->annexes[0] = (Annex){end.unit, {{-end.offset[0].tiles}, {-end.offset[1].tiles}}};
    unit->annexes[1] = end;
    return true;
}

// Unless it is there for everybody from the start, a unit is enabled by a hidden technology of its own.
static bool read_availability(Parser *parser, Word key, Word value, UnitType *unit)
{
    Symbol *symbol = parser->block;
    unit->enabled = symbol->unlocker == NO_ID && word_is(key, "needs") && word_is(value, "nothing");
    if (unit->enabled) {
        return true;
    }
    if (symbol->unlocker == NO_ID && (!tech_add_hidden(parser, symbol->name, "-available", &symbol->unlocker) ||
                                      !effect_append(parser, parser->techs.items[symbol->unlocker].effect,
                                                     (EffectCommand){EFFECT_ENABLE_UNIT, symbol->id, 1, NO_ID, 0}))) {
        return false;
    }
    return tech_set_record(parser, &parser->techs.items[symbol->unlocker], key, value);
}

static bool set_figure(Parser *parser, Word key, Word value, UnitType *unit)
{
    const Settings settings = {&UNIT_TABLE, UNIT_SETTINGS, COUNT_OF(UNIT_SETTINGS), OTHER_UNIT_KEYS};
    if (!parser_set(parser, &settings, unit, key, value)) {
        return false;
    }
    if (word_is(key, "sight")) {
        unit->search_radius = unit->sight;
    } else if (word_is(key, "size")) {
        memcpy(unit->clearance, unit->radius, sizeof unit->radius);
    }
    return true;
}

bool unit_set(Parser *parser, Word key, Word value)
{
    UnitType *unit = unit_of(parser, parser->block);
    if (word_is(key, "attack")) {
        return read_class_amounts(parser, value, unit->attacks, &unit->attack_count);
    }
    if (word_is(key, "armour")) {
        return read_class_amounts(parser, value, unit->armours, &unit->armour_count);
    }
    if (word_is(key, "cost")) {
        return parser_read_costs(parser, value, unit->costs);
    }
    if (word_is(key, "population")) {
        return read_population(parser, key, value, unit);
    }
    if (word_is(key, "houses")) {
        return read_houses(parser, key, value, unit);
    }
    if (word_is(key, "holds")) {
        return read_holds(parser, value, unit);
    }
    if (word_is(key, "admits")) {
        return read_admits(parser, value, unit);
    }
    if (word_is(key, "ends")) {
        return read_ends(parser, key, value, unit);
    }
    if (!word_is(key, "name") && !word_is(key, "needs") && !word_is(key, "only")) {
        return set_figure(parser, key, value, unit);
    }
    if (parser->block->kind == SYMBOL_TEMPLATE) {
        return parser_fail(parser, "'%.*s' is never inherited, so a template cannot have it", WORD_ARGS(key));
    }
    return word_is(key, "name") ? parser_read_shown_name(parser, value, &parser->rules->unit_names[parser->block->id])
                                : read_availability(parser, key, value, unit);
}

// Units share their parent's tasks until they change them. This gives the unit a copy of its own at the end of the
// table, without the tasks of one action.
static void copy_tasks(Parser *parser, UnitType *unit, int16_t dropped_action)
{
    uint32_t first = parser->tasks.count;
    for (uint32_t i = 0; i < unit->task_count; i++) {
        Task task = parser->tasks.items[unit->first_task + i];
        if (task.action != dropped_action) {
            LIST_PUSH(&parser->tasks, task);
        }
    }
    unit->first_task = first;
    unit->task_count = (uint16_t)(parser->tasks.count - first);
}

static bool read_task(Parser *parser, Word rest, Task *task)
{
    const Settings settings = {&TASK_TABLE, TASK_SETTINGS, COUNT_OF(TASK_SETTINGS), OTHER_TASK_KEYS};
    *task = task_blank();
    task->work_value1 = MILLI_ONE;
    parser->targets.count = 0;
    bool read = parser_read_word(parser, &ACTION_WORDS, word_take(&rest), &task->action);
    for (Word word = word_take(&rest); read && word.length > 0; word = word_take(&rest)) {
        Word key;
        read = parser_split_setting(parser, &word, &key) &&
               (word_is(key, "target") ? parser_read_targets(parser, word, TARGET_KIND_UNIT, UNITS_OR_CLASSES)
                                       : parser_set(parser, &settings, task, key, word));
    }
    return read;
}

// One task for each target.
static bool add_tasks(Parser *parser, UnitType *unit, Word rest)
{
    Task task;
    if (!read_task(parser, rest, &task)) {
        return false;
    }
    if (parser->targets.count == 0) {
        LIST_PUSH(&parser->targets, (Target){TARGET_KIND_UNIT, NO_ID});
    }
    if (unit->task_count + parser->targets.count > MAX_UNIT_TASKS) {
        return parser_fail(parser, "more than the limit of %d tasks for one unit", MAX_UNIT_TASKS);
    }
    if (unit->first_task + unit->task_count != parser->tasks.count) {
        copy_tasks(parser, unit, NO_ID);
    }
    for (uint32_t i = 0; i < parser->targets.count; i++) {
        Target target = parser->targets.items[i];
        task.target_unit = target_id(target, TARGET_KIND_UNIT);
        task.target_class = target_id(target, TARGET_KIND_CLASS);
        LIST_PUSH(&parser->tasks, task);
        unit->task_count++;
    }
    return true;
}

bool unit_statement(Parser *parser, Word verb, Word rest)
{
    UnitType *unit = unit_of(parser, parser->block);
    if (parser->tasks.count > MAX_LISTED_RULES) {
        return parser_fail(parser, "more than the limit of %d tasks in all", MAX_LISTED_RULES);
    }
    if (word_is(verb, "can")) {
        return add_tasks(parser, unit, rest);
    }
    if (!word_is(verb, "cannot")) {
        return parser_fail(parser, "expected KEY=VALUE, 'can', 'cannot' or a new block, not '%.*s'", WORD_ARGS(verb));
    }
    Word word = word_take(&rest);
    do {
        int16_t action = 0;
        if (!parser_read_word(parser, &ACTION_WORDS, word, &action)) {
            return false;
        }
        copy_tasks(parser, unit, action);
        word = word_take(&rest);
    } while (word.length > 0 && parser->tasks.count <= MAX_LISTED_RULES);
    return true;
}

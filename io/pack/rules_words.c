#include "io/pack/rules_words.h"

#include "core/check.h"
#include "sim/rules/class_names.h"
#include "sim/rules/rules.h"

static const char *const FLAG_NAMES[] = {"no", "yes"};
const Vocabulary FLAG_WORDS = {"answer", FLAG_NAMES, COUNT_OF(FLAG_NAMES), 0};

static const char *const KIND_NAMES[] = {[UNIT_KIND_STATIC] = "static",         [UNIT_KIND_ANIMATED] = "animated",
                                         [UNIT_KIND_MOVING] = "moving",         [UNIT_KIND_ACTING] = "acting",
                                         [UNIT_KIND_PROJECTILE] = "projectile", [UNIT_KIND_TRAINABLE] = "trainable",
                                         [UNIT_KIND_BUILDING] = "building",     [UNIT_KIND_TREE] = "tree"};
const Vocabulary KIND_WORDS = {"kind", KIND_NAMES, COUNT_OF(KIND_NAMES), 0};

const Vocabulary CLASS_WORDS = {"class", CLASS_NAMES, COUNT_OF(CLASS_NAMES), CLASS_LIMIT};

static const char *const ARMOUR_NAMES[] = {
    [ARMOUR_INFANTRY] = "infantry",   [ARMOUR_PIERCE] = "pierce",
    [ARMOUR_MELEE] = "melee",         [ARMOUR_ELEPHANT] = "elephant",
    [ARMOUR_CAVALRY] = "cavalry",     [ARMOUR_BUILDING] = "building",
    [ARMOUR_STONEWORK] = "stonework", [ARMOUR_ARCHER] = "archer",
    [ARMOUR_SHIP] = "ship",           [ARMOUR_RAM] = "ram",
    [ARMOUR_TREE] = "tree",           [ARMOUR_UNIQUE] = "unique",
    [ARMOUR_SIEGE] = "siege",         [ARMOUR_PLAIN_BUILDING] = "plain-building"};
const Vocabulary ARMOUR_WORDS = {"armour class", ARMOUR_NAMES, COUNT_OF(ARMOUR_NAMES), PACKED_CLASS};

static const char *const RANK_NAMES[] = {"none", "other", "building", "civilian", "soldier", "monk"};
const Vocabulary RANK_WORDS = {"rank", RANK_NAMES, COUNT_OF(RANK_NAMES), 0};

static const char *const PANEL_NAMES[] = {
    "none", "object",    "civil-building", "villager",     "soldier",          "trader",
    "monk", "transport", "relic-carrier",  "fishing-ship", "military-building"};
const Vocabulary PANEL_WORDS = {"panel", PANEL_NAMES, COUNT_OF(PANEL_NAMES), 0};

static const char *const CREATURE_NAMES[] = {"other", "villager", "on-foot", "mounted", "relic", "archer", "monk"};
const Vocabulary CREATURE_WORDS = {"creature", CREATURE_NAMES, COUNT_OF(CREATURE_NAMES), 0};

static const char *const SLOPE_NAMES[] = {"any", "no-corners", "flat", "gentle"};
const Vocabulary SLOPE_WORDS = {"slope", SLOPE_NAMES, COUNT_OF(SLOPE_NAMES), 0};

// By bit of UnitType.garrison_mask.
static const char *const GARRISON_NAMES[] = {"villagers", "foot-soldiers", "cavalry", "monks"};
const Vocabulary GARRISON_WORDS = {"kind of occupant", GARRISON_NAMES, COUNT_OF(GARRISON_NAMES), 0};

static const char *const ACTION_NAMES[] = {[TASK_GARRISON] = "garrison", [TASK_GATHER] = "gather",
                                           [TASK_GRAZE] = "graze",       [TASK_ATTACK] = "attack",
                                           [TASK_FLY] = "fly",           [TASK_PROWL] = "prowl",
                                           [TASK_UNLOAD] = "unload",     [TASK_GUARD] = "guard",
                                           [TASK_FILL_FARM] = "fill",    [TASK_BUILD] = "build",
                                           [TASK_CONVERT] = "convert",   [TASK_HEAL] = "heal",
                                           [TASK_REPAIR] = "repair",     [TASK_BE_CAPTURED] = "be-captured",
                                           [TASK_HUNT] = "hunt",         [TASK_TRADE] = "trade",
                                           [TASK_WONDER] = "count-down", [TASK_UNPACK_AND_ATTACK] = "unpack-and-attack",
                                           [TASK_PICK_UP] = "pick-up",   [TASK_DEPOSIT] = "deposit"};
const Vocabulary ACTION_WORDS = {"task", ACTION_NAMES, COUNT_OF(ACTION_NAMES), 0};

static const char *const OWNER_NAMES[] = {"any", "own", "rival", "gaia", "gaia-or-friend", "gaia-or-rival", "others"};
const Vocabulary OWNER_WORDS = {"owner", OWNER_NAMES, COUNT_OF(OWNER_NAMES), 0};

static const char *const RESOURCE_NAMES[] = {[RESOURCE_FOOD] = "food",
                                             [RESOURCE_WOOD] = "wood",
                                             [RESOURCE_STONE] = "stone",
                                             [RESOURCE_GOLD] = "gold",
                                             [RESOURCE_POPULATION_ROOM] = "population-room",
                                             [RESOURCE_AGE] = "age",
                                             [RESOURCE_TRADE_GOODS] = "trade-goods",
                                             [RESOURCE_POPULATION] = "population",
                                             [RESOURCE_TIME] = "time",
                                             [RESOURCE_MEAT] = "meat",
                                             [RESOURCE_BERRIES] = "berries",
                                             [RESOURCE_FISH] = "fish",
                                             [RESOURCE_CASTLE_AGE_TECH] = "castle-age-tech",
                                             [RESOURCE_IMPERIAL_AGE_TECH] = "imperial-age-tech",
                                             [RESOURCE_FEUDAL_AGE_TECH] = "feudal-age-tech",
                                             [RESOURCE_CONVERTS_MONKS] = "converts-monks",
                                             [RESOURCE_CONVERTS_BUILDINGS] = "converts-buildings",
                                             [RESOURCE_EXTRA_POPULATION] = "extra-population",
                                             [RESOURCE_FAITH_RATE] = "faith-rate",
                                             [RESOURCE_FARM_FOOD] = "farm-food",
                                             [RESOURCE_TRIBUTE_FEE] = "tribute-fee",
                                             [RESOURCE_GOLD_YIELD] = "gold-yield",
                                             [RESOURCE_SHARED_SIGHT] = "shared-sight",
                                             [RESOURCE_DARK_AGE_TECH] = "dark-age-tech",
                                             [RESOURCE_CONVERSION_RESISTANCE] = "conversion-resistance",
                                             [RESOURCE_MARKET_FEE] = "market-fee",
                                             [RESOURCE_STONE_YIELD] = "stone-yield",
                                             [RESOURCE_STARTING_VILLAGERS] = "starting-villagers",
                                             [RESOURCE_RESEARCH_COST] = "research-cost",
                                             [RESOURCE_FISH_TRAP_FOOD] = "fish-trap-food",
                                             [RESOURCE_HEAL_RATE] = "heal-rate",
                                             [RESOURCE_HEAL_RANGE] = "heal-range",
                                             [RESOURCE_STARTING_FOOD] = "starting-food",
                                             [RESOURCE_STARTING_WOOD] = "starting-wood",
                                             [RESOURCE_STARTING_STONE] = "starting-stone",
                                             [RESOURCE_STARTING_GOLD] = "starting-gold",
                                             [RESOURCE_BERSERK_HEAL_TIME] = "berserk-heal-time",
                                             [RESOURCE_KEEPS_SHEEP] = "keeps-sheep",
                                             [RESOURCE_CONVERSION_MIN_DELAY] = "conversion-min-delay",
                                             [RESOURCE_CONVERSION_MAX_DELAY] = "conversion-max-delay",
                                             [RESOURCE_BUILDING_CONVERSION_MIN] = "building-conversion-min",
                                             [RESOURCE_BUILDING_CONVERSION_MAX] = "building-conversion-max",
                                             [RESOURCE_BUILDING_CONVERSION_CHANCE] = "building-conversion-chance",
                                             [RESOURCE_SPIES] = "spies"};
const Vocabulary RESOURCE_WORDS = {"resource", RESOURCE_NAMES, COUNT_OF(RESOURCE_NAMES), MAX_RESOURCES};
const Vocabulary STOCK_WORDS = {"stock", RESOURCE_NAMES, STOCK_COUNT, 0};

static const char *const ATTRIBUTE_NAMES[] = {[ATTRIBUTE_HP] = "hp",
                                              [ATTRIBUTE_SIGHT] = "sight",
                                              [ATTRIBUTE_GARRISON_CAPACITY] = "garrison",
                                              [ATTRIBUTE_SPEED] = "speed",
                                              [ATTRIBUTE_TURN_TIME] = "turn-time",
                                              [ATTRIBUTE_ARMOUR] = "armour",
                                              [ATTRIBUTE_ATTACK] = "attack",
                                              [ATTRIBUTE_RELOAD] = "reload",
                                              [ATTRIBUTE_ACCURACY] = "accuracy",
                                              [ATTRIBUTE_MAX_RANGE] = "range",
                                              [ATTRIBUTE_WORK_RATE] = "work-rate",
                                              [ATTRIBUTE_CARRY_CAPACITY] = "carry",
                                              [ATTRIBUTE_BASE_ARMOUR] = "base-armour",
                                              [ATTRIBUTE_PROJECTILE] = "missile",
                                              [ATTRIBUTE_SMART] = "smart",
                                              [ATTRIBUTE_MIN_RANGE] = "min-range",
                                              [ATTRIBUTE_STORAGE] = "houses",
                                              [ATTRIBUTE_BLAST_RADIUS] = "blast",
                                              [ATTRIBUTE_SEARCH_RADIUS] = "search",
                                              [ATTRIBUTE_COSTS] = "cost",
                                              [ATTRIBUTE_TRAIN_TIME] = "time",
                                              [ATTRIBUTE_PROJECTILES] = "missiles",
                                              [ATTRIBUTE_MAX_PROJECTILES] = "max-missiles",
                                              [ATTRIBUTE_GARRISON_HEAL_RATE] = "heal-rate"};
const Vocabulary ATTRIBUTE_WORDS = {"attribute", ATTRIBUTE_NAMES, COUNT_OF(ATTRIBUTE_NAMES), 0};

static const char *const ARCHITECTURE_NAMES[] = {NULL, "central", "western", "eastern", "middle-eastern"};
const Vocabulary ARCHITECTURE_WORDS = {"architecture", ARCHITECTURE_NAMES, COUNT_OF(ARCHITECTURE_NAMES), 0};

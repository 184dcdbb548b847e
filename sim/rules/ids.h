// The numbers that the original's data gives a fixed meaning. Systems go by these, never by a unit's id.
#pragma once

#include <stdint.h>

typedef int16_t UnitTypeId;
typedef int16_t TechId;
typedef int16_t EffectId;

enum {
    NO_ID = -1
};

typedef enum UnitKind {
    UNIT_KIND_ABSENT = 0,
    UNIT_KIND_STATIC = 10,
    UNIT_KIND_ANIMATED = 20,
    UNIT_KIND_MOVING = 30,
    UNIT_KIND_ACTING = 40,
    UNIT_KIND_PROJECTILE = 60,
    UNIT_KIND_TRAINABLE = 70,
    UNIT_KIND_BUILDING = 80,
    UNIT_KIND_TREE = 90
} UnitKind;

typedef enum UnitClass {
    CLASS_ARCHER = 0,
    CLASS_TRADE_SHIP = 2,
    CLASS_BUILDING = 3,
    CLASS_VILLAGER = 4,
    CLASS_SEA_FISH = 5,
    CLASS_INFANTRY = 6,
    CLASS_BUSH = 7,
    CLASS_STONE_MINE = 8,
    CLASS_PREY = 9,
    CLASS_PREDATOR = 10,
    CLASS_OTHER = 11,
    CLASS_CAVALRY = 12,
    CLASS_SIEGE = 13,
    CLASS_SCENERY = 14,
    CLASS_TREE = 15,
    CLASS_MONK = 18,
    CLASS_TRADE_CART = 19,
    CLASS_TRANSPORT = 20,
    CLASS_FISHING_SHIP = 21,
    CLASS_WARSHIP = 22,
    CLASS_CONQUISTADOR = 23,
    CLASS_WALL = 27,
    CLASS_FLAG = 30,
    CLASS_DEEP_FISH = 31,
    CLASS_GOLD_MINE = 32,
    CLASS_SHORE_FISH = 33,
    CLASS_CLIFF = 34,
    CLASS_PETARD = 35,
    CLASS_CAVALRY_ARCHER = 36,
    CLASS_BIRD = 38,
    CLASS_GATE = 39,
    CLASS_RELIC = 42,
    CLASS_MONK_WITH_RELIC = 43,
    CLASS_HAND_CANNONEER = 44,
    CLASS_SCOUT = 47,
    CLASS_FARM = 49,
    CLASS_PACKED_SIEGE = 51,
    CLASS_TOWER = 52,
    CLASS_UNPACKED_SIEGE = 54,
    CLASS_SCORPION = 55,
    CLASS_LIVESTOCK = 58,
    CLASS_KING = 59,
    CLASS_LIMIT = 64
} UnitClass;

typedef enum ArmourClass {
    ARMOUR_INFANTRY = 1,
    ARMOUR_PIERCE = 3,
    ARMOUR_MELEE = 4,
    ARMOUR_ELEPHANT = 5,
    ARMOUR_CAVALRY = 8,
    ARMOUR_BUILDING = 11,
    ARMOUR_STONEWORK = 13,
    ARMOUR_ARCHER = 15,
    ARMOUR_SHIP = 16,
    ARMOUR_RAM = 17,
    ARMOUR_TREE = 18,
    ARMOUR_UNIQUE = 19,
    ARMOUR_SIEGE = 20,
    ARMOUR_PLAIN_BUILDING = 21
} ArmourClass;

typedef enum CombatLevel {
    COMBAT_NONE,
    COMBAT_OTHER,
    COMBAT_BUILDING,
    COMBAT_CIVILIAN,
    COMBAT_SOLDIER,
    COMBAT_MONK
} CombatLevel;

typedef enum TaskAction {
    TASK_GARRISON = 3,
    TASK_GATHER = 5,
    TASK_GRAZE = 6,
    TASK_ATTACK = 7,
    TASK_FLY = 10,
    TASK_PROWL = 11,
    TASK_UNLOAD = 12,
    TASK_GUARD = 13,
    TASK_FILL_FARM = 21,
    TASK_BUILD = 101,
    TASK_CONVERT = 104,
    TASK_HEAL = 105,
    TASK_REPAIR = 106,
    TASK_BE_CAPTURED = 107,
    TASK_HUNT = 110,
    TASK_TRADE = 111,
    TASK_WONDER = 120,
    TASK_UNPACK_AND_ATTACK = 125,
    TASK_PICK_UP = 132,
    TASK_DEPOSIT = 136
} TaskAction;

typedef enum TargetOwner {
    TARGET_ANY,
    TARGET_OWN,
    TARGET_NEUTRAL_OR_ENEMY,
    TARGET_GAIA,
    TARGET_GAIA_OWN_OR_ALLY,
    TARGET_GAIA_NEUTRAL_OR_ENEMY,
    TARGET_OTHERS
} TargetOwner;

typedef enum StorageMode {
    STORAGE_HELD = 0,
    STORAGE_GIVEN = 1,
    STORAGE_WHILE_ALIVE = 2,
    STORAGE_WHILE_FINISHED = 4
} StorageMode;

typedef enum Resource {
    RESOURCE_FOOD = 0,
    RESOURCE_WOOD = 1,
    RESOURCE_STONE = 2,
    RESOURCE_GOLD = 3,
    STOCK_COUNT = 4, // the resources above are the stocks
    RESOURCE_POPULATION_ROOM = 4,
    RESOURCE_AGE = 6,
    RESOURCE_TRADE_GOODS = 9,
    RESOURCE_POPULATION = 11,
    RESOURCE_TIME = 12, // what remains hold: they vanish when it has decayed
    RESOURCE_MEAT = 15, // this and the next two are what tasks call food
    RESOURCE_BERRIES = 16,
    RESOURCE_FISH = 17,
    RESOURCE_CASTLE_AGE_TECH = 23,
    RESOURCE_IMPERIAL_AGE_TECH = 24,
    RESOURCE_FEUDAL_AGE_TECH = 25,
    RESOURCE_CONVERTS_MONKS = 27,
    RESOURCE_CONVERTS_BUILDINGS = 28,
    RESOURCE_EXTRA_POPULATION = 32,
    RESOURCE_FAITH_RATE = 35,
    RESOURCE_FARM_FOOD = 36,
    RESOURCE_TRIBUTE_FEE = 46,
    RESOURCE_GOLD_YIELD = 47,
    RESOURCE_SHARED_SIGHT = 50,
    RESOURCE_DARK_AGE_TECH = 58,
    RESOURCE_CONVERSION_RESISTANCE = 77,
    RESOURCE_MARKET_FEE = 78,
    RESOURCE_STONE_YIELD = 79,
    RESOURCE_STARTING_VILLAGERS = 84,
    RESOURCE_RESEARCH_COST = 85, // a factor; 0 stands for 1
    RESOURCE_FISH_TRAP_FOOD = 88,
    RESOURCE_HEAL_RATE = 89,
    RESOURCE_HEAL_RANGE = 90,
    RESOURCE_STARTING_FOOD = 91, // on top of the lobby's stock, like the next three
    RESOURCE_STARTING_WOOD = 92,
    RESOURCE_STARTING_STONE = 93,
    RESOURCE_STARTING_GOLD = 94,
    RESOURCE_BERSERK_HEAL_TIME = 96,
    RESOURCE_KEEPS_SHEEP = 97,
    RESOURCE_CONVERSION_MIN_DELAY = 178,
    RESOURCE_CONVERSION_MAX_DELAY = 179,
    RESOURCE_BUILDING_CONVERSION_MIN = 180,
    RESOURCE_BUILDING_CONVERSION_MAX = 181,
    RESOURCE_BUILDING_CONVERSION_CHANCE = 182,
    RESOURCE_SPIES = 183,
    RESOURCE_RELIC_GOLD = 191, // a minute; this and the next came with The Conquerors
    RESOURCE_HERESY = 192
} Resource;

// What the operands a, b, c and d of an EffectCommand mean. A target is unit a or, when that is NO_ID, class b.
typedef enum EffectType {
    EFFECT_SET_ATTRIBUTE = 0,      // target, attribute c, value d
    EFFECT_CHANGE_RESOURCE = 1,    // resource a is set to d, or gains it when b is not 0
    EFFECT_ENABLE_UNIT = 2,        // unit a; disabled when b is 0
    EFFECT_UPGRADE_UNIT = 3,       // slot a takes the figures of unit b
    EFFECT_ADD_ATTRIBUTE = 4,      // target, attribute c, value d
    EFFECT_MULTIPLY_ATTRIBUTE = 5, // target, attribute c, factor d
    EFFECT_MULTIPLY_RESOURCE = 6,  // resource a, factor d
    EFFECT_TECH_COST = 101,        // what technology a costs in resource b is set to d, or gains it when c is not 0
    EFFECT_DISABLE_TECH = 102,     // technology d
    EFFECT_TECH_TIME = 103         // the time of technology a is set to d, or gains it when c is not 0
} EffectType;

typedef enum Attribute {
    ATTRIBUTE_HP = 0,
    ATTRIBUTE_SIGHT = 1,
    ATTRIBUTE_GARRISON_CAPACITY = 2,
    ATTRIBUTE_RADIUS_X = 3,
    ATTRIBUTE_RADIUS_Y = 4,
    ATTRIBUTE_SPEED = 5,
    ATTRIBUTE_TURN_TIME = 6,
    ATTRIBUTE_ARMOUR = 8, // the value is class * PACKED_CLASS + amount, negated to take away; a factor is a percentage
    ATTRIBUTE_ATTACK = 9, // likewise
    ATTRIBUTE_RELOAD = 10,
    ATTRIBUTE_ACCURACY = 11,
    ATTRIBUTE_MAX_RANGE = 12,
    ATTRIBUTE_WORK_RATE = 13,
    ATTRIBUTE_CARRY_CAPACITY = 14,
    ATTRIBUTE_BASE_ARMOUR = 15,
    ATTRIBUTE_PROJECTILE = 16,
    ATTRIBUTE_SMART = 19,
    ATTRIBUTE_MIN_RANGE = 20,
    ATTRIBUTE_STORAGE = 21,
    ATTRIBUTE_BLAST_RADIUS = 22,
    ATTRIBUTE_SEARCH_RADIUS = 23,
    ATTRIBUTE_COSTS = 100,
    ATTRIBUTE_TRAIN_TIME = 101,
    ATTRIBUTE_PROJECTILES = 102,
    ATTRIBUTE_FOOD_COST = 103,
    ATTRIBUTE_WOOD_COST = 104,
    ATTRIBUTE_GOLD_COST = 105,
    ATTRIBUTE_STONE_COST = 106,
    ATTRIBUTE_MAX_PROJECTILES = 107,
    ATTRIBUTE_GARRISON_HEAL_RATE = 108,
    ATTRIBUTE_LIMIT
} Attribute;

enum {
    PACKED_CLASS = 256,
    IMPENETRABLE_ARMOUR = 1000, // the usual base armour
    AGE_COUNT = 4
};

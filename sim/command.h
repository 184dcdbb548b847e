// Commands: the only way in which players, scripts and scenes act on the world. Ownership and cost are checked when
// one is carried out; a refused command changes nothing, and an EVENT_REFUSED tells its player why.
#pragma once

#include "core/fixed.h"
#include "core/list.h"
#include "sim/setup.h"
#include "sim/state/entity.h"

// Stored in saves, so new kinds go at the end. The comments say which fields each one reads, besides its units.
typedef enum CommandKind {
    COMMAND_MOVE,        // at
    COMMAND_ATTACK_MOVE, // at
    COMMAND_PATROL,      // at
    COMMAND_INTERACT,    // target, at: a right click, which each unit reads as it can
    COMMAND_ATTACK,      // target
    COMMAND_GATHER,      // target: a thing, an animal, a carcass or a farm
    COMMAND_DELIVER,     // target: a drop site
    COMMAND_BUILD,  // subject: the building's type; at: its centre, which is snapped to the tiles; amount: for a gate,
                    // its direction from 1, or 0 to follow the wall
    COMMAND_REPAIR, // target: a damaged building or machine, or an unfinished building to work on
    COMMAND_GARRISON,   // target
    COMMAND_UNGARRISON, // the units are buildings, ships, or monks with relics
    COMMAND_CONVERT,    // target
    COMMAND_HEAL,       // target
    COMMAND_STOP,
    COMMAND_STANCE, // subject: a Stance
    COMMAND_DELETE,
    COMMAND_TRAIN,         // subject: the unit's type; amount (0 means 1), each to the building with the shortest queue
    COMMAND_RESEARCH,      // subject: the technology
    COMMAND_CANCEL,        // subject: a place in the building's queue, from 0
    COMMAND_RALLY,         // at, and target if any
    COMMAND_BUY,           // subject: food, wood or stone; amount: lots of 100 (0 means 1); no units
    COMMAND_SELL,          // likewise
    COMMAND_RESIGN,        // no units
    COMMAND_ADD_RESOURCE,  // subject: a stock; amount; no units. A person may give it only in a sandbox
    COMMAND_GUARD,         // target
    COMMAND_FOLLOW,        // target
    COMMAND_ATTACK_GROUND, // at
    COMMAND_TRADE,         // target: another player's market or dock
    COMMAND_PICK_UP,       // target: a relic
    COMMAND_DEPOSIT,       // target: a monastery
    COMMAND_UNLOAD,        // at
    COMMAND_PACK,
    COMMAND_UNPACK,
    COMMAND_FORMATION,      // subject: a Formation
    COMMAND_WALL,           // subject: the wall's type; at, to: its ends
    COMMAND_LOCK,           // subject: 1 to lock the gates, 0 to unlock them
    COMMAND_BELL,           // subject: 1 to ring it, 0 for the all-clear
    COMMAND_RESEED,         // subject: 1 or 0; no units, like all below
    COMMAND_TRIBUTE,        // other; subject: a stock; amount
    COMMAND_DIPLOMACY,      // other; subject: a Regard
    COMMAND_ALLIED_VICTORY, // subject: 1 or 0
    COMMAND_FLARE,          // at
    COMMAND_SPAWN,  // subject: a type; amount (0 means 1); other: the owner; at. Only in a sandbox, or from a scene
    COMMAND_SELECT, // the units, whoever's they are, and `target` if it is a thing: what the player now has selected
    COMMAND_SIGNAL, // subject: a number; amount: 0 raises that signal, 1 clears that event. Never from a person
    COMMAND_KIND_COUNT
} CommandKind;

// A player's stance towards another. It need not be returned.
typedef enum Regard {
    REGARD_ALLY,
    REGARD_NEUTRAL,
    REGARD_ENEMY,
    REGARD_COUNT
} Regard;

typedef struct Command {
    uint8_t kind; // a CommandKind
    PlayerId player;
    PlayerId other;
    bool queued; // after the units' other orders, instead of in their place
    int32_t subject;
    int32_t amount;
    Entity target;
    Point at, to;
    uint32_t first_unit; // into CommandList.units
    uint32_t unit_count;
} Command;

// Zeroed, it is empty.
typedef struct CommandList {
    LIST(Command) commands;
    LIST(Entity) units;
} CommandList;

// Fills in the command's `first_unit` and `unit_count`.
void command_list_add(CommandList *list, Command command, const Entity *units, uint32_t unit_count);
void command_list_append(CommandList *list, const CommandList *more);
void command_list_clear(CommandList *list);
void command_list_free(CommandList *list);

typedef enum Refusal {
    ACCEPTED,
    REFUSED_FOOD, // the four stocks, in the order of Resource
    REFUSED_WOOD,
    REFUSED_STONE,
    REFUSED_GOLD,
    REFUSED_MALFORMED,
    REFUSED_NO_UNITS,
    REFUSED_UNABLE,
    REFUSED_NO_TARGET,
    REFUSED_UNAVAILABLE,
    REFUSED_QUEUE_FULL,
    REFUSED_GROUND,
    REFUSED_SLOPE,
    REFUSED_OCCUPIED,
    REFUSED_UNEXPLORED,
    REFUSED_NO_MARKET,
    REFUSED_WORLD_FULL,
    REFUSED_TEAMS_LOCKED,
    REFUSED_NO_SUCH_PLAYER,
    REFUSAL_COUNT
} Refusal;

// A sentence for the player.
const char *refusal_text(Refusal refusal);

// As scenes spell it: "attack-move".
const char *command_kind_name(CommandKind kind);

// False for what a player does by itself, such as buying or resigning.
static inline bool command_names_units(CommandKind kind)
{
    return kind < COMMAND_BUY || (kind > COMMAND_ADD_RESOURCE && kind < COMMAND_RESEED);
}

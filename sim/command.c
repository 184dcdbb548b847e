#include "sim/command.h"

#include "core/check.h"

void command_list_add(CommandList *list, Command command, const Entity *units, uint32_t unit_count)
{
    command.first_unit = list->units.count;
    command.unit_count = unit_count;
    LIST_PUSH(&list->commands, command);
    for (uint32_t i = 0; i < unit_count; i++) {
        LIST_PUSH(&list->units, units[i]);
    }
}

void command_list_append(CommandList *list, const CommandList *more)
{
    for (uint32_t i = 0; i < more->commands.count; i++) {
        const Command *command = &more->commands.items[i];
        command_list_add(list, *command, command->unit_count > 0 ? &more->units.items[command->first_unit] : NULL,
                         command->unit_count);
    }
}

void command_list_clear(CommandList *list)
{
    list->commands.count = list->units.count = 0;
}

void command_list_free(CommandList *list)
{
    LIST_FREE(&list->commands);
    LIST_FREE(&list->units);
}

const char *refusal_text(Refusal refusal)
{
    static const char *const TEXTS[REFUSAL_COUNT] = {
        [ACCEPTED] = "Done.",
        [REFUSED_FOOD] = "Not enough food.",
        [REFUSED_WOOD] = "Not enough wood.",
        [REFUSED_STONE] = "Not enough stone.",
        [REFUSED_GOLD] = "Not enough gold.",
        [REFUSED_MALFORMED] = "That order makes no sense.",
        [REFUSED_NO_UNITS] = "None of your units is there to take that order.",
        [REFUSED_UNABLE] = "They cannot do that.",
        [REFUSED_NO_TARGET] = "The target is gone.",
        [REFUSED_UNAVAILABLE] = "That is not available now.",
        [REFUSED_QUEUE_FULL] = "The queue is full.",
        [REFUSED_GROUND] = "It cannot stand on that ground.",
        [REFUSED_SLOPE] = "The ground is too steep.",
        [REFUSED_OCCUPIED] = "Something is in the way.",
        [REFUSED_UNEXPLORED] = "That ground is unexplored.",
        [REFUSED_NO_MARKET] = "You need a market.",
        [REFUSED_TEAMS_LOCKED] = "The teams are locked.",
        [REFUSED_NO_SUCH_PLAYER] = "That player is not in the match.",
        [REFUSED_WORLD_FULL] = "The world has no room for more.",
    };
    CHECK(refusal < REFUSAL_COUNT);
    return TEXTS[refusal];
}

const char *command_kind_name(CommandKind kind)
{
    static const char *const NAMES[] = {
        "move",           "attack-move", "patrol",        "interact", "attack",  "gather",  "deliver", "build",
        "repair",         "garrison",    "ungarrison",    "convert",  "heal",    "stop",    "stance",  "delete",
        "train",          "research",    "cancel",        "rally",    "buy",     "sell",    "resign",  "add-resource",
        "guard",          "follow",      "attack-ground", "trade",    "pick-up", "deposit", "unload",  "pack",
        "unpack",         "formation",   "wall",          "lock",     "bell",    "reseed",  "tribute", "diplomacy",
        "allied-victory", "flare",       "spawn",         "select",   "signal",
    };
    _Static_assert(COUNT_OF(NAMES) == COMMAND_KIND_COUNT, "every kind has a name");
    return kind < COMMAND_KIND_COUNT ? NAMES[kind] : "unknown";
}

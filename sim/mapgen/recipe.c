#include "sim/mapgen/recipe.h"

typedef struct Collector {
    Recipe *recipe;
    uint32_t section; // a Scope
    bool item_waits;  // the last item has had no '}' yet
    bool in_braces;
    uint32_t kept;
} Collector;

static void skip(Collector *collector, const ScriptCommand *command, const char *reason)
{
    warn_at(rms_reader_complain(&collector->recipe->reader), command->place.file, command->place.line,
            "'%s' %s, and is skipped", KEYWORD_INFO[command->keyword].spelling, reason);
}

static void keep(Collector *collector, Item *item, const ScriptCommand *command)
{
    if (command->complete) {
        LIST_PUSH(&item->attributes, *command);
        collector->kept++;
    }
}

static void start_item(Collector *collector, const ScriptCommand *command)
{
    collector->item_waits = command->complete;
    collector->in_braces = false;
    if (command->complete) {
        LIST_PUSH(&collector->recipe->items, (Item){.head = *command});
    }
}

static void add_attribute(Collector *collector, const ScriptCommand *command)
{
    Recipe *recipe = collector->recipe;
    if (!collector->in_braces) {
        skip(collector, command, "stands outside an item's braces");
    } else if (collector->item_waits) {
        keep(collector, &recipe->items.items[recipe->items.count - 1], command);
    }
}

static void collect(Collector *collector, const ScriptCommand *command)
{
    const KeywordInfo *info = &KEYWORD_INFO[command->keyword];
    bool fills_map = command->keyword == KEY_BASE_TERRAIN && collector->section == IN_LANDS && !collector->in_braces;
    if (info->role == ROLE_SECTION) {
        *collector = (Collector){collector->recipe, info->scope, false, false, collector->kept};
        keep(collector, &collector->recipe->settings, command);
    } else if (info->role == ROLE_BRACE) {
        collector->in_braces = command->keyword == KEY_OPEN;
        collector->item_waits = collector->item_waits && collector->in_braces;
    } else if ((info->scope & collector->section) == 0 && !fills_map) {
        skip(collector, command, "does not belong here");
        collector->item_waits = collector->item_waits && info->role != ROLE_ITEM;
    } else if (info->role == ROLE_SETTING || fills_map) {
        keep(collector, &collector->recipe->settings, command);
    } else if (info->role == ROLE_ITEM) {
        start_item(collector, command);
    } else if (info->role == ROLE_ATTRIBUTE) {
        add_attribute(collector, command);
    } else if (info->role == ROLE_UNSUPPORTED) {
        skip(collector, command, "is a UserPatch command that changes the rules");
    }
}

bool recipe_read(Recipe *recipe, const MapRequest *request, Warnings *warnings, Error *error)
{
    *recipe = (Recipe){.settings.head.place.file = request->script->name};
    if (!rms_reader_start(&recipe->reader, request, warnings, error)) {
        return false;
    }
    Collector collector = {.recipe = recipe, .section = IN_SETUP};
    ScriptCommand command;
    while (rms_reader_next(&recipe->reader, &command)) {
        collect(&collector, &command);
        if (recipe->items.count > MAX_ITEMS || collector.kept > MAX_COMMANDS) {
            return error_at(error, command.place.file, command.place.line,
                            "a script may hold at most %d create commands and %d attributes", MAX_ITEMS, MAX_COMMANDS);
        }
    }
    if (!recipe->reader.failed && recipe->items.count == 0) {
        warn_at(warnings, request->script->name, 0, "the script creates nothing: is it a random map script?");
    }
    return !recipe->reader.failed;
}

void recipe_free(Recipe *recipe)
{
    for (uint32_t i = 0; i < recipe->items.count; i++) {
        LIST_FREE(&recipe->items.items[i].attributes);
    }
    LIST_FREE(&recipe->items);
    LIST_FREE(&recipe->settings.attributes);
    rms_reader_free(&recipe->reader);
}

bool item_is_in(const Item *item, Scope section)
{
    return KEYWORD_INFO[item->head.keyword].scope == (uint32_t)section;
}

const ScriptCommand *item_find(const Item *item, Keyword keyword)
{
    for (uint32_t i = item->attributes.count; i > 0; i--) {
        if (item->attributes.items[i - 1].keyword == keyword) {
            return &item->attributes.items[i - 1];
        }
    }
    return NULL;
}

int32_t item_number(const Item *item, Keyword keyword, int32_t absent, int32_t most)
{
    const ScriptCommand *command = item_find(item, keyword);
    return command == NULL ? absent : clamp_i32(command->values[0], 0, most);
}

bool item_prefers(const Item *item, Keyword keyword, Keyword rival)
{
    const ScriptCommand *wanted = item_find(item, keyword);
    const ScriptCommand *other = item_find(item, rival);
    return wanted != NULL && (other == NULL || wanted > other);
}

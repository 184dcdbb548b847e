// A script once read: the items that its taken branches ask for, each with its attributes. For sim/mapgen/.
#pragma once

#include "sim/mapgen/reader.h"

enum {
    MAX_ITEMS = 10000,
    MAX_COMMANDS = 200000
};

// A create_* command and its attributes in script order, or the commands that stand outside any item.
typedef struct Item {
    ScriptCommand head;
    LIST(ScriptCommand) attributes;
} Item;

typedef struct Recipe {
    Reader reader; // owns the text that the commands point into
    LIST(Item) items;
    Item settings; // the word that opens the cliff section is among them
} Recipe;

// The caller frees the recipe, also after a failure.
bool recipe_read(Recipe *recipe, const MapRequest *request, Warnings *warnings, Error *error);
void recipe_free(Recipe *recipe);

bool item_is_in(const Item *item, Scope section);

// The last attribute with that keyword, or NULL.
const ScriptCommand *item_find(const Item *item, Keyword keyword);

static inline bool item_has(const Item *item, Keyword keyword)
{
    return item_find(item, keyword) != NULL;
}

// The attribute's first argument brought between 0 and `most`, or `absent`.
int32_t item_number(const Item *item, Keyword keyword, int32_t absent, int32_t most);

// Whether `keyword` is given, and after every `rival`.
bool item_prefers(const Item *item, Keyword keyword, Keyword rival);

#include "gfx/editor/state.h"
#include "io/pack/embedded.h"

#include <criterion/criterion.h>

Test(editor_words, every_condition_effect_part_and_panel_has_its_words)
{
    const FileSource pack = pack_source();
    Strings strings = {0};
    Error error;
    cr_assert(strings_add(&strings, &pack, "editor/english", &error), "%s", error.message);
    for (int32_t kind = 0; kind < EFFECT_END; kind++) {
        const bool named = strings_find(&strings, phrase_format("editor.clause.%d", kind).chars) != NULL &&
                           strings_find(&strings, phrase_format("editor.clause.%d.hint", kind).chars) != NULL;
        cr_expect_eq(named, clause_form(kind) != NULL, "kind %d", kind);
    }
    const struct {
        const char *key;
        uint32_t count;
    } lists[] = {{"editor.parts", PART_COUNT},
                 {"editor.tools", TOOL_COUNT},
                 {"editor.advice", TOOL_COUNT},
                 {"editor.messages", MESSAGE_COUNT},
                 {"editor.messages.notes", MESSAGE_COUNT},
                 {"editor.objections", OBJECTION_FULL},
                 {"editor.shelves", SHELF_COUNT},
                 {"editor.kinds", OBJECT_KIND_COUNT},
                 {"editor.lines", INSTRUCTION_LINES},
                 {"editor.regards", REGARD_COUNT + 1}};
    for (uint32_t i = 0; i < COUNT_OF(lists); i++) {
        cr_expect_eq(strings_item_count(&strings, lists[i].key), lists[i].count, "%s", lists[i].key);
    }
    strings_free(&strings);
}

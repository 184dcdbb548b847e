// Lists that can be searched, and the sheet that chooses from one.
#include "gfx/editor/controls.h"
#include "gfx/ui/tooltip.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    SHEET_WIDTH = 960,
    SHEET_HEIGHT = 520,
    COLUMNS = 3,
    ENTRY_HEIGHT = 39
};

static Phrase named(const char *name, int32_t id)
{
    return name[0] != '\0' ? phrase_format("%s", name) : phrase_format("%d", id);
}

Phrase editor_unit_name(const Editor *editor, UnitTypeId type)
{
    return named(shell_unit_name(editor->game.shell, editor_kit(editor)->rules, type), type);
}

Phrase editor_tech_name(const Editor *editor, TechId tech)
{
    return named(shell_tech_name(editor->game.shell, editor_kit(editor)->rules, tech), tech);
}

void editor_draw_icon(Editor *editor, Icons icons, int32_t id, PlayerId owner, Box box)
{
    Offer offer = {.kind = icons == ICONS_OF_TECHS ? OFFER_TECH : OFFER_UNIT, .subject = (int16_t)id};
    if (icons == ICONS_OF_UNITS) {
        offer.figure = kit_figure(editor_kit(editor), owner, (UnitTypeId)id);
    }
    if (icons == ICONS_OF_TECHS || offer.figure.footprint[0] != 0) {
        widget_offer_icon(&editor->game, &offer, owner, box, WHITE);
    }
}

void entries_add(Entries *entries, int32_t id, const char *name)
{
    Entry entry = {.id = id};
    size_t length = strnlen(name, sizeof entry.name - 1);
    while (length > 0 && ((unsigned char)name[length] & 0xC0U) == 0x80U) {
        length--;
    }
    memcpy(entry.name, name, length);
    LIST_PUSH(&entries->all, entry);
}

// What is obscure, or has only a number, comes last.
static int compare_entries(const void *left, const void *right)
{
    const Entry *a = left;
    const Entry *b = right;
    const bool numbered[] = {a->name[0] <= '9', b->name[0] <= '9'};
    const int by_name = numbered[0] || numbered[1] ? numbered[0] - numbered[1] : strcasecmp(a->name, b->name);
    return a->obscure != b->obscure ? a->obscure - b->obscure : by_name != 0 ? by_name : a->id - b->id;
}

void entries_sort(Entries *entries)
{
    if (entries->all.count > 0) {
        qsort(entries->all.items, entries->all.count, sizeof(Entry), compare_entries);
    }
}

void entries_add_units(Entries *entries, const Editor *editor)
{
    for (UnitTypeId type = 0; type < (int32_t)editor_kit(editor)->rules->unit_count; type++) {
        const Shelf shelf = kit_shelf(editor_kit(editor), type);
        if (shelf != SHELF_COUNT) {
            entries_add(entries, type, editor_unit_name(editor, type).chars);
            entries->all.items[entries->all.count - 1].group = (int32_t)shelf;
            entries->all.items[entries->all.count - 1].obscure = kit_is_other_form(editor_kit(editor), type);
        }
    }
    entries_sort(entries);
}

static void add_techs(Entries *entries, const Editor *editor)
{
    const Rules *rules = editor_kit(editor)->rules;
    for (TechId tech = 0; tech < (int32_t)rules->tech_count; tech++) {
        if (rules->techs[tech].exists) {
            entries_add(entries, tech, editor_tech_name(editor, tech).chars);
            entries->all.items[entries->all.count - 1].obscure = rules->techs[tech].location == NO_ID;
        }
    }
    entries_sort(entries);
}

void entries_free(Entries *entries)
{
    LIST_FREE(&entries->all);
    LIST_FREE(&entries->found);
    *entries = (Entries){0};
}

// Each word of the search is somewhere in the name, in any letter case.
static bool matches(const char *name, Word search)
{
    for (Word word = word_take(&search); word.length > 0; word = word_take(&search)) {
        const char *at = name;
        while (*at != '\0' && strncasecmp(at, word.chars, word.length) != 0) {
            at++;
        }
        if (*at == '\0') {
            return false;
        }
    }
    return true;
}

void entries_filter(Entries *entries)
{
    const Word search = word_trim(word_from(entries->search));
    int64_t id = -1;
    const bool by_id = word_to_integer(search, &id);
    entries->found.count = 0;
    for (uint32_t i = 0; i < entries->all.count; i++) {
        const Entry *entry = &entries->all.items[i];
        const bool grouped = !entry->obscure && (entries->group == NONE_CHOSEN || entry->group == entries->group);
        const bool exact = (search.length > 0 && word_is(search, entry->name)) || (by_id && id == entry->id);
        if (search.length == 0 ? grouped : exact || matches(entry->name, search)) {
            LIST_PUSH(&entries->found, i);
        }
        if (exact) {
            memmove(entries->found.items + 1, entries->found.items, (entries->found.count - 1) * sizeof(uint32_t));
            entries->found.items[0] = i;
        }
    }
}

bool entries_search(Editor *editor, Box box, const char *name, Entries *entries)
{
    const TextField field = {name, entries->search, "editor.search", sizeof entries->search - 1, false, true};
    const char *typed = control_field(editor, box, field);
    if (typed != NULL && strcmp(typed, entries->search) != 0) {
        (void)word_copy(word_from(typed), entries->search, sizeof entries->search);
        entries->scroll.first = 0;
    }
    entries_filter(entries);
    return typed != NULL && editor->entered && typed[0] != '\0' && entries->found.count > 0;
}

Entries *chooser_open(Editor *editor, const char *asker, const char *heading, Icons icons)
{
    Chooser *chooser = &editor->chooser;
    entries_free(&chooser->entries);
    *chooser = (Chooser){.heading = heading, .icons = icons};
    (void)word_copy(word_from(asker), chooser->asker, sizeof chooser->asker);
    if (icons == ICONS_OF_UNITS) {
        entries_add_units(&chooser->entries, editor);
        chooser->entries.group = NONE_CHOSEN;
    } else if (icons == ICONS_OF_TECHS) {
        add_techs(&chooser->entries, editor);
    }
    editor->sheet = SHEET_CHOOSER;
    field_give_keyboard(editor, "editor.choose");
    return &chooser->entries;
}

bool chooser_answers(Editor *editor, const char *asker, int32_t *id)
{
    Chooser *chooser = &editor->chooser;
    if (!chooser->answered || strcmp(chooser->asker, asker) != 0) {
        return false;
    }
    chooser->answered = false;
    *id = chooser->answer;
    return true;
}

static void answer(Editor *editor, const Entry *entry)
{
    editor->chooser.answered = true;
    editor->chooser.answer = entry->id;
    editor->sheet = SHEET_NONE;
}

static void run_entry(Editor *editor, Box cell, const Entry *entry)
{
    Game *game = &editor->game;
    const Chooser *chooser = &editor->chooser;
    if (form_entry(game, cell, entry->name, false)) {
        answer(editor, entry);
    }
    if (chooser->hints != NULL && widget_is_hovered(game, cell)) {
        tooltip_show(game, cell, entry->name,
                     game_text(game, phrase_format("%s.%d.hint", chooser->hints, entry->id).chars));
    }
    if (chooser->icons != ICONS_NONE) {
        editor_draw_icon(editor, chooser->icons, entry->id, 1, widget_well(game, box_cut_left(&cell, cell.height)));
    }
    control_text(editor, lettering_ink(game, 21), box_inset(cell, editor_scaled(editor, FORM_GAP)), entry->name);
}

void chooser_sheet(Editor *editor)
{
    Game *game = &editor->game;
    Entries *entries = &editor->chooser.entries;
    Box room = form_sheet(game, game_text(game, editor->chooser.heading), INK, SHEET_WIDTH, SHEET_HEIGHT);
    if (form_button(game, form_foot_button(game, form_foot(game, &room), 0, 1), "editor.cancel")) {
        editor->sheet = SHEET_NONE;
    }
    if (entries_search(editor, form_row(game, &room, FORM_ROW_HEIGHT), "editor.choose", entries)) {
        answer(editor, &entries->all.items[entries->found.items[0]]);
    }
    const Grid grid =
        control_grid(editor, room, "chooser", &entries->scroll, entries->found.count, COLUMNS, ENTRY_HEIGHT);
    for (uint32_t i = grid.first; i < grid.end; i++) {
        run_entry(editor, grid_cell(&grid, i), &entries->all.items[entries->found.items[i]]);
    }
    if (entries->found.count == 0) {
        control_note(editor, &room, game_text(game, "editor.none-found"));
    }
}

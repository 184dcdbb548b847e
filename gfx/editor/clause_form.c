// The one form for every condition and effect: a row for each part that the table of clauses gives it.
#include "gfx/editor/controls.h"

enum {
    TEXT_HEIGHT = 80,
    MAX_PART_BYTES = 16000,
    PART_LABEL_WIDTH = 104
};

// Who, then what, then where.
static const Part ORDER[PART_COUNT] = {PART_OBJECTS, PART_PLAYER, PART_TO,      PART_AMOUNT,   PART_UNIT,
                                       PART_CLASS,   PART_KIND,   PART_TECH,    PART_RESOURCE, PART_STANCE,
                                       PART_TRIGGER, PART_NUMBER, PART_LEVEL,   PART_AREA,     PART_TARGET,
                                       PART_AT,      PART_TEXT,   PART_SECONDS, PART_LINE,     PART_SOUND};

static uint32_t parts_of(const Clause *clause)
{
    return clause_form(clause->kind)->needs | clause_form(clause->kind)->may_have;
}

static bool is_needed(const Clause *clause, Part part)
{
    return (clause_form(clause->kind)->needs >> part & 1U) != 0;
}

float clause_form_height(const Clause *clause)
{
    const bool may_warn = (parts_of(clause) & PART_BIT(OBJECTS)) != 0;
    const int32_t rows = 1 + may_warn + __builtin_popcount(parts_of(clause));
    return (float)(rows * CONTROL_PITCH + ((parts_of(clause) & PART_BIT(TEXT)) != 0 ? TEXT_HEIGHT : 0));
}

// As scene text has it, with a NUL. The caller frees it.
static ByteWriter spell(const Editor *editor, const Clause *clause, Part part)
{
    ByteWriter text = {0};
    if (clause_has(clause, part)) {
        scene_write_part(&editor->document.scene, editor_kit(editor)->rules, clause, part, &text);
    }
    write_u8(&text, 0);
    return text;
}

// The parts that are one of a short list, and the value of its first item.
static const struct {
    const char *key;
    int32_t first;
    uint32_t count;
} LISTS[PART_COUNT] = {[PART_KIND] = {"editor.kinds", 0, OBJECT_KIND_COUNT},
                       [PART_STANCE] = {"editor.regards", 0, REGARD_COUNT},
                       [PART_LINE] = {"editor.lines", 1, INSTRUCTION_LINES},
                       [PART_LEVEL] = {"lobby.difficulties", 0, DIFFICULTY_EASIEST + 1}};

static Phrase part_text(Editor *editor, const Clause *clause, Part part)
{
    const int32_t value = clause->values[part];
    if (part == PART_PLAYER || part == PART_TO) {
        return control_seat_name(editor, (PlayerId)value);
    }
    if (part == PART_UNIT || part == PART_TECH) {
        return (part == PART_UNIT ? editor_unit_name : editor_tech_name)(editor, (int16_t)value);
    }
    if (LISTS[part].key != NULL) {
        return game_item(&editor->game, LISTS[part].key, (uint32_t)(value - LISTS[part].first));
    }
    ByteWriter text = spell(editor, clause, part);
    const Phrase phrase =
        phrase_format("%s", part == PART_SECONDS ? GAME_TEXT(&editor->game, "seconds", (const char *)text.bytes)
                                                 : (const char *)text.bytes);
    writer_free(&text);
    return phrase;
}

Phrase clause_summary(Editor *editor, const Clause *clause)
{
    const uint32_t filters =
        PART_BIT(OBJECTS) | PART_BIT(PLAYER) | PART_BIT(UNIT) | PART_BIT(CLASS) | PART_BIT(KIND) | PART_BIT(AREA);
    const bool takes_all = (parts_of(clause) & PART_BIT(OBJECTS)) != 0 && (clause->given & filters) == 0;
    Phrase summary = phrase_format("%s", takes_all ? game_text(&editor->game, "editor.everything") : "");
    for (uint32_t i = 0; i < PART_COUNT; i++) {
        if (clause_has(clause, ORDER[i])) {
            summary = phrase_format("%s%s%s", summary.chars, summary.chars[0] != '\0' ? " · " : "",
                                    part_text(editor, clause, ORDER[i]).chars);
        }
    }
    return summary;
}

static void unset(Clause *clause, Part part)
{
    clause->given &= ~(1U << part);
    clause->values[part] = 0;
}

static Phrase seat_label(const Strings *strings, const void *editor, uint32_t seat)
{
    (void)strings;
    return control_seat_name(editor, (PlayerId)seat);
}

static Phrase optional_label(const Strings *strings, const void *context, uint32_t index)
{
    const Choices *choices = context;
    return index == 0 ? phrase_format("%s", strings_get(strings, "editor.unset"))
                      : choices->label(strings, choices->context, index - 1);
}

static void run_listed(Editor *editor, Box box, const char *name, Clause *clause, Part part)
{
    Choices *listed = &editor->optional[part];
    *listed = (Choices){(uint32_t)max_i32(editor_scene(editor)->setup.seat_count, clause_value(clause, part, 0)) + 1,
                        seat_label, editor};
    if (LISTS[part].key != NULL) {
        *listed = choices_listed(&editor->game, LISTS[part].key);
        listed->count = LISTS[part].count;
    }
    const bool optional = !is_needed(clause, part) || !clause_has(clause, part);
    const int32_t first = LISTS[part].first - optional;
    int32_t index = clause_value(clause, part, first) - first;
    if (!form_choice(&editor->game, box, name,
                     optional ? (Choices){listed->count + 1, optional_label, listed} : *listed, &index)) {
        return;
    }
    if (optional && index == 0) {
        unset(clause, part);
    } else {
        clause_set(clause, part, first + index);
    }
}

// Those of its numbers that have a name. The rest can only be typed into a scene.
static void add_named_values(Editor *editor, Entries *entries, const Clause *model, Part part, int32_t count)
{
    Clause clause = *model;
    for (int32_t value = 0; value < count; value++) {
        int64_t number = 0;
        clause_set(&clause, part, value);
        const Phrase name = part_text(editor, &clause, part);
        if (!word_to_integer(word_from(name.chars), &number)) {
            entries_add(entries, value, name.chars);
        }
    }
}

static void open_chooser(Editor *editor, const char *name, const Clause *clause, Part part)
{
    const Icons icons = part == PART_UNIT ? ICONS_OF_UNITS : part == PART_TECH ? ICONS_OF_TECHS : ICONS_NONE;
    Entries *entries = chooser_open(editor, name, "editor.choose", icons);
    if (part == PART_TRIGGER) {
        entries_add_triggers(entries, &editor_scene(editor)->story);
    } else if (part == PART_CLASS || part == PART_RESOURCE) {
        add_named_values(editor, entries, clause, part, part == PART_CLASS ? CLASS_LIMIT : MAX_RESOURCES);
    }
}

static void run_chosen(Editor *editor, Box box, const char *name, Clause *clause, Part part)
{
    int32_t id = 0;
    if (!is_needed(clause, part) && control_button(editor, control_cut_right(editor, &box, CONTROL_HEIGHT),
                                                   "editor.clear", clause_has(clause, part))) {
        unset(clause, part);
    }
    if (control_opener(editor, box, name,
                       clause_has(clause, part) ? part_text(editor, clause, part).chars
                                                : game_text(&editor->game, "editor.unset"))) {
        open_chooser(editor, name, clause, part);
    }
    if (chooser_answers(editor, name, &id)) {
        clause_set(clause, part, part == PART_TRIGGER ? id - 1 : id);
    }
}

static void run_typed(Editor *editor, Box box, const char *name, Clause *clause, Part part)
{
    if (part == PART_AT || part == PART_AREA || part == PART_OBJECTS || part == PART_TARGET) {
        const bool aimed = editor->aim == AIM_PART && editor->aimed_part == part;
        if (control_picker(editor, &box, phrase_format("editor.pick-%s", part_name(part)).chars, aimed)) {
            editor->aim = aimed ? AIM_NONE : AIM_PART;
            editor->aimed_part = part;
            editor->chosen.count = 0;
        }
    }
    ByteWriter text = spell(editor, clause, part);
    const TextField field = {name, (const char *)text.bytes, "editor.unset", MAX_PART_BYTES, part == PART_TEXT, false};
    const char *typed = control_field(editor, box, field);
    Error error;
    if (typed != NULL) {
        const Word word = part == PART_TEXT ? word_from(typed) : word_trim(word_from(typed));
        (void)editor_report(
            editor, scene_read_part(editor_scene(editor), editor_kit(editor)->rules, clause, part, word, &error),
            &error);
    }
    writer_free(&text);
}

static void run_part(Editor *editor, Box *room, Clause *clause, Part part)
{
    Game *game = &editor->game;
    const Phrase name = phrase_format("editor.part.%s", part_name(part));
    const bool lacking = is_needed(clause, part) && !clause_has(clause, part);
    Box row = control_row(editor, room);
    Box label = box_cut_left(&row, editor_scaled(editor, PART_LABEL_WIDTH));
    label.width -= editor_scaled(editor, CONTROL_GAP);
    paint_text(game->studio,
               coloured(lettering_ink(game, 20), lacking                   ? BAD
                                                 : is_needed(clause, part) ? INK
                                                                           : FADED_INK),
               label, game_item(game, "editor.parts", part).chars);
    if (part == PART_TEXT) {
        row.height += box_cut_top(room, editor_scaled(editor, TEXT_HEIGHT)).height;
    }
    if (part == PART_PLAYER || part == PART_TO || LISTS[part].key != NULL) {
        run_listed(editor, row, name.chars, clause, part);
    } else if (part == PART_UNIT || part == PART_TECH || part == PART_TRIGGER || part == PART_CLASS ||
               part == PART_RESOURCE) {
        run_chosen(editor, row, name.chars, clause, part);
    } else {
        run_typed(editor, row, name.chars, clause, part);
    }
}

// What it needs comes first.
void clause_form_run(Editor *editor, Box room, Clause *clause)
{
    const Phrase key = phrase_format("editor.clause.%d", clause->kind);
    const Lettering note = lettering_ink(&editor->game, 19);
    const char *about = game_text(&editor->game, phrase_format("%s.hint", key.chars).chars);
    control_hint(editor, (Box){room.x, room.y, room.width, editor_scaled(editor, CONTROL_HEIGHT)}, key.chars);
    control_heading(editor, &room, key.chars);
    for (uint32_t i = 0; i < 2 * PART_COUNT; i++) {
        const Part part = ORDER[i % PART_COUNT];
        if ((parts_of(clause) >> part & 1U) != 0 && is_needed(clause, part) == (i < PART_COUNT)) {
            run_part(editor, &room, clause, part);
        }
    }
    const uint16_t orphan = author_unborne_label(editor_scene(editor), clause);
    if (orphan != 0) {
        paint_text(editor->game.studio, coloured(note, BAD), control_row(editor, &room),
                   GAME_TEXT(&editor->game, "editor.unborne", editor_scene(editor)->labels.items[orphan - 1].name));
    }
    if (paragraph_height(&editor->game, note, room.width, about) + editor_scaled(editor, CONTROL_GAP) <= room.height) {
        control_note(editor, &room, about);
    }
}

// The statements of a scene that tell its story: texts, files and triggers.
#include "core/suggestion.h"
#include "sim/scenario/scene_parser.h"

const char *const MESSAGE_NAMES[MESSAGE_COUNT] = {"instructions", "hints", "victory", "defeat", "history", "scouts"};

// Unlike other words, it may be empty.
static bool take_text(SceneParser *parser, Word *text)
{
    const bool empty = word_is(scene_peek(parser), "\"\"");
    const bool taken = scene_take(parser, "the text", text);
    *text = scene_unescape(parser, *text);
    return taken || empty;
}

static void append_line(TextPool *lines, Word line, bool first)
{
    if (!first) {
        LIST_PUSH(lines, '\n');
    }
    for (size_t i = 0; i < line.length; i++) {
        LIST_PUSH(lines, line.chars[i]);
    }
}

bool scene_read_title(SceneParser *parser)
{
    Word text;
    return take_text(parser, &text) && scene_keep_text(parser, text, &parser->scene->story.briefing.title);
}

bool scene_read_message(SceneParser *parser)
{
    Word word;
    int32_t message = 0;
    if (!scene_take(parser, "the kind of message", &word) ||
        !scene_parse_choice(parser, "message", word, MESSAGE_NAMES, MESSAGE_COUNT, &message) ||
        !take_text(parser, &word)) {
        return false;
    }
    append_line(&parser->messages[message], word, parser->messages[message].count == 0);
    return true;
}

bool scene_read_file(SceneParser *parser)
{
    Scene *scene = parser->scene;
    Word name;
    Word line;
    if (!scene_take(parser, "the file's name", &name) || !take_text(parser, &line)) {
        return false;
    }
    const bool first = scene_find_file(scene, name) == NULL;
    if (first) {
        SceneFile file = {.name = ""};
        if (!word_copy(name, file.name, sizeof file.name)) {
            return scene_error(parser, "the file's name is longer than %zu bytes", sizeof file.name - 1);
        }
        if (scene->files.count == MAX_SCENE_FILES) {
            return scene_error(parser, "a scene holds at most %d files", MAX_SCENE_FILES);
        }
        LIST_PUSH(&scene->files, file);
    }
    append_line(&scene_find_file(scene, name)->text, line, first);
    return true;
}

static bool read_trigger_property(SceneParser *parser, Trigger *trigger)
{
    enum {
        KEY_OBJECTIVE,
        KEY_ORDER,
        KEY_START,
        KEY_LOOP
    };
    static const char *const KEYS[] = {"objective", "order", "start", "loop"};
    static const char *const SWITCH[] = {"off", "on"};
    int32_t key = 0;
    int32_t on = 0;
    Word value;
    if (!scene_take_property(parser, KEYS, COUNT_OF(KEYS), &key, &value)) {
        return false;
    }
    if (key == KEY_OBJECTIVE) {
        return scene_keep_text(parser, scene_unescape(parser, value), &trigger->objective);
    }
    if (key == KEY_ORDER) {
        return scene_parse_integer(parser, "order", value, INT32_MIN, INT32_MAX, &trigger->objective_order);
    }
    const bool known = scene_parse_choice(parser, "setting", value, SWITCH, COUNT_OF(SWITCH), &on);
    *(key == KEY_LOOP ? &trigger->loops : &trigger->starts_off) = on == (key == KEY_LOOP);
    return known;
}

bool scene_read_trigger(SceneParser *parser)
{
    Story *story = &parser->scene->story;
    Trigger trigger = {0};
    Word name;
    if (!scene_take(parser, "the trigger's name", &name)) {
        return false;
    }
    name = scene_unescape(parser, name);
    if (story_find_trigger(story, name) >= 0) {
        return scene_error(parser, "there is already a trigger named '%.*s'", WORD_ARGS(name));
    }
    if (story->triggers.count == MAX_TRIGGERS) {
        return scene_error(parser, "a scene has at most %d triggers", MAX_TRIGGERS);
    }
    bool valid = scene_keep_text(parser, name, &trigger.name);
    while (valid && scene_peek(parser).length > 0) {
        valid = read_trigger_property(parser, &trigger);
    }
    story_add_trigger(story, trigger);
    return valid;
}

static bool take_kind(SceneParser *parser, const char *what, int32_t first, int32_t end, Clause *clause)
{
    Suggestion suggestion = {.text = ""};
    if (!scene_take(parser, what, &suggestion.word)) {
        return false;
    }
    for (int32_t kind = first; kind < end; kind++) {
        if (word_is(suggestion.word, clause_form(kind)->name)) {
            clause->kind = (uint8_t)kind;
            return true;
        }
        suggestion_consider(&suggestion, clause_form(kind)->name);
    }
    return scene_error(parser, "unknown %s '%.*s'%s", what, WORD_ARGS(suggestion.word), suggestion.text);
}

static bool take_parts(SceneParser *parser, Clause *clause)
{
    const ClauseForm *form = clause_form(clause->kind);
    const char *keys[PART_COUNT];
    Part parts[PART_COUNT];
    size_t count = 0;
    for (Part part = 0; part < PART_COUNT; part++) {
        keys[count] = part_name(part);
        parts[count] = part;
        count += (form->needs | form->may_have) >> part & 1U;
    }
    while (count > 0 && scene_peek(parser).length > 0) {
        int32_t key = 0;
        Word value;
        if (!scene_take_property(parser, keys, count, &key, &value) ||
            !scene_parse_part(parser, clause, parts[key], scene_unescape(parser, value))) {
            return false;
        }
    }
    const uint32_t missing = form->needs & ~clause->given;
    return missing == 0 || scene_error(parser, "'%s' needs %s=", form->name, part_name((Part)__builtin_ctz(missing)));
}

static bool read_clause(SceneParser *parser, const char *what, int32_t first, int32_t end)
{
    Story *story = &parser->scene->story;
    Clause clause = {0};
    if (parser->triggers_read == 0) {
        return scene_error(parser, "this %s belongs to no trigger: a 'trigger' line must come before it", what);
    }
    if (story->clauses.count == MAX_CLAUSES) {
        return scene_error(parser, "a scene has at most %d conditions and effects", MAX_CLAUSES);
    }
    if (!take_kind(parser, what, first, end, &clause) || !take_parts(parser, &clause)) {
        return false;
    }
    if (clause.kind == THEN_TASK && !clause_has(&clause, PART_AT) && !clause_has(&clause, PART_TARGET)) {
        warn_at(parser->warnings, parser->file, parser->line, "'task' does nothing without at= or target=");
    }
    LIST_PUSH(&story->clauses, clause);
    story->triggers.items[parser->triggers_read - 1].clause_count++;
    return true;
}

bool scene_read_condition(SceneParser *parser)
{
    return read_clause(parser, "condition", IF_IN_AREA, CONDITION_END);
}

bool scene_read_effect(SceneParser *parser)
{
    return read_clause(parser, "effect", EFFECT_BASE + 1, EFFECT_END);
}

#include "gfx/art/model/script.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Where a statement may stand.
typedef enum Context {
    IN_PART = 1,
    IN_ANIMATION = 2,
    IN_LOOK = 4
} Context;

// `pattern` has a letter for each word after the keyword; from the '|' on they may be left out. n: a number.
// p: a part. S, C: a slot or channel that this declares. s: a slot declared elsewhere. D: a second channel. a: an axis.
// m: a material. h: a colour. *: settings, to the end.
typedef struct Syntax {
    const char *usage; // its first word is the keyword
    const char *pattern;
    Operation operation;
    Shape shape;
    uint32_t contexts;
} Syntax;

static const Syntax SYNTAX[] = {
    {"box X Y Z LENGTH WIDTH HEIGHT [INSET_X INSET_Y]", "nnnnnn|nn", OPERATION_SHAPE, SHAPE_BOX, IN_PART},
    {"gable X Y Z LENGTH WIDTH HEIGHT", "nnnnnn", OPERATION_SHAPE, SHAPE_GABLE, IN_PART},
    {"hip X Y Z LENGTH WIDTH HEIGHT [INSET_X]", "nnnnnn|n", OPERATION_SHAPE, SHAPE_HIP, IN_PART},
    {"arch X Y Z LENGTH WIDTH HEIGHT", "nnnnnn", OPERATION_SHAPE, SHAPE_ARCH, IN_PART},
    {"roof X Y Z LENGTH WIDTH HEIGHT THICKNESS", "nnnnnnn", OPERATION_SHAPE, SHAPE_ROOF, IN_PART},
    {"cyl X Y Z RADIUS TOP_RADIUS HEIGHT", "nnnnnn", OPERATION_SHAPE, SHAPE_CYLINDER, IN_PART},
    {"ball X Y Z RADIUS [RADIUS_Y RADIUS_Z]", "nnnn|nn", OPERATION_SHAPE, SHAPE_BALL, IN_PART},
    {"rod X Y Z X2 Y2 Z2 RADIUS [RADIUS2]", "nnnnnnn|n", OPERATION_SHAPE, SHAPE_ROD, IN_PART},
    {"limb X Y Z X2 Y2 Z2 RADIUS [RADIUS2]", "nnnnnnn|n", OPERATION_SHAPE, SHAPE_LIMB, IN_PART},
    {"rock X Y Z RADIUS_X RADIUS_Y RADIUS_Z", "nnnnnn", OPERATION_SHAPE, SHAPE_ROCK, IN_PART},
    {"leaves X Y Z RADIUS_X RADIUS_Y RADIUS_Z COUNT SIZE [LENGTH ALONG_X ALONG_Z]", "nnnnnnnn|nnn", OPERATION_SHAPE,
     SHAPE_LEAVES, IN_PART},
    {"mat MATERIAL [RRGGBB]", "m|h", OPERATION_MATERIAL, SHAPE_BOX, IN_PART},
    {"wear SLOT", "S", OPERATION_WEAR, SHAPE_BOX, IN_PART},
    {"dye SLOT MATERIAL [RRGGBB]", "sm|h", OPERATION_DYE, SHAPE_BOX, IN_PART + IN_LOOK},
    {"set SLOT [PART]", "s|p", OPERATION_SET, SHAPE_BOX, IN_PART + IN_LOOK},
    {"slot SLOT [X Y Z YAW SCALE]", "S|nnnnn", OPERATION_SLOT, SHAPE_BOX, IN_PART},
    {"use PART [X Y Z YAW SCALE]", "p|nnnnn", OPERATION_USE, SHAPE_BOX, IN_PART},
    {"fit PART X Y Z LENGTH WIDTH HEIGHT [YAW]", "pnnnnnn|n", OPERATION_FIT, SHAPE_BOX, IN_PART},
    {"at X Y Z [YAW PITCH ROLL SCALE] { }", "nnn|nnnn", OPERATION_AT, SHAPE_BOX, IN_PART},
    {"stretch X Y Z { }", "nnn", OPERATION_STRETCH, SHAPE_BOX, IN_PART},
    {"rep COUNT X Y Z [YAW SCALE] { }", "nnnn|nn", OPERATION_REPEAT, SHAPE_BOX, IN_PART},
    {"along LENGTH GAP { }", "nn", OPERATION_ALONG, SHAPE_BOX, IN_PART},
    {"ring COUNT { }", "n", OPERATION_RING, SHAPE_BOX, IN_PART},
    {"mirror x|y { }", "a", OPERATION_MIRROR, SHAPE_BOX, IN_PART},
    {"joint CHANNEL X Y Z [OFFSET_CHANNEL] { }", "Cnnn|D", OPERATION_JOINT, SHAPE_BOX, IN_PART},
    {"when CHANNEL FROM [BELOW] { }", "Cn|n", OPERATION_WHEN, SHAPE_BOX, IN_PART},
    {"pick { }", "", OPERATION_PICK, SHAPE_BOX, IN_PART},
    {"crop SHARE", "n", OPERATION_CROP, SHAPE_BOX, IN_PART},
    {"hold CHANNEL=PITCH,ROLL,YAW...", "|*", OPERATION_HOLD, SHAPE_BOX, IN_ANIMATION + IN_LOOK},
    {"key TIME CHANNEL=PITCH,ROLL,YAW...", "n|*", OPERATION_KEY, SHAPE_BOX, IN_ANIMATION},
};

static const char *const FIXED_CHANNELS[] = {"",      "phase", "variant", "spent", "style", "straight", "join0",
                                             "join1", "join2", "join3",   "join4", "join5", "join6",    "join7"};

// Names may be used before they are declared, so the files are gone through twice.
typedef struct Compiler {
    Script *script;
    NameTable keywords;
    bool declaring;
    uint32_t line;
    Error *error;
} Compiler;

#define fail(compiler, ...) \
    outline_error(&(compiler)->script->outline, (compiler)->line, (compiler)->error, __VA_ARGS__)

bool script_resolve(const Script *script, uint32_t line, const NameTable *table, const char *kind, Word name,
                    uint32_t *value, Error *error)
{
    const NameEntry *entry = name_table_find(table, name);
    if (entry != NULL) {
        *value = entry->value;
        return true;
    }
    const Word nearest = name_table_nearest(table, name);
    return outline_error(&script->outline, line, error, "there is no %s '%.*s'%s%.*s%s", kind, WORD_ARGS(name),
                         nearest.length > 0 ? "; did you mean '" : "", WORD_ARGS(nearest),
                         nearest.length > 0 ? "'?" : "");
}

bool script_read_number(const Script *script, uint32_t line, Word word, float *value, Error *error)
{
    Milli milli = 0;
    if (!word_to_milli(word, &milli) || milli > MAX_MODEL_NUMBER * MILLI_ONE || milli < -MAX_MODEL_NUMBER * MILLI_ONE) {
        return outline_error(&script->outline, line, error, "'%.*s' is not a number from -%d to %d", WORD_ARGS(word),
                             MAX_MODEL_NUMBER, MAX_MODEL_NUMBER);
    }
    *value = (float)milli / MILLI_ONE;
    return true;
}

static bool resolve(const Compiler *compiler, const NameTable *table, const char *kind, Word name, uint32_t *value)
{
    return script_resolve(compiler->script, compiler->line, table, kind, name, value, compiler->error);
}

static bool read_float(const Compiler *compiler, Word word, float *value)
{
    return script_read_number(compiler->script, compiler->line, word, value, compiler->error);
}

// One term of a sum, without its sign: a number, L, W or H, or a number and then one of those.
static bool read_term(const Compiler *compiler, Word term, float sign, Number *number)
{
    float *const sums[] = {&number->shares.x, &number->shares.y, &number->shares.z};
    static const char SIDES[] = "LWH";
    const char *side = term.length > 0 ? strchr(SIDES, term.chars[term.length - 1]) : NULL;
    float amount = 1;
    term.length -= side != NULL ? 1 : 0;
    if ((side == NULL || term.length > 0) && !read_float(compiler, term, &amount)) {
        return false;
    }
    *(side != NULL ? sums[side - SIDES] : &number->value) += sign * amount;
    return true;
}

static bool read_sum(const Compiler *compiler, Word sum, Number *number)
{
    size_t start = 0;
    do {
        const bool negative = start < sum.length && sum.chars[start] == '-';
        start += negative || start > 0 ? 1 : 0;
        size_t end = start;
        while (end < sum.length && sum.chars[end] != '+' && sum.chars[end] != '-') {
            end++;
        }
        if (!read_term(compiler, (Word){sum.chars + start, end - start}, negative ? -1 : 1, number)) {
            return false;
        }
        start = end;
    } while (start < sum.length);
    return true;
}

static bool read_number(const Compiler *compiler, Word word, Statement *statement)
{
    Number number = {0};
    const bool varies = memchr(word.chars, '~', word.length) != NULL;
    if (!read_sum(compiler, word_take_until(&word, '~'), &number) ||
        (varies && !read_float(compiler, word, &number.spread))) {
        return false;
    }
    LIST_PUSH(&compiler->script->numbers, number);
    statement->number_count++;
    return true;
}

static bool read_setting(const Compiler *compiler, Word word, Statement *statement)
{
    Setting setting = {0};
    Word rest = word;
    float values[3] = {0};
    if (!resolve(compiler, &compiler->script->channels, "joint or channel", word_take_until(&rest, '='),
                 &setting.channel)) {
        return false;
    }
    size_t count = 0;
    for (; count < COUNT_OF(values) && rest.length > 0; count++) {
        if (!read_float(compiler, word_take_until(&rest, ','), &values[count])) {
            return false;
        }
    }
    if (count == 0 || rest.length > 0) {
        return fail(compiler, "'%.*s' should be a name, '=' and one to three numbers with commas", WORD_ARGS(word));
    }
    setting.value = vec(values[0], values[1], values[2]);
    LIST_PUSH(&compiler->script->settings, setting);
    statement->setting_count++;
    return true;
}

static bool read_material(const Compiler *compiler, Word word, Finish *finish)
{
    const int32_t material = word_find(word, MATERIAL_NAMES, MATERIAL_COUNT);
    if (material < 0) {
        return fail(compiler, "there is no material '%.*s'", WORD_ARGS(word));
    }
    *finish = (Finish){(Material)material, FINISH_GREY};
    return true;
}

static bool read_colour(const Compiler *compiler, Word word, Finish *finish)
{
    char digits[sizeof "rrggbb"];
    if (!word_copy(word, digits, sizeof digits) || strspn(digits, "0123456789abcdefABCDEF") != sizeof digits - 1) {
        return fail(compiler, "'%.*s' is not a colour of six hexadecimal digits", WORD_ARGS(word));
    }
    finish->colour = colour_hex((uint32_t)strtoul(digits, NULL, 16));
    return true;
}

static bool read_word(const Compiler *compiler, char letter, Word word, Statement *statement)
{
    const Script *script = compiler->script;
    switch (letter) {
    case 'n':
        return read_number(compiler, word, statement);
    case 'p':
        return resolve(compiler, &script->parts, "part", word, &statement->object);
    case 's':
    case 'S':
        return resolve(compiler, &script->slots, "slot", word, &statement->subject);
    case 'C':
        return resolve(compiler, &script->channels, "channel", word, &statement->subject);
    case 'D':
        return resolve(compiler, &script->channels, "channel", word, &statement->object);
    case 'a':
        statement->subject = word_is(word, "y") ? 1 : 0;
        return word_is(word, "x") || word_is(word, "y") || fail(compiler, "the axis must be x or y");
    case 'm':
        return read_material(compiler, word, &statement->finish);
    case 'h':
        return read_colour(compiler, word, &statement->finish);
    default:
        return read_setting(compiler, word, statement);
    }
}

static bool declare_word(const Compiler *compiler, char letter, Word word)
{
    const bool is_slot = letter == 'S';
    NameTable *table = is_slot ? &compiler->script->slots : &compiler->script->channels;
    const uint32_t limit = (uint32_t)(is_slot ? MAX_SLOTS : MAX_CHANNELS);
    if (!isupper((unsigned char)letter) || name_table_find(table, word) != NULL) {
        return true;
    }
    return (table->entries.count < limit && name_table_put(table, word, table->entries.count)) ||
           fail(compiler, "more than %u %s", limit, is_slot ? "slots" : "joints and channels");
}

static bool read_words(const Compiler *compiler, const Syntax *syntax, const Word *words, uint32_t count,
                       Statement *statement)
{
    const char *pattern = syntax->pattern;
    bool fits = count >= strcspn(pattern, "|");
    for (uint32_t i = 0; fits && i < count; i++) {
        pattern += *pattern == '|' ? 1 : 0;
        fits = *pattern != '\0';
        if (fits && !(compiler->declaring ? declare_word(compiler, *pattern, words[i])
                                          : read_word(compiler, *pattern, words[i], statement))) {
            return false;
        }
        pattern += *pattern == '*' ? 0 : 1;
    }
    const bool wants_block = strchr(syntax->usage, '{') != NULL;
    return (fits && compiler->script->outline.lines.items[compiler->line].has_block == wants_block) ||
           fail(compiler, "expected '%s'", syntax->usage);
}

static bool compile_statement(const Compiler *compiler, Context context)
{
    Script *script = compiler->script;
    const Line *line = &script->outline.lines.items[compiler->line];
    const Word *words = outline_words(&script->outline, compiler->line);
    const uint32_t skipped = word_is(words[0], "cut") && line->word_count > 1 ? 1 : 0;
    if (context == IN_LOOK && name_table_find(&compiler->keywords, words[skipped]) == NULL) {
        return true;
    }
    uint32_t found = 0;
    if (!resolve(compiler, &compiler->keywords, "statement", words[skipped], &found)) {
        return false;
    }
    const Syntax *syntax = &SYNTAX[found];
    if ((syntax->contexts & (uint32_t)context) == 0) {
        return fail(compiler, "'%.*s' belongs in %s", WORD_ARGS(words[skipped]),
                    (syntax->contexts & (uint32_t)IN_PART) != 0 ? "a part" : "an anim");
    }
    if (skipped > 0 && syntax->operation != OPERATION_SHAPE) {
        return fail(compiler, "'cut' must be followed by a solid");
    }
    Statement *statement = &script->statements[compiler->line];
    *statement = (Statement){.operation = syntax->operation,
                             .shape = syntax->shape,
                             .cuts = skipped > 0,
                             .end = line->end,
                             .first_number = script->numbers.count,
                             .first_setting = script->settings.count,
                             .object = syntax->operation == OPERATION_SET ? UINT32_MAX : 0};
    return read_words(compiler, syntax, words + skipped + 1, line->word_count - skipped - 1, statement);
}

static float key_time(const Script *script, uint32_t key)
{
    return script->numbers.items[script->statements[key].first_number].value;
}

static bool check_key_order(Compiler *compiler, uint32_t animation)
{
    const Script *script = compiler->script;
    float earlier = -1;
    for (compiler->line = animation + 1; compiler->line < script->statements[animation].end; compiler->line++) {
        if (script->statements[compiler->line].operation == OPERATION_KEY) {
            const float time = key_time(script, compiler->line);
            if (time <= earlier || time > 1 || (earlier < 0 && time != 0)) {
                return fail(compiler, "the times of keys must start at 0 and rise to at most 1");
            }
            earlier = time;
        }
    }
    return true;
}

static bool compile_definition(Compiler *compiler, uint32_t head)
{
    static const char *const KINDS[] = {"part", "anim", "look", "kit"};
    Script *script = compiler->script;
    const Line *line = &script->outline.lines.items[head];
    const Word *words = outline_words(&script->outline, head);
    const int32_t kind = word_find(words[0], KINDS, COUNT_OF(KINDS));
    compiler->line = head;
    if (kind < 0 || line->word_count != 2 || !line->has_block) {
        return fail(compiler, "expected 'part NAME { }', 'anim NAME { }', 'kit NAME { }' or 'look NAME { }'");
    }
    const Context context = kind == 0 ? IN_PART : kind == 1 ? IN_ANIMATION : IN_LOOK;
    if (compiler->declaring && context != IN_LOOK &&
        !name_table_put(context == IN_PART ? &script->parts : &script->animations, words[1], head)) {
        return fail(compiler, "more than %d of '%s'", MAX_NAMES, KINDS[kind]);
    }
    script->statements[head].end = line->end;
    for (compiler->line = head + 1; compiler->line < line->end; compiler->line++) {
        if (!compile_statement(compiler, context)) {
            return false;
        }
    }
    return compiler->declaring || context != IN_ANIMATION || check_key_order(compiler, head);
}

bool script_compile(Script *script, const FileSource *source, Error *error)
{
    if (!outline_read(&script->outline, source, error)) {
        return false;
    }
    const Outline *outline = &script->outline;
    script->statements = memory_alloc(outline->lines.count, sizeof(Statement));
    Compiler compiler = {.script = script, .error = error};
    for (uint32_t i = 0; i < COUNT_OF(SYNTAX); i++) {
        CHECK(name_table_put(&compiler.keywords, (Word){SYNTAX[i].usage, strcspn(SYNTAX[i].usage, " ")}, i));
    }
    for (uint32_t i = 0; i < COUNT_OF(FIXED_CHANNELS); i++) {
        CHECK(name_table_put(&script->channels, word_from(FIXED_CHANNELS[i]), i));
    }
    CHECK(name_table_put(&script->slots, word_from("model"), SLOT_MODEL));
    bool ok = true;
    for (int32_t pass = 0; pass < 2; pass++) {
        compiler.declaring = pass == 0;
        for (uint32_t head = 0; ok && head < outline->lines.count; head = outline->lines.items[head].end) {
            ok = compile_definition(&compiler, head);
        }
    }
    name_table_free(&compiler.keywords);
    return ok;
}

void script_free(Script *script)
{
    outline_free(&script->outline);
    memory_free(script->statements);
    LIST_FREE(&script->numbers);
    LIST_FREE(&script->settings);
    name_table_free(&script->parts);
    name_table_free(&script->animations);
    name_table_free(&script->channels);
    name_table_free(&script->slots);
}

void script_add_settings(const Script *script, uint32_t statement, float weight, Vec *channels)
{
    const Statement *owner = &script->statements[statement];
    for (uint32_t i = 0; i < owner->setting_count; i++) {
        const Setting *setting = &script->settings.items[owner->first_setting + i];
        channels[setting->channel] = vec_step(channels[setting->channel], setting->value, weight);
    }
}

void script_add_animation(const Script *script, uint32_t animation, float time, Vec *channels)
{
    // Statement 0 is always a definition, so it can stand for "none".
    uint32_t first = 0;
    uint32_t before = 0;
    uint32_t after = 0;
    for (uint32_t i = animation + 1; i < script->statements[animation].end; i++) {
        if (script->statements[i].operation == OPERATION_HOLD) {
            script_add_settings(script, i, 1, channels);
        } else if (key_time(script, i) <= time) {
            first = first == 0 ? i : first;
            before = i;
        } else if (after == 0) {
            after = i;
        }
    }
    if (before != 0) {
        const float span = (after != 0 ? key_time(script, after) : 1) - key_time(script, before);
        const float share = span > 0 ? (time - key_time(script, before)) / span : 0;
        script_add_settings(script, before, 1 - share, channels);
        script_add_settings(script, after != 0 ? after : first, share, channels);
    }
}

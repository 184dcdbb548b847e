#include "gfx/art/model/catalogue.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_CLAIMED_ID = 32767,
    MAX_CLAIMS = 4 * MAX_CLAIMED_ID,
    MAX_CLIP_MS = 600000
};

// A look or kit that `like` may name.
typedef struct Lineage {
    uint32_t first_line, line_count;
} Lineage;

typedef struct Reader {
    Art *art;
    NameTable names; // to lineages
    NameTable keywords;
    LIST(Lineage) lineages;
    Look *look;
    uint32_t line;
    const Word *words; // after the keyword
    uint32_t count;
    Error *error;
} Reader;

#define fail(reader, ...) outline_error(&(reader)->art->script.outline, (reader)->line, (reader)->error, __VA_ARGS__)

typedef enum Keyword {
    KEYWORD_UNITS, // the claims come first, in the order of ClaimKind, and are not inherited
    KEYWORD_CLASSES,
    KEYWORD_FOOTPRINTS,
    KEYWORD_TECHS,
    KEYWORD_ICONS,
    KEYWORD_LIKE,
    KEYWORD_MODEL,
    KEYWORD_CLIP,
    KEYWORD_DIRECTIONS,
    KEYWORD_VARIANTS,
    KEYWORD_FILLS,
    KEYWORD_SIZE,
    KEYWORD_SCALE,
    KEYWORD_PORTRAIT,
    KEYWORD_SPAN,
    KEYWORD_IS,
    KEYWORD_BINDING // `set`, `dye` and `hold`, which the script has compiled
} Keyword;

static const char *const KEYWORDS[] = {"units", "classes",    "footprints", "techs", "icons", "like",  "model",
                                       "clip",  "directions", "variants",   "fills", "size",  "scale", "portrait",
                                       "span",  "is",         "set",        "dye",   "hold"};

static const char *const CLIP_NAMES[ANIMATION_COUNT] = {"stand", "walk", "attack", "work", "carry",
                                                        "die",   "dead", "build",  "decay"};

static bool resolve(const Reader *reader, const NameTable *table, const char *kind, Word name, uint32_t *value)
{
    return script_resolve(&reader->art->script, reader->line, table, kind, name, value, reader->error);
}

static bool begin_line(Reader *reader, uint32_t line, Keyword *keyword)
{
    const Outline *outline = &reader->art->script.outline;
    const Word *words = outline_words(outline, line);
    reader->line = line;
    reader->words = words + 1;
    reader->count = outline->lines.items[line].word_count - 1;
    uint32_t found = 0;
    if (!resolve(reader, &reader->keywords, "property", words[0], &found)) {
        return false;
    }
    *keyword = (Keyword)min_u32(found, KEYWORD_BINDING);
    return (reader->count > 0 && !outline->lines.items[line].has_block) ||
           fail(reader, "'%.*s' needs a value, and takes no block", WORD_ARGS(words[0]));
}

static bool read_whole(const Reader *reader, Word word, uint32_t least, uint32_t most, uint32_t *value)
{
    int64_t whole = 0;
    if (!word_to_integer(word, &whole) || whole < least || whole > most) {
        return fail(reader, "'%.*s' is not a whole number from %u to %u", WORD_ARGS(word), least, most);
    }
    *value = (uint32_t)whole;
    return true;
}

static bool expect_one_value(const Reader *reader)
{
    return reader->count == 1 || fail(reader, "'%.*s' takes one value", WORD_ARGS(reader->words[-1]));
}

static bool read_count(const Reader *reader, uint32_t least, uint32_t most, uint32_t *value)
{
    return expect_one_value(reader) && read_whole(reader, reader->words[0], least, most, value);
}

static bool read_part(const Reader *reader, Word name, uint32_t *part)
{
    uint32_t definition = 0;
    const bool found = resolve(reader, &reader->art->script.parts, "part", name, &definition);
    *part = definition + 1;
    return found;
}

// From here on the line is the same as "set model PART".
static bool read_model(const Reader *reader)
{
    Statement *statement = &reader->art->script.statements[reader->line];
    *statement = (Statement){.operation = OPERATION_SET, .subject = SLOT_MODEL};
    return expect_one_value(reader) &&
           resolve(reader, &reader->art->script.parts, "part", reader->words[0], &statement->object);
}

static bool read_clip_word(const Reader *reader, Word word, Clip *clip)
{
    Word rest = word;
    if (word_is(word, "once")) {
        clip->once = true;
        return true;
    }
    if (word_is(word_take_until(&rest, '='), "model")) {
        return read_part(reader, rest, &clip->part);
    }
    if (clip->layer_count == MAX_CLIP_LAYERS) {
        return fail(reader, "a clip adds up at most %d anims", MAX_CLIP_LAYERS);
    }
    return resolve(reader, &reader->art->script.animations, "anim", word, &clip->layers[clip->layer_count++]);
}

static bool read_clip(const Reader *reader)
{
    const int32_t animation = word_find(reader->words[0], CLIP_NAMES, ANIMATION_COUNT);
    if (animation < 0 || reader->count < 3) {
        return fail(reader,
                    "expected 'clip stand|walk|attack|work|carry|die|dead|build|decay FRAMES MILLISECONDS [ANIM...]'");
    }
    Clip *clip = &reader->look->clips[animation];
    ClipInfo *info = &reader->look->info.clips[animation];
    *clip = (Clip){.shown_as = (Animation)animation, .once = animation >= ANIMATION_DIE};
    bool ok = read_whole(reader, reader->words[1], 1, MAX_CLIP_FRAMES, &info->frames) &&
              read_whole(reader, reader->words[2], 1, MAX_CLIP_MS, &info->duration_ms);
    for (uint32_t i = 3; ok && i < reader->count; i++) {
        ok = read_clip_word(reader, reader->words[i], clip);
    }
    return ok;
}

static bool read_portrait(const Reader *reader)
{
    float n[5] = {0};
    if (reader->count != 1 && reader->count != COUNT_OF(n)) {
        return fail(reader, "expected 'portrait YAW [X Y Z RADIUS]'");
    }
    for (uint32_t i = 0; i < reader->count; i++) {
        if (!script_read_number(&reader->art->script, reader->line, reader->words[i], &n[i], reader->error)) {
            return false;
        }
    }
    reader->look->portrait = (Portrait){n[0], {n[1], n[2], n[3]}, n[4]};
    return reader->count == 1 || n[4] >= 1 || fail(reader, "a portrait's radius must be at least 1");
}

static bool read_scale(const Reader *reader)
{
    float *scale = &reader->look->scale;
    return expect_one_value(reader) &&
           script_read_number(&reader->art->script, reader->line, reader->words[0], scale, reader->error) &&
           (*scale > 0 || fail(reader, "the scale must be above 0"));
}

static bool read_span(const Reader *reader)
{
    static const char *const NAMES[] = {"x", "y", "falling", "rising"};
    static const Tile STEPS[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    const int32_t found = word_find(reader->words[0], NAMES, COUNT_OF(NAMES));
    if (found < 0 || reader->count != 1) {
        return fail(reader, "expected 'span x|y|falling|rising'");
    }
    reader->look->info.span = STEPS[found];
    return true;
}

static bool read_traits(const Reader *reader)
{
    static const char *const TRAITS[] = {"small", "flat", "joined", "trodden", "styled", "fiery", "explosive"};
    Look *look = reader->look;
    bool *const flags[] = {&look->small,       &look->info.flat,  &look->info.joins,    &look->info.treads,
                           &look->info.styled, &look->info.fiery, &look->info.explosive};
    for (uint32_t i = 0; i < reader->count; i++) {
        const int32_t trait = word_find(reader->words[i], TRAITS, COUNT_OF(TRAITS));
        if (trait < 0) {
            return fail(reader, "'%.*s' is not small, flat, joined, trodden, styled, fiery or explosive",
                        WORD_ARGS(reader->words[i]));
        }
        *flags[trait] = true;
    }
    return true;
}

static bool read_property(const Reader *reader, Keyword keyword)
{
    LookInfo *info = &reader->look->info;
    switch (keyword) {
    case KEYWORD_MODEL:
        return read_model(reader);
    case KEYWORD_CLIP:
        return read_clip(reader);
    case KEYWORD_DIRECTIONS:
        return read_count(reader, 1, MAX_DIRECTIONS, &info->directions);
    case KEYWORD_VARIANTS:
        return read_count(reader, 1, MAX_VARIANTS, &info->variants);
    case KEYWORD_FILLS:
        return read_count(reader, 1, MAX_FILLS, &info->fills);
    case KEYWORD_SIZE:
        return read_count(reader, 0, MAX_FOOTPRINT, &info->size);
    case KEYWORD_SCALE:
        return read_scale(reader);
    case KEYWORD_PORTRAIT:
        return read_portrait(reader);
    case KEYWORD_SPAN:
        return read_span(reader);
    case KEYWORD_IS:
        return read_traits(reader);
    default:
        return true;
    }
}

// A name, an id, or a range such as 399-410, which stands for each id in it.
static bool read_claim(const Reader *reader, Keyword keyword, Word word)
{
    Art *art = reader->art;
    const LookId look = (LookId)art->looks.count;
    if (keyword == KEYWORD_ICONS) {
        return name_table_put(&art->icons, word, look) || fail(reader, "more than %d icons", MAX_NAMES);
    }
    if (art->claims.count >= MAX_CLAIMS) {
        return fail(reader, "more than %d ids in all", MAX_CLAIMS);
    }
    if ((keyword == KEYWORD_UNITS || keyword == KEYWORD_TECHS) && isalpha((unsigned char)word.chars[0])) {
        LIST_PUSH(&art->claims, (Claim){(ClaimKind)keyword, UNKNOWN_ID, look, word});
        return true;
    }
    const bool is_range = memchr(word.chars + 1, '-', word.length - 1) != NULL;
    uint32_t first = 0;
    uint32_t last = 0;
    if (!read_whole(reader, is_range ? word_take_until(&word, '-') : word, 0, MAX_CLAIMED_ID, &first) ||
        !read_whole(reader, word, first, MAX_CLAIMED_ID, &last)) {
        return false;
    }
    for (uint32_t id = first; id <= last; id++) {
        LIST_PUSH(&art->claims, (Claim){.kind = (ClaimKind)keyword, .id = (int32_t)id, .look = look});
    }
    return true;
}

static bool add_line(const Reader *reader, uint32_t line)
{
    LIST_PUSH(&reader->art->look_lines, line);
    return ++reader->look->line_count <= MAX_LOOK_LINES ||
           fail(reader, "a look has at most %d properties, with those that it inherits", MAX_LOOK_LINES);
}

static bool inherit(const Reader *reader, Word name)
{
    uint32_t index = 0;
    bool ok = resolve(reader, &reader->names, "earlier look or kit", name, &index);
    for (uint32_t i = 0; ok && i < reader->lineages.items[index].line_count; i++) {
        ok = add_line(reader, reader->art->look_lines.items[reader->lineages.items[index].first_line + i]);
    }
    return ok;
}

// Takes the claims, and lists the other lines with those that `like` brings in.
static bool gather_lines(Reader *reader, uint32_t head, bool is_kit)
{
    bool ok = true;
    for (uint32_t line = head + 1; ok && line < reader->art->script.statements[head].end; line++) {
        Keyword keyword = KEYWORD_BINDING;
        ok = begin_line(reader, line, &keyword) &&
             (!is_kit || keyword >= KEYWORD_LIKE || fail(reader, "a kit shows nothing itself: put this in a look"));
        for (uint32_t i = 0; ok && keyword <= KEYWORD_LIKE && i < reader->count; i++) {
            ok = keyword == KEYWORD_LIKE ? inherit(reader, reader->words[i])
                                         : read_claim(reader, keyword, reader->words[i]);
        }
        ok = ok && (keyword <= KEYWORD_LIKE || add_line(reader, line));
    }
    return ok;
}

static void fill_missing_clips(Look *look)
{
    // In order of preference; standing is the last resort.
    static const Animation NEAREST[ANIMATION_COUNT] = {[ANIMATION_ATTACK] = ANIMATION_WORK,
                                                       [ANIMATION_WORK] = ANIMATION_ATTACK,
                                                       [ANIMATION_CARRY] = ANIMATION_WALK,
                                                       [ANIMATION_DIE] = ANIMATION_DEAD,
                                                       [ANIMATION_DEAD] = ANIMATION_DIE};
    for (int32_t i = 1; i < ANIMATION_DECAY; i++) {
        if (look->clips[i].shown_as != (Animation)i) {
            const Animation nearest = look->clips[NEAREST[i]].shown_as == NEAREST[i] ? NEAREST[i] : ANIMATION_STAND;
            look->clips[i] = look->clips[nearest];
            look->info.clips[i] = look->info.clips[nearest];
        }
    }
    if (look->clips[ANIMATION_DEAD].shown_as != ANIMATION_DEAD) {
        look->info.clips[ANIMATION_DEAD].frames = 1;
    }
    look->info.decays = look->clips[ANIMATION_DECAY].shown_as == ANIMATION_DECAY;
    if (!look->info.decays) {
        look->clips[ANIMATION_DECAY] = look->clips[ANIMATION_DEAD];
        look->info.clips[ANIMATION_DECAY] = look->info.clips[ANIMATION_DEAD];
    }
}

static bool read_look(Reader *reader, uint32_t head)
{
    Art *art = reader->art;
    const Word *words = outline_words(&art->script.outline, head);
    const bool is_kit = word_is(words[0], "kit");
    Look look = {.info = {.directions = 1, .variants = 1, .fills = 1, .clips = {{1, 1000}}},
                 .statement = head,
                 .first_line = art->look_lines.count,
                 .scale = 1};
    reader->look = &look;
    bool ok = gather_lines(reader, head, is_kit);
    for (uint32_t i = 0; ok && i < look.line_count; i++) {
        Keyword keyword = KEYWORD_BINDING;
        ok = begin_line(reader, art->look_lines.items[look.first_line + i], &keyword) && read_property(reader, keyword);
    }
    reader->look = NULL;
    if (!ok) {
        return false;
    }
    reader->line = head;
    if (!word_copy(words[1], look.name, sizeof look.name) || reader->lineages.count == MAX_NAMES) {
        return fail(reader, "the limits are %d looks and kits, with names of %d bytes", MAX_NAMES, LOOK_NAME_BYTES - 1);
    }
    CHECK(name_table_put(&reader->names, words[1], reader->lineages.count));
    LIST_PUSH(&reader->lineages, (Lineage){look.first_line, look.line_count});
    if (!is_kit) {
        fill_missing_clips(&look);
        LIST_PUSH(&art->looks, look);
    }
    return true;
}

bool catalogue_read(Art *art, Error *error)
{
    Reader reader = {.art = art, .error = error};
    for (uint32_t i = 0; i < COUNT_OF(KEYWORDS); i++) {
        CHECK(name_table_put(&reader.keywords, word_from(KEYWORDS[i]), i));
    }
    const Outline *outline = &art->script.outline;
    bool ok = true;
    for (uint32_t head = 0; ok && head < outline->lines.count; head = outline->lines.items[head].end) {
        const Word kind = outline_words(outline, head)[0];
        ok = !(word_is(kind, "look") || word_is(kind, "kit")) || read_look(&reader, head);
    }
    name_table_free(&reader.names);
    name_table_free(&reader.keywords);
    LIST_FREE(&reader.lineages);
    return ok && (art->looks.count > 0 || error_at(error, "models/index.txt", 0, "its files hold no look"));
}

// The parts of conditions and effects, from text and back.
#include "sim/rules/class_names.h"
#include "sim/scenario/resources.h"
#include "sim/scenario/scene_parser.h"
#include "sim/scenario/scene_writer.h"
#include "sim/setup_names.h"

const char *const REGARD_NAMES[REGARD_COUNT] = {"ally", "neutral", "enemy"};

// NULL for a value that goes by its number.
static const char *value_name(Part part, int32_t value)
{
    static const char *const KINDS[OBJECT_KIND_COUNT] = {"other", "building", "civilian", "military"};
    switch (part) {
    case PART_KIND:
        return KINDS[value];
    case PART_CLASS:
        return CLASS_NAMES[value];
    case PART_STANCE:
        return REGARD_NAMES[value];
    case PART_RESOURCE:
        return resource_name(value);
    case PART_LEVEL:
        return setting_name(SETTING_DIFFICULTY, (uint8_t)value);
    default:
        return NULL;
    }
}

static bool parse_named_value(SceneParser *parser, Part part, Word word, PartRange range, int32_t *value)
{
    const char *names[MAX_RESOURCES];
    int32_t values[MAX_RESOURCES];
    size_t count = 0;
    for (int32_t named = range.low; named <= range.high; named++) {
        names[count] = value_name(part, named);
        values[count] = named;
        count += names[count] != NULL;
    }
    int64_t number = 0;
    if ((part == PART_CLASS || part == PART_RESOURCE) && word_to_integer(word, &number)) {
        return scene_parse_integer(parser, part_name(part), word, range.low, range.high, value);
    }
    int32_t choice = 0;
    if (!scene_parse_choice(parser, part_name(part), word, names, count, &choice)) {
        return false;
    }
    *value = values[choice];
    return true;
}

static bool parse_area(SceneParser *parser, Word word, TileRect *area)
{
    static const char *const NAMES[] = {"the X0 of X0,Y0,X1,Y1", "the Y0 of X0,Y0,X1,Y1", "the X1 of X0,Y0,X1,Y1",
                                        "the Y1 of X0,Y0,X1,Y1"};
    int32_t ends[COUNT_OF(NAMES)];
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const Word end = i + 1 < COUNT_OF(NAMES) ? word_take_until(&word, ',') : word;
        if (!scene_parse_integer(parser, NAMES[i], word_trim(end), 0, parser->side - 1, &ends[i])) {
            return false;
        }
    }
    *area = rect_between(tile_make(ends[0], ends[1]), tile_make(ends[2], ends[3]));
    return true;
}

static bool parse_labels(SceneParser *parser, Word list, int32_t *value)
{
    Story *story = &parser->scene->story;
    const uint32_t first = story->labels.count;
    do {
        uint16_t label = 0;
        const bool room = story->labels.count < MAX_LISTED_LABELS ||
                          scene_error(parser, "a scene's triggers list at most %d labels", MAX_LISTED_LABELS);
        if (!room || !scene_parse_label(parser, word_trim(word_take_until(&list, ',')), &label)) {
            story->labels.count = first;
            return false;
        }
        LIST_PUSH(&story->labels, label);
    } while (list.length > 0);
    LIST_PUSH(&story->labels, 0);
    *value = (int32_t)first;
    return true;
}

static bool parse_id(SceneParser *parser, Part part, Word word, int32_t *value)
{
    int16_t id = 0;
    uint16_t label = 0;
    TextId text = 0;
    const bool valid = part == PART_UNIT     ? scene_parse_unit(parser, word, &id)
                       : part == PART_TECH   ? scene_parse_tech(parser, word, &id)
                       : part == PART_TARGET ? scene_parse_label(parser, word, &label)
                                             : scene_keep_text(parser, word, &text);
    *value = id + label + (int32_t)text;
    return valid;
}

static bool parse_value(SceneParser *parser, Part part, Word word, int32_t *value)
{
    const ClauseLimits limits = scene_limits(parser->scene, parser->rules);
    const PartRange range = part_range(part, &limits);
    switch (part) {
    case PART_OBJECTS:
        return parse_labels(parser, word, value);
    case PART_TARGET:
    case PART_UNIT:
    case PART_TECH:
    case PART_TEXT:
    case PART_SOUND:
        return parse_id(parser, part, word, value);
    case PART_TRIGGER:
        *value = story_find_trigger(&parser->scene->story, word);
        return *value >= 0 || scene_error(parser, "there is no trigger named '%.*s'", WORD_ARGS(word));
    case PART_KIND:
    case PART_CLASS:
    case PART_STANCE:
    case PART_RESOURCE:
    case PART_LEVEL:
        return parse_named_value(parser, part, word, range, value);
    default:
        return scene_parse_integer(parser, part_name(part), word, range.low, range.high, value);
    }
}

bool scene_parse_part(SceneParser *parser, Clause *clause, Part part, Word value)
{
    clause->given |= 1U << part;
    return part == PART_AT     ? scene_parse_point(parser, value, &clause->at)
           : part == PART_AREA ? parse_area(parser, value, &clause->area)
                               : parse_value(parser, part, value, &clause->values[part]);
}

bool scene_read_part(Scene *scene, const Rules *rules, Clause *clause, Part part, Word text, Error *error)
{
    SceneParser parser = {.scene = scene, .rules = rules, .side = scene->layout.side, .error = error};
    Clause changed = *clause;
    changed.given &= ~(1U << part);
    changed.values[part] = 0;
    if (text.length > 0 && !scene_parse_part(&parser, &changed, part, text)) {
        return false;
    }
    *clause = changed;
    return true;
}

static void write_labels(const Scene *scene, const uint16_t *labels, ByteWriter *out)
{
    for (const uint16_t *label = labels; *label != 0; label++) {
        write_format(out, "%s%s", label > labels ? "," : "", scene->labels.items[*label - 1].name);
    }
}

void scene_write_part(const Scene *scene, const Rules *rules, const Clause *clause, Part part, ByteWriter *out)
{
    const Story *story = &scene->story;
    const int32_t value = clause->values[part];
    const TileRect area = clause->area;
    switch (clause_has(clause, part) ? part : PART_COUNT) {
    case PART_COUNT:
        break;
    case PART_AT:
        scene_write_point(out, clause->at, ',');
        break;
    case PART_AREA:
        write_format(out, "%d,%d,%d,%d", area.x0, area.y0, area.x1, area.y1);
        break;
    case PART_OBJECTS:
    case PART_TARGET:
        write_labels(scene, part == PART_OBJECTS ? &story->labels.items[value] : (uint16_t[]){(uint16_t)value, 0}, out);
        break;
    case PART_UNIT:
    case PART_TECH:
        write_format(out, "%s", (part == PART_UNIT ? scene_unit_name : scene_tech_name)(rules, (int16_t)value).shown);
        break;
    case PART_TRIGGER:
        write_format(out, "%s", text_pool_get(&story->texts, story->triggers.items[value].name));
        break;
    case PART_TEXT:
    case PART_SOUND:
        write_format(out, "%s", text_pool_get(&story->texts, (TextId)value));
        break;
    default:
        if (value_name(part, value) != NULL) {
            write_format(out, "%s", value_name(part, value));
        } else {
            write_format(out, "%d", value);
        }
    }
}

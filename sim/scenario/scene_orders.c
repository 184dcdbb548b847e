// The `at` statement of a scene, from text and back: one order for every kind of command.
#include "core/suggestion.h"
#include "sim/scenario/scene_parser.h"
#include "sim/scenario/scene_writer.h"
#include "sim/setup_names.h"
#include "sim/systems/gates.h"

enum {
    MAX_ORDER_AMOUNT = 1000,
    MAX_GIFT = 1000000,
    MAX_OPERANDS = 3
};

// What follows an order's label or seat.
typedef enum Operand {
    END,
    AT,
    TO,
    TARGET,
    TARGET_OR_AT,
    UNIT,
    TECH,
    OTHER_SEAT,
    // These are the subject, by name.
    SWITCH,
    FORMATION,
    REGARD,
    STANCE,
    STOCK,
    COMMODITY,
    // These are numbers.
    COUNT,
    DIRECTION,
    PLACE,
    SIGNAL,
    TRIBUTE,
    GIFT,
    OPERAND_COUNT
} Operand;

static const struct {
    const char *what;
    const char *const *names; // with them, `high` is the last
    int32_t low, high;
    bool optional;
} OPERANDS[OPERAND_COUNT] = {
    [SWITCH] = {"setting", (const char *const[]){"off", "on"}, 0, 1, true},
    [FORMATION] = {"formation", (const char *const[]){"line", "staggered", "box", "flank"}, 0, FORMATION_COUNT - 1,
                   false},
    [REGARD] = {"stance", REGARD_NAMES, 0, REGARD_COUNT - 1, false},
    [STANCE] = {"stance", (const char *const[]){"aggressive", "defensive", "stand-ground", "no-attack"}, 0,
                STANCE_COUNT - 1, false},
    [STOCK] = {"resource", STOCK_NAMES, 0, STOCK_COUNT - 1, false},
    [COMMODITY] = {"commodity", STOCK_NAMES, 0, RESOURCE_GOLD - 1, false},
    [COUNT] = {"the amount", NULL, 1, MAX_ORDER_AMOUNT, true},
    [DIRECTION] = {"the gate's direction", NULL, 1, GATE_DIRECTIONS, true},
    [PLACE] = {"the place", NULL, 1, MAX_PRODUCTION_QUEUE, true},
    [SIGNAL] = {"the signal", NULL, 0, SIGNAL_COUNT - 1, false},
    [TRIBUTE] = {"the amount", NULL, 1, MAX_GIFT, false},
    [GIFT] = {"the amount", NULL, -MAX_GIFT, MAX_GIFT, false},
};

static const struct {
    const char *usage;
    Operand operands[MAX_OPERANDS + 1];
} ORDERS[] = {
    [COMMAND_MOVE] = {"at SECOND move LABEL X Y", {AT}},
    [COMMAND_ATTACK_MOVE] = {"at SECOND attack-move LABEL X Y", {AT}},
    [COMMAND_PATROL] = {"at SECOND patrol LABEL X Y", {AT}},
    [COMMAND_INTERACT] = {"at SECOND interact LABEL TARGET|X Y", {TARGET_OR_AT}},
    [COMMAND_ATTACK] = {"at SECOND attack LABEL TARGET", {TARGET}},
    [COMMAND_GATHER] = {"at SECOND gather LABEL TARGET", {TARGET}},
    [COMMAND_DELIVER] = {"at SECOND deliver LABEL TARGET", {TARGET}},
    [COMMAND_BUILD] = {"at SECOND build LABEL NAME X Y [DIRECTION]", {UNIT, AT, DIRECTION}},
    [COMMAND_REPAIR] = {"at SECOND repair LABEL TARGET", {TARGET}},
    [COMMAND_GARRISON] = {"at SECOND garrison LABEL TARGET", {TARGET}},
    [COMMAND_UNGARRISON] = {"at SECOND ungarrison LABEL", {END}},
    [COMMAND_CONVERT] = {"at SECOND convert LABEL TARGET", {TARGET}},
    [COMMAND_HEAL] = {"at SECOND heal LABEL TARGET", {TARGET}},
    [COMMAND_STOP] = {"at SECOND stop LABEL", {END}},
    [COMMAND_STANCE] = {"at SECOND stance LABEL STANCE", {STANCE}},
    [COMMAND_DELETE] = {"at SECOND delete LABEL", {END}},
    [COMMAND_TRAIN] = {"at SECOND train LABEL NAME [COUNT]", {UNIT, COUNT}},
    [COMMAND_RESEARCH] = {"at SECOND research LABEL NAME", {TECH}},
    [COMMAND_CANCEL] = {"at SECOND cancel LABEL [PLACE]", {PLACE}},
    [COMMAND_RALLY] = {"at SECOND rally LABEL TARGET|X Y", {TARGET_OR_AT}},
    [COMMAND_BUY] = {"at SECOND buy SEAT RESOURCE [LOTS]", {COMMODITY, COUNT}},
    [COMMAND_SELL] = {"at SECOND sell SEAT RESOURCE [LOTS]", {COMMODITY, COUNT}},
    [COMMAND_RESIGN] = {"at SECOND resign SEAT", {END}},
    [COMMAND_ADD_RESOURCE] = {"at SECOND add-resource SEAT RESOURCE AMOUNT", {STOCK, GIFT}},
    [COMMAND_GUARD] = {"at SECOND guard LABEL TARGET", {TARGET}},
    [COMMAND_FOLLOW] = {"at SECOND follow LABEL TARGET", {TARGET}},
    [COMMAND_ATTACK_GROUND] = {"at SECOND attack-ground LABEL X Y", {AT}},
    [COMMAND_TRADE] = {"at SECOND trade LABEL TARGET", {TARGET}},
    [COMMAND_PICK_UP] = {"at SECOND pick-up LABEL TARGET", {TARGET}},
    [COMMAND_DEPOSIT] = {"at SECOND deposit LABEL TARGET", {TARGET}},
    [COMMAND_UNLOAD] = {"at SECOND unload LABEL X Y", {AT}},
    [COMMAND_PACK] = {"at SECOND pack LABEL", {END}},
    [COMMAND_UNPACK] = {"at SECOND unpack LABEL", {END}},
    [COMMAND_FORMATION] = {"at SECOND formation LABEL FORMATION", {FORMATION}},
    [COMMAND_WALL] = {"at SECOND wall LABEL NAME X0 Y0 X1 Y1", {UNIT, AT, TO}},
    [COMMAND_LOCK] = {"at SECOND lock LABEL [on|off]", {SWITCH}},
    [COMMAND_BELL] = {"at SECOND bell LABEL [on|off]", {SWITCH}},
    [COMMAND_RESEED] = {"at SECOND reseed SEAT [on|off]", {SWITCH}},
    [COMMAND_TRIBUTE] = {"at SECOND tribute SEAT TO_SEAT RESOURCE AMOUNT", {OTHER_SEAT, STOCK, TRIBUTE}},
    [COMMAND_DIPLOMACY] = {"at SECOND diplomacy SEAT OTHER_SEAT ally|neutral|enemy", {OTHER_SEAT, REGARD}},
    [COMMAND_ALLIED_VICTORY] = {"at SECOND allied-victory SEAT [on|off]", {SWITCH}},
    [COMMAND_SPAWN] = {"at SECOND spawn SEAT NAME X Y [COUNT]", {UNIT, AT, COUNT}},
    [COMMAND_FLARE] = {"at SECOND flare SEAT X Y", {AT}},
    [COMMAND_SELECT] = {"at SECOND select SEAT TARGET", {TARGET}},
    [COMMAND_SIGNAL] = {"at SECOND signal SEAT NUMBER", {SIGNAL}},
};

_Static_assert(COUNT_OF(ORDERS) == COMMAND_KIND_COUNT, "every kind of command needs an order in scenes");

// Gives the first thing that was put with it.
static const Placement *take_label(SceneParser *parser, const char *what, uint16_t *label)
{
    Word word;
    if (!scene_take(parser, what, &word) || !scene_parse_label(parser, word, label)) {
        return NULL;
    }
    if (parser->first_placed[*label] == NOT_PLACED) {
        (void)scene_error(parser, "nothing is put with the label '%.*s'", WORD_ARGS(word));
        return NULL;
    }
    return &parser->scene->layout.placements.items[parser->first_placed[*label]];
}

static bool number_is_next(const SceneParser *parser)
{
    Milli number = 0;
    return word_to_milli(scene_peek(parser), &number);
}

static bool read_target(SceneParser *parser, Cue *cue)
{
    const Placement *first = take_label(parser, "the target's label", &cue->target_label);
    cue->command.at = first != NULL ? first->at : cue->command.at;
    return first != NULL;
}

static bool read_id(SceneParser *parser, Operand operand, Command *command)
{
    int16_t id = NO_ID;
    const bool known = (operand == UNIT ? scene_take_unit : scene_take_tech)(parser, &id);
    command->subject = id;
    return known;
}

static bool read_choice(SceneParser *parser, Operand operand, Command *command)
{
    Word word;
    command->subject = OPERANDS[operand].high;
    return (OPERANDS[operand].optional && scene_peek(parser).length == 0) ||
           (scene_take(parser, OPERANDS[operand].what, &word) &&
            scene_parse_choice(parser, OPERANDS[operand].what, word, OPERANDS[operand].names,
                               (size_t)OPERANDS[operand].high + 1, &command->subject));
}

static bool is_subject(Operand operand)
{
    return operand == PLACE || operand == SIGNAL;
}

// A subject counts from 0, whatever the text does.
static bool read_number(SceneParser *parser, Operand operand, Command *command)
{
    int32_t number = 0;
    if (OPERANDS[operand].optional && !number_is_next(parser)) {
        return true;
    }
    if (!scene_take_integer(parser, OPERANDS[operand].what, OPERANDS[operand].low, OPERANDS[operand].high, &number)) {
        return false;
    }
    *(is_subject(operand) ? &command->subject : &command->amount) = number - (operand == PLACE);
    return true;
}

static bool read_operand(SceneParser *parser, Operand operand, Cue *cue)
{
    Command *command = &cue->command;
    switch (operand == TARGET_OR_AT ? (number_is_next(parser) ? AT : TARGET) : operand) {
    case AT:
    case TO:
        return scene_take_point(parser, operand == TO ? &command->to : &command->at);
    case TARGET:
        return read_target(parser, cue);
    case UNIT:
    case TECH:
        return read_id(parser, operand, command);
    case OTHER_SEAT:
        return scene_take_seat(parser, 1, &command->other);
    default:
        return (OPERANDS[operand].names != NULL ? read_choice : read_number)(parser, operand, command);
    }
}

static bool take_tick(SceneParser *parser, Tick *tick)
{
    Word word;
    Duration time = {0};
    if (!scene_take(parser, "the second", &word)) {
        return false;
    }
    if (!word_to_milli(word, &time.ms) || time.ms < 0) {
        return scene_error(parser, "the second must be a number from 0 to %d, not '%.*s'", INT32_MAX / MILLI_ONE,
                           WORD_ARGS(word));
    }
    *tick = duration_ticks(time);
    return true;
}

static bool take_kind(SceneParser *parser, uint8_t *kind)
{
    Suggestion suggestion = {.text = ""};
    if (!scene_take(parser, "the order", &suggestion.word)) {
        return false;
    }
    for (*kind = 0; *kind < COMMAND_KIND_COUNT; ++*kind) {
        if (word_is(suggestion.word, command_kind_name(*kind))) {
            return true;
        }
        suggestion_consider(&suggestion, command_kind_name(*kind));
    }
    return scene_error(parser, "unknown order '%.*s'%s", WORD_ARGS(suggestion.word), suggestion.text);
}

// A seat goes by its number, or by a label of something that it was given.
static bool take_giver(SceneParser *parser, Cue *cue)
{
    if (command_names_units(cue->command.kind)) {
        return take_label(parser, "the label", &cue->label) != NULL;
    }
    if (number_is_next(parser)) {
        return scene_take_seat(parser, 1, &cue->command.player);
    }
    uint16_t label = 0;
    const Placement *first = take_label(parser, "the seat", &label);
    if (first == NULL) {
        return false;
    }
    cue->command.player = first->owner;
    return first->owner != GAIA || scene_error(parser, "Gaia cannot give this order");
}

bool scene_read_order(SceneParser *parser)
{
    Cue cue = {0};
    if (!take_tick(parser, &cue.tick) || !take_kind(parser, &cue.command.kind)) {
        return false;
    }
    parser->usage = ORDERS[cue.command.kind].usage;
    bool valid = take_giver(parser, &cue);
    cue.command.other = cue.command.kind == COMMAND_SPAWN ? cue.command.player : GAIA;
    for (const Operand *operand = ORDERS[cue.command.kind].operands; valid && *operand != END; operand++) {
        valid = read_operand(parser, *operand, &cue);
    }
    if (valid && word_is(scene_peek(parser), "queued")) {
        (void)word_take(&parser->rest);
        cue.command.queued = true;
    }
    LIST_PUSH(&parser->scene->cues, cue);
    return valid;
}

static void write_operand(const Scene *scene, const Rules *rules, const Cue *cue, Operand operand, ByteWriter *out)
{
    const Command *command = &cue->command;
    if ((operand == TARGET || operand == TARGET_OR_AT) && cue->target_label != 0) {
        scene_write_name(out, "", scene->labels.items[cue->target_label - 1].name);
    } else if (operand == AT || operand == TO || operand == TARGET_OR_AT) {
        write_u8(out, ' ');
        scene_write_point(out, operand == TO ? command->to : command->at, ' ');
    } else if (operand == UNIT || operand == TECH) {
        scene_write_name(out, "",
                         (operand == UNIT ? scene_unit_name : scene_tech_name)(rules, (int16_t)command->subject).shown);
    } else if (operand == OTHER_SEAT) {
        write_format(out, " %u", command->other);
    } else if (OPERANDS[operand].names != NULL) {
        write_format(out, " %s", OPERANDS[operand].names[command->subject]);
    } else if (is_subject(operand)) {
        write_format(out, " %d", command->subject + (operand == PLACE));
    } else if (command->amount != 0 || !OPERANDS[operand].optional) {
        write_format(out, " %d", command->amount);
    }
}

void scene_write_order(const Scene *scene, const Rules *rules, const Cue *cue, ByteWriter *out)
{
    const int64_t ms = tick_ms(cue->tick);
    write_format(out, "at ");
    write_milli(out, saturate_i32(tick_starts_second(cue->tick, 0) ? ms - ms % MILLI_ONE : ms));
    write_format(out, " %s", command_kind_name(cue->command.kind));
    if (cue->label != 0) {
        scene_write_name(out, "", scene->labels.items[cue->label - 1].name);
    } else {
        write_format(out, " %u", cue->command.player);
    }
    for (const Operand *operand = ORDERS[cue->command.kind].operands; *operand != END; operand++) {
        write_operand(scene, rules, cue, *operand, out);
    }
    write_format(out, "%s\n", cue->command.queued ? " queued" : "");
}

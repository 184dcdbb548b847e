// The `at` statement of a scene: one order for every kind of command.
#include "core/suggestion.h"
#include "sim/scenario/scene_parser.h"
#include "sim/setup_names.h"
#include "sim/systems/gates.h"

enum {
    MAX_ORDER_AMOUNT = 1000,
    MAX_GIFT = 1000000
};

static bool take_label(SceneParser *parser, const char *what, uint16_t *label)
{
    const Scene *scene = parser->scene;
    Suggestion suggestion = {.text = ""};
    if (!scene_take(parser, what, &suggestion.word)) {
        return false;
    }
    *label = scene_find_label(scene, suggestion.word);
    if (*label != 0) {
        return true;
    }
    for (uint32_t i = 0; i < scene->labels.count; i++) {
        suggestion_consider(&suggestion, scene->labels.items[i].name);
    }
    return scene_error(parser, "nothing is put with the label '%.*s'%s", WORD_ARGS(suggestion.word), suggestion.text);
}

static const Placement *first_placed(const SceneParser *parser, uint16_t label)
{
    return &parser->scene->layout.placements.items[parser->first_placed.items[label - 1]];
}

static bool number_is_next(const SceneParser *parser)
{
    Milli number = 0;
    return word_to_milli(scene_peek(parser), &number);
}

static bool take_choice(SceneParser *parser, const char *what, const char *const *names, size_t count, int32_t *choice)
{
    Word word;
    return scene_take(parser, what, &word) && scene_parse_choice(parser, what, word, names, count, choice);
}

static bool read_nothing(SceneParser *parser, Cue *cue)
{
    (void)parser;
    (void)cue;
    return true;
}

static bool read_point(SceneParser *parser, Cue *cue)
{
    return scene_take_point(parser, &cue->command.at);
}

static bool read_target(SceneParser *parser, Cue *cue)
{
    if (!take_label(parser, "the target's label", &cue->target_label)) {
        return false;
    }
    cue->command.at = first_placed(parser, cue->target_label)->at;
    return true;
}

static bool read_target_or_point(SceneParser *parser, Cue *cue)
{
    return number_is_next(parser) ? read_point(parser, cue) : read_target(parser, cue);
}

static bool read_unit_type(SceneParser *parser, Cue *cue)
{
    UnitTypeId type = NO_ID;
    bool known = scene_take_unit(parser, &type);
    cue->command.subject = type;
    return known;
}

static bool read_optional_amount(SceneParser *parser, Cue *cue)
{
    return !number_is_next(parser) ||
           scene_take_integer(parser, "the amount", 1, MAX_ORDER_AMOUNT, &cue->command.amount);
}

static bool read_building(SceneParser *parser, Cue *cue)
{
    return read_unit_type(parser, cue) && read_point(parser, cue) &&
           (!number_is_next(parser) ||
            scene_take_integer(parser, "the gate's direction", 1, GATE_DIRECTIONS, &cue->command.amount));
}

static bool read_spawning(SceneParser *parser, Cue *cue)
{
    cue->command.other = cue->command.player;
    return read_unit_type(parser, cue) && read_point(parser, cue) && read_optional_amount(parser, cue);
}

static bool read_wall(SceneParser *parser, Cue *cue)
{
    return read_unit_type(parser, cue) && read_point(parser, cue) && scene_take_point(parser, &cue->command.to);
}

// With neither word, it is on.
static bool read_switch(SceneParser *parser, Cue *cue)
{
    static const char *const NAMES[] = {"off", "on"};
    cue->command.subject = 1;
    return scene_peek(parser).length == 0 ||
           take_choice(parser, "setting", NAMES, COUNT_OF(NAMES), &cue->command.subject);
}

static bool read_formation(SceneParser *parser, Cue *cue)
{
    static const char *const NAMES[FORMATION_COUNT] = {"line", "staggered", "box", "flank"};
    return take_choice(parser, "formation", NAMES, FORMATION_COUNT, &cue->command.subject);
}

static bool read_diplomacy(SceneParser *parser, Cue *cue)
{
    static const char *const NAMES[REGARD_COUNT] = {"ally", "neutral", "enemy"};
    return scene_take_seat(parser, 1, &cue->command.other) &&
           take_choice(parser, "stance", NAMES, REGARD_COUNT, &cue->command.subject);
}

static bool read_tribute(SceneParser *parser, Cue *cue)
{
    return scene_take_seat(parser, 1, &cue->command.other) &&
           take_choice(parser, "resource", STOCK_NAMES, STOCK_COUNT, &cue->command.subject) &&
           scene_take_integer(parser, "the amount", 1, MAX_GIFT, &cue->command.amount);
}

static bool read_training(SceneParser *parser, Cue *cue)
{
    return read_unit_type(parser, cue) && read_optional_amount(parser, cue);
}

static bool read_research(SceneParser *parser, Cue *cue)
{
    TechId tech = NO_ID;
    bool known = scene_take_tech(parser, &tech);
    cue->command.subject = tech;
    return known;
}

static bool read_stance(SceneParser *parser, Cue *cue)
{
    static const char *const NAMES[STANCE_COUNT] = {"aggressive", "defensive", "stand-ground", "no-attack"};
    return take_choice(parser, "stance", NAMES, STANCE_COUNT, &cue->command.subject);
}

static bool read_queue_place(SceneParser *parser, Cue *cue)
{
    int32_t place = 1;
    bool valid = !number_is_next(parser) || scene_take_integer(parser, "the place", 1, MAX_PRODUCTION_QUEUE, &place);
    cue->command.subject = place - 1;
    return valid;
}

static bool read_trade(SceneParser *parser, Cue *cue)
{
    return take_choice(parser, "commodity", STOCK_NAMES, RESOURCE_GOLD, &cue->command.subject) &&
           read_optional_amount(parser, cue);
}

static bool read_gift(SceneParser *parser, Cue *cue)
{
    return take_choice(parser, "resource", STOCK_NAMES, STOCK_COUNT, &cue->command.subject) &&
           scene_take_integer(parser, "the amount", -MAX_GIFT, MAX_GIFT, &cue->command.amount);
}

static const struct {
    const char *usage;
    bool (*read)(SceneParser *parser, Cue *cue); // what follows the label or seat
} ORDERS[] = {
    [COMMAND_MOVE] = {"at SECOND move LABEL X Y", read_point},
    [COMMAND_ATTACK_MOVE] = {"at SECOND attack-move LABEL X Y", read_point},
    [COMMAND_PATROL] = {"at SECOND patrol LABEL X Y", read_point},
    [COMMAND_INTERACT] = {"at SECOND interact LABEL TARGET|X Y", read_target_or_point},
    [COMMAND_ATTACK] = {"at SECOND attack LABEL TARGET", read_target},
    [COMMAND_GATHER] = {"at SECOND gather LABEL TARGET", read_target},
    [COMMAND_DELIVER] = {"at SECOND deliver LABEL TARGET", read_target},
    [COMMAND_BUILD] = {"at SECOND build LABEL NAME X Y [DIRECTION]", read_building},
    [COMMAND_REPAIR] = {"at SECOND repair LABEL TARGET", read_target},
    [COMMAND_GARRISON] = {"at SECOND garrison LABEL TARGET", read_target},
    [COMMAND_UNGARRISON] = {"at SECOND ungarrison LABEL", read_nothing},
    [COMMAND_CONVERT] = {"at SECOND convert LABEL TARGET", read_target},
    [COMMAND_HEAL] = {"at SECOND heal LABEL TARGET", read_target},
    [COMMAND_STOP] = {"at SECOND stop LABEL", read_nothing},
    [COMMAND_STANCE] = {"at SECOND stance LABEL STANCE", read_stance},
    [COMMAND_DELETE] = {"at SECOND delete LABEL", read_nothing},
    [COMMAND_TRAIN] = {"at SECOND train LABEL NAME [COUNT]", read_training},
    [COMMAND_RESEARCH] = {"at SECOND research LABEL NAME", read_research},
    [COMMAND_CANCEL] = {"at SECOND cancel LABEL [PLACE]", read_queue_place},
    [COMMAND_RALLY] = {"at SECOND rally LABEL TARGET|X Y", read_target_or_point},
    [COMMAND_BUY] = {"at SECOND buy SEAT RESOURCE [LOTS]", read_trade},
    [COMMAND_SELL] = {"at SECOND sell SEAT RESOURCE [LOTS]", read_trade},
    [COMMAND_RESIGN] = {"at SECOND resign SEAT", read_nothing},
    [COMMAND_ADD_RESOURCE] = {"at SECOND add-resource SEAT RESOURCE AMOUNT", read_gift},
    [COMMAND_GUARD] = {"at SECOND guard LABEL TARGET", read_target},
    [COMMAND_FOLLOW] = {"at SECOND follow LABEL TARGET", read_target},
    [COMMAND_ATTACK_GROUND] = {"at SECOND attack-ground LABEL X Y", read_point},
    [COMMAND_TRADE] = {"at SECOND trade LABEL TARGET", read_target},
    [COMMAND_PICK_UP] = {"at SECOND pick-up LABEL TARGET", read_target},
    [COMMAND_DEPOSIT] = {"at SECOND deposit LABEL TARGET", read_target},
    [COMMAND_UNLOAD] = {"at SECOND unload LABEL X Y", read_point},
    [COMMAND_PACK] = {"at SECOND pack LABEL", read_nothing},
    [COMMAND_UNPACK] = {"at SECOND unpack LABEL", read_nothing},
    [COMMAND_FORMATION] = {"at SECOND formation LABEL FORMATION", read_formation},
    [COMMAND_WALL] = {"at SECOND wall LABEL NAME X0 Y0 X1 Y1", read_wall},
    [COMMAND_LOCK] = {"at SECOND lock LABEL [on|off]", read_switch},
    [COMMAND_BELL] = {"at SECOND bell LABEL [on|off]", read_switch},
    [COMMAND_RESEED] = {"at SECOND reseed SEAT [on|off]", read_switch},
    [COMMAND_TRIBUTE] = {"at SECOND tribute SEAT TO_SEAT RESOURCE AMOUNT", read_tribute},
    [COMMAND_DIPLOMACY] = {"at SECOND diplomacy SEAT OTHER_SEAT ally|neutral|enemy", read_diplomacy},
    [COMMAND_ALLIED_VICTORY] = {"at SECOND allied-victory SEAT [on|off]", read_switch},
    [COMMAND_SPAWN] = {"at SECOND spawn SEAT NAME X Y [COUNT]", read_spawning},
    [COMMAND_FLARE] = {"at SECOND flare SEAT X Y", read_point},
};

_Static_assert(COUNT_OF(ORDERS) == COMMAND_KIND_COUNT, "every kind of command needs an order in scenes");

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
        return take_label(parser, "the label", &cue->label);
    }
    if (number_is_next(parser)) {
        return scene_take_seat(parser, 1, &cue->command.player);
    }
    uint16_t label = 0;
    if (!take_label(parser, "the seat", &label)) {
        return false;
    }
    cue->command.player = first_placed(parser, label)->owner;
    return cue->command.player != GAIA || scene_error(parser, "Gaia cannot give this order");
}

bool scene_read_order(SceneParser *parser)
{
    Cue cue = {0};
    if (!take_tick(parser, &cue.tick) || !take_kind(parser, &cue.command.kind)) {
        return false;
    }
    parser->usage = ORDERS[cue.command.kind].usage;
    if (!take_giver(parser, &cue) || !ORDERS[cue.command.kind].read(parser, &cue)) {
        return false;
    }
    if (word_is(scene_peek(parser), "queued")) {
        (void)word_take(&parser->rest);
        cue.command.queued = true;
    }
    LIST_PUSH(&parser->scene->cues, cue);
    return true;
}

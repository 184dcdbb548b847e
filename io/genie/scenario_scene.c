// A scenario's seats and map. Its triggers are in scenario_triggers.c.
#include "io/genie/scenario_parts.h"
#include "sim/scenario/turning.h"

#include <stdio.h>
#include <string.h>

enum {
    OBJECT_STONE_WALL = 117,
    POST_IMPERIAL = 4,
    STANCE_ALLY = 0,
    STANCE_NEUTRAL = 1,
    TURN_MILLIRADIANS = 6283,
    VIEW_REACH = 16 * COORD_ONE,
    TOWN_REACH_TILES = 4,
    TOWN_TRIES = 256
};

static const char *unit_name(const Rules *rules, UnitTypeId id)
{
    return rules->unit_names[id].shown[0] != '\0' ? rules->unit_names[id].shown : "another";
}

static UnitTypeId choose_unit(Conversion *conversion, int32_t id)
{
    const Rules *rules = conversion->setting->rules;
    UnitTypeId type = catalogue_object(&conversion->catalogue, id, 1);
    const UnitType *found = catalogue_type(&conversion->catalogue, type, 1);
    // Our gates are one piece, so a post by itself is a piece of wall.
    if (found != NULL && found->unit_class == CLASS_GATE && found->annexes[0].unit == NO_ID &&
        found->stack_unit == NO_ID && found->transform_unit == NO_ID) {
        type = catalogue_object(&conversion->catalogue, OBJECT_STONE_WALL, 1);
    }
    if (type == NO_ID) {
        conversion_warn(conversion, "the rules have no object %d, and nothing stands in for it", id);
    } else if (type != id) {
        conversion_warn(conversion, "%s (%d) stands in for object %d", unit_name(rules, type), type, id);
    }
    return rules_turned_type(rules, type);
}

UnitTypeId conversion_unit(Conversion *conversion, int32_t id)
{
    if (id < 0 || id >= OBJECT_IDS) {
        return choose_unit(conversion, id);
    }
    if (conversion->units[id] == 0) {
        conversion->units[id] = (UnitTypeId)(choose_unit(conversion, id) + 2);
    }
    return (UnitTypeId)(conversion->units[id] - 2);
}

Point conversion_point(const Conversion *conversion, Milli x, Milli y)
{
    const Milli side = conversion->scenario->side * MILLI_ONE;
    return (Point){distance_coord((Distance){clamp_i32(y, 0, side - 1)}),
                   distance_coord((Distance){side - clamp_i32(x, 1, side)})};
}

// In UTF-8. The caller frees it.
static Text decode(Word stored)
{
    Text text;
    Error unheard;
    if (!text_decode(&text, "", (const uint8_t *)stored.chars, stored.length, &unheard)) {
        (void)text_decode(&text, "", (const uint8_t *)"", 0, &unheard);
    }
    return text;
}

TextId conversion_text(Conversion *conversion, ScenarioText text)
{
    TextPool *pool = &conversion->scene->story.texts;
    const char *translated =
        text.language_id > 0 ? language_text(conversion->setting->language, text.language_id) : NULL;
    if (translated == NULL && text.inline_text.length == 0) {
        return 0;
    }
    Text decoded = decode(translated != NULL ? word_from(translated) : text.inline_text);
    const bool fits = pool->count + decoded.length < MAX_STORY_BYTES / 2; // the rest is for naming triggers
    const TextId id = fits ? text_pool_add(pool, word_trim((Word){decoded.chars, decoded.length})) : 0;
    text_free(&decoded);
    if (!fits) {
        conversion_warn(conversion, "its texts beyond the first %d MiB are left out", MAX_STORY_BYTES >> 21);
    }
    return id;
}

static uint8_t choose_civ(Conversion *conversion, int32_t civ)
{
    // For those of The Conquerors: the Spanish, Aztecs, Mayans, Huns and Koreans.
    static const uint8_t STAND_INS[] = {[14] = 2, [15] = 13, [16] = 1, [17] = 12, [18] = 6};
    const Rules *rules = conversion->setting->rules;
    if (civ > 0 && civ < (int32_t)rules->civ_count) {
        return (uint8_t)civ;
    }
    uint8_t other = civ > 0 && civ < (int32_t)COUNT_OF(STAND_INS) ? STAND_INS[civ] : 1;
    other = other > 0 && other < rules->civ_count ? other : 1;
    conversion_warn(conversion, "the %s stand in for civilisation %d", rules->civs[other].names.shown, civ);
    return other;
}

// The name is made one that scene text can hold. Of two files with one name, the first is kept.
static const SceneFile *add_file(Scene *scene, Word name, Word script)
{
    SceneFile file = {.name = ""};
    Text title = decode(name);
    const bool has_extension = title.length > 4 && word_is(word_from(&title.chars[title.length - 4]), ".per");
    (void)snprintf(file.name, sizeof file.name, "%.200s%s", title.chars, has_extension ? "" : ".per");
    text_free(&title);
    text_make_printable(file.name);
    for (char *quote = file.name; (quote = strchr(quote, '"')) != NULL;) {
        *quote = '\'';
    }
    if (scene_find_file(scene, word_from(file.name)) == NULL) {
        Text text = decode(script);
        file.text =
            (TextPool){memory_duplicate(text.chars, text.length + 1, 1), (uint32_t)text.length, (uint32_t)text.length};
        text_free(&text);
        LIST_PUSH(&scene->files, file);
    }
    return scene_find_file(scene, word_from(file.name));
}

static void add_bans(Conversion *conversion, PlayerId seat, const ScenarioBans *bans, bool is_tech)
{
    const Rules *rules = conversion->setting->rules;
    for (int32_t i = 0; i < bans->count; i++) {
        const int32_t id = bans->ids[i];
        if (is_tech ? id >= 0 && id < (int32_t)rules->tech_count && rules->techs[id].exists
                    : rules_has_unit(rules, id)) {
            LIST_PUSH(&conversion->scene->bans, (Ban){seat, is_tech, (int16_t)id});
        }
    }
}

static void add_seat(Conversion *conversion, PlayerId id)
{
    static const Resource STOCKS[STOCK_COUNT] = {RESOURCE_FOOD, RESOURCE_WOOD, RESOURCE_GOLD, RESOURCE_STONE};
    const ScenarioSeat *stored = &conversion->scenario->seats[id];
    Scene *scene = conversion->scene;
    SceneSeat *seat = &scene->seats[id];
    scene->setup.civ[id] = choose_civ(conversion, stored->civ);
    scene->setup.age[id] = (uint8_t)clamp_i32(stored->age, 0, AGE_COUNT - 1);
    scene->story.briefing.seat_names[id] = conversion_text(conversion, stored->name);
    const bool recoloured = stored->colour >= 0 && stored->colour < MAX_SEATS && stored->colour + 1 != id;
    scene->story.briefing.colours[id] = (uint8_t)(recoloured ? stored->colour + 1 : 0);
    scene->strays_join |= stored->human ? player_bit(id) : 0;
    seat->knows_all = stored->age == POST_IMPERIAL;
    seat->wins_alone = !stored->allied_victory;
    // A bare map leaves the stocks to the lobby.
    const bool settled = conversion->scenario->triggers.count > 0 ||
                         (stored->stock[0] | stored->stock[1] | stored->stock[2] | stored->stock[3]) != 0;
    for (uint32_t i = 0; settled && i < STOCK_COUNT; i++) {
        seat->stock[STOCKS[i]] = max_i32(stored->stock[i], 0) / MILLI_ONE;
    }
    for (PlayerId other = 1; other <= scene->setup.seat_count; other++) {
        const uint8_t stance = stored->stances[other];
        const Regard regard = stance == STANCE_ALLY      ? REGARD_ALLY
                              : stance == STANCE_NEUTRAL ? REGARD_NEUTRAL
                                                         : REGARD_ENEMY;
        seat->regards[regard] |= other != id ? player_bit(other) : 0;
    }
    const char *ai = stored->active && stored->ai == SCENARIO_AI_STANDARD ? "standard" : "none";
    if (stored->active && stored->ai == SCENARIO_AI_OWN && stored->script.length > 0) {
        ai = add_file(scene, stored->ai_name, stored->script)->name;
    }
    (void)snprintf(seat->ai, sizeof seat->ai, "%s", ai);
    add_bans(conversion, id, &stored->techs, true);
    add_bans(conversion, id, &stored->units, false);
    add_bans(conversion, id, &stored->buildings, false);
}

// Seats that are all one another's allies make a team, and so share their bonuses.
static void form_teams(Scene *scene)
{
    for (PlayerId leader = 1; leader <= scene->setup.seat_count; leader++) {
        PlayerMask members = player_bit(leader);
        for (PlayerId seat = leader + 1; seat <= scene->setup.seat_count; seat++) {
            bool joins = scene->setup.team[seat] == 0 &&
                         (scene->setup.team[leader] == 0 || scene->setup.team[leader] == leader) &&
                         (scene->seats[seat].regards[REGARD_ALLY] & members) == members;
            for (PlayerId member = leader; member < seat; member++) {
                joins &= (members & player_bit(member)) == 0 ||
                         (scene->seats[member].regards[REGARD_ALLY] & player_bit(seat)) != 0;
            }
            if (joins) {
                members |= player_bit(seat);
                scene->setup.team[seat] = scene->setup.team[leader] = leader;
            }
        }
    }
}

static void settle_victory(MatchSetup *setup, const ScenarioVictory *victory)
{
    static const uint8_t MODES[] = {VICTORY_STANDARD, VICTORY_CONQUEST, VICTORY_SCORE, VICTORY_TIME};
    setup->goals = (Goals){.score = (uint32_t)clamp_i32(victory->score, 1, MAX_SCENE_STOCK),
                           .seconds = (uint32_t)clamp_i32(victory->tenths_of_years / 2, 1, 1000000),
                           .relics = (uint32_t)clamp_i32(victory->relics, 0, 1000),
                           .percent_explored = (uint32_t)clamp_i32(victory->percent_explored, 0, 100)};
    if (victory->mode >= 0 && victory->mode < (int32_t)COUNT_OF(MODES)) {
        setup->victory = MODES[victory->mode];
        return;
    }
    setup->victory = (uint8_t)((setup->goals.relics > 0 ? VICTORY_SOME_RELICS : 0) |
                               (setup->goals.percent_explored > 0 ? VICTORY_EXPLORING : 0));
    setup->goals.all_needed = victory->all_needed != 0 && setup->victory != VICTORY_NONE;
    setup->victory |= victory->conquest != 0 || setup->victory == VICTORY_NONE ? VICTORY_CONQUEST : 0;
}

static void settle_match(Conversion *conversion)
{
    const Scenario *scenario = conversion->scenario;
    Scene *scene = conversion->scene;
    scene->setup.seat_count = 1;
    for (PlayerId seat = 1; seat <= MAX_SEATS; seat++) {
        scene->setup.seat_count = scenario->seats[seat].active ? seat : scene->setup.seat_count;
    }
    scene->setup.reveal = REVEAL_NORMAL;
    scene->setup.population_limit = (uint32_t)clamp_i32(scenario->seats[1].population_limit, 1, MAX_POPULATION);
    settle_victory(&scene->setup, &scenario->victory);
    for (Message message = 0; message < MESSAGE_COUNT; message++) {
        scene->story.briefing.messages[message] = conversion_text(conversion, scenario->messages[message]);
    }
    for (PlayerId seat = 1; seat <= scene->setup.seat_count; seat++) {
        add_seat(conversion, seat);
    }
    form_teams(scene);
    for (uint32_t i = 0; i < scenario->files.count; i++) {
        (void)add_file(scene, scenario->files.items[i].name, scenario->files.items[i].text);
    }
    if (scenario->full_tech_tree) {
        conversion_warn(conversion, "it asks for the full technology tree, but each civilisation keeps its own");
    }
}

static void lay_ground(Conversion *conversion)
{
    const int32_t side = conversion->scenario->side;
    const Terrain *terrains = conversion->setting->rules->terrains;
    MapLayout *layout = &conversion->scene->layout;
    bool used[TERRAIN_IDS] = {false};
    layout_init(layout, side);
    for (int32_t i = 0; i < side * side; i++) {
        const uint8_t *tile = &conversion->scenario->tiles[(size_t)i * SCENARIO_TILE_BYTES];
        const int32_t turned = (side - 1 - i % side) * side + i / side;
        layout->terrain[turned] = conversion->catalogue.terrain[tile[0]];
        layout->elevation[turned] = (uint8_t)min_i32(tile[1], MAX_ELEVATION);
        used[tile[0]] = true;
    }
    for (uint32_t id = 0; id < TERRAIN_IDS; id++) {
        const uint8_t laid = conversion->catalogue.terrain[id];
        if (used[id] && laid != id) {
            conversion_warn(conversion, "%s (%u) stands in for terrain %u", terrains[laid].names.shown, laid, id);
        }
    }
}

// A bridge is scenery. What carries people over is the ground that it lays.
static void lay_under_bridge(Conversion *conversion, const UnitType *type, Point at)
{
    MapLayout *layout = &conversion->scene->layout;
    const Point half = {min_i32(distance_coord(type->radius[0]), VIEW_REACH),
                        min_i32(distance_coord(type->radius[1]), VIEW_REACH)};
    const Tile low =
        point_tile((Point){max_i32(at.x - half.x + COORD_HALF, 0), max_i32(at.y - half.y + COORD_HALF, 0)});
    for (int32_t y = low.y; y < layout->side && y * COORD_ONE + COORD_HALF < at.y + half.y; y++) {
        for (int32_t x = low.x; x < layout->side && x * COORD_ONE + COORD_HALF < at.x + half.x; x++) {
            layout->terrain[y * layout->side + x] = conversion->catalogue.terrain[(uint8_t)type->foundation_terrain];
        }
    }
}

static void place_object(Conversion *conversion, const ScenarioObject *object)
{
    Placement placement = {.type = conversion_unit(conversion, object->unit),
                           .owner = object->owner,
                           .label = conversion_label(conversion, object->id),
                           .inside = object->inside > 0 ? conversion_label(conversion, object->inside) : 0,
                           .at = conversion_point(conversion, object->x, object->y)};
    const UnitType *type = catalogue_type(&conversion->catalogue, placement.type, object->owner);
    if (type == NULL) {
        return;
    }
    // What walks stores where it faces, and what stands which of its looks it has.
    const int32_t facing = (int32_t)(((int64_t)object->angle * 256 + TURN_MILLIRADIANS / 2) / TURN_MILLIRADIANS) - 64;
    placement.variant = (uint8_t)(type->speed > 0                    ? facing
                                  : type->kind != UNIT_KIND_BUILDING ? object->angle / MILLI_ONE
                                                                     : 0);
    if (type->unit_class == CLASS_SCENERY && type->kind == UNIT_KIND_BUILDING && type->foundation_terrain != NO_ID) {
        lay_under_bridge(conversion, type, placement.at);
    }
    LIST_PUSH(&conversion->scene->layout.placements, placement);
}

static bool suits_town(const Conversion *conversion, const UnitType *town_center, Tile centre)
{
    const MapLayout *layout = &conversion->scene->layout;
    const bool *buildable = conversion->setting->rules->restrictions[town_center->restriction].buildable;
    for (int32_t y = centre.y - TOWN_REACH_TILES; y < centre.y + TOWN_REACH_TILES; y++) {
        for (int32_t x = centre.x - TOWN_REACH_TILES; x < centre.x + TOWN_REACH_TILES; x++) {
            if (min_i32(x, y) < 0 || max_i32(x, y) >= layout->side ||
                !buildable[layout->terrain[y * layout->side + x]]) {
                return false;
            }
        }
    }
    return true;
}

// As in the original, a seat that a bare map gives nothing gets the usual start, on a ring round the middle.
static void found_town(Conversion *conversion, PlayerId seat)
{
    MapLayout *layout = &conversion->scene->layout;
    const UnitType *town_center = catalogue_type(&conversion->catalogue, OBJECT_TOWN_CENTER, seat);
    const Point middle = {layout->side * COORD_HALF, layout->side * COORD_HALF};
    for (int32_t i = 0; town_center != NULL && i < TOWN_TRIES; i++) {
        const Angle angle = (Angle)(seat * 256 / conversion->scene->setup.seat_count + i);
        const Point at = point_add(middle, angle_vector(angle, middle.x / 5 * 3));
        if (!suits_town(conversion, town_center, point_tile(at))) {
            continue;
        }
        const int32_t villagers = catalogue_starting_villagers(&conversion->catalogue, seat);
        for (int32_t k = -1; k <= villagers; k++) {
            const UnitTypeId type = conversion_unit(conversion, k < 0           ? OBJECT_TOWN_CENTER
                                                                : k < villagers ? OBJECT_VILLAGER
                                                                                : OBJECT_SCOUT);
            const Point spot =
                tile_centre(point_tile(k < 0 ? at : point_add(at, angle_vector((Angle)(k * 24), 3 * COORD_ONE))));
            if (type != NO_ID) {
                LIST_PUSH(&layout->placements, (Placement){.type = type, .owner = seat, .at = spot});
            }
        }
        layout->starts[seat] = point_tile(at);
        return;
    }
}

// The stored view is often just where the author last looked, so it counts only near something of the seat's own.
static void settle_start(Conversion *conversion, PlayerId seat)
{
    const ScenarioSeat *stored = &conversion->scenario->seats[seat];
    MapLayout *layout = &conversion->scene->layout;
    const Point view = conversion_point(conversion, stored->view[0], stored->view[1]);
    bool owns = false;
    bool near = false;
    layout->starts[seat] = point_tile(view);
    for (uint32_t i = layout->placements.count; i-- > 0;) {
        const Placement *placement = &layout->placements.items[i];
        if (placement->owner == seat) {
            owns = true;
            near |= point_distance_squared(placement->at, view) <= square(VIEW_REACH);
            layout->starts[seat] = point_tile(near ? view : placement->at);
        }
    }
    conversion->scene->seats[seat].has_view = near;
    if (!owns && stored->active && conversion->scenario->triggers.count == 0) {
        found_town(conversion, seat);
    }
}

static bool open_catalogue(Conversion *conversion, Error *error)
{
    char name[] = "stand-ins";
    char nothing[] = "";
    const MapRequest request = {.script = &(Text){name, nothing, 0}, .pack = conversion->setting->pack};
    Recipe recipe;
    const bool read = recipe_read(&recipe, &request, NULL, error);
    if (read) {
        catalogue_init(&conversion->catalogue, conversion->setting->rules, &conversion->scene->setup, &recipe);
    }
    recipe_free(&recipe);
    return read;
}

bool scenario_to_scene(Scene *scene, const Scenario *scenario, const ScenarioSetting *setting, Warnings *warnings,
                       Error *error)
{
    scene_init(scene);
    Conversion conversion = {.scenario = scenario, .setting = setting, .scene = scene, .warnings = warnings};
    settle_match(&conversion);
    const bool made = open_catalogue(&conversion, error) && conversion_label_objects(&conversion, error);
    if (made) {
        lay_ground(&conversion);
        for (uint32_t i = 0; i < scenario->objects.count; i++) {
            if (scenario->objects.items[i].owner <= scene->setup.seat_count) {
                place_object(&conversion, &scenario->objects.items[i]);
            }
        }
        for (PlayerId seat = 1; seat <= scene->setup.seat_count; seat++) {
            settle_start(&conversion, seat);
        }
        conversion_add_triggers(&conversion);
    } else {
        scene_free(scene);
    }
    LIST_FREE(&conversion.labelled);
    return made;
}

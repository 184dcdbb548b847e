// Runs the create_object commands, and sees that every seat has something to start with.
#include "sim/mapgen/groups.h"
#include "sim/mapgen/walls.h"

enum {
    DEFAULT_GROUP_RADIUS = 3,
    CIV_AZTECS = 15,
    CIV_MAYANS = 16,
    START_CANDIDATES = 200,
    START_MARGIN = 6,
    START_CLEARING = 4,
    COMMAND_WORK = 2000
};

typedef struct Placer {
    Site site;
    uint64_t classes[MAX_PLAYERS]; // a bit for each UnitClass that the seat owns
} Placer;

static uint64_t class_bit(int32_t unit_class)
{
    return unit_class >= 0 && unit_class < CLASS_LIMIT ? UINT64_C(1) << (uint32_t)unit_class : 0;
}

// What only Gaia can own. The original leaves these out when a script gives them to a player.
static bool is_wild(const UnitType *type)
{
    uint64_t wild = class_bit(CLASS_SEA_FISH) | class_bit(CLASS_DEEP_FISH) | class_bit(CLASS_SHORE_FISH) |
                    class_bit(CLASS_BUSH) | class_bit(CLASS_STONE_MINE) | class_bit(CLASS_GOLD_MINE) |
                    class_bit(CLASS_TREE) | class_bit(CLASS_PREY) | class_bit(CLASS_PREDATOR) | class_bit(CLASS_BIRD) |
                    class_bit(CLASS_RELIC) | class_bit(CLASS_SCENERY) | class_bit(CLASS_CLIFF);
    return (wild & class_bit(type->unit_class)) != 0;
}

// Chooses the piece, as the owner's civilisation has it.
static bool choose_piece(const Draft *draft, int32_t id, PlayerId owner, GroupRule *rule)
{
    uint8_t civ = draft->setup->civ[owner];
    bool has_eagles = owner != GAIA && (civ == CIV_AZTECS || civ == CIV_MAYANS);
    bool mixed = id == OBJECT_VILLAGER && catalogue_type(&draft->catalogue, OBJECT_VILLAGER_FEMALE, owner) != NULL;
    rule->twin = mixed ? OBJECT_VILLAGER_FEMALE : NO_ID;
    return piece_find(draft, id == OBJECT_SCOUT && has_eagles ? OBJECT_EAGLE_WARRIOR : id, owner, &rule->piece);
}

static void read_counts(const Draft *draft, const Item *item, GroupRule *rule)
{
    bool grouped = item_has(item, KEY_GROUPS) || item_has(item, KEY_LOOSE) || item_has(item, KEY_TIGHT) ||
                   item_has(item, KEY_GROUP_RADIUS);
    int32_t objects = item_number(item, KEY_OBJECTS, 1, MAX_SCRIPT_NUMBER);
    rule->groups = grouped ? item_number(item, KEY_GROUPS, 1, MAX_SCRIPT_NUMBER) : objects;
    rule->members = grouped ? objects : 1;
    rule->variance = grouped ? item_number(item, KEY_GROUP_VARIANCE, 0, MAX_SCRIPT_NUMBER) : 0;
    if (objects == 0 || rule->groups == 0) {
        rule->groups = 0;
    } else if (item_prefers(item, KEY_SCALE_TO_MAP, KEY_SCALE_TO_PLAYERS)) {
        rule->groups = max_i32(draft_scale(draft, rule->groups), 1);
    } else if (item_has(item, KEY_SCALE_TO_PLAYERS)) {
        rule->groups *= draft->setup->seat_count;
    }
}

static GroupRule read_rule(Draft *draft, const Item *item)
{
    int32_t side = draft->side;
    const ScriptCommand *terrain = item_find(item, KEY_ON_TERRAIN);
    bool fair = item_has(item, KEY_FAIR);
    GroupRule rule = {.radius = item_number(item, KEY_GROUP_RADIUS, DEFAULT_GROUP_RADIUS, side),
                      .nearest = item_number(item, KEY_MIN_TO_PLAYERS, 0, 2 * side),
                      .furthest = item_number(item, KEY_MAX_TO_PLAYERS, 2 * side, 2 * side),
                      .terrain = terrain != NULL ? terrain->values[0] : ANY_TERRAIN,
                      .zone_margin = item_number(item, KEY_ZONE_MARGIN, 0, side),
                      .edge_margin = item_number(item, KEY_EDGE_MARGIN, 0, side),
                      .forest_margin = item_number(item, KEY_FOREST_MARGIN, -1, side) + 1,
                      .spacing = item_number(item, KEY_GROUP_SPACING, 0, side),
                      .own_spacing = item_number(item, KEY_OWN_GROUP_SPACING, 0, side),
                      .number = (uint16_t)(item - draft->recipe->items.items + 1),
                      .tight = item_prefers(item, KEY_TIGHT, KEY_LOOSE),
                      .circular = fair || item_has(item, KEY_CIRCULAR),
                      .fair = fair};
    read_counts(draft, item, &rule);
    return rule;
}

// Makes level, open ground that the piece can stand on. Only scenery, trees and animals are cleared away for it.
static bool clear_ground(Draft *draft, const Piece *piece, TileRect rect)
{
    MapLayout *layout = draft->layout;
    if (rect.x0 < 0 || rect.y0 < 0 || rect.x1 >= draft->side || rect.y1 >= draft->side) {
        return false;
    }
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            int32_t index = y * draft->side + x;
            if (draft->occupant[index] != 0 && layout->placements.items[draft->occupant[index] - 1].owner == GAIA) {
                piece_remove(draft, tile_make(x, y));
            }
            if (draft_ground(draft, index) == GROUND_FOREST || !piece->footing[layout->terrain[index]]) {
                layout->terrain[index] = TERRAIN_DIRT;
            }
        }
    }
    return true;
}

static int32_t place_round_land(Placer *placer, GroupRule rule, const Land *land)
{
    Draft *draft = placer->site.draft;
    const Piece *piece = &rule.piece;
    uint64_t own_class = class_bit(piece->type->unit_class);
    bool is_centre = piece->id == OBJECT_TOWN_CENTER;
    if (piece->owner != GAIA && own_class == class_bit(CLASS_WALL)) {
        walls_place_ring(draft, &rule, land->origin);
        return rule.groups;
    }
    // A seat that lacks its first Town Center, villagers or king cannot play, so these are never left out. Nor is
    // what the original would pile onto the origin: it stands as near as it can.
    bool vital = is_centre || own_class == class_bit(CLASS_VILLAGER) || own_class == class_bit(CLASS_KING);
    bool first = vital && (placer->classes[piece->owner] & own_class) == 0;
    rule.needed = rule.fair || (piece->owner != GAIA && (first || (rule.furthest == 0 && !is_centre)));
    int32_t placed = 0;
    if (is_centre && rule.furthest == 0 && clear_ground(draft, piece, piece_tiles(piece, land->origin)) &&
        piece_fits(draft, piece, land->origin, false)) {
        piece_put(draft, piece, land->origin, 0);
        placed = 1;
    } else {
        placed = groups_place(&placer->site, &rule, land);
    }
    placer->classes[piece->owner] |= placed > 0 ? own_class : 0;
    return placed;
}

static bool is_addressed(const Item *item, const Land *land)
{
    const ScriptCommand *land_id = item_find(item, KEY_ON_LAND_ID);
    return land_id != NULL ? land->id == land_id->values[0] : land->seat != GAIA && land->id == NO_LAND_ID;
}

static void warn_about(Draft *draft, const Item *item, const char *what)
{
    (void)draft_charge(draft, COMMAND_WORK);
    warn_at(draft->warnings, item->head.place.file, item->head.place.line, "%.*s (object %d) %s",
            WORD_ARGS(item->head.first_word), item->head.values[0], what);
}

// `land` is NULL for the whole map.
static void run_command(Placer *placer, const Item *item, GroupRule rule, const Land *land)
{
    Draft *draft = placer->site.draft;
    int32_t id = item->head.values[0];
    PlayerId owner = land == NULL || item_has(item, KEY_GAIA_ONLY) ? GAIA : land->seat;
    if (id == OBJECT_MAP_REVEALER) {
        warn_about(draft, item, "has no effect here, so it is left out");
        return;
    }
    if (!choose_piece(draft, id, owner, &rule)) {
        warn_about(draft, item, "is not in the rules and has no stand-in, so it is left out");
        return;
    }
    // A wild stand-in, as a deer is for a horse, says nothing of what the script asked for.
    if (owner != GAIA && rule.piece.id == id && is_wild(rule.piece.type) && !item_has(item, KEY_ON_LAND_ID)) {
        warn_about(draft, item, "needs set_gaia_object_only to be placed for every player, so it is left out");
        return;
    }
    if (is_wild(rule.piece.type) || rule.piece.type->kind < UNIT_KIND_TRAINABLE) {
        rule.piece.owner = GAIA;
    }
    if (id == OBJECT_VILLAGER && owner != GAIA && !item_has(item, KEY_OBJECTS)) {
        *(item_has(item, KEY_GROUPS) ? &rule.members : &rule.groups) =
            catalogue_starting_villagers(&draft->catalogue, owner);
    }
    int32_t placed = land == NULL ? groups_place(&placer->site, &rule, NULL) : place_round_land(placer, rule, land);
    if (rule.fair && land != NULL && placed < rule.groups) {
        warn_about(draft, item, "does not fit round every land; try a larger map");
    }
}

// The seat's first land that gets the per-player objects, or failing that its first land, or NULL.
static const Land *home_of(const Draft *draft, PlayerId seat)
{
    const Land *home = NULL;
    for (uint32_t i = 0; i < draft->lands.count; i++) {
        const Land *land = &draft->lands.items[i];
        if (land->seat == seat && (home == NULL || (home->id != NO_LAND_ID && land->id == NO_LAND_ID))) {
            home = land;
        }
    }
    return home;
}

// A fair command for every player on a common land gives each a share, on its own side of that land.
static void run_on_land(Placer *placer, const Item *item, GroupRule rule, const Land *land)
{
    Draft *draft = placer->site.draft;
    bool is_shared = rule.fair && land->seat == GAIA && item_has(item, KEY_EVERY_PLAYER);
    for (PlayerId seat = 1; seat <= (is_shared ? draft->setup->seat_count : 1) && draft_charge(draft, COMMAND_WORK);
         seat++) {
        rule.claimant = is_shared ? home_of(draft, seat) : NULL;
        run_command(placer, item, rule, land);
    }
}

static void run_item(Placer *placer, const Item *item)
{
    Draft *draft = placer->site.draft;
    GroupRule rule = read_rule(draft, item);
    if (rule.groups == 0) {
        return;
    }
    if (!item_has(item, KEY_EVERY_PLAYER) && !item_has(item, KEY_ON_LAND_ID)) {
        run_command(placer, item, rule, NULL);
        return;
    }
    for (uint32_t i = 0; i < draft->lands.count && draft_charge(draft, item->attributes.count); i++) {
        if (is_addressed(item, &draft->lands.items[i])) {
            run_on_land(placer, item, rule, &draft->lands.items[i]);
        }
    }
}

// The best of some random spots: on open land if there is any, and far from the other seats.
static Tile spare_origin(Draft *draft)
{
    Tile best = {0};
    int32_t best_score = -1;
    for (uint32_t attempt = 0; attempt < START_CANDIDATES; attempt++) {
        int32_t x = random_between(&draft->random, START_MARGIN, draft->side - 1 - START_MARGIN);
        int32_t y = random_between(&draft->random, START_MARGIN, draft->side - 1 - START_MARGIN);
        int32_t gap = draft->side / 2;
        for (uint32_t i = 0; i < draft->lands.count; i++) {
            const Land *land = &draft->lands.items[i];
            gap = land->seat != GAIA ? min_i32(gap, grid_span(land->origin, tile_make(x, y))) : gap;
        }
        bool open = gap > 2 * START_CLEARING && draft_ground(draft, y * draft->side + x) <= GROUND_SNOW;
        if (gap + (open ? draft->side : 0) > best_score) {
            best_score = gap + (open ? draft->side : 0);
            best = tile_make(x, y);
        }
    }
    return best;
}

static void give_default_start(Placer *placer, PlayerId seat)
{
    Draft *draft = placer->site.draft;
    const Land *home = home_of(draft, seat);
    const int32_t ids[] = {OBJECT_TOWN_CENTER, OBJECT_VILLAGER, OBJECT_SCOUT};
    for (uint32_t i = 0; i < COUNT_OF(ids); i++) {
        GroupRule rule = {.groups =
                              ids[i] == OBJECT_VILLAGER ? catalogue_starting_villagers(&draft->catalogue, seat) : 1,
                          .members = 1,
                          .furthest = i == 0 ? 0 : START_CLEARING,
                          .terrain = ANY_TERRAIN,
                          .number = MAX_ITEMS + 1,
                          .needed = true};
        if (choose_piece(draft, ids[i], seat, &rule)) {
            if (i == 0) {
                (void)clear_ground(draft, &rule.piece, grid_square(draft->side, home->origin, START_CLEARING));
            }
            (void)place_round_land(placer, rule, home);
        }
    }
    warn_at(draft->warnings, draft->recipe->settings.head.place.file, 0,
            "the script leaves a player with nothing, so that player gets the default start");
}

void objects_place(Draft *draft)
{
    for (PlayerId seat = 1; seat <= draft->setup->seat_count; seat++) {
        if (home_of(draft, seat) == NULL) {
            Land land = {NULL, spare_origin(draft), seat, NO_LAND_ID};
            LIST_PUSH(&draft->lands, land);
        }
        draft->layout->starts[seat] = home_of(draft, seat)->origin;
    }
    Placer placer = {0};
    site_init(&placer.site, draft);
    for (uint32_t i = 0; i < draft->recipe->items.count && draft->work_left >= 0; i++) {
        if (item_is_in(&draft->recipe->items.items[i], IN_OBJECTS)) {
            draft_begin(draft, &draft->recipe->items.items[i]);
            run_item(&placer, draft->item);
        }
    }
    for (PlayerId seat = 1; seat <= draft->setup->seat_count && draft->work_left >= 0; seat++) {
        if (placer.classes[seat] == 0) {
            give_default_start(&placer, seat);
        }
    }
    site_free(&placer.site);
}

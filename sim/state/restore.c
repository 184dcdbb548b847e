// Turns stored columns back into a world. Nothing stored is trusted: every index and figure that the tick relies on is
// checked first.
#include "core/text.h"
#include "sim/state/bounds.h"
#include "sim/state/links.h"
#include "sim/state/schema.h"
#include "sim/systems/vision.h"

enum {
    MAX_STORED_ROWS = 1 << 21,
    MAX_EFFECTS_APPLIED = 1 << 16,
    MAX_STEP = COORD_RATIO(3, 10), // a little over the top speed
    MAX_STORED_FIGURE = 1 << 30    // leaves room for adding another
};

static bool check_players(const World *world, const char *file, Error *error)
{
    const Table *players = &world->player_fields.table;
    int64_t everyone = (2 << world->setup.seat_count) - 1;
    const Bound bounds[] = {
        {players, "resources", -MAX_STORED_SUM, MAX_STORED_SUM},
        {players, "gathered", 0, MAX_STORED_SUM},
        {players, "value_destroyed", 0, MAX_STORED_SUM},
        {players, "value_researched", 0, MAX_STORED_SUM},
        {players, "tribute_sent", 0, MAX_STORED_SUM},
        {players, "tribute_received", 0, MAX_STORED_SUM},
        {players, "tribute_from", 0, MAX_STORED_SUM},
        {players, "trade_gold", 0, MAX_STORED_SUM},
        {players, "relic_gold", -MAX_STORED_SUM, MAX_STORED_SUM},
        {players, "computer", 0, 1},
        {players, "defeated", 0, 1},
        {players, "resigned", 0, 1},
        {players, "winner", 0, 1},
        {players, "wins_alone", 0, 1},
        {players, "reseeds", 0, 1},
        {players, "enemies", 0, everyone},
        {players, "allies", 0, everyone},
        {players, "attacked_at", 0, (int64_t)world->side * COORD_ONE - 1},
        {&world->own_fields.table, "relics_side", 0, everyone},
        {&world->research.table, "status", 0, TECH_DONE},
    };
    return bounds_check(bounds, COUNT_OF(bounds), file, error);
}

static bool check_match(const World *world, const char *file, Error *error)
{
    const Table *own = &world->own_fields.table;
    const Bound bounds[] = {
        {own, "side", MIN_MAP_SIDE, MAX_MAP_SIDE},
        {own, "tick", 0, INT32_MAX},
        {own, "setup.seat_count", 1, MAX_SEATS},
        {own, "setup.civ", 0, (int64_t)world->rules->civ_count - 1},
        {own, "setup.difficulty", 0, DIFFICULTY_EASIEST},
        {own, "setup.age", 0, AGE_COUNT - 1},
        {own, "setup.stock", 0, STOCK_HIGH},
        {own, "setup.mode", 0, MODE_REGICIDE},
        {own, "setup.reveal", 0, REVEAL_ALL},
        {own, "setup.population_limit", 0, INT32_MAX},
        {own, "over", 0, 1},
        {own, "setup.free_diplomacy", 0, 1},
        {own, "setup.sandbox", 0, 1},
        {own, "setup.goals.all_needed", 0, 1},
        {own, "market_prices", 0, INT16_MAX},
        {own, "free_id", 0, (int64_t)world->handles.table.count - 1},
        {own, "last_free_id", 0, (int64_t)world->handles.table.count - 1},
        {own, "free_order", 0, (int64_t)world->orders.table.count - 1},
    };
    if (!bounds_check(bounds, COUNT_OF(bounds), file, error)) {
        return false;
    }
    int32_t words = (world->setup.seat_count + 1) * world->side * vision_words_in_row(world);
    bool sized = world->ground.table.count == (uint32_t)(world->side * world->side) &&
                 world->explored.table.count == (uint32_t)words && world->workshops.table.count > 0 &&
                 world->research.table.count == world->rules->tech_count && world->units.table.count <= MAX_UNITS &&
                 world->handles.table.count <= MAX_UNITS + 1 && world->things.table.count <= ID_LIMIT &&
                 world->effects.table.count <= MAX_EFFECTS_APPLIED;
    return sized || error_at(error, file, 0, "a table's length does not fit the map or the rules");
}

static bool check_units(const World *world, const char *file, Error *error)
{
    const Table *units = &world->units.table;
    int64_t edge = (int64_t)world->side * COORD_ONE - 1;
    const Bound bounds[] = {
        {units, "type", 0, (int64_t)world->rules->unit_count - 1},
        {units, "owner", 0, world->setup.seat_count},
        {units, "maker", 0, world->setup.seat_count},
        {units, "status", 0, STATUS_COUNT - 1},
        {units, "at", 0, edge},
        {units, "step", -MAX_STEP, MAX_STEP},
        {units, "heading", -MAX_STEP, MAX_STEP},
        {units, "incoming", 0, INT32_MAX},
        {units, "hp", 0, INT32_MAX},
        {units, "load", 0, INT32_MAX},
        {units, "load_resource", 0, STOCK_COUNT - 1},
        {units, "progress", 0, PROGRESS_DONE},
        {units, "order", 0, ORDER_COUNT - 1},
        {units, "order_at", 0, edge},
        {units, "next_order", 0, (int64_t)world->orders.table.count - 1},
        {units, "stance", 0, STANCE_COUNT - 1},
        {units, "formation", 0, FORMATION_COUNT - 1},
        {units, "posture", 0, POSTURE_BUSY},
        {units, "workshop", 0, (int64_t)world->workshops.table.count - 1},
        {units, "action", 0, ACTION_COUNT - 1},
        {units, "post", 0, edge},
        {units, "travel", 0, TRAVEL_COUNT - 1},
        {units, "goal", 0, edge + (int64_t)MAX_MAP_SIDE * COORD_ONE},
        {units, "aim", 0, edge},
        {units, "aim_distance", -MAX_STORED_FIGURE, MAX_STORED_FIGURE},
        {units, "route_outcome", 0, ROUTE_CLOSEST},
        {units, "route", 0, world->side - 1},
        {units, "route_length", 0, MAX_WAYPOINTS},
        {units, "route_next", 0, MAX_WAYPOINTS},
    };
    return bounds_check(bounds, COUNT_OF(bounds), file, error);
}

static bool check_workshops(const World *world, const char *file, Error *error)
{
    const Table *workshops = &world->workshops.table;
    int64_t edge = (int64_t)world->side * COORD_ONE - 1;
    const Bound bounds[] = {
        {workshops, "length", 0, MAX_PRODUCTION_QUEUE},
        {workshops, "is_tech", 0, 1},
        {workshops, "started", 0, 1},
        {workshops, "housed", 0, 1},
        {workshops, "locked", 0, 1},
        {workshops, "ringing", 0, 1},
        {workshops, "has_rally", 0, 1},
        {workshops, "rally_at", 0, edge},
        {workshops, "paid", 0, MAX_STORED_FIGURE},
        {workshops, "work_us", 0, MAX_STORED_SUM},
        {workshops, "occupant_dps", 0, INT32_MAX},
    };
    return bounds_check(bounds, COUNT_OF(bounds), file, error);
}

static bool check_other_tables(const World *world, const char *file, Error *error)
{
    int64_t edge = (int64_t)world->side * COORD_ONE - 1;
    int64_t last_type = (int64_t)world->rules->unit_count - 1;
    int64_t seats = world->setup.seat_count;
    const Table *missiles = &world->missiles.table;
    const Table *reinforcements = &world->reinforcements.table;
    const Bound bounds[] = {
        {&world->ground.table, "terrain", 0, MAX_TERRAINS - 1},
        {&world->ground.table, "elevation", 0, MAX_ELEVATION},
        {&world->things.table, "type", 0, last_type},
        {&world->things.table, "status", 0, THING_EXHAUSTED},
        {&world->things.table, "at", 0, edge},
        {&world->things.table, "amount", 0, INT32_MAX},
        {missiles, "type", 0, last_type},
        {missiles, "attack_type", 0, last_type},
        {missiles, "owner", 0, seats},
        {missiles, "maker", 0, seats},
        {missiles, "promised", 0, INT32_MAX},
        {missiles, "from", 0, edge},
        {missiles, "to", 0, edge},
        {&world->ghosts.table, "type", 0, last_type},
        {&world->ghosts.table, "owner", 0, seats},
        {&world->ghosts.table, "at", 0, edge},
        {&world->ghosts.table, "progress", 0, PROGRESS_DONE},
        {&world->orders.table, "order.kind", 0, ORDER_COUNT - 1},
        {&world->orders.table, "order.at", 0, edge},
        {&world->orders.table, "next", 0, (int64_t)world->orders.table.count - 1},
        {&world->effects.table, "player", 0, seats},
        {&world->effects.table, "effect", 0, (int64_t)world->rules->effect_count - 1},
        {&world->pending_commands.table, "queued", 0, 1},
        {&world->cues.table, "command.queued", 0, 1},
        {reinforcements, "owner", 0, seats},
        {reinforcements, "type", 0, last_type},
        {reinforcements, "from", 0, edge},
        {reinforcements, "to", 0, edge},
        {reinforcements, "march", -edge, edge},
    };
    return bounds_check(bounds, COUNT_OF(bounds), file, error);
}

static void clean_labels(World *world)
{
    for (uint32_t i = 0; i < world->labels.table.count; i++) {
        world->labels.rows[i].name[NAME_BYTES - 1] = '\0';
        text_make_printable(world->labels.rows[i].name);
    }
}

static bool restore_tables(World *world, const Archive *archive, Error *error)
{
    for (uint32_t i = 0; i < world->table_count; i++) {
        const char *name = world->tables[i]->schema->name;
        if (archive_rows(archive, name) > MAX_STORED_ROWS) {
            return error_at(error, archive->name, 0, "the table %s has more than %d rows", name, MAX_STORED_ROWS);
        }
        table_restore(world->tables[i], archive);
    }
    return true;
}

World *world_restore(const Rules *rules, const Archive *archive, Worker *worker, Error *error)
{
    // Each relies on those before it.
    static bool (*const CHECKS[])(const World *, const char *, Error *) = {
        check_match, check_players, check_units, check_workshops, check_other_tables, links_check_tables, plot_check};
    World *world = world_create_blank(rules);
    bool sound = restore_tables(world, archive, error);
    clean_labels(world);
    for (size_t i = 0; sound && i < COUNT_OF(CHECKS); i++) {
        sound = CHECKS[i](world, archive->name, error);
    }
    if (sound) {
        world_rebuild_caches(world, worker);
    }
    if (!sound || !links_check_types(world, archive->name, error)) {
        world_destroy(world);
        return NULL;
    }
    return world;
}

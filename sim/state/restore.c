// Turns stored columns back into a world. Nothing stored is trusted: every index and figure that the tick relies on is
// checked first.
#include "core/text.h"
#include "sim/state/schema.h"
#include "sim/systems/vision.h"

#include <string.h>

enum {
    MAX_STORED_ROWS = 1 << 21,
    MAX_EFFECTS_APPLIED = 1 << 16
};

// A range that every scalar of a field must lie in.
typedef struct Bound {
    const Table *table;
    const char *field;
    int64_t low, high;
} Bound;

static bool check_bound(const Bound *bound, const char *file, Error *error)
{
    const TableSchema *schema = bound->table->schema;
    uint32_t index = 0;
    while (strcmp(schema->fields[index].name, bound->field) != 0) {
        index++;
        CHECK(index < schema->field_count);
    }
    const Field *field = &schema->fields[index];
    FieldView view = table_field(bound->table, index);
    for (uint32_t row = 0; row < bound->table->count; row++) {
        for (size_t at = 0; at < field->size; at += scalar_size(field->scalar)) {
            int64_t value = scalar_get(field->scalar, view.first + row * view.stride + at);
            if (value < bound->low || value > bound->high) {
                return error_at(error, file, 0, "%s.%s is out of range in row %u", schema->name, field->name, row);
            }
        }
    }
    return true;
}

static bool check_bounds(const Bound *bounds, size_t count, const char *file, Error *error)
{
    for (size_t i = 0; i < count; i++) {
        if (!check_bound(&bounds[i], file, error)) {
            return false;
        }
    }
    return true;
}

static bool check_match(const World *world, const char *file, Error *error)
{
    const Table *own = &world->own_fields.table;
    const Table *players = &world->player_fields.table;
    const Bound bounds[] = {
        {own, "side", MIN_MAP_SIDE, MAX_MAP_SIDE},
        {own, "setup.seat_count", 0, MAX_SEATS},
        {own, "setup.civ", 0, (int64_t)world->rules->civ_count - 1},
        {own, "setup.difficulty", 0, DIFFICULTY_EASIEST},
        {own, "setup.population_limit", 0, INT32_MAX},
        {own, "over", 0, 1},
        {own, "setup.free_diplomacy", 0, 1},
        {own, "setup.sandbox", 0, 1},
        {own, "setup.goals.all_needed", 0, 1},
        {own, "market_prices", 0, INT16_MAX},
        {own, "free_id", 0, (int64_t)world->handles.table.count - 1},
        {own, "last_free_id", 0, (int64_t)world->handles.table.count - 1},
        {own, "free_order", 0, (int64_t)world->orders.table.count - 1},
        {players, "resources", -(INT64_C(1) << 50), INT64_C(1) << 50},
        {players, "computer", 0, 1},
        {players, "defeated", 0, 1},
        {players, "resigned", 0, 1},
        {players, "tribute_from", 0, INT64_C(1) << 50},
        {players, "winner", 0, 1},
        {players, "wins_alone", 0, 1},
        {players, "reseeds", 0, 1},
        {players, "enemies", 0, (2 << (world->setup.seat_count & 15U)) - 1},
        {players, "allies", 0, (2 << (world->setup.seat_count & 15U)) - 1},
    };
    if (!check_bounds(bounds, COUNT_OF(bounds), file, error)) {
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
        {units, "route", 0, world->side - 1},
        {units, "route_length", 0, MAX_WAYPOINTS},
        {units, "route_next", 0, MAX_WAYPOINTS},
    };
    return check_bounds(bounds, COUNT_OF(bounds), file, error);
}

static bool check_other_tables(const World *world, const char *file, Error *error)
{
    int64_t edge = (int64_t)world->side * COORD_ONE - 1;
    int64_t last_type = (int64_t)world->rules->unit_count - 1;
    int64_t seats = world->setup.seat_count;
    const Table *missiles = &world->missiles.table;
    const Table *workshops = &world->workshops.table;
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
        {missiles, "from", 0, edge},
        {missiles, "to", 0, edge},
        {&world->ghosts.table, "type", 0, last_type},
        {&world->ghosts.table, "owner", 0, seats},
        {&world->ghosts.table, "at", 0, edge},
        {&world->orders.table, "order.kind", 0, ORDER_COUNT - 1},
        {&world->orders.table, "order.at", 0, edge},
        {&world->orders.table, "next", 0, (int64_t)world->orders.table.count - 1},
        {workshops, "length", 0, MAX_PRODUCTION_QUEUE},
        {workshops, "is_tech", 0, 1},
        {workshops, "started", 0, 1},
        {workshops, "housed", 0, 1},
        {workshops, "locked", 0, 1},
        {workshops, "ringing", 0, 1},
        {workshops, "has_rally", 0, 1},
        {workshops, "rally_at", 0, edge},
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
    return check_bounds(bounds, COUNT_OF(bounds), file, error);
}

// Every id is either one row's, or in the queue of free ones.
static bool handles_hold(const World *world)
{
    const Handles *handles = &world->handles;
    for (Row row = 0; row < world->units.table.count; row++) {
        if (world_row(world, world->units.id[row]) != row) {
            return false;
        }
    }
    uint32_t accounted = world->units.table.count + 1;
    uint32_t last = world->last_free_id;
    for (uint32_t id = world->free_id; id != 0; id = handles->row[id]) {
        if (id >= handles->table.count || entity_id(handles->entity[id]) != 0 || ++accounted > handles->table.count) {
            return false;
        }
        last = id;
    }
    return accounted == handles->table.count && last == world->last_free_id;
}

// The lists have no loops: together they are exactly as long as the table.
static bool order_lists_hold(const World *world)
{
    uint32_t accounted = 1;
    for (Row row = 0; row <= world->units.table.count; row++) {
        uint32_t link = row < world->units.table.count ? world->units.next_order[row] : world->free_order;
        for (; link != 0 && accounted <= world->orders.table.count; link = world->orders.rows[link].next) {
            accounted++;
        }
    }
    return accounted == world->orders.table.count;
}

static bool workshops_hold(const World *world)
{
    for (uint32_t i = 0; i < world->workshops.table.count; i++) {
        const Workshop *workshop = &world->workshops.rows[i];
        Row row = world_row(world, workshop->building);
        if (row == NO_ROW ? workshop->length > 0 : world->units.workshop[row] != i) {
            return false;
        }
        for (uint32_t k = 0; k < workshop->length; k++) {
            uint32_t limit = workshop->is_tech[k] ? world->rules->tech_count : world->rules->unit_count;
            if (workshop->subject[k] < 0 || (uint32_t)workshop->subject[k] >= limit) {
                return false;
            }
        }
    }
    return true;
}

static bool check_links(World *world, const char *file, Error *error)
{
    for (uint32_t i = 0; i < world->labels.table.count; i++) {
        world->labels.rows[i].name[NAME_BYTES - 1] = '\0';
        text_make_printable(world->labels.rows[i].name);
    }
    if (!handles_hold(world)) {
        return error_at(error, file, 0, "its handles do not match its units");
    }
    if (!order_lists_hold(world)) {
        return error_at(error, file, 0, "its lists of queued orders are tangled");
    }
    return workshops_hold(world) || error_at(error, file, 0, "its production queues do not match its buildings");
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
    World *world = world_create_blank(rules);
    const char *file = archive->name;
    if (!restore_tables(world, archive, error) || !check_match(world, file, error) ||
        !check_units(world, file, error) || !check_other_tables(world, file, error) ||
        !check_links(world, file, error)) {
        world_destroy(world);
        return NULL;
    }
    world_rebuild_caches(world, worker);
    return world;
}

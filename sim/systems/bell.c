#include "sim/systems/bell.h"

#include "sim/map/bodies.h"
#include "sim/systems/economy.h"
#include "sim/systems/garrison.h"
#include "sim/systems/orders.h"
#include "sim/systems/production.h"
#include "sim/systems/tasks.h"
#include "sim/workspace.h"

enum {
    EARSHOT_TILES = 25,
    MAX_SHELTERS = 64
};

typedef struct Shelters {
    Row rows[MAX_SHELTERS];
    int32_t room[MAX_SHELTERS];
    uint32_t count;
} Shelters;

bool bell_hangs_in(const World *world, Row building)
{
    return world->units.status[building] == STATUS_ACTIVE && unit_has(world, building, TRAIT_DROP_SITE) &&
           unit_type(world, building)->garrison_mask != 0 && unit_type(world, building)->garrison_capacity > 0;
}

static bool in_earshot(const World *world, Row a, Row b)
{
    return point_distance_squared(world->units.at[a], world->units.at[b]) <= square(EARSHOT_TILES * COORD_ONE);
}

static Shelters find_shelters(const World *world, Row bell)
{
    const EntityList *buildings = &world->caches.players[world->units.owner[bell]].buildings;
    Shelters shelters = {.count = 0};
    for (uint32_t i = 0; i < buildings->count && shelters.count < MAX_SHELTERS; i++) {
        Row row = world_row(world, buildings->items[i]);
        const Workshop *workshop = unit_workshop(world, row);
        if (unit_type(world, row)->garrison_mask != 0 && in_earshot(world, bell, row)) {
            shelters.rows[shelters.count] = row;
            shelters.room[shelters.count++] =
                unit_type(world, row)->garrison_capacity - (workshop != NULL ? workshop->occupants : 0);
        }
    }
    return shelters;
}

// Leaves the villagers within earshot in the workspace's `keys_in_hand`, closest first.
static const KeyList *list_villagers(World *world, Row bell)
{
    const Units *units = &world->units;
    KeyList *keys = &world->workspace->keys_in_hand;
    keys->count = 0;
    BodyWalk walk = bodies_around(world, point_tile(units->at[bell]), EARSHOT_TILES);
    for (Row row; bodies_next(&walk, &row);) {
        if (units->owner[row] == units->owner[bell] && unit_stats(world, row)->unit_class == CLASS_VILLAGER &&
            in_earshot(world, bell, row)) {
            LIST_PUSH(keys, (uint64_t)point_distance(units->at[row], units->at[bell]) << 32U | units->id[row]);
        }
    }
    sort_keys(keys, &world->workspace->spare_keys);
    return keys;
}

static void send_to_shelter(World *world, Row villager, Shelters *shelters)
{
    Subject best = NO_SUBJECT;
    int32_t *room = NULL;
    Point at = world->units.at[villager];
    for (uint32_t i = 0; i < shelters->count; i++) {
        Subject shelter = subject_of_row(world, shelters->rows[i]);
        if (shelters->room[i] > 0 && in_earshot(world, villager, shelter.row) &&
            tasks_allow(world, villager, ORDER_GARRISON, &shelter) &&
            (room == NULL || point_distance_squared(shelter.at, at) < point_distance_squared(best.at, at))) {
            best = shelter;
            room = &shelters->room[i];
        }
    }
    if (room != NULL) {
        --*room;
        orders_interrupt(world, villager, order_on(ORDER_GARRISON, best.entity, best.at));
    }
}

void bell_ring(World *world, Row building)
{
    Shelters shelters = find_shelters(world, building);
    const KeyList *villagers = list_villagers(world, building);
    for (uint32_t i = 0; i < villagers->count; i++) {
        Row row = world_row(world, (Entity)villagers->items[i]);
        if (world->units.order[row] != ORDER_GARRISON) {
            send_to_shelter(world, row, &shelters);
        }
    }
    production_open(world, building)->ringing = true;
    unit_emit(world, building, EVENT_BELL, world->units.type[building], 1);
}

void bell_sound_all_clear(World *world, Row building)
{
    const KeyList *villagers = list_villagers(world, building);
    for (uint32_t i = 0; i < villagers->count; i++) {
        Row row = world_row(world, (Entity)villagers->items[i]);
        if (world->units.order[row] == ORDER_GARRISON) {
            orders_next(world, row);
        }
    }
    Shelters shelters = find_shelters(world, building);
    for (uint32_t i = 0; i < shelters.count; i++) {
        uint32_t id = 0;
        for (Row row; (row = garrison_next_inside(world, shelters.rows[i], &id)) != NO_ROW;) {
            if (unit_stats(world, row)->unit_class == CLASS_VILLAGER) {
                garrison_release(world, shelters.rows[i], row, id);
            }
        }
    }
    production_open(world, building)->ringing = false;
    unit_emit(world, building, EVENT_BELL, world->units.type[building], 0);
}

#include "sim/report.h"

#include "sim/systems/economy.h"
#include "sim/systems/vision.h"

enum {
    VALUE_PER_POINT = 5,
    STOCK_PER_POINT = 10,
    POINTS_FOR_EXPLORING = 1000 // the whole map
};

const char *action_name(Action action)
{
    static const char *const NAMES[] = {"idle",  "walk",   "chase", "attack",  "gather", "carry",
                                        "build", "repair", "flee",  "convert", "heal",   "pack"};
    _Static_assert(COUNT_OF(NAMES) == ACTION_COUNT, "every action has a name");
    return NAMES[action];
}

uint32_t world_unit_count(const World *world)
{
    int32_t count = 0;
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        count += world->caches.players[seat].unit_count;
    }
    return (uint32_t)count;
}

static int64_t explored_tiles(const World *world, PlayerId seat)
{
    int64_t tiles = 0;
    for (int32_t y = 0; y < world->side; y++) {
        const Explored *row = vision_explored_row(world, seat, y);
        for (int32_t x = 0; x < world->side; x += 64) {
            tiles += __builtin_popcountll(row[x / 64].bits << (uint32_t)max_i32(x + 64 - world->side, 0));
        }
    }
    return tiles;
}

int64_t player_score(const World *world, PlayerId seat, int64_t value_owned)
{
    const Player *player = &world->players[seat];
    int64_t points = player->value_destroyed / VALUE_PER_POINT + value_owned / VALUE_PER_POINT +
                     player->value_researched / VALUE_PER_POINT;
    for (uint32_t i = 0; i < STOCK_COUNT; i++) {
        points += economy_stock(world, seat, (Resource)i) / STOCK_PER_POINT;
    }
    return points + explored_tiles(world, seat) * POINTS_FOR_EXPLORING / world->ground.table.count;
}

WorldReport world_report(const World *world)
{
    const Units *units = &world->units;
    WorldReport report = {.units = world_unit_count(world)};
    int64_t value_owned[MAX_PLAYERS] = {0};
    for (Row row = 0; row < units->table.count; row++) {
        PlayerId owner = units->owner[row];
        if (owner == GAIA || units->progress[row] < PROGRESS_DONE || unit_has(world, row, TRAIT_ANIMAL)) {
            continue;
        }
        PlayerReport *player = &report.players[owner];
        bool building = unit_has(world, row, TRAIT_BUILDING);
        player->buildings += building;
        player->villagers += unit_stats(world, row)->unit_class == CLASS_VILLAGER;
        player->soldiers += unit_has(world, row, TRAIT_SOLDIER);
        report.engaged += !building && world_row(world, units->target[row]) != NO_ROW;
        value_owned[owner] += price_total(economy_unit_price(world, units->maker[row], units->type[row]));
    }
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        report.players[seat].score = player_score(world, seat, value_owned[seat]);
    }
    return report;
}

#include "sim/report.h"

#include "sim/systems/economy.h"
#include "sim/systems/vision.h"

enum {
    VALUE_PER_POINT = 5,
    STOCK_PER_POINT = 10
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

int32_t player_explored_share(const World *world, PlayerId seat)
{
    int64_t tiles = 0;
    for (int32_t y = 0; y < world->side; y++) {
        const Explored *row = vision_explored_row(world, seat, y);
        for (int32_t x = 0; x < world->side; x += 64) {
            tiles += __builtin_popcountll(row[x / 64].bits << (uint32_t)max_i32(x + 64 - world->side, 0));
        }
    }
    return (int32_t)(tiles * MILLI_ONE / world->ground.table.count);
}

Score player_score(const World *world, PlayerId seat, int64_t value_of_monuments, int64_t value_owned)
{
    const Player *player = &world->players[seat];
    Score score = {
        .military = player->value_destroyed / VALUE_PER_POINT,
        .economy = value_owned / VALUE_PER_POINT +
                   max_i64(player->tribute_sent - player->tribute_received, 0) / MILLI_ONE / STOCK_PER_POINT,
        .technology = player->value_researched / VALUE_PER_POINT + player_explored_share(world, seat),
        .society = value_of_monuments / VALUE_PER_POINT,
    };
    for (uint32_t i = 0; i < STOCK_COUNT; i++) {
        score.economy += economy_stock(world, seat, (Resource)i) / STOCK_PER_POINT;
    }
    score.total = score.military + score.economy + score.technology + score.society;
    return score;
}

// A castle is the building that shoots and houses people, but takes no deliveries.
static bool is_monument(const UnitStats *stats)
{
    const uint32_t castle = TRAIT_BUILDING | TRAIT_ARMED;
    return (stats->traits & TRAIT_WONDER) != 0 ||
           ((stats->traits & (castle | TRAIT_DROP_SITE)) == castle && stats->housing > 0);
}

WorldReport world_report(const World *world)
{
    const Units *units = &world->units;
    WorldReport report = {.units = world_unit_count(world)};
    int64_t values[MAX_PLAYERS][2] = {{0}}; // of monuments last
    for (Row row = 0; row < units->table.count; row++) {
        PlayerId owner = units->owner[row];
        if (owner == GAIA || units->progress[row] < PROGRESS_DONE || unit_has(world, row, TRAIT_ANIMAL | TRAIT_RELIC)) {
            continue;
        }
        PlayerReport *player = &report.players[owner];
        bool building = unit_has(world, row, TRAIT_BUILDING);
        player->buildings += building;
        player->villagers += unit_stats(world, row)->unit_class == CLASS_VILLAGER;
        player->soldiers += unit_has(world, row, TRAIT_SOLDIER);
        report.engaged += !building && world_row(world, units->target[row]) != NO_ROW;
        values[owner][is_monument(unit_stats(world, row))] +=
            price_total(economy_unit_price(world, units->maker[row], units->type[row]));
    }
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        report.players[seat].score = player_score(world, seat, values[seat][1], values[seat][0]);
    }
    return report;
}

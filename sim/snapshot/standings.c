#include "sim/snapshot/standings.h"

#include "sim/report.h"
#include "sim/systems/economy.h"

#include <string.h>

enum {
    REFRESH_TICKS = 64
};

static Deeds count_deeds(const World *world, PlayerId seat, const PlayerReport *report)
{
    const Player *player = &world->players[seat];
    Deeds deeds = {.tribute_sent = player->tribute_sent / MILLI_ONE,
                   .tribute_received = player->tribute_received / MILLI_ONE,
                   .trade_gold = player->trade_gold / MILLI_ONE,
                   .relic_gold = player->relic_gold / MILLI_ONE,
                   .kills = player->kills,
                   .losses = player->losses,
                   .razings = player->razings,
                   .conversions = player->conversions,
                   .percent_explored = (uint32_t)player_explored_share(world, seat) / 10,
                   .villagers = report->villagers,
                   .soldiers = report->soldiers,
                   .buildings = report->buildings,
                   .wonders = (uint32_t)world->caches.players[seat].wonders};
    memcpy(deeds.age_ticks, player->age_tick, sizeof deeds.age_ticks);
    for (Resource stock = 0; stock < STOCK_COUNT; stock++) {
        deeds.gathered[stock] = player->gathered[stock] / MILLI_ONE;
    }
    for (uint32_t tech = 0; tech < world->rules->tech_count; tech++) {
        deeds.techs +=
            world->research.rows[tech].status[seat] == TECH_DONE && world->rules->techs[tech].location != NO_ID;
    }
    return deeds;
}

static void refresh(Standings *standings, const World *world)
{
    const WorldReport report = world_report(world);
    standings->known = true;
    standings->tick = world->tick;
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        standings->scores[seat] = report.players[seat].score;
        standings->deeds[seat] = count_deeds(world, seat, &report.players[seat]);
    }
}

static PlayerView view_player(const Standings *standings, const World *world, PlayerId seat, bool in_full)
{
    const Player *player = &world->players[seat];
    PlayerView view = {.score = standings->scores[seat],
                       .allies = player->allies,
                       .enemies = player->enemies,
                       .relics = world->caches.players[seat].relics,
                       .wonder_tick = player->wonder_tick,
                       .wins_alone = player->wins_alone,
                       .reseeds = player->reseeds,
                       .civ = world->setup.civ[seat],
                       .age = (uint8_t)economy_age(world, seat),
                       .defeated = player->defeated,
                       .winner = player->winner};
    if (in_full) {
        view.deeds = standings->deeds[seat];
        view.tribute_fee = saturate_i32(player->resources[RESOURCE_TRIBUTE_FEE]);
        view.population = world->caches.players[seat].population;
        view.population_cap = economy_population_cap(world, seat);
        for (Resource stock = 0; stock < STOCK_COUNT; stock++) {
            view.stock[stock] = economy_stock(world, seat, stock);
        }
    }
    return view;
}

static void fill_works(const Viewpoint *view, Snapshot *snapshot)
{
    const World *world = view->world;
    snapshot->works.count = 0;
    for (uint32_t i = 1; i < world->workshops.table.count; i++) {
        const Workshop *workshop = &world->workshops.rows[i];
        const Row row = workshop->length > 0 ? world_row(world, workshop->building) : NO_ROW;
        if (row == NO_ROW || (view->seat != GAIA && world->units.owner[row] != view->seat)) {
            continue;
        }
        WorkView work = {.building = workshop->building,
                         .progress = economy_queue_progress(world, workshop),
                         .housed = workshop->housed,
                         .length = workshop->length};
        for (uint32_t place = 0; place < workshop->length; place++) {
            work.queue[place].subject = workshop->subject[place];
            work.queue[place].is_tech = workshop->is_tech[place];
            if (!workshop->is_tech[place]) {
                work.queue[place].figure = figure_of(world, world->units.owner[row], workshop->subject[place]);
            }
        }
        LIST_PUSH(&snapshot->works, work);
    }
}

void standings_fill(Standings *standings, const Viewpoint *view, Snapshot *snapshot)
{
    const World *world = view->world;
    const bool no_secrets = view->sees_all || world->over || world->players[view->seat].defeated;
    if (!standings->known || world->over || world->tick - standings->tick >= REFRESH_TICKS) {
        refresh(standings, world);
    }
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        snapshot->players[seat] = view_player(standings, world, seat, no_secrets || seat == view->seat);
    }
    // Samples never change once taken.
    snapshot->timeline.count = no_secrets ? min_u32(snapshot->timeline.count, world->timeline.table.count) : 0;
    for (uint32_t i = snapshot->timeline.count; no_secrets && i < world->timeline.table.count; i++) {
        LIST_PUSH(&snapshot->timeline, world->timeline.rows[i]);
    }
    snapshot->research.count = 0;
    for (uint32_t tech = 0; tech < world->rules->tech_count; tech++) {
        LIST_PUSH(&snapshot->research, world->research.rows[tech].status[view->seat]);
    }
    fill_works(view, snapshot);
}

#include "io/file.h"
#include "sim/report.h"
#include "sim/setup_names.h"
#include "sim/state/schema.h"
#include "sim/tick.h"
#include "tools/sim.h"

#include "tools/mod_report.h"
#include <ctype.h>
#include <inttypes.h>

enum {
    MAX_UNTIMED_PERCENT = 10,
    LEAST_JUDGED_WALL_MS = 250, // in a shorter run, one preemption is that much
    LEAST_JUDGED_TICK_US = 20   // in shorter ticks, reading the clock is itself much of the time
};

typedef struct Report {
    const char *title;
    const World *world;
    const Meter *meter;
    WorldReport figures;
    Timings timings;
    uint64_t hash;
    uint32_t threads;
    double peak_memory_mb;
} Report;

static double game_seconds(Tick tick)
{
    return (double)tick_ms(tick) / MILLI_ONE;
}

static int32_t player_age(const Player *player)
{
    return clamp_i32(saturate_i32(player->resources[RESOURCE_AGE] / MILLI_ONE), 0, AGE_COUNT - 1);
}

// Its `shown` name is printable, and in small letters if `as_flag`.
static Names civ_names(const World *world, PlayerId seat, bool as_flag)
{
    Names names = world->rules->civs[world->setup.civ[seat]].names;
    text_make_printable(names.shown);
    for (char *letter = names.shown; as_flag && *letter != '\0'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return names;
}

static json_t *stocks_json(const int64_t thousandths[STOCK_COUNT])
{
    static const Resource ORDER[] = {RESOURCE_FOOD, RESOURCE_WOOD, RESOURCE_GOLD, RESOURCE_STONE};
    json_t *stocks = json_object();
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        (void)json_object_set_new(stocks, STOCK_NAMES[ORDER[i]], json_integer(thousandths[ORDER[i]] / MILLI_ONE));
    }
    return stocks;
}

static json_t *timeline_json(const World *world, PlayerId seat)
{
    json_t *civilians = json_array();
    json_t *soldiers = json_array();
    json_t *scores = json_array();
    for (const Sample *sample = world->timeline.rows;
         sample != NULL && sample < world->timeline.rows + world->timeline.table.count; sample++) {
        (void)json_array_append_new(civilians, json_integer(sample->civilians[seat]));
        (void)json_array_append_new(soldiers, json_integer(sample->soldiers[seat]));
        (void)json_array_append_new(scores, json_integer(sample->score[seat]));
    }
    return json_pack("{s:o, s:o, s:o}", "civilians", civilians, "soldiers", soldiers, "score", scores);
}

static json_t *player_json(const Report *report, PlayerId seat)
{
    const Player *player = &report->world->players[seat];
    const PlayerReport *figures = &report->figures.players[seat];
    json_t *age_seconds = json_array();
    for (int32_t age = 0; age <= player_age(player); age++) {
        (void)json_array_append_new(age_seconds, json_real(game_seconds(player->age_tick[age])));
    }
    const JsonMember members[] = {
        {"seat", json_integer(seat)},
        {"civ", json_string(civ_names(report->world, seat, true).shown)},
        {"team", json_integer(report->world->setup.team[seat])},
        {"defeated", json_boolean(player->defeated)},
        {"age", json_integer(player_age(player))},
        {"age_seconds", age_seconds},
        {"villagers", json_integer(figures->villagers)},
        {"soldiers", json_integer(figures->soldiers)},
        {"buildings", json_integer(figures->buildings)},
        {"kills", json_integer(player->kills)},
        {"losses", json_integer(player->losses)},
        {"razings", json_integer(player->razings)},
        {"conversions", json_integer(player->conversions)},
        {"relics", json_integer(report->world->caches.players[seat].relics)},
        {"score", json_integer(figures->score.total)},
        {"score_parts",
         json_pack("{s:I, s:I, s:I, s:I}", "military", (json_int_t)figures->score.military, "economy",
                   (json_int_t)figures->score.economy, "technology", (json_int_t)figures->score.technology, "society",
                   (json_int_t)figures->score.society)},
        {"trade_gold", json_integer(player->trade_gold / MILLI_ONE)},
        {"relic_gold", json_integer(player->relic_gold / MILLI_ONE)},
        {"tribute_sent", json_integer(player->tribute_sent / MILLI_ONE)},
        {"tribute_received", json_integer(player->tribute_received / MILLI_ONE)},
        {"timeline", timeline_json(report->world, seat)},
        {"stock", stocks_json(player->resources)},
        {"gathered", stocks_json(player->gathered)},
    };
    return cli_json_object(members, COUNT_OF(members));
}

static json_t *cost_json(const Report *report)
{
    const Timings *timings = &report->timings;
    const Meter *meter = report->meter;
    json_t *phases = json_object();
    for (uint32_t phase = 0; phase < PHASE_COUNT; phase++) {
        (void)json_object_set_new(phases, phase_name((Phase)phase), json_real(timings->phases[phase]));
    }
    const JsonMember members[] = {
        {"threads", json_integer(report->threads)},
        {"ticks", json_integer(meter->tick_ns.count)},
        {"wall_ms", json_real(timings->wall)},
        {"cpu_ms", json_real(timings->cpu)},
        {"unit_ticks", json_integer((json_int_t)meter->unit_ticks)},
        {"tick_ms", json_pack("{s:f, s:f, s:f, s:f}", "mean", timings->tick_mean, "p50", timings->tick_p50, "p99",
                              timings->tick_p99, "max", timings->tick_max)},
        {"phases_ms", phases},
        {"unaccounted_ms", json_real(timings->unaccounted)},
        {"thoughts", json_integer((json_int_t)meter->thoughts)},
        {"thought_ms", json_pack("{s:f, s:f}", "mean", timings->thought_mean, "max", timings->thought_max)},
        {"path_searches", json_integer((json_int_t)meter->searches)},
        {"path_expansions", json_integer((json_int_t)meter->path_expansions)},
        {"path_expansions_worst_tick", json_integer(meter->path_expansions_worst_tick)},
        {"peak_memory_mb", json_real(report->peak_memory_mb)},
    };
    return cli_json_object(members, COUNT_OF(members));
}

static json_t *report_json(const Report *report, const Cli *cli)
{
    const World *world = report->world;
    json_t *players = json_array();
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        (void)json_array_append_new(players, player_json(report, seat));
    }
    const JsonMember members[] = {
        {"ticks", json_integer(world->tick)},
        {"seconds", json_real(game_seconds(world->tick))},
        {"hash", cli_json_hash(report->hash)},
        {"seed", json_integer((json_int_t)world->setup.seed)},
        {"size", json_integer(world->side)},
        {"over", json_boolean(world->over)},
        {"winners", cli_json_winners(world)},
        {"ending", world->over ? json_string(victory_name(world->ending)) : json_null()},
        {"units", json_integer(report->figures.units)},
        {"engaged", json_integer(report->figures.engaged)},
        {"deaths", json_integer(world->deaths)},
        {"players", players},
        {"mods", mods_json(&world->rules->mods)},
        {"cost", cost_json(report)},
        {"warnings", cli_json_warnings(cli)},
    };
    return cli_json_object(members, COUNT_OF(members));
}

static void print_players(const Report *report)
{
    (void)puts("\nSeat  Civilisation  Age       Villagers  Soldiers  Buildings   Kills  Gathered    Score");
    for (PlayerId seat = 1; seat <= report->world->setup.seat_count; seat++) {
        const Player *player = &report->world->players[seat];
        const PlayerReport *figures = &report->figures.players[seat];
        int64_t gathered = 0;
        for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
            gathered += player->gathered[stock] / MILLI_ONE;
        }
        const char *fate = player->defeated ? "  defeated" : "";
        (void)printf("%4d  %-12s  %-8s  %9u  %8u  %9u  %6u  %8" PRId64 "  %7" PRId64 "%s\n", seat,
                     civ_names(report->world, seat, false).shown,
                     setting_name(SETTING_AGE, (uint8_t)player_age(player)), figures->villagers, figures->soldiers,
                     figures->buildings, player->kills, gathered, figures->score.total,
                     player->winner ? "  won" : fate);
    }
}

static void print_cost(const Report *report)
{
    const Timings *timings = &report->timings;
    const Meter *meter = report->meter;
    (void)printf("\n%u ticks took %.3f s on %u thread%s: %.1f times real time, in %.0f MB.\n", meter->tick_ns.count,
                 timings->wall / MILLI_ONE, report->threads, report->threads == 1 ? "" : "s",
                 TICK_MS / timings->tick_mean, report->peak_memory_mb);
    (void)printf("  tick     %.3f ms on average, %.3f median, %.3f p99, %.3f at worst\n", timings->tick_mean,
                 timings->tick_p50, timings->tick_p99, timings->tick_max);
    if (meter->unit_ticks > 0) {
        (void)printf("  unit     %.0f ns of CPU a tick\n", (double)meter->cpu_ns / (double)meter->unit_ticks);
    }
    if (meter->thoughts > 0) {
        (void)printf("  thought  %.3f ms on average, %.3f at worst\n", timings->thought_mean, timings->thought_max);
    }
    (void)printf("  routes   %" PRIu64 " searches, %" PRIu64 " expansions, %u in the worst tick\n  phases  ",
                 meter->searches, meter->path_expansions, meter->path_expansions_worst_tick);
    for (uint32_t phase = 0; phase < PHASE_COUNT; phase++) {
        (void)printf(" %s %.0f%%,", phase_name((Phase)phase), 100 * timings->phases[phase] / timings->wall);
    }
    (void)printf(" untimed %.0f%%\n", 100 * timings->unaccounted / timings->wall);
}

static void print_summary(const Report *report)
{
    const World *world = report->world;
    int64_t seconds = tick_ms(world->tick) / MILLI_ONE;
    (void)printf("%s, %d x %d tiles, seed %" PRIu64 ": %s %" PRId64 ":%02" PRId64 " (tick %u), hash %016" PRIx64 "\n",
                 report->title, world->side, world->side, world->setup.seed, world->over ? "ended at" : "played to",
                 seconds / 60, seconds % 60, world->tick, report->hash);
    (void)printf("%u units alive, %u of them with a target; %u have died.\n", report->figures.units,
                 report->figures.engaged, world->deaths);
    if (world->rules->mods.count > 0) {
        (void)printf("Played with %s.\n", mods_in_words(&world->rules->mods).text);
    }
    print_players(report);
    if (report->meter->wall_ns > 0) {
        print_cost(report);
    }
}

void sim_report(Cli *cli, const char *title, const World *world, const Meter *meter, json_t *more)
{
    Report report = {.title = title,
                     .world = world,
                     .meter = meter,
                     .figures = world_report(world),
                     .timings = meter_timings(meter),
                     .hash = world_hash(world, cli->worker),
                     .threads = jobs_thread_count(cli->jobs),
                     .peak_memory_mb = peak_memory_mb()};
    const Timings *timings = &report.timings;
    if (timings->tick_mean * 1000 >= LEAST_JUDGED_TICK_US && timings->wall >= LEAST_JUDGED_WALL_MS &&
        100 * timings->unaccounted > MAX_UNTIMED_PERCENT * timings->wall) {
        warn_at(&cli->warnings, NULL, 0, "%.0f%% of the ticks' time is in no phase, so their shares may mislead",
                100 * timings->unaccounted / timings->wall);
    }
    if (cli->json) {
        json_t *object = report_json(&report, cli);
        (void)json_object_update(object, more);
        cli_print_json(object);
    } else {
        print_summary(&report);
    }
    json_decref(more);
}

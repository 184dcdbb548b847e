#include "sim/systems/judge.h"

#include "sim/report.h"
#include "sim/scenario/triggers.h"
#include "sim/systems/death.h"
#include "sim/workspace.h"

enum {
    COUNTDOWN_SECONDS = 600 // two hundred years of three seconds
};

void judge_defeat(World *world, PlayerId seat)
{
    world->players[seat].defeated = true;
    world_emit(world, (Event){.kind = EVENT_DEFEATED, .player = seat});
}

void judge_resign(World *world, PlayerId seat)
{
    judge_defeat(world, seat);
    for (uint32_t id = 1; id < world->handles.table.count; id++) {
        Row row = world_row(world, world->handles.entity[id]);
        if (row != NO_ROW && world->units.owner[row] == seat && !unit_has(world, row, TRAIT_RELIC)) {
            death_mark(world, row);
        }
    }
}

// The player, and its friends with whom it would share a victory.
static PlayerMask side_of(const World *world, PlayerId seat)
{
    PlayerMask side = player_bit(seat);
    for (uint32_t friends = world->players[seat].wins_alone ? 0 : player_friends(world, seat); friends != 0;
         friends &= friends - 1) {
        PlayerId friend = (PlayerId)__builtin_ctz(friends);
        side |= world->players[friend].wins_alone ? 0 : player_bit(friend);
    }
    return side;
}

// Puts out those who have nothing left, and returns the rest.
static PlayerMask find_survivors(World *world)
{
    PlayerMask standing = 0;
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        const PlayerCache *cache = &world->caches.players[seat];
        if (world->players[seat].defeated) {
            continue;
        }
        if (world->setup.mode == MODE_REGICIDE && cache->kings == 0) {
            judge_resign(world, seat);
        } else if (world->setup.victory != VICTORY_NONE && cache->stakes == 0) {
            judge_defeat(world, seat);
        } else {
            standing |= player_bit(seat);
        }
    }
    death_reap(world);
    return standing;
}

static void run_countdown(World *world, Victory kind, PlayerId seat, bool running, Tick *deadline)
{
    if (running != (*deadline != 0)) {
        *deadline = running ? world->tick + TICKS_FROM_MS(COUNTDOWN_SECONDS * 1000) : 0;
        world_emit(world, (Event){.kind = EVENT_COUNTDOWN,
                                  .player = seat,
                                  .subject = (int32_t)kind,
                                  .detail = running ? COUNTDOWN_SECONDS : 0});
    }
}

static int32_t relics_of(const World *world, PlayerMask players)
{
    int32_t relics = 0;
    for (PlayerId player = 0; player <= world->setup.seat_count; player++) {
        relics += (players & player_bit(player)) != 0 ? world->caches.players[player].relics : 0;
    }
    return relics;
}

static void run_countdowns(World *world, PlayerMask standing)
{
    PlayerMask holders = 0;
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        bool stands = (standing & player_bit(seat)) != 0;
        bool has_wonder =
            stands && (world->setup.victory & VICTORY_WONDER) != 0 && world->caches.players[seat].wonders > 0;
        run_countdown(world, VICTORY_WONDER, seat, has_wonder, &world->players[seat].wonder_tick);
        if (stands && holders == 0 && (world->setup.victory & VICTORY_ALL_RELICS) != 0 &&
            world->caches.players[seat].relics > 0 && relics_of(world, (PlayerMask)~side_of(world, seat)) == 0) {
            holders = side_of(world, seat);
        }
    }
    PlayerMask named = holders != 0 ? holders : world->relics_side;
    run_countdown(world, VICTORY_ALL_RELICS, (PlayerId)(named != 0 ? __builtin_ctz(named) : 0), holders != 0,
                  &world->relics_tick);
    world->relics_side = holders;
}

// What a tick's verdict goes by. Scores and exploring are looked at once a second.
typedef struct Contest {
    PlayerMask standing;
    bool scored;
    WorldReport report;
} Contest;

static bool leads(const World *world, const Contest *contest, PlayerId seat)
{
    for (PlayerId other = 1; other <= world->setup.seat_count; other++) {
        if ((contest->standing & player_bit(other)) != 0 &&
            contest->report.players[other].score.total > contest->report.players[seat].score.total) {
            return false;
        }
    }
    return true;
}

static uint32_t bit_if(bool condition, Victory kind)
{
    return condition ? kind : 0;
}

// The ways of winning whose terms the seat meets just now, whether the match has them or not.
static uint32_t terms_met(const World *world, const Contest *contest, PlayerId seat)
{
    const Goals *goals = &world->setup.goals;
    PlayerMask side = side_of(world, seat);
    PlayerMask seats = (PlayerMask)((2U << world->setup.seat_count) - 2);
    Tick wonder = world->players[seat].wonder_tick;
    uint32_t met =
        bit_if((contest->standing & ~side) == 0 && contest->standing != seats, VICTORY_CONQUEST) |
        bit_if(wonder != 0 && world->tick >= wonder, VICTORY_WONDER) |
        bit_if((world->relics_side & player_bit(seat)) != 0 && world->tick >= world->relics_tick, VICTORY_ALL_RELICS) |
        bit_if(relics_of(world, side) >= (int64_t)goals->relics, VICTORY_SOME_RELICS);
    if (contest->scored) {
        bool ahead = leads(world, contest, seat);
        met |= bit_if(ahead && contest->report.players[seat].score.total >= goals->score, VICTORY_SCORE) |
               bit_if(ahead && tick_ms(world->tick) >= (int64_t)goals->seconds * 1000, VICTORY_TIME) |
               bit_if(player_explored_share(world, seat) >= (int64_t)goals->percent_explored * 10, VICTORY_EXPLORING);
    }
    return met;
}

static void end_match(World *world, PlayerMask winners, uint32_t ending)
{
    world->over = true;
    world->ending = (uint8_t)(ending & (~ending + 1));
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        world->players[seat].winner = (winners & player_bit(seat)) != 0;
    }
}

// A side wins with all of its members, fallen or not. When rivals meet the terms in one tick, it is a draw.
static void give_verdict(World *world, const Contest *contest)
{
    uint32_t wanted = world->setup.victory;
    PlayerMask claimants = 0;
    uint32_t ending = 0;
    for (uint32_t standing = contest->standing; standing != 0; standing &= standing - 1) {
        PlayerId seat = (PlayerId)__builtin_ctz(standing);
        uint32_t met = terms_met(world, contest, seat);
        met = world->setup.goals.all_needed ? bit_if((met & wanted) == wanted, (Victory)wanted)
                                            : met & (wanted | VICTORY_CONQUEST);
        claimants |= met != 0 ? player_bit(seat) : 0;
        ending |= met;
    }
    if (claimants != 0) {
        PlayerMask side = side_of(world, (PlayerId)__builtin_ctz(claimants));
        end_match(world, (claimants & ~side) == 0 ? side : 0, ending);
    } else if (contest->standing == 0) {
        end_match(world, 0, VICTORY_CONQUEST);
    }
}

static void take_sample(World *world)
{
    WorldReport report = world_report(world);
    uint32_t row = table_add(&world->timeline.table);
    Sample *sample = &world->timeline.rows[row];
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        sample->soldiers[seat] = report.players[seat].soldiers;
        sample->civilians[seat] = (uint32_t)world->caches.players[seat].unit_count - sample->soldiers[seat];
        sample->score[seat] = (uint32_t)saturate_i32(report.players[seat].score.total);
    }
}

void judge_match(World *world, Worker *worker)
{
    if (world->over) {
        return;
    }
    PlayerMask declared = 0;
    for (uint32_t seats = triggers_run(world, worker); seats != 0; seats &= seats - 1) {
        declared |= side_of(world, (PlayerId)__builtin_ctz(seats));
    }
    if (declared != 0) {
        end_match(world, declared, VICTORY_TRIGGER);
        return;
    }
    Contest contest = {.standing = find_survivors(world)};
    run_countdowns(world, contest.standing);
    contest.scored = (world->setup.victory & (VICTORY_SCORE | VICTORY_TIME | VICTORY_EXPLORING)) != 0 &&
                     tick_starts_second(world->tick, 0);
    if (contest.scored) {
        contest.report = world_report(world);
    }
    give_verdict(world, &contest);
    if (tick_ms(world->tick) >= (int64_t)world->timeline.table.count * SAMPLE_SECONDS * 1000) {
        take_sample(world);
    }
}

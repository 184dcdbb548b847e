#include "sim/systems/vision.h"

#include "core/prefetch.h"
#include "sim/map/placement.h"
#include "sim/workspace.h"

enum {
    MEMORY_PERIOD = 32, // ticks between looks at each building
    MEMORY_TICKS = 4,   // and between batches of them
    MEMORY_TURNS = MEMORY_PERIOD / MEMORY_TICKS,
    MAX_GHOSTS = 4096,
    FEW_CHANGES = 8 // too little work to share
};

void vision_shapes_init(SightShapes *shapes)
{
    for (uint32_t radius = 0; radius <= MAX_SIGHT; radius++) {
        for (uint32_t y = 0; y <= radius; y++) {
            shapes->half_width[radius][y] = (uint8_t)square_root(radius * radius + radius - y * y);
        }
    }
}

void vision_share(World *world)
{
    PlayerMask seats = (PlayerMask)((2U << world->setup.seat_count) - 2);
    for (PlayerId id = 0; id <= world->setup.seat_count; id++) {
        const Player *player = &world->players[id];
        PlayerCache *cache = &world->caches.players[id];
        cache->eyes = player_bit(id) | (player->resources[RESOURCE_SHARED_SIGHT] > 0 ? player_friends(world, id) : 0);
        cache->spied = player->resources[RESOURCE_SPIES] > 0 ? seats & (PlayerMask)~player->allies : 0;
    }
}

bool vision_sees(const World *world, PlayerId player, Tile tile)
{
    if (!world_has_tile(world, tile)) {
        return false;
    }
    for (uint32_t eyes = vision_eyes(world, player) | world->caches.players[player].spied; eyes != 0;
         eyes &= eyes - 1) {
        if (world->caches.players[__builtin_ctz(eyes)].sight[world_tile_index(world, tile)] != 0) {
            return true;
        }
    }
    return world->setup.reveal == REVEAL_ALL;
}

bool vision_explored(const World *world, PlayerId player, Tile tile)
{
    for (uint32_t eyes = world_has_tile(world, tile) ? vision_eyes(world, player) : 0; eyes != 0; eyes &= eyes - 1) {
        const Explored *row = vision_explored_row(world, (PlayerId)__builtin_ctz(eyes), tile.y);
        if (((row[tile.x / 64].bits >> ((uint32_t)tile.x % 64)) & 1U) != 0) {
            return true;
        }
    }
    return false;
}

// By its centre or any corner.
static bool sees_footprint(const World *world, PlayerId player, TileRect rect)
{
    const Tile probes[] = {tile_make((rect.x0 + rect.x1 + 1) / 2, (rect.y0 + rect.y1 + 1) / 2),
                           {rect.x0, rect.y0},
                           {rect.x1, rect.y0},
                           {rect.x0, rect.y1},
                           {rect.x1, rect.y1}};
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        if (vision_sees(world, player, probes[i])) {
            return true;
        }
    }
    return false;
}

bool vision_knows(const World *world, PlayerId player, Row row)
{
    const Units *units = &world->units;
    if (players_allied(world, player, units->owner[row])) {
        return true;
    }
    if (units->status[row] == STATUS_PLANNED || units->status[row] == STATUS_INSIDE) {
        return false;
    }
    if (unit_has(world, row, TRAIT_RELIC)) {
        return vision_explored(world, player, point_tile(units->at[row]));
    }
    if (world->tick < world->players[player].treason_tick && unit_stats(world, row)->unit_class == CLASS_KING) {
        return true;
    }
    bool remembered = (units->seen_by[row] & player_bit(player)) != 0 && unit_has(world, row, TRAIT_BUILDING);
    return remembered || vision_sees(world, player, point_tile(units->at[row]));
}

static void change_stamp(const World *world, Row row, SightStamp after, Lane *lane)
{
    SightStamp before = world->units.stamp[row];
    if (before.player != after.player && before.radius != 0) {
        LIST_PUSH(&lane->sight_changes[before.player], (SightChange){.before = before});
        before.radius = 0;
    }
    if (before.radius != after.radius || (after.radius != 0 && !tile_equal(before.tile, after.tile))) {
        LIST_PUSH(&lane->sight_changes[after.player], (SightChange){before, after});
    }
    world->units.stamp[row] = after;
}

void vision_note(const World *world, Row row, Lane *lane)
{
    const Units *units = &world->units;
    const UnitStats *stats = unit_stats(world, row);
    SightStamp stamp = {point_tile(units->at[row]), 0, units->owner[row]};
    if (stamp.player != GAIA && units->status[row] == STATUS_ACTIVE) {
        // A building looks out from its walls, not its middle.
        stamp.radius = (uint8_t)clamp_i32(stats->sight + coord_tile(stats->half.x), 1, MAX_SIGHT);
    } else if (stamp.player != GAIA && units->status[row] == STATUS_RISING) {
        stamp.radius = (uint8_t)(stats->footprint[0] / 2 + 1);
    }
    change_stamp(world, row, stamp, lane);
}

void vision_note_gone(const World *world, Row row, Lane *lane)
{
    change_stamp(world, row, (SightStamp){.player = world->units.stamp[row].player}, lane);
}

// Tiles `begin` up to but not including `end`, of one row.
typedef struct Span {
    int32_t begin, end;
} Span;

static inline Span span_of(const World *world, SightStamp stamp, int32_t y)
{
    int32_t offset = abs_i32(y - stamp.tile.y);
    if (stamp.radius == 0 || offset > stamp.radius) {
        return (Span){0, 0};
    }
    int32_t half = world->caches.sight_shapes.half_width[stamp.radius][offset];
    return (Span){max_i32(stamp.tile.x - half, 0), min_i32(stamp.tile.x + half + 1, world->side)};
}

static inline void see(uint16_t *counts, Explored *explored, int32_t begin, int32_t end)
{
    for (int32_t x = begin; x < end; x++) {
        counts[x]++;
        explored[x >> 6].bits |= UINT64_C(1) << ((uint32_t)x & 63U);
    }
}

static inline void unsee(uint16_t *counts, int32_t begin, int32_t end)
{
    for (int32_t x = begin; x < end; x++) {
        counts[x]--;
    }
}

// Touches only the tiles that one circle covers and the other does not. Counts wrap, so the order in which a
// player's changes are applied makes no difference.
static void restamp(const World *world, PlayerId player, SightChange change)
{
    SightStamp first = change.before.radius != 0 ? change.before : change.after;
    SightStamp second = change.after.radius != 0 ? change.after : change.before;
    int32_t top = max_i32(min_i32(first.tile.y - first.radius, second.tile.y - second.radius), 0);
    int32_t bottom = min_i32(max_i32(first.tile.y + first.radius, second.tile.y + second.radius), world->side - 1);
    int32_t words = vision_words_in_row(world);
    uint16_t *counts = &world->caches.players[player].sight[top * world->side];
    Explored *explored = &world->explored.rows[(player * world->side + top) * words];
    for (int32_t y = top; y <= bottom; y++, counts += world->side, explored += words) {
        Span before = span_of(world, change.before, y);
        Span after = span_of(world, change.after, y);
        unsee(counts, before.begin, min_i32(before.end, after.begin));
        unsee(counts, max_i32(before.begin, after.end), before.end);
        see(counts, explored, after.begin, min_i32(after.end, before.begin));
        see(counts, explored, max_i32(after.begin, before.end), after.end);
    }
}

static void prefetch_circle(const World *world, PlayerId player, SightStamp stamp)
{
    int32_t bottom = min_i32(stamp.tile.y + stamp.radius, world->side - 1);
    for (int32_t y = max_i32(stamp.tile.y - stamp.radius, 0); y <= bottom; y++) {
        const uint16_t *counts = &world->caches.players[player].sight[y * world->side];
        prefetch(&counts[max_i32(stamp.tile.x - stamp.radius, 0)]);
        prefetch(&counts[min_i32(stamp.tile.x + stamp.radius, world->side - 1)]);
    }
}

static void restamp_players(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    const World *world = context;
    for (PlayerId player = (PlayerId)(begin + 1); player <= end; player++) {
        for (uint32_t i = 0; i < world->workspace->lane_count; i++) {
            const Lane *lane = &world->workspace->lanes[i];
            for (uint32_t k = 0; k < lane->sight_changes[player].count; k++) {
                if (k + 1 < lane->sight_changes[player].count) {
                    prefetch_circle(world, player, lane->sight_changes[player].items[k + 1].after);
                }
                restamp(world, player, lane->sight_changes[player].items[k]);
            }
        }
    }
}

void vision_restamp(World *world, Worker *worker)
{
    Workspace *workspace = world->workspace;
    uint32_t seats = world->setup.seat_count;
    uint32_t changes = 0;
    for (uint32_t i = 0; i < workspace->lane_count; i++) {
        for (uint32_t player = 1; player <= seats; player++) {
            changes += workspace->lanes[i].sight_changes[player].count;
        }
    }
    if (changes == 0) {
        return;
    }
    jobs_for(worker, "vision", seats, changes < FEW_CHANGES ? seats : 1, restamp_players, world);
    for (uint32_t i = 0; i < workspace->lane_count; i++) {
        for (uint32_t player = 1; player <= seats; player++) {
            workspace->lanes[i].sight_changes[player].count = 0;
        }
    }
    world->cost.restamps += changes;
}

static PlayerMask watchers(const World *world, PlayerMask among, const UnitStats *stats, Point centre)
{
    TileRect rect = placement_tiles(stats, centre);
    PlayerMask watching = 0;
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        if ((among & player_bit(seat)) != 0 && sees_footprint(world, seat, rect)) {
            watching |= player_bit(seat);
        }
    }
    return watching;
}

static void notice_buildings(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    const World *world = context;
    const Units *units = &world->units;
    for (uint32_t owner = begin; owner < end; owner++) {
        const EntityList *buildings = &world->caches.players[owner].buildings;
        for (uint32_t i = world->tick / MEMORY_TICKS % MEMORY_TURNS; i < buildings->count; i += MEMORY_TURNS) {
            Row row = world_row(world, buildings->items[i]);
            if (units->status[row] != STATUS_PLANNED) {
                units->seen_by[row] |=
                    watchers(world, (PlayerMask)~units->seen_by[row], unit_stats(world, row), units->at[row]);
            }
        }
    }
}

static void dispel_ghosts(World *world)
{
    Table *table = &world->ghosts.table;
    for (uint32_t i = world->tick % MEMORY_PERIOD; i < table->count; i += MEMORY_PERIOD) {
        Ghost *ghost = &world->ghosts.rows[i];
        ghost->haunts &=
            (PlayerMask)~watchers(world, ghost->haunts, player_stats(world, ghost->owner, ghost->type), ghost->at);
        if (ghost->haunts == 0) {
            *ghost = world->ghosts.rows[--table->count];
        }
    }
}

void vision_leave_ghost(World *world, Row row)
{
    const Units *units = &world->units;
    PlayerMask strangers = units->seen_by[row] & world->players[units->owner[row]].enemies;
    PlayerMask haunts = strangers & (PlayerMask)~watchers(world, strangers, unit_stats(world, row), units->at[row]);
    if (haunts != 0 && world->ghosts.table.count < MAX_GHOSTS) {
        uint32_t index = table_add(&world->ghosts.table);
        world->ghosts.rows[index] =
            (Ghost){units->type[row], units->owner[row], haunts, units->at[row], units->progress[row]};
    }
}

void vision_reveal_to_all(World *world, Row building)
{
    TileRect rect = placement_tiles(unit_stats(world, building), world->units.at[building]);
    world->units.seen_by[building] = UINT16_MAX;
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        for (int32_t y = max_i32(rect.y0 - 1, 0); y <= min_i32(rect.y1 + 1, world->side - 1); y++) {
            Explored *row = &world->explored.rows[(seat * world->side + y) * vision_words_in_row(world)];
            for (int32_t x = max_i32(rect.x0 - 1, 0); x <= min_i32(rect.x1 + 1, world->side - 1); x++) {
                row[x / 64].bits |= UINT64_C(1) << ((uint32_t)x % 64);
            }
        }
    }
}

void vision_update(World *world, Worker *worker)
{
    vision_restamp(world, worker);
    if (world->tick % MEMORY_TICKS == 1) {
        jobs_for(worker, "memory", world->setup.seat_count + 1U, 1, notice_buildings, world);
    }
    dispel_ghosts(world);
}

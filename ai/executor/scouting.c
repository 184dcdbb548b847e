#include "ai/executor/scouting.h"

#include "sim/systems/vision.h"

#include <string.h>

enum {
    MOST_SEARCHES = 4, // for a point, in one thought
    HOME_RADIUS = TILES(27),
    HOME_TICKS = SECONDS(330),
    SHEEP_RADIUS = TILES(12),
    ARROW_RANGE = TILES(11),
    ARRIVED = TILES(2)
};

static int32_t grid_side(const World *world)
{
    return (world->side + SEARCH_SPACING - 1) / SEARCH_SPACING;
}

static Point grid_point(const World *world, Tile cell)
{
    Tile tile = tile_make(cell.x * SEARCH_SPACING + SEARCH_SPACING / 2, cell.y * SEARCH_SPACING + SEARCH_SPACING / 2);
    return world_clamp(world, tile_centre(tile));
}

static bool is_known(const Thought *thought, Tile tile)
{
    return thought->mind->search_round == 0 ? vision_explored(thought->world, thought->seat, tile)
                                            : vision_sees(thought->world, thought->seat, tile);
}

static bool is_guarded(Thought *thought, Point at)
{
    const Landmarks *landmarks = intelligence_landmarks(thought);
    for (uint32_t i = 0; i < landmarks->count; i++) {
        const Landmark *landmark = &landmarks->items[i];
        if (span(landmark->at, at) < ARROW_RANGE &&
            (player_stats(thought->world, landmark->maker, landmark->type)->traits & TRAIT_ARMED) != 0) {
            return true;
        }
    }
    return false;
}

// What is added to the walk there. Players start about as far from the middle of the map as each other.
static Coord detour(Thought *thought, Point at)
{
    Point home = thought->mind->home;
    if (thought->world->tick < HOME_TICKS) {
        return span(at, home) < HOME_RADIUS ? span(at, home) * 3 / 2 : 2 * HOME_RADIUS + span(at, home) / 2;
    }
    Point middle = {thought->world->side * COORD_HALF, thought->world->side * COORD_HALF};
    Coord off_circle = abs_i32(span(at, middle) - span(home, middle));
    return intelligence_landmarks(thought)->count == 0 ? off_circle + max_i32(0, 2 * HOME_RADIUS - span(at, home)) : 0;
}

// A point that is blocked is looked at from a tile near it.
static bool find_footing(const Thought *thought, Point *at)
{
    for (int32_t ring = 0; ring <= 2; ring += 2) {
        for (int32_t i = 0; i < ring_length(ring); i += 2) {
            Tile tile = ring_tile(point_tile(*at), ring, i);
            if (thought_reaches(thought, tile)) {
                *at = tile_centre(tile);
                return true;
            }
        }
    }
    return false;
}

typedef struct Choice {
    Coord cost;
    uint32_t index;
    Point at;
} Choice;

// A point that is of no use is struck off as it is met, so a round looks at each one only a few times.
static void weigh(Thought *thought, Point from, Tile cell, Choice *best)
{
    int32_t side = grid_side(thought->world);
    uint32_t index = (uint32_t)(cell.y * side + cell.x);
    if (cell.x < 0 || cell.y < 0 || cell.x >= side || cell.y >= side || bit_test(thought->mind->searched, index)) {
        return;
    }
    thought->work.spots++;
    Point at = grid_point(thought->world, cell);
    Coord cost = span(from, at) + detour(thought, at);
    if (cost >= best->cost) {
        return;
    }
    if (is_known(thought, point_tile(at)) || !find_footing(thought, &at) || is_guarded(thought, at)) {
        bit_set(thought->mind->searched, index);
    } else {
        *best = (Choice){cost, index, at};
    }
}

static bool next_point(Thought *thought, Point from, Point *at)
{
    Mind *mind = thought->mind;
    Tile start = tile_make(coord_tile(from.x) / SEARCH_SPACING, coord_tile(from.y) / SEARCH_SPACING);
    Choice best = {.cost = INT32_MAX};
    for (int32_t ring = 0; ring < grid_side(thought->world) && TILES((ring - 1) * SEARCH_SPACING) < best.cost; ring++) {
        for (int32_t i = 0; i < ring_length(ring); i++) {
            weigh(thought, from, ring_tile(start, ring, i), &best);
        }
    }
    if (best.cost == INT32_MAX) {
        memset(mind->searched, 0, sizeof mind->searched);
        mind->search_round++;
        thought->searches = MOST_SEARCHES;
        return false;
    }
    bit_set(mind->searched, best.index);
    *at = best.at;
    return true;
}

static void go(Thought *thought, Member *member, CommandKind kind, Entity target, Point at)
{
    thought_assign(thought, member, member->duty.role, target, at);
    thought_enlist(thought, member, kind == COMMAND_MOVE ? ORDER_MOVE : ORDER_ATTACK_MOVE);
    thought_command(thought, (Command){.kind = (uint8_t)kind, .at = at});
}

void scouting_keep_searching(Thought *thought, Member *member, CommandKind kind)
{
    bool arrived = member->order == ORDER_MOVE && span(member->at, tile_centre(member->duty.at)) < ARRIVED;
    Point at;
    if ((member->order == ORDER_NONE || arrived) && thought->searches < MOST_SEARCHES &&
        thought_is_free_to_walk(thought, member)) {
        thought->searches++;
        if (next_point(thought, member->at, &at)) {
            go(thought, member, kind, NO_ENTITY, at);
        }
    }
}

// Sheep are won by walking up to them.
static bool fetch_sheep(Thought *thought, Member *explorer)
{
    const World *world = thought->world;
    for (uint32_t i = 0; i < thought->census.animals.count; i++) {
        Row row = thought->census.animals.items[i];
        Point at = world->units.at[row];
        if (world->units.owner[row] != GAIA || span(at, explorer->at) > SHEEP_RADIUS ||
            world->units.status[row] != STATUS_ACTIVE || !unit_has(world, row, TRAIT_HERDABLE) ||
            !supplies_knows_animal(thought, row) || !thought_reaches(thought, point_tile(at))) {
            continue;
        }
        if (explorer->duty.target != world->units.id[row]) {
            go(thought, explorer, COMMAND_MOVE, world->units.id[row], at);
        }
        return explorer->order == ORDER_MOVE;
    }
    return false;
}

static void explore(Thought *thought, Member *explorer)
{
    Row attacker = census_attacker(thought, explorer->row, SECONDS(2));
    if (attacker != NO_ROW) {
        Point away = point_with_length(point_subtract(explorer->at, thought->world->units.at[attacker]), ARROW_RANGE);
        go(thought, explorer, COMMAND_MOVE, NO_ENTITY, world_clamp(thought->world, point_add(explorer->at, away)));
    } else if (thought->world->tick > 2 * HOME_TICKS || !fetch_sheep(thought, explorer)) {
        scouting_keep_searching(thought, explorer, COMMAND_MOVE);
    }
}

// Once an enemy is known, only the cheap and quick are spared for it.
static bool can_explore(Thought *thought, const Member *member, bool civilian)
{
    if (civilian) {
        return member->labour == LABOUR_IDLE && !member->commanded;
    }
    const UnitStats *stats = unit_stats(thought->world, member->row);
    return member->duty.role == ROLE_NONE && member->order == ORDER_NONE &&
           (stats->unit_class == CLASS_SCOUT ||
            ((stats->traits & (TRAIT_PICKS_FIGHTS | TRAIT_RAZES)) == TRAIT_PICKS_FIGHTS &&
             intelligence_landmarks(thought)->count == 0));
}

// Gives how many are exploring.
static uint32_t keep_explorers(Thought *thought, Members *members, uint32_t wanted, bool civilian)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < members->count; i++) {
        Member *member = &members->items[i];
        if (member->duty.role == ROLE_EXPLORE && count == wanted) {
            member->duty.role = ROLE_NONE;
            thought_enlist(thought, member, ORDER_MOVE);
            thought_command(thought,
                            (Command){.kind = civilian ? COMMAND_STOP : COMMAND_MOVE, .at = thought->mind->home});
        } else if (member->duty.role == ROLE_EXPLORE) {
            count++;
            explore(thought, member);
        }
    }
    for (uint32_t i = 0; i < members->count && count < wanted; i++) {
        Member *member = &members->items[i];
        if (can_explore(thought, member, civilian)) {
            if (civilian) {
                census_set_labour(&thought->census, member, LABOUR_OTHER);
            }
            thought_assign(thought, member, ROLE_EXPLORE, NO_ENTITY, member->at);
            count++;
            explore(thought, member);
        }
    }
    return count;
}

void scouting_direct(Thought *thought)
{
    Census *census = &thought->census;
    uint32_t room = thought_cap(thought, SN_TOTAL_NUMBER_EXPLORERS);
    uint32_t groups = (uint32_t)thought_number(thought, SN_NUMBER_EXPLORE_GROUPS, 0, MAX_UNITS);
    room -= keep_explorers(thought, &census->soldiers, min_u32(groups, room), false);
    uint32_t share =
        (census->workers.count * (uint32_t)thought_number(thought, SN_PERCENT_CIVILIAN_EXPLORERS, 0, 100) + 99) / 100;
    uint32_t civilians = min_u32(min_u32(share, room), thought_cap(thought, SN_CAP_CIVILIAN_EXPLORERS));
    (void)keep_explorers(thought, &census->workers, thought->mind->search_round == 0 ? civilians : 0, true);
}

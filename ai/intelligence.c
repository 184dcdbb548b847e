#include "ai/intelligence.h"

#include "ai/thought.h"
#include "sim/report.h"
#include "sim/systems/economy.h"
#include "sim/systems/vision.h"

enum {
    SIGHTING_TICKS = TICKS_FROM_MS(5 * 60 * 1000),
    USUAL_RANGE = TILES(8),
    RANGE_MARGIN = TILES(2) // for what may have been researched
};

void intelligence_forget(Intelligence *intelligence)
{
    intelligence->has_exact = intelligence->has_things = intelligence->has_buildings = false;
    for (uint32_t player = 0; player < MAX_PLAYERS; player++) {
        intelligence->scores[player] = -1;
    }
}

void intelligence_free(Intelligence *intelligence)
{
    for (uint32_t player = 0; player < MAX_PLAYERS; player++) {
        tally_free(&intelligence->exact[player]);
        tally_free(&intelligence->seen[player]);
    }
    LIST_FREE(&intelligence->buildings);
    LIST_FREE(&intelligence->forts);
    LIST_FREE(&intelligence->sightings);
    memory_free(intelligence->counts);
}

static uint32_t *counts_of(Thought *thought, PlayerId player)
{
    size_t types = thought->world->rules->unit_count;
    if (thought->intelligence.counts == NULL) {
        thought->intelligence.counts = memory_alloc(MAX_PLAYERS * types, sizeof(uint32_t));
    }
    return thought->intelligence.counts + player * types;
}

static size_t count_index(const World *world, Row row)
{
    return (size_t)world->units.owner[row] * world->rules->unit_count + (size_t)world->units.type[row];
}

// Empties the player's counts into a tally.
static void file_counts(Thought *thought, PlayerId player, Tally *tally)
{
    uint32_t *counts = counts_of(thought, player);
    for (uint32_t type = 0; type < thought->world->rules->unit_count; type++) {
        if (counts[type] > 0) {
            tally_add(tally, thought->world, player, (UnitTypeId)type, counts[type]);
            counts[type] = 0;
        }
    }
}

const Tally *intelligence_exact(Thought *thought, PlayerId player)
{
    const World *world = thought->world;
    Intelligence *known = &thought->intelligence;
    uint32_t *counts = counts_of(thought, GAIA);
    if (!known->has_exact) {
        const Units *units = &world->units;
        for (Row row = 0; row < units->table.count; row++) {
            counts[count_index(world, row)] += units->status[row] != STATUS_CARCASS;
        }
        for (PlayerId owner = 0; owner <= world->setup.seat_count; owner++) {
            tally_clear(&known->exact[owner], world->rules);
            file_counts(thought, owner, &known->exact[owner]);
        }
        known->has_exact = true;
    }
    if (player == GAIA && !known->has_things) {
        for (uint32_t i = 0; i < world->things.table.count; i++) {
            counts[world->things.type[i]] += world->things.status[i] != THING_EXHAUSTED;
        }
        file_counts(thought, GAIA, &known->exact[GAIA]);
        known->has_things = true;
    }
    return &known->exact[player];
}

int64_t intelligence_score(Thought *thought, PlayerId player)
{
    int64_t *score = &thought->intelligence.scores[player];
    if (*score < 0) {
        const Tally *owned = intelligence_exact(thought, player);
        int64_t value = 0;
        for (uint32_t form = 0; player != GAIA && form < thought->world->rules->unit_count; form++) {
            if (owned->by_form[form] > 0) {
                value += (int64_t)owned->by_form[form] *
                         price_total(economy_unit_price(thought->world, player, (UnitTypeId)form));
            }
        }
        *score = player_score(thought->world, player, 0, value).total;
    }
    return *score;
}

static void count_in_sight(Thought *thought)
{
    const World *world = thought->world;
    const Units *units = &world->units;
    uint32_t *counts = counts_of(thought, GAIA);
    PlayerMask strangers = (PlayerMask) ~(world->players[thought->seat].allies | player_bit(GAIA));
    for (Row row = 0; row < units->table.count; row++) {
        if ((strangers & player_bit(units->owner[row])) != 0 && units->status[row] != STATUS_CARCASS &&
            vision_knows(world, thought->seat, row)) {
            counts[count_index(world, row)]++;
        }
    }
}

// Gives the player's count of each type the greater of what is in sight and what is remembered.
static void recall(Thought *thought, PlayerId player, SeatRows *stored)
{
    const World *world = thought->world;
    uint32_t *counts = counts_of(thought, player);
    for (uint32_t type = 0; type < world->rules->unit_count; type++) {
        Sighting sighting = {thought->seat, player, (UnitTypeId)type, counts[type], world->tick};
        const Sighting *old = stored->count > 0 ? &thought->state->sightings.rows[stored->first] : NULL;
        if (old != NULL && old->player == player && old->type == sighting.type) {
            sighting = old->count > sighting.count && world->tick - old->tick < SIGHTING_TICKS ? *old : sighting;
            *stored = (SeatRows){stored->first + 1, stored->count - 1};
            counts[type] = sighting.count;
        }
        // The fog remembers buildings.
        if (sighting.count > 0 && (player_stats(world, player, sighting.type)->traits & TRAIT_BUILDING) == 0) {
            LIST_PUSH(&thought->intelligence.sightings, sighting);
        }
    }
}

void intelligence_observe(Thought *thought)
{
    const World *world = thought->world;
    Intelligence *known = &thought->intelligence;
    count_in_sight(thought);
    for (uint32_t i = 0; i < world->ghosts.table.count; i++) {
        const Ghost *ghost = &world->ghosts.rows[i];
        counts_of(thought, ghost->owner)[ghost->type] += (ghost->haunts & player_bit(thought->seat)) != 0;
    }
    known->sightings.count = 0;
    SeatRows stored = seat_rows_find(&thought->state->sightings.table, thought->seat);
    for (PlayerId player = 0; player <= world->setup.seat_count; player++) {
        recall(thought, player, &stored);
        tally_clear(&known->seen[player], world->rules);
        file_counts(thought, player, &known->seen[player]);
    }
    seat_rows_replace(&thought->state->sightings.table, thought->seat, known->sightings.items, known->sightings.count);
}

static void note_building(Thought *thought, KnownBuilding building)
{
    const World *world = thought->world;
    LIST_PUSH(&thought->intelligence.buildings, building);
    if ((player_stats(world, building.maker, building.type)->traits & TRAIT_ARMED) != 0 &&
        census_form(world, building.maker, building.type) != TOWN_CENTER_ID) {
        LIST_PUSH(&thought->intelligence.forts, building);
    }
}

const KnownBuildings *intelligence_buildings(Thought *thought)
{
    const World *world = thought->world;
    KnownBuildings *known = &thought->intelligence.buildings;
    if (thought->intelligence.has_buildings) {
        return known;
    }
    thought->intelligence.has_buildings = true;
    known->count = thought->intelligence.forts.count = 0;
    for (PlayerId player = 1; player <= world->setup.seat_count; player++) {
        const EntityList *buildings = &world->caches.players[player].buildings;
        for (uint32_t i = 0; thought_is_enemy(thought, player) && i < buildings->count; i++) {
            Row row = world_row(world, buildings->items[i]);
            if (row != NO_ROW && (world->units.seen_by[row] & thought->eyes) != 0) {
                note_building(thought, (KnownBuilding){buildings->items[i], world->units.type[row],
                                                       world->units.maker[row], player, world->units.at[row]});
            }
        }
    }
    for (uint32_t i = 0; i < world->ghosts.table.count; i++) {
        const Ghost *ghost = &world->ghosts.rows[i];
        if ((ghost->haunts & player_bit(thought->seat)) != 0 && thought_is_enemy(thought, ghost->owner)) {
            note_building(thought, (KnownBuilding){NO_ENTITY, ghost->type, ghost->owner, ghost->owner, ghost->at});
        }
    }
    return known;
}

const KnownBuilding *intelligence_closest_building(Thought *thought, Point to)
{
    const KnownBuildings *buildings = intelligence_buildings(thought);
    const KnownBuilding *closest = NULL;
    Coord least = INT32_MAX;
    for (uint32_t i = 0; i < buildings->count; i++) {
        Coord distance = span(buildings->items[i].at, to);
        if (distance < least) {
            least = distance;
            closest = &buildings->items[i];
        }
    }
    return closest;
}

Coord intelligence_range(const World *world, const KnownBuilding *building)
{
    const UnitStats *stats = player_stats(world, GAIA, building->type);
    return max_i32(stats->reach, USUAL_RANGE) + stats->half.x + RANGE_MARGIN;
}

const KnownBuilding *intelligence_fort_over(Thought *thought, Point at)
{
    (void)intelligence_buildings(thought);
    const KnownBuildings *forts = &thought->intelligence.forts;
    const KnownBuilding *worst = NULL;
    int64_t most = INT64_MIN;
    for (uint32_t i = 0; i < forts->count; i++) {
        const KnownBuilding *fort = &forts->items[i];
        Coord distance = span(fort->at, at);
        int64_t rank = (int64_t)player_stats(thought->world, fort->maker, fort->type)->half.x * MAX_MAP_SIDE - distance;
        if (distance < intelligence_range(thought->world, fort) && rank > most) {
            most = rank;
            worst = fort;
        }
    }
    return worst;
}

Point intelligence_front(Thought *thought)
{
    const KnownBuilding *enemy = intelligence_closest_building(thought, thought->mind->home);
    return enemy != NULL ? enemy->at : thought_map_middle(thought);
}

int64_t intelligence_strength(const World *world, Row soldier)
{
    if (stats_raze(unit_stats(world, soldier)) || unit_has(world, soldier, TRAIT_FERRIES)) {
        return 0;
    }
    int64_t price = price_total(economy_unit_price(world, world->units.maker[soldier], world->units.type[soldier]));
    return max_i64(price, 1) * world->units.hp[soldier] / unit_full_hp(world, soldier);
}

// Lower is fought first.
static uint64_t foe_rank(const Thought *thought, const UnitStats *stats)
{
    if (stats->unit_class == CLASS_KING) {
        return 0;
    }
    StrategicNumber favour = stats_are_of_ship(stats) ? SN_TARGET_EVALUATION_BOAT : SN_TARGET_EVALUATION_SIEGE_WEAPON;
    bool favoured = stats_are_of_machine(stats) && thought->mind->numbers[favour] > 0;
    return (stats->traits & TRAIT_SOLDIER) == 0 ? 3 : favoured ? 1 : 2;
}

typedef struct FoeSearch {
    Point centre;
    Coord radius;
    bool afloat;
    uint64_t best; // rank, distance and id, from the top: the survey's order within a square must not count
    Foes foes;
} FoeSearch;

static void look_over(const Thought *thought, TargetRun run, FoeSearch *search)
{
    const World *world = thought->world;
    for (uint32_t i = 0; i < run.count; i++) {
        Row row = run.targets[i].row;
        Point at = world->units.at[row];
        Coord distance = span(at, search->centre);
        if (distance > search->radius || unit_has(world, row, TRAIT_BUILDING | TRAIT_ANIMAL) ||
            stats_are_of_ship(unit_stats(world, row)) != search->afloat ||
            !vision_sees(world, thought->seat, point_tile(at))) {
            continue;
        }
        bool soldier = unit_has(world, row, TRAIT_SOLDIER);
        uint64_t key =
            foe_rank(thought, unit_stats(world, row)) << 62U | (uint64_t)distance << 32U | world->units.id[row];
        search->foes.count++;
        search->foes.soldiers += soldier;
        search->foes.strength += soldier ? intelligence_strength(world, row) : 0;
        if (key < search->best) {
            search->best = key;
            search->foes.closest = world->units.id[row];
            search->foes.at = at;
        }
    }
}

Foes intelligence_foes(const Thought *thought, Point centre, int32_t tiles, bool afloat)
{
    const World *world = thought->world;
    const Survey *survey = &world->caches.survey;
    FoeSearch search = {.centre = centre, .radius = tiles * COORD_ONE, .afloat = afloat, .best = UINT64_MAX};
    TileRect window = thought_window(thought, point_tile(centre), tiles);
    for (int32_t y = window.y0 >> SQUARE_SHIFT; y <= window.y1 >> SQUARE_SHIFT; y++) {
        for (int32_t x = window.x0 >> SQUARE_SHIFT; x <= window.x1 >> SQUARE_SHIFT; x++) {
            PlayerMask present = survey->bands[y].owners[x] & thought->enemies;
            for (PlayerId player = 1; present >> player != 0; player++) {
                if ((present & player_bit(player)) != 0) {
                    look_over(thought, survey_targets(survey, x, y, player), &search);
                }
            }
        }
    }
    return search.foes;
}

// A trigger's effects on players, on the story and on empty ground. Those on objects are in object_effects.c.
#include "sim/map/placement.h"
#include "sim/scenario/pass.h"
#include "sim/state/spawn.h"
#include "sim/systems/command_handlers.h"
#include "sim/systems/construction.h"
#include "sim/systems/diplomacy.h"
#include "sim/systems/economy.h"
#include "sim/systems/gates.h"
#include "sim/systems/judge.h"
#include "sim/systems/production.h"
#include "sim/systems/research.h"

enum {
    USUAL_INSTRUCTION_SECONDS = 10
};

static void research(World *world, PlayerId player, TechId tech)
{
    const EntityList *buildings = &world->caches.players[player].buildings;
    for (uint32_t i = 0; i < buildings->count && world->research.rows[tech].status[player] == TECH_QUEUED; i++) {
        const Row row = world_row(world, buildings->items[i]);
        const Workshop *workshop = unit_workshop(world, row);
        for (int32_t place = workshop != NULL ? workshop->length : 0; place-- > 0;) {
            if (workshop->is_tech[place] && workshop->subject[place] == tech) {
                (void)production_cancel(world, row, place);
            }
        }
    }
    if (world->rules->techs[tech].exists && world->research.rows[tech].status[player] != TECH_DONE) {
        research_complete(world, player, tech);
    }
}

// Gaia has no end of anything, and keeps nothing. A negative amount goes the other way, unannounced.
static void tribute(World *world, const Clause *effect)
{
    const bool reversed = effect->values[PART_AMOUNT] < 0;
    const PlayerId from = (PlayerId)effect->values[reversed ? PART_TO : PART_PLAYER];
    const PlayerId to = (PlayerId)effect->values[reversed ? PART_PLAYER : PART_TO];
    const int32_t resource = effect->values[PART_RESOURCE];
    int64_t amount = abs_i32(effect->values[PART_AMOUNT]);
    if (from != GAIA) {
        amount = min_i64(amount, max_i64(resource_read(world, from, resource), 0));
        resource_add(world, from, resource, -amount);
    }
    if (to != GAIA) {
        resource_add(world, to, resource, amount);
    }
    if (!reversed && amount > 0 && resource < STOCK_COUNT && from != GAIA && to != GAIA && from != to) {
        diplomacy_note_tribute(world, from, to, (Resource)resource, amount);
    }
}

static bool has_room_for_building(const World *world, PlayerId owner, const UnitStats *stats, Point centre)
{
    const TileRect rect = placement_tiles(stats, centre);
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            const Tile tile = tile_make(x, y);
            if (!world_has_tile(world, tile) ||
                (placement_covers(stats, rect, tile) && !placement_tile_is_free(world, owner, stats, tile))) {
                return false;
            }
        }
    }
    return true;
}

static bool has_room_for_unit(const World *world, PlayerId owner, const UnitStats *stats, Point at)
{
    const Units *units = &world->units;
    for (Row row = 0; stats->body_radius > 0 && row < units->table.count; row++) {
        if (point_distance_squared(units->at[row], at) < square(stats->half.x) && units->status[row] == STATUS_ACTIVE &&
            unit_stats(world, row)->body_radius > 0) {
            return false;
        }
    }
    return (stats->traits & TRAIT_MOBILE) == 0 ||
           world->caches.blockers[world_tile_index(world, point_tile(at))] == 0 ||
           path_map_passable(world->caches.paths, (Walker){stats->layer, owner}, point_tile(at));
}

// Scenarios count on a spot making no more until the last one has left it.
static bool has_room(const World *world, PlayerId owner, UnitTypeId type, Point at)
{
    const UnitStats *stats = player_stats(world, owner, type);
    if ((stats->traits & (TRAIT_BUILDING | TRAIT_BLOCKS)) != 0) {
        return has_room_for_building(world, owner, stats, placement_snap(stats, at));
    }
    if ((stats->traits & TRAIT_THING) == 0) {
        return has_room_for_unit(world, owner, stats, at);
    }
    const Things *things = &world->things;
    for (uint32_t i = 0; i < things->table.count; i++) {
        if (things->type[i] == type && things->status[i] != THING_EXHAUSTED &&
            tile_equal(point_tile(things->at[i]), point_tile(at)) &&
            plot_mark(&world->plot, thing_entity(i)).owner == (stats->sight > 0 ? owner : GAIA)) {
            return false;
        }
    }
    return true;
}

static void create(World *world, const Clause *effect)
{
    const PlayerId owner = (PlayerId)effect->values[PART_PLAYER];
    const UnitTypeId type = gates_standing_form(world, owner, (UnitTypeId)effect->values[PART_UNIT]);
    if (type == NO_ID || player_type(world, owner, type)->kind == UNIT_KIND_ABSENT ||
        player_type(world, owner, type)->kind == UNIT_KIND_PROJECTILE) {
        return;
    }
    const UnitStats *stats = player_stats(world, owner, type);
    if (clause_has(effect, PART_AMOUNT) && (stats->traits & TRAIT_MOBILE) != 0) {
        const Command spawn = {
            .other = owner, .subject = type, .amount = effect->values[PART_AMOUNT], .at = effect->at};
        (void)command_spawn(world, &spawn);
        return;
    }
    if (!has_room(world, owner, type, effect->at)) {
        return;
    }
    if (effect->kind == THEN_FOUNDATION) {
        if ((stats->traits & TRAIT_BUILDING) != 0) {
            (void)spawn_unit(world, owner, type, placement_snap(stats, effect->at), STATUS_PLANNED);
        }
        return;
    }
    const Row row = world_place(world, &(Placement){.type = type, .owner = owner, .at = effect->at});
    if (row != NO_ROW && (stats->traits & TRAIT_BUILDING) != 0) {
        construction_clear_ground(world, row);
        research_grant_for(world, row);
    } else if ((stats->traits & TRAIT_THING) != 0 && (stats->traits & TRAIT_BLOCKS) != 0) {
        const TileRect rect = placement_tiles(stats, placement_snap(stats, effect->at));
        for (Row unit = 0; unit < world->units.table.count; unit++) {
            if (world->units.status[unit] == STATUS_ACTIVE && unit_has(world, unit, TRAIT_MOBILE) &&
                rect_holds(rect, point_tile(world->units.at[unit]))) {
                construction_step_off(world, unit);
            }
        }
    }
}

static void instruct(World *world, const Clause *effect)
{
    PlotHead *head = world->plot.head.rows;
    const int32_t seconds = clause_value(effect, PART_SECONDS, USUAL_INSTRUCTION_SECONDS);
    for (int32_t line = 1; line <= INSTRUCTION_LINES; line++) {
        if (line == clause_value(effect, PART_LINE, effect->kind == THEN_CLEAR ? line : 1)) {
            head->instructions[line - 1] = (TextId)clause_value(effect, PART_TEXT, 0);
            head->instructions_end[line - 1] = world->tick + TICKS_FROM_MS((int64_t)seconds * 1000);
        }
    }
}

static void tell(World *world, EventKind kind, PlayerId player, int32_t text)
{
    if (text != 0) {
        world_emit(world, (Event){.kind = kind, .player = player, .subject = text});
    }
}

void effect_run(Pass *pass, const Clause *effect)
{
    World *world = pass->world;
    const int32_t *values = effect->values;
    const PlayerId player = (PlayerId)clause_value(effect, PART_PLAYER, GAIA);
    if (clause_names_absent_seat(world, effect)) {
        return;
    }
    tell(world, EVENT_SOUNDED, player, clause_value(effect, PART_SOUND, 0));
    switch ((ClauseKind)effect->kind) {
    case THEN_DIPLOMACY:
        diplomacy_set(world, player, (PlayerId)values[PART_TO], (Regard)values[PART_STANCE]);
        break;
    case THEN_RESEARCH:
        research(world, player, (TechId)values[PART_TECH]);
        break;
    case THEN_CHAT:
        tell(world, EVENT_SAID, player, values[PART_TEXT]);
        break;
    case THEN_TRIBUTE:
        tribute(world, effect);
        break;
    case THEN_ACTIVATE:
    case THEN_DEACTIVATE:
        trigger_switch(pass, (uint32_t)values[PART_TRIGGER], effect->kind == THEN_ACTIVATE);
        break;
    case THEN_GOAL:
        signals_set(&world->plot.head.rows->events[player], values[PART_NUMBER], true);
        break;
    case THEN_CREATE:
    case THEN_FOUNDATION:
        create(world, effect);
        break;
    case THEN_VICTORY:
        pass->winners |= player != GAIA ? player_bit(player) : 0;
        break;
    case THEN_DEFEAT:
        if (player != GAIA && !world->players[player].defeated) {
            judge_defeat(world, player);
        }
        break;
    case THEN_VIEW:
        world_emit(world, (Event){.kind = EVENT_LOOK, .player = player, .at = effect->at});
        break;
    case THEN_INSTRUCT:
    case THEN_CLEAR:
        instruct(world, effect);
        break;
    case THEN_SOUND:
    case THEN_ADVANCED_BUTTONS: // every button is always shown
        break;
    default:
        effect_run_on_objects(pass, effect);
    }
}

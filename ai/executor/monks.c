#include "ai/executor/monks.h"

#include "ai/executor/caution.h"
#include "ai/executor/search.h"
#include "sim/systems/tasks.h"
#include "sim/systems/vision.h"

enum {
    FULL_FAITH = 100 * MILLI_ONE,
    PREACHING_TILES = 11,
    MOST_LOOKS = 4 // for someone to convert, in one thought
};

static void send(Thought *thought, Member *monk, CommandKind kind, Entity target, Point at)
{
    if (kind != COMMAND_CONVERT) {
        thought_assign(thought, monk, ROLE_RELIC, target, at);
    }
    thought_enlist(thought, monk,
                   kind == COMMAND_CONVERT   ? ORDER_CONVERT
                   : kind == COMMAND_PICK_UP ? ORDER_PICK_UP
                                             : ORDER_DEPOSIT);
    thought_command(thought, (Command){.kind = (uint8_t)kind, .target = target, .at = at});
}

static bool is_fetched(const Thought *thought, Entity relic)
{
    for (uint32_t i = 0; i < thought->census.soldiers.count; i++) {
        const Duty *duty = &thought->census.soldiers.items[i].duty;
        if (duty->role == ROLE_RELIC && duty->target == relic) {
            return true;
        }
    }
    return false;
}

static void fetch_relic(Thought *thought, Member *monk)
{
    const World *world = thought->world;
    Row best = NO_ROW;
    Coord least = INT32_MAX;
    for (uint32_t i = 0; i < thought->census.relics.count; i++) {
        Row relic = thought->census.relics.items[i];
        Point at = world->units.at[relic];
        if (span(at, monk->at) < least && vision_explored(world, thought->seat, point_tile(at)) &&
            turf_nears(thought, turf_of(thought, monk), thought_window(thought, point_tile(at), 0), 1) &&
            !caution_shuns(thought, world->units.id[relic]) && !is_fetched(thought, world->units.id[relic]) &&
            !search_is_guarded(thought, at)) {
            least = span(at, monk->at);
            best = relic;
        }
    }
    if (best != NO_ROW) {
        send(thought, monk, COMMAND_PICK_UP, world->units.id[best], world->units.at[best]);
    }
}

static void house_relic(Thought *thought, Member *monk)
{
    for (uint32_t i = 0; i < thought->census.buildings.count; i++) {
        const Building *building = &thought->census.buildings.items[i];
        Subject monastery = subject_of_row(thought->world, building->row);
        if (building->form == MONASTERY_ID && tasks_allow(thought->world, monk->row, ORDER_DEPOSIT, &monastery)) {
            send(thought, monk, COMMAND_DEPOSIT, building->entity, building->at);
            return;
        }
    }
}

// `taken` is the last one's convert, whom a second monk would only waste its faith on.
static void preach(Thought *thought, Member *monk, Entity *taken)
{
    Foes foes = intelligence_foes(thought, monk->at, PREACHING_TILES, false);
    Subject foe = subject_find(thought->world, foes.closest);
    if (foes.count > 0 && foes.closest != *taken && tasks_allow(thought->world, monk->row, ORDER_CONVERT, &foe)) {
        send(thought, monk, COMMAND_CONVERT, foes.closest, foes.at);
        *taken = foes.closest;
    }
}

void monks_direct(Thought *thought)
{
    const World *world = thought->world;
    const Tally *have = &thought->census.have;
    bool fetches = world->setup.difficulty[thought->seat] != DIFFICULTY_EASIEST &&
                   tally_count(have, world->rules, MONASTERY_ID) > 0;
    bool any = have->by_class[CLASS_MONK] + have->by_class[CLASS_MONK_WITH_RELIC] > 0;
    Entity taken = NO_ENTITY;
    for (uint32_t i = 0, looks = 0; any && i < thought->census.soldiers.count; i++) {
        Member *monk = &thought->census.soldiers.items[i];
        Duty *duty = &monk->duty;
        bool idle = monk->order == ORDER_NONE;
        if (unit_stats(world, monk->row)->unit_class == CLASS_MONK_WITH_RELIC) {
            if (idle) {
                house_relic(thought, monk);
            }
        } else if (idle && duty->role == ROLE_RELIC) {
            // It has either housed its relic, or failed to get one.
            Row target = world_row(world, duty->target);
            if (target != NO_ROW && unit_has(world, target, TRAIT_RELIC)) {
                caution_shun(thought, duty->target);
            }
            thought_assign(thought, monk, ROLE_NONE, NO_ENTITY, monk->at);
        } else if (!unit_has(world, monk->row, TRAIT_CONVERTS)) {
            continue;
        } else if (idle && fetches && duty->role != ROLE_GROUP && duty->target == NO_ENTITY) {
            fetch_relic(thought, monk);
        } else if ((duty->role == ROLE_GROUP || duty->role == ROLE_DEFEND) && monk->order != ORDER_CONVERT &&
                   monk->order != ORDER_GARRISON && world->units.load[monk->row] >= FULL_FAITH &&
                   looks++ < MOST_LOOKS) {
            preach(thought, monk, &taken);
        }
    }
}

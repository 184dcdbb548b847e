#include "sim/scenario/beacons.h"

#include "sim/workspace.h"

bool beacon_can_be(const World *world, Entity entity)
{
    const Things *things = &world->things;
    const uint32_t index = thing_index(entity);
    if (!entity_is_thing(entity) || index >= things->table.count || entity != thing_entity(index) ||
        things->type[index] < 0 || things->type[index] >= (int32_t)world->rules->unit_count) {
        return false;
    }
    const UnitType *type = &world->rules->civs[GAIA].units[things->type[index]];
    return things->status[index] == THING_STANDING && things->amount[index] == 0 && type->sight.tiles >= MILLI_ONE;
}

static void shine(World *world, const ObjectMark *mark, bool on)
{
    if (mark->owner == GAIA) {
        return;
    }
    const uint32_t index = thing_index(mark->entity);
    const SightStamp stamp = {point_tile(world->things.at[index]),
                              player_stats(world, GAIA, world->things.type[index])->sight, mark->owner};
    LIST_PUSH(&world_serial_lane(world)->sight_changes[mark->owner],
              on ? (SightChange){.after = stamp} : (SightChange){.before = stamp});
}

void beacon_give(World *world, Entity entity, PlayerId owner)
{
    ObjectMark mark = plot_mark(&world->plot, entity);
    if (mark.owner != owner && beacon_can_be(world, entity)) {
        shine(world, &mark, false);
        mark.owner = owner;
        shine(world, &mark, true);
        plot_set_mark(&world->plot, mark);
    }
}

void beacons_relight(World *world)
{
    for (uint32_t i = 0; i < world->plot.marks.table.count; i++) {
        shine(world, &world->plot.marks.rows[i], true);
    }
}

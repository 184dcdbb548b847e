#include "sim/systems/death.h"

#include "sim/state/spawn.h"
#include "sim/systems/economy.h"
#include "sim/systems/garrison.h"
#include "sim/systems/orders.h"
#include "sim/systems/production.h"
#include "sim/systems/vision.h"
#include "sim/workspace.h"

void death_mark(World *world, Row row)
{
    Units *units = &world->units;
    // A carcass has no hit points to begin with, and is marked only by whoever takes its last food.
    if (units->hp[row] > 0 || units->status[row] == STATUS_CARCASS) {
        units->hp[row] = 0;
        LIST_PUSH(&world->workspace->dying, units->id[row]);
    }
}

void death_cancel(World *world, Row row)
{
    Units *units = &world->units;
    if (units->hp[row] > 0 && units->progress[row] < PROGRESS_DONE) {
        Price price = economy_unit_price(world, units->owner[row], units->type[row]);
        for (uint32_t i = 0; i < STOCK_COUNT; i++) {
            price.amounts[i] =
                (int32_t)((int64_t)price.amounts[i] * (PROGRESS_DONE - units->progress[row]) / PROGRESS_DONE);
        }
        economy_refund(world, units->owner[row], price);
    }
    death_mark(world, row);
}

static void leave_carcass(World *world, Row row)
{
    Units *units = &world->units;
    unit_withdraw(world, row);
    units->status[row] = STATUS_CARCASS;
    units->owner[row] = GAIA;
    units->step[row] = (Step){0, 0};
    units->action_tick[row] = world->tick;
    unit_enter(world, row);
}

static void reap(World *world, Row row)
{
    Units *units = &world->units;
    Status status = units->status[row];
    if (status == STATUS_ACTIVE || status == STATUS_RISING) {
        unit_emit(world, row, EVENT_DIED, units->type[row], units->facing[row]);
    }
    orders_stop(world, row);
    if (status == STATUS_ACTIVE && unit_has(world, row, TRAIT_ANIMAL) && units->load[row] > 0) {
        leave_carcass(world, row);
        return;
    }
    garrison_eject(world, row, true);
    production_close(world, row);
    if (unit_has(world, row, TRAIT_BUILDING)) {
        vision_leave_ghost(world, row);
    } else if (units->owner[row] != GAIA && !unit_has(world, row, TRAIT_ANIMAL | TRAIT_RELIC)) {
        world->players[units->owner[row]].losses++;
        world->deaths++;
    }
    if (status == STATUS_INSIDE) {
        garrison_forget(world, row);
    }
    // In this order the replacement takes over the row, which keeps the rows roughly in order of place.
    stress_reinforce(world, units->label[row]);
    unit_remove(world, row);
}

void death_reap(World *world)
{
    EntityList *dying = &world->workspace->dying;
    // The list can grow meanwhile: a building's fall can kill those inside.
    for (uint32_t i = 0; i < dying->count; i++) {
        Row row = world_row(world, dying->items[i]);
        if (row != NO_ROW) {
            reap(world, row);
        }
    }
    dying->count = 0;
}

#include "sim/systems/orders.h"

#include "sim/state/spawn.h"
#include "sim/systems/sources.h"
#include "sim/systems/travel.h"
#include "sim/systems/unit_change.h"

// A villager takes the type of its job, which brings the job's rate, tools and drop sites.
static void take_job(World *world, Row row, Order *order)
{
    Subject subject = subject_find(world, order->target);
    Occupation job = {0};
    if (order->kind == ORDER_GATHER) {
        job = tasks_gather_job(world, row, &subject);
    } else if (order->kind == ORDER_BUILD || order->kind == ORDER_REPAIR) {
        job = tasks_job(world, row, order->kind == ORDER_BUILD ? TASK_BUILD : TASK_REPAIR);
    }
    order->at = subject.entity != NO_ENTITY ? subject.at : order->at;
    if (job.task == NULL) {
        return;
    }
    unit_change_type(world, row, job.type);
    if (order->kind == ORDER_GATHER && (subject.stats->traits & TRAIT_FARM) != 0 &&
        !sources_farm_taken(world, subject.row, row)) {
        world->units.host[subject.row] = world->units.id[row];
    }
}

void orders_switch(World *world, Row row, Order order)
{
    Units *units = &world->units;
    if (order.target != NO_ENTITY) {
        take_job(world, row, &order);
    }
    units->wake_tick[row] = 0;
    // Saying it again must not cost a stroke or a swing that is under way.
    bool repeated =
        order.kind == units->order[row] && order.target != NO_ENTITY && order.target == units->order_target[row];
    units->order[row] = order.kind;
    units->pace[row] = order.pace;
    units->order_target[row] = order.target;
    units->order_at[row] = world_clamp(world, order.at);
    if (repeated) {
        return;
    }
    units->post[row] = units->at[row];
    units->target[row] = NO_ENTITY;
    units->blow_tick[row] = units->stroke_tick[row] = 0;
    units->failures[row] = 0;
    // Packing goes on, if the new order calls for it too.
    if (units->action[row] != ACTION_PACK) {
        units->action[row] = ACTION_IDLE;
        units->action_tick[row] = world->tick;
    }
    travel_stop(units, row);
}

static Order pop_order(World *world, Row row)
{
    uint32_t link = world->units.next_order[row];
    QueuedOrder queued = world->orders.rows[link];
    world->units.next_order[row] = queued.next;
    world->orders.rows[link] = (QueuedOrder){.next = world->free_order};
    world->free_order = link;
    return queued.order;
}

void orders_next(World *world, Row row)
{
    orders_switch(world, row, world->units.next_order[row] != 0 ? pop_order(world, row) : (Order){.kind = ORDER_NONE});
}

static uint32_t new_link(World *world, Order order)
{
    uint32_t link = world->free_order != 0 ? world->free_order : table_add(&world->orders.table);
    world->free_order = world->orders.rows[link].next;
    order.at = world_clamp(world, order.at);
    world->orders.rows[link] = (QueuedOrder){.order = order};
    return link;
}

static bool append_order(World *world, Row row, Order order)
{
    uint32_t last = 0;
    uint32_t length = 0;
    for (uint32_t link = world->units.next_order[row]; link != 0; link = world->orders.rows[link].next) {
        last = link;
        length++;
    }
    if (length >= MAX_QUEUED_ORDERS) {
        return false;
    }
    uint32_t link = new_link(world, order);
    *(last != 0 ? &world->orders.rows[last].next : &world->units.next_order[row]) = link;
    return true;
}

bool orders_give(World *world, Row row, Order order, bool queued)
{
    if (queued && world->units.order[row] != ORDER_NONE) {
        return append_order(world, row, order);
    }
    while (world->units.next_order[row] != 0) {
        pop_order(world, row);
    }
    orders_switch(world, row, order);
    return true;
}

void orders_interrupt(World *world, Row row, Order order)
{
    Units *units = &world->units;
    if (units->order[row] != ORDER_NONE) {
        uint32_t link = new_link(world, (Order){units->order[row], units->order_target[row], units->order_at[row], 0});
        world->orders.rows[link].next = units->next_order[row];
        units->next_order[row] = link;
    }
    orders_switch(world, row, order);
}

void orders_stop(World *world, Row row)
{
    orders_give(world, row, (Order){.kind = ORDER_NONE}, false);
}

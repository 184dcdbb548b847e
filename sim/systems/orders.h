// A unit's order and the queue behind it. Serial only.
#pragma once

#include "sim/state/world.h"

static inline Order order_on(OrderKind kind, Entity target, Point at)
{
    return (Order){.kind = (uint8_t)kind, .target = target, .at = at};
}

// Replaces all of the unit's orders; or, if `queued`, comes after them. False when the queue is full.
bool orders_give(World *world, Row row, Order order, bool queued);

// Replaces the current order and keeps the queue.
void orders_switch(World *world, Row row, Order order);

// Puts the current order back at the head of the queue, and begins this one.
void orders_interrupt(World *world, Row row, Order order);

// Ends the current order and begins the next, if there is one.
void orders_next(World *world, Row row);

void orders_stop(World *world, Row row);

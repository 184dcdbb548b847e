// Trade carts and cogs: they fetch gold from another player's market or dock, the more the further it is from home.
#pragma once

#include "sim/systems/actor.h"

// What one trip between those two centres earns.
Milli trade_gold(const World *world, Point home, Point partner);

// Decide phase, for ORDER_TRADE.
void trade_decide(const Actor *actor);

// Resolve phase: prices the cargo for taking it to `home`, as the trader loads it and again as it unloads.
// With NO_ROW the cargo is lost.
void trade_price_cargo(World *world, Row trader, Row home);

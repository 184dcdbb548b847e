// Prices and what a player may make. Everything here only reads, and only what a computer player may.
#pragma once

#include "sim/state/world.h"

// In whole units, by Resource.
typedef struct Price {
    int32_t amounts[STOCK_COUNT];
} Price;

Price economy_unit_price(const World *world, PlayerId player, UnitTypeId type);
Price economy_tech_price(const World *world, PlayerId player, TechId tech);

static inline int32_t price_total(Price price)
{
    return price.amounts[0] + price.amounts[1] + price.amounts[2] + price.amounts[3];
}

// ACCEPTED, or the refusal for the first stock that falls short.
Refusal economy_can_pay(const World *world, PlayerId player, Price price);

// In whole units, rounded down.
static inline int64_t economy_stock(const World *world, PlayerId player, Resource resource)
{
    return world->players[player].resources[resource] / MILLI_ONE;
}

// 0 to 3.
int32_t economy_age(const World *world, PlayerId player);

// The lesser of the lobby's limit and the player's housing.
int32_t economy_population_cap(const World *world, PlayerId player);

// That of its buildings, and whatever an effect has granted: the Huns need no houses.
int32_t economy_housing(const World *world, PlayerId player);

// Whether the player's age and tech tree allow the unit or building; price and place are not considered.
bool economy_unit_available(const World *world, PlayerId player, UnitTypeId type);

// Whether the technology is allowed, not begun, and has enough of its requirements done.
bool economy_tech_open(const World *world, PlayerId player, TechId tech);

// Whether it is open and is researched at a building. Any id may be asked about.
bool economy_tech_available(const World *world, PlayerId player, TechId tech);

// Whether a building of type `building` is where something with that `train_at` or `location` is made.
bool economy_made_at(const World *world, PlayerId player, UnitTypeId building, UnitTypeId location);

// With one builder, for a building.
Duration economy_build_time(const World *world, PlayerId player, UnitTypeId type);

// In Regicide, Spies gives way to Treason, which shows the other kings for a while and can be bought again.
bool economy_tech_is_treason(const World *world, TechId tech);

// What a new farm or fish trap holds.
Milli economy_farm_food(const World *world, PlayerId player, UnitTypeId farm);

bool economy_has_market(const World *world, PlayerId player);

// The gold that one lot of 100 costs and fetches.
int32_t economy_buy_price(const World *world, PlayerId player, Resource resource);
int32_t economy_sell_price(const World *world, PlayerId player, Resource resource);

// NULL when the building has never had a queue, a rally point or a garrison.
static inline const Workshop *unit_workshop(const World *world, Row row)
{
    return world->units.workshop[row] != 0 ? &world->workshops.rows[world->units.workshop[row]] : NULL;
}

// How far the first in the queue has come, from 0 to MILLI_ONE.
Milli economy_queue_progress(const World *world, const Workshop *workshop);

// Serial: takes the price from the player's stocks, or gives it back.
void economy_pay(World *world, PlayerId player, Price price);
void economy_refund(World *world, PlayerId player, Price price);

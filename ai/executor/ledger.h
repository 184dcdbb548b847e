// A thought's books: what the seat may spend, train, research and trade. Orders are carried out in the next tick, so
// each is charged here at once, and counted in the census, for the rules further down. For the facts and actions.
#pragma once

#include "ai/thought.h"
#include "sim/systems/economy.h"

typedef enum Funds {
    FUNDS_FREE, // without the escrow
    FUNDS_ALL
} Funds;

// Takes the stocks, and puts the escrow's share of the income since the last thought aside.
void ledger_open(Thought *thought);

bool ledger_affords(const Thought *thought, Price price, Funds funds);
void ledger_pay(Thought *thought, Price price);

// The type to order for what a script names, or NO_ID: a line's first member stands for whatever the line has been
// upgraded to, and a later member only for itself.
UnitTypeId ledger_type(const Thought *thought, int32_t subject);

bool ledger_available(const Thought *thought, UnitTypeId type);
bool ledger_tech_available(const Thought *thought, TechId tech);
bool ledger_can_build(const Thought *thought, UnitTypeId type, Funds funds);

// The idle building that would take the order, or NULL if there is none or anything else is lacking.
Building *ledger_trainer(Thought *thought, UnitTypeId type, Funds funds);
Building *ledger_researcher(Thought *thought, TechId tech, Funds funds);

// The technology that shows the other kings, or NO_ID outside Regicide.
TechId ledger_treason(const Thought *thought);

// One lot of each commodity a thought, since a trade moves its price.
bool ledger_can_trade(const Thought *thought, Resource stock, bool buying);

// These do nothing when they cannot be carried out.
void ledger_train(Thought *thought, UnitTypeId type);
void ledger_research(Thought *thought, int32_t subject);
void ledger_trade(Thought *thought, Resource stock, bool buying);
void ledger_tribute(Thought *thought, PlayerId receiver, Resource stock, int32_t amount);
void ledger_delete(Thought *thought, int32_t subject);
void ledger_conjure(Thought *thought, Resource stock, int32_t amount);

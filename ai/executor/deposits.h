// Finds the trees, mines, bushes and shore fish that a seat knows and can walk up to, 64 tiles at a time: where they
// stand, what is explored and what is passable are all rows of bits. For the executor.
#pragma once

#include "sim/state/world.h"

typedef struct Thought Thought;

typedef struct Deposit {
    Entity thing;
    Tile tile;
    uint8_t unit_class;
    bool lone; // a tree with no other beside it
} Deposit;

typedef LIST(Deposit) DepositList;

// A cache that all seats share. Bits are never cleared: what they point at is checked when it is found.
typedef struct Deposits {
    uint64_t *bits;   // by stock, then row of the map
    uint32_t indexed; // how many of the world's things
    DepositList found;
} Deposits;

void deposits_update(Deposits *deposits, const World *world);
void deposits_free(Deposits *deposits);

// The stock that things of the class yield to a villager, or NO_ID.
int32_t deposit_stock(uint8_t unit_class);

// Those in the window, row by row. The list lasts until the next call.
const DepositList *deposits_within(Thought *thought, Resource stock, TileRect window);

// Likewise those on the whole map that its people cannot walk to.
const DepositList *deposits_abroad(Thought *thought, Resource stock);

// Likewise all the fish that the seat knows there, in whatever water.
const DepositList *deposits_fish_within(Thought *thought, TileRect window);

// The work that `muster-bench jobs` gives to each scheduler, and how it drives them. Valid as C and as C++.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Dependent phases over the same items: each reads what the one before wrote, its neighbours' items included.
typedef struct Load {
    uint32_t phases;
    uint32_t items;
    uint32_t grain;      // for the schedulers that ask for one
    uint32_t *rounds;    // of arithmetic, by item
    uint64_t *values[2]; // read and written in turn
} Load;

// How many rounds make an item of 20 ns on this machine.
uint32_t load_calibrate(void);

// An irregular load is like route searches: a few items, most of them close together, cost far more than the rest.
Load load_create(uint32_t phases, uint32_t items, uint32_t grain, uint32_t rounds, bool irregular);
void load_free(Load *load);

void load_reset(Load *load);
void load_run(const Load *load, uint32_t phase, uint32_t begin, uint32_t end);
uint64_t load_checksum(const Load *load);

typedef enum Scheduler {
    SCHEDULER_SERIAL,
    SCHEDULER_MUSTER,
    SCHEDULER_TBB,
    SCHEDULER_OPENMP,
    SCHEDULER_COUNT
} Scheduler;

// One way of using one scheduler. A peer enters in several, and its best counts.
typedef struct Contender {
    Scheduler scheduler;
    void *(*open)(uint32_t threads);
    void (*close)(void *state);
    void (*tick)(void *state, const Load *load);
    uint64_t (*fibonacci)(void *state, uint32_t n); // a task for every call; NULL where another entry has the same
    void (*rest)(void *state, uint64_t until_ns);   // NULL for a plain sleep
} Contender;

extern const Contender SERIAL_CONTENDER;
extern const Contender MUSTER_CONTENDER;
extern const Contender TBB_AUTO_CONTENDER;
extern const Contender TBB_AFFINITY_CONTENDER;
extern const Contender TBB_STATIC_CONTENDER;
extern const Contender OPENMP_STATIC_CONTENDER;
extern const Contender OPENMP_DYNAMIC_CONTENDER;

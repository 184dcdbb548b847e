#include "io/net/machine.h"

#include "core/hash.h"
#include "sim/state/world.h"
#include "sim/tick.h"

enum {
    TRIAL_UNITS = 1000,
    WARM_TICKS = 16,
    TRIAL_TICKS = 64
};

uint64_t rules_fingerprint(const Rules *rules)
{
    ByteWriter stored = {0};
    rules_store(rules, &stored);
    const uint64_t hash = hash_bytes(stored.bytes, stored.size, 0);
    writer_free(&stored);
    return hash;
}

uint32_t machine_rating(const Rules *rules, Worker *worker)
{
    const MatchSetup setup = {.seed = 1, .seat_count = 2, .civ = {GAIA, 1, 1}};
    Error error;
    World *world = rules->civ_count > 1 ? stress_create(rules, &setup, TRIAL_UNITS, worker, &error) : NULL;
    if (world == NULL) {
        return 0;
    }
    uint64_t spent_ns = 1;
    while (world->tick < WARM_TICKS + TRIAL_TICKS) {
        world_tick(world, NULL, NULL, worker);
        spent_ns += world->tick > WARM_TICKS ? world->cost.total_ns : 0;
    }
    world_destroy(world);
    // Half of the time is left for drawing.
    const uint64_t units = (uint64_t)TRIAL_UNITS * TRIAL_TICKS * TICK_MS * 1000000 / 2 / spent_ns;
    return (uint32_t)min_i64((int64_t)units, MAX_UNITS) / 1000 * 1000;
}

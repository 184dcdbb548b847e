#include "bench/jobs_load.h"

#include "core/fixed.h"
#include "core/hash.h"
#include "core/random.h"
#include "jobs/jobs.h"
#include "jobs/platform.h"

enum {
    ITEM_NS = 20,
    CALIBRATION_ITEMS = 2000,
    CALIBRATION_TRIES = 20,
    MAX_ROUNDS = 1000,
    HEAVY_FACTOR = 100,
    HEAVY_ODDS = 200,
    HEAVY_ODDS_IN_CLUSTER = 10 // the first quarter of the items
};

Load load_create(uint32_t phases, uint32_t items, uint32_t grain, uint32_t rounds, bool irregular)
{
    Load load = {phases, items, grain, platform_alloc_lines(items, sizeof(uint32_t)), {NULL}};
    load.values[0] = platform_alloc_lines(items, sizeof(uint64_t));
    load.values[1] = platform_alloc_lines(items, sizeof(uint64_t));
    Random random = random_stream(1, 0, 0, 0);
    for (uint32_t item = 0; item < items; item++) {
        const bool heavy =
            irregular && random_below(&random, item < items / 4 ? HEAVY_ODDS_IN_CLUSTER : HEAVY_ODDS) == 0;
        load.rounds[item] = heavy ? rounds * HEAVY_FACTOR : rounds;
    }
    load_reset(&load);
    return load;
}

void load_free(Load *load)
{
    platform_free_lines(load->rounds);
    platform_free_lines(load->values[0]);
    platform_free_lines(load->values[1]);
}

void load_reset(Load *load)
{
    for (uint32_t item = 0; item < load->items; item++) {
        load->values[0][item] = load->values[1][item] = item;
    }
}

void load_run(const Load *load, uint32_t phase, uint32_t begin, uint32_t end)
{
    const uint64_t *from = load->values[phase % 2];
    uint64_t *to = load->values[1 - phase % 2];
    // Each item waits for the one before, through a mask that the compiler cannot know to be 0. Overlapping items would
    // cost whatever the core's other hardware thread left free, and the figures would measure the neighbours.
    const uint64_t nothing = phase / load->phases;
    uint64_t value = 0;
    for (uint32_t item = begin; item < end; item++) {
        value = (value & nothing) + from[item] + from[item + 1 < load->items ? item + 1 : 0];
        for (uint32_t round = load->rounds[item]; round > 0; round--) {
            value = (value ^ (value >> 29U)) * UINT64_C(0x9E3779B97F4A7C15);
        }
        to[item] = value;
    }
}

uint64_t load_checksum(const Load *load)
{
    return hash_bytes(load->values[load->phases % 2], load->items * sizeof(uint64_t), 0);
}

static uint64_t fastest_phase_ns(uint32_t rounds)
{
    Load load = load_create(1, CALIBRATION_ITEMS, 1, rounds, false);
    int64_t fastest = INT64_MAX;
    for (uint32_t i = 0; i < CALIBRATION_TRIES; i++) {
        const uint64_t begin = jobs_now_ns();
        load_run(&load, 0, 0, load.items);
        fastest = min_i64(fastest, (int64_t)(jobs_now_ns() - begin));
    }
    load_free(&load);
    return (uint64_t)fastest;
}

uint32_t load_calibrate(void)
{
    uint32_t rounds = 1;
    while (rounds < MAX_ROUNDS && fastest_phase_ns(rounds + 1) <= (uint64_t)CALIBRATION_ITEMS * ITEM_NS) {
        rounds++;
    }
    return rounds;
}

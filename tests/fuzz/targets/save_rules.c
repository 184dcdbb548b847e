// The rules in a save, damaged behind a good checksum. Those that load are played by: they are as odd as any that a
// mod or a data file can give.
// Reader: sim/rules/store.c sim/rules/loading.c sim/rules/player_rules.c
#include "io/save.h"
#include "tests/fuzz/damage.h"
#include "tests/fuzz/play.h"

enum {
    TICKS_PLAYED = 200
};

static const ByteWriter *sound_rules(void)
{
    static ByteWriter stored;
    if (stored.size == 0) {
        rules_store(play_rules(), &stored);
    }
    return &stored;
}

static void sow(void)
{
    damage_sow(sound_rules());
}

static void run(Input input)
{
    ByteWriter damaged = damage_apply(sound_rules(), input);
    Error error = {""};
    Rules *rules = save_restore_rules("fuzz.save", &damaged, &error);
    World *world = fuzz_judge(rules != NULL, &error) ? play_restore(rules, play_busy_state(MOMENT_EARLY)) : NULL;
    if (world != NULL) {
        play_ticks(world, TICKS_PLAYED);
    }
    world_destroy(world);
    rules_destroy(rules);
    writer_free(&damaged);
}

const FuzzTarget FUZZ_TARGET = {sow, run, damage_mutate, 256};

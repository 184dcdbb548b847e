// The state in a save, damaged behind a good checksum. What loads is played, with its computer players.
// Reader: sim/state/restore*.c ai/state.c ai/script_files.c
#include "tests/fuzz/damage.h"
#include "tests/fuzz/play.h"

enum {
    TICKS_PLAYED = 72 // every computer player thinks, and its commands are carried out
};

static void sow(void)
{
    damage_sow(play_busy_state(MOMENT_EARLY));
}

static void run(Input input)
{
    for (Moment moment = 0; moment < MOMENT_COUNT; moment++) {
        ByteWriter state = damage_apply(play_busy_state(moment), input);
        World *world = play_restore(play_rules(), &state);
        writer_free(&state);
        if (world == NULL) {
            return;
        }
        play_ticks(world, TICKS_PLAYED);
        world_destroy(world);
    }
}

const FuzzTarget FUZZ_TARGET = {sow, run, damage_mutate, 256};

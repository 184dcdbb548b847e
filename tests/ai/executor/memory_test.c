// What the executor remembers is all in the state, and is checked when it is loaded.
#include "tests/ai/executor/trial.h"

#include "sim/state/schema.h"

#define INVASION                                                                                                       \
    "size 64\nreveal all\nterrain beach 19 0 42 63\nterrain water 20 0 41 63\nput 1 town-center 8 8\n"                 \
    "put 1 knight 10 20 count=8\nput 1 transport-ship 30 20\nput 1 villager 12 12 count=2\nput 1 galley 30 40\nput 2 " \
    "barracks 56.5 10.5\n"

#define INVADER \
    SETTING(    \
        NUMBER("number-boat-explore-groups", 1) "(enable-wall-placement 1) (build-wall 1 palisade-wall) (attack-now)")

// Puts a restored copy in the place of the match's world, or leaves it and gives false.
static bool restore(TestMatch *match)
{
    ByteWriter bytes = {0};
    world_store(match->world, &bytes);
    Archive archive;
    Error error;
    cr_assert(archive_open(&archive, "stored", bytes.bytes, bytes.size, &error), "%s", error.message);
    World *copy = world_restore(match->rules, &archive, match->worker, &error);
    cr_assert_not_null(copy, "%s", error.message);
    bool sound = ai_restore(copy, &archive, &error) != NULL;
    archive_close(&archive);
    writer_free(&bytes);
    world_destroy(sound ? match->world : copy);
    match->world = sound ? copy : match->world;
    return sound;
}

Test(ai_memory, a_landing_that_is_saved_at_every_stage_goes_the_same_way)
{
    TestMatch *straight = per_start(INVASION, INVADER);
    TestMatch *saved = per_start(INVASION, INVADER);
    for (int stage = 0; stage < 6; stage++) {
        scene_run(straight, 11);
        scene_run(saved, 11);
        cr_assert(restore(saved));
    }
    cr_expect(per_mind(saved, 1)->has_landed);
    cr_expect_eq(scene_hash(saved), scene_hash(straight));
}

Test(ai_memory, what_would_lead_off_the_map_or_out_of_a_table_is_refused)
{
    for (int fault = 0; fault < 5; fault++) {
        TestMatch *match = per_start(INVASION, INVADER);
        scene_run(match, 2);
        AiState *state = &ai_of(match->world)->state;
        Group *group = &state->groups.rows[MAX_GROUPS + 1];
        state->minds.rows[1].wall_centre.x = (int16_t)(fault == 0 ? 64 : 8);
        group->centre.y = fault == 1 ? -1 : 0;
        group->phase = fault == 2 ? GROUP_RELIEVING + 1 : GROUP_SEARCHING;
        state->duties.rows[0].group = fault == 3 ? MAX_GROUPS : 0;
        cr_expect_eq(restore(match), fault == 4, "fault %d", fault);
        scene_end(match);
    }
}

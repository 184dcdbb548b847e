#include "tests/ai/executor/trial.h"

#define TWO_SHORES                                                                            \
    "size 64\nterrain beach 21 0 21 63\nterrain water 22 0 39 63\nterrain beach 40 0 40 63\n" \
    "put 1 town-center 12 12\nput 1 villager 16 16 count=20\nput 1 transport-ship 30 20\n"    \
    "put 0 forage-bush 6 8 to=6,16\nput 0 oak-tree 48 8 to=50,24\nput 0 gold-mine 46 30 to=47,31\n"

#define WOOD_AND_GOLD                                                                     \
    SETTING(NUMBER("food-gatherer-percentage", 40) NUMBER("wood-gatherer-percentage", 40) \
                NUMBER("gold-gatherer-percentage", 20) NUMBER("camp-max-distance", 40))

Test(colony, villagers_are_shipped_to_wood_and_gold_while_the_rest_work_on_at_home)
{
    TestMatch *match = per_start(TWO_SHORES, WOOD_AND_GOLD);
    scene_run(match, 400);
    const Player *player = &match->world->players[1];
    cr_expect_gt(player->gathered[RESOURCE_WOOD], 200 * MILLI_ONE);
    cr_expect_gt(player->gathered[RESOURCE_GOLD], 20 * MILLI_ONE);
    const Thought *thought = trial_think(match);
    cr_expect(thought_reaches(thought, tile_make(16, 16)), "home is still where the town is");
    cr_expect_geq(thought->census.labour[RESOURCE_FOOD], 8);
}

Test(colony, nobody_leaves_while_home_has_woods)
{
    TestMatch *match = per_start(TWO_SHORES "put 0 oak-tree 4 22 to=18,24\n", WOOD_AND_GOLD);
    scene_run(match, 60);
    cr_expect_not(trial_think(match)->mind->has_colony);
}

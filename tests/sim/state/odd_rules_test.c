// Rules that no sensible mod has, but that one may, and with which the fuzzer once ended a match.
#include "tests/support/scene.h"

#include "sim/state/spawn.h"
#include "sim/systems/missiles.h"
#include <criterion/criterion.h>

Test(odd_rules, a_worker_that_cannot_move_looks_for_more_work)
{
    TestMatch *match = scene_start_with("size 16\nput 1 forager 5.5 4.8 as=worker\nput 0 forage-bush 5.5 5.5 as=bush\n"
                                        "put 0 forage-bush 6.5 5.5\nat 0 gather worker bush\n",
                                        (SceneOptions){.rule_changes = "change unit forager speed=0\n"
                                                                       "change unit forage-bush holds=food:1\n"});
    scene_run(match, 5);
    cr_assert(scene_count(match, "bush") == 0 && match->world->units.load[scene_row(match, "worker")] == MILLI_ONE);
}

Test(odd_rules, a_match_runs_under_rules_in_which_nothing_can_walk)
{
    TestMatch *match = scene_start("size 16\nput 1 house 5 5 as=house\n");
    for (uint32_t civ = 0; civ < match->rules->civ_count; civ++) {
        for (uint32_t id = 0; id < match->rules->unit_count; id++) {
            match->rules->civs[civ].units[id].speed = 0;
        }
    }
    world_rebuild_caches(match->world, match->worker);
    const Walker walker = unit_walker(match->world, scene_row(match, "house"));
    cr_assert(path_map_passable(match->world->caches.paths, walker, tile_make(10, 10)));
    scene_run(match, 1);
    cr_assert_eq(scene_count(match, "house"), 1);
}

Test(odd_rules, a_garrison_of_any_strength_gives_the_most_arrows_and_no_more)
{
    TestMatch *match = scene_start("size 16\nput 1 watch-tower 4.5 4.5 as=tower\nput 1 archer 6 6 inside=tower\n");
    const Row tower = scene_row(match, "tower");
    UnitType *type = &match->world->caches.players[1].rules.units[match->world->units.type[tower]];
    type->attack_count = 0;
    match->world->workshops.rows[match->world->units.workshop[tower]].occupant_dps = INT32_MAX;
    cr_assert_eq(missiles_in_volley(match->world, tower), type->max_projectiles);
}

Test(odd_rules, a_type_that_acts_never_becomes_a_thing)
{
    TestMatch *match = scene_start("size 16\n");
    spawn_thing(match->world, &(Placement){.type = scene_type(match, "sheep"), .at = tile_centre(tile_make(4, 4))});
    cr_assert_eq(match->world->things.table.count, 0);
    spawn_thing(match->world, &(Placement){.type = scene_type(match, "oak-tree"), .at = tile_centre(tile_make(4, 4))});
    cr_assert_eq(match->world->things.table.count, 1);
}

#include "core/memory.h"
#include "io/path_name.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

static const char DUEL[] = "size 24\nvictory conquest\nplayer 1 age=castle gold=7\n"
                           "put 1 knight 8 8 count=2 as=ritter-\u00e4\\\nput 2 villager 11 8 as=prey\n"
                           "at 0 attack ritter-\u00e4\\ prey\n";

static json_t *read_lines(const char *name)
{
    json_t *lines = json_from("[]");
    for (Word rest = word_from((const char *)scratch_read(name).bytes); rest.length > 0;) {
        char *line = path_copy(word_take_until(&rest, '\n'));
        (void)json_array_append(lines, json_from(line));
        memory_free(line);
    }
    return lines;
}

Test(sim, reports_a_match_played_to_its_end)
{
    scratch_write("duel.scene", DUEL);
    json_t *report = muster_json("sim --scenario=duel.scene --civ 2=frankish");
    cr_assert(json_is_true(json_at(report, "over")));
    cr_assert(json_equal(json_at(report, "winners"), json_from("[1]")));
    cr_assert(json_equal(json_at(report, "players.0.age_seconds"), json_from("[0.0, 0.0, 0.0]")));
    cr_assert(json_equal(json_at(report, "players.0.stock"),
                         json_from("{\"food\": 200, \"wood\": 200, \"gold\": 7, \"stone\": 200}")));
    cr_assert_str_eq(json_text_at(report, "players.1.civ"), "franks");
    cr_assert_eq(strspn(json_text_at(report, "hash"), "0123456789abcdef"), 16);
    const struct {
        const char *path;
        double value;
    } figures[] = {{"units", 2},
                   {"deaths", 1},
                   {"engaged", 0},
                   {"players.0.seat", 1},
                   {"players.0.age", 2},
                   {"players.0.soldiers", 2},
                   {"players.0.kills", 1},
                   {"players.1.losses", 1},
                   {"players.1.villagers", 0},
                   {"players.0.buildings", 0},
                   {"players.0.gathered.food", 0}};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        cr_expect_eq(json_number_at(report, figures[i].path), figures[i].value, "%s", figures[i].path);
    }
    cr_assert_not_null(
        strstr(muster_run("sim --scenario duel.scene --civ 2=franks").out, json_text_at(report, "hash")));
}

Test(sim, the_cost_covers_the_ticks_after_the_warm_up_and_adds_up)
{
    scratch_write("idle.scene", "put 1 knight 8 8 count=5\nput 0 deer 30 30\nput 1 house 20 20\n");
    json_t *report = muster_json("sim --scenario idle.scene --seconds 6 --warmup 2");
    cr_assert_eq(json_number_at(report, "ticks"), 375);
    cr_assert_eq(json_number_at(report, "cost.unit_ticks"), 5 * 250);
    double parts = json_number_at(report, "cost.unaccounted_ms");
    const char *name = NULL;
    json_t *phase = NULL;
    json_object_foreach(json_at(report, "cost.phases_ms"), name, phase)
    {
        parts += json_number_value(phase);
    }
    cr_assert_float_eq(parts, json_number_at(report, "cost.wall_ms"), 1e-6);
    cr_assert_float_eq(json_number_at(report, "cost.tick_ms.mean") * 250, parts, 1e-6);
    cr_assert_leq(json_number_at(report, "cost.tick_ms.p50"), json_number_at(report, "cost.tick_ms.p99"));
    cr_assert_leq(json_number_at(report, "cost.tick_ms.p99"), json_number_at(report, "cost.tick_ms.max"));
    cr_assert_gt(json_number_at(report, "cost.peak_memory_mb"), 1);
    cr_assert_eq(json_number_at(report, "cost.path_expansions"), 0);
}

Test(sim, dumps_each_living_unit_at_the_end_or_as_it_goes)
{
    scratch_write("duel.scene", DUEL);
    (void)muster_json("sim --scenario duel.scene --ticks 0 --dump start");
    json_t *start = read_lines("start");
    cr_assert_eq(json_array_size(start), 3);
    cr_assert_str_eq(json_text_at(start, "0.label"), "ritter-\u00e4\\");
    cr_assert_str_eq(json_text_at(start, "2.action"), "idle");
    cr_assert(json_number_at(start, "0.type") == 38 && json_number_at(start, "2.owner") == 2);
    cr_assert(json_number_at(start, "2.x") == 11 && json_number_at(start, "2.y") == 8);
    cr_assert(json_number_at(start, "2.hp") == 25 && json_number_at(start, "2.built") == 1);

    (void)muster_json("sim --scenario duel.scene --ticks 25 --dump film --dump-every 10");
    json_t *film = read_lines("film");
    cr_assert(json_array_size(film) == 6 && json_number_at(film, "0.tick") == 10 &&
              json_number_at(film, "5.tick") == 20);
    cr_assert_eq(json_number_at(film, "3.id"), json_number_at(start, "0.id"));
    cr_assert_gt(json_number_at(film, "3.x"), json_number_at(film, "0.x"));
}

Test(sim, a_dump_names_upgrades_but_not_the_looks_of_later_ages)
{
    scratch_write("s.scene", "player 1 age=feudal\nput 1 militiaman 3 3\nput 1 barracks 8.5 8.5 as=b\n"
                             "at 0 research b ri-man-at-arms\n");
    (void)muster_json("sim --scenario s.scene --seconds 45 --dump end");
    json_t *end = read_lines("end");
    cr_assert(json_number_at(end, "0.type") == 75 && json_number_at(end, "1.type") == 12);
}

Test(sim, a_drawn_seed_is_printed_and_repeats_the_match)
{
    Outcome outcome = muster_run("sim --size 64 --ticks 1 --json");
    json_t *first = json_from(outcome.out);
    char told[64];
    (void)snprintf(told, sizeof told, "the seed is %.0f\n", json_number_at(first, "seed"));
    cr_assert_not_null(strstr(outcome.err, told));
    json_t *again = muster_json("sim --size 64 --ticks 1 --seed %.0f", json_number_at(first, "seed"));
    cr_assert_str_eq(json_text_at(again, "hash"), json_text_at(first, "hash"));
}

Test(sim, a_scenes_script_is_found_beside_it_and_flags_overrule_it)
{
    scratch_write("lesson/s.scene", "player 1 ai=Gift.per\nput 1 house 5 5\nput 2 house 20 20\n");
    scratch_write("lesson/gift.per", "(defrule (true) => (cc-add-resource gold 11) (disable-self))");
    json_t *report = muster_json("sim --scenario lesson/s.scene --seconds 3");
    cr_assert(json_number_at(report, "players.0.stock.gold") == 111 && json_number_at(report, "cost.thoughts") == 3);
    report = muster_json("sim --scenario lesson/s.scene --seconds 3 --ai none --ai 2=lesson/gift.per");
    cr_assert(json_number_at(report, "players.0.stock.gold") == 100 &&
              json_number_at(report, "players.1.stock.gold") == 111);
}

Test(diff, names_the_first_entity_and_field_that_differ)
{
    scratch_write("a.scene", "put 1 knight 5 5\nput 1 knight 9 9\n");
    scratch_write("b.scene", "put 1 knight 5 5\nput 1 knight 9 9.5\n");
    (void)muster_json("sim --scenario a.scene --ticks 3 --save a --dump units");
    (void)muster_json("sim --scenario a.scene --ticks 3 --save again --threads 3");
    (void)muster_json("sim --scenario b.scene --ticks 3 --save b");
    cr_assert(json_is_true(json_at(muster_json("diff a again"), "same")));

    Outcome outcome = muster_run("diff a b --json");
    json_t *report = json_from(outcome.out);
    cr_assert(outcome.status == 1 && json_number_at(report, "tick") == 3);
    cr_assert_eq(json_number_at(report, "entity"), json_number_at(read_lines("units"), "1.id"));
    cr_assert_str_eq(json_text_at(report, "field"), "at");
    cr_assert_not_null(strstr(muster_run("diff a b").out, ": at[1] is 589824 against 622592\n"));
}

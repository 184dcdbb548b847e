#include "sim/scenario/scene.h"
#include "tests/support/rules.h"
#include "tests/support/scene.h"

#include "tests/support/near.h"
#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static Rules *rules;
static Scene scene;
static Warnings warnings;
static Error error;

static void load_rules(void)
{
    rules = test_rules("");
}

TestSuite(scene, .init = load_rules);

static bool parses(const char *chars)
{
    scene_free(&scene);
    Text text;
    cr_assert(text_decode(&text, "t.scene", (const uint8_t *)chars, strlen(chars), &error));
    bool parsed = scene_parse(&scene, &text, rules, &warnings, &error);
    text_free(&text);
    return parsed;
}

static void parse(const char *chars)
{
    cr_assert(parses(chars), "%s", error.message);
}

static bool placed_at(uint32_t index, double x, double y)
{
    Point at = scene.layout.placements.items[index].at;
    return point_distance(at, (Point){(Coord)(x * COORD_ONE), (Coord)(y * COORD_ONE)}) < COORD_ONE / 1000;
}

Test(scene, an_empty_one_is_two_idle_britons_on_explored_grass)
{
    parse("# nothing\n");
    const MatchSetup *setup = &scene.setup;
    cr_assert(setup->seat_count == 2 && setup->victory == VICTORY_NONE && setup->reveal == REVEAL_EXPLORED);
    cr_assert(setup->civ[2] == rules_find_civ(rules, word_from("britons")) && setup->age[2] == 0);
    cr_assert(scene.layout.side == 64 && scene.layout.placements.count == 0);
    cr_assert_str_eq(scene.seats[1].ai, "none");
}

Test(scene, settings_and_seats_are_read_wherever_they_stand)
{
    parse("at 0 stop late\n"
          "put 5 \"Town Center\" 90 90 as=late # beyond the default size\n"
          "PLAYER 3 civ=frankish age=castle-age wood=500 team=2 difficulty=hard ai=\"my #1.per\"\n"
          "size 100\nseed 77\npop 25\nvictory conquest\nreveal all\n");
    const MatchSetup *setup = &scene.setup;
    cr_assert(setup->seat_count == 5 && setup->seed == 77 && setup->population_limit == 25);
    cr_assert(setup->victory == VICTORY_CONQUEST && setup->reveal == REVEAL_ALL);
    cr_assert(setup->civ[3] == 2 && setup->age[3] == 2 && setup->team[3] == 2 &&
              setup->difficulty[3] == DIFFICULTY_HARD);
    cr_assert(scene.seats[3].stock[RESOURCE_WOOD] == 500 &&
              scene.seats[3].stock[RESOURCE_FOOD] == SCENE_STANDARD_STOCK);
    cr_assert_str_eq(scene.seats[3].ai, "my #1.per");
}

Test(scene, rectangles_include_both_ends)
{
    parse("size 32\nterrain water 10 10 19 19\nhill 2 5 31 3 30\nput 0 349 20 0 to=20,30\n");
    uint32_t water = 0;
    uint32_t height = 0;
    for (uint32_t i = 0; i < 32 * 32; i++) {
        water += scene.layout.terrain[i] == 1;
        height += scene.layout.elevation[i];
    }
    cr_assert(water == 100 && scene.layout.terrain[19 * 32 + 10] == 1);
    cr_assert(height == 12 && scene.layout.elevation[31 * 32 + 3] == 2);
    cr_assert(scene.layout.placements.count == 31 && placed_at(0, 20.5, 0.5) && placed_at(30, 20.5, 30.5));
}

Test(scene, a_count_is_a_square_block_centred_on_its_place)
{
    parse("put 1 knight 5.5 5.5 count=100\nput 1 house 20 20 count=4\nput 1 knight 30 30 count=2 gap=3\n");
    cr_assert(placed_at(0, 2.35, 2.35) && placed_at(1, 3.05, 2.35) && placed_at(99, 8.65, 8.65));
    cr_assert(placed_at(100, 19, 19) && placed_at(103, 21, 21));
    cr_assert(placed_at(104, 28.5, 30) && placed_at(105, 31.5, 30));
    cr_assert_eq(warnings.count, 0);
}

Test(scene, a_block_over_the_edge_is_moved_in_with_a_warning)
{
    parse("\nput 1 knight 0 10 count=9\n");
    cr_assert(placed_at(0, 0, 9.3) && placed_at(8, 1.4, 10.7));
    cr_assert_str_eq(warnings.items[0].message, "t.scene:2: the block reaches over the map's edge, and is moved in");
}

Test(scene, every_kind_of_command_has_an_order)
{
    const struct {
        const char *text;
        int32_t subject, amount, x, target, player;
    } orders[COMMAND_KIND_COUNT] = {
        {"move a 3 4", .x = 3},
        {"attack-move a 3 4", .x = 3},
        {"patrol a 3 4", .x = 3},
        {"interact a b", .x = 9, .target = 2},
        {"attack a b", .x = 9, .target = 2},
        {"gather a b", .x = 9, .target = 2},
        {"deliver a b", .x = 9, .target = 2},
        {"build a house 3 4", .subject = 70, .x = 3},
        {"repair a b", .x = 9, .target = 2},
        {"garrison a b", .x = 9, .target = 2},
        {"ungarrison a", .x = 0},
        {"convert a b", .x = 9, .target = 2},
        {"heal a b", .x = 9, .target = 2},
        {"stop a", .x = 0},
        {"stance a stand-ground", .subject = STANCE_STAND_GROUND},
        {"delete a", .x = 0},
        {"train a knight 5", .subject = 38, .amount = 5},
        {"research a ri-loom", .subject = 22},
        {"cancel a 3", .subject = 2},
        {"rally a 3 4", .x = 3},
        {"buy 1 stone 2", .subject = RESOURCE_STONE, .amount = 2, .player = 1},
        {"sell b wood", .subject = RESOURCE_WOOD, .player = 2},
        {"resign 2", .player = 2},
        {"add-resource 1 gold -50", .subject = RESOURCE_GOLD, .amount = -50, .player = 1},
        {"guard a b", .x = 9, .target = 2},
        {"follow a b", .x = 9, .target = 2},
        {"attack-ground a 3 4", .x = 3},
        {"trade a b", .x = 9, .target = 2},
        {"pick-up a b", .x = 9, .target = 2},
        {"deposit a b", .x = 9, .target = 2},
        {"unload a 3 4", .x = 3},
        {"pack a", .x = 0},
        {"unpack a", .x = 0},
        {"formation a box", .subject = FORMATION_BOX},
        {"wall a stone-wall 3 4 9 4", .subject = 117, .x = 3},
        {"lock a", .subject = 1},
        {"bell a off", .subject = 0},
        {"reseed 1 on", .subject = 1, .player = 1},
        {"tribute 1 2 gold 100", .subject = RESOURCE_GOLD, .amount = 100, .player = 1},
        {"diplomacy 1 2 neutral", .subject = REGARD_NEUTRAL, .player = 1},
        {"allied-victory 2 off", .player = 2},
        {"flare 1 3 4", .x = 3, .player = 1},
        {"spawn 2 knight 3 4 5", .subject = 38, .amount = 5, .x = 3, .player = 2},
        {"select 1 b", .x = 9, .target = 2, .player = 1},
        {"signal 2 7", .subject = 7, .player = 2},
    };
    for (uint32_t kind = 0; kind < COMMAND_KIND_COUNT; kind++) {
        char text[200];
        (void)snprintf(text, sizeof text, "put 1 villager 5 5 as=a\nput 2 house 9 9 as=b\nat 1 %s%s", orders[kind].text,
                       kind % 2 == 0 ? " queued" : "");
        parse(text);
        const Cue *cue = &scene.cues.items[0];
        cr_expect(cue->tick == 63 && cue->command.kind == kind && cue->command.queued == (kind % 2 == 0) &&
                      cue->label == (orders[kind].player == 0) && cue->command.player == orders[kind].player &&
                      cue->target_label == orders[kind].target && cue->command.subject == orders[kind].subject &&
                      cue->command.amount == orders[kind].amount && cue->command.at.x == orders[kind].x * COORD_ONE,
                  "%s", orders[kind].text);
    }
}

Test(scene, a_mistake_is_named_with_its_line)
{
    const char *const mistakes[][2] = {
        {"sise 9", "unknown statement 'sise'; expected size, "},
        {"size 5000", "the size must be a whole number from 8 to 1024, not '5000'"},
        {"size 32 32", "unexpected '32' after 'size TILES'"},
        {"victory glory",
         "unknown victory 'glory'; expected none, standard, conquest, wonder, relics, score, time or explored"},
        {"victory conquest+explored=101", "the victory 'explored' takes a whole number from 1 to 100, not '101'"},
        {"player 9", "the seat must be a whole number from 1 to 8, not '9'"},
        {"player 1 civ=gaia", "the rules have no civilisation 'gaia'"},
        {"player 1 wood = 5", "wood needs a value, with no spaces"},
        {"player 1 ai=\"open", "a quotation mark is not closed"},
        {"terrain lava 0 0 1 1", "the rules have no terrain 'lava'"},
        {"hill 1 0 0 64 1", "X1 must be a whole number from 0 to 63, not '64'"},
        {"put 1 knihgt 5 5", "the rules have no unit 'knihgt'; did you mean 'knight'?"},
        {"put 1 knight 5", "Y is missing; expected 'put SEAT NAME X Y [KEY=VALUE...]'"},
        {"put 1 knight 5,5 5", "X must be a number, such as 12 or 12.5, not '5,5'"},
        {"put 1 knight 5 65", "Y is 65, which is off the map"},
        {"put 1 knight 5 5 count=10000", "a block of 10000 does not fit on a map of size 64"},
        {"put 1 knight 5 5 count=2 to=6,6", "to= puts one on every tile"},
        {"put 1 knight 5 5 label=b", "unknown property 'label'; expected as, count, gap, to, variant or inside"},
        {"put 1 knight 5 5 as=12", "'12' cannot be a label"},
        {"at -1 stop army", "the second must be a number from 0"},
        {"at 0 atack army army", "unknown order 'atack'; did you mean 'attack'?"},
        {"at 0 stop armi", "nothing is put with the label 'armi'; did you mean 'army'?"},
        {"at 0 move army 5", "Y is missing; expected 'at SECOND move LABEL X Y'"},
        {"at 0 research army magic", "the rules have no technology 'magic'"},
        {"at 0 buy 1 gold", "unknown commodity 'gold'; expected food, wood or stone"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        char text[200];
        char expected[200];
        (void)snprintf(text, sizeof text, "put 1 knight 5 5 as=army\r\n\r\n%s\r\n", mistakes[i][0]);
        (void)snprintf(expected, sizeof expected, "t.scene:3: %s", mistakes[i][1]);
        cr_expect(!parses(text) && strncmp(error.message, expected, strlen(expected)) == 0, "%s gave %s",
                  mistakes[i][0], error.message);
    }
}

Test(scene, the_limit_on_objects_is_refused_before_they_are_made)
{
    cr_assert_not(parses("size 1024\nput 0 349 0 0 to=1023,1023\n"));
    cr_assert_str_eq(error.message, "t.scene:2: a scene has at most 1000000 objects");
}

static bool has_arrived(const TestMatch *match)
{
    return scene_x(match, "rider") > 19.5;
}

Test(scene_match, stocks_labels_and_orders_reach_the_world)
{
    TestMatch *match =
        scene_start("size 32\nplayer 1 wood=7\nput 1 knight 6 5 as=rider\nput 0 349 0 20 to=4,20 as=trees\n"
                    "at 5 move rider 20 5\nat 1 move rider 6 5\n");
    cr_assert(scene_stock(match, 1, RESOURCE_WOOD) == 7 && scene_stock(match, 1, RESOURCE_FOOD) == 200);
    cr_assert_eq(scene_count(match, "trees"), 5);
    expect_near(scene_run_until(match, has_arrived), 5 + 13.5 / 1.35, 0.3);
}

// Writes the scene, and reads that in its place. The caller frees the text.
static char *rewrite(void)
{
    ByteWriter text = {0};
    scene_write(&scene, rules, &text);
    write_u8(&text, 0);
    parse((const char *)text.bytes);
    return (char *)text.bytes;
}

Test(scene, one_that_is_written_out_plays_the_same)
{
    static const char TEXT[] =
        "title \"A \"\"tale\"\" #1\"\nmessage hints one\nmessage hints \"\"\nmessage hints \"c:\\\\n\"\nsize "
        "40\nplayers 3\n"
        "victory conquest+score=500+relics=2\nresources high\nstrays 1 3\nban 2 tech ri-loom\nfile \"my ai.per\" \"(a "
        "\"\"b\"\")\"\n"
        "player 1 name=\"Sir Kay\" civ=franks colour=grey age=feudal gold=7 allies=3 neutral=2 view=4,9 wins=alone "
        "techs=all\n"
        "terrain water 30 0 39 9\nterrain road 32 2 33 20\nhill 2 5 20 9 29\nput 1 knight 5.123 6 count=3 gap=1 "
        "as=\"the band\" variant=9\n"
        "put 2 watch-tower 20.5 20.5 as=t\nput 2 archer 1 1 inside=t\nlabel later\n"
        "at 0.5 move \"the band\" 9 9.25 queued\nat 1 rally t \"the band\"\nat 2 tribute 1 2 gold 5\nat 2 spawn 3 "
        "knight 3 30 2\n"
        "trigger \"the first\" objective=\"Go on\" order=2 loop=on\nif owns player=1 amount=1 class=cavalry "
        "kind=military\n"
        "then add-hp objects=\"the band,later\" amount=-3\nthen activate trigger=second\n"
        "trigger second start=off\nif resource player=1 resource=33 amount=0\nthen task player=2 area=9,9,0,0 target=t "
        "at=1.5,2\n";
    parse(TEXT);
    char *first = rewrite();
    char *second = rewrite();
    cr_expect_str_eq(first, second);
    cr_expect_eq(scene.story.briefing.colours[1], 7);
    cr_expect_str_eq(text_pool_get(&scene.story.texts, scene.story.briefing.messages[MESSAGE_HINTS]), "one\n\nc:\\n");
    TestMatch *matches[] = {scene_start(TEXT), scene_start(first)};
    for (size_t i = 0; i < COUNT_OF(matches); i++) {
        scene_run(matches[i], 3);
        matches[i]->world->plot.head.rows->briefing = (Briefing){0}; // the texts may lie in another order
    }
    cr_expect_eq(scene_hash(matches[0]), scene_hash(matches[1]));
    memory_free(first);
    memory_free(second);
}

Test(scene, triggers_can_be_moved_and_removed_without_losing_their_links)
{
    parse("trigger a\nthen activate trigger=c\nthen activate trigger=b\ntrigger b\nif timer seconds=1\ntrigger c\nthen "
          "deactivate trigger=a");
    story_swap_with_next(&scene.story, 0);
    story_remove_trigger(&scene.story, 0);
    story_add_trigger(&scene.story, (Trigger){.name = scene.story.triggers.items[0].name});
    char *text = rewrite();
    cr_expect_not_null(
        strstr(text,
               "trigger a\n    then activate trigger=c\n\ntrigger c\n    then deactivate trigger=a\n\ntrigger a-3\n"),
        "%s", text);
    memory_free(text);
}

Test(scene, a_mistake_in_a_trigger_is_named_with_its_line)
{
    const char *const mistakes[][2] = {
        {"if timer seconds=1", "t.scene:1: this condition belongs to no trigger: a 'trigger' line must come before it"},
        {"trigger a\ntrigger A", "t.scene:2: there is already a trigger named 'A'"},
        {"trigger a\nif timr", "t.scene:2: unknown condition 'timr'; did you mean 'timer'?"},
        {"trigger a\nthen chat text=hello", "t.scene:2: 'chat' needs player="},
        {"trigger a\nthen activate trigger=b", "t.scene:2: there is no trigger named 'b'"},
        {"trigger a\nthen kill objects=x", "t.scene:2: nothing is put with the label 'x'"},
        {"trigger a\nthen kill area=0,0,64,1",
         "t.scene:2: the X1 of X0,Y0,X1,Y1 must be a whole number from 0 to 63, not '64'"},
        {"\nput 1 archer 1 1 inside=keep", "t.scene:2: nothing is put with the label 'keep'"}};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        cr_expect_not(parses(mistakes[i][0]));
        cr_expect_str_eq(error.message, mistakes[i][1]);
    }
}

Test(scene, of_several_names_takes_the_first_that_the_rules_have)
{
    const TestMatch *match = scene_start("size 8\nterrain lava|water|grass 0 0 0 0\nput 1 dragon|knight|archer 5 5\n");
    cr_expect_eq(scene_count_type(match, 1, "knight"), 1);
    cr_expect_eq(match->world->ground.terrain[0], rules_find_terrain(match->rules, word_from("water")));
}

#include "tests/io/editor/desk.h"

#include <string.h>

TestSuite(editor_objects, .fini = desk_close);

static Objection objection(const Document *document, const char *type, double x, double y)
{
    Placement placement = desk_placement(document, type, 1, x, y);
    return objects_site(&document->scene, &document->kit, &placement);
}

Test(editor_objects, a_site_is_refused_for_its_ground_its_neighbours_or_the_edge)
{
    const Document *document = desk_open("size 24\nterrain water 16 0 23 23\nput 1 house 5 5\nput 1 knight 10.5 10.5\n"
                                         "put 1 farm 3.5 12.5\n");
    cr_expect_eq(objection(document, "house", 7, 5), OBJECTION_NONE);
    cr_expect_eq(objection(document, "house", 6, 5), OBJECTION_TAKEN);
    cr_expect_eq(objection(document, "house", 10, 10), OBJECTION_TAKEN);
    cr_expect_eq(objection(document, "knight", 5.2, 5.2), OBJECTION_TAKEN);
    cr_expect_eq(objection(document, "knight", 10.6, 10.6), OBJECTION_TAKEN);
    cr_expect_eq(objection(document, "villager", 3.5, 12.5), OBJECTION_NONE);
    cr_expect_eq(objection(document, "knight", 20, 5), OBJECTION_GROUND);
    cr_expect_eq(objection(document, "galley", 20, 5), OBJECTION_NONE);
    cr_expect_eq(objection(document, "castle", 0.5, 20), OBJECTION_EDGE);
}

Test(editor_objects, a_gate_replaces_walls_and_turns_four_ways)
{
    Document *document = desk_open("size 16\nput 1 stone-wall 2 5 to=11,5\n");
    Placement gate = desk_placement(document, "gate", 1, 7, 5.5);
    cr_assert_eq(objects_site(&document->scene, &document->kit, &gate), OBJECTION_NONE);
    objects_add(&document->scene, &document->kit, gate);
    cr_expect_eq(desk_count(document, "stone-wall"), 6);
    UnitTypeId turns[5];
    for (uint32_t i = 0; i < COUNT_OF(turns); i++) {
        kit_turn(&document->kit, &gate);
        turns[i] = gate.type;
        cr_expect_eq(turns[i] == turns[0], i % 4 == 0);
    }
    cr_expect_eq(kit_shelf(&document->kit, turns[3]), SHELF_BUILDINGS);
    cr_expect_eq(kit_shelf(&document->kit, turns[0]), SHELF_COUNT);
}

Test(editor_objects, a_group_moves_as_one_and_stays_on_the_map)
{
    Document *document = desk_open("size 16\nput 1 house 5 5\nput 1 knight 10.25 3\n");
    Scene *scene = &document->scene;
    const Point moved =
        objects_move(scene, &document->kit, OBJECTS(0, 1), (Point){40 * COORD_ONE, COORD_RATIO(14, 10)});
    cr_expect(moved.x == 5 * COORD_ONE && moved.y == COORD_ONE);
    cr_expect_eq(objects_move(scene, &document->kit, OBJECTS(1), (Point){-100, 0}).x, -100);

    Clipboard clipboard = {0};
    ObjectSet pasted = {0};
    objects_copy(scene, OBJECTS(0, 1), &clipboard);
    cr_assert(objects_paste(scene, &document->kit, &clipboard, (Point){0, 15 * COORD_ONE}, &pasted));
    const Placement *all = scene->layout.placements.items;
    cr_expect(pasted.count == 2 && pasted.items[0] == 2);
    cr_expect_eq(all[3].at.x - all[2].at.x, all[1].at.x - all[0].at.x);
    cr_expect(all[2].at.x >= 0 && all[2].at.y == 15 * COORD_ONE);
    LIST_FREE(&clipboard);
    LIST_FREE(&pasted);
}

Test(editor_objects, triggers_follow_a_renamed_label_but_not_one_who_leaves_it)
{
    Document *document = desk_open("put 1 knight 5 5 count=2 as=pair\ntrigger t\nif destroyed objects=pair\n");
    Scene *scene = &document->scene;
    Error error;
    cr_assert(objects_label(scene, OBJECTS(0, 1), word_from("twins"), &error));
    cr_expect_not_null(strstr(desk_text(document), "objects=twins"));
    cr_assert(objects_label(scene, OBJECTS(1), word_from("loner"), &error));
    cr_expect_not_null(strstr(desk_text(document), "objects=twins"));
    cr_expect_not(objects_label(scene, OBJECTS(0), word_from("12"), &error));
    cr_expect_eq(author_unborne_label(scene, &scene->story.clauses.items[0]), 0);
    objects_remove(scene, OBJECTS(0));
    cr_expect_eq(author_unborne_label(scene, &scene->story.clauses.items[0]),
                 scene_find_label(scene, word_from("twins")));
}

Test(editor_objects, a_garrison_comes_out_when_its_host_goes)
{
    Document *document = desk_open("put 1 archer 5 5\nput 1 house 12 12\nput 1 watch-tower 8.5 8.5\n");
    Scene *scene = &document->scene;
    Error error;
    cr_assert(objects_garrison(scene, &document->kit, OBJECTS(0, 1), 2, &error));
    cr_expect_eq(objects_count_inside(scene, OBJECTS(2)), 1);
    cr_expect_not_null(strstr(desk_text(document), "inside=watch-tower-1"));
    objects_remove(scene, OBJECTS(2));
    cr_expect_eq(scene->layout.placements.items[0].inside, 0);
}

#include "tests/io/editor/desk.h"

#include "core/hash.h"
#include "core/random.h"
#include "io/editor/mirror.h"

#include <string.h>

enum {
    EDITS = 60
};

TestSuite(editor_history, .fini = desk_close);

static uint64_t text_hash(const Document *document)
{
    const char *text = desk_text(document);
    return hash_bytes(text, strlen(text), 0);
}

static void edit_at_random(Document *document, Random *random)
{
    Scene *scene = &document->scene;
    const int32_t x = random_between(random, 0, scene->layout.side - 1);
    const Tile tile = tile_make(x, random_between(random, 0, scene->layout.side - 1));
    const uint32_t object = random_below(random, scene->layout.placements.count);
    const uint32_t number = random_next(random);
    Error error;
    uint32_t place = 0;
    switch (scene->layout.placements.count == 0 ? 0 : random_below(random, 9)) {
    case 0:
        objects_add(scene, &document->kit,
                    desk_placement(document, number % 2 == 0 ? "knight" : "oak-tree", 1, tile.x, tile.y));
        break;
    case 1:
        ground_paint(scene, &document->kit, (GroundBrush){5, false}, tile, tile,
                     (Coat){(uint8_t)(17 + number % 7), true, true});
        break;
    case 2:
        ground_shape(scene, (GroundBrush){3, false}, tile, tile, (uint8_t)(number % 4));
        break;
    case 3:
        objects_remove(scene, OBJECTS(object));
        break;
    case 4:
        (void)objects_move(scene, &document->kit, OBJECTS(object), (Point){COORD_ONE, -COORD_ONE});
        break;
    case 5:
        cr_assert(author_add_trigger(scene, -1, &error) && author_add_clause(scene, 0, IF_TIMER, &place, &error));
        break;
    case 6:
        cr_assert(objects_label(scene, OBJECTS(object), word_from(number % 2 == 0 ? "this" : "that"), &error));
        break;
    case 7:
        author_set_ban(scene, (Ban){1, true, 22}, number % 2 == 0);
        scene->setup.age[1] = (uint8_t)(number % AGE_COUNT);
        break;
    default:
        ground_resize(scene, 12 + (int32_t)(number % 8));
    }
}

Test(editor_history, every_edit_is_undone_and_redone_exactly)
{
    Document *document = desk_open("size 16\n");
    Random random = random_stream(2, 0, 0, 0);
    uint64_t hashes[EDITS + 1] = {text_hash(document)};
    uint32_t steps = 0;
    while (steps < EDITS) {
        edit_at_random(document, &random);
        steps += document_commit(document);
        hashes[steps] = text_hash(document);
    }
    cr_expect_not(document_is_saved(document));
    while (document_undo(document)) {
        cr_assert_eq(text_hash(document), hashes[--steps], "step %u", steps);
    }
    cr_expect(steps == 0 && document_is_saved(document));
    while (document_redo(document)) {
        cr_assert_eq(text_hash(document), hashes[++steps], "step %u", steps);
    }
    cr_expect_eq(steps, EDITS);
}

Test(editor_history, a_step_holds_only_what_changed_and_the_oldest_give_way)
{
    Document *document = desk_open("size 100\nput 0 oak-tree 0 0 to=99,49\n");
    History *history = &document->history;
    history->budget_bytes = 20000;
    for (uint32_t i = 0; i < 200; i++) {
        document->scene.layout.placements.items[i].variant++;
        cr_assert(document_commit(document));
    }
    cr_expect(history->bytes <= history->budget_bytes && history->done.count > 1);
    cr_expect(document_undo(document));
    document->scene.setup.seed++;
    cr_expect_not(document_redo(document), "a new edit drops what was undone");
}

// What the renderer would have built up from the logs.
typedef LIST(ThingView) Told;

static void expect_mirrored(Mirror *mirror, Told *told, const Document *document)
{
    const MapLayout *layout = &document->scene.layout;
    uint64_t cursor = 0;
    mirror_update(mirror, &document->scene, &document->kit);
    for (const ThingView *view; (view = change_log_next(&mirror->snapshot.things, &cursor)) != NULL;) {
        cr_assert_leq(view->index, told->count);
        if (view->index == told->count) {
            LIST_PUSH(told, *view);
        }
        told->items[view->index] = *view;
    }
    uint32_t shown = mirror->snapshot.units.count;
    bool right = true;
    for (uint32_t i = 0; i < told->count; i++) {
        const uint32_t placement = mirror_placement(mirror, thing_entity(i));
        shown += !told->items[i].exhausted;
        right = right && told->items[i].exhausted == (placement == NO_PLACEMENT) &&
                (placement == NO_PLACEMENT ||
                 tile_equal(point_tile(told->items[i].at), point_tile(layout->placements.items[placement].at)));
    }
    cr_assert(right && shown == layout->placements.count);
    cr_assert_arr_eq(mirror->snapshot.terrain.tiles, layout->terrain, (size_t)layout->side * (size_t)layout->side);
}

Test(editor_history, the_mirror_follows_every_edit_and_tells_only_of_changes)
{
    Document *document = desk_open("size 16\nput 0 oak-tree 0 0 to=15,3\n");
    Random random = random_stream(3, 0, 0, 0);
    Mirror mirror = {0};
    Told told = {0};
    expect_mirrored(&mirror, &told, document);
    objects_remove(&document->scene, OBJECTS(0));
    expect_mirrored(&mirror, &told, document);
    cr_expect_eq(mirror.snapshot.things.end - mirror.snapshot.things.first, 1);
    for (uint32_t i = 0; i < EDITS; i++) {
        edit_at_random(document, &random);
        (void)document_commit(document);
        if (document->scene.layout.side != mirror.snapshot.terrain.side) {
            cr_assert(document_undo(document));
        }
        expect_mirrored(&mirror, &told, document);
    }
    mirror_free(&mirror);
    LIST_FREE(&told);
}

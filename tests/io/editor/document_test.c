#include "tests/io/editor/desk.h"

#include "core/hash.h"
#include "io/editor/openable.h"
#include "sim/state/world.h"
#include "tests/support/data.h"
#include "tests/support/scratch.h"

#include <string.h>

TestSuite(editor_document, .fini = desk_close);
TestSuite(long_editor_document, .fini = desk_close);

Test(editor_document, it_is_saved_among_the_users_scenes_and_only_its_own_file_is_replaced_unasked)
{
    Document *document = desk_open("put 1 knight 5 5\n");
    Error error;
    cr_expect(document_would_replace(document, document->path), "comments would be lost");
    cr_expect_null(document_path_for("", &error));
    cr_expect_null(document_path_for("a:b", &error));
    char *path = document_path_for("My Ford", &error);
    cr_expect_not(document_would_replace(document, path));
    document->scene.setup.seed = 7;
    cr_assert(document_save(document, path, &error), "%s", error.message);
    cr_expect(document_is_saved(document) && !document_would_replace(document, path));
    cr_expect(document_undo(document) && !document_is_saved(document));
    char *same = document_path_for("my ford.SCENE", &error);
    cr_expect_str_eq(same, path);

    const LaunchOptions options = launch_defaults();
    Openables listing;
    bool listed = false;
    cr_assert(openables_read(&listing, &options, "", &error));
    for (uint32_t i = 0; i < listing.count; i++) {
        listed = listed || strcmp(listing.items[i].name, "My Ford") == 0;
    }
    cr_expect(listed);
    openables_free(&listing);
    memory_free(same);
    memory_free(path);
}

Test(editor_document, a_save_that_fails_keeps_the_file_and_the_changes)
{
    Document *document = desk_open("# mine\n");
    Error error;
    uint32_t place = 0;
    cr_assert(author_add_trigger(&document->scene, -1, &error));
    cr_expect_not(document_save(document, "nowhere/a.scene", &error));
    cr_assert(author_add_clause(&document->scene, 0, IF_DESTROYED, &place, &error));
    cr_expect_not(document_save(document, "given.scene", &error));
    cr_expect_str_eq((const char *)scratch_read("given.scene").bytes, "# mine\n");
    cr_expect_not(document_is_saved(document));
}

Test(editor_document, a_script_beside_the_scene_is_still_found_from_elsewhere)
{
    scratch_write("foe.per", "(defrule (true) => (disable-self))\n");
    scratch_write("away/notes.txt", "");
    Document *document = desk_open("player 2 ai=foe.per\n");
    Error error;
    cr_assert(document_write(document, "near.scene", &error) && document_write(document, "away/far.scene", &error));
    cr_expect_null(strstr((const char *)scratch_read("near.scene").bytes, "/foe.per"));
    cr_expect_not_null(strstr((const char *)scratch_read("away/far.scene").bytes, "/foe.per"));

    const LaunchOptions options = launch_defaults();
    Openables listing;
    cr_assert(openables_read(&listing, &options, "away", &error));
    cr_assert_eq(listing.count, 2);
    cr_expect(listing.items[0].is_place && !listing.items[1].is_place);
    cr_expect_str_eq(listing.items[1].name, "away/far.scene");
    openables_free(&listing);
}

static uint64_t start_hash(const Document *document)
{
    World *world = scene_create_world(&document->scene, document->launch.rules, document->kit.worker);
    const uint64_t hash =
        hash_bytes(world->units.at, world->units.table.count * sizeof(Point), world->things.table.count);
    world_destroy(world);
    return hash;
}

static void expect_the_same_when_saved(LaunchOptions options)
{
    Document *document = desk_open_with(&options);
    const uint64_t hash = start_hash(document);
    const uint32_t clauses = document->scene.story.clauses.count;
    Error error;
    cr_expect_null(document->path, "it is never saved over where it came from");
    cr_assert(document_save(document, "kept.scene", &error), "%s", error.message);
    options = launch_defaults();
    options.scenario = "kept.scene";
    document = desk_open_with(&options);
    cr_expect(start_hash(document) == hash && document->scene.story.clauses.count == clauses);
}

Test(long_editor_document, a_random_map_is_the_same_when_saved)
{
    LaunchOptions options = launch_defaults();
    options.map = "fortress";
    options.seed = 5;
    expect_the_same_when_saved(options);
}

Test(long_editor_document, the_largest_scenario_is_the_same_when_saved)
{
    const DataPath path = test_data("genie/scenario/age-of-heroes.scx");
    LaunchOptions options = launch_defaults();
    options.scenario = path.text;
    expect_the_same_when_saved(options);
}

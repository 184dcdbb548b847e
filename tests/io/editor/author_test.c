#include "tests/io/editor/desk.h"

#include <string.h>

TestSuite(editor_author, .fini = desk_close);

static void give_part(Document *document, Clause *clause, Part part)
{
    static const char *const TEXTS[PART_COUNT] = {
        [PART_AT] = "3.5,4",     [PART_AREA] = "1,2,3,4",      [PART_UNIT] = "knight",
        [PART_TECH] = "ri-loom", [PART_TRIGGER] = "trigger-1", [PART_TEXT] = "\"Né\" # \\\nhere",
        [PART_SOUND] = "horn"};
    Error error = {"no text"};
    const bool given = part == PART_OBJECTS || part == PART_TARGET
                           ? author_name_objects(&document->scene, &document->kit, clause, part, OBJECTS(0), &error)
                           : TEXTS[part] != NULL && scene_read_part(&document->scene, document->launch.rules, clause,
                                                                    part, word_from(TEXTS[part]), &error);
    cr_assert(given, "%s of %s: %s", part_name(part), clause_form(clause->kind)->name, error.message);
}

Test(editor_author, every_kind_of_clause_can_be_added_finished_and_saved)
{
    Document *document = desk_open("put 1 knight 5 5\n");
    Story *story = &document->scene.story;
    Error error;
    uint32_t trigger = 0;
    uint32_t place = 0;
    cr_assert(author_add_trigger(&document->scene, -1, &error));
    for (int32_t kind = EFFECT_END; kind-- > 0;) {
        cr_assert(clause_form(kind) == NULL ||
                  author_add_clause(&document->scene, 0, (ClauseKind)kind, &place, &error));
    }
    cr_expect_eq(place, CONDITION_END - 2, "a condition goes before the effects");
    cr_expect_not(document_write(document, "early.scene", &error));
    while (author_find_unfinished(story, &trigger, &place)) {
        give_part(document, &story->clauses.items[place], author_missing_part(&story->clauses.items[place]));
    }
    cr_assert(author_add_trigger(&document->scene, 0, &error));
    cr_assert(document_write(document, "all.scene", &error), "%s", error.message);

    LaunchOptions options = launch_defaults();
    options.scenario = "all.scene";
    story = &desk_open_with(&options)->scene.story;
    cr_expect_eq(story->clauses.count, 2 * (CONDITION_END - 1 + EFFECT_END - EFFECT_BASE - 1));
}

Test(editor_author, triggers_keep_names_of_their_own)
{
    Scene *scene = &desk_open("trigger trigger-2\n")->scene;
    Error error;
    cr_assert(author_add_trigger(scene, 0, &error));
    cr_expect_eq(story_find_trigger(&scene->story, word_from("trigger-3")), 1);
    cr_expect_not(author_rename_trigger(scene, 1, "TRIGGER-2", &error));
    cr_expect_str_eq(error.message, "trigger 1 is already called 'TRIGGER-2'");
    cr_expect_not(author_rename_trigger(scene, 1, "", &error));
    cr_expect(author_rename_trigger(scene, 1, "Trigger-3", &error));
}

Test(editor_author, a_seat_goes_with_all_that_is_its_own_unless_a_trigger_names_it)
{
    Document *document = desk_open("player 1 allies=3,4\nput 4 knight 5 5\nban 4 unit knight\nstrays 1 4\n"
                                   "trigger t\nif defeated player=3\n");
    Error error;
    cr_expect_not(author_set_seat_count(&document->scene, 2, &error));
    cr_expect_str_eq(error.message, "trigger 1, 't', names player 3");
    cr_expect_not(document_commit(document));
    cr_assert(author_set_seat_count(&document->scene, 3, &error));
    cr_assert(document_write(document, "three.scene", &error), "%s", error.message);

    LaunchOptions options = launch_defaults();
    options.scenario = "three.scene";
    const Scene *scene = &desk_open_with(&options)->scene;
    cr_expect(scene->setup.seat_count == 3 && scene->bans.count == 0 && scene->layout.placements.count == 0);
    cr_expect_eq(author_regard(&scene->seats[1], 3), REGARD_ALLY);
}

static Scene saved_and_read(const Document *document)
{
    const char *written = desk_text(document);
    Text text;
    Scene scene;
    Error error;
    cr_assert(text_decode(&text, "saved", (const uint8_t *)written, strlen(written), &error), "%s", error.message);
    cr_assert(scene_parse(&scene, &text, document->launch.rules, NULL, &error), "%s in\n%s", error.message, written);
    text_free(&text);
    return scene;
}

Test(editor_author, any_ways_of_winning_can_be_saved)
{
    Document *document = desk_open("size 8\n");
    MatchSetup *setup = &document->scene.setup;
    for (uint32_t ways = 0; ways < 4U * VICTORY_EXPLORING; ways++) {
        setup->victory = (uint8_t)(ways / 2);
        setup->goals = (Goals){9000, 61, 3, 50, ways % 2 != 0};
        Scene read = saved_and_read(document);
        cr_assert_eq(read.setup.victory, setup->victory);
        cr_assert(read.setup.goals.all_needed == setup->goals.all_needed || __builtin_popcount(setup->victory) < 2);
        scene_free(&read);
    }
}

Test(editor_author, whatever_is_taken_as_a_name_is_saved_as_typed)
{
    static const char *const NAMES[] = {"two words", "a,b",   "a=b",    "\"", "#1", "\\n",
                                        "Ægir",      " lead", "trail ", "7",  "if"};
    Document *document =
        desk_open("size 8\nput 1 knight 5 5 as=k\ntrigger t\nif destroyed objects=k\nthen activate trigger=t\n");
    Scene *scene = &document->scene;
    Error error;
    for (uint32_t i = 0; i < COUNT_OF(NAMES); i++) {
        (void)objects_label(scene, OBJECTS(0), word_trim(word_from(NAMES[i])), &error);
        cr_assert(author_rename_trigger(scene, 0, NAMES[i], &error));
        cr_assert(author_set_text(scene, &scene->story.briefing.title, NAMES[i], &error));
        Scene read = saved_and_read(document);
        cr_expect(read.labels.count == 1 && strcmp(read.labels.items[0].name, scene->labels.items[0].name) == 0, "%s",
                  NAMES[i]);
        cr_expect_eq(story_find_trigger(&read.story, word_from(NAMES[i])), 0, "%s", NAMES[i]);
        cr_expect_str_eq(text_pool_get(&read.story.texts, read.story.briefing.title), NAMES[i]);
        scene_free(&read);
    }
}

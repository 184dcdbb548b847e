// The model language.
#include "tests/gfx/art/test_art.h"

#include <criterion/criterion.h>
#include <string.h>

static uint64_t hash_of(const char *text, Pose pose)
{
    Art *art = test_art(text);
    const uint64_t hash = test_frame_hash(art, art_frame(art, test_look(art, "it"), pose));
    art_destroy(art);
    return hash;
}

Test(model, a_fitted_part_is_the_same_as_one_written_out)
{
    cr_expect_eq(hash_of("part slab { box -0.5L 0 H-8 L+4 0.5W -H+0.5L+10 }\n"
                         "part inner { use slab }; part it { fit inner 0 0 0 40 20 16 }; look it { model it }",
                         (Pose){0}),
                 hash_of("part it { box -20 0 8 44 10 14 }; look it { model it }", (Pose){0}));
}

Test(model, along_spreads_a_block_evenly_about_the_origin)
{
    cr_expect_eq(hash_of("part it { along 96 30 { ball 0 0 8 8 } }; look it { model it }", (Pose){0}),
                 hash_of("part it { ball -32 0 8 8; ball 0 0 8 8; ball 32 0 8 8 }; look it { model it }", (Pose){0}));
}

Test(model, only_a_styled_look_sees_the_style)
{
    const char *const styled =
        "part it { box 0 0 0 9 9 9; when style 2 3 { ball 0 0 20 5 } }; look it { model it; is styled }";
    const char *const plain = "part it { box 0 0 0 9 9 9; when style 2 3 { ball 0 0 20 5 } }; look it { model it }";
    cr_expect_neq(hash_of(styled, (Pose){.style = STYLE_EASTERN}), hash_of(styled, (Pose){0}));
    cr_expect_eq(hash_of(styled, (Pose){.style = STYLE_CENTRAL}), hash_of(styled, (Pose){0}));
    cr_expect_eq(hash_of(plain, (Pose){.style = STYLE_EASTERN}), hash_of(plain, (Pose){0}));
}

Test(model, team_and_pane_surfaces_get_masks_and_others_none)
{
    Art *art = test_art("part a { box 0 0 0 20 20 20 }; look plain { model a }\n"
                        "part b { mat team; use a }; look team { model b }\n"
                        "part c { mat pane; use a }; look pane { model c }");
    Sprite sprites[] = {test_render(art, "plain", (Pose){0}), test_render(art, "team", (Pose){0}),
                        test_render(art, "pane", (Pose){0})};
    for (size_t i = 0; i < COUNT_OF(sprites); i++) {
        cr_expect_eq(sprites[i].player != NULL, i == 1);
        cr_expect_eq(sprites[i].lamp != NULL, i == 2);
        cr_expect_not_null(sprites[i].shadow);
        sprite_free(&sprites[i]);
    }
    art_destroy(art);
}

Test(model, what_has_no_decay_stays_as_it_fell)
{
    Art *art = test_art("part it { joint fall 0 0 0 { box 0 0 0 9 9 30 } }; anim fall { key 0 fall=0; key 1 fall=90 }\n"
                        "look it { model it; clip die 4 500 fall }");
    cr_expect_eq(art_frame(art, 0, (Pose){.animation = ANIMATION_DECAY}),
                 art_frame(art, 0, (Pose){.animation = ANIMATION_DIE, .phase = 1}));
    art_destroy(art);
}

Test(model, a_fault_is_reported_with_its_file_line_and_cause)
{
    static const char *const CASES[][2] = {
        {"part a {\n box 0 0 0 1 1 }", "expected 'box X Y Z"},
        {"part a {\n box 0 0 0 1 1 2Q }", "'2Q' is not a number"},
        {"part a {\n box 0 0 0 1 1 L+ }", "is not a number"},
        {"part wall { }; part a {\n fit wal 0 0 0 1 1 1 }", "did you mean 'wall'"},
        {"part a {\n mat marble }", "no material 'marble'"},
        {"part a { }; look a { model a\n span z }", "expected 'span"},
        {"look a { model a }\npart a { fit a 0 0 0 9999L+9 9999W+9 9 }", "use itself"},
        {"look a { model a }\npart a { along 9999 1 { along 9999 1 { } } }", "200000 statements"},
        {"look a { model a; is styled }\npart a { when style 3 { ball 2000 0 0 1 } }", "1000 units"},
        {"part a { }\npart b {", "never closed"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error = {{0}};
        cr_assert_null(test_try_art(CASES[i][0], &error), "%s", CASES[i][0]);
        cr_expect(strstr(error.message, "models/test.txt:2") != NULL && strstr(error.message, CASES[i][1]) != NULL,
                  "%s", error.message);
    }
}

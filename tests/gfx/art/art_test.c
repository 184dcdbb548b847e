// The pack's models against the pack's rules.
#include "io/pack/embedded.h"
#include "tests/gfx/art/test_art.h"
#include "tests/support/rules.h"

#include <criterion/criterion.h>
#include <string.h>

enum {
    ICON_SIDE = 32,
    MOST_COLUMNS = 139
};

static const UnitType *find_type(const Rules *rules, uint32_t id)
{
    for (uint32_t civ = 0; civ < rules->civ_count; civ++) {
        if (rules->civs[civ].units[id].kind != UNIT_KIND_ABSENT) {
            return &rules->civs[civ].units[id];
        }
    }
    return NULL;
}

static LookId look_of(const Art *art, int32_t unit)
{
    return art_find_look(art, (ArtSubject){.unit = unit, .unit_class = NO_ID, .footprint = 1});
}

Test(art, every_unit_building_and_missile_of_the_pack_has_a_look_of_its_own_id)
{
    Art *art = test_art_of_pack();
    Rules *rules = test_rules("");
    for (uint32_t id = 0; id < rules->unit_count; id++) {
        if (find_type(rules, id) != NULL) {
            cr_expect(art_shows_unit(art, (int32_t)id), "%u %s", id, rules->unit_names[id].script);
        }
    }
    rules_destroy(rules);
    art_destroy(art);
}

Test(art, every_technology_that_is_researched_has_an_icon_that_no_other_has)
{
    Art *art = test_art_of_pack();
    Rules *rules = test_rules("");
    LIST(FrameKey) seen = {0};
    for (uint32_t id = 0; id < rules->tech_count; id++) {
        if (!rules->techs[id].exists || rules->techs[id].location == NO_ID) {
            continue;
        }
        const FrameKey key = art_tech_icon(art, (int32_t)id, ICON_SIDE);
        bool fresh = art_shows_tech(art, (int32_t)id);
        for (uint32_t i = 0; i < seen.count; i++) {
            fresh = fresh && seen.items[i] != key;
        }
        cr_expect(fresh, "%u %s", id, rules->tech_names[id].script);
        LIST_PUSH(&seen, key);
    }
    cr_expect_gt(seen.count, 100);
    LIST_FREE(&seen);
    rules_destroy(rules);
    art_destroy(art);
}

Test(art, whatever_is_trained_turns_walks_and_leaves_something_and_no_two_share_a_look)
{
    Art *art = test_art_of_pack();
    Rules *rules = test_rules("");
    int32_t *users = memory_alloc(art_look_count(art), sizeof *users);
    for (uint32_t id = 1; id < rules->unit_count; id++) {
        const UnitType *type = find_type(rules, id);
        if (type == NULL || type->train_at == NO_ID || type->speed <= 0 || type->unit_class == CLASS_VILLAGER) {
            continue;
        }
        const LookId look = look_of(art, (int32_t)id);
        const LookInfo *info = art_look(art, look);
        const FrameKey standing = art_frame(art, look, (Pose){0});
        cr_expect(info->directions == 8 && info->clips[ANIMATION_WALK].frames > 1, "%s", info->name);
        cr_expect_neq(art_frame(art, look, (Pose){.animation = ANIMATION_DEAD}), standing, "%s", info->name);
        cr_expect(users[look] == 0 || strcmp(rules->unit_names[id].shown, rules->unit_names[users[look]].shown) == 0,
                  "%u and %d are both %s", id, users[look], info->name);
        users[look] = (int32_t)id;
    }
    memory_free(users);
    rules_destroy(rules);
    art_destroy(art);
}

Test(art, the_orders_have_icons_and_only_buildings_have_styles)
{
    static const char *const NAMES[] = {"formation-line", "formation-staggered",
                                        "formation-box",  "formation-flank",
                                        "lock",           "unlock",
                                        "reseed",         "all-clear",
                                        "unload",         "drop-relic",
                                        "relic",          "flare",
                                        "trade",          "split",
                                        "farm-ring",      "wall-ring",
                                        "idle-soldier"};
    Art *art = test_art_of_pack();
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        cr_expect_neq(art_named_icon(art, NAMES[i], ICON_SIDE), art_named_icon(art, "no-such", ICON_SIDE), "%s",
                      NAMES[i]);
    }
    const LookId house = test_look(art, "house");
    const FrameKey knight = art_frame(art, test_look(art, "knight"), (Pose){0});
    cr_expect_eq(art_restyle(art, knight, STYLE_EASTERN), knight);
    cr_expect_eq(art_restyle(art, art_frame(art, house, (Pose){0}), STYLE_EASTERN),
                 art_frame(art, house, (Pose){.style = STYLE_EASTERN}));
    cr_expect_neq(art_frame(art, house, (Pose){0}), art_frame(art, house, (Pose){.style = STYLE_EASTERN}));
    art_destroy(art);
}

Test(art, no_line_of_the_model_files_is_too_long_to_read)
{
    for (uint32_t i = 0; i < PACK_FILE_COUNT; i++) {
        const PackFile *file = &PACK_FILES[i];
        size_t longest = 0;
        for (size_t at = 0, start = 0; strncmp(file->name, "models/", strlen("models/")) == 0 && at < file->size;
             at++) {
            start = file->bytes[at] == '\n' ? at + 1 : start;
            longest = at + 1 - start > longest ? at + 1 - start : longest;
        }
        cr_expect_leq(longest, MOST_COLUMNS, "%s", file->name);
    }
}

// The share of the pixels of either sprite that differ plainly from the other's.
static double difference(const Sprite *a, const Sprite *b)
{
    enum {
        SIDE = 1024,
        PLAIN_STEP = 40
    };
    Image images[] = {image_create(SIDE, SIDE), image_create(SIDE, SIDE)};
    sprite_draw_body(a, &images[0], SIDE / 2, SIDE * 3 / 4, sprite_player_colour(1));
    sprite_draw_body(b, &images[1], SIDE / 2, SIDE * 3 / 4, sprite_player_colour(1));
    uint32_t covered = 0;
    uint32_t differing = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const Rgba p = images[0].pixels[i];
        const Rgba q = images[1].pixels[i];
        covered += p.a > 0 || q.a > 0;
        differing += abs_i32(p.r - q.r) + abs_i32(p.g - q.g) + abs_i32(p.b - q.b) + abs_i32(p.a - q.a) > PLAIN_STEP;
    }
    image_free(&images[0]);
    image_free(&images[1]);
    return (double)differing / max_u32(covered, 1);
}

static void expect_different(const Art *art, FrameKey first, FrameKey second, const char *what, double least)
{
    Sprite a = sprite_task_finish(sprite_task_create(art, first));
    Sprite b = sprite_task_finish(sprite_task_create(art, second));
    const double found = difference(&a, &b);
    cr_expect_geq(found, least, "%s differs by only %.2f", what, found);
    sprite_free(&a);
    sprite_free(&b);
}

Test(long_art, every_upgrade_of_a_unit_shows)
{
    Art *art = test_art_of_pack();
    Rules *rules = test_rules("");
    for (uint32_t i = 0; i < rules->effect_command_count; i++) {
        const EffectCommand command = rules->effect_commands[i];
        const UnitType *type = command.type == EFFECT_UPGRADE_UNIT ? find_type(rules, (uint32_t)command.b) : NULL;
        if (type != NULL && type->speed > 0 && type->train_at != NO_ID) {
            expect_different(art, art_frame(art, look_of(art, command.a), (Pose){0}),
                             art_frame(art, look_of(art, command.b), (Pose){0}), rules->unit_names[command.b].script,
                             0.1);
        }
    }
    rules_destroy(rules);
    art_destroy(art);
}

Test(long_art, every_building_differs_from_style_to_style)
{
    Art *art = test_art_of_pack();
    uint32_t styled = 0;
    for (uint32_t look = 0; look < art_look_count(art); look++) {
        const LookInfo *info = art_look(art, (LookId)look);
        for (Style style = 1; info->styled && info->size > 0 && style < STYLE_COUNT; style++) {
            expect_different(art, art_frame(art, (LookId)look, (Pose){.style = style - 1}),
                             art_frame(art, (LookId)look, (Pose){.style = style}), info->name, 0.2);
            styled++;
        }
    }
    cr_expect_gt(styled, 150);
    art_destroy(art);
}

Test(long_art, a_house_and_a_town_centre_change_with_each_age_in_each_style)
{
    static const char *const LINES[][4] = {
        {"house", "house_feudal", "house_castle", "house_imperial"},
        {"town_centre", "town_centre_feudal", "town_centre_castle", "town_centre_imperial"}};
    Art *art = test_art_of_pack();
    for (uint32_t i = 0; i < COUNT_OF(LINES) * 3 * STYLE_COUNT; i++) {
        const char *const *ages = &LINES[i / (3 * STYLE_COUNT)][i % 3];
        const Pose pose = {.style = (Style)(i / 3 % STYLE_COUNT)};
        expect_different(art, art_frame(art, test_look(art, ages[0]), pose),
                         art_frame(art, test_look(art, ages[1]), pose), ages[1], 0.2);
    }
    art_destroy(art);
}

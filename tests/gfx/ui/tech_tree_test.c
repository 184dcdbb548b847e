#include "gfx/ui/effect_words.h"
#include "gfx/ui/tech_tree.h"
#include "io/pack/embedded.h"
#include "io/settings.h"
#include "tests/support/scene.h"

#include <criterion/criterion.h>
#include <string.h>

static const TreeNode *node_of(const TechTree *tree, const TestMatch *match, const char *unit)
{
    for (const TreeNode *node = tree->nodes.items; node < tree->nodes.items + tree->nodes.count; node++) {
        if (node->offer.kind != OFFER_TECH && node->offer.subject == scene_type(match, unit)) {
            return node;
        }
    }
    return NULL;
}

static void check_the_britons(SceneOptions options)
{
    const TestMatch *match = scene_start_with("size 8\n", options);
    TechTree tree = {0};
    tech_tree_make(&tree, match->rules, rules_find_civ(match->rules, word_from("britons")));
    const TreeNode *champion = node_of(&tree, match, "champion");
    cr_assert(champion->available && champion->age == 3 && champion->home == scene_type(match, "barracks"));
    cr_assert_eq(&tree.nodes.items[champion->parent], node_of(&tree, match, "two-handed-swordsman"));
    cr_assert_eq(node_of(&tree, match, "villager")->age, 0);
    cr_assert_eq(node_of(&tree, match, "archer")->age, 1);
    cr_assert_eq(node_of(&tree, match, "castle")->offer.price[RESOURCE_STONE], 650);
    cr_assert(node_of(&tree, match, "longbowman")->available);
    cr_assert_not(node_of(&tree, match, "paladin")->available);
    cr_assert_null(node_of(&tree, match, "samurai"));
    tech_tree_free(&tree);

    uint8_t *levels = tech_tree_upgrade_levels(match->rules);
    cr_assert(levels[scene_type(match, "knight")] == 0 && levels[scene_type(match, "paladin")] == 2 &&
              levels[scene_type(match, "champion")] == 4);
    memory_free(levels);
}

Test(tech_tree, the_britons_have_their_lines_in_their_ages)
{
    check_the_britons((SceneOptions){0});
}

Test(tech_tree, the_originals_rules_give_the_same)
{
    check_the_britons((SceneOptions){.original_rules = true});
}

Test(tech_tree, a_technology_is_described_from_its_effect)
{
    const TestMatch *match = scene_start("size 8\n");
    const FileSource pack = pack_source();
    Strings strings = {0};
    Error error;
    cr_assert(strings_add(&strings, &pack, DEFAULT_LANGUAGE, &error));
    const Phrase words =
        effect_in_words(&strings, NULL, match->rules, match->rules->techs[scene_tech(match, "ri-loom")].effect);
    cr_assert_not_null(strstr(words.chars, "Hit points +15: villagers"), "%s", words.chars);
    cr_assert_not_null(strstr(words.chars, "Melee armour +1: villagers"), "%s", words.chars);
    strings_free(&strings);
}

// The drawing order, and who is hidden in it, against their slow twins.
#include "core/random.h"
#include "gfx/render/hiding.h"

#include <criterion/criterion.h>

enum {
    SIDE = 40 * COORD_ONE,
    UNITS = 2000,
    TREES = 300
};

typedef struct Crowd {
    Frame unit, tree;
    Props props;
    Point places[UNITS + TREES];
} Crowd;

// Solid in a chequer of squares.
static Sprite chequered(SpriteBox box)
{
    const Sprite sprite = {.box = box, .body = memory_alloc(sprite_box_area(box), sizeof(Rgba))};
    for (int32_t i = 0; i < box.width * box.height; i++) {
        sprite.body[i].a = (i % box.width / 16 + i / box.width / 16) % 3 != 0 ? UINT8_MAX : 0;
    }
    return sprite;
}

static Crowd *make_crowd(uint64_t seed)
{
    Crowd *crowd = memory_alloc(1, sizeof *crowd);
    crowd->unit.sprite = chequered((SpriteBox){-10, -40, 20, 44});
    crowd->tree.sprite = chequered((SpriteBox){-40, -380, 80, 390});
    Random random = random_stream(seed, 0, 0, 0);
    for (uint32_t i = 0; i < UNITS + TREES; i++) {
        // Coarse, so that many have the same depth.
        crowd->places[i].x = (Coord)random_below(&random, 160) * (SIDE / 160);
        crowd->places[i].y = (Coord)random_below(&random, 160) * (SIDE / 160);
        const Prop prop = {.frame = i < UNITS ? &crowd->unit : &crowd->tree,
                           .foot = project(map_point(crowd->places[i]), 0),
                           .entity = (1 + i * 7 % (UNITS + TREES)) << GENERATION_BITS,
                           .owner = (PlayerId)(i % 4),
                           .tier = i % 9 == 0 ? TIER_LYING : TIER_STANDING,
                           .grip = i < UNITS ? GRIP_UNIT : GRIP_FIXED};
        props_add(&crowd->props, &prop, crowd->places[i]);
    }
    props_sort(&crowd->props);
    return crowd;
}

static void free_crowd(Crowd *crowd)
{
    sprite_free(&crowd->unit.sprite);
    sprite_free(&crowd->tree.sprite);
    props_free(&crowd->props);
    memory_free(crowd);
}

static Coord depth_at(const Crowd *crowd, uint32_t place)
{
    const Point at = crowd->places[crowd->props.order.items[place].index];
    return at.x + at.y;
}

static bool comes_before(const Crowd *crowd, uint32_t first, uint32_t second)
{
    const Prop *a = props_at(&crowd->props, first);
    const Prop *b = props_at(&crowd->props, second);
    if (a->tier != b->tier) {
        return a->tier < b->tier;
    }
    if (depth_at(crowd, first) != depth_at(crowd, second)) {
        return depth_at(crowd, first) < depth_at(crowd, second);
    }
    return a->grip != b->grip ? a->grip < b->grip : a->entity < b->entity;
}

Test(props, go_by_tier_exact_depth_grip_and_id)
{
    Crowd *crowd = make_crowd(1);
    uint32_t wrong = 0;
    for (uint32_t n = 1; n < UNITS + TREES; n++) {
        wrong += !comes_before(crowd, n - 1, n) || props_depth(&crowd->props, n) != depth_at(crowd, n);
    }
    cr_expect_eq(wrong, 0);
    free_crowd(crowd);
}

// Every later prop in turn.
static bool twin_is_covered(const Crowd *crowd, uint32_t place, PixelPoint point)
{
    for (uint32_t ahead = place + 1;
         ahead < UNITS + TREES && depth_at(crowd, ahead) - depth_at(crowd, place) <= COVER_DEPTH; ahead++) {
        const Prop *cover = props_at(&crowd->props, ahead);
        const Box box = prop_box(cover);
        if (cover->grip == GRIP_FIXED && cover->tier == TIER_STANDING &&
            sprite_is_solid(&cover->frame->sprite, floor_to_int(point.x - box.x), floor_to_int(point.y - box.y))) {
            return true;
        }
    }
    return false;
}

Test(props, the_hidden_are_those_that_a_search_of_everything_finds_and_cost_a_few_tests_each)
{
    const Box view = {-1000, 300, 1900, 1100};
    Crowd *crowd = make_crowd(2);
    Hiding hiding = {0};
    hiding_search(&hiding, &crowd->props, view);
    uint32_t found = 0;
    uint32_t wrong = 0;
    for (uint32_t place = 0; place < UNITS + TREES; place++) {
        const Prop *prop = props_at(&crowd->props, place);
        uint32_t covered = 0;
        for (uint32_t i = 0;
             prop->grip == GRIP_UNIT && prop->tier == TIER_STANDING && prop->owner != GAIA && i < HIDING_PROBES; i++) {
            covered +=
                box_contains(view, hiding_probe(prop, i)) && twin_is_covered(crowd, place, hiding_probe(prop, i));
        }
        const bool listed = found < hiding.hidden.count && hiding.hidden.items[found] == place;
        found += listed;
        wrong += listed != (covered >= 2);
    }
    cr_expect(wrong == 0 && found > 100, "%u wrong of %u", wrong, found);
    cr_expect_leq(hiding.tests, 8 * UNITS);
    hiding_free(&hiding);
    free_crowd(crowd);
}

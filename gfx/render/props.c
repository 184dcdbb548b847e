#include "gfx/render/props.h"

enum {
    DEPTH_BITS = 28,
    GRIP_BITS = 2,
    TIER_BITS = 2,
    TIE_BITS = ID_BITS + 1,
    KEY_BITS = TIER_BITS + DEPTH_BITS + GRIP_BITS + TIE_BITS,
    DIGIT_BITS = 9,
    DIGITS = 1 << DIGIT_BITS
};

void props_clear(Props *props)
{
    props->list.count = 0;
    props->order.count = 0;
}

void props_free(Props *props)
{
    LIST_FREE(&props->list);
    LIST_FREE(&props->order);
    LIST_FREE(&props->spare);
}

void props_add(Props *props, const Prop *prop, Point at)
{
    const uint64_t depth = (uint64_t)clamp_i32(at.x + at.y, 0, (1 << DEPTH_BITS) - 1);
    const uint64_t rank = ((uint64_t)prop->tier << DEPTH_BITS | depth) << GRIP_BITS | prop->grip;
    LIST_PUSH(&props->order, (PropOrder){rank << TIE_BITS | entity_id(prop->entity), props->list.count});
    LIST_PUSH(&props->list, *prop);
}

void props_sort(Props *props)
{
    _Static_assert((KEY_BITS + DIGIT_BITS - 1) / DIGIT_BITS % 2 == 0, "the last pass must end in the first list");
    const uint32_t count = props->order.count;
    LIST_RESERVE(&props->spare, count);
    PropOrder *from = props->order.items;
    PropOrder *to = props->spare.items;
    for (uint32_t shift = 0; shift < KEY_BITS; shift += DIGIT_BITS) {
        uint32_t starts[DIGITS + 1] = {0};
        for (uint32_t i = 0; i < count; i++) {
            starts[(from[i].key >> shift) % DIGITS + 1]++;
        }
        for (uint32_t digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (uint32_t i = 0; i < count; i++) {
            to[starts[(from[i].key >> shift) % DIGITS]++] = from[i];
        }
        PropOrder *sorted = to;
        to = from;
        from = sorted;
    }
}

Coord props_depth(const Props *props, uint32_t n)
{
    return (Coord)(props->order.items[n].key >> (TIE_BITS + GRIP_BITS) & ((1U << DEPTH_BITS) - 1));
}

Box prop_box(const Prop *prop)
{
    const SpriteBox box = prop->frame->sprite.box;
    return (Box){prop->foot.x + (float)box.left, prop->foot.y - prop->lift + (float)box.top, (float)box.width,
                 (float)box.height};
}

// Whether the body has a solid pixel within that many of the point, across and down.
static bool body_is_near(const Prop *prop, PixelPoint point, int32_t reach)
{
    const Sprite *sprite = &prop->frame->sprite;
    const Box box = prop_box(prop);
    const int32_t column = floor_to_int(point.x - box.x);
    const int32_t row = floor_to_int(point.y - box.y);
    for (int32_t y = max_i32(row - reach, 0); y <= min_i32(row + reach, sprite->box.height - 1); y++) {
        for (int32_t x = max_i32(column - reach, 0); x <= min_i32(column + reach, sprite->box.width - 1); x++) {
            if (sprite_is_solid(sprite, x, y)) {
                return true;
            }
        }
    }
    return false;
}

static bool stands_on(const Prop *prop, PixelPoint point)
{
    const MapPoint offset = unproject((PixelPoint){point.x - prop->foot.x, point.y - prop->foot.y}, 0);
    return fabsf(offset.x) * 2 < (float)prop->footprint[0] && fabsf(offset.y) * 2 < (float)prop->footprint[1];
}

// 0 for a miss. Within one grip, a hit on the body beats one beside it.
static int32_t hit_strength(const Prop *prop, PixelPoint point, float slack)
{
    if (prop->grip == GRIP_NONE) {
        return 0;
    }
    if (body_is_near(prop, point, 0)) {
        return prop->grip * 2;
    }
    const bool beside = prop->grip == GRIP_UNIT ? body_is_near(prop, point, (int32_t)slack) : stands_on(prop, point);
    return beside ? prop->grip * 2 - 1 : 0;
}

const Prop *props_pick(const Props *props, PixelPoint point, float slack)
{
    const Prop *best = NULL;
    int32_t best_strength = 1;
    for (uint32_t n = 0; n < props->order.count; n++) {
        const int32_t strength = hit_strength(props_at(props, n), point, slack);
        if (strength >= best_strength) {
            best = props_at(props, n);
            best_strength = strength;
        }
    }
    return best;
}

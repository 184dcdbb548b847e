#include "gfx/render/hiding.h"

#include <string.h>

enum {
    SQUARE_PIXELS = 64
};

typedef struct Search {
    Hiding *hiding;
    const Props *props;
    Box view;
    int32_t columns, rows;
} Search;

static int32_t square_of(float offset, int32_t count)
{
    return clamp_i32(floor_to_int(offset / SQUARE_PIXELS), 0, count - 1);
}

static void file_cover(const Search *search, uint32_t place)
{
    Hiding *hiding = search->hiding;
    const Box box = prop_box(props_at(search->props, place));
    const int32_t first_column = square_of(box.x - search->view.x, search->columns);
    const int32_t last_column = square_of(box_right(box) - search->view.x, search->columns);
    const int32_t last_row = square_of(box_bottom(box) - search->view.y, search->rows);
    for (int32_t row = square_of(box.y - search->view.y, search->rows); row <= last_row; row++) {
        for (int32_t column = first_column; column <= last_column; column++) {
            uint32_t *last = &hiding->squares.items[row * search->columns + column];
            LIST_PUSH(&hiding->links, (CoverLink){place, *last});
            *last = hiding->links.count;
        }
    }
}

static bool is_covered(const Search *search, uint32_t place, PixelPoint point)
{
    Hiding *hiding = search->hiding;
    const int32_t square = square_of(point.y - search->view.y, search->rows) * search->columns +
                           square_of(point.x - search->view.x, search->columns);
    uint32_t next = box_contains(search->view, point) ? hiding->squares.items[square] : 0;
    // The links run from the front backwards, so the first that is behind the unit ends the search.
    for (; next != 0 && hiding->links.items[next - 1].place > place; next = hiding->links.items[next - 1].next) {
        const uint32_t ahead = hiding->links.items[next - 1].place;
        const Prop *cover = props_at(search->props, ahead);
        const Box box = prop_box(cover);
        hiding->tests++;
        if (sprite_is_solid(&cover->frame->sprite, floor_to_int(point.x - box.x), floor_to_int(point.y - box.y)) &&
            props_depth(search->props, ahead) - props_depth(search->props, place) <= COVER_DEPTH) {
            return true;
        }
    }
    return false;
}

PixelPoint hiding_probe(const Prop *unit, uint32_t which)
{
    return (PixelPoint){unit->foot.x, unit->foot.y + (float)unit->frame->sprite.box.top * (0.2F + 0.3F * (float)which)};
}

static bool is_hidden(const Search *search, uint32_t place)
{
    uint32_t covered = 0;
    for (uint32_t i = 0; i < HIDING_PROBES; i++) {
        covered += is_covered(search, place, hiding_probe(props_at(search->props, place), i)) ? 1 : 0;
    }
    return covered * 2 > HIDING_PROBES;
}

void hiding_search(Hiding *hiding, const Props *props, Box view)
{
    const Search search = {hiding, props, view, (int32_t)view.width / SQUARE_PIXELS + 1,
                           (int32_t)view.height / SQUARE_PIXELS + 1};
    const uint32_t squares = (uint32_t)(search.columns * search.rows);
    LIST_RESERVE(&hiding->squares, squares);
    memset(hiding->squares.items, 0, squares * sizeof(uint32_t));
    hiding->hidden.count = hiding->links.count = hiding->tests = 0;
    for (uint32_t place = 0; place < props->order.count; place++) {
        const Prop *prop = props_at(props, place);
        const bool fixed = prop->grip == GRIP_FIXED || (prop->entity != NO_ENTITY && entity_is_thing(prop->entity));
        if (fixed && prop->tier == TIER_STANDING && prop->frame->sprite.box.height > LEAST_COVER_HEIGHT) {
            file_cover(&search, place);
        }
    }
    for (uint32_t place = 0; hiding->links.count > 0 && place < props->order.count; place++) {
        const Prop *prop = props_at(props, place);
        if (prop->grip == GRIP_UNIT && prop->tier == TIER_STANDING && prop->owner != GAIA &&
            is_hidden(&search, place)) {
            LIST_PUSH(&hiding->hidden, place);
        }
    }
}

void hiding_free(Hiding *hiding)
{
    LIST_FREE(&hiding->hidden);
    LIST_FREE(&hiding->squares);
    LIST_FREE(&hiding->links);
}

#include "sim/map/layout.h"

#include "core/check.h"

void layout_init(MapLayout *layout, int32_t side)
{
    CHECK(side >= MIN_MAP_SIDE && side <= MAX_MAP_SIDE);
    size_t tiles = (size_t)side * (size_t)side;
    *layout = (MapLayout){.side = side, .terrain = memory_alloc(tiles, 1), .elevation = memory_alloc(tiles, 1)};
}

void layout_free(MapLayout *layout)
{
    memory_free(layout->terrain);
    memory_free(layout->elevation);
    LIST_FREE(&layout->placements);
    *layout = (MapLayout){0};
}

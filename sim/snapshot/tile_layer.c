#include "sim/snapshot/tile_layer.h"

#include "core/fixed.h"
#include "core/memory.h"

#include <string.h>

void tile_layer_init(TileLayer *layer, int32_t side)
{
    *layer = (TileLayer){.side = side,
                         .row_revisions = memory_alloc((size_t)side, sizeof(uint32_t)),
                         .tiles = memory_alloc((size_t)side, (size_t)side)};
}

void tile_layer_free(TileLayer *layer)
{
    memory_free(layer->row_revisions);
    memory_free(layer->tiles);
    *layer = (TileLayer){0};
}

static void set_row(TileLayer *layer, int32_t y, const uint8_t *tiles, uint32_t revision)
{
    memcpy(&layer->tiles[(int64_t)y * layer->side], tiles, (size_t)layer->side);
    layer->row_revisions[y] = revision;
}

void tile_layer_write_row(TileLayer *layer, int32_t y, const uint8_t *tiles)
{
    if (layer->row_revisions[y] == 0 || memcmp(tile_layer_row(layer, y), tiles, (size_t)layer->side) != 0) {
        set_row(layer, y, tiles, layer->revision + 1);
    }
}

void tile_layer_commit(TileLayer *layer)
{
    for (int32_t y = 0; y < layer->side; y++) {
        layer->revision = max_u32(layer->revision, layer->row_revisions[y]);
    }
}

uint32_t tile_layer_catch_up(TileLayer *copy, const TileLayer *source)
{
    if (copy->tiles == NULL) {
        tile_layer_init(copy, source->side);
    }
    uint32_t copied = 0;
    for (int32_t y = 0; copy->revision != source->revision && y < source->side; y++) {
        if (source->row_revisions[y] > copy->revision) {
            set_row(copy, y, tile_layer_row(source, y), source->row_revisions[y]);
            copied++;
        }
    }
    copy->revision = source->revision;
    return copied;
}

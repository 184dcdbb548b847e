// One byte for each tile, with the revision in which each row last changed. A copy catches up by taking the rows
// that are newer than itself, however many revisions it has missed.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct TileLayer {
    int32_t side;
    uint32_t revision; // the newest of the rows'; 0 before anything was written
    uint32_t *row_revisions;
    uint8_t *tiles;
} TileLayer;

void tile_layer_init(TileLayer *layer, int32_t side);
void tile_layer_free(TileLayer *layer);

// Jobs may write different rows at once. A row that differs joins the revision that the next commit makes.
void tile_layer_write_row(TileLayer *layer, int32_t y, const uint8_t *tiles);
void tile_layer_commit(TileLayer *layer);

// Gives the number of rows copied.
uint32_t tile_layer_catch_up(TileLayer *copy, const TileLayer *source);

static inline const uint8_t *tile_layer_row(const TileLayer *layer, int32_t y)
{
    return &layer->tiles[(int64_t)y * layer->side];
}

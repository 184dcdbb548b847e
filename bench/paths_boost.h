// The peer of the route search: Boost Graph's A*, on the same grid and with the same costs.
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct BoostGrid BoostGrid;

// Terrain 0 is passable.
BoostGrid *boost_grid_create(int32_t width, int32_t height, const uint8_t *terrain, int32_t straight, int32_t diagonal);
void boost_grid_destroy(BoostGrid *grid);

// Finds the shortest route between two passable tiles, each given as y x width + x. Gives its cost, or -1.
int32_t boost_grid_search(BoostGrid *grid, int32_t from, int32_t to);

#ifdef __cplusplus
}
#endif

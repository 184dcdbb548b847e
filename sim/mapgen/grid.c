#include "sim/mapgen/grid.h"

enum {
    INDEX_BITS = 20,
    SHUFFLE_ROUNDS = 4
};

TileRect grid_square(int32_t side, Tile centre, int32_t reach)
{
    Tile low = tile_make(max_i32(centre.x - reach, 0), max_i32(centre.y - reach, 0));
    Tile high = tile_make(min_i32(centre.x + reach, side - 1), min_i32(centre.y + reach, side - 1));
    return (TileRect){low.x, low.y, high.x, high.y};
}

// One pass over the rows, from `first` and in the direction of `step`.
static void sweep(int32_t side, uint16_t *first, ptrdiff_t step)
{
    ptrdiff_t row = step * side;
    uint16_t *at = first;
    for (int32_t y = 0; y < side; y++) {
        int32_t least = GRID_FAR;
        for (int32_t x = 0; x < side; x++) {
            at = first + y * row + x * step;
            if (y > 0) {
                least = min_i32(least, at[-row]);
                least = min_i32(least, at[x > 0 ? -row - step : -row]);
                least = min_i32(least, at[x < side - 1 ? -row + step : -row]);
            }
            least = min_i32(*at, least + 1);
            *at = (uint16_t)least;
        }
    }
}

void grid_spread(int32_t side, uint16_t *values)
{
    sweep(side, values, 1);
    sweep(side, values + (ptrdiff_t)side * side - 1, -1);
}

void grid_label_regions(int32_t side, uint32_t *labels)
{
    Tile *pending = memory_alloc((size_t)side * (size_t)side, sizeof *pending);
    uint32_t label = 1;
    for (int32_t start = 0; start < side * side; start++) {
        if (labels[start] != 1) {
            continue;
        }
        labels[start] = ++label;
        pending[0] = grid_tile(side, start);
        for (uint32_t count = 1; count > 0;) {
            Tile tile = pending[--count];
            for (uint32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
                Tile next = grid_step(tile, direction, 1);
                if (grid_holds(side, next) && labels[grid_index(side, next)] == 1) {
                    labels[grid_index(side, next)] = label;
                    pending[count++] = next;
                }
            }
        }
    }
    memory_free(pending);
}

Shuffle shuffle_start(TileRect rect, Random *random)
{
    Shuffle shuffle = {.rect = rect, .count = (uint32_t)grid_area(rect), .key = (uint64_t)random_next(random) << 32U};
    while ((1U << (2 * shuffle.half_bits)) < shuffle.count) {
        shuffle.half_bits++;
    }
    return shuffle;
}

// A Feistel network permutes the numbers below a power of four; those beyond the rectangle are passed over.
bool shuffle_next(Shuffle *shuffle, Tile *tile)
{
    uint32_t mask = (1U << shuffle->half_bits) - 1;
    while (shuffle->next >> shuffle->half_bits <= mask) {
        uint32_t high = shuffle->next >> shuffle->half_bits;
        uint32_t low = shuffle->next & mask;
        shuffle->next++;
        for (uint32_t round = 0; round < SHUFFLE_ROUNDS; round++) {
            uint32_t mixed = high ^ ((uint32_t)random_mix(shuffle->key + (low * SHUFFLE_ROUNDS + round)) & mask);
            high = low;
            low = mixed;
        }
        uint32_t place = high << shuffle->half_bits | low;
        if (place < shuffle->count) {
            Tile offset = grid_tile(shuffle->rect.x1 - shuffle->rect.x0 + 1, (int32_t)place);
            *tile = tile_make(shuffle->rect.x0 + offset.x, shuffle->rect.y0 + offset.y);
            return true;
        }
    }
    return false;
}

void frontier_push(Frontier *frontier, uint64_t cost, int32_t index)
{
    uint64_t key = cost << INDEX_BITS | (uint32_t)index;
    uint32_t at = frontier->count;
    LIST_PUSH(frontier, key);
    for (; at > 0 && frontier->items[(at - 1) / 2] > key; at = (at - 1) / 2) {
        frontier->items[at] = frontier->items[(at - 1) / 2];
    }
    frontier->items[at] = key;
}

int32_t frontier_pop(Frontier *frontier, uint64_t *cost)
{
    uint64_t *keys = frontier->items;
    uint64_t least = keys[0];
    uint32_t count = --frontier->count;
    uint64_t last = keys[count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < count; child = 2 * at + 1) {
        child += keys[child + 1] < keys[child]; // at worst that is `last`, which still lies there
        if (last <= keys[child]) {
            break;
        }
        keys[at] = keys[child];
        at = child;
    }
    keys[at] = last;
    *cost = least >> INDEX_BITS;
    return (int32_t)(least & ((1U << INDEX_BITS) - 1));
}

int32_t grid_swell(uint64_t key, Tile tile, int32_t wavelength, int32_t height)
{
    int64_t sum = 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        int32_t x = tile.x / wavelength + corner % 2;
        int32_t y = tile.y / wavelength + corner / 2;
        Random random = random_stream(key, (uint32_t)x, (uint32_t)y, 0);
        int32_t weight =
            (wavelength - abs_i32(tile.x - x * wavelength)) * (wavelength - abs_i32(tile.y - y * wavelength));
        sum += (int64_t)weight * random_between(&random, 0, height);
    }
    return (int32_t)(sum / square(wavelength));
}

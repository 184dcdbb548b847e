#include "gfx/render/chunks.h"

#include <stdatomic.h>

enum {
    SHRINKS = 3,
    PAGE_SIDE = 2048,
    MIN_SLOTS = 64,
    BAKES_PER_THREAD = 4,       // at full size; smaller chunks are quicker, so more of them are under way
    UPLOAD_BUDGET_NS = 4000000, // in each frame; twice as much when a quarter of the view is missing
    OVERVIEW_WIDTH = 1024,
    MAX_OVERVIEW_CELL = 64
};

typedef struct ChunkState {
    uint16_t slot; // one more than its place in the pool, or 0
    bool current;  // what is in the slot, or being baked, shows the ground as it is now
    bool baking;
} ChunkState;

typedef struct Slot {
    ChunkState *chunk;
    uint32_t used_frame;
    Patch patch;
} Slot;

// The chunks of one size.
typedef struct Pool {
    ChunkState *states;
    LIST(Slot) slots;
    LIST(Texture) pages;
} Pool;

typedef struct Baking {
    Chunk chunk;
    GroundBake *bake; // the job's, until it sets `done`
    Image image;
    _Atomic bool done;
} Baking;

struct Chunks {
    const Display *display;
    Jobs *jobs;
    const GroundTextures *textures;
    const GroundMap *map;
    ChunkRange range;
    Pool pools[SHRINKS];
    LIST(Baking *) bakings;
    uint32_t frame;
    uint32_t in_view, missing; // in the last frame

    Image overview;
    Texture overview_texture;
    Patch overview_patch;
    int32_t overview_cell; // its pixels along the side of a chunk
};

static int32_t range_columns(ChunkRange range)
{
    return range.x1 - range.x0 + 1;
}

static int32_t range_count(ChunkRange range)
{
    return max_i32(range_columns(range), 0) * max_i32(range.y1 - range.y0 + 1, 0);
}

static Chunk range_chunk(ChunkRange range, int32_t index, int32_t shrink)
{
    return (Chunk){range.x0 + index % range_columns(range), range.y0 + index / range_columns(range), shrink};
}

static ChunkRange range_within(ChunkRange range, ChunkRange bounds)
{
    return (ChunkRange){max_i32(range.x0, bounds.x0), max_i32(range.y0, bounds.y0), min_i32(range.x1, bounds.x1),
                        min_i32(range.y1, bounds.y1)};
}

static ChunkState *state_of(const Chunks *chunks, Chunk chunk)
{
    const ChunkRange range = chunks->range;
    return &chunks->pools[chunk.shrink].states[(chunk.y - range.y0) * range_columns(range) + chunk.x - range.x0];
}

static void paint_overview(Chunks *chunks)
{
    const ChunkRange range = chunks->range;
    const int32_t cell = clamp_i32((OVERVIEW_WIDTH - 2 * GUTTER) / range_columns(range), 1, MAX_OVERVIEW_CELL);
    const float step = (float)CHUNK_PIXELS / (float)cell;
    Image *image = &chunks->overview;
    *image = image_create(range_columns(range) * cell, (range.y1 - range.y0 + 1) * cell);
    for (int32_t y = 0; y < image->height; y++) {
        for (int32_t x = 0; x < image->width; x++) {
            const PixelPoint pixel = {((float)(range.x0 * cell + x) + 0.5F) * step,
                                      ((float)(range.y0 * cell + y) + 0.5F) * step};
            const MapPoint at = unproject(pixel, ground_elevation(chunks->map, unproject(pixel, 0)));
            const bool on_map = fminf(at.x, at.y) >= 0 && fmaxf(at.x, at.y) < (float)chunks->map->side;
            image->pixels[y * image->width + x] =
                on_map ? ground_minimap_colour(chunks->map, (int32_t)at.x, (int32_t)at.y) : BLACK;
        }
    }
    chunks->overview_cell = cell;
    texture_reserve(&chunks->overview_texture, chunks->display, image->width + 2 * GUTTER, image->height + 2 * GUTTER,
                    true);
    chunks->overview_patch = texture_write(&chunks->overview_texture, 0, 0, image, EDGE_REPEATED);
}

Chunks *chunks_create(const Display *display, Jobs *jobs, const GroundTextures *textures, const GroundMap *map)
{
    Chunks *chunks = memory_alloc(1, sizeof *chunks);
    const int16_t last = (int16_t)(map->side - 1);
    *chunks = (Chunks){.display = display,
                       .jobs = jobs,
                       .textures = textures,
                       .map = map,
                       .range = ground_chunks_touched(map, (TileRect){0, 0, last, last})};
    for (int32_t shrink = 0; shrink < SHRINKS; shrink++) {
        chunks->pools[shrink].states = memory_alloc((size_t)range_count(chunks->range), sizeof(ChunkState));
    }
    paint_overview(chunks);
    return chunks;
}

static bool bake_chunk(void *context, Worker *worker)
{
    (void)worker;
    Baking *baking = context;
    if (!ground_bake_step(baking->bake)) {
        return false;
    }
    baking->image = ground_bake_finish(baking->bake);
    baking->bake = NULL;
    atomic_store_explicit(&baking->done, true, memory_order_release);
    return true;
}

static void baking_destroy(Baking *baking)
{
    if (baking->bake != NULL) {
        ground_bake_cancel(baking->bake);
    }
    image_free(&baking->image);
    memory_free(baking);
}

void chunks_destroy(Chunks *chunks)
{
    for (uint32_t i = 0; i < chunks->bakings.count; i++) {
        jobs_cancel_background(chunks->jobs, bake_chunk, chunks->bakings.items[i]);
        baking_destroy(chunks->bakings.items[i]);
    }
    LIST_FREE(&chunks->bakings);
    for (int32_t shrink = 0; shrink < SHRINKS; shrink++) {
        Pool *pool = &chunks->pools[shrink];
        for (uint32_t i = 0; i < pool->pages.count; i++) {
            texture_free(&pool->pages.items[i]);
        }
        LIST_FREE(&pool->pages);
        LIST_FREE(&pool->slots);
        memory_free(pool->states);
    }
    texture_free(&chunks->overview_texture);
    image_free(&chunks->overview);
    memory_free(chunks);
}

void chunks_touch(Chunks *chunks, TileRect tiles)
{
    const ChunkRange range = range_within(ground_chunks_touched(chunks->map, tiles), chunks->range);
    for (int32_t shrink = 0; shrink < SHRINKS; shrink++) {
        for (int32_t i = 0; i < range_count(range); i++) {
            state_of(chunks, range_chunk(range, i, shrink))->current = false;
        }
    }
}

// A new slot while the pool may grow or all are in use, and otherwise the one that has been unused longest.
static uint32_t claim_slot(const Chunks *chunks, Pool *pool)
{
    uint32_t oldest = 0;
    for (uint32_t i = 1; i < pool->slots.count; i++) {
        oldest = pool->slots.items[i].used_frame < pool->slots.items[oldest].used_frame ? i : oldest;
    }
    if (pool->slots.count < max_u32(MIN_SLOTS, chunks->in_view * 3 / 2) ||
        pool->slots.items[oldest].used_frame + 1 >= chunks->frame) {
        LIST_PUSH(&pool->slots, (Slot){0});
        return pool->slots.count - 1;
    }
    *pool->slots.items[oldest].chunk = (ChunkState){.baking = pool->slots.items[oldest].chunk->baking};
    return oldest;
}

static void install(Chunks *chunks, const Baking *baking)
{
    Pool *pool = &chunks->pools[baking->chunk.shrink];
    ChunkState *state = state_of(chunks, baking->chunk);
    const uint32_t index = state->slot != 0 ? state->slot - 1U : claim_slot(chunks, pool);
    const int32_t pitch = baking->image.width + 2 * GUTTER;
    const int32_t across = PAGE_SIDE / pitch;
    const int32_t place = (int32_t)index % (across * across);
    const uint32_t page = index / (uint32_t)(across * across);
    if (page == pool->pages.count) {
        LIST_PUSH(&pool->pages, (Texture){0});
        texture_reserve(&pool->pages.items[page], chunks->display, PAGE_SIDE, PAGE_SIDE, true);
    }
    const Patch patch = texture_write(&pool->pages.items[page], place % across * pitch, place / across * pitch,
                                      &baking->image, EDGE_REPEATED);
    pool->slots.items[index] = (Slot){state, chunks->frame, patch};
    state->slot = (uint16_t)(index + 1);
    state->baking = false;
}

static void collect_bakes(Chunks *chunks)
{
    const uint64_t budget_ns = chunks->missing * 4 >= chunks->in_view ? 2 * UPLOAD_BUDGET_NS : UPLOAD_BUDGET_NS;
    const uint64_t until_ns = jobs_now_ns() + budget_ns;
    uint32_t left = 0;
    for (uint32_t i = 0; i < chunks->bakings.count; i++) {
        Baking *baking = chunks->bakings.items[i];
        if (atomic_load_explicit(&baking->done, memory_order_acquire) && (left == i || jobs_now_ns() < until_ns)) {
            install(chunks, baking);
            baking_destroy(baking);
        } else {
            chunks->bakings.items[left++] = baking;
        }
    }
    chunks->bakings.count = left;
}

// False for the corners of the picture, which are black however high the hills.
static bool shows_map(const Chunks *chunks, Chunk chunk)
{
    const float reach = (float)CHUNK_PIXELS / TILE_PIXELS_WIDE / 2 + (float)CHUNK_PIXELS / TILE_PIXELS_HIGH / 2;
    const PixelPoint middle = {((float)chunk.x + 0.5F) * CHUNK_PIXELS, ((float)chunk.y + 0.5F) * CHUNK_PIXELS};
    const MapPoint low = unproject(middle, 0);
    const MapPoint high = unproject(middle, GROUND_MAX_ELEVATION);
    return fminf(high.x, high.y) > -reach && fmaxf(low.x, low.y) < (float)chunks->map->side + reach;
}

// Marks the chunks as in use and starts baking those that need it. Gives the number that are not up to date.
static uint32_t want_range(Chunks *chunks, ChunkRange range, int32_t shrink, bool urgent)
{
    const uint32_t limit = jobs_thread_count(chunks->jobs) * (urgent ? BAKES_PER_THREAD : 1U) << (uint32_t)shrink;
    uint32_t missing = 0;
    for (int32_t i = 0; i < range_count(range); i++) {
        const Chunk chunk = range_chunk(range, i, shrink);
        ChunkState *state = state_of(chunks, chunk);
        if (state->slot != 0) {
            chunks->pools[shrink].slots.items[state->slot - 1].used_frame = chunks->frame;
        }
        if ((state->current && !state->baking) || !shows_map(chunks, chunk)) {
            continue;
        }
        missing++;
        if (!state->baking && chunks->bakings.count < limit) {
            Baking *baking = memory_alloc(1, sizeof *baking);
            baking->chunk = chunk;
            baking->bake = ground_bake_create(chunks->textures, chunks->map, chunk);
            state->baking = true;
            state->current = true;
            LIST_PUSH(&chunks->bakings, baking);
            (urgent ? jobs_submit_urgent : jobs_submit_background)(chunks->jobs, "chunk-bake", bake_chunk, baking);
        }
    }
    return missing;
}

// The chunk at the size that is wanted, or at another, or its part of the overview.
static Patch best_patch(const Chunks *chunks, Chunk chunk)
{
    for (int32_t tries = 0; tries < SHRINKS; tries++) {
        const ChunkState *state = state_of(chunks, chunk);
        if (state->slot != 0) {
            return chunks->pools[chunk.shrink].slots.items[state->slot - 1].patch;
        }
        chunk.shrink = (chunk.shrink + 1) % SHRINKS;
    }
    const float cell = (float)chunks->overview_cell;
    const Box part = {(float)(chunk.x - chunks->range.x0) * cell, (float)(chunk.y - chunks->range.y0) * cell, cell,
                      cell};
    return patch_part(chunks->overview_patch, &chunks->overview, part);
}

static void draw_from_texture(const Chunks *chunks, const Camera *camera, ChunkRange range, const Texture *texture,
                              Rgba tint, Batch *batch)
{
    for (int32_t i = 0; i < range_count(range); i++) {
        const Chunk chunk = range_chunk(range, i, (int32_t)camera_shrink(camera));
        const Patch patch = best_patch(chunks, chunk);
        if (patch.texture == texture->handle && shows_map(chunks, chunk)) {
            const PixelPoint from = {(float)(chunk.x * CHUNK_PIXELS), (float)(chunk.y * CHUNK_PIXELS)};
            const PixelPoint to = {from.x + CHUNK_PIXELS, from.y + CHUNK_PIXELS};
            batch_add(batch, patch, box_between(camera_to_screen(camera, from), camera_to_screen(camera, to)), tint);
        }
    }
}

static ChunkRange range_showing(const Chunks *chunks, Box picture)
{
    const ChunkRange range = {floor_to_int(picture.x / CHUNK_PIXELS), floor_to_int(picture.y / CHUNK_PIXELS),
                              floor_to_int(box_right(picture) / CHUNK_PIXELS),
                              floor_to_int(box_bottom(picture) / CHUNK_PIXELS)};
    return range_within(range, chunks->range);
}

uint32_t chunks_draw(Chunks *chunks, const Camera *camera, Rgba tint, Batch *batch)
{
    const Box view = camera_view(camera);
    const ChunkRange range = range_showing(chunks, view);
    const int32_t shrink = (int32_t)camera_shrink(camera);
    chunks->frame++;
    collect_bakes(chunks);
    chunks->in_view = (uint32_t)range_count(range);
    chunks->missing = want_range(chunks, range, shrink, true);
    if (chunks->missing == 0) {
        want_range(chunks, range_showing(chunks, box_inset(view, -CHUNK_PIXELS)), shrink, false);
    }
    // Chunks never overlap, so they can go texture by texture.
    draw_from_texture(chunks, camera, range, &chunks->overview_texture, tint, batch);
    for (const Pool *pool = chunks->pools; pool < chunks->pools + SHRINKS; pool++) {
        for (uint32_t page = 0; page < pool->pages.count; page++) {
            draw_from_texture(chunks, camera, range, &pool->pages.items[page], tint, batch);
        }
    }
    return chunks->missing;
}

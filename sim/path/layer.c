#include "sim/path/layer.h"

static PlayerMask access_at(const Layer *layer, const Obstacles *obstacles, Tile tile)
{
    return bit_rows_test(&layer->ground, tile.x, tile.y) ? obstacles->access[tile.y * layer->ground.width + tile.x] : 0;
}

static bool has_view(const Layer *layer, uint32_t player)
{
    return (layer->viewers & player_bit((PlayerId)player)) != 0;
}

// `player` is the one bit of the player whose gates are open, or none.
static void view_build(View *view, const Layer *layer, const Obstacles *obstacles, PlayerMask player)
{
    if (view->open.words == NULL) {
        bit_rows_init(&view->open, layer->open.width, layer->open.height);
        if (player != 0) {
            view->joined = memory_alloc(regions_label_limit(&layer->regions), sizeof *view->joined);
        }
    }
    bit_rows_copy(&view->open, &layer->open);
    for (uint32_t i = 0; i < obstacles->gates.count; i++) {
        Tile gate = obstacles->gates.items[i];
        bit_rows_set(&view->open, gate.x, gate.y, (access_at(layer, obstacles, gate) & player) != 0);
    }
    jump_rows_build(&view->jumps, &view->open);
}

void view_copy_tiles(View *to, const View *from)
{
    if (to->open.words == NULL) {
        bit_rows_init(&to->open, from->open.width, from->open.height);
    }
    bit_rows_copy(&to->open, &from->open);
    jump_rows_copy(&to->jumps, &from->jumps);
}

void view_set(View *view, Tile tile, bool open)
{
    if (bit_rows_test(&view->open, tile.x, tile.y) != open) {
        bit_rows_set(&view->open, tile.x, tile.y, open);
        jump_rows_set(&view->jumps, tile, open);
    }
}

void view_free(View *view)
{
    bit_rows_free(&view->open);
    jump_rows_free(&view->jumps);
    memory_free(view->joined);
    LIST_FREE(&view->merged);
}

// Also points the label straight at its root.
static Region root_of(View *view, Region label)
{
    Region root = label;
    while (view->joined[root] != 0) {
        root = view->joined[root];
    }
    if (root != label) {
        view->joined[label] = root;
    }
    return root;
}

static void join_through(View *view, const Regions *regions, Tile gate)
{
    for (Heading heading = 0; heading < HEADINGS; heading += 2) {
        Tile side = tile_step(gate, heading, 1);
        if (!bit_rows_test(&view->open, side.x, side.y)) {
            continue;
        }
        Region from = root_of(view, regions_label(regions, gate));
        Region to = root_of(view, regions_label(regions, side));
        if (from != to) {
            view->joined[from] = to;
            LIST_PUSH(&view->merged, from);
        }
    }
}

// Gates are few, so this starts afresh.
static void view_join_regions(View *view, const Regions *regions, const Obstacles *obstacles)
{
    for (uint32_t i = 0; i < view->merged.count; i++) {
        view->joined[view->merged.items[i]] = 0;
    }
    view->merged.count = 0;
    for (uint32_t i = 0; i < obstacles->gates.count; i++) {
        Tile gate = obstacles->gates.items[i];
        if (bit_rows_test(&view->open, gate.x, gate.y)) {
            join_through(view, regions, gate);
        }
    }
    // Latest first, so that each finds its root in two steps.
    for (uint32_t i = view->merged.count; i-- > 0;) {
        root_of(view, view->merged.items[i]);
    }
}

// Makes the views that are missing, and joins each player's regions through its gates.
static void open_gates(Layer *layer, const Obstacles *obstacles)
{
    for (uint32_t player = 0; player < MAX_PLAYERS; player++) {
        const PlayerMask bit = player_bit((PlayerId)player);
        if ((obstacles->gate_users & bit) != 0 && !has_view(layer, player)) {
            view_build(&layer->gated[player], layer, obstacles, bit);
            layer->viewers |= bit;
        }
        if (has_view(layer, player)) {
            view_join_regions(&layer->gated[player], &layer->regions, obstacles);
        }
    }
}

void layer_build(Layer *layer, const Obstacles *obstacles, Worker *worker)
{
    if (!layer->built) {
        layer->landmarks = landmarks_make(&layer->ground, worker);
        layer->built = true;
    }
    regions_build(&layer->regions, &layer->open);
    for (uint32_t i = 0; i < obstacles->gates.count; i++) {
        if (access_at(layer, obstacles, obstacles->gates.items[i]) != 0) {
            regions_set(&layer->regions, obstacles->gates.items[i], TILE_GATE);
        }
    }
    view_build(&layer->gateless, layer, obstacles, 0);
    layer->viewers = 0;
    open_gates(layer, obstacles);
}

void layer_update(Layer *layer, const Obstacles *obstacles, const Tile *changes, uint32_t count)
{
    bool gates_affected = false;
    for (uint32_t i = 0; i < count; i++) {
        const Tile tile = changes[i];
        const PlayerMask access = access_at(layer, obstacles, tile);
        const TileKind closed = access == 0 ? TILE_BLOCKED : TILE_GATE;
        gates_affected |= regions_set(&layer->regions, tile, access == ACCESS_OPEN ? TILE_OPEN : closed);
        view_set(&layer->gateless, tile, access == ACCESS_OPEN);
        for (uint32_t player = 0; player < MAX_PLAYERS; player++) {
            if (has_view(layer, player)) {
                view_set(&layer->gated[player], tile, (access & player_bit((PlayerId)player)) != 0);
            }
        }
    }
    if (gates_affected) {
        open_gates(layer, obstacles);
    }
}

void layer_free(Layer *layer)
{
    bit_rows_free(&layer->ground);
    bit_rows_free(&layer->open);
    memory_free(layer->landmarks);
    regions_free(&layer->regions);
    view_free(&layer->gateless);
    for (uint32_t player = 0; player < MAX_PLAYERS; player++) {
        view_free(&layer->gated[player]);
    }
}

#include "sim/systems/formation.h"

#include "sim/workspace.h"

enum {
    MIN_SPACING = COORD_RATIO(7, 10),
    AXIS_LENGTH = 1024
};

typedef struct Frame {
    Point destination;
    Point forward; // of AXIS_LENGTH
    Point right;
    Coord spacing;
} Frame;

// Sorts by the position along the axis, then by place in the command.
static uint64_t key_along(const World *world, uint32_t member, Point axis)
{
    Point at = world->units.at[world->workspace->rows.items[member]];
    int64_t along = ((int64_t)at.x * axis.x + (int64_t)at.y * axis.y) / AXIS_LENGTH;
    return (uint64_t)(along + INT32_MAX) << 32U | member;
}

static Frame frame_for(const World *world, uint32_t count, Point destination)
{
    const Workspace *workspace = world->workspace;
    Frame frame = {.destination = destination, .spacing = MIN_SPACING};
    int64_t x = 0;
    int64_t y = 0;
    for (uint32_t i = 0; i < count; i++) {
        Row row = workspace->rows.items[i];
        x += world->units.at[row].x;
        y += world->units.at[row].y;
        frame.spacing = max_i32(frame.spacing, 2 * unit_stats(world, row)->body_radius << BODY_RADIUS_SHIFT);
    }
    Point centre = {(Coord)(x / count), (Coord)(y / count)};
    frame.forward = angle_vector(vector_angle(point_subtract(destination, centre)), AXIS_LENGTH);
    frame.right = (Point){-frame.forward.y, frame.forward.x};
    return frame;
}

// `ahead` and `aside` are in half spacings from the destination. A slot that is blocked, or cut off from the
// destination, moves towards it until it is not.
static Point slot_at(const World *world, const Frame *frame, Row row, int64_t ahead, int64_t aside)
{
    const PathMap *paths = world->caches.paths;
    Walker walker = unit_walker(world, row);
    Point offset = {(Coord)((ahead * frame->forward.x + aside * frame->right.x) * frame->spacing / (2 * AXIS_LENGTH)),
                    (Coord)((ahead * frame->forward.y + aside * frame->right.y) * frame->spacing / (2 * AXIS_LENGTH))};
    if (!unit_has(world, row, TRAIT_MOBILE)) {
        return point_add(frame->destination, offset);
    }
    Region region = path_map_region(paths, walker, point_tile(frame->destination));
    for (uint32_t attempt = 0; attempt < 8; attempt++) {
        Point slot = world_clamp(world, point_add(frame->destination, offset));
        if (region == 0 || path_map_region(paths, walker, point_tile(slot)) == region) {
            return slot;
        }
        offset = (Point){offset.x * 3 / 4, offset.y * 3 / 4};
    }
    return frame->destination;
}

void formation_assign(World *world, Point destination)
{
    Workspace *workspace = world->workspace;
    KeyList *keys = &workspace->keys;
    uint32_t count = workspace->rows.count;
    CHECK(count > 0);
    LIST_RESERVE(&workspace->slots, count);
    Frame frame = frame_for(world, count, destination);
    keys->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        LIST_PUSH(keys, key_along(world, i, (Point){-frame.forward.x, -frame.forward.y}));
    }
    sort_keys(keys, &workspace->spare_keys);

    uint32_t width = max_u32(min_u32(square_root(2 * (uint64_t)count - 1) + 1, count), 1);
    uint32_t ranks = (count + width - 1) / width;
    for (uint32_t rank = 0; rank < ranks; rank++) {
        KeyList *files = &workspace->rank_keys;
        files->count = 0;
        for (uint32_t i = rank * width; i < min_u32((rank + 1) * width, count); i++) {
            LIST_PUSH(files, key_along(world, (uint32_t)keys->items[i], frame.right));
        }
        sort_keys(files, &workspace->spare_keys);
        for (uint32_t file = 0; file < files->count; file++) {
            uint32_t member = (uint32_t)files->items[file];
            workspace->slots.items[member] =
                slot_at(world, &frame, workspace->rows.items[member], (int64_t)ranks - 1 - 2 * (int64_t)rank,
                        2 * (int64_t)file + 1 - files->count);
        }
    }
}

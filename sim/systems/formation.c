#include "sim/systems/formation.h"

#include "sim/workspace.h"

enum {
    MIN_SPACING = COORD_RATIO(7, 10),
    FLANK_GAP = 4 * COORD_ONE,
    AXIS_LENGTH = 1024,
    ARM_SHIFT = 60, // a member's key is its arm, its position along an axis, and its place in the command
    POSITION_SHIFT = 28,
    MEMBER_MASK = (1 << POSITION_SHIFT) - 1
};

typedef enum Company {
    COMPANY_ARMY,
    COMPANY_FLEET,
    COMPANY_WORKERS,
    COMPANY_COUNT
} Company;

typedef enum Arm {
    ARM_CAVALRY,
    ARM_INFANTRY,
    ARM_MISSILES,
    ARM_SUPPORT
} Arm;

// One company on its way. Its members are the workspace's `keys`. Until they are settled, their slots hold how far
// each is ahead (x) and to the right (y) of the formation's middle.
typedef struct Group {
    World *world;
    KeyList *members;
    Slot *slots;
    bool queued;
    Formation formation;
    Point destination;
    Coord rear;           // how far behind the destination the army ends, or 0 if there is none
    Point forward, right; // of AXIS_LENGTH
} Group;

static Row row_of(const Group *group, uint64_t key)
{
    return group->world->workspace->rows.items[key & MEMBER_MASK];
}

static Company company_of(const UnitStats *stats)
{
    if (stats_are_of_ship(stats)) {
        return COMPANY_FLEET;
    }
    return (stats->traits & (TRAIT_WORKER | TRAIT_TRADES)) != 0 ? COMPANY_WORKERS : COMPANY_ARMY;
}

static Arm arm_of(const UnitStats *stats)
{
    if ((stats->traits & TRAIT_ARMED) == 0 || (stats_are_of_machine(stats) && !stats_are_of_ship(stats))) {
        return ARM_SUPPORT;
    }
    if (stats->reach > 2 * COORD_ONE) {
        return ARM_MISSILES;
    }
    return stats->unit_class == CLASS_CAVALRY || stats->unit_class == CLASS_SCOUT ? ARM_CAVALRY : ARM_INFANTRY;
}

// Where the member will be when this order begins.
static Point start_of(const Group *group, Row row)
{
    const World *world = group->world;
    if (!group->queued || world->units.order[row] == ORDER_NONE) {
        return world->units.at[row];
    }
    Point at = world->units.order_at[row];
    for (uint32_t link = world->units.next_order[row]; link != 0; link = world->orders.rows[link].next) {
        at = world->orders.rows[link].order.at;
    }
    return at;
}

static uint64_t key_along(const Group *group, uint64_t member, Point axis)
{
    Point at = start_of(group, row_of(group, member));
    int64_t along = ((int64_t)at.x * axis.x + (int64_t)at.y * axis.y) / AXIS_LENGTH;
    return (uint64_t)(along + INT32_MAX) << POSITION_SHIFT | (member & MEMBER_MASK);
}

static void face_and_sort(Group *group)
{
    KeyList *members = group->members;
    int64_t x = 0;
    int64_t y = 0;
    for (uint32_t i = 0; i < members->count; i++) {
        x += start_of(group, row_of(group, members->items[i])).x;
        y += start_of(group, row_of(group, members->items[i])).y;
    }
    Point centre = {(Coord)(x / max_u32(members->count, 1)), (Coord)(y / max_u32(members->count, 1))};
    group->forward = angle_vector(vector_angle(point_subtract(group->destination, centre)), AXIS_LENGTH);
    group->right = (Point){-group->forward.y, group->forward.x};
    for (uint32_t i = 0; i < members->count; i++) {
        uint64_t arm = arm_of(unit_stats(group->world, row_of(group, members->items[i])));
        members->items[i] =
            arm << ARM_SHIFT | key_along(group, members->items[i], (Point){-group->forward.x, -group->forward.y});
    }
    sort_keys(members, &group->world->workspace->spare_keys);
}

static Coord spacing_of(const Group *group, uint32_t begin, uint32_t end)
{
    Coord spacing = MIN_SPACING;
    for (uint32_t i = begin; i < end; i++) {
        spacing = max_i32(spacing, 2 * unit_stats(group->world, row_of(group, group->members->items[i]))->body_radius
                                       << BODY_RADIUS_SHIFT);
    }
    return group->formation == FORMATION_STAGGERED ? 2 * spacing : spacing;
}

// The members from `begin` to `end`, from left to right.
static const KeyList *sort_across(const Group *group, uint32_t begin, uint32_t end)
{
    KeyList *files = &group->world->workspace->keys_in_hand;
    files->count = 0;
    for (uint32_t i = begin; i < end; i++) {
        LIST_PUSH(files, key_along(group, group->members->items[i], group->right));
    }
    sort_keys(files, &group->world->workspace->spare_keys);
    return files;
}

// Each arm begins a new rank. Returns how far the last rank is behind the first.
static Coord lay_out_ranks(const Group *group)
{
    const KeyList *members = group->members;
    uint32_t width = square_root(2 * (uint64_t)members->count - 1) + 1;
    Coord depth = 0;
    Coord last_spacing = 0;
    for (uint32_t begin = 0, end = 0, rank = 0; begin < members->count; begin = end, rank++) {
        while (end < min_u32(begin + width, members->count) &&
               members->items[end] >> ARM_SHIFT == members->items[begin] >> ARM_SHIFT) {
            end++;
        }
        Coord spacing = spacing_of(group, begin, end);
        depth += rank > 0 ? max_i32(spacing, last_spacing) : 0;
        last_spacing = spacing;
        const KeyList *files = sort_across(group, begin, end);
        for (int32_t file = 0, count = (int32_t)files->count; file < count; file++) {
            Coord aside = (2 * file + 1 - count) * (spacing / 2);
            if (group->formation == FORMATION_STAGGERED && count % 2 == (int32_t)width % 2) {
                aside += rank % 2 == 0 ? 0 : spacing / 2;
            } else if (group->formation == FORMATION_FLANK && members->count > 1) {
                aside += 2 * file + (int32_t)(rank % 2) < count ? -FLANK_GAP / 2 : FLANK_GAP / 2;
            }
            group->slots[files->items[file] & MEMBER_MASK].at = (Point){-depth, aside};
        }
    }
    return depth;
}

// Square rings, filled from the middle with the last arms, so that those who fight by hand end up outside.
static void lay_out_box(const Group *group)
{
    Coord spacing = spacing_of(group, 0, group->members->count);
    uint32_t left = group->members->count;
    for (int32_t side = square_root(left - 1) % 2 == 0 ? 1 : 2; left > 0; side += 2) {
        int32_t places = max_i32(4 * (side - 1), 1);
        int32_t count = min_i32(places, (int32_t)left);
        left -= (uint32_t)count;
        const KeyList *files = sort_across(group, left, left + (uint32_t)count);
        for (int32_t i = 0; i < count; i++) {
            // From the left edge to the right, by turns along the front and the back.
            int32_t place = i * places / count;
            int32_t column = place < side ? 0 : min_i32((place - side) / 2 + 1, side - 1);
            int32_t line = (place - side) % 2 * (side - 1);
            line = column == 0 ? place : column == side - 1 ? place - (places - side) : line;
            group->slots[files->items[i] & MEMBER_MASK].at =
                (Point){(side - 1 - 2 * line) * (spacing / 2), (2 * column + 1 - side) * (spacing / 2)};
        }
    }
}

// A slot that is blocked, or cut off from the destination, moves towards it until it is not.
static Point settle(const Group *group, Row row, Point slot)
{
    const World *world = group->world;
    Walker walker = unit_walker(world, row);
    Point offset = {(Coord)(((int64_t)slot.x * group->forward.x + (int64_t)slot.y * group->right.x) / AXIS_LENGTH),
                    (Coord)(((int64_t)slot.x * group->forward.y + (int64_t)slot.y * group->right.y) / AXIS_LENGTH)};
    Region region = unit_has(world, row, TRAIT_MOBILE)
                        ? path_map_region(world->caches.paths, walker, point_tile(group->destination))
                        : 0;
    for (uint32_t attempt = 0; attempt < 8; attempt++) {
        Point at = world_clamp(world, point_add(group->destination, offset));
        if (region == 0 || path_map_region(world->caches.paths, walker, point_tile(at)) == region) {
            return at;
        }
        offset = (Point){offset.x * 3 / 4, offset.y * 3 / 4};
    }
    return group->destination;
}

// All go as slowly as the slowest, but that those with further to go hurry, so as to arrive with the rest.
static void set_paces(const Group *group)
{
    const KeyList *members = group->members;
    Coord slowest = INT32_MAX;
    Coord ticks = 1;
    for (uint32_t i = 0; i < members->count; i++) {
        Row row = row_of(group, members->items[i]);
        Coord speed = unit_stats(group->world, row)->speed;
        if (speed > 0) {
            slowest = min_i32(slowest, speed);
            ticks = max_i32(
                ticks, point_distance(start_of(group, row), group->slots[members->items[i] & MEMBER_MASK].at) / speed);
        }
    }
    for (uint32_t i = 0; slowest != INT32_MAX && i < members->count; i++) {
        Row row = row_of(group, members->items[i]);
        Slot *slot = &group->slots[members->items[i] & MEMBER_MASK];
        Coord pace = max_i32(point_distance(start_of(group, row), slot->at) / ticks, slowest);
        slot->pace = (uint16_t)(pace < unit_stats(group->world, row)->speed ? pace : 0);
    }
}

static void form_up(Group *group, Company company)
{
    const KeyList *members = group->members;
    group->formation =
        company == COMPANY_WORKERS ? FORMATION_LINE : group->world->units.formation[row_of(group, members->items[0])];
    face_and_sort(group);
    Coord depth = 0;
    if (group->formation == FORMATION_BOX) {
        lay_out_box(group);
    } else {
        depth = lay_out_ranks(group);
    }
    Coord front = company == COMPANY_WORKERS && group->rear > 0 ? -group->rear : depth / 2;
    for (uint32_t i = 0; i < members->count; i++) {
        Slot *slot = &group->slots[members->items[i] & MEMBER_MASK];
        group->rear = company == COMPANY_ARMY ? max_i32(group->rear, COORD_ONE - slot->at.x - front) : group->rear;
        *slot = (Slot){settle(group, row_of(group, members->items[i]), (Point){slot->at.x + front, slot->at.y}), 0};
    }
    if (company != COMPANY_WORKERS) {
        set_paces(group);
    }
}

void formation_assign(World *world, Point destination, bool queued)
{
    Workspace *workspace = world->workspace;
    LIST_RESERVE(&workspace->slots, workspace->rows.count);
    Group group = {.world = world,
                   .members = &workspace->keys,
                   .slots = workspace->slots.items,
                   .queued = queued,
                   .destination = destination};
    for (Company company = 0; company < COMPANY_COUNT; company++) {
        group.members->count = 0;
        for (uint32_t i = 0; i < workspace->rows.count; i++) {
            if (company_of(unit_stats(world, workspace->rows.items[i])) == company) {
                LIST_PUSH(group.members, i);
            }
        }
        if (group.members->count > 0) {
            form_up(&group, company);
        }
    }
}

#include "ai/executor/force.h"

Member *force_next(const Force *force, uint32_t *cursor)
{
    while (*cursor < force->among->count) {
        Member *member = &force->among->items[(*cursor)++];
        if (member->duty.role == ROLE_GROUP && member->duty.group == force->group) {
            return member;
        }
    }
    return NULL;
}

static void add(Force *force, const World *world, Row soldier)
{
    ForceKind kind = {world->units.maker[soldier], world->units.type[soldier], 1};
    const UnitStats *stats = unit_stats(world, soldier);
    force->speed = stats->speed > 0 && (force->speed == 0 || stats->speed < force->speed) ? stats->speed : force->speed;
    force->reach = max_i32(force->reach, stats->reach);
    force->engines += stats_raze(stats);
    force->size++;
    for (uint32_t i = 0; i < force->kind_count; i++) {
        if (force->kinds[i].maker == kind.maker && force->kinds[i].type == kind.type) {
            force->kinds[i].count++;
            return;
        }
    }
    if (force->kind_count < MAX_FORCE_KINDS) {
        force->kinds[force->kind_count++] = kind;
    }
}

Force force_of(Thought *thought, uint32_t group)
{
    Census *census = &thought->census;
    Force force = {.group = (uint8_t)group,
                   .among = thought_group(thought, group)->afloat ? &census->warships : &census->soldiers};
    int64_t x = 0;
    int64_t y = 0;
    uint32_t cursor = 0;
    for (const Member *member; (member = force_next(&force, &cursor)) != NULL;) {
        add(&force, thought->world, member->row);
        x += member->at.x;
        y += member->at.y;
    }
    Point middle = {(Coord)(x / max_u32(force.size, 1)), (Coord)(y / max_u32(force.size, 1))};
    const Member *leader = NULL;
    cursor = 0;
    for (const Member *member; (member = force_next(&force, &cursor)) != NULL;) {
        leader = leader == NULL || span(member->at, middle) < span(leader->at, middle) ? member : leader;
    }
    if (leader != NULL) {
        force.centre = leader->at;
        force.turf = turf_of(thought, leader);
    }
    return force;
}

int64_t force_strength(const Thought *thought, const Force *force, Coord radius)
{
    int64_t strength = 0;
    uint32_t cursor = 0;
    for (const Member *member; (member = force_next(force, &cursor)) != NULL;) {
        strength += span(member->at, force->centre) <= radius ? intelligence_strength(thought->world, member->row) : 0;
    }
    return strength;
}

#include "ai/executor/posts.h"

enum {
    MUSTER_GAP = TILES(12), // from home, towards the middle of the map
    REST_TICKS = SECONDS(12),
    MOST_SENTRIES = 4, // posted in one thought
    SENTRY_SLACK = TILES(4),
    FARTHEST_SENTRY = 50,
    POST_KINDS = 6
};

typedef struct Post {
    Point at;
    int32_t priority;
} Post;

// The sites with a priority above 0, the highest first. Gives how many there are.
static uint32_t list_posts(const Thought *thought, Post posts[POST_KINDS])
{
    static const struct {
        StrategicNumber priority;
        UnitTypeId form;
    } KINDS[POST_KINDS] = {
        {SN_TOWN_DEFEND_PRIORITY, TOWN_CENTER_ID},  {SN_GOLD_DEFEND_PRIORITY, MINING_CAMP_ID},
        {SN_STONE_DEFEND_PRIORITY, MINING_CAMP_ID}, {SN_FORAGE_DEFEND_PRIORITY, MILL_ID},
        {SN_RELIC_DEFEND_PRIORITY, MONASTERY_ID},   {SN_DOCK_DEFEND_PRIORITY, DOCK_ID},
    };
    uint32_t count = 0;
    for (uint32_t kind = 0; kind < POST_KINDS; kind++) {
        int32_t priority = thought->mind->numbers[KINDS[kind].priority];
        const Building *site =
            priority > 0 ? thought_closest_building(thought, KINDS[kind].form, thought->mind->home) : NULL;
        if (site != NULL) {
            uint32_t place = count++;
            for (; place > 0 && posts[place - 1].priority < priority; place--) {
                posts[place] = posts[place - 1];
            }
            posts[place] = (Post){site->at, priority};
        }
    }
    return count;
}

static bool is_off_duty(const Member *soldier)
{
    return soldier->duty.role == ROLE_DEFEND || (soldier->duty.role == ROLE_NONE && soldier->order == ORDER_NONE);
}

// Enlists one that has chased an enemy away from the point, or stands idle away from a post that it must keep.
static bool recall(Thought *thought, Member *soldier, Point to, Coord radius, bool keeps_post)
{
    Duty *duty = &soldier->duty;
    bool out = duty->role == ROLE_DEFEND && duty->target != NO_ENTITY;
    bool idle = soldier->order == ORDER_NONE;
    if (soldier->commanded || (duty->role == ROLE_DEFEND && thought->world->tick - duty->since <= REST_TICKS)) {
        return false;
    }
    if ((out || (idle && keeps_post)) && span(soldier->at, to) > radius) {
        thought_assign(thought, soldier, ROLE_DEFEND, NO_ENTITY, to);
        thought_enlist(thought, soldier, ORDER_ATTACK_MOVE);
        return true;
    }
    if (idle) {
        thought_assign(thought, soldier, ROLE_NONE, NO_ENTITY, soldier->at);
    }
    return false;
}

// Takes the soldiers with the lowest ids, and gives the place of the first that is left.
static uint32_t man_posts(Thought *thought)
{
    Members *soldiers = &thought->census.soldiers;
    uint32_t groups = (uint32_t)thought_number(thought, SN_NUMBER_DEFEND_GROUPS, 0, MAX_GROUPS);
    uint32_t size = (uint32_t)thought_number(thought, SN_MAXIMUM_DEFEND_GROUP_SIZE, 1, MAX_POPULATION);
    size = max_u32(size, (uint32_t)thought_number(thought, SN_MINIMUM_DEFEND_GROUP_SIZE, 1, MAX_POPULATION));
    Coord radius =
        TILES(thought_number(thought, SN_DEFENSE_DISTANCE, 1, FARTHEST_SENTRY) + 2 + (int32_t)square_root(size));
    Post posts[POST_KINDS];
    uint32_t count = groups > 0 ? list_posts(thought, posts) : 0;
    uint32_t next = 0;
    for (uint32_t group = 0; group < groups && count > 0; group++) {
        Point at = posts[group % count].at;
        for (uint32_t manned = 0; manned < size && next < soldiers->count; next++) {
            if (is_off_duty(&soldiers->items[next])) {
                manned++;
                (void)recall(thought, &soldiers->items[next], at, radius, true);
            }
        }
        thought_command(thought, (Command){.kind = COMMAND_ATTACK_MOVE, .at = at});
    }
    return next;
}

// A sentry's bearing and distance follow from its id, so it keeps them.
static void post_sentries(Thought *thought, uint32_t first)
{
    int32_t distance = thought_number(thought, SN_SENTRY_DISTANCE, 0, FARTHEST_SENTRY);
    uint32_t spread = (uint32_t)thought_number(thought, SN_SENTRY_DISTANCE_VARIATION, 0, FARTHEST_SENTRY) + 1;
    for (uint32_t i = first, posted = 0; i < thought->census.soldiers.count && posted < MOST_SENTRIES; i++) {
        Member *soldier = &thought->census.soldiers.items[i];
        if (!is_off_duty(soldier)) {
            continue;
        }
        uint32_t lot = (uint32_t)random_mix(soldier->duty.unit);
        Point at =
            point_add(thought->mind->home, angle_vector((Angle)lot, TILES(distance + (int32_t)((lot >> 8U) % spread))));
        bool reachable = thought_reaches(thought, point_tile(at));
        at = reachable ? at : thought->mind->home;
        if (recall(thought, soldier, at, reachable ? SENTRY_SLACK : MUSTER_GAP, true)) {
            thought_command(thought, (Command){.kind = COMMAND_ATTACK_MOVE, .at = at});
            posted++;
        }
    }
}

void posts_direct(Thought *thought)
{
    const int32_t *numbers = thought->mind->numbers;
    Members *soldiers = &thought->census.soldiers;
    uint32_t first = man_posts(thought);
    bool at_centre = numbers[SN_GATHER_IDLE_SOLDIERS_AT_CENTER] == 1;
    bool gathers = at_centre || numbers[SN_GATHER_DEFENSE_UNITS] == 1;
    if (!gathers && numbers[SN_TASK_UNGROUPED_SOLDIERS] == 1) {
        post_sentries(thought, first);
        return;
    }
    Point home = thought->mind->home;
    Point way = point_with_length(point_subtract(thought_map_middle(thought), home), MUSTER_GAP);
    Point muster = at_centre ? thought_map_middle(thought) : world_clamp(thought->world, point_add(home, way));
    muster = at_centre || thought_reaches(thought, point_tile(muster)) ? muster : home;
    Coord radius = TILES(5 + (int32_t)square_root(soldiers->count));
    for (uint32_t i = first; i < soldiers->count; i++) {
        if (is_off_duty(&soldiers->items[i])) {
            (void)recall(thought, &soldiers->items[i], muster, radius, gathers);
        }
    }
    thought_command(thought, (Command){.kind = COMMAND_ATTACK_MOVE, .at = muster});
}

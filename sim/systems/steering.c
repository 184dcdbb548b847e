#include "sim/systems/steering.h"

#include "sim/systems/travel.h"

// Lengths here are in 256ths of a tile, like a body's radius, and forces in 256ths of the unit's speed.
enum {
    FULL_FORCE = 256,
    WALKER_GAIN = 8,  // full force at an overlap of an eighth
    FRICTION = 24,    // less force than this does not move one who stands
    STANDER_GAIN = 4, // gentler, so that a crowd comes to rest

    SMALL_CONTACT = 128, // a small body meets others no further away than this, so it reads only two tiles by two
    MAX_NEIGHBOURS = 24, // on one tile: bounds the cost of a crush
    MOST_TILES = 9,
    QUEUING_GAP = 2 * COORD_ONE,
    RIGHT_OF_WAY = 3, // the insistence from which a walker pushes past other walkers
    LAST_RESORT = 5,  // and through those of its own side
    SIDESTEP_ROOM = COORD_RATIO(45, 100)
};

typedef struct Steering {
    const World *world;
    Row row;
    Point at;
    Point heading; // in coordinates
    int32_t radius;
    int32_t max_contact;
    Posture posture;
    uint8_t insistence;
    Point push;
    Point sidestep;
} Steering;

// Within 3% of the true length.
static inline int32_t rough_length(Point vector)
{
    int32_t longer = max_i32(abs_i32(vector.x), abs_i32(vector.y));
    int32_t shorter = min_i32(abs_i32(vector.x), abs_i32(vector.y));
    return max_i32(longer, (longer * 29 + shorter * 16) >> 5);
}

static inline int32_t dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

// A quarter turn of `way`, to the side that `away` is on; to the right when it is on neither.
static inline Point across(Point way, Point away)
{
    Point right = {-way.y, way.x};
    return dot(right, away) >= 0 ? right : (Point){-right.x, -right.y};
}

// Round someone who will not move: on the side that the walker is on already, unless there is no room there.
static Point way_round(const Steering *self, Point away)
{
    Point side = across(self->heading, away);
    Point probe = point_add(self->world->units.at[self->row], point_with_length(side, SIDESTEP_ROOM));
    bool room = path_map_passable(self->world->caches.paths, unit_walker(self->world, self->row), point_tile(probe));
    return room ? side : (Point){-side.x, -side.y};
}

static void choose_sidestep(Steering *self, Row other, Posture posture, Point away)
{
    Step heading = self->world->units.heading[other];
    Point other_heading = {heading.x, heading.y};
    if (self->posture == POSTURE_WALKING && dot(self->heading, away) < 0) {
        if (posture == POSTURE_WALKING && dot(self->heading, other_heading) < 0) {
            self->sidestep = across(self->heading, (Point){0, 0}); // both keep right, so they pass
        } else if (posture == POSTURE_BUSY && self->sidestep.x == 0 && self->sidestep.y == 0) {
            self->sidestep = way_round(self, away);
        }
    } else if (self->posture == POSTURE_IDLE && posture == POSTURE_WALKING && dot(other_heading, away) > 0) {
        int32_t length = rough_length(other_heading);
        self->sidestep = across((Point){heading.x * FULL_FORCE / length, heading.y * FULL_FORCE / length}, away);
    }
}

// How hard a walker presses on: once for each time that it has been held up here. Close to what it wants to reach it
// waits its turn instead, unless it has seen a free place there.
static uint8_t insistence(const Units *units, Row walker)
{
    if (units->holdups[walker] == 0) {
        return 0;
    }
    const Goal *goal = &units->goal[walker];
    bool queues = goal->half.x != 0 && units->route_next[walker] + 1 >= units->route_length[walker] &&
                  goal_gap_squared(goal, units->at[walker]) < square(goal->reach + QUEUING_GAP);
    return queues ? 0 : travel_holdups_here(units, walker);
}

// A walker who has been held up shoulders past friends who are at work or have no room to give way, and next time
// goes through them. Later it shoulders past walkers who have waited less, or the slow would stay before a gap for as
// long as the quick kept coming.
static int32_t squeezed_contact(const Steering *self, Row other, Posture posture, int32_t contact)
{
    const Units *units = &self->world->units;
    int32_t shoulders = contact * 5 / 8;
    bool friendly = players_allied(self->world, units->owner[other], units->owner[self->row]);
    if (posture == POSTURE_IDLE || (posture == POSTURE_BUSY && friendly)) {
        return self->insistence == 1 ? shoulders : 0;
    }
    if (posture == POSTURE_WALKING && self->insistence >= LAST_RESORT && friendly) {
        return 0;
    }
    bool has_right_of_way =
        posture == POSTURE_WALKING && self->insistence >= RIGHT_OF_WAY && self->insistence > insistence(units, other);
    return has_right_of_way ? shoulders : contact;
}

static void touch(Steering *self, Row other, Point away, int32_t contact)
{
    const Units *units = &self->world->units;
    Posture posture = unit_posture(units, other);
    if (self->posture == POSTURE_IDLE && posture == POSTURE_WALKING &&
        steering_stands_firm(self->world, self->row, other)) {
        return;
    }
    if (self->posture == POSTURE_WALKING && posture == POSTURE_IDLE &&
        steering_stands_firm(self->world, other, self->row)) {
        posture = POSTURE_BUSY;
    }
    if (away.x == 0 && away.y == 0) {
        // Two on one spot part along a line that both work out alike.
        Entity own = units->id[self->row];
        away = angle_vector((Angle)random_mix(own ^ units->id[other]), own < units->id[other] ? 4 : -4);
    }
    int32_t distance = rough_length(away);
    if (self->insistence > 0) {
        contact = squeezed_contact(self, other, posture, contact);
        if (distance > contact) {
            return;
        }
    }
    int32_t overlap = contact - distance;
    if (self->posture == POSTURE_BUSY) {
        // It yields only to another on the spot, and only when the two are well inside each other.
        overlap = posture == POSTURE_BUSY ? overlap - contact / 3 : 0;
    } else if (self->posture == POSTURE_WALKING && posture == POSTURE_IDLE) {
        overlap /= 4;
    } else if (self->posture == POSTURE_IDLE && posture != POSTURE_WALKING) {
        overlap -= contact / 16; // rubbing shoulders is no reason to move
    }
    int32_t gain = self->posture == POSTURE_WALKING ? WALKER_GAIN : STANDER_GAIN;
    int32_t weight = (max_i32(overlap, 0) * gain * FULL_FORCE * 16) / (contact * distance);
    self->push = point_add(self->push, (Point){away.x * weight / 16, away.y * weight / 16});
    choose_sidestep(self, other, posture, away);
}

static inline Point away_from(const Steering *self, Point other)
{
    return (Point){self->at.x - (other.x >> BODY_RADIUS_SHIFT), self->at.y - (other.y >> BODY_RADIUS_SHIFT)};
}

// The lists of the tiles in reach that anyone is on, and after them a 0.
static uint32_t list_heads(const Steering *self, Link *heads)
{
    const World *world = self->world;
    const Point at = world->units.at[self->row];
    const Coord range = self->max_contact << BODY_RADIUS_SHIFT;
    const int32_t last_y = min_i32(coord_tile(at.y + range), world->side - 1);
    uint32_t count = 0;
    for (int32_t y = max_i32(coord_tile(at.y - range), 0); y <= last_y; y++) {
        const Link *row = survey_heads(&world->caches.survey, y) + coord_tile(at.x - range);
        heads[count] = row[0];
        count += row[0] != 0;
        heads[count] = row[1];
        count += row[1] != 0;
        if (self->max_contact > SMALL_CONTACT) {
            heads[count] = row[2];
            count += row[2] != 0;
        }
    }
    heads[count] = 0;
    return count;
}

// Neither where a tile's list ends nor who touches can be predicted, so all the lists are walked in one loop, whose
// only branch is its end.
static uint32_t list_touching(const Steering *self, Row *touching)
{
    const Units *units = &self->world->units;
    Link heads[MOST_TILES + 2];
    heads[list_heads(self, heads) + 1] = 0;
    uint32_t count = 0;
    uint32_t next_head = 1;
    uint32_t seen = 0; // on this tile
    for (Link link = heads[0]; link != 0;) {
        const Row other = link - 1;
        const Point away = away_from(self, units->at[other]);
        const int32_t contact = min_i32(self->radius + units->radius[other], self->max_contact);
        touching[count] = other;
        const bool touches = (dot(away, away) < contact * contact) & (units->radius[other] != 0) & (other != self->row);
        count += touches;
        const Link next = units->next_body[other];
        const uint32_t stays = 0U - (uint32_t)((next != 0) & (++seen < MAX_NEIGHBOURS));
        link = (next & stays) | (heads[next_head] & ~stays);
        next_head += 1 + stays;
        seen &= stays;
    }
    return count;
}

static void meet_neighbours(Steering *self)
{
    const World *world = self->world;
    Row touching[MOST_TILES * MAX_NEIGHBOURS + 1];
    const uint32_t count = list_touching(self, touching);
    self->insistence = count > 0 && self->posture == POSTURE_WALKING ? insistence(&world->units, self->row) : 0;
    for (uint32_t i = 0; i < count; i++) {
        Row other = touching[i];
        touch(self, other, away_from(self, world->units.at[other]),
              min_i32(self->radius + world->units.radius[other], self->max_contact));
    }
}

Step steering_step(const World *world, Row row)
{
    const Units *units = &world->units;
    Step heading = units->heading[row];
    if (units->radius[row] == 0) {
        return heading;
    }
    Point at = units->at[row];
    Steering self = {
        .world = world,
        .row = row,
        .at = {at.x >> BODY_RADIUS_SHIFT, at.y >> BODY_RADIUS_SHIFT},
        .heading = {heading.x, heading.y},
        .radius = units->radius[row],
        .max_contact = 2 * units->radius[row] > SMALL_CONTACT ? 2 * SMALL_CONTACT : SMALL_CONTACT,
        .posture = unit_posture(units, row),
    };
    meet_neighbours(&self);
    if ((self.push.x | self.push.y | self.sidestep.x | self.sidestep.y) == 0) {
        return heading;
    }
    const UnitStats *stats = unit_stats(world, row);
    // A walker's heading, and so its sidestep, is in coordinates already.
    Point forces = self.posture == POSTURE_WALKING ? self.push : point_add(self.push, self.sidestep);
    if (self.posture != POSTURE_WALKING && rough_length(forces) < FRICTION) {
        return heading;
    }
    int32_t limit = 16 * FULL_FORCE;
    Point step = {clamp_i32(forces.x, -limit, limit) * stats->speed / FULL_FORCE,
                  clamp_i32(forces.y, -limit, limit) * stats->speed / FULL_FORCE};
    if (self.posture == POSTURE_WALKING) {
        step = point_add(step, point_add(self.heading, self.sidestep));
    }
    int32_t length = rough_length(step);
    if (length > stats->speed) {
        int32_t scale = stats->speed * 4096 / length;
        step = (Point){step.x * scale / 4096, step.y * scale / 4096};
    }
    return (Step){(int16_t)step.x, (int16_t)step.y};
}

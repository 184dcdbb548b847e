#include "sim/systems/steering.h"

// Lengths here are in 256ths of a tile, like a body's radius, and forces in 256ths of the unit's speed.
enum {
    FULL_FORCE = 256,
    PUSH_GAIN = 8,
    SMALL_CONTACT = 128, // a small body meets others no further away than this, so it reads only two tiles by two
    MAX_NEIGHBOURS = 48  // in one row of tiles: bounds the cost of a crush
};

typedef struct Steering {
    Entity entity;
    Point at;
    Point heading; // in coordinates
    int32_t radius;
    int32_t max_contact;
    Posture posture;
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

static void choose_sidestep(Steering *self, const Body *other, Point away)
{
    Point other_heading = {other->heading[0], other->heading[1]};
    if (self->posture == POSTURE_WALKING && dot(self->heading, away) < 0) {
        if (other->posture == POSTURE_WALKING && dot(self->heading, other_heading) < 0) {
            self->sidestep = across(self->heading, (Point){0, 0}); // both keep right, so they pass
        } else if (other->posture == POSTURE_BUSY && self->sidestep.x == 0 && self->sidestep.y == 0) {
            self->sidestep = across(self->heading, away);
        }
    } else if (self->posture == POSTURE_IDLE && other->posture == POSTURE_WALKING && dot(other_heading, away) > 0) {
        int32_t scale = FULL_FORCE / rough_length(other_heading);
        self->sidestep = across((Point){other_heading.x * scale, other_heading.y * scale}, away);
    }
}

static void touch(Steering *self, const Body *other, Point away, int32_t contact)
{
    if (away.x == 0 && away.y == 0) {
        // Two on one spot part along a line that both work out alike.
        away = angle_vector((Angle)random_mix(self->entity ^ other->entity), self->entity < other->entity ? 4 : -4);
    }
    int32_t distance = rough_length(away);
    int32_t overlap = contact - distance;
    if (self->posture == POSTURE_BUSY) {
        // It yields only to another on the spot, and only when the two are well inside each other.
        overlap = other->posture == POSTURE_BUSY ? overlap - contact / 3 : 0;
    } else if (self->posture == POSTURE_WALKING && other->posture == POSTURE_IDLE) {
        overlap /= 4;
    }
    int32_t weight = (max_i32(overlap, 0) * PUSH_GAIN * FULL_FORCE * 16) / (contact * distance);
    self->push = point_add(self->push, (Point){away.x * weight / 16, away.y * weight / 16});
    choose_sidestep(self, other, away);
}

static inline void meet_run(Steering *self, BodyRun run)
{
    uint32_t count = min_u32(run.count, MAX_NEIGHBOURS);
    uint64_t touching = 0;
    // Few of the neighbours touch, and which do is unpredictable, so they are picked out without a branch.
    for (uint32_t i = 0; i < count; i++) {
        const Body *other = &run.bodies[i];
        Point away = {self->at.x - (other->at.x >> BODY_RADIUS_SHIFT), self->at.y - (other->at.y >> BODY_RADIUS_SHIFT)};
        int32_t contact = min_i32(self->radius + other->radius, self->max_contact);
        bool touches = (dot(away, away) < contact * contact) & (other->radius != 0) & (other->entity != self->entity);
        touching |= (uint64_t)touches << i;
    }
    for (; touching != 0; touching &= touching - 1) {
        const Body *other = &run.bodies[__builtin_ctzll(touching)];
        Point away = {self->at.x - (other->at.x >> BODY_RADIUS_SHIFT), self->at.y - (other->at.y >> BODY_RADIUS_SHIFT)};
        touch(self, other, away, min_i32(self->radius + other->radius, self->max_contact));
    }
}

Step steering_step(const World *world, Row row)
{
    const Units *units = &world->units;
    const UnitStats *stats = unit_stats(world, row);
    Step heading = units->heading[row];
    if (stats->body_radius == 0 || stats->speed == 0) {
        return heading;
    }
    Point at = units->at[row];
    bool large = 2 * stats->body_radius > SMALL_CONTACT;
    Steering self = {
        .entity = units->id[row],
        .at = {at.x >> BODY_RADIUS_SHIFT, at.y >> BODY_RADIUS_SHIFT},
        .heading = {heading.x, heading.y},
        .radius = stats->body_radius,
        .max_contact = large ? 2 * SMALL_CONTACT : SMALL_CONTACT,
        .posture = unit_posture(units, row),
    };
    Coord range = self.max_contact << BODY_RADIUS_SHIFT;
    int32_t x0 = coord_tile(at.x - range);
    int32_t last_y = min_i32(coord_tile(at.y + range), world->side - 1);
    for (int32_t y = max_i32(coord_tile(at.y - range), 0); y <= last_y; y++) {
        const Survey *survey = &world->caches.survey;
        meet_run(&self, large ? survey_run(survey, x0, x0 + 2, y) : survey_run(survey, x0, x0 + 1, y));
    }
    if ((self.push.x | self.push.y | self.sidestep.x | self.sidestep.y) == 0) {
        return heading;
    }
    // A walker's heading, and so its sidestep, is in coordinates already.
    Point forces = self.posture == POSTURE_WALKING ? self.push : point_add(self.push, self.sidestep);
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

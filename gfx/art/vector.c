#include "gfx/art/vector.h"

static void spin(Vec *from, Vec *towards, float degrees)
{
    if (degrees == 0) {
        return;
    }
    const float cosine = cosf(degrees * (ART_PI / 180));
    const float sine = sinf(degrees * (ART_PI / 180));
    const Vec turned = vec_step(vec_scale(*from, cosine), *towards, sine);
    *towards = vec_step(vec_scale(*towards, cosine), *from, -sine);
    *from = turned;
}

Transform transform_turn(Transform space, float yaw, float pitch, float roll)
{
    spin(&space.x, &space.y, yaw);
    spin(&space.x, &space.z, pitch);
    spin(&space.y, &space.z, roll);
    return space;
}

Transform transform_aim(Transform space, Vec direction)
{
    const Vec z = vec_unit(direction);
    const Vec x = vec_unit(vec_cross(fabsf(z.z) < 0.9F ? vec(0, 0, 1) : vec(1, 0, 0), z));
    return (Transform){transform_direction(&space, x), transform_direction(&space, vec_cross(z, x)),
                       transform_direction(&space, z), space.origin};
}

Transform transform_invert(const Transform *space)
{
    const float factor = 1 / transform_volume(space);
    const Vec a = vec_scale(vec_cross(space->y, space->z), factor);
    const Vec b = vec_scale(vec_cross(space->z, space->x), factor);
    const Vec c = vec_scale(vec_cross(space->x, space->y), factor);
    Transform inverse = {{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}, {0, 0, 0}};
    inverse.origin = vec_scale(transform_direction(&inverse, space->origin), -1);
    return inverse;
}

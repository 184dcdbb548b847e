#include "gfx/render/poses.h"

#include "core/random.h"
#include "gfx/render/box.h"

enum {
    WALKING_STEP = COORD_ONE * TICK_MS / 4000, // a quarter of a tile a second: anything slower is being jostled
    LEAST_WIND_UP_MS = 100,
    DECAY_STARTS_MS = 18000,
    DECAY_MS = 24000,
    STAGGER_MS = 373 // between the clocks of neighbouring ids, so that a crowd does not move as one
};

float moment_since(Moment moment, Tick tick)
{
    const float ticks = (float)(int32_t)(moment.tick - tick) - 1 + moment.blend;
    return ticks > 0 ? ticks * TICK_MS : 0;
}

float moment_cycle(Moment moment, uint32_t period_ms, uint32_t stagger)
{
    const uint32_t whole_ms = (moment.tick * TICK_MS + stagger * STAGGER_MS) % period_ms;
    const float share = ((float)whole_ms + moment.blend * TICK_MS) / (float)period_ms;
    return share - (float)floor_to_int(share);
}

bool unit_is_walking(const UnitView *unit)
{
    return square(unit->step.x) + square(unit->step.y) >= square(WALKING_STEP);
}

static Pose looping(Pose pose, Animation animation, const LookInfo *look, Moment moment)
{
    pose.animation = animation;
    pose.phase = moment_cycle(moment, look->clips[animation].duration_ms, pose.variant);
    return pose;
}

// The wind-up is stretched so that the blow is seen to land when it does. The unit stands until it has reloaded.
static Pose attacking(Pose pose, const UnitView *unit, const LookInfo *look, Moment moment)
{
    const float duration_ms = (float)look->clips[ANIMATION_ATTACK].duration_ms;
    const float since_ms = moment_since(moment, moment.tick - unit->action_ticks);
    const float delay_ms = (float)unit->attack_delay * TICK_MS;
    const float wind_up_ms = delay_ms < LEAST_WIND_UP_MS ? LEAST_WIND_UP_MS : delay_ms;
    pose.animation = ANIMATION_ATTACK;
    pose.phase = since_ms < wind_up_ms ? since_ms / wind_up_ms / 2 : 0.5F + (since_ms - wind_up_ms) / duration_ms;
    return pose.phase < 1 ? pose : looping(pose, ANIMATION_STAND, look, moment);
}

static Pose pose_of_fallen(Entity entity, Angle facing, const LookInfo *look, float age_ms)
{
    const float phase = age_ms / (float)look->clips[ANIMATION_DIE].duration_ms;
    const bool falling = phase < 1 && look->size == 0;
    return (Pose){.animation = falling ? ANIMATION_DIE : ANIMATION_DEAD,
                  .phase = falling ? phase : 0,
                  .facing = facing,
                  .variant = entity_id(entity)};
}

Pose pose_of_remains(Entity entity, Angle facing, const LookInfo *look, float age_ms)
{
    Pose pose = pose_of_fallen(entity, facing, look, age_ms);
    if (look->decays && age_ms >= DECAY_STARTS_MS) {
        pose.animation = ANIMATION_DECAY;
        pose.phase = (age_ms - DECAY_STARTS_MS) / DECAY_MS;
    }
    return pose;
}

static Pose pose_of_active_unit(Pose pose, const UnitView *unit, const LookInfo *look, Moment moment)
{
    if (unit->action == ACTION_ATTACK) {
        return attacking(pose, unit, look, moment);
    }
    if (unit_is_walking(unit)) {
        const bool carrying = unit->laden && figure_has(unit->figure, TRAIT_WORKER | TRAIT_TRADES);
        return looping(pose, carrying ? ANIMATION_CARRY : ANIMATION_WALK, look, moment);
    }
    switch (unit->action) {
    case ACTION_GATHER:
    case ACTION_BUILD:
    case ACTION_REPAIR:
    case ACTION_HEAL:
        return looping(pose, ANIMATION_WORK, look, moment);
    case ACTION_CONVERT:
        return looping(pose, ANIMATION_ATTACK, look, moment);
    default:
        return looping(pose, ANIMATION_STAND, look, moment);
    }
}

Pose pose_of_unit(const UnitView *unit, const LookInfo *look, Moment moment)
{
    Pose pose = {.facing = unit->facing, .variant = entity_id(unit->id), .spent = (float)unit->spent / SHARE_FULL};
    const bool is_known = unit->status == STATUS_ACTIVE && !unit->fogged;
    pose.damage = (uint8_t)(is_known ? (SHARE_FULL - unit->health) * 100 / SHARE_FULL : 0);
    switch (unit->status) {
    case STATUS_PLANNED:
    case STATUS_RISING:
        pose.animation = ANIMATION_BUILD;
        pose.phase = (float)unit->built / SHARE_FULL;
        return pose;
    case STATUS_CARCASS:
        return pose_of_fallen(unit->id, unit->facing, look, moment_since(moment, moment.tick - unit->action_ticks));
    default:
        return unit->fogged ? pose : pose_of_active_unit(pose, unit, look, moment);
    }
}

Pose pose_of_thing(const ThingView *thing, const LookInfo *look, Moment moment)
{
    const Pose pose = {.animation = ANIMATION_DEAD,
                       .variant = (uint16_t)random_mix(thing->index), // or a wood would be planted in stripes
                       .spent = thing->exhausted ? 1 : (float)thing->spent / SHARE_FULL,
                       .shape = thing->variant,
                       .shaped = thing->variant != 0 || thing->figure.unit_class == CLASS_CLIFF ||
                                 thing->figure.unit_class == CLASS_SCENERY};
    return thing->felled || thing->exhausted ? pose : looping(pose, ANIMATION_STAND, look, moment);
}

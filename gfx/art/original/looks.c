// Which of the original's graphics shows a unit doing something, and which of its frames.
#include "gfx/art/original/looks.h"

#include "gfx/art/original/choice.h"
#include "gfx/art/vector.h"
#include "sim/scenario/turning.h"

enum {
    FACING_DOWN = 32 // the Angle that points down the screen, where the original's angles begin
};

enum {
    WALL_POST = 2,
    WALL_ANGLES = 5
};

// The angles of a wall's graphic, as they lie on the screen: rising, falling, a post, across and down.
static const WallJoins WALL_JOINS[WALL_ANGLES] = {0x44, 0x11, 0, 0x88, 0x22};

static Reel reel_of(const OriginalLooks *looks, int32_t graphic)
{
    const Reel none = {.frames = 1, .angles = 1, .frame_ms = 1};
    return (uint32_t)graphic < looks->assets->media.graphics.count ? looks->reels[graphic] : none;
}

// The frame of an attack on which the blow lands.
static uint32_t blow_frame(const DatUnit *unit, Reel reel)
{
    return unit->frame_delay > 0 && unit->frame_delay < reel.frames ? (uint32_t)unit->frame_delay : reel.frames / 2U;
}

static uint32_t duration_ms(const DatUnit *unit, Reel reel, Animation animation)
{
    if (animation == ANIMATION_ATTACK) { // the blow is in the middle of a clip
        return 2 * (reel.frames - blow_frame(unit, reel)) * reel.frame_ms;
    }
    return reel.frames * reel.frame_ms + (animation < ANIMATION_DIE ? reel.pause_ms : 0);
}

// The civilisations differ in their pictures, but hardly in their timing: that of the first with pictures serves all.
static void take_figures(const OriginalLooks *looks, OriginalLook *look)
{
    const DatMedia *media = &looks->assets->media;
    for (uint32_t civ = media->civs.count; civ-- > 0;) {
        const DatUnit *unit = dat_unit(media, civ, look->drawn_as);
        const Reel stand = reel_of(looks, unit->stand);
        if (stand.supply != SUPPLY_THERE) {
            continue;
        }
        for (Animation animation = 0; animation < ANIMATION_COUNT; animation++) {
            const Reel reel =
                reel_of(looks, choose_graphic(looks, look, (Picture){.animation = animation, .civ = civ}));
            if (reel.supply == SUPPLY_THERE) {
                look->info.clips[animation] = (ClipInfo){reel.frames, duration_ms(unit, reel, animation)};
                look->info.decays |= animation == ANIMATION_DECAY && reel.animated;
            }
        }
        look->info.flat |= stand.flat;
        look->info.joins |= unit->joins && stand.angles == WALL_ANGLES;
    }
}

// What is placed to get a gate shows its direction only by the gate that it becomes.
static UnitTypeId turned_partner(const Assets *assets, UnitTypeId id)
{
    const UnitTypeId built = original_type(assets, id)->stack_unit;
    const UnitTypeId turned = (UnitTypeId)(built != NO_ID ? rules_turned_type(assets->rules, built) : NO_ID);
    const UnitType *partner = turned != built ? original_type(assets, turned) : NULL;
    return partner != NULL && partner->head_unit != NO_ID ? partner->head_unit : rules_turned_type(assets->rules, id);
}

static OriginalLook make_look(const OriginalLooks *looks, const Art *art, UnitTypeId id)
{
    const Assets *assets = looks->assets;
    const UnitType *type = original_type(assets, id);
    OriginalLook look = {.drawn_as = (UnitTypeId)(type != NULL ? turned_partner(assets, id) : id)};
    const DatUnit *unit = dat_unit(&assets->media, 0, look.drawn_as);
    if (type == NULL || unit == NULL) {
        return look;
    }
    look.exists = true;
    look.turns = unit->walk != NO_ID;
    look.built_in = art_find_look(art, (ArtSubject){id, type->unit_class, original_footprint(type)});
    look.info = *art_look(art, look.built_in);
    look.work = dat_work_graphic(&assets->media, look.drawn_as);
    look.carry = dat_carry_graphic(&assets->media, look.drawn_as);
    take_figures(looks, &look);
    return look;
}

OriginalLooks *original_looks_create(const Art *art, const Assets *assets)
{
    OriginalLooks *looks = memory_alloc(1, sizeof *looks);
    const DatMedia *media = &assets->media;
    *looks = (OriginalLooks){assets, memory_alloc(media->unit_ids.count, sizeof(OriginalLook)), media->unit_ids.count,
                             memory_alloc(media->graphics.count, sizeof(Reel))};
    for (uint32_t id = 0; id < media->graphics.count; id++) {
        looks->reels[id] = graphic_reel(assets, (int32_t)id);
    }
    for (uint32_t id = 0; id < looks->count; id++) {
        looks->looks[id] = make_look(looks, art, (UnitTypeId)id);
    }
    return looks;
}

void original_looks_destroy(OriginalLooks *looks)
{
    if (looks != NULL) {
        memory_free(looks->looks);
        memory_free(looks->reels);
        memory_free(looks);
    }
}

static uint32_t wall_angle(WallJoins joins)
{
    for (uint32_t angle = 0; angle < WALL_ANGLES; angle++) {
        if (WALL_JOINS[angle] == art_needed_joins(joins)) {
            return angle;
        }
    }
    return WALL_POST;
}

static uint32_t choose_angle(const OriginalLook *look, Reel reel, const Pose *pose)
{
    if (look->info.joins && reel.angles == WALL_ANGLES) {
        return wall_angle(pose->joins);
    }
    if (pose->animation == ANIMATION_BUILD) {
        return step_of(pose->phase, reel.angles);
    }
    if (look->turns) {
        return ((uint8_t)(pose->facing - FACING_DOWN) * (uint32_t)reel.angles + 128) / 256 % reel.angles;
    }
    return (pose->shaped ? pose->shape : pose->variant) % reel.angles;
}

static uint32_t choose_frame(const DatUnit *unit, Reel reel, const Pose *pose)
{
    if (pose->animation == ANIMATION_DIE || pose->animation == ANIMATION_BUILD || pose->animation == ANIMATION_DECAY) {
        return step_of(pose->phase, reel.frames);
    }
    if (!reel.animated) { // a missile's frames tilt it along its flight
        return pose->animation == ANIMATION_WALK ? step_of(pose->phase, reel.frames)
                                                 : pose->variant / reel.angles % reel.frames;
    }
    const float phase = fabsf(pose->phase) < 1e9F ? fraction(pose->phase) : 0;
    if (pose->animation == ANIMATION_ATTACK) {
        const uint32_t blow = blow_frame(unit, reel);
        return phase < 0.5F ? step_of(phase * 2, blow) : blow + step_of(phase * 2 - 1, reel.frames - blow);
    }
    return min_u32(step_of(phase, reel.frames + reel.pause_ms / reel.frame_ms), reel.frames - 1U);
}

// The last damage graphic of that sort whose share has been lost, as Picture.wear.
static uint32_t choose_wear(const OriginalLooks *looks, const DatUnit *unit, const Pose *pose, bool replaces)
{
    uint32_t wear = 0;
    for (uint32_t i = 0; pose->damage > 0 && i < unit->damage_count; i++) {
        const DatDamage damage = unit->damages[i];
        if (damage.replaces == replaces && pose->damage >= damage.percent &&
            reel_of(looks, damage.graphic).supply == SUPPLY_THERE) {
            wear = i + 1;
        }
    }
    return wear;
}

static Picture picture_of(PictureKind kind, UnitTypeId unit, const Pose *pose)
{
    return (Picture){.kind = kind,
                     .subject = unit,
                     .animation = pose->animation,
                     .civ = pose->civ % MAX_CIVS,
                     .colour = pose->colour};
}

FrameKey original_frame(const OriginalLooks *looks, UnitTypeId unit, const Pose *pose)
{
    const OriginalLook *look = &looks->looks[unit];
    const DatUnit *record = dat_unit(&looks->assets->media, pose->civ, look->drawn_as);
    const int32_t field = record->unit_class == CLASS_FARM ? choose_field(looks->assets, unit, pose) : NO_ID;
    if (field != NO_ID) {
        return picture_key((Picture){.kind = PICTURE_FIELD, .subject = unit, .frame = (uint32_t)field});
    }
    Picture picture = picture_of(PICTURE_BODY, unit, pose);
    picture.wear = pose->animation == ANIMATION_DEAD ? pose->spent >= 1 : choose_wear(looks, record, pose, true);
    Reel reel = reel_of(looks, choose_graphic(looks, look, picture));
    if (reel.supply == SUPPLY_NONE && reel_of(looks, record->stand).supply == SUPPLY_THERE) {
        if (pose->animation >= ANIMATION_DIE && pose->animation != ANIMATION_BUILD) { // a ship leaves no wreck
            return picture_key((Picture){.kind = PICTURE_NOTHING});
        }
        picture.animation = pose->animation == ANIMATION_BUILD ? ANIMATION_BUILD : ANIMATION_STAND;
        reel = reel_of(looks, choose_graphic(looks, look, picture));
    }
    if (reel.supply != SUPPLY_THERE) {
        return 0;
    }
    picture.angle = choose_angle(look, reel, pose);
    picture.frame = choose_frame(record, reel, pose);
    return picture_key(picture);
}

FrameKey original_overlay(const OriginalLooks *looks, UnitTypeId unit, const Pose *pose)
{
    const OriginalLook *look = &looks->looks[unit];
    const DatUnit *record = dat_unit(&looks->assets->media, pose->civ, look->drawn_as);
    Picture picture = picture_of(PICTURE_OVERLAY, unit, pose);
    picture.colour = 0;
    picture.wear = pose->animation == ANIMATION_DIE ? 0 : choose_wear(looks, record, pose, false);
    const Reel reel = reel_of(looks, choose_graphic(looks, look, picture));
    // Its flames are placed for its own building, and would hang in the air beside ours.
    if (reel.supply != SUPPLY_THERE || reel_of(looks, record->stand).supply != SUPPLY_THERE) {
        return 0;
    }
    picture.frame = step_of(pose->phase, reel.frames);
    return picture_key(picture);
}

Pose original_pose(const OriginalLooks *looks, Picture picture)
{
    const Reel reel = reel_of(looks, choose_graphic(looks, &looks->looks[picture.subject], picture));
    const bool in_stages = picture.animation == ANIMATION_BUILD && reel.frames == 1;
    return (Pose){.animation = picture.animation,
                  .phase =
                      in_stages ? (float)picture.angle / (float)reel.angles : (float)picture.frame / (float)reel.frames,
                  .facing = (Angle)(FACING_DOWN + picture.angle * 256 / reel.angles),
                  .variant = picture.angle,
                  .joins = reel.angles == WALL_ANGLES && picture.angle < WALL_ANGLES ? WALL_JOINS[picture.angle] : 0};
}

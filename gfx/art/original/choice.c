#include "gfx/art/original/choice.h"

#include "gfx/art/projection.h"
#include "gfx/art/vector.h"

enum {
    BUILDING_ICONS = 50704, // plus the architecture
    TECH_ICONS = 50729,
    UNIT_ICONS = 50730,
    DEAD_FARM_TERRAIN = 8,
    NEW_FARM_TERRAIN = 29,
    NEW_FARM_STAGES = 3,
    MAX_FIELD_SIDE = 8
};

// Ours leave the lower of these bits clear.
#define PICTURE_MARK (UINT64_C(3) << 62U)

FrameKey picture_key(Picture picture)
{
    return PICTURE_MARK | (uint16_t)picture.subject | (uint64_t)picture.kind << 16U |
           (uint64_t)picture.animation << 20U | (uint64_t)picture.frame << 24U | (uint64_t)picture.angle << 34U |
           (uint64_t)picture.civ << 42U | (uint64_t)(picture.colour & 15U) << 48U | (uint64_t)picture.wear << 52U |
           (uint64_t)picture.style << 56U;
}

Picture picture_from_key(FrameKey key)
{
    return (Picture){.subject = (uint16_t)key,
                     .kind = (PictureKind)(key >> 16U & 15U),
                     .animation = (Animation)(key >> 20U & 15U),
                     .frame = (uint32_t)(key >> 24U) % MAX_REEL_FRAMES,
                     .angle = (uint32_t)(key >> 34U) % MAX_REEL_ANGLES,
                     .civ = (uint32_t)(key >> 42U) % MAX_CIVS,
                     .colour = (uint32_t)(key >> 48U & 15U),
                     .wear = (uint32_t)(key >> 52U & 15U),
                     .style = (Style)(key >> 56U & 3U)};
}

bool art_is_original(FrameKey key)
{
    return (key & PICTURE_MARK) == PICTURE_MARK;
}

const UnitType *original_type(const Assets *assets, UnitTypeId id)
{
    for (uint32_t civ = 0; civ < assets->rules->civ_count; civ++) {
        if (assets->rules->civs[civ].units[id].kind != UNIT_KIND_ABSENT) {
            return &assets->rules->civs[civ].units[id];
        }
    }
    return NULL;
}

int32_t original_footprint(const UnitType *type)
{
    return max_i32((2 * max_i32(type->radius[0].tiles, type->radius[1].tiles) + MILLI_ONE / 2) / MILLI_ONE, 1);
}

static int32_t choose_remains(const DatMedia *media, const DatUnit *unit, Picture picture)
{
    if (unit->unit_class == CLASS_TREE && picture.wear == 0) { // felled, and not yet a stump
        return unit->die;
    }
    const DatUnit *dead = dat_unit(media, picture.civ, unit->dead_unit);
    return dead != NULL ? dead->stand : NO_ID;
}

int32_t choose_graphic(const OriginalLooks *looks, const OriginalLook *look, Picture picture)
{
    const DatMedia *media = &looks->assets->media;
    const DatUnit *unit = dat_unit(media, picture.civ, look->drawn_as);
    if (picture.animation == ANIMATION_DEAD || picture.animation == ANIMATION_DECAY) {
        return choose_remains(media, unit, picture);
    }
    if (picture.animation == ANIMATION_BUILD) { // a gate is built as one piece with its posts
        const DatUnit *head = dat_unit(media, picture.civ, original_type(looks->assets, look->drawn_as)->head_unit);
        return head != NULL && head->construction != NO_ID ? head->construction : unit->construction;
    }
    if (picture.animation == ANIMATION_DIE) {
        return unit->die;
    }
    if (picture.wear > 0 || picture.kind == PICTURE_OVERLAY) {
        return picture.wear > 0 ? unit->damages[picture.wear - 1].graphic : NO_ID;
    }
    const int32_t graphics[] = {[ANIMATION_STAND] = unit->stand,
                                [ANIMATION_WALK] = unit->walk,
                                [ANIMATION_ATTACK] = unit->attack,
                                [ANIMATION_WORK] = look->work != NO_ID ? look->work : unit->attack,
                                [ANIMATION_CARRY] = look->carry != NO_ID ? look->carry : unit->walk};
    return graphics[picture.animation];
}

int32_t choose_field(const Assets *assets, UnitTypeId unit, const Pose *pose)
{
    const int32_t sown = original_type(assets, unit)->foundation_terrain;
    const int32_t stage = min_i32((int32_t)(saturate(pose->phase) * NEW_FARM_STAGES), NEW_FARM_STAGES - 1);
    const int32_t terrain = pose->animation == ANIMATION_BUILD ? NEW_FARM_TERRAIN + stage
                            : pose->animation >= ANIMATION_DIE ? DEAD_FARM_TERRAIN
                                                               : sown;
    const DatTerrain *tiles = dat_terrain(&assets->media, terrain);
    return sown != NO_ID && tiles != NULL && assets_has_sprite(assets, tiles->slp) ? terrain : NO_ID;
}

static void add_field(const Assets *assets, Picture picture, Pieces *pieces)
{
    const DatTerrain *terrain = dat_terrain(&assets->media, (int32_t)picture.frame);
    const int32_t side =
        min_i32(original_footprint(original_type(assets, (UnitTypeId)picture.subject)), MAX_FIELD_SIDE);
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) { // in the original's axes, from the left corner
            pieces->items[pieces->count++] = (Piece){.slp = terrain->slp,
                                                     .index = dat_terrain_frame(terrain, x, y),
                                                     .x = (x + y - side) * TILE_PIXELS_WIDE / 2,
                                                     .y = (y - x - 1) * TILE_PIXELS_HIGH / 2,
                                                     .forced_colour = NO_ID};
        }
    }
}

// Those behind the building's middle, or the rest. The data lists each lot from the back.
static void add_annexes(const Assets *assets, const DatUnit *unit, uint32_t civ, bool behind, Pieces *pieces)
{
    for (const Annex *annex = unit->annexes; annex < unit->annexes + STORED_ANNEXES; annex++) {
        const DatUnit *part = dat_unit(&assets->media, civ, annex->unit);
        const int64_t x = clamp_i32(annex->offset[0].tiles, -INT16_MAX, INT16_MAX);
        const int64_t y = clamp_i32(annex->offset[1].tiles, -INT16_MAX, INT16_MAX);
        if (part != NULL && (y < x) == behind) {
            pieces_add(pieces, assets,
                       (Shot){.graphic = part->stand,
                              .x = (int32_t)((x + y) * TILE_PIXELS_WIDE / 2 / MILLI_ONE),
                              .y = (int32_t)((y - x) * TILE_PIXELS_HIGH / 2 / MILLI_ONE)});
        }
    }
}

static bool is_built(int32_t unit_class)
{
    return unit_class == CLASS_BUILDING || unit_class == CLASS_WALL || unit_class == CLASS_GATE ||
           unit_class == CLASS_TOWER || unit_class == CLASS_FARM;
}

// Its `slp` is NO_ID if there is none.
static Piece choose_icon(const Assets *assets, Picture picture)
{
    static const int32_t ARCHITECTURES[STYLE_COUNT] = {2, 1, 3, 4};
    const DatMedia *media = &assets->media;
    int32_t sheet = TECH_ICONS;
    int32_t icon = (uint32_t)picture.subject < media->techs.count ? media->techs.items[picture.subject].icon : NO_ID;
    if (picture.kind == PICTURE_UNIT_ICON) {
        const DatUnit *unit = dat_unit(media, 1, picture.subject);
        sheet = is_built(unit->unit_class) ? BUILDING_ICONS + ARCHITECTURES[picture.style] : UNIT_ICONS;
        icon = unit->icon;
    }
    return (Piece){.slp = icon != NO_ID && assets_has_sprite(assets, sheet) ? sheet : NO_ID,
                   .index = (uint32_t)icon,
                   .forced_colour = NO_ID};
}

FrameKey original_icon(const OriginalLooks *looks, PictureKind kind, int32_t subject, uint32_t side)
{
    const Picture picture = {.kind = kind, .subject = subject, .angle = side};
    return choose_icon(looks->assets, picture).slp != NO_ID ? picture_key(picture) : 0;
}

void original_pieces(const OriginalLooks *looks, Picture picture, Pieces *pieces)
{
    const Assets *assets = looks->assets;
    pieces->count = 0;
    if (picture.kind >= PICTURE_UNIT_ICON) {
        pieces->items[0] = choose_icon(assets, picture);
        pieces->count = pieces->items[0].slp != NO_ID;
    } else if (picture.kind == PICTURE_FIELD) {
        add_field(assets, picture, pieces);
    } else if (picture.kind != PICTURE_NOTHING) {
        const OriginalLook *look = &looks->looks[picture.subject];
        const DatUnit *unit = dat_unit(&assets->media, picture.civ, look->drawn_as);
        const bool whole = picture.kind == PICTURE_BODY && picture.animation < ANIMATION_DIE;
        if (whole) {
            add_annexes(assets, unit, picture.civ, true, pieces);
        }
        pieces_add(pieces, assets, (Shot){choose_graphic(looks, look, picture), picture.frame, picture.angle, 0, 0});
        if (whole) {
            add_annexes(assets, unit, picture.civ, false, pieces);
        }
    }
}

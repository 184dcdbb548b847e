#include "gfx/art/art.h"

#include "gfx/art/cast/camera.h"
#include "gfx/art/model/catalogue.h"

#include "core/hash.h"
#include "gfx/art/model/mod_looks.h"
#include "gfx/art/original/looks.h"
#include <string.h>

enum {
    LEAST_ICON_SIDE = 16,
    MOST_ICON_SIDE = 255,
    EDGE_JOINS = 0x55 // the neighbours that share a side
};

#define FRAME_KEY_MARK (UINT64_C(1) << 63U)

static FrameKey frame_key(Frame frame)
{
    return FRAME_KEY_MARK | frame.look | (uint64_t)frame.animation << 16U | (uint64_t)frame.index << 20U |
           (uint64_t)frame.direction << 28U | (uint64_t)frame.variant << 36U | (uint64_t)frame.state << 44U |
           (uint64_t)frame.icon_side << 52U | (uint64_t)frame.style << 60U;
}

Frame frame_from_key(FrameKey key)
{
    return (Frame){.look = (LookId)key,
                   .animation = (uint8_t)(key >> 16U & 15U),
                   .index = (uint8_t)(key >> 20U),
                   .direction = (uint8_t)(key >> 28U),
                   .variant = (uint8_t)(key >> 36U),
                   .state = (uint8_t)(key >> 44U),
                   .icon_side = (uint8_t)(key >> 52U),
                   .style = (uint8_t)(key >> 60U & 3U)};
}

static void set_state_channels(const Look *look, Frame frame, Vec *channels)
{
    channels[CHANNEL_VARIANT].x = frame.variant;
    channels[CHANNEL_STYLE].x = frame.style;
    if (!look->info.joins) {
        channels[CHANNEL_SPENT].x = (float)frame.state / (float)look->info.fills;
        return;
    }
    for (uint32_t i = 0; i < 8; i++) {
        channels[CHANNEL_JOIN0 + i].x = (float)((uint32_t)frame.state >> i & 1U);
        channels[CHANNEL_STRAIGHT].x += frame.state == 0x11U << i ? 1 : 0;
    }
}

void frame_begin_figure(const Art *art, Frame frame, Figure *figure)
{
    CHECK(frame.look < art->looks.count && frame.animation < ANIMATION_COUNT);
    const Look *look = &art->looks.items[frame.look];
    const Clip *clip = &look->clips[frame.animation];
    figure->script = &art->script;
    figure->random = random_stream(frame.variant, 0, 0, 0);
    for (uint32_t i = 0; i < look->line_count; i++) {
        figure_bind(figure, art->look_lines.items[look->first_line + i]);
    }
    const uint32_t steps = look->info.clips[frame.animation].frames - (clip->once ? 1 : 0);
    const float time = steps > 0 ? (float)frame.index / (float)steps : 1;
    for (uint32_t i = 0; i < clip->layer_count; i++) {
        script_add_animation(&art->script, clip->layers[i], time, figure->channels);
    }
    figure->channels[CHANNEL_PHASE].x = time;
    set_state_channels(look, frame, figure->channels);
    const float yaw =
        frame.icon_side > 0 ? look->portrait.yaw : 360.0F * (float)frame.direction / (float)look->info.directions;
    const Transform space = transform_turn(TRANSFORM_IDENTITY, yaw, 0, 0);
    const uint32_t part = clip->part != 0 ? clip->part : figure->parts[SLOT_MODEL];
    if (part != 0) {
        figure_begin(figure, part - 1, transform_stretch(space, vec(look->scale, look->scale, look->scale)));
    }
}

// Runs the last frame of a clip, so that a model beyond the limits is refused now, and gives its height.
static bool try_clip(const Art *art, Frame frame, Figure *figure, float *height, Error *error)
{
    const Look *look = &art->looks.items[frame.look];
    frame.index = (uint8_t)(look->info.clips[frame.animation].frames - 1);
    frame.state = look->info.joins ? EDGE_JOINS : 0;
    Solids kept = figure->solids;
    memset(figure, 0, sizeof *figure);
    figure->solids = (Solids){.list = kept.list, .planes = kept.planes, .rough = true};
    figure->solids.list.count = figure->solids.planes.count = 0;
    frame_begin_figure(art, frame, figure);
    if (figure->depth == 0) {
        return outline_error(&art->script.outline, look->statement, error, "the look '%s' has no model", look->name);
    }
    int64_t budget = INT64_MAX;
    figure_run(figure, &budget);
    *height = solids_bounds(&figure->solids).high.z;
    return figure->fault == NULL || outline_error(&art->script.outline, figure->fault_statement, error,
                                                  "the look '%s' %s", look->name, figure->fault);
}

static bool measure_look(Art *art, LookId id, Figure *figure, Error *error)
{
    Look *look = &art->looks.items[id];
    const int32_t styles = look->info.styled ? STYLE_COUNT : 1;
    float height = 0;
    bool ok = true;
    look->info.name = look->name;
    for (int32_t style = 0; ok && style < styles; style++) {
        ok = try_clip(art, (Frame){.look = id, .style = (uint8_t)style}, figure, &height, error);
        look->info.height = max_i32(look->info.height, (int32_t)(height * PIXELS_PER_UNIT_UP));
    }
    for (int32_t i = ANIMATION_STAND + 1; ok && i < ANIMATION_COUNT; i++) {
        // Only a model of its own makes a clip much different from standing.
        if (look->clips[i].part != 0 && look->clips[i].shown_as == (Animation)i) {
            ok = try_clip(art, (Frame){.look = id, .animation = (uint8_t)i}, figure, &height, error);
        }
    }
    return ok;
}

static bool measure_looks(Art *art, Error *error)
{
    Figure *figure = memory_alloc(1, sizeof *figure);
    bool ok = true;
    for (uint32_t id = 0; ok && id < art->looks.count; id++) {
        ok = measure_look(art, (LookId)id, figure, error);
    }
    solids_free(&figure->solids);
    memory_free(figure);
    return ok;
}

Art *art_load(const FileSource *source, Error *error)
{
    Art *art = memory_alloc(1, sizeof *art);
    noise_init(&art->noise);
    if (script_compile(&art->script, source, error) && catalogue_read(art, error) && measure_looks(art, error)) {
        return art;
    }
    art_destroy(art);
    return NULL;
}

void art_destroy(Art *art)
{
    if (art == NULL) {
        return;
    }
    original_looks_destroy(art->original);
    script_free(&art->script);
    LIST_FREE(&art->looks);
    LIST_FREE(&art->look_lines);
    LIST_FREE(&art->claims);
    name_table_free(&art->icons);
    memory_free(art);
}

void art_use_original(Art *art, const Assets *assets)
{
    original_looks_destroy(art->original);
    art->original = NULL;
    art->original = assets != NULL ? original_looks_create(art, assets) : NULL;
}

// The unit id of one of the original's looks; negative for one of ours.
static UnitTypeId original_unit(const Art *art, LookId look)
{
    return (UnitTypeId)(look < art->looks.count ? NO_ID : (int32_t)(look - art->looks.count));
}

uint64_t art_digest(const Art *art)
{
    const Outline *outline = &art->script.outline;
    uint64_t digest = 0;
    for (uint32_t i = 0; i < outline->files.count; i++) {
        const char *chars = outline->files.items[i].chars;
        digest = hash_bytes(chars, strlen(chars), digest);
    }
    return digest;
}

// Of the looks that claim the id, the one made for the nearest footprint; -1 if there is none.
static int32_t find_claim(const Art *art, ClaimKind kind, int32_t id, int32_t footprint)
{
    int32_t found = -1;
    int32_t least = INT32_MAX;
    for (uint32_t i = 0; i < art->claims.count; i++) {
        const Claim claim = art->claims.items[i];
        if (claim.kind == kind && claim.id == id) {
            const int32_t misfit =
                kind == CLAIM_CLASS ? abs_i32((int32_t)art->looks.items[claim.look].info.size - footprint) : 0;
            found = misfit <= least ? claim.look : found;
            least = min_i32(least, misfit);
        }
    }
    return found;
}

LookId art_find_look(const Art *art, ArtSubject subject)
{
    const OriginalLooks *original = art->original;
    if (original != NULL && (uint32_t)subject.unit < original->count && original->looks[subject.unit].exists &&
        !art_unit_is_modded(art, subject.unit)) {
        return (LookId)(art->looks.count + (uint32_t)subject.unit);
    }
    const int32_t footprint = clamp_i32(subject.footprint, 1, MAX_FOOTPRINT);
    int32_t found = find_claim(art, CLAIM_UNIT, subject.unit, footprint);
    found = found >= 0 ? found : find_claim(art, CLAIM_CLASS, subject.unit_class, footprint);
    found = found >= 0 ? found : find_claim(art, CLAIM_FOOTPRINT, footprint, footprint);
    return (LookId)max_i32(found, 0);
}

LookId art_built_in_look(const Art *art, LookId look)
{
    return look < art->looks.count ? look : art->original->looks[original_unit(art, look)].built_in;
}

bool art_shows_unit(const Art *art, int32_t unit)
{
    return find_claim(art, CLAIM_UNIT, unit, 0) >= 0;
}

bool art_shows_tech(const Art *art, int32_t tech)
{
    return find_claim(art, CLAIM_TECH, tech, 0) >= 0;
}

Style art_style(uint32_t architecture)
{
    static const Style STYLES[] = {STYLE_WESTERN, STYLE_CENTRAL, STYLE_WESTERN, STYLE_EASTERN, STYLE_MIDDLE_EASTERN};
    return STYLES[architecture < COUNT_OF(STYLES) ? architecture : 0];
}

uint32_t art_look_count(const Art *art)
{
    return art->looks.count + (art->original != NULL ? art->original->count : 0);
}

const LookInfo *art_look(const Art *art, LookId look)
{
    CHECK(look < art_look_count(art));
    return look < art->looks.count ? &art->looks.items[look].info
                                   : &art->original->looks[original_unit(art, look)].info;
}

WallJoins art_needed_joins(WallJoins joins)
{
    const uint32_t edges = joins & (uint32_t)EDGE_JOINS;
    return (uint8_t)(joins & ~(edges << 1U | edges >> 1U | edges << 7U));
}

static FrameKey built_in_frame(const Art *art, LookId look, Pose pose)
{
    ASSERT(look < art->looks.count && pose.animation < ANIMATION_COUNT);
    const Look *found = &art->looks.items[look];
    const LookInfo *info = &found->info;
    const Clip *clip = &found->clips[pose.animation];
    const bool lies_dead = pose.animation != ANIMATION_DIE && clip->shown_as == ANIMATION_DIE;
    const bool in_range = clip->once || !(fabsf(pose.phase) < 1e9F);
    const float phase = lies_dead ? 1 : in_range ? pose.phase : fraction(pose.phase);
    const uint32_t direction = (pose.facing * info->directions + 128) >> 8U;
    return frame_key(
        (Frame){.look = look,
                .animation = (uint8_t)clip->shown_as,
                .index = (uint8_t)step_of(phase, info->clips[clip->shown_as].frames),
                .direction = (uint8_t)(direction < info->directions ? direction : 0),
                .variant = (uint8_t)(info->variants > 1 ? pose.variant % info->variants : 0),
                .state = info->joins ? art_needed_joins(pose.joins) : (uint8_t)step_of(pose.spent, info->fills),
                .style = (uint8_t)(info->styled ? pose.style : STYLE_WESTERN)});
}

FrameKey art_frame(const Art *art, LookId look, Pose pose)
{
    const FrameKey original =
        look < art->looks.count ? 0 : original_frame(art->original, original_unit(art, look), &pose);
    return original != 0 ? original : built_in_frame(art, art_built_in_look(art, look), pose);
}

FrameKey art_overlay(const Art *art, LookId look, Pose pose)
{
    return look < art->looks.count ? 0 : original_overlay(art->original, original_unit(art, look), &pose);
}

FrameKey art_restyle(const Art *art, FrameKey key, Style style)
{
    if (art_is_original(key)) {
        Picture picture = picture_from_key(key);
        picture.style = picture.kind == PICTURE_UNIT_ICON ? style : STYLE_WESTERN;
        return picture_key(picture);
    }
    Frame frame = frame_from_key(key);
    frame.style = (uint8_t)(art_look(art, frame.look)->styled ? style : STYLE_WESTERN);
    return frame_key(frame);
}

static uint8_t icon_side(uint32_t side)
{
    return (uint8_t)min_u32(max_u32(side, LEAST_ICON_SIDE), MOST_ICON_SIDE);
}

static FrameKey built_in_icon(const Art *art, LookId look, uint32_t side)
{
    return frame_key(
        (Frame){.look = look, .state = art_look(art, look)->joins ? 0x11 : 0, .icon_side = icon_side(side)});
}

FrameKey art_look_icon(const Art *art, LookId look, uint32_t side)
{
    const FrameKey original = look < art->looks.count ? 0
                                                      : original_icon(art->original, PICTURE_UNIT_ICON,
                                                                      original_unit(art, look), icon_side(side));
    return original != 0 ? original : built_in_icon(art, art_built_in_look(art, look), side);
}

FrameKey art_named_icon(const Art *art, const char *name, uint32_t side)
{
    const NameEntry *entry = name_table_find(&art->icons, word_from(name));
    entry = entry != NULL ? entry : name_table_find(&art->icons, word_from("unknown"));
    return art_look_icon(art, entry != NULL ? (LookId)entry->value : 0, side);
}

static FrameKey built_in_tech_icon(const Art *art, int32_t tech, uint32_t side)
{
    const int32_t found = find_claim(art, CLAIM_TECH, tech, 0);
    return found >= 0 ? built_in_icon(art, (LookId)found, side) : art_named_icon(art, "unknown", side);
}

FrameKey art_tech_icon(const Art *art, int32_t tech, uint32_t side)
{
    const FrameKey original = art->original == NULL || art_tech_is_modded(art, tech)
                                  ? 0
                                  : original_icon(art->original, PICTURE_TECH_ICON, tech, icon_side(side));
    return original != 0 ? original : built_in_tech_icon(art, tech, side);
}

FrameKey original_stand_in(const Art *art, FrameKey key)
{
    const Picture picture = picture_from_key(key);
    if (picture.kind == PICTURE_TECH_ICON) {
        return built_in_tech_icon(art, picture.subject, picture.angle);
    }
    const LookId look = art->original->looks[picture.subject].built_in;
    if (picture.kind == PICTURE_UNIT_ICON) {
        return art_restyle(art, built_in_icon(art, look, picture.angle), picture.style);
    }
    return picture.kind == PICTURE_OVERLAY ? 0 : built_in_frame(art, look, original_pose(art->original, picture));
}

#include "gfx/art/original/graphics.h"

enum {
    MAX_DEPTH = 4,
    MAX_VISITS = 4 * MAX_PIECES, // parts may name their parents
    SHADOW_LAYER = 10,
    LONGEST_MS = 600000
};

// A graphic whose own sprite is drawn.
typedef struct Part {
    const DatGraphic *graphic;
    int32_t x, y;
} Part;

typedef struct Parts {
    const DatMedia *media;
    int32_t angle; // of the whole; NO_ID takes the parts of every angle
    uint32_t visits, count;
    Part items[MAX_PIECES];
} Parts;

// A part that occurs twice in one place is drawn once.
static void add_part(Parts *parts, Part part)
{
    for (const Part *other = parts->items; other < parts->items + parts->count; other++) {
        if (other->graphic == part.graphic && other->x == part.x && other->y == part.y) {
            return;
        }
    }
    if (part.graphic->slp >= 0 && parts->count < MAX_PIECES) {
        parts->items[parts->count++] = part;
    }
}

static void gather(Parts *parts, Part whole, uint32_t depth) // NOLINT(misc-no-recursion): to MAX_DEPTH
{
    const DatSpan deltas = whole.graphic->deltas;
    if (deltas.count == 0 || depth > 0) { // a ship's hull is a part that lists its shadow, but not itself
        add_part(parts, whole);
    }
    for (uint32_t i = 0; i < deltas.count && parts->visits++ < MAX_VISITS; i++) {
        const DatDelta delta = parts->media->deltas.items[deltas.first + i];
        if (delta.angle != NO_ID && parts->angle != NO_ID && delta.angle != parts->angle) {
            continue;
        }
        const Part part = {dat_graphic(parts->media, delta.graphic), whole.x + delta.x, whole.y + delta.y};
        if (delta.graphic == NO_ID) {
            add_part(parts, whole);
        } else if (part.graphic != NULL && depth < MAX_DEPTH) {
            gather(parts, part, depth + 1);
        }
    }
}

static bool is_animated(const DatGraphic *graphic)
{
    return graphic->animated && graphic->frames > 1;
}

static void take_timing(Reel *reel, const DatGraphic *graphic)
{
    reel->animated = is_animated(graphic);
    reel->frames = (uint16_t)clamp_i32(graphic->frames, 1, MAX_REEL_FRAMES);
    reel->frame_ms = (uint32_t)clamp_i32(graphic->frame_time.ms, 1, LONGEST_MS);
    reel->pause_ms = (uint32_t)min_i32(graphic->replay_delay.ms, LONGEST_MS);
}

Reel graphic_reel(const Assets *assets, int32_t graphic)
{
    Reel reel = {.frames = 1, .angles = 1, .frame_ms = 1, .flat = true};
    const DatGraphic *whole = dat_graphic(&assets->media, graphic);
    if (whole == NULL) {
        return reel;
    }
    take_timing(&reel, whole);
    reel.angles = (uint16_t)clamp_i32(whole->angles, 1, MAX_REEL_ANGLES);
    Parts parts = {.media = &assets->media, .angle = NO_ID};
    gather(&parts, (Part){whole, 0, 0}, 0);
    reel.supply = parts.count > 0 ? SUPPLY_MISSING : SUPPLY_NONE;
    for (const Part *part = parts.items; part < parts.items + parts.count; part++) {
        if (!assets_has_sprite(assets, part->graphic->slp)) {
            continue;
        }
        // A shadow is no picture of what casts it.
        const bool is_shadow = part->graphic->layer <= SHADOW_LAYER && part->graphic->layer < whole->layer;
        reel.supply = is_shadow ? reel.supply : (uint8_t)SUPPLY_THERE;
        reel.flat &= part->graphic->layer < STANDING_LAYER;
        if (!reel.animated && is_animated(part->graphic)) {
            take_timing(&reel, part->graphic);
        }
    }
    return reel;
}

// A part may have more or fewer frames and angles than the whole, and then keeps in step with it.
static Piece piece_of(const Part *part, Reel reel, Shot shot)
{
    const DatGraphic *graphic = part->graphic;
    const uint32_t angles = max_u32(graphic->angles, 1);
    const uint32_t angle = (shot.angle * angles + reel.angles / 2U) / reel.angles % angles;
    const bool flipped = graphic->mirrored && angle > angles / 2;
    const uint32_t frame = reel.animated && !is_animated(graphic) ? 0 : shot.frame * graphic->frames / reel.frames;
    return (Piece){.slp = graphic->slp,
                   .index = (flipped ? angles - angle : angle) * graphic->frames + frame,
                   .x = part->x,
                   .y = part->y,
                   .forced_colour = graphic->forced_colour,
                   .layer = graphic->layer,
                   .flipped = flipped};
}

void pieces_add(Pieces *pieces, const Assets *assets, Shot shot)
{
    const DatGraphic *whole = dat_graphic(&assets->media, shot.graphic);
    if (whole == NULL) {
        return;
    }
    const Reel reel = graphic_reel(assets, shot.graphic);
    Parts parts = {.media = &assets->media, .angle = (int32_t)shot.angle};
    gather(&parts, (Part){whole, shot.x, shot.y}, 0);
    for (const Part *part = parts.items; part < parts.items + parts.count && pieces->count < MAX_PIECES; part++) {
        if (!assets_has_sprite(assets, part->graphic->slp)) {
            continue;
        }
        uint32_t place = pieces->count++;
        for (; place > 0 && pieces->items[place - 1].layer > part->graphic->layer; place--) {
            pieces->items[place] = pieces->items[place - 1];
        }
        pieces->items[place] = piece_of(part, reel, shot);
    }
}

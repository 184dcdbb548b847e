#include "gfx/render/frames.h"

#include <stdatomic.h>

enum {
    // Enough to keep the workers busy until the next dispatch, and few enough that a new wish does not wait long.
    JOBS_PER_THREAD = 24,
    MAX_LATER_WISHES = 2048
};

void frames_init(Frames *frames, const Art *art, Jobs *jobs)
{
    *frames = (Frames){.art = art, .jobs = jobs, .stand_ins = memory_alloc(art_look_count(art), sizeof(StandIns))};
}

static bool make_frame(void *context, Worker *worker)
{
    (void)worker;
    Frame *frame = context;
    if (!sprite_task_step(frame->task)) {
        return false;
    }
    frame->sprite = sprite_task_finish(frame->task);
    frame->task = NULL;
    atomic_store_explicit(&frame->made, true, memory_order_release);
    return true;
}

void frames_free(Frames *frames)
{
    jobs_cancel_background(frames->jobs, make_frame, NULL);
    for (uint32_t i = 0; i < frames->table.capacity; i++) {
        Frame *frame = frames->table.slots[i].record;
        if (frame != NULL && frame->task != NULL) {
            sprite_task_cancel(frame->task);
        } else if (frame != NULL) {
            sprite_free(&frame->sprite);
        }
    }
    key_table_free(&frames->table);
    for (Need need = 0; need < NEED_COUNT; need++) {
        LIST_FREE(&frames->wishes[need]);
    }
    LIST_FREE(&frames->making);
    memory_free(frames->stand_ins);
}

static Frame *find(Frames *frames, FrameKey key)
{
    Frame *frame = key_table_get(&frames->table, key, sizeof(Frame));
    frame->key = key;
    return frame;
}

static void wish(Frames *frames, Frame *frame, Need need)
{
    const uint8_t bit = (uint8_t)(1U << need);
    frames->missed += need != NEED_LATER ? 1 : 0;
    if (!frame->started && (frame->wished & bit) == 0 &&
        (need != NEED_LATER || frames->wishes[need].count < MAX_LATER_WISHES)) {
        frame->wished |= bit;
        LIST_PUSH(&frames->wishes[need], frame);
    }
}

Frame *frames_get(Frames *frames, FrameKey key, Need need)
{
    Frame *frame = find(frames, key);
    if (!frame->ready) {
        wish(frames, frame, need);
    }
    return frame->ready ? frame : NULL;
}

// What shows one frame of a clip will want the others in a moment.
static void foresee_clip(Frames *frames, LookId look, Pose pose)
{
    const uint32_t count = art_look(frames->art, look)->clips[pose.animation].frames;
    for (uint32_t i = 0; i < count; i++) {
        pose.phase = ((float)i + 0.5F) / (float)count;
        frames_get(frames, art_frame(frames->art, look, pose), NEED_LATER);
    }
}

static Frame *choose_stand_in(const StandIns *shown, Animation animation, uint32_t direction)
{
    if (shown->posed[animation][direction] != NULL) {
        return shown->posed[animation][direction];
    }
    if (animation == ANIMATION_DEAD || animation == ANIMATION_BUILD) {
        return shown->posed[ANIMATION_DIE][direction]; // the whole, upright thing would mislead
    }
    for (Animation other = ANIMATION_STAND; other < ANIMATION_DIE; other++) {
        if (shown->posed[other][direction] != NULL) {
            return shown->posed[other][direction];
        }
    }
    return shown->any;
}

Frame *frames_pose(Frames *frames, LookId look, Pose pose)
{
    enum {
        SECTOR = 256 / STAND_IN_DIRECTIONS
    };
    const uint32_t direction = (uint8_t)(pose.facing + SECTOR / 2) / SECTOR;
    StandIns *shown = &frames->stand_ins[look];
    Frame *frame = find(frames, art_frame(frames->art, look, pose));
    if (frame->ready) {
        shown->posed[pose.animation][direction] = frame;
        shown->any = pose.animation < ANIMATION_DIE ? frame : shown->any;
        return frame;
    }
    Frame *stand_in = choose_stand_in(shown, pose.animation, direction);
    if (!frame->started && frame->wished == 0) {
        foresee_clip(frames, look, pose);
    }
    wish(frames, frame, stand_in != NULL ? NEED_SOON : NEED_NOW);
    return stand_in;
}

static void start(Frames *frames, Frame *frame, Need need)
{
    frame->started = true;
    frame->task = sprite_task_create(frames->art, frame->key);
    LIST_PUSH(&frames->making, frame);
    (need == NEED_NOW ? jobs_submit_urgent : jobs_submit_background)(frames->jobs, "sprite", make_frame, frame);
}

void frames_dispatch(Frames *frames)
{
    uint32_t unfinished = 0;
    for (uint32_t i = 0; i < frames->making.count; i++) {
        Frame *frame = frames->making.items[i];
        frame->ready = atomic_load_explicit(&frame->made, memory_order_acquire);
        if (!frame->ready) {
            frames->making.items[unfinished++] = frame;
        }
    }
    frames->making.count = unfinished;

    for (Need need = 0; need < NEED_COUNT; need++) {
        const uint32_t limit = jobs_thread_count(frames->jobs) * JOBS_PER_THREAD / (1U << need);
        FrameList *wishes = &frames->wishes[need];
        uint32_t kept = 0;
        for (uint32_t i = 0; i < wishes->count; i++) {
            Frame *frame = wishes->items[i];
            if (!frame->started && frames->making.count < limit) {
                start(frames, frame, need);
            }
            // What is still in view will be asked for again.
            if (!frame->started && need == NEED_LATER) {
                wishes->items[kept++] = frame;
            } else {
                frame->wished &= (uint8_t) ~(1U << need);
            }
        }
        wishes->count = kept;
    }
    frames->missed = 0;
}

static Rgba layer_pixel(const Sprite *sprite, Layer layer, int32_t index)
{
    Rgba pixel = layer == LAYER_SHADOW ? SHADOW_COLOUR : sprite->body[index];
    if (layer != LAYER_BODY) {
        pixel.a = channel_times(pixel.a, layer == LAYER_SHADOW ? sprite->shadow[index] : sprite->player[index]);
    }
    return pixel;
}

// The part of the layer that has anything in it, in the layer's own pixels.
static SpriteBox layer_extent(const Sprite *sprite, Layer layer, SpriteBox box)
{
    if (layer != LAYER_PLAYER) {
        return (SpriteBox){0, 0, box.width, box.height};
    }
    int32_t left = box.width;
    int32_t top = box.height;
    int32_t right = 0;
    int32_t bottom = 0;
    for (int32_t y = 0; sprite->player != NULL && y < box.height; y++) {
        for (int32_t x = 0; x < box.width; x++) {
            if (sprite->player[y * box.width + x] != 0) {
                left = min_i32(left, x);
                top = min_i32(top, y);
                right = max_i32(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return (SpriteBox){left, top, max_i32(right - left, 0), max_i32(bottom - top, 0)};
}

// The mean of a square of the layer, whose colours count by their alpha. Outside the layer, all is clear.
static Rgba layer_mean(const Sprite *sprite, Layer layer, SpriteBox box, SpriteBox square)
{
    uint32_t sums[3] = {0};
    uint32_t weights = 0;
    uint32_t alpha = 0;
    for (int32_t y = max_i32(square.top, 0); y < min_i32(square.top + square.height, box.height); y++) {
        for (int32_t x = max_i32(square.left, 0); x < min_i32(square.left + square.width, box.width); x++) {
            const Rgba pixel = layer_pixel(sprite, layer, y * box.width + x);
            const uint32_t weight = pixel.a + 1U;
            sums[0] += pixel.r * weight;
            sums[1] += pixel.g * weight;
            sums[2] += pixel.b * weight;
            weights += weight;
            alpha += pixel.a;
        }
    }
    weights = max_u32(weights, 1);
    return (Rgba){(uint8_t)(sums[0] / weights), (uint8_t)(sums[1] / weights), (uint8_t)(sums[2] / weights),
                  (uint8_t)(alpha / (uint32_t)(square.width * square.height))};
}

static Decal upload_layer(const Sprite *sprite, Layer layer, uint32_t shrink, Atlas *atlas)
{
    const SpriteBox box = layer == LAYER_SHADOW ? sprite->shadow_box : sprite->box;
    const SpriteBox extent = layer_extent(sprite, layer, box);
    if (extent.width == 0 || extent.height == 0) {
        return atlas_add(atlas, &(Image){0}, (Box){0}, EDGE_CLEAR);
    }
    // Squares are counted from the hotspot, so that the layers stay in register.
    const int32_t step = 1 << shrink;
    const int32_t left = (box.left + extent.left) & -step;
    const int32_t top = (box.top + extent.top) & -step;
    Image image = image_create((box.left + extent.left + extent.width - left + step - 1) / step,
                               (box.top + extent.top + extent.height - top + step - 1) / step);
    for (int32_t y = 0; y < image.height; y++) {
        for (int32_t x = 0; x < image.width; x++) {
            const SpriteBox square = {left - box.left + x * step, top - box.top + y * step, step, step};
            image.pixels[y * image.width + x] = shrink == 0
                                                    ? layer_pixel(sprite, layer, square.top * box.width + square.left)
                                                    : layer_mean(sprite, layer, box, square);
        }
    }
    const Box placed = {(float)left, (float)top, (float)(image.width * step), (float)(image.height * step)};
    const Decal decal = atlas_add(atlas, &image, placed, EDGE_CLEAR);
    image_free(&image);
    return decal;
}

const Decal *frame_decal(Frame *frame, Layer layer, uint32_t shrink, Atlas *atlas)
{
    Decal *decal = &frame->decals[shrink][layer];
    if (!atlas_holds(atlas, decal)) {
        *decal = upload_layer(&frame->sprite, layer, shrink, atlas);
    }
    return decal;
}

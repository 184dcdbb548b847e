#include "gfx/render/frames.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    // Enough to keep the workers busy until the next dispatch, and few enough that a new wish does not wait long.
    JOBS_PER_THREAD = 24,
    MAX_LATER_WISHES = 2048
};

static bool prune_cache(void *context, Worker *worker)
{
    (void)worker;
    return sprite_cache_prune_step(context);
}

void frames_init(Frames *frames, const Art *art, Jobs *jobs, const char *cache_folder, size_t budget_bytes)
{
    *frames = (Frames){.art = art,
                       .jobs = jobs,
                       .cache = sprite_cache_open(cache_folder, art),
                       .budget_bytes = budget_bytes,
                       .stand_ins = memory_alloc(art_look_count(art), sizeof(StandIns))};
    jobs_submit_background(jobs, "prune-cache", prune_cache, &frames->cache);
}

static bool make_frame(void *context, Worker *worker)
{
    (void)worker;
    Frame *frame = context;
    const SpriteCache *cache = &frame->owner->cache;
    if (frame->task == NULL && !sprite_cache_read(cache, frame->key, &frame->sprite)) {
        frame->task = sprite_task_create(frame->owner->art, frame->key);
    }
    if (frame->task != NULL) {
        if (!sprite_task_step(frame->task)) {
            return false;
        }
        frame->sprite = sprite_task_finish(frame->task);
        frame->task = NULL;
        sprite_cache_write(cache, frame->key, &frame->sprite);
    }
    atomic_store_explicit(&frame->made, true, memory_order_release);
    return true;
}

void frames_free(Frames *frames)
{
    jobs_cancel_background(frames->jobs, prune_cache, &frames->cache);
    for (uint32_t i = frames->making.count; i-- > 0;) {
        jobs_cancel_background(frames->jobs, make_frame, frames->making.items[i]);
    }
    sprite_cache_close(&frames->cache);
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
    if (frame->key == 0) { // a job may be reading the key of one that is not new
        frame->key = key;
        frame->owner = frames;
    }
    frame->used = frames->round;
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

static Frame *if_ready(Frame *frame)
{
    return frame != NULL && frame->ready ? frame : NULL;
}

static Frame *choose_stand_in(const StandIns *shown, Animation animation, uint32_t direction)
{
    Frame *found = if_ready(shown->posed[animation][direction]);
    if (found == NULL && animation > ANIMATION_DIE) {
        return if_ready(shown->posed[ANIMATION_DIE][direction]); // the whole, upright thing would mislead
    }
    for (Animation other = ANIMATION_STAND; found == NULL && other < ANIMATION_DIE; other++) {
        found = if_ready(shown->posed[other][direction]);
    }
    return found != NULL ? found : if_ready(shown->any);
}

Frame *frames_pose(Frames *frames, LookId look, Pose pose, Frame *shown_last)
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
    // Another building of the look may have a different style or shape, so one had better stay as it was.
    const bool is_building = art_look(frames->art, look)->size > 0;
    Frame *stand_in = is_building ? NULL : choose_stand_in(shown, pose.animation, direction);
    stand_in = stand_in != NULL ? stand_in : if_ready(shown_last);
    if (!frame->started && frame->wished == 0) {
        foresee_clip(frames, look, pose);
    }
    wish(frames, frame, stand_in != NULL && !is_building ? NEED_SOON : NEED_NOW);
    if (stand_in != NULL) {
        stand_in->used = frames->round;
    }
    return stand_in;
}

Frame *frames_puff(Frames *frames, Puff puff, uint32_t index)
{
    // These keys are far below those of the art.
    index %= puff_frames(puff);
    Frame *frame = find(frames, 1 + index * PUFF_COUNT + puff);
    if (!frame->ready) {
        frame->sprite = puff_paint(frames->art, puff, index);
        frame->ready = true;
        frames->bytes += sprite_bytes(&frame->sprite);
    }
    return frame;
}

static void start(Frames *frames, Frame *frame, Need need)
{
    frame->started = true;
    LIST_PUSH(&frames->making, frame);
    (need == NEED_NOW ? jobs_submit_urgent : jobs_submit_background)(frames->jobs, "sprite", make_frame, frame);
}

static void collect_made(Frames *frames)
{
    uint32_t unfinished = 0;
    for (uint32_t i = 0; i < frames->making.count; i++) {
        Frame *frame = frames->making.items[i];
        frame->ready = atomic_load_explicit(&frame->made, memory_order_acquire);
        if (frame->ready) {
            frame->used = frames->round;
            frames->bytes += sprite_bytes(&frame->sprite);
        } else {
            frames->making.items[unfinished++] = frame;
        }
    }
    frames->making.count = unfinished;
}

static int compare_use(const void *first, const void *second)
{
    const Frame *a = *(Frame *const *)first;
    const Frame *b = *(Frame *const *)second;
    return (a->used > b->used) - (a->used < b->used);
}

// Goes an eighth below the budget, so that the search is seldom made.
static void evict_least_used(Frames *frames)
{
    FrameList idle = {0};
    for (uint32_t i = 0; i < frames->table.capacity; i++) {
        Frame *frame = if_ready(frames->table.slots[i].record);
        if (frame != NULL && frame->used != frames->round) {
            LIST_PUSH(&idle, frame);
        }
    }
    if (idle.count > 0) {
        qsort((void *)idle.items, idle.count, sizeof(Frame *), compare_use);
    }
    for (uint32_t i = 0; i < idle.count && frames->bytes > frames->budget_bytes / 8 * 7; i++) {
        Frame *frame = idle.items[i];
        frames->bytes -= sprite_bytes(&frame->sprite);
        sprite_free(&frame->sprite);
        frame->ready = frame->started = false;
        atomic_store_explicit(&frame->made, false, memory_order_relaxed);
    }
    LIST_FREE(&idle);
}

void frames_dispatch(Frames *frames)
{
    collect_made(frames);
    if (frames->bytes > frames->budget_bytes) {
        evict_least_used(frames);
    }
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
    frames->round++;
}

void frame_upload(Frame *frame, Layer layer, uint32_t shrink, Atlas *atlas)
{
    LayerImage made = layer_image(&frame->sprite, layer, shrink);
    const Box box = {(float)made.box.left, (float)made.box.top, (float)made.box.width, (float)made.box.height};
    frame->decals[shrink][layer] = atlas_add(atlas, &made.image, box, EDGE_CLEAR);
    image_free(&made.image);
}

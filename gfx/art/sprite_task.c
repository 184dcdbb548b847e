#include "gfx/art/sprite_task.h"

#include "gfx/art/cast/camera.h"
#include "gfx/art/cast/shade.h"
#include "gfx/art/model/catalogue.h"
#include "gfx/art/original/decoding.h"

enum {
    SLICE_BUDGET = 320000, // work is counted, never timed, in units of one or two nanoseconds
    COVER_COST = 25,       // for each solid
    POLISH_COST = 14,      // for each pixel
    BLUR_COST = 3,
    BORDER = 2,       // empty pixels round each canvas: one that filters spread into, and one that they read
    SHADOW_MARGIN = 5 // how far the dimming of the sky scatters
};

#define ICON_FILL 0.94F
#define BUILDING_ICON_FILL 1.06F  // only the props at its edges are cropped
#define MOST_ICON_SAMPLES 1500.0F // across the whole model, of which a portrait may show little

typedef enum Step {
    STEP_POSE,
    STEP_CAST,
    STEP_SHADE_BODY,
    STEP_POLISH_BODY,
    STEP_SHADE_SHADOW,
    STEP_BLUR_SHADOW,
    STEP_DONE
} Step;

// Where a layer is made, before it is trimmed. Pixels count from the model's origin.
typedef struct Canvas {
    SampleRect rect; // without the border
    SampleRect used; // the pixels that are not clear
} Canvas;

struct SpriteTask {
    const Art *art;
    FrameKey key;
    Decoding *decoding; // of a picture of the original's, in place of all that follows
    Frame frame;
    Step step;
    int32_t done; // views or rows of this step
    Figure figure;
    Stage stage;
    Canvas body, shadow;
    ShadedPixel *shaded;
    uint8_t *dimmed;
    bool has_player, has_lamp;
    Sprite sprite;
};

static int32_t canvas_stride(const Canvas *canvas)
{
    return canvas->rect.x1 - canvas->rect.x0 + 2 * BORDER;
}

static int32_t canvas_index(const Canvas *canvas, int32_t x, int32_t y)
{
    return (y - canvas->rect.y0 + BORDER) * canvas_stride(canvas) + x - canvas->rect.x0 + BORDER;
}

static void *canvas_begin(Canvas *canvas, SampleRect rect, size_t pixel_size)
{
    *canvas = (Canvas){rect, {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN}};
    return memory_alloc((size_t)canvas_stride(canvas) * (size_t)(rect.y1 - rect.y0 + 2 * BORDER), pixel_size);
}

static void rect_include(SampleRect *rect, int32_t x, int32_t y)
{
    *rect =
        (SampleRect){min_i32(rect->x0, x), min_i32(rect->y0, y), max_i32(rect->x1, x + 1), max_i32(rect->y1, y + 1)};
}

// What was used, and a pixel more on every side.
static SpriteBox trimmed_box(SampleRect used)
{
    return used.x0 < used.x1 ? (SpriteBox){used.x0 - 1, used.y0 - 1, used.x1 - used.x0 + 2, used.y1 - used.y0 + 2}
                             : (SpriteBox){0};
}

// Chooses the scale, and gives the pixels that the icon shows.
static SampleRect frame_icon(SpriteTask *task, const Look *look)
{
    const float probe_scale = 4;
    const View probe = view_make(TOWARDS_EYE, probe_scale);
    const SampleRect cover = view_cover(&probe, task->stage.solids);
    const float whole = (float)max_i32(max_i32(cover.x1 - cover.x0, cover.y1 - cover.y0), 4);
    Vec centre = vec((float)(cover.x0 + cover.x1) / 2, (float)(cover.y0 + cover.y1) / 2, 0);
    float shown = whole / (look->info.size > 1 ? BUILDING_ICON_FILL : ICON_FILL);
    if (look->portrait.radius > 0) {
        const Transform turned = transform_turn(TRANSFORM_IDENTITY, look->portrait.yaw, 0, 0);
        const Vec point = vec_scale(transform_point(&turned, look->portrait.centre), min_f(look->scale, 10));
        centre = vec(vec_dot(point, probe.right), vec_dot(point, probe.down), 0);
        shown = max_f(2 * look->portrait.radius * look->scale * probe_scale, 4);
    }
    const int32_t side = task->frame.icon_side;
    const float zoom = min_f((float)side / shown, MOST_ICON_SAMPLES / whole);
    task->stage.scale = probe_scale * zoom;
    const int32_t x = floor_i(centre.x * zoom + 0.5F) - side / 2;
    const int32_t y = floor_i(centre.y * zoom + 0.5F) - side / 2;
    return (SampleRect){x, y, x + side, y + side};
}

static void set_stage(SpriteTask *task)
{
    const Look *look = &task->art->looks.items[task->frame.look];
    Stage *stage = &task->stage;
    stage->solids = &task->figure.solids;
    stage->noise = &task->art->noise;
    stage->small = look->small;
    stage->floats = task->frame.icon_side > 0 && look->info.size == 0;
    stage->samples = look->small || task->frame.icon_side > 0 ? MAX_SAMPLES_ACROSS : 2;
    stage->scale = PIXELS_PER_UNIT;
    SampleRect rect;
    if (task->frame.icon_side > 0) {
        rect = frame_icon(task, look);
    } else {
        const View pixels = view_make(TOWARDS_EYE, stage->scale);
        rect = view_cover(&pixels, stage->solids);
        rect = (SampleRect){rect.x0 - 1, rect.y0 - 1, rect.x1 + 1, rect.y1 + 1};
    }
    task->shaded = canvas_begin(&task->body, rect, sizeof *task->shaded);
}

static bool cast_views(SpriteTask *task, int64_t *budget)
{
    Stage *stage = &task->stage;
    for (; *budget > 0 && task->done < VIEW_COUNT; task->done++) {
        DepthMap *map = &stage->maps[task->done];
        if (map->nearness == NULL) {
            const View view = stage_view(stage, (StageView)task->done);
            const SampleRect body = task->body.rect;
            const int32_t n = stage->samples;
            const bool is_eye = task->done == VIEW_EYE;
            depth_begin(map, stage->solids, view,
                        is_eye ? (SampleRect){body.x0 * n, body.y0 * n, body.x1 * n, body.y1 * n}
                               : view_cover(&view, stage->solids),
                        is_eye);
            *budget -= COVER_COST * (int64_t)stage->solids->list.count;
        }
        if (!depth_cast(map, stage->solids, budget)) {
            return false;
        }
    }
    return task->done == VIEW_COUNT;
}

static int64_t shade_body(SpriteTask *task, int32_t y)
{
    Canvas *canvas = &task->body;
    ShadedPixel *row = &task->shaded[canvas_index(canvas, canvas->rect.x0, y)];
    const int64_t work = shade_body_row(&task->stage, canvas->rect.x0, canvas->rect.x1, y, row);
    for (int32_t x = canvas->rect.x0; x < canvas->rect.x1; x++) {
        if (row[x - canvas->rect.x0].colour.a > 0) {
            rect_include(&canvas->used, x, y);
            task->has_player = task->has_player || row[x - canvas->rect.x0].player > 0;
            task->has_lamp = task->has_lamp || row[x - canvas->rect.x0].lamp > 0;
        }
    }
    return work;
}

static void begin_body(SpriteTask *task)
{
    const SampleRect rect = task->body.rect;
    const SpriteBox box = task->frame.icon_side > 0
                              ? (SpriteBox){rect.x0, rect.y0, rect.x1 - rect.x0, rect.y1 - rect.y0}
                              : trimmed_box(task->body.used);
    const size_t count = (size_t)box.width * (size_t)box.height;
    task->sprite.box = box;
    task->sprite.body = count > 0 ? memory_alloc(count, sizeof(Rgba)) : NULL;
    task->sprite.player = task->has_player ? memory_alloc(count, 1) : NULL;
    task->sprite.lamp = task->has_lamp ? memory_alloc(count, 1) : NULL;
}

// Sharpens, and darkens the silhouette. A clear pixel takes its neighbours' colour.
static ShadedPixel polish_pixel(const ShadedPixel *pixel, int32_t stride, bool small)
{
    const ShadedPixel *around[] = {pixel - 1, pixel + 1, pixel - stride, pixel + stride};
    Vec sum = {0, 0, 0};
    float cover = 0;
    float player = 0;
    for (size_t i = 0; i < COUNT_OF(around); i++) {
        const float alpha = (float)around[i]->colour.a * (1.0F / 255);
        sum = vec_step(sum, rgba_colour(around[i]->colour), alpha);
        player += (float)around[i]->player * alpha;
        cover += alpha;
    }
    if (cover == 0) {
        return *pixel;
    }
    const bool clear = pixel->colour.a == 0;
    const Vec mean = vec_scale(sum, 1 / cover);
    const Vec colour = clear ? mean : vec_mix(mean, rgba_colour(pixel->colour), 1.45F);
    const float rim = (small ? 0.55F : 0.25F) * saturate((4 - cover) / 2.5F);
    // More than the true cover on small things, or thin weapons would fade away.
    const float alpha = (float)pixel->colour.a * (small ? 1.7F : 1) / 255;
    return (ShadedPixel){colour_rgba(vec_scale(colour, 1 - rim), alpha),
                         clear ? unit_byte(player / (255 * cover)) : pixel->player, pixel->lamp};
}

static int64_t polish_body(SpriteTask *task, int32_t y)
{
    const Sprite *sprite = &task->sprite;
    const int32_t stride = canvas_stride(&task->body);
    const ShadedPixel *row = &task->shaded[canvas_index(&task->body, sprite->box.left, y)];
    const int32_t start = (y - sprite->box.top) * sprite->box.width;
    for (int32_t x = 0; x < sprite->box.width; x++) {
        const ShadedPixel pixel = polish_pixel(&row[x], stride, task->stage.small);
        sprite->body[start + x] = pixel.colour;
        if (sprite->player != NULL) {
            sprite->player[start + x] = pixel.player;
        }
        if (sprite->lamp != NULL) {
            sprite->lamp[start + x] = pixel.lamp;
        }
    }
    return (int64_t)sprite->box.width * POLISH_COST;
}

// The pixels of ground that lie under a solid or in its shadow.
static SampleRect shadow_cover(const Stage *stage)
{
    const View pixels = view_make(TOWARDS_EYE, stage->scale);
    SampleRect rect = {0, 0, 0, 0};
    const Vec lights[] = {TOWARDS_SUN, {0, 0, 1}};
    for (size_t i = 0; i < COUNT_OF(lights); i++) {
        // A view of where points land when they slide down the light to the ground.
        View fallen = pixels;
        fallen.right.z -= vec_dot(lights[i], pixels.right) / lights[i].z;
        fallen.down.z -= vec_dot(lights[i], pixels.down) / lights[i].z;
        const SampleRect cover = view_cover(&fallen, stage->solids);
        const int32_t margin = SHADOW_MARGIN * (i > 0 && !stage->small ? 5 : 1);
        rect_include(&rect, cover.x0 - margin, cover.y0 - margin / 2);
        rect_include(&rect, cover.x1 + margin, cover.y1 + margin / 2);
    }
    return rect;
}

static int64_t shade_shadow(SpriteTask *task, int32_t y)
{
    Canvas *canvas = &task->shadow;
    uint8_t *row = &task->dimmed[canvas_index(canvas, canvas->rect.x0, y)];
    const int64_t work = shade_shadow_row(&task->stage, canvas->rect.x0, canvas->rect.x1, y, row);
    for (int32_t x = canvas->rect.x0; x < canvas->rect.x1; x++) {
        if (row[x - canvas->rect.x0] > 0) {
            rect_include(&canvas->used, x, y);
        }
    }
    return work;
}

static int64_t blur_shadow(SpriteTask *task, int32_t y)
{
    const SpriteBox box = task->sprite.shadow_box;
    const int32_t stride = canvas_stride(&task->shadow);
    const uint8_t *row = &task->dimmed[canvas_index(&task->shadow, box.left, y)];
    const int32_t start = (y - box.top) * box.width;
    for (int32_t x = 0; x < box.width; x++) {
        task->sprite.shadow[start + x] =
            (uint8_t)((2 * row[x] + row[x - 1] + row[x + 1] + row[x - stride] + row[x + stride]) / 6);
    }
    return (int64_t)box.width * BLUR_COST;
}

static bool run_rows(SpriteTask *task, int32_t top, int32_t bottom, int64_t (*row)(SpriteTask *, int32_t),
                     int64_t *budget)
{
    for (; *budget > 0 && top + task->done < bottom; task->done++) {
        *budget -= row(task, top + task->done);
    }
    return top + task->done >= bottom;
}

// True when the step is complete.
static bool run_step(SpriteTask *task, int64_t *budget)
{
    const SpriteBox body = task->sprite.box;
    const SpriteBox shadow = task->sprite.shadow_box;
    switch (task->step) {
    case STEP_POSE:
        return figure_run(&task->figure, budget);
    case STEP_CAST:
        return cast_views(task, budget);
    case STEP_SHADE_BODY:
        return run_rows(task, task->body.rect.y0, task->body.rect.y1, shade_body, budget);
    case STEP_POLISH_BODY:
        return run_rows(task, body.top, body.top + body.height, polish_body, budget);
    case STEP_SHADE_SHADOW:
        return run_rows(task, task->shadow.rect.y0, task->shadow.rect.y1, shade_shadow, budget);
    default:
        return run_rows(task, shadow.top, shadow.top + shadow.height, blur_shadow, budget);
    }
}

static void begin_next_step(SpriteTask *task)
{
    task->step = (Step)(task->step + 1);
    task->done = 0;
    Sprite *sprite = &task->sprite;
    if (task->step == STEP_CAST) {
        set_stage(task);
    } else if (task->step == STEP_POLISH_BODY) {
        begin_body(task);
    } else if (task->step == STEP_SHADE_SHADOW && task->frame.icon_side > 0) {
        sprite->box.left = sprite->box.top = 0;
        task->step = STEP_DONE;
    } else if (task->step == STEP_SHADE_SHADOW) {
        task->dimmed = canvas_begin(&task->shadow, shadow_cover(&task->stage), 1);
    } else if (task->step == STEP_BLUR_SHADOW) {
        sprite->shadow_box = trimmed_box(task->shadow.used);
        const size_t count = (size_t)sprite->shadow_box.width * (size_t)sprite->shadow_box.height;
        sprite->shadow = count > 0 ? memory_alloc(count, 1) : NULL;
    }
}

static void begin_model(SpriteTask *task, FrameKey key)
{
    task->frame = frame_from_key(key);
    frame_begin_figure(task->art, task->frame, &task->figure);
}

SpriteTask *sprite_task_create(const Art *art, FrameKey key)
{
    SpriteTask *task = memory_alloc(1, sizeof *task);
    task->art = art;
    task->key = key;
    if (art_is_original(key)) {
        task->decoding = decoding_create(art->original, key);
    } else {
        begin_model(task, key);
    }
    return task;
}

// A picture that turns out to be damaged goes on as one of our own.
static void decode_slice(SpriteTask *task)
{
    if (!decoding_step(task->decoding)) {
        return;
    }
    const FrameKey stand_in =
        decoding_finish(task->decoding, &task->sprite) ? 0 : original_stand_in(task->art, task->key);
    decoding_destroy(task->decoding);
    task->decoding = NULL;
    if (stand_in != 0) {
        begin_model(task, stand_in);
    } else {
        task->step = STEP_DONE;
    }
}

bool sprite_task_step(SpriteTask *task)
{
    if (task->decoding != NULL) {
        decode_slice(task);
        return task->step == STEP_DONE;
    }
    int64_t budget = SLICE_BUDGET;
    while (task->step != STEP_DONE && run_step(task, &budget)) {
        begin_next_step(task);
    }
    return task->step == STEP_DONE;
}

Sprite sprite_task_finish(SpriteTask *task)
{
    while (!sprite_task_step(task)) {
    }
    const Sprite sprite = task->sprite;
    task->sprite = (Sprite){0};
    sprite_task_cancel(task);
    return sprite;
}

void sprite_task_cancel(SpriteTask *task)
{
    for (int32_t i = 0; i < VIEW_COUNT; i++) {
        depth_free(&task->stage.maps[i]);
    }
    decoding_destroy(task->decoding);
    solids_free(&task->figure.solids);
    memory_free(task->shaded);
    memory_free(task->dimmed);
    sprite_free(&task->sprite);
    memory_free(task);
}

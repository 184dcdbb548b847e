#include "gfx/render/batch.h"
#include "jobs/jobs.h"

enum {
    QUAD_VERTICES = 4,
    QUAD_INDICES = 6
};

static SDL_Vertex *add_quad(Batch *batch, SDL_Texture *texture)
{
    if (batch->runs.count == 0 || batch->runs.items[batch->runs.count - 1].texture != texture) {
        LIST_PUSH(&batch->runs, (QuadRun){.texture = texture});
    }
    batch->runs.items[batch->runs.count - 1].quad_count++;
    LIST_RESERVE(&batch->vertices, batch->vertices.count + QUAD_VERTICES);
    batch->vertices.count += QUAD_VERTICES;
    return &batch->vertices.items[batch->vertices.count - QUAD_VERTICES];
}

void batch_add_line(Batch *batch, PixelPoint from, PixelPoint to, float width, Rgba colour)
{
    const float length = hypotf(to.x - from.x, to.y - from.y);
    if (length <= 0) {
        return;
    }
    const PixelPoint side = {(from.y - to.y) * width / 2 / length, (to.x - from.x) * width / 2 / length};
    const SDL_Color tint = {colour.r, colour.g, colour.b, colour.a};
    SDL_Vertex *corners = add_quad(batch, NULL);
    corners[0] = (SDL_Vertex){.position = {from.x - side.x, from.y - side.y}, .color = tint};
    corners[1] = (SDL_Vertex){.position = {to.x - side.x, to.y - side.y}, .color = tint};
    corners[2] = (SDL_Vertex){.position = {to.x + side.x, to.y + side.y}, .color = tint};
    corners[3] = (SDL_Vertex){.position = {from.x + side.x, from.y + side.y}, .color = tint};
}

void batch_add(Batch *batch, Patch patch, Box box, Rgba tint)
{
    if (box.width <= 0 || box.height <= 0) {
        return;
    }
    SDL_Vertex *corners = add_quad(batch, patch.texture);
    const SDL_Color colour = {tint.r, tint.g, tint.b, tint.a};
    corners[0] = (SDL_Vertex){{box.x, box.y}, colour, {patch.u0, patch.v0}};
    corners[1] = (SDL_Vertex){{box_right(box), box.y}, colour, {patch.u1, patch.v0}};
    corners[2] = (SDL_Vertex){{box_right(box), box_bottom(box)}, colour, {patch.u1, patch.v1}};
    corners[3] = (SDL_Vertex){{box.x, box_bottom(box)}, colour, {patch.u0, patch.v1}};
}

void batch_add_diamond(Batch *batch, Patch patch, const PixelPoint corners[4], Rgba tint)
{
    const SDL_FPoint middle = {(patch.u0 + patch.u1) / 2, (patch.v0 + patch.v1) / 2};
    const SDL_FPoint texels[] = {
        {middle.x, patch.v0}, {patch.u1, middle.y}, {middle.x, patch.v1}, {patch.u0, middle.y}};
    SDL_Vertex *vertices = add_quad(batch, patch.texture);
    for (size_t i = 0; i < QUAD_VERTICES; i++) {
        vertices[i] = (SDL_Vertex){{corners[i].x, corners[i].y}, {tint.r, tint.g, tint.b, tint.a}, texels[i]};
    }
}

static void reserve_indices(Batch *batch, uint32_t quad_count)
{
    static const int CORNERS[QUAD_INDICES] = {0, 1, 2, 0, 2, 3};
    for (uint32_t i = batch->indices.count; i < quad_count * QUAD_INDICES; i++) {
        LIST_PUSH(&batch->indices, (int)(i / QUAD_INDICES * QUAD_VERTICES) + CORNERS[i % QUAD_INDICES]);
    }
}

uint32_t batch_submit(Batch *batch, const Display *display)
{
    SDL_SetRenderDrawColor(display->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(display->renderer);
    const uint32_t calls = batch->runs.count;
    uint32_t first = 0;
    for (uint32_t i = 0; i < calls; i++) {
        const QuadRun run = batch->runs.items[i];
        reserve_indices(batch, run.quad_count);
        SDL_RenderGeometry(display->renderer, run.texture, &batch->vertices.items[first],
                           (int)(run.quad_count * QUAD_VERTICES), batch->indices.items,
                           (int)(run.quad_count * QUAD_INDICES));
        first += run.quad_count * QUAD_VERTICES;
    }
    SDL_RenderFlush(display->renderer);
    batch->submitted_ns = jobs_now_ns();
    batch_clear(batch);
    return calls;
}

void batch_clear(Batch *batch)
{
    batch->vertices.count = 0;
    batch->runs.count = 0;
}

void batch_free(Batch *batch)
{
    LIST_FREE(&batch->vertices);
    LIST_FREE(&batch->indices);
    LIST_FREE(&batch->runs);
}

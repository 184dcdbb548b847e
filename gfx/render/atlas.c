#include "gfx/render/atlas.h"

void atlas_init(Atlas *atlas, const Display *display, int32_t side, int32_t max_side)
{
    *atlas = (Atlas){.display = display,
                     .side = min_i32(side, display->max_texture_side),
                     .max_side = min_i32(max_side, display->max_texture_side),
                     .generation = 1};
}

static void drop_pages(Atlas *atlas)
{
    for (uint32_t i = 0; i < atlas->pages.count; i++) {
        texture_free(&atlas->pages.items[i].texture);
        skyline_free(&atlas->pages.items[i].skyline);
    }
    atlas->pages.count = 0;
    atlas->generation++;
}

void atlas_free(Atlas *atlas)
{
    drop_pages(atlas);
    LIST_FREE(&atlas->pages);
}

void atlas_begin_frame(Atlas *atlas)
{
    if (atlas->pages.count > 1) {
        // Starting afresh pays only if it saves a page, with room to spare for what comes next.
        const int64_t one_page_fewer = square(atlas->side) * (atlas->pages.count - 1);
        if (atlas->side < atlas->max_side || atlas->texels_used < one_page_fewer / 2) {
            atlas->side = min_i32(atlas->side * 2, atlas->max_side);
            drop_pages(atlas);
        }
    }
    atlas->frame++;
    atlas->texels_used = 0;
}

static const AtlasPage *find_room(Atlas *atlas, int32_t width, int32_t height, Ledge *corner)
{
    for (uint32_t i = atlas->pages.count; i-- > 0;) {
        if (skyline_place(&atlas->pages.items[i].skyline, width, height, corner)) {
            return &atlas->pages.items[i];
        }
    }
    const int32_t side = max_i32(atlas->side, max_i32(width, height));
    AtlasPage page = {0};
    texture_reserve(&page.texture, atlas->display, side, side, false);
    skyline_reset(&page.skyline, page.texture.width);
    CHECK(skyline_place(&page.skyline, width, height, corner));
    LIST_PUSH(&atlas->pages, page);
    return &atlas->pages.items[atlas->pages.count - 1];
}

Decal atlas_add(Atlas *atlas, const Image *image, Box box, Edge edge)
{
    Decal decal = {.generation = atlas->generation, .used_frame = atlas->frame};
    const int32_t width = image->width + 2 * GUTTER;
    const int32_t height = image->height + 2 * GUTTER;
    if (image->width > 0 && image->height > 0 && max_i32(width, height) <= atlas->display->max_texture_side) {
        Ledge corner;
        const AtlasPage *page = find_room(atlas, width, height, &corner);
        decal.patch = texture_write(&page->texture, corner.x, corner.y, image, edge);
        decal.box = box;
        decal.texels = width * height;
        atlas->texels_used += decal.texels;
    }
    return decal;
}

#include "gfx/render/font.h"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <stdio.h>
#include <stdlib.h>

// The best first: Debian's and Ubuntu's places, then those of Fedora, Arch and Alpine.
static const char *const FILES[] = {"opentype/linux-libertine/LinLibertine_RZ.otf",
                                    "libertine/LinLibertine_RZ.otf",
                                    "truetype/dejavu/DejaVuSerif.ttf",
                                    "truetype/dejavu/DejaVuSans.ttf",
                                    "dejavu-serif-fonts/DejaVuSerif.ttf",
                                    "TTF/DejaVuSerif.ttf",
                                    "dejavu/DejaVuSerif.ttf"};

struct Font {
    FT_Library library;
    FT_Face faces[COUNT_OF(FILES) + 1];
    uint32_t face_count;
};

static bool add_face(Font *font, const char *path)
{
    // A bitmap font comes in a few sizes only, and with a bit for a pixel whatever is asked of it.
    FT_Face *face = &font->faces[font->face_count];
    const bool opened = FT_New_Face(font->library, path, 0, face) == 0 && FT_IS_SCALABLE(*face);
    font->face_count += opened ? 1 : 0;
    return opened;
}

static bool add_faces(Font *font, Error *error)
{
    const char *chosen = getenv("MUSTER_FONT");
    if (chosen != NULL && chosen[0] != '\0' && !add_face(font, chosen)) {
        return error_at(error, chosen, 0, "MUSTER_FONT names no outline font that can be read");
    }
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        char path[128];
        (void)snprintf(path, sizeof path, "/usr/share/fonts/%s", FILES[i]);
        add_face(font, path);
    }
    return font->face_count > 0 ||
           error_at(error, NULL, 0,
                    "no font was found: install fonts-linuxlibertine or fonts-dejavu-core, or set MUSTER_FONT");
}

Font *font_open(Error *error)
{
    Font *font = memory_alloc(1, sizeof *font);
    CHECK(FT_Init_FreeType(&font->library) == 0);
    if (!add_faces(font, error)) {
        font_close(font);
        return NULL;
    }
    return font;
}

void font_close(Font *font)
{
    FT_Done_FreeType(font->library);
    memory_free(font);
}

Glyph font_render(const Font *font, uint32_t code, uint32_t size)
{
    uint32_t index = 0;
    while (index < font->face_count && FT_Get_Char_Index(font->faces[index], code) == 0) {
        index++;
    }
    FT_Face face = font->faces[index < font->face_count ? index : 0];
    if (FT_Set_Pixel_Sizes(face, 0, size) != 0 ||
        FT_Load_Char(face, code, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0) {
        return (Glyph){0};
    }
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    Glyph glyph = {.left = face->glyph->bitmap_left,
                   .top = -face->glyph->bitmap_top,
                   .advance = (float)face->glyph->linearHoriAdvance / 65536};
    if (bitmap->width > 0 && bitmap->rows > 0) {
        glyph.image = image_create((int32_t)bitmap->width, (int32_t)bitmap->rows);
    }
    for (int32_t y = 0; y < glyph.image.height; y++) {
        for (int32_t x = 0; x < glyph.image.width; x++) {
            glyph.image.pixels[y * glyph.image.width + x] =
                (Rgba){UINT8_MAX, UINT8_MAX, UINT8_MAX, bitmap->buffer[y * bitmap->pitch + x]};
        }
    }
    return glyph;
}

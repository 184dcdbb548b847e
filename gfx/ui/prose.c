#include "gfx/ui/prose.h"

#include "gfx/ui/wording.h"

typedef struct Type {
    Studio *studio;
    Lettering lettering;
} Type;

static float measure(const void *context, Word text)
{
    const Type *type = context;
    char chars[LINE_BYTES];
    return word_copy(text, chars, sizeof chars) ? text_width(type->studio, type->lettering, chars) : 0;
}

Phrase prose_take_line(Game *game, Lettering lettering, float width, Word *rest)
{
    const Type type = {game->studio, lettering};
    Phrase line;
    CHECK(word_copy(wording_take_line(rest, (Ruler){measure, &type}, width), line.chars, sizeof line.chars));
    return line;
}

static void add(Prose *prose, Lettering lettering, Bullet bullet, const char *text)
{
    Studio *studio = prose->game->studio;
    const float pitch = prose_pitch(prose);
    const float indent = bullet != BULLET_NONE ? whole(lettering.size * 0.9F) : 0;
    const int32_t opening = prose->count;
    for (Word rest = word_from(text); rest.length > 0 && prose->count < MAX_PROSE_LINES; prose->count++) {
        const Phrase line = prose_take_line(prose->game, lettering, prose->box.width - indent, &rest);
        const int32_t place = prose->count - prose->first;
        if (place < 0 || place >= prose_room(prose)) {
            continue;
        }
        Box row = {prose->box.x, prose->box.y + (float)place * pitch, prose->box.width, pitch};
        const Box margin = box_cut_left(&row, indent);
        const float width = paint_text(studio, lettering, row, line.chars);
        if (bullet != BULLET_NONE && prose->count == opening) {
            paint_shape(
                studio, bullet == BULLET_DONE ? SHAPE_DIAMOND : SHAPE_DIAMOND_EDGE,
                box_around((PixelPoint){margin.x + indent / 3, box_centre(row).y}, indent * 0.7F, indent * 0.7F),
                lettering.colour);
        }
        if (bullet == BULLET_DONE) {
            paint_fill(studio, (Box){row.x, box_centre(row).y + 1, width, fmaxf(whole(lettering.size / 18), 1)},
                       lettering.colour);
        }
    }
}

void prose_add(Prose *prose, Rgba colour, Bullet bullet, const char *text)
{
    add(prose, coloured(prose->lettering, colour), bullet, text);
}

void prose_add_heading(Prose *prose, Rgba colour, const char *text)
{
    prose->count += prose->count > 0;
    add(prose, titled(coloured(prose->lettering, colour)), BULLET_NONE, text);
}

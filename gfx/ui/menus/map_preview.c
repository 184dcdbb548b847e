#include "gfx/ui/menus/map_preview.h"

#include "core/hash.h"
#include "gfx/ui/widgets.h"

static void collect(Game *game, MapPreview *preview)
{
    const Canvas *picture = &preview->outlook.picture;
    outlook_free(&preview->outlook);
    preview->shown = preview_finish(preview->making, &preview->outlook, &preview->fault);
    preview->making = NULL;
    if (preview->shown) {
        const Image image = {picture->width, picture->height, (Rgba *)picture->rgba};
        texture_reserve(&preview->texture, &game->studio->display, image.width + 2 * GUTTER, image.height + 2 * GUTTER,
                        false);
        preview->patch = texture_write(&preview->texture, 0, 0, &image, EDGE_CLEAR);
    }
}

void map_preview_draw(Game *game, Box box, const MatchForm *form)
{
    MapPreview *preview = &game->menu.preview;
    const uint64_t wanted = hash_bytes(form, sizeof *form, (uint64_t)box.width);
    if (preview->making != NULL && preview_is_ready(preview->making)) {
        collect(game, preview);
        notices_log(&game->notices, "preview: %s",
                    !preview->shown            ? preview->fault.message
                    : wanted == preview->asked ? "ready"
                                               : "out of date");
    }
    if (preview->making == NULL && wanted != preview->asked) {
        preview->asked = wanted;
        preview->making = preview_start(form, game->options.flags, game->options.rules, (int32_t)box.width);
    }
    paint_shape(game->studio, SHAPE_DIAMOND, box_inset(box, -scaled(&game->layout, 3)), FADED_INK);
    if (preview->shown) {
        batch_add(&game->studio->batch, preview->patch, box, preview->making != NULL ? colour_grey(150) : WHITE);
    } else if (preview->making == NULL) {
        widget_smoke(game, box);
        widget_paragraph(game, coloured(lettering_light(game, 17, ALIGN_LEFT), ALARM),
                         box_inset(box, scaled(&game->layout, 10)), preview->fault.message);
    }
}

void map_preview_free(MapPreview *preview)
{
    outlook_free(&preview->outlook);
    if (preview->making != NULL) {
        (void)preview_finish(preview->making, &preview->outlook, &preview->fault);
        outlook_free(&preview->outlook);
    }
    texture_free(&preview->texture);
}

#include "gfx/ui/screen.h"

void loading_draw(Shell *shell, const char *caption, float progress)
{
    Studio *studio = &shell->studio;
    const Layout layout = shell_layout(shell);
    const Box sheet = box_around(box_centre(layout.window), scaled(&layout, 520), scaled(&layout, 240));
    paint_fill(studio, layout.window, (Rgba){18, 14, 10, 255});
    paint_panel(studio, (Material){PANEL_STONE, scaled(&layout, 4), layout.scale, false},
                box_inset(sheet, -scaled(&layout, 14)), WHITE);
    paint_panel(studio, (Material){PANEL_PARCHMENT, 0, layout.scale, false}, sheet, WHITE);
    paint_text(studio,
               (Lettering){.size = scaled(&layout, 84), .colour = INK, .align = ALIGN_CENTRE, .small_caps = true},
               layout_within(&layout, sheet, 0, 36, 520, 80), "Muster");
    paint_text(studio, (Lettering){.size = scaled(&layout, 21), .colour = FADED_INK, .align = ALIGN_CENTRE},
               layout_within(&layout, sheet, 40, 172, 440, 28), strings_get(&shell->strings, caption));
    Box gauge = layout_within(&layout, sheet, 80, 146, 360, 14);
    paint_fill(studio, gauge, INK);
    gauge = box_inset(gauge, 2);
    gauge.width *= clamp_float(progress, 0, 1);
    paint_fill(studio, gauge, AMBER);
}

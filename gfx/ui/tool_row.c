// The small buttons above the minimap: idle units, flares, reseeding, the minimap's mode and the sandbox.
#include "gfx/ui/keys.h"
#include "gfx/ui/picking.h"
#include "gfx/ui/screen.h"
#include "gfx/ui/tooltip.h"
#include "gfx/ui/widgets.h"

enum {
    SIDE = 40,
    GAP = 3
};

// Draws at `box`, which then moves a place to the left. Gives the icon's box.
static Box draw_tool(Game *game, Box *box, const char *name, const char *icon, Control control, bool lit)
{
    const bool hovered = widget_hotspot(game, *box, control, name);
    const Box inside = widget_lit_well(game, *box, hovered, lit);
    widget_named_icon(game, icon, inside, WHITE);
    if (hovered) {
        tooltip_of_action(game, *box, name);
    }
    box->x -= box->width + scaled(&game->layout, GAP);
    return inside;
}

static void draw_idle(Game *game, Box *box)
{
    static const char *const NAMES[] = {"idle-villager", "idle-soldier", "idle-scout"};
    static const char *const ICONS[] = {"idle-villager", "idle-soldier", "follow"};
    uint32_t counts[COUNT_OF(NAMES)] = {0};
    for (uint32_t i = 0; i < game->snapshot->units.count; i++) {
        const UnitView *unit = &game->snapshot->units.items[i];
        for (int32_t visit = 0; unit->id != NO_ENTITY && unit->idle && visit <= VISIT_IDLE_SCOUT; visit++) {
            counts[visit] += pick_is_visited(game, unit, visit);
        }
    }
    for (int32_t visit = 0; visit <= VISIT_IDLE_SCOUT; visit++) {
        const bool calls = visit == VISIT_IDLE_WORKER && counts[visit] > 0;
        const Box inside = draw_tool(game, box, NAMES[visit], ICONS[visit], control_of(CONTROL_VISIT, visit), calls);
        if (counts[visit] > 0) {
            widget_corner_label(game, inside, 19, NUMBER(counts[visit]));
        } else {
            paint_fill(game->studio, inside, colour_faded(BLACK, 0.5F));
        }
    }
}

void tool_row_draw(Game *game)
{
    static const char *const MODE_ICONS[MINIMAP_MODE_COUNT] = {"move", "attack", "food"};
    const Layout *layout = &game->layout;
    const Snapshot *snapshot = game->snapshot;
    const float side = scaled(layout, SIDE);
    Box box = {box_right(layout->minimap_frame) - side, box_bottom(layout->field) - side - scaled(layout, GAP), side,
               side};
    if (!game_is_playing(game)) {
        return;
    }
    const bool reseeds = snapshot->players[snapshot->viewer].reseeds;
    const bool flaring = game->aim.kind == CONTROL_AIM && game->aim.command == COMMAND_FLARE;
    const bool spawning = game->aim.kind == CONTROL_AIM && game->aim.command == COMMAND_SPAWN;
    draw_idle(game, &box);
    draw_tool(game, &box, "flare", "flare", keys_control(hotkey_find("flare")), flaring);
    draw_tool(game, &box, "reseed", "reseed", (Control){CONTROL_COMMAND, !reseeds, COMMAND_RESEED}, reseeds);
    draw_tool(game, &box, "minimap", MODE_ICONS[game->minimap.mode], control_of(CONTROL_SWITCH, SWITCH_MINIMAP), false);
    if (snapshot->setup.sandbox) {
        draw_tool(game, &box, "spawn", "population", control_of(CONTROL_DIALOG, DIALOG_SPAWN), spawning);
    }
    if (flaring || spawning) {
        widget_pointer_icon(game, flaring ? "flare" : "population");
    }
}

// The parchment: one entity's figures and queue, or the portraits of many.
#include "gfx/ui/screen.h"
#include "gfx/ui/tooltip.h"
#include "gfx/ui/widgets.h"
#include "sim/setup_names.h"

enum {
    MARGIN = 22,
    PORTRAIT_SIDE = 112,
    TEXT_LEFT = 152,
    TEXT_WIDTH = 280,
    RIGHT_WIDTH = 250, // at least; a narrow panel drops the portrait to make that room
    TILE_SIDE = 56,
    TILE_ROWS = 2,
    QUEUE_SIDE = 38,
    MAX_KINDS = 64
};

static float text_left(const Layout *layout)
{
    return layout->details.width >= scaled(layout, TEXT_LEFT + TEXT_WIDTH + RIGHT_WIDTH + MARGIN) ? TEXT_LEFT : MARGIN;
}

static void draw_vitals(Game *game, const Inspection *shown)
{
    const Layout *layout = &game->layout;
    Box row = layout_within(layout, layout->details, text_left(layout), 54, TEXT_WIDTH, 24);
    const Lettering lettering = lettering_ink(game, 21);
    if (shown->ratings.hp > 0 && shown->status != STATUS_CARCASS) {
        const Box gauge = layout_within(layout, row, 0, 6, 170, 12);
        widget_gauge(game, gauge, (float)shown->hp / (float)shown->ratings.hp, GOOD, BAD);
        paint_format(game->studio, lettering, layout_within(layout, row, 180, 0, TEXT_WIDTH - 180, 24), "%d/%d",
                     shown->hp, shown->ratings.hp);
        row.y += scaled(layout, 30);
        widget_ratings(game, row, &shown->ratings, lettering);
        row.y += scaled(layout, 30);
    }
    char text[32];
    if (shown->load > 0) {
        (void)snprintf(text, sizeof text, "%d", shown->load);
        widget_labelled_icon(game, &row, STOCK_NAMES[shown->load_stock], lettering, text);
    }
    if (shown->occupants > 0) {
        (void)snprintf(text, sizeof text, "%u/%u", shown->occupants, shown->capacity);
        widget_labelled_icon(game, &row, "garrison", lettering, text);
    }
}

static Box right_column(const Layout *layout, float y, float height)
{
    Box box = layout_within(layout, layout->details, text_left(layout) + TEXT_WIDTH + 14, y, 0, height);
    box.width = box_right(layout->details) - scaled(layout, MARGIN) - box.x;
    return box;
}

static void draw_progress(Game *game, Box row, const char *what, float share)
{
    const Layout *layout = &game->layout;
    paint_format(game->studio, lettering_ink(game, 20), (Box){row.x, row.y, row.width, scaled(layout, 24)}, "%s: %d%%",
                 what, (int32_t)(share * 100));
    const Box gauge = {row.x, row.y + scaled(layout, 28), fminf(row.width, scaled(layout, 220)), scaled(layout, 12)};
    widget_gauge(game, gauge, share, AMBER, FADED_INK);
}

static void draw_queued(Game *game, const Inspection *shown, uint32_t place, Box box)
{
    const bool hovered = widget_hotspot(game, box, (Control){CONTROL_COMMAND, (int32_t)place, COMMAND_CANCEL}, NULL);
    const Box inside = widget_well(game, box);
    widget_offer_icon(game, &shown->queue[place], shown->owner, inside, WHITE);
    if (hovered && game_commands_selection(game)) {
        tooltip_show(game, game->layout.details, game_offer_name(game, &shown->queue[place]),
                     game_text(game, "hint.cancel"));
        widget_named_icon(game, "cancel", inside, WHITE);
    }
}

static void draw_queue(Game *game, const Inspection *shown)
{
    const Layout *layout = &game->layout;
    Box row = right_column(layout, 16, 48);
    draw_queued(game, shown, 0, (Box){row.x, row.y, row.height, row.height});
    const float indent = row.height + scaled(layout, 10);
    draw_progress(game, (Box){row.x + indent, row.y + scaled(layout, 2), row.width - indent, row.height},
                  shown->housed ? game_text(game, "details.housed") : game_offer_name(game, &shown->queue[0]),
                  (float)shown->queue_progress / MILLI_ONE);
    row = right_column(layout, 68, QUEUE_SIDE);
    row.height = fminf(row.height, floorf(row.width * 2 / (MAX_PRODUCTION_QUEUE - 1)));
    const uint32_t across = max_u32((uint32_t)(row.width / row.height), MAX_PRODUCTION_QUEUE / 2);
    for (uint32_t place = 1; place < shown->queue_length; place++) {
        const uint32_t line = (place - 1) / across;
        const float x = row.x + (float)((place - 1) % across) * row.height;
        draw_queued(game, shown, place, (Box){x, row.y + (float)line * row.height, row.height, row.height});
    }
}

static void draw_allegiance(Game *game, PlayerId seat, Box row)
{
    const Snapshot *snapshot = game->snapshot;
    const Lettering lettering = aligned(titled(lettering_ink(game, 21)), ALIGN_RIGHT);
    paint_text(game->studio, coloured(lettering, player_ink(game, seat)), row, game_player_name(game, seat).chars);
    row.y += row.height;
    if (snapshot->viewer != seat && snapshot->viewer != GAIA) {
        paint_text(game->studio, lettering, row,
                   game_item(game, "regards", snapshot_regard(snapshot, snapshot->viewer, seat)).chars);
    }
}

static void draw_one(Game *game, const Inspection *shown)
{
    const Layout *layout = &game->layout;
    const Box portrait = layout_within(layout, layout->details, MARGIN, 23, PORTRAIT_SIDE, PORTRAIT_SIDE);
    if (text_left(layout) == TEXT_LEFT) {
        widget_figure_icon(game, shown->figure, shown->owner, widget_well(game, portrait), WHITE);
    }
    paint_text(game->studio, titled(lettering_ink(game, 31)),
               layout_within(layout, layout->details, text_left(layout), 20, TEXT_WIDTH, 32),
               shown->name != 0 ? narrator_tell(game, shown->name).text : game_figure_name(game, shown->figure));
    draw_vitals(game, shown);
    if (shown->status == STATUS_PLANNED || shown->status == STATUS_RISING) {
        draw_progress(game, right_column(layout, 26, 48), game_text(game, "details.built"),
                      (float)shown->built / SHARE_FULL);
    } else if (shown->queue_length > 0) {
        draw_queue(game, shown);
    } else if (shown->owner != GAIA) {
        draw_allegiance(game, shown->owner, right_column(layout, 24, 26));
    }
}

// Some of the selection who are shown as one portrait.
typedef struct Band {
    const UnitView *first;
    uint32_t count;
    uint32_t health; // summed
} Band;

// One each while there is room, and otherwise one for each kind.
static uint32_t form_bands(const Game *game, Band *bands, uint32_t room)
{
    const Members *members = &game->selection.members;
    uint32_t count = 0;
    for (uint32_t i = 0; i < members->count; i++) {
        const UnitView *unit = snapshot_find(game->snapshot, members->items[i]);
        uint32_t band = members->count <= room ? count : 0;
        while (unit != NULL && band < count && !figures_alike(bands[band].first->figure, unit->figure)) {
            band++;
        }
        if (unit == NULL || band == room) {
            continue;
        }
        if (band == count) {
            bands[count++] = (Band){.first = unit};
        }
        bands[band].count++;
        bands[band].health += unit->health;
    }
    return count;
}

static void draw_many(Game *game)
{
    const Layout *layout = &game->layout;
    const Box first = layout_within(layout, layout->details, MARGIN, 17, TILE_SIDE, TILE_SIDE);
    const float pitch = first.width + scaled(layout, 3);
    const float gauge_height = fmaxf(scaled(layout, 6), 4);
    const uint32_t across = (uint32_t)((layout->details.width - scaled(layout, 2 * MARGIN + 44)) / pitch);
    Band bands[MAX_KINDS];
    const uint32_t count = form_bands(game, bands, min_u32(across * TILE_ROWS, MAX_KINDS));
    for (uint32_t i = 0; i < count; i++) {
        const Band *band = &bands[i];
        const uint32_t line = i / across;
        const Box box = {first.x + (float)(i % across) * pitch, first.y + (float)line * (pitch + gauge_height),
                         first.width, first.height};
        const ControlKind kind = band->count > 1 ? CONTROL_SELECT_KIND : CONTROL_SELECT;
        const bool hovered = widget_hotspot(game, box, control_of(kind, (int32_t)band->first->id), NULL);
        const Box inside = widget_lit_well(game, box, hovered, false);
        if (hovered) {
            tooltip_show(game, layout->details, game_figure_name(game, band->first->figure),
                         game_text(game, "hint.portrait"));
        }
        widget_figure_icon(game, band->first->figure, band->first->owner, inside, WHITE);
        widget_gauge(game, (Box){box.x, box_bottom(box), box.width, gauge_height},
                     (float)band->health / (float)(band->count * SHARE_FULL), GOOD, BAD);
        if (band->count > 1) {
            widget_corner_label(game, inside, 19, NUMBER(band->count));
        }
    }
    Lettering total = lettering_ink(game, 26);
    total.align = ALIGN_RIGHT;
    const float width = scaled(layout, 44);
    paint_format(game->studio, total,
                 (Box){box_right(layout->details) - scaled(layout, MARGIN) - width, first.y, width, scaled(layout, 30)},
                 "%u", game->selection.members.count);
}

static void draw_nobody(Game *game)
{
    const Layout *layout = &game->layout;
    const Snapshot *snapshot = game->snapshot;
    Lettering lettering = coloured(titled(lettering_ink(game, 34)), FADED_INK);
    lettering.align = ALIGN_CENTRE;
    Box row =
        box_around(box_centre(layout->details), layout->details.width - scaled(layout, 2 * MARGIN), scaled(layout, 36));
    row.y -= scaled(layout, 16);
    paint_text(game->studio, lettering, row,
               snapshot->viewer == GAIA ? game->options.title : game_seat_title(game, snapshot->viewer));
    row.y += row.height;
    lettering.size = scaled(layout, 20);
    lettering.small_caps = false;
    paint_text(game->studio, lettering, row,
               game_text(game, snapshot->viewer == GAIA ? "details.watching" : "details.playing"));
}

void details_draw(Game *game)
{
    widget_panel(game, PANEL_PARCHMENT, game->layout.details, 0);
    if (game->selection.members.count > 1) {
        draw_many(game);
    } else if (game->selection.members.count == 0) {
        draw_nobody(game);
    } else if (game->snapshot->inspection.entity != NO_ENTITY) {
        draw_one(game, &game->snapshot->inspection);
    }
}

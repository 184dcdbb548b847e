#include "gfx/ui/screen.h"
#include "gfx/ui/tooltip.h"
#include "gfx/ui/widgets.h"

enum {
    SIDE = 42,
    SMALL_SIDE = 32,
    GAP = 3,
    GAUGE_HEIGHT = 6,
    MAX_LINES = 14
};

// All the buildings that are making one thing.
typedef struct Line {
    const WorkView *foremost;
    uint32_t count; // queued in all of them
} Line;

static Offer queued_offer(const WorkView *work, uint32_t place)
{
    return (Offer){.kind = work->queue[place].is_tech ? OFFER_TECH : OFFER_UNIT,
                   .subject = work->queue[place].subject,
                   .figure = work->queue[place].figure};
}

static bool makes_same(const WorkView *work, uint32_t place, const WorkView *other)
{
    return work->queue[place].subject == other->queue[0].subject &&
           work->queue[place].is_tech == other->queue[0].is_tech;
}

static uint32_t gather_lines(const Game *game, Line *lines)
{
    const Snapshot *snapshot = game->snapshot;
    uint32_t count = 0;
    for (uint32_t i = 0; i < snapshot->works.count; i++) {
        const WorkView *work = &snapshot->works.items[i];
        const UnitView *building = snapshot_find(snapshot, work->building);
        uint32_t line = 0;
        while (line < count && !makes_same(work, 0, lines[line].foremost)) {
            line++;
        }
        if (building == NULL || building->owner != game_shown_seat(game) || line == MAX_LINES) {
            continue;
        }
        if (line == count) {
            lines[count++] = (Line){.foremost = work};
        }
        lines[line].foremost = work->progress > lines[line].foremost->progress ? work : lines[line].foremost;
        for (uint32_t place = 0; place < work->length; place++) {
            lines[line].count += makes_same(work, place, work);
        }
    }
    return count;
}

// With a gauge under the first of a queue. Gives the icon's box.
static Box draw_item(Game *game, const WorkView *work, uint32_t place, Box box, bool hovered)
{
    const Offer offer = queued_offer(work, place);
    const UnitView *building = snapshot_find(game->snapshot, work->building);
    const Box inside = widget_lit_well(game, box, hovered, false);
    widget_offer_icon(game, &offer, building != NULL ? building->owner : GAIA, inside, WHITE);
    if (place == 0) {
        widget_gauge(game, (Box){box.x, box_bottom(box), box.width, fmaxf(scaled(&game->layout, GAUGE_HEIGHT), 4)},
                     (float)work->progress / MILLI_ONE, AMBER, work->housed ? ALARM : FADED_INK);
    }
    return inside;
}

static void draw_global_queue(Game *game)
{
    const Layout *layout = &game->layout;
    Line lines[MAX_LINES];
    const uint32_t count = gather_lines(game, lines);
    const float side = scaled(layout, SIDE);
    Box box = {layout->card.x, box_bottom(layout->field) - side - scaled(layout, GAUGE_HEIGHT + GAP), side, side};
    for (const Line *line = lines; line < lines + count; line++) {
        const bool hovered =
            widget_hotspot(game, box, control_of(CONTROL_GO_TO, (int32_t)line->foremost->building), NULL);
        const Box inside = draw_item(game, line->foremost, 0, box, hovered);
        if (line->count > 1) {
            widget_corner_label(game, inside, 18, NUMBER(line->count));
        }
        if (hovered) {
            const Offer offer = queued_offer(line->foremost, 0);
            tooltip_show(game, box, game_offer_name(game, &offer),
                         game_text(game, line->foremost->housed ? "details.housed" : "hint.queue"));
        }
        box.x += side + scaled(layout, GAP);
    }
}

static void draw_hovered_queue(Game *game, const WorkView *work)
{
    const Layout *layout = &game->layout;
    const float side = scaled(layout, SMALL_SIDE);
    const float width = side * (float)work->length;
    Box box = {whole(clamp_float(game->pointer.at.x - width / 2, 0, layout->window.width - width)),
               whole(fmaxf(game->pointer.at.y - 2 * side, layout->field.y)), side, side};
    for (uint32_t place = 0; place < work->length; place++) {
        draw_item(game, work, place, box, false);
        box.x += side;
    }
}

void queues_draw(Game *game)
{
    draw_global_queue(game);
    for (uint32_t i = 0; i < game->snapshot->works.count; i++) {
        if (game->snapshot->works.items[i].building == game->hovered) {
            draw_hovered_queue(game, &game->snapshot->works.items[i]);
        }
    }
}

// A line for each player over the time of the match.
#include "gfx/ui/menus/dialogs.h"

enum {
    AXIS_WIDTH = 62,
    AXIS_HEIGHT = 26,
    MOST_LINES = 6, // of the grid, each way
    STEP = 2        // pixels between the points of a curve
};

// The samples, and after them the present.
static double value_at(const Snapshot *snapshot, Graph graph, PlayerId seat, uint32_t index)
{
    const PlayerView *player = &snapshot->players[seat];
    if (index >= snapshot->timeline.count && graph == GRAPH_SCORE) {
        return (double)player->score.total;
    }
    const Sample *sample = &snapshot->timeline.items[min_u32(index, snapshot->timeline.count - 1)];
    const uint32_t soldiers = index < snapshot->timeline.count ? sample->soldiers[seat] : player->deeds.soldiers;
    const uint32_t civilians = index < snapshot->timeline.count
                                   ? sample->civilians[seat]
                                   : (uint32_t)max_i32(player->population - (int32_t)soldiers, 0);
    return graph == GRAPH_SCORE ? sample->score[seat]
                                : (graph != GRAPH_SOLDIERS ? civilians : 0) + (graph != GRAPH_CIVILIANS ? soldiers : 0);
}

static double value_at_time(const Snapshot *snapshot, Graph graph, PlayerId seat, double seconds, double length)
{
    const uint32_t index = min_u32((uint32_t)(seconds / SAMPLE_SECONDS), snapshot->timeline.count - 1);
    const double from = (double)index * SAMPLE_SECONDS;
    const double share = fmin((seconds - from) / fmax(fmin(SAMPLE_SECONDS, length - from), 0.001), 1);
    return value_at(snapshot, graph, seat, index) * (1 - share) + value_at(snapshot, graph, seat, index + 1) * share;
}

// 1, 2 or 5 times a power of ten, so that few lines of that spacing span the extent.
static int64_t round_spacing(double extent)
{
    int64_t spacing = 1;
    for (uint32_t i = 0; (double)spacing * MOST_LINES < extent; i++) {
        spacing = i % 3 == 1 ? spacing * 5 / 2 : spacing * 2;
    }
    return spacing;
}

// Gives the value at the top of the plot.
static double draw_grid(Game *game, Box plot, double highest, double length)
{
    const Layout *layout = &game->layout;
    const Lettering lettering = coloured(lettering_ink(game, 17), FADED_INK);
    const Rgba faint = colour_faded(FADED_INK, 0.25F);
    const float width = scaled(layout, AXIS_WIDTH);
    const float height = scaled(layout, AXIS_HEIGHT);
    const int64_t spacing = round_spacing(highest);
    const int64_t top = ((int64_t)highest / spacing + 1) * spacing;
    for (int64_t value = 0; value <= top; value += spacing) {
        const float y = box_bottom(plot) - plot.height * (float)value / (float)top;
        paint_fill(game->studio, (Box){plot.x, y, plot.width, 1}, faint);
        paint_text(game->studio, aligned(lettering, ALIGN_RIGHT),
                   (Box){plot.x - width, y - height / 2, width - height / 4, height}, NUMBER(value));
    }
    const int64_t interval = length > 120 ? 60 * round_spacing(length / 60) : round_spacing(length);
    for (int64_t second = interval; (double)second <= length; second += interval) {
        const float x = plot.x + plot.width * (float)((double)second / length);
        paint_fill(game->studio, (Box){x, plot.y, 1, plot.height}, faint);
        paint_text(game->studio, aligned(lettering, ALIGN_CENTRE),
                   (Box){x - width / 2, box_bottom(plot), width, height}, numeral_of_time(second).chars);
    }
    return (double)top;
}

static void draw_curve(Game *game, Box plot, Graph graph, PlayerId seat, double top, double length)
{
    const float thickness = fmaxf(scaled(&game->layout, 2.5F), 2);
    const Rgba colour = colour_times(game->studio->colours[seat], colour_grey(215));
    float before = 0;
    for (int32_t x = 0; (float)(x + STEP) <= plot.width; x += STEP) {
        const double value = value_at_time(game->snapshot, graph, seat, length * (x + STEP) / plot.width, length);
        const float y = whole(box_bottom(plot) - plot.height * (float)(value / top) - thickness / 2);
        before = x == 0 ? y : before;
        paint_fill(game->studio, (Box){plot.x + (float)x, fminf(y, before), STEP, fabsf(y - before) + thickness},
                   colour);
        before = y;
    }
}

void graph_draw(Game *game, Box box, Graph graph)
{
    const Layout *layout = &game->layout;
    const Snapshot *snapshot = game->snapshot;
    if (snapshot->timeline.count == 0) {
        return;
    }
    const Box plot = {box.x + scaled(layout, AXIS_WIDTH), box.y + scaled(layout, FORM_GAP),
                      box.width - scaled(layout, AXIS_WIDTH * 1.5F),
                      box.height - scaled(layout, AXIS_HEIGHT + FORM_GAP)};
    const double length = fmax((double)tick_ms(snapshot->tick) / MILLI_ONE, 1);
    double highest = 1;
    for (PlayerId seat = 1; seat <= snapshot->seat_count; seat++) {
        for (uint32_t i = 0; i <= snapshot->timeline.count; i++) {
            highest = fmax(highest, value_at(snapshot, graph, seat, i));
        }
    }
    paint_fill(game->studio, plot, colour_faded(WHITE, 0.3F));
    const double top = draw_grid(game, plot, highest, length);
    for (PlayerId seat = (PlayerId)snapshot->seat_count; seat > 0; seat--) {
        draw_curve(game, plot, graph, seat, top, length);
    }
}

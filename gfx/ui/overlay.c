// The developer's overlay: what limits the frame, and a lane for each thread over the last few ticks.
#include "core/hash.h"
#include "gfx/ui/screen.h"
#include "gfx/ui/widgets.h"

#include <string.h>

enum {
    WIDTH = 760,
    MARGIN = 10,
    LINE_HEIGHT = 21,
    TEXT_LINES = 3,
    LABEL_WIDTH = 80,
    LANES_HEIGHT = 420, // at most, for all of them
    LANE_HEIGHT = 39,
    DEPTHS = 3,
    SPAN_NS = 40000000,
    MAX_EVENTS = 2048,
    UNTIMED_LIMIT_PERCENT = 10
};

static Rgba colour_of(const char *name)
{
    static const Rgba COLOURS[] = {{226, 120, 70, 255},  {96, 170, 220, 255},  {130, 190, 90, 255},
                                   {220, 186, 70, 255},  {186, 130, 210, 255}, {80, 196, 176, 255},
                                   {224, 120, 150, 255}, {170, 170, 240, 255}};
    return COLOURS[hash_bytes(name, strlen(name), 0) % COUNT_OF(COLOURS)];
}

static void draw_span(Game *game, const TraceEvent *event, Box lane, uint64_t since_ns)
{
    if (event->kind >= TRACE_IDLE || event->depth >= DEPTHS) {
        return;
    }
    const float per_ns = lane.width / SPAN_NS;
    const float left = clamp_float((float)(int64_t)(event->begin_ns - since_ns) * per_ns, 0, lane.width - 1);
    const float right = clamp_float((float)(int64_t)(event->end_ns - since_ns) * per_ns, left + 1, lane.width);
    const float height = fmaxf(floorf(lane.height / DEPTHS), 1);
    const Box box = {lane.x + left, lane.y + (float)event->depth * height, right - left, fmaxf(height - 1, 1)};
    paint_fill(game->studio, box, colour_of(event->name));
    const Lettering lettering = coloured(lettering_ink(game, 13), BLACK);
    if (height >= lettering.size - 2 && box.width > 2 * lettering.size &&
        box.width > text_width(game->studio, lettering, event->name) + 4) {
        paint_text(game->studio, lettering, (Box){box.x + 2, box.y, box.width, box.height}, event->name);
    }
}

static void draw_lanes(Game *game, Box row)
{
    const Trace *trace = jobs_trace(game->studio->jobs);
    const uint64_t since_ns = game->meter->frame_began_ns - SPAN_NS;
    const float label_width = scaled(&game->layout, LABEL_WIDTH);
    TraceEvent *events = memory_alloc(MAX_EVENTS, sizeof *events);
    for (uint32_t lane = 0; lane < trace_lane_count(trace); lane++) {
        const Box strip = {row.x + label_width, row.y, row.width - label_width, row.height - 1};
        Lettering lettering = lettering_light(game, 16, ALIGN_LEFT);
        lettering.size = fminf(lettering.size, row.height);
        paint_text(game->studio, lettering, (Box){row.x, row.y, label_width, row.height}, trace_lane_name(trace, lane));
        paint_fill(game->studio, strip, colour_faded(WHITE, 0.08F));
        const uint32_t count = trace_recent(trace, lane, since_ns, events, MAX_EVENTS);
        for (uint32_t i = 0; i < count; i++) {
            draw_span(game, &events[i], strip, since_ns);
        }
        row.y += row.height;
    }
    memory_free(events);
}

static void draw_figures(Game *game, Box row)
{
    const FrameTimes *times = &game->meter->recent;
    const Lettering lettering = lettering_light(game, 17, ALIGN_LEFT);
    const double tick_ms = (double)game->showing->tick_ns / 1e6;
    const double period_ms = TICK_MS / game->speed;
    const double untimed_ms = frame_untimed_ms(times);
    paint_format(game->studio, coloured(lettering, GOLD), row,
                 "%.0f frames a second, limited by: %s.  Tick %.2f ms of %.1f", MILLI_ONE / fmax(times->whole_ms, 1),
                 frame_limit(times, tick_ms / period_ms), tick_ms, period_ms);
    row.y += row.height;
    const bool leaks = untimed_ms * 100 > times->whole_ms * UNTIMED_LIMIT_PERCENT;
    paint_format(game->studio, leaks ? coloured(lettering, ALARM) : lettering, row,
                 "Frame %.1f ms: building %.2f, renderer %.2f, presenting %.2f, waiting %.2f, untimed %.2f",
                 times->whole_ms, frame_building_ms(times), times->stage_ms[FRAME_RENDER],
                 times->stage_ms[FRAME_PRESENT], times->stage_ms[FRAME_WAIT], untimed_ms);
    row.y += row.height;
    paint_format(game->studio, lettering, row,
                 "%u sprites, %u draw calls (%s), %u entities, %u background jobs.  The last %d ms:",
                 game->meter->sprites, game->meter->draw_calls, game->studio->display.renderer_name,
                 game->snapshot->units.count, jobs_background_count(game->studio->jobs), SPAN_NS / 1000000);
}

void overlay_draw(Game *game)
{
    const Layout *layout = &game->layout;
    const float lanes = (float)trace_lane_count(jobs_trace(game->studio->jobs));
    const float lane_height = scaled(layout, fminf(LANE_HEIGHT, LANES_HEIGHT / lanes));
    const float margin = scaled(layout, MARGIN);
    const float line = scaled(layout, LINE_HEIGHT);
    const float width = scaled(layout, WIDTH);
    const Box box = {layout->window.width - width - margin, layout->field.y + margin, width,
                     TEXT_LINES * line + lanes * lane_height + 3 * margin};
    const Box inside = box_inset(box, margin);
    widget_smoke(game, box);
    draw_figures(game, (Box){inside.x, inside.y, inside.width, line});
    draw_lanes(game, (Box){inside.x, inside.y + TEXT_LINES * line + margin, inside.width, lane_height});
}

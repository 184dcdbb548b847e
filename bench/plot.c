#include "bench/plot.h"

#include <math.h>
#include <stdbool.h>

enum {
    WIDTH = 760,
    HEIGHT = 400,
    LEFT = 64,
    RIGHT = WIDTH - 130, // the legend lies beyond
    TOP = 44,
    BOTTOM = HEIGHT - 56,
    INSET = 20, // of the first and last points of a line
    LEGEND_STEP = 22
};

// From Okabe and Ito's palette, which stays distinct to the colour-blind.
static const char *const COLOURS[MAX_PLOT_SERIES] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                                     "#e69f00", "#56b4e9", "#000000", "#f0e442"};

typedef struct Axis {
    double low, high;
    double from, to; // in the picture
    bool logarithmic;
} Axis;

static double place(const Axis *axis, double value)
{
    const double along = axis->logarithmic ? log(value / axis->low) : value - axis->low;
    const double length = axis->logarithmic ? log(axis->high / axis->low) : axis->high - axis->low;
    return axis->from + (axis->to - axis->from) * (length > 0 ? along / length : 0.5);
}

static Axis vertical_axis(const Plot *plot, bool logarithmic)
{
    double least = plot->mark;
    double most = plot->mark;
    for (uint32_t series = 0; series < plot->series_count; series++) {
        for (uint32_t point = 0; point < plot->point_count; point++) {
            const double y = plot->y[series][point];
            least = y > 0 ? fmin(least, y) : least;
            most = fmax(most, y);
        }
    }
    return logarithmic ? (Axis){least / 1.3, most * 1.3, BOTTOM, TOP, true} : (Axis){0, most * 1.1, BOTTOM, TOP, false};
}

static void draw_text(FILE *out, double x, double y, const char *anchor, const char *text)
{
    (void)fprintf(out, "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">%s</text>\n", x, y, anchor, text);
}

static void draw_level(FILE *out, double y, const char *style)
{
    (void)fprintf(out, "<path d=\"M%d %.1fH%d\" %s/>\n", LEFT, y, RIGHT, style);
}

// 1, 2, 5, 10, 20 and so on, and likewise below 1.
static double round_number(int32_t step)
{
    static const double FACTORS[] = {1, 2, 5};
    const double decade = floor(step / 3.0);
    return FACTORS[step - 3 * (int32_t)decade] * pow(10, decade);
}

static void draw_grid(FILE *out, const Axis *axis)
{
    const int32_t first = 3 * (int32_t)floor(log10(axis->logarithmic ? axis->low : axis->high / 8));
    int32_t spacing = first;
    while (round_number(spacing) < axis->high / 8) {
        spacing++;
    }
    for (int32_t i = 0;; i++) {
        const double value = axis->logarithmic ? round_number(first + i) : i * round_number(spacing);
        if (value > axis->high) {
            return;
        }
        if (value >= axis->low) {
            char label[32];
            (void)snprintf(label, sizeof label, "%g", value);
            draw_level(out, place(axis, value), "stroke=\"#ddd\"");
            draw_text(out, LEFT - 8, place(axis, value) + 4, "end", label);
        }
    }
}

static void begin_plot(const Plot *plot, const Axis *axis, FILE *out)
{
    (void)fprintf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" font-family=\"sans-serif\" "
                  "font-size=\"12\" fill=\"#222\">\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
                  "<text x=\"%d\" y=\"24\" font-size=\"15\" font-weight=\"bold\">%s</text>\n"
                  "<text transform=\"translate(18 %d) rotate(-90)\" text-anchor=\"middle\">%s</text>\n",
                  WIDTH, HEIGHT, LEFT, plot->title, (TOP + BOTTOM) / 2, plot->y_label);
    draw_text(out, (LEFT + RIGHT) / 2.0, HEIGHT - 12, "middle", plot->x_label);
    draw_grid(out, axis);
    for (uint32_t series = 0; series < plot->series_count; series++) {
        const uint32_t y = BOTTOM - (plot->series_count - series) * LEGEND_STEP;
        (void)fprintf(out, "<rect x=\"%d\" y=\"%u\" width=\"12\" height=\"12\" fill=\"%s\"/>\n", RIGHT + 16, y,
                      COLOURS[series]);
        draw_text(out, RIGHT + 34, y + 10, "start", plot->series_names[series]);
    }
}

static void end_plot(const Plot *plot, const Axis *axis, FILE *out)
{
    draw_level(out, place(axis, plot->mark), "stroke=\"#444\" stroke-dasharray=\"5 4\"");
    draw_text(out, RIGHT + 6, place(axis, plot->mark) + 4, "start", plot->mark_name);
    (void)fputs("</svg>\n", out);
}

void plot_lines(const Plot *plot, FILE *out)
{
    const Axis across = {plot->x[0], plot->x[plot->point_count - 1], LEFT + INSET, RIGHT - INSET, true};
    const Axis up = vertical_axis(plot, true);
    begin_plot(plot, &up, out);
    for (uint32_t point = 0; point < plot->point_count; point++) {
        draw_text(out, place(&across, plot->x[point]), BOTTOM + 18, "middle", plot->point_names[point]);
    }
    for (uint32_t series = 0; series < plot->series_count; series++) {
        const double *y = plot->y[series];
        for (uint32_t point = 0; point < plot->point_count; point++) {
            if (y[point] == 0) {
                continue;
            }
            const uint32_t last = point > 0 && y[point - 1] > 0 ? point - 1 : point;
            const double at_x = place(&across, plot->x[point]);
            const double at_y = place(&up, y[point]);
            (void)fprintf(out,
                          "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"%s\" stroke-width=\"2\"/>"
                          "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3.5\" fill=\"%s\"/>\n",
                          place(&across, plot->x[last]), place(&up, y[last]), at_x, at_y, COLOURS[series], at_x, at_y,
                          COLOURS[series]);
        }
    }
    end_plot(plot, &up, out);
}

void plot_bars(const Plot *plot, FILE *out)
{
    const Axis up = vertical_axis(plot, false);
    const double group_width = (double)(RIGHT - LEFT) / plot->point_count;
    const double bar_width = group_width / (plot->series_count + 1);
    begin_plot(plot, &up, out);
    for (uint32_t point = 0; point < plot->point_count; point++) {
        const double left = LEFT + point * group_width;
        draw_text(out, left + group_width / 2, BOTTOM + 18, "middle", plot->point_names[point]);
        for (uint32_t series = 0; series < plot->series_count; series++) {
            const double top = place(&up, plot->y[series][point]);
            (void)fprintf(out, "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\"/>\n",
                          left + (series + 0.5) * bar_width, top, bar_width - 2, BOTTOM - top, COLOURS[series]);
        }
    }
    end_plot(plot, &up, out);
}

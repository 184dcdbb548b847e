// Small SVG charts for the documentation.
#pragma once

#include <stdint.h>
#include <stdio.h>

enum {
    MAX_PLOT_SERIES = 8,
    MAX_PLOT_POINTS = 16
};

// Its texts must need no escaping in XML.
typedef struct Plot {
    const char *title;
    const char *x_label;
    const char *y_label;
    uint32_t series_count;
    uint32_t point_count;
    char series_names[MAX_PLOT_SERIES][32];
    char point_names[MAX_PLOT_POINTS][32];
    double x[MAX_PLOT_POINTS];                  // rising; for lines only
    double y[MAX_PLOT_SERIES][MAX_PLOT_POINTS]; // above 0, or 0 where there is none
    double mark;                                // a height worth a line of its own
    const char *mark_name;
} Plot;

// Both axes are logarithmic, so a cost in proportion to x is a straight line.
void plot_lines(const Plot *plot, FILE *out);

// A group of bars for each point, from zero.
void plot_bars(const Plot *plot, FILE *out);

// The tables and plots of docs/performance.md, each from the JSON that its command prints.
#pragma once

#include "bench/plot.h"

#include <jansson.h>

// Markdown, from muster-bench scale.
void table_of_loads(const json_t *result, FILE *out);
void table_of_conditions(const json_t *result, FILE *out); // of one load, with its phases

// From muster-bench jobs, and from paths on a folder and on the forest.
void table_of_cases(const json_t *result, FILE *out);
void table_of_routes(const json_t *result, FILE *out);
void table_of_forest(const json_t *result, FILE *out);

// SVG.
void plot_of_loads(const json_t *result, FILE *out);
void plot_of_cases(const json_t *result, FILE *out);

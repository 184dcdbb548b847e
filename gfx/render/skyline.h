// Packs rectangles into a square, each as low as it can go. Any thread, on its own object.
#pragma once

#include "core/list.h"

#include <stdbool.h>

// A level stretch of the top of what is packed. It ends where the next begins.
typedef struct Ledge {
    int32_t x, y;
} Ledge;

typedef struct Skyline {
    int32_t side;
    LIST(Ledge) ledges; // from the left
} Skyline;

// Empties it. `skyline` is zeroed or was used before.
void skyline_reset(Skyline *skyline, int32_t side);
void skyline_free(Skyline *skyline);

// Gives the rectangle's corner, or false when it fits nowhere.
bool skyline_place(Skyline *skyline, int32_t width, int32_t height, Ledge *corner);

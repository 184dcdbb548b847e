// A map as a picture: a diamond that lies as it does in the game, with lit hills, forests, resources and numbered
// starts. For previews and contact sheets. Any thread.
#pragma once

#include "io/picture/canvas.h"
#include "sim/mapgen/appraisal.h"

// Half as high as it is wide, and transparent outside the diamond. The starts of `seat_count` seats are marked.
Canvas map_picture(const MapLayout *layout, const Rules *rules, uint32_t seat_count, int32_t width);

// The same on a dark ground, with the seed, and below it a row for each seat with what it has near home.
Canvas map_card(const MapLayout *layout, const Rules *rules, const MatchSetup *setup, int32_t width);

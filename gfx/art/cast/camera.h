// The one viewpoint and the one sun of all generated art, in the space of models: 100 units to a tile, z up.
#pragma once

#include "gfx/art/vector.h"

#define PIXELS_PER_UNIT 0.678823F
#define PIXELS_PER_UNIT_UP 0.587878F

#define TOWARDS_EYE ((Vec){0.612372F, 0.612372F, 0.5F})
#define TOWARDS_SUN ((Vec){0.680202F, -0.200059F, 0.705209F})

// What the making of the original's keys and the reading of them must agree on. For gfx/art/original/ alone.
#pragma once

#include "gfx/art/original/looks.h"

// In the installation's own rules, of the first civilisation that has it; or NULL.
const UnitType *original_type(const Assets *assets, UnitTypeId id);

// Its longer side in tiles.
int32_t original_footprint(const UnitType *type);

// NO_ID if there is none.
int32_t choose_graphic(const OriginalLooks *looks, const OriginalLook *look, Picture picture);

// The terrain that shows a farm in that pose; NO_ID for a fish trap, or if the installation lacks it.
int32_t choose_field(const Assets *assets, UnitTypeId unit, const Pose *pose);

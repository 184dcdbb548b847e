// Whether a building fits on a plot, and would leave the town open to walk through. For sites.c.
#pragma once

#include "ai/thought.h"

// Fills `centre` for the plot whose lowest corner is that tile. A building that blocks needs free ground all round
// it, so it never closes a way, and one that is no drop site also keeps off the land that farms want.
bool plot_fits(Thought *thought, UnitTypeId type, Tile corner, Point *centre);

// Whether none of the seat's foundations lies there: they do not block until they are begun.
bool plot_is_unclaimed(const Thought *thought, TileRect rect);

// The first plot that fits, on rings round the anchor.
bool plot_near(Thought *thought, UnitTypeId type, Point anchor, int32_t rings, Point *centre);

// The ways of changing the selection: clicks, boxes, keys that go through units, and subgroups. Main thread only.
#pragma once

#include "gfx/ui/game.h"

// Selects what a click on the entity means. A double click takes all like it in view.
void pick_clicked(Game *game, Entity entity, bool double_click);

// `box` is in the picture.
void pick_within(Game *game, Box box);

// A click on a portrait keeps it, or those like it; with Shift or Ctrl it drops them instead.
void pick_among(Game *game, Entity entity, bool by_kind);

// Selects it alone, and looks at it.
void pick_and_look(Game *game, Entity entity);

// Does that to the next of those whom the Visit means; with Shift, selects them all.
void pick_next(Game *game, int32_t visit);
bool pick_is_visited(const Game *game, const UnitView *unit, int32_t visit);

// These leave the command that is being aimed as it is. A direction of 0 selects all the subgroups again.
void pick_split(Game *game, Split split);
void pick_subgroup(Game *game, int32_t direction);

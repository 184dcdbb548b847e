// The pieces that the bars, panels and dialogs are drawn from. Main thread only.
#pragma once

#include "gfx/ui/game.h"

// Sizes are those at scale 1.
Lettering lettering_light(const Game *game, float size, Align align);
Lettering lettering_ink(const Game *game, float size);

// From one line of a paragraph to the next.
static inline float lettering_pitch(Lettering lettering)
{
    return whole(lettering.size * 1.25F);
}

// In small capitals.
static inline Lettering titled(Lettering lettering)
{
    lettering.small_caps = true;
    return lettering;
}

static inline Lettering coloured(Lettering lettering, Rgba colour)
{
    lettering.colour = colour;
    return lettering;
}

static inline Lettering aligned(Lettering lettering, Align align)
{
    lettering.align = align;
    return lettering;
}

void widget_panel(Game *game, PanelKind kind, Box box, float bevel);

// Dark glass with a brass edge, for what floats over the field.
void widget_smoke(Game *game, Box box);

// Makes the box clickable until the next frame. Gives true when the pointer is over it, and no dialog is.
// `name` is for the log, and may be NULL.
bool widget_hotspot(Game *game, Box box, Control control, const char *name);
bool widget_is_hovered(const Game *game, Box box);

// A button's looks alone.
void widget_button_face(Game *game, Box box, const char *label, bool lit);

// Wrapped at spaces and line ends, from the top of the box.
void widget_paragraph(Game *game, Lettering lettering, Box box, const char *text);
float paragraph_height(Game *game, Lettering lettering, float width, const char *text);

// In the lower right corner of an icon.
void widget_corner_label(Game *game, Box icon, float size, const char *text);

// Beside the pointer, to show what the next click will do.
void widget_pointer_icon(Game *game, const char *name);

// Icons fill the box's height.
void widget_named_icon(Game *game, const char *name, Box box, Rgba tint);
void widget_figure_icon(Game *game, Figure figure, PlayerId owner, Box box, Rgba tint);
void widget_offer_icon(Game *game, const Offer *offer, PlayerId owner, Box box, Rgba tint);

// Slate in a brass frame. Gives the part inside the frame.
Box widget_well(Game *game, Box box);
Box widget_lit_well(Game *game, Box box, bool hovered, bool chosen);

void widget_gauge(Game *game, Box box, float share, Rgba filled, Rgba empty);

// An icon with words after it, from the left of the box, which then begins after them.
void widget_labelled_icon(Game *game, Box *row, const char *icon, Lettering lettering, const char *text);

// Icons and figures for whichever of attack, armour and range it has.
void widget_ratings(Game *game, Box row, const Ratings *ratings, Lettering lettering);

// As it reads on parchment or on a dark ground.
Rgba player_ink(const Game *game, PlayerId seat);
Rgba player_light(const Game *game, PlayerId seat);

// The stocks in the order in which they are shown.
extern const Resource SHOWN_STOCKS[STOCK_COUNT];

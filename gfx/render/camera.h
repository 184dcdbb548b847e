// Which part of the map's picture (gfx/art/projection.h) the screen shows. Any thread, on its own object.
#pragma once

#include "gfx/render/box.h"

#define MIN_ZOOM 0.25F
#define MAX_ZOOM 2.0F

typedef struct Camera {
    PixelPoint centre; // of the picture, in the middle of the viewport
    float zoom;
    Box viewport; // on the screen
} Camera;

// Where the picture's origin is on the screen: on a whole pixel, so that the ground and what stands on it scroll as
// one.
static inline PixelPoint camera_origin(const Camera *camera)
{
    const PixelPoint middle = box_centre(camera->viewport);
    return (PixelPoint){whole(middle.x - camera->centre.x * camera->zoom),
                        whole(middle.y - camera->centre.y * camera->zoom)};
}

// To the nearest pixel.
static inline PixelPoint camera_to_screen(const Camera *camera, PixelPoint picture)
{
    const PixelPoint origin = camera_origin(camera);
    return (PixelPoint){origin.x + whole(picture.x * camera->zoom), origin.y + whole(picture.y * camera->zoom)};
}

PixelPoint camera_to_picture(const Camera *camera, PixelPoint screen);

// The part of the picture that is in view.
Box camera_view(const Camera *camera);

// How many times art should be halved for this zoom: 0 to 2.
uint32_t camera_shrink(const Camera *camera);

// Keeps what is under that point of the screen in its place.
void camera_zoom_at(Camera *camera, float zoom, PixelPoint screen);

// The next of the usual zooms, inwards for a positive direction.
float camera_next_zoom(const Camera *camera, int32_t direction);

// Brings the centre back over the map.
void camera_confine(Camera *camera, int32_t map_side);

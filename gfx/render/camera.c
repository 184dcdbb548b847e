#include "gfx/render/camera.h"

#include "core/check.h"

PixelPoint camera_to_picture(const Camera *camera, PixelPoint screen)
{
    const PixelPoint origin = camera_origin(camera);
    return (PixelPoint){(screen.x - origin.x) / camera->zoom, (screen.y - origin.y) / camera->zoom};
}

Box camera_view(const Camera *camera)
{
    const PixelPoint corner = camera_to_picture(camera, (PixelPoint){camera->viewport.x, camera->viewport.y});
    return (Box){corner.x, corner.y, camera->viewport.width / camera->zoom, camera->viewport.height / camera->zoom};
}

uint32_t camera_shrink(const Camera *camera)
{
    return camera->zoom < 0.3F ? 2 : camera->zoom < 0.6F ? 1 : 0;
}

void camera_zoom_at(Camera *camera, float zoom, PixelPoint screen)
{
    const PixelPoint held = camera_to_picture(camera, screen);
    const PixelPoint middle = box_centre(camera->viewport);
    camera->zoom = clamp_float(zoom, MIN_ZOOM, MAX_ZOOM);
    camera->centre =
        (PixelPoint){held.x - (screen.x - middle.x) / camera->zoom, held.y - (screen.y - middle.y) / camera->zoom};
}

float camera_next_zoom(const Camera *camera, int32_t direction)
{
    static const float ZOOMS[] = {MIN_ZOOM, 0.375F, 0.5F, 0.625F, 0.75F, 1, 1.25F, 1.5F, MAX_ZOOM};
    float next = direction > 0 ? MAX_ZOOM : MIN_ZOOM;
    for (uint32_t i = 0; i < COUNT_OF(ZOOMS); i++) {
        if (direction > 0 ? ZOOMS[i] > camera->zoom && ZOOMS[i] < next : ZOOMS[i] < camera->zoom) {
            next = ZOOMS[i];
        }
    }
    return next;
}

void camera_confine(Camera *camera, int32_t map_side)
{
    const MapPoint at = unproject(camera->centre, 0);
    const MapPoint inside = {clamp_float(at.x, 0, (float)map_side), clamp_float(at.y, 0, (float)map_side)};
    if (inside.x != at.x || inside.y != at.y) {
        camera->centre = project(inside, 0);
    }
}

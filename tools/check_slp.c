// muster check, for the original game's sprites.
#include "io/file.h"
#include "io/genie/assets.h"
#include "io/picture/slp_picture.h"
#include "io/png.h"
#include "tools/check.h"

static json_t *frame_json(const SlpFrame *frame)
{
    json_int_t counts[SLP_PIXEL_KINDS] = {0};
    for (size_t i = 0; i < slp_frame_area(frame); i++) {
        counts[frame->kinds[i]]++;
    }
    const JsonMember members[] = {{"width", json_integer(frame->width)},
                                  {"height", json_integer(frame->height)},
                                  {"hotspot_x", json_integer(frame->hotspot_x)},
                                  {"hotspot_y", json_integer(frame->hotspot_y)},
                                  {"opaque", json_integer(counts[SLP_PLAIN])},
                                  {"player_colour", json_integer(counts[SLP_PLAYER])},
                                  {"shadow", json_integer(counts[SLP_SHADOW])},
                                  {"outline1", json_integer(counts[SLP_OUTLINE])},
                                  {"outline2", json_integer(counts[SLP_OUTLINE_2])}};
    return cli_json_object(members, COUNT_OF(members));
}

static bool report_frames(const Check *check, const Slp *slp)
{
    json_t *frames = json_array();
    (void)json_object_set_new(check->report, "frames", frames);
    for (uint32_t i = 0; i < slp->frame_count; i++) {
        SlpFrame frame;
        if (!slp_decode(slp, i, &frame, check->error)) {
            return false;
        }
        (void)json_array_append_new(frames, frame_json(&frame));
        slp_frame_free(&frame);
    }
    return true;
}

static bool read_main_palette(const Check *check, ByteWriter *file)
{
    if (check->setup->game_dir == NULL) {
        return error_at(check->error, "--png", 0, "a sprite has no colours of its own: give --palette or --game-dir");
    }
    Install *install = install_open(check->setup->game_dir, check->warnings, check->error);
    const bool read = install != NULL && install_read(install, RESOURCE_BINA, MAIN_PALETTE_ID, file, check->error);
    install_close(install);
    return read;
}

static bool draw(const Check *check, const Slp *slp)
{
    ByteWriter file = {0};
    Palette palette;
    Canvas canvas = {0};
    const bool drawn = (check->palette != NULL ? file_read(check->palette, MAX_PALETTE_BYTES, &file, check->error)
                                               : read_main_palette(check, &file)) &&
                       palette_decode(&palette, check->palette != NULL ? check->palette : "palette 50500", file.bytes,
                                      file.size, check->error) &&
                       slp_picture(&canvas, slp, &palette, (uint32_t)check->player, check->error) &&
                       png_write(check->png, canvas.rgba, canvas.width, canvas.height, check->error);
    canvas_free(&canvas);
    writer_free(&file);
    return drawn;
}

bool check_slp(const Check *check)
{
    ByteWriter file = {0};
    Slp slp;
    const bool sound = file_read(check->path, MAX_SLP_BYTES, &file, check->error) &&
                       slp_open(&slp, check->path, file.bytes, file.size, check->error) && report_frames(check, &slp) &&
                       (check->png == NULL || draw(check, &slp));
    writer_free(&file);
    return sound;
}

// The sections of the data file that concern art and sound alone.
#include "io/genie/dat_media.h"

#include "io/genie/dat_reader.h"

enum {
    SOUNDS_PER_ANGLE = 3
};

bool dat_read_colours(DatReader *dat)
{
    for (uint32_t left = read_u16(&dat->in); left > 0 && !dat->in.failed; left--) {
        DatColour colour;
        dat_skip(dat, 4); // id
        colour.base = (uint8_t)read_u32(&dat->in);
        dat_skip(dat, 28); // the colours of outlines and the minimap
        LIST_PUSH(&dat->media.colours, colour);
    }
    return true;
}

bool dat_read_sounds(DatReader *dat)
{
    DatMedia *media = &dat->media;
    for (uint32_t left = read_u16(&dat->in); left > 0 && !dat->in.failed; left--) {
        dat_skip(dat, 4); // id, delay
        const DatSpan span = {media->recordings.count, read_u16(&dat->in)};
        dat_skip(dat, 4);
        if (!dat_check_count(dat, "recordings", span.first + span.count, MAX_LISTED_RULES)) {
            return false;
        }
        for (uint32_t i = 0; i < span.count; i++) {
            DatRecording recording;
            dat_skip(dat, 13); // file name
            recording.wav = read_i32(&dat->in);
            recording.weight = read_i16(&dat->in);
            recording.civ = dat_read_id(dat);
            dat_skip(dat, 2);
            LIST_PUSH(&media->recordings, recording);
        }
        LIST_PUSH(&media->sounds, span);
    }
    return true;
}

static void read_deltas(DatReader *dat, uint32_t count)
{
    for (uint32_t i = 0; i < count && !dat->in.failed; i++) {
        DatDelta delta;
        delta.graphic = dat_read_id(dat);
        dat_skip(dat, 6);
        delta.x = read_i16(&dat->in);
        delta.y = read_i16(&dat->in);
        delta.angle = dat_read_id(dat);
        dat_skip(dat, 2);
        LIST_PUSH(&dat->media.deltas, delta);
    }
}

static DatGraphic read_graphic(DatReader *dat)
{
    DatGraphic graphic = {.present = true};
    dat_skip(dat, 34); // names
    graphic.slp = read_i32(&dat->in);
    dat_skip(dat, 2);
    graphic.layer = read_u8(&dat->in);
    graphic.forced_colour = dat_read_id(dat);
    dat_skip(dat, 9); // picking
    graphic.deltas = (DatSpan){dat->media.deltas.count, read_u16(&dat->in)};
    graphic.sound = dat_read_id(dat);
    const bool has_angle_sounds = read_u8(&dat->in) != 0;
    graphic.frames = read_u16(&dat->in);
    graphic.angles = read_u16(&dat->in);
    dat_skip(dat, 4); // speed
    graphic.frame_time.ms = max_i32(dat_read_milli(dat), 0);
    graphic.replay_delay.ms = max_i32(dat_read_milli(dat), 0);
    graphic.animated = (read_u8(&dat->in) & 1U) != 0;
    dat_skip(dat, 2); // id
    graphic.mirrored = read_u8(&dat->in) != 0;
    dat_skip(dat, 1);
    read_deltas(dat, graphic.deltas.count);
    for (uint32_t i = 0; has_angle_sounds && !dat->in.failed && i < graphic.angles * (uint32_t)SOUNDS_PER_ANGLE; i++) {
        dat_skip(dat, 2); // frame
        const int16_t sound = dat_read_id(dat);
        graphic.sound = (int16_t)(graphic.sound != NO_ID ? graphic.sound : sound);
    }
    return graphic;
}

bool dat_read_graphics(DatReader *dat)
{
    const uint32_t count = read_u16(&dat->in);
    ByteReader present = dat_read_presence(dat, count);
    for (uint32_t id = 0; id < count; id++) {
        const DatGraphic graphic = read_u32(&present) != 0 ? read_graphic(dat) : (DatGraphic){0};
        LIST_PUSH(&dat->media.graphics, graphic);
        if (!dat_check_count(dat, "parts of graphics", dat->media.deltas.count, MAX_LISTED_RULES)) {
            return false;
        }
    }
    return true;
}

void dat_read_terrain_art(DatReader *dat, DatTerrain *terrain)
{
    dat_skip(dat, 13); // file name
    terrain->slp = read_i32(&dat->in);
    dat_skip(dat, 8); // a pointer, its sound
    terrain->blend_priority = read_i32(&dat->in);
    terrain->blend_type = read_i32(&dat->in);
    dat_skip(dat, 144); // colours, twins, animation, slopes
    terrain->draw_as = dat_read_id(dat);
    terrain->rows = read_i16(&dat->in);
    terrain->columns = read_i16(&dat->in);
}

void dat_media_free(DatMedia *media)
{
    for (uint32_t i = 0; i < media->civs.count; i++) {
        memory_free(media->civs.items[i].units);
    }
    LIST_FREE(&media->colours);
    LIST_FREE(&media->sounds);
    LIST_FREE(&media->recordings);
    LIST_FREE(&media->graphics);
    LIST_FREE(&media->deltas);
    LIST_FREE(&media->terrains);
    LIST_FREE(&media->tasks);
    LIST_FREE(&media->unit_ids);
    LIST_FREE(&media->civs);
    LIST_FREE(&media->techs);
}

const DatGraphic *dat_graphic(const DatMedia *media, int32_t id)
{
    return (uint32_t)id < media->graphics.count && media->graphics.items[id].present ? &media->graphics.items[id]
                                                                                     : NULL;
}

const DatUnit *dat_unit(const DatMedia *media, uint32_t civ, int32_t id)
{
    if ((uint32_t)id >= media->unit_ids.count) {
        return NULL;
    }
    if (civ < media->civs.count && media->civs.items[civ].units[id].present) {
        return &media->civs.items[civ].units[id];
    }
    for (uint32_t other = 0; other < media->civs.count; other++) {
        if (media->civs.items[other].units[id].present) {
            return &media->civs.items[other].units[id];
        }
    }
    return NULL;
}

const DatTerrain *dat_terrain(const DatMedia *media, int32_t id)
{
    if ((uint32_t)id >= media->terrains.count) {
        return NULL;
    }
    const int16_t other = media->terrains.items[id].draw_as;
    return &media->terrains.items[(uint32_t)other < media->terrains.count ? other : id];
}

uint32_t dat_terrain_frame(const DatTerrain *terrain, int32_t x, int32_t y)
{
    const int32_t columns = max_i32(terrain->columns, 1);
    return (uint32_t)(x % columns + y % max_i32(terrain->rows, 1) * columns);
}

int16_t dat_work_graphic(const DatMedia *media, UnitTypeId id)
{
    const DatSpan tasks = media->unit_ids.items[id].tasks;
    for (uint32_t i = 0; i < tasks.count; i++) {
        const DatTask *task = &media->tasks.items[tasks.first + i];
        const bool gathers = task->action == TASK_GATHER || task->action == TASK_HUNT;
        const bool mends = task->action == TASK_BUILD || task->action == TASK_REPAIR || task->action == TASK_HEAL;
        const int16_t graphic = (int16_t)(gathers && task->work != NO_ID ? task->work : task->proceed);
        if ((gathers || mends) && graphic != NO_ID) {
            return graphic;
        }
    }
    return NO_ID;
}

int16_t dat_carry_graphic(const DatMedia *media, UnitTypeId id)
{
    const DatSpan tasks = media->unit_ids.items[id].tasks;
    for (uint32_t i = 0; i < tasks.count; i++) {
        if (media->tasks.items[tasks.first + i].carry != NO_ID) {
            return media->tasks.items[tasks.first + i].carry;
        }
    }
    return NO_ID;
}

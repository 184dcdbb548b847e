// Where the time of each frame goes, for the overlay, the trace and the report. Main thread only.
#pragma once

#include "jobs/trace.h"

typedef enum FrameStage {
    FRAME_SNAPSHOT,
    FRAME_INPUT,
    FRAME_CAST,
    FRAME_GROUND,
    FRAME_SPRITES,
    FRAME_INTERFACE,
    FRAME_RENDER, // this and those below are not the building of the frame
    FRAME_PRESENT,
    FRAME_WAIT,
    FRAME_STAGE_COUNT
} FrameStage;

typedef struct FrameTimes {
    double whole_ms;
    double stage_ms[FRAME_STAGE_COUNT];
} FrameTimes;

enum {
    FRAME_LENGTHS = 1600 // from 0.01 ms to over a minute
};

typedef struct FrameMeter {
    TraceLane *lane;
    uint64_t frame_began_ns, stage_began_ns;
    FrameStage stage;
    FrameTimes frame;  // the one in progress
    FrameTimes recent; // smoothed over the last few
    FrameTimes total;
    uint32_t frame_count;
    uint32_t by_length[FRAME_LENGTHS]; // counts of frames; each length is 1% more than the last
    double longest_ms;
    uint32_t sprites, draw_calls; // of the last frame
} FrameMeter;

void frame_meter_begin(FrameMeter *meter);
void frame_stage_begin(FrameMeter *meter, FrameStage stage);
void frame_stage_end(FrameMeter *meter);

// Frames of a loading screen are not `counted`.
void frame_meter_end(FrameMeter *meter, bool counted);
void frame_meter_count(FrameMeter *meter, const FrameTimes *frame);

const char *frame_stage_name(FrameStage stage);
double frame_building_ms(const FrameTimes *times);
double frame_untimed_ms(const FrameTimes *times);

// What holds the frames back: "simulation", "building", "renderer", "waiting" or "untimed". `tick_load` is the share
// of its period that a tick takes.
const char *frame_limit(const FrameTimes *times, double tick_load);

// The frame time that this share of the frames keep within, to 1%.
double frame_meter_percentile(const FrameMeter *meter, double share);

#include "gfx/ui/meter.h"

#include <math.h>

#define SMOOTHING 0.1
#define NS_PER_MS 1e6
#define FULL_LOAD 0.95
#define SHORTEST_MS 0.01
#define LENGTH_RATIO 1.01

const char *frame_stage_name(FrameStage stage)
{
    static const char *const NAMES[FRAME_STAGE_COUNT] = {"snapshot",  "input",  "cast",    "ground", "sprites",
                                                         "interface", "render", "present", "wait"};
    return NAMES[stage];
}

void frame_meter_begin(FrameMeter *meter)
{
    meter->frame = (FrameTimes){0};
    meter->frame_began_ns = jobs_now_ns();
    lane_span_begin(meter->lane, "frame");
}

void frame_stage_begin(FrameMeter *meter, FrameStage stage)
{
    // The wait lies outside the frame's span, so that a frame that keeps time is not taken for a slow one.
    if (stage == FRAME_WAIT) {
        lane_span_note(meter->lane, "sprites", meter->sprites);
        lane_span_end(meter->lane);
    }
    (stage >= FRAME_PRESENT ? lane_idle_begin : lane_span_begin)(meter->lane, frame_stage_name(stage));
    meter->stage = stage;
    meter->stage_began_ns = jobs_now_ns();
}

void frame_stage_end(FrameMeter *meter)
{
    meter->frame.stage_ms[meter->stage] += (double)(jobs_now_ns() - meter->stage_began_ns) / NS_PER_MS;
    lane_span_end(meter->lane);
}

void frame_meter_end(FrameMeter *meter, bool counted)
{
    meter->frame.whole_ms = (double)(jobs_now_ns() - meter->frame_began_ns) / NS_PER_MS;
    if (counted) {
        frame_meter_count(meter, &meter->frame);
    }
}

void frame_meter_count(FrameMeter *meter, const FrameTimes *frame)
{
    const double weight = meter->frame_count++ == 0 ? 1 : SMOOTHING;
    const double length = ceil(log(fmax(frame->whole_ms / SHORTEST_MS, 1)) / log(LENGTH_RATIO));
    meter->by_length[(size_t)fmin(length, FRAME_LENGTHS - 1)]++;
    meter->longest_ms = fmax(meter->longest_ms, frame->whole_ms);
    meter->total.whole_ms += frame->whole_ms;
    meter->recent.whole_ms += (frame->whole_ms - meter->recent.whole_ms) * weight;
    for (FrameStage stage = 0; stage < FRAME_STAGE_COUNT; stage++) {
        meter->total.stage_ms[stage] += frame->stage_ms[stage];
        meter->recent.stage_ms[stage] += (frame->stage_ms[stage] - meter->recent.stage_ms[stage]) * weight;
    }
}

static double sum_before(const FrameTimes *times, FrameStage end)
{
    double sum = 0;
    for (FrameStage stage = 0; stage < end; stage++) {
        sum += times->stage_ms[stage];
    }
    return sum;
}

double frame_building_ms(const FrameTimes *times)
{
    return sum_before(times, FRAME_RENDER);
}

double frame_untimed_ms(const FrameTimes *times)
{
    return times->whole_ms - sum_before(times, FRAME_STAGE_COUNT);
}

const char *frame_limit(const FrameTimes *times, double tick_load)
{
    static const char *const NAMES[] = {"building", "renderer", "waiting", "untimed"};
    const double parts_ms[] = {frame_building_ms(times), times->stage_ms[FRAME_RENDER] + times->stage_ms[FRAME_PRESENT],
                               times->stage_ms[FRAME_WAIT], frame_untimed_ms(times)};
    size_t largest = 0;
    for (size_t i = 1; i < sizeof parts_ms / sizeof parts_ms[0]; i++) {
        largest = parts_ms[i] > parts_ms[largest] ? i : largest;
    }
    return tick_load >= FULL_LOAD ? "simulation" : NAMES[largest];
}

double frame_meter_percentile(const FrameMeter *meter, double share)
{
    const double wanted = ceil(share * meter->frame_count);
    uint32_t length = 0;
    for (uint32_t seen = meter->by_length[0]; seen < wanted && length < FRAME_LENGTHS - 1;) {
        seen += meter->by_length[++length];
    }
    return fmin(SHORTEST_MS * pow(LENGTH_RATIO, length), meter->longest_ms);
}

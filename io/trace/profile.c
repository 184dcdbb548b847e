#include "io/trace/profile.h"

#include "core/fixed.h"
#include "io/trace/sweep.h"

#include <math.h>
#include <stdlib.h>

static int compare_periods(const void *left, const void *right)
{
    const FileSpan *a = ((const Period *)left)->span;
    const FileSpan *b = ((const Period *)right)->span;
    const double longer = span_duration_ns(a) - span_duration_ns(b);
    return longer != 0 ? (longer < 0) - (longer > 0) : (a->begin_ns > b->begin_ns) - (a->begin_ns < b->begin_ns);
}

static void collect_periods(const TraceFile *file, const char *chars, Periods *periods)
{
    const uint32_t name = trace_file_find_name(file, chars);
    for (uint32_t lane = 0; lane < file->lanes.count; lane++) {
        for (uint32_t i = 0; i < file->lanes.items[lane].spans.count; i++) {
            const FileSpan *span = &file->lanes.items[lane].spans.items[i];
            if (span->name == name && span->kind == TRACE_SPAN) {
                const int64_t number = span->note_name == name ? span->note_value : periods->all.count;
                LIST_PUSH(&periods->all, (Period){.span = span, .lane = lane, .number = number});
                periods->total_ns += span_duration_ns(span);
            }
        }
    }
    if (periods->all.count > 0) {
        qsort(periods->all.items, periods->all.count, sizeof(Period), compare_periods);
    }
}

static uint32_t first_span_from(const FileLane *lane, int64_t begin_ns)
{
    uint32_t low = 0;
    for (uint32_t high = lane->spans.count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (lane->spans.items[middle].begin_ns < begin_ns) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// Adds up what one lane did for the period. Of another lane than its own, only work for a tick counts.
static void sum_lane(const Profile *profile, uint32_t lane_index, Period *period, double *self_by_name)
{
    const FileLane *lane = &profile->file.lanes.items[lane_index];
    for (uint32_t i = first_span_from(lane, period->span->begin_ns);
         i < lane->spans.count && lane->spans.items[i].begin_ns < period->span->end_ns; i++) {
        const FileSpan *span = &lane->spans.items[i];
        const SpanCost cost = profile->costs[lane_index][i];
        if (lane_index != period->lane && (!cost.in_tick || span->kind == TRACE_IDLE)) {
            continue;
        }
        self_by_name[span->name] += cost.self_ns;
        if (span != period->span && span->note_name != NO_NAME &&
            (period->culprit == NULL || span_duration_ns(span) > span_duration_ns(period->culprit))) {
            period->culprit = span;
        }
    }
}

static void explain_period(const Profile *profile, Period *period, bool with_other_lanes)
{
    double *self_by_name = memory_alloc(profile->file.names.count, sizeof *self_by_name);
    for (uint32_t lane = 0; lane < profile->file.lanes.count; lane++) {
        if (with_other_lanes || lane == period->lane) {
            sum_lane(profile, lane, period, self_by_name);
        }
    }
    while (period->filler_count < MAX_FILLERS) {
        uint32_t most = 0;
        for (uint32_t name = 1; name < profile->file.names.count; name++) {
            most = self_by_name[name] > self_by_name[most] ? name : most;
        }
        if (self_by_name[most] == 0) {
            break;
        }
        period->fillers[period->filler_count++] = (Filler){most, self_by_name[most]};
        self_by_name[most] = 0;
    }
    memory_free(self_by_name);
}

static void explain_periods(const Profile *profile, Periods *periods, uint32_t worst, bool with_other_lanes)
{
    periods->explained = min_u32(worst, periods->all.count);
    for (uint32_t i = 0; i < periods->all.count; i++) {
        Period *period = &periods->all.items[i];
        const ptrdiff_t place = period->span - profile->file.lanes.items[period->lane].spans.items;
        periods->untimed_ns += profile->costs[period->lane][place].self_ns;
        if (i < worst) {
            explain_period(profile, period, with_other_lanes);
        }
    }
}

bool profile_read(Profile *profile, const char *path, uint32_t worst, Error *error)
{
    *profile = (Profile){0};
    const TraceFile *file = &profile->file;
    if (!trace_file_read(&profile->file, path, error)) {
        return false;
    }
    profile->jobs = memory_alloc(file->names.count, sizeof *profile->jobs);
    profile->lanes = memory_alloc(file->lanes.count, sizeof *profile->lanes);
    profile->costs = memory_alloc(file->lanes.count, sizeof(SpanCost *));
    for (uint32_t lane = 0; lane < file->lanes.count; lane++) {
        profile->costs[lane] = memory_alloc(file->lanes.items[lane].spans.count, sizeof(SpanCost));
    }
    collect_periods(file, "tick", &profile->ticks);
    collect_periods(file, "frame", &profile->frames);
    sweep_trace(profile);
    explain_periods(profile, &profile->ticks, worst, true);
    explain_periods(profile, &profile->frames, worst, false);
    return true;
}

void profile_free(Profile *profile)
{
    for (uint32_t lane = 0; lane < profile->file.lanes.count; lane++) {
        memory_free(profile->costs[lane]);
    }
    memory_free(profile->costs);
    memory_free(profile->lanes);
    memory_free(profile->jobs);
    LIST_FREE(&profile->ticks.all);
    LIST_FREE(&profile->frames.all);
    trace_file_free(&profile->file);
}

double periods_quantile_ns(const Periods *periods, double rank)
{
    const uint32_t faster = (uint32_t)fmax(ceil(rank * periods->all.count), 1);
    return span_duration_ns(periods->all.items[periods->all.count - faster].span);
}

double profile_lane_use(const Profile *profile, uint32_t lane)
{
    const bool by_ticks = profile->file.structured && profile->ticks.all.count > 0;
    return share_of(profile->lanes[lane].work_ns, by_ticks ? profile->ticks.total_ns : profile->extent_ns);
}

double profile_projected_speed_up(const Profile *profile, uint32_t cores)
{
    const double time_ns = profile->span_ns + (profile->work_ns - profile->span_ns) / cores;
    return time_ns > 0 ? profile->work_ns / time_ns : 1;
}

static int compare_fillers(const void *left, const void *right)
{
    const Filler *a = left;
    const Filler *b = right;
    return a->self_ns != b->self_ns ? (a->self_ns < b->self_ns) - (a->self_ns > b->self_ns)
                                    : (int)a->name - (int)b->name;
}

NameOrder profile_job_order(const Profile *profile)
{
    Filler *ranked = memory_alloc(profile->file.names.count, sizeof *ranked);
    uint32_t count = 0;
    for (uint32_t name = 0; name < profile->file.names.count; name++) {
        if (profile->jobs[name].count > 0 || profile->jobs[name].total_ns > 0) {
            ranked[count++] = (Filler){name, profile->jobs[name].total_ns};
        }
    }
    qsort(ranked, count, sizeof *ranked, compare_fillers);
    NameOrder order = {0};
    for (uint32_t i = 0; i < count; i++) {
        LIST_PUSH(&order, ranked[i].name);
    }
    memory_free(ranked);
    return order;
}

#include "tools/profile_report.h"

static const uint32_t PROJECTED_CORES[] = {2, 4, 8, 16};

static double to_ms(double ns)
{
    return ns / 1e6;
}

static json_t *jobs_json(const Profile *profile)
{
    json_t *jobs = json_object();
    NameOrder order = profile_job_order(profile);
    for (uint32_t i = 0; i < order.count; i++) {
        const JobTotals *job = &profile->jobs[order.items[i]];
        json_object_set_new(jobs, profile_name(profile, order.items[i]),
                            json_pack("{s:I, s:f, s:f, s:f, s:I}", "count", (json_int_t)job->count, "total_ms",
                                      to_ms(job->total_ns), "self_ms", to_ms(job->self_ns), "worst_ms",
                                      to_ms(job->worst_ns), "stolen", (json_int_t)job->stolen));
    }
    LIST_FREE(&order);
    return jobs;
}

static json_t *workers_json(const Profile *profile)
{
    json_t *workers = json_array();
    for (uint32_t i = 0; i < profile->file.lanes.count; i++) {
        const LaneTotals *lane = &profile->lanes[i];
        const char *name = profile_name(profile, profile->file.lanes.items[i].name);
        json_array_append_new(workers, json_pack("{s:s, s:f, s:f, s:f, s:f, s:I}", "name", name, "use",
                                                 profile_lane_use(profile, i), "busy_ms", to_ms(lane->busy_ns),
                                                 "idle_ms", to_ms(lane->idle_ns), "parked_ms", to_ms(lane->parked_ns),
                                                 "stolen", (json_int_t)lane->stolen));
    }
    return workers;
}

static json_t *counters_json(const Profile *profile)
{
    json_t *counters = json_object();
    for (uint32_t i = 0; i < profile->file.names.count; i++) {
        const FileName *name = &profile->file.names.items[i];
        if (name->samples > 0) {
            json_object_set_new(counters, name->chars,
                                json_pack("{s:I, s:f, s:f, s:f}", "count", (json_int_t)name->samples, "min",
                                          name->least, "mean", name->sum / (double)name->samples, "max", name->most));
        }
    }
    return counters;
}

static json_t *period_json(const Profile *profile, const Period *period)
{
    json_t *fillers = json_object();
    for (uint32_t i = 0; i < period->filler_count; i++) {
        const Filler *filler = &period->fillers[i];
        const char *name = filler->name == period->span->name ? "(untimed)" : profile_name(profile, filler->name);
        json_object_set_new(fillers, name, json_real(to_ms(filler->self_ns)));
    }
    const FileSpan *culprit = period->culprit;
    json_t *noted = culprit == NULL
                        ? json_null()
                        : json_pack("{s:s, s:f, s:s, s:I}", "name", profile_name(profile, culprit->name), "ms",
                                    to_ms(span_duration_ns(culprit)), "note", profile_name(profile, culprit->note_name),
                                    "value", (json_int_t)culprit->note_value);
    return json_pack("{s:I, s:f, s:f, s:o, s:o}", "number", (json_int_t)period->number, "at_ms",
                     to_ms((double)period->span->begin_ns), "ms", to_ms(span_duration_ns(period->span)), "filled_by_ms",
                     fillers, "longest_noted", noted);
}

static json_t *periods_json(const Profile *profile, const Periods *periods)
{
    if (periods->all.count == 0) {
        return json_null();
    }
    json_t *slowest = json_array();
    for (uint32_t i = 0; i < periods->explained; i++) {
        json_array_append_new(slowest, period_json(profile, &periods->all.items[i]));
    }
    return json_pack("{s:I, s:f, s:f, s:f, s:f, s:f, s:o}", "count", (json_int_t)periods->all.count, "mean_ms",
                     to_ms(periods->total_ns / periods->all.count), "p50_ms", to_ms(periods_quantile_ns(periods, 0.5)),
                     "p99_ms", to_ms(periods_quantile_ns(periods, 0.99)), "max_ms",
                     to_ms(periods_quantile_ns(periods, 1)), "untimed_share",
                     share_of(periods->untimed_ns, periods->total_ns), "slowest", slowest);
}

static json_t *projection_json(const Profile *profile)
{
    json_t *projection = json_object();
    for (size_t i = 0; i < COUNT_OF(PROJECTED_CORES); i++) {
        char cores[sizeof "4294967295"];
        (void)snprintf(cores, sizeof cores, "%u", PROJECTED_CORES[i]);
        json_object_set_new(projection, cores, json_real(profile_projected_speed_up(profile, PROJECTED_CORES[i])));
    }
    return projection;
}

json_t *profile_to_json(const Profile *profile)
{
    return json_pack(
        "{s:f, s:b, s:f, s:f, s:f, s:o, s:o, s:o, s:o, s:o, s:o}", "duration_ms", to_ms(profile->extent_ns),
        "structured", profile->file.structured, "work_ms", to_ms(profile->work_ns), "span_ms", to_ms(profile->span_ns),
        "serial_share", share_of(profile->serial_ns, profile->work_ns), "projected_speed_up", projection_json(profile),
        "jobs", jobs_json(profile), "workers", workers_json(profile), "counters", counters_json(profile), "ticks",
        periods_json(profile, &profile->ticks), "frames", periods_json(profile, &profile->frames));
}

// 0 where a step of the way is missing.
static double figure_at(const json_t *report, const char *const path[3])
{
    for (size_t i = 0; i < 3 && path[i] != NULL; i++) {
        report = json_object_get(report, path[i]);
    }
    return json_number_value(report);
}

typedef struct Pair {
    const json_t *reports[2];
    double divisors[2]; // their numbers of ticks, so that runs of different lengths compare
} Pair;

static void add_change(json_t *changes, const char *label, const Pair *pair, bool divided, const char *const path[3])
{
    const double before = figure_at(pair->reports[0], path) / (divided ? pair->divisors[0] : 1);
    const double after = figure_at(pair->reports[1], path) / (divided ? pair->divisors[1] : 1);
    if (before > 0 || after > 0) {
        json_object_set_new(changes, label,
                            json_pack("{s:f, s:f, s:o}", "before", before, "after", after, "ratio",
                                      before > 0 ? json_real(after / before) : json_null()));
    }
}

static json_t *overall_changes(const Pair *pair)
{
    static const struct {
        const char *label;
        bool divided;
        const char *path[3];
    } FIGURES[] = {
        {"tick_mean_ms", false, {"ticks", "mean_ms"}},
        {"tick_p50_ms", false, {"ticks", "p50_ms"}},
        {"tick_p99_ms", false, {"ticks", "p99_ms"}},
        {"frame_mean_ms", false, {"frames", "mean_ms"}},
        {"frame_p99_ms", false, {"frames", "p99_ms"}},
        {"work_ms", true, {"work_ms"}},
        {"span_ms", true, {"span_ms"}},
        {"serial_share", false, {"serial_share"}},
    };
    json_t *changes = json_object();
    for (size_t i = 0; i < COUNT_OF(FIGURES); i++) {
        add_change(changes, FIGURES[i].label, pair, FIGURES[i].divided, FIGURES[i].path);
    }
    return changes;
}

json_t *profile_compare(const json_t *before, const json_t *after)
{
    static const char *const TICK_COUNT[3] = {"ticks", "count"};
    const bool per_tick = figure_at(before, TICK_COUNT) > 0 && figure_at(after, TICK_COUNT) > 0;
    Pair pair = {{before, after}, {1, 1}};
    json_t *jobs = json_object();
    for (size_t side = 0; per_tick && side < 2; side++) {
        pair.divisors[side] = figure_at(pair.reports[side], TICK_COUNT);
    }
    for (size_t side = 0; side < 2; side++) {
        const char *name = NULL;
        json_t *job = NULL;
        json_object_foreach(json_object_get(pair.reports[side], "jobs"), name, job)
        {
            add_change(jobs, name, &pair, true, (const char *const[3]){"jobs", name, "total_ms"});
        }
    }
    return json_pack("{s:b, s:o, s:o}", "per_tick", per_tick, "overall", overall_changes(&pair), "jobs_ms", jobs);
}

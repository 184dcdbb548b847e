// Each lane carries the length of the longest chain of work that leads to its present moment. A fork or a loop hands
// that length to its parts, wherever they run, and the join takes the longest that comes back. So the critical path is
// the program's own, whatever the number of threads that the trace was made on.
#include "io/trace/sweep.h"

#include <math.h>
#include <string.h>

enum {
    MAX_LINKS = 4096 // open at once; in a trace with gaps some never close, and the oldest are dropped
};

// A fork or loop that is not yet joined.
typedef struct Link {
    int64_t id;
    double start_ns; // chain lengths
    double longest_ns;
    bool counted;
} Link;

// What a part of a fork or loop sets aside while it runs.
typedef struct Strand {
    double chain_ns;
    bool counted;      // its work is part of the figures
    uint32_t parallel; // how many loops and forks it is within
} Strand;

typedef struct Frame {
    const FileSpan *span;
    Strand outer;
    double chain_before_ns;
    double busy_before_ns;
    double self_ns;
    bool repeats_name; // of a span round it, which counts its time already
} Frame;

typedef struct Walk {
    const FileLane *lane;
    LaneTotals *totals;
    SpanCost *costs;
    uint32_t next_span;
    int64_t now_ns;
    int64_t next_ns; // INT64_MAX at the end
    bool next_is_end;
    Strand strand;
    LIST(Frame) frames;
} Walk;

typedef struct Sweep {
    Profile *profile;
    uint32_t tick_name;
    uint32_t parked_name;
    LIST(Link) links;

    // For a trace without structure, all that can be told is how many threads were busy.
    uint32_t busy_lanes;
    double any_busy_ns;
    double one_busy_ns;
} Sweep;

static Frame *top_frame(const Walk *walk)
{
    return walk->frames.count > 0 ? &walk->frames.items[walk->frames.count - 1] : NULL;
}

static bool is_busy(const Walk *walk)
{
    return top_frame(walk) != NULL && top_frame(walk)->span->kind != TRACE_IDLE;
}

static void plan_step(Walk *walk)
{
    const Frame *top = top_frame(walk);
    const FileSpan *next = walk->next_span < walk->lane->spans.count ? &walk->lane->spans.items[walk->next_span] : NULL;
    walk->next_is_end = top != NULL && (next == NULL || next->begin_ns >= top->span->end_ns);
    if (walk->next_is_end) {
        walk->next_ns = top->span->end_ns;
    } else {
        walk->next_ns = next != NULL ? next->begin_ns : INT64_MAX;
    }
}

static Link *find_link(const Sweep *sweep, int64_t id)
{
    for (uint32_t i = sweep->links.count; id != 0 && i > 0; i--) {
        if (sweep->links.items[i - 1].id == id) {
            return &sweep->links.items[i - 1];
        }
    }
    return NULL;
}

static void drop_link(Sweep *sweep, Link *link)
{
    sweep->links.count--;
    memmove(link, link + 1, (size_t)(sweep->links.items + sweep->links.count - link) * sizeof *link);
}

static void open_link(Sweep *sweep, const Strand *strand, int64_t id)
{
    if (sweep->links.count == MAX_LINKS) {
        drop_link(sweep, sweep->links.items);
    }
    LIST_PUSH(&sweep->links, (Link){id, strand->chain_ns, strand->chain_ns, strand->counted});
}

// False if the trace lacks the other end.
static bool close_link(Sweep *sweep, Strand *strand, int64_t id)
{
    Link *link = find_link(sweep, id);
    if (link != NULL) {
        strand->chain_ns = fmax(strand->chain_ns, link->longest_ns);
        drop_link(sweep, link);
    }
    return link != NULL;
}

static void pass_time(Sweep *sweep, Walk *walk)
{
    Frame *top = top_frame(walk);
    const double passed_ns = top != NULL ? fmax((double)walk->next_ns - (double)walk->now_ns, 0) : 0;
    walk->now_ns = walk->next_ns;
    if (top == NULL) {
        return;
    }
    top->self_ns += passed_ns;
    if (!is_busy(walk)) {
        *(top->span->name == sweep->parked_name ? &walk->totals->parked_ns : &walk->totals->idle_ns) += passed_ns;
        return;
    }
    walk->totals->busy_ns += passed_ns;
    if (walk->strand.counted) {
        walk->strand.chain_ns += passed_ns;
        walk->totals->work_ns += passed_ns;
        sweep->profile->work_ns += passed_ns;
        sweep->profile->serial_ns += walk->strand.parallel == 0 ? passed_ns : 0;
    }
}

static bool is_part(const FileSpan *span)
{
    return span->kind == TRACE_SHARE || span->kind == TRACE_TASK || span->kind == TRACE_BACKGROUND;
}

static void begin_span(Sweep *sweep, Walk *walk, const FileSpan *span)
{
    Frame frame = {.span = span, .outer = walk->strand, .busy_before_ns = walk->totals->busy_ns};
    for (uint32_t i = 0; i < walk->frames.count; i++) {
        frame.repeats_name = frame.repeats_name || walk->frames.items[i].span->name == span->name;
    }
    if (is_part(span)) {
        const Link *link = find_link(sweep, span->id);
        walk->strand = link != NULL ? (Strand){link->start_ns, link->counted, 1} : (Strand){0};
    } else if (span->kind == TRACE_LOOP) {
        open_link(sweep, &walk->strand, span->id);
        walk->strand.parallel += !span->one_block;
    } else if (span->name == sweep->tick_name) {
        walk->strand.counted = true;
    }
    frame.chain_before_ns = walk->strand.chain_ns;
    LIST_PUSH(&walk->frames, frame);
}

static void take_next(Sweep *sweep, Walk *walk)
{
    const FileSpan *span = &walk->lane->spans.items[walk->next_span++];
    if (span->kind == TRACE_FORK) {
        open_link(sweep, &walk->strand, span->id);
        walk->strand.parallel++;
    } else if (span->kind == TRACE_JOIN) {
        const bool closed = close_link(sweep, &walk->strand, span->id);
        walk->strand.parallel -= closed && walk->strand.parallel > 0;
    } else {
        begin_span(sweep, walk, span);
    }
}

static void tally_span(Sweep *sweep, Walk *walk, const Frame *frame)
{
    const FileSpan *span = frame->span;
    walk->costs[span - walk->lane->spans.items] = (SpanCost){(float)frame->self_ns, walk->strand.counted};
    if (span->kind == TRACE_IDLE) {
        return;
    }
    JobTotals *job = &sweep->profile->jobs[span->name];
    job->self_ns += frame->self_ns;
    job->stolen += span->stolen;
    walk->totals->stolen += span->stolen;
    if (!frame->repeats_name) {
        job->count += span->kind != TRACE_SHARE;
        job->total_ns += walk->totals->busy_ns - frame->busy_before_ns;
        job->worst_ns = fmax(job->worst_ns, span_duration_ns(span));
    }
}

static void end_span(Sweep *sweep, Walk *walk)
{
    const Frame frame = walk->frames.items[--walk->frames.count];
    const FileSpan *span = frame.span;
    tally_span(sweep, walk, &frame);
    // With a core for each block, a worker's part of a loop would take as long as its longest block.
    double chain_ns = walk->strand.chain_ns;
    if (span->longest_ns >= 0 && !span->one_block && (span->kind == TRACE_LOOP || span->kind == TRACE_SHARE)) {
        chain_ns = fmin(chain_ns, frame.chain_before_ns + (double)span->longest_ns);
    }
    if (is_part(span)) {
        Link *link = find_link(sweep, span->id);
        if (link != NULL) {
            link->longest_ns = fmax(link->longest_ns, chain_ns);
        }
        walk->strand = frame.outer;
    } else if (span->kind == TRACE_LOOP) {
        walk->strand = (Strand){chain_ns, frame.outer.counted, frame.outer.parallel};
        close_link(sweep, &walk->strand, span->id);
    } else {
        walk->strand.counted = frame.outer.counted; // a fork may outlive the span that it was made in
    }
}

static void take_step(Sweep *sweep, Walk *walk)
{
    sweep->busy_lanes -= is_busy(walk);
    pass_time(sweep, walk);
    if (walk->next_is_end) {
        end_span(sweep, walk);
    } else {
        take_next(sweep, walk);
    }
    sweep->busy_lanes += is_busy(walk);
    plan_step(walk);
}

// NULL when all have ended.
static Walk *earliest_walk(Walk *walks, uint32_t count)
{
    Walk *earliest = NULL;
    int64_t earliest_ns = INT64_MAX;
    for (uint32_t i = 0; i < count; i++) {
        if (walks[i].next_ns < earliest_ns) {
            earliest = &walks[i];
            earliest_ns = walks[i].next_ns;
        }
    }
    return earliest;
}

static void walk_all(Sweep *sweep, Walk *walks, uint32_t count)
{
    Walk *walk = earliest_walk(walks, count);
    for (int64_t now_ns = walk != NULL ? walk->next_ns : 0; walk != NULL; walk = earliest_walk(walks, count)) {
        const double passed_ns = (double)walk->next_ns - (double)now_ns;
        now_ns = walk->next_ns;
        sweep->profile->extent_ns += passed_ns;
        sweep->any_busy_ns += sweep->busy_lanes > 0 ? passed_ns : 0;
        sweep->one_busy_ns += sweep->busy_lanes == 1 ? passed_ns : 0;
        take_step(sweep, walk);
    }
}

void sweep_trace(Profile *profile)
{
    const TraceFile *file = &profile->file;
    Sweep sweep = {profile, trace_file_find_name(file, "tick"), trace_file_find_name(file, "parked"), .busy_lanes = 0};
    const bool counts_all = !file->structured || profile->ticks.all.count == 0;
    Walk *walks = memory_alloc(file->lanes.count, sizeof *walks);
    for (uint32_t i = 0; i < file->lanes.count; i++) {
        walks[i] = (Walk){&file->lanes.items[i], &profile->lanes[i], profile->costs[i], .strand.counted = counts_all};
        plan_step(&walks[i]);
    }
    walk_all(&sweep, walks, file->lanes.count);
    for (uint32_t i = 0; i < file->lanes.count; i++) {
        profile->span_ns = fmax(profile->span_ns, walks[i].strand.chain_ns);
        LIST_FREE(&walks[i].frames);
    }
    if (!file->structured) {
        profile->span_ns = sweep.any_busy_ns;
        profile->serial_ns = sweep.one_busy_ns;
    }
    memory_free(walks);
    LIST_FREE(&sweep.links);
}

#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

TestSuite(profile, .init = scratch_enter);

// Single quotes stand for double ones.
static void write_json(const char *name, const char *before, const char *middle, const char *after)
{
    char text[4096];
    (void)snprintf(text, sizeof text, "%s%s%s", before, middle, after);
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    scratch_write(name, text);
}

static void write_trace(const char *name, const char *events)
{
    write_json(name, "{'traceEvents':[\n", events, "\n]}");
}

// In tick 7: 10 ms of serial work, then a thought of 30 beside a loop of 55 whose longest block is 8, then 30 more of
// serial work. Tick 8 is 10 ms in no span. The frame and the slice belong to no tick.
static const char TWO_TICKS[] =
    "{'ph':'M','name':'thread_name','tid':1,'args':{'name':'worker 1'}},"
    "{'ph':'X','cat':'span','name':'tick','ts':0,'dur':100000,'args':{'tick':7}},"
    "{'ph':'X','cat':'span','name':'commands','ts':0,'dur':10000},"
    "{'ph':'i','cat':'fork','name':'fork','ts':10000,'args':{'id':1}},"
    "{'ph':'X','cat':'span','name':'decide','ts':11000,'dur':49000},"
    "{'ph':'X','cat':'loop','name':'decide','ts':11000,'dur':49000,'args':{'id':2,'all_blocks':9,'longest_ns':5e6}},"
    "{'ph':'X','cat':'idle','name':'wait','ts':50000,'dur':10000},"
    "{'ph':'X','cat':'idle','name':'wait','ts':60000,'dur':10000},"
    "{'ph':'i','cat':'join','name':'join','ts':70000,'args':{'id':1}},"
    "{'ph':'X','cat':'span','name':'resolve','ts':70000,'dur':30000},"
    "{'ph':'X','cat':'span','name':'search','ts':75000,'dur':20000,'args':{'entity':42}},"
    "{'ph':'X','cat':'task','name':'think','tid':1,'ts':12000,'dur':30000,'args':{'id':1,'stolen':1}},"
    "{'ph':'X','cat':'share','name':'decide','tid':1,'ts':42000,'dur':16000,'args':{'id':2,'longest_ns':8e6,'stolen':2}"
    "},"
    "{'ph':'X','cat':'background','name':'chunk-bake','tid':1,'ts':90000,'dur':20000},"
    "{'ph':'X','cat':'span','name':'frame','tid':2,'ts':0,'dur':50000},"
    "{'ph':'C','name':'units','ts':0,'args':{'value':4}},{'ph':'C','name':'units','ts':1,'args':{'value':8}},"
    "{'ph':'X','cat':'span','name':'tick','ts':200000,'dur':10000,'args':{'tick':8}}";

typedef struct Figure {
    const char *path;
    double value;
} Figure;

static void assert_figures(json_t *report, const Figure *figures, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const double found = json_number_at(report, figures[i].path);
        cr_expect_float_eq(found, figures[i].value, 1e-6, "%s is %g, not %g", figures[i].path, found, figures[i].value);
    }
}

Test(profile, a_trace_adds_up)
{
    static const Figure figures[] = {
        {"work_ms", 136},
        {"span_ms", 80},
        {"serial_share", 50.0 / 136},
        {"projected_speed_up.4", 136 / (80 + 56.0 / 4)},
        {"jobs.decide.count", 1},
        {"jobs.decide.total_ms", 55},
        {"jobs.decide.worst_ms", 49},
        {"jobs.decide.stolen", 2},
        {"jobs.resolve.self_ms", 10},
        {"jobs.chunk-bake.total_ms", 20},
        {"workers.0.use", 46.0 / 110},
        {"workers.0.stolen", 3},
        {"workers.1.idle_ms", 20},
        {"counters.units.mean", 6},
        {"ticks.p50_ms", 10},
        {"ticks.p99_ms", 100},
        {"ticks.untimed_share", 11.0 / 110},
        {"ticks.slowest.0.number", 7},
        {"ticks.slowest.0.filled_by_ms.decide", 55},
        {"ticks.slowest.0.filled_by_ms.think", 30},
        {"ticks.slowest.0.longest_noted.value", 42},
        {"frames.max_ms", 50},
    };
    write_trace("run.json", TWO_TICKS);
    json_t *report = muster_json("profile run.json --worst 1");
    assert_figures(report, figures, COUNT_OF(figures));
    cr_assert_eq(json_array_size(json_at(report, "ticks.slowest")), 1);
    cr_assert_str_eq(json_text_at(report, "workers.0.name"), "worker 1");

    const Outcome outcome = muster_run("profile run.json");
    cr_assert_not_null(strstr(outcome.out, "a projection"));
    cr_assert_not_null(strstr(outcome.out, "search of entity 42 took 20.000"));
    cr_assert_not_null(strstr(outcome.err, "100% of the frames' time is in no span"));
}

static const char FOREIGN[] = "{'ph':'X','name':'tick','tid':1,'ts':0,'dur':50000},"
                              "{'ph':'s','name':'flow','tid':1,'ts':5,'id':'0x1'},"
                              "{'ph':'X','name':'decide','tid':2,'ts':10000,'dur':11000}";

Test(profile, another_programs_trace_is_judged_by_its_busy_threads)
{
    static const Figure figures[] = {{"work_ms", 61}, {"span_ms", 50}, {"serial_share", 39.0 / 61}};
    write_trace("other.json", FOREIGN);
    assert_figures(muster_json("profile other.json"), figures, COUNT_OF(figures));
}

Test(profile, two_traces_compare_per_tick)
{
    static const Figure figures[] = {{"comparison.jobs_ms.decide.before", 27.5},
                                     {"comparison.jobs_ms.decide.ratio", 0.4},
                                     {"comparison.jobs_ms.think.after", 0},
                                     {"comparison.overall.tick_mean_ms.after", 50},
                                     {"after.work_ms", 61}};
    write_trace("before.json", TWO_TICKS);
    write_trace("after.json", FOREIGN);
    assert_figures(muster_json("profile before.json after.json"), figures, COUNT_OF(figures));
    cr_assert_not_null(strstr(muster_run("profile before.json after.json").out, "-60.0%"));
}

Test(profile, a_trace_with_no_events_is_no_error)
{
    write_trace("calm.json", "");
    cr_assert_eq(json_object_size(json_at(muster_json("profile calm.json"), "jobs")), 0);
}

Test(profile, a_malformed_trace_is_refused_with_the_line_and_the_cause)
{
    static const char *const bad_files[][2] = {
        {"", "bad.json: the file is empty"},
        {"hello", "bad.json:1: not valid JSON: expected a value, but found 'h'"},
        {"[]", "bad.json:1: not a trace"},
        {"{'events':[]}", "bad.json:1: not a trace"},
        {"{'traceEvents':7}", "bad.json:1: \"traceEvents\" must be an array"},
        {"{'traceEvents':[\n{'ph':'X','na", "bad.json:2: the file is cut short"},
        {"{'traceEvents':[]}\n}", "bad.json:2: not valid JSON: expected the end of the file"},
    };
    static const char *const bad_events[][2] = {
        {"7", "bad.json:2: an event must be an object"},
        {"{'name':'a'}", "bad.json:2: an event lacks its \"ph\""},
        {"{'ph':'X','ts':0,'dur':1}", "bad.json:2: an event lacks its \"name\""},
        {"{'ph':'X','name':'a','ts':0}", "bad.json:2: an event lacks its \"dur\""},
        {"{'ph':'X','name':'a','ts':'0','dur':1}", "bad.json:2: an event's \"ts\" must be a number"},
        {"{'ph':'X','name':'a','ts':1e999,'dur':1}", "bad.json:2: an event's \"ts\" is out of range"},
        {"{'ph':'X','name':'a','ts':0,'dur':-1}", "bad.json:2: a span has a negative duration"},
        {"{'ph':'E','ts':0}", "bad.json:2: an \"E\" event ends a span that never began"},
        {"{'ph':'B','name':'a','ts':0}", "bad.json:2: the span \"a\" never ends"},
        {"{'ph':'X','name':'a','ts':0,'dur':2},\n{'ph':'X','name':'b','ts':1,'dur':2}",
         "bad.json:3: the span \"b\" overlaps \"a\" (line 2)"},
    };
    muster_refuses("bad.json: cannot read it: No such file", "profile bad.json");
    muster_refuses(".: cannot read it: Is a directory", "profile .");
    for (size_t i = 0; i < COUNT_OF(bad_files); i++) {
        write_json("bad.json", "", bad_files[i][0], "");
        muster_refuses(bad_files[i][1], "profile bad.json");
    }
    for (size_t i = 0; i < COUNT_OF(bad_events); i++) {
        write_trace("bad.json", bad_events[i][0]);
        muster_refuses(bad_events[i][1], "profile bad.json");
    }
}
